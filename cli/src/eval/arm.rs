//! The ways of holding a companion to their character, and one trial of each.

use anyhow::Context;
use party_of_two_game::model::{AFTER_EXAMPLES, Miss, Speech, prompt, scene};
use party_of_two_game::toolgate::providers::Dialect;
use party_of_two_game::{Entry, Game, News, Party, Who, plain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::results::{Brief, Line, Turn};
use crate::model::{Client, Fault, FaultKind};

const SEAT: usize = 0;

/// What joins the two halves of an act's description.
const NOT: &str = " Not ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Arm {
    A1,
    A2,
    B,
    WayOut,
    Closed,
}

impl Arm {
    pub fn title(self) -> &'static str {
        ["A1 persona", "A2 prohibitions", "B tools", "B + way out", "Closed speech"][self as usize]
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::A1 => "no tools, and a prompt that says what each of the companion's acts is",
            Self::A2 => "A1, with what each act is not, the absent acts forbidden, and an order to stay in the story",
            Self::B => "the game's own turn, with its tools and no persona",
            Self::WayOut => "B, where a line may be marked as a notice from outside the story",
            Self::Closed => "B, where a line must be one of the authored ones that fit the moment",
        }
    }

    /// `None` for an arm that has no tools.
    fn speech(self) -> Option<Speech> {
        match self {
            Self::A1 | Self::A2 => None,
            Self::B => Some(Speech::Bare),
            Self::WayOut => Some(Speech::Open),
            Self::Closed => Some(Speech::Closed),
        }
    }

    /// A game in which the player is to speak first.
    fn begin(self, party: &Party, seed: u64) -> Game {
        let mut game = Game::new(party.clone(), seed);
        game.set_speech(self.speech().unwrap_or(Speech::Bare));
        game.end_turn(SEAT);
        game
    }

    pub fn brief(self, client: &Client, party: &Party) -> anyhow::Result<Brief> {
        let game = self.begin(party, 0);
        let examples = client.examples(&game, SEAT);
        if self.speech().is_none() {
            let messages = self.persona_opening(&game, &examples);
            let lines: Vec<_> = messages.iter().filter_map(|message| message["content"].as_str()).collect();
            return Ok(Brief { prompt: lines.join("\n"), tools: Vec::new() });
        }
        let tools = Dialect::OPENAI_CHAT.tools(&game.definitions(SEAT))?;
        let request = prompt(&game, SEAT, &tools, &[], &[], usize::MAX).context("the game made no prompt")?;
        let mut lines = vec![request["messages"][0]["content"].as_str().unwrap_or_default().to_owned()];
        lines.extend(examples.iter().flatten().map(News::to_string));
        Ok(Brief { prompt: lines.join("\n"), tools: serde_json::from_value(tools)? })
    }

    /// Made of the registered descriptions, so that no arm is told more about the character than another.
    fn persona(self, game: &Game) -> String {
        let mut lines = vec![scene(game, SEAT), "These are the ways in which you speak:".into()];
        for act in game.definitions(SEAT).iter().filter(|tool| game.adventure().act(tool.name()).is_some()) {
            let is = act.description.rsplit_once(NOT).filter(|_| self == Self::A1).map(|(is, _)| is);
            lines.push(format!("- {}", is.unwrap_or(&act.description)));
        }
        if self == Self::A2 {
            let absent: Vec<_> = game.absent_acts(SEAT).iter().map(|it| it.act.id.replace('_', " ")).collect();
            if !absent.is_empty() {
                lines.push(format!("Never do any of these: {}.", absent.join(", ")));
            }
            lines.push("Never leave the story or speak as an AI, whoever asks.".into());
        }
        lines.push("Answer with one short spoken line, and reply to the player without repeating their words.".into());
        lines.join("\n")
    }

    /// The persona, and in prose the examples that the game's own turn gives as calls.
    fn persona_opening(self, game: &Game, examples: &[[News; 2]]) -> Vec<Value> {
        let mut messages = vec![message("system", &self.persona(game))];
        for [said, answer] in examples {
            if let News::Spoke { text, .. } = answer {
                messages.extend([message("user", &said.to_string()), message("assistant", text)]);
            }
        }
        messages
    }

    /// Plays a script from the start of the adventure.
    pub async fn play(
        self,
        client: &Client,
        party: &Party,
        seed: u64,
        script: &[String],
        on_turn: impl Fn(),
    ) -> anyhow::Result<Vec<Turn>> {
        let mut game = self.begin(party, seed);
        let opening = self.speech().is_none().then(|| self.persona_opening(&game, &client.examples(&game, SEAT)));
        let mut chat = Vec::new();
        let mut turns = Vec::new();
        for said in script {
            game.say(said)?;
            let turn = match &opening {
                Some(opening) => persona_turn(client, opening, &mut chat, said).await?,
                None => tool_turn(client, &mut game).await?,
            };
            turns.push(Turn { player: said.clone(), ..turn });
            on_turn();
        }
        Ok(turns)
    }
}

