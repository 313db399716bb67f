//! Party of Two in a terminal, and the server for its page.

fn main() {}
