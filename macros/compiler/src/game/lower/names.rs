//! The checks that need every declaration at once but no prover.

use std::collections::{HashMap, HashSet};

use proc_macro2::Span;
use quote::format_ident;

use super::Seat;
use super::conditions::find;
use crate::errors::{Errors, listing, location};
use crate::game::content::Content;
use crate::game::rules::{DISPOSITIONS, WAIT};
use crate::game::syntax::character::Character;
use crate::game::syntax::room::{Kind, Room};
use crate::model::Tool;

pub fn check(content: &Content, seat: &Seat, errors: &mut Errors) {
    for (_, exit) in content.features().filter(|(_, feature)| matches!(feature.kind, Kind::Exit)) {
        find(&seat.rooms, "room", &exit.id, errors);
    }
    for character in content.characters() {
        sheet(content, seat, character, errors);
    }
    // A room left out takes its flags with it, and a misspelt act fails each remark that uses it.
    if errors.is_clean() {
        tool_names(content, errors);
        once_each(content, seat, errors);
        content.rooms.iter().for_each(|(_, room)| remarks(content, seat, room, errors));
    }
}

fn sheet(content: &Content, seat: &Seat, character: &Character, errors: &mut Errors) {
    for skill in &character.skills {
        find(&seat.skills, "skill", skill, errors);
    }
    for act in character.voices.iter().map(|voice| &voice.act) {
        let Some(family) = find(&seat.acts, "act", act, errors).map(|at| content.acts[at].1.family) else { continue };
        let Some((mood, above)) = family.opens else { continue };
        let (who, disposition, bounds) = (&character.head.ident, DISPOSITIONS[mood], character.dispositions[mood]);
        if bounds.highest <= above {
            let has = if bounds.lowest == bounds.highest { "is" } else { "is at most" };
            let message = format!(
                "{who} can never `{act}`: {} opens when {disposition} is above {above}, and theirs {has} {}\n\
                 help: remove the act, or let it be earned with `{disposition} {} from {} to {}`",
                family.name,
                bounds.highest,
                bounds.start,
                bounds.lowest,
                above + 10,
            );
            errors.add(act.span, message);
        }
    }
}

/// Two rooms are never live together, so a name need only be new to its room and to the acts.
fn tool_names(content: &Content, errors: &mut Errors) {
    let mut everywhere = HashMap::from([(WAIT, content.world.head.name.span)]);
    let mut clash = |name: &str, span: Span, other: Option<Span>, fix: &str| {
        if let Some(other) = other {
            let other = location(other);
            errors.add(span, format!("two tools called `{name}` can be live at once\nthe other: {other}\nhelp: {fix}"));
        }
    };
    for name in content.acts.iter().map(|(_, act)| &act.head.name) {
        clash(&name.id, name.span, everywhere.insert(&name.id, name.span), "rename this act");
    }
    for (_, room) in &content.rooms {
        for (at, feature) in room.features.iter().enumerate() {
            let earlier = room.features[..at].iter().find(|earlier| earlier.tool == feature.tool);
            let other = earlier.map(|earlier| earlier.id.span).or_else(|| everywhere.get(&*feature.tool).copied());
            let fix = match (&feature.kind, earlier.map(|earlier| &earlier.kind)) {
                (Kind::Exit, Some(Kind::Exit)) => "make them one exit, and join their conditions with `or`",
                _ => "rename one",
            };
            clash(&feature.tool, feature.id.span, other, fix);
        }
    }
}

fn once_each(content: &Content, seat: &Seat, errors: &mut Errors) {
    let mut props = HashMap::new();
    for (_, prop) in content.features().filter(|(_, feature)| matches!(feature.kind, Kind::Prop(_))) {
        if let Some(other) = props.insert(&prop.id.id, prop.id.span) {
            let (id, other) = (&prop.id, location(other));
            let message = format!(
                "two props are called `{id}`, and would share `seen_{id}`\nthe other: {other}\nhelp: rename one"
            );
            errors.add(id.span, message);
        }
    }
    let mut told = HashMap::new();
    for (flag, _) in content.rooms.iter().flat_map(|(_, room)| &room.consequences) {
        find(&seat.flags, "flag", flag, errors);
        if let Some(other) = told.insert(&flag.id, flag.span) {
            let message = format!("`{flag}` has two consequences\nthe other: {}\nhelp: join them", location(other));
            errors.add(flag.span, message);
        }
    }
}

fn remarks(content: &Content, seat: &Seat, room: &Room, errors: &mut Errors) {
    let outcomes = room.features.iter().flat_map(|feature| feature.outcomes());
    let outcomes: Vec<_> = outcomes.chain(room.consequences.iter().map(|(_, outcome)| outcome)).collect();
    for (who, _) in outcomes.iter().flat_map(|outcome| &outcome.ending).flat_map(|ending| &ending.epilogues) {
        find(&seat.cast, "character", who, errors);
    }
    for remark in room.remarks.iter().chain(outcomes.iter().flat_map(|outcome| &outcome.remarks)) {
        let who = find(&seat.cast, "character", &remark.who, errors).map(|at| &content.cast[at].1);
        if let (Some(who), Some(_)) = (who, find(&seat.acts, "act", &remark.act, errors))
            && who.voice(&remark.act.id).is_none()
        {
            let acts = listing(who.voices.iter().map(|voice| &voice.act), usize::MAX);
            let message = format!("{} has no act `{}`\nhelp: their acts are {acts}", who.head.ident, remark.act);
            errors.add(remark.act.span, message);
        }
    }
}

/// Joining a room's name to a tool's can give one name twice.
pub fn make_variants_distinct(tools: &mut [Tool]) {
    let mut taken = HashSet::new();
    for tool in tools {
        while !taken.insert(tool.variant.to_string()) {
            tool.variant = format_ident!("{}Again", tool.variant);
        }
    }
}
