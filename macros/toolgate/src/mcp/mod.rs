//! The `mcp` feature.
