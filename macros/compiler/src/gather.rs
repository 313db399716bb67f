//! How one macro sees the others.
//!
//! Each declaration also emits a carrier: a `macro_rules!` under the type's own name, so that any
//! path, rename or glob that brings the type brings it too. A carrier appends its payload and calls
//! the next, and the last call is to `__gathered!`. Because rustc does the resolving, this works
//! across modules and crates, and editing any declaration repeats the proof.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicUsize, Ordering};

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::parse::ParseStream;
use syn::{Attribute, Path, Result, Visibility};

use crate::errors::Errors;
use crate::syntax::each_item;

/// A longer chain would near the recursion limit and copy its payloads quadratically.
const LONGEST_CHAIN: usize = 32;

/// The payload of an entry that `#[cfg]` has removed.
pub const ABSENT: &str = "absent";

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
            entries.push(Self { cfgs, path: input.call(Path::parse_mod_style)? });
            Ok(())
        });
        Ok(entries)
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

fn rules(name: &Ident, payloads: &TokenStream) -> TokenStream {
    quote! {
        macro_rules! #name {
            ({ $($next:tt)* } $($rest:tt)*) => { $($next)*! { $($rest)* #payloads } };
        }
    }
}

/// Calls `__gathered! { kind { header } { payload }.. }` with one payload for each entry, in order.
pub fn gather(krate: &TokenStream, kind: &str, owner: &Ident, header: &TokenStream, entries: &[&Entry]) -> TokenStream {
    let (finish, prefix) = (quote!(#krate::__private::__gathered), identity(owner));
    let (mut output, mut relays) = (TokenStream::new(), 0_usize);
    let mut new_relay = || {
        relays += 1;
        format_ident!("{prefix}_{relays}")
    };
    let mut links = Vec::with_capacity(entries.len());
    for Entry { cfgs, path } in entries {
        if cfgs.is_empty() {
            links.push(path.to_token_stream());
            continue;
        }
        // Settled here, because a forwarded `cfg` would read another crate's features.
        let (relay, absent) = (new_relay(), Ident::new(ABSENT, Span::call_site()));
        let when_absent = rules(&relay, &quote!({ #absent }));
        output.extend(quote! {
            #[cfg(all(#(#cfgs),*))] #path! { { #finish } relay #relay }
            #[cfg(not(all(#(#cfgs),*)))] #when_absent
        });
        links.push(relay.into_token_stream());
    }
    while links.len() > LONGEST_CHAIN {
        let relayed = links.chunks(LONGEST_CHAIN).map(|chunk| {
            let relay = new_relay();
            output.extend(chain(chunk, &finish, &quote!(relay #relay)));
            relay.into_token_stream()
        });
        links = relayed.collect();
    }
    let kind = Ident::new(kind, Span::call_site());
    output.extend(chain(&links, &finish, &quote!(#kind { #header })));
    output
}

fn chain(links: &[TokenStream], finish: &TokenStream, arguments: &TokenStream) -> TokenStream {
    match links {
        [] => quote!(#finish! { #arguments }),
        [first, rest @ ..] => quote!(#first! { #({ #rest })* { #finish } #arguments }),
    }
}

/// What reaches `__gathered!`.
pub enum Gathered {
    /// Part of a long list. These tokens define one carrier for all of it.
    Relay(TokenStream),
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
        let inside = |token| match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
            _ => None,
        };
        match tokens.next()? {
            TokenTree::Ident(name) => Some(Self::Relay(rules(&name, &tokens.collect()))),
            header => Some(Self::Complete {
                kind,
                header: inside(header)?,
                payloads: tokens.map(inside).collect::<Option<_>>()?,
            }),
        }
    }
}
