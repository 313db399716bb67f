//! Drawing. Nothing here changes a game.

pub(crate) mod art;
pub(crate) mod creator;
pub(crate) mod log;
mod map;
mod sheet;
mod table;
pub(crate) mod title;
mod tools;

use party_of_two_game::Game;
pub(crate) use table::TableView;
use toolgate::webmcp::Host;

use crate::dom::{self, find};

/// Tells the player of a problem, until they dismiss it.
pub(crate) fn notice(text: &str) {
    let notice = find("#notice");
    notice.show(true).find("p").prose(text);
    notice.reveal();
}

pub(crate) fn dismiss_notice() {
    find("#notice").show(false).find("p").prose("");
}

pub(crate) fn close_dialogs() {
    dom::root().all("dialog[open]").iter().for_each(|dialog| dialog.open(false));
}

pub(crate) fn show_pause(game: &Game) {
    find("#pause").open(game.is_stepped_out());
}

pub(crate) fn show_host(host: &Host) {
    let (name, why) = match host {
        Host::Browser => ("document.modelContext", "An agent in this browser can take the second seat."),
        Host::StandIn => ("local stand-in", "This browser has no WebMCP, so no outside agent can see the tools."),
        Host::Refused(error) => ("local stand-in", error.as_str()),
    };
    find("#registry").text(name).set("title", why);
}

pub(crate) fn show_thinking(name: Option<&str>) {
    find("#thinking").text(&name.map(|name| format!("{name} considers…")).unwrap_or_default());
}

/// A game in one line, for the list of saves.
pub(crate) fn describe(game: &Game) -> String {
    let place = game.ending().map_or(game.room().name, |_| "The End");
    format!("{} with {}: {place}, turn {}", game.adventure().title, party(game), game.turn())
}

fn party(game: &Game) -> String {
    game.seats().iter().map(|seat| seat.sheet().name.as_str()).collect::<Vec<_>>().join(" and ")
}

fn show_screen(in_play: bool) {
    find("#loading").show(false);
    find("#title").show(!in_play);
    for part in dom::root().all("#table, .in-play") {
        part.show(in_play);
    }
}
