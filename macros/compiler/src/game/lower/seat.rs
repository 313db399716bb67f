//! The state of one companion's seat, and where each part of it lies among the slots.

use std::collections::{BTreeSet, HashMap};

use proc_macro2::{Ident, Span, TokenStream};
use quote::format_ident;
use syn::parse_quote;
use toolgate_model::{Comparison, GateBuf, Term};

use super::SPEECH_MODES;
use crate::game::content::Content;
use crate::game::rules::DISPOSITION_RANGE;
use crate::game::syntax::Head;
use crate::syntax::state::{EnumDecl, FieldDecl, FieldType, StateDecl};

/// Ids in order. Those of a set have a slot each.
pub struct Ids {
    pub all: Vec<String>,
    positions: HashMap<String, usize>,
    first_slot: usize,
}

pub struct Seat {
    pub cast: Ids,
    pub rooms: Ids,
    pub acts: Ids,
    pub skills: Ids,
    /// Every flag that something sets, sorted.
    pub flags: Ids,
}

impl Ids {
    fn new<'a>(first_slot: usize, ids: impl IntoIterator<Item = &'a String>) -> Self {
        let (mut all, mut positions) = (Vec::new(), HashMap::new());
        for id in ids {
            positions.entry(id.clone()).or_insert_with(|| {
                all.push(id.clone());
                all.len() - 1
            });
        }
        Self { all, positions, first_slot }
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn slot(&self, position: usize) -> usize {
        self.first_slot + position
    }

    /// The position of the member in `slot`, if it is one of these.
    pub fn at_slot(&self, slot: usize) -> Option<usize> {
        slot.checked_sub(self.first_slot).filter(|&position| position < self.len())
    }

    /// The ids that `state` holds.
    pub fn held(&self, state: &[i64]) -> Vec<&str> {
        let held = self.all.iter().enumerate().filter(|(at, _)| state[self.slot(*at)] != 0);
        held.map(|(_, id)| id.as_str()).collect()
    }

    /// How many of them a state holds.
    pub fn count(&self) -> Term {
        Term::Len(self.first_slot, self.len())
    }

    /// An empty set still takes a slot, because its enum needs a variant.
    fn end_slot(&self) -> usize {
        self.first_slot + self.len().max(1)
    }
}

impl Seat {
    /// A position in the cast, or one past its end for a created companion.
    pub const WHO: usize = 0;
    /// 0 for nobody, and otherwise one more than their `WHO`.
    pub const PARTNER: usize = 1;
    pub const PAIRED: usize = 2;
    /// Warmth, then nerve.
    pub const MOOD: usize = 3;
    pub const PARTNER_MOOD: usize = 5;
    pub const ROOM: usize = 7;
    pub const SPEECH: usize = 8;

    pub fn new(krate: &TokenStream, content: &Content) -> (Self, StateDecl) {
        let outcomes = content.features().flat_map(|(_, feature)| feature.outcomes());
        let flags: BTreeSet<_> = outcomes.flat_map(|outcome| &outcome.sets).map(|flag| &flag.id).collect();
        let acts = Ids::new(Self::SPEECH + 1, content.acts.iter().map(|(_, act)| &act.head.name.id));
        let skills = Ids::new(acts.end_slot(), content.world.skills.iter().map(|skill| &skill.id));
        let seat = Self {
            cast: Ids::new(0, content.characters().map(|character| &character.head.name.id)),
            rooms: Ids::new(0, content.rooms.iter().map(|(_, room)| &room.head.name.id)),
            flags: Ids::new(skills.end_slot(), flags),
            acts,
            skills,
        };
        let state = seat.declare(krate, &content.world.head, &content.world.title);
        (seat, state)
    }

    /// The fields, in the order of the slots above.
    fn declare(&self, krate: &TokenStream, head: &Head, title: &str) -> StateDecl {
        let members = |name: &str, mut variants: Vec<Ident>| {
            if variants.is_empty() {
                variants.push(camel("unused"));
            }
            EnumDecl {
                attrs: vec![parse_quote!(#[allow(non_camel_case_types)])],
                ident: format_ident!("{}{name}", head.ident, span = Span::call_site()),
                variants: variants.into_iter().map(|variant| (Vec::new(), variant)).collect(),
                reused: false,
            }
        };
        let variants = |ids: &Ids| ids.all.iter().map(|id| camel(id)).collect::<Vec<_>>();
        let who = [variants(&self.cast), vec![camel("created")]].concat();
        let partner = [vec![camel("nobody")], who.clone()].concat();
        let modes = SPEECH_MODES.map(|mode| format_ident!("{mode}")).into();
        let (least, greatest) = DISPOSITION_RANGE.into_inner();
        let mood = || FieldType::Number { least, greatest, rust: None };
        let fields = [
            ("who", FieldType::Enum(members("Who", who))),
            ("partner", FieldType::Enum(members("Partner", partner))),
            ("paired", FieldType::Bool),
            ("warmth", mood()),
            ("nerve", mood()),
            ("partner_warmth", mood()),
            ("partner_nerve", mood()),
            ("room", FieldType::Enum(members("Room", variants(&self.rooms)))),
            ("speech", FieldType::Enum(members("Speech", modes))),
            ("acts", FieldType::Set(members("Act", variants(&self.acts)))),
            ("skills", FieldType::Set(members("Skill", variants(&self.skills)))),
            ("flags", FieldType::Set(members("Flag", variants(&self.flags)))),
            ("voices", FieldType::Data(parse_quote!(#krate::game::Voices))),
        ];
        let lines = || FieldType::Data(parse_quote!(::std::vec::Vec<::std::string::String>));
        let fields = fields.into_iter().map(|(name, ty)| (format_ident!("{name}"), ty));
        let fields = fields.chain(self.acts.all.iter().map(|act| (lines_field(act), lines())));
        let mut attrs = head.docs.clone();
        if attrs.is_empty() {
            let doc = format!("One companion's seat in {title}.");
            attrs.push(parse_quote!(#[doc = #doc]));
        }
        StateDecl {
            attrs,
            vis: head.vis.clone(),
            ident: head.ident.clone(),
            fields: fields.map(|(ident, ty)| FieldDecl { attrs: Vec::new(), ident, workflow: false, ty }).collect(),
        }
    }

    pub fn slots(&self) -> usize {
        self.flags.end_slot()
    }

    /// The enum in `slot` has the variant at `position`.
    pub fn is(slot: usize, position: usize) -> GateBuf {
        compare(slot, Comparison::Eq, number(position))
    }
}

pub fn number(count: usize) -> i64 {
    i64::try_from(count).unwrap_or(i64::MAX)
}

pub fn compare(slot: usize, comparison: Comparison, value: i64) -> GateBuf {
    GateBuf::compare(Term::Slot(slot), comparison, Term::Number(value))
}

/// The field that holds an act's lines in closed speech. `toolgate::game::Closed` names it too.
pub fn lines_field(act: &str) -> Ident {
    format_ident!("{act}_lines")
}

/// An id in camel case. An underscore before a digit stays, so that no two ids meet.
pub fn camel(id: &str) -> Ident {
    let mut name = String::with_capacity(id.len());
    for word in id.split('_') {
        let (first, rest) = word.split_at(1);
        if first.as_bytes()[0].is_ascii_digit() {
            name.push('_');
        }
        name.extend([&first.to_ascii_uppercase(), rest]);
    }
    Ident::new(&name, Span::call_site())
}
