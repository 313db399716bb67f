//! Who may sit in the seat. The proof assumes these, and the run time refuses a seat that breaks
//! one, so the text of each is written for the player.

use toolgate_model::{Comparison, GateBuf, Term};

use super::conditions::Resolver;
use super::seat::Ids;
use super::{Seat, compare, number};
use crate::errors::listing;
use crate::game::content::Content;
use crate::game::rules::{MOST_ACTS, MOST_SKILLS};
use crate::game::syntax::character::Character;
use crate::model::Condition;

/// The states of which an assumption says anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binds {
    /// Those with this value of [`Seat::WHO`].
    Who(usize),
    /// Those with a partner. It holds wherever the partner's slots are all 0.
    Partner,
}

pub fn all(content: &Content, resolver: &mut Resolver<'_>) -> Vec<(Binds, Condition)> {
    let (seat, created) = (resolver.seat, content.cast.len());
    let mut all = Vec::new();
    let mut assume = |binds, gate, text: String| {
        let gate = match binds {
            Binds::Who(who) => GateBuf::any([!Seat::is(Seat::WHO, who), gate]),
            Binds::Partner => gate,
        };
        all.push((binds, Condition { gate, text, place: (&content.world.head.ident).into() }));
    };

    for (who, character) in content.characters().enumerate() {
        let acts = exactly(&seat.acts, |act| character.voice(act).is_some());
        let skills = exactly(&seat.skills, |skill| character.has_skill(skill));
        let text = format!("{} has the acts, skills and bounds that were declared.", character.head.ident);
        assume(Binds::Who(who), GateBuf::all([acts, skills, in_bounds(Seat::MOOD, character)]), text);
    }

    if let Some(creation) = &content.world.creation {
        for (kind, ids, most) in [("acts", &seat.acts, MOST_ACTS), ("skills", &seat.skills, MOST_SKILLS)] {
            let gate = GateBuf::compare(ids.count(), Comparison::Le, Term::Number(number(most)));
            assume(Binds::Who(created), gate, format!("A companion may have at most {most} {kind}."));
        }
        let lasting: Vec<_> = (0..seat.acts.len()).filter(|&at| content.acts[at].1.family.opens.is_none()).collect();
        let names = listing(lasting.iter().map(|&at| &seat.acts.all[at]), usize::MAX);
        let gate = GateBuf::any(lasting.iter().map(|&at| GateBuf::flag(seat.acts.slot(at))));
        assume(Binds::Who(created), gate, format!("A companion needs an act that no mood can close: one of {names}."));
        for (forbidden, why) in &creation.forbidden {
            assume(Binds::Who(created), !resolver.of_sheet(forbidden), why.clone());
        }
    } else {
        let text = "This adventure is played with its own cast.";
        assume(Binds::Who(created), GateBuf::constant(false), text.into());
        assume(Binds::Partner, !Seat::is(Seat::PARTNER, created + 1), text.into());
    }

    let (alone, paired) = (Seat::is(Seat::PARTNER, 0), GateBuf::flag(Seat::PAIRED));
    let agree = GateBuf::any([GateBuf::all([alone.clone(), !paired.clone()]), GateBuf::all([!alone.clone(), paired])]);
    assume(Binds::Partner, agree, "`paired` says whether there is a partner.".into());
    if content.world.seats == 1 {
        assume(Binds::Partner, alone, "This adventure has room for one companion.".into());
    } else {
        for (who, character) in content.characters().enumerate() {
            let fits = GateBuf::all([!Seat::is(Seat::WHO, who), in_bounds(Seat::PARTNER_MOOD, character)]);
            let text = format!("{} holds one seat only, within the bounds that were declared.", character.head.ident);
            assume(Binds::Partner, GateBuf::any([!Seat::is(Seat::PARTNER, who + 1), fits]), text);
        }
    }
    all
}

fn exactly(ids: &Ids, has: impl Fn(&str) -> bool) -> GateBuf {
    GateBuf::all(ids.all.iter().enumerate().map(|(at, id)| {
        let held = GateBuf::flag(ids.slot(at));
        if has(id) { held } else { !held }
    }))
}

fn in_bounds(first_slot: usize, character: &Character) -> GateBuf {
    GateBuf::all(character.dispositions.iter().zip(first_slot..).flat_map(|(bounds, slot)| {
        [compare(slot, Comparison::Ge, bounds.lowest), compare(slot, Comparison::Le, bounds.highest)]
    }))
}
