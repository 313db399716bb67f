//! The rules, content and companions of Party of Two.
