//! What the built-in companion says, if anything.

use toolgate::game::Cue;

use super::memory::{Deed, Prompt, Remark};
use super::request::Stance;
use super::script::{Line, Topic};
use super::{Step, Whim};
use crate::Who;

/// Turns between two proposals to leave the same room.
const NUDGE_EVERY: usize = 3;

impl<'a> Step<'a> {
    pub(super) fn line(&self, stance: &Stance<'_>) -> Option<&'a Line> {
        let (memory, now) = (self.memory, &self.memory.now);
        if let Some(flag) = memory.alarm {
            let generic = || self.any(Cue::Noise).filter(|_| !now.partners.spoke);
            return self.fresh(Topic::Flag(flag)).or_else(generic).or_else(|| self.fresh(Topic::Cue(Cue::Noise)));
        }
        if let Some(line) =
            now.deed.as_ref().and_then(|deed| self.fresh(deed.outcome)).filter(|_| !self.owes_answer(stance))
        {
            return Some(line);
        }
        if memory.ended && now.deed.is_some() {
            return self.fresh(Topic::Cue(Cue::Ending)).filter(|_| !now.mine.spoke);
        }
        // A stock line would cheapen it.
        if now.players_deed.as_ref().is_some_and(|deed| self.script.is_decision(deed.outcome)) {
            return None;
        }
        if now.mine.spoke {
            return self.on_room();
        }
        self.answer(stance)
            .or_else(|| self.on_room())
            .or_else(|| self.on_events())
            .or_else(|| self.nudge())
            .or_else(|| self.banter())
    }

    /// Whether the player's own deed deserves a word before anything else is done.
    pub(super) fn has_news_of_player(&self) -> bool {
        let deed = self.memory.now.players_deed.as_ref();
        deed.is_some_and(|deed| deed.passed.is_some() || self.fresh(deed.outcome).is_some())
    }

    /// One of the lines on a topic that have not been said, in an act that is live.
    pub(super) fn fresh(&self, topic: Topic) -> Option<&'a Line> {
        let lines: Vec<_> = self.script.on(topic).filter(|line| line.said.is_none() && self.has(line.act)).collect();
        lines.get(self.draw(Whim::Line, lines.len())).copied()
    }

