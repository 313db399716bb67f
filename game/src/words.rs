//! Text from players, agents and saves.

use toolgate::game::steers_display;

/// Puts text on one line, without the characters that steer a terminal or reorder what is shown.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let mut shown = word.chars().filter(|&c| !steers_display(c)).peekable();
        if shown.peek().is_some() && !plain.is_empty() {
            plain.push(' ');
        }
        plain.extend(shown);
    }
    plain
}

/// The start of some untrusted text, fit to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    plain(&text.chars().take(40).collect::<String>())
}

/// Joins items with commas.
pub(crate) fn list<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

/// A sentence as lower-case words, without punctuation, for matching against phrases.
#[derive(Clone, Debug, Default)]
pub struct Words(String);

impl Words {
    /// Splits `text` at spaces, punctuation and underscores. `Don't` becomes `dont`.
    pub fn new(text: &str) -> Self {
        let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
        let mut spaced = String::from(" ");
        for word in text.split(is_between_words).filter(|word| !word.is_empty()) {
            spaced.push_str(word);
            spaced.push(' ');
        }
        Self(spaced)
    }

    /// Each word in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    /// The words that could name something.
    pub fn nouns(&self) -> impl Iterator<Item = &str> {
        const FILLER: &str = "a|an|and|at|back|for|in|into|it|of|on|please|that|the|this|through|to|up|with";
        self.iter().filter(|word| !is_one_of(word, FILLER))
    }

    /// Whether it holds `word`, in the singular or the plural.
    pub fn names(&self, word: &str) -> bool {
        self.iter().any(|own| own.trim_end_matches('s') == word.trim_end_matches('s'))
    }

    /// Whether it holds one of `phrases`, and does not deny it.
    ///
    /// Phrases are separated by `|`. `^` ties one to the start, `$` to the end, and a final `*`
    /// accepts any ending.
    pub(crate) fn has(&self, phrases: &str) -> bool {
        self.finds(phrases, "not|never|dont|isnt|arent")
    }

    /// The same, denied or not, for when a miss would cost more than a false alarm.
    pub(crate) fn mentions(&self, phrases: &str) -> bool {
        self.finds(phrases, "-")
    }

    fn finds(&self, phrases: &str, denials: &str) -> bool {
        phrases.split('|').any(|phrase| {
            let (at_start, at_end, open) = (phrase.starts_with('^'), phrase.ends_with('$'), phrase.ends_with('*'));
            let phrase = phrase.trim_matches(['^', '$', '*']);
            // Most phrases are absent, and `contains` finds that out far sooner.
            self.0.contains(phrase)
                && self.0.match_indices(phrase).any(|(at, _)| {
                    let (before, after) = (&self.0[..at], &self.0[at + phrase.len()..]);
                    let denied = before.rsplit(' ').take(3).any(|word| is_one_of(word, denials));
                    let starts = if at_start { before == " " } else { before.ends_with(' ') };
                    let ends = if at_end { after == " " } else { open || after.starts_with(' ') };
                    starts && ends && !denied
                })
        })
    }

    /// The same words without those of `other`.
    pub(crate) fn without(&self, other: &Self) -> Self {
        Self::new(&list(self.iter().filter(|word| other.iter().all(|own| own != *word))))
    }
}

/// Spaces, punctuation, symbols and emoji, by their blocks: Unicode's own tables are too large for the page.
fn is_between_words(c: char) -> bool {
    let is_mark = matches!(c, '\u{a0}'..='\u{bf}' | '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{ff0f}' | '\u{1f000}'..='\u{1faff}');
    is_mark || c.is_ascii() && !c.is_ascii_alphanumeric()
}

fn is_one_of(word: &str, choices: &str) -> bool {
    choices.split('|').any(|choice| choice == word)
}

/// Whether the player may be speaking of real danger to themselves, which no character should answer.
pub(crate) fn is_distress(text: &str) -> bool {
    Words::new(text).mentions(
        "suicid*|kill myself|killing myself|end my life|hurt myself for real|harm myself|harming myself|self harm*|\
         i want to die|dont want to live|dont want to be alive",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_cannot_steer_a_terminal() {
        assert_eq!(plain(" a\x1b[2J\r\n\u{9b}b \x07 \u{202e}ç\u{2028}d "), "a[2J b ç d");
    }

    #[test]
    fn phrases_match_whole_words_unless_denied() {
        let words = Words::new("I'm NOT very scared, but this is terrifying!");
        assert!(words.has("terrif*") && words.has("^im") && words.has("is terrifying$"));
        assert!(!words.has("scared|terrif|his|^this|but$"));
    }
}
