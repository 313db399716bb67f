//! Rewrites a schema into the form that most hosts accept.
//!
//! Anything malformed or unknown is left in place, for the compiler to refuse.

use serde_json::Value;

use super::json::{ANY, Number};
use super::keywords::{
    IN_PLACE, add, applies_to, each_subschema, empty, kinds_named, list, object_of, properties, properties_mut, set,
    tighten, type_of,
};
use super::{JsonObject, read, unions};

/// Who wrote a schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// schemars, from a Rust type.
    Derived,
    /// A person or another tool. It may mean `null` and composition literally.
    Raw,
    /// As `Raw`, but listed as written, so it must not be tightened either.
    Verbatim,
}

pub(super) fn root(root: &mut JsonObject, origin: Origin) {
    root.remove("$id");
    if origin == Origin::Derived {
        root.remove("description");
    }
    if !root.contains_key("type") {
        set(root, "type", "object".into());
    }
    object(root, origin);
    if origin == Origin::Raw && close_raw(root, true) {
        each_subschema(root, &mut |keyword, inner| {
            if let ("$defs", Some(definition)) = (keyword, inner.as_object_mut()) {
                close_raw(definition, false);
            }
        });
    }
    unions::lower_from_root(root);
}

pub(super) fn schema(schema: &mut Value, origin: Origin) {
    match schema {
        Value::Bool(true) => *schema = empty(),
        Value::Bool(false) => *schema = Value::Object(object_of("not", empty())),
        Value::Object(keywords) => object(keywords, origin),
        _ => {}
    }
}

pub(super) fn object(keywords: &mut JsonObject, origin: Origin) {
    for noise in ["$schema", "title", "$comment", "$anchor"] {
        keywords.remove(noise);
    }
    replace_format(keywords, origin);
    replace_const(keywords);
    split_types(keywords);
    if origin == Origin::Derived {
        unions::distribute(keywords);
    }
    each_subschema(keywords, &mut |keyword, inner| {
        // Closing an object that only adds a condition would change what the condition means.
        let is_condition = IN_PLACE.contains(&keyword) && !matches!(keyword, "anyOf" | "oneOf");
        schema(inner, if is_condition { Origin::Raw } else { origin });
    });
    unions::simplify(keywords);
    match type_of(keywords) {
        "object" => complete_object(keywords, origin),
        "array" => complete_array(keywords),
        _ => {}
    }
}

/// Validators refuse formats such as `uint32`, so one becomes the bounds that it stands for.
/// Bounds of 64 bits are not listed, as JavaScript would round them; decoding enforces them.
fn replace_format(keywords: &mut JsonObject, origin: Origin) {
    let (least, most): (Option<i64>, Option<i64>) = match keywords.get("format").and_then(Value::as_str) {
        Some("int8") => (Some(i8::MIN.into()), Some(i8::MAX.into())),
        Some("int16") => (Some(i16::MIN.into()), Some(i16::MAX.into())),
        Some("int32") => (Some(i32::MIN.into()), Some(i32::MAX.into())),
        Some("uint8") => (Some(0), Some(u8::MAX.into())),
        Some("uint16") => (Some(0), Some(u16::MAX.into())),
        Some("uint32") => (Some(0), Some(u32::MAX.into())),
        Some("uint" | "uint64" | "uint128") => (Some(0), None),
        Some("int" | "int64" | "int128" | "float" | "double") => (None, None),
        // schemars' own names, for types that parse themselves.
        Some("ip" | "partial-date-time" | "partial-time") if origin == Origin::Derived => (None, None),
        _ => return,
    };
    keywords.remove("format");
    for (keyword, bound) in [("minimum", least), ("maximum", most)] {
        if let Some(bound) = bound {
            tighten(keywords, keyword, Number::Signed(bound));
        }
    }
}

fn replace_const(keywords: &mut JsonObject) {
    let Some(only) = keywords.remove("const") else { return };
    if keywords.contains_key("enum") && keywords.get("allOf").is_none_or(Value::is_array) {
        add(keywords, "allOf", Value::Object(object_of("const", only)));
    } else if !keywords.contains_key("enum") {
        add(keywords, "enum", only);
    }
}

