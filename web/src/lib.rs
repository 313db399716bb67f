//! The page of Party of Two.
