use super::{Act, Character, Consequence, Line, Mood, Room, Sheet, Shift};

/// Everything that one `world!` gathers, and what the build proved of it.
#[derive(Debug)]
pub struct Adventure {
    /// The world's name in snake case.
    pub id: &'static str,
    /// Its title.
    pub title: &'static str,
    /// What the player reads before the first room.
    pub premise: &'static str,
    /// What the party is there to do, in one sentence.
    pub goal: &'static str,
    /// Every speech act.
    pub acts: &'static [&'static Act],
    /// The id of every skill.
    pub skills: &'static [&'static str],
    /// The declared companions.
    pub cast: &'static [&'static Character],
    /// Every room. Play starts in the first.
    pub rooms: &'static [&'static Room],
    /// The id of every flag, sorted.
    pub flags: &'static [&'static str],
    /// How many companions may play at once: 1 or 2.
    pub seats: usize,
    /// The rules for a created companion, in words. `None` if none can be created.
    pub creation: Option<&'static [&'static str]>,
    /// The most tools that one companion may have.
    pub ceiling: usize,
    /// The proved peak of each character in the order of `cast`, then of any created companion.
    pub peaks: &'static [Peak],
}

/// The most tools that one companion has, whatever the flags, the moods and the partner.
#[derive(Debug, PartialEq, Eq)]
pub struct Peak {
    /// The character's id, or `None` for every sheet that the creation rules accept.
    pub who: Option<&'static str>,
    /// Their peak in each room, in the order of [`Adventure::rooms`].
    pub by_room: &'static [usize],
}

impl Adventure {
    /// The room in which play starts.
    pub fn start(&self) -> &'static Room {
        self.rooms[0]
    }

    /// The room with this id.
    pub fn room(&self, id: &str) -> Option<&'static Room> {
        self.rooms.iter().copied().find(|room| room.id == id)
    }

    /// The declared companion with this id.
    pub fn character(&self, id: &str) -> Option<&'static Character> {
        self.cast.iter().copied().find(|character| character.id == id)
    }

    /// The act with this id.
    pub fn act(&self, id: &str) -> Option<&'static Act> {
        self.acts.iter().copied().find(|act| act.id == id)
    }

    /// The flag with this id, as [`Flags`](super::Flags) holds it.
    pub fn flag(&self, id: &str) -> Option<&'static str> {
        self.flags.binary_search(&id).ok().map(|position| self.flags[position])
    }

    /// What follows when this flag is first set.
    pub fn consequence(&self, flag: &str) -> Option<&'static Consequence> {
        self.rooms.iter().flat_map(|room| room.consequences).find(|consequence| consequence.flag == flag)
    }

    /// A companion's lines for an act: their own, or the act's if they have none.
    pub fn lines(&self, sheet: &Sheet, act: &Act) -> &'static [Line] {
        let voice = self.character(&sheet.id).and_then(|character| character.voice(act.id));
        voice.map(|voice| voice.lines).filter(|lines| !lines.is_empty()).unwrap_or(act.lines)
    }

    /// A companion's mood after a shift, held within their bounds. A created one's are 0 and 100.
    pub fn shifted(&self, sheet: &Sheet, mood: Mood, shift: Shift) -> Mood {
        let (lowest, highest) = match self.character(&sheet.id) {
            Some(character) => (character.lowest, character.highest),
            None => (Mood { warmth: 0, nerve: 0 }, Mood { warmth: 100, nerve: 100 }),
        };
        Mood {
            warmth: mood.warmth.saturating_add_signed(shift.warmth).clamp(lowest.warmth, highest.warmth),
            nerve: mood.nerve.saturating_add_signed(shift.nerve).clamp(lowest.nerve, highest.nerve),
        }
    }
}
