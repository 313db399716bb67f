//! Replaces the references in a raw schema with what they point at.

use serde_json::Value;

use super::keywords::{add, each_subschema, is_annotation, object_of, set};
use super::{JsonObject, MAX_DEPTH};

/// References that fan out could make a small schema enormous. Past this many, they stay references.
const MOST_COPIES: usize = 256;

/// Inlines every local reference but those that recur or lie very deep, which end up in `$defs`.
/// One that points nowhere is left for the compiler to refuse.
pub(super) fn references(document: &Value) -> Value {
    let mut inliner = Inliner { document, open: Vec::new(), kept: Vec::new(), copies: 0 };
    let mut root = document.clone();
    inliner.expand(&mut root, 0);
    let mut definitions = JsonObject::new();
    while let Some(&(pointer, target)) = inliner.kept.get(definitions.len()) {
        let mut definition = target.clone();
        inliner.open = vec![pointer];
        inliner.expand(&mut definition, 0);
        definitions.insert(format!("def{}", definitions.len()), definition);
    }
    if let (Some(root), false) = (root.as_object_mut(), definitions.is_empty()) {
        set(root, "$defs", Value::Object(definitions));
    }
    root
}

struct Inliner<'d> {
    document: &'d Value,
    /// The schemas being inlined, outermost first, by address.
    open: Vec<*const Value>,
    kept: Vec<(*const Value, &'d Value)>,
    copies: usize,
}

impl Inliner<'_> {
    fn expand(&mut self, schema: &mut Value, depth: usize) {
        let Some(schema) = schema.as_object_mut() else { return };
        schema.remove("$defs");
        schema.remove("definitions");
        each_subschema(schema, &mut |_, inner| self.expand(inner, depth + 1));

        let pointer = schema.get("$ref").and_then(Value::as_str).filter(|pointer| pointer.starts_with("#/"));
        let Some(target) = pointer.and_then(|pointer| self.document.pointer(&pointer[1..])) else { return };
        let address = std::ptr::from_ref(target);
        if self.open.contains(&address) || self.copies == MOST_COPIES || depth >= 2 * MAX_DEPTH {
            let position = self.kept.iter().position(|(kept, _)| *kept == address).unwrap_or_else(|| {
                self.kept.push((address, target));
                self.kept.len() - 1
            });
            return set(schema, "$ref", format!("#/$defs/def{position}").into());
        }

        let mut copy = target.clone();
        self.copies += 1;
        self.open.push(address);
        self.expand(&mut copy, depth + 1);
        self.open.pop();
        schema.remove("$ref");
        let only_annotated = schema.keys().all(|keyword| is_annotation(keyword) || is_heading(keyword));
        match copy {
            Value::Object(mut copy) if only_annotated => {
                for (keyword, value) in std::mem::take(schema) {
                    copy.insert(keyword, value);
                }
                *schema = copy;
            }
            _ if schema.get("allOf").is_some_and(|all| !all.is_array()) => *schema = object_of("allOf", Value::Null),
            copy => add(schema, "allOf", copy),
        }
    }
}

fn is_heading(keyword: &str) -> bool {
    matches!(keyword, "title" | "$schema" | "$id" | "$comment" | "$anchor")
}
