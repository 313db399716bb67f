//! The `providers` feature.
