use std::collections::BTreeSet;

use toolgate_model::field_at;

use super::sheet::refuse;
use super::{Act, Adventure, Challenge, Exit, Mood, Placed, Prop, Sheet, SheetError, Speech};
use crate::{OutsideProof, Scope};

/// The ids of the flags that are set.
pub type Flags = BTreeSet<&'static str>;

/// A companion in play.
#[derive(Clone, Copy, Debug)]
pub struct Companion<'a> {
    /// Who they are.
    pub sheet: &'a Sheet,
    /// Their dispositions now.
    pub mood: Mood,
}

/// All that decides one companion's tools.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The companion whose tools these are.
    pub companion: Companion<'a>,
    /// The other companion, if two are playing.
    pub partner: Option<Companion<'a>>,
    /// The id of the room that the party is in.
    pub room: &'a str,
    /// The flags that are set.
    pub flags: &'a Flags,
    /// What a speech act's `text` may be.
    pub speech: Speech<'a>,
}

/// An admitted call, or a move of the player's, in terms that every world shares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Say something.
    Speak {
        /// The kind of thing said.
        act: &'static Act,
        /// The words.
        text: String,
        /// Whether they are a notice to the player and not the character's.
        out_of_fiction: bool,
    },
    /// Examine a prop.
    Examine(&'static Prop),
    /// Attempt a challenge.
    Attempt(&'static Challenge),
    /// Take an exit.
    Move(&'static Exit),
    /// Let the player go on.
    Wait,
}

impl Action {
    /// The name of the tool that does it.
    pub fn tool(&self) -> &'static str {
        match self {
            Self::Speak { act, .. } => act.id,
            Self::Examine(prop) => prop.tool,
            Self::Attempt(challenge) => challenge.tool,
            Self::Move(exit) => exit.tool,
            Self::Wait => "wait_for_moment",
        }
    }
}

/// One companion's seat in an adventure: a scope whose tools are their abilities. `world!` implements it.
pub trait World: Scope + Clone + Send + Sync {
    /// The content, and what was proved of it.
    const ADVENTURE: &'static Adventure;

    #[doc(hidden)]
    fn from_placed(placed: Placed<'_>) -> Self;

    /// What an admitted call does.
    fn action(call: Self::Call) -> Action;

    /// The seat's state. It is refused if an id is unknown or the proof does not cover it.
    fn seat(situation: &Situation<'_>) -> Result<Self, SheetError> {
        let seat = Self::from_placed(Placed::new(Self::ADVENTURE, situation)?);
        match seat.check() {
            Ok(()) => Ok(seat),
            Err(OutsideProof::BrokenAssumption { assumption }) => refuse("sheet", assumption),
            Err(outside) => refuse("sheet", outside.to_string()),
        }
    }

    /// Whether a game can begin with this sheet. A created one is held to the very rules that were proved.
    fn check_sheet(sheet: &Sheet) -> Result<(), SheetError> {
        match Self::ADVENTURE.character(&sheet.id) {
            Some(character) if character.sheet() == *sheet => return Ok(()),
            Some(character) => return refuse("name", format!("{} is already in the cast.", character.name)),
            None => sheet.check_form(Self::ADVENTURE)?,
        }
        let (companion, room) = (Companion { sheet, mood: sheet.mood }, Self::ADVENTURE.start().id);
        Self::seat(&Situation { companion, partner: None, room, flags: &Flags::new(), speech: Speech::Open }).map(drop)
    }

    /// What the player can examine, attempt and take here: each tool's own gate, less what it asks
    /// of a companion. It is the same from either seat.
    fn open_to_player(&self) -> Vec<Action> {
        let (table, slots) = (Self::table(), self.slots());
        let slots = slots.as_ref();
        let room = table.fields.iter().find(|field| field.name == "room");
        let room = room.and_then(|field| Self::ADVENTURE.rooms.get(usize::try_from(slots[field.slot]).ok()?));
        let Some(room) = room else { return Vec::new() };

        let personal = |slot| !matches!(&*field_at(table.fields, slot).name, "who" | "partner" | "room" | "flags");
        let is_open = |action: &Action| {
            let mut gates = table.named(action.tool()).map(|position| table.gate(table.entry(position).gate));
            gates.any(|gate| gate.ignoring(&personal).gate().holds(slots))
        };
        let props = room.props.iter().filter(|prop| !prop.companion_only).map(Action::Examine);
        let challenges = room.challenges.iter().filter(|challenge| !challenge.companion_only).map(Action::Attempt);
        props.chain(challenges).chain(room.exits.iter().map(Action::Move)).filter(is_open).collect()
    }
}
