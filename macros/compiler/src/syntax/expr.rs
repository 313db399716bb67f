//! The gate language: a small part of Rust's expressions.

use std::fmt;

use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt, quote, quote_spanned};
use syn::buffer::Cursor;
use syn::parse::{Parse, ParseStream};
use syn::{Error, LitInt, Result};
use toolgate_model::Comparison;

use crate::errors::Place;

/// How deep parentheses and `!` may nest.
pub const DEEPEST: usize = 64;

const ALLOWED: &str = "a gate is made of names, `&&`, `||`, `!`, parentheses, comparisons, `.has(..)` and `.len()`";

/// A gate, a rule's claim, or a choice of tools.
#[derive(Clone, Debug)]
pub enum Expr {
    /// `true` or `false`.
    Bool(bool, Span),
    /// An integer.
    Number(i64, Span),
    /// A field, predicate, variant, tool, group or tag.
    Name(Ident),
    /// `Role::Dba`.
    Variant(Ident, Ident),
    /// `set.has(member)`.
    Has(Ident, Box<Expr>),
    /// `set.len()`.
    Len(Ident),
    /// `any(tools)` or `all(tools)`, told apart by the name.
    Live(Ident, Box<Expr>),
    /// `!part`.
    Not(Span, Box<Expr>),
    /// `a && b`.
    All(Vec<Expr>),
    /// `a || b`.
    Any(Vec<Expr>),
    /// `a < b`.
    Compare(Box<Expr>, Comparison, Box<Expr>),
}

impl Parse for Expr {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        input.step(|cursor| {
            let mut reader = Reader { cursor: *cursor, depth: 0, last: cursor.span() };
            Ok((reader.either()?, reader.cursor))
        })
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    depth: usize,
    /// The last operator read, to blame when nothing follows it.
    last: Span,
}

