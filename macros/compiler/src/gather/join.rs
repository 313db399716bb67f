//! Gathers a whole list, even if an entry names nothing.
//!
//! A chain ends at a macro that cannot be found, but an item outlives an attribute that cannot. So
//! the list goes in pieces, and each piece and each entry defines an attribute once it is found. The
//! pieces' attributes sit on one empty enum and each adds a variant, so a last attribute sees which are
//! lost. It then asks the same of a lost piece's entries.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::parse::{ParseStream, Parser};

use super::chain::{Chains, LONGEST_CHAIN};
use super::{Entry, missing, rules};

/// Part of a list.
struct Piece {
    /// The carrier of its payloads.
    link: TokenStream,
    /// Unless it is known to be there: the attribute that says so, and each entry's link in braces.
    doubt: Option<(Ident, TokenStream)>,
}

/// Calls `__gathered! { kind { header } { payload }.. }` with one payload for each entry, in order.
pub fn gather(krate: &TokenStream, kind: &str, owner: &Ident, header: &TokenStream, entries: &[&Entry]) -> TokenStream {
    let mut chains = Chains::new(krate, owner);
    let (mut pieces, mut calls, mut probes) = (Vec::new(), TokenStream::new(), TokenStream::new());
    for piece in entries.chunks(LONGEST_CHAIN.max(entries.len().div_ceil(LONGEST_CHAIN))) {
        let (relay, found) = (chains.new_name(), chains.new_name());
        let links: Vec<_> = piece.iter().map(|entry| chains.link(entry)).collect();
        for (at, link) in links.iter().enumerate() {
            let definition = define(krate, &of_entry(&found, at));
            probes.extend(quote!(#link! { then #definition }));
        }
        let (members, definition) = (quote!(#({ #links })*), define(krate, &found));
        let links = chains.shortened(links);
        calls.extend(chains.call(&links, &quote!(piece #relay { #definition })));
        pieces.push(Piece { link: relay.into_token_stream(), doubt: Some((found, members)) });
    }
    let kind = Ident::new(kind, Span::call_site());
    let joined = join(krate, owner, &mut chains, pieces, &quote!(#kind { #header }));
    let definitions = chains.definitions;
    // rustc gives up on what is stuck from either end. With the entry on both sides, it comes to that
    // before the attribute, of which it then says nothing.
    quote!(#definitions #calls #joined #probes)
}

/// The output of an attribute that [`gather`] wrote, or `None` if it did not.
pub fn step(options: TokenStream, item: TokenStream) -> Option<TokenStream> {
    let mut options = options.into_iter();
    let step = options.next()?.to_string();
    let mut item: Vec<_> = item.into_iter().collect();
    let TokenTree::Group(variants) = item.pop()? else { return None };
    let variants = variants.stream();
    if step == "found" {
        return Some(quote!(#(#item)* { #variants #(#options)*, }));
    }
    let found: Vec<_> = variants.into_iter().map(|token| token.to_string()).collect();
    (|input: ParseStream<'_>| settle(input, &found)).parse2(options.collect()).ok()
}

fn of_entry(piece: &Ident, at: usize) -> Ident {
    format_ident!("{piece}_{at}")
}

fn define(krate: &TokenStream, attribute: &Ident) -> TokenStream {
    quote!(#[allow(unused_imports)] pub(crate) use #krate::__private::__gathering as #attribute;)
}

/// Calls `__gathered!` with `arguments` and the pieces' payloads, once no piece is in doubt.
fn join(
    krate: &TokenStream,
    owner: &Ident,
    chains: &mut Chains,
    pieces: Vec<Piece>,
    arguments: &TokenStream,
) -> TokenStream {
    let attributes: Vec<_> = pieces.iter().flat_map(|piece| &piece.doubt).map(|(attribute, _)| attribute).collect();
    if attributes.is_empty() {
        let links = chains.shortened(pieces.into_iter().map(|piece| piece.link).collect());
        return chains.call(&links, arguments);
    }
    let pieces = pieces.iter().map(|Piece { link, doubt }| {
        let doubt = doubt.as_ref().map(|(attribute, members)| quote!(#attribute { #members }));
        quote!({ #link } #doubt)
    });
    quote! {
        #(#[#attributes(found #attributes)])*
        #[#krate::__private::__gathering(join { #krate } #owner { #arguments } #(#pieces)*)]
        enum Found {}
    }
}

/// Reads what [`join`] wrote. Only the first lost piece is taken apart, since more could pass the recursion limit.
fn settle(input: ParseStream<'_>, found: &[String]) -> syn::Result<TokenStream> {
    let braced = || input.parse().map(|group: Group| group.stream());
    let (krate, owner, arguments) = (braced()?, input.parse()?, braced()?);
    let (mut chains, mut pieces, mut may_ask) = (Chains::new(&krate, &owner), Vec::new(), true);
    while !input.is_empty() {
        let link = braced()?;
        let doubt = input.parse::<Option<Ident>>()?.map(|attribute| braced().map(|members| (attribute, members)));
        let Some((lost, members)) = doubt.transpose()?.filter(|(attribute, _)| !found.contains(&attribute.to_string()))
        else {
            pieces.push(Piece { link, doubt: None });
            continue;
        };
        // Defined so that it is not reported too, and by a glob because an editor may yet find the piece.
        let (module, definition) = (chains.new_name(), define(&krate, &lost));
        chains.definitions.extend(quote!(mod #module { #definition } #[allow(unused_imports)] use #module::*;));
        let members: Vec<_> = members.into_iter().filter_map(super::braced).collect();
        if (2..=LONGEST_CHAIN).contains(&members.len()) && std::mem::take(&mut may_ask) {
            let entry = |(at, link)| Piece { doubt: Some((of_entry(&lost, at), quote!({ #link }))), link };
            pieces.extend(members.into_iter().enumerate().map(entry));
        } else {
            let (relay, payloads) = (chains.new_name(), members.iter().map(|_| missing()));
            chains.definitions.extend(rules(&relay, &quote!(#({ #payloads })*)));
            pieces.push(Piece { link: relay.into_token_stream(), doubt: None });
        }
    }
    let joined = join(&krate, &owner, &mut chains, pieces, &arguments);
    let definitions = chains.definitions;
    Ok(quote!(#definitions #joined))
}
