//! Rewrites `anyOf`, `oneOf` and `allOf` into fewer and plainer shapes that allow the same values.

use std::mem;

use serde_json::Value;

use super::JsonObject;
use super::json::{ANY, OBJECT};
use super::keywords::{
    IN_PLACE, add, applies_to, empty, is_annotation, is_closed, kinds_named, list, note, object_of, properties,
    properties_mut, requires, set, type_of,
};

/// Copies a struct's own fields into each variant of an enum flattened into it, so that each
/// branch names all its fields and can refuse the rest.
pub(super) fn distribute(schema: &mut JsonObject) {
    if type_of(schema) != "object" {
        return;
    }
    let Some((keyword, mut branches)) = take_union(schema).or_else(|| take_first_union(schema)) else { return };
    for (name, value) in mem::take(schema) {
        if is_annotation(&name) || name == "$defs" {
            schema.insert(name, value);
            continue;
        }
        for branch in &mut branches {
            if *branch == true {
                *branch = empty();
            }
            if let Some(branch) = branch.as_object_mut() {
                conjoin(branch, &name, &value);
            }
        }
    }
    set(schema, keyword, Value::Array(branches));
}

fn take_union(schema: &mut JsonObject) -> Option<(&'static str, Vec<Value>)> {
    let keyword = ["oneOf", "anyOf"].into_iter().find(|keyword| !list(schema, keyword).is_empty())?;
    let branches = list(schema, keyword).to_vec();
    schema.remove(keyword);
    Some((keyword, branches))
}

/// Two flattened enums arrive as an `allOf` of unions.
fn take_first_union(schema: &mut JsonObject) -> Option<(&'static str, Vec<Value>)> {
    let all = schema.get_mut("allOf")?.as_array_mut()?;
    let union = take_union(all.first_mut()?.as_object_mut().filter(|first| first.len() == 1)?)?;
    all.remove(0);
    if all.is_empty() {
        schema.remove("allOf");
    }
    Some(union)
}

/// Makes `schema` also assert `keyword: value`.
fn conjoin(schema: &mut JsonObject, keyword: &str, value: &Value) {
    match (keyword, schema.get_mut(keyword), value) {
        (_, None, _) => set(schema, keyword, value.clone()),
        (_, Some(own), _) if own == value => {}
        ("required" | "allOf", _, Value::Array(items)) => {
            for item in items {
                add(schema, keyword, item.clone());
            }
        }
        ("properties", Some(Value::Object(own)), Value::Object(more)) => {
            for (name, property) in more {
                match own.get_mut(name).and_then(Value::as_object_mut) {
                    Some(shared) => add(shared, "allOf", property.clone()),
                    None => set(own, name, property.clone()),
                }
            }
        }
        _ => add(schema, "allOf", Value::Object(object_of(keyword, value.clone()))),
    }
}

/// Prefers `anyOf` to `oneOf`, one `anyOf` to nested ones, and an `enum` to either.
pub(super) fn simplify(schema: &mut JsonObject) {
    let exclusive = list(schema, "oneOf");
    let are_disjoint = |(at, one)| exclusive[..at].iter().all(|other| excludes(one, other) || excludes(other, one));
    if !exclusive.is_empty() && !schema.contains_key("anyOf") && exclusive.iter().enumerate().all(are_disjoint) {
        let branches = schema.remove("oneOf").unwrap_or_default();
        set(schema, "anyOf", branches);
    }
    if list(schema, "anyOf").is_empty() {
        return;
    }
    let mut flat = JsonObject::new();
    for branch in list(schema, "anyOf") {
        let inner = branch.as_object().filter(|it| it.len() == 1).map_or(&[][..], |it| list(it, "anyOf"));
        for branch in if inner.is_empty() { std::slice::from_ref(branch) } else { inner } {
            add(&mut flat, "anyOf", branch.clone());
        }
    }
    conjoin_replacing(schema, flat);
    merge_names(schema);
    unwrap_single(schema);
}

fn conjoin_replacing(schema: &mut JsonObject, keywords: JsonObject) {
    for (keyword, value) in keywords {
        schema.insert(keyword, value);
    }
}

/// Whether it is plain that no value passes both.
fn excludes(one: &Value, other: &Value) -> bool {
    let (Some(one_keywords), Some(other_keywords)) = (one.as_object(), other.as_object()) else { return false };
    let branches = list(one_keywords, "anyOf");
    if !branches.is_empty() && branches.iter().all(|branch| excludes(branch, other) || excludes(other, branch)) {
        return true;
    }
    let (one, other) = (one_keywords, other_keywords);
    let shared_kinds = kinds_named(type_of(one)).unwrap_or(ANY) & kinds_named(type_of(other)).unwrap_or(ANY);
    let (names, other_names) = (list(one, "enum"), list(other, "enum"));
    let field_excludes = |name: &str| match properties(other).and_then(|fields| fields.get(name)) {
        Some(theirs) => properties(one).and_then(|fields| fields.get(name)).is_some_and(|ours| excludes(ours, theirs)),
        None => is_closed(other),
    };
    shared_kinds == 0
        || !names.is_empty()
            && !other_names.is_empty()
            && names.iter().all(|name| name.is_string() && !other_names.contains(name))
        || shared_kinds == OBJECT && list(one, "required").iter().filter_map(Value::as_str).any(field_excludes)
}

