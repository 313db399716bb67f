//! The request that a model is sent: the scene, as much of the seat's news as fits, and its tools.

use toolgate::serde_json::{self, Value, json};

use super::{Miss, Speech};
use crate::{Game, News, Who};

/// Old news is dropped this many lines at a time, so that a server's prompt cache stays useful.
const STRIDE: usize = 16;

/// What a chat template adds to each message, in tokens.
const FRAMING: usize = 16;

/// The most bytes of a refused call's arguments that are shown back to the model.
const LONGEST_ECHO: usize = 400;

/// Without these, a small model mostly hands the player's words back. They show no character, so any act can say them.
const EXAMPLES: [[&str; 2]; 3] = [
    ["Can you hear me?", "Yes. Go on."],
    ["It has been a long day.", "It is not over yet."],
    ["I have a question for you.", "Then ask it."],
];

/// What a model is told between its [`examples`] and the game.
pub const AFTER_EXAMPLES: &str = "(Those were examples. The game begins here.)";

/// The exchanges that open a prompt in open speech: the player's line and an answer, each through another live act.
pub fn examples(game: &Game, seat: usize) -> Vec<[News; 2]> {
    let tools = if game.speech() == Speech::Closed { &[] } else { game.seats()[seat].tools() };
    let acts = tools.iter().filter(|tool| game.adventure().act(tool).is_some());
    let spoke = |who, act, text: &str| News::Spoke { who, act, text: text.into(), out_of_fiction: false };
    let exchange =
        |(&act, [said, answer]): (_, [&str; 2])| [spoke(Who::Player, None, said), spoke(Who::You, Some(act), answer)];
    acts.zip(EXAMPLES).map(exchange).collect()
}

/// The system prompt. It sets the scene: the model learns who it is from its tools alone.
pub fn scene(game: &Game, seat: usize) -> String {
    let (name, room) = (&game.sheet(seat).name, game.room());
    let partner = game.seats().get(seat ^ 1).map(|partner| format!(" and {}", partner.sheet().name));
    format!(
        "You are {name}, on an adventure with the player{}. Goal: {}\nYou are in {}. {}",
        partner.unwrap_or_default(),
        game.adventure().goal,
        room.name,
        room.text
    )
}

/// The `messages` and `tools` of a chat request of about `tokens` tokens at most.
///
/// `tools` is in the form that the request takes. The [`examples`] are left out if they would crowd out
/// the latest news. `None` if that does not fit even so.
pub fn prompt(
    game: &Game,
    seat: usize,
    tools: &Value,
    examples: &[[News; 2]],
    misses: &[Miss],
    tokens: usize,
) -> Option<Value> {
    let system = format!(
        "{}\nAnswer with one tool call: nothing else reaches the player. When they ask for something that a tool \
         does, you may do it. To speak, use a tool that takes text, and reply to them without repeating their words. \
         Speaking or moving ends your turn.",
        scene(game, seat)
    );
    let (view, examples) = (game.view(seat), examples.as_flattened());
    let fixed = cost(&system) + cost(&tools.to_string()) + 4 * FRAMING;
    let retries: usize = misses.iter().map(|miss| cost(&miss.refusal) + cost(echo(miss)) + 2 * FRAMING).sum();
    let fitting = |examples: &[News]| {
        window(view, tokens.checked_sub(fixed + retries + examples.iter().map(weight).sum::<usize>())?)
    };
    let (examples, start) = [examples, &[]].into_iter().find_map(|examples| Some((examples, fitting(examples)?)))?;

    let mut history = History { messages: vec![json!({ "role": "system", "content": system })], calls: 0 };
    for news in examples {
        history.add(news);
    }
    if !examples.is_empty() {
        history.tell(AFTER_EXAMPLES);
    }
    if start > 0 {
        history.tell("(Earlier turns are left out.)");
    }
    view[start..].iter().for_each(|news| history.add(news));
    for miss in misses {
        match &miss.call {
            Some(call) => history.call(&valid_name(&call.name), echo(miss), &miss.refusal),
            None => history.tell(&miss.refusal),
        }
    }
    Some(json!({ "messages": history.messages, "tools": tools, "tool_choice": "required" }))
}

