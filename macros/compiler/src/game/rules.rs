//! The fixed rules of the game.

use std::ops::RangeInclusive;

pub const MOST_PROPS: usize = 3;
pub const MOST_SKILLS: usize = 5;
pub const MOST_ACTS: usize = 6;

pub const ATTRIBUTES: [&str; 4] = ["str", "dex", "wis", "cha"];
pub const ATTRIBUTE_RANGE: RangeInclusive<i64> = 3..=18;
pub const DISPOSITIONS: [&str; 2] = ["warmth", "nerve"];
pub const DISPOSITION_RANGE: RangeInclusive<i64> = 0..=100;
/// Within these, a d20 can both pass and fail for any attribute, and for the player at DC + 2.
pub const DC_RANGE: RangeInclusive<i64> = 6..=16;

pub const WAIT: &str = "wait_for_moment";

/// A family of acts.
pub struct Family {
    pub name: &'static str,
    /// A position in [`DISPOSITIONS`], and the number that it must be above.
    pub opens: Option<(usize, i64)>,
}

pub const FAMILIES: [Family; 6] = [
    Family { name: "Assert", opens: None },
    Family { name: "Deflect", opens: None },
    Family { name: "Refuse", opens: None },
    Family { name: "Provoke", opens: Some((1, 50)) },
    Family { name: "Support", opens: Some((0, 60)) },
    Family { name: "Disclose", opens: Some((0, 75)) },
];

/// The variants of `toolgate::game::Cue`.
pub const CUES: [&str; 28] = [
    "remark",
    "greeting",
    "question",
    "advice",
    "about_self",
    "fear",
    "hurt",
    "comfort",
    "thanks",
    "praise",
    "insult",
    "apology",
    "joke",
    "meta",
    "agree",
    "refuse",
    "unable",
    "start",
    "arrive",
    "success",
    "failure",
    "player_success",
    "player_failure",
    "discovery",
    "noise",
    "idle",
    "banter",
    "ending",
];
