//! The form that creates a companion. It calls `create_companion`, so it has no rules of its own.

use party_of_two_game::{Adventure, Party, Title};
use serde_json::{Map, Value};
use toolgate::game::Family;

use super::art;
use crate::dom::{self, Node, find};

const FAMILIES: [(Family, &str); 6] = [
    (Family::Assert, "Assert"),
    (Family::Deflect, "Deflect"),
    (Family::Refuse, "Refuse"),
    (Family::Provoke, "Provoke"),
    (Family::Support, "Support"),
    (Family::Disclose, "Disclose"),
];

/// What was typed before is still there.
pub(crate) fn open(adventures: &[Adventure]) {
    let choices = find("#creator-adventure .row");
    if choices.first("input").is_none() {
        for adventure in adventures.iter().filter(|adventure| adventure.creation.is_some()) {
            let choice = choice("adventure", adventure.id);
            choice.fill("code", adventure.title).find("input").set("type", "radio");
            choices.append(&choice);
        }
        choices.find("input").input().set_checked(true);
        find("#creator-adventure").show(choices.all("input").len() > 1);
    }
    follow_form(adventures);
    find("#creator").open(true);
}

/// After each edit. A refusal that is showing follows the edits, until none is left.
pub(crate) fn review(adventures: &[Adventure], title: &Title) {
    follow_form(adventures);
    if find("#creator-problem").is(":not(:empty)") {
        submit(title);
    }
}

/// The party, or else the reason is shown.
pub(crate) fn submit(title: &Title) -> Option<Party> {
    let party = arguments().and_then(|arguments| title.call("create_companion", &arguments));
    find("#creator-problem").prose(party.as_ref().err().map_or("", String::as_str));
    party.ok()
}

fn follow_form(adventures: &[Adventure]) {
    let (form, chosen) = (find("#creator"), ticked("adventure").concat());
    if let Some(adventure) = adventures.iter().find(|adventure| adventure.id == chosen)
        && form.get("data-adventure") != chosen
    {
        form.set("data-adventure", &chosen);
        offer(*adventure);
    }
    find("#creator-portrait").set("src", &art::stranger(value("name").trim()));
    let acts = ticked("acts");
    for voice in form.all("[data-act]") {
        voice.show(acts.contains(&voice.get("data-act")));
    }
}

fn offer(adventure: Adventure) {
    let [skills, families, voices, rules] =
        ["skills", "acts", "voices", "rules"].map(|part| find(&format!("#creator-{part}")).clear().clone());
    for skill in adventure.skills {
        skills.append(&choice("skills", skill));
    }
    for (family, name) in FAMILIES {
        let row = dom::template("family");
        for act in adventure.acts.iter().filter(|act| act.family == family) {
            row.fill(".family", name).find(".row").append(choice("acts", act.id).set("title", act.description));
            if let Some(opens) = act.opens {
                row.fill("i", &format!("{} above {}", opens.disposition.id(), opens.above));
            }
            voices.append(dom::template("voice").set("data-act", act.id).fill("legend", act.id));
            families.append(&row);
        }
    }
    for rule in adventure.creation.unwrap_or_default() {
        rules.append(dom::element("li").prose(rule));
    }
}

fn choice(name: &str, id: &str) -> Node {
    let choice = dom::template("choice");
    choice.fill("code", id).find("input").set("name", name).set("value", id);
    choice
}

fn value(name: &str) -> String {
    find(&format!("#creator [name={name}]")).input().value()
}

fn ticked(name: &str) -> Vec<String> {
    dom::root().all(&format!("#creator [name={name}]:checked")).iter().map(|tick| tick.get("value")).collect()
}

fn arguments() -> Result<String, String> {
    let mut sheet = Map::new();
    let mut put = |name: &str, value: Value| sheet.insert(name.into(), value);
    for name in ["name", "epithet"] {
        put(name, value(name).trim().into());
    }
    for name in ["str", "dex", "wis", "cha", "warmth", "nerve"] {
        put(name, value(name).parse::<i64>().map_err(|_| format!("Give {name} as a whole number."))?.into());
    }
    for name in ["skills", "acts"] {
        put(name, ticked(name).into());
    }
    put("adventure", ticked("adventure").concat().into());
    put("descriptions", dom::root().all("#creator [data-act]:not([hidden])").iter().filter_map(description).collect());
    Ok(Value::Object(sheet).to_string())
}

fn description(voice: &Node) -> Option<Value> {
    let [is, not] = [".is", ".not"].map(|part| voice.find(part).input().value());
    (!is.is_empty() || !not.is_empty())
        .then(|| serde_json::json!({ "act": voice.get("data-act"), "is": is, "not": not }))
}
