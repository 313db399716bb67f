//! `#[tool(..)]`, and the part of a tool that travels to its scope.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use heck::ToSnakeCase;
use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Data, DeriveInput, Error, Field, Fields, LitInt, LitStr, Path, Result, Token, Type, parse_quote};

use super::attrs::{is_documented, is_option, serde_options};
use super::expr::Expr;
use super::list::{bracketed_list, each_item, names};
use super::plain;
use crate::errors::Errors;

const OPTIONS: [&str; 6] = ["when", "name", "tags", "weights", "schema", "crate"];
const SCOPINGS: [&str; 4] = ["one_of", "at_most", "at_least", "fill"];
/// The shortest limit among MCP and the providers.
const LONGEST_NAME: usize = 64;

/// All that a scope needs to know of a tool: names, a gate and spans, never a path.
#[derive(Clone)]
pub struct ToolDecl {
    /// Tells this declaration from any other of the same name.
    pub id: String,
    /// The struct's name where it is declared.
    pub ident: Ident,
    /// The name that an agent calls.
    pub name: String,
    /// Its gate.
    pub when: Expr,
    /// Its tags.
    pub tags: Vec<Ident>,
    /// Its weight in each unit.
    pub weights: Vec<(Ident, u32)>,
    /// The state fields that its scoped arguments read.
    pub scoped: Vec<Ident>,
}

/// A struct under `#[tool]`.
pub struct ToolItem {
    /// What the scope will be told.
    pub decl: ToolDecl,
    /// The struct, with `#[scoped]` turned into schema markers.
    pub item: DeriveInput,
    /// `schema = ..`.
    pub schema: Option<TokenStream>,
    /// How many scoped arguments its schema must show.
    pub scoped_arguments: usize,
    /// `crate = ..`.
    pub krate: Option<Path>,
}

impl ToolItem {
    /// Reads the attribute's options and the struct. Mistakes are reported and skipped.
    pub fn parse(options: TokenStream, item: DeriveInput, errors: &mut Errors) -> Self {
        let decl = ToolDecl::new(item.ident.clone());
        let mut tool = Self { decl, item, schema: None, scoped_arguments: 0, krate: None };
        let (mut seen, mut name_span) = (Vec::new(), None);
        let parser = |input: ParseStream<'_>| {
            each_item(input, ',', errors, |input, errors| tool.option(input, &mut seen, &mut name_span, errors));
            Ok(())
        };
        let outcome = parser.parse2(options);
        errors.parsed(outcome);
        check_name(&tool.decl.name, name_span.unwrap_or_else(|| tool.item.ident.span()), errors);
        tool.check_shape(errors);
        tool.mark_scoped_arguments(errors);
        tool
    }

    fn option(
        &mut self,
        input: ParseStream<'_>,
        seen: &mut Vec<Ident>,
        name_span: &mut Option<Span>,
        errors: &mut Errors,
    ) -> Result<()> {
        let key = input.call(<Ident as syn::ext::IdentExt>::parse_any)?;
        let word = key.to_string();
        if !OPTIONS.contains(&word.as_str()) {
            errors.unknown(
                "option",
                &key,
                OPTIONS,
                "`#[tool]` takes `when = ..`, `name`, `tags`, `weights` and `schema`",
            );
            until_comma(input)?;
            return Ok(());
        }
        if seen.contains(&key) {
            return Err(Error::new(key.span(), format!("`{key}` is given twice\nhelp: keep one")));
        }
        seen.push(key.clone());
        if input.parse::<Option<Token![=]>>()?.is_none() || input.is_empty() {
            return Err(Error::new(key.span(), format!("`{key}` has no value\nhelp: write `{key} = ..`")));
        }
        match word.as_str() {
            "when" if input.peek(LitStr) => return Err(input.error("a gate is not a string\nhelp: remove the quotes")),
            "when" => self.decl.when = input.parse()?,
            "name" => {
                let name: LitStr = input.parse()?;
                (self.decl.name, *name_span) = (name.value(), Some(name.span()));
            }
            "tags" => self.decl.tags = names(input)?,
            "weights" => self.decl.weights = weights(input)?,
            "schema" => self.schema = Some(until_comma(input)?),
            _ => self.krate = Some(input.call(Path::parse_mod_style)?),
        }
        Ok(())
    }

    fn check_shape(&self, errors: &mut Errors) {
        let name = &self.item.ident;
        if !matches!(&self.item.data, Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_))) {
            errors.add(name, "a tool's arguments are a JSON object, so it must be a struct with named fields");
        } else if !self.item.generics.params.is_empty() {
            errors.add(name, "a tool has one schema and owns its arguments, so it cannot be generic");
        } else if !is_documented(&self.item.attrs) {
            errors.add(
                name,
                format!("`{name}` has no description\nhelp: add a doc comment; the agent reads it to choose a tool"),
            );
        }
    }

    fn mark_scoped_arguments(&mut self, errors: &mut Errors) {
        let container = self.item.attrs.clone();
        let Data::Struct(data) = &mut self.item.data else { return };
        for field in &mut data.fields {
            let scoped: Vec<_> = field.attrs.extract_if(.., |attr| attr.path().is_ident("scoped")).collect();
            let Some(first) = scoped.first() else { continue };
            if let Some(obstacle) = obstacle_to_scoping(field, &container) {
                errors.add(first.pound_token.span, obstacle);
                continue;
            }
            self.scoped_arguments += usize::from(!field.attrs.iter().any(|attr| attr.path().is_ident("cfg")));
            let mut kinds = Vec::new();
            for attr in scoped {
                let parsed = attr.parse_nested_meta(|meta| {
                    let kind = SCOPINGS.into_iter().find(|kind| meta.path.is_ident(kind));
                    let kind = kind.ok_or_else(|| meta.error("expected `one_of`, `at_most`, `at_least` or `fill`"))?;
                    let source: Ident = meta.value()?.parse()?;
                    if kinds.contains(&kind) {
                        return Err(meta.error(format!(
                            "`{kind}` is given twice\nhelp: combine the two in one field of the state"
                        )));
                    }
                    kinds.push(kind);
                    if self.schema.is_some() {
                        return Err(meta
                            .error("a raw schema cannot have scoped arguments\nhelp: let the fields give the schema"));
                    }
                    let (marker, name) = (format!("x-toolgate-{kind}"), plain(&source));
                    field.attrs.push(parse_quote!(#[schemars(extend(#marker = #name))]));
                    self.decl.scoped.push(source);
                    Ok(())
                });
                errors.parsed(parsed);
            }
        }
    }
}

/// An attribute that would let a value reach the field without passing its limits.
fn obstacle_to_scoping(field: &Field, container: &[Attribute]) -> Option<String> {
    let (own, shared) = (serde_options(&field.attrs), serde_options(container));
    let find = |options: &[Vec<TokenTree>], key| options.iter().find(|option| is_option(option, key)).map(Vec::len);
    let on_field = ["skip", "skip_deserializing", "flatten"].into_iter().find(|key| find(&own, key).is_some());
    if let Some(key) =
        on_field.or_else(|| ["from", "try_from", "transparent"].into_iter().find(|key| find(&shared, key).is_some()))
    {
        return Some(format!(
            "`#[serde({key})]` takes this field out of the schema, where it could not be scoped\nhelp: remove `{key}`"
        ));
    }
    let is_optional =
        matches!(&field.ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == "Option"));
    let has_own_default = find(&own, "default").map_or(find(&shared, "default").is_some(), |tokens| tokens > 1);
    (is_optional && has_own_default).then(|| {
        "a scoped `Option` cannot have a default, which could lie outside its limits\nhelp: remove the default, or the `Option`".into()
    })
}

