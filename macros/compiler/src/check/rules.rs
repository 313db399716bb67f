//! Turns rules into claims about gates, and choices such as `write && !Vacuum` into tools.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::Ident;
use toolgate_model::GateBuf;

use super::tools::{Catalogue, Group};
use super::{Gates, condition};
use crate::errors::{Errors, listing};
use crate::model::{Bound, Claim, DEFAULT_CEILING, Rule, Tool};
use crate::syntax::expr::Expr;
use crate::syntax::plain;
use crate::syntax::rule::{ClaimDecl, RuleDecl};
use crate::syntax::scope::ScopeDecl;

type Chosen = BTreeSet<usize>;

/// Finds tools by their own names, their tags and their groups.
pub struct Selector<'a> {
    catalogue: &'a Catalogue<'a>,
    tools: &'a [Tool],
    collections: BTreeMap<String, Chosen>,
}

pub fn resolve(scope: &ScopeDecl, selector: &Selector<'_>, gates: &mut Gates<'_>, errors: &mut Errors) -> Vec<Rule> {
    let mut rules: Vec<_> = scope.rules.iter().map(|decl| rule(decl, selector, gates, errors)).collect();
    if rules.iter().all(|rule| rule.overall_ceiling().is_none()) {
        let span = scope.state.ident.span();
        let claim = ClaimDecl::Bound { limit: DEFAULT_CEILING, span, unit: None, listed: false, of: None };
        let default = RuleDecl { word: Ident::new("ceiling", span), claim, when: None };
        rules.insert(0, rule(&default, selector, gates, errors));
    }
    rules
}

fn rule(decl: &RuleDecl, selector: &Selector<'_>, gates: &mut Gates<'_>, errors: &mut Errors) -> Rule {
    let claim = match &decl.claim {
        ClaimDecl::Condition(claim) => {
            let gate = gates.resolve_in(claim, Some(selector), errors);
            let mut tools = BTreeSet::new();
            selector.mentioned(claim, decl.word == "never", &mut tools);
            Claim::Never { gate: if decl.word == "never" { gate } else { !gate }, tools: tools.into_iter().collect() }
        }
        ClaimDecl::Bound { limit, unit, listed, of, .. } => {
            let chosen =
                of.as_ref().map_or_else(|| selector.everything(), |of| selector.select(of, errors).unwrap_or_default());
            Claim::Bound(Bound {
                limit: *limit,
                is_floor: decl.word == "floor",
                unit: unit.as_ref().map(plain),
                listed: *listed,
                is_partial: of.is_some(),
                tools: selector.weigh(&chosen, unit.as_ref(), errors),
            })
        }
    };
    let when = decl.when.as_ref().map(|when| condition(when, gates, Some(selector), errors));
    Rule { text: decl.to_string(), place: decl.place(), when, claim }
}

impl<'a> Selector<'a> {
    pub fn new(catalogue: &'a Catalogue<'a>, tools: &'a [Tool]) -> Self {
        let mut collections: BTreeMap<_, Chosen> =
            catalogue.groups.iter().flat_map(Group::names).map(|name| (name, Chosen::new())).collect();
        for (at, (listed, tool)) in catalogue.tools.iter().zip(tools).enumerate() {
            let groups =
                listed.groups.iter().flat_map(|&group| catalogue.lineage(group)).map(|group| plain(group.name));
            for name in groups.chain(tool.tags.iter().cloned()) {
                collections.entry(name).or_default().insert(at);
            }
        }
        Self { catalogue, tools, collections }
    }

    fn everything(&self) -> Chosen {
        (0..self.tools.len()).collect()
    }

    /// The tools that a tool's name, a tag or a group stands for.
    fn named(&self, name: &str) -> Option<Chosen> {
        let tool = self.catalogue.position(name).map(|at| Chosen::from([at]));
        let absent = || self.catalogue.absent.iter().any(|absent| absent == name).then(Chosen::new);
        tool.or_else(|| self.collections.get(name).cloned()).or_else(absent)
    }

    fn tool_names(&self) -> impl Iterator<Item = String> {
        self.tools.iter().map(|tool| plain(&tool.variant))
    }

