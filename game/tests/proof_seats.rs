//! One seat's tools as moods, partners and the kind of speech change.

use party_of_two_game::content::acts::{self, Goad, Reassure, StateFlatly};
use party_of_two_game::content::cast::{Brakka, Wen};
use party_of_two_game::content::toll::{DrownedToll, Hall};
use toolgate::game::{Act, Action, Character, Companion, Flags, Mood, SheetError, Shift, Situation, Speech, World};
use toolgate::{Denied, Scope};

toolgate::character! {
    Pip "Pip", "a drummer" "Small."
    str 8, dex 12, wis 9, cha 14;
    skills rhythm;
    warmth 50 from 40 to 70;
    nerve 60;

    act state_flatly "Report." not "comfort."
    act reassure "Steady them." not "a promise."
    act goad "Dare them." not "praise." when partner nerve < 40
}

toolgate::character! {
    Tull "Tull", "a porter" "Large."
    str 16 dex 8 wis 10 cha 9
    warmth 20
    nerve 45 from 30 to 45

    act state_flatly "Report." not "comfort."
}

toolgate::room! {
    Gate "The Gate"
    "A gate,
     shut.

     It is raining."

    prop drum "the drum" only rhythm "Boom." tell "Boom."
    prop bar "the bar" once with tull and with partner "It lifts." tell "Lifted."
    prop dog "the dog" when warmth > 60 "It wags." tell "Wags." ending fed "Fed" "The end."
}

toolgate::world! {
    Watch "The Watch" "Night." goal "Get in."
    rooms Gate
    cast Pip, Tull
    skills rhythm
    acts StateFlatly, Goad, Reassure
    companions 2
}

toolgate::world! {
    Borrowed "The Watch, Again" "Night." goal "Get out."
    rooms Shed
    cast Wen
    skills medicine, lore, persuasion
    acts StateFlatly, acts::Insist, Reassure, acts::AdmitFear, acts::ShareMemory
}

toolgate::room! {
    Shed "The Shed" "Dry."
    challenge read_map "Read the map" needs lore, wis vs 10
        pass "That way." tell "Found." ending out "Out" "The end."
        fail "Upside down." tell "Lost."
}

