//! Looks up every name in a world and builds the general [`Model`] of one companion's seat.

mod assumptions;
mod conditions;
mod names;
mod seat;

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};
use toolgate_model::{Comparison, GateBuf};

use super::content::Content;
use super::rules::WAIT;
use super::syntax::act::Act;
use super::syntax::room::Feature;
use crate::check::{Checked, Gates};
use crate::errors::Errors;
use crate::model::{Bound, Claim, Model, Rule, Tool};
use crate::syntax::scope::ScopeDecl;
pub use assumptions::Binds;
use conditions::Resolver;
pub use seat::{Seat, camel, compare, lines_field, number};

/// Each act is three tools of one name, of which the `speech` field picks one.
pub const SPEECH_MODES: [&str; 3] = ["Open", "OpenWithWayOut", "Closed"];

/// A world as a scope. If there were errors it has the right tools, but its gates mean nothing.
pub struct Lowered {
    pub seat: Seat,
    pub scope: ScopeDecl,
    /// Its tools are the acts in each mode, then the features, then the wait.
    pub checked: Checked,
    /// Whom each of the model's assumptions binds.
    pub binds: Vec<Binds>,
    /// Whether any tool's gate reads the partner. If none does, being alone is as good as any pairing.
    pub reads_partner: bool,
    /// By act: the gate that its three tools share. Exactly one is live while it holds.
    pub acts: Vec<GateBuf>,
    /// By room: the positions of its tools.
    pub rooms: Vec<Range<usize>>,
    /// By feature: the part of its gate that binds the player too.
    pub open: Vec<GateBuf>,
}

pub fn lower(krate: &TokenStream, content: &Content, errors: &mut Errors) -> Lowered {
    let (seat, state) = Seat::new(krate, content);
    // Where a declaration is missing, whatever names it would only be reported again.
    if errors.is_clean() {
        names::check(content, &seat, errors);
    }
    let mut ignored = Errors::default();
    let mut resolver = Resolver { seat: &seat, errors: if errors.is_clean() { errors } else { &mut ignored } };

    let acts: Vec<_> = content.acts.iter().enumerate().map(|(at, (_, act))| resolver.act(content, at, act)).collect();
    let mut tools = Vec::new();
    for ((path, act), gate) in content.acts.iter().zip(&acts) {
        let types = [quote!(#path), quote!(#krate::game::WithWayOut<#path>), quote!(#krate::game::Closed<#path>)];
        for (mode, (suffix, ty)) in ["", "WithWayOut", "Closed"].into_iter().zip(types).enumerate() {
            let (name, gate) = (&act.head.name, GateBuf::all([gate.clone(), Seat::is(Seat::SPEECH, mode)]));
            tools.push(tool(format_ident!("{}{suffix}", camel(&name.id)), ty, &name.id, name.span, gate));
        }
    }
    let (mut rooms, mut open) = (Vec::new(), Vec::new());
    for (at, (path, room)) in content.rooms.iter().enumerate() {
        rooms.push(tools.len()..tools.len() + room.features.len());
        for (position, feature) in room.features.iter().enumerate() {
            let (for_all, for_companion) = resolver.feature(feature);
            let gate = GateBuf::all([Seat::is(Seat::ROOM, at), for_all.clone(), for_companion]);
            let ty = quote!(<#path as #krate::__private::Holds<#position>>::Tool);
            tools.push(tool(tool_ident(&room.head.name.id, feature), ty, &feature.tool, feature.id.span, gate));
            open.push(for_all);
        }
    }
    let ident = content.world.head.ident.clone();
    tools.push(tool(camel(WAIT), quote!(#krate::game::WaitForMoment), WAIT, ident.span(), GateBuf::constant(true)));
    names::make_variants_distinct(&mut tools);
    let (binds, assumptions) = assumptions::all(content, &mut resolver).into_iter().unzip();

    let mut reads = tools.iter().flat_map(|tool| tool.gate.gate().ops()).flat_map(|op| op.reads());
    let reads_partner = reads.any(|slot| slot == Seat::PARTNER || slot == Seat::PAIRED);
    let fields = Gates::new(&state, &[], errors).into_fields();
    let enums = state.enum_names();
    let scoped_fields = (state.fields.len() - acts.len()..state.fields.len()).collect();
    let rules = vec![ceiling(content, tools.len())];
    let checked = Checked { model: Model { ident, fields, enums, assumptions, tools, rules }, scoped_fields };
    let scope = ScopeDecl { describe: Some(syn::parse_quote!(Self::in_own_voice)), ..ScopeDecl::new(state) };
    Lowered { seat, scope, checked, binds, reads_partner, acts, rooms, open }
}

/// The name of a feature's struct, and of its variant in the call enum.
pub fn tool_ident(room: &str, feature: &Feature) -> Ident {
    camel(&format!("{room}_{}", feature.tool))
}

fn tool(variant: Ident, ty: TokenStream, name: &str, span: Span, gate: GateBuf) -> Tool {
    let (name, place) = (name.to_owned(), span.into());
    Tool { variant, ty, fingerprint: None, name, place, gate, listed_gate: None, tags: Vec::new(), weights: Vec::new() }
}

fn ceiling(content: &Content, tools: usize) -> Rule {
    let (limit, tools) = (content.world.ceiling, (0..tools).map(|at| (at, 1)).collect());
    let bound = Bound { limit, is_floor: false, unit: None, listed: false, is_partial: false, tools };
    let place = (&content.world.head.ident).into();
    Rule { text: format!("ceiling: {limit}"), place, when: None, claim: Claim::Bound(bound) }
}

impl Resolver<'_> {
    /// The act is on the sheet, its family is open, and so is any `when` of this character's.
    fn act(&mut self, content: &Content, at: usize, act: &Act) -> GateBuf {
        let seat = self.seat;
        let mut parts = vec![GateBuf::flag(seat.acts.slot(at))];
        parts.extend(act.family.opens.map(|(mood, above)| compare(Seat::MOOD + mood, Comparison::Gt, above)));
        for (who, character) in content.characters().enumerate() {
            if let Some(when) = character.voice(&act.head.name.id).and_then(|voice| voice.when.as_ref()) {
                parts.push(GateBuf::any([!Seat::is(Seat::WHO, who), self.of_moods(when)]));
            }
        }
        GateBuf::all(parts)
    }

    /// What a feature asks of everyone, and what more it asks of a companion.
    fn feature(&mut self, feature: &Feature) -> (GateBuf, GateBuf) {
        let gates = &feature.gates;
        let mut for_all: Vec<_> = gates.open.iter().map(|condition| self.of_story(condition)).collect();
        for_all.extend(feature.retired_by().map(|flag| !self.flag(flag)));
        let skill = gates.skill.as_ref().map(|skill| self.skill(skill));
        let mood = gates.when.as_ref().map(|when| self.of_moods(when));
        (GateBuf::all(for_all), GateBuf::all(skill.into_iter().chain(mood)))
    }
}
