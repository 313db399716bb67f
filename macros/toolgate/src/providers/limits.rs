//! What providers count: tools, fields, levels and characters.

use serde_json::Value;

use super::error::Problem;
use super::subset::Subset;
use super::{Api, Dialect};
use crate::arguments::JsonObject;
use crate::arguments::keywords::{list, properties, requires, type_of};

fn at_most(count: usize, limit: usize, what: &str) -> Result<(), Problem> {
    if count > limit { Err(Problem::new(format!("it has {count} {what}, and the limit is {limit}"))) } else { Ok(()) }
}

pub(super) fn check_list(dialect: Dialect, schemas: &[JsonObject]) -> Result<(), Problem> {
    match dialect.api {
        Api::OpenAiChat | Api::OpenAiResponses => at_most(schemas.len(), 128, "tools"),
        Api::Gemini => at_most(schemas.len(), 512, "tools"),
        Api::Anthropic if dialect.subset == Some(Subset::Anthropic) => {
            let mut tally = Tally::default();
            for schema in schemas {
                tally.add(schema, 0);
            }
            at_most(schemas.len(), 20, "tools")?;
            at_most(tally.optional, 24, "optional fields")?;
            at_most(tally.unions, 16, "unions")
        }
        Api::Anthropic => Ok(()),
    }
}

pub(super) fn check_field_names(dialect: Dialect, schema: &JsonObject) -> Result<(), Problem> {
    let is_plain = |name: &str| {
        (1..=64).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
    };
    match properties(schema).into_iter().flat_map(JsonObject::keys).find(|name| !is_plain(name)) {
        Some(name) if dialect.api == Api::Anthropic => {
            Err(Problem::new("its name is not 1 to 64 letters, digits, `_`, `.` and `-`").within(name))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_openai_size(schema: &JsonObject) -> Result<(), Problem> {
    let mut tally = Tally::default();
    tally.add(schema, 0);
    at_most(tally.fields, 5000, "fields")?;
    at_most(tally.levels, 10, "levels of nesting")?;
    at_most(tally.choices, 1000, "enum values")?;
    at_most(tally.characters, 120_000, "characters of names and enum values")?;
    at_most(tally.longest_large_enum, 15_000, "characters in one enum of over 250 values")
}

#[derive(Default)]
struct Tally {
    fields: usize,
    optional: usize,
    unions: usize,
    levels: usize,
    choices: usize,
    characters: usize,
    longest_large_enum: usize,
}

impl Tally {
    fn add(&mut self, schema: &JsonObject, outer_levels: usize) {
        let levels = outer_levels + usize::from(type_of(schema) == "object");
        self.levels = self.levels.max(levels);
        self.unions += usize::from(schema.contains_key("anyOf"));

        let choices = list(schema, "enum");
        let characters = choices.iter().filter_map(Value::as_str).map(|choice| choice.chars().count()).sum();
        self.choices += choices.len();
        self.characters += characters;
        if choices.len() > 250 {
            self.longest_large_enum = self.longest_large_enum.max(characters);
        }

        let fields = properties(schema).into_iter().flatten();
        let definitions = schema.get("$defs").and_then(Value::as_object).into_iter().flatten();
        self.fields += fields.clone().count();
        self.optional += fields.clone().filter(|(name, _)| !requires(schema, name)).count();
        let named = fields.chain(definitions);
        self.characters += named.clone().map(|(name, _)| name.chars().count()).sum::<usize>();
        let inner = named.map(|(_, inner)| inner).chain(list(schema, "anyOf")).chain(schema.get("items"));
        for inner in inner.filter_map(Value::as_object) {
            self.add(inner, levels);
        }
    }
}

#[cfg(test)]
mod tests;
