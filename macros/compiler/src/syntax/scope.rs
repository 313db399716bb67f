//! `scope!`.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::parse::{ParseBuffer, ParseStream};
use syn::{Error, Path, Result, Token};

use super::expr::Expr;
use super::rule::RuleDecl;
use super::state::StateDecl;
use super::{each_item, keyword};
use crate::errors::{Errors, listing, nearest};
use crate::gather::Entry;

const SINGLE_CLAUSES: [&str; 3] = ["tools", "describe", "crate"];
const REPEATED_CLAUSES: [&str; 6] = ["assume", "ceiling", "floor", "budget", "never", "always"];

/// A whole `scope!` invocation.
pub struct ScopeDecl {
    /// The state struct.
    pub state: StateDecl,
    /// `tools: [..];`
    pub entries: Vec<Entry>,
    /// Each `let name = ..;`
    pub predicates: Vec<(Ident, Expr)>,
    /// Each `assume: ..;`
    pub assumptions: Vec<Expr>,
    /// The rules.
    pub rules: Vec<RuleDecl>,
    /// `describe: path;`
    pub describe: Option<Path>,
    /// `crate: path;`
    pub krate: Option<Path>,
}

impl ScopeDecl {
    /// A scope over `state` with no tools or rules yet.
    pub fn new(state: StateDecl) -> Self {
        let (entries, predicates, assumptions, rules) = Default::default();
        Self { state, entries, predicates, assumptions, rules, describe: None, krate: None }
    }

    /// Reads a whole invocation. Mistakes past its name are reported and skipped.
    pub fn parse(input: ParseStream<'_>, errors: &mut Errors) -> Result<Self> {
        let mut scope = Self::new(StateDecl::parse(input, errors)?);
        input.parse::<Option<Token![;]>>()?;
        let mut seen = Vec::new();
        each_item(input, ';', errors, |input, errors| scope.clause(input, &mut seen, errors));
        if errors.is_clean() && !seen.iter().any(|key| key == "tools") {
            let name = &scope.state.ident;
            errors.add(name, format!("`{name}` has no tools\nhelp: add `tools: [..];` after its fields"));
        }
        Ok(scope)
    }

    fn clause(&mut self, input: ParseStream<'_>, seen: &mut Vec<Ident>, errors: &mut Errors) -> Result<()> {
        if keyword(input, "let").is_some() {
            let name = input.parse()?;
            input.parse::<Token![=]>()?;
            self.predicates.push((name, input.parse()?));
            return Ok(());
        }
        let key = clause_key(input, &SINGLE_CLAUSES, &REPEATED_CLAUSES, seen)?;
        match key.to_string().as_str() {
            "tools" => self.entries = Entry::parse_list(input, errors)?,
            "describe" => self.describe = Some(input.parse()?),
            "crate" => self.krate = Some(input.call(Path::parse_mod_style)?),
            "assume" => self.assumptions.push(input.parse()?),
            _ => self.rules.push(RuleDecl::parse(key, input)?),
        }
        Ok(())
    }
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
