//! What a playtester would find: rooms, flags and endings that play cannot reach, and ways to get stuck.

mod explain;
mod party;

use std::collections::HashSet;

use proc_macro2::Span;

use super::content::Content;
use super::lower::Lowered;
use super::reach::{Game, Move, Steps, Survey, Undecided, Verdict};
use super::syntax::Name;
use super::syntax::condition::Condition;
use super::syntax::room::{Feature, Outcome};
use crate::errors::Errors;
use crate::verify::explain::Explainer;
use party::Party;

/// The work that one world may take, some seconds' worth.
const STEPS: usize = 25_000_000;

/// An error, and where it goes. One fault can cause many others, so only the first is reported.
type Fault = (Span, String);

struct Playtest<'a> {
    content: &'a Content,
    lowered: &'a Lowered,
    /// Each with its room. Labels of moves refer to this list.
    features: Vec<(usize, &'a Feature)>,
    /// Parties with the same moves are played once.
    games: Vec<(Party, Game)>,
}

pub fn prove(content: &Content, lowered: &Lowered, errors: &mut Errors) {
    if let Err((span, message)) = Playtest::new(content, lowered).and_then(|playtest| playtest.run()) {
        errors.add(span, message);
    }
}

impl<'a> Playtest<'a> {
    fn new(content: &'a Content, lowered: &'a Lowered) -> Result<Self, Fault> {
        let parties = Party::all(content, lowered).map_err(|undecided| {
            (
                content.world.head.name.span,
                Explainer(&lowered.checked.model).undecided("the creation rules", &undecided),
            )
        })?;
        let reads_party = lowered.open.iter().flat_map(|gate| gate.gate().ops()).any(is_comparison);
        let (mut games, mut kinds) = (Vec::<(Party, Game)>::new(), HashSet::new());
        for party in parties {
            if kinds.insert((reads_party.then(|| party.members.clone()), party.skills.clone())) {
                let game = party.game(content, lowered).map_err(explain::tangled)?;
                if games.iter().all(|(_, known)| *known != game) {
                    games.push((party, game));
                }
            }
        }
        Ok(Self { content, lowered, features: content.features().collect(), games })
    }

    fn run(&self) -> Result<(), Fault> {
        let seat = &self.lowered.seat;
        let (steps, survey) = (&mut Steps(STEPS), &mut Survey::new(seat.rooms.len(), seat.flags.len()));
        for (_, game) in &self.games {
            // A big world has the same in reach of most parties, and what is missed here is searched for.
            if survey.entered.contains(&false) || survey.set.contains(&false) || survey.endings.is_empty() {
                survey.play(game);
            }
        }
        self.complete(survey, steps).map_err(|undecided| self.undecided(&undecided))?;
        self.all_is_in_reach(survey)?;
        for (party, game) in &self.games {
            match game.verdict(steps).map_err(|undecided| self.undecided(&undecided))? {
                Verdict::AlwaysWinnable => {}
                Verdict::NeverWinnable => return Err(self.cannot_finish(party, game, steps)),
                Verdict::Stuck(trail) => return Err(self.stuck(party, game, &trail)),
            }
        }
        Ok(())
    }

    /// Makes `survey` exact for every room, every ending, and every flag that is read.
    fn complete(&self, survey: &mut Survey, steps: &mut Steps) -> Result<(), Undecided> {
        let mut reached = |survey: &mut Survey, goals: &dyn Fn(&Game) -> Vec<Move>| {
            for (_, game) in &self.games {
                if game.can_reach(goals(game), survey, steps)? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let those = |game: &Game, wanted: &dyn Fn(&Move) -> bool| {
            game.moves.iter().filter(|&step| wanted(step)).cloned().collect()
        };
        for room in 0..survey.entered.len() {
            survey.entered[room] =
                survey.entered[room] || reached(survey, &|_| vec![Move { room, ..Move::default() }])?;
        }
        for (flag, _) in self.flags_read() {
            let setters = |game: &Game| those(game, &|step| step.sets.contains(&flag));
            survey.set[flag] = survey.set[flag] || reached(survey, &setters)?;
        }
        for (label, _) in self.endings() {
            if !survey.endings.contains(&label) && reached(survey, &|game| those(game, &|step| step.label == label))? {
                survey.endings.insert(label);
            }
        }
        Ok(())
    }

    fn all_is_in_reach(&self, survey: &Survey) -> Result<(), Fault> {
        // A flag that is read where the party can stand is nearer the cause than what it shuts off.
        let mut unset: Vec<_> = self.flags_read().into_iter().filter(|(flag, _)| !survey.set[*flag]).collect();
        unset.sort_by_key(|(_, read)| !survey.entered[read.room]);
        let shut = survey.entered.iter().position(|entered| !entered);
        let shuts_an_exit =
            |read: &Read<'_>| survey.entered[read.room] && read.leads_to.is_some_and(|to| !survey.entered[to]);
        match (unset.iter().find(|(_, read)| shuts_an_exit(read)), shut, unset.first()) {
            (Some((_, read)), ..) | (None, None, Some((_, read))) => return Err(self.never_set(read, survey)),
            (None, Some(_), _) => return Err(self.never_entered(survey)),
            (None, None, None) => {}
        }
        let endings = self.endings();
        match endings.iter().find(|(label, _)| !survey.endings.contains(label)) {
            Some((label, id)) => Err(self.never_ends_so(*label, id)),
            None if endings.is_empty() => Err(self.has_no_ending()),
            None => Ok(()),
        }
    }

    /// Each place where an author's condition or consequence names a flag.
    fn flags_read(&self) -> Vec<(usize, Read<'a>)> {
        let (seat, mut reads) = (&self.lowered.seat, Vec::new());
        for &(room, feature) in &self.features {
            let leads_to = seat.rooms.position(&feature.id.id).filter(|_| feature.outcomes().is_empty());
            let mut conditions: Vec<_> = feature.gates.open.iter().rev().collect();
            while let Some(condition) = conditions.pop() {
                match condition {
                    Condition::All(parts) | Condition::Any(parts) => conditions.extend(parts.iter().rev()),
                    Condition::Not(part) => conditions.push(part),
                    Condition::Word(flag) => reads.push(Read { flag, room, leads_to }),
                    Condition::With(_) | Condition::Compare { .. } => {}
                }
            }
        }
        for (room, (_, declared)) in self.content.rooms.iter().enumerate() {
            reads.extend(declared.consequences.iter().map(|(flag, _)| Read { flag, room, leads_to: None }));
        }
        reads.into_iter().filter_map(|read| Some((seat.flags.position(&read.flag.id)?, read))).collect()
    }

    /// Each outcome of each feature, with its label.
    fn outcomes(&self) -> impl Iterator<Item = (usize, &'a Outcome)> {
        self.features.iter().enumerate().flat_map(|(at, (_, feature))| (2 * at..).zip(feature.outcomes()))
    }

    /// The label and id of each ending.
    fn endings(&self) -> Vec<(usize, &'a Name)> {
        self.outcomes().filter_map(|(label, outcome)| Some((label, &outcome.ending.as_ref()?.id))).collect()
    }
}

struct Read<'a> {
    flag: &'a Name,
    room: usize,
    /// Where the exit that reads it leads, if an exit does.
    leads_to: Option<usize>,
}

fn is_comparison(op: &toolgate_model::Op) -> bool {
    matches!(op, toolgate_model::Op::Compare(..))
}