/// Turns a list of types, which Gemini refuses, into `anyOf`.
fn split_types(keywords: &mut JsonObject) {
    let names = list(keywords, "type");
    if names.is_empty() || keywords.contains_key("anyOf") || keywords.get("enum").is_some_and(|all| !all.is_array()) {
        return;
    }
    let (mut branches, mut covered) = (Vec::new(), 0);
    for name in names {
        let Some(kinds) = name.as_str().and_then(kinds_named) else { return };
        let mut branch = object_of("type", name.clone());
        for (keyword, value) in keywords.iter() {
            if applies_to(keyword) != ANY && applies_to(keyword) & kinds != 0 {
                set(&mut branch, keyword, value.clone());
            }
        }
        for allowed in list(keywords, "enum") {
            if read::value(allowed.clone()).is_ok_and(|allowed| allowed.kind() & kinds != 0) {
                add(&mut branch, "enum", allowed.clone());
            }
        }
        covered |= kinds;
        if keywords.contains_key("enum") == branch.contains_key("enum") {
            if name == "null" {
                branch.remove("enum");
            }
            branches.push(Value::Object(branch));
        }
    }
    if !branches.is_empty() {
        keywords.retain(|keyword, _| {
            keyword != "type" && keyword != "enum" && (applies_to(keyword) == ANY || applies_to(keyword) & covered == 0)
        });
        set(keywords, "anyOf", Value::Array(branches));
    }
}

fn is_composed(keywords: &JsonObject) -> bool {
    IN_PLACE.iter().any(|keyword| keywords.contains_key(*keyword))
}

fn complete_object(keywords: &mut JsonObject, origin: Origin) {
    if !keywords.contains_key("properties") {
        set(keywords, "properties", empty());
    }
    if !is_composed(keywords)
        && !keywords.contains_key("additionalProperties")
        && let Some(others) = keywords.remove("unevaluatedProperties")
    {
        set(keywords, "additionalProperties", others);
    }
    if origin == Origin::Derived {
        close(keywords);
        let required = list(keywords, "required").to_vec();
        for (name, property) in properties_mut(keywords).into_iter().flatten() {
            if let (Some(property), false) = (property.as_object_mut(), required.iter().any(|it| it == name.as_str())) {
                unions::remove_null(property);
            }
        }
    }
}

fn close(keywords: &mut JsonObject) {
    if !keywords.contains_key("additionalProperties") {
        set(keywords, "additionalProperties", Value::Bool(false));
    }
}

/// Refuses unknown fields wherever one schema alone names an object's fields.
/// Returns whether that held everywhere.
fn close_raw(keywords: &mut JsonObject, is_root: bool) -> bool {
    let names_fields = properties(keywords).is_some_and(|fields| !fields.is_empty());
    let is_plain_union = !names_fields
        && !keywords.contains_key("required")
        && IN_PLACE.iter().filter(|keyword| keywords.contains_key(**keyword)).count() == 1
        && (keywords.contains_key("anyOf") || keywords.contains_key("$ref"));
    if is_composed(keywords) && !is_plain_union {
        return false;
    }
    let is_named = |name: &Value| name.as_str().zip(properties(keywords)).is_some_and(|(it, all)| all.contains_key(it));
    if (names_fields || is_root && !is_plain_union)
        && !keywords.contains_key("patternProperties")
        && list(keywords, "required").iter().all(is_named)
    {
        close(keywords);
    }
    let mut everywhere = true;
    each_subschema(keywords, &mut |keyword, inner| {
        if let (Some(inner), false) = (inner.as_object_mut(), keyword == "$defs") {
            everywhere &= close_raw(inner, false);
        }
    });
    everywhere
}

/// VS Code refuses an array with no `items`, a tuple included.
fn complete_array(keywords: &mut JsonObject) {
    if keywords.contains_key("items") {
        return;
    }
    let positions = list(keywords, "prefixItems");
    let is_tuple = keywords.get("maxItems").is_some_and(|most| *most == positions.len());
    let items = if is_tuple && !positions.is_empty() { unions::any_of(positions) } else { empty() };
    if is_tuple && positions.iter().all(|position| *position == items) {
        keywords.remove("prefixItems");
    }
    set(keywords, "items", items);
}
