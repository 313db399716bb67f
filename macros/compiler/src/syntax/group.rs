//! `group!`, and what arrives for each entry of a `tools:` list.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Path, Result, Token, Visibility};

use super::expr::Expr;
use super::keyword;
use super::list::{braced_body, clause_key, each_item, names};
use super::tool::ToolDecl;
use crate::errors::Errors;
use crate::gather::Entry;

const CLAUSES: [&str; 4] = ["tools", "when", "tags", "crate"];

/// `group! { pub Admin { tools: [..]; when: ..; tags: [..]; } }`
pub struct GroupItem {
    /// Attributes for the group's unit struct.
    pub attrs: Vec<Attribute>,
    /// Its visibility.
    pub vis: Visibility,
    /// Its name.
    pub ident: Ident,
    /// The tools and groups that it holds.
    pub entries: Vec<Entry>,
    /// The gate that they inherit.
    pub when: Expr,
    /// The tags that they inherit.
    pub tags: Vec<Ident>,
    /// `crate: path;`
    pub krate: Option<Path>,
}

/// What one entry of a `tools:` list turned out to be.
pub enum Carried {
    /// A tool.
    Tool(ToolDecl),
    /// A group.
    Group(GroupDecl),
    /// Nothing, because of its `#[cfg]`.
    Absent,
    /// Something that is neither a tool nor a group.
    Foreign,
    /// A declaration that has reported its own error, and what could be kept of it.
    Broken(Box<Carried>),
}

/// The part of a group that travels to its scope.
pub struct GroupDecl {
    /// Tells this declaration from any other of the same name.
    pub id: String,
    /// The gate that its tools inherit.
    pub when: Expr,
    /// The tags that they inherit.
    pub tags: Vec<Ident>,
    /// Each entry's name as it is listed, and what it is.
    pub members: Vec<(Ident, Carried)>,
}

impl GroupItem {
    /// Reads a whole invocation. Mistakes past its name are reported and skipped.
    pub fn parse(input: ParseStream<'_>, errors: &mut Errors) -> Result<Self> {
        let (attrs, vis, ident): (_, _, Ident) = (input.call(Attribute::parse_outer)?, input.parse()?, input.parse()?);
        let when = Expr::Bool(true, ident.span());
        let mut group = Self { attrs, vis, ident, entries: Vec::new(), when, tags: Vec::new(), krate: None };
        let (body, mut seen) = (braced_body(input, "`tools: [..];`")?, Vec::new());
        each_item(&body, ';', errors, |input, errors| {
            let key = clause_key(input, &CLAUSES, &[], &mut seen)?;
            match key.to_string().as_str() {
                "tools" => group.entries = Entry::parse_list(input, errors)?,
                "when" => group.when = input.parse()?,
                "tags" => group.tags = names(input)?,
                _ => group.krate = Some(input.call(Path::parse_mod_style)?),
            }
            Ok(())
        });
        if let Some(stray) = input.parse::<TokenStream>()?.into_iter().next() {
            errors.add(
                stray.span(),
                "this comes after the end of the group\nhelp: a group's clauses go inside its braces",
            );
        }
        if errors.is_clean() && group.entries.is_empty() {
            errors.add(&group.ident, format!("`{}` holds no tools\nhelp: add `tools: [..];`", group.ident));
        }
        Ok(group)
    }

    /// What the group's own carrier holds, given what its entries' carriers held.
    pub fn payload(&self, id: &str, gathered: &[TokenStream]) -> TokenStream {
        let (when, tags, names) = (&self.when, &self.tags, self.entries.iter().map(Entry::name));
        let id = Ident::new(id, self.ident.span());
        quote!(group #id [#(#tags),*] #when; #(#names { #gathered })*)
    }
}

impl Carried {
    /// Reads the contents of one carrier.
    pub fn parse(input: ParseStream<'_>) -> Result<Self> {
        Self::parse_within(input, super::expr::DEEPEST)
    }

    fn parse_within(input: ParseStream<'_>, levels: usize) -> Result<Self> {
        if keyword(input, "tool").is_some() {
            return ToolDecl::parse_carried(input).map(Self::Tool);
        }
        if keyword(input, "broken").is_some() {
            return Ok(Self::Broken(Box::new(Self::parse_within(input, levels)?)));
        }
        if keyword(input, "group").is_none() {
            let absent = keyword(input, crate::gather::ABSENT).is_some();
            input.parse::<TokenStream>()?;
            return Ok(if absent { Self::Absent } else { Self::Foreign });
        }
        let id = input.parse::<Ident>()?.to_string();
        let mut group = GroupDecl { id, tags: names(input)?, when: input.parse()?, members: Vec::new() };
        input.parse::<Token![;]>()?;
        while !input.is_empty() {
            let (name, member): (Ident, _);
            name = input.parse()?;
            let levels =
                levels.checked_sub(1).ok_or_else(|| Error::new(name.span(), "groups nest more than 64 deep here"))?;
            syn::braced!(member in input);
            group.members.push((name, Self::parse_within(&member, levels)?));
        }
        Ok(Self::Group(group))
    }
}
