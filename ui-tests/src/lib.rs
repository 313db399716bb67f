//! One case for each compile error.
