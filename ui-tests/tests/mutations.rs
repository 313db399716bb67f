//! Half-typed and mangled declarations never make a macro panic or emit something that is not Rust.
//!
//! The corpus is every compile-error case and the first adventure. `MUTATIONS` sets the number of rounds.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs, panic};

use fastrand::Rng;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use toolgate_compiler::{self as compiler, game};

const ODD_TOKENS: &str = r#"0 1 -1 9223372036854775807 9223372036854775808 1.5 "" "é\n" b"x" 'a' r#type self Self crate _ é
    true ! && || == < . .. ..= :: : ; , # $ = () [] {} (()) any len has set enum deny when of listed u64 i64"#;

/// Stands in for rustc: expands each macro, and follows chains of carriers by name.
#[derive(Default)]
struct Expander {
    payloads: HashMap<String, TokenStream>,
    imports: String,
}

impl Expander {
    fn file(&mut self, source: TokenStream) {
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
        self.take(if is_defined { compiler::tool(tokens, quote!(#item)) } else { quote!(#item) });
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

fn size(tokens: &TokenStream) -> usize {
    tokens
        .clone()
        .into_iter()
        .map(|token| if let TokenTree::Group(group) = token { 1 + size(&group.stream()) } else { 1 })
        .sum()
}

/// Drops, repeats, replaces or cuts off at the token that `countdown` reaches.
fn mutate(tokens: TokenStream, countdown: &mut usize, odd: &[TokenTree], rng: &mut Rng) -> TokenStream {
    let (siblings, mut output): (Vec<_>, Vec<TokenTree>) = (tokens.into_iter().collect(), Vec::new());
    for token in &siblings {
        *countdown = countdown.wrapping_sub(1);
        match (token, (*countdown == 0).then(|| rng.u8(..6))) {
            (_, Some(0)) => {}
            (_, Some(1)) => break,
            (_, Some(2)) => output.extend([token.clone(), token.clone()]),
            (_, Some(3)) => output.push(siblings[rng.usize(..siblings.len())].clone()),
            (_, Some(_)) => output.push(odd[rng.usize(..odd.len())].clone()),
            (TokenTree::Group(group), None) => {
                output.push(Group::new(group.delimiter(), mutate(group.stream(), countdown, odd, rng)).into());
            }
            (_, None) => output.push(token.clone()),
        }
    }
    output.into_iter().collect()
}

fn files(folder: &Path) -> Vec<String> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("too_entangled.rs")
    });
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn no_mutation_makes_a_macro_panic() {
    let content = Path::new("../game/src/content");
    let adventure =
        [content, &content.join("cast"), &content.join("toll")].map(|folder| files(folder).concat()).concat();
    let mut corpus = files(Path::new("tests/scope"));
    corpus.extend([adventure.clone(), adventure]);
    corpus.extend(
        ["gates", "surface"].map(|name| fs::read_to_string(format!("../macros/toolgate/tests/{name}.rs")).unwrap()),
    );
    let corpus: Vec<TokenStream> = corpus.iter().map(|source| source.parse().unwrap()).collect();
    let odd: Vec<_> = ODD_TOKENS.parse::<TokenStream>().unwrap().into_iter().collect();
    let rounds = env::var("MUTATIONS").map_or(600, |rounds| rounds.parse().unwrap());
    let panics = |&seed: &u64| {
        let rng = &mut Rng::with_seed(seed);
        let mut source = corpus[rng.usize(..corpus.len())].clone();
        for _ in 0..rng.u8(1..4) {
            let mut countdown = rng.usize(1..=size(&source).max(1));
            source = mutate(source, &mut countdown, &odd, rng);
        }
        panic::catch_unwind(panic::AssertUnwindSafe(|| Expander::default().file(source))).is_err()
    };
    assert_eq!((0..rounds).filter(panics).collect::<Vec<_>>(), [0; 0], "these seeds panicked");
}

#[test]
fn the_expander_reaches_the_proof() {
    let mut expander = Expander::default();
    expander.file("#[tool(when = open)] struct Enter {} group! { Doors { tools: [Enter]; } }".parse().unwrap());
    let payload = &expander.payloads["Doors"];
    let output = compiler::gathered(quote!(scope { Ops { open: bool } tools: [Doors]; ceiling: 0; } #payload));
    assert!(output.to_string().contains("1 tools can be live at once"));
}
