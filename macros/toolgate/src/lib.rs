//! Scope what an AI agent can do, and prove it at `cargo build`.

// Lets the macros' absolute paths work inside this crate.
extern crate self as toolgate;

mod admit;
pub mod arguments;
mod audit;
mod definition;
mod deny;
mod proof;
mod reconcile;
mod refusal;
mod scope;
mod set;
mod table;
mod tool;
mod tool_set;

#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "mcp")]
pub mod mcp;
#[cfg(feature = "providers")]
pub mod providers;
#[cfg(feature = "webmcp")]
pub mod webmcp;

pub use admit::Admitted;
pub use audit::{Audit, Event};
pub use definition::Definition;
pub use deny::{DenyList, UnknownTool};
pub use proof::{Proof, ProvedRule};
pub use reconcile::{Changes, Reconciler};
pub use refusal::{Absence, Denied, OutsideProof};
pub use scope::Scope;
pub use set::{Member, Set};
pub use tool::{Tool, ToolInfo};
pub use tool_set::ToolSet;
pub use toolgate_macros::{arguments, group, scope, tool};
#[cfg(feature = "game")]
pub use toolgate_macros::{character, room, speech_act, world};
pub use toolgate_model::{Reading, Unmet};
pub use {schemars, serde, serde_json};

/// What generated code uses. Not part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use static_assertions::const_assert;
    pub use toolgate_macros::__gathered;

    pub use crate::admit::Variant;
    pub use crate::table::{Entry, Table, debug_state, scoped_members, scoped_value, scoped_variant};
    pub use crate::tool::Holds;

    pub type Decoded<T> = Result<T, crate::arguments::BadArguments>;

    pub mod nodes {
        pub use toolgate_model::Comparison::*;
        pub use toolgate_model::Op::*;
        pub use toolgate_model::Term::*;
        pub use toolgate_model::{Field, Kind, Labels, Op};
    }
}
