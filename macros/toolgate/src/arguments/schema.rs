//! One tool's schema: what is listed, and the checker compiled from it.

use std::sync::Arc;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use super::compile::{Checker, Rule};
use super::json::{Json, OBJECT};
use super::keywords::{empty, object_of, set, sorted};
use super::scoped::{self, Scoped};
use super::tidy::{self, Origin};
use super::{Arguments, BadArguments, JsonObject, SchemaError, StateReader, effort, inline, read, repair};

/// At the root of a raw schema, asks that it be listed as written.
const VERBATIM: &str = "x-toolgate-verbatim";

/// One tool's schema, ready to list and to enforce.
///
/// `#[tool]` builds these. Build one yourself to try out a schema:
///
/// ```
/// use toolgate::arguments::ArgumentSchema;
///
/// let schema = ArgumentSchema::raw(r#"{"properties": {"sides": {"type": "integer", "maximum": 6}}}"#);
/// assert_eq!(schema.error(), None);
/// assert_eq!(schema.accept(r#"{"sides": "4"}"#).unwrap()["sides"], 4);
/// assert_eq!(schema.accept(r#"{"sides": 9}"#).unwrap_err().to_string(), "`sides`: expected an integer, at most 6");
/// ```
#[derive(Debug)]
pub struct ArgumentSchema {
    tidied: Arc<JsonObject>,
    /// The schema as written, if it asks to be listed so.
    verbatim: Option<Arc<JsonObject>>,
    compiled: Result<Compiled, SchemaError>,
}

#[derive(Debug)]
struct Compiled {
    checker: Checker,
    scoped: Vec<Scoped>,
    origin: Origin,
}

impl ArgumentSchema {
    /// For a tool with no fields.
    pub fn empty() -> Self {
        Self::new(Ok(empty()), Origin::Derived)
    }

    /// For a tool whose fields give its schema.
    pub fn derived<T: JsonSchema>() -> Self {
        Self::new(Ok(generate(T::json_schema)), Origin::Derived)
    }

    /// For `#[tool(schema = ..)]`.
    pub fn raw(json: &str) -> Self {
        // The reader of arguments, because it refuses a keyword that is given twice.
        let mut document = match read::text(read::without_bom(json), 0) {
            Ok(document) => document.to_value(),
            Err(cause) => return Self::new(Err(cause), Origin::Raw),
        };
        if document.as_object_mut().and_then(|root| root.remove(VERBATIM)).is_none_or(|wish| wish != true) {
            return Self::new(Ok(inline::references(&document)), Origin::Raw);
        }
        let mut schema = Self::new(Ok(inline::references(&document)), Origin::Verbatim);
        if let (Value::Object(mut root), Ok(_)) = (document, &schema.compiled) {
            set(&mut root, "type", "object".into());
            scoped::strip_markers(&mut root);
            schema.verbatim = Some(Arc::new(sorted(root)));
        }
        schema
    }

    fn new(document: Result<Value, BadArguments>, origin: Origin) -> Self {
        match document.and_then(|document| compile(document, origin)) {
            Ok((listed, compiled)) => Self { tidied: Arc::new(listed), verbatim: None, compiled: Ok(compiled) },
            Err(cause) => {
                let mut listed = object_of("properties", empty());
                set(&mut listed, "type", "object".into());
                Self { tidied: Arc::new(listed), verbatim: None, compiled: Err(SchemaError::new(cause)) }
            }
        }
    }

    /// Fails closed if an attribute has kept any of a tool's `count` scoped arguments out of the schema.
    #[doc(hidden)]
    #[must_use]
    pub fn scoping(self, count: usize) -> Self {
        match &self.compiled {
            Ok(compiled) if compiled.scoped.len() < count => {
                Self::new(Err(BadArguments::new("a scoped field is missing from the schema")), Origin::Derived)
            }
            _ => self,
        }
    }

    /// Why the schema cannot be enforced, if it cannot. Every call is then refused.
    pub fn error(&self) -> Option<&SchemaError> {
        self.compiled.as_ref().err()
    }

