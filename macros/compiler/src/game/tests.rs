use fastrand::Rng;
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::offline::Offline;
use super::{character, gathered, room, speech_act};

/// An act, a character, two rooms and their world, between them using every clause.
const SOUND: [&str; 5] = [
    r#"pub Say in Assert "a" not "b" on remark "c" "d""#,
    r#"Ash "a", "b" "c" str 9 dex 9 wis 9 cha 9 skills lore, force warmth 9 from 0 to 70 nerve 9
       feels thanks warmth +2 act say "a" not "b" when nerve > 1 or partner nerve < 9 partner nerve -1 on fear "c""#,
    r#"Yard "a" "b" ash: say "c" prop mat "a" only lore "b" tell "c" sets key, noise nerve -1
       challenge kick "a" needs force, str vs 9 until (key or with ash and with partner) when warmth > 3
       pass "a" tell "b" sets key fail "c" tell "d" consequence noise "a" tell "b" exit den "a" once key"#,
    r#"Den "a" "b" prop bed "a" "b" tell "c" ending nap "a" "b" ash: "c" exit yard "a" until not key"#,
    r#"Home "a" "b" goal "c" acts Say cast Ash rooms Yard, Den skills lore, force companions 2 ceiling 9
       creation forbid not lore or acts > 3 "a""#,
];

/// Everything that the five macros emit.
fn compile(bodies: &[Vec<TokenTree>]) -> String {
    let [act, who, yard, den, world] = std::array::from_fn(|at| TokenStream::from_iter(bodies[at].clone()));
    let payloads = vec![quote!(speech_act #act), quote!(character #who), quote!(room #yard), quote!(room #den)];
    let outputs = [speech_act(act), character(who), room(yard), room(den), gathered(world, payloads)];
    TokenStream::from_iter(outputs).to_string()
}

#[test]
fn a_half_typed_declaration_never_panics() {
    let sound = SOUND.map(|body| body.parse::<TokenStream>().unwrap().into_iter().collect::<Vec<_>>());
    assert!(!compile(&sound).contains("compile_error"));
    let odd = r#"self Self r#type _ _x é A__b 99999999999999999999999 1.5 "" b"x" 'c' () [] :: # - loop"#;
    let spare = [sound.concat(), odd.parse::<TokenStream>().unwrap().into_iter().collect()];
    let (mut rng, mut refused) = (Rng::with_seed(3), 0);
    for _ in 0..400 {
        let mut bodies = sound.clone();
        let body = &mut bodies[rng.usize(..SOUND.len())];
        let (at, pool) = (rng.usize(..body.len()), &spare[rng.usize(..2)]);
        match rng.u8(..4) {
            0 => body.truncate(at),
            1 => drop(body.remove(at)),
            2 => body.insert(at, pool[rng.usize(..pool.len())].clone()),
            _ => body[at] = pool[rng.usize(..pool.len())].clone(),
        }
        refused += usize::from(compile(&bodies).contains("compile_error"));
    }
    assert!(refused > 300, "{refused}");
}

/// Thirty things can each be left behind a one-way exit, so no search could visit every state.
#[test]
fn an_ending_that_asks_for_more_costs_nothing_beside_one_that_asks_for_less() {
    let rooms = (0..30).map(|at| {
        let exits = format!(r#"exit r{} "a" exit r{} "a" exit pit "a""#, (at + 1) % 30, (at + 29) % 30);
        format!(r#"room! {{ R{at} "a" "b" prop p{at} "a" "b" tell "c" {exits} }}"#)
    });
    let each = |name: &str, between| (0..30).map(|at| format!("{name}{at}")).collect::<Vec<_>>().join(between);
    let source = format!(
        r#"speech_act! {{ {} }} character! {{ {} }} {}
           room! {{ Pit "a" "b" prop best "a" once {} "b" tell "c" ending best "a" "b" prop any "a" "b" tell "c" ending any "a" "b" }}
           world! {{ Home "a" "b" goal "c" acts Say cast Ash skills lore, force rooms {}, Pit }}"#,
        SOUND[0],
        SOUND[1],
        rooms.collect::<String>(),
        each("seen_p", " and "),
        each("R", ", "),
    );
    assert_eq!(Offline::load(&source).unwrap().prove(), Ok(()));
}