/// Documented unit variants arrive as one branch each. Their docs move to the description.
fn merge_names(schema: &mut JsonObject) {
    let (mut names, mut others, mut merged) = (object_of("type", "string".into()), Vec::new(), 0);
    for branch in list(schema, "anyOf") {
        let is_names = |it: &&JsonObject| {
            type_of(it) == "string"
                && !list(it, "enum").is_empty()
                && it.len() == 2 + usize::from(it.contains_key("description"))
        };
        let Some(branch) = branch.as_object().filter(is_names) else {
            others.push(branch.clone());
            continue;
        };
        merged += 1;
        for name in list(branch, "enum") {
            add(&mut names, "enum", name.clone());
        }
        match (list(branch, "enum"), branch.get("description").and_then(Value::as_str)) {
            ([Value::String(name)], Some(doc)) => note(&mut names, &format!("{name}: {doc}")),
            (_, Some(doc)) => note(&mut names, doc),
            _ => {}
        }
    }
    if merged > 1 {
        others.insert(0, Value::Object(names));
        set(schema, "anyOf", Value::Array(others));
    }
}

/// Replaces a union of one branch with the branch.
fn unwrap_single(schema: &mut JsonObject) {
    let [Value::Object(only)] = list(schema, "anyOf") else { return };
    if !schema.keys().all(|keyword| keyword == "anyOf" || is_annotation(keyword)) {
        return;
    }
    let mut only = only.clone();
    schema.remove("anyOf");
    if let Some(Value::String(description)) = only.remove("description") {
        note(schema, &description);
    }
    let outer = mem::replace(schema, only);
    conjoin_replacing(schema, outer);
}

/// Makes an `Option` optional by absence alone.
pub(super) fn remove_null(property: &mut JsonObject) {
    if let Some(Value::Array(branches)) = property.get_mut("anyOf")
        && branches.iter().any(|branch| branch["type"] != "null")
    {
        branches.retain(|branch| branch["type"] != "null");
        unwrap_single(property);
    }
    if property.get("default").is_some_and(Value::is_null) {
        property.remove("default");
    }
}

/// A schema for the values that any of `branches` allows.
pub(super) fn any_of(branches: &[Value]) -> Value {
    let mut union = object_of("anyOf", Value::Array(branches.to_vec()));
    simplify(&mut union);
    Value::Object(union)
}

/// Some hosts drop a tool whose root is a union. So the root lists the fields of every branch, and
/// the union moves under an `if` that always holds.
pub(super) fn lower_from_root(root: &mut JsonObject) {
    if !["anyOf", "oneOf", "allOf", "not", "enum"].iter().any(|keyword| root.contains_key(*keyword)) {
        return;
    }
    if !root.keys().any(|keyword| applies_to(keyword) == OBJECT && root[keyword] != empty()) {
        let fields = common_fields(alternatives(root));
        conjoin_replacing(root, fields);
    }
    let mut moved = JsonObject::new();
    for keyword in IN_PLACE.into_iter().chain(["enum"]) {
        if let Some(value) = root.remove(keyword) {
            set(&mut moved, keyword, value);
        }
    }
    if !root.contains_key("type") {
        set(root, "type", "object".into());
    }
    set(root, "if", Value::Object(object_of("required", Value::Array(Vec::new()))));
    set(root, "then", Value::Object(moved));
}

/// What every object that passes one of `branches` must pass too.
fn common_fields(branches: &[Value]) -> JsonObject {
    let mut common = object_of("properties", empty());
    let mut objects = Vec::new();
    if !gather_leaves(branches, &mut objects) {
        return common;
    }
    let field = |branch: &JsonObject, name: &str| properties(branch)?.get(name).cloned();
    for (name, _) in objects.iter().filter_map(|branch| properties(branch)).flatten() {
        if objects.iter().all(|branch| is_closed(branch) || field(branch, name).is_some()) {
            let forms: Vec<Value> = objects.iter().filter_map(|branch| field(branch, name)).collect();
            if let Some(fields) = properties_mut(&mut common) {
                set(fields, name, any_of(&forms));
            }
        }
        if objects.iter().all(|branch| requires(branch, name)) {
            add(&mut common, "required", name.as_str().into());
        }
    }
    if objects.iter().all(|branch| is_closed(branch)) {
        set(&mut common, "additionalProperties", Value::Bool(false));
    }
    common
}

/// Collects the branches, and those of the unions among them. False if there is none, or one is malformed.
fn gather_leaves<'s>(branches: &'s [Value], leaves: &mut Vec<&'s JsonObject>) -> bool {
    for branch in branches {
        let Some(branch) = branch.as_object() else { return false };
        if branch.contains_key("properties") || !gather_leaves(alternatives(branch), leaves) {
            leaves.push(branch);
        }
    }
    !branches.is_empty()
}

fn alternatives(schema: &JsonObject) -> &[Value] {
    list(schema, if schema.contains_key("anyOf") { "anyOf" } else { "oneOf" })
}
