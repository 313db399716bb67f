//! Checks a value against a compiled schema, exactly as JSON Schema says.

use std::collections::BTreeMap;

use serde_json::Value;

use super::JsonObject;
use super::compile::{Checker, Fields, Id, Node, Rule};
use super::json::{ARRAY, Json, OBJECT};
use crate::name::same_name;

/// Where a check failed. It allocates nothing, since a union fails many times on its way to passing.
#[derive(Clone, Copy)]
pub(super) struct Fault<'a> {
    pub value: &'a Json<'a>,
    pub node: Id,
    pub problem: Problem<'a>,
    /// How far `value` lies inside the value that was checked.
    depth: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Problem<'a> {
    Mismatch,
    Ambiguous,
    Missing(&'a str),
    Unknown(&'a str),
    BadName(&'a str, Id),
}

type Verdict<'a> = Result<(), Fault<'a>>;

impl Checker {
    #[inline]
    pub fn check<'a>(&'a self, id: Id, value: &'a Json<'a>) -> Verdict<'a> {
        Run { checker: self, open_choices: 0, verdicts: None }.check(id, value)
    }

    pub fn accepts(&self, id: Id, value: &Json<'_>) -> bool {
        self.check(id, value).is_ok()
    }

    /// False if the value's type, or a tag in it, rules out this branch of a union at a glance.
    pub fn may_accept(&self, id: Id, value: &Json<'_>) -> bool {
        let is_listed =
            |id: Id, value: &Json<'_>| self.nodes[id].allowed().is_none_or(|allowed| allowed.contains(value));
        let node = &self.nodes[id];
        let mut tags = node.fields.iter().flat_map(|fields| &fields.named).filter(|field| self.tag(field).is_some());
        node.kinds & value.kind() != 0
            && is_listed(id, value)
            && tags.all(|tag| value.get(&tag.name).is_none_or(|given| is_listed(tag.node, given)))
    }

    /// The one name that a required field must hold, if there is just one.
    pub fn tag(&self, field: &super::compile::Field) -> Option<&Value> {
        match &*self.nodes[field.node].allowed()?.values {
            [only @ Value::String(_)] if field.required => Some(only),
            _ => None,
        }
    }
}

impl Node {
    /// True if `value` is a scalar that passes with no other node to ask, as most do.
    #[inline]
    fn plainly_accepts(&self, value: &Json<'_>) -> bool {
        self.kinds & value.kind() & !(ARRAY | OBJECT) != 0
            && self.rules.iter().all(|it| passes(it, value) == Some(true))
    }
}

struct Run<'a> {
    checker: &'a Checker,
    /// How many enclosing rules may look at the current value again.
    open_choices: u32,
    /// What each reference made of each value. Without it, recursive unions take exponential time.
    verdicts: Option<BTreeMap<(Id, usize), Verdict<'a>>>,
}

