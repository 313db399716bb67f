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

/// Reads the enum `name`.
pub fn read_untagged<'de, D: Deserializer<'de>, T>(input: D, name: &str, forms: &[&Form<T>]) -> Result<T, D::Error> {
    let json = read::any(input)?;
    let value = json.to_value();
    let tests: [&dyn Fn(&Checker) -> bool; 3] = [
        &|checker| checker.accepts(0, &json),
        // A flattened enum is also handed the fields of whatever is flattened after it.
        &|checker| read::value(named_part(checker, &value)).is_ok_and(|part| checker.accepts(0, &part)),
        // The value has not come through this enum's schema, as under a raw one.
        &|_| true,
    ];
    let passing = |test: &&dyn Fn(&Checker) -> bool| {
        let passed: Vec<_> = forms.iter().filter(|form| form.checker().is_none_or(test)).collect();
        (!passed.is_empty()).then_some(passed)
    };
    let read = tests.iter().find_map(passing).into_iter().flatten().find_map(|form| (form.read)(&value).ok());
    read.ok_or_else(|| Error::custom(format_args!("expected a value that fits a variant of {name}")))
}

/// `value` without the fields that `checker` knows nothing of.
fn named_part(checker: &Checker, value: &Value) -> Value {
    let mut part = value.clone();
    if let (Some(object), Some(fields)) = (part.as_object_mut(), &checker.nodes[0].fields) {
        object.retain(|key, _| fields.node_for(key).is_some());
    }
    part
}
