//! The `game` feature.
