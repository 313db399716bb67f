//! What the player's clicks and keys do. Controls name a command in a `data-` attribute.

use party_of_two_game::Game;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, KeyboardEvent, UiEvent};

use crate::dom::{self, Node, find};
use crate::page::Page;
use crate::store::{self, Stored};
use crate::view::{self, creator};
use crate::{model, voice};

pub(crate) fn listen(page: &'static Page) {
    let window = dom::window();
    for (kind, attribute) in
        [("click", "data-do"), ("submit", "data-submit"), ("input", "data-input"), ("change", "data-change")]
    {
        dom::listen(&window, kind, move |event| {
            let control = Node::target(&event).and_then(|target| target.closest(&format!("[{attribute}]")));
            let Some(control) = control else { return };
            let command = control.get(attribute);
            if kind == "submit" {
                event.prevent_default();
            }
            // The second click of a double click would land on whichever action had moved into place.
            if command != "act" || event.unchecked_ref::<UiEvent>().detail() < 2 {
                run(page, &command, &control);
            }
        });
    }
    dom::listen(&window, "keydown", move |event| press(page, &event));
    for kind in ["scroll", "resize"] {
        dom::listen(&window, kind, |_| view::log::offer_more());
    }
    dom::listen(&window, "storage", |event| {
        if store::is_news(event.unchecked_ref()) {
            page.storage_changed();
        }
    });
    dom::listen(&window, "error", |event| Node::target(&event).iter().for_each(view::art::fall_back));
    // Pressing Escape again must not start the fiction again, nor leave the table looking open.
    dom::listen(&window, "close", |_| {
        if let Some(table) = page.table() {
            view::show_pause(&table.game.borrow());
        }
    });
}

fn run(page: &'static Page, command: &str, control: &Node) {
    let value = control.get("data-value");
    match command {
        "open" => find(&format!("#{value}")).open(true),
        "close" => view::close_dialogs(),
        "more" => view::log::read_on(),
        "dismiss" => view::dismiss_notice(),
        "voice" => voice::toggle(),
        "dictate" => page.dictation.toggle(),
        "all-adventures" => crate::page::load_all_adventures(),
        "leave" => {
            if page.may_leave() {
                page.show_title();
            }
        }
        "choose" => match view::title::chosen_party(page.adventures, control) {
            Ok(party) => drop(page.begin(party)),
            Err(refusal) => view::notice(&refusal),
        },
        "create" => creator::open(page.adventures),
        "review-sheet" => creator::review(page.adventures, &page.title),
        "submit-sheet" => drop(creator::submit(&page.title).map(|party| page.begin(party))),
        "describe" => spawn_local(model::describe(page)),
        "import" => find("#file").click(),
        "load" => {
            if let Some(file) = control.input().files().and_then(|files| files.get(0)).filter(|_| page.may_leave()) {
                view::close_dialogs();
                spawn_local(page.import(file));
            }
            // Otherwise choosing the same file again would not be a change.
            control.input().set_value("");
        }
        "resume" | "export-stored" | "delete" => on_stored(page, command, &value),
        _ => at_table(page, command, &value),
    }
}

fn on_stored(page: &Page, command: &str, id: &str) {
    let Some(stored) = Stored::get(id) else { return };
    match command {
        "resume" => drop(page.resume(&stored)),
        "export-stored" => dom::download("party-of-two-save.txt", &stored.text().unwrap_or_else(|| stored.raw_text())),
        _ if dom::confirm(&format!("Delete this game for good?\n{}", stored.label)) => {
            store::delete(id);
            view::title::list_saves();
            find("#title").focus();
        }
        _ => {}
    }
}

fn at_table(page: &Page, command: &str, value: &str) {
    let Some(table) = page.table() else { return };
    match command {
        "act" => drop(table.player(&|game| game.act(value))),
        "pass" => drop(table.player(&Game::pass)),
        "say" => {
            let words = find("#words");
            let text = words.input().value();
            if !text.trim().is_empty() && table.player(&|game| game.say(&text)) {
                words.input().set_value("");
            }
        }
        "step-out" => {
            page.dictation.stop();
            table.player(&Game::step_out);
        }
        "step-in" => drop(table.player(&Game::step_in)),
        "hand-back" => {
            table.hand_back();
            find("#actions").focus();
        }
        "earlier" => table.show_earlier_lines(),
        "export" => dom::download("party-of-two-save.txt", table.game.borrow().save()),
        "transcript" => dom::download("party-of-two-transcript.txt", &table.game.borrow().transcript()),
        _ => model::command(&table, command),
    }
}

fn press(page: &Page, event: &Event) {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let modified = event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing();
    if page.table().is_none() || modified || event.repeat() || dom::root().first("dialog[open]").is_some() {
        return;
    }
    let single_keys = find("#shortcuts").input().checked() && !find("#words").holds_focus();
    match event.key().as_bytes() {
        b"Escape" => at_table(page, "step-out", ""),
        b"/" if single_keys => find("#words").focus(),
        &[digit @ b'0'..=b'9'] if single_keys => {
            let selector = format!("[aria-keyshortcuts='{}']:not([hidden])", char::from(digit));
            dom::root().first(&selector).iter().for_each(Node::click);
        }
        _ => return,
    }
    event.prevent_default();
}
