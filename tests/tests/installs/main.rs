//! The guide and every way to install, as a user meets them: from a folder outside the checkout.
#![cfg(unix)]

mod game;
mod guide;
mod library;
mod user;
