//! A scope's rules.

use std::fmt;

use proc_macro2::{Ident, Span};
use syn::parse::ParseStream;
use syn::{Error, Result};

use super::expr::{Expr, integer};
use super::keyword;
use crate::errors::Place;

/// `ceiling: 3 of write when role == Viewer`, `never: ..` and the like.
pub struct RuleDecl {
    /// Its first word.
    pub word: Ident,
    /// What it claims.
    pub claim: ClaimDecl,
    /// The states that it speaks of, if not all.
    pub when: Option<Expr>,
}

/// What a rule claims.
pub enum ClaimDecl {
    /// `ceiling`, `floor` or `budget`.
    Bound {
        /// The limit.
        limit: i64,
        /// Where the limit is written.
        span: Span,
        /// A budget's unit.
        unit: Option<Ident>,
        /// Whether it counts the wider list that workflow state does not change.
        listed: bool,
        /// The tools that it counts, if not all.
        of: Option<Expr>,
    },
    /// `never` or `always`.
    Condition(Expr),
}

impl RuleDecl {
    /// Reads what follows `word:`.
    pub fn parse(word: Ident, input: ParseStream<'_>) -> Result<Self> {
        let claim = if word == "never" || word == "always" {
            ClaimDecl::Condition(input.parse()?)
        } else {
            let (limit, span) = input.step(|cursor| {
                let (limit, span, rest) =
                    integer(*cursor, "the proof reads a limit as written, so it cannot be a constant")?;
                Ok(((limit, span), rest))
            })?;
            if limit < 0 {
                return Err(Error::new(span, "a limit cannot be negative"));
            }
            let unit = if word == "budget" { Some(unit(input, span)?) } else { None };
            let listed = keyword(input, "listed").is_some();
            let of = keyword(input, "of").map(|_| input.parse()).transpose()?;
            ClaimDecl::Bound { limit, span, unit, listed: listed || keyword(input, "listed").is_some(), of }
        };
        Ok(Self { word, claim, when: keyword(input, "when").map(|_| input.parse()).transpose()? })
    }

    /// Where it is written.
    pub fn place(&self) -> Place {
        let end = match (&self.when, &self.claim) {
            (Some(last), _) | (_, ClaimDecl::Condition(last) | ClaimDecl::Bound { of: Some(last), .. }) => {
                last.place().end
            }
            (_, ClaimDecl::Bound { span, unit, .. }) => unit.as_ref().map_or(*span, Ident::span),
        };
        Place { start: self.word.span(), end }
    }
}

fn unit(input: ParseStream<'_>, limit: Span) -> Result<Ident> {
    let unit = input.parse::<Ident>().ok().filter(|unit| !["of", "when", "listed"].iter().any(|word| unit == word));
    unit.ok_or_else(|| Error::new(limit, "a budget names its unit\nhelp: write it as in `budget: 4000 tokens;`"))
}

impl fmt::Display for RuleDecl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.claim {
            ClaimDecl::Condition(condition) => write!(f, "{}: {condition}", self.word)?,
            ClaimDecl::Bound { limit, unit, listed, of, .. } => {
                write!(f, "{}: {limit}", self.word)?;
                unit.iter().try_for_each(|unit| write!(f, " {unit}"))?;
                f.write_str(if *listed { " listed" } else { "" })?;
                of.iter().try_for_each(|of| write!(f, " of {of}"))?;
            }
        }
        self.when.iter().try_for_each(|when| write!(f, " when {when}"))
    }
}
