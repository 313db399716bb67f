//! A group's unit struct, through which a scope reaches the types of its tools.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::documented;
use crate::gather::names_a_type;
use crate::syntax::group::GroupItem;

/// The struct, which needs nothing from the tools.
pub fn group(GroupItem { attrs, vis, ident, .. }: &GroupItem) -> TokenStream {
    let attrs = documented(attrs, || "A group of tools.".to_owned());
    quote! {
        #attrs
        #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
        #[allow(dead_code)]
        #vis struct #ident;
    }
}

/// A `Holds` impl for each entry that is there, given what was gathered for each.
pub fn members(
    krate: &TokenStream,
    GroupItem { ident, entries, .. }: &GroupItem,
    payloads: &[TokenStream],
) -> TokenStream {
    let present = entries.iter().zip(payloads).enumerate().filter(|(_, (_, payload))| names_a_type(payload));
    let impls = present.map(|(at, (entry, _))| {
        let (at, path) = (Literal::usize_unsuffixed(at), &entry.path);
        quote!(impl #krate::__private::Holds<#at> for #ident { type Tool = #path; })
    });
    impls.collect()
}
