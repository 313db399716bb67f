//! Reads the files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

/// The text of a file of at most `largest` bytes, without its byte-order mark.
pub(super) fn read(path: &Path, largest: u64) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(largest + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= largest, "it is over the limit of {} KiB", largest >> 10);
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        anyhow!("line {} is not UTF-8: save the file as UTF-8", valid.split(|&byte| byte == b'\n').count())
    })?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Parses each line that is neither blank nor a `#` comment. An error names its line.
pub(super) fn parse_lines<T>(text: &str, mut parse: impl FnMut(&str) -> anyhow::Result<T>) -> anyhow::Result<Vec<T>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_start_matches('\u{feff}').trim());
    let filled = lines.zip(1_usize..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    filled.map(|(line, number)| parse(line).with_context(|| format!("line {number}"))).collect()
}

#[cfg(test)]
pub(super) fn mutations(text: &str) -> impl Iterator<Item = String> {
    const ODD: [char; 14] = ['\0', '\r', '\n', '#', '"', '\\', '{', '}', ',', ' ', '\u{feff}', '\u{202e}', 'İ', '🎲'];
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
