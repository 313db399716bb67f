//! What Gemini asks of a `$ref` in `parametersJsonSchema`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::error::Problem;
use crate::arguments::JsonObject;
use crate::arguments::keywords::{each_subschema, is_annotation, list, properties, requires};

/// Gemini refuses a `$ref` that has a description beside it.
pub(super) fn bare(schema: &mut JsonObject) {
    if schema.contains_key("$ref") {
        schema.retain(|keyword, _| !is_annotation(keyword));
    }
    each_subschema(schema, &mut |_, inner| inner.as_object_mut().map_or((), bare));
}

/// Gemini unrolls a loop of references, and so needs a place in it to stop. A union is not one.
pub(super) fn check_loops(root: &JsonObject) -> Result<(), Problem> {
    let definitions = root.get("$defs").and_then(Value::as_object).into_iter().flatten();
    let named = definitions.filter_map(|(name, schema)| Some((format!("#/$defs/{name}"), schema.as_object()?)));
    let mut in_doubt: BTreeMap<_, _> =
        named.chain([("#".into(), root)]).map(|(name, schema)| (name, required_references(schema))).collect();
    loop {
        let stops = |targets: &[&str]| targets.iter().all(|target| !in_doubt.contains_key(*target));
        let cleared: Vec<_> = in_doubt.iter().filter(|(_, targets)| stops(targets)).map(|(it, _)| it.clone()).collect();
        if cleared.is_empty() {
            break;
        }
        for name in cleared {
            in_doubt.remove(&name);
        }
    }
    let reason = "it contains itself through required fields alone; make one of them optional, or a list";
    if in_doubt.is_empty() { Ok(()) } else { Err(Problem::new(reason)) }
}

/// The references that lie behind no optional field, no null and no list that may be empty.
fn required_references(schema: &JsonObject) -> Vec<&str> {
    let branches = ["anyOf", "oneOf", "allOf"].into_iter().flat_map(|keyword| list(schema, keyword));
    if branches.clone().any(|branch| branch["type"] == "null") {
        return Vec::new();
    }
    let fields = properties(schema).into_iter().flatten().filter(|(name, _)| requires(schema, name));
    let items = schema.get("items").filter(|_| schema.get("minItems").and_then(Value::as_u64) > Some(0));
    let inner = fields.map(|(_, field)| field).chain(branches).chain(items).chain(list(schema, "prefixItems"));
    let deeper = inner.filter_map(Value::as_object).flat_map(required_references);
    schema.get("$ref").and_then(Value::as_str).into_iter().chain(deeper).collect()
}
