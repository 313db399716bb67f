//! `play`: the game in a terminal.

mod command;
mod files;
mod holders;
mod screen;
mod views;

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use command::Command;
use files::SaveFile;
use holders::{Holders, Model};
use party_of_two_game::model::Speech;
use party_of_two_game::{Action, Adventure, Game, LONGEST_LINE, Party, Refusal, Style};
use screen::Screen;

use crate::{ids, model};

/// How much of the log is shown again when a saved game opens.
const RECAP: usize = 8;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// Who goes with you; give it twice for two [default: asks]
    #[arg(long, value_name = "ID")]
    companion: Vec<String>,
    /// Create a companion from a JSON file that holds the arguments of `create_companion`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["companion", "adventure"])]
    create: Option<PathBuf>,
    /// The adventure [default: the first with these companions]
    #[arg(long, value_name = "ID")]
    adventure: Option<String>,
    /// Fix the dice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game in this file after every move, and resume it if it exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from this save without changing it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["companion", "create", "adventure", "seed"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    model: model::Options,
    /// Have the model create a companion from one sentence
    #[arg(long, value_name = "SENTENCE", requires = "endpoint", conflicts_with_all = ["companion", "create", "load"], help_heading = "Model")]
    describe: Option<String>,
    /// Let the model only choose among written lines
    #[arg(long, help_heading = "Model")]
    closed_speech: bool,
    /// Leave this companion to the built-in player
    #[arg(long, value_name = "ID", requires = "endpoint", help_heading = "Model")]
    built_in: Option<String>,
}

struct Table {
    game: Game,
    holders: Holders,
    screen: Screen,
    save: Option<SaveFile>,
    /// How much of the log is on the screen.
    shown: usize,
    /// The numbered actions that are on the screen.
    offered: Vec<Action>,
}

pub(crate) fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let mut screen = Screen::new();
    let model = options.model.client()?.map(Model::new).transpose()?;
    let (mut game, save) = open(options, adventures, model.as_ref(), &mut screen)?;
    if options.closed_speech {
        game.set_speech(Speech::Closed);
    }
    let shown = if game.turn() == 0 { 0 } else { game.log().len().saturating_sub(RECAP) };
    let mut holders = Holders::new(&game, model);
    if let Some(name) = &options.built_in {
        holders.seat(&game, name, false)?;
    }
    if options.describe.is_some() {
        views::sheets(&mut screen, &game)?;
    }
    if let Some(seating) = holders.describe(&game) {
        screen.show(Style::Notice, &format!("{seating} Ctrl-C interrupts the model."))?;
    }
    let mut table = Table { game, holders, screen, save, shown, offered: Vec::new() };
    if shown > 0 {
        let (title, room) = (table.game.adventure().title, table.game.room().name);
        table.screen.show(Style::Heading, &format!("{title}, turn {}: {room}", table.game.turn()))?;
    }
    table.advance()?;
    table.screen.show(Style::Notice, "Type a number to act, anything else to talk, `wait` to pass, or `help`.")?;
    while let Some(line) = read_line(&mut table.screen)? {
        match Command::parse(&line, &table.game) {
            Command::Quit => break,
            command => table.obey(command)?,
        }
        table.advance()?;
    }
    Ok(())
}

fn open(
    options: &Options,
    adventures: &[Adventure],
    model: Option<&Model>,
    screen: &mut Screen,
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
            party(options, adventures, model, screen)?,
            options.seed.unwrap_or_else(|| fastrand::u64(..1 << 32)),
        ),
    };
    Ok((game, options.save.as_deref().map(SaveFile::create).transpose()?))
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
    while let Some(line) = read_line(screen)? {
        let names = line.split([' ', ',']).filter(|word| !["", "and"].contains(word));
        match seat(&names.map(String::from).collect::<Vec<_>>()) {
            Ok(party) => return Ok(party),
            Err(error) => screen.show(Style::Notice, &error.to_string())?,
        }
    }
    bail!("no companion was chosen. Pass `--companion ID`.")
}

/// The next line that is not blank. Of an endless one, only enough is kept to refuse it.
fn read_line(screen: &mut Screen) -> anyhow::Result<Option<String>> {
    const MOST_BYTES: usize = 8 * LONGEST_LINE;
    let mut input = io::stdin().lock();
    loop {
        screen.prompt()?;
        let mut bytes = Vec::new();
        if input.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes).context("cannot read input")? == 0 {
            return Ok(None);
        }
        if bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            screen.refuse(&Refusal::TooLong)?;
            continue;
        }
        let line = party_of_two_game::plain(&String::from_utf8_lossy(&bytes));
        if !line.is_empty() {
            return Ok(Some(line));
        }
    }
}

impl Table {
    fn obey(&mut self, command: Command<'_>) -> io::Result<()> {
        let Self { game, holders, screen, .. } = self;
        let moved = match command {
            Command::Say(text) => game.say(text),
            Command::Act(name) => game.act(name),
            Command::Pass => game.pass(),
            Command::StepOut => game.step_out(),
            Command::StepIn => game.step_in(),
            Command::Look => {
                self.offered.clear();
                return views::room(screen, game);
            }
            Command::Sheet => return views::sheets(screen, game),
            Command::Tools => return views::tools(screen, game),
            Command::Map => return views::map(screen, game),
            Command::Help => return views::help(screen),
            Command::Save(path) => return screen.report(files::export(path, game.save())),
            Command::Transcript(path) => return screen.report(files::export(path, &game.transcript())),
            Command::Unclear(problem) => return screen.show(Style::Notice, &problem),
            Command::Speech(speech) if speech == game.speech() => return screen.show(Style::Notice, "It is already."),
            Command::Speech(speech) => {
                game.set_speech(speech);
                Ok(())
            }
            Command::Seat { name, by_model } => return screen.report(holders.seat(game, name, by_model)),
            Command::Retry if holders.retry() => Ok(()),
            Command::Retry => {
                return screen.show(Style::Notice, "No model's turn is waiting. `again` retries a check.");
            }
            Command::Quit => Ok(()),
        };
        moved.or_else(|refusal| screen.refuse(&refusal))
    }

    /// Saves and shows what is new.
    fn catch_up(&mut self) -> anyhow::Result<()> {
        if let Some(save) = &mut self.save {
            save.catch_up(&self.game)?;
        }
        self.screen.entries(&self.game, &self.game.log()[self.shown..])?;
        self.shown = self.game.log().len();
        Ok(())
    }

    /// Lets the companions take their turns, then offers the player's actions.
    fn advance(&mut self) -> anyhow::Result<()> {
        self.catch_up()?;
        while let Some(seat) = self.holders.next_turn(&self.game) {
            let problem = self.holders.play(&mut self.game, seat);
            self.catch_up()?;
            problem.map_or(Ok(()), |problem| self.screen.show(Style::Notice, &problem))?;
        }
        let actions = self.game.actions();
        if actions != self.offered {
            views::actions(&mut self.screen, &self.game, &actions)?;
            self.offered = actions;
        }
        Ok(())
    }
}