type Member = (&'static Character, Mood);

fn starting(character: &'static Character) -> Member {
    (character, character.mood)
}

fn seat<W: World>(who: Member, partner: Option<Member>, room: &str, speech: Speech<'_>) -> Result<W, SheetError> {
    let (sheet, other) = (who.0.sheet(), partner.map(|(character, mood)| (character.sheet(), mood)));
    let partner = other.as_ref().map(|(sheet, mood)| Companion { sheet, mood: *mood });
    W::seat(&Situation {
        companion: Companion { sheet: &sheet, mood: who.1 },
        partner,
        room,
        flags: &Flags::new(),
        speech,
    })
}

fn at_gate(who: Member, partner: Option<Member>) -> Watch {
    seat(who, partner, "gate", Speech::Open).unwrap()
}

fn brakka(speech: Speech<'_>) -> DrownedToll {
    seat(starting(Brakka::CHARACTER), None, "hall", speech).unwrap()
}

fn names(seat: &impl Scope) -> String {
    seat.tools().names().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_family_is_earned_within_bounds() {
    let (pip, sheet) = (Pip::CHARACTER, Pip::CHARACTER.sheet());
    assert_eq!(names(&at_gate(starting(pip), None)), "state_flatly examine_drum wait_for_moment");
    let warmed = Watch::ADVENTURE.shifted(&sheet, pip.mood, Shift { warmth: 100, nerve: 5 });
    assert_eq!(warmed, Mood { warmth: 70, nerve: 60 });
    assert_eq!(names(&at_gate((pip, warmed), None)), "state_flatly reassure examine_drum examine_dog wait_for_moment");
    assert!(seat::<Watch>((pip, Mood { warmth: 71, nerve: 60 }), None, "gate", Speech::Open).is_err());
}

#[test]
fn a_character_from_another_crate_plays_in_a_new_world() {
    let wen: Borrowed = seat(starting(Wen::CHARACTER), None, "shed", Speech::Open).unwrap();
    assert_eq!(names(&wen), "state_flatly insist reassure admit_fear share_memory read_map wait_for_moment");
}

#[test]
fn a_partner_grants_and_removes_tools() {
    let (pip, tull) = (starting(Pip::CHARACTER), Tull::CHARACTER);
    assert_eq!(names(&at_gate(pip, Some(starting(tull)))), "state_flatly examine_drum examine_bar wait_for_moment");
    assert!(at_gate(pip, Some((tull, Mood { warmth: 20, nerve: 39 }))).tools().contains("goad"));
    assert!(seat::<Watch>(pip, Some(pip), "gate", Speech::Open).is_err());
}

#[test]
fn the_peaks_cover_every_mood_and_partner() {
    let moods = |character: &'static Character| {
        let (lowest, highest) = (character.lowest, character.highest);
        let nerves = move |warmth| (lowest.nerve..=highest.nerve).map(move |nerve| (character, Mood { warmth, nerve }));
        (lowest.warmth..=highest.warmth).flat_map(nerves)
    };
    let peak = |who, other| {
        let partners = || moods(other).map(Some).chain([None]);
        moods(who).flat_map(|who| partners().map(move |partner| at_gate(who, partner).tools().len())).max().unwrap()
    };
    assert_eq!([peak(Pip::CHARACTER, Tull::CHARACTER), peak(Tull::CHARACTER, Pip::CHARACTER)], Watch::PEAKS);
    assert_eq!(Watch::PEAKS, [7, 3]);
}

#[test]
fn the_player_is_bound_by_the_story_and_not_by_skills_or_moods() {
    let tools = |actions: Vec<Action>| actions.iter().map(Action::tool).collect::<Vec<_>>().join(" ");
    let (pip, tull) = (starting(Pip::CHARACTER), starting(Tull::CHARACTER));
    assert_eq!(tools(at_gate(tull, None).open_to_player()), "examine_dog");
    assert_eq!(tools(at_gate(pip, Some(tull)).open_to_player()), "examine_bar examine_dog");
    assert_eq!(
        tools(brakka(Speech::Open).open_to_player()),
        "examine_murals examine_bones examine_brazier pick_vault move_landing move_cistern"
    );
}

#[test]
fn each_character_describes_an_act_in_their_own_voice() {
    let wen: DrownedToll = seat(starting(Wen::CHARACTER), None, "hall", Speech::Open).unwrap();
    for (seat, name) in [(brakka(Speech::Open), "Brakka"), (wen, "Wen")] {
        let definitions = seat.definitions();
        assert!(definitions[0].description.contains(name) && definitions[0].description.contains(" Not "));
        assert!(
            definitions.iter().all(|tool| tool.schema["type"] == "object" && tool.schema["properties"].is_object())
        );
    }
    assert_eq!(Gate::ROOM.text, "A gate, shut.\n\nIt is raining.");
}

#[test]
fn an_admitted_call_becomes_its_action() {
    let seat = brakka(Speech::Open);
    let action = |name, arguments| seat.admit(name, arguments).map(DrownedToll::action);
    assert_eq!(action("examine_brazier", "{}"), Ok(Action::Examine(&Hall::ROOM.props[2])));
    assert_eq!(action("move_cistern", "{}"), Ok(Action::Move(&Hall::ROOM.exits[1])));
    let said = Action::Speak { act: StateFlatly::ACT, text: "Wet.".into(), out_of_fiction: false };
    assert_eq!(action("state_flatly", r#"{"text": "Wet."}"#), Ok(said));
    assert_eq!(action("reassure", r#"{"text": "There, there."}"#), Err(Denied::NotLive { tool: "reassure" }));
    assert!(matches!(action("mock", r#"{"text": "Ha.", "out_of_fiction": true}"#), Err(Denied::BadArguments { .. })));
}

#[test]
fn the_kind_of_speech_changes_arguments_and_never_the_list() {
    let lines = |act: &'static Act| if act.id == "mock" { vec!["Ha.".to_owned()] } else { Vec::new() };
    let (way_out, closed) = (brakka(Speech::OpenWithWayOut), brakka(Speech::Closed(&lines)));
    assert_eq!(names(&way_out), names(&brakka(Speech::Open)));
    assert_eq!(names(&closed), names(&way_out));

    let notice =
        way_out.admit("mock", r#"{"text": "Call a doctor.", "out_of_fiction": true}"#).map(DrownedToll::action);
    assert!(matches!(notice, Ok(Action::Speak { out_of_fiction: true, .. })));
    assert!(way_out.admit("mock", r#"{"text": "Ha."}"#).is_ok());

    let mock = closed.definitions().into_iter().find(|tool| tool.name() == "mock").unwrap();
    assert_eq!(mock.schema["properties"]["text"]["enum"], toolgate::serde_json::json!(["Ha."]));
    assert!(closed.admit("mock", r#"{"text": "Ha."}"#).is_ok());
    assert!(closed.admit("mock", r#"{"text": "You can do it."}"#).is_err());
    assert!(closed.admit("dismiss", r#"{"text": "Ha."}"#).is_err());
}
