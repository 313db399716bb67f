//! Reads back the picture that the real binary draws.

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use party_of_two::ADVENTURES;
use roxmltree::{Document, Node};

fn report(adventure: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut binary = Command::new(env!("CARGO_BIN_EXE_party-of-two"));
    assert!(binary.current_dir(&folder).args(["report", "--adventure", adventure]).output().unwrap().status.success());
    fs::read_to_string(folder.path().join("report.svg")).unwrap()
}

fn of_class<'a>(picture: &'a Document<'_>, wanted: &str) -> Vec<Node<'a, 'a>> {
    let has = |classes: &str| wanted.split(' ').all(|one| classes.split(' ').any(|class| class == one));
    picture.descendants().filter(|node| node.attribute("class").is_some_and(has)).collect()
}

fn texts<'a>(picture: &'a Document<'_>, class: &str) -> Vec<&'a str> {
    of_class(picture, class).iter().filter_map(Node::text).collect()
}

#[test]
fn every_room_gate_and_proved_peak_is_drawn() {
    for adventure in ADVENTURES {
        let svg = report(adventure.id);
        let picture = Document::parse(&svg).unwrap();

        let rooms = of_class(&picture, "room");
        let places: HashSet<_> = rooms.iter().map(|room| room.parent().unwrap().attribute("transform")).collect();
        assert_eq!(places.len(), adventure.rooms.len());

        let point =
            |text: &str| -> Vec<f64> { text.split(['(', ' ', ',', ')']).filter_map(|it| it.parse().ok()).collect() };
        let centres: Vec<_> = places.iter().map(|place| point(place.unwrap())).collect();
        for corridor in of_class(&picture, "corridor") {
            for at in corridor.attribute("points").unwrap().split_whitespace().map(point) {
                let is_in = |room: &Vec<f64>| (at[0] - room[0]).abs() < 62.0 && (at[1] - room[1]).abs() < 25.0;
                assert!(!centres.iter().any(is_in), "a corridor of {} runs through a room at {at:?}", adventure.id);
            }
        }

        let gated = adventure.rooms.iter().flat_map(|room| room.exits).filter(|exit| !exit.condition.is_empty());
        assert_eq!(of_class(&picture, "gate").len(), 2 * gated.count(), "each is on the map and in the list");

        let proved = (0..adventure.rooms.len()).flat_map(|room| adventure.peaks.iter().map(move |it| it.by_room[room]));
        let drawn = texts(&picture, "peak strong").into_iter().zip(texts(&picture, "peak small"));
        let drawn: Vec<_> = drawn.map(|(peak, spare)| (peak.parse().unwrap(), spare.parse().unwrap_or(0))).collect();
        assert_eq!(drawn, proved.map(|peak| (peak, adventure.ceiling - peak)).collect::<Vec<_>>());
    }
}

#[test]
fn a_gate_is_listed_with_each_way_to_open_it() {
    let svg = report("drowned_toll");
    let lines = texts(&Document::parse(&svg).unwrap(), "code").join("\n");
    let vault = "open if vault_open\nvault_open ← examine_murals in hall, needs lore\nvault_open ← pick_vault in hall";
    assert!(lines.contains(vault), "{lines}");
}

#[test]
fn the_guides_picture_is_current() {
    let shown = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/report.svg")).unwrap();
    let redraw = "cargo run -p party-of-two -- report --adventure seventh_herald --out docs/images/report.svg";
    assert!(shown.lines().eq(report("seventh_herald").lines()), "run `{redraw}`");
}
