//! What the built-in companion has gathered from its news.

use toolgate::game::Cue;

use super::request;
use super::script::{Script, Topic};
use crate::{News, View, Who, Words, remark};

/// How many turns it keeps still when asked to.
const HOLD: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Memory {
    read: usize,
    name: String,
    pub(super) partner: Option<String>,
    /// The player's moves so far.
    pub(super) turn: usize,
    pub(super) places: Vec<Place>,
    pub(super) here: usize,
    tools: Vec<&'static str>,
    /// Tools that could end the adventure.
    pub(super) finales: Vec<&'static str>,
    /// Counts the deeds that may have opened something elsewhere.
    pub(super) progress: usize,
    pub(super) ended: bool,
    pub(super) now: Turn,
    /// A consequence that it has not spoken of yet.
    pub(super) alarm: Option<&'static str>,
    /// The turn in which anyone last did anything, or the party arrived.
    pub(super) last_stir: usize,
    /// The turn in which it last proposed leaving this room.
    pub(super) proposed: Option<usize>,
    /// Whether this room is new, and it has not spoken since coming in.
    pub(super) just_arrived: bool,
    /// Its own failed attempts since coming in.
    pub(super) setbacks: usize,
    /// The turn in which it last did something itself.
    pub(super) last_deed: Option<usize>,
    pub(super) holding_until: usize,
    /// Whether it refused the last request, in which case it will grant the next.
    pub(super) refused_last: bool,
}

/// A room as it was last seen.
#[derive(Debug, Default)]
pub(super) struct Place {
    pub(super) id: &'static str,
    pub(super) name: Words,
    pub(super) tools: Vec<&'static str>,
    pub(super) left_to_player: Vec<&'static str>,
    /// Its own failed attempts here, one entry for each tool, the latest last.
    pub(super) failures: Vec<(&'static str, usize)>,
    /// What anyone has finished here.
    pub(super) done: Vec<&'static str>,
    /// The new room to which a deed here opened the way.
    pub(super) opened: Option<&'static str>,
    /// Whether the player has passed a check here.
    is_solved: bool,
    /// Whether a companion has passed a check here.
    is_eased: bool,
    /// Whether a result has named it since the party was last there.
    pub(super) is_lead: bool,
    /// The turn in which something was last left to the player here for the first time.
    pub(super) last_offer: usize,
    offered: Vec<&'static str>,
    pub(super) last_seen: usize,
    pub(super) progress_seen: usize,
}

/// What has happened since the player last moved.
#[derive(Debug, Default)]
pub(super) struct Turn {
    pub(super) prompt: Prompt,
    /// The latest deed by anyone.
    pub(super) deed: Option<Deed>,
    /// The player's, which a later one does not erase.
    pub(super) players_deed: Option<Deed>,
    pub(super) mine: Share,
    pub(super) partners: Share,
}

/// One companion's part in a turn.
#[derive(Debug, Default)]
pub(super) struct Share {
    pub(super) acted: bool,
    pub(super) spoke: bool,
}

#[derive(Debug, Default)]
pub(super) enum Prompt {
    #[default]
    Opening,
    Passed,
    Acted,
    Moved,
    Said(Remark),
    /// The player spoke to the other companion alone.
    Overheard,
}

#[derive(Debug)]
pub(super) struct Remark {
    pub(super) cue: Cue,
    /// Without the companions' names.
    pub(super) words: Words,
    pub(super) by_name: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Deed {
    pub(super) who: Who,
    pub(super) outcome: Topic,
    /// Whether it passed, if it was a check.
    pub(super) passed: Option<bool>,
    pub(super) opened_a_way: bool,
}

impl Place {
    /// Whether the room's hints are out of date.
    pub(super) fn is_past_hints(&self) -> bool {
        self.opened.is_some() || self.is_solved || (self.is_eased && self.left_to_player.is_empty())
    }

    pub(super) fn is_named_in(&self, words: &Words) -> bool {
        [&Words::new(self.id), &self.name].iter().any(|name| name.nouns().all(|part| words.names(part)))
    }

    fn leave_to_player(&mut self, tools: &[&'static str], turn: usize) {
        for tool in tools {
            if !self.offered.contains(tool) {
                self.offered.push(tool);
                self.last_offer = turn;
            }
        }
        self.left_to_player = tools.to_vec();
    }

    pub(super) fn failures(&self, tool: &str) -> usize {
        self.failures.iter().find(|(failed, _)| *failed == tool).map_or(0, |&(_, count)| count)
    }
}

impl Memory {
    pub(super) fn catch_up(&mut self, view: View<'_>, script: &mut Script) {
        for news in view.get(self.read..).unwrap_or_default() {
            self.learn(news, script);
        }
        self.read = view.len();
    }

    pub(super) fn place(&self) -> &Place {
        &self.places[self.here]
    }

