//! The Seventh Herald, played by someone who knows what they want.

use std::collections::{BTreeMap, BTreeSet};

use party_of_two_game::{ActionKind, Actor, Caller, Entry, Game};

use crate::table::{SIEGE, Table, game_of, games, has};

/// A room, a flag to get there, and what the player will do for it. Otherwise they wait for the companions.
type Errand = (&'static str, &'static str, &'static [&'static str]);

const TO_THE_TOWN: &[Errand] = &[
    ("road", "seen_peace", &["examine_peace"]),
    ("picket", "pole_up", &["examine_sentry", "trade_tabard"]),
    ("battery", "seen_range_book", &["examine_gun", "examine_range_book"]),
    ("graves", "seen_slab", &["examine_slab"]),
    ("tunnel", "seen_surveyor", &["examine_surveyor"]),
    ("market", "seen_sacks", &["examine_children", "examine_sacks"]),
    ("bakery", "mine_known", &["examine_baker", "examine_floor"]),
];
const SPARE_WAT: &[Errand] = &[("bakery", "spared", &["spare_wat"])];
const SHAME_WAT: &[Errand] = &[("bakery", "shamed", &["shame_wat"])];
const SCHEME: &[Errand] = &[("inn", "scheme", &["examine_heralds", "examine_article_nine"])];
const WIN_THEM_OVER: &[Errand] = &[
    ("inn", "dead_willing", &["speak_in_hush", "rally_dead", "list_back_pay"]),
    ("rampart", "keys", &["examine_governor", "coax_governor", "demand_keys"]),
    ("rampart", "seen_basket", &["examine_cannon", "examine_basket"]),
    ("tent", "confessed", &["examine_general", "ask_general"]),
];
const TO_THE_MINE: &[Errand] = &[
    ("tunnel", "seen_eel_wife", &["examine_eel_wife"]),
    ("gallery", "seen_boards", &["examine_boards"]),
    ("mine", "seen_sapper", &["examine_sapper"]),
];
const DROWN: &[Errand] = &[("mine", "drowned", &["examine_barrels", "admire_tunnel", "drown_powder"])];
const UP_THE_WALL: &[Errand] = &[("rampart", "seen_governor", &["examine_governor"])];

const NO_QUESTIONS: &[&[Errand]] = &[
    SPARE_WAT,
    SCHEME,
    WIN_THEM_OVER,
    &[("tent", "general_coming", &["fetch_general"])],
    TO_THE_MINE,
    &[("mine", "oake_told", &["tell_oake"]), ("belfry", "all_captured", &["proclaim_prisoners"])],
];

/// Each ending, and the way to it from the bakery.
const WAYS: [(&str, &[&[Errand]]); 6] = [
    ("no_questions", NO_QUESTIONS),
    (
        "all_but_one",
        &[
            SHAME_WAT,
            SCHEME,
            WIN_THEM_OVER,
            &[("tent", "sworn", &["promise_silence"])],
            TO_THE_MINE,
            DROWN,
            &[("belfry", "nearly_all_captured", &["proclaim_all_but_one"])],
        ],
    ),
    ("the_count", &[TO_THE_MINE, DROWN, UP_THE_WALL, &[("belfry", "peace_read", &["read_peace"])]]),
    ("dead_letters", &[SPARE_WAT, TO_THE_MINE, DROWN, UP_THE_WALL, &[("belfry", "peace_burnt", &["burn_peace"])]]),
    ("killed_on_arrival", &[TO_THE_MINE, DROWN, &[("inn", "seated", &["examine_heralds", "take_chair"])]]),
    (
        "no_survivors",
        &[
            TO_THE_MINE,
            &[("market", "town_warned", &["announce_spectacle"])],
            UP_THE_WALL,
            &[("belfry", "mine_fired", &["ring_dawn"])],
        ],
    ),
];

struct Herald {
    table: Table,
    /// The exits that they have seen open, by room.
    ways: BTreeMap<&'static str, Vec<&'static str>>,
}

