//! `scope!`.

use proc_macro2::Ident;
use syn::parse::ParseStream;
use syn::{Path, Result, Token};

use super::expr::Expr;
use super::keyword;
use super::list::{clause_key, each_item};
use super::rule::RuleDecl;
use super::state::StateDecl;
use crate::errors::Errors;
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
