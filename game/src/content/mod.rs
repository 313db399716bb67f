//! The acts, the cast and the adventures. An author's own world can reuse any of them.

pub mod acts;
pub mod cast;
pub mod siege;
pub mod toll;

pub use siege::SeventhHerald;
pub use toll::DrownedToll;
