//! One character's authored lines, and which of them have been said.

use toolgate::game::{Cue, Remark, Sheet};

use crate::{Adventure, plain};

/// Something to speak about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// A kind of moment, in any adventure.
    Cue(Cue),
    /// Being in this room.
    Room(&'static str),
    /// What came of a tool in a room, and whether it went well.
    Outcome(&'static str, &'static str, bool),
    /// This flag's consequence.
    Flag(&'static str),
}

#[derive(Debug)]
pub(super) struct Line {
    pub(super) topic: Topic,
    pub(super) act: &'static str,
    /// As the news will repeat it.
    pub(super) text: String,
    /// The turn in which it was last said.
    pub(super) said: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Script {
    lines: Vec<Line>,
    /// The challenges that call for a skill which none of the cast has. They are decisions, not feats.
    decisions: Vec<&'static str>,
}

impl Script {
    pub(super) fn of(adventure: Adventure, sheet: &Sheet) -> Self {
        let line = |topic, act, text| Line { topic, act, text: plain(text), said: None };
        let mut lines = Vec::new();
        for act in sheet.acts.iter().filter_map(|id| adventure.act(id)) {
            let own = adventure.lines(sheet, act);
            lines.extend(own.iter().map(|one| line(Topic::Cue(one.cue), act.id, one.text)));
        }
        let mut learn = |topic, remarks: &[Remark]| {
            let own = remarks.iter().filter(|remark| remark.who == sheet.id);
            lines.extend(own.map(|remark| line(topic, remark.act, remark.text)));
        };
        for room in adventure.rooms {
            learn(Topic::Room(room.id), room.remarks);
            for prop in room.props {
                learn(Topic::Outcome(room.id, prop.tool, true), prop.outcome.remarks);
            }
            for challenge in room.challenges {
                learn(Topic::Outcome(room.id, challenge.tool, true), challenge.success.remarks);
                learn(Topic::Outcome(room.id, challenge.tool, false), challenge.failure.remarks);
            }
            for consequence in room.consequences {
                learn(Topic::Flag(consequence.flag), consequence.remarks);
            }
        }
        let is_anyones = |skill| adventure.cast.iter().any(|character| character.skills.contains(&skill));
        let challenges = adventure.rooms.iter().flat_map(|room| room.challenges);
        let decisions = challenges.filter(|challenge| !is_anyones(challenge.skill)).map(|challenge| challenge.tool);
        Self { lines, decisions: decisions.collect() }
    }

    pub(super) fn is_decision(&self, outcome: Topic) -> bool {
        matches!(outcome, Topic::Outcome(_, tool, _) if self.decisions.contains(&tool))
    }

    pub(super) fn on(&self, topic: Topic) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.topic == topic)
    }

    pub(super) fn has_act(&self, tool: &str) -> bool {
        self.lines.iter().any(|line| line.act == tool)
    }

    /// Notes that `text` was said, and gives the topics that it is a line for.
    pub(super) fn note_said(&mut self, text: &str, turn: usize) -> Vec<Topic> {
        let note = |line: &mut Line| {
            line.said = Some(turn);
            line.topic
        };
        self.lines.iter_mut().filter(|line| line.text == text).map(note).collect()
    }
}
