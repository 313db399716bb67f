//! Every party that a world can seat, and the moves that are open to each.

use std::collections::BTreeSet;

use toolgate_model::{Gate, GateBuf, Op};

use crate::game::ceiling::prover;
use crate::game::content::Content;
use crate::game::lower::{Lowered, Seat, number};
use crate::game::reach::{Game, Move};
use crate::game::rules::MOST_SKILLS;
use crate::game::syntax::room::{Feature, Kind};
use crate::prove::Undecided;

/// The ways in which one condition may be met, once it is multiplied out.
const MOST_WAYS: usize = 256;

/// One companion or two.
#[derive(Clone)]
pub struct Party {
    /// Their values of [`Seat::WHO`].
    pub members: Vec<usize>,
    /// The skills among them that some `only` asks for.
    pub skills: BTreeSet<String>,
}

impl Party {
    /// Each character, each created companion that differs in a skill that matters, and each pair of those.
    pub fn all(content: &Content, lowered: &Lowered) -> Result<Vec<Self>, Undecided> {
        let gates = content.features().map(|(_, feature)| &feature.gates).filter(|gates| gates.companion_only);
        let asked: BTreeSet<_> = gates.filter_map(|gates| Some(gates.skill.as_ref()?.id.clone())).collect();
        let declared = content.characters().enumerate().map(|(who, character)| Self {
            members: vec![who],
            skills: asked.iter().filter(|skill| character.has_skill(skill)).cloned().collect(),
        });
        let (mut parties, created) = (declared.collect::<Vec<_>>(), content.cast.len());
        if content.world.creation.is_some() {
            let sheets = skills_of_sheets(lowered, created, &asked)?;
            parties.extend(sheets.into_iter().map(|skills| Self { members: vec![created], skills }));
        }
        let alone = if content.world.seats == 2 { parties.len() } else { 0 };
        let mut seen = BTreeSet::new();
        for (first, second) in (0..alone).flat_map(|first| (first..alone).map(move |second| (first, second))) {
            let members = vec![parties[first].members[0], parties[second].members[0]];
            let skills = &parties[first].skills | &parties[second].skills;
            if (first != second || first >= created) && seen.insert((members.clone(), skills.clone())) {
                parties.push(Self { members, skills });
            }
        }
        Ok(parties)
    }

    /// Whether the player or a companion is able to use `feature`, once it is open.
    pub fn is_able(&self, Feature { gates, .. }: &Feature) -> bool {
        !gates.companion_only || gates.skill.as_ref().is_some_and(|skill| self.skills.contains(&skill.id))
    }

    /// Its moves. A move's label is twice its feature's position, plus one for a failed check.
    /// Fails with a feature whose condition is too tangled.
    pub fn game<'a>(&self, content: &'a Content, lowered: &Lowered) -> Result<Game, &'a Feature> {
        let seat = &lowered.seat;
        let mut state = vec![0; seat.slots()];
        state[Seat::WHO] = number(self.members[0]);
        state[Seat::PARTNER] = self.members.get(1).map_or(0, |&partner| number(partner + 1));
        let mut moves = Vec::new();
        for (at, (room, feature)) in content.features().enumerate().filter(|(_, (_, feature))| self.is_able(feature)) {
            for way in ways(lowered.open[at].gate(), true, seat, &state).ok_or(feature)? {
                let way = Move { label: 2 * at, room, ..way };
                for (failed, outcome) in feature.outcomes().into_iter().enumerate() {
                    let ends = outcome.ending.is_some();
                    let sets = outcome.sets.iter().filter_map(|flag| seat.flags.position(&flag.id).filter(|_| !ends));
                    let step = Move { label: 2 * at + failed, sets: sets.collect(), ends, ..way.clone() };
                    moves.extend((ends || !step.sets.is_empty()).then_some(step));
                }
                if let Kind::Exit = feature.kind {
                    moves.push(Move { to: seat.rooms.position(&feature.id.id), ..way });
                }
            }
        }
        Ok(Game { rooms: seat.rooms.len(), flags: seat.flags.len(), moves })
    }
}

/// Each part of `asked` that is all that some legal sheet has of it.
fn skills_of_sheets(
    lowered: &Lowered,
    who: usize,
    asked: &BTreeSet<String>,
) -> Result<Vec<BTreeSet<String>>, Undecided> {
    let (mut prover, ids) = (prover(lowered, who), &lowered.seat.skills);
    let mut sheets = vec![(BTreeSet::new(), Seat::is(Seat::WHO, who))];
    for skill in asked {
        let has = GateBuf::flag(ids.slot(ids.position(skill).unwrap_or_default()));
        for (without, gate) in std::mem::take(&mut sheets) {
            let with = &without | &BTreeSet::from([skill.clone()]);
            for (skills, test) in [(without, !has.clone()), (with, has.clone())] {
                let gate = GateBuf::all([gate.clone(), test]);
                if skills.len() <= MOST_SKILLS && prover.example(gate.gate())?.is_some() {
                    sheets.push((skills, gate));
                }
            }
        }
    }
    Ok(sheets.into_iter().map(|(skills, _)| skills).collect())
}

/// The ways for `gate` to have the outcome `wanted`, each as flags needed and flags barred. `state`
/// settles every test that is not of a flag.
fn ways(gate: Gate<'_>, wanted: bool, seat: &Seat, state: &[i64]) -> Option<Vec<Move>> {
    let (all, wanted) = match gate.op() {
        Op::Flag(slot) => {
            let flag = vec![seat.flags.at_slot(slot)?];
            let (needs, bars) = if wanted { (flag, Vec::new()) } else { (Vec::new(), flag) };
            return Some(vec![Move { needs, bars, ..Move::default() }]);
        }
        Op::Const(_) | Op::Compare(..) => {
            return Some(Vec::from_iter((gate.holds(state) == wanted).then(Move::default)));
        }
        Op::Not(_) => (true, !wanted),
        Op::All(_) => (wanted, wanted),
        Op::Any(_) => (!wanted, wanted),
    };
    let mut found = Vec::from_iter(all.then(Move::default));
    for part in gate.parts() {
        let more = ways(part, wanted, seat, state)?;
        if all {
            let both = |one: &Move, other: &Move| {
                let (needs, bars) = ([&one.needs[..], &other.needs].concat(), [&one.bars[..], &other.bars].concat());
                (!needs.iter().any(|flag| bars.contains(flag))).then(|| Move { needs, bars, ..Move::default() })
            };
            found = found.iter().flat_map(|one| more.iter().filter_map(move |other| both(one, other))).collect();
        } else {
            found.extend(more);
        }
        (found.len() <= MOST_WAYS).then_some(())?;
    }
    Some(found)
}
