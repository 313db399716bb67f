//! A group's unit struct, through which a scope reaches the types of its tools.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::documented;
use crate::gather::Entry;
use crate::syntax::group::GroupItem;

/// The struct, and one `Holds` impl for each entry.
pub fn group(krate: &TokenStream, GroupItem { attrs, vis, ident, entries, .. }: &GroupItem) -> TokenStream {
    let attrs = documented(attrs, || "A group of tools.".to_owned());
    let members = entries.iter().enumerate().map(|(at, Entry { cfgs, path })| {
        let at = Literal::usize_unsuffixed(at);
        quote!(#(#[cfg(#cfgs)])* impl #krate::__private::Holds<#at> for #ident { type Tool = #path; })
    });
    quote! {
        #attrs
        #[derive(::core::fmt::Debug, ::core::clone::Clone, ::core::marker::Copy)]
        #[allow(dead_code)]
        #vis struct #ident;
        #(#members)*
    }
}
