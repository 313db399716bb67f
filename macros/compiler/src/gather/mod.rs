//! How one macro sees the others.
//!
//! Each declaration also emits a carrier: a `macro_rules!` under the type's own name, so that any
//! path, rename or glob that brings the type brings it too. A carrier appends its payload and calls
//! the next, and the last call is to `__gathered!`. Because rustc does the resolving, this works
//! across modules and crates, and editing any declaration repeats the proof.

mod chain;
mod join;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering};

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, Path, Result, Visibility};

use crate::errors::Errors;
use crate::syntax::list::each_item;
pub use join::{gather, step};

/// The payload of an entry that `#[cfg]` has removed.
pub const ABSENT: &str = "absent";

/// The payload of an entry that has no usable type, and whose error is reported elsewhere.
pub fn missing() -> TokenStream {
    let absent = Ident::new(ABSENT, Span::call_site());
    quote!(broken #absent)
}

/// Whether the entry with this payload names a type, which an absent or [`missing`] one does not.
pub fn names_a_type(payload: &TokenStream) -> bool {
    payload
        .clone()
        .into_iter()
        .map(|word| word.to_string())
        .find(|word| word != "broken")
        .is_some_and(|word| word != ABSENT)
}

/// One path in a list of declarations.
pub struct Entry {
    /// The predicate of each `#[cfg]` on it.
    pub cfgs: Vec<TokenStream>,
    /// The declaration's path.
    pub path: Path,
}

impl Entry {
    /// `[a::B, #[cfg(..)] C]`. A bad entry is reported and skipped.
    pub fn parse_list(input: ParseStream<'_>, errors: &mut Errors) -> Result<Vec<Self>> {
        let (content, mut entries);
        syn::bracketed!(content in input);
        entries = Vec::new();
        each_item(&content, ',', errors, |input, _| {
            let cfgs = input.call(Attribute::parse_outer)?.iter().map(cfg_predicate).collect::<Result<_>>()?;
            entries.push(Self { cfgs, ..Self::parse_path(input)? });
            Ok(())
        });
        Ok(entries)
    }

    /// `a::B`
    pub fn parse_path(input: ParseStream<'_>) -> Result<Self> {
        let entry = Self { cfgs: Vec::new(), path: input.call(Path::parse_mod_style)? };
        let module = Some(entry.name()).filter(|name| ["self", "super", "crate"].iter().any(|word| name == word));
        match module.or_else(|| entry.path.segments.iter().map(|it| &it.ident).find(|word| *word == "Self")) {
            Some(word) => Err(syn::Error::new(
                word.span(),
                format!("`{word}` cannot be listed\nhelp: give the path of a declaration"),
            )),
            None => Ok(entry),
        }
    }

    /// The last word of its path.
    pub fn name(&self) -> &Ident {
        &self.path.segments[self.path.segments.len() - 1].ident
    }
}

fn cfg_predicate(attr: &Attribute) -> Result<TokenStream> {
    match attr.meta.require_list() {
        Ok(list) if list.path.is_ident("cfg") => Ok(list.tokens.clone()),
        _ => Err(syn::Error::new(attr.pound_token.span, "only `#[cfg(..)]` can go on an entry")),
    }
}

/// A name for the declaration of `ident` that no other declaration has.
pub fn identity(ident: &Ident) -> String {
    // Its place would not do: one `macro_rules!` can declare many tools from the same tokens.
    static DECLARED: AtomicUsize = AtomicUsize::new(0);
    let mut hasher = DefaultHasher::new();
    (DECLARED.fetch_add(1, Ordering::Relaxed), ident.span().file(), ident.span().start()).hash(&mut hasher);
    ["CARGO_CRATE_NAME", "CARGO_PKG_VERSION"].map(std::env::var_os).hash(&mut hasher);
    format!("__toolgate_{}_{:x}", crate::syntax::plain(ident), hasher.finish())
}

/// The carrier of the declaration `ident`. `payload` holds names, gates and spans, and no `$`.
pub fn carrier(vis: &Visibility, ident: &Ident, identity: &str, payload: &TokenStream) -> TokenStream {
    let name = Ident::new(identity, Span::call_site());
    let rules = rules(&name, &quote!({ #payload }));
    if let Visibility::Public(_) = vis {
        quote! {
            #[doc(hidden)] #[macro_export] #[allow(non_local_definitions)] #rules
            #[doc(hidden)] #[allow(unused_imports, unreachable_pub)] pub use #name as #ident;
        }
    } else {
        quote! {
            #[allow(unused_macros)] #rules
            #[allow(unused_imports)] #vis use #name as #ident;
        }
    }
}

/// A carrier. Its second rule lets a caller learn that it exists.
fn rules(name: &Ident, payloads: &TokenStream) -> TokenStream {
    quote! {
        macro_rules! #name {
            ({ $($next:tt)* } $($rest:tt)*) => { $($next)*! { $($rest)* #payloads } };
            (then $($items:tt)*) => { $($items)* };
        }
    }
}

/// What reaches `__gathered!`.
pub enum Gathered {
    /// Part of a list. These tokens pass it on.
    Part(TokenStream),
    /// A whole list.
    Complete {
        /// The `kind` that was given to [`gather`].
        kind: String,
        /// The `header` that was given to [`gather`].
        header: TokenStream,
        /// The payload of each entry.
        payloads: Vec<TokenStream>,
    },
}

impl Gathered {
    /// `None` if the tokens did not come from [`gather`].
    pub fn read(input: TokenStream) -> Option<Self> {
        let mut tokens = input.into_iter();
        let kind = tokens.next()?.to_string();
        Some(match (kind.as_str(), tokens.next()?) {
            ("relay", TokenTree::Ident(name)) => Self::Part(rules(&name, &tokens.collect())),
            ("piece", TokenTree::Ident(name)) => {
                let (then, relay) = (braced(tokens.next()?)?, rules(&name, &tokens.collect()));
                Self::Part(quote!(#relay #then))
            }
            (_, header) => {
                Self::Complete { kind, header: braced(header)?, payloads: tokens.map(braced).collect::<Option<_>>()? }
            }
        })
    }
}

fn braced(token: TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}
