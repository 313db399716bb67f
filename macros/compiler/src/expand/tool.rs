//! A tool's struct, its `Tool` impl and its carrier.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Data, Expr, ExprLit, Fields, Lit};

use super::arguments::arguments;
use crate::gather::{carrier, missing};
use crate::syntax::tool::ToolItem;

/// Everything that `#[tool]` emits. A tool that is not `sound` is marked so for its scope.
pub fn tool(krate: &TokenStream, tool: &ToolItem, sound: bool) -> TokenStream {
    let ToolItem { decl, item, .. } = tool;
    let broken = (!sound).then(|| quote!(broken));
    let (mut output, payload) = if item.generics.params.is_empty() {
        (definition(krate, tool), quote!(#broken tool #decl))
    } else {
        (arguments(krate, item, true), missing())
    };
    output.extend(carrier(&item.vis, &item.ident, &decl.id, &payload));
    output
}

/// A tool's struct and its `Tool` impl.
pub fn definition(
    krate: &TokenStream,
    ToolItem { decl, item, schema, scoped_arguments, .. }: &ToolItem,
) -> TokenStream {
    let (ident, name, description) = (&item.ident, &decl.name, description(&item.attrs));
    // Deriving is most of what a tool costs to compile, and one with no fields needs none of it.
    let is_bare = matches!(&item.data, Data::Struct(data) if data.fields.is_empty() && !matches!(data.fields, Fields::Unnamed(_)))
        && !item.attrs.iter().any(|attr| attr.path().is_ident("serde") || attr.path().is_ident("schemars"));
    let (item, decode) = if is_bare {
        (item.to_token_stream(), quote!(input.check(Self {})))
    } else {
        (arguments(krate, item, schema.is_none()), quote!(input.decode()))
    };
    let schema_type = quote!(#krate::arguments::ArgumentSchema);
    let schema = match schema {
        Some(json) => Some(quote!(const SCHEMA: fn() -> #schema_type = || #schema_type::raw(#json);)),
        None if is_bare => None,
        None if *scoped_arguments > 0 => Some(
            quote!(const SCHEMA: fn() -> #schema_type = || #schema_type::derived::<Self>().scoping(#scoped_arguments);),
        ),
        None => Some(quote!(const SCHEMA: fn() -> #schema_type = #schema_type::derived::<Self>;)),
    };
    let fingerprint = decl.fingerprint();
    quote! {
        #item
        impl #krate::Tool for #ident {
            const NAME: &'static str = #name;
            const DESCRIPTION: &'static str = #description;
            const DECLARATION: u64 = #fingerprint;
            #schema
            fn decode(input: #krate::arguments::Input<'_>) -> #krate::__private::Decoded<Self> {
                #decode
            }
        }
    }
}

/// The doc comment as a string constant, without the space that follows each `///`.
fn description(attrs: &[Attribute]) -> TokenStream {
    let docs =
        attrs.iter().filter(|attr| attr.path().is_ident("doc")).filter_map(|attr| attr.meta.require_name_value().ok());
    let lines: Vec<_> = docs
        .map(|doc| match &doc.value {
            Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
                let text = text.value();
                Ok(text.strip_prefix(' ').unwrap_or(&text).trim_end().to_owned())
            }
            computed => Err(computed),
        })
        .collect();
    if let Ok(lines) = lines.iter().cloned().collect::<Result<Vec<_>, _>>() {
        return lines.join("\n").trim().to_token_stream();
    }
    let lines =
        lines.iter().map(|line| line.as_ref().map_or_else(ToTokens::to_token_stream, ToTokens::to_token_stream));
    quote!(::core::concat!(#(#lines, "\n"),*).trim_ascii())
}
