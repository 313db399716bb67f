//! A room's data, and a tool struct for each prop, challenge and exit.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse_quote;

use super::{constant, documented, number, optional, shift};
use crate::expand::tool::definition;
use crate::game::lower::{camel, tool_ident};
use crate::game::rules::MOST_PROPS;
use crate::game::syntax::Head;
use crate::game::syntax::room::{Ending, Feature, Kind, Outcome, Remark, Room};
use crate::syntax::tool::{ToolDecl, ToolItem};

pub fn room(krate: &TokenStream, room: &Room) -> TokenStream {
    let Room { head, name, text, .. } = room;
    let (Head { vis, ident, .. }, id, docs) = (head, &head.name.id, documented(&head.docs, || name.clone()));
    let (mut props, mut challenges, mut exits) = (Vec::new(), Vec::new(), Vec::new());
    let (mut tools, mut defined) = (TokenStream::new(), HashSet::new());
    for (position, feature) in room.features.iter().enumerate() {
        match feature.kind {
            Kind::Prop(_) => &mut props,
            Kind::Challenge(_) => &mut challenges,
            Kind::Exit => &mut exits,
        }
        .push(data(feature));
        let (tool, description) = (tool_ident(id, feature), description(feature));
        // The world reports a name that comes twice.
        if defined.insert(&feature.tool) {
            let item =
                parse_quote!(#[doc = #description] #[allow(dead_code, non_camel_case_types)] #vis struct #tool {});
            let decl = ToolDecl { name: feature.tool.clone(), ..ToolDecl::new(tool.clone()) };
            tools.extend(definition(krate, &ToolItem { decl, item, schema: None, scoped_arguments: 0, krate: None }));
        }
        tools.extend(quote!(impl #krate::__private::Holds<#position> for #ident { type Tool = #tool; }));
    }
    let consequences = room.consequences.iter().map(|(flag, Outcome { text, terse, shift: change, remarks, .. })| {
        let (flag, change, remarks) = (&flag.id, shift(*change), self::remarks(remarks));
        quote!(game::Consequence { flag: #flag, text: #text, terse: #terse, shift: #change, remarks: #remarks })
    });
    let remarks = remarks(&room.remarks);
    let fields = quote! {
        id: #id, name: #name, text: #text, props: &[#(#props),*], challenges: &[#(#challenges),*],
        exits: &[#(#exits),*], consequences: &[#(#consequences),*], remarks: #remarks,
    };
    let constant = constant(krate, head, "Room", &fields);
    quote! {
        #docs
        #[allow(dead_code)]
        #vis struct #ident;
        #constant
        #tools
        #krate::__private::const_assert!(#ident::ROOM.props.len() <= #MOST_PROPS);
    }
}

/// What an agent reads. It says when a tool ends the game, so that the agent can leave that to the player.
fn description(feature: &Feature) -> String {
    let (name, skill) = (&feature.name, feature.gates.skill.as_ref().map(|skill| skill.id.replace('_', " ")));
    let does = match (&feature.kind, skill) {
        (Kind::Prop(_), Some(skill)) => format!("Examine {name}, using your {skill}."),
        (Kind::Prop(_), None) => format!("Examine {name}."),
        (Kind::Challenge(check), skill) => {
            format!("{name}. A check of {}: {} against DC {}.", skill.unwrap_or_default(), check.attribute, check.dc)
        }
        (Kind::Exit, _) => format!("Lead the party by {name} to the {}.", feature.id.id.replace('_', " ")),
    };
    let ends = feature.outcomes().iter().any(|outcome| outcome.ending.is_some());
    if ends { does + " This ends the adventure." } else { does }
}

fn data(Feature { id, tool, name, gates, kind }: &Feature) -> TokenStream {
    let (id, skill, only) = (&id.id, gates.skill.as_ref().map(|skill| &skill.id), gates.companion_only);
    match kind {
        Kind::Prop(found) => {
            let (skill, found) = (optional(skill), outcome(found));
            quote!(game::Prop { id: #id, tool: #tool, name: #name, skill: #skill, companion_only: #only, outcome: #found })
        }
        Kind::Challenge(check) => {
            let (attribute, dc) = (camel(check.attribute), number(check.dc));
            let (success, failure) = (outcome(&check.pass), outcome(&check.fail));
            quote!(game::Challenge {
                tool: #tool, name: #name, skill: #skill, companion_only: #only,
                attribute: game::Attribute::#attribute, dc: #dc, success: #success, failure: #failure,
            })
        }
        Kind::Exit => {
            let condition = gates.open.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            quote!(game::Exit { to: #id, tool: #tool, name: #name, condition: #condition })
        }
    }
}

fn outcome(Outcome { text, terse, sets, shift: change, remarks, ending }: &Outcome) -> TokenStream {
    let ending = optional(ending.as_ref().map(|Ending { id, title, text, epilogues }| {
        let (id, who, texts) =
            (&id.id, epilogues.iter().map(|(who, _)| &who.id), epilogues.iter().map(|(_, text)| text));
        quote!(game::Ending { id: #id, title: #title, text: #text, epilogues: &[#((#who, #texts)),*] })
    }));
    let (sets, change, remarks) = (sets.iter().map(|flag| &flag.id), shift(*change), self::remarks(remarks));
    quote!(game::Outcome { text: #text, terse: #terse, sets: &[#(#sets),*], shift: #change, remarks: #remarks, ending: #ending })
}

fn remarks(remarks: &[Remark]) -> TokenStream {
    let each = remarks.iter().map(|Remark { who, act, text }| {
        let (who, act) = (&who.id, &act.id);
        quote!(game::Remark { who: #who, act: #act, text: #text })
    });
    quote!(&[#(#each),*])
}
