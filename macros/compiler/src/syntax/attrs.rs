//! Reads the attributes that belong to rustc and to serde.

use proc_macro2::TokenTree;
use syn::Attribute;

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

/// Whether any `#[serde(..)]` among the attributes has the option `key`.
pub fn has_serde_option(attrs: &[Attribute], key: &str) -> bool {
    serde_options(attrs).iter().any(|option| is_option(option, key))
}

/// Whether the attributes derive a trait of this name.
pub fn derives(attrs: &[Attribute], name: &str) -> bool {
    let lists =
        attrs.iter().filter(|attr| attr.path().is_ident("derive")).filter_map(|attr| attr.meta.require_list().ok());
    lists.flat_map(|list| list.tokens.clone()).any(|token| matches!(token, TokenTree::Ident(ident) if ident == name))
}
