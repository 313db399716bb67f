//! Who plays each companion in the terminal: a model, or the built-in companion.

use std::io::{self, IsTerminal};
use std::process;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use party_of_two_game::{Adventure, BuiltIn, Game, Party, Words};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use crate::model::{Client, LONGEST_DESCRIPTION, is_description};

/// What a shell reports of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// A model that can be waited for, and interrupted.
pub(super) struct Model {
    client: Client,
    runtime: Runtime,
    interrupts: Arc<watch::Sender<()>>,
}

pub(super) struct Holders {
    built_in: Vec<BuiltIn>,
    model: Option<Model>,
    by_model: Vec<bool>,
    /// The player's turn in which the model failed. It is not asked again until they say so, or move.
    stalled: Option<usize>,
}

impl Model {
    pub(super) fn new(client: Client) -> anyhow::Result<Self> {
        let (runtime, interrupts) = (Runtime::new()?, Arc::new(watch::Sender::new(())));
        let sender = Arc::clone(&interrupts);
        runtime.spawn(async move {
            while tokio::signal::ctrl_c().await.is_ok() {
                // With no request to interrupt, or no one typing, Ctrl-C ends the program as usual.
                if !io::stdin().is_terminal() || sender.send(()).is_err() {
                    process::exit(INTERRUPTED);
                }
            }
        });
        Ok(Self { client, runtime, interrupts })
    }

    pub(super) fn create(&self, adventure: Adventure, description: &str) -> anyhow::Result<Party> {
        ensure!(is_description(description), "`--describe` takes 1 to {LONGEST_DESCRIPTION} characters");
        ensure!(adventure.creation.is_some(), "{} allows no created companion", adventure.title);
        Ok(self.wait_for(self.client.create(adventure, description)).context("interrupted")??.party)
    }

    /// `None` if the player pressed Ctrl-C first.
    fn wait_for<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut interrupts = self.interrupts.subscribe();
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.set_message("Waiting for the model");
            spinner.enable_steady_tick(Duration::from_millis(120));
        }
        self.runtime.block_on(async {
            tokio::select! {
                done = work => Some(done),
                _ = interrupts.changed() => None,
            }
        })
    }
}

impl Holders {
    /// A model, if there is one, takes every seat.
    pub(super) fn new(game: &Game, model: Option<Model>) -> Self {
        let by_model = vec![model.is_some(); game.seats().len()];
        Self { built_in: BuiltIn::for_each_seat(game), model, by_model, stalled: None }
    }

    /// Who holds which seat, if there is any choice.
    pub(super) fn describe(&self, game: &Game) -> Option<String> {
        let model = format!("the model {}", self.model.as_ref()?.client.name());
        let holder = |by_model| if by_model { &*model } else { "the built-in companion" };
        let seats = game.seats().iter().zip(&self.by_model);
        let seats = seats.map(|(seat, &by_model)| format!("{} is played by {}.", seat.sheet().name, holder(by_model)));
        Some(seats.collect::<Vec<_>>().join(" "))
    }

    /// Gives the seat of the companion who is named, or else every seat, to the model or back.
    pub(super) fn seat(&mut self, game: &Game, name: &str, by_model: bool) -> anyhow::Result<String> {
        ensure!(self.model.is_some(), "there is no model (start with `--endpoint` and `--model`)");
        let is_named = |seat: &usize| {
            let sheet = game.sheet(*seat);
            Words::new(name).iter().all(|word| Words::new(&format!("{} {}", sheet.id, sheet.name)).names(word))
        };
        let seats: Vec<_> = (0..game.seats().len()).filter(is_named).collect();
        ensure!(!seats.is_empty(), "no companion here is called {name}");
        for seat in seats {
            self.by_model[seat] = by_model;
        }
        self.retry();
        Ok(self.describe(game).unwrap_or_default())
    }

    pub(super) fn is_by_model(&self, seat: usize) -> bool {
        self.by_model[seat]
    }

    /// Lets the model be asked again, and says whether it had failed.
    pub(super) fn retry(&mut self) -> bool {
        self.stalled.take().is_some()
    }

    /// The seat that is to be played now.
    pub(super) fn next_turn(&self, game: &Game) -> Option<usize> {
        game.next_turn().filter(|_| self.stalled != Some(game.turn()))
    }

    /// Plays some or all of a seat's turn, and gives anything that the player should be told.
    pub(super) fn play(&mut self, game: &mut Game, seat: usize) -> Option<String> {
        let Some(model) = self.model.as_ref().filter(|_| self.by_model[seat]) else {
            self.built_in[seat].play_step(game);
            return None;
        };
        let problem = match model.wait_for(model.client.play_turn(game, seat)) {
            Some(Ok(tally)) => {
                return tally.complaint().map(|why| format!("{} lost a turn: {why}.", game.sheet(seat).name));
            }
            Some(Err(fault)) => format!("No answer: {fault}."),
            None => "Interrupted.".into(),
        };
        self.stalled = Some(game.turn());
        Some(format!(
            "{problem} Nothing is lost. Type `/retry`, or `/built-in` for the built-in companion, or play on."
        ))
    }
}
