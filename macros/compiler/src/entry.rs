//! Each macro from its input to its output.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Path, Token};

use crate::errors::Errors;
use crate::expand::{self, crate_path};
use crate::gather::{Gathered, carrier, gather, identity, step};
use crate::syntax::group::{Carried, GroupItem};
use crate::syntax::scope::ScopeDecl;
use crate::syntax::tool::ToolItem;
use crate::syntax::{self, keyword};
use crate::{check, verify};

/// `#[tool]`
pub fn tool(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Ok(parsed) = syntax::item::parse(item.clone(), &mut errors) else {
        let message = "`#[tool]` goes on a struct that holds the tool's arguments\nhelp: handle the call where you match on what `admit` returns";
        return with_error(item, &syn::Error::new(Span::call_site(), message));
    };
    let tool = ToolItem::parse(options, parsed, &mut errors);
    let mut output = expand::tool::tool(&crate_path(tool.krate.as_ref()), &tool, errors.is_clean());
    output.extend(errors.into_tokens(tool.item.ident.span()));
    output
}

/// `#[arguments]`
pub fn arguments(options: TokenStream, item: TokenStream) -> TokenStream {
    let krate = |input: ParseStream<'_>| {
        let given =
            keyword(input, "crate").map(|_| input.parse::<Token![=]>().and_then(|_| input.call(Path::parse_mod_style)));
        given.transpose()
    };
    let mut errors = Errors::default();
    match (krate.parse2(options), syntax::item::parse(item.clone(), &mut errors)) {
        (Ok(krate), Ok(item)) => {
            let mut output = expand::arguments::arguments(&crate_path(krate.as_ref()), &item, true);
            output.extend(errors.into_tokens(item.ident.span()));
            output
        }
        (Err(error), _) | (_, Err(error)) => with_error(item, &error),
    }
}

/// `group!`, before its tools are gathered. Its errors are reported after.
pub fn group(input: TokenStream) -> TokenStream {
    let header = input.clone();
    let group = match parse(GroupItem::parse, input, &mut Errors::default()) {
        Ok(group) => group,
        Err(error) => return error.into_compile_error(),
    };
    let krate = crate_path(group.krate.as_ref());
    let mut output = expand::group::group(&group);
    output.extend(gather(&krate, "group", &group.ident, &header, &group.entries.iter().collect::<Vec<_>>()));
    output
}

/// `scope!`, before its tools are gathered. Its errors are reported after.
pub fn scope(input: TokenStream) -> TokenStream {
    let header = input.clone();
    let scope = match parse(ScopeDecl::parse, input, &mut Errors::default()) {
        Ok(scope) => scope,
        Err(error) => return error.into_compile_error(),
    };
    let krate = crate_path(scope.krate.as_ref());
    let mut output = expand::state::state(&krate, &scope.state);
    output.extend(gather(&krate, "scope", &scope.state.ident, &header, &scope.entries.iter().collect::<Vec<_>>()));
    output
}

/// `__gathered!`, where every chain of carriers ends.
pub fn gathered(input: TokenStream) -> TokenStream {
    let outcome = match Gathered::read(input) {
        Some(Gathered::Part(output)) => Ok(output),
        Some(Gathered::Complete { kind, header, payloads }) if kind == "scope" => finish_scope(header, payloads),
        Some(Gathered::Complete { kind, header, payloads }) if kind == "group" => finish_group(header, &payloads),
        #[cfg(feature = "game")]
        Some(Gathered::Complete { kind, header, payloads }) if kind == "world" => {
            Ok(crate::game::gathered(header, payloads))
        }
        _ => Err(internal()),
    };
    outcome.unwrap_or_else(syn::Error::into_compile_error)
}

/// `#[__gathering]`, by which a list learns which of its entries exist.
pub fn gathering(options: TokenStream, item: TokenStream) -> TokenStream {
    step(options, item).unwrap_or_else(|| internal().into_compile_error())
}

fn internal() -> syn::Error {
    syn::Error::new(Span::call_site(), "this macro is internal to toolgate")
}

fn finish_group(header: TokenStream, payloads: &[TokenStream]) -> syn::Result<TokenStream> {
    let mut errors = Errors::default();
    let group = parse(GroupItem::parse, header, &mut errors)?;
    let id = identity(&group.ident);
    let (broken, payload) = ((!errors.is_clean()).then(|| quote!(broken)), group.payload(&id, payloads));
    let mut output = carrier(&group.vis, &group.ident, &id, &quote!(#broken #payload));
    output.extend(expand::group::members(&crate_path(group.krate.as_ref()), &group, payloads));
    output.extend(errors.into_tokens(group.ident.span()));
    Ok(output)
}

fn finish_scope(header: TokenStream, payloads: Vec<TokenStream>) -> syn::Result<TokenStream> {
    let mut errors = Errors::default();
    let scope = parse(ScopeDecl::parse, header, &mut errors)?;
    let carried =
        payloads.into_iter().map(|payload| Carried::parse.parse2(payload)).collect::<syn::Result<Vec<_>>>()?;
    let krate = crate_path(scope.krate.as_ref());
    let checked = check::check(&krate, &scope, &carried, &mut errors);
    let verdict = if errors.is_clean() { verify::verify(&checked.model, &mut errors) } else { None };
    let mut output = expand::scope::scope(&krate, &scope, &checked, verdict.as_ref());
    output.extend(errors.into_tokens(scope.state.ident.span()));
    Ok(output)
}

/// Runs a parser that reports what it can recover from, and fails only when it has no name to give.
pub(crate) fn parse<T>(
    parser: fn(ParseStream<'_>, &mut Errors) -> syn::Result<T>,
    tokens: TokenStream,
    errors: &mut Errors,
) -> syn::Result<T> {
    (|input: ParseStream<'_>| parser(input, errors)).parse2(tokens)
}

fn with_error(mut item: TokenStream, error: &syn::Error) -> TokenStream {
    item.extend(error.to_compile_error());
    item
}
