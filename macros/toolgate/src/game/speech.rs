use super::{Disposition, Mood};

/// One kind of thing that a companion can say. `speech_act!` declares it.
#[derive(Debug, PartialEq, Eq)]
pub struct Act {
    /// Its id, which is also its tool's name.
    pub id: &'static str,
    /// Its family.
    pub family: Family,
    /// What opens that family, unless it is always open.
    pub opens: Option<Threshold>,
    /// What it is and is not, for a companion with no description of their own.
    pub description: &'static str,
    /// Lines for a companion with none of their own. There is at least one.
    pub lines: &'static [Line],
}

impl Act {
    /// Whether its family is open to a companion in this mood.
    pub fn is_open(&self, mood: Mood) -> bool {
        self.opens.is_none_or(|threshold| mood.get(threshold.disposition) > threshold.above)
    }
}

/// The acts that one disposition opens together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Family {
    /// Saying how things are. Always open.
    Assert,
    /// Turning talk aside. Always open.
    Deflect,
    /// Saying no. Always open.
    Refuse,
    /// Needling and threats. Nerve opens it.
    Provoke,
    /// Comfort and apology. Warmth opens it.
    Support,
    /// Speaking of oneself. More warmth opens it.
    Disclose,
}

/// A family is open while a disposition is above a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    /// The disposition that is read.
    pub disposition: Disposition,
    /// The highest value at which the family is still closed.
    pub above: u8,
}

/// An authored line, for the built-in companion and for closed speech.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// When it fits.
    pub cue: Cue,
    /// What is said.
    pub text: &'static str,
}

/// The kind of thing that the player said, or that just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cue {
    /// The player says something that no other cue fits.
    Remark,
    /// The player says hello.
    Greeting,
    /// The player asks something.
    Question,
    /// The player asks what to do.
    Advice,
    /// The player asks about the companion's life.
    AboutSelf,
    /// The player is afraid.
    Fear,
    /// The player is tired or wounded.
    Hurt,
    /// The player asks to be reassured.
    Comfort,
    /// The player gives thanks.
    Thanks,
    /// The player gives praise.
    Praise,
    /// The player is rude.
    Insult,
    /// The player apologises.
    Apology,
    /// The player jokes.
    Joke,
    /// The player addresses the companion as a machine.
    Meta,
    /// The companion has just done as asked.
    Agree,
    /// The companion will not do as asked.
    Refuse,
    /// The companion has no tool for what was asked.
    Unable,
    /// Play begins.
    Start,
    /// The party enters a room.
    Arrive,
    /// The companion passes a check.
    Success,
    /// The companion fails a check.
    Failure,
    /// The player passes a check.
    PlayerSuccess,
    /// The player fails a check.
    PlayerFailure,
    /// A prop gives something away.
    Discovery,
    /// A flag's consequence comes about.
    Noise,
    /// Nothing is left to do here.
    Idle,
    /// The other companion speaks.
    Banter,
    /// The adventure ends.
    Ending,
}

/// What a speech act's `text` may be.
#[derive(Clone, Copy, Default)]
pub enum Speech<'a> {
    /// Any words.
    #[default]
    Open,
    /// Any words, with an optional argument `out_of_fiction` that marks them as a notice.
    OpenWithWayOut,
    /// One of the lines that this function gives for the act.
    Closed(&'a dyn Fn(&'static Act) -> Vec<String>),
}