    fn learn(&mut self, news: &News, script: &mut Script) {
        match news {
            News::Began { you, partner, .. } => (self.name, self.partner) = (you.clone(), partner.clone()),
            News::Passed => self.begin_turn(Prompt::Passed),
            News::Spoke { who: Who::Player, text, .. } => self.hear(text),
            News::Spoke { who: Who::Partner(_), .. } => self.now.partners.spoke = true,
            News::Spoke { who: Who::You, text, .. } => self.note_own_line(&script.note_said(text, self.turn)),
            News::Did { who, tool, roll, terse } => {
                self.note_deed(who, tool, roll.map(crate::Roll::passed));
                self.note_leads(&Words::new(terse));
            }
            News::Arrived { by, room, name } => self.arrive(by.as_ref().map(|(who, _)| who), room, name),
            News::Consequence { flag, .. } => self.alarm = Some(flag),
            News::Tools { came, went } => {
                self.tools.retain(|tool| !went.contains(tool));
                self.tools.extend(came);
                self.places[self.here].tools.clone_from(&self.tools);
                if let Some(deed) = &mut self.now.deed {
                    let mut ways = came.iter().filter_map(|tool| tool.strip_prefix("move_"));
                    if let Some(to) = ways.find(|&to| self.places.iter().all(|place| place.id != to)) {
                        (deed.opened_a_way, self.places[self.here].opened) = (true, Some(to));
                    }
                }
            }
            News::Final(tools) => {
                self.finales.retain(|tool| !tools.contains(tool));
                self.finales.extend(tools);
            }
            News::LeftToPlayer(tools) => self.places[self.here].leave_to_player(tools, self.turn),
            News::Ended { .. } => self.ended = true,
            News::SteppedOut | News::SteppedIn => (self.now.prompt, self.alarm) = (Prompt::Overheard, None),
        }
    }

    fn begin_turn(&mut self, prompt: Prompt) {
        self.turn += 1;
        (self.now, self.alarm) = (Turn { prompt, ..Turn::default() }, None);
    }

    fn hear(&mut self, text: &str) {
        let (words, partner) = (Words::new(text), self.partner.as_deref().unwrap_or_default());
        let by_name = remark::mentions(&words, &self.name);
        if !by_name && remark::mentions(&words, partner) {
            return self.begin_turn(Prompt::Overheard);
        }
        let names = Words::new(&format!("{} {partner}", self.name));
        let (cue, words) = (remark::classify(text, &names), words.without(&names));
        if request::asks_to_hold(&words) {
            self.holding_until = self.turn + 1 + HOLD;
        }
        self.begin_turn(Prompt::Said(Remark { cue, words, by_name }));
    }

    fn note_own_line(&mut self, topics: &[Topic]) {
        (self.now.mine.spoke, self.alarm, self.just_arrived) = (true, None, false);
        // A hint gives the player time to take it.
        if topics.contains(&Topic::Room(self.place().id)) && self.turn > self.place().last_seen + 1 {
            self.last_stir = self.turn;
        }
        self.refused_last |= topics.contains(&Topic::Cue(Cue::Refuse));
        if topics.contains(&Topic::Cue(Cue::Idle)) {
            self.proposed = Some(self.turn);
        }
    }

    fn note_actor(&mut self, who: &Who, prompt: Prompt) {
        match who {
            Who::Player => self.begin_turn(prompt),
            Who::Partner(_) => self.now.partners.acted = true,
            Who::You => {
                (self.now.mine.acted, self.last_deed, self.holding_until) = (true, Some(self.turn), 0);
                self.refused_last &= !matches!(self.now.prompt, Prompt::Said(_));
            }
        }
        self.last_stir = self.turn;
    }

    fn note_deed(&mut self, who: &Who, tool: &'static str, passed: Option<bool>) {
        self.note_actor(who, Prompt::Acted);
        let (went_well, place) = (passed != Some(false), &mut self.places[self.here]);
        self.progress += usize::from(went_well);
        place.progress_seen = self.progress;
        if went_well {
            if !place.done.contains(&tool) {
                place.done.push(tool);
            }
            place.is_eased |= passed.is_some();
            place.is_solved |= passed.is_some() && *who == Who::Player;
        } else if *who == Who::You {
            self.setbacks += 1;
            let count = place.failures(tool) + 1;
            place.failures.retain(|(failed, _)| *failed != tool);
            place.failures.push((tool, count));
        }
        let outcome = Topic::Outcome(place.id, tool, went_well);
        let deed = Deed { who: who.clone(), outcome, passed, opened_a_way: false };
        if *who == Who::Player {
            self.now.players_deed = Some(deed.clone());
        }
        self.now.deed = Some(deed);
    }

    fn note_leads(&mut self, result: &Words) {
        let here = self.place().id;
        for place in &mut self.places {
            place.is_lead |= place.id != here && place.is_named_in(result);
        }
    }

    fn arrive(&mut self, by: Option<&Who>, room: &'static str, name: &str) {
        if let Some(who) = by {
            self.note_actor(who, Prompt::Moved);
        }
        let known = self.places.iter().position(|place| place.id == room);
        self.here = known.unwrap_or(self.places.len());
        if known.is_none() {
            self.places.push(Place { id: room, name: Words::new(name), ..Place::default() });
        }
        let place = &mut self.places[self.here];
        place.tools.clone_from(&self.tools);
        place.left_to_player.clear();
        (place.last_seen, place.progress_seen, place.is_lead) = (self.turn, self.progress, false);
        (self.just_arrived, self.proposed, self.setbacks) = (known.is_none(), None, 0);
        (self.now.deed, self.now.players_deed) = (None, None);
    }
}
