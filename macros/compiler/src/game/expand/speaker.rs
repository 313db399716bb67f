//! Acts and characters.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{constant, documented, number, optional, shift};
use crate::game::lower::camel;
use crate::game::rules::{DISPOSITIONS, MOST_ACTS, MOST_SKILLS};
use crate::game::syntax::Head;
use crate::game::syntax::act::{Act, Line};
use crate::game::syntax::character::{Character, Disposition, Voice};

pub fn act(krate: &TokenStream, Act { head, family, description, lines }: &Act) -> TokenStream {
    let (Head { vis, ident, .. }, id, docs) = (head, &head.name.id, documented(&head.docs, || description.clone()));
    let opens = optional(family.opens.map(|(mood, above)| {
        let (disposition, above) = (camel(DISPOSITIONS[mood]), number(above));
        quote!(game::Threshold { disposition: game::Disposition::#disposition, above: #above })
    }));
    let (family, lines) = (format_ident!("{}", family.name), self::lines(lines));
    let fields =
        quote!(id: #id, family: game::Family::#family, opens: #opens, description: #description, lines: #lines);
    let constant = constant(krate, head, "Act", &fields);
    quote! {
        #docs
        #[derive(::core::clone::Clone, ::core::fmt::Debug, ::core::cmp::PartialEq, ::core::cmp::Eq)]
        #[allow(dead_code)]
        #vis struct #ident {
            /// The words that are said.
            pub text: ::std::string::String,
        }
        #constant
        impl #krate::Tool for #ident {
            const NAME: &'static str = #id;
            const DESCRIPTION: &'static str = Self::ACT.description;
            const SCHEMA: fn() -> #krate::arguments::ArgumentSchema = #krate::game::Spoken::open_schema;
            fn decode(input: #krate::arguments::Input<'_>) -> #krate::__private::Decoded<Self> {
                #krate::game::Spoken::decode(input).map(|spoken| Self { text: spoken.text })
            }
        }
    }
}

pub fn character(krate: &TokenStream, character: &Character) -> TokenStream {
    let Character { head, name, epithet, about, attributes, skills, dispositions, reactions, voices } = character;
    let (Head { vis, ident, .. }, id, docs) =
        (head, &head.name.id, documented(&head.docs, || format!("{name}, {epithet}.")));
    let [str, dex, wis, cha] = attributes.map(number);
    let mood = |of: fn(Disposition) -> i64| {
        let [warmth, nerve] = dispositions.map(of).map(number);
        quote!(game::Mood { warmth: #warmth, nerve: #nerve })
    };
    let (start, lowest, highest) = (mood(|it| it.start), mood(|it| it.lowest), mood(|it| it.highest));
    let skills = skills.iter().map(|skill| &skill.id);
    let reactions = reactions.iter().map(|(cue, change)| {
        let (cue, change) = (camel(cue), shift(*change));
        quote!((game::Cue::#cue, #change))
    });
    let voices = voices.iter().map(|Voice { act, description, partner, lines, .. }| {
        let (act, partner, lines) = (&act.id, shift(*partner), self::lines(lines));
        quote!(game::Voice { act: #act, description: #description, partner: #partner, lines: #lines })
    });
    let fields = quote! {
        id: #id, name: #name, epithet: #epithet, about: #about,
        attributes: game::Attributes { str: #str, dex: #dex, wis: #wis, cha: #cha },
        skills: &[#(#skills),*], mood: #start, lowest: #lowest, highest: #highest,
        reactions: &[#(#reactions),*], voices: &[#(#voices),*],
    };
    let constant = constant(krate, head, "Character", &fields);
    quote! {
        #docs
        #[allow(dead_code)]
        #vis struct #ident;
        #constant
        #krate::__private::const_assert!(#ident::CHARACTER.skills.len() <= #MOST_SKILLS);
        #krate::__private::const_assert!(#ident::CHARACTER.voices.len() <= #MOST_ACTS);
    }
}

fn lines(lines: &[Line]) -> TokenStream {
    let (cues, texts) = (lines.iter().map(|line| camel(line.cue)), lines.iter().map(|line| &line.text));
    quote!(&[#(game::Line { cue: game::Cue::#cues, text: #texts }),*])
}
