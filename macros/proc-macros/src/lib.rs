//! The procedural macros of toolgate. Use them through the `toolgate` crate, which documents them.
#![expect(missing_docs, reason = "documented where `toolgate` re-exports them")]

use proc_macro::TokenStream;

macro_rules! forward {
    ($($(#[$attr:meta])* fn $name:ident($($input:ident),*) => $target:path;)*) => {$(
        $(#[$attr])*
        pub fn $name($($input: TokenStream),*) -> TokenStream {
            let output: toolgate_compiler::TokenStream = $target($($input.into()),*);
            output.into()
        }
    )*};
}

forward! {
    #[proc_macro_attribute] fn tool(options, item) => toolgate_compiler::tool;
    #[proc_macro_attribute] fn arguments(options, item) => toolgate_compiler::arguments;
    #[proc_macro] fn group(input) => toolgate_compiler::group;
    #[proc_macro] fn scope(input) => toolgate_compiler::scope;
    #[proc_macro] fn __gathered(input) => toolgate_compiler::gathered;
    #[proc_macro_attribute] fn __gathering(options, item) => toolgate_compiler::gathering;
}

#[cfg(feature = "game")]
forward! {
    #[proc_macro] fn speech_act(input) => toolgate_compiler::game::speech_act;
    #[proc_macro] fn character(input) => toolgate_compiler::game::character;
    #[proc_macro] fn room(input) => toolgate_compiler::game::room;
    #[proc_macro] fn world(input) => toolgate_compiler::game::world;
}
