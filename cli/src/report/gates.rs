//! The exits that are not always open, what opens each, and the endings.

use std::collections::HashMap;

use maud::{Markup, html};
use party_of_two_game::toolgate::game::{Exit, Outcome, Room};
use party_of_two_game::{Adventure, plain};

use super::{Panel, fit, real, translate};

const WIDTH: f64 = 500.0;
const INDENT: f64 = 30.0;
const LINE: f64 = 17.0;
/// How many letters of the `code` style fit in a line.
const LETTERS: usize = 64;

/// An exit with a condition. Its number on the map is its position in the list, from 1.
pub(super) struct Gate {
    pub(super) from: &'static Room,
    pub(super) exit: &'static Exit,
}

/// One outcome of a prop or a challenge, and how to bring it about.
struct Cause {
    outcome: &'static Outcome,
    how: String,
}

struct Entry {
    mark: Markup,
    title: String,
    condition: String,
    causes: Vec<String>,
}

pub(super) fn of(adventure: Adventure) -> Vec<Gate> {
    let exits =
        adventure.content().rooms.iter().flat_map(|&from| from.exits.iter().map(move |exit| Gate { from, exit }));
    exits.filter(|gate| !gate.exit.condition.is_empty()).collect()
}

/// The mark of the gate at this position, centred on the origin.
pub(super) fn badge(position: usize) -> Markup {
    html! { g.gate { circle r="10" {} text.centred y="4" { (position + 1) } } }
}

/// Every outcome that a room's props and challenges can have.
pub(super) fn outcomes(room: &'static Room) -> impl Iterator<Item = &'static Outcome> {
    causes(room).map(|cause| cause.outcome)
}

pub(super) fn draw(adventure: Adventure, gates: &[Gate]) -> Panel {
    let (mut y, mut drawing) = (14.0, Vec::new());
    for Entry { mark, title, condition, causes } in entries(adventure, gates) {
        let wrapped = |text| textwrap::wrap(text, textwrap::Options::new(LETTERS).subsequent_indent("\u{a0}\u{a0}"));
        let condition =
            wrapped(&condition).into_iter().filter(|line| !line.is_empty()).map(|line| ("code strong", line));
        let causes = causes.iter().flat_map(|cause| wrapped(cause)).map(|line| ("code faded", line));
        let lines: Vec<_> = condition.chain(causes).collect();
        drawing.push(html! {
            g transform=(translate(INDENT, y)) {
                g transform=(translate(10.0 - INDENT, -5.0)) { (mark) }
                text { (fit(&title, LETTERS, 1).concat()) }
                @for (above, (class, line)) in lines.iter().enumerate() {
                    text class=(class) y=(LINE * real(above + 1)) { (line) }
                }
            }
        });
        y += LINE * real(lines.len() + 1) + 12.0;
    }
    let legend = "when each is open, and what sets the flags that it reads".into();
    Panel {
        heading: "Gates and endings",
        legend,
        width: WIDTH,
        height: y,
        drawing: html! { @for it in drawing { (it) } },
    }
}

fn entries(adventure: Adventure, gates: &[Gate]) -> Vec<Entry> {
    let causes: Vec<_> = adventure.content().rooms.iter().flat_map(|room| causes(room)).collect();
    let mut setters = HashMap::<_, Vec<_>>::new();
    for cause in &causes {
        for &flag in cause.outcome.sets {
            setters.entry(flag).or_default().push(format!("{flag} ← {}", cause.how));
        }
    }
    let gates = gates.iter().enumerate().map(|(position, Gate { from, exit })| {
        let to = adventure.room(exit.to).map_or(exit.to, |room| room.name);
        let causes = flags_in(exit.condition).into_iter().filter_map(|flag| setters.get(flag)).flatten().cloned();
        let title = format!("{} → {to}", from.name);
        Entry {
            mark: badge(position),
            title,
            condition: format!("open if {}", exit.condition),
            causes: causes.collect(),
        }
    });
    let endings = causes.iter().filter_map(|cause| {
        let (mark, title) = (html! { text.ending.centred y="5" { "★" } }, plain(cause.outcome.ending.as_ref()?.title));
        Some(Entry { mark, title, condition: String::new(), causes: vec![cause.how.clone()] })
    });
    gates.chain(endings).collect()
}

/// The words of a condition, each once, less those that name a companion.
fn flags_in(condition: &str) -> Vec<&str> {
    let mut words = condition.split([' ', ',', '(', ')']);
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        if word == "with" {
            words.next();
        } else if !flags.contains(&word) {
            flags.push(word);
        }
    }
    flags
}

fn causes(room: &'static Room) -> impl Iterator<Item = Cause> {
    let cause = |outcome, doing: &str, skill: Option<&str>, is_only| {
        let skill = skill.map(|skill| format!(", {} {skill}", if is_only { "only" } else { "needs" }));
        Cause { outcome, how: format!("{doing} in {}{}", room.id, skill.unwrap_or_default()) }
    };
    let props = room.props.iter().map(move |prop| cause(&prop.outcome, prop.tool, prop.skill, prop.companion_only));
    props.chain(room.challenges.iter().flat_map(move |challenge| {
        let (skill, is_only) = (Some(challenge.skill), challenge.companion_only);
        let failing = format!("failing {}", challenge.tool);
        [cause(&challenge.success, challenge.tool, skill, is_only), cause(&challenge.failure, &failing, skill, is_only)]
    }))
}
