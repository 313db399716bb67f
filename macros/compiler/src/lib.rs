//! Parses, checks, proves and expands toolgate's macros.
