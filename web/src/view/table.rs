//! The table as the player sees it.

use party_of_two_game::{Action, ActionKind, Entry, Game};

use super::log::Log;
use super::map::Map;
use super::sheet::SheetView;
use super::{art, party};
use crate::dom::{self, find};
use crate::seat::Seat;

pub(crate) struct TableView {
    pub(crate) log: Log,
    map: Map,
    sheets: Vec<SheetView>,
    room: &'static str,
    actions: Option<Vec<Action>>,
}

impl TableView {
    pub(crate) fn new(game: &Game, seats: &[Seat]) -> Self {
        super::show_screen(true);
        find("#words").set("placeholder", &format!("Say something to {}…", party(game)));
        find("#table").class("pair", seats.len() > 1).find("#sheets").clear();
        let sheets = seats.iter().enumerate().map(|(index, seat)| SheetView::new(game, index, &seat.registry));
        let view = Self { log: Log::new(game), map: Map::new(game), sheets: sheets.collect(), room: "", actions: None };
        find("#room-name").text(game.room().name).focus();
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        view
    }

    /// Stops the sheets following their registries.
    pub(crate) fn close(&mut self) {
        self.sheets.clear();
    }

    pub(crate) fn draw(&mut self, game: &Game, seats: &[Seat]) {
        if std::mem::replace(&mut self.room, game.room().id) != self.room {
            find("#room-name").text(game.room().name);
            art::room(&find("#room-art"), &game.adventure(), game.room());
            self.map.draw(game);
        }
        self.log.draw(game);
        self.draw_moves(game);
        for (index, (sheet, seat)) in self.sheets.iter_mut().zip(seats).enumerate() {
            sheet.draw(game, index, seat.held_from_outside.get());
        }
        let mut holders: Vec<_> = seats.iter().map(Seat::holder_label).collect();
        holders.dedup();
        find("#holders").text(&holders.join(", "));
        super::show_pause(game);
    }

    fn draw_moves(&mut self, game: &Game) {
        let ended = game.ending().is_some();
        find("#hint").show(game.turn() == 0 && !ended);
        let actions = game.actions();
        if self.actions.as_ref() == Some(&actions) {
            return;
        }
        let list = find("#actions");
        let had_focus = list.holds_focus();
        list.clear().show(!ended);
        for (number, action) in (1..).zip(&actions) {
            list.append(&button(number, action));
        }
        self.actions = Some(actions);
        find("#pass").show(!ended);
        let panel = find("#ending");
        panel.show(ended);
        if ended {
            panel.fill("#tally", &tally(game)).find("h2").focus();
        } else if had_focus {
            list.focus();
        }
    }
}

fn button(number: usize, action: &Action) -> dom::Node {
    let button = dom::template("action");
    button.set("data-value", action.name).fill("span", &action.label);
    button.class("move", action.kind == ActionKind::Move).class("primary", action.ends);
    if number < 10 {
        button.set("aria-keyshortcuts", &number.to_string()).fill("kbd", &number.to_string());
    }
    if let Some(check) = action.odds {
        button.fill(".odds", &format!("DC {} · {}%", check.dc, check.chance()));
    } else if action.ends {
        button.fill(".odds", "ends the story");
    }
    button
}

fn tally(game: &Game) -> String {
    let (mut lines, mut rolls, mut struck) = (0, 0, 0);
    for entry in game.log() {
        match entry {
            Entry::Spoke { .. } => lines += 1,
            Entry::Attempted { .. } => rolls += 1,
            Entry::Tools { went, .. } => struck += went.len(),
            _ => {}
        }
    }
    let (turns, party) = (game.turn(), party(game));
    format!("Turns taken: {turns}. Dice rolled: {rolls}. Lines from {party}: {lines}. Tools struck out: {struck}.")
}
