//! A language model behind an OpenAI-compatible endpoint: the client, and the page's way to it.

mod client;
mod fault;
mod options;
mod seat;
mod transport;

pub use client::Client;
pub use fault::{Fault, FaultKind};
pub use options::{KEY_VARIABLE, Options};
