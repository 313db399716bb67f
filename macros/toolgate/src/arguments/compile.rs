//! Compiles a tidied schema into a [`Checker`], refusing every keyword that it would not enforce.

use serde_json::Value;

use super::allowed::Allowed;
use super::json::{ANY, Kinds, Number};
use super::keywords::{MARKER, is_annotation, kinds_named, list};
use super::text::{Format, Pattern};
use super::{BadArguments, JsonObject};
use crate::name::same_name;

/// A node's position in its [`Checker`].
pub(super) type Id = usize;

/// The marker that lists a field's `#[serde(alias)]` names.
pub(super) const ALIASES: &str = "x-toolgate-aliases";

/// The checker recurses once for each schema in a row that looks at the same value, at each level of the value.
const LONGEST_CHAIN: usize = 128;

/// A schema as a table of nodes. The root is the first.
#[derive(Debug)]
pub(super) struct Checker {
    pub nodes: Vec<Node>,
    /// Whether a node can reach itself.
    pub recurs: bool,
}

#[derive(Debug, Default)]
pub(super) struct Node {
    pub kinds: Kinds,
    pub rules: Vec<Rule>,
    pub fields: Option<Box<Fields>>,
    pub prefix_items: Vec<Id>,
    pub items: Option<Id>,
}

#[derive(Debug)]
pub(super) enum Rule {
    OneOf(Allowed),
    AtLeast(Number),
    AtMost(Number),
    Above(Number),
    Below(Number),
    MultipleOf(Number),
    /// The fewest characters, items or fields, for a value of that type.
    Shortest(Kinds, u64),
    Longest(Kinds, u64),
    Pattern(Pattern),
    Format(Format),
    Unique,
    Reference(Id),
    All(Vec<Id>),
    Any(Vec<Id>),
    ExactlyOne(Vec<Id>),
    Not(Id),
    If {
        test: Id,
        then: Option<Id>,
        otherwise: Option<Id>,
    },
}

#[derive(Debug, Default)]
pub(super) struct Fields {
    pub named: Vec<Field>,
    pub required: Vec<String>,
    /// Each alias, and the name that it stands for.
    pub aliases: Vec<(String, String)>,
    pub patterned: Vec<(Pattern, Id)>,
    pub others: Option<Id>,
    pub closed: bool,
    pub names: Option<Id>,
    /// Each field, and one that must come with it.
    pub companions: Vec<(String, String)>,
}

#[derive(Debug)]
pub(super) struct Field {
    pub name: String,
    pub node: Id,
    pub required: bool,
}

impl Fields {
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Field> {
        self.named.iter().find(|field| same_name(&field.name, name))
    }

    /// The node that describes the field `name`, if one does.
    pub fn node_for(&self, name: &str) -> Option<Id> {
        let patterned = || self.patterned.iter().find(|(pattern, _)| pattern.matches(name)).map(|(_, node)| *node);
        self.get(name).map(|field| field.node).or_else(patterned).or(self.others)
    }
}

impl Node {
    pub fn node_for_item(&self, index: usize) -> Option<Id> {
        self.prefix_items.get(index).copied().or(self.items)
    }

    pub fn allowed(&self) -> Option<&Allowed> {
        self.rules.iter().find_map(|rule| if let Rule::OneOf(allowed) = rule { Some(allowed) } else { None })
    }
}

impl Checker {
    pub fn compile(root: &JsonObject) -> Result<Self, BadArguments> {
        let definitions = root.get("$defs").and_then(Value::as_object);
        let names: Vec<&String> = definitions.into_iter().flat_map(JsonObject::keys).collect();
        let mut compiler = Compiler { checker: Self { nodes: Vec::new(), recurs: false }, definitions: &names };
        compiler.checker.nodes.resize_with(1 + names.len(), Node::default);
        compiler.checker.nodes[0] = compiler.node(root, true)?;
        for (position, (name, definition)) in definitions.into_iter().flatten().enumerate() {
            let node = definition.as_object().ok_or_else(not_a_schema).and_then(|it| compiler.node(it, false));
            compiler.checker.nodes[1 + position] = node.map_err(|error| error.in_field(name))?;
        }
        let checker = compiler.checker;
        let mut chains = vec![None; checker.nodes.len()];
        if (0..checker.nodes.len()).any(|id| checker.chain(id, 0, &mut chains) > LONGEST_CHAIN) {
            return Err(BadArguments::new(&format!(
                "a `$ref` leads back to itself, or through more than {LONGEST_CHAIN} schemas, without entering a field or an item"
            )));
        }
        Ok(checker)
    }

