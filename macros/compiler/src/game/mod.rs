//! The game front end: `speech_act!`, `character!`, `room!` and `world!`.
//!
//! ```text
//! syntax -> content (gathered) -> lower (to the general model) -> ceiling, play -> expand
//! ```
//!
//! A world is one scope. Its state is one companion's seat, and each declared character is a
//! condition on that state, so a companion made at run time is covered by the same proof.

mod ceiling;
mod content;
mod expand;
mod lower;
pub mod offline;
mod play;
mod reach;
mod rules;
mod syntax;
#[cfg(test)]
mod tests;

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};

use crate::errors::Errors;
use crate::expand::crate_path;
use crate::gather::{carrier, gather, identity};
use content::Content;
use syntax::act::Act;
use syntax::character::Character;
use syntax::room::Room;
use syntax::world::World;
use syntax::{Head, Reader};

type Parse<T> = fn(Head, &mut Reader<'_>) -> syn::Result<T>;

/// `speech_act!`
pub fn speech_act(input: TokenStream) -> TokenStream {
    declare("speech_act", "Act", Act::parse, expand::act, input)
}

/// `character!`
pub fn character(input: TokenStream) -> TokenStream {
    declare("character", "Character", Character::parse, expand::character, input)
}

/// `room!`
pub fn room(input: TokenStream) -> TokenStream {
    declare("room", "Room", Room::parse, expand::room, input)
}

/// `world!`, before its declarations are gathered. Its errors are reported after.
pub fn world(input: TokenStream) -> TokenStream {
    let header = input.clone();
    let gathering = read(World::parse, input, &mut Errors::default()).map(|(head, world)| {
        let entries = world.as_ref().map(World::entries).unwrap_or_default();
        gather(&crate_path(None), "world", &head.ident, &header, &entries)
    });
    gathering.unwrap_or_else(syn::Error::into_compile_error)
}

pub(crate) fn gathered(header: TokenStream, payloads: Vec<TokenStream>) -> TokenStream {
    let mut errors = Errors::default();
    let content = match Content::read(header, payloads, &mut errors) {
        Ok(content) => content,
        Err(error) => return error.into_compile_error(),
    };
    let krate = crate_path(None);
    let lowered = lower::lower(&krate, &content, &mut errors);
    let peaks = prove(&content, &lowered, &mut errors);
    let mut output = expand::world(&krate, &content, &lowered, peaks.as_ref());
    output.extend(errors.into_tokens(content.world.head.ident.span()));
    output
}

fn prove(content: &Content, lowered: &lower::Lowered, errors: &mut Errors) -> Option<ceiling::Peaks> {
    errors.is_clean().then_some(())?;
    let peaks = ceiling::prove(content, lowered, errors)?;
    play::prove(content, lowered, errors);
    Some(peaks)
}

/// A declaration's items and its carrier. A broken one still has its name and its constant of type `ty`, and silences the world.
fn declare<T>(
    kind: &str,
    ty: &str,
    parse: Parse<T>,
    expand: fn(&TokenStream, &T) -> TokenStream,
    input: TokenStream,
) -> TokenStream {
    let mut errors = Errors::default();
    let (head, parsed) = match read(parse, input.clone(), &mut errors) {
        Ok(read) => read,
        Err(error) => return error.into_compile_error(),
    };
    let (mut output, payload) = if let Some(parsed) = parsed.filter(|_| errors.is_clean()) {
        let (kind, names) = (Ident::new(kind, Span::call_site()), without_prose(input));
        (expand(&crate_path(None), &parsed), quote!(#kind #names))
    } else {
        (expand::broken(&crate_path(None), &head, ty, &errors.into_tokens(head.ident.span())), quote!(broken))
    };
    output.extend(carrier(&head.vis, &head.ident, &identity(&head.ident), &payload));
    output
}

/// Fails only if the declaration has no name. Any later mistake goes to `errors`.
fn read<T>(parse: Parse<T>, tokens: TokenStream, errors: &mut Errors) -> syn::Result<(Head, Option<T>)> {
    let parser = |input: ParseStream<'_>| {
        let head = Head::parse(input)?;
        let parsed = parse(head.clone(), &mut Reader { input: &input.fork(), errors });
        let rest: TokenStream = input.parse()?;
        // syn blames the whole macro for input that ends too soon.
        let parsed = parsed.map_err(|error| match rest.into_iter().last() {
            Some(last) if error.span().start() == Span::call_site().start() => syn::Error::new(last.span(), error),
            _ => error,
        });
        Ok((head, errors.parsed(parsed)))
    };
    parser.parse2(tokens)
}

/// The declaration with each string cut to one letter. The world reads it with the same parser, and
/// needs only its names, gates and spans.
fn without_prose(tokens: TokenStream) -> TokenStream {
    let cut = |token| match token {
        TokenTree::Literal(text) if text.to_string().ends_with(['"', '#']) => Literal::string("_").into(),
        other => other,
    };
    tokens.into_iter().map(cut).collect()
}
