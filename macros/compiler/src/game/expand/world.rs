//! A world: the general expansion of its scope, and the `World` impl over that.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use toolgate_model::{Field, Kind as FieldKind};

use super::{constant, number, optional};
use crate::expand::report::StateCount;
use crate::expand::scope::{call_ident, scope};
use crate::expand::state::state;
use crate::game::ceiling::Peaks;
use crate::game::content::Content;
use crate::game::lower::{self, Binds, Lowered, SPEECH_MODES, Seat, lines_field};
use crate::game::syntax::Head;
use crate::game::syntax::room::Kind;
use crate::game::syntax::world::World;
use crate::verify::Verdict;

/// Without `peaks` the build is failing, and this only keeps the rest of the author's code from failing too.
pub fn world(krate: &TokenStream, content: &Content, lowered: &Lowered, peaks: Option<&Peaks>) -> TokenStream {
    let (head @ Head { ident, .. }, ceiling) = (&content.world.head, content.world.ceiling);
    let highest = peaks.into_iter().flatten().flatten().rev().max_by_key(|peak| peak.value);
    let verdict = highest.map(|peak| Verdict {
        ceiling,
        peak: peak.value,
        witness: peak.state.clone(),
        reached: vec![Some(peak.value)],
    });
    let (state, scope) =
        (state(krate, &lowered.scope.state), scope(krate, &lowered.scope, &lowered.checked, verdict.as_ref()));
    let (adventure, proved) = (adventure(content, lowered, peaks), proved(krate, content, lowered, peaks));
    let (adventure, call, actions) =
        (constant(krate, head, "Adventure", &adventure), call_ident(ident), actions(content, lowered));
    let (lines, acts) =
        (lowered.seat.acts.all.iter().map(|act| lines_field(act)), content.acts.iter().map(|(path, _)| path));
    quote! {
        #state #scope #adventure #proved
        const _: () = {
            use #krate::game as __game;
            impl #ident {
                fn in_own_voice(&self, tool: &#krate::ToolInfo) -> ::core::option::Option<::std::string::String> {
                    self.voices.of(tool.name())
                }
            }
            impl __game::World for #ident {
                const ADVENTURE: &'static __game::Adventure = Self::ADVENTURE;

                fn from_placed(placed: __game::Placed<'_>) -> Self {
                    Self {
                        who: __game::Placed::member(placed.who),
                        partner: __game::Placed::member(placed.partner),
                        paired: placed.partner != 0,
                        warmth: placed.mood.warmth.into(),
                        nerve: placed.mood.nerve.into(),
                        partner_warmth: placed.partner_mood.warmth.into(),
                        partner_nerve: placed.partner_mood.nerve.into(),
                        room: __game::Placed::member(placed.room),
                        speech: __game::Placed::member(placed.speech_mode()),
                        acts: __game::Placed::set(&placed.acts),
                        skills: __game::Placed::set(&placed.skills),
                        flags: __game::Placed::set(&placed.flags),
                        #(#lines: placed.lines(#acts::ACT),)*
                        voices: placed.voices,
                    }
                }

                fn action(call: #call) -> __game::Action {
                    match call { #actions }
                }
            }
        };
    }
}

