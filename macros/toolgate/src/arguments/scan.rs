//! A quick reader for the JSON that most calls are: no escapes, and no numbers but small integers.
//!
//! It gives up on anything else, mistakes included, and `serde_json` then reads the text from the start.

use std::borrow::Cow;

use super::MAX_DEPTH;
use super::json::{Json, Number};
use super::read::repeated_key;

pub(super) fn plain_object(text: &str) -> Option<Json<'_>> {
    let mut scanner = Scanner { text, at: 0 };
    scanner.expect(b'{')?;
    let object = scanner.object(1)?;
    scanner.next().is_none().then_some(object)
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

#[expect(clippy::inline_always, reason = "values must be built where they are stored, not copied there")]
impl<'a> Scanner<'a> {
    /// Takes the next byte that is not white space.
    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        loop {
            let byte = *self.text.as_bytes().get(self.at)?;
            self.at += 1;
            if !matches!(byte, b' ' | b'\n' | b'\r' | b'\t') {
                return Some(byte);
            }
        }
    }

    #[inline(always)]
    fn expect(&mut self, byte: u8) -> Option<()> {
        (self.next()? == byte).then_some(())
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn word(&mut self, rest: &[u8]) -> Option<()> {
        self.rest().starts_with(rest).then(|| self.at += rest.len())
    }

    /// Reads the value that starts with `first`, and passes it to `keep`.
    #[inline(always)]
    fn value(&mut self, first: u8, depth: usize, keep: impl FnOnce(Json<'a>)) -> Option<()> {
        match first {
            b'"' => self.string().map(|text| keep(Json::String(Cow::Borrowed(text)))),
            b'0'..=b'9' => self.integer(first).map(|number| keep(Json::Number(Number::Unsigned(number)))),
            b't' => self.word(b"rue").map(|()| keep(Json::Bool(true))),
            b'f' => self.word(b"alse").map(|()| keep(Json::Bool(false))),
            b'n' => self.word(b"ull").map(|()| keep(Json::Null)),
            b'{' if depth < MAX_DEPTH => self.object(depth + 1).map(keep),
            b'[' if depth < MAX_DEPTH => self.array(depth + 1).map(keep),
            _ => None,
        }
    }

    #[inline(always)]
    fn string(&mut self) -> Option<&'a str> {
        let start = self.at;
        let end = start + special_byte(self.rest())?;
        self.at = end + 1;
        if self.text.as_bytes()[end] == b'"' { self.text.get(start..end) } else { None }
    }

    /// A fraction, an exponent or a digit after a leading zero is left over, for the caller to give up on.
    #[inline(always)]
    fn integer(&mut self, first: u8) -> Option<u64> {
        let mut number = u64::from(first - b'0');
        while let (1.., Some(digit @ b'0'..=b'9')) = (number, self.text.as_bytes().get(self.at)) {
            number = number.checked_mul(10)?.checked_add(u64::from(digit - b'0'))?;
            self.at += 1;
        }
        Some(number)
    }

    /// Reads the entries of an object or an array with `entry`, which is given the first byte of each.
    #[inline(always)]
    fn entries(&mut self, close: u8, mut entry: impl FnMut(&mut Self, u8) -> Option<()>) -> Option<()> {
        let mut first = self.next()?;
        if first == close {
            return Some(());
        }
        loop {
            entry(self, first)?;
            match self.next()? {
                b',' => first = self.next()?,
                other => return (other == close).then_some(()),
            }
        }
    }

    fn array(&mut self, depth: usize) -> Option<Json<'a>> {
        let mut items = Vec::new();
        self.entries(b']', |scanner, first| scanner.value(first, depth, |item| items.push(item)))?;
        Some(Json::Array(items))
    }

    fn object(&mut self, depth: usize) -> Option<Json<'a>> {
        let mut members = Vec::with_capacity(if depth == 1 { 12 } else { 0 });
        self.entries(b'}', |scanner, first| {
            let key = if first == b'"' { scanner.string()? } else { return None };
            scanner.expect(b':')?;
            let first = scanner.next()?;
            scanner.value(
                first,
                depth,
                #[inline(always)]
                |value| members.push((Cow::Borrowed(key), value)),
            )
        })?;
        repeated_key(&members).is_none().then_some(Json::Object(members))
    }
}

/// The position of the first quote, backslash or control character, looking at eight bytes at a time.
#[inline]
fn special_byte(bytes: &[u8]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // Sets the top bit of the first byte that is below `limit`, and of none before it.
    let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7);
    let equal = |word: u64, byte: u8| below(word ^ (ONES * u64::from(byte)), 1);

    let (words, tail) = bytes.as_chunks::<8>();
    for (position, word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(*word);
        let found = equal(word, b'"') | equal(word, b'\\') | below(word, b' ');
        if found != 0 {
            return Some(position * 8 + found.trailing_zeros() as usize / 8);
        }
    }
    tail.iter().position(|byte| matches!(byte, b'"' | b'\\' | ..b' ')).map(|position| words.len() * 8 + position)
}