    /// A fresh line, or failing that the one that was said longest ago.
    fn any(&self, cue: Cue) -> Option<&'a Line> {
        let oldest = || self.script.on(Topic::Cue(cue)).filter(|line| self.has(line.act)).min_by_key(|line| line.said);
        self.fresh(Topic::Cue(cue)).or_else(oldest)
    }

    /// Whether the player said something personal that the other companion has not taken up.
    fn owes_answer(&self, stance: &Stance<'_>) -> bool {
        let now = &self.memory.now;
        let is_personal =
            matches!(stance, Stance::Answer(cue) if !matches!(cue, Cue::Remark | Cue::Advice | Cue::Question));
        is_personal && !now.mine.spoke && !now.partners.spoke
    }

    fn answer(&self, stance: &Stance<'_>) -> Option<&'a Line> {
        let now = &self.memory.now;
        let by_name = matches!(now.prompt, Prompt::Said(Remark { by_name: true, .. }));
        let is_chiming_in = now.partners.spoke && !by_name;
        let cue = match *stance {
            Stance::Refuse => Cue::Refuse,
            Stance::Hold if !is_chiming_in => return self.fresh(Topic::Cue(Cue::Remark)),
            Stance::Unable | Stance::Leave if !is_chiming_in => Cue::Unable,
            Stance::Granted if now.deed.as_ref().is_some_and(|deed| deed.passed.is_none()) => {
                return self.fresh(Topic::Cue(Cue::Agree));
            }
            Stance::Urged if !now.mine.acted => Cue::Idle,
            Stance::Answer(Cue::Remark | Cue::Advice) if now.mine.acted => return None,
            Stance::Answer(cue) if is_chiming_in => {
                return self.fresh(Topic::Cue(cue)).filter(|_| self.chance(Whim::Comment, 50));
            }
            // The room's own line is the best hint that there is.
            Stance::Answer(Cue::Advice) => return self.on_room().or_else(|| self.any(Cue::Advice)),
            Stance::Answer(cue) => cue,
            _ => return None,
        };
        let fresh = |cue| self.fresh(Topic::Cue(cue));
        fresh(cue)
            .or_else(|| near(cue).and_then(fresh))
            .or_else(|| fresh(Cue::Remark).filter(|_| matches!(cue, Cue::Question | Cue::Joke | Cue::Greeting)))
            .or_else(|| self.any(cue))
            .or_else(|| self.any(Cue::Remark))
    }

    /// A line written for this room. The first comes on arrival, and the rest are hints for the player.
    pub(super) fn on_room(&self) -> Option<&'a Line> {
        let memory = self.memory;
        let topic = Topic::Room(memory.place().id);
        let is_news = self.script.on(topic).all(|line| line.said.is_none());
        let is_asked = matches!(memory.now.prompt, Prompt::Said(Remark { cue: Cue::Advice, .. }));
        let needs_player = !memory.place().left_to_player.is_empty() || self.finale().is_some();
        let is_stuck = is_asked || (needs_player && matches!(memory.now.prompt, Prompt::Passed));
        let is_hint_due = is_stuck && !memory.now.mine.spoke && (self.chore().is_none() || (is_asked && needs_player));
        let is_wanted =
            memory.now.deed.is_none() && (is_hint_due || (is_news && memory.turn <= memory.place().last_seen + 2));
        let next = self.script.on(topic).find(|line| line.said.is_none() && self.has(line.act));
        next.filter(|_| is_wanted && !memory.ended && !memory.place().is_past_hints())
    }

    fn on_events(&self) -> Option<&'a Line> {
        let (memory, now) = (self.memory, &self.memory.now);
        let (cue, percent) = match (&now.deed, &now.prompt) {
            (Some(Deed { who: Who::You, passed: Some(true), .. }), _) => (Cue::Success, 100),
            (Some(Deed { who: Who::You, passed: Some(false), .. }), _) => (Cue::Failure, 100),
            (Some(Deed { who: Who::Player, passed: Some(true), .. }), _) => (Cue::PlayerSuccess, 100),
            (Some(Deed { who: Who::Player, passed: Some(false), .. }), _) => (Cue::PlayerFailure, 100),
            (Some(Deed { passed: None, opened_a_way: true, .. }), _) => (Cue::Discovery, 100),
            (None, Prompt::Opening) if memory.places.len() == 1 => (Cue::Start, 100),
            (None, _) if memory.just_arrived => (Cue::Arrive, 80),
            _ => return None,
        };
        let percent = if now.partners.spoke { percent / 2 } else { percent };
        self.fresh(Topic::Cue(cue)).filter(|_| self.chance(Whim::Comment, percent))
    }

    /// Says that it has finished here, so that leaving is never a surprise.
    fn nudge(&self) -> Option<&'a Line> {
        let (memory, now) = (self.memory, &self.memory.now);
        let is_due = memory.proposed.is_none_or(|turn| memory.turn - turn >= NUDGE_EVERY);
        let is_lull =
            matches!(now.prompt, Prompt::Passed | Prompt::Acted) && !now.partners.acted && !now.partners.spoke;
        if !is_due || !is_lull || self.chore().is_some() || memory.ended {
            return None;
        }
        if self.finale().is_some() {
            None
        } else if self.waits_on_player() {
            self.fresh(Topic::Cue(Cue::Advice)).filter(|_| memory.turn - memory.last_stir == 2)
        } else {
            self.way_on().and_then(|_| self.fresh(Topic::Cue(Cue::Idle)))
        }
    }

    fn banter(&self) -> Option<&'a Line> {
        let now = &self.memory.now;
        let has_opening = now.partners.spoke && self.chance(Whim::Banter, 30);
        self.fresh(Topic::Cue(Cue::Banter)).filter(|_| has_opening)
    }
}

/// The kind whose lines can stand in when a kind's own have run out.
fn near(cue: Cue) -> Option<Cue> {
    Some(match cue {
        Cue::Fear => Cue::Comfort,
        Cue::Comfort => Cue::Fear,
        Cue::Thanks => Cue::Praise,
        Cue::Praise => Cue::Thanks,
        Cue::AboutSelf => Cue::Question,
        _ => return None,
    })
}
