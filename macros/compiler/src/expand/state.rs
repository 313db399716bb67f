//! The state struct and its enums, which need nothing from the tools.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Visibility;

use super::documented;
use crate::syntax::attrs::derives;
use crate::syntax::plain;
use crate::syntax::state::{EnumDecl, FieldDecl, FieldType, StateDecl};

/// The struct, its enums, and its `Default` and `Clone`.
pub fn state(krate: &TokenStream, state: &StateDecl) -> TokenStream {
    let StateDecl { attrs, vis, ident, fields } = state;
    let docs = documented(attrs, || "The state that decides which tools exist.".to_owned());
    let declared = fields.iter().map(|field| {
        let (name, ty) = (&field.ident, rust_type(krate, state, &field.ty));
        let attrs = documented(&field.attrs, || match &field.ty {
            FieldType::Number { least, greatest, rust: None } => {
                format!("From {least} to {greatest}. With any other value there are no tools.")
            }
            _ => "Part of the state.".to_owned(),
        });
        quote!(#attrs #vis #name: #ty)
    });
    let names = fields.iter().map(|field| &field.ident);
    let defaults = fields.iter().map(|field| match &field.ty {
        FieldType::Bool => quote!(false),
        FieldType::Number { least, greatest, .. } => {
            Literal::i64_unsuffixed(0.clamp(*least, *greatest)).into_token_stream()
        }
        FieldType::Enum(EnumDecl { ident, variants, .. }) => {
            let first = &variants[0].1;
            quote!(#ident::#first)
        }
        _ => quote!(::core::default::Default::default()),
    });
    let unproved = unproved(state).map(|field| &field.ident);
    let default = state_impl(
        state,
        &quote!(::core::default::Default),
        &quote!(fn default() -> Self { Self { #(#names: #defaults),* } }),
    );
    let clone = quote!(#[allow(clippy::needless_update)] fn clone(&self) -> Self { Self { #(#unproved: ::core::clone::Clone::clone(&self.#unproved),)* ..*self } });
    let is_plain = fields.iter().all(|field| field.ty.is_proved());
    let clone = state_impl(
        state,
        &quote!(::core::clone::Clone),
        &if is_plain {
            quote!(
                fn clone(&self) -> Self {
                    *self
                }
            )
        } else {
            clone
        },
    );
    let copy = is_plain.then(|| state_impl(state, &quote!(::core::marker::Copy), &TokenStream::new()));
    let enums = state.enums().map(|decl| member_enum(krate, vis, decl));
    quote! {
        #docs
        #[allow(clippy::struct_excessive_bools)]
        #vis struct #ident { #(#declared),* }
        #default #clone #copy #(#enums)*
    }
}

/// The fields that have no slots.
pub(super) fn unproved(state: &StateDecl) -> impl Iterator<Item = &FieldDecl> {
    state.fields.iter().filter(|field| !field.ty.is_proved())
}

/// An impl of a standard trait, unless the author derives it. It applies if the data fields have it too.
///
/// These are written out because rustc's derives take quadratic time on a struct of thousands of fields.
pub(super) fn state_impl(state: &StateDecl, path: &TokenStream, body: &TokenStream) -> Option<TokenStream> {
    let name = path.clone().into_iter().last()?.to_string();
    let data = state.fields.iter().filter_map(|field| match &field.ty {
        FieldType::Data(ty) => Some(ty),
        _ => None,
    });
    let ident = &state.ident;
    // `for<'_>` puts off a bound that would otherwise be an error where it does not hold.
    (!derives(&state.attrs, &name)).then(
        || quote!(#[automatically_derived] impl #path for #ident where #(for<'toolgate> #data: #path),* { #body }),
    )
}

fn rust_type(krate: &TokenStream, state: &StateDecl, ty: &FieldType) -> TokenStream {
    match ty {
        FieldType::Bool => quote!(bool),
        FieldType::Number { rust, .. } => rust.as_ref().map_or_else(|| quote!(i64), ToTokens::to_token_stream),
        FieldType::Enum(decl) => decl.ident.to_token_stream(),
        FieldType::Set(EnumDecl { ident, .. }) => quote_spanned!(ident.span()=> #krate::Set<#ident>),
        FieldType::Deny => {
            let state = &state.ident;
            quote!(#krate::DenyList<#state>)
        }
        FieldType::Data(ty) => ty.to_token_stream(),
    }
}

fn member_enum(
    krate: &TokenStream,
    vis: &Visibility,
    EnumDecl { attrs, ident, variants, .. }: &EnumDecl,
) -> TokenStream {
    let docs = documented(attrs, || "Part of a scope's state. Variants compare in this order.".to_owned());
    let wanted = [
        ("Clone", quote!(::core::clone::Clone)),
        ("Copy", quote!(::core::marker::Copy)),
        ("Debug", quote!(::core::fmt::Debug)),
        ("PartialEq", quote!(::core::cmp::PartialEq)),
        ("Eq", quote!(::core::cmp::Eq)),
        ("PartialOrd", quote!(::core::cmp::PartialOrd)),
        ("Ord", quote!(::core::cmp::Ord)),
        ("Hash", quote!(::core::hash::Hash)),
    ];
    let derived = wanted.into_iter().filter(|(name, _)| !derives(attrs, name)).map(|(_, path)| path);
    let declared = variants.iter().map(|(attrs, variant)| {
        let attrs = documented(attrs, || format!("`{variant}`"));
        quote!(#attrs #variant)
    });
    let (names, labels) =
        (variants.iter().map(|(_, variant)| variant), variants.iter().map(|(_, variant)| plain(variant)));
    let words = variants.len().div_ceil(64);
    quote! {
        #[derive(#(#derived),*)]
        #docs
        #[allow(dead_code, clippy::enum_variant_names)]
        #vis enum #ident { #(#declared),* }

        impl #krate::Member for #ident {
            const ALL: &'static [Self] = &[#(Self::#names),*];
            const NAMES: &'static [&'static str] = &[#(#labels),*];
            type Bits = [u64; #words];
            const NO_BITS: [u64; #words] = [0; #words];
            fn position(self) -> usize {
                self as usize
            }
        }
    }
}
