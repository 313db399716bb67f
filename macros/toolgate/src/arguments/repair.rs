//! Mends what models commonly send wrong: a value inside a string, `null` for an absent field, an alias.
//!
//! The result is checked afresh, so nothing here can loosen a schema.

use std::borrow::Cow;

use super::compile::{Checker, Fields, Id, Rule};
use super::json::{Json, Kinds, Member, NULL, STRING};
use super::read;

/// The weight of the values that may be looked at again, to choose among the branches of unions.
const FUEL: usize = 1 << 21;

#[cold]
pub(super) fn repair(checker: &Checker, value: &mut Json<'_>) {
    Repair { checker, fuel: FUEL }.mend(0, value, 0);
}

struct Repair<'c> {
    checker: &'c Checker,
    fuel: usize,
}

impl Repair<'_> {
    fn mend(&mut self, id: Id, value: &mut Json<'_>, depth: usize) {
        let node = &self.checker.nodes[id];
        if let Json::String(text) = &*value
            && !self.checker.accepts(id, value)
        {
            let wanted = self.free_kinds(id);
            if let Some(inner) = read::text(text, depth).ok().filter(|inner| inner.kind() & wanted & !NULL != 0)
                && wanted & STRING == 0
            {
                *value = owned(&inner);
            }
        }
        match (&mut *value, &node.fields) {
            (Json::Object(members), Some(fields)) => self.mend_fields(fields, members, depth + 1),
            (Json::Array(items), _) => {
                for (index, item) in items.iter_mut().enumerate() {
                    if let Some(inner) = node.node_for_item(index) {
                        self.mend(inner, item, depth + 1);
                    }
                }
            }
            (Json::Object(_), None) => {}
            _ => return,
        }
        for rule in &node.rules {
            match rule {
                Rule::Reference(target) if self.spend(1) => self.mend(*target, value, depth),
                Rule::All(all) if self.spend(value.weight()) => all.iter().for_each(|it| self.mend(*it, value, depth)),
                Rule::Any(branches) | Rule::ExactlyOne(branches) => self.mend_union(branches, value, depth),
                Rule::If { test, then, otherwise } if self.spend(value.weight()) => {
                    if let Some(branch) = if self.checker.accepts(*test, value) { then } else { otherwise } {
                        self.mend(*branch, value, depth);
                    }
                }
                _ => {}
            }
        }
    }

    fn mend_fields(&mut self, fields: &Fields, members: &mut Vec<Member<'_>>, depth: usize) {
        for (alias, name) in &fields.aliases {
            if members.iter().all(|(key, _)| key != name)
                && let Some((key, _)) = members.iter_mut().find(|(key, _)| key == alias)
            {
                *key = Cow::Owned(name.clone());
            }
        }
        members.retain_mut(|(key, value)| {
            let Some(inner) = fields.node_for(key) else { return true };
            self.mend(inner, value, depth);
            let is_optional = fields.get(key).is_some_and(|field| !field.required);
            !(is_optional && matches!(value, Json::Null) && !self.checker.accepts(inner, value))
        });
    }

    fn mend_union(&mut self, branches: &[Id], value: &mut Json<'_>, depth: usize) {
        let (checker, size) = (self.checker, value.weight());
        let likely: Vec<Id> = branches.iter().copied().filter(|branch| checker.may_accept(*branch, value)).collect();
        if let [only] = *likely {
            return self.mend(only, value, depth);
        }
        if !self.spend(size) || likely.iter().any(|branch| checker.accepts(*branch, value)) {
            return;
        }
        for branch in likely {
            // An object that lacks a field of this branch, or has a foreign one, cannot be mended into it.
            if !self.has_fields_of(branch, value) || !self.spend(size) {
                continue;
            }
            let mut attempt = owned(value);
            self.mend(branch, &mut attempt, depth);
            if checker.accepts(branch, &attempt) {
                *value = attempt;
                return;
            }
        }
    }

    fn has_fields_of(&self, id: Id, value: &Json<'_>) -> bool {
        let (Some(fields), Json::Object(members)) = (&self.checker.nodes[id].fields, value) else { return true };
        !fields.aliases.is_empty()
            || fields.required.iter().all(|name| value.get(name).is_some())
                && (!fields.closed || members.iter().all(|(key, _)| fields.node_for(key).is_some()))
    }

    fn spend(&mut self, amount: usize) -> bool {
        self.fuel = self.fuel.saturating_sub(amount);
        self.fuel > 0
    }

    /// The types that a node takes. `STRING` is among them only if it takes text of the caller's
    /// choosing, since then `"3"` may well be meant as text.
    fn free_kinds(&mut self, id: Id) -> Kinds {
        let node = &self.checker.nodes[id];
        if !self.spend(1) {
            return 0;
        }
        node.rules.iter().fold(node.kinds, |kinds, rule| {
            kinds
                & match rule {
                    Rule::OneOf(_) => !STRING,
                    Rule::Reference(target) => self.free_kinds(*target),
                    Rule::All(all) => all.iter().fold(kinds, |kinds, inner| kinds & self.free_kinds(*inner)),
                    Rule::Any(any) | Rule::ExactlyOne(any) => any.iter().fold(0, |all, it| all | self.free_kinds(*it)),
                    _ => kinds,
                }
        })
    }
}

fn owned(value: &Json<'_>) -> Json<'static> {
    let copy = |text: &str| Cow::Owned(text.to_owned());
    match value {
        Json::Null => Json::Null,
        Json::Bool(flag) => Json::Bool(*flag),
        Json::Number(number) => Json::Number(*number),
        Json::String(text) => Json::String(copy(text)),
        Json::Array(items) => Json::Array(items.iter().map(owned).collect()),
        Json::Object(members) => Json::Object(members.iter().map(|(key, value)| (copy(key), owned(value))).collect()),
    }
}
