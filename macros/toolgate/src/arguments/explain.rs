//! Puts a failed check into words. Only the schema is quoted, and the keys on the way to the fault.

use std::fmt::{self, Write};

use serde_json::Value;

use super::BadArguments;
use super::check::{Fault, Problem};
use super::compile::{Checker, Id, Node, Rule};
use super::json::{ANY, ARRAY, BOOLEAN, FRACTION, INTEGER, Json, NULL, OBJECT, STRING};

const MOST_NAMED: usize = 12;

impl Checker {
    #[cold]
    pub fn explain(&self, fault: Fault<'_>, root: &Json<'_>) -> BadArguments {
        let expected = |lead: &str, id: Id| BadArguments::new(&format!("{lead}expected {}", Wanted(self, id)));
        let fields = self.nodes[fault.node].fields.as_deref();
        let error = match fault.problem {
            Problem::Mismatch => expected("", fault.node),
            Problem::Ambiguous => expected("fits several forms, but only one is ", fault.node),
            Problem::BadName(key, names) => expected("bad name, ", names).in_field(key),
            Problem::Missing(key) => match fields.and_then(|fields| fields.node_for(key)) {
                Some(id) => expected("missing, ", id).in_field(key),
                None => BadArguments::new("missing").in_field(key),
            },
            Problem::Unknown(key) => {
                let mut known = Vec::new();
                if let Some(fields) = fields {
                    known.extend(fields.named.iter().map(|field| Value::from(&*field.name)));
                    known.extend(fields.patterned.iter().map(|(pattern, _)| Value::from(format!("/{pattern}/"))));
                }
                BadArguments::new(&format!("unknown field, expected {}", Choices(&known))).in_field(key)
            }
        };
        locate(root, fault.value, &error).unwrap_or(error)
    }
}

/// Adds the path from `here` down to `target`, if it lies there.
fn locate(here: &Json<'_>, target: &Json<'_>, error: &BadArguments) -> Option<BadArguments> {
    if std::ptr::addr_eq(here, target) {
        return Some(error.clone());
    }
    let in_items = here.items().iter().enumerate().find_map(|(at, it)| Some(locate(it, target, error)?.in_item(at)));
    in_items.or_else(|| here.members().iter().find_map(|(key, it)| Some(locate(it, target, error)?.in_field(key))))
}

/// The first few of a list of allowed values.
pub(super) struct Choices<'a>(pub &'a [Value]);

impl fmt::Display for Choices<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return f.write_str("none") };
        write!(f, "{}{first}", if rest.is_empty() { "" } else { "one of " })?;
        for (position, value) in rest.iter().enumerate() {
            if position + 1 == MOST_NAMED {
                return write!(f, " and {} more", rest.len() - position);
            }
            write!(f, ", {value}")?;
        }
        Ok(())
    }
}

/// What one node allows, without going into its fields or items.
struct Wanted<'a>(&'a Checker, Id);

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (checker, node) = (self.0, &self.0.nodes[self.1]);
        if let Some(allowed) = node.allowed() {
            return Choices(&allowed.values).fmt(f);
        }
        for rule in &node.rules {
            match rule {
                Rule::Any(branches) | Rule::ExactlyOne(branches) => {
                    let mut separator = "";
                    for branch in branches.iter().take(MOST_NAMED) {
                        write!(f, "{separator}{}", Wanted(checker, *branch))?;
                        separator = ", or ";
                    }
                    return Ok(());
                }
                Rule::Reference(_) if node.kinds == ANY => return f.write_str("a nested value"),
                _ => {}
            }
        }
        write_kinds(f, node)?;
        self.write_fields(f, node)?;
        node.rules.iter().try_for_each(|rule| self.write_rule(f, rule))
    }
}

fn write_kinds(f: &mut fmt::Formatter<'_>, node: &Node) -> fmt::Result {
    if node.kinds == ANY {
        return f.write_str("a value");
    }
    let number = if node.kinds & FRACTION == 0 { "an integer" } else { "a number" };
    let nouns = [
        (STRING, "a string"),
        (INTEGER, number),
        (BOOLEAN, "a boolean"),
        (ARRAY, "an array"),
        (OBJECT, "an object"),
        (NULL, "null"),
    ];
    let mut separator = "";
    for (_, noun) in nouns.iter().filter(|(kind, _)| node.kinds & kind != 0) {
        write!(f, "{separator}{noun}")?;
        separator = " or ";
    }
    Ok(())
}

impl Wanted<'_> {
    /// Names an object by its tag, or else by what it requires.
    fn write_fields(&self, f: &mut fmt::Formatter<'_>, node: &Node) -> fmt::Result {
        let Some(fields) = &node.fields else { return Ok(()) };
        if let Some((name, tag)) = fields.named.iter().find_map(|field| Some((&field.name, self.0.tag(field)?))) {
            return write!(f, " with `{name}`: {tag}");
        }
        let mut separator = " with";
        for name in &fields.required {
            write!(f, "{separator} `{name}`")?;
            separator = " and";
        }
        Ok(())
    }

    fn write_rule(&self, f: &mut fmt::Formatter<'_>, rule: &Rule) -> fmt::Result {
        let (words, operand): (&str, &dyn fmt::Display) = match rule {
            Rule::AtLeast(bound) => ("at least ", bound),
            Rule::AtMost(bound) => ("at most ", bound),
            Rule::Above(bound) => ("above ", bound),
            Rule::Below(bound) => ("below ", bound),
            Rule::MultipleOf(step) => ("a multiple of ", step),
            Rule::Shortest(_, count) => ("at least ", count),
            Rule::Longest(_, count) => ("at most ", count),
            Rule::Pattern(pattern) => ("matching ", pattern),
            Rule::Format(format) => ("in the format ", format),
            Rule::Unique => ("with no repeats", &""),
            Rule::Not(inner) => ("but not ", &Wanted(self.0, *inner)),
            _ => return Ok(()),
        };
        write!(f, ", {words}{operand}")?;
        if let Rule::Shortest(kind, count) | Rule::Longest(kind, count) = rule {
            f.write_str(match *kind {
                STRING => " character",
                ARRAY => " item",
                _ => " field",
            })?;
            if *count != 1 {
                f.write_char('s')?;
            }
        }
        Ok(())
    }
}
