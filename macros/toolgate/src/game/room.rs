use super::{Attribute, Shift};

/// A place as `room!` declares it. Its gates are in the world's scope, not here.
#[derive(Debug, PartialEq, Eq)]
pub struct Room {
    /// Such as `hall`.
    pub id: &'static str,
    /// Such as `The Long Hall`.
    pub name: &'static str,
    /// What the player reads on entering.
    pub text: &'static str,
    /// What can be examined.
    pub props: &'static [Prop],
    /// What can be attempted.
    pub challenges: &'static [Challenge],
    /// The ways out.
    pub exits: &'static [Exit],
    /// What follows from flags, wherever the party is when they are set.
    pub consequences: &'static [Consequence],
    /// What a companion might say on first entering.
    pub remarks: &'static [Remark],
}

/// A thing to examine, once.
#[derive(Debug, PartialEq, Eq)]
pub struct Prop {
    /// Such as `murals`.
    pub id: &'static str,
    /// Such as `examine_murals`.
    pub tool: &'static str,
    /// Such as `the murals`.
    pub name: &'static str,
    /// The skill that a companion needs for it.
    pub skill: Option<&'static str>,
    /// Whether the player is barred from it.
    pub companion_only: bool,
    /// What examining it does. It sets `seen_<id>` first.
    pub outcome: Outcome,
}

/// A check to attempt, until it is passed.
#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its id, which is also its tool's name.
    pub tool: &'static str,
    /// Such as `Force the door`.
    pub name: &'static str,
    /// The skill that a companion needs for it.
    pub skill: &'static str,
    /// Whether the player is barred from it.
    pub companion_only: bool,
    /// What is added to the roll.
    pub attribute: Attribute,
    /// What the total must reach. Every roll can go either way.
    pub dc: u8,
    /// What passing does.
    pub success: Outcome,
    /// What failing does.
    pub failure: Outcome,
}

/// What comes of examining a prop, or of passing or failing a check.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the player reads.
    pub text: &'static str,
    /// The few words that an agent is told.
    pub terse: &'static str,
    /// The flags that it sets. No flag is ever cleared.
    pub sets: &'static [&'static str],
    /// What it does to every companion's mood.
    pub shift: Shift,
    /// What a companion might say of it.
    pub remarks: &'static [Remark],
    /// The ending that it brings about.
    pub ending: Option<Ending>,
}

/// One way for the adventure to end.
#[derive(Debug, PartialEq, Eq)]
pub struct Ending {
    /// Such as `paid_in_full`.
    pub id: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// What the player reads, after the outcome's own text.
    pub text: &'static str,
    /// A further paragraph for each character who is there: their id, and the text.
    pub epilogues: &'static [(&'static str, &'static str)],
}

/// A way from one room to another.
#[derive(Debug, PartialEq, Eq)]
pub struct Exit {
    /// The id of the room that it leads to.
    pub to: &'static str,
    /// Such as `move_vault`.
    pub tool: &'static str,
    /// Such as `the round door`.
    pub name: &'static str,
    /// When it is open, as the author wrote it. Empty if always. For showing, not for deciding.
    pub condition: &'static str,
}

/// What happens the first time that a flag is set.
#[derive(Debug, PartialEq, Eq)]
pub struct Consequence {
    /// The flag.
    pub flag: &'static str,
    /// What the player reads.
    pub text: &'static str,
    /// The few words that an agent is told.
    pub terse: &'static str,
    /// What it does to every companion's mood.
    pub shift: Shift,
    /// What a companion might say of it, unprompted.
    pub remarks: &'static [Remark],
}

/// A line written for one character at one moment of one adventure.
#[derive(Debug, PartialEq, Eq)]
pub struct Remark {
    /// The character's id.
    pub who: &'static str,
    /// The id of an act that they list. It may not be live when the moment comes.
    pub act: &'static str,
    /// What is said.
    pub text: &'static str,
}
