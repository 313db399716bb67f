//! What the build proved of the first adventure, against the run time and a plain statement of the rules.

use std::thread;

use party_of_two_game::content::toll::{DrownedToll, DrownedTollFlag, DrownedTollSkill};
use toolgate::Member;
use toolgate::game::{Attributes, Companion, Flags, Mood, Sheet, Situation, Speech, World};

/// A room's tools: the name, the skill it needs, the flag that opens it, and the flag that retires it.
type Tools = &'static [(&'static str, &'static str, &'static str, &'static str)];

const ROOMS: [(&str, Tools); 4] = [
    (
        "landing",
        &[
            ("examine_seal", "lore", "", "seen_seal"),
            ("examine_rubble", "", "", "seen_rubble"),
            ("examine_bracket", "", "", "seen_bracket"),
            ("force_door", "force", "", "door_open"),
            ("move_hall", "", "door_open", ""),
        ],
    ),
    (
        "hall",
        &[
            ("examine_murals", "lore", "", "seen_murals"),
            ("examine_bones", "", "", "seen_bones"),
            ("examine_brazier", "", "", "seen_brazier"),
            ("pick_vault", "lockpicking", "", "vault_open"),
            ("move_landing", "", "", ""),
            ("move_cistern", "", "", ""),
            ("move_vault", "", "vault_open", ""),
        ],
    ),
    (
        "cistern",
        &[
            ("examine_water", "", "", "seen_water"),
            ("examine_scribe", "", "", "seen_scribe"),
            ("intimidate_scribe", "intimidation", "", "tally"),
            ("persuade_scribe", "persuasion", "", "tally"),
            ("move_hall", "", "", ""),
        ],
    ),
    (
        "vault",
        &[
            ("examine_shelf", "", "", "seen_shelf"),
            ("examine_ledger", "", "", "seen_ledger"),
            ("move_hall", "", "", ""),
        ],
    ),
];

/// Each character's id, skills and acts.
const CAST: [(&str, &str, &str); 3] = [
    ("brakka", "force intimidation perception", "state_flatly dismiss refuse_flatly mock threaten"),
    ("wen", "medicine lore persuasion", "state_flatly insist reassure admit_fear share_memory"),
    (
        "ilke",
        "stealth lockpicking perception persuasion",
        "state_flatly change_subject dismiss refuse_flatly mock goad",
    ),
];

fn seat(sheet: &Sheet, room: &str) -> DrownedToll {
    let companion = Companion { sheet, mood: sheet.mood };
    DrownedToll::seat(&Situation { companion, partner: None, room, flags: &Flags::new(), speech: Speech::Open })
        .unwrap()
}

/// A flag as one bit, or no bit for no flag.
fn bit(flag: &str) -> u32 {
    if flag.is_empty() { 0 } else { 1 << DrownedToll::ADVENTURE.flags.binary_search(&flag).unwrap() }
}

fn set_flags(seat: &mut DrownedToll, bits: u32) {
    seat.flags = DrownedTollFlag::ALL.iter().copied().filter(|flag| bits >> flag.position() & 1 == 1).collect();
}

fn created(skills: &[&str], acts: &[&str]) -> Sheet {
    Sheet {
        id: "moss".into(),
        name: "Moss".into(),
        epithet: String::new(),
        attributes: Attributes { str: 10, dex: 10, wis: 10, cha: 10 },
        skills: skills.iter().map(|&skill| skill.into()).collect(),
        mood: Mood { warmth: 90, nerve: 90 },
        acts: acts.iter().map(|&act| act.into()).collect(),
        descriptions: [].into(),
    }
}

/// Compares every case of one character, and gives their number and the peak in each room.
fn enumerate((who, skills, acts): (&str, &str, &str)) -> (u128, Vec<usize>) {
    let sheet = DrownedToll::ADVENTURE.character(who).unwrap().sheet();
    let (acts, mut cases, mut peaks) = (acts.split(' ').collect::<Vec<_>>(), 0, Vec::new());
    for (room, tools) in ROOMS {
        let able = tools.iter().filter(|tool| tool.1.is_empty() || skills.split(' ').any(|skill| skill == tool.1));
        let able: Vec<_> = able.map(|&(name, _, once, until)| (name, bit(once), bit(until))).collect();
        let (mut seat, mut peak) = (seat(&sheet, room), 0);
        for flags in 0..1 << DrownedToll::ADVENTURE.flags.len() {
            let open = able.iter().filter(|(_, once, until)| flags & once == *once && flags & until == 0);
            let expected = acts.iter().copied().chain(open.map(|tool| tool.0)).chain(["wait_for_moment"]);
            set_flags(&mut seat, flags);
            let live = seat.tools();
            assert!(live.names().eq(expected), "{seat:?} has {live:?}");
            (cases, peak) = (cases + 1, peak.max(live.len()));
        }
        peaks.push(peak);
    }
    (cases, peaks)
}

