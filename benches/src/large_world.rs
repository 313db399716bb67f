//! A generated adventure with five flags to a room, as source text.
//!
//! It runs in chapters of twenty rooms, joined by one-way drops. Each chapter is a random tree with
//! a few loops. Every door's key is in some earlier room, behind a chain of clues or a check that can
//! be tried once, and some keys are needed again a chapter later. Three companions play alone and in
//! pairs, each with shortcuts of their own.

use std::fmt::Write;

use fastrand::Rng;

const CHAPTER: usize = 20;
const MOST_EXITS: usize = 4;
const CAST: [(&str, &str); 3] = [("Ash", "force"), ("Bee", "lore"), ("Cyr", "stealth")];
const TOLD: &str = r#""Text." tell "Told.""#;

/// `rooms` is a multiple of twenty.
pub fn source(rooms: usize, seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut source =
        String::from("toolgate::speech_act! { pub Say in Assert \"Say.\" not \"do.\" on remark \"So.\" }\n");
    for (name, skill) in CAST {
        let sheet = format!("str 10 dex 10 wis 10 cha 10 skills {skill} warmth 50 from 0 to 100 nerve 50");
        let _ = writeln!(
            source,
            "toolgate::character! {{ pub {name} \"N\" \"e\" \"A.\" {sheet} act say \"Say.\" not \"do.\" }}"
        );
    }
    for (room, exits) in exits(rooms, &mut rng).iter().enumerate() {
        let (puzzle, exits) = (puzzle(room, rooms, &mut rng), exits.join(" "));
        let _ = writeln!(source, "toolgate::room! {{ pub R{room} \"Room\" \"Text.\" {puzzle} {exits} }}");
    }
    let names = (0..rooms).map(|room| format!("R{room}")).collect::<Vec<_>>().join(", ");
    let lists = format!("rooms {names} cast Ash, Bee, Cyr skills force, lore, stealth acts Say");
    let _ = writeln!(source, "toolgate::world! {{ pub Large \"T\" \"P.\" goal \"G.\" {lists} companions 2 creation }}");
    source
}

fn exits(rooms: usize, rng: &mut Rng) -> Vec<Vec<String>> {
    let mut exits = vec![Vec::<String>::new(); rooms];
    let exit = |to: usize, gate: &str| format!("exit r{to} \"a way\" {gate}");
    for room in 1..rooms {
        let first = room - room % CHAPTER;
        if room == first {
            let gate = format!("once key{} and key{} and key{}", room - 1, room - 5, room - 9);
            exits[room - 1].push(exit(room, &gate));
            continue;
        }
        let mut free: Vec<_> = (first..room).filter(|&other| exits[other].len() < MOST_EXITS - 1).collect();
        rng.shuffle(&mut free);
        let doors = if room % 7 == 0 && free.len() > 2 { 2 } else { 1 };
        for &from in &free[..doors] {
            let mut gate = format!("once key{}", rng.usize(first..room));
            if first > 0 && room % 6 == 0 {
                let _ = write!(gate, " and key{}", first - 5);
            }
            exits[from].push(exit(room, &gate));
            exits[room].push(exit(from, ""));
        }
    }
    exits
}

/// Three props and a challenge, by which `key<room>` is got.
fn puzzle(room: usize, rooms: usize, rng: &mut Rng) -> String {
    let (skill, earlier) = (CAST[rng.usize(..CAST.len())].1, rng.usize(room - room % CHAPTER..=room));
    let prop = |id: &str, gate: &str, rest: &str| format!("prop {id}{room} \"a thing\" {gate} {TOLD} {rest}");
    let check = |gate: &str| {
        let outcomes = format!("pass {TOLD} sets key{room} fail {TOLD} sets jam{room}");
        format!("challenge try{room} \"Try\" needs {skill}, dex vs 12 {gate} {outcomes}")
    };
    let (key, clue) = (format!("sets key{room}"), format!("once seen_clue{room} and seen_clue{earlier}"));
    let last = if room + 3 >= rooms {
        prop("last", &format!("once key{room}"), &format!("ending end{room} \"Title\" \"Text.\""))
    } else if room.is_multiple_of(3) {
        prop("last", &format!("only {skill}"), &key)
    } else {
        prop("last", "", "")
    };
    let (second, check) = if room % 4 == 1 {
        (prop("spare", &format!("once jam{room}"), &key), check(&format!("{clue} until jam{room}")))
    } else {
        (prop("note", &clue, ""), check(&format!("once seen_note{room}")))
    };
    [prop("clue", "", ""), second, last, check].join(" ")
}