/// Where the news that fits begins.
fn window(view: &[News], mut tokens: usize) -> Option<usize> {
    let mut start = view.len();
    for news in view.iter().rev() {
        let Some(left) = tokens.checked_sub(weight(news)) else { break };
        (tokens, start) = (left, start - 1);
    }
    let latest = view.iter().rposition(is_shown).filter(|&latest| latest >= start)?;
    let players_move = view[start..].iter().rposition(is_players_move).map_or(latest, |at| start + at);
    Some(start.next_multiple_of(STRIDE).min(players_move))
}

fn weight(news: &News) -> usize {
    if is_shown(news) { cost(&news.to_string()) + 2 * FRAMING } else { 0 }
}

/// No tokenizer is shared by all models, so this errs high for English and for other scripts.
fn cost(text: &str) -> usize {
    let ascii = text.bytes().filter(u8::is_ascii).count();
    ascii.div_ceil(3) + (text.len() - ascii)
}

/// The scene and the request's own list of tools already say the rest.
fn is_shown(news: &News) -> bool {
    !matches!(news, News::Began { .. } | News::Tools { .. })
}

fn is_players_move(news: &News) -> bool {
    matches!(
        news,
        News::Passed
            | News::Spoke { who: Who::Player, .. }
            | News::Did { who: Who::Player, .. }
            | News::Arrived { by: Some((Who::Player, _)), .. }
    )
}

/// Servers refuse a history that holds arguments which are not a JSON object.
fn echo(miss: &Miss) -> &str {
    let is_fit = |arguments: &&str| {
        arguments.len() <= LONGEST_ECHO && serde_json::from_str::<Value>(arguments).is_ok_and(|json| json.is_object())
    };
    miss.call.as_ref().map(|call| &*call.arguments).filter(is_fit).unwrap_or("{}")
}

/// They refuse one that holds an ill-formed name too.
fn valid_name(name: &str) -> String {
    let kept: String = name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '_').take(64).collect();
    if kept.is_empty() { "unnamed".into() } else { kept }
}

struct History {
    messages: Vec<Value>,
    calls: usize,
}

impl History {
    fn add(&mut self, news: &News) {
        match news {
            News::Spoke { who: Who::You, act: Some(act), text, out_of_fiction } => {
                let mut arguments = json!({ "text": text });
                if *out_of_fiction && text != super::WAY_OUT {
                    arguments["out_of_fiction"] = true.into();
                }
                self.call(act, &arguments.to_string(), &format!("{act} → said."));
            }
            News::Did { who: Who::You, tool, .. } | News::Arrived { by: Some((Who::You, tool)), .. } => {
                self.call(tool, "{}", &news.to_string());
            }
            News::Consequence { .. } | News::Final(_) | News::LeftToPlayer(_) | News::Ended { .. } => {
                self.continue_as(&["user", "tool"], &news.to_string());
            }
            _ if is_shown(news) => self.tell(&news.to_string()),
            _ => {}
        }
    }

    /// A call is only ever written together with its reply.
    fn call(&mut self, name: &str, arguments: &str, result: &str) {
        self.calls += 1;
        // Some servers accept only ids of nine letters and digits.
        let id = format!("call{:05}", self.calls);
        let call = json!({ "id": id, "type": "function", "function": { "name": name, "arguments": arguments } });
        self.messages.push(json!({ "role": "assistant", "content": "", "tool_calls": [call] }));
        self.messages.push(json!({ "role": "tool", "tool_call_id": id, "content": result }));
    }

    fn tell(&mut self, line: &str) {
        self.continue_as(&["user"], line);
    }

    /// Some chat templates refuse two messages from the user in a row.
    fn continue_as(&mut self, roles: &[&str], line: &str) {
        let last = self.messages.last_mut().filter(|last| roles.iter().any(|role| last["role"] == *role));
        match last.map(|last| &mut last["content"]) {
            Some(Value::String(content)) => content.extend(["\n", line]),
            _ => self.messages.push(json!({ "role": "user", "content": line })),
        }
    }
}
