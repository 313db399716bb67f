//! Arguments that state narrows or fills in.

use std::borrow::Cow;

use serde_json::Value;

use super::allowed::Allowed;
use super::compile::Checker;
use super::explain::Choices;
use super::json::{Json, Number};
use super::keywords::{
    self, MARKER, add, empty, is_closed, list, note, properties_mut, requires, set, tighten, type_of,
};
use super::tidy::{self, Origin};
use super::{BadArguments, JsonObject, StateReader, read, unions};

/// One field of a tool, with the state fields that its `#[scoped]` names.
#[derive(Debug)]
pub(super) struct Scoped {
    name: String,
    fill: Option<String>,
    limits: Vec<(Limit, String)>,
    /// The field's own schema. State can only tighten it.
    declared: Checker,
    /// Whether the limits apply to each item of a list.
    is_list: bool,
    /// What the handler gets if the field is left out, which must be within the limits too.
    default: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    OneOf,
    AtLeast,
    AtMost,
}

impl Limit {
    /// What the state's value makes of this limit, for up to `uses` tests. One of the wrong type, such as `null`, allows nothing.
    fn under(self, state: Value, uses: usize) -> Bound {
        match (self, Number::of(&state), state) {
            (Self::OneOf, _, Value::Array(values)) => Bound::OneOf(Allowed::new(values, uses)),
            (Self::AtLeast, Some(least), _) => Bound::AtLeast(least),
            (Self::AtMost, Some(most), _) => Bound::AtMost(most),
            _ => Bound::OneOf(Allowed::new(Vec::new(), uses)),
        }
    }
}

enum Bound {
    OneOf(Allowed),
    AtLeast(Number),
    AtMost(Number),
}

impl Bound {
    fn allows(&self, value: &Json<'_>) -> bool {
        match (self, value) {
            (Self::OneOf(allowed), _) => allowed.contains(value),
            (Self::AtLeast(least), Json::Number(number)) => number >= least,
            (Self::AtMost(most), Json::Number(number)) => number <= most,
            _ => false,
        }
    }

    fn expectation(&self) -> String {
        match self {
            Self::OneOf(allowed) if allowed.values.is_empty() => "no value is allowed now".into(),
            Self::OneOf(allowed) => format!("expected {}", Choices(&in_order(&allowed.values))),
            Self::AtLeast(least) => format!("expected at least {least}"),
            Self::AtMost(most) => format!("expected at most {most}"),
        }
    }
}

/// Sorted and without repeats, so that a `HashSet` lists the same way in every run.
fn in_order(values: &[Value]) -> Vec<Value> {
    let mut by_text = JsonObject::new();
    for value in values {
        let text = value.to_string();
        // By length first, which puts whole numbers in order.
        by_text.insert(if value.is_number() { format!("{:2}{text}", text.len()) } else { text }, value.clone());
    }
    by_text.sort_keys();
    by_text.into_iter().map(|(_, value)| value).collect()
}

/// Takes the markers off the root's fields, and takes the filled fields out of the schema.
pub(super) fn extract(root: &mut JsonObject, origin: Origin) -> Result<Vec<Scoped>, BadArguments> {
    let mut found = Vec::new();
    for (name, property) in properties_mut(root).into_iter().flatten() {
        if let Some(property) = property.as_object_mut() {
            found.extend(Scoped::take(name, property, origin).map_err(|error| error.in_field(name))?);
        }
    }
    for (scoped, is_option) in &found {
        if scoped.fill.is_some() {
            scoped.unlist(root);
        } else if !is_option && scoped.default.is_none() {
            // A default that the schema does not show could not be held to the limits.
            add(root, "required", scoped.name.as_str().into());
        }
    }
    Ok(found.into_iter().map(|(scoped, _)| scoped).collect())
}

impl Scoped {
    /// Also tells whether the field may be `null`, as an `Option` may.
    fn take(name: &str, property: &mut JsonObject, origin: Origin) -> Result<Option<(Self, bool)>, BadArguments> {
        let mut marker = |key: &str| match property.remove(&format!("{MARKER}{key}")) {
            None => Ok(None),
            Some(Value::String(field)) => Ok(Some(field)),
            Some(_) => Err(BadArguments::new(&format!("`{key}` must name a state field"))),
        };
        let (fill, mut limits) = (marker("fill")?, Vec::new());
        for (limit, key) in [(Limit::OneOf, "one_of"), (Limit::AtLeast, "at_least"), (Limit::AtMost, "at_most")] {
            limits.extend(marker(key)?.map(|field| (limit, field)));
        }
        if fill.is_none() && limits.is_empty() {
            return Ok(None);
        }

        let mut declared = property.clone();
        tidy::object(&mut declared, origin);
        let is_option = list(&declared, "anyOf").iter().any(|branch| branch["type"] == "null");
        unions::remove_null(&mut declared);
        let is_list = type_of(&declared) == "array";
        let limited = if is_list { declared["items"].as_object().unwrap_or(&declared) } else { &declared };
        if limits.iter().any(|(limit, _)| *limit != Limit::OneOf) && !matches!(type_of(limited), "integer" | "number") {
            return Err(BadArguments::new("`at_least` and `at_most` need a number, or a list of numbers"));
        }
        let default = declared.get("default").cloned();
        let declared = Checker::compile(&declared)?;
        Ok(Some((Self { name: name.to_owned(), fill, limits, declared, is_list, default }, is_option)))
    }

    fn unlist(&self, root: &mut JsonObject) {
        properties_mut(root).and_then(|fields| fields.remove(&self.name));
        if let Some(Value::Array(required)) = root.get_mut("required") {
            required.retain(|name| *name != *self.name);
            if required.is_empty() {
                root.remove("required");
            }
        }
    }