fn actions(content: &Content, lowered: &Lowered) -> TokenStream {
    let mut actions = Vec::new();
    for (path, _) in &content.acts {
        let speak = |out_of_fiction| {
            quote!((call) => __game::Action::Speak {
                act: #path::ACT, out_of_fiction: #out_of_fiction, text: call.into_inner().text,
            })
        };
        let modes: [_; SPEECH_MODES.len()] = [quote!(false), quote!(call.out_of_fiction), quote!(false)];
        actions.extend(modes.map(speak));
    }
    for (path, room) in &content.rooms {
        for same_kind in
            room.features.chunk_by(|a, b| std::mem::discriminant(&a.kind) == std::mem::discriminant(&b.kind))
        {
            actions.extend(same_kind.iter().enumerate().map(|(at, feature)| match feature.kind {
                Kind::Prop(_) => quote!((_) => __game::Action::Examine(&#path::ROOM.props[#at])),
                Kind::Challenge(_) => quote!((_) => __game::Action::Attempt(&#path::ROOM.challenges[#at])),
                Kind::Exit => quote!((_) => __game::Action::Move(&#path::ROOM.exits[#at])),
            }));
        }
    }
    actions.push(quote!((_) => __game::Action::Wait));
    let model = &lowered.checked.model;
    let (call, variants) = (call_ident(&model.ident), model.tools.iter().map(|tool| &tool.variant));
    quote!(#(#call::#variants #actions,)*)
}

fn adventure(content: &Content, lowered: &Lowered, peaks: Option<&Peaks>) -> TokenStream {
    let World { head, title, premise, goal, seats, ceiling, creation, .. } = &content.world;
    let Seat { cast: ids, skills, flags, .. } = &lowered.seat;
    let (id, skills, flags, seats, ceiling) =
        (&head.name.id, &skills.all, &flags.all, number(*seats), number(*ceiling));
    let acts = content.acts.iter().map(|(path, _)| path);
    let (cast, rooms) = (content.cast.iter().map(|(path, _)| path), content.rooms.iter().map(|(path, _)| path));
    let creation = optional(creation.as_ref().map(|_| {
        let assumptions = lowered.checked.model.assumptions.iter().zip(&lowered.binds);
        let rules = assumptions.filter(|(_, binds)| **binds == Binds::Who(ids.len())).map(|(rule, _)| &rule.text);
        quote!(&[#(#rules),*])
    }));
    let peaks = peaks.into_iter().flatten().enumerate().map(|(who, by_room)| {
        let (who, by_room) = (optional(ids.all.get(who)), by_room.iter().map(|peak| number(peak.value)));
        quote!(game::Peak { who: #who, by_room: &[#(#by_room),*] })
    });
    quote! {
        id: #id, title: #title, premise: #premise, goal: #goal,
        acts: &[#(#acts::ACT),*], cast: &[#(#cast::CHARACTER),*], rooms: &[#(#rooms::ROOM),*],
        skills: &[#(#skills),*], flags: &[#(#flags),*],
        seats: #seats, creation: #creation, ceiling: #ceiling, peaks: &[#(#peaks),*],
    }
}

/// The constants of the proof, pinned so that they cannot drift from the ceiling or from each other.
fn proved(krate: &TokenStream, content: &Content, lowered: &Lowered, peaks: Option<&Peaks>) -> TokenStream {
    let Head { vis, ident, .. } = &content.world.head;
    let values = |count| FieldKind::Number(1, lower::number(count).max(1));
    let kinds = [values(content.cast.len()), values(content.rooms.len())].into_iter();
    let kinds = kinds.chain(lowered.seat.flags.all.iter().map(|_| FieldKind::Bool));
    let fields: Vec<_> = kinds.map(|kind| Field { name: "".into(), slot: 0, kind, workflow: false }).collect();
    let cases = optional(StateCount::of(&fields).exact.map(Literal::u128_unsuffixed));
    let highest = |who: usize| Some(number(peaks?.get(who)?.iter().map(|peak| peak.value).max()?));
    let (count, created) = (lowered.seat.cast.len(), optional(highest(content.cast.len())));
    let declared = (0..count).map(|who| highest(who).unwrap_or_else(|| number(0)));
    let pinned = 0..if peaks.is_some() { count } else { 0 };
    let created_pin = highest(content.cast.len()).map(|_| {
        quote!(#krate::__private::const_assert!(::core::matches!(
            #ident::CREATED_PEAK,
            ::core::option::Option::Some(peak) if peak <= #ident::PROOF.peak && peak <= #ident::ADVENTURE.ceiling
        ));)
    });
    quote! {
        #[allow(dead_code, clippy::unreadable_literal)]
        impl #ident {
            /// How many combinations of character, room and flags the ceiling is proved over, if that fits.
            #vis const CASES: ::core::option::Option<u128> = #cases;
            /// The most tools that each character can have, in the order of `cast`.
            #vis const PEAKS: [usize; #count] = [#(#declared),*];
            /// The most tools that any created companion can have, if one can be created.
            #vis const CREATED_PEAK: ::core::option::Option<usize> = #created;
        }
        #(#krate::__private::const_assert!(
            #ident::PEAKS[#pinned] <= #ident::PROOF.peak && #ident::PEAKS[#pinned] <= #ident::ADVENTURE.ceiling
        );)*
        #created_pin
    }
}
