//! Keeps the log, each seat's news and each seat's tools in step with the state.

use std::mem;

use toolgate::game::Action;

use super::{ActionKind, Game};
use crate::model::Speech;
use crate::{Actor, Entry, News, Who};

impl Game {
    pub(super) fn record(&mut self, entry: Entry) {
        for seat in 0..self.seats.len() {
            let news = self.news_of(&entry, seat);
            self.seats[seat].news.extend(news);
        }
        self.log.push(entry);
    }

    /// Works out every seat's tools afresh. Each move ends here, so no tool list is ever stale.
    pub(super) fn settle(&mut self) {
        for seat in 0..self.seats.len() {
            let scope = self.scope(seat, if self.is_replaying { Speech::Open } else { self.speech });
            let mut tools = scope.as_ref().map(|scope| scope.names()).unwrap_or_default();
            if self.ending.is_some() {
                tools.retain(|&tool| tool == Action::Wait.tool() || self.adventure.act(tool).is_some());
            }
            let before = mem::take(&mut self.seats[seat].tools);
            let (came, went) = (missing_from(&before, &tools), missing_from(&tools, &before));
            (self.seats[seat].scope, self.seats[seat].tools) = (scope, tools);
            let last: Vec<_> = came.iter().copied().filter(|tool| self.could_end(tool)).collect();
            if !came.is_empty() || !went.is_empty() {
                self.record(Entry::Tools { seat, came, went });
            }
            if !last.is_empty() {
                self.seats[seat].news.push(News::Final(last));
            }
        }
        self.tell_what_is_left_to_player();
    }

    fn tell_what_is_left_to_player(&mut self) {
        let deeds = self.actions().into_iter().filter(|action| action.kind != ActionKind::Move);
        let left: Vec<_> = deeds.map(|action| action.name).filter(|name| !self.a_companion_has(name)).collect();
        if left != self.left_to_player && self.ending.is_none() {
            for seat in &mut self.seats {
                seat.news.push(News::LeftToPlayer(left.clone()));
            }
            self.left_to_player = left;
        }
    }

    pub(super) fn a_companion_has(&self, tool: &str) -> bool {
        self.seats.iter().any(|seat| seat.tools.contains(&tool))
    }

    pub(super) fn could_end(&self, tool: &str) -> bool {
        let mut challenges = self.room.challenges.iter().filter(|challenge| challenge.tool == tool);
        self.room.props.iter().any(|prop| prop.tool == tool && prop.outcome.ending.is_some())
            || challenges.any(|challenge| challenge.success.ending.is_some() || challenge.failure.ending.is_some())
    }

    fn news_of(&self, entry: &Entry, reader: usize) -> Option<News> {
        let who = |actor| match actor {
            Actor::Player => Who::Player,
            Actor::Companion { seat, .. } if seat == reader => Who::You,
            Actor::Companion { seat, .. } => Who::Partner(self.sheet(seat).name.clone()),
        };
        Some(match *entry {
            Entry::Began => News::Began {
                you: self.sheet(reader).name.clone(),
                partner: self.partner_of(reader).map(|partner| partner.sheet.name.clone()),
                goal: self.adventure.goal,
            },
            Entry::Said { ref text } => {
                News::Spoke { who: Who::Player, act: None, text: text.clone(), out_of_fiction: false }
            }
            Entry::Passed => News::Passed,
            Entry::Spoke { seat, caller, act, ref text, out_of_fiction } => News::Spoke {
                who: who(Actor::Companion { seat, caller }),
                act: Some(act.id),
                text: text.clone(),
                out_of_fiction,
            },
            Entry::Examined { by, prop } => {
                News::Did { who: who(by), tool: prop.tool, roll: None, terse: prop.outcome.terse }
            }
            Entry::Attempted { by, challenge, roll } => {
                let outcome = if roll.passed() { &challenge.success } else { &challenge.failure };
                News::Did { who: who(by), tool: challenge.tool, roll: Some(roll), terse: outcome.terse }
            }
            Entry::Entered { room, .. } => {
                let by = match self.log.last() {
                    Some(&Entry::Moved { by, exit }) => Some((who(by), exit.tool)),
                    _ => None,
                };
                News::Arrived { by, room: room.id, name: room.name }
            }
            Entry::Consequence(consequence) => News::Consequence { flag: consequence.flag, terse: consequence.terse },
            Entry::Tools { seat, ref came, ref went } if seat == reader => {
                News::Tools { came: came.clone(), went: went.clone() }
            }
            Entry::Ended(ending) => News::Ended { title: ending.title },
            Entry::SteppedOut => News::SteppedOut,
            Entry::SteppedIn => News::SteppedIn,
            Entry::Moved { .. } | Entry::Shifted { .. } | Entry::Tools { .. } | Entry::Notice(_) => return None,
        })
    }
}

fn missing_from(list: &[&'static str], candidates: &[&'static str]) -> Vec<&'static str> {
    candidates.iter().copied().filter(|name| !list.contains(name)).collect()
}