impl Herald {
    fn in_the_bakery(game: Game) -> Self {
        let mut herald = Self { table: Table::new(game), ways: BTreeMap::new() };
        herald.run(&[TO_THE_TOWN]);
        herald
    }

    fn run(&mut self, errands: &[&[Errand]]) {
        for &(room, flag, deeds) in errands.iter().copied().flatten() {
            loop {
                let game = &self.table.game;
                let (actions, here) = (game.actions(), game.room().id);
                let exits = actions.iter().filter(|action| action.kind == ActionKind::Move);
                self.ways.insert(here, exits.map(|exit| exit.name).collect());
                if game.flags().contains(flag) && (here == room || game.ending().is_some()) {
                    break;
                }
                assert!(game.turn() < 400, "no {flag}:\n{}", game.save());
                let deed = deeds.iter().find(|deed| actions.iter().any(|action| action.name == **deed));
                match deed {
                    _ if here != room => self.table.act(self.first_step(here, room)),
                    Some(&deed) if !self.companion_has_a_way() => self.table.act(deed),
                    _ => self.table.pass(),
                };
            }
        }
    }

    fn companion_has_a_way(&self) -> bool {
        let game = &self.table.game;
        let mut tools = game.seats().iter().flat_map(party_of_two_game::Seat::tools);
        tools.any(|tool| game.room().challenges.iter().any(|challenge| challenge.tool == *tool))
    }

    fn first_step(&self, from: &str, to: &str) -> &'static str {
        let mut queue: Vec<_> = self.ways[from].iter().map(|&exit| (exit, exit)).collect();
        for next in 0.. {
            let (first, exit) = queue[next];
            let room = exit.trim_start_matches("move_");
            if room == to {
                return first;
            }
            for &beyond in self.ways.get(room).into_iter().flatten() {
                if queue.iter().all(|&(_, queued)| queued != beyond) {
                    queue.push((first, beyond));
                }
            }
        }
        unreachable!()
    }
}

fn played(ids: &[&str], seed: u64, errands: &[&[Errand]]) -> Game {
    let mut herald = Herald::in_the_bakery(game_of(SIEGE, ids, seed));
    herald.run(errands);
    herald.table.game
}

/// The tools that came to the first seat and went from it, after the game began.
fn changes(game: &Game) -> (Vec<&'static str>, Vec<&'static str>) {
    let changes = game.log().iter().filter_map(|entry| match entry {
        Entry::Tools { seat: 0, came, went } => Some((came.clone(), went.clone())),
        _ => None,
    });
    let (came, went): (Vec<_>, Vec<_>) = changes.skip(1).unzip();
    (came.concat(), went.concat())
}

#[test]
fn every_party_reaches_every_ending() {
    let challenges = SIEGE.rooms.iter().flat_map(|room| room.challenges);
    let declared: BTreeSet<_> =
        challenges.filter_map(|challenge| Some(challenge.success.ending.as_ref()?.id)).collect();
    assert_eq!(declared, WAYS.iter().map(|(id, _)| *id).collect());
    for (ending, errands) in WAYS {
        // Which seat is whose does not bear on what can be reached.
        for game in games(SIEGE, 1).filter(|game| game.seats().is_sorted_by_key(|seat| &seat.sheet().id)) {
            let mut herald = Herald::in_the_bakery(game);
            herald.run(errands);
            let game = herald.table.game;
            assert_eq!(game.ending().map(|ending| ending.id), Some(ending));
            assert_eq!(game.epilogues(game.ending().unwrap()).count(), game.seats().len());
        }
    }
}

#[test]
fn no_two_companions_get_there_the_same_way() {
    let passed = |entry: &Entry| match *entry {
        Entry::Attempted { by: Actor::Companion { .. }, challenge, roll } if roll.passed() => Some(challenge.tool),
        _ => None,
    };
    let way = |id| played(&[id], 1, NO_QUESTIONS).log().iter().filter_map(passed).collect::<BTreeSet<_>>();
    let ways = ["gannet", "pim", "crake"].map(way);
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(ways[one].len() >= 2 && ways[one].is_disjoint(&ways[other]), "{ways:?}");
    }
}

