//! Flattens a scope's tools and groups into one list, in which each tool stands once.

use std::collections::HashMap;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};
use toolgate_model::GateBuf;

use super::Gates;
use crate::errors::{Errors, location};
use crate::gather::Entry;
use crate::model::Tool;
use crate::syntax::group::{Carried, GroupDecl};
use crate::syntax::plain;
use crate::syntax::tool::ToolDecl;

/// Everything that a scope's `tools:` reaches.
#[derive(Default)]
pub struct Catalogue<'a> {
    pub tools: Vec<Listed<'a>>,
    pub groups: Vec<Group<'a>>,
    /// The names that `#[cfg]` removed.
    pub absent: Vec<String>,
    /// The names and tags of the groups that it removed them from.
    pub thinned: Vec<String>,
    krate: TokenStream,
    by_id: HashMap<&'a str, usize>,
    by_variant: HashMap<String, usize>,
}

pub struct Listed<'a> {
    variant: &'a Ident,
    ty: TokenStream,
    decl: &'a ToolDecl,
    /// The groups that hold it directly. It is live through any of them.
    pub groups: Vec<usize>,
}

pub struct Group<'a> {
    pub name: &'a Ident,
    pub decl: &'a GroupDecl,
    /// Comes earlier in the list of groups.
    parent: Option<usize>,
}

impl Group<'_> {
    /// Its name and tags, which a rule can use even if `#[cfg]` has left the group empty.
    pub fn names(&self) -> impl Iterator<Item = String> {
        std::iter::once(self.name).chain(&self.decl.tags).map(plain)
    }
}

impl<'a> Catalogue<'a> {
    pub fn of(krate: &TokenStream, entries: &'a [Entry], carried: &'a [Carried], errors: &mut Errors) -> Self {
        let mut catalogue = Self { krate: krate.clone(), ..Self::default() };
        let members = entries.iter().map(|entry| (entry.name(), entry.path.to_token_stream())).zip(carried);
        catalogue.add_all(members, None, errors);
        catalogue
    }

    fn add_all(
        &mut self,
        members: impl Iterator<Item = ((&'a Ident, TokenStream), &'a Carried)>,
        group: Option<usize>,
        errors: &mut Errors,
    ) {
        let mut groups = Vec::new();
        for ((name, ty), carried) in members {
            if matches!(carried, Carried::Group(_)) {
                if groups.contains(&name) {
                    errors.add(
                        name,
                        format!("`{name}` is listed twice\nhelp: remove one, or rename one with `use .. as`"),
                    );
                    continue;
                }
                groups.push(name);
            }
            self.add(name, ty, carried, group, errors);
        }
    }

    fn add(
        &mut self,
        name: &'a Ident,
        ty: TokenStream,
        carried: &'a Carried,
        group: Option<usize>,
        errors: &mut Errors,
    ) {
        match carried {
            Carried::Tool(decl) => {
                self.add_tool(Listed { variant: name, ty, decl, groups: group.into_iter().collect() }, errors);
            }
            Carried::Group(decl) => {
                self.groups.push(Group { name, decl, parent: group });
                let members = decl.members.iter().enumerate().map(|(at, (name, member))| {
                    let (at, krate) = (Literal::usize_unsuffixed(at), &self.krate);
                    ((name, quote!(<#ty as #krate::__private::Holds<#at>>::Tool)), member)
                });
                let members: Vec<_> = members.collect();
                self.add_all(members.into_iter(), Some(self.groups.len() - 1), errors);
            }
            Carried::Absent => {
                let around: Vec<_> =
                    group.into_iter().flat_map(|group| self.lineage(group)).flat_map(Group::names).collect();
                self.thinned.extend(around);
                self.absent.push(plain(name));
            }
            Carried::Foreign => {
                errors.add(name, format!("`{name}` is not a tool or a group\nhelp: remove it from `tools:`"));
            }
            Carried::Broken(kept) => {
                errors.reported_elsewhere();
                self.add(name, ty, kept, group, errors);
            }
        }
    }

    fn add_tool(&mut self, tool: Listed<'a>, errors: &mut Errors) {
        let name = tool.variant;
        if let Some(&at) = self.by_id.get(tool.decl.id.as_str()) {
            let earlier = &mut self.tools[at];
            match (earlier.groups.first(), tool.groups.first()) {
                (Some(_), Some(group)) if !earlier.groups.contains(group) => earlier.groups.push(*group),
                (Some(&group), None) | (None, Some(&group)) => errors.add(
                    if tool.groups.is_empty() { name } else { earlier.variant },
                    format!("`{name}` is also in the group `{}`, whose gate this entry would bypass\nhelp: remove one of the two", self.groups[group].name),
                ),
                _ => errors.add(name, format!("`{name}` is listed twice\nhelp: remove one")),
            }
        } else if let Some(&at) = self.by_variant.get(&plain(name)) {
            let places = [self.tools[at].decl, tool.decl].map(|decl| location(decl.ident.span())).join(" and ");
            errors.add(
                name,
                format!(
                    "two tools are listed as `{name}`, from {places}\nhelp: rename one, or list it through `use .. as`"
                ),
            );
        } else {
            self.by_id.insert(&tool.decl.id, self.tools.len());
            self.by_variant.insert(plain(name), self.tools.len());
            self.tools.push(tool);
        }
    }

    /// A group and the groups around it.
    pub fn lineage(&self, group: usize) -> impl Iterator<Item = &Group<'a>> {
        std::iter::successors(self.groups.get(group), |group| self.groups.get(group.parent?))
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_variant.get(name).copied()
    }

    /// The state fields that scoped arguments name.
    pub fn scoped(&self) -> impl Iterator<Item = &'a Ident> {
        self.tools.iter().flat_map(|tool| &tool.decl.scoped)
    }

    pub fn resolve(&self, gates: &mut Gates<'_>, errors: &mut Errors) -> Vec<Tool> {
        let mut inherited: Vec<GateBuf> = Vec::new();
        for group in &self.groups {
            let outer = group.parent.map(|parent| inherited[parent].clone());
            inherited.push(GateBuf::all(outer.into_iter().chain([gates.resolve(&group.decl.when, errors)])));
        }
        let resolve = |Listed { variant, ty, decl, groups }: &Listed<'_>| {
            let mut gate = gates.resolve(&decl.when, errors);
            if !groups.is_empty() {
                let through = GateBuf::any(groups.iter().map(|&group| inherited[group].clone()));
                gate = GateBuf::all(gates.counted(through, variant, errors).into_iter().chain([gate]));
            }
            let mut tags = Vec::new();
            let of_groups = groups.iter().flat_map(|&group| self.lineage(group)).flat_map(|group| &group.decl.tags);
            for tag in decl.tags.iter().chain(of_groups).map(plain) {
                if !tags.contains(&tag) {
                    tags.push(tag);
                }
            }
            let weights = decl.weights.iter().map(|(unit, weight)| (plain(unit), *weight)).collect();
            let (variant, name, place) = ((*variant).clone(), decl.name.clone(), (&decl.ident).into());
            let fingerprint = Some(decl.fingerprint());
            Tool { variant, ty: ty.clone(), fingerprint, name, place, gate, listed_gate: None, tags, weights }
        };
        self.tools.iter().map(resolve).collect()
    }
}
