//! What the tests that cross crates have in common.

pub mod project;

/// The 117 tools of the GitHub MCP server as one scope, written by `build.rs` from `data/`.
pub mod github {
    /// The source that this module includes.
    pub const SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/github.rs"));

    include!(concat!(env!("OUT_DIR"), "/github.rs"));
}

/// Compiles the examples of the manual. The page on authoring goes with `kit`.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/gates.md")]
    struct Gates;
    #[doc = include_str!("../../docs/arguments.md")]
    struct Arguments;
    #[doc = include_str!("../../docs/providers.md")]
    struct Providers;
    #[cfg(feature = "mcp")]
    #[doc = include_str!("../../docs/mcp.md")]
    struct Mcp;
    #[cfg(feature = "webmcp")]
    #[doc = include_str!("../../docs/webmcp.md")]
    struct Webmcp;
}
