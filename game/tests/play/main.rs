//! Plays the game through its public interface.

mod built_in;
mod finishing;
mod rules;
mod saves;
mod siege;
mod table;
mod title;
