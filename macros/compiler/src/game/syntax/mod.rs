//! Game declarations as they are written: runs of clauses, each opened by a word.
//!
//! A mistake of form ends the parse, since nothing marks where the next clause begins. A value out
//! of range is reported and the parse goes on.

pub mod act;
pub mod character;
pub mod condition;
pub mod room;
pub mod world;

use std::fmt;
use std::ops::RangeInclusive;

use heck::ToSnakeCase;
use proc_macro2::{Ident, Span, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Error, LitInt, LitStr, Result, Token, Visibility};

use super::rules::DISPOSITIONS;
use crate::errors::{Errors, listing, nearest};
use crate::syntax::{keyword, plain};

/// Leaves room for `examine_` in a tool's name.
const LONGEST_ID: usize = 48;

/// An id, and where it is written.
#[derive(Clone)]
pub struct Name {
    pub id: String,
    pub span: Span,
}

impl Name {
    /// For messages about the token itself.
    pub fn ident(&self) -> Ident {
        Ident::new(&self.id, self.span)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)
    }
}

/// `/// Docs` and `pub Name`, with which every declaration starts.
#[derive(Clone)]
pub struct Head {
    pub docs: Vec<Attribute>,
    pub vis: Visibility,
    pub ident: Ident,
    /// `ident` in snake case.
    pub name: Name,
}

impl Head {
    pub fn parse(input: ParseStream<'_>) -> Result<Self> {
        let (docs, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
        if let Some(other) = docs.iter().find(|attr| !attr.path().is_ident("doc")) {
            let message = "only doc comments can go here\nhelp: put other attributes before the macro's name";
            return Err(Error::new(other.pound_token.span, message));
        }
        let ident: Ident = input.parse().map_err(|_| input.error("expected a name, such as `pub LongHall`"))?;
        let name = checked_id(plain(&ident).to_snake_case(), ident.span())?;
        Ok(Self { docs, vis, ident, name })
    }
}

/// What is added to each disposition.
pub type Shift = [i64; 2];

/// Reads clauses, and keeps what is wrong with their values.
pub struct Reader<'a> {
    pub input: ParseStream<'a>,
    pub errors: &'a mut Errors,
}

