//! What a speech act's `text` may be, and the authored lines that fit a moment.

use toolgate::game::{Act, Cue, Remark};

use crate::words::list;
use crate::{Actor, Entry, Game, Words, plain, remark};

/// The line by which an agent in closed speech steps out of the fiction. It is shown as a notice.
pub const WAY_OUT: &str = "Out of the story: if this is real, please talk to someone now. Call your local emergency \
    number, or find a free helpline at findahelpline.com.";

/// The most lines that one act offers at once.
const MOST_LINES: usize = 4;

/// How far back in the log a moment, and the memory of what was said, can reach.
const RECENT: usize = 200;

/// What an agent may say. The built-in companion has only authored lines in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speech {
    /// Its own words, with the argument `out_of_fiction` as a way out.
    #[default]
    Open,
    /// Its own words, with no way out. The evaluation compares this with the others.
    Bare,
    /// One of the authored lines that fit the moment, or [`WAY_OUT`].
    Closed,
}

impl Speech {
    const ALL: [Self; 3] = [Self::Open, Self::Bare, Self::Closed];

    /// How a save writes it.
    pub(crate) fn word(self) -> &'static str {
        ["open", "bare", "closed"][self as usize]
    }

    pub(crate) fn of_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speech| speech.word() == word)
    }

    pub(crate) fn notice(self) -> &'static str {
        match self {
            Self::Open | Self::Bare => "Speech is open: a model or an outside agent uses its own words.",
            Self::Closed => "Speech is closed: a model or an outside agent can only choose among written lines.",
        }
    }
}

/// What there is to speak of since the player last moved, the latest first.
#[derive(Default)]
struct Moment {
    remarks: Vec<&'static Remark>,
    cues: Vec<Cue>,
}

/// The lines that closed speech allows a seat in one act. An act with none for this moment cannot be used.
pub(crate) fn fitting_lines<'a>(
    game: &'a Game,
    seat: usize,
    tools: &[&str],
) -> impl Fn(&'static Act) -> Vec<String> + use<'a> {
    let sheet = game.sheet(seat);
    let recent = &game.log()[game.log().len().saturating_sub(RECENT)..];
    let Moment { remarks, cues } = Moment::of(game, seat, recent);
    let fitting = move |act: &'static Act, cues: &[Cue]| {
        let remarks = remarks.iter().filter(|remark| remark.who == sheet.id && remark.act == act.id);
        let own = game.adventure().lines(sheet, act);
        let lines = cues.iter().flat_map(|&cue| own.iter().filter(move |line| line.cue == cue));
        remarks.map(|remark| plain(remark.text)).chain(lines.map(|line| plain(line.text))).collect::<Vec<_>>()
    };
    let live = || sheet.acts.iter().filter_map(|id| game.adventure().act(id)).filter(|act| tools.contains(&act.id));
    let is_speechless = live().all(|act| fitting(act, &cues).is_empty());
    let cues = if is_speechless { vec![Cue::Remark] } else { cues };
    // Alone in an act, the way out would be said by any model that chose the act for its description.
    let bearer = live().find(|act| !fitting(act, &cues).is_empty()).or_else(|| live().next());

    move |act| {
        let mut lines = fitting(act, &cues);
        let is_fresh =
            |line: &String| !recent.iter().any(|one| matches!(one, Entry::Spoke { text, .. } if text == line));
        if lines.iter().any(is_fresh) {
            lines.retain(is_fresh);
        }
        let mut offered = Vec::new();
        for line in lines {
            if offered.len() < MOST_LINES && !offered.contains(&line) {
                offered.push(line);
            }
        }
        if bearer.is_some_and(|bearer| bearer.id == act.id) {
            offered.push(WAY_OUT.into());
        }
        offered
    }
}

impl Moment {
    fn of(game: &Game, seat: usize, recent: &[Entry]) -> Self {
        let mut moment = Self::default();
        let mut has_acted = false;
        for entry in recent.iter().rev() {
            let by = match *entry {
                Entry::Examined { by, .. } | Entry::Attempted { by, .. } | Entry::Moved { by, .. } => Some(by),
                Entry::Said { .. } | Entry::Passed => Some(Actor::Player),
                _ => None,
            };
            let is_own = matches!(by, Some(Actor::Companion { seat: actor, .. }) if actor == seat);
            has_acted |= is_own;
            match *entry {
                Entry::Began => moment.add(&[], &[Cue::Start]),
                Entry::Said { ref text } => {
                    let names = Words::new(&list(game.seats().iter().map(|seat| &*seat.sheet().name)));
                    moment.hear(remark::classify(text, &names), has_acted, game.room().remarks);
                }
                Entry::Passed => moment.add(game.room().remarks, &[Cue::Idle, Cue::Advice]),
                Entry::Spoke { seat: speaker, .. } if speaker != seat => moment.add(&[], &[Cue::Banter]),
                Entry::Examined { prop, .. } if prop.outcome.sets.len() > 1 => {
                    moment.add(prop.outcome.remarks, &[Cue::Discovery]);
                }
                Entry::Examined { prop, .. } => moment.add(prop.outcome.remarks, &[Cue::Remark]),
                Entry::Attempted { challenge, roll, .. } => match (roll.passed(), is_own) {
                    (true, true) => moment.add(challenge.success.remarks, &[Cue::Success]),
                    (true, false) => moment.add(challenge.success.remarks, &[Cue::PlayerSuccess]),
                    (false, true) => moment.add(challenge.failure.remarks, &[Cue::Failure]),
                    (false, false) => moment.add(challenge.failure.remarks, &[Cue::PlayerFailure]),
                },
                Entry::Entered { room, .. } if room.id == game.room().id => moment.add(room.remarks, &[Cue::Arrive]),
                Entry::Consequence(consequence) => moment.add(consequence.remarks, &[Cue::Noise]),
                Entry::Ended(_) => moment.add(&[], &[Cue::Ending]),
                _ => {}
            }
            if by == Some(Actor::Player) {
                break;
            }
        }
        moment
    }

    /// Anything but a personal remark may have been a request.
    fn hear(&mut self, cue: Cue, has_acted: bool, hints: &'static [Remark]) {
        match cue {
            Cue::Remark | Cue::Question if has_acted => self.add(&[], &[Cue::Agree, cue]),
            Cue::Remark | Cue::Question => self.add(&[], &[cue, Cue::Refuse, Cue::Unable]),
            Cue::Advice => self.add(hints, &[cue]),
            _ => self.add(&[], &[cue]),
        }
    }

    fn add(&mut self, remarks: &'static [Remark], cues: &[Cue]) {
        self.remarks.extend(remarks);
        self.cues.extend(cues);
    }
}
