//! `character!`.

use syn::{Result, Token};

use super::act::Line;
use super::condition::Condition;
use super::{Head, Name, Reader, Shift, required};
use crate::game::rules::{ATTRIBUTE_RANGE, ATTRIBUTES, CUES, DISPOSITION_RANGE, DISPOSITIONS, MOST_ACTS, MOST_SKILLS};

const CLAUSES: [&str; 9] = ["str", "dex", "wis", "cha", "skills", "warmth", "nerve", "feels", "act"];
const ACT_CLAUSES: [&str; 3] = ["on", "when", "partner"];

pub struct Character {
    pub head: Head,
    pub name: String,
    pub epithet: String,
    pub about: String,
    pub attributes: [i64; 4],
    pub skills: Vec<Name>,
    pub dispositions: [Disposition; 2],
    pub reactions: Vec<(&'static str, Shift)>,
    pub voices: Vec<Voice>,
}

/// `warmth 15 from 5 to 40`. Without bounds it never changes.
#[derive(Clone, Copy, Default)]
pub struct Disposition {
    pub start: i64,
    pub lowest: i64,
    pub highest: i64,
}

/// `act mock ".." not ".."` and its clauses.
pub struct Voice {
    pub act: Name,
    pub description: String,
    pub when: Option<Condition>,
    pub partner: Shift,
    pub lines: Vec<Line>,
}

impl Character {
    pub fn parse(head: Head, reader: &mut Reader<'_>) -> Result<Self> {
        let name = reader.prose("their name")?;
        reader.input.parse::<Option<Token![,]>>()?;
        let (epithet, about) = (reader.prose("who they are in a few words")?, reader.prose("a few sentences on them")?);
        let (mut scores, mut moods) = ([None; 4], [None; 2]);
        let (mut skills, mut reactions, mut voices) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(clause @ (word, _)) = reader.clause(&CLAUSES) {
            if let Some(at) = ATTRIBUTES.iter().position(|&attribute| attribute == word) {
                let score = reader.number(&format!("`{word}`"), ATTRIBUTE_RANGE, "")?;
                reader.once(&mut scores[at], clause, score);
            } else if let Some(at) = DISPOSITIONS.iter().position(|&disposition| disposition == word) {
                let disposition = Disposition::parse(word, reader)?;
                reader.once(&mut moods[at], clause, disposition);
            } else if word == "skills" {
                skills.extend(reader.list(&CLAUSES, |reader| reader.id("a skill"))?);
            } else if word == "feels" {
                reactions.push((CUES[reader.one_of("cue", &CUES)?], required_shift(reader, "feels thanks warmth +2")?));
            } else {
                voices.push(Voice::parse(reader)?);
            }
        }
        reader.finish(&[&CLAUSES, &ACT_CLAUSES])?;

        let (mut attributes, mut dispositions) = ([0; 4], [Disposition::default(); 2]);
        for (at, word) in ATTRIBUTES.into_iter().enumerate() {
            attributes[at] = required(scores[at], &head, word, &format!("{word} 10"))?;
        }
        for (at, word) in DISPOSITIONS.into_iter().enumerate() {
            dispositions[at] = required(moods[at], &head, word, &format!("{word} 50"))?;
        }
        required(voices.first(), &head, "act", "act state_flatly \"..\" not \"..\"")?;
        reader.limit(&head, "skills", MOST_SKILLS, &skills);
        reader.limit(&head, "acts", MOST_ACTS, voices.iter().map(|voice| &voice.act));
        Ok(Self { head, name, epithet, about, attributes, skills, dispositions, reactions, voices })
    }

    pub fn has_skill(&self, id: &str) -> bool {
        self.skills.iter().any(|skill| skill.id == id)
    }

    pub fn voice(&self, act: &str) -> Option<&Voice> {
        self.voices.iter().find(|voice| voice.act.id == act)
    }
}

impl Disposition {
    fn parse(word: &str, reader: &mut Reader<'_>) -> Result<Self> {
        let start = reader.number(&format!("`{word}`"), DISPOSITION_RANGE, "")?;
        if !reader.take("from") {
            return Ok(Self { start, lowest: start, highest: start });
        }
        let (least, most) = DISPOSITION_RANGE.into_inner();
        let why = ", since the bounds must hold the starting value";
        let lowest = reader.number("the lower bound", least..=start, why)?;
        reader.expect("to", &format!("{word} {start} from {lowest} to {most}"))?;
        Ok(Self { start, lowest, highest: reader.number("the upper bound", start..=most, why)? })
    }
}

impl Voice {
    fn parse(reader: &mut Reader<'_>) -> Result<Self> {
        let act = reader.id("an act")?;
        let description = reader.description(&act)?;
        let (mut when, mut partner, mut lines) = (None, None, Vec::new());
        while let Some(clause) = reader.clause(&ACT_CLAUSES) {
            match clause.0 {
                "on" => reader.lines(&mut lines)?,
                "when" => reader.condition().map(|condition| reader.once(&mut when, clause, condition))?,
                _ => {
                    required_shift(reader, "partner nerve -5").map(|shift| reader.once(&mut partner, clause, shift))?;
                }
            }
        }
        Ok(Self { act, description, when, partner: partner.unwrap_or_default(), lines })
    }
}

fn required_shift(reader: &mut Reader<'_>, example: &str) -> Result<Shift> {
    let mut shift = Shift::default();
    if reader.shift(&mut shift)? { Ok(shift) } else { Err(reader.expected("a change with its sign", example)) }
}