    /// The gate of the tool `name`, written where a field could also stand.
    pub fn live<'n>(
        &self,
        name: &Ident,
        fields: impl Iterator<Item = &'n String>,
        errors: &mut Errors,
    ) -> Option<GateBuf> {
        let written = plain(name);
        if self.catalogue.position(&written).is_none() && self.collections.contains_key(&written) {
            errors.add(name, format!("`{name}` stands for several tools\nhelp: write `any({name})` or `all({name})`"));
            return None;
        }
        let chosen = self.named(&written);
        if chosen.is_none() {
            let known: BTreeSet<_> = fields.cloned().chain(self.tool_names()).collect();
            let kind = if written.starts_with(char::is_uppercase) { "tool" } else { "field" };
            errors.unknown(
                kind,
                name,
                known,
                "a rule can name the scope's fields, its `let` conditions and the structs in `tools:`",
            );
        }
        Some(GateBuf::any(self.gates(&chosen?)))
    }

    pub fn gates(&self, chosen: &Chosen) -> Vec<GateBuf> {
        let mut chosen: Vec<_> = chosen.iter().copied().collect();
        chosen.sort_by_key(|&at| &self.tools[at].name);
        chosen.into_iter().map(|at| self.tools[at].gate.clone()).collect()
    }

    /// The tools that `expr` chooses. Choosing none is a mistake, unless `#[cfg]` may be the cause.
    pub fn select(&self, expr: &Expr, errors: &mut Errors) -> Option<Chosen> {
        let chosen = self.choose(expr, errors)?;
        if chosen.is_empty() && !self.is_thinned(expr) {
            errors.add(
                expr.place(),
                format!("no tool is `{expr}`, so this rule says nothing\nhelp: correct it, or remove the rule"),
            );
        }
        Some(chosen)
    }

    /// Whether `expr` asks by name for an entry that `#[cfg]` has removed, which is never live.
    pub fn names_absent(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Name(name) => {
                self.catalogue.absent.contains(&plain(name)) && self.named(&plain(name)).is_some_and(|it| it.is_empty())
            }
            Expr::All(parts) | Expr::Any(parts) => parts.iter().any(|part| self.names_absent(part)),
            _ => false,
        }
    }

    fn is_thinned(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Name(name) => {
                self.catalogue.absent.iter().chain(&self.catalogue.thinned).any(|thinned| *thinned == plain(name))
            }
            Expr::Not(_, part) => self.is_thinned(part),
            Expr::All(parts) | Expr::Any(parts) => parts.iter().any(|part| self.is_thinned(part)),
            _ => false,
        }
    }

    /// Whether more than one tool, group or tag goes by `name`.
    fn is_ambiguous(&self, name: &str) -> bool {
        let groups: BTreeSet<_> = self
            .catalogue
            .groups
            .iter()
            .filter(|group| plain(group.name) == name)
            .map(|group| &group.decl.id)
            .collect();
        let is_tag =
            self.collections.contains_key(name) && self.tools.iter().flat_map(|tool| &tool.tags).any(|tag| tag == name);
        groups.len() + usize::from(is_tag) + usize::from(self.catalogue.position(name).is_some()) > 1
    }

    fn choose(&self, expr: &Expr, errors: &mut Errors) -> Option<Chosen> {
        let mut each = |parts: &[Expr]| parts.iter().map(|part| self.choose(part, errors)).collect::<Option<Vec<_>>>();
        match expr {
            Expr::All(parts) => each(parts)?.into_iter().reduce(|all, part| &all & &part),
            Expr::Any(parts) => each(parts)?.into_iter().reduce(|any, part| &any | &part),
            Expr::Not(_, part) => Some(&self.everything() - &self.choose(part, errors)?),
            Expr::Name(name) if self.is_ambiguous(&plain(name)) => {
                errors.add(name, format!("more than one tool, group or tag is called `{name}`\nhelp: rename one, or list it through `use .. as`"));
                None
            }
            Expr::Name(name) => self.named(&plain(name)).or_else(|| {
                let known = self.collections.keys().cloned().chain(self.tool_names());
                errors.unknown("tag, group or tool", name, known, "no tool of this scope has that tag; if `#[cfg]` removed them all, put the tag on a group that holds them");
                None
            }),
            _ => {
                errors.add(expr.place(), format!("`{expr}` does not choose tools\nhelp: join tags, groups and tools with `&&`, `||` and `!`, and put conditions after `when`"));
                None
            }
        }
    }

    fn mentioned(&self, expr: &Expr, live: bool, tools: &mut BTreeSet<(usize, bool)>) {
        match expr {
            Expr::Name(name) => tools.extend(self.catalogue.position(&plain(name)).map(|at| (at, live))),
            Expr::Live(_, chosen) => {
                tools.extend(self.choose(chosen, &mut Errors::default()).into_iter().flatten().map(|at| (at, live)));
            }
            Expr::Not(_, part) => self.mentioned(part, !live, tools),
            Expr::All(parts) | Expr::Any(parts) => parts.iter().for_each(|part| self.mentioned(part, live, tools)),
            _ => {}
        }
    }

    /// A tool with no weight is a mistake: taking it as zero would let it past the budget unseen.
    fn weigh(&self, chosen: &Chosen, unit: Option<&Ident>, errors: &mut Errors) -> Vec<(usize, i64)> {
        let Some(unit) = unit else { return chosen.iter().map(|&at| (at, 1)).collect() };
        let name = plain(unit);
        let weight =
            |at: usize| self.tools[at].weights.iter().find(|weight| weight.0 == name).map(|weight| i64::from(weight.1));
        let unweighed: Vec<_> = chosen.iter().filter(|&&at| weight(at).is_none()).map(|&at| &self.tools[at]).collect();
        let fix = format!("give each tool that the budget counts `weights = [{unit} = ..]`");
        if let Some(first) = unweighed.first() {
            if unweighed.len() == chosen.len() && (0..self.tools.len()).all(|at| weight(at).is_none()) {
                errors.unknown(
                    "unit",
                    unit,
                    self.tools.iter().flat_map(|tool| &tool.weights).map(|weight| &weight.0),
                    &fix,
                );
            } else {
                let names = listing(unweighed.iter().map(|tool| &tool.variant), 8);
                errors.add(first.place, format!("no weight in `{unit}` is given for {names}\nhelp: {fix}"));
            }
        }
        chosen.iter().filter_map(|&at| Some((at, weight(at)?))).collect()
    }
}
