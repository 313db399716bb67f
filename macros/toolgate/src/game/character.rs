use serde::{Deserialize, Serialize};

use super::{Cue, Line, Sheet};

/// A companion as `character!` declares them.
#[derive(Debug, PartialEq, Eq)]
pub struct Character {
    /// Such as `wen`.
    pub id: &'static str,
    /// Such as `Sister Wen`.
    pub name: &'static str,
    /// Such as `a field medic`.
    pub epithet: &'static str,
    /// A few sentences for the player who is choosing. A model never sees them.
    pub about: &'static str,
    /// What their checks add.
    pub attributes: Attributes,
    /// The ids of their skills.
    pub skills: &'static [&'static str],
    /// Their dispositions when play begins.
    pub mood: Mood,
    /// The least that each disposition can become.
    pub lowest: Mood,
    /// The most that each disposition can become.
    pub highest: Mood,
    /// What moves their dispositions.
    pub reactions: &'static [(Cue, Shift)],
    /// Their acts.
    pub voices: &'static [Voice],
}

impl Character {
    /// How they perform the act with this id, if they list it.
    pub fn voice(&self, act: &str) -> Option<&'static Voice> {
        self.voices.iter().find(|voice| voice.act == act)
    }

    /// Their sheet, in the form that a created companion has too.
    pub fn sheet(&self) -> Sheet {
        Sheet {
            id: self.id.into(),
            name: self.name.into(),
            epithet: self.epithet.into(),
            attributes: self.attributes,
            skills: self.skills.iter().map(|&skill| skill.into()).collect(),
            mood: self.mood,
            acts: self.voices.iter().map(|voice| voice.act.into()).collect(),
            descriptions: [].into(),
        }
    }
}

/// One act as one character performs it.
#[derive(Debug, PartialEq, Eq)]
pub struct Voice {
    /// The act's id.
    pub act: &'static str,
    /// The tool's description: what the act is and is not, in their own words.
    pub description: &'static str,
    /// What hearing it does to the other companion.
    pub partner: Shift,
    /// Their lines. If there are none, they use the act's.
    pub lines: &'static [Line],
}

/// The four attributes, each from 3 to 18.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attributes {
    /// Strength.
    pub str: u8,
    /// Dexterity.
    pub dex: u8,
    /// Wisdom.
    pub wis: u8,
    /// Charisma.
    pub cha: u8,
}

/// The name of one attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// Strength.
    Str,
    /// Dexterity.
    Dex,
    /// Wisdom.
    Wis,
    /// Charisma.
    Cha,
}

impl Attribute {
    /// All four, in the order of the sheet.
    pub const ALL: [Self; 4] = [Self::Str, Self::Dex, Self::Wis, Self::Cha];

    /// Such as `dex`.
    pub fn id(self) -> &'static str {
        ["str", "dex", "wis", "cha"][self as usize]
    }
}

impl Attributes {
    /// One of them.
    pub fn get(self, attribute: Attribute) -> u8 {
        [self.str, self.dex, self.wis, self.cha][attribute as usize]
    }
}

/// Both dispositions, each from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mood {
    /// Opens Support and Disclose.
    pub warmth: u8,
    /// Opens Provoke.
    pub nerve: u8,
}

/// The name of one disposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disposition {
    /// [`Mood::warmth`]
    Warmth,
    /// [`Mood::nerve`]
    Nerve,
}

impl Disposition {
    /// Such as `warmth`.
    pub fn id(self) -> &'static str {
        ["warmth", "nerve"][self as usize]
    }
}

impl Mood {
    /// One disposition.
    pub fn get(self, disposition: Disposition) -> u8 {
        [self.warmth, self.nerve][disposition as usize]
    }
}

/// A change of mood. [`Adventure::shifted`](super::Adventure::shifted) applies it within bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    /// Added to warmth.
    pub warmth: i8,
    /// Added to nerve.
    pub nerve: i8,
}
