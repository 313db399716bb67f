//! The companions, one to a file.

mod brakka;
mod ilke;
mod wen;

pub use brakka::Brakka;
pub use ilke::Ilke;
pub use wen::Wen;
