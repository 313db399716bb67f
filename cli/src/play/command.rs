//! What a typed line means. Whatever is not a command or one of the player's actions is speech.

use std::path::Path;

use party_of_two_game::model::Speech;
use party_of_two_game::{Action, ActionKind, Entry, Game, Words};

use crate::ids;

const WORDS: [(&str, Command<'static>); 12] = [
    ("wait|pass|z", Command::Pass),
    ("look|l|look around|actions", Command::Look),
    ("sheet|s", Command::Sheet),
    ("tools|t", Command::Tools),
    ("map|m", Command::Map),
    ("help|h|?", Command::Help),
    ("pause|step out", Command::StepOut),
    ("resume|step in", Command::StepIn),
    ("retry", Command::Retry),
    ("closed speech|speech closed", Command::Speech(Speech::Closed)),
    ("open speech|speech open", Command::Speech(Speech::Open)),
    ("quit|exit|q", Command::Quit),
];

/// How many entries of the log `again` looks back through.
const RECENT: usize = 20;

const EXAMINING: [&str; 8] = ["examine", "x", "look", "read", "inspect", "search", "study", "check"];
const MOVING: [&str; 7] = ["go", "move", "enter", "take", "walk", "head", "return"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command<'a> {
    Say(&'a str),
    Act(&'static str),
    Pass,
    Look,
    Sheet,
    Tools,
    Map,
    Help,
    StepOut,
    StepIn,
    Save(&'a Path),
    Transcript(&'a Path),
    Speech(Speech),
    /// Asks the model again.
    Retry,
    /// Gives a companion's seat, or every seat, to the model or the built-in companion.
    Seat {
        name: &'a str,
        by_model: bool,
    },
    Quit,
    /// It was meant as a command, and this is what to tell the player.
    Unclear(String),
}

impl<'a> Command<'a> {
    /// The commands that are the same in any game.
    pub(super) fn word(line: &str) -> Option<Self> {
        let bare = line.strip_prefix('/').unwrap_or(line);
        let is_named = |names: &str| names.split('|').any(|name| name.eq_ignore_ascii_case(bare));
        WORDS.iter().find(|(names, _)| is_named(names)).map(|(_, command)| command.clone())
    }

    pub(super) fn parse(line: &'a str, game: &Game) -> Self {
        if let Some(command) = Self::word(line) {
            return command;
        }
        let (bare, digits) = (line.strip_prefix('/').unwrap_or(line), line.trim_end_matches(['.', ')']));
        let (first, rest) = bare.split_once(' ').unwrap_or((bare, ""));
        let is_slashed = bare.len() < line.len();
        match (first.to_ascii_lowercase().as_str(), rest) {
            ("save" | "transcript", "") => Self::Unclear(format!("Name a file, as in `/{first} game.txt`.")),
            ("save", path) if is_slashed || is_file_name(unquoted(path)) => Self::Save(Path::new(unquoted(path))),
            ("transcript", path) if is_slashed || is_file_name(unquoted(path)) => {
                Self::Transcript(Path::new(unquoted(path)))
            }
            (holder @ ("model" | "built-in"), name) if is_slashed || name.is_empty() => {
                Self::Seat { name, by_model: holder == "model" }
            }
            ("say", text) => Self::Say(unquoted(text)),
            ("again", "") | ("try", "again") => last_attempt(game).map_or(Self::Say(line), Self::Act),
            _ if line.starts_with('"') => Self::Say(unquoted(line)),
            _ if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                numbered(digits, &game.actions())
            }
            _ => match named_action(bare, game) {
                Some(command) => command,
                None if is_slashed => Self::Unclear("That is not a command. Type `help` for the list.".into()),
                None => Self::Say(line),
            },
        }
    }
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').map_or(text, |inner| inner.strip_suffix('"').unwrap_or(inner))
}

/// `save game.txt` is a command, and `save yourself.` is speech.
fn is_file_name(text: &str) -> bool {
    let is_word = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    !text.contains(' ') && !text.contains("..") && text.rsplit_once('.').is_some_and(|(_, ending)| is_word(ending))
}

/// The challenge that was attempted last, if the player can try it.
fn last_attempt(game: &Game) -> Option<&'static str> {
    let mut recent = game.log().iter().rev().take(RECENT);
    let challenge = recent.find_map(|entry| match entry {
        Entry::Attempted { challenge, .. } => Some(challenge),
        _ => None,
    })?;
    game.actions().iter().map(|action| action.name).find(|&name| name == challenge.tool)
}

fn numbered(digits: &str, actions: &[Action]) -> Command<'static> {
    match digits.parse::<usize>().ok().and_then(|number| actions.get(number.checked_sub(1)?)) {
        Some(action) => Command::Act(action.name),
        None => Command::Unclear("No action has that number. Type `look` for the list.".into()),
    }
}

/// The action that a line such as `read the murals`, `go hall` or `pick_vault` names.
fn named_action(line: &str, game: &Game) -> Option<Command<'static>> {
    let words = Words::new(line);
    let mut nouns = words.nouns().skip_while(|word| ["i", "ill"].contains(word));
    let (verb, objects) = (nouns.next()?, nouns.collect::<Vec<_>>());
    if objects.is_empty() || line.ends_with('?') {
        return None;
    }
    let actions = game.actions();
    let words_of = |action: &Action| Words::new(&format!("{} {}", action.name, action.label));
    let takes_verb = |action: &&Action| match action.kind {
        ActionKind::Examine => EXAMINING.contains(&verb),
        ActionKind::Move => MOVING.contains(&verb),
        ActionKind::Attempt => {
            let is_own = |name: &str| Words::new(name).iter().next() == Some(verb);
            ["try", "attempt"].contains(&verb) || is_own(action.name) || is_own(&action.label)
        }
    };
    let candidates: Vec<_> = actions.iter().filter(takes_verb).collect();
    let is_meant = |action: &&&Action| objects.iter().all(|object| words_of(action).names(object));
    match candidates.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [action] => Some(Command::Act(action.name)),
        [] => slip(&objects, &candidates, game),
        _ => Some(Command::Unclear("That could mean more than one thing. Type its number.".into())),
    }
}

/// Catches a misspelt object, which would otherwise be said aloud and cost a turn.
fn slip(objects: &[&str], candidates: &[&Action], game: &Game) -> Option<Command<'static>> {
    let &[object] = objects else { return None };
    let mut tools = game.seats().iter().flat_map(party_of_two_game::Seat::tools);
    if tools.any(|tool| Words::new(tool).names(object)) {
        return None;
    }
    let id_of = |action: &&Action| action.name.split_once('_').map_or(action.name, |(_, id)| id);
    let near = ids::nearest(object, candidates.iter().map(id_of))?;
    Some(Command::Unclear(format!("There is no `{object}` here. Did you mean `{near}`?")))
}
