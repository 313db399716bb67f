//! A world with the declarations that it lists.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use syn::Path;

use super::syntax::act::Act;
use super::syntax::character::Character;
use super::syntax::room::{Feature, Room};
use super::syntax::world::World;
use super::{Parse, read};
use crate::errors::Errors;
use crate::gather::Entry;

/// Each declaration comes with the path by which the world names it. Broken ones are left out.
pub struct Content {
    pub world: World,
    pub acts: Vec<(Path, Act)>,
    pub cast: Vec<(Path, Character)>,
    pub rooms: Vec<(Path, Room)>,
}

impl Content {
    /// `payloads` are in the order of [`World::entries`].
    pub fn read(header: TokenStream, payloads: Vec<TokenStream>, errors: &mut Errors) -> syn::Result<Self> {
        let (head, world) = read(World::parse, header, errors)?;
        let world = world.unwrap_or_else(|| World::empty(head));
        let payloads = &mut payloads.into_iter();
        Ok(Self {
            acts: listed("speech_act", Act::parse, &world.acts, payloads, errors),
            cast: listed("character", Character::parse, &world.cast, payloads, errors),
            rooms: listed("room", Room::parse, &world.rooms, payloads, errors),
            world,
        })
    }

    pub fn characters(&self) -> impl Iterator<Item = &Character> + Clone {
        self.cast.iter().map(|(_, character)| character)
    }

    /// What a message calls the companion at this position in the cast, or past its end.
    pub fn called(&self, who: usize) -> String {
        self.cast
            .get(who)
            .map_or_else(|| "a created companion".into(), |(_, character)| character.head.ident.to_string())
    }

    /// Every prop, challenge and exit, with the position of its room.
    pub fn features(&self) -> impl Iterator<Item = (usize, &Feature)> {
        self.rooms.iter().enumerate().flat_map(|(at, (_, room))| room.features.iter().map(move |feature| (at, feature)))
    }
}

fn listed<T>(
    kind: &str,
    parse: Parse<T>,
    entries: &[Entry],
    payloads: &mut impl Iterator<Item = TokenStream>,
    errors: &mut Errors,
) -> Vec<(Path, T)> {
    let (mut declarations, mut ids) = (Vec::new(), HashSet::new());
    for (entry, payload) in entries.iter().zip(payloads) {
        let (name, mut payload) = (entry.name(), payload.into_iter());
        match payload.next().map(|word| word.to_string()) {
            Some(word) if word == kind => match read(parse, payload.collect(), errors) {
                Ok((head, _)) if !ids.insert(head.name.id.clone()) => {
                    errors.add(name, format!("the world already has `{}`\nhelp: remove or rename one", head.name));
                }
                Ok((_, Some(declaration))) => declarations.push((entry.path.clone(), declaration)),
                _ => errors.reported_elsewhere(),
            },
            Some(word) if word == "broken" => errors.reported_elsewhere(),
            _ => errors.add(name, format!("`{name}` was not declared by `{kind}!`\nhelp: move it to its own list")),
        }
    }
    declarations
}
