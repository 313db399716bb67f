//! The page as a whole: the title screen or a table, and the ways from one to the other.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use party_of_two_game::{Adventure, Game, LARGEST_SAVE, Party, SaveError, Title};
use toolgate::Definition;
use toolgate::webmcp::{Caller, Registry, Reply, Request, Source};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::store::{self, Slot, Stored};
use crate::table::Table;
use crate::voice::Dictation;
use crate::{Holder, dom, model, view};

pub(crate) type Seating = dyn Fn(&Game, usize) -> Rc<dyn Holder>;

pub(crate) struct Page {
    pub(crate) adventures: &'static [Adventure],
    pub(crate) title: Title,
    pub(crate) dictation: Dictation,
    registry: Registry,
    seating: Box<Seating>,
    table: RefCell<Option<Rc<Table>>>,
}

impl Page {
    /// The page lives as long as the tab does.
    pub(crate) fn open(adventures: &'static [Adventure], seating: Box<Seating>) -> &'static Self {
        let page: &Self = Box::leak(Box::new(Self {
            adventures,
            title: Title::new(adventures),
            dictation: Dictation::new(),
            registry: Registry::page(),
            seating,
            table: RefCell::default(),
        }));
        view::show_host(&page.registry.host());
        std::mem::forget(page.registry.on_change(|| view::show_host(&page.registry.host())));
        if !Stored::of_this_tab().is_some_and(|stored| page.resume(&stored)) {
            page.show_title();
        }
        page
    }

    pub(crate) fn table(&self) -> Option<Rc<Table>> {
        self.table.borrow().clone()
    }

    /// Whether the game in play, if any, is stored or may be lost.
    pub(crate) fn may_leave(&self) -> bool {
        self.table().is_none_or(|table| !table.is_unsaved())
            || dom::confirm(
                "This game is not saved in the browser, and will be lost unless you have exported it. Leave?",
            )
    }

    pub(crate) fn show_title(&'static self) {
        self.close_table();
        store::remember(None);
        self.registry.serve(TitleTools(self));
        view::title::show(self.adventures);
    }

    pub(crate) fn begin(&self, party: Party) -> Rc<Table> {
        let asked = dom::query("seed").map(|seed| seed.trim().parse());
        let seed = asked.clone().and_then(Result::ok).unwrap_or_else(|| store::random().into());
        let mut game = Game::new(party, seed);
        model::choose_speech(&mut game);
        let table = self.sit_down(game, Slot::default());
        if let Some(Err(_)) = asked {
            view::notice("The seed in the address is not a whole number, so these dice are random.");
        }
        table
    }

    /// Says whether the save opened.
    pub(crate) fn resume(&self, stored: &Stored) -> bool {
        match stored.text() {
            Some(text) => self.load(&text, Some(stored)),
            None => refuse("This save is damaged: part of it is missing from the browser."),
        }
    }

    pub(crate) async fn import(&self, file: File) {
        if u32::try_from(LARGEST_SAVE).is_ok_and(|largest| file.size() > largest.into()) {
            refuse(&SaveError::TooLarge.to_string());
        } else if let Ok(bytes) = JsFuture::from(file.array_buffer()).await {
            match String::from_utf8(Uint8Array::new(&bytes).to_vec()) {
                Ok(text) => self.load(&text, None),
                Err(_) => refuse("This file is not UTF-8 text: save it as UTF-8."),
            };
        } else {
            refuse("The browser could not read that file.");
        }
    }

    fn load(&self, text: &str, stored: Option<&Stored>) -> bool {
        match Game::load(text, self.adventures) {
            Ok(mut game) => {
                // Opening a save does not play on: the next move is the player's.
                (0..game.seats().len()).for_each(|seat| game.end_turn(seat));
                self.sit_down(game, stored.map(Slot::resumed).unwrap_or_default());
            }
            // The fuller module finds the save as this tab's game.
            Err(SaveError::UnknownAdventure(_)) if dom::find("#other-adventures").is(":not([hidden])") => {
                if stored.map(Slot::resumed).unwrap_or_default().keep(text, "An imported game").is_none() {
                    return refuse("To open this save, choose More adventures on the title screen first.");
                }
                load_all_adventures();
            }
            Err(error) => return refuse(&error.to_string()),
        }
        true
    }

    fn sit_down(&self, game: Game, slot: Slot) -> Rc<Table> {
        self.close_table();
        view::dismiss_notice();
        model::show_game(&game);
        let table = Table::open(game, slot, &self.registry, &self.seating);
        self.table.replace(Some(Rc::clone(&table)));
        table
    }

    fn close_table(&self) {
        if let Some(table) = self.table.take() {
            table.close();
        }
        view::close_dialogs();
    }

    /// Another tab has written. If it took over this game's slot, this tab stores the game again.
    pub(crate) fn storage_changed(&self) {
        match self.table() {
            Some(table) => table.save(),
            None => view::title::list_saves(),
        }
    }
}

/// Says why a save did not open, and gives `false`.
fn refuse(problem: &str) -> bool {
    view::notice(&format!("{problem} It has been left as it was."));
    false
}

/// Loads the page again with `all` in its address, for `boot.js` to see.
pub(crate) fn load_all_adventures() {
    let location = dom::window().location();
    let query = location.search().unwrap_or_default();
    let _ = location.set_search(&[query.as_str(), if query.is_empty() { "all" } else { "&all" }].concat());
}

struct TitleTools(&'static Page);

impl Source for TitleTools {
    fn definitions(&self) -> Vec<Definition> {
        self.0.title.definitions()
    }

    fn ceiling(&self) -> usize {
        self.definitions().len()
    }

    fn call(&self, request: Request) -> Reply {
        Reply::verbatim(match self.0.title.call(request.tool(), request.arguments()) {
            Ok(party) => {
                let table = self.0.begin(party);
                if request.caller() == Caller::Outside {
                    table.give_to_outside_agent(0);
                    table.changed();
                }
                table.game.borrow_mut().take_news(0)
            }
            Err(refusal) => format!("REFUSED: {refusal}"),
        })
    }
}
