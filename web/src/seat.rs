//! One companion's seat: its registry, and the calls that arrive there.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise};
use party_of_two_game::{Caller, Status, WAIT_SECONDS};
use toolgate::Definition;
use toolgate::webmcp::{self, Registry, Reply, Request, Source};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::table::Table;
use crate::{Holder, dom};

pub(crate) struct Seat {
    pub(crate) registry: Registry,
    pub(crate) holder: Rc<dyn Holder>,
    /// While this is set, `holder` is not asked to play.
    pub(crate) held_from_outside: Cell<bool>,
    /// What ends each `wait_for_moment` that is being held.
    waiting: RefCell<Vec<Function>>,
}

impl Seat {
    pub(crate) fn new(registry: Registry, holder: Rc<dyn Holder>) -> Self {
        Self { registry, holder, held_from_outside: Cell::new(false), waiting: RefCell::default() }
    }

    pub(crate) fn holder_label(&self) -> String {
        if self.held_from_outside.get() { Caller::Outside.label().into() } else { self.holder.label() }
    }

    pub(crate) fn wake(&self) {
        for resolve in self.waiting.take() {
            let _ = resolve.call0(&JsValue::UNDEFINED);
        }
    }

    /// Completes on [`Seat::wake`], on cancellation or after the longest wait.
    fn moment(&self, request: &Request) -> JsFuture {
        JsFuture::from(Promise::new(&mut |resolve, _| {
            dom::set_timeout(&resolve, (WAIT_SECONDS * 1000).cast_signed());
            if let Some(signal) = request.signal() {
                let _ = signal.add_event_listener_with_callback("abort", &resolve);
            }
            self.waiting.borrow_mut().push(resolve);
        }))
    }
}

/// What one seat's registry serves. The seat is fixed here, so no call can act for the other.
pub(crate) struct SeatTools {
    pub(crate) table: Rc<Table>,
    pub(crate) seat: usize,
}

impl Source for SeatTools {
    fn definitions(&self) -> Vec<Definition> {
        self.table.game.borrow().definitions(self.seat)
    }

    fn ceiling(&self) -> usize {
        self.table.game.borrow().adventure().ceiling
    }

    fn call(&self, request: Request) -> Reply {
        let (table, seat) = (&self.table, self.seat);
        let caller = match request.caller() {
            webmcp::Caller::Page => table.seats[seat].holder.caller(),
            webmcp::Caller::Outside => Caller::Outside,
        };
        let reply = table.game.borrow_mut().call(seat, caller, request.tool(), request.arguments());
        if reply.status == Status::Refused {
            return Reply::verbatim(reply.text);
        }
        if caller == Caller::Outside {
            table.give_to_outside_agent(seat);
        }
        table.changed();
        if caller == Caller::Outside && reply.status == Status::Waiting {
            Reply::later(wait(Rc::clone(table), seat, request))
        } else {
            Reply::verbatim(reply.text)
        }
    }
}

async fn wait(table: Rc<Table>, seat: usize, request: Request) -> Reply {
    if !table.game.borrow().has_unheard_move(seat) {
        let _ = table.seats[seat].moment(&request).await;
    }
    Reply::verbatim(if request.is_cancelled() {
        // The news stays unread, for the agent's next call.
        "Cancelled.".into()
    } else if table.is_closed() {
        "The player has left this game. List the tools again.".into()
    } else if !table.seats[seat].held_from_outside.get() {
        "The player has taken the seat back from you. Make no more calls unless they ask.".into()
    } else {
        table.game.borrow_mut().take_news(seat)
    })
}
