//! What the built-in companion does: one deed a turn at most, at the player's pace.

use toolgate::game::Cue;

use super::memory::{Place, Prompt};
use super::request::{Kind, Stance, WAIT};
use super::{Step, Whim};

/// Quiet turns before it gets on with the job, if the player only makes small talk.
const PATIENCE: usize = 2;
/// The same, if the player is saying things that deserve its attention.
const LISTENING: usize = 5;
/// Quiet turns before it walks away from something that only the player can do, or ends the adventure.
const DEFERENCE: usize = 4;
/// Failures after which it would rather try somewhere else for a while.
const SETBACKS: usize = 3;

impl<'a> Step<'a> {
    pub(super) fn deed(&self, stance: &Stance<'a>) -> Option<&'a str> {
        let (memory, now) = (self.memory, &self.memory.now);
        if now.mine.acted || now.mine.spoke || memory.ended || memory.alarm.is_some() {
            return None;
        }
        match *stance {
            Stance::Grant(tool) => Some(tool),
            Stance::Urged => self.chore().or_else(|| self.sole_ending()).or_else(|| self.way_on()),
            Stance::Leave => self.way_on().or_else(|| self.any_exit()).or_else(|| self.chore()),
            Stance::Free | Stance::Answer(_) if memory.turn >= memory.holding_until && !now.partners.acted => {
                self.own_idea(stance)
            }
            _ => None,
        }
    }

    fn own_idea(&self, stance: &Stance<'a>) -> Option<&'a str> {
        let memory = self.memory;
        let patience = match (&memory.now.prompt, stance) {
            (Prompt::Opening | Prompt::Moved | Prompt::Overheard, _) => return None,
            (Prompt::Acted, _) if self.player_has_a_choice() => return None,
            // The player's deed gets its due first, and they get their share of the looking.
            (Prompt::Acted, _) => {
                let joins_in = |chore: &&str| Kind::of(chore) == Kind::Other || self.chance(Whim::JoinIn, 40);
                return self.chore().filter(joins_in).filter(|_| !self.has_news_of_player());
            }
            _ if memory.just_arrived
                && self.on_room().is_some()
                && matches!(stance, Stance::Free | Stance::Answer(Cue::Advice)) =>
            {
                return None;
            }
            (Prompt::Passed, _) | (_, Stance::Answer(Cue::Advice)) => 0,
            (_, Stance::Answer(Cue::Remark | Cue::Question)) => PATIENCE,
            _ => LISTENING,
        };
        let quiet = memory.turn - memory.last_stir;
        let (idea, notice) = match (self.chore(), self.finale()) {
            (Some(chore), _) => return (quiet >= patience && !self.is_partners_go(chore)).then_some(chore),
            // Talk beside a decision is the player making up their mind.
            (None, _) if self.player_has_a_choice() && *stance != Stance::Free => return None,
            (None, Some(_)) if !self.branches => (self.sole_ending(), DEFERENCE),
            (None, Some(_)) => (self.way_to_more(), DEFERENCE),
            (None, None) if self.waits_on_player() => (self.way_on(), DEFERENCE),
            // With a partner it lets one turn go by, in which the other may still find work.
            (None, None) if memory.proposed.is_some() && memory.partner.is_none() => (self.way_on(), 1),
            (None, None) if self.is_passing_through() => (self.way_on(), 1),
            (None, None) => (self.way_on(), 2),
        };
        idea.filter(|_| quiet >= patience + notice)
    }

    /// The first seat always moves first, and would do all the looking if it never held back.
    fn is_partners_go(&self, chore: &str) -> bool {
        let memory = self.memory;
        let has_just_gone = memory.last_deed.is_some_and(|turn| turn + 1 == memory.turn);
        self.seat == 0 && memory.partner.is_some() && has_just_gone && Kind::of(chore) == Kind::Examine
    }

    /// Whether nothing has happened since the party came in, and any partner has had its turn.
    fn is_passing_through(&self) -> bool {
        let memory = self.memory;
        let is_last_seat = memory.partner.is_none() || self.seat > 0;
        is_last_seat && !memory.just_arrived && memory.last_stir == memory.place().last_seen
    }

    fn player_has_a_choice(&self) -> bool {
        self.branches && self.memory.place().left_to_player.iter().any(|tool| Kind::of(tool) == Kind::Other)
    }

    /// Whether something here that only the player can do is new to them, or is the best hope of getting on.
    pub(super) fn waits_on_player(&self) -> bool {
        let place = self.memory.place();
        let is_new = self.branches && place.last_offer >= place.last_seen;
        !place.left_to_player.is_empty() && (is_new || self.way_to_more().is_none())
    }

    /// The next thing to examine or attempt here, short of ending the adventure.
    pub(super) fn chore(&self) -> Option<&'a str> {
        let place = self.memory.place();
        let chores = self.deeds().filter(|tool| Kind::of(tool) != Kind::Move && !self.memory.finales.contains(tool));
        let chore = chores.min_by_key(|tool| place.failures(tool))?;
        (self.memory.setbacks < SETBACKS || place.failures(chore) == 0 || self.way_on().is_none()).then_some(chore)
    }

    fn is_work(&self, tool: &str) -> bool {
        Kind::of(tool) != Kind::Move && tool != WAIT && !self.script.has_act(tool)
    }

    pub(super) fn finale(&self) -> Option<&'a str> {
        self.deeds().find(|tool| self.memory.finales.contains(tool))
    }

