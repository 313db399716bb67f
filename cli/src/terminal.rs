//! Fits text to a terminal.

use std::io::IsTerminal;

const WIDEST: usize = 96;

/// Where to wrap. A pipe gets one paragraph a line, which is what grep wants.
pub(crate) fn width(stream: &impl IsTerminal) -> Option<usize> {
    stream.is_terminal().then(|| textwrap::termwidth().min(WIDEST))
}

/// `text` as it should be written to `stream`. Only a space breaks a line, so a path or a flag can be copied.
pub(crate) fn wrapped(text: &str, stream: &impl IsTerminal) -> String {
    let Some(width) = width(stream) else { return text.into() };
    let options = textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}
