//! The procedural macros of toolgate.
