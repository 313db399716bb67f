//! The story so far.

use std::collections::VecDeque;

use party_of_two_game::{Actor, Caller, Entry, Game, Passage, Roll, Style};

use crate::dom::{self, Node, find};
use crate::voice;

/// Older entries leave the document, so that a long game lays out as fast as a short one.
const ENTRIES_SHOWN: usize = 80;

pub(crate) struct Log {
    /// The index in the game's log of the first of `rows`.
    first: usize,
    rows: VecDeque<Node>,
}

impl Log {
    /// Lines that were said before a reload are shown, and not spoken again.
    pub(super) fn new(game: &Game) -> Self {
        find("#log").clear();
        let mut log = Self { first: game.log().len(), rows: VecDeque::new() };
        log.show_earlier(game);
        log
    }

    pub(super) fn draw(&mut self, game: &Game) {
        let list = find("#log");
        for entry in &game.log()[self.first + self.rows.len()..] {
            let row = row(game, entry);
            list.append(&row);
            self.rows.push_back(row);
            if let Entry::Spoke { seat, act, text, out_of_fiction: false, .. } = entry {
                voice::speak(game.sheet(*seat), act, text);
            }
        }
        let excess = self.rows.len().saturating_sub(ENTRIES_SHOWN);
        self.rows.drain(..excess).for_each(|row| row.remove());
        self.first += excess;
        find("#earlier").show(self.first > 0);
    }

    pub(crate) fn show_earlier(&mut self, game: &Game) {
        let (list, first) = (find("#log"), self.first.saturating_sub(ENTRIES_SHOWN));
        for entry in game.log()[first..self.first].iter().rev() {
            let row = row(game, entry);
            list.prepend(&row);
            self.rows.push_front(row);
        }
        self.first = first;
        find("#earlier").show(first > 0);
    }
}

fn row(game: &Game, entry: &Entry) -> Node {
    let row = dom::template("entry");
    let body = row.find(".body");
    let paragraph = |class, text: &str| {
        body.append(dom::element("p").set("class", class).text(text));
    };
    let credit = |by, tool| match by {
        Actor::Player => _ = row.fill(".who", "You"),
        Actor::Companion { seat, caller } => credit(&row, &game.sheet(seat).name, tool, caller),
    };
    match *entry {
        Entry::Said { ref text } => {
            credit(Actor::Player, "");
            paragraph("said", text);
            return row;
        }
        Entry::Spoke { seat, caller, act, ref text, out_of_fiction: false } => {
            credit(Actor::Companion { seat, caller }, act.id);
            paragraph("speech", text);
            return row;
        }
        // The sheet shows these, and announces them.
        Entry::Tools { .. } => _ = row.show(false),
        Entry::Examined { by, prop } => credit(by, prop.tool),
        Entry::Attempted { by, challenge, .. } => credit(by, challenge.tool),
        Entry::Moved { by, exit } => credit(by, exit.tool),
        _ => {}
    }
    for Passage { style, text } in game.narrate(entry) {
        match (style, entry) {
            (Style::Heading, _) => _ = body.append(dom::element("h3").text(&text)),
            (Style::Rules, Entry::Attempted { roll, .. }) => _ = body.append(&dice(*roll)),
            (Style::Prose, _) => paragraph("prose", &text),
            // The credit that a transcript puts in brackets is in the margin here.
            (Style::Companion, _) => paragraph("deed", text.rsplit_once(" [").map_or(&text, |(deed, _)| deed)),
            (Style::Player, _) => paragraph("deed", &text),
            (Style::Rules, _) => paragraph("rules", &text),
            (Style::Notice, _) => paragraph("note", &text),
            (Style::Gained | Style::Lost, _) => {}
        }
    }
    row
}

fn credit(row: &Node, name: &str, tool: &str, caller: Caller) {
    row.fill(".who", name).fill(".act", tool).fill(".caller", caller.label());
}

fn dice(roll: Roll) -> Node {
    let dice = dom::template("roll");
    dice.fill(".die", &roll.die.to_string()).fill(".sum", &roll.to_string()).fill(".verdict", roll.verdict());
    dice.class("passed", roll.passed());
    dice
}
