//! The words of a failed playtest.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::party::Party;
use super::{Fault, Playtest, Read};
use crate::errors::{listing, location};
use crate::game::reach::{Game, Steps, Survey, Trail, Undecided, Verdict};
use crate::game::syntax::Name;
use crate::game::syntax::room::{Feature, Kind};

/// Of a longer sequence, an error shows the end.
const MOST_MOVES_SHOWN: usize = 40;

pub fn tangled(feature: &Feature) -> Fault {
    let message = format!(
        "the condition of `{}` can be met in too many ways to follow, so nothing is proved\n\
         help: have the things that it reads set one flag between them, and read that",
        feature.tool
    );
    (feature.id.span, message)
}

impl Playtest<'_> {
    fn room(&self, at: usize) -> &Name {
        &self.content.rooms[at].1.head.name
    }

    fn called(&self, party: &Party) -> String {
        let names = party.members.iter().map(|&who| self.content.called(who)).collect::<Vec<_>>().join(" and ");
        if party.members.contains(&self.content.cast.len()) && !party.skills.is_empty() {
            format!("{names} (having {})", listing(&party.skills, usize::MAX))
        } else {
            names
        }
    }

    /// One line for each move: its tool, its room and its `file:line`.
    fn lines(&self, labels: &[usize]) -> String {
        let step = |&label: &usize| {
            let (room, feature) = self.features[label / 2];
            let roll = if let Kind::Challenge(_) = feature.kind { [" passes", " fails"][label % 2] } else { "" };
            (format!("{}{roll}, in `{}`", feature.tool, self.room(room)), location(feature.id.span))
        };
        let steps: Vec<_> = labels.iter().map(step).collect();
        let width = steps.iter().map(|(what, _)| what.len()).max().unwrap_or_default();
        steps.iter().fold(String::new(), |mut lines, (what, place)| {
            let _ = write!(lines, "\n  {what:width$}  {place}");
            lines
        })
    }

    pub(super) fn never_set(&self, read: &Read<'_>, survey: &Survey) -> Fault {
        let (flag, shut) = (read.flag, read.leads_to.filter(|&to| !survey.entered[to]));
        let setters = self.outcomes().filter(|(_, outcome)| outcome.sets.iter().any(|set| set.id == flag.id));
        let setters: Vec<_> = setters.map(|(label, _)| label).collect();
        let so = shut.map(|room| format!(", so `{}` can never be entered", self.room(room))).unwrap_or_default();
        let fix = if setters.iter().any(|label| survey.entered[self.features[label / 2].0]) {
            "no party can do that while play goes on; loosen its `once`, `until` or `only`"
        } else if shut.is_some() {
            "the key is behind a door that stays shut without it; set the flag somewhere on this side"
        } else {
            "no party can get there; set the flag somewhere else"
        };
        (flag.span, format!("`{flag}` can never be set{so}\nit is set only by:{}\nhelp: {fix}", self.lines(&setters)))
    }

    pub(super) fn never_entered(&self, survey: &Survey) -> Fault {
        let shut: Vec<_> = (0..survey.entered.len()).filter(|&room| !survey.entered[room]).collect();
        let ways_in = |room: usize| {
            let exits = self.features.iter().enumerate().filter(|(_, (from, feature))| {
                matches!(feature.kind, Kind::Exit) && survey.entered[*from] && feature.id.id == self.room(room).id
            });
            exits.map(|(at, _)| 2 * at).collect::<Vec<_>>()
        };
        let room = shut.iter().copied().find(|&room| !ways_in(room).is_empty()).unwrap_or(shut[0]);
        let (name, exits) = (self.room(room), ways_in(room));
        let mut message = format!("`{name}` can never be entered");
        if shut.len() > 1 {
            let others = shut.iter().filter(|&&other| other != room).map(|&other| self.room(other));
            let _ = write!(message, ", nor can {}", listing(others, 6));
        }
        let _ = if exits.is_empty() {
            write!(message, "\nhelp: add `exit {name} \"..\"` to a room that can be")
        } else {
            write!(message, "\nthese are never open:{}\nhelp: loosen a `once` or an `until`", self.lines(&exits))
        };
        (name.span, message)
    }

    pub(super) fn never_ends_so(&self, label: usize, id: &Name) -> Fault {
        let lines = self.lines(&[label]);
        (
            id.span,
            format!(
                "no party can reach the ending `{id}`\nit needs:{lines}\nhelp: loosen its `once`, `until` or `only`"
            ),
        )
    }

    pub(super) fn has_no_ending(&self) -> Fault {
        let name = &self.content.world.head.name;
        (
            name.span,
            format!("`{name}` has no ending\nhelp: add `ending an_id \"Title\" \"Text\"` to a prop or a challenge"),
        )
    }

    pub(super) fn cannot_finish(&self, party: &Party, game: &Game, steps: &mut Steps) -> Fault {
        let (name, member) = (self.called(party), self.content.cast.get(party.members[0]));
        let headline = format!("no ending can be reached with {name}: the game is stuck before the first move");
        let mut survey = Survey::new(game.rooms, game.flags);
        survey.play(game);
        let barred = self.features.iter().filter(|(room, feature)| survey.entered[*room] && !party.is_able(feature));
        for (_, feature) in barred {
            let Some(skill) = &feature.gates.skill else { continue };
            let abler = Party { skills: &party.skills | &BTreeSet::from([skill.id.clone()]), ..party.clone() };
            let verdict = abler.game(self.content, self.lowered).ok().and_then(|game| game.verdict(steps).ok());
            if let Some(Verdict::AlwaysWinnable | Verdict::Stuck(_)) = verdict {
                let fix = match member {
                    Some(_) => format!("give {name} `{skill}`"),
                    None => format!("add `forbid not {skill} \"why\"` under `creation`"),
                };
                let message = format!(
                    "{headline}\nthe way on is `{}`, which only a companion with `{skill}` can use\n\
                     help: write `needs {skill}` so that the player can try it, add another way on, or {fix}",
                    feature.tool
                );
                return (skill.span, message);
            }
        }
        let span = member.map_or(self.content.world.head.name.span, |(_, character)| character.head.name.span);
        (
            span,
            format!(
                "{headline}\nhelp: each way to an ending has an `only` or a `with` that they do not meet; add one that they do"
            ),
        )
    }

    pub(super) fn stuck(&self, party: &Party, game: &Game, trail: &Trail) -> Fault {
        let (labels, last) = (&trail.labels, trail.labels.last().copied().unwrap_or_default());
        let feature = self.features[last / 2].1;
        let moves =
            if trail.is_shortest { "the shortest way" } else { "one way (there are too many to find the shortest)" };
        let skipped = labels.len().saturating_sub(MOST_MOVES_SHOWN);
        let earlier = if skipped > 0 { format!("\n  {skipped} moves, and then") } else { String::new() };
        let fix = if let Kind::Exit = feature.kind {
            format!(
                "add a way back from `{}`, or open this exit only `once` the party has all that it will need",
                feature.id
            )
        } else {
            let sets = feature.outcomes()[last % 2].sets.iter().filter(|flag| {
                let flag = self.lowered.seat.flags.position(&flag.id).unwrap_or_default();
                game.moves.iter().any(|step| step.label / 2 != last / 2 && step.bars.contains(&flag))
                    || last % 2 == 1 && game.moves.iter().any(|step| step.bars.contains(&flag))
            });
            format!("setting {} shuts off something that is still needed; leave another way on", listing(sets, 4))
        };
        let message = format!(
            "play with {} can get stuck: after `{}`, no ending can be reached\n{moves}:{earlier}{}\nhelp: {fix}",
            self.called(party),
            feature.tool,
            self.lines(&labels[skipped..]),
        );
        (feature.id.span, message)
    }

    pub(super) fn undecided(&self, Undecided(labels): &Undecided) -> Fault {
        let tools: BTreeSet<_> = labels.iter().map(|label| &self.features[label / 2].1.tool).collect();
        let message = format!(
            "the proof that play cannot get stuck ran out of steps, so nothing is proved\nopen at once: {}\n\
             help: the work doubles with each choice that is open beside a one-way exit, or that an `until` reads much \
             later. Settle some before the others open, or open the exit only `once` they are made",
            listing(tools, 12),
        );
        (self.content.world.head.name.span, message)
    }
}
