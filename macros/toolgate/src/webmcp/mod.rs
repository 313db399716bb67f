//! The `webmcp` feature.
