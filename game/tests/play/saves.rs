//! Saves replay exactly, and bad ones are explained.

use party_of_two_game::{ADVENTURES, Game, LARGEST_SAVE, LONGEST_LINE, Refusal, SaveError};

use crate::table::{Table, game, parties};

/// Written by the first release. Never edit it: every later release must open it whole.
const VERSION_1: &str = include_str!("../fixtures/version-1.save");

fn load(text: &str) -> Result<Game, SaveError> {
    Game::load(text, ADVENTURES)
}

fn problem(text: &str) -> String {
    load(text).err().expect("the save is refused").to_string()
}

#[test]
fn a_version_1_save_opens_whole() {
    let game = load(VERSION_1).unwrap();
    assert_eq!(game.ending().unwrap().id, "paid_in_full");
    assert_eq!(game.sheet(0).descriptions["goad"].not, "encouragement.");
    assert!(game.flags().contains("noise"));
    assert!(game.save().lines().eq(VERSION_1.lines()));
}

#[test]
fn a_game_that_is_reloaded_every_turn_is_the_same_game() {
    for (party, seed) in parties().into_iter().step_by(4).zip(1..) {
        let mut whole = Table::new(Game::new(party, seed));
        for turn in 0..40 {
            let mut reloaded = Table::new(load(whole.game.save()).unwrap());
            assert_eq!(reloaded.game.log(), whole.game.log());
            let before = whole.game.save().to_owned();
            for table in [&mut whole, &mut reloaded] {
                table.restless_turn(&mut fastrand::Rng::with_seed(seed * 100 + turn));
            }
            assert_eq!(reloaded.game.save(), whole.game.save());
            assert!(whole.game.save().starts_with(&before));
        }
    }
}

#[test]
fn line_ends_a_bom_blank_lines_and_letter_case_do_not_matter() {
    let shout = |line: &str| {
        let (words, text) = line.split_at(line.find('"').unwrap_or(line.len()));
        format!("  {}{text} \r\n\r\n", words.to_uppercase())
    };
    let untidy = format!("\u{feff}\r\n{}", VERSION_1.lines().map(shout).collect::<String>());
    for text in [untidy.trim_end(), &VERSION_1.replace('\n', "\r")] {
        assert_eq!(load(text).unwrap().save(), load(VERSION_1).unwrap().save());
    }
}

#[test]
fn a_bad_save_is_explained() {
    let start = game(&["brakka"], 0).save().to_owned();
    for (text, expected) in [
        (String::new(), "not a save"),
        ("{\"save\": 1}".into(), "not a save"),
        (start.replace("save 1", "save 2"), "newer release"),
        (start.replace("drowned_toll", "moon"), "adventure `moon`"),
        (start.replace("brakka", "bob"), "line 4: `bob` is not in the cast"),
        (start.replace("begin\n", ""), "line 4: it stops before `begin`"),
        (start.clone() + "call 1 model reassure \"Hush.\"", "line 6: `reassure` is not available"),
        (start.clone() + "call 2 model force_door 18", "line 6: `2` is not a seat"),
        (start.clone() + "call 1 model force_door 20", "line 6: the seed rolls 18"),
        (start.clone() + "pass\nsay remark all \"Cut sh", "line 7: its text is not in a pair of quotes"),
        (" ".repeat(LARGEST_SAVE + 1), "8 MiB"),
    ] {
        assert!(problem(&text).contains(expected), "{}", problem(&text));
    }
}

#[test]
fn mutated_saves_are_refused_or_replayed_and_never_panic() {
    let pieces = ["\"", "\n", " ", "0", "2", "99999999999999999999", "-", "é", "\x1b", "\r", "begin\n", "aside"];
    let (mut rng, mut opened) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for _ in 0..rng.u8(1..3) {
            let at = rng.usize(..=bytes.len());
            let span = at..bytes.len().min(at + rng.usize(..20));
            match rng.u8(..4) {
                0 => bytes.truncate(at),
                1 => drop(bytes.splice(span, rng.choice(pieces).unwrap().bytes())),
                2 => drop(bytes.splice(at..at, rng.choice(pieces).unwrap().bytes())),
                _ => bytes.extend(format!("{}\n", rng.choice(VERSION_1.lines().collect::<Vec<_>>()).unwrap()).bytes()),
            }
        }
        let shown = match load(&String::from_utf8_lossy(&bytes)) {
            Ok(game) => {
                opened += 1;
                assert_eq!(load(game.save()).unwrap().log(), game.log());
                game.transcript()
            }
            Err(error) => error.to_string(),
        };
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
    assert!((50..1000).contains(&opened), "{opened}");
}

#[test]
fn play_stops_before_a_save_grows_too_large_to_open() {
    let start = game(&["ilke"], 0).save().to_owned();
    let line = format!("say remark all \"{}\"\n", "語".repeat(LONGEST_LINE));
    let mut game = load(&(start + &line.repeat(LARGEST_SAVE / 2 / line.len() - 1))).unwrap();
    let refusal = (0..5).find_map(|_| game.say(&"語".repeat(LONGEST_LINE)).err());
    assert_eq!(refusal, Some(Refusal::Full));
    assert_eq!(load(&game.save().replace('\n', "\r\n")).unwrap().turn(), game.turn());
}
