//! Refused calls, whose words stay on the server. The page holds a ticket for each in their place.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};

use party_of_two_game::Call;

/// Enough for the turns that are being played at once.
const MOST_KEPT: usize = 64;

/// The most characters of a refused call's name that a browser is shown.
const LONGEST_NAME: usize = 32;

#[derive(Default)]
pub(super) struct Withheld {
    /// Keyed at random, so that a ticket says nothing of the words.
    hasher: RandomState,
    /// Each ticket and its call, newest first.
    calls: VecDeque<(String, Call)>,
}

impl Withheld {
    /// Keeps `call`, and gives one that the page will refuse too, since no tool has such an argument.
    pub(super) fn keep(&mut self, call: Call) -> Call {
        let ticket = format!(r#"{{"withheld":"{:x}"}}"#, self.hasher.hash_one((&call.name, &call.arguments)));
        let stand_in = Call { name: call.name.chars().take(LONGEST_NAME).collect(), arguments: ticket.clone() };
        self.calls.push_front((ticket, call));
        self.calls.truncate(MOST_KEPT);
        stand_in
    }

    /// The call that `missed` stands for, so that the model is told what was really wrong.
    pub(super) fn restore(&self, missed: Call) -> Call {
        self.calls.iter().find(|(ticket, _)| *ticket == missed.arguments).map_or(missed, |(_, call)| call.clone())
    }
}