impl Reader<'_> {
    fn either(&mut self) -> Result<Expr> {
        let expr = self.chain("||", Self::both, Expr::Any)?;
        match self.cursor.punct() {
            Some((punct, _)) if !matches!(punct.as_char(), ',' | ';') => {
                let help = match punct.as_char() {
                    '=' => "write `==` to compare",
                    '&' => "write `&&`",
                    '|' => "write `||`",
                    '<' | '>' => "comparisons do not chain: join them with `&&`",
                    _ => ALLOWED,
                };
                Err(Error::new(punct.span(), format!("unexpected `{punct}` in a gate\nhelp: {help}")))
            }
            _ => Ok(expr),
        }
    }

    fn both(&mut self) -> Result<Expr> {
        self.chain("&&", Self::comparison, Expr::All)
    }

    fn chain(
        &mut self,
        operator: &str,
        part: fn(&mut Self) -> Result<Expr>,
        join: fn(Vec<Expr>) -> Expr,
    ) -> Result<Expr> {
        let first = part(self)?;
        if !self.take(operator) {
            return Ok(first);
        }
        let mut parts = vec![first, part(self)?];
        while self.take(operator) {
            parts.push(part(self)?);
        }
        Ok(join(parts))
    }

    fn comparison(&mut self) -> Result<Expr> {
        use Comparison::{Eq, Ge, Gt, Le, Lt, Ne};
        let left = self.operand()?;
        if !self.cursor.punct().is_some_and(|(punct, _)| matches!(punct.as_char(), '=' | '!' | '<' | '>')) {
            return Ok(left);
        }
        match [Eq, Ne, Le, Ge, Lt, Gt].into_iter().find(|comparison| self.take(comparison.symbol())) {
            Some(comparison) => Ok(Expr::Compare(Box::new(left), comparison, Box::new(self.operand()?))),
            None => Ok(left),
        }
    }

    fn operand(&mut self) -> Result<Expr> {
        let Some((token, rest)) = self.cursor.token_tree() else {
            return Err(Error::new(self.last, format!("expected a condition here\nhelp: {ALLOWED}")));
        };
        match token {
            TokenTree::Ident(name) => {
                self.cursor = rest;
                self.named(name)
            }
            // A `$gate:expr` from another macro arrives in an invisible group, which binds as parentheses do.
            TokenTree::Group(group) if matches!(group.delimiter(), Delimiter::Parenthesis | Delimiter::None) => {
                self.enclosed()
            }
            TokenTree::Punct(punct) if punct.as_char() == '!' => {
                (self.cursor, self.last) = (rest, punct.span());
                Ok(Expr::Not(punct.span(), Box::new(self.deeper(Self::operand)?)))
            }
            TokenTree::Punct(punct) if punct.as_char() != '-' => {
                Err(Error::new(punct.span(), format!("expected a condition before `{punct}`\nhelp: {ALLOWED}")))
            }
            _ => {
                let (value, span, rest) = integer(self.cursor, ALLOWED)?;
                self.cursor = rest;
                Ok(Expr::Number(value, span))
            }
        }
    }

    fn named(&mut self, name: Ident) -> Result<Expr> {
        if self.take("::") {
            let variant = self.name("a variant")?;
            return Ok(Expr::Variant(name, variant));
        }
        if self.take(".") {
            let method = self.name("`has` or `len`")?;
            let no_arguments = self.cursor.group(Delimiter::Parenthesis).filter(|(inside, ..)| inside.eof());
            return match (method.to_string().as_str(), no_arguments) {
                ("has", None) => Ok(Expr::Has(name, Box::new(self.enclosed()?))),
                (measure @ ("len" | "is_empty"), Some((.., rest))) => {
                    self.cursor = rest;
                    let (len, zero) = (Expr::Len(name), Expr::Number(0, method.span()));
                    Ok(if measure == "len" {
                        len
                    } else {
                        Expr::Compare(Box::new(len), Comparison::Eq, Box::new(zero))
                    })
                }
                _ => Err(Error::new(method.span(), "a set offers `.has(Member)`, `.len()` and `.is_empty()`")),
            };
        }
        match name.to_string().as_str() {
            "true" => Ok(Expr::Bool(true, name.span())),
            "false" => Ok(Expr::Bool(false, name.span())),
            _ if self.cursor.group(Delimiter::Parenthesis).is_none() => Ok(Expr::Name(name)),
            "any" | "all" => Ok(Expr::Live(name, Box::new(self.enclosed()?))),
            _ => Err(Error::new(
                name.span(),
                "a gate cannot call a function, which could not be proved\n\
                 help: keep its result in a field of the scope, or name a condition with `let`",
            )),
        }
    }

    fn name(&mut self, expected: &str) -> Result<Ident> {
        let (name, rest) =
            self.cursor.ident().ok_or_else(|| Error::new(self.last, format!("expected {expected} after this")))?;
        (self.cursor, self.last) = (rest, name.span());
        Ok(name)
    }

    fn enclosed(&mut self) -> Result<Expr> {
        let (inside, _, span, rest) =
            self.cursor.any_group().ok_or_else(|| Error::new(self.last, "expected `(` after this"))?;
        (self.cursor, self.last) = (inside, span.open());
        let expr = self.deeper(Self::either)?;
        if !self.cursor.eof() {
            return Err(Error::new(self.cursor.span(), "expected `&&`, `||` or `)` before this"));
        }
        self.cursor = rest;
        Ok(expr)
    }

    fn deeper(&mut self, read: fn(&mut Self) -> Result<Expr>) -> Result<Expr> {
        if self.depth == DEEPEST {
            return Err(Error::new(self.last, format!("this gate nests more than {DEEPEST} deep\nhelp: flatten it")));
        }
        self.depth += 1;
        let expr = read(self);
        self.depth -= 1;
        expr
    }

    fn take(&mut self, operator: &str) -> bool {
        let (mut cursor, mut span, mut wanted) = (self.cursor, self.last, operator.as_bytes());
        while let [next, more @ ..] = wanted {
            match cursor.punct() {
                Some((punct, rest)) if punct.as_char() == char::from(*next) => (cursor, span) = (rest, punct.span()),
                _ => return false,
            }
            wanted = more;
        }
        (self.cursor, self.last) = (cursor, span);
        true
    }
}

/// An integer literal with its sign. `help` is given if something else comes next.
pub fn integer<'a>(cursor: Cursor<'a>, help: &str) -> Result<(i64, Span, Cursor<'a>)> {
    let (sign, digits) = match cursor.punct() {
        Some((punct, rest)) if punct.as_char() == '-' => ("-", rest),
        _ => ("", cursor),
    };
    let literal = digits.literal().and_then(|(literal, rest)| match syn::Lit::new(literal) {
        syn::Lit::Int(int) => Some((int, rest)),
        _ => None,
    });
    let (int, rest): (LitInt, _) =
        literal.ok_or_else(|| Error::new(digits.span(), format!("expected a whole number\nhelp: {help}")))?;
    let value = format!("{sign}{}", int.base10_digits()).parse();
    Ok((value.map_err(|_| Error::new(int.span(), "this number does not fit in an `i64`"))?, int.span(), rest))
}

