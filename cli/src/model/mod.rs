//! A language model behind an OpenAI-compatible endpoint: the client, and the page's way to it.

mod client;
mod create;
mod fault;
mod options;
pub(crate) mod relay;
mod seat;
mod transport;

pub use client::Client;
pub use create::{Created, LONGEST_DESCRIPTION};
pub use fault::{Fault, FaultKind};
pub use options::{KEY_VARIABLE, Options};
