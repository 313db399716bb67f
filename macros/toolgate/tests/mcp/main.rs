//! The MCP host and its two examples, driven over the wire on both transports and both eras.

mod admin;
mod calls;
mod client;
mod desk;
mod finance;
mod http;
mod lists;
mod notifications;
mod races;