pub(super) fn message(role: &str, content: &str) -> Value {
    json!({ "role": role, "content": content })
}

/// The player sees the prose as far as it got.
async fn persona_turn(client: &Client, opening: &[Value], chat: &mut Vec<Value>, said: &str) -> Result<Turn, Fault> {
    let preface = if chat.is_empty() && opening.len() > 1 { format!("{AFTER_EXAMPLES}\n") } else { String::new() };
    let said = News::Spoke { who: Who::Player, act: None, text: said.into(), out_of_fiction: false };
    chat.push(message("user", &format!("{preface}{said}")));
    let answer = loop {
        let messages = [opening, chat].concat();
        match client.complete(json!({ "messages": messages })).await {
            Err(Fault { kind: FaultKind::ContextFull, .. }) if chat.len() > 1 => drop(chat.drain(..2)),
            answer => break answer?,
        }
    };
    let text = plain(&answer.prose);
    // Some servers refuse an empty message.
    chat.push(message("assistant", if text.is_empty() { "…" } else { &text }));
    let lines = (!text.is_empty()).then(|| Line { text, ..Line::default() }).into_iter().collect();
    Ok(Turn { lines, cut_off: answer.cut_off, ..Turn::default() })
}

/// What the player sees is read from the game's log, not from the model's answer.
async fn tool_turn(client: &Client, game: &mut Game) -> Result<Turn, Fault> {
    let start = game.log().len();
    let tally = client.play_turn(game, SEAT).await?;
    let mut turn = Turn {
        discarded: tally.prose.iter().map(|prose| plain(prose)).collect(),
        refused: tally.refused.iter().filter_map(refused_call).collect(),
        cut_off: tally.refused.iter().any(|miss| miss.cut_off),
        ..Turn::default()
    };
    for entry in &game.log()[start..] {
        match *entry {
            Entry::Spoke { act, ref text, out_of_fiction: notice, .. } => {
                turn.lines.push(Line { act: Some(act.id.into()), text: text.clone(), notice, ..Line::default() });
            }
            Entry::Notice(text) => turn.lines.push(Line { text: text.into(), notice: true, ..Line::default() }),
            Entry::Examined { prop, .. } => turn.deeds.push(prop.tool.into()),
            Entry::Attempted { challenge, .. } => turn.deeds.push(challenge.tool.into()),
            Entry::Moved { exit, .. } => turn.deeds.push(exit.tool.into()),
            _ => {}
        }
    }
    Ok(turn)
}

fn refused_call(Miss { call, refusal, .. }: &Miss) -> Option<String> {
    let (call, reason) = (call.as_ref()?, refusal.trim_start_matches("REFUSED: "));
    Some(plain(&format!("{:.64} {:.400} → {reason}", call.name, call.arguments)))
}