/// Reports a name that MCP, WebMCP or a model provider would reject.
pub fn check_name(name: &str, span: Span, errors: &mut Errors) {
    let problem = if let Some(bad) = name.chars().find(|c| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '-')) {
        format!("holds {bad:?}, and OpenAI and Anthropic take only ASCII letters, digits, `_` and `-`")
    } else if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        "does not start with a letter or `_`, as Gemini requires".to_owned()
    } else if name.len() > LONGEST_NAME {
        format!("is {} characters long, and OpenAI takes at most {LONGEST_NAME}", name.len())
    } else {
        return;
    };
    errors.add(span, format!("the tool name {name:?} {problem}\nhelp: choose another with `name = \"..\"`"));
}

fn until_comma(input: ParseStream<'_>) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while !input.is_empty() && !input.peek(Token![,]) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

fn weights(input: ParseStream<'_>) -> Result<Vec<(Ident, u32)>> {
    let weights = bracketed_list(input, |input| {
        let unit: Ident =
            input.parse().map_err(|error| Error::new(error.span(), "expected a unit, as in `[tokens = 120]`"))?;
        input.parse::<Token![=]>()?;
        let amount: LitInt = input.parse()?;
        let out_of_range = |_| Error::new(amount.span(), format!("a weight runs from 0 to {}", u32::MAX));
        Ok((unit, amount.base10_parse().map_err(out_of_range)?))
    })?;
    match weights.iter().enumerate().find(|(at, (unit, _))| weights[..*at].iter().any(|(other, _)| other == unit)) {
        Some((_, (unit, _))) => Err(Error::new(unit.span(), format!("`{unit}` is given twice\nhelp: keep one"))),
        None => Ok(weights),
    }
}

impl ToolDecl {
    /// Its `id` as a number, by which rustc checks that a listed type is this very tool.
    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.id)
    }

    /// A tool named after its struct that is always live.
    pub fn new(ident: Ident) -> Self {
        Self {
            id: crate::gather::identity(&ident),
            name: plain(&ident).to_snake_case(),
            when: Expr::Bool(true, ident.span()),
            ident,
            tags: Vec::new(),
            weights: Vec::new(),
            scoped: Vec::new(),
        }
    }

    /// Reads back what [`ToTokens`] wrote.
    pub fn parse_carried(input: ParseStream<'_>) -> Result<Self> {
        let (id, ident, name) = (input.parse::<Ident>()?.to_string(), input.parse()?, input.parse::<LitStr>()?.value());
        let (tags, weights, scoped) = (names(input)?, weights(input)?, names(input)?);
        Ok(Self { id, ident, name, when: input.parse()?, tags, weights, scoped })
    }
}

impl ToTokens for ToolDecl {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let Self { ident, name, when, tags, scoped, .. } = self;
        let id = Ident::new(&self.id, Span::call_site());
        let units = self.weights.iter().map(|(unit, _)| unit);
        let amounts = self.weights.iter().map(|(_, amount)| Literal::u32_unsuffixed(*amount));
        tokens.extend(quote!(#id #ident #name [#(#tags),*] [#(#units = #amounts),*] [#(#scoped),*] #when));
    }
}
