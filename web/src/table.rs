//! A game in play: whose turn it is, and what follows each change.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use party_of_two_game::{Game, Refusal};
use toolgate::webmcp::Registry;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortController, AbortSignal};

use crate::page::Seating;
use crate::seat::{Seat, SeatTools};
use crate::store::Slot;
use crate::view::{self, TableView};
use crate::{Turn, dom, voice};

pub(crate) struct Table {
    pub(crate) game: RefCell<Game>,
    pub(crate) seats: Vec<Seat>,
    view: RefCell<TableView>,
    slot: RefCell<Slot>,
    unsaved: Cell<bool>,
    /// Interrupts the companions' turns, while they are being played.
    playing: RefCell<Option<AbortController>>,
    closed: Cell<bool>,
}

impl Table {
    /// Only the first seat is on the page's registry, which so stays within one ceiling.
    pub(crate) fn open(game: Game, slot: Slot, registry: &Registry, seating: &Seating) -> Rc<Self> {
        let registry_of = |seat| if seat == 0 { registry.clone() } else { Registry::stand_in() };
        let seats: Vec<_> =
            (0..game.seats().len()).map(|seat| Seat::new(registry_of(seat), seating(&game, seat))).collect();
        let table = Rc::new(Self {
            view: RefCell::new(TableView::new(&game, &seats)),
            game: RefCell::new(game),
            seats,
            slot: RefCell::new(slot),
            unsaved: Cell::new(false),
            playing: RefCell::default(),
            closed: Cell::new(false),
        });
        for (seat, Seat { registry, .. }) in table.seats.iter().enumerate() {
            registry.serve(SeatTools { table: Rc::clone(&table), seat });
        }
        table.changed();
        table
    }

    /// The caller gives the page's registry something else to serve.
    pub(crate) fn close(&self) {
        self.closed.set(true);
        self.interrupt();
        voice::hush();
        self.seats.iter().for_each(Seat::wake);
        self.seats[1..].iter().for_each(|seat| seat.registry.clear());
        self.view.borrow_mut().close();
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.get()
    }

    /// Makes one of the player's moves, and says whether the game took it.
    pub(crate) fn player(self: &Rc<Self>, make: &dyn Fn(&mut Game) -> Result<(), Refusal>) -> bool {
        let outcome = make(&mut self.game.borrow_mut());
        match &outcome {
            Ok(()) => {
                self.interrupt();
                self.changed();
                voice::hush();
            }
            Err(refusal) => view::notice(&format!("That did nothing: {refusal}.")),
        }
        outcome.is_ok()
    }

    pub(crate) fn give_to_outside_agent(&self, seat: usize) {
        if !self.seats[seat].held_from_outside.replace(true) {
            self.interrupt();
        }
    }

    pub(crate) fn hand_back(self: &Rc<Self>) {
        for seat in &self.seats {
            seat.held_from_outside.set(false);
            seat.wake();
        }
        self.changed();
    }

    /// Follows a change of state. The registries come first, so that nothing drawn or stored delays them.
    pub(crate) fn changed(self: &Rc<Self>) {
        self.seats.iter().for_each(|seat| seat.registry.sync());
        let game = self.game.borrow();
        for (index, seat) in self.seats.iter().enumerate() {
            if game.has_unheard_move(index) {
                seat.wake();
            }
        }
        self.view.borrow_mut().draw(&game, &self.seats);
        self.save();
        drop(game);
        if self.playing.borrow().is_none()
            && let Some(seat) = self.next_turn()
        {
            view::show_thinking(Some(&self.game.borrow().sheet(seat).name));
            let playing = AbortController::new().unwrap_throw();
            spawn_local(Rc::clone(self).play_turns(playing.signal()));
            self.playing.replace(Some(playing));
        }
    }

    pub(crate) fn save(&self) {
        let game = self.game.borrow();
        let kept = self.slot.borrow_mut().keep(game.save(), &view::describe(&game)).is_some();
        dom::find("#is-saved").show(kept);
        if !self.unsaved.replace(!kept) && !kept {
            view::notice(
                "This browser's storage is full or off, so the game is not being saved. Export it from the Game menu.",
            );
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.unsaved.get()
    }

    pub(crate) fn show_earlier_lines(&self) {
        self.view.borrow_mut().log.show_earlier(&self.game.borrow());
    }

    pub(crate) fn interrupt(&self) {
        if let Some(playing) = self.playing.take() {
            playing.abort();
            view::show_thinking(None);
        }
    }

    /// The next seat whose holder should play. An outside agent keeps its own time.
    fn next_turn(&self) -> Option<usize> {
        let mut game = self.game.borrow_mut();
        loop {
            let seat = game.next_turn()?;
            if !self.seats[seat].held_from_outside.get() {
                return Some(seat);
            }
            game.end_turn(seat);
        }
    }

    async fn play_turns(self: Rc<Self>, signal: AbortSignal) {
        while !signal.aborted() {
            let Some(seat) = self.next_turn() else { return self.interrupt() };
            view::show_thinking(Some(&self.game.borrow().sheet(seat).name));
            let turn = Turn { table: Rc::clone(&self), seat, signal: signal.clone() };
            let outcome = self.seats[seat].holder.play(&turn).await;
            if !signal.aborted() {
                self.game.borrow_mut().end_turn(seat);
                if let Err(problem) = outcome {
                    view::notice(&format!("Your companion lost a turn: {problem}."));
                }
            }
        }
    }
}
