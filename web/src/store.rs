//! Saves in the browser's local storage.
//!
//! A save only grows, so it is kept in chunks and a move rewrites just the last. A slot has one
//! writer, the page load that made it: a resumed game moves to a new slot at its first change. So
//! two tabs never write one key, and a save that does not load is never written at all.

use js_sys::{Date, Math};
use web_sys::{Storage, StorageEvent};

use crate::dom;

/// Players' stored games are under these keys, so they can never change.
const HEAD: &str = "party-of-two/save/";
const CHUNK: &str = "party-of-two/chunk/";
const THIS_TAB: &str = "party-of-two/playing";
const CHUNK_BYTES: usize = 2048;

fn local() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    dom::window().session_storage().ok()?
}

fn chunk_key(id: &str, chunk: usize) -> String {
    format!("{CHUNK}{id}/{chunk}")
}

/// A stored game. Its head is the save's length in bytes, a newline and the label.
pub(crate) struct Stored {
    /// Starts with the time at which the slot was made, so ids sort by age.
    pub(crate) id: String,
    pub(crate) label: String,
    length: Option<usize>,
}

impl Stored {
    pub(crate) fn get(id: &str) -> Option<Self> {
        let head = local()?.get_item(&[HEAD, id].concat()).ok()??;
        let (length, label) = head.split_once('\n').unwrap_or(("", "A damaged save"));
        Some(Self { id: id.into(), label: label.into(), length: length.parse().ok() })
    }

    /// Newest first.
    pub(crate) fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        let Some(storage) = local() else { return all };
        for key in (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?) {
            if let Some(stored) = key.strip_prefix(HEAD).and_then(Self::get) {
                all.insert(all.partition_point(|other| other.id > stored.id), stored);
            }
        }
        all
    }

    /// The game that this tab was playing before a reload.
    pub(crate) fn of_this_tab() -> Option<Self> {
        Self::get(&session()?.get_item(THIS_TAB).ok()??)
    }

    /// Whatever is there, whole or not.
    pub(crate) fn raw_text(&self) -> String {
        (0..).map_while(|chunk| local()?.get_item(&chunk_key(&self.id, chunk)).ok()?).collect()
    }

    /// The save, unless part of it is missing. Chunks are written before the head, so they may run past it.
    pub(crate) fn text(&self) -> Option<String> {
        self.raw_text().get(..self.length?).map(String::from)
    }
}

pub(crate) fn delete(id: &str) {
    let Some(storage) = local() else { return };
    let _ = storage.remove_item(&[HEAD, id].concat());
    for key in (0..).map(|chunk| chunk_key(id, chunk)).take_while(|key| matches!(storage.get_item(key), Ok(Some(_)))) {
        let _ = storage.remove_item(&key);
    }
}

/// Whether another tab has stored or removed a game. Answering its chunks too could set two tabs with
/// no room writing and deleting in turn for ever.
pub(crate) fn is_news(event: &StorageEvent) -> bool {
    event.key().is_none_or(|key| key.starts_with(HEAD))
}

/// Sets the game that a reload of this tab resumes.
pub(crate) fn remember(id: Option<&str>) {
    if let Some(session) = session() {
        let _ = session.set_item(THIS_TAB, id.unwrap_or_default());
    }
}

/// Where the game in play is kept.
#[derive(Default)]
pub(crate) struct Slot {
    id: String,
    ours: bool,
    written: usize,
    last_chunk: usize,
    last_chunk_start: usize,
}

impl Slot {
    pub(crate) fn resumed(stored: &Stored) -> Self {
        remember(Some(&stored.id));
        Self { id: stored.id.clone(), written: stored.length.unwrap_or(0), ..Self::default() }
    }

    /// Brings storage up to date with `save`. `None` if the browser refuses, which loses nothing already stored.
    pub(crate) fn keep(&mut self, save: &str, label: &str) -> Option<()> {
        let stored_length = Stored::get(&self.id).and_then(|stored| stored.length);
        let intact = stored_length == Some(self.written);
        if intact && self.written == save.len() {
            return Some(());
        }
        if intact && self.ours {
            return self.append(save, label);
        }
        let mut fresh = Self { id: new_id(), ours: true, ..Self::default() };
        if fresh.append(save, label).is_none() {
            delete(&fresh.id);
            return None;
        }
        // The new slot holds all that the old one did. A tab that still wants the old one writes it again.
        if intact {
            delete(&self.id);
        }
        remember(Some(&fresh.id));
        *self = fresh;
        Some(())
    }

    fn append(&mut self, save: &str, label: &str) -> Option<()> {
        let storage = local()?;
        loop {
            let end = save.floor_char_boundary(self.last_chunk_start + CHUNK_BYTES);
            storage.set_item(&chunk_key(&self.id, self.last_chunk), save.get(self.last_chunk_start..end)?).ok()?;
            if end == save.len() {
                break;
            }
            (self.last_chunk, self.last_chunk_start) = (self.last_chunk + 1, end);
        }
        storage.set_item(&[HEAD, &self.id].concat(), &format!("{}\n{label}", save.len())).ok()?;
        self.written = save.len();
        Some(())
    }
}

fn new_id() -> String {
    format!("{}-{}", String::from(Date::new_0().to_iso_string()), random())
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the product is within u32")]
pub(crate) fn random() -> u32 {
    (Math::random() * f64::from(u32::MAX)) as u32
}
