//! Who plays a companion while no outside agent does.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use party_of_two_game::{BuiltIn, Caller, Game, Listed};
use toolgate::webmcp;
use web_sys::AbortSignal;

use crate::dom;
use crate::table::Table;

/// The pause before each of the built-in companion's calls, in which the player reads the last one.
const PACE_MS: i32 = 900;

/// One turn being played. An error is shown to the player, and ends the turn.
pub type TurnFuture<'a> = Pin<Box<dyn Future<Output = Result<(), String>> + 'a>>;

/// Something that the page asks to play a companion's turns.
pub trait Holder {
    /// How the log credits its calls.
    fn caller(&self) -> Caller;

    /// What the masthead calls it.
    fn label(&self) -> String {
        self.caller().label().into()
    }

    /// Makes calls until the turn [is over](Turn::is_over), or returns sooner to stay silent.
    fn play<'a>(&'a self, turn: &'a Turn) -> TurnFuture<'a>;
}

/// One seat's turn. It reaches that seat's registry and no other.
pub struct Turn {
    pub(crate) table: Rc<Table>,
    pub(crate) seat: usize,
    pub(crate) signal: AbortSignal,
}

impl Turn {
    /// The seat whose turn it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Fires when the player moves, steps out or leaves, or an outside agent takes the seat.
    pub fn signal(&self) -> &AbortSignal {
        &self.signal
    }

    /// Whether the turn has been used up or interrupted.
    pub fn is_over(&self) -> bool {
        self.signal.aborted() || self.read(Game::next_turn) != Some(self.seat)
    }

    /// Reads the game. [`Game::view`] is what a fair holder may know.
    pub fn read<R>(&self, read: impl FnOnce(&Game) -> R) -> R {
        read(&self.table.game.borrow())
    }

    /// What the seat's registry lists.
    pub async fn tools(&self) -> Result<Vec<Listed>, String> {
        let tools = self.table.seats[self.seat].registry.tools().await.map_err(|error| error.to_string())?;
        // Another script's tools share the browser's registry, and are not the companion's to call.
        let ours = tools.into_iter().filter(|tool| self.has(&tool.name));
        let listed = |tool: webmcp::Listed| {
            let schema = Arc::unwrap_or_clone(tool.schema?).into();
            Some(Listed { name: tool.name, description: tool.description, schema })
        };
        Ok(ours.filter_map(listed).collect())
    }

    /// Calls a tool through the seat's registry, and gives its result or refusal. Once the turn is
    /// interrupted, no call takes effect.
    pub async fn call(&self, name: &str, arguments: &str) -> Result<String, String> {
        let seat = &self.table.seats[self.seat];
        if !self.has(name) && !self.signal.aborted() {
            // The registry would pass an unknown name on to any other script that has it.
            let caller = seat.holder.caller();
            return Ok(self.table.game.borrow_mut().call(self.seat, caller, name, arguments).text);
        }
        seat.registry.call(name, arguments, Some(&self.signal)).await.map_err(|error| error.to_string())
    }

    fn has(&self, tool: &str) -> bool {
        self.read(|game| game.seats()[self.seat].tools().contains(&tool))
    }
}

/// The scripted companion. `?pace=0` in the address takes away its pauses.
pub struct BuiltInHolder {
    companion: RefCell<BuiltIn>,
    pace: i32,
}

impl BuiltInHolder {
    /// For one seat of a new or a loaded game.
    pub fn new(game: &Game, seat: usize) -> Self {
        let pace = dom::query("pace").and_then(|pace| pace.parse().ok()).unwrap_or(PACE_MS);
        Self { companion: RefCell::new(BuiltIn::new(game, seat)), pace }
    }
}

impl Holder for BuiltInHolder {
    fn caller(&self) -> Caller {
        Caller::BuiltIn
    }

    fn play<'a>(&'a self, turn: &'a Turn) -> TurnFuture<'a> {
        Box::pin(async move {
            while !turn.is_over() {
                dom::sleep(self.pace).await;
                let tools = turn.tools().await?;
                if turn.is_over() {
                    break;
                }
                let call = turn.read(|game| self.companion.borrow_mut().step(game.view(turn.seat), &tools));
                let Some(call) = call else { break };
                turn.call(&call.name, &call.arguments).await?;
            }
            Ok(())
        })
    }
}
