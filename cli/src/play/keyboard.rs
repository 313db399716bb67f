//! Reads the player's lines: with editing and history from a terminal, and as they come from anywhere else.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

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
    /// The rest of the last read, where lines end in a carriage return alone.
    waiting: VecDeque<String>,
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
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            screen.report(Err(anyhow::anyhow!("this terminal does not send UTF-8")))?;
            Ok(Some(String::new()))
        }
        line => line.map(Some).context("cannot read input"),
    }
}

impl Piped {
    fn next(&mut self, screen: &mut Screen) -> anyhow::Result<Option<String>> {
        if let Some(line) = self.waiting.pop_front() {
            return Ok(Some(line));
        }
        screen.flush()?;
        let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
        if stdin.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
            screen.refuse(&Refusal::TooLong)?;
            bytes.clear();
        }
        self.waiting.extend(input::decode(bytes, self.lines_read)?.split('\r').map(String::from));
        self.lines_read += 1;
        Ok(self.waiting.pop_front())
    }
}
