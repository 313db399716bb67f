//! Rewrites a listed schema in a provider's subset, or says what stands in the way.

use serde_json::{Value, json};

use super::allows_nothing;
use super::error::Problem;
use super::subset::Subset;
use crate::arguments::JsonObject;
use crate::arguments::keywords::{is_annotation, list, note, properties, requires, set, type_of};

pub(super) fn root(subset: Subset, describes_bounds: bool, schema: &JsonObject) -> Result<JsonObject, Problem> {
    Translator { subset, describes_bounds }.node(schema, true)
}

struct Translator {
    subset: Subset,
    describes_bounds: bool,
}

impl Translator {
    fn shape(&self, what: &str) -> Problem {
        Problem::new(format!("{what}; {}", self.subset.remedy()))
    }

    fn inner(&self, schema: &Value) -> Result<JsonObject, Problem> {
        self.node(schema.as_object().ok_or_else(|| self.shape("its schema is not an object"))?, false)
    }

    /// Each step takes from `rest` the keywords that it has written to `out`.
    fn node(&self, schema: &JsonObject, is_root: bool) -> Result<JsonObject, Problem> {
        let (mut rest, mut out) = (schema.clone(), JsonObject::new());
        out.extend(rest.remove_entry("description"));
        match (rest.remove("default"), self.subset) {
            (None, _) => {}
            (Some(default), Subset::OpenAi) => note(&mut out, &format!("Default: {default}")),
            (Some(default), _) => set(&mut out, "default", default),
        }
        let definitions = rest.remove("$defs");

        if let Some(target) = rest.remove("$ref") {
            if self.subset != Subset::OpenAi {
                return Err(self.shape("it is recursive"));
            }
            // OpenAI refuses a `$ref` with anything beside it.
            set(&mut out, "anyOf", json!([{"$ref": target}]));
        } else if rest.contains_key("anyOf") {
            self.union(&mut rest, &mut out)?;
        } else {
            self.typed(&mut rest, &mut out, is_root)?;
        }
        self.constraints(rest, &mut out)?;
        if self.subset == Subset::Gemini {
            fold_into_branches(&mut out);
        }

        if let (Some(Value::Object(mut definitions)), Subset::OpenAi) = (definitions, self.subset) {
            for (name, definition) in &mut definitions {
                *definition = self.inner(definition).map_err(|problem| problem.within(name))?.into();
            }
            set(&mut out, "$defs", definitions.into());
        }
        Ok(out)
    }

    fn union(&self, rest: &mut JsonObject, out: &mut JsonObject) -> Result<(), Problem> {
        let all = list(rest, "anyOf");
        let is_nullable = self.subset == Subset::Gemini && all.iter().any(|branch| branch["type"] == "null");
        let mut branches = Vec::new();
        for branch in all.iter().filter(|branch| !(is_nullable && branch["type"] == "null" && all.len() > 1)) {
            branches.push(self.inner(branch)?.into());
        }
        if all.iter().all(|branch| rest.get("type") == branch.get("type")) {
            rest.remove("type");
        }
        if properties(rest).is_some_and(JsonObject::is_empty) {
            rest.remove("properties");
        }
        rest.remove("anyOf");
        set(out, "anyOf", Value::Array(branches));
        if is_nullable {
            set(out, "nullable", true.into());
        }
        Ok(())
    }

    fn typed(&self, rest: &mut JsonObject, out: &mut JsonObject, is_root: bool) -> Result<(), Problem> {
        let declared = type_of(rest).to_owned();
        let name = if declared.is_empty() { type_of_choices(list(rest, "enum")) } else { Some(&*declared) };
        let is_bare = declared.is_empty() || declared == "object" && properties(rest).is_none_or(JsonObject::is_empty);
        if is_bare && let Some(keyword) = ["oneOf", "allOf"].into_iter().find(|keyword| rest.contains_key(*keyword)) {
            return Err(self.shape(&format!("it needs `{keyword}`")));
        }
        let name = name.ok_or_else(|| self.shape("it has no one type"))?;
        match (name, self.subset) {
            ("object", _) => self.object(rest, out, is_root)?,
            ("array", _) if rest.contains_key("prefixItems") => return Err(self.shape("it is a tuple")),
            ("array", _) => {
                let items = self.inner(&rest.remove("items").unwrap_or_default());
                set(out, "items", items.map_err(|problem| problem.within("[]"))?.into());
            }
            ("null", Subset::Gemini) => return Err(self.shape("it can only be null")),
            _ => {}
        }
        rest.remove("type");
        set(out, "type", if self.subset == Subset::Gemini { name.to_uppercase().into() } else { name.into() });
        Ok(())
    }