#[test]
fn families_of_acts_are_earned_and_lost_on_the_way() {
    let (came, _) = changes(&played(&["gannet"], 1, NO_QUESTIONS));
    assert!(came.contains(&"reassure") && came.contains(&"share_memory"), "{came:?}");
    let (came, _) = changes(&played(&["crake"], 1, NO_QUESTIONS));
    assert!(came.contains(&"mock"), "{came:?}");
    let (_, went) = changes(&played(&["pim"], 1, &[TO_THE_MINE]));
    assert!(went.contains(&"goad"), "{went:?}");
}

#[test]
fn pim_talks_crake_into_his_nerve_and_has_no_more_need_to() {
    let mut game = game_of(SIEGE, &["pim", "crake"], 0);
    assert!(!has(&game, 1, "mock") && !has(&game_of(SIEGE, &["pim", "gannet"], 0), 0, "encourage"));
    for _ in 0..2 {
        game.call(0, Caller::Outside, "encourage", r#"{"text": "Chin up!"}"#);
    }
    assert!(has(&game, 1, "mock") && !has(&game, 0, "encourage"));
}

#[test]
fn one_companions_deed_grants_the_other_a_tool() {
    let mut game = played(&["gannet", "pim"], 0, &[&[("inn", "seen_heralds", &["examine_heralds"])]]);
    game.act("examine_article_nine").unwrap();
    while has(&game, 1, "call_for_order") {
        assert!(!has(&game, 0, "name_mothers"));
        game.call(1, Caller::Outside, "call_for_order", "{}");
    }
    assert!(has(&game, 0, "name_mothers"));
}

#[test]
fn one_companions_blunder_takes_a_tool_from_the_other() {
    let blunders = (0..12).filter(|&seed| {
        let mut game = played(&["gannet", "crake"], seed, &[SCHEME, &[("rampart", "scheme", &[])]]);
        game.act("examine_governor").unwrap();
        assert!(has(&game, 1, "coax_governor"));
        game.call(0, Caller::Outside, "press_governor", "{}");
        assert!(!has(&game, 1, "coax_governor"));
        !game.flags().contains("keys")
    });
    assert!(blunders.count() > 0);
}

#[test]
fn the_companion_follows_a_clue_to_the_room_that_it_names() {
    let mut table = Herald::in_the_bakery(game_of(SIEGE, &["pim"], 0)).table;
    for room in ["market", "tunnel", "gallery"] {
        table.say("Lead on");
        assert_eq!(table.game.room().id, room);
    }
}

#[test]
fn the_companion_lets_the_player_think_aloud_over_the_last_choice() {
    let errands: &[&[Errand]] = &[TO_THE_MINE, DROWN, UP_THE_WALL, &[("belfry", "seen_lectern", &["examine_lectern"])]];
    let mut table = Table::new(played(&["gannet", "crake"], 0, errands));
    for text in ["What should I do?", "It is a long way down", "Is there no other way?"].repeat(5) {
        table.say(text);
    }
    assert!(table.game.room().id == "belfry" && table.game.ending().is_none());
}

#[test]
fn the_companion_knows_the_way_to_a_door_that_it_has_only_passed() {
    let mut table = Herald::in_the_bakery(game_of(SIEGE, &["pim"], 0)).table;
    table.say("Let's go to the inn");
    if table.game.room().id == "bakery" {
        table.say("Let's go to the inn");
    }
    assert_eq!(table.game.room().id, "market");
}

#[test]
fn the_companion_takes_the_way_that_the_player_has_just_opened() {
    let mut table = Table::new(played(&["gannet"], 0, &[&TO_THE_MINE[..2]]));
    table.say("Lead on");
    assert_eq!(table.game.room().id, "mine");
}

#[test]
fn a_whole_game_reopens_from_its_save() {
    let game = played(&["pim", "crake"], 2, NO_QUESTIONS);
    assert_eq!(Game::load(game.save(), party_of_two_game::ADVENTURES).unwrap().transcript(), game.transcript());
}
