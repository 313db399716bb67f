//! What JSON Schema's keywords are, and small edits to a schema that several passes share.

use serde_json::Value;

use super::JsonObject;
use super::json::{ANY, ARRAY, BOOLEAN, INTEGER, Kinds, NULL, NUMBER, Number, OBJECT, STRING};

/// Starts the name of every keyword that the macros add. None of them is ever listed.
pub(super) const MARKER: &str = "x-toolgate-";

/// Keywords whose schemas describe the same value as the schema that holds them.
pub(super) const IN_PLACE: [&str; 8] = ["$ref", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"];

/// Whether `keyword` says nothing of which values are allowed.
pub(crate) fn is_annotation(keyword: &str) -> bool {
    const ANNOTATIONS: [&str; 9] = [
        "description",
        "default",
        "examples",
        "example",
        "deprecated",
        "readOnly",
        "writeOnly",
        "contentMediaType",
        "contentEncoding",
    ];
    ANNOTATIONS.contains(&keyword) || keyword.starts_with("x-")
}

pub(super) fn kinds_named(name: &str) -> Option<Kinds> {
    Some(match name {
        "null" => NULL,
        "boolean" => BOOLEAN,
        "integer" => INTEGER,
        "number" => NUMBER,
        "string" => STRING,
        "array" => ARRAY,
        "object" => OBJECT,
        _ => return None,
    })
}

/// The types that `keyword` constrains.
pub(super) fn applies_to(keyword: &str) -> Kinds {
    match keyword {
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" => NUMBER,
        "minLength" | "maxLength" | "pattern" | "format" => STRING,
        "items" | "prefixItems" | "minItems" | "maxItems" | "uniqueItems" => ARRAY,
        "required" | "dependentRequired" | "properties" | "propertyNames" => OBJECT,
        _ if keyword.ends_with("Properties") => OBJECT,
        _ => ANY,
    }
}

/// Calls `visit` with each schema directly inside `schema`, and the keyword that holds it.
pub(crate) fn each_subschema(schema: &mut JsonObject, visit: &mut dyn FnMut(&str, &mut Value)) {
    for (keyword, value) in schema {
        match (keyword.as_str(), value) {
            ("properties" | "patternProperties" | "$defs", Value::Object(named)) => {
                named.values_mut().for_each(|inner| visit(keyword, inner));
            }
            ("allOf" | "anyOf" | "oneOf" | "prefixItems", Value::Array(listed)) => {
                for inner in listed {
                    visit(keyword, inner);
                }
            }
            ("additionalProperties" | "unevaluatedProperties", Value::Bool(_)) => {}
            (
                "items"
                | "additionalProperties"
                | "unevaluatedProperties"
                | "propertyNames"
                | "not"
                | "if"
                | "then"
                | "else",
                inner,
            ) => visit(keyword, inner),
            _ => {}
        }
    }
}

pub(crate) fn set(schema: &mut JsonObject, keyword: &str, value: Value) {
    schema.insert(keyword.to_owned(), value);
}

pub(crate) fn object_of(keyword: &str, value: Value) -> JsonObject {
    let mut object = JsonObject::new();
    set(&mut object, keyword, value);
    object
}

pub(crate) fn empty() -> Value {
    Value::Object(JsonObject::new())
}

/// The items of an array-valued keyword; none if it is absent.
pub(crate) fn list<'s>(schema: &'s JsonObject, keyword: &str) -> &'s [Value] {
    schema.get(keyword).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Adds `item` to an array-valued keyword, unless it is there.
pub(super) fn add(schema: &mut JsonObject, keyword: &str, item: Value) {
    match schema.get_mut(keyword) {
        Some(Value::Array(items)) if !items.contains(&item) => items.push(item),
        Some(_) => {}
        None => set(schema, keyword, Value::Array(vec![item])),
    }
}

pub(crate) fn properties(schema: &JsonObject) -> Option<&JsonObject> {
    schema.get("properties")?.as_object()
}

pub(crate) fn properties_mut(schema: &mut JsonObject) -> Option<&mut JsonObject> {
    schema.get_mut("properties")?.as_object_mut()
}

pub(crate) fn type_of(schema: &JsonObject) -> &str {
    schema.get("type").and_then(Value::as_str).unwrap_or_default()
}

pub(crate) fn requires(schema: &JsonObject, name: &str) -> bool {
    list(schema, "required").iter().any(|required| required == name)
}

/// Whether an object may hold only the fields that `schema` names.
pub(crate) fn is_closed(schema: &JsonObject) -> bool {
    schema.get("additionalProperties") == Some(&Value::Bool(false)) && !schema.contains_key("patternProperties")
}

/// Adds a line to the description.
pub(crate) fn note(schema: &mut JsonObject, line: &str) {
    match schema.get_mut("description") {
        Some(Value::String(description)) if !description.is_empty() => {
            description.push('\n');
            description.push_str(line);
        }
        _ => set(schema, "description", line.into()),
    }
}

/// Sets `minimum` or `maximum`, unless the schema's own is tighter.
pub(super) fn tighten(schema: &mut JsonObject, keyword: &str, bound: Number) {
    let tighter = |own| if keyword == "minimum" { bound > own } else { bound < own };
    if schema.get(keyword).is_none_or(|own| Number::of(own).is_some_and(tighter)) {
        set(schema, keyword, bound.to_value());
    }
}

/// The same bytes whether or not some crate in the build turns on `serde_json/preserve_order`.
pub(crate) fn sorted(mut schema: JsonObject) -> JsonObject {
    schema.sort_keys();
    schema.values_mut().for_each(Value::sort_all_objects);
    schema
}
