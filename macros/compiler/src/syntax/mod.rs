//! Declarations as they are written. Nothing here looks a name up.

pub mod expr;
pub mod group;
pub mod rule;
pub mod scope;
pub mod state;
pub mod tool;

use proc_macro2::{Ident, Span, TokenTree};
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Token};

use crate::errors::Errors;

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

/// Parses items with `separator` between them. A bad item is reported and skipped, and the rest are kept.
pub fn each_item(
    input: ParseStream<'_>,
    separator: char,
    errors: &mut Errors,
    mut item: impl FnMut(ParseStream<'_>, &mut Errors) -> syn::Result<()>,
) {
    let is_separator = |token: &TokenTree| matches!(token, TokenTree::Punct(punct) if punct.as_char() == separator);
    while !input.is_empty() {
        let attempt = input.fork();
        let parsed = item(&attempt, errors).and_then(|()| match attempt.parse::<Option<TokenTree>>()? {
            Some(token) if !is_separator(&token) => {
                Err(syn::Error::new(token.span(), format!("expected `{separator}` before this")))
            }
            _ => Ok(()),
        });
        if errors.parsed(parsed).is_some() {
            input.advance_to(&attempt);
        } else {
            while input.parse::<TokenTree>().is_ok_and(|token| !is_separator(&token)) {}
        }
    }
}

/// `[a, b, c]`.
pub fn bracketed_list<T>(input: ParseStream<'_>, item: fn(ParseStream<'_>) -> syn::Result<T>) -> syn::Result<Vec<T>> {
    let content;
    syn::bracketed!(content in input);
    Ok(content.parse_terminated(item, Token![,])?.into_iter().collect())
}

/// `[a, b, c]` of names.
pub fn names(input: ParseStream<'_>) -> syn::Result<Vec<Ident>> {
    bracketed_list(input, Ident::parse)
}

/// Whether the attributes hold a doc comment.
pub fn is_documented(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| attr.path().is_ident("doc") && attr.meta.require_name_value().is_ok())
}

/// The tokens inside each `#[serde(..)]`, split into options.
pub fn serde_options(attrs: &[Attribute]) -> Vec<Vec<TokenTree>> {
    let lists =
        attrs.iter().filter(|attr| attr.path().is_ident("serde")).filter_map(|attr| attr.meta.require_list().ok());
    let options = lists.flat_map(|list| {
        let tokens: Vec<_> = list.tokens.clone().into_iter().collect();
        let options = tokens.split(|token| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ','));
        options.filter(|option| !option.is_empty()).map(<[_]>::to_vec).collect::<Vec<_>>()
    });
    options.collect()
}

/// Whether `option`, from [`serde_options`], starts with `key`.
pub fn is_option(option: &[TokenTree], key: &str) -> bool {
    matches!(option.first(), Some(TokenTree::Ident(first)) if first == key)
}

/// Whether the attributes derive a trait of this name.
pub fn derives(attrs: &[Attribute], name: &str) -> bool {
    let lists =
        attrs.iter().filter(|attr| attr.path().is_ident("derive")).filter_map(|attr| attr.meta.require_list().ok());
    lists.flat_map(|list| list.tokens.clone()).any(|token| matches!(token, TokenTree::Ident(ident) if ident == name))
}