    /// Fills in this field, and holds it to its limits.
    pub fn enforce(&self, arguments: &mut Json<'_>, state: StateReader<'_>) -> Result<(), BadArguments> {
        let refuse = |problem: &str| Err(BadArguments::new(problem).in_field(&self.name));
        if let Some(field) = &self.fill {
            if arguments.get(&self.name).is_some() {
                return refuse("cannot be given");
            }
            // The caller is not told the value, nor what is wrong with it.
            let filled = state(field).and_then(|value| read::value(value).ok()).filter(|value| {
                !matches!(value, Json::Null) && self.declared.accepts(0, value) && self.within(value, state).is_ok()
            });
            let (Some(filled), Json::Object(members)) = (filled, arguments) else {
                return refuse("has no usable value in this state");
            };
            members.push((Cow::Owned(self.name.clone()), filled));
            return Ok(());
        }
        match (arguments.get(&self.name), &self.default) {
            (Some(given), _) => self.within(given, state).map_err(|error| error.in_field(&self.name)),
            (None, Some(default)) if self.within(&read::value(default.clone())?, state).is_err() => {
                refuse("missing, and its default is not allowed now")
            }
            (None, _) => Ok(()),
        }
    }

    fn within(&self, value: &Json<'_>, state: StateReader<'_>) -> Result<(), BadArguments> {
        for (limit, field) in &self.limits {
            let parts = self.parts(value);
            let bound = limit.under(state(field).unwrap_or_default(), parts.len());
            if let Some(position) = parts.iter().position(|part| !bound.allows(part)) {
                let error = BadArguments::new(&bound.expectation());
                return Err(if self.is_list { error.in_item(position) } else { error });
            }
        }
        Ok(())
    }

    fn parts<'v, 'a>(&self, value: &'v Json<'a>) -> &'v [Json<'a>] {
        match value {
            Json::Array(items) if self.is_list => items,
            _ => std::slice::from_ref(value),
        }
    }

    pub fn narrows(&self) -> bool {
        self.fill.is_none()
    }

    /// Writes into the root's schema what the state allows of this field.
    pub fn narrow(&self, root: &mut JsonObject, state: StateReader<'_>) {
        let known: Vec<_> =
            self.limits.iter().filter_map(|(limit, field)| Some(limit.under(state(field)?, 1))).collect();
        let allows = |part: &Json<'_>| known.iter().all(|bound| bound.allows(part));
        let keeps_default = (self.default.clone().and_then(|default| read::value(default).ok()))
            .is_none_or(|default| self.parts(&default).iter().all(allows));
        if !keeps_default {
            add(root, "required", self.name.as_str().into());
        }
        let can_unlist = is_closed(root) && !requires(root, &self.name);
        let property = properties_mut(root).and_then(|fields| fields.get_mut(&self.name)?.as_object_mut());
        let Some(property) = property else { return };
        if !keeps_default {
            property.remove("default");
        }

        let limited =
            if self.is_list { property.get_mut("items").and_then(Value::as_object_mut) } else { Some(&mut *property) };
        if limited.is_none_or(|limited| self.write_limits(limited, &known)) {
            return;
        }
        if self.is_list {
            set(property, "maxItems", 0.into());
        } else if can_unlist {
            self.unlist(root);
        } else {
            // Validators refuse an empty `enum`.
            set(property, "not", empty());
            note(property, "No value is allowed now.");
        }
    }

    /// Returns false, and writes nothing, if no value is left.
    fn write_limits(&self, schema: &mut JsonObject, known: &[Bound]) -> bool {
        let node = if self.is_list { self.declared.nodes[0].items.unwrap_or_default() } else { 0 };
        let (choices, bounds) = match known {
            [Bound::OneOf(allowed), others @ ..] => (Some(in_order(&allowed.values)), others),
            _ => (schema.get("enum").and_then(Value::as_array).cloned(), known),
        };
        if let Some(mut choices) = choices {
            let passes =
                |it: Json<'_>| self.declared.accepts(node, &it) && bounds.iter().all(|bound| bound.allows(&it));
            choices.retain(|it| read::value(it.clone()).is_ok_and(passes));
            let any_left = !choices.is_empty();
            let choices_are_plain = choices.iter().all(|choice| !choice.is_array() && !choice.is_object());
            if any_left {
                // The choices have passed every other keyword, and strict providers refuse some of those.
                schema.retain(|keyword, _| keyword == "type" || keywords::is_annotation(keyword) || !choices_are_plain);
                set(schema, "enum", Value::Array(choices));
            }
            return any_left;
        }
        let mut narrowed = schema.clone();
        for bound in bounds {
            match *bound {
                Bound::AtLeast(least) => tighten(&mut narrowed, "minimum", least),
                Bound::AtMost(most) => tighten(&mut narrowed, "maximum", most),
                Bound::OneOf(_) => return false,
            }
        }
        let bound = |keyword| narrowed.get(keyword).and_then(Number::of);
        let any_left = bound("minimum").zip(bound("maximum")).is_none_or(|(least, most)| least <= most);
        if any_left {
            *schema = narrowed;
        }
        any_left
    }
}

/// Removes the markers that the checker has taken in.
pub(super) fn strip_markers(schema: &mut JsonObject) {
    schema.retain(|keyword, _| !keyword.starts_with(MARKER));
    keywords::each_subschema(schema, &mut |_, inner| inner.as_object_mut().map_or((), strip_markers));
}
