//! What the tests that cross crates have in common.

pub mod project;

/// The 117 tools of the GitHub MCP server as one scope, written by `build.rs` from `data/`.
pub mod github {
    /// The source that this module includes.
    pub const SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/github.rs"));

    include!(concat!(env!("OUT_DIR"), "/github.rs"));
}