    /// Where there are several endings, it takes one only when the player names it.
    fn sole_ending(&self) -> Option<&'a str> {
        self.finale().filter(|_| !self.branches)
    }

    /// The exit towards the most promising room.
    pub(super) fn way_on(&self) -> Option<&'a str> {
        self.way_to_more().or_else(|| {
            // Something done since may have opened a way, or the player may be needed somewhere.
            let memory = self.memory;
            let is_worth_a_look = |&(_, place): &(usize, &Place)| {
                place.id != memory.place().id
                    && (place.progress_seen < memory.progress
                        || !place.left_to_player.is_empty()
                        || place.tools.iter().any(|tool| self.is_work(tool)))
            };
            let mut candidates: Vec<_> = memory.places.iter().enumerate().filter(is_worth_a_look).collect();
            // A change is likeliest in the rooms found last. After those, it goes the rounds.
            let rank = |(found, place): &(usize, &Place)| {
                if place.progress_seen < memory.progress { (0, usize::MAX - found) } else { (1, place.last_seen) }
            };
            while let Some(at) = (0..candidates.len()).min_by_key(|&at| rank(&candidates[at])) {
                let goal = candidates.swap_remove(at).1.id;
                if let Some(exit) = self.route(&|place| place.is_some_and(|place| place.id == goal)) {
                    return Some(exit);
                }
            }
            None
        })
    }

    /// The exit towards a room that was just opened, was named in a result, is unseen, or has work. Endings come last.
    fn way_to_more(&self) -> Option<&'a str> {
        let has_work = |place: &Place, is_final: bool| {
            let mut work = place.tools.iter().filter(|tool| self.is_work(tool) && place.failures(tool) < SETBACKS);
            work.any(|tool| self.memory.finales.contains(tool) == is_final)
        };
        self.route_by_id(&|id, place| place.is_none() && self.memory.place().opened == Some(id))
            .or_else(|| self.route(&|place| place.is_some_and(|place| place.is_lead)))
            .or_else(|| self.route(&|place| place.is_none()))
            .or_else(|| self.route(&|place| place.is_some_and(|place| has_work(place, false))))
            .or_else(|| self.route(&|place| place.is_some_and(|place| has_work(place, true))))
    }

    /// The first exit of the shortest known way to another room that is wanted. An unseen room is `None`.
    fn route(&self, wanted: &dyn Fn(Option<&Place>) -> bool) -> Option<&'a str> {
        self.route_by_id(&|_, place| wanted(place))
    }

    pub(super) fn route_by_id(&self, wanted: &dyn Fn(&str, Option<&Place>) -> bool) -> Option<&'a str> {
        let exits = self.deeds().filter_map(|tool| Some((tool, tool.strip_prefix("move_")?)));
        let mut queue: Vec<_> = exits.collect();
        let mut next = 0;
        while let Some(&(first, id)) = queue.get(next) {
            next += 1;
            let place = self.memory.places.iter().find(|place| place.id == id);
            if id == self.memory.place().id {
                continue;
            }
            if wanted(id, place) {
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
