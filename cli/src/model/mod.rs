//! A language model behind an OpenAI-compatible endpoint: the client, and the page's way to it.

mod client;
mod create;
mod fault;
mod options;
pub(crate) mod relay;
mod seat;
mod transport;
mod withheld;

pub use client::Client;
pub use create::{Created, LONGEST_DESCRIPTION, is_description};
pub use fault::{Fault, FaultKind};
pub use options::{KEY_VARIABLE, Options};