    /// The schema as it is listed, with no argument narrowed.
    pub fn json(&self) -> &Arc<JsonObject> {
        self.verbatim.as_ref().unwrap_or(&self.tidied)
    }

    /// The tidied form of `listed`, which is this schema as some state lists it.
    #[cfg(feature = "providers")]
    pub(crate) fn tidied<'s>(&'s self, listed: &'s Arc<JsonObject>) -> &'s JsonObject {
        if self.verbatim.as_ref() == Some(listed) { &self.tidied } else { listed }
    }

    /// Checks arguments as `admit` does, and gives what would be decoded. There is no state here,
    /// so a scoped argument is refused.
    pub fn accept<'a>(&self, arguments: impl Into<Arguments<'a>>) -> Result<Value, BadArguments> {
        self.enforce(arguments.into(), &|_| None).map(|json| json.to_value())
    }

    /// The schema with its scoped arguments narrowed to what the state allows.
    #[inline]
    pub(crate) fn narrowed(&self, state: StateReader<'_>) -> Arc<JsonObject> {
        match &self.compiled {
            Ok(compiled) if compiled.scoped.iter().any(Scoped::narrows) => self.narrow(&compiled.scoped, state),
            _ => Arc::clone(self.json()),
        }
    }

    fn narrow(&self, scoped: &[Scoped], state: StateReader<'_>) -> Arc<JsonObject> {
        let mut root = JsonObject::clone(&self.tidied);
        for scoped in scoped.iter().filter(|scoped| scoped.narrows()) {
            scoped.narrow(&mut root, state);
        }
        Arc::new(sorted(root))
    }

    pub(super) fn enforce<'a>(
        &self,
        arguments: Arguments<'a>,
        state: StateReader<'_>,
    ) -> Result<Json<'a>, BadArguments> {
        let Compiled { checker, scoped, origin } =
            self.compiled.as_ref().map_err(|error| BadArguments::new(&error.to_string()))?;
        let mut json = read::arguments(arguments)?;
        if !checker.accepts(0, &json) {
            repair::repair(checker, &mut json);
            checker.check(0, &json).map_err(|fault| checker.explain(fault, &json))?;
        }
        if checker.recurs && *origin == Origin::Derived {
            effort::check(checker, &json)?;
        }
        for scoped in scoped {
            scoped.enforce(&mut json, state)?;
        }
        Ok(json)
    }
}

/// A type's schema, with `$defs` only for what recurs.
pub(super) fn generate(schema: fn(&mut SchemaGenerator) -> Schema) -> Value {
    let mut settings = SchemaSettings::default();
    settings.inline_subschemas = true;
    let mut generator = settings.into_generator();
    let mut root = schema(&mut generator);
    let definitions = generator.take_definitions(false);
    if !definitions.is_empty() {
        root.insert("$defs".into(), Value::Object(definitions));
    }
    root.to_value()
}

fn compile(document: Value, origin: Origin) -> Result<(JsonObject, Compiled), BadArguments> {
    let not_an_object = || BadArguments::new("a tool's arguments must be of type `object`");
    let Value::Object(mut root) = document else { return Err(not_an_object()) };
    let scoped = scoped::extract(&mut root, origin)?;
    tidy::root(&mut root, origin);
    let mut root = sorted(root);
    let checker = Checker::compile(&root)?;
    if checker.nodes[0].kinds != OBJECT {
        return Err(not_an_object());
    }
    let mut rules = checker.nodes.iter().flat_map(|node| &node.rules);
    if !scoped.is_empty() && rules.any(|rule| matches!(rule, Rule::Reference(0))) {
        return Err(BadArguments::new("a tool that contains itself cannot have scoped fields"));
    }
    if !scoped.is_empty() && origin == Origin::Verbatim {
        return Err(BadArguments::new("a schema that is listed as written cannot have scoped fields"));
    }
    scoped::strip_markers(&mut root);
    Ok((root, Compiled { checker, scoped, origin }))
}
