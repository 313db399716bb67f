//! Binds a scope to `document.modelContext`, from any wasm application.
//!
//! A [`Registry`] keeps the browser's list of tools equal to the live set, and checks the gate and
//! the arguments again inside every call. Where the browser has no WebMCP, the same registry works
//! as a local stand-in. The module type-checks on every target, and runs only in a page.
//!
//! ```no_run
//! use toolgate::webmcp::Registry;
//! use toolgate::{scope, tool};
//!
//! /// Publish the draft.
//! #[tool(when = reviewed)]
//! struct Publish {}
//!
//! scope! {
//!     Editor { reviewed: bool }
//!     tools: [Publish];
//! }
//!
//! let editor = Registry::page().bind(Editor::default(), |editor, EditorCall::Publish(_), _, _| {
//!     editor.reviewed = false;
//!     "Published."
//! });
//! editor.update(|editor| editor.reviewed = true);
//! ```

mod binding;
mod call;
mod consumer;
mod js;
mod mirror;
mod registry;

pub use binding::Binding;
pub use call::{Caller, Reply, Request, Source};
pub use consumer::{Error, Listed};
pub use registry::{Host, Registry, Subscription};
