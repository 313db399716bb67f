//! `Deserialize` for an untagged enum, choosing the variant by its schema.
//!
//! serde alone takes the first variant whose fields decode, even if the value breaks its bounds or has
//! fields that it would drop. So each variant becomes an enum of its own, with a schema and a reader.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Data, DeriveInput, LitStr, Meta};

use super::arguments::{is_plain, library_path};
use crate::syntax::attrs::has_serde_option;

/// The options on the type that mean the same for each variant alone.
const ON_TYPE: [&str; 8] =
    ["untagged", "tag", "content", "rename", "rename_all", "rename_all_fields", "deny_unknown_fields", "expecting"];
/// The attributes that serde and schemars read.
const UNDERSTOOD: [&str; 5] = ["serde", "schemars", "validate", "garde", "cfg"];

/// `None` for any other type, and for an enum that needs serde's own derive.
pub fn reader(krate: &TokenStream, item: &DeriveInput) -> Option<TokenStream> {
    let mut item = is_wanted(item).then(|| item.clone())?;
    serde_derive_internals::replace_receiver(&mut item);
    let DeriveInput { attrs, ident, data: Data::Enum(mut data), .. } = item else { return None };
    let shared: Vec<_> = attrs.iter().filter(|attr| attr.path().is_ident("serde")).collect();
    let [serde, schemars] = ["serde", "schemars"].map(|library| library_path(krate, library));
    let (name, mut alone, mut forms) = (ident.to_string(), TokenStream::new(), Vec::new());
    for (position, variant) in data.variants.iter_mut().enumerate() {
        variant.discriminant = None;
        keep_for_copy(&mut variant.attrs, &ident);
        variant.fields.iter_mut().for_each(|field| keep_for_copy(&mut field.attrs, &ident));
        let only = format_ident!("__Only{position}");
        let conditions: Vec<_> = variant.attrs.iter().filter(|attr| attr.path().is_ident("cfg")).collect();
        alone.extend(quote! {
            #(#conditions)*
            #[derive(#krate::serde::Deserialize, #krate::schemars::JsonSchema)]
            #[serde(crate = #serde, remote = #name)]
            #[schemars(crate = #schemars)]
            #(#shared)*
            #[allow(dead_code, deprecated, nonstandard_style)]
            enum #only { #variant }
        });
        forms.push(quote!(#(#conditions)* {
            static FORM: #krate::__private::Form<#ident> = #krate::__private::Form::new::<#only>(|it| #only::deserialize(it));
            &FORM
        }));
    }
    Some(quote! {
        const _: () = {
            #alone
            #[automatically_derived]
            impl<'de> #krate::serde::Deserialize<'de> for #ident {
                fn deserialize<__D: #krate::serde::Deserializer<'de>>(__input: __D) -> ::core::result::Result<Self, __D::Error> {
                    #krate::__private::read_untagged(__input, #name, &[#(#forms),*])
                }
            }
        };
    })
}

fn is_wanted(DeriveInput { attrs, generics, data, .. }: &DeriveInput) -> bool {
    let Data::Enum(data) = data else { return false };
    let mut places = data.variants.iter().map(|variant| &variant.attrs).chain([attrs]);
    places.any(|attrs| has_serde_option(attrs, "untagged")) && generics.params.is_empty() && is_plain(attrs, &ON_TYPE)
}

/// Leaves the attributes that serde and schemars read, with `Self` still meaning the enum `owner`.
fn keep_for_copy(attrs: &mut Vec<Attribute>, owner: &Ident) {
    let is_understood = |name: &Ident| UNDERSTOOD.iter().any(|known| name == known);
    attrs.retain_mut(|attr| {
        let Meta::List(list) = &mut attr.meta else { return false };
        list.tokens = naming(owner, list.tokens.clone());
        let mut inside = list.tokens.clone().into_iter().skip(1);
        list.path.get_ident().is_some_and(is_understood)
            || list.path.is_ident("cfg_attr")
                && inside.any(|it| matches!(it, TokenTree::Ident(it) if is_understood(&it)))
    });
}

/// `tokens` with `owner` for each `Self`, in serde's quoted paths too.
fn naming(owner: &Ident, tokens: TokenStream) -> TokenStream {
    let rename = |token: TokenTree| match &token {
        TokenTree::Ident(word) if word == "Self" => owner.to_token_stream(),
        TokenTree::Group(group) => Group::new(group.delimiter(), naming(owner, group.stream())).into_token_stream(),
        _ => match token.to_string().strip_prefix("\"Self::") {
            Some(rest) => {
                LitStr::new(&format!("{owner}::{}", rest.trim_end_matches('"')), token.span()).into_token_stream()
            }
            None => token.into(),
        },
    };
    tokens.into_iter().map(rename).collect()
}
