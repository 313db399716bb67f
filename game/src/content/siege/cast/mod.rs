//! The companions who come with this adventure, one to a file.

mod crake;
mod gannet;
mod pim;

pub use crake::Crake;
pub use gannet::Gannet;
pub use pim::Pim;
