//! Lists of fields, clauses and names, and how to go on after a mistake in one.

use proc_macro2::{Ident, TokenTree};
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseBuffer, ParseStream};
use syn::{Error, Result, Token};

use crate::errors::{Errors, listing, nearest};

/// Parses items with `separator` between them. A bad item is reported and skipped, and the rest are kept.
///
/// A half-typed item has no separator yet, so the next is looked for before one. That is a guess, and
/// nothing is reported of it.
pub fn each_item(
    input: ParseStream<'_>,
    separator: char,
    errors: &mut Errors,
    mut item: impl FnMut(ParseStream<'_>, &mut Errors) -> Result<()>,
) {
    let mut is_guess = false;
    while !input.is_empty() {
        let (attempt, mut ignored) = (input.fork(), Errors::default());
        let errors = if is_guess { &mut ignored } else { &mut *errors };
        let reported = errors.count();
        let parsed = item(&attempt, errors);
        let is_whole = errors.parsed(parsed).is_some();
        if is_whole {
            input.advance_to(&attempt);
        } else {
            // Past its first word, which may be its own key.
            let is_before_word = |token| !matches!(token, TokenTree::Ident(word) if word != "pub");
            while !is_at(input, separator) && input.parse().is_ok_and(is_before_word) {}
            skip_to_next_item(input, separator);
        }
        is_guess = !input.is_empty() && !is_at(input, separator);
        if !is_guess {
            let _ = input.parse::<Option<TokenTree>>();
        } else if is_whole && errors.count() == reported {
            errors.add(input.span(), format!("expected `{separator}` before this"));
        }
    }
}

/// Skips to `separator`, or to a `key:`.
pub fn skip_to_next_item(input: ParseStream<'_>, separator: char) {
    while !is_at(input, separator) && !is_at_key(input) && input.parse::<TokenTree>().is_ok() {}
}

/// Whether `key:` comes next.
pub fn is_at_key(input: ParseStream<'_>) -> bool {
    input.peek(Ident::peek_any) && input.peek2(Token![:]) && !input.peek2(Token![::])
}

fn is_at(input: ParseStream<'_>, separator: char) -> bool {
    input.cursor().punct().is_some_and(|(punct, _)| punct.as_char() == separator)
}

/// `[a, b, c]`.
pub fn bracketed_list<T>(input: ParseStream<'_>, item: fn(ParseStream<'_>) -> Result<T>) -> Result<Vec<T>> {
    let content;
    syn::bracketed!(content in input);
    Ok(content.parse_terminated(item, Token![,])?.into_iter().collect())
}

/// `[a, b, c]` of names.
pub fn names(input: ParseStream<'_>) -> Result<Vec<Ident>> {
    bracketed_list(input, Ident::parse)
}

/// Reads `key:`, where the key is one of `single` that is not yet `seen`, or one of `repeated`.
pub fn clause_key(input: ParseStream<'_>, single: &[&str], repeated: &[&str], seen: &mut Vec<Ident>) -> Result<Ident> {
    let known = || single.iter().chain(repeated);
    let expected = || format!("expected one of {}", listing(known(), usize::MAX));
    let key = input.call(Ident::parse_any).map_err(|error| Error::new(error.span(), expected()))?;
    if !known().any(|word| key == word) {
        let help = nearest(&key.to_string(), known()).map_or_else(expected, |near| format!("did you mean `{near}`?"));
        return Err(Error::new(key.span(), format!("unknown clause `{key}`\nhelp: {help}")));
    }
    if single.iter().any(|word| key == word) {
        if seen.contains(&key) {
            return Err(Error::new(key.span(), format!("`{key}` is given twice\nhelp: merge the two")));
        }
        seen.push(key.clone());
    }
    input.parse::<Token![:]>().map_err(|_| Error::new(key.span(), format!("expected `:` after `{key}`")))?;
    Ok(key)
}

/// The inside of the braces that come next, which should hold `contents`.
pub fn braced_body<'a>(input: &ParseBuffer<'a>, contents: &str) -> Result<ParseBuffer<'a>> {
    if !input.peek(syn::token::Brace) {
        return Err(input.error(format!("expected {contents} in braces")));
    }
    let body;
    syn::braced!(body in input);
    Ok(body)
}
