//! Collects compile errors and puts each on the author's own tokens.

use std::collections::BTreeSet;
use std::fmt::Display;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote_spanned;

/// Where something was written, from its first token to its last.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Its first token.
    pub start: Span,
    /// Its last token.
    pub end: Span,
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self { start: span, end: span }
    }
}

impl From<&Ident> for Place {
    fn from(ident: &Ident) -> Self {
        ident.span().into()
    }
}

/// The errors of one macro invocation.
#[derive(Default)]
pub struct Errors {
    reported: Vec<(Place, String)>,
    said_once: BTreeSet<String>,
    broken: bool,
}

impl Errors {
    /// Reports one mistake.
    pub fn add(&mut self, place: impl Into<Place>, message: impl Display) {
        self.reported.push((place.into(), message.to_string()));
    }

    /// Reports a mistake that each of many uses runs into.
    pub fn add_once(&mut self, place: impl Into<Place>, message: String) {
        if self.said_once.insert(message.clone()) {
            self.add(place, message);
        }
    }

    /// Reports a failure to parse, or passes the value on.
    pub fn parsed<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| error.into_iter().for_each(|error| self.add(error.span(), error))).ok()
    }

    /// Reports a name that is not among `known`, with the nearest that is, or else with `fix`.
    ///
    /// Only its first use is reported, since one renamed field would otherwise fail every gate.
    pub fn unknown<S: AsRef<str>>(&mut self, kind: &str, name: &Ident, known: impl IntoIterator<Item = S>, fix: &str) {
        let written = crate::syntax::plain(name);
        if self.said_once.insert(format!("{kind} {written}")) {
            let help =
                nearest(&written, known).map_or_else(|| fix.to_owned(), |near| format!("did you mean `{near}`?"));
            self.add(name, format!("unknown {kind} `{written}`\nhelp: {help}"));
        }
    }

    /// Notes a mistake that another macro has already reported, so that later phases stay quiet.
    pub fn reported_elsewhere(&mut self) {
        self.broken = true;
    }

    /// Whether nothing is wrong so far.
    pub fn is_clean(&self) -> bool {
        self.reported.is_empty() && !self.broken
    }

    /// How many mistakes have been reported.
    pub fn count(&self) -> usize {
        self.reported.len()
    }

    /// The text of each error.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        self.reported.iter().map(|(_, message)| message.as_str())
    }

    /// The errors as tokens. `anchor` is a token that the author typed in this invocation: borrowing
    /// its context keeps rustc from adding a note about each macro that carried the others.
    pub fn into_tokens(self, anchor: Span) -> TokenStream {
        let error = |(place, message): (Place, String)| {
            let (start, end) = (anchor.located_at(place.start), anchor.located_at(place.end));
            let mut tokens = quote_spanned!(start=> ::core::compile_error!);
            tokens.extend(quote_spanned!(end=> { #message }));
            tokens
        };
        self.reported.into_iter().map(error).collect()
    }
}

/// The candidate that `name` is most likely a slip for.
pub fn nearest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<String> {
    let fold = |text: &str| text.replace('_', "").to_lowercase();
    let name = fold(name);
    let scored = candidates.into_iter().map(|known| (strsim::osa_distance(&name, &fold(known.as_ref())), known));
    let (distance, known) = scored.min_by_key(|(distance, _)| *distance)?;
    (distance <= name.len().div_ceil(3)).then(|| known.as_ref().to_owned())
}

/// `file:line` of a token.
pub fn location(span: Span) -> String {
    format!("{}:{}", span.file(), span.start().line)
}

/// Names in backticks, as in "`a`, `b` and `c`". Past `most`, the rest are counted.
pub fn listing<S: Display>(names: impl IntoIterator<Item = S>, most: usize) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    if names.len() > most {
        let more = names.split_off(most).len();
        names.push(format!("{more} more"));
    }
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} and {last}", names.join(", ")),
        only => only.unwrap_or_default(),
    }
}
