//! From a situation's ids to the positions that a world's state holds.

use std::borrow::Cow;

use super::sheet::{find, refuse};
use super::{Act, Adventure, Companion, Mood, Sheet, SheetError, Situation, Speech};
use crate::{Member, Set};

/// One companion's own descriptions of their acts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voices(Vec<(&'static str, Cow<'static, str>)>);

impl Voices {
    fn new(adventure: &Adventure, sheet: &Sheet) -> Self {
        Self(if let Some(character) = adventure.character(&sheet.id) {
            character.voices.iter().map(|voice| (voice.act, voice.description.into())).collect()
        } else {
            let described = sheet.descriptions.iter();
            described.filter_map(|(act, text)| Some((adventure.act(act)?.id, text.to_string().into()))).collect()
        })
    }

    /// Their description of the act with this id.
    pub fn of(&self, act: &str) -> Option<String> {
        self.0.iter().find(|(id, _)| *id == act).map(|(_, description)| description.to_string())
    }
}

/// Only generated code reads this.
#[doc(hidden)]
pub struct Placed<'a> {
    /// A position in the cast, or one past its end for a created companion.
    pub who: usize,
    /// 0 for nobody, and otherwise one more than their `who`.
    pub partner: usize,
    pub mood: Mood,
    pub partner_mood: Mood,
    pub room: usize,
    pub acts: Vec<usize>,
    pub skills: Vec<usize>,
    pub flags: Vec<usize>,
    pub voices: Voices,
    sheet: &'a Sheet,
    speech: Speech<'a>,
}

impl<'a> Placed<'a> {
    pub(super) fn new(adventure: &Adventure, situation: &Situation<'a>) -> Result<Self, SheetError> {
        let (Companion { sheet, mood }, cast) = (situation.companion, adventure.cast);
        let who = |sheet: &Sheet| cast.iter().position(|character| character.id == sheet.id).unwrap_or(cast.len());
        let flag = |id: &&str| {
            adventure.flags.binary_search(id).or_else(|_| find("flags", id, adventure.flags.iter().copied()))
        };
        Ok(Self {
            who: who(sheet),
            partner: situation.partner.map_or(0, |partner| who(partner.sheet) + 1),
            mood,
            partner_mood: situation.partner.map_or(Mood { warmth: 0, nerve: 0 }, |partner| partner.mood),
            room: find("room", situation.room, adventure.rooms.iter().map(|room| room.id))?,
            acts: positions("acts", &sheet.acts, &adventure.acts.iter().map(|act| act.id))?,
            skills: positions("skills", &sheet.skills, &adventure.skills.iter().copied())?,
            flags: situation.flags.iter().map(flag).collect::<Result<_, _>>()?,
            voices: Voices::new(adventure, sheet),
            sheet,
            speech: situation.speech,
        })
    }

    pub fn speech_mode(&self) -> usize {
        match self.speech {
            Speech::Open => 0,
            Speech::OpenWithWayOut => 1,
            Speech::Closed(_) => 2,
        }
    }

    pub fn lines(&self, act: &'static Act) -> Vec<String> {
        match self.speech {
            Speech::Closed(lines) if self.sheet.acts.iter().any(|id| id == act.id) => lines(act),
            _ => Vec::new(),
        }
    }

    pub fn member<M: Member>(position: usize) -> M {
        M::ALL[position]
    }

    pub fn set<M: Member>(positions: &[usize]) -> Set<M> {
        positions.iter().map(|&position| M::ALL[position]).collect()
    }
}

fn positions<'a>(
    field: &'static str,
    ids: &[String],
    known: &(impl Iterator<Item = &'a str> + Clone),
) -> Result<Vec<usize>, SheetError> {
    let mut positions = Vec::new();
    for id in ids {
        let position = find(field, id, known.clone())?;
        if positions.contains(&position) {
            return refuse(field, format!("`{id}` is listed twice."));
        }
        positions.push(position);
    }
    Ok(positions)
}
