//! A model in a seat of a game that is in this process.

use party_of_two_game::model::{Answer, Miss, Step, Tally, Turn, prompt};
use party_of_two_game::{Caller, Game};
use toolgate::Definition;
use toolgate::providers::Dialect;

use super::{Client, Fault, FaultKind};

impl Client {
    /// Plays what is left of a seat's turn. After a fault, or if this is dropped, the turn is still owed.
    pub async fn play_turn(&self, game: &mut Game, seat: usize) -> Result<Tally, Fault> {
        let mut turn = Turn::new(seat);
        loop {
            match turn.step(game) {
                Step::Ask => turn.hear(self.ask(game, seat, &game.definitions(seat), turn.misses()).await?),
                Step::Call(call) => {
                    let reply = game.call(seat, Caller::Model, &call.name, &call.arguments);
                    turn.called(call, reply.text);
                }
                Step::Refer => game.refer(),
                Step::Done => break,
            }
        }
        game.end_turn(seat);
        Ok(turn.into_tally())
    }

    pub(super) async fn ask(
        &self,
        game: &Game,
        seat: usize,
        tools: &[Definition],
        misses: &[Miss],
    ) -> Result<Answer, Fault> {
        let tools = Dialect::OPENAI_CHAT.tools(tools);
        let tools = tools.map_err(|error| Fault { kind: FaultKind::Unreadable, detail: error.to_string() })?;
        let examples = self.examples(game, seat);
        self.complete_within(|tokens| prompt(game, seat, &tools, &examples, misses, tokens)).await
    }
}
