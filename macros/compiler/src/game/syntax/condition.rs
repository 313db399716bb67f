//! Conditions, in words: `door_open and not (alarm or with ilke)`.

use std::fmt;

use syn::{Error, LitInt, Result, Token, token};
use toolgate_model::Comparison;

use super::{Name, Reader};
use crate::syntax::expr::DEEPEST;

/// What each test means depends on the clause that holds it.
pub enum Condition {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    /// A flag, a skill or an act.
    Word(Name),
    /// `with wen`, or `with partner`.
    With(Name),
    /// `nerve > 40`, `partner warmth <= 20` or `acts > 5`.
    Compare {
        of_partner: bool,
        subject: Name,
        comparison: Comparison,
        value: i64,
    },
}

impl Reader<'_> {
    pub fn condition(&mut self) -> Result<Condition> {
        self.alternatives(0)
    }

    fn alternatives(&mut self, depth: usize) -> Result<Condition> {
        let mut any = Vec::new();
        while any.is_empty() || self.take("or") {
            let mut all = vec![self.test(depth)?];
            while self.take("and") {
                all.push(self.test(depth)?);
            }
            any.push(if all.len() == 1 { all.remove(0) } else { Condition::All(all) });
        }
        if self.input.peek(Token![&]) || self.input.peek(Token![|]) {
            return Err(self.in_words());
        }
        Ok(if any.len() == 1 { any.remove(0) } else { Condition::Any(any) })
    }

    fn in_words(&self) -> Error {
        Error::new(self.input.span(), "conditions are written in words\nhelp: use `and`, `or` and `not`")
    }

    fn test(&mut self, depth: usize) -> Result<Condition> {
        if depth == DEEPEST {
            return Err(self.input.error("this condition is nested too deeply"));
        } else if self.input.peek(Token![!]) {
            return Err(self.in_words());
        } else if self.take("not") {
            return Ok(Condition::Not(Box::new(self.test(depth + 1)?)));
        } else if self.take("with") {
            return self.id("a character, or `partner`").map(Condition::With);
        } else if self.input.peek(token::Paren) {
            let input;
            syn::parenthesized!(input in self.input);
            let inner = Reader { input: &input, errors: self.errors }.alternatives(depth + 1)?;
            return if input.is_empty() { Ok(inner) } else { Err(input.error("expected `and` or `or`")) };
        }
        let (of_partner, subject) = (self.take("partner"), self.id("a condition")?);
        let Some(comparison) = self.comparison()? else {
            let bare = || self.expected("a comparison", "partner nerve < 40");
            return if of_partner { Err(bare()) } else { Ok(Condition::Word(subject)) };
        };
        Ok(Condition::Compare { of_partner, subject, comparison, value: self.input.parse::<LitInt>()?.base10_parse()? })
    }

    fn comparison(&self) -> Result<Option<Comparison>> {
        use Comparison::{Eq, Ge, Gt, Le, Lt, Ne};
        self.input.step(|cursor| {
            let (mut symbol, mut rest) = (String::new(), *cursor);
            while let Some((mark, after)) = rest.punct().filter(|(mark, _)| "<>=!".contains(mark.as_char())) {
                symbol.push(mark.as_char());
                rest = after;
            }
            let found = [Eq, Ne, Lt, Le, Gt, Ge].into_iter().find(|comparison| comparison.symbol() == symbol);
            Ok((found, if found.is_some() { rest } else { *cursor }))
        })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nested = |part: &Self| match part {
            Self::All(_) | Self::Any(_) => format!("({part})"),
            _ => part.to_string(),
        };
        match self {
            Self::All(parts) => f.write_str(&parts.iter().map(nested).collect::<Vec<_>>().join(" and ")),
            Self::Any(parts) => f.write_str(&parts.iter().map(nested).collect::<Vec<_>>().join(" or ")),
            Self::Not(part) => write!(f, "not {}", nested(part)),
            Self::Word(name) => name.fmt(f),
            Self::With(name) => write!(f, "with {name}"),
            Self::Compare { of_partner, subject, comparison, value } => {
                write!(f, "{}{subject} {} {value}", if *of_partner { "partner " } else { "" }, comparison.symbol())
            }
        }
    }
}
