//! `Deserialize` and `JsonSchema` for a tool's struct and the types inside it.
//!
//! What serde's derive writes is four fifths of the time that a tool takes to check. So a plain struct
//! or an enum of unit variants gets a few lines that call one shared reader, and the derive is kept
//! for everything else. serde's own parser supplies the names either way.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use serde_derive_internals::ast::{self, Container, Style};
use serde_derive_internals::{Ctxt, Derive, attr};
use syn::{Attribute, Data, DeriveInput, Field, parse_quote};

use super::untagged;
use crate::syntax::attrs::{derives, has_serde_option, is_option, serde_options};

/// The serde options that the shared reader honours, or that do not affect reading.
const PLAIN_ON_TYPE: [&str; 2] = ["rename", "rename_all"];
const PLAIN_ON_MEMBER: [&str; 4] = ["rename", "default", "skip_serializing", "skip_serializing_if"];
/// The shared reader nests one type in another for each field, and rustc limits that depth.
const MOST_PLAIN_FIELDS: usize = 40;

/// The item with whichever of `Deserialize` and `JsonSchema` it does not derive itself.
pub fn arguments(krate: &TokenStream, item: &DeriveInput, with_schema: bool) -> TokenStream {
    let (mut item, mut attrs, mut reader) = (item.clone(), TokenStream::new(), None);
    if with_schema {
        fields_mut(&mut item).into_iter().for_each(mark_aliases);
        refuse_unknown_fields_if_untagged(&mut item);
        if !derives(&item.attrs, "JsonSchema") {
            let path = library_path(krate, "schemars");
            attrs.extend(quote!(#[derive(#krate::schemars::JsonSchema)] #[schemars(crate = #path)]));
        }
    }
    if !derives(&item.attrs, "Deserialize") {
        // Without either derive, nothing would make `#[serde(..)]` a known attribute.
        reader = (!attrs.is_empty())
            .then(|| shared_reader(krate, &item).or_else(|| untagged::reader(krate, &item)))
            .flatten();
        let (path, derive) =
            (library_path(krate, "serde"), reader.is_none().then(|| quote!(#[derive(#krate::serde::Deserialize)])));
        attrs.extend(quote!(#derive #[serde(crate = #path)]));
    }
    quote!(#attrs #item #reader)
}

/// What a derive's `crate = ".."` takes, for a library that toolgate re-exports.
pub(super) fn library_path(krate: &TokenStream, library: &str) -> String {
    format!("{krate}::{library}").replace(' ', "")
}

fn fields_mut(item: &mut DeriveInput) -> Vec<&mut Field> {
    match &mut item.data {
        Data::Struct(data) => data.fields.iter_mut().collect(),
        Data::Enum(data) => data.variants.iter_mut().flat_map(|variant| &mut variant.fields).collect(),
        Data::Union(_) => Vec::new(),
    }
}

/// schemars drops `#[serde(alias)]`, and a value sent under an alias must meet the same bounds.
fn mark_aliases(field: &mut Field) {
    let options = serde_options(&field.attrs);
    let aliases: Vec<_> =
        options.iter().filter(|option| is_option(option, "alias")).filter_map(|option| option.get(2)).collect();
    if !aliases.is_empty() {
        field.attrs.push(parse_quote!(#[schemars(extend("x-toolgate-aliases" = [#(#aliases),*]))]));
    }
}

/// Otherwise serde would give a call to the first variant that has some of its fields, and drop the rest.
fn refuse_unknown_fields_if_untagged(item: &mut DeriveInput) {
    if has_serde_option(&item.attrs, "untagged")
        && !has_serde_option(&item.attrs, "deny_unknown_fields")
        && !fields_mut(item).iter().any(|field| has_serde_option(&field.attrs, "flatten"))
    {
        item.attrs.push(parse_quote!(#[serde(deny_unknown_fields)]));
    }
}

pub(super) fn is_plain(attrs: &[Attribute], allowed: &[&str]) -> bool {
    !attrs.iter().any(|attr| attr.path().is_ident("cfg") || attr.path().is_ident("cfg_attr"))
        && serde_options(attrs).iter().all(|option| allowed.iter().any(|key| is_option(option, key)))
}

/// `None` for a type that needs serde's derive, or in which that derive has a mistake to report.
fn shared_reader(krate: &TokenStream, item: &DeriveInput) -> Option<TokenStream> {
    (item.generics.params.is_empty() && is_plain(&item.attrs, &PLAIN_ON_TYPE)).then_some(())?;
    let context = Ctxt::new();
    let container =
        Container::from_ast(&context, item, Derive::Deserialize, &Ident::new("__private", Span::call_site()));
    context.check().ok()?;
    let Container { ident, attrs, data, .. } = container?;
    let name = &attrs.name().deserialize_name().value;
    let body = match &data {
        ast::Data::Struct(Style::Struct, fields) => read_fields(krate, &ident, name, fields),
        ast::Data::Enum(variants) => read_variant(krate, name, variants),
        ast::Data::Struct(..) => None,
    }?;
    Some(quote! {
        #[automatically_derived]
        impl<'de> #krate::serde::Deserialize<'de> for #ident {
            fn deserialize<__D: #krate::serde::Deserializer<'de>>(__input: __D) -> ::core::result::Result<Self, __D::Error> {
                #body
            }
        }
    })
}

fn read_fields(krate: &TokenStream, ident: &Ident, name: &str, fields: &[ast::Field<'_>]) -> Option<TokenStream> {
    let are_plain = fields.iter().all(|field| is_plain(&field.original.attrs, &PLAIN_ON_MEMBER));
    (are_plain && fields.len() <= MOST_PLAIN_FIELDS).then_some(())?;
    let (mut pattern, mut values) = (quote!(()), Vec::new());
    for (at, ast::Field { member, attrs, .. }) in fields.iter().enumerate().rev() {
        let read = format_ident!("__field{at}");
        let or_default = match attrs.default() {
            attr::Default::None => None,
            attr::Default::Default => Some(quote!(.unwrap_or_default())),
            attr::Default::Path(path) => Some(quote!(.unwrap_or_else(#path))),
        };
        let node = or_default.as_ref().map(|_| quote!(#krate::__private::Defaulted));
        pattern = quote!(#node(#read, #pattern));
        values.push(quote!(#member: #read #or_default));
    }
    let keys = fields.iter().map(|field| &field.attrs.name().deserialize_name().value);
    let read = quote_spanned!(Span::call_site().located_at(ident.span())=> read_fields);
    Some(quote!(#krate::__private::#read(__input, #name, &[#(#keys),*], |#pattern| Self { #(#values),* })))
}

fn read_variant(krate: &TokenStream, name: &str, variants: &[ast::Variant<'_>]) -> Option<TokenStream> {
    let is_unit = |variant: &ast::Variant<'_>| {
        matches!(variant.style, Style::Unit) && is_plain(&variant.original.attrs, &PLAIN_ON_MEMBER)
    };
    variants.iter().all(is_unit).then_some(())?;
    let keys = variants.iter().map(|variant| &variant.attrs.name().deserialize_name().value);
    let idents = variants.iter().map(|variant| &variant.ident);
    Some(quote!(#krate::__private::read_variant(__input, #name, &[#(#keys),*], [#(Self::#idents),*])))
}
