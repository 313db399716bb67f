//! Plays the game through its public interface.

mod built_in;
mod rules;
mod saves;
mod table;
mod title;
