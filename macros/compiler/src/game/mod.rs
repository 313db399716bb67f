//! The game front end.

use proc_macro2::TokenStream;

pub use std::convert::{identity as speech_act, identity as character, identity as room, identity as world};

pub(crate) fn gathered(_kind: &str, header: TokenStream, payloads: Vec<TokenStream>) -> TokenStream {
    std::iter::once(header).chain(payloads).collect()
}
