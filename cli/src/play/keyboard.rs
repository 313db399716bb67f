//! Reads the player's lines: with editing and history from a terminal, and as they come from anywhere else.

use std::io::{self, IsTerminal, Read};
use std::mem;

use anyhow::Context;
use party_of_two_game::{LONGEST_LINE, Refusal, plain};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::screen::Screen;
use crate::input;

/// Of an endless line, only enough is kept to refuse it.
const MOST_BYTES: usize = 8 * LONGEST_LINE;

pub(super) struct Keyboard {
    editor: Option<DefaultEditor>,
    piped: Piped,
}

#[derive(Default)]
struct Piped {
    lines_read: usize,
    /// Whether the last line ended in a carriage return, so that a line feed now starts no new line.
    after_return: bool,
}

impl Keyboard {
    pub(super) fn new(screen: &Screen) -> anyhow::Result<Self> {
        // Without bracketed paste, pasted lines are played one by one.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = screen.is_live().then(|| DefaultEditor::with_config(config)).transpose()?;
        Ok(Self { editor, piped: Piped::default() })
    }

    /// The next line that is not blank. At a terminal, Ctrl-C and Ctrl-D type `quit`.
    pub(super) fn read_line(&mut self, screen: &mut Screen) -> anyhow::Result<Option<String>> {
        loop {
            let line = match &mut self.editor {
                Some(editor) => typed(editor, screen)?,
                None => self.piped.next(screen).context("cannot read input")?,
            };
            let line = line.map(|line| plain(&input::as_shown(&line)));
            if line.as_ref().is_none_or(|line| !line.is_empty()) {
                return Ok(line);
            }
        }
    }
}

fn typed(editor: &mut DefaultEditor, screen: &mut Screen) -> anyhow::Result<Option<String>> {
    screen.gap()?;
    screen.flush()?;
    let line = editor.readline("> ");
    screen.measure();
    match line {
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Some("quit".into())),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => not_utf8(screen),
        line => line.map(Some).context("cannot read input"),
    }
}

impl Piped {
    fn next(&mut self, screen: &mut Screen) -> anyhow::Result<Option<String>> {
        screen.flush()?;
        let Some(mut bytes) = self.line()? else { return Ok(None) };
        if bytes.len() == MOST_BYTES {
            screen.refuse(&Refusal::TooLong)?;
            bytes.clear();
        }
        self.lines_read += 1;
        match input::decode(bytes, self.lines_read - 1) {
            // Only the output is piped. To stop would lose the game of whoever is typing.
            Err(_) if io::stdin().is_terminal() => not_utf8(screen),
            line => line.map(Some),
        }
    }

    /// At most [`MOST_BYTES`] of the next line, which ends in LF, CRLF or CR.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in io::stdin().lock().bytes() {
            let byte = byte?;
            match (byte, mem::replace(&mut self.after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ => line.extend((line.len() < MOST_BYTES).then_some(byte)),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

fn not_utf8(screen: &mut Screen) -> anyhow::Result<Option<String>> {
    screen.report(Err(anyhow::anyhow!("this terminal does not send UTF-8")))?;
    Ok(Some(String::new()))
}