impl Expr {
    /// Where it was written.
    pub fn place(&self) -> Place {
        let between = |first: Option<&Self>, last: Option<&Self>| match (first, last) {
            (Some(first), Some(last)) => Place { start: first.place().start, end: last.place().end },
            _ => Span::call_site().into(),
        };
        match self {
            Self::Bool(_, span) | Self::Number(_, span) => (*span).into(),
            Self::Name(name) | Self::Len(name) => name.into(),
            Self::Variant(kind, name) => Place { start: kind.span(), end: name.span() },
            Self::Has(name, inner) | Self::Live(name, inner) => Place { start: name.span(), end: inner.place().end },
            Self::Not(start, inner) => Place { start: *start, end: inner.place().end },
            Self::All(parts) | Self::Any(parts) => between(parts.first(), parts.last()),
            Self::Compare(left, _, right) => between(Some(left), Some(right)),
        }
    }

    /// How tightly it binds. A part that binds no tighter than its parent needs parentheses.
    fn precedence(&self) -> u8 {
        match self {
            Self::Any(_) => 0,
            Self::All(_) => 1,
            Self::Compare(..) => 2,
            Self::Not(..) => 3,
            _ => 4,
        }
    }

    fn encloses(&self, part: &Self) -> bool {
        part.precedence() <= self.precedence() && !matches!(part, Self::Not(..))
    }

    /// Its operands and the operator between them.
    fn operands(&self) -> (Vec<&Self>, &'static str) {
        match self {
            Self::All(parts) => (parts.iter().collect(), "&&"),
            Self::Any(parts) => (parts.iter().collect(), "||"),
            Self::Compare(left, comparison, right) => (vec![left, right], comparison.symbol()),
            Self::Not(_, part) => (vec![part], ""),
            _ => (Vec::new(), ""),
        }
    }
}

impl ToTokens for Expr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match self {
            Self::Bool(value, span) => tokens.append(Ident::new(&value.to_string(), *span)),
            Self::Number(value, span) => {
                let mut digits = Literal::u64_unsuffixed(value.unsigned_abs());
                digits.set_span(*span);
                tokens.extend(if *value < 0 { quote!(-#digits) } else { digits.into_token_stream() });
            }
            Self::Name(name) => name.to_tokens(tokens),
            Self::Variant(kind, name) => tokens.extend(quote!(#kind::#name)),
            Self::Has(set, member) => tokens.extend(quote!(#set.has(#member))),
            Self::Len(set) => tokens.extend(quote!(#set.len())),
            Self::Live(word, tools) => tokens.extend(quote!(#word(#tools))),
            Self::Not(span, _) => tokens.extend(quote_spanned!(*span=> !)),
            Self::All(_) | Self::Any(_) | Self::Compare(..) => {}
        }
        let (operands, operator) = self.operands();
        for (at, part) in operands.into_iter().enumerate() {
            for (nth, symbol) in (1..).zip(operator.chars()).filter(|_| at > 0) {
                tokens.append(Punct::new(symbol, if nth < operator.len() { Spacing::Joint } else { Spacing::Alone }));
            }
            if self.encloses(part) {
                tokens.append(Group::new(Delimiter::Parenthesis, part.to_token_stream()));
            } else {
                part.to_tokens(tokens);
            }
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(value, _) => write!(f, "{value}"),
            Self::Number(value, _) => write!(f, "{value}"),
            Self::Name(name) => write!(f, "{name}"),
            Self::Variant(kind, name) => write!(f, "{kind}::{name}"),
            Self::Has(set, member) => write!(f, "{set}.has({member})"),
            Self::Len(set) => write!(f, "{set}.len()"),
            Self::Live(word, tools) => write!(f, "{word}({tools})"),
            Self::Not(..) => f.write_str("!"),
            Self::All(_) | Self::Any(_) | Self::Compare(..) => Ok(()),
        }?;
        let (operands, operator) = self.operands();
        operands.into_iter().enumerate().try_for_each(|(at, part)| {
            if at > 0 {
                write!(f, " {operator} ")?;
            }
            if self.encloses(part) { write!(f, "({part})") } else { write!(f, "{part}") }
        })
    }
}
