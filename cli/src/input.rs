//! Reads the files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::{Context, anyhow, ensure};

/// The text of a file of at most `largest` bytes, without its byte-order mark.
pub(crate) fn read(path: &Path, largest: u64) -> anyhow::Result<String> {
    read_open(&File::open(path)?, largest)
}

/// As [`read`], for a file that is open already.
pub(crate) fn read_open(file: &File, largest: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    file.take(largest + 1).read_to_end(&mut bytes)?;
    let (limit, unit) = if largest < 1 << 20 { (largest >> 10, "KiB") } else { (largest >> 20, "MiB") };
    ensure!(bytes.len() as u64 <= largest, "it is over the limit of {limit} {unit}");
    decode(bytes, 0)
}

/// The text of part of a file, which has `lines_before` it.
pub(crate) fn decode(bytes: Vec<u8>, lines_before: usize) -> anyhow::Result<String> {
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = lines_before + valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line} is not UTF-8: save the file as UTF-8")
    })?;
    ensure!(!text.contains('\0'), "it holds a NUL character, as UTF-16 does: save the file as UTF-8");
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// A line as a terminal showed it, without the codes for colours and keys.
pub(crate) fn as_shown(line: &str) -> String {
    strip_str(line).collect()
}

/// Parses each line that is neither blank nor a `#` comment. An error names its line.
pub(crate) fn parse_lines<T>(text: &str, mut parse: impl FnMut(&str) -> anyhow::Result<T>) -> anyhow::Result<Vec<T>> {
    let mut parsed = Vec::new();
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).map(as_shown).zip(1_usize..) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() && !line.starts_with('#') {
            parsed.push(parse(line).with_context(|| format!("line {number}"))?);
        }
    }
    Ok(parsed)
}

#[cfg(test)]
pub(crate) fn mutations(text: &str) -> impl Iterator<Item = String> {
    const ODD: [char; 14] = ['\x1b', '\r', '\n', '#', '"', '\\', '{', '}', ',', ' ', '\u{feff}', '\u{202e}', 'İ', '🎲'];
    let mut random = fastrand::Rng::with_seed(6);
    (0..300).map(move |_| {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..random.usize(1..6) {
            let start = random.usize(..=chars.len());
            let end = chars.len().min(start + random.usize(..12));
            let times = if random.u8(..8) == 0 { 1200 } else { random.usize(..3) };
            chars.splice(start..end, std::iter::repeat_n(ODD[random.usize(..ODD.len())], times));
        }
        chars.into_iter().collect()
    })
}
