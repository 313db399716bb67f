//! Turns expressions into gates over slots.

mod compare;

use std::collections::hash_map::{Entry, HashMap};

use proc_macro2::Ident;
use toolgate_model::{Field, GateBuf, Kind, Labels};

use super::rules::Selector;
use crate::errors::{Errors, listing};
use crate::syntax::expr::{DEEPEST, Expr};
use crate::syntax::plain;
use crate::syntax::state::{EnumDecl, FieldDecl, FieldType, StateDecl};

/// The nodes that predicates and rules may expand to in one scope. Predicates that use each other
/// twice over would otherwise double at each level.
const MOST_NODES: usize = 1_000_000;

/// The names that a scope's gates can use.
pub struct Gates<'a> {
    state: &'a StateDecl,
    fields: Vec<Field>,
    names: HashMap<String, Meaning<'a>>,
    variants: HashMap<(String, String), usize>,
    predicates: Vec<(&'a Expr, Progress)>,
    depth: usize,
    nodes: usize,
}

#[derive(Clone, Copy)]
enum Meaning<'a> {
    /// A declaration, and its position in `fields` if gates can read it.
    Field(&'a FieldDecl, Option<usize>),
    Predicate(usize),
}

enum Progress {
    Waiting,
    Started,
    Done(GateBuf),
}

impl<'a> Gates<'a> {
    /// Lays the state out in slots and checks its predicates.
    pub fn new(state: &'a StateDecl, predicates: &'a [(Ident, Expr)], errors: &mut Errors) -> Self {
        let (fields, names, variants) = Default::default();
        let waiting = predicates.iter().map(|(_, expr)| (expr, Progress::Waiting)).collect();
        let mut gates = Self { state, fields, names, variants, predicates: waiting, depth: 0, nodes: 0 };
        state.fields.iter().for_each(|decl| gates.add_field(decl));
        for decl in state.enums() {
            let keys = decl.variants.iter().map(|(_, variant)| (plain(&decl.ident), plain(variant)));
            gates.variants.extend(keys.zip(0..));
        }
        for (at, (name, _)) in predicates.iter().enumerate() {
            if let Entry::Vacant(free) = gates.names.entry(plain(name)) {
                free.insert(Meaning::Predicate(at));
            } else {
                errors.add(name, format!("`{name}` is declared twice\nhelp: give this condition another name"));
            }
        }
        for (at, (name, _)) in predicates.iter().enumerate() {
            gates.predicate(at, name, errors);
        }
        gates
    }

    fn add_field(&mut self, decl: &'a FieldDecl) {
        let labels = |decl: &EnumDecl| {
            Labels::of(&decl.variants.iter().map(|(_, variant)| variant.to_string()).collect::<Vec<_>>())
        };
        let kind = match &decl.ty {
            FieldType::Bool => Some(Kind::Bool),
            FieldType::Number { least, greatest, .. } => Some(Kind::Number(*least, *greatest)),
            FieldType::Enum(decl) => Some(Kind::Enum(labels(decl))),
            FieldType::Set(decl) => Some(Kind::Set(labels(decl))),
            FieldType::Deny | FieldType::Data(_) => None,
        };
        self.names.insert(plain(&decl.ident), Meaning::Field(decl, kind.as_ref().map(|_| self.fields.len())));
        let slot = self.fields.last().map_or(0, |last| last.slots().end);
        self.fields.extend(kind.map(|kind| Field {
            name: decl.ident.to_string().into(),
            slot,
            kind,
            workflow: decl.workflow,
        }));
    }

    /// The fields that gates can read.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The same, once no more gates are needed.
    pub fn into_fields(self) -> Vec<Field> {
        self.fields
    }

    /// The gate for a condition on the state alone. A mistake is reported, and gives a gate that never holds.
    pub fn resolve(&mut self, expr: &Expr, errors: &mut Errors) -> GateBuf {
        self.resolve_in(expr, None, errors)
    }

    /// As [`resolve`](Self::resolve). With `tools`, the condition may also ask which are live.
    pub(super) fn resolve_in(&mut self, expr: &Expr, tools: Option<&Selector<'_>>, errors: &mut Errors) -> GateBuf {
        self.depth += 1;
        let gate = self.condition(expr, tools, errors);
        self.depth -= 1;
        gate.unwrap_or_else(|| GateBuf::constant(false))
    }

    fn condition(&mut self, expr: &Expr, tools: Option<&Selector<'_>>, errors: &mut Errors) -> Option<GateBuf> {
        // Collected first, so that a part that settles the whole does not hide mistakes after it.
        let mut each =
            |parts: &[Expr]| parts.iter().map(|part| self.resolve_in(part, tools, errors)).collect::<Vec<_>>();
        match expr {
            Expr::Bool(value, _) => Some(GateBuf::constant(*value)),
            Expr::All(parts) => Some(GateBuf::all(each(parts))),
            Expr::Any(parts) => Some(GateBuf::any(each(parts))),
            Expr::Not(_, part) => Some(!self.resolve_in(part, tools, errors)),
            Expr::Name(name) => self.named(name, tools, errors),
            Expr::Compare(left, comparison, right) => self.comparison(left, *comparison, right, errors),
            Expr::Has(set, member) => {
                let (decl, field) = self.set(set, errors)?;
                let position = self.variant(decl, member, errors)?;
                Some(GateBuf::flag(self.fields[field].slot + position))
            }
            Expr::Live(word, chosen) => {
                let Some(tools) = tools else {
                    return refuse(
                        errors,
                        expr,
                        format!(
                            "only a rule can ask which tools are live with `{word}(..)`\nhelp: name the shared condition with `let`"
                        ),
                    );
                };
                let mut gates = tools.gates(&tools.select(chosen, errors)?);
                gates.extend(tools.names_absent(chosen).then(|| GateBuf::constant(false)));
                self.counted(if word == "any" { GateBuf::any(gates) } else { GateBuf::all(gates) }, word, errors)
            }
            Expr::Number(..) | Expr::Len(_) | Expr::Variant(..) => {
                refuse(errors, expr, format!("`{expr}` is a value, not a condition\nhelp: compare it with something"))
            }
        }
    }

