//! Writes each declaration's data and tool structs, and a world's scope.

mod room;
mod speaker;
mod world;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::syntax::{Head, Shift};
use crate::expand::{documented, optional};
pub use room::room;
pub use speaker::{act, character};
pub use world::world;

/// `Name::CONSTANT`, a reference to one static of the type `toolgate::game::<ty>`.
///
/// Within `fields`, the module is called `game`.
fn constant(krate: &TokenStream, head: &Head, ty: &str, fields: &TokenStream) -> TokenStream {
    let name = quote::format_ident!("{ty}");
    let value = quote! {
        use #krate::game;
        static DECLARED: game::#name = game::#name { #fields };
        &DECLARED
    };
    constant_of(krate, head, ty, &value)
}

/// A declaration that has mistakes. They stand in its constant's value, so that code which reads it adds none.
pub fn broken(krate: &TokenStream, head: &Head, ty: &str, errors: &TokenStream) -> TokenStream {
    let Head { docs, vis, ident, .. } = head;
    let constant = constant_of(krate, head, ty, &quote!(#errors ::core::unreachable!()));
    quote!(#(#docs)* #[allow(dead_code, missing_docs)] #vis struct #ident; #constant)
}

fn constant_of(krate: &TokenStream, Head { vis, ident, .. }: &Head, ty: &str, value: &TokenStream) -> TokenStream {
    let (name, ty) = (quote::format_ident!("{}", ty.to_uppercase()), quote::format_ident!("{ty}"));
    quote! {
        #[allow(dead_code)]
        impl #ident {
            /// What was declared.
            #vis const #name: &'static #krate::game::#ty = { #value };
        }
    }
}

fn number(value: i64) -> Literal {
    Literal::i64_unsuffixed(value)
}

fn shift(shift: Shift) -> TokenStream {
    let [warmth, nerve] = shift.map(number);
    quote!(game::Shift { warmth: #warmth, nerve: #nerve })
}
