//! Writes the Rust that users get. Nothing here can fail.

pub mod arguments;
pub mod group;
pub mod report;
pub mod scope;
pub mod state;
mod table;
pub mod tool;
mod untagged;

use proc_macro_crate::{FoundCrate, crate_name};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, Path};

/// The path of the `toolgate` crate: the one that the author gave, or its name in their manifest.
pub fn crate_path(given: Option<&Path>) -> TokenStream {
    if let Some(path) = given {
        return path.to_token_stream();
    }
    let name = match crate_name("toolgate") {
        Ok(FoundCrate::Name(name)) => name,
        Ok(FoundCrate::Itself) | Err(_) => "toolgate".to_owned(),
    };
    let name = Ident::new(&name, Span::call_site());
    quote!(::#name)
}

/// The author's attributes, with `text` as the doc comment if they wrote none.
pub(crate) fn documented(attrs: &[Attribute], text: impl FnOnce() -> String) -> TokenStream {
    let fallback = (!crate::syntax::attrs::is_documented(attrs)).then(text).into_iter();
    quote!(#(#[doc = #fallback])* #(#attrs)*)
}

/// An `Option` as an expression.
pub(crate) fn optional(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(::core::option::Option::None), |value| quote!(::core::option::Option::Some(#value)))
}
