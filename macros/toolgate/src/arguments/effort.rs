//! Bounds the work that serde will do on a recursive type.
//!
//! serde decodes an untagged enum by trying each variant in full. Where two variants share a
//! recursive field, each level of nesting doubles the work, and a few hundred bytes could take hours.

use super::BadArguments;
use super::compile::{Checker, Id, Rule};
use super::json::Json;

/// Each visit counts by the weight of its value. This many take a fraction of a second.
const MOST_VISITS: usize = 1 << 21;

/// Walks the value as serde may, giving up at the limit.
pub(super) fn check(checker: &Checker, value: &Json<'_>) -> Result<(), BadArguments> {
    walk(checker, 0, value, &mut 0).ok_or_else(|| BadArguments::new("expected less nesting of ambiguous forms"))
}

fn walk(checker: &Checker, id: Id, value: &Json<'_>, visits: &mut usize) -> Option<()> {
    let node = &checker.nodes[id];
    // A free-form value is copied whole.
    *visits += if node.fields.is_none() && node.items.is_none() && node.rules.is_empty() {
        value.weight()
    } else {
        value.own_weight()
    };
    if *visits > MOST_VISITS {
        return None;
    }
    for rule in &node.rules {
        match rule {
            Rule::Reference(target) => walk(checker, *target, value, visits)?,
            // A root's union. The fields beside it repeat those of its branches.
            Rule::If { then: Some(union), .. } if id == 0 => return walk(checker, *union, value, visits),
            Rule::Any(branches) | Rule::ExactlyOne(branches) => {
                for branch in branches.iter().filter(|branch| checker.may_accept(**branch, value)) {
                    walk(checker, *branch, value, visits)?;
                }
            }
            _ => {}
        }
    }
    let items = value.items().iter().enumerate().map(|(index, item)| (node.node_for_item(index), item));
    let members = value.members().iter().map(|(key, it)| (node.fields.as_ref().and_then(|all| all.node_for(key)), it));
    items.chain(members).try_for_each(|(inner, value)| inner.map_or(Some(()), |id| walk(checker, id, value, visits)))
}
