//! Calls one carrier after another. A relay is a carrier that stands for several.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::{ABSENT, Entry, identity, rules};

/// A longer chain would near the recursion limit and copy its payloads quadratically.
pub const LONGEST_CHAIN: usize = 32;

/// Writes chains, and the relays that they need.
pub struct Chains {
    finish: TokenStream,
    prefix: String,
    relays: usize,
    /// The relays' definitions, which must come before the calls.
    pub definitions: TokenStream,
}

impl Chains {
    pub fn new(krate: &TokenStream, owner: &Ident) -> Self {
        let finish = quote!(#krate::__private::__gathered);
        Self { finish, prefix: identity(owner), relays: 0, definitions: TokenStream::new() }
    }

    pub fn new_name(&mut self) -> Ident {
        self.relays += 1;
        format_ident!("{}_{}", self.prefix, self.relays)
    }

    /// The carrier to call for `entry`.
    pub fn link(&mut self, Entry { cfgs, path }: &Entry) -> TokenStream {
        if cfgs.is_empty() {
            return path.to_token_stream();
        }
        // Settled here, because a forwarded `cfg` would read another crate's features.
        let (relay, absent) = (self.new_name(), Ident::new(ABSENT, Span::call_site()));
        let when_absent = rules(&relay, &quote!({ #absent }));
        self.definitions.extend(quote! {
            #[cfg(all(#(#cfgs),*))] macro_rules! #relay { ($($all:tt)*) => { #path! { $($all)* } }; }
            #[cfg(not(all(#(#cfgs),*)))] #when_absent
        });
        relay.into_token_stream()
    }

    /// The same payloads in few enough links for one chain.
    pub fn shortened(&mut self, mut links: Vec<TokenStream>) -> Vec<TokenStream> {
        while links.len() > LONGEST_CHAIN {
            let relayed = links.chunks(LONGEST_CHAIN).map(|chunk| {
                let relay = self.new_name();
                self.definitions.extend(self.call(chunk, &quote!(relay #relay)));
                relay.into_token_stream()
            });
            links = relayed.collect();
        }
        links
    }

    /// Calls `__gathered!` with `arguments`, and then the payload of each link.
    pub fn call(&self, links: &[TokenStream], arguments: &TokenStream) -> TokenStream {
        let finish = &self.finish;
        match links {
            [] => quote!(#finish! { #arguments }),
            [first, rest @ ..] => quote!(#first! { #({ #rest })* { #finish } #arguments }),
        }
    }
}
