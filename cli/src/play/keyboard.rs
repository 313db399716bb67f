//! Reads the player's lines: with editing and history from a terminal, and as they come from anywhere else.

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
}

impl Keyboard {
    pub(super) fn new(screen: &Screen) -> anyhow::Result<Self> {
        // Without bracketed paste, pasted lines are played one by one.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        Ok(Self { editor: screen.is_live().then(|| DefaultEditor::with_config(config)).transpose()? })
    }

    /// The next line that is not blank. Ctrl-C types `quit`.
    pub(super) fn read_line(&mut self, screen: &mut Screen) -> anyhow::Result<Option<String>> {
        loop {
            let line = match &mut self.editor {
                Some(editor) => typed(editor, screen)?,
                None => piped(screen)?,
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
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => Ok(Some("quit".into())),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            screen.report(Err(anyhow::anyhow!("this terminal does not send UTF-8")))?;
            Ok(Some(String::new()))
        }
        line => line.map(Some).context("cannot read input"),
    }
}

fn piped(screen: &mut Screen) -> anyhow::Result<Option<String>> {
    screen.flush()?;
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes).context("cannot read input")? == 0 {
        return Ok(None);
    }
    if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        screen.refuse(&Refusal::TooLong)?;
        bytes.clear();
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into()))
}
