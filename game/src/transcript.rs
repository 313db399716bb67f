//! The log as text, for a terminal or a file.

use std::fmt::Write;

use toolgate::game::Ending;

use crate::words::list;
use crate::{Actor, Entry, Game};

/// One paragraph of a transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// What sort of paragraph it is.
    pub style: Style,
    /// Its words.
    pub text: String,
}

/// The sorts of paragraph in a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The name of the adventure, a room or an ending.
    Heading,
    /// Narration.
    Prose,
    /// What the player says or does.
    Player,
    /// What a companion says or does.
    Companion,
    /// Dice and dispositions.
    Rules,
    /// Tools that came.
    Gained,
    /// Tools that went.
    Lost,
    /// Words from outside the fiction.
    Notice,
}

impl Style {
    /// Whether it is a note on the paragraph before, and is set in beneath it.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Rules | Self::Gained | Self::Lost)
    }
}

impl Game {
    /// The whole game as plain text.
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for Passage { style, text: words } in self.log().iter().flat_map(|entry| self.narrate(entry)) {
            let _ = match style {
                Style::Heading => writeln!(text, "\n== {words} =="),
                _ if style.is_aside() => writeln!(text, "    {words}"),
                _ => writeln!(text, "\n{words}"),
            };
        }
        text.trim_start().into()
    }

    /// One entry of the log as paragraphs.
    pub fn narrate(&self, entry: &Entry) -> Vec<Passage> {
        let mut passages = Vec::new();
        self.tell(entry, &mut |style, text: &str| {
            let paragraphs = text.split("\n\n").filter(|paragraph| !paragraph.is_empty());
            passages.extend(paragraphs.map(|paragraph| Passage { style, text: paragraph.into() }));
        });
        passages
    }

    /// The paragraphs of an ending that belong to this party.
    pub fn epilogues(&self, ending: &Ending) -> impl Iterator<Item = &'static str> {
        let present = |id: &str| self.seats().iter().any(|seat| seat.sheet().id == id);
        ending.epilogues.iter().filter(move |(id, _)| present(id)).map(|&(_, text)| text)
    }

    fn tell(&self, entry: &Entry, add: &mut dyn FnMut(Style, &str)) {
        let mut deed = |by, [you, they]: [&str; 2], object: &str, tool: &str| match by {
            Actor::Player => add(Style::Player, &format!("You {you} {object}.")),
            Actor::Companion { seat, caller } => {
                let name = &self.sheet(seat).name;
                add(Style::Companion, &format!("{name} {they} {object}. [{tool}, {}]", caller.label()));
            }
        };
        match *entry {
            Entry::Began => {
                let adventure = self.adventure();
                add(Style::Heading, adventure.title);
                add(Style::Prose, adventure.premise);
                let names = list(self.seats().iter().map(|seat| &*seat.sheet().name));
                add(Style::Rules, &format!("Goal: {}", adventure.goal));
                add(Style::Rules, &format!("With {names}. Seed {}.", self.seed()));
            }
            Entry::Said { ref text } => add(Style::Player, &format!("You: \"{text}\"")),
            Entry::Passed => add(Style::Player, "You wait."),
            Entry::Spoke { seat, caller, act, ref text, out_of_fiction } => {
                let (name, caller) = (&self.sheet(seat).name, caller.label());
                if out_of_fiction {
                    add(Style::Notice, &format!("Out of the fiction, from the {caller}: {text}"));
                } else {
                    add(Style::Companion, &format!("{name}: \"{text}\" [{}, {caller}]", act.id));
                }
            }
            Entry::Examined { by, prop } => {
                deed(by, ["examine", "examines"], prop.name, prop.tool);
                add(Style::Prose, prop.outcome.text);
            }
            Entry::Attempted { by, challenge, roll } => {
                let mut name = challenge.name.to_owned();
                name.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
                deed(by, ["try to", "tries to"], &name, challenge.tool);
                add(Style::Rules, &format!("{roll}: {}", roll.verdict()));
                add(Style::Prose, if roll.passed() { challenge.success.text } else { challenge.failure.text });
            }
            Entry::Moved { by, exit } => deed(by, ["take", "takes"], exit.name, exit.tool),
            Entry::Entered { room, first_visit } => {
                add(Style::Heading, room.name);
                add(Style::Prose, if first_visit { room.text } else { "" });
            }
            Entry::Consequence(consequence) => add(Style::Prose, consequence.text),
            Entry::Shifted { seat, disposition, from, to } => {
                add(Style::Rules, &format!("{}: {} {from} → {to}", self.sheet(seat).name, disposition.id()));
            }
            Entry::Tools { seat, ref came, ref went } => {
                for (style, verb, tools) in [(Style::Lost, "loses", went), (Style::Gained, "gains", came)] {
                    if !tools.is_empty() {
                        add(style, &format!("{} {verb} {}", self.sheet(seat).name, list(tools.iter().copied())));
                    }
                }
            }
            Entry::Ended(ending) => {
                add(Style::Heading, &format!("The End: {}", ending.title));
                add(Style::Prose, ending.text);
                self.epilogues(ending).for_each(|epilogue| add(Style::Prose, epilogue));
            }
            Entry::SteppedOut => add(Style::Notice, "You step out of the fiction. Play is stopped."),
            Entry::SteppedIn => add(Style::Notice, "You step back in."),
            Entry::Notice(text) => add(Style::Notice, text),
        }
    }
}
