use std::ops::Deref;

use crate::Tool;
use crate::arguments::{BadArguments, Input};

/// A call whose gate held and whose arguments passed. Only `admit` makes one.
///
/// A handler that takes `Admitted<DropTable>` cannot be reached around the gate. It is not `Clone`,
/// so a handler that takes it by value runs once for each admission.
#[derive(Debug, PartialEq, Eq)]
pub struct Admitted<T>(T);

impl<T> Admitted<T> {
    /// Gives up the evidence of admission for the arguments.
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T> Deref for Admitted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// The variant of a scope's call enum that holds the tool `T`.
pub struct Variant<T, Call>(pub fn(Admitted<T>) -> Call);

/// A [`Variant`] with its tool's type erased, so that one table holds them all.
pub trait BuildCall<Call>: Sync {
    fn build(&self, input: Input<'_>) -> Result<Call, BadArguments>;
}

impl<T: Tool, Call> BuildCall<Call> for Variant<T, Call> {
    fn build(&self, input: Input<'_>) -> Result<Call, BadArguments> {
        match T::decode(input) {
            Ok(tool) => Ok(self.0(Admitted(tool))),
            Err(problem) => Err(problem),
        }
    }
}
