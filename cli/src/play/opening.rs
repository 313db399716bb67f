//! The game that a sitting begins with: resumed, loaded or new.

use anyhow::{bail, ensure};
use party_of_two_game::toolgate::game::Character;
use party_of_two_game::{Adventure, Game, Party, Style};

use super::command::Command;
use super::files::{self, SaveFile};
use super::holders::Model;
use super::keyboard::Keyboard;
use super::screen::Screen;
use super::{Options, views};
use crate::ids;

pub(super) fn open(
    options: &Options,
    adventures: &[Adventure],
    model: Option<&Model>,
    screen: &mut Screen,
    keyboard: &mut Keyboard,
) -> anyhow::Result<(Game, Option<SaveFile>)> {
    if let Some(path) = options.save.as_deref().filter(|path| path.exists() && options.load.is_none()) {
        let (game, file) = SaveFile::resume(path, adventures)?;
        ensure!(
            options.describes(&game, adventures)?,
            "{} holds another game. Give `--save` alone to resume it, or name a new file.",
            path.display()
        );
        return Ok((game, Some(file)));
    }
    let game = match &options.load {
        Some(path) => files::load(path, adventures)?,
        None => Game::new(
            party(options, adventures, model, screen, keyboard)?,
            options.seed.unwrap_or_else(|| fastrand::u64(..1 << 32)),
        ),
    };
    let file = options.save.as_deref().map(|path| SaveFile::create(path, &game)).transpose()?;
    Ok((game, file))
}

impl Options {
    /// Whether all that was asked for is true of `game`, so that the same command line resumes it.
    fn describes(&self, game: &Game, adventures: &[Adventure]) -> anyhow::Result<bool> {
        let sheets = || game.seats().iter().map(party_of_two_game::Seat::sheet);
        let created = self.create.as_deref().map(|path| files::create_party(path, adventures)).transpose()?;
        let ids = self.companion.iter().map(|id| id.to_ascii_lowercase());
        Ok(self.seed.is_none_or(|seed| seed == game.seed())
            && self.adventure.as_ref().is_none_or(|id| id.eq_ignore_ascii_case(game.adventure().id))
            && created.is_none_or(|party| party.sheets().iter().eq(sheets()))
            && (self.companion.is_empty() || ids.eq(sheets().map(|sheet| sheet.id.clone()))))
    }
}

fn party(
    options: &Options,
    adventures: &[Adventure],
    model: Option<&Model>,
    screen: &mut Screen,
    keyboard: &mut Keyboard,
) -> anyhow::Result<Party> {
    if let Some((description, model)) = options.describe.as_ref().zip(model) {
        let adventure = ids::adventure(adventures, options.adventure.as_deref(), |one| one.creation.is_some())?;
        return model.create(adventure, description);
    }
    if let Some(path) = &options.create {
        return files::create_party(path, adventures);
    }
    let seat = |names: &[String]| {
        let adventure = ids::adventure(adventures, options.adventure.as_deref(), |one| ids::has_cast(one, names))?;
        let cast = names.iter().map(|id| ids::character(adventure, id)).collect::<Result<Vec<_>, _>>()?;
        anyhow::Ok(Party::of_cast(adventure, &cast)?)
    };
    if !options.companion.is_empty() {
        return seat(&options.companion);
    }
    let adventure = ids::adventure(adventures, options.adventure.as_deref(), |_| true)?;
    views::cast(screen, adventure, adventures)?;
    while let Some(line) = keyboard.read_line(screen)?.filter(|line| Command::word(line) != Some(Command::Quit)) {
        match seat(&chosen(&line, adventure)) {
            Ok(party) => return Ok(party),
            Err(error) => screen.show(Style::Notice, &error.to_string())?,
        }
    }
    bail!("no companion was chosen. Pass `--companion ID`.")
}

/// The ids in an answer such as `2`, `Sister Wen` or `brakka and ilke`. Any other word is left for the error.
fn chosen(line: &str, adventure: Adventure) -> Vec<String> {
    let id_of = |word: &str| {
        let is_meant = |(character, number): &(&&Character, usize)| {
            word.parse() == Ok(*number) || character.name.split(' ').any(|part| part.eq_ignore_ascii_case(word))
        };
        match adventure.cast.iter().zip(1..).filter(is_meant).collect::<Vec<_>>()[..] {
            [(character, _)] if ids::character(adventure, word).is_err() => character.id.into(),
            _ => word.to_ascii_lowercase(),
        }
    };
    let words = line.split([' ', ',', '.']).filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("and"));
    let mut ids: Vec<_> = words.map(id_of).collect();
    ids.dedup();
    ids
}
