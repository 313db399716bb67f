//! The fields and gates that toolgate proves and runs. Use it through the `toolgate` crate.
//!
//! The compiler and the run time share these types and the one evaluator, so the gate that was
//! proved is the gate that runs. A state is a slice of numbers called slots: one for each `bool`,
//! number or enum field, and one for each member of a set.

mod explain;
mod field;
mod gate;
mod names;

pub use explain::{Reading, Unmet};
pub use field::{Field, Kind, Labels, field_at};
pub use gate::{Comparison, Gate, GateBuf, Op, Term};
pub use names::NameIndex;

/// How many tools go in one piece of a generated table. rustc's borrow checker is quadratic in the
/// borrows of one body, and a piece of this size fills one word of a tool set.
pub const PIECE: usize = 64;
