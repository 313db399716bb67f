//! A language model in a companion's seat.
//!
//! A [`Turn`] decides what happens next, and a host does it: the page, the terminal and the
//! evaluation all drive the same one. A model keeps no conversation of its own. Each [`prompt`] is
//! made afresh from the seat's news, so a load, an interruption or a change of holder cannot leave
//! a call without its reply.

mod prompt;
mod speech;
mod turn;

pub use prompt::{AFTER_EXAMPLES, examples, prompt, scene};
pub(crate) use speech::fitting_lines;
pub use speech::{Speech, WAY_OUT};
pub use turn::{Answer, MOST_MISSES, Miss, Step, Tally, Turn, mentions_real_help};
