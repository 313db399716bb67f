//! Writes each declaration's data and tool structs, and a world's scope.

mod room;
mod speaker;
mod world;

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::syntax::{Head, Shift};
use crate::syntax::is_documented;
pub use room::room;
pub use speaker::{act, character};
pub use world::world;

/// The author's doc comment, or else `fallback`.
fn docs(head: &Head, fallback: &str) -> TokenStream {
    let docs = &head.docs;
    if is_documented(docs) { quote!(#(#docs)*) } else { quote!(#[doc = #fallback]) }
}

/// `Name::CONSTANT`, a reference to one static of the type `toolgate::game::<ty>`.
///
/// Within `fields`, the module is called `game`.
fn constant(krate: &TokenStream, Head { vis, ident, .. }: &Head, ty: &str, fields: &TokenStream) -> TokenStream {
    let (name, ty) = (quote::format_ident!("{}", ty.to_uppercase()), quote::format_ident!("{ty}"));
    quote! {
        #[allow(dead_code)]
        impl #ident {
            /// What was declared.
            #vis const #name: &'static #krate::game::#ty = {
                use #krate::game;
                static DECLARED: game::#ty = game::#ty { #fields };
                &DECLARED
            };
        }
    }
}

fn number(value: i64) -> Literal {
    Literal::i64_unsuffixed(value)
}

fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(::core::option::Option::None), |value| quote!(::core::option::Option::Some(#value)))
}

fn shift(shift: Shift) -> TokenStream {
    let [warmth, nerve] = shift.map(number);
    quote!(game::Shift { warmth: #warmth, nerve: #nerve })
}
