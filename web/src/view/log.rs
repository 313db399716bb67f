//! The story so far.

use party_of_two_game::{Actor, Caller, Entry, Game, Passage, Roll, Style};

use crate::dom::{self, Node, find};
use crate::voice;

/// Older entries leave the document, so that a long game lays out as fast as a short one.
const ENTRIES_SHOWN: usize = 80;

/// The pixels at the top of the pane in which text fades out.
const FADED_EDGE: i32 = 12;

pub(crate) struct Log {
    /// The index in the game's log of the first of `rows`.
    first: usize,
    rows: Vec<Node>,
    /// The first row of the latest exchange. Answers to it never push it out of view.
    unread: Option<Node>,
}

impl Log {
    /// Lines that were said before a reload are shown, and not spoken again.
    pub(super) fn new(game: &Game) -> Self {
        find("#log").clear();
        let mut log = Self { first: game.log().len(), rows: Vec::new(), unread: None };
        log.show_earlier(game);
        log.unread = if game.turn() == 0 { log.rows.first() } else { None }.cloned();
        find("#log-pane").html().set_scroll_top(0);
        log
    }

    pub(super) fn draw(&mut self, game: &Game) {
        let list = find("#log");
        for entry in &game.log()[self.first + self.rows.len()..] {
            let row = row(game, entry);
            list.append(&row);
            if opens_exchange(entry) {
                self.unread = Some(row.clone());
            }
            self.rows.push(row);
            if let Entry::Spoke { seat, act, text, out_of_fiction: false, .. } = entry {
                voice::speak(game.sheet(*seat), act, text);
            }
        }
        let excess = self.rows.len().saturating_sub(ENTRIES_SHOWN);
        self.rows.drain(..excess).for_each(|row| row.remove());
        self.first += excess;
        find("#earlier").show(self.first > 0);
        // Measuring lays the page out, so it waits for a frame of its own.
        let unread = self.unread.clone();
        dom::next_frame(move || scroll_down_to(unread.as_ref()));
    }

    pub(crate) fn show_earlier(&mut self, game: &Game) {
        let (list, first) = (find("#log"), self.first.saturating_sub(ENTRIES_SHOWN));
        for entry in game.log()[first..self.first].iter().rev() {
            let row = row(game, entry);
            list.prepend(&row);
            self.rows.insert(0, row);
        }
        self.first = first;
        find("#earlier").show(first > 0);
    }
}

fn opens_exchange(entry: &Entry) -> bool {
    match *entry {
        Entry::Said { .. } | Entry::Passed | Entry::SteppedIn => true,
        Entry::Spoke { caller, .. } => caller == Caller::Outside,
        Entry::Examined { by, .. } | Entry::Attempted { by, .. } | Entry::Moved { by, .. } => {
            matches!(by, Actor::Player | Actor::Companion { caller: Caller::Outside, .. })
        }
        _ => false,
    }
}

/// Brings a row to the top of the pane, or as near as the end of the log allows. With none, goes to the end.
fn scroll_down_to(row: Option<&Node>) {
    let pane = find("#log-pane");
    let top = row.map_or_else(|| pane.html().scroll_height(), |row| row.html().offset_top() - FADED_EDGE);
    pane.html().set_scroll_top(top.max(pane.html().scroll_top()));
    offer_more();
}

/// Shows the "Read on" button while there are lines below the pane.
pub(crate) fn offer_more() {
    let pane = find("#log-pane");
    let bottom = pane.html().scroll_top() + pane.html().client_height();
    find("#more").show(find("#thinking").html().offset_top() > bottom + FADED_EDGE);
}

pub(crate) fn read_on() {
    let pane = find("#log-pane");
    pane.html().set_scroll_top(pane.html().scroll_top() + pane.html().client_height() * 3 / 4);
    pane.focus();
}

fn row(game: &Game, entry: &Entry) -> Node {
    let row = dom::template("entry");
    let body = row.find(".body");
    let paragraph = |class, text: &str| {
        body.append(dom::element("p").set("class", class).text(text));
    };
    let credit = |by, tool| {
        row.class("credited", true);
        match by {
            Actor::Player => row.fill(".who", "You"),
            Actor::Companion { seat, caller } => {
                row.fill(".who", &game.sheet(seat).name).fill(".act", tool).fill(".caller", caller.label())
            }
        };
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
            (Style::Companion, _) => {
                paragraph("deed", text.rsplit_once('[').map_or(&text, |(deed, _)| deed.trim_ascii_end()));
            }
            (Style::Player, _) => paragraph("deed", &text),
            (Style::Rules, _) => paragraph("rules", &text),
            (Style::Notice, _) => paragraph("note", &text),
            (Style::Gained | Style::Lost, _) => {}
        }
    }
    row
}

fn dice(roll: Roll) -> Node {
    let dice = dom::template("roll");
    dice.fill(".die", &roll.die.to_string()).fill(".sum", &roll.to_string()).fill(".verdict", roll.verdict());
    dice.class("passed", roll.passed());
    dice
}
