//! The map, which fills in as the party explores.

use std::fmt::Write;

use party_of_two_game::{Cell, Game, MappedRoom};

use crate::dom::{self, Node, find};

/// The distance between the centres of neighbouring rooms.
const STEP: Cell = (128, 70);
/// Half of a room's width and height.
const HALF: Cell = (50, 22);
const LETTERS_A_LINE: usize = 12;
/// With more, the corner map shows only the neighbours, so that their names can be read.
const MOST_ROOMS_IN_CORNER: usize = 5;

pub(super) struct Map {
    centres: Vec<(&'static str, Cell)>,
}

impl Map {
    pub(super) fn new(game: &Game) -> Self {
        let rooms = game.adventure().content().rooms;
        let centres = game.adventure().layout().into_iter().map(|(x, y)| (x * STEP.0, y * STEP.1));
        Self { centres: rooms.iter().map(|room| room.id).zip(centres).collect() }
    }

    pub(super) fn draw(&self, game: &Game) {
        let (known, here) = (game.map(), self.centre(game.room().id));
        let centres = || known.iter().map(|mapped| self.centre(mapped.room.id));
        let fits_whole = known.len() <= MOST_ROOMS_IN_CORNER;
        let is_near = |&(x, y): &Cell| fits_whole || ((x - here.0).abs() <= STEP.0 && (y - here.1).abs() <= STEP.1);
        self.draw_on(&find("#map"), &known, &view_box(here, &mut centres().filter(is_near)));
        let full = find("#full-map");
        self.draw_on(&full, &known, &view_box(here, &mut centres()));
        let visited: Vec<_> = known.iter().filter(|mapped| mapped.visited).map(|mapped| mapped.room.name).collect();
        full.set("aria-label", &format!("You are in {}. Visited: {}.", game.room().name, visited.join(", ")));
    }

    fn centre(&self, room: &str) -> Cell {
        self.centres.iter().find(|(id, _)| *id == room).map(|&(_, centre)| centre).unwrap_or_default()
    }

    fn draw_on(&self, sheet: &Node, known: &[MappedRoom], view_box: &str) {
        let (mut walked, mut unwalked) = (String::new(), String::new());
        for from in known.iter().filter(|mapped| mapped.visited) {
            for to in known.iter().filter(|to| from.room.exits.iter().any(|exit| exit.to == to.room.id)) {
                let ((x, y), (to_x, to_y)) = (self.centre(from.room.id), self.centre(to.room.id));
                let _ = write!(if to.visited { &mut walked } else { &mut unwalked }, "M{x} {y}L{to_x} {to_y}");
            }
        }
        sheet.clear().set("viewBox", view_box);
        for (class, path) in [("unwalked", &unwalked), ("corridor", &walked), ("corridor-floor", &walked)] {
            sheet.append(dom::svg("path").set("class", class).set("d", path));
        }
        for mapped in known {
            sheet.append(&room(mapped, self.centre(mapped.room.id)));
        }
    }
}

fn room(mapped: &MappedRoom, (x, y): Cell) -> Node {
    let group = dom::template("room").find("g");
    group
        .set("transform", &format!("translate({x} {y})"))
        .class("here", mapped.here)
        .class("unvisited", !mapped.visited);
    let name = if mapped.visited { mapped.room.name } else { "?" };
    let lines = wrap(name.strip_prefix("The ").unwrap_or(name));
    let top = lines.iter().fold(13, |top, _| top - 8);
    for (line, y) in lines.iter().zip((top..).step_by(16)) {
        group.append(dom::svg("text").set("y", &i32::to_string(&y)).text(line));
    }
    group
}

fn wrap(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in name.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LETTERS_A_LINE => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn view_box(here: Cell, centres: &mut dyn Iterator<Item = Cell>) -> String {
    let (low, high) = centres
        .fold((here, here), |(low, high), (x, y)| ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))));
    let margin = (HALF.0 + 14, HALF.1 + 14);
    let (width, height) = (high.0 - low.0 + 2 * margin.0, high.1 - low.1 + 2 * margin.1);
    format!("{} {} {width} {height}", low.0 - margin.0, low.1 - margin.1)
}
