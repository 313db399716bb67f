//! `world!`.

use proc_macro2::Span;
use syn::Result;

use super::condition::Condition;
use super::{Head, Name, Reader, required};
use crate::gather::Entry;
use crate::model::DEFAULT_CEILING;

const CLAUSES: [&str; 8] = ["goal", "rooms", "cast", "companions", "skills", "acts", "ceiling", "creation"];

pub struct World {
    pub head: Head,
    pub title: String,
    pub premise: String,
    pub goal: String,
    pub acts: Vec<Entry>,
    pub cast: Vec<Entry>,
    pub rooms: Vec<Entry>,
    pub skills: Vec<Name>,
    pub seats: i64,
    pub ceiling: i64,
    pub creation: Option<Creation>,
}

/// `creation`, and each `forbid condition "why"` under it.
pub struct Creation {
    pub span: Span,
    pub forbidden: Vec<(Condition, String)>,
}

impl World {
    /// A world with nothing in it, which stands in for one that did not parse.
    pub fn empty(head: Head) -> Self {
        let (title, premise, goal, acts, cast, rooms, skills) = Default::default();
        Self {
            head,
            title,
            premise,
            goal,
            acts,
            cast,
            rooms,
            skills,
            seats: 1,
            ceiling: DEFAULT_CEILING,
            creation: None,
        }
    }

    pub fn parse(head: Head, reader: &mut Reader<'_>) -> Result<Self> {
        let (title, premise) = (reader.prose("the adventure's title")?, reader.prose("its premise")?);
        let mut world = Self { title, premise, ..Self::empty(head) };
        let (mut goal, mut seats, mut ceiling) = (None, None, None);
        let entries = |reader: &Reader<'_>| reader.list(&CLAUSES, |reader| Entry::parse_path(reader.input));
        while let Some(clause @ (word, span)) = reader.clause(&CLAUSES) {
            match word {
                "goal" => reader.prose("the party's goal").map(|text| reader.once(&mut goal, clause, text))?,
                "rooms" => world.rooms.extend(entries(reader)?),
                "cast" => world.cast.extend(entries(reader)?),
                "acts" => world.acts.extend(entries(reader)?),
                "skills" => world.skills.extend(reader.list(&CLAUSES, |reader| reader.id("a skill"))?),
                "companions" => reader.number("`companions`", 1..=2, "").map(|n| reader.once(&mut seats, clause, n))?,
                "ceiling" => {
                    reader.number("the ceiling", 1..=1000, "").map(|n| reader.once(&mut ceiling, clause, n))?;
                }
                _ => {
                    let mut forbidden = Vec::new();
                    while reader.clause(&["forbid"]).is_some() {
                        forbidden
                            .push((reader.condition()?, reader.prose("what a player is told when this is broken")?));
                    }
                    reader.once(&mut world.creation, clause, Creation { span, forbidden });
                }
            }
        }
        reader.finish(&[&CLAUSES, &["forbid"]])?;
        let head = &world.head;
        world.goal = required(goal, head, "goal", "goal \"what the party is there to do\"")?;
        required(world.rooms.first(), head, "rooms", "rooms FirstRoom, SecondRoom")?;
        required(world.cast.first(), head, "cast", "cast Brakka, Wen")?;
        required(world.acts.first(), head, "acts", "acts StateFlatly, Insist")?;
        reader.limit(head, "skills", usize::MAX, &world.skills);
        Ok(Self { seats: seats.unwrap_or(world.seats), ceiling: ceiling.unwrap_or(world.ceiling), ..world })
    }

    /// Every declaration that it lists: acts, then the cast, then rooms.
    pub fn entries(&self) -> Vec<&Entry> {
        self.acts.iter().chain(&self.cast).chain(&self.rooms).collect()
    }
}
