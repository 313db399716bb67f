//! Builds, serves and tests the workspace.

fn main() {}