    fn named(&mut self, name: &Ident, tools: Option<&Selector<'_>>, errors: &mut Errors) -> Option<GateBuf> {
        let example = match self.names.get(&plain(name)).copied() {
            Some(Meaning::Predicate(at)) => return self.predicate(at, name, errors),
            Some(Meaning::Field(decl, Some(at))) => match &decl.ty {
                FieldType::Enum(decl) => format!("{name} == {}", decl.variants[0].1),
                FieldType::Set(decl) => format!("{name}.has({})", decl.variants[0].1),
                FieldType::Number { greatest, .. } => format!("{name} == {greatest}"),
                _ => return Some(GateBuf::flag(self.fields[at].slot)),
            },
            Some(Meaning::Field(..)) => return self.field(name, errors).and(None),
            None => {
                let Some(tools) = tools else { return self.field(name, errors).and(None) };
                let gate = tools.live(name, self.names.keys(), errors)?;
                return self.counted(gate, name, errors);
            }
        };
        errors.add(name, format!("`{name}` is not a `bool`\nhelp: test it, as in `{example}`"));
        None
    }

    fn predicate(&mut self, at: usize, name: &Ident, errors: &mut Errors) -> Option<GateBuf> {
        let problem = match &self.predicates[at].1 {
            Progress::Done(_) if self.nodes > MOST_NODES => return None,
            Progress::Done(gate) => return self.counted(gate.clone(), name, errors),
            Progress::Started => "is defined in terms of itself",
            Progress::Waiting if self.depth > 2 * DEEPEST => "lies too deep among other predicates",
            Progress::Waiting => {
                self.predicates[at].1 = Progress::Started;
                let mut gate = self.resolve(self.predicates[at].0, errors);
                if gate.gate().depth() > 2 * DEEPEST {
                    errors.add(
                        name,
                        format!("`{name}` nests more than {} deep\nhelp: write it in terms of fields", 2 * DEEPEST),
                    );
                    gate = GateBuf::constant(false);
                }
                self.predicates[at].1 = Progress::Done(gate.clone());
                return Some(gate);
            }
        };
        errors.add(name, format!("`{name}` {problem}\nhelp: write it in terms of fields"));
        self.predicates[at].1 = Progress::Done(GateBuf::constant(false));
        None
    }

    /// Counts a copy of a gate against the scope's limit.
    pub(super) fn counted(&mut self, gate: GateBuf, name: &Ident, errors: &mut Errors) -> Option<GateBuf> {
        let was_within = self.nodes <= MOST_NODES;
        self.nodes += gate.gate().ops().len();
        if was_within && self.nodes > MOST_NODES {
            errors.add(name, format!("with `{name}` written out, the scope's conditions pass {MOST_NODES} terms\nhelp: keep a long condition in a `bool` field"));
        }
        (self.nodes <= MOST_NODES).then_some(gate)
    }

    fn field(&self, name: &Ident, errors: &mut Errors) -> Option<(&'a FieldDecl, usize)> {
        match self.names.get(&plain(name)) {
            Some(Meaning::Field(decl, Some(at))) => return Some((decl, *at)),
            Some(Meaning::Field(decl, None)) => errors.add_once(
                &decl.ident,
                format!("a gate reads `{name}`, whose values the proof cannot count\nhelp: gates read `bool`, a range such as `0..=3`, an integer type, `enum` and `set`"),
            ),
            Some(Meaning::Predicate(_)) => errors.add(name, format!("`{name}` is a condition, not a field\nhelp: use it alone, or after `!`")),
            None => {
                let mut known: Vec<_> = self.names.keys().collect();
                known.sort();
                errors.unknown("field", name, known, &format!("declare it in `{}`", self.state.ident));
            }
        }
        None
    }

    fn set(&self, name: &Ident, errors: &mut Errors) -> Option<(&'a EnumDecl, usize)> {
        let (decl, at) = self.field(name, errors)?;
        let FieldType::Set(members) = &decl.ty else {
            errors.add(name, format!("`{name}` is not a `set`\nhelp: only a set has `.has(..)` and `.len()`"));
            return None;
        };
        Some((members, at))
    }

    fn variant(&self, decl: &EnumDecl, expr: &Expr, errors: &mut Errors) -> Option<usize> {
        let known = || decl.variants.iter().map(|(_, variant)| plain(variant));
        let options = || format!("`{}` has {}", decl.ident, listing(known(), 8));
        let name = match expr {
            Expr::Name(name) => name,
            Expr::Variant(kind, name) if *kind == decl.ident => name,
            _ => return refuse(errors, expr, format!("`{expr}` is not a `{}`\nhelp: {}", decl.ident, options())),
        };
        let position = self.variants.get(&(plain(&decl.ident), plain(name))).copied();
        if position.is_none() {
            errors.unknown(&format!("`{}` variant", decl.ident), name, known(), &options());
        }
        position
    }
}

fn refuse<T>(errors: &mut Errors, expr: &Expr, message: String) -> Option<T> {
    errors.add(expr.place(), message);
    None
}
