//! The files that `play` reads and writes. None is ever overwritten.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use party_of_two_game::{Adventure, Game, LARGEST_SAVE, Party, Title};

use crate::input;

/// A save on disk that follows the game by appending.
pub(super) struct SaveFile {
    file: File,
    path: PathBuf,
    /// How much of the game's save the file holds.
    written: usize,
}

impl SaveFile {
    pub(super) fn create(path: &Path, game: &Game) -> anyhow::Result<Self> {
        let mut save = Self::locked(create_new(path)?, path)?;
        save.catch_up(game)?;
        Ok(save)
    }

    pub(super) fn resume(path: &Path, adventures: &[Adventure]) -> anyhow::Result<(Game, Self)> {
        let file = File::options().read(true).append(true).open(path).with_context(|| cannot("open", path))?;
        let mut save = Self::locked(file, path)?;
        let text = read_text(&save.file, path)?;
        let game = Game::load(&text, adventures).with_context(|| cannot("open", path))?;
        if !text.ends_with('\n') {
            writeln!(save.file).with_context(|| cannot("write", path))?;
        }
        save.written = game.save().len();
        Ok((game, save))
    }

    pub(super) fn catch_up(&mut self, game: &Game) -> anyhow::Result<()> {
        let new = &game.save().as_bytes()[self.written..];
        self.file.write_all(new).with_context(|| cannot("write", &self.path))?;
        self.written += new.len();
        Ok(())
    }

    fn locked(file: File, path: &Path) -> anyhow::Result<Self> {
        file.try_lock().with_context(|| format!("{} is in use by another game", path.display()))?;
        Ok(Self { file, path: path.into(), written: 0 })
    }
}

pub(super) fn load(path: &Path, adventures: &[Adventure]) -> anyhow::Result<Game> {
    Game::load(&read(path)?, adventures).with_context(|| cannot("open", path))
}

pub(super) fn create_party(path: &Path, adventures: &[Adventure]) -> anyhow::Result<Party> {
    let party = Title::new(adventures).call("create_companion", &read(path)?);
    party.map_err(|refusal| anyhow!("{}: {refusal}", cannot("create a companion from", path)))
}

/// Writes a new file, and says so. No shell has seen `typed`, so a leading `~` is still in it.
pub(super) fn export(typed: &Path, text: &str) -> anyhow::Result<String> {
    let in_home = typed.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    let path = in_home.as_deref().unwrap_or(typed);
    create_new(path)?.write_all(text.as_bytes()).with_context(|| cannot("write", path))?;
    Ok(format!("Wrote {}.", path.display()))
}

fn create_new(path: &Path) -> anyhow::Result<File> {
    File::create_new(path).with_context(|| cannot("create", path))
}

fn read(path: &Path) -> anyhow::Result<String> {
    read_text(&File::open(path).with_context(|| cannot("open", path))?, path)
}

fn read_text(file: &File, path: &Path) -> anyhow::Result<String> {
    input::read_open(file, LARGEST_SAVE as u64).with_context(|| cannot("read", path))
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", path.display())
}
