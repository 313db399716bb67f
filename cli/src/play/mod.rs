//! `play`: the game in a terminal.

mod command;
mod files;
mod holders;
mod keyboard;
mod opening;
mod screen;
mod views;

use std::io;
use std::path::PathBuf;

use command::Command;
use files::SaveFile;
use holders::{Holders, Model};
use keyboard::Keyboard;
use party_of_two_game::model::Speech;
use party_of_two_game::{Action, Adventure, Game, Style};
use screen::Screen;

use crate::model;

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
    /// The last turn that the player has saved, or has been warned of losing.
    accounted_for: usize,
}

pub(crate) fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let mut screen = Screen::new();
    let mut keyboard = Keyboard::new(&screen)?;
    let model = options.model.client()?.map(Model::new).transpose()?;
    let (mut game, save) = opening::open(options, adventures, model.as_ref(), &mut screen, &mut keyboard)?;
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
    let mut table = Table { accounted_for: game.turn(), game, holders, screen, save, shown, offered: Vec::new() };
    if shown > 0 {
        let (title, room) = (table.game.adventure().title, table.game.room().name);
        table.screen.show(Style::Heading, &format!("{title}, turn {}: {room}", table.game.turn()))?;
    }
    table.advance()?;
    table.screen.show(Style::Notice, "Type a number to act, anything else to talk, `wait` to pass, or `help`.")?;
    while let Some(line) = keyboard.read_line(&mut table.screen)? {
        match Command::parse(&line, &table.game) {
            Command::Quit if !table.needs_warning() => break,
            command => table.obey(command)?,
        }
        table.advance()?;
    }
    Ok(table.screen.flush()?)
}

impl Table {
    fn needs_warning(&self) -> bool {
        let Self { game, screen, save, accounted_for, .. } = self;
        screen.is_live() && save.is_none() && game.ending().is_none() && game.turn() > *accounted_for
    }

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
            Command::Save(path) => {
                let written = files::export(path, game.save()).inspect(|_| self.accounted_for = game.turn());
                return screen.report(written.map(|wrote| wrote + " To go on from it, give it to `play --save`."));
            }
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
            Command::Quit => {
                self.accounted_for = game.turn();
                return screen.show(Style::Notice, "This game is not saved. Type `/save FILE`, or `quit` again.");
            }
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
            if self.holders.is_by_model(seat) {
                self.screen.flush()?;
            }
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