    /// The most nodes in a row that look at one value, from `id` on. It stops counting once that is too many.
    fn chain(&self, id: Id, before: usize, known: &mut [Option<usize>]) -> usize {
        if let Some(length) = known[id].or((before > LONGEST_CHAIN).then_some(before)) {
            return length;
        }
        // Only a loop comes back here before the true length is known.
        known[id] = Some(LONGEST_CHAIN);
        let mut longest = 0;
        let mut follow = |inner: &Id| longest = longest.max(self.chain(*inner, before + 1, known));
        for rule in &self.nodes[id].rules {
            match rule {
                Rule::Reference(inner) | Rule::Not(inner) => follow(inner),
                Rule::All(inner) | Rule::Any(inner) | Rule::ExactlyOne(inner) => inner.iter().for_each(&mut follow),
                Rule::If { test, then, otherwise } => then.iter().chain(otherwise).chain([test]).for_each(&mut follow),
                _ => {}
            }
        }
        *known[id].insert(longest + 1)
    }
}

struct Compiler<'s> {
    checker: Checker,
    /// The names in `$defs`, whose nodes follow the root.
    definitions: &'s [&'s String],
}

fn not_a_schema() -> BadArguments {
    BadArguments::new("expected a schema, which is an object or a boolean (a tuple is written with `prefixItems`)")
}

fn strings(value: &Value) -> Option<Vec<String>> {
    value.as_array()?.iter().map(|item| item.as_str().map(String::from)).collect()
}

