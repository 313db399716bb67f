//! `pattern` and `format`. Without the `pattern` feature, a schema that uses either is refused.

use std::fmt;

use super::BadArguments;

#[cfg(feature = "pattern")]
mod formats;

#[cfg(feature = "pattern")]
#[derive(Debug)]
pub(super) struct Pattern(regex_lite::Regex);

#[cfg(feature = "pattern")]
impl Pattern {
    pub fn new(pattern: &str) -> Result<Self, BadArguments> {
        let unsupported = |error| BadArguments::new(&format!("the pattern `{pattern}` is not supported: {error}"));
        regex_lite::Regex::new(pattern).map(Self).map_err(unsupported)
    }

    pub fn matches(&self, text: &str) -> bool {
        self.0.is_match(text)
    }
}

#[cfg(not(feature = "pattern"))]
#[derive(Debug)]
pub(super) struct Pattern(std::convert::Infallible);

#[cfg(not(feature = "pattern"))]
impl Pattern {
    pub fn new(_: &str) -> Result<Self, BadArguments> {
        Err(BadArguments::new("a pattern needs toolgate's `pattern` feature"))
    }

    pub fn matches(&self, _: &str) -> bool {
        match self.0 {}
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Format(&'static str, fn(&str) -> bool);

impl Format {
    #[cfg(feature = "pattern")]
    pub fn new(name: &str) -> Result<Self, BadArguments> {
        let known = formats::KNOWN.into_iter().find(|format| format.0 == name);
        known.ok_or_else(|| BadArguments::new(&format!("the format `{name}` is not supported: use a `pattern`")))
    }

    #[cfg(not(feature = "pattern"))]
    pub fn new(_: &str) -> Result<Self, BadArguments> {
        Err(BadArguments::new("a format needs toolgate's `pattern` feature"))
    }

    pub fn matches(&self, text: &str) -> bool {
        self.1(text)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
