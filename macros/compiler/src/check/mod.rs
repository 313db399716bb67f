//! Looks up every name in a scope and builds its [`Model`].

mod gates;
mod rules;
mod tools;

use proc_macro2::{Ident, TokenStream};
use toolgate_model::{GateBuf, field_at};

pub use gates::Gates;

use crate::errors::Errors;
use crate::model::{Condition, Model, Tool};
use crate::syntax::group::Carried;
use crate::syntax::scope::ScopeDecl;
use crate::syntax::state::FieldType;
use crate::syntax::{expr::Expr, plain};
use tools::Catalogue;

/// A scope that has been checked.
pub struct Checked {
    /// If there were errors, it has the right tools but its gates mean nothing.
    pub model: Model,
    /// The positions, among the declared fields, of those that scoped arguments read.
    pub scoped_fields: Vec<usize>,
}

/// Checks `scope`, given what each entry of its `tools:` turned out to be.
///
/// Where `errors` is not clean to begin with, no name is looked up: what a syntax error dropped would
/// be reported again as unknown.
pub fn check(krate: &TokenStream, scope: &ScopeDecl, carried: &[Carried], errors: &mut Errors) -> Checked {
    let catalogue = Catalogue::of(krate, &scope.entries, carried, errors);
    let mut ignored = Errors::default();
    let errors = if errors.is_clean() { errors } else { &mut ignored };
    let mut gates = Gates::new(&scope.state, &scope.predicates, errors);
    let assumptions =
        scope.assumptions.iter().map(|assumption| condition(assumption, &mut gates, None, errors)).collect();
    let mut tools = catalogue.resolve(&mut gates, errors);
    widen_for_listing(&gates, &mut tools);
    let rules = rules::resolve(scope, &rules::Selector::new(&catalogue, &tools), &mut gates, errors);
    let mut scoped_fields: Vec<_> = catalogue.scoped().filter_map(|name| scoped_field(scope, name, errors)).collect();
    scoped_fields.sort_unstable();
    scoped_fields.dedup();
    let enums = scope.state.enum_names();
    let model =
        Model { ident: scope.state.ident.clone(), fields: gates.into_fields(), enums, assumptions, tools, rules };
    Checked { model, scoped_fields }
}

fn condition(
    expr: &Expr,
    gates: &mut Gates<'_>,
    tools: Option<&rules::Selector<'_>>,
    errors: &mut Errors,
) -> Condition {
    Condition { gate: gates.resolve_in(expr, tools, errors), text: expr.to_string(), place: expr.place() }
}

fn widen_for_listing(gates: &Gates<'_>, tools: &mut [Tool]) {
    let fields = gates.fields();
    if fields.iter().any(|field| field.workflow) {
        for tool in tools {
            let listed: GateBuf = tool.gate.gate().ignoring(&|slot| field_at(fields, slot).workflow);
            tool.listed_gate = (listed != tool.gate).then_some(listed);
        }
    }
}

fn scoped_field(scope: &ScopeDecl, name: &Ident, errors: &mut Errors) -> Option<usize> {
    let usable = || scope.state.fields.iter().enumerate().filter(|(_, field)| !matches!(field.ty, FieldType::Deny));
    let wanted = plain(name);
    let found = usable().find(|(_, field)| plain(&field.ident) == wanted);
    if found.is_none() {
        let fix = format!("declare it in `{}`", scope.state.ident);
        errors.unknown("field", name, usable().map(|(_, field)| plain(&field.ident)), &fix);
    }
    found.map(|(at, _)| at)
}