impl<'a> Run<'a> {
    fn check(&mut self, id: Id, value: &'a Json<'a>) -> Verdict<'a> {
        let node = &self.checker.nodes[id];
        if node.kinds & value.kind() == 0 {
            return Err(Fault { value, node: id, problem: Problem::Mismatch, depth: 0 });
        }
        if let (Some(fields), Json::Object(_), []) = (&node.fields, value, &*node.rules) {
            return self.fields(id, fields, value);
        }
        let revisits = u32::from(self.checker.recurs && !node.rules.is_empty() && !is_only_reference(node));
        self.open_choices += revisits;
        let verdict = self.contents(id, node, value).and_then(|()| {
            node.rules.iter().try_for_each(|rule| match passes(rule, value) {
                Some(true) => Ok(()),
                Some(false) => Err(Fault { value, node: id, problem: Problem::Mismatch, depth: 0 }),
                None => self.compose(id, rule, value),
            })
        });
        self.open_choices -= revisits;
        verdict
    }

    fn contents(&mut self, id: Id, node: &'a Node, value: &'a Json<'a>) -> Verdict<'a> {
        for (index, item) in value.items().iter().enumerate() {
            if let Some(inner) = node.node_for_item(index).filter(|it| !self.checker.nodes[*it].plainly_accepts(item)) {
                self.descend(inner, item)?;
            }
        }
        match (&node.fields, value) {
            (Some(fields), Json::Object(_)) => self.fields(id, fields, value),
            _ => Ok(()),
        }
    }

    #[inline]
    fn descend(&mut self, id: Id, value: &'a Json<'a>) -> Verdict<'a> {
        self.check(id, value).map_err(|fault| Fault { depth: fault.depth + 1, ..fault })
    }

    fn fields(&mut self, id: Id, fields: &'a Fields, object: &'a Json<'a>) -> Verdict<'a> {
        let fault = |problem| Err(Fault { value: object, node: id, problem, depth: 0 });
        let (mut required_seen, mut ahead) = (0, fields.named.iter());
        for (key, value) in object.members() {
            let mut described = false;
            // Keys mostly come in the order that the schema lists them, so each search resumes the last.
            if let Some(field) = ahead.find(|field| same_name(&field.name, key)).or_else(|| fields.get(key)) {
                described = true;
                required_seen += usize::from(field.required);
                if !self.checker.nodes[field.node].plainly_accepts(value) {
                    self.descend(field.node, value)?;
                }
                if fields.patterned.is_empty() && fields.names.is_none() {
                    continue;
                }
            } else if fields.aliases.iter().any(|(alias, _)| alias == key) {
                // Even in an open object: serde would put it in a field whose bounds it has not met.
                return fault(Problem::Unknown(key));
            }
            for (_, inner) in fields.patterned.iter().filter(|(pattern, _)| pattern.matches(key)) {
                described = true;
                self.descend(*inner, value)?;
            }
            match fields.others {
                _ if described => {}
                Some(inner) => self.descend(inner, value)?,
                None if fields.closed => return fault(Problem::Unknown(key)),
                None => {}
            }
            if let Some(names) = fields.names
                && !self.checker.accepts(names, &Json::String((&**key).into()))
            {
                return fault(Problem::BadName(key, names));
            }
        }
        if required_seen == fields.required.len() && fields.companions.is_empty() {
            return Ok(());
        }
        let absent = |name: &&String| object.get(name).is_none();
        let needed = fields.companions.iter().filter(|(given, _)| !absent(&given)).map(|(_, needed)| needed);
        fields.required.iter().chain(needed).find(absent).map_or(Ok(()), |name| fault(Problem::Missing(name)))
    }

    fn compose(&mut self, id: Id, rule: &'a Rule, value: &'a Json<'a>) -> Verdict<'a> {
        let fault = |problem| Err(Fault { value, node: id, problem, depth: 0 });
        match rule {
            Rule::Reference(target) => self.follow(*target, value),
            Rule::All(all) => all.iter().try_for_each(|inner| self.check(*inner, value)),
            Rule::Any(branches) => self.first_match(id, branches, value).map(drop),
            Rule::ExactlyOne(branches) => {
                let later = &branches[self.first_match(id, branches, value)? + 1..];
                if later.iter().any(|it| self.check(*it, value).is_ok()) { fault(Problem::Ambiguous) } else { Ok(()) }
            }
            Rule::Not(inner) if self.check(*inner, value).is_ok() => fault(Problem::Mismatch),
            Rule::If { test, then, otherwise } => {
                let branch = if self.check(*test, value).is_ok() { then } else { otherwise };
                branch.map_or(Ok(()), |branch| self.check(branch, value))
            }
            _ => Ok(()),
        }
    }

    fn follow(&mut self, target: Id, value: &'a Json<'a>) -> Verdict<'a> {
        if self.open_choices == 0 {
            return self.check(target, value);
        }
        let key = (target, std::ptr::from_ref(value).addr());
        if let Some(verdict) = self.verdicts.get_or_insert_default().get(&key) {
            return *verdict;
        }
        let verdict = self.check(target, value);
        self.verdicts.get_or_insert_default().insert(key, verdict);
        verdict
    }

    /// The position of the first branch that passes. Failing that, the fault of the branch that the
    /// caller most likely meant: the only one that fits at a glance, or the one that got deepest.
    fn first_match(&mut self, id: Id, branches: &[Id], value: &'a Json<'a>) -> Result<usize, Fault<'a>> {
        let (mut deepest, mut tried) = (None::<Fault<'a>>, 0);
        for (position, &branch) in branches.iter().enumerate() {
            if self.checker.may_accept(branch, value) {
                let Err(fault) = self.check(branch, value) else { return Ok(position) };
                tried += 1;
                deepest = deepest.filter(|deepest| deepest.depth >= fault.depth).or(Some(fault));
            }
        }
        let telling = deepest.filter(|fault| tried == 1 || fault.depth > 0);
        Err(telling.unwrap_or(Fault { value, node: id, problem: Problem::Mismatch, depth: 0 }))
    }
}

fn is_only_reference(node: &Node) -> bool {
    matches!(*node.rules, [Rule::Reference(_)])
        && node.fields.is_none()
        && node.items.is_none()
        && node.prefix_items.is_empty()
}

/// Whether `value` passes a rule that holds no other schema. `None` for one that does.
fn passes(rule: &Rule, value: &Json<'_>) -> Option<bool> {
    Some(match (rule, value) {
        (Rule::OneOf(allowed), _) => allowed.contains(value),
        (Rule::AtLeast(bound), Json::Number(number)) => number >= bound,
        (Rule::AtMost(bound), Json::Number(number)) => number <= bound,
        (Rule::Above(bound), Json::Number(number)) => number > bound,
        (Rule::Below(bound), Json::Number(number)) => number < bound,
        (Rule::MultipleOf(step), Json::Number(number)) => number.is_multiple_of(*step),
        (Rule::Longest(_, most), Json::String(text)) if text.len() as u64 <= *most => true,
        (Rule::Shortest(kind, fewest), _) => *kind != value.kind() || length(value) >= *fewest,
        (Rule::Longest(kind, most), _) => *kind != value.kind() || length(value) <= *most,
        (Rule::Pattern(pattern), Json::String(text)) => pattern.matches(text),
        (Rule::Format(format), Json::String(text)) => format.matches(text),
        (Rule::Unique, Json::Array(items)) => {
            let mut seen = JsonObject::new();
            items.iter().all(|item| seen.insert(item.canonical(), Value::Null).is_none())
        }
        (
            Rule::Reference(_) | Rule::All(_) | Rule::Any(_) | Rule::ExactlyOne(_) | Rule::Not(_) | Rule::If { .. },
            _,
        ) => {
            return None;
        }
        _ => true,
    })
}

fn length(value: &Json<'_>) -> u64 {
    match value {
        Json::String(text) => text.chars().count() as u64,
        _ => (value.items().len() + value.members().len()) as u64,
    }
}