impl Reader<'_> {
    /// Takes `word` if it comes next.
    pub fn take(&self, word: &str) -> bool {
        keyword(self.input, word).is_some()
    }

    pub fn expect(&self, word: &str, example: &str) -> Result<()> {
        if self.take(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"), example)) }
    }

    pub fn expected(&self, what: &str, example: &str) -> Error {
        Error::new(self.input.span(), format!("expected {what}\nhelp: write `{example}`"))
    }

    /// The word that opens the next clause, if it is among `words`. A comma or semicolon may come first.
    pub fn clause(&self, words: &[&'static str]) -> Option<(&'static str, Span)> {
        let taken = self.input.step(|cursor| {
            let start = cursor.punct().filter(|(mark, _)| matches!(mark.as_char(), ',' | ';')).map_or(*cursor, |x| x.1);
            let found = start.ident().and_then(|(ident, rest)| {
                let is_path = rest.punct().is_some_and(|(mark, _)| mark.as_char() == ':');
                let word = words.iter().find(|&&word| !is_path && ident == word)?;
                Some((Some((*word, ident.span())), rest))
            });
            Ok(found.unwrap_or((None, start)))
        });
        taken.ok().flatten()
    }

    /// Fails if anything is left. `words` are all that can open a clause in this declaration.
    pub fn finish(&self, words: &[&[&str]]) -> Result<()> {
        let Some(token) = self.input.parse::<Option<TokenTree>>()? else { return Ok(()) };
        let (written, all) = (token.to_string(), words.concat());
        let message = match (&token, nearest(&written, &all)) {
            (TokenTree::Ident(_), Some(near)) if near == written => {
                format!("`{written}` does not belong here\nhelp: move it up, under the clause that it is part of")
            }
            (TokenTree::Ident(_), Some(near)) => format!("unknown clause `{written}`\nhelp: did you mean `{near}`?"),
            _ => format!("expected a clause\nhelp: begin one with any of {}", listing(words[0], usize::MAX)),
        };
        Err(Error::new(token.span(), message))
    }

    /// A string. Line breaks and indents in it become single spaces, and a blank line parts paragraphs.
    pub fn prose(&mut self, what: &str) -> Result<String> {
        let literal: LitStr =
            self.input.parse().map_err(|_| Error::new(self.input.span(), format!("expected {what}, in quotes")))?;
        let value = literal.value();
        let lines: Vec<_> = value.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let text = paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n");
        if text.is_empty() {
            self.errors.add(literal.span(), format!("this is blank\nhelp: write {what}"));
        }
        Ok(text)
    }

    pub fn id(&self, what: &str) -> Result<Name> {
        let ident =
            Ident::parse_any(self.input).map_err(|_| Error::new(self.input.span(), format!("expected {what}")))?;
        checked_id(plain(&ident), ident.span())
    }

    /// One or more items with commas between. A comma before one of `clauses` ends the list.
    pub fn list<T>(&self, clauses: &[&str], item: impl Fn(&Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.input.parse::<Option<Token![,]>>()?.is_some() {
            let is_clause =
                self.input.cursor().ident().is_some_and(|(next, _)| clauses.iter().any(|word| next == word));
            if self.input.is_empty() || is_clause && !self.input.peek2(Token![::]) {
                break;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// The position among `known` of the next word.
    pub fn one_of(&mut self, kind: &str, known: &[&str]) -> Result<usize> {
        let fix = format!("choose from {}", listing(known, usize::MAX));
        let word = Ident::parse_any(self.input)
            .map_err(|_| Error::new(self.input.span(), format!("expected the {kind}\nhelp: {fix}")))?;
        let position = known.iter().position(|known| word == known);
        if position.is_none() {
            self.errors.unknown(kind, &word, known, &fix);
        }
        Ok(position.unwrap_or_default())
    }

    /// A whole number, with or without a sign. One outside `range` is reported and brought within it.
    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>, why: &str) -> Result<i64> {
        let (least, most) = range.into_inner();
        self.input.parse::<Option<Token![+]>>()?;
        let literal: LitInt = self.input.parse().map_err(|_| {
            Error::new(self.input.span(), format!("expected {what}, as a number from {least} to {most}"))
        })?;
        let value = literal.base10_parse().unwrap_or(i64::MAX);
        if !(least..=most).contains(&value) {
            let message =
                format!("{what} is {literal}, which is out of range\nhelp: it runs from {least} to {most}{why}");
            self.errors.add(literal.span(), message);
        }
        Ok(value.clamp(least, most))
    }

    /// `warmth +2 nerve -5`, or any part of it. Says whether there was any.
    pub fn shift(&mut self, shift: &mut Shift) -> Result<bool> {
        let mut any = false;
        while self.input.peek2(Token![+]) || self.input.peek2(Token![-]) {
            let Some(at) = DISPOSITIONS.iter().position(|word| self.take(word)) else { break };
            shift[at] = self.number("the change", -100..=100, "")?;
            any = true;
        }
        Ok(any)
    }

    /// Fills a clause that may be given once.
    pub fn once<T>(&mut self, slot: &mut Option<T>, (word, span): (&str, Span), value: T) {
        if slot.replace(value).is_some() {
            self.errors.add(span, format!("`{word}` is given twice\nhelp: remove one"));
        }
    }

    /// Reports a name that comes twice, or else the first past the limit.
    pub fn limit<'n>(&mut self, owner: &Head, kind: &str, most: usize, names: impl IntoIterator<Item = &'n Name>) {
        let names: Vec<_> = names.into_iter().collect();
        let repeats = |&at: &usize| names[..at].iter().any(|earlier| earlier.id == names[at].id);
        if let Some(name) = (0..names.len()).find(repeats).map(|at| names[at]) {
            self.errors.add(name.span, format!("`{}` has `{name}` twice\nhelp: remove one", owner.name));
        } else if let Some(extra) = names.get(most) {
            let (owner, count) = (&owner.name, names.len());
            let message =
                format!("`{owner}` has {count} {kind}, over the limit of {most}\nhelp: remove {}", count - most);
            self.errors.add(extra.span, message);
        }
    }
}

/// A clause that must be given.
pub fn required<T>(clause: Option<T>, owner: &Head, word: &str, example: &str) -> Result<T> {
    clause
        .ok_or_else(|| Error::new(owner.name.span, format!("`{}` has no `{word}`\nhelp: add `{example}`", owner.name)))
}

fn checked_id(id: String, span: Span) -> Result<Name> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    let problem = if !id.starts_with(|first: char| first.is_ascii_lowercase()) || !id.split('_').all(is_word) {
        let snake = id.to_snake_case();
        let fix =
            if snake == id { "use a to z, digits and single underscores".into() } else { format!("write `{snake}`") };
        format!("`{id}` is not an id in snake case\nhelp: {fix}")
    } else if id.len() > LONGEST_ID {
        format!("this id is too long to go in a tool's name\nhelp: keep it to {LONGEST_ID} characters")
    } else if matches!(&*id, "self" | "nobody" | "created") {
        format!("`{id}` is reserved\nhelp: choose another name")
    } else {
        return Ok(Name { id, span });
    };
    Err(Error::new(span, problem))
}
