//! The words of a broken ceiling.

use std::fmt::Write;

use proc_macro2::Span;

use super::counted;
use crate::errors::{listing, location};
use crate::game::content::Content;
use crate::game::lower::{Lowered, Seat, number};
use crate::game::rules::{DISPOSITIONS, WAIT};
use crate::game::syntax::character::Character;

pub fn moods(lowered: &Lowered, state: &[i64]) -> String {
    let of = |slot: usize| format!("{} {}, {} {}", DISPOSITIONS[0], state[slot], DISPOSITIONS[1], state[slot + 1]);
    if state[Seat::PAIRED] == 0 {
        return of(Seat::MOOD);
    }
    let partner = lowered.checked.model.fields[Seat::PARTNER].value(state);
    format!("{}, and their partner is {partner} with {}", of(Seat::MOOD), of(Seat::PARTNER_MOOD))
}

/// The name of each live tool, and the line that gives it to this companion.
fn live<'a>(
    content: &'a Content,
    lowered: &'a Lowered,
    (who, room): (usize, usize),
    state: &[i64],
) -> Vec<(&'a str, Span)> {
    let acts = content.acts.iter().map(|(_, act)| {
        let voice = content.cast.get(who).and_then(|(_, character)| character.voice(&act.head.name.id));
        (act.head.name.id.as_str(), voice.map_or(act.head.name.span, |voice| voice.act.span))
    });
    let features = content.rooms[room].1.features.iter().map(|feature| (feature.tool.as_str(), feature.id.span));
    let all = acts.chain(features).chain([(WAIT, content.world.head.name.span)]);
    all.zip(counted(lowered, room)).filter(|(_, gate)| gate.holds(state)).map(|(tool, _)| tool).collect()
}

pub fn over_ceiling(
    content: &Content,
    lowered: &Lowered,
    cell: (usize, usize),
    state: &[i64],
    others: &[String],
) -> String {
    const MOST_OTHERS: usize = 4;
    let (seat, ceiling, live) = (&lowered.seat, content.world.ceiling, live(content, lowered, cell, state));
    let (name, room, peak) = (content.called(cell.0), &content.rooms[cell.1].1.head.name, number(live.len()));
    let mut message = format!("{name} can have {peak} tools in `{room}`, over the ceiling of {ceiling}");
    let _ = match seat.flags.held(state).as_slice() {
        [] => write!(message, "\nflags: none need be set"),
        flags => write!(message, "\nflags: {}", listing(flags, usize::MAX)),
    };
    let (is_created, skills) = (cell.0 == content.cast.len(), seat.skills.held(state));
    if is_created && !skills.is_empty() {
        let _ = write!(message, "\nskills: {}", listing(&skills, usize::MAX));
    }
    let starts_so = |(_, character): &(_, Character)| {
        let mut start = state.to_vec();
        character.dispositions.iter().zip(Seat::MOOD..).for_each(|(disposition, slot)| start[slot] = disposition.start);
        state[Seat::PAIRED] == 0 && counted(lowered, cell.1).filter(|gate| gate.holds(&start)).count() == live.len()
    };
    if !content.cast.get(cell.0).is_some_and(starts_so) {
        let _ = write!(message, "\nmood: {}", moods(lowered, state));
    }
    let width = live.iter().map(|(tool, _)| tool.len()).max().unwrap_or_default();
    message.push_str("\nlive:");
    for (tool, span) in &live {
        let _ = write!(message, "\n  {tool:width$}  {}", location(*span));
    }
    if !others.is_empty() {
        let more = if others.len() > MOST_OTHERS { "; and more" } else { "" };
        let _ = write!(message, "\nalso over: {}{more}", others[..others.len().min(MOST_OTHERS)].join("; "));
    }
    let spare = peak - ceiling;
    let from_sheet = if is_created {
        let acts = number(lowered.acts.iter().filter(|act| act.gate().holds(state)).count());
        let tests = skills.iter().map(|&skill| skill.to_owned()).chain([format!("acts > {}", (acts - spare).max(0))]);
        format!("add `forbid {} \"why\"` under `creation`", tests.collect::<Vec<_>>().join(" and "))
    } else {
        format!("take an act or a skill from {name}")
    };
    format!(
        "{message}\nhelp: {spare} must go: move a prop, challenge or exit to another room, keep two apart with `once` \
         and `until`, or {from_sheet}"
    )
}
