//! Expands declarations without rustc, for the mutation test and the fuzzer. `tests/` has one case for each compile error.

use std::collections::HashMap;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use toolgate_compiler::{self as compiler, game};

/// Stands in for rustc: expands each macro, and follows chains of carriers by name.
#[derive(Default)]
pub struct Expander {
    payloads: HashMap<String, TokenStream>,
    imports: String,
}

impl Expander {
    /// Expands every declaration in `source`.
    ///
    /// # Panics
    ///
    /// If a macro does, or emits something that is not Rust.
    pub fn file(&mut self, source: TokenStream) {
        let tokens: Vec<_> = source.into_iter().collect();
        let mut gathering = Vec::new();
        for (at, window) in tokens.windows(3).enumerate() {
            match window {
                [TokenTree::Ident(name), TokenTree::Punct(_), TokenTree::Group(body)] => {
                    match name.to_string().as_str() {
                        "group" => self.take(compiler::group(body.stream())),
                        "speech_act" => self.take(game::speech_act(body.stream())),
                        "character" => self.take(game::character(body.stream())),
                        "room" => self.take(game::room(body.stream())),
                        "scope" => gathering.push(compiler::scope(body.stream())),
                        "world" => gathering.push(game::world(body.stream())),
                        _ => {}
                    }
                }
                [TokenTree::Punct(_), TokenTree::Group(attribute), _] => self.tool(attribute, &tokens[at + 2..]),
                _ => {}
            }
        }
        for output in gathering {
            self.take(output);
        }
    }

    fn tool(&mut self, attribute: &Group, after: &[TokenTree]) {
        let mut inside = attribute.stream().into_iter();
        if inside.next().is_some_and(|name| name.to_string() == "tool") {
            let length = after.iter().position(|token| braced(token).is_some()).map_or(0, |body| body + 1);
            let item: TokenStream =
                quote!(#[doc = "A tool."]).into_iter().chain(after[..length].iter().cloned()).collect();
            let options =
                if let Some(TokenTree::Group(options)) = inside.next() { options.stream() } else { TokenStream::new() };
            // rustc only gives an attribute an item that parses.
            if syn::parse2::<syn::Item>(item.clone()).is_ok() && !item.to_string().contains(" _ :") {
                self.take(compiler::tool(options, item));
            }
        }
    }

    fn take(&mut self, output: TokenStream) {
        let file: syn::File = syn::parse2(output).expect("the output is Rust");
        let mut carried = None;
        for item in file.items {
            match item {
                syn::Item::Macro(item) if item.ident.is_some() => {
                    carried =
                        item.mac.tokens.into_iter().find_map(|token| braced(&braced(&token)?.into_iter().last()?));
                    self.payloads.extend(item.ident.map(|name| name.to_string()).zip(carried.as_ref().map(payloads)));
                }
                syn::Item::Use(syn::ItemUse { tree: syn::UseTree::Rename(alias), .. }) => {
                    self.payloads.extend(carried.as_ref().map(|carried| (alias.rename.to_string(), payloads(carried))));
                }
                syn::Item::Use(item) => self.imports += &quote!(#item).to_string(),
                syn::Item::Enum(item) if item.ident == "Found" && !item.attrs.is_empty() => self.attribute(item),
                syn::Item::Macro(item) => drop(self.follow(&item.mac)),
                _ => {}
            }
        }
    }

    /// Expands the first attribute, or drops it if nothing has defined it.
    fn attribute(&mut self, mut item: syn::ItemEnum) {
        let syn::Meta::List(syn::MetaList { path, tokens, .. }) = item.attrs.remove(0).meta else { return };
        let is_defined = path.get_ident().is_none_or(|name| self.imports.contains(&format!("as {name} ;")));
        self.take(if is_defined { compiler::gathering(tokens, quote!(#item)) } else { quote!(#item) });
    }

    fn follow(&mut self, call: &syn::Macro) -> Option<()> {
        let (mut name, mut tokens) = (call.path.segments.last()?.ident.to_string(), call.tokens.clone().into_iter());
        let mut gathered = TokenStream::new();
        while name != "__gathered" {
            gathered.extend(self.payloads.get(&name)?.clone());
            name = braced(&tokens.next()?)?.into_iter().last()?.to_string();
        }
        self.take(compiler::gathered(tokens.chain(gathered).collect()));
        Some(())
    }
}

/// What a carrier appends, which follows its `$($rest)*`.
fn payloads(carried: &TokenStream) -> TokenStream {
    carried.clone().into_iter().skip(3).collect()
}

fn braced(token: &TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

#[test]
fn the_expander_reaches_the_proof() {
    let mut expander = Expander::default();
    expander.file("#[tool(when = open)] struct Enter {} group! { Doors { tools: [Enter]; } }".parse().unwrap());
    let payload = &expander.payloads["Doors"];
    let output = compiler::gathered(quote!(scope { Ops { open: bool } tools: [Doors]; ceiling: 0; } #payload));
    assert!(output.to_string().contains("1 tools can be live at once"));
}
