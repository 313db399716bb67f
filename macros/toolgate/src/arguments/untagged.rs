//! Reads an untagged enum as the first variant whose schema the value passes.

use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{Deserializer, Error};
use serde_json::Value;

use super::compile::Checker;
use super::read;
use super::schema::generate;
use super::tidy::{self, Origin};

/// One variant of the enum `T`.
pub struct Form<T> {
    schema: fn(&mut SchemaGenerator) -> Schema,
    checker: OnceLock<Option<Checker>>,
    read: fn(&Value) -> serde_json::Result<T>,
}

impl<T> Form<T> {
    /// `Alone` is an enum of just this variant.
    pub const fn new<Alone: JsonSchema>(read: fn(&Value) -> serde_json::Result<T>) -> Self {
        Self { schema: Alone::json_schema, checker: OnceLock::new(), read }
    }

    fn checker(&self) -> Option<&Checker> {
        let compile = || {
            let mut schema = generate(self.schema);
            tidy::schema(&mut schema, Origin::Derived);
            Checker::compile(schema.as_object()?).ok()
        };
        self.checker.get_or_init(compile).as_ref()
    }
}

/// Reads the enum `name`. A value that passes no variant's schema has not come through the enum's own
/// schema either, as under a raw one, and goes to the first variant that decodes.
pub fn read_untagged<'de, D: Deserializer<'de>, T>(input: D, name: &str, forms: &[&Form<T>]) -> Result<T, D::Error> {
    let json = read::any(input)?;
    let fits = |form: &&Form<T>| form.checker().is_some_and(|checker| checker.accepts(0, &json));
    let passed: Vec<_> = forms.iter().copied().filter(fits).collect();
    let (candidates, value) = (if passed.is_empty() { forms } else { &passed }, json.to_value());
    let read = candidates.iter().find_map(|form| (form.read)(&value).ok());
    read.ok_or_else(|| Error::custom(format_args!("expected a value that fits a variant of {name}")))
}
