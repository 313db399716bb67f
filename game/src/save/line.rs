//! One line of a save: words in any letter case, then perhaps some text in quotes.

use super::SaveError;
use crate::words::excerpt;

pub(super) struct Line<'a> {
    number: usize,
    words: String,
    /// All that follows the first quote. Text is the last thing on a line, so it needs no escapes.
    quoted: Option<&'a str>,
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty()).map(|(line, number)| {
        let (words, quoted) = line.split_once('"').map_or((line, None), |(words, quoted)| (words, Some(quoted)));
        Line { number, words: words.to_ascii_lowercase(), quoted }
    })
}

impl<'a> Line<'a> {
    pub(super) fn words(&self) -> Vec<&str> {
        self.words.split_whitespace().collect()
    }

    pub(super) fn text(&self) -> Result<&'a str, SaveError> {
        let text = self.quoted.and_then(|quoted| quoted.strip_suffix('"'));
        text.ok_or_else(|| self.damaged("its text is not in a pair of quotes"))
    }

    pub(super) fn has_text(&self) -> bool {
        self.quoted.is_some()
    }

    pub(super) fn number<N: TryFrom<u64>>(&self, word: &str) -> Result<N, SaveError> {
        let number = word.parse::<u64>().ok().and_then(|number| N::try_from(number).ok());
        number.ok_or_else(|| self.unknown("a number in range", word))
    }

    pub(super) fn unknown(&self, wanted: &str, found: &str) -> SaveError {
        self.damaged(&format!("`{}` is not {wanted}", excerpt(found)))
    }

    pub(super) fn unexpected(&self, wanted: &str) -> SaveError {
        self.unknown(wanted, &self.words)
    }

    pub(super) fn damaged(&self, problem: &str) -> SaveError {
        SaveError::Damaged { line: self.number, problem: crate::plain(problem.trim_end_matches('.')) }
    }
}
