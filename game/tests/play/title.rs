//! Choosing and creating a companion.

use party_of_two_game::toolgate::serde_json::{Value, json};
use party_of_two_game::{ADVENTURES, Entry, Game, Party, Title};

use crate::table::{TOLL, Table};

fn create(changes: &Value) -> Result<Party, String> {
    let mut sheet = json!({
        "name": "Old Pell", "epithet": "a ferryman", "str": 12, "dex": 10, "wis": 14, "cha": 9,
        "warmth": 70, "nerve": 60, "skills": ["lore", "force"], "acts": ["state_flatly", "goad", "encourage"],
        "descriptions": [{ "act": "goad", "is": "Dare them.", "not": "encouragement." }],
    });
    sheet.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Title::new(&[TOLL]).call("create_companion", &sheet.to_string())
}

#[test]
fn a_companion_or_a_pair_can_be_chosen() {
    let title = Title::new(ADVENTURES);
    let choose = |arguments: Value| title.call("choose_companion", &arguments.to_string());
    let names: Vec<_> = title.definitions().iter().map(party_of_two_game::toolgate::Definition::name).collect();
    assert_eq!(names, ["choose_companion", "create_companion"]);
    assert!(title.definitions()[0].description.contains("brakka (a gruff mercenary)"));
    assert_eq!(choose(json!({ "name": "brakka" })).unwrap().sheets()[0].name, "Brakka");
    assert_eq!(choose(json!({ "name": "wen", "with": "Ilke", "adventure": TOLL.id })).unwrap().sheets().len(), 2);
    assert!(choose(json!({ "name": "bob" })).unwrap_err().contains("brakka"));
    assert!(choose(json!({ "name": "wen", "with": "wen" })).unwrap_err().contains("both seats"));
}

#[test]
fn a_created_companion_has_descriptions_and_lines_and_finishes() {
    for changes in [json!({}), json!({ "with": "ilke" }), json!({ "skills": [] }), json!({ "skills": ["Force "] })] {
        let mut table = Table::new(Game::new(create(&changes).unwrap(), 5));
        let tools = table.game.definitions(0);
        let description = |name| tools.iter().find(|tool| tool.name() == name).unwrap().description.to_string();
        assert!(description("goad").contains("Dare them. Not encouragement."));
        assert!(description("encourage").contains(TOLL.act("encourage").unwrap().description));
        while table.game.ending().is_none() {
            assert!(table.game.turn() < 120, "{}", table.game.save());
            table.idle_turn();
        }
        assert!(table.game.log().iter().any(|entry| matches!(entry, Entry::Spoke { seat: 0, .. })));
        assert_eq!(Game::load(table.game.save(), ADVENTURES).unwrap().sheet(0), table.game.sheet(0));
    }
}

#[test]
fn a_sheet_that_breaks_a_rule_is_refused_with_the_reason() {
    let six = ["state_flatly", "insist", "dismiss", "mock", "goad", "encourage"];
    for (changes, reason) in [
        (json!({ "acts": six, "skills": ["lore", "lockpicking"] }), "13 tools"),
        (json!({ "warmth": 15 }), "`encourage` needs warmth above 60, has 15"),
        (json!({ "skills": ["flight"] }), "Choose from"),
        (json!({ "str": 19 }), "18"),
        (json!({ "name": "Brakka" }), "already in the cast"),
        (json!({ "name": "a".repeat(41) }), "name may have at most 40 characters"),
        (json!({ "name": " " }), "name cannot be blank"),
        (json!({ "descriptions": [{ "act": "goad", "is": "Dare them.", "not": " " }] }), "what the act is not"),
    ] {
        let refusal = create(&changes).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
