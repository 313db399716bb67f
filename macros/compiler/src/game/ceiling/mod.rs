//! The ceiling, proved for each companion in each room over every flag, mood and partner.

mod explain;

use toolgate_model::{Gate, GateBuf};

use super::content::Content;
use super::lower::{Binds, Lowered, Seat, number};
use crate::errors::Errors;
use crate::prove::{Peak, Prover, State, Undecided};
use crate::verify::explain::Explainer;
use explain::{moods, over_ceiling};

/// By companion, a created one last, and then by room.
pub type Peaks = Vec<Vec<Peak>>;

/// The peaks, if they are all within the ceiling and every companion can always speak.
pub fn prove(content: &Content, lowered: &Lowered, errors: &mut Errors) -> Option<Peaks> {
    let seats = content.cast.len() + usize::from(content.world.creation.is_some());
    let proved = check(content, lowered, seats, errors).map_err(|undecided| {
        errors.add(&content.world.head.ident, Explainer(&lowered.checked.model).undecided("the ceiling", &undecided));
    });
    proved.ok().filter(|_| errors.is_clean())
}

/// A prover over the seats of one companion. It is given only the assumptions that bear on them.
pub fn prover(lowered: &Lowered, who: usize) -> Prover<'_> {
    let model = &lowered.checked.model;
    let assumptions = model.assumptions.iter().zip(&lowered.binds).filter(|(_, binds)| match binds {
        Binds::Who(bound) => *bound == who,
        Binds::Partner => lowered.reads_partner,
    });
    Prover::new(&model.fields, assumptions.map(|(assumption, _)| assumption.gate.gate()))
}

/// The peak of one companion in each room, or `None` if no sheet is theirs.
pub fn peaks_of(lowered: &Lowered, who: usize) -> Result<Option<Vec<Peak>>, Undecided> {
    let mut prover = prover(lowered, who);
    let peak = |room| {
        let objective = prover.objective(counted(lowered, room).map(|gate| (gate, 1)));
        prover.maximum(&objective, in_room(who, room).gate())
    };
    (0..lowered.rooms.len()).map(peak).collect()
}

/// The gate of each tool that can be live in a room: the acts, its own tools, and the wait.
fn counted(lowered: &Lowered, room: usize) -> impl Iterator<Item = Gate<'_>> {
    let tools = &lowered.checked.model.tools;
    let others = tools[lowered.rooms[room].clone()].iter().chain(tools.last()).map(|tool| &tool.gate);
    lowered.acts.iter().chain(others).map(GateBuf::gate)
}

fn in_room(who: usize, room: usize) -> GateBuf {
    GateBuf::all([Seat::is(Seat::WHO, who), Seat::is(Seat::ROOM, room)])
}

fn check(content: &Content, lowered: &Lowered, seats: usize, errors: &mut Errors) -> Result<Peaks, Undecided> {
    let mut peaks = Vec::new();
    for who in 0..seats {
        let Some(by_room) = peaks_of(lowered, who)? else {
            let span = content.world.creation.as_ref().map_or(content.world.head.name.span, |creation| creation.span);
            let message = "no sheet meets the creation rules\n\
                           help: loosen a `forbid`, and list an act of Assert, Deflect or Refuse, which every sheet needs";
            errors.add(span, message);
            return Ok(peaks);
        };
        peaks.push(by_room);
    }
    for who in 0..content.cast.len() {
        can_always_speak(content, lowered, who, errors)?;
    }
    let cells = (0..seats).flat_map(|who| (0..content.rooms.len()).map(move |room| (who, room)));
    let mut over: Vec<_> = cells.filter(|&(who, room)| peaks[who][room].value > content.world.ceiling).collect();
    // One change can put many over. The worst declared character is the one to show.
    over.sort_by_key(|&(who, room)| (who == content.cast.len(), -peaks[who][room].value));
    if let [(who, room), others @ ..] = over.as_slice() {
        let state = plainest(lowered, *who, *room)?;
        let others = others.iter().map(|&(who, room)| {
            format!("{} has {} in `{}`", content.called(who), peaks[who][room].value, content.rooms[room].1.head.name)
        });
        let message = over_ceiling(content, lowered, (*who, *room), &state, &others.collect::<Vec<_>>());
        errors.add(content.rooms[*room].1.head.name.span, message);
    }
    Ok(peaks)
}

fn can_always_speak(content: &Content, lowered: &Lowered, who: usize, errors: &mut Errors) -> Result<(), Undecided> {
    let silent = GateBuf::all([Seat::is(Seat::WHO, who), !GateBuf::any(lowered.acts.iter().cloned())]);
    if let Some(state) = prover(lowered, who).example(silent.gate())? {
        let head = &content.cast[who].1.head;
        let message = format!(
            "{} can be left with nothing to say\nwhen: {}\n\
             help: give them an act of Assert, Deflect or Refuse with no `when`, or narrow their bounds",
            head.ident,
            moods(lowered, &state),
        );
        errors.add(&head.ident, message);
    }
    Ok(())
}

/// A state at the peak with the fewest flags, and after that the fewest skills and no needless partner.
fn plainest(lowered: &Lowered, who: usize, room: usize) -> Result<State, Undecided> {
    let seat = &lowered.seat;
    let flags: Vec<_> = (0..seat.flags.len()).map(|at| GateBuf::flag(seat.flags.slot(at))).collect();
    let skills = (0..seat.skills.len()).map(|at| seat.skills.slot(at));
    let extras: Vec<_> = skills.chain([Seat::PAIRED]).map(GateBuf::flag).collect();
    let flag_weight = number(extras.len() + 1);
    let tools = counted(lowered, room).map(|gate| (gate, flag_weight * number(flags.len() + 1)));
    let costs =
        flags.iter().map(|flag| (flag.gate(), -flag_weight)).chain(extras.iter().map(|extra| (extra.gate(), -1)));
    let mut prover = prover(lowered, who);
    let objective = prover.objective(tools.chain(costs));
    prover.maximum(&objective, in_room(who, room).gate())?.map(|peak| peak.state).ok_or(Undecided::ReplayFailed)
}
