//! Tabletop adventures whose companion's abilities are tools.
//!
//! `speech_act!`, `character!` and `room!` declare the plain data in this module. `world!` gathers
//! them, proves the adventure, and makes a [`Scope`](crate::Scope) that implements [`World`].
//! Everything is named by its id, such as `"brakka"`, `"hall"` or `"vault_open"`.

mod adventure;
mod character;
mod placed;
mod room;
mod sheet;
mod speech;
mod tools;
mod world;

pub use adventure::{Adventure, Peak};
pub use character::{Attribute, Attributes, Character, Disposition, Mood, Shift, Voice};
pub use placed::{Placed, Voices};
pub use room::{Challenge, Consequence, Ending, Exit, Outcome, Prop, Remark, Room};
pub use sheet::{Description, Sheet, SheetError, steers_display};
pub use speech::{Act, Cue, Family, Line, Speech, Threshold};
pub use tools::{Closed, Spoken, WaitForMoment, WithWayOut};
pub use world::{Action, Companion, Flags, Situation, World};
