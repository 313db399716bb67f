//! What the built-in companion does: one deed a turn at most, at the player's pace.

use toolgate::game::Cue;

use super::memory::{Place, Prompt};
use super::request::{Kind, Stance, WAIT};
use super::{Step, Whim};

/// Quiet turns before it leaves a room that holds nothing for anyone, if the player only talks.
const PATIENCE: usize = 3;
/// Quiet turns before it walks away from something that only the player can do, or ends the adventure.
const LONG_PATIENCE: usize = 4;
/// Failures after which a challenge waits until the rest has been explored.
const SETBACKS: usize = 3;

impl<'a> Step<'a> {
    pub(super) fn deed(&self, stance: &Stance<'a>) -> Option<&'a str> {
        let (memory, now) = (self.memory, &self.memory.now);
        if now.mine.acted || now.mine.spoke || memory.ended || memory.alarm.is_some() {
            return None;
        }
        match *stance {
            Stance::Grant(tool) => return Some(tool),
            Stance::Urged => return self.chore().or_else(|| self.way_on()).or_else(|| self.finale()),
            Stance::Leave => return self.way_on().or_else(|| self.any_exit()).or_else(|| self.chore()),
            Stance::Free | Stance::Answer(_) if memory.turn >= memory.holding_until && !now.partners.acted => {}
            _ => return None,
        }
        let (idle, quiet) = (memory.turn - memory.last_deed, memory.turn - memory.last_stir);
        let is_invited = matches!(now.prompt, Prompt::Passed) || *stance == Stance::Answer(Cue::Advice);
        if let Some(chore) = self.chore() {
            let joins_in = match &now.prompt {
                Prompt::Opening | Prompt::Moved | Prompt::Overheard => false,
                // The player's turn gets its due first, and they get their share of the looking.
                Prompt::Acted if self.has_news_of_player() => false,
                Prompt::Acted => Kind::of(chore) == Kind::Other || self.chance(Whim::JoinIn, 40),
                Prompt::Passed if memory.just_arrived && self.on_room().is_some() => false,
                Prompt::Passed | Prompt::Said(_) => is_invited || (idle >= 2 && quiet >= 2),
            };
            return joins_in.then_some(chore);
        }
        // One of two companions lets a quiet turn go by, in which the other may still find work.
        let defers = memory.partner.is_some() && quiet < 2;
        if defers || !matches!(now.prompt, Prompt::Passed | Prompt::Said(_)) {
            return None;
        }
        let has_asked = memory.proposed.is_some_and(|turn| turn < memory.turn);
        let waits_on_player = self.finale().is_some() || !memory.place().left_to_player.is_empty();
        let is_time = match (is_invited, waits_on_player && !self.knows_of_more()) {
            (true, false) => has_asked || quiet >= 2,
            (false, false) => quiet >= PATIENCE,
            (_, true) => quiet >= LONG_PATIENCE,
        };
        if self.finale().is_some() {
            self.finale().filter(|_| quiet >= LONG_PATIENCE)
        } else {
            self.way_on().filter(|_| is_time)
        }
    }

    /// The next thing to examine or attempt here, short of ending the adventure.
    pub(super) fn chore(&self) -> Option<&'a str> {
        let place = self.memory.place();
        let chores = self.deeds().filter(|tool| Kind::of(tool) != Kind::Move && !self.memory.finales.contains(tool));
        let chore = chores.min_by_key(|tool| place.failures(tool))?;
        (place.failures(chore) < SETBACKS || self.route(&|place| place.is_none()).is_none()).then_some(chore)
    }

    pub(super) fn finale(&self) -> Option<&'a str> {
        let finales: Vec<_> = self.deeds().filter(|tool| self.memory.finales.contains(tool)).collect();
        finales.get(self.draw(Whim::JoinIn, finales.len())).copied()
    }

    /// The exit towards the most promising room.
    pub(super) fn way_on(&self) -> Option<&'a str> {
        self.way_to_more().or_else(|| {
            // Something done since may have opened a way, or the player may be needed somewhere.
            let memory = self.memory;
            let is_worth_a_look = |place: &&Place| {
                place.id != memory.place().id
                    && (place.progress_seen < memory.progress || !place.left_to_player.is_empty())
            };
            let mut candidates: Vec<_> = memory.places.iter().filter(is_worth_a_look).collect();
            while let Some(at) = (0..candidates.len()).min_by_key(|&at| candidates[at].last_seen) {
                let goal = candidates.swap_remove(at).id;
                if let Some(exit) = self.route(&|place| place.is_some_and(|place| place.id == goal)) {
                    return Some(exit);
                }
            }
            None
        })
    }

    pub(super) fn knows_of_more(&self) -> bool {
        self.way_to_more().is_some()
    }

    /// The exit towards a room that is unseen, or else has work left. A room with an ending comes last.
    fn way_to_more(&self) -> Option<&'a str> {
        let is_work = |tool: &str| Kind::of(tool) != Kind::Move && tool != WAIT && !self.script.has_act(tool);
        let has_work = |place: &Place, last: bool| {
            place.tools.iter().any(|tool| is_work(tool) && self.memory.finales.contains(tool) == last)
        };
        self.route(&|place| place.is_none())
            .or_else(|| self.route(&|place| place.is_some_and(|place| has_work(place, false))))
            .or_else(|| self.route(&|place| place.is_some_and(|place| has_work(place, true))))
    }

    /// The first exit of the shortest known way to another room that is wanted. An unseen room is `None`.
    fn route(&self, wanted: &dyn Fn(Option<&Place>) -> bool) -> Option<&'a str> {
        let exits = self.deeds().filter_map(|tool| Some((tool, tool.strip_prefix("move_")?)));
        let mut queue: Vec<_> = exits.collect();
        let mut next = 0;
        while let Some(&(first, id)) = queue.get(next) {
            next += 1;
            let place = self.memory.places.iter().find(|place| place.id == id);
            if id == self.memory.place().id {
                continue;
            }
            if wanted(place) {
                return Some(first);
            }
            for beyond in place.iter().flat_map(|place| &place.tools).filter_map(|tool| tool.strip_prefix("move_")) {
                if queue.iter().all(|&(_, queued)| queued != beyond) {
                    queue.push((first, beyond));
                }
            }
        }
        None
    }

    fn any_exit(&self) -> Option<&'a str> {
        self.deeds().find(|tool| Kind::of(tool) == Kind::Move)
    }

    fn deeds(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tools.iter().filter(|tool| tool.is_deed()).map(|tool| &*tool.name)
    }
}
