//! Half-typed and mangled declarations never make a macro panic or emit something that is not Rust.
//!
//! The corpus is every compile-error case and the first adventure. `MUTATIONS` sets the number of rounds.

use std::path::Path;
use std::{env, fs, panic};

use fastrand::Rng;
use proc_macro2::{Group, TokenStream, TokenTree};
use ui_tests::Expander;

const ODD_TOKENS: &str = r#"0 1 -1 9223372036854775807 9223372036854775808 1.5 "" "é\n" b"x" 'a' r#type self Self crate _ é
    true ! && || == < . .. ..= :: : ; , # $ = () [] {} (()) any len has set enum deny when of listed u64 i64"#;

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
