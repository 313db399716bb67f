//! Compiles a world from source text without rustc, for tests and benchmarks of the proofs.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::content::Content;
use super::lower::{Lowered, lower};
use super::syntax::world::World;
use super::{ceiling, read};
use crate::errors::Errors;

/// A world whose names have been checked, ready for each proof to be run alone.
pub struct Offline {
    content: Content,
    lowered: Lowered,
}

impl Offline {
    /// Reads the game macros at the top level of `source`, which is any number of files end to end.
    /// Declarations are found by name, and the last `world!` is the one compiled.
    pub fn load(source: &str) -> Result<Self, String> {
        let tokens: Vec<_> = source.parse::<TokenStream>().map_err(|error| error.to_string())?.into_iter().collect();
        let (mut declared, mut header) = (HashMap::new(), TokenStream::new());
        for window in tokens.windows(3) {
            let [TokenTree::Ident(kind), TokenTree::Punct(_), TokenTree::Group(body)] = window else { continue };
            if kind == "world" {
                header = body.stream();
            } else if let Ok((head, _)) = read(|_, _| Ok(()), body.stream(), &mut Errors::default()) {
                let body = body.stream();
                declared.insert(head.ident.to_string(), quote!(#kind #body));
            }
        }
        let (_, world) =
            read(World::parse, header.clone(), &mut Errors::default()).map_err(|error| error.to_string())?;
        let entries = world.iter().flat_map(World::entries);
        let payloads =
            entries.map(|entry| declared.get(&entry.name().to_string()).cloned().unwrap_or_default()).collect();
        let mut errors = Errors::default();
        let content = Content::read(header, payloads, &mut errors).map_err(|error| error.to_string())?;
        let lowered = lower(&quote!(::toolgate), &content, &mut errors);
        outcome(&errors).map(|()| Self { content, lowered })
    }

    /// The peak of each declared character, over every room and every combination of flags.
    pub fn peaks(&self) -> Option<Vec<i64>> {
        let peak = |who| ceiling::peaks_of(&self.lowered, who).ok()??.iter().map(|peak| peak.value).max();
        (0..self.content.cast.len()).map(peak).collect()
    }

    /// Every proof that `world!` makes.
    pub fn prove(&self) -> Result<(), String> {
        let mut errors = Errors::default();
        super::prove(&self.content, &self.lowered, &mut errors);
        outcome(&errors)
    }
}

fn outcome(errors: &Errors) -> Result<(), String> {
    if errors.is_clean() { Ok(()) } else { Err(errors.messages().collect::<Vec<_>>().join("\n")) }
}