#[test]
fn the_run_time_agrees_with_the_proof_on_every_case() {
    let found =
        thread::scope(|threads| CAST.map(|who| threads.spawn(move || enumerate(who))).map(|run| run.join().unwrap()));
    assert_eq!(found.iter().map(|(cases, _)| cases).sum::<u128>(), 393_216);
    assert_eq!(DrownedToll::CASES, Some(393_216));
    assert_eq!(DrownedToll::PEAKS, [11, 12, 12]);
    for (((_, by_room), proved), peak) in found.iter().zip(DrownedToll::ADVENTURE.peaks).zip(DrownedToll::PEAKS) {
        assert_eq!(by_room, proved.by_room, "{:?}", proved.who);
        assert_eq!(by_room[1], peak, "every peak is in the hall");
    }
}

#[test]
fn the_creator_accepts_exactly_the_sheets_that_were_proved() {
    let adventure = DrownedToll::ADVENTURE;
    let (mut rng, mut peaks) = (fastrand::Rng::with_seed(5), [0; 4]);
    let mut acts: Vec<_> = adventure.acts.iter().map(|act| act.id).collect();
    for (bits, count) in (0..1 << DrownedTollSkill::ALL.len()).flat_map(|bits| (0..=7).map(move |count| (bits, count)))
    {
        let skills: Vec<_> =
            (0..).zip(adventure.skills).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &id)| id).collect();
        rng.shuffle(&mut acts);
        let acts = &acts[..count];
        let lasting = ["state_flatly", "insist", "change_subject", "dismiss", "refuse_flatly"];
        let most_acts = if skills.contains(&"lore") { 5 } else { 6 };
        let is_legal = skills.len() <= 5 && count <= most_acts && acts.iter().any(|act| lasting.contains(act));
        let sheet = created(&skills, acts);
        assert_eq!(DrownedToll::check_sheet(&sheet).is_ok(), is_legal, "{sheet:?}");
        for ((room, _), peak) in ROOMS.iter().zip(&mut peaks).filter(|_| is_legal) {
            // Every other flag only retires tools.
            for flags in [0, bit("door_open") | bit("vault_open")] {
                let mut seat = seat(&sheet, room);
                set_flags(&mut seat, flags);
                *peak = seat.tools().len().max(*peak);
            }
        }
    }
    assert_eq!(peaks, adventure.peaks[3].by_room);
    assert_eq!(DrownedToll::CREATED_PEAK, Some(12));
}

#[test]
fn a_refused_sheet_is_told_why_and_has_no_tools() {
    let six = ["state_flatly", "insist", "dismiss", "mock", "goad", "reassure"];
    let reason = |sheet: &Sheet| DrownedToll::check_sheet(sheet).unwrap_err().reason;
    let plain = || created(&["force"], &six);
    let cases = [
        (created(&["lore", "lockpicking"], &six), "knows lore may have at most five acts"),
        (created(&[], &["mock"]), "an act that no mood can close"),
        (created(&["flight"], &six), "`flight` is not known here. Choose from: force,"),
        (created(&["force", "force"], &six), "`force` is listed twice"),
        (Sheet { mood: Mood { warmth: 15, nerve: 90 }, ..plain() }, "`reassure` needs warmth above 60, has 15"),
        (Sheet { attributes: Attributes { dex: 19, ..plain().attributes }, ..plain() }, "dex is 19"),
        (Sheet { name: "a\nb".into(), ..plain() }, "one line"),
        (Sheet { id: "wen".into(), ..plain() }, "Sister Wen is already in the cast"),
    ];
    for (sheet, expected) in cases {
        assert!(reason(&sheet).contains(expected), "{}", reason(&sheet));
    }

    let mut smuggled = seat(&plain(), "hall");
    smuggled.skills.insert(DrownedTollSkill::Lore);
    assert!(smuggled.tools().is_empty());
}