impl Compiler<'_> {
    fn add(&mut self, schema: &Value) -> Result<Id, BadArguments> {
        let node = self.node(schema.as_object().ok_or_else(not_a_schema)?, false)?;
        self.checker.nodes.push(node);
        Ok(self.checker.nodes.len() - 1)
    }

    fn add_each(&mut self, schemas: &[Value]) -> Result<Vec<Id>, BadArguments> {
        let mut ids = Vec::new();
        for schema in schemas {
            ids.push(self.add(schema)?);
        }
        Ok(ids)
    }

    fn node(&mut self, schema: &JsonObject, is_root: bool) -> Result<Node, BadArguments> {
        let mut node = Node { kinds: ANY, ..Node::default() };
        for (keyword, value) in schema {
            if keyword.starts_with(MARKER) && keyword != ALIASES {
                return Err(BadArguments::new("only a tool's own fields can be scoped"));
            }
            let asserts_nothing = is_annotation(keyword) || is_root && keyword == "$defs";
            if !asserts_nothing && self.keyword(&mut node, schema, keyword, value)?.is_none() {
                return Err(BadArguments::new(&format!("`{keyword}` cannot be {value}")));
            }
        }
        // Keywords come in alphabetical order, but a refusal reads better with the lower bound first.
        let is_upper = |rule: &Rule| matches!(rule, Rule::AtMost(_) | Rule::Below(_) | Rule::Longest(..));
        if let Some(upper) = node.rules.iter().position(is_upper) {
            let upper = node.rules.remove(upper);
            node.rules.push(upper);
        }
        Ok(node)
    }

    /// Adds one keyword to `node`. Gives `None` if its value is malformed.
    fn keyword(
        &mut self,
        node: &mut Node,
        schema: &JsonObject,
        keyword: &str,
        value: &Value,
    ) -> Result<Option<()>, BadArguments> {
        let kinds = super::keywords::applies_to(keyword);
        let several = list(schema, keyword);
        let rule = match keyword {
            "type" => {
                let names = if several.is_empty() { std::slice::from_ref(value) } else { several };
                let kinds = names.iter().try_fold(0, |all, name| Some(all | kinds_named(name.as_str()?)?));
                return Ok(kinds.map(|kinds| node.kinds = kinds));
            }
            "enum" => value.as_array().map(|values| Rule::OneOf(Allowed::new(values.clone(), usize::MAX))),
            "minimum" => Number::of(value).map(Rule::AtLeast),
            "maximum" => Number::of(value).map(Rule::AtMost),
            "exclusiveMinimum" => Number::of(value).map(Rule::Above),
            "exclusiveMaximum" => Number::of(value).map(Rule::Below),
            "multipleOf" => Number::of(value).filter(|step| *step > Number::Unsigned(0)).map(Rule::MultipleOf),
            "minLength" | "minItems" | "minProperties" => value.as_u64().map(|count| Rule::Shortest(kinds, count)),
            "maxLength" | "maxItems" | "maxProperties" => value.as_u64().map(|count| Rule::Longest(kinds, count)),
            "pattern" => value.as_str().map(Pattern::new).transpose()?.map(Rule::Pattern),
            "format" => value.as_str().map(Format::new).transpose()?.map(Rule::Format),
            "uniqueItems" if *value == false => return Ok(Some(())),
            "uniqueItems" => value.as_bool().map(|_| Rule::Unique),
            "$ref" => self.reference(value),
            "allOf" | "anyOf" | "oneOf" | "prefixItems" if several.is_empty() => None,
            "allOf" => Some(Rule::All(self.add_each(several)?)),
            "anyOf" => Some(Rule::Any(self.add_each(several)?)),
            "oneOf" => Some(Rule::ExactlyOne(self.add_each(several)?)),
            "not" => Some(Rule::Not(self.add(value)?)),
            "if" => {
                let test = self.add(value)?;
                let mut branch = |keyword| schema.get(keyword).map(|branch| self.add(branch)).transpose();
                Some(Rule::If { test, then: branch("then")?, otherwise: branch("else")? })
            }
            "then" | "else" if schema.contains_key("if") => return Ok(Some(())),
            "prefixItems" => {
                node.prefix_items = self.add_each(several)?;
                return Ok(Some(()));
            }
            "items" => {
                node.items = Some(self.add(value)?);
                return Ok(Some(()));
            }
            _ => return self.field_keyword(node.fields.get_or_insert_default(), schema, keyword, value),
        };
        Ok(rule.map(|rule| node.rules.push(rule)))
    }

    fn field_keyword(
        &mut self,
        fields: &mut Fields,
        schema: &JsonObject,
        keyword: &str,
        value: &Value,
    ) -> Result<Option<()>, BadArguments> {
        match (keyword, value) {
            ("properties", Value::Object(properties)) => {
                for (name, property) in properties {
                    let node = self.add(property).map_err(|error| error.in_field(name))?;
                    let required = super::keywords::requires(schema, name);
                    fields.named.push(Field { name: name.clone(), node, required });
                    for alias in strings(&property[ALIASES]).unwrap_or_default() {
                        fields.aliases.push((alias, name.clone()));
                    }
                }
            }
            ("patternProperties", Value::Object(properties)) => {
                for (pattern, property) in properties {
                    fields.patterned.push((Pattern::new(pattern)?, self.add(property)?));
                }
            }
            ("dependentRequired", Value::Object(dependencies)) => {
                for (name, needed) in dependencies {
                    let Some(needed) = strings(needed) else { return Ok(None) };
                    fields.companions.extend(needed.into_iter().map(|needed| (name.clone(), needed)));
                }
            }
            ("required", _) => return Ok(strings(value).map(|names| fields.required = names)),
            ("additionalProperties", Value::Bool(open)) => fields.closed = !open,
            ("additionalProperties", _) => fields.others = Some(self.add(value)?),
            ("propertyNames", _) => fields.names = Some(self.add(value)?),
            ("properties" | "patternProperties" | "dependentRequired", _) => return Ok(None),
            _ => return Err(BadArguments::new(&format!("the keyword `{keyword}` is not supported"))),
        }
        Ok(Some(()))
    }

    fn reference(&mut self, pointer: &Value) -> Option<Rule> {
        self.checker.recurs = true;
        if pointer == "#" {
            return Some(Rule::Reference(0));
        }
        let name = pointer.as_str()?.strip_prefix("#/$defs/")?;
        self.definitions.iter().position(|defined| *defined == name).map(|position| Rule::Reference(1 + position))
    }
}
