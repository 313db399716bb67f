//! Writes to the terminal. Every word passes through `plain` on its way.

use std::io::{self, IsTerminal, Write};

use anstream::Stdout;
use anstyle::AnsiColor;
use party_of_two_game::{Entry, Game, Passage, Refusal, Style, plain};

const WIDEST: usize = 96;

pub(super) struct Screen {
    out: Stdout,
    /// Whether someone is typing at this screen, and so has seen their own words already.
    is_live: bool,
}

impl Screen {
    pub(super) fn new() -> Self {
        Self { out: anstream::stdout(), is_live: io::stdin().is_terminal() && io::stdout().is_terminal() }
    }

    pub(super) fn entries(&mut self, game: &Game, entries: &[Entry]) -> io::Result<()> {
        for entry in entries {
            if !(self.is_live && matches!(entry, Entry::Said { .. } | Entry::Passed)) {
                game.narrate(entry).iter().try_for_each(|Passage { style, text }| self.show(*style, text))?;
            }
            if *entry == Entry::SteppedOut {
                self.show(Style::Rules, "Type `resume` to go on, or `quit`.")?;
            }
        }
        Ok(())
    }

    pub(super) fn show(&mut self, style: Style, text: &str) -> io::Result<()> {
        let look = match style {
            Style::Heading => anstyle::Style::new().bold().underline(),
            Style::Prose => anstyle::Style::new(),
            Style::Player => anstyle::Style::new().bold(),
            Style::Companion => AnsiColor::Cyan.on_default(),
            Style::Rules => anstyle::Style::new().dimmed(),
            Style::Gained => AnsiColor::Green.on_default(),
            Style::Lost => AnsiColor::Red.on_default(),
            Style::Notice => AnsiColor::Yellow.on_default(),
        };
        if style.is_aside() {
            return self.write("    ", look, text);
        }
        self.gap()?;
        self.write("", look, text)
    }

    /// One line of a list.
    pub(super) fn item(&mut self, text: &str) -> io::Result<()> {
        self.write("  ", anstyle::Style::new(), text)
    }

    pub(super) fn gap(&mut self) -> io::Result<()> {
        writeln!(self.out)
    }

    pub(super) fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        self.show(Style::Notice, &format!("Not done: {refusal}."))
    }

    pub(super) fn report(&mut self, result: anyhow::Result<String>) -> io::Result<()> {
        self.show(Style::Notice, &result.unwrap_or_else(|error| format!("Not done: {error:#}.")))
    }

    pub(super) fn prompt(&mut self) -> io::Result<()> {
        if self.is_live {
            write!(self.out, "\n> ")?;
        }
        self.out.flush()
    }

    fn write(&mut self, indent: &str, look: anstyle::Style, text: &str) -> io::Result<()> {
        // A pipe gets one paragraph a line, which is what grep wants.
        let width = if self.out.is_terminal() { textwrap::termwidth().min(WIDEST) } else { usize::MAX };
        let hanging = indent.repeat(2);
        let options = textwrap::Options::new(width).initial_indent(indent).subsequent_indent(&hanging);
        textwrap::wrap(&plain(text), options).iter().try_for_each(|line| writeln!(self.out, "{look}{line}{look:#}"))
    }
}
