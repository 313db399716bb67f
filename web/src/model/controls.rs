//! What the player can do about a model: seat it, stop it, close its speech, or have it draft a sheet.

use std::rc::Rc;

use party_of_two_game::Game;
use party_of_two_game::model::Speech;
use serde_json::{Value, json};

use super::{items, name, post, text};
use crate::dom::{self, Node, find};
use crate::page::Page;
use crate::table::Table;
use crate::view::{creator, log};

/// Shows the controls that need a model, if there is one.
pub(crate) fn offer() {
    let name = name();
    for part in dom::root().all(".with-model, .without-model") {
        part.show(part.is(".without-model") == name.is_empty());
    }
    find("#model-name").text(&name);
}

/// Gives a new game the speech that is ticked on the title screen.
pub(crate) fn choose_speech(game: &mut Game) {
    game.set_speech(speech_of("#begin-closed"));
}

/// A model, if there is one, takes every seat of a game that has just been opened.
pub(crate) fn show_game(game: &Game) {
    find("#closed-speech").input().set_checked(game.speech() == Speech::Closed);
    for (seat, choice) in dom::root().all("#model-seats label").iter().enumerate() {
        let sheet = game.seats().get(seat).map(party_of_two_game::Seat::sheet);
        choice.show(sheet.is_some()).fill("span", sheet.map_or("", |sheet| &sheet.name));
        choice.find("input").input().set_checked(!name().is_empty());
    }
    show_fault("");
}

pub(super) fn is_given_to_model(seat: usize) -> bool {
    seat_boxes()[seat].input().checked()
}

pub(super) fn show_fault(fault: &str) {
    let panel = find("#model-fault");
    if panel.holds_focus() {
        find("#actions").focus();
    }
    panel.show(!fault.is_empty()).find("p").prose(fault);
    // The panel takes its room from the log.
    dom::next_frame(log::offer_more);
}

/// Each of these drops the request that is under way. A turn that is still owed begins again.
pub(crate) fn command(table: &Rc<Table>, command: &str) {
    let mut game = table.game.borrow_mut();
    match command {
        "model-stop" => (0..table.seats.len()).for_each(|seat| game.end_turn(seat)),
        "model-leave" => seat_boxes().iter().for_each(|seat| seat.input().set_checked(false)),
        "model-speech" => game.set_speech(speech_of("#closed-speech")),
        "model-retry" | "model-seats" => {}
        _ => return,
    }
    drop(game);
    show_fault("");
    table.interrupt();
    table.changed();
}

/// Fills the form that creates a companion with the model's draft, for the player to change or accept.
pub(crate) async fn describe(page: &Page) {
    let (button, problem) = (find("#draft"), find("#creator-problem"));
    if button.get("aria-busy") == "true" {
        return;
    }
    button.set("aria-busy", "true");
    problem.prose("");
    let adventure = find("#creator").get("data-adventure");
    let request = json!({ "adventure": adventure, "description": find("#description").input().value() });
    match post("model/companion", &request, None).await {
        Ok(sheet) => {
            fill_in(&sheet);
            creator::review(page.adventures, &page.title);
        }
        Err(fault) => problem.prose(&["No draft: ", &fault, "."].concat()).reveal(),
    }
    button.unset("aria-busy");
}

fn fill_in(sheet: &Value) {
    for field in dom::root().all("#creator [name]:not([type=radio])") {
        match &sheet[field.get("name").as_str()] {
            Value::Array(ids) => field.input().set_checked(ids.iter().any(|id| text(id) == field.get("value"))),
            number @ Value::Number(_) => field.input().set_value(&number.to_string()),
            words => field.input().set_value(text(words)),
        }
    }
    for voice in dom::root().all("#creator [data-act]") {
        let written = items(&sheet["descriptions"]).iter().find(|one| text(&one["act"]) == voice.get("data-act"));
        for part in ["is", "not"] {
            voice.find(&[".", part].concat()).input().set_value(written.map_or("", |written| text(&written[part])));
        }
    }
    find("#creator details").set("open", "");
}

fn seat_boxes() -> Vec<Node> {
    dom::root().all("#model-seats input")
}

fn speech_of(checkbox: &str) -> Speech {
    if find(checkbox).input().checked() { Speech::Closed } else { Speech::Open }
}