    fn object(&self, rest: &mut JsonObject, out: &mut JsonObject, is_root: bool) -> Result<(), Problem> {
        let Some(Value::Object(fields)) = rest.remove("properties") else { return Err(self.shape("it is a map")) };
        let is_open = rest.remove("additionalProperties").map_or(fields.is_empty(), |others| others != false);
        let is_named = |name: &Value| name.as_str().is_some_and(|name| fields.contains_key(name));
        if is_open || rest.contains_key("patternProperties") || !list(rest, "required").iter().all(is_named) {
            return Err(self.shape("it is a map, with keys of the caller's choosing"));
        }
        if self.subset == Subset::Gemini && fields.is_empty() && !is_root {
            return Err(self.shape("it is an object with no fields"));
        }

        let (mut written, mut required) = (JsonObject::new(), list(rest, "required").to_vec());
        for (name, field) in &fields {
            let is_optional = !requires(rest, name);
            // Anthropic has no `maxItems` to say that state has left a list no items.
            let is_emptied = field["maxItems"] == 0 && self.subset == Subset::Anthropic;
            if is_optional && (allows_nothing(field) || is_emptied) {
                continue;
            }
            let is_made_nullable = is_optional && self.subset == Subset::OpenAi;
            let field = self.field(name, field, is_made_nullable).map_err(|problem| problem.within(name))?;
            set(&mut written, name, field.into());
            if is_made_nullable {
                required.push(name.as_str().into());
            }
        }
        rest.remove("required");
        set(out, "properties", written.into());
        if !required.is_empty() || self.subset == Subset::OpenAi {
            set(out, "required", required.into());
        }
        if self.subset != Subset::Gemini {
            set(out, "additionalProperties", false.into());
        }
        Ok(())
    }

    fn field(&self, name: &str, field: &Value, is_made_nullable: bool) -> Result<JsonObject, Problem> {
        if allows_nothing(field) {
            return Err(Problem::new("no value is allowed for it now"));
        }
        if self.subset == Subset::Gemini && !is_identifier(name) {
            return Err(self.shape("its name is not up to 64 letters, digits and `_`, with no digit first"));
        }
        let mut field = self.inner(field)?;
        if !is_made_nullable {
            return Ok(field);
        }
        if takes_null(&field) {
            return Err(self.shape("it gives null a meaning of its own, but strict mode sends null to leave it out"));
        }
        let mut nullable = JsonObject::from_iter(field.remove_entry("description"));
        let mut branches =
            if field.contains_key("anyOf") { list(&field, "anyOf").to_vec() } else { vec![field.into()] };
        branches.push(json!({"type": "null"}));
        set(&mut nullable, "anyOf", branches.into());
        Ok(nullable)
    }

    fn constraints(&self, mut rest: JsonObject, out: &mut JsonObject) -> Result<(), Problem> {
        rest.sort_keys();
        let mut described = JsonObject::new();
        for (keyword, value) in rest {
            if is_annotation(&keyword) || keyword == "uniqueItems" && value == false {
                continue;
            }
            if !out.contains_key("anyOf") && self.subset.takes(&keyword, &value) {
                out.insert(keyword, value);
            } else if self.describes_bounds {
                described.insert(keyword, value);
            } else {
                let what =
                    if keyword == "if" { "a choice between sets of fields".into() } else { format!("`{keyword}`") };
                return Err(Problem::new(format!(
                    "it cannot express {what} here; `describing_bounds()` puts that in the description"
                )));
            }
        }
        if !described.is_empty() {
            note(out, &format!("Must also satisfy {}", Value::Object(described)));
        }
        Ok(())
    }
}

fn type_of_choices(choices: &[Value]) -> Option<&'static str> {
    let type_of = |choice: &Value| match choice {
        Value::String(_) => Some("string"),
        Value::Number(_) => Some("number"),
        Value::Bool(_) => Some("boolean"),
        _ => None,
    };
    type_of(choices.first()?).filter(|first| choices.iter().all(|choice| type_of(choice) == Some(first)))
}

fn takes_null(schema: &JsonObject) -> bool {
    type_of(schema) == "null" || list(schema, "anyOf").iter().filter_map(Value::as_object).any(takes_null)
}

fn is_identifier(name: &str) -> bool {
    name.len() <= 64
        && name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Gemini wants nothing beside an `anyOf`, so each branch takes the description.
fn fold_into_branches(schema: &mut JsonObject) {
    let Some(Value::Array(mut branches)) = schema.remove("anyOf") else { return };
    for branch in branches.iter_mut().filter_map(Value::as_object_mut) {
        let own = branch.remove("description");
        branch.extend(schema.clone());
        if let Some(Value::String(own)) = own {
            note(branch, &own);
        }
        fold_into_branches(branch);
    }
    *schema = match branches.as_slice() {
        [Value::Object(only)] => only.clone(),
        _ => JsonObject::from_iter([("anyOf".to_owned(), branches.into())]),
    };
}
