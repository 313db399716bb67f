//! Compiles one file's tools and scope without rustc, for tests and benchmarks of the compiler.

use std::collections::HashMap;

use proc_macro2::TokenStream;
use syn::parse::{ParseStream, Parser};
use syn::{DeriveInput, Meta, Token};

use crate::check::check;
use crate::entry::parse;
use crate::errors::Errors;
use crate::model::Model;
use crate::syntax::group::Carried;
use crate::syntax::keyword;
use crate::syntax::scope::ScopeDecl;
use crate::syntax::tool::ToolItem;

/// The checked model of `source`: `use` lines, `#[tool]` structs, and then one `scope!`.
pub fn model(source: &str) -> Result<Model, String> {
    let mut errors = Errors::default();
    let parsed =
        (|input: ParseStream<'_>| read(input, &mut errors)).parse_str(source).map_err(|error| error.to_string())?;
    let (scope, mut tools) = parsed;
    let carried = scope.entries.iter().map(|entry| tools.remove(&entry.name().to_string()).unwrap_or(Carried::Foreign));
    let checked = check(&TokenStream::new(), &scope, &carried.collect::<Vec<_>>(), &mut errors);
    if errors.is_clean() { Ok(checked.model) } else { Err(errors.messages().collect::<Vec<_>>().join("\n")) }
}

fn read(input: ParseStream<'_>, errors: &mut Errors) -> syn::Result<(ScopeDecl, HashMap<String, Carried>)> {
    while keyword(input, "use").is_some() {
        while input.parse::<Option<Token![;]>>()?.is_none() {
            input.parse::<proc_macro2::TokenTree>()?;
        }
    }
    let mut tools = HashMap::new();
    while keyword(input, "scope").is_none() {
        let item: DeriveInput = input.parse()?;
        let options = item.attrs.iter().find_map(|attr| match &attr.meta {
            Meta::List(list) if list.path.is_ident("tool") => Some(list.tokens.clone()),
            _ => None,
        });
        let tool = ToolItem::parse(options.unwrap_or_default(), item, errors);
        tools.insert(tool.item.ident.to_string(), Carried::Tool(tool.decl));
    }
    input.parse::<Token![!]>()?;
    let body: proc_macro2::Group = input.parse()?;
    Ok((parse(ScopeDecl::parse, body.stream(), errors)?, tools))
}
