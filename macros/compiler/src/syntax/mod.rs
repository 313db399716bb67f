//! Declarations as they are written. Nothing here looks a name up.

pub mod attrs;
pub mod expr;
pub mod group;
pub mod item;
pub mod list;
pub mod rule;
pub mod scope;
pub mod state;
pub mod tool;

use proc_macro2::{Ident, Span};
use syn::parse::ParseStream;

/// An identifier without its `r#`.
pub fn plain(ident: &Ident) -> String {
    let mut name = ident.to_string();
    if name.starts_with("r#") {
        name.drain(..2);
    }
    name
}

/// Takes `word` if it comes next.
pub fn keyword(input: ParseStream<'_>, word: &str) -> Option<Span> {
    let taken = input.step(|cursor| match cursor.ident() {
        Some((ident, rest)) if ident == word => Ok((Some(ident.span()), rest)),
        _ => Ok((None, *cursor)),
    });
    taken.ok().flatten()
}
