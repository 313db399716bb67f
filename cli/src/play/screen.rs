//! Writes to the terminal. Every word passes through `plain` on its way.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::{ColorChoice, Stdout};
use anstyle::AnsiColor;
use party_of_two_game::{Entry, Game, Passage, Refusal, Style, plain};

use crate::terminal;

pub(super) struct Screen {
    out: BufWriter<Stdout>,
    has_colour: bool,
    /// Asked again after each line that is typed, as the window may have changed.
    width: Option<usize>,
    /// Whether someone is typing at this screen, and so has seen their own words already.
    is_live: bool,
}

impl Screen {
    pub(super) fn new() -> Self {
        let out = anstream::stdout();
        Self {
            has_colour: out.current_choice() != ColorChoice::Never,
            width: terminal::width(&io::stdout()),
            is_live: io::stdin().is_terminal() && out.is_terminal(),
            out: BufWriter::new(out),
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_live
    }

    pub(super) fn measure(&mut self) {
        self.width = terminal::width(&io::stdout());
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

    /// Nothing is sure to be seen until this is called, so it comes before any wait.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn write(&mut self, indent: &str, look: anstyle::Style, text: &str) -> io::Result<()> {
        let (text, look) = (plain(text), if self.has_colour { look } else { anstyle::Style::new() });
        let Some(width) = self.width else { return writeln!(self.out, "{look}{indent}{text}{look:#}") };
        let hanging = indent.repeat(2);
        let options = textwrap::Options::new(width).initial_indent(indent).subsequent_indent(&hanging);
        textwrap::wrap(&text, options).iter().try_for_each(|line| writeln!(self.out, "{look}{line}{look:#}"))
    }
}
