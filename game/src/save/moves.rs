//! The body of a save: writing a move, and making it again.

use std::fmt::Write;

use toolgate::serde_json::json;

use super::SaveError;
use super::line::Line;
use crate::game::Hearing;
use crate::model::Speech;
use crate::{Actor, Caller, Entry, Game, remark};

const CALLERS: [(Caller, &str); 3] =
    [(Caller::BuiltIn, "built-in"), (Caller::Model, "model"), (Caller::Outside, "outside")];

/// Something that changed the game. Refused calls and waits are not moves.
pub(crate) enum Move<'a> {
    Say { hearing: Hearing, text: &'a str },
    Pass,
    StepOut,
    StepIn,
    Speech(Speech),
    Refer,
    Act { by: Actor, tool: &'a str, die: Option<i32> },
    Speak { seat: usize, caller: Caller, act: &'a str, text: &'a str, out_of_fiction: bool },
}

impl Move<'_> {
    pub(crate) fn append_to(&self, save: &mut String) {
        let call = |seat: usize, caller| {
            let word = CALLERS.iter().find(|(known, _)| *known == caller).map_or("", |(_, word)| word);
            format!("call {} {word}", seat + 1)
        };
        let _ = match *self {
            Self::Say { hearing: Hearing::Distress, text } => write!(save, "say distress all \"{text}\""),
            Self::Say { hearing: Hearing::Remark { cue, to }, text } => {
                let to = to.map_or("all".into(), |seat| (seat + 1).to_string());
                write!(save, "say {} {to} \"{text}\"", remark::word_of(cue))
            }
            Self::Pass => write!(save, "pass"),
            Self::StepOut => write!(save, "step out"),
            Self::StepIn => write!(save, "step in"),
            Self::Speech(speech) => write!(save, "speech {}", speech.word()),
            Self::Refer => write!(save, "refer"),
            Self::Act { by: Actor::Player, tool, .. } => write!(save, "do {tool}"),
            Self::Act { by: Actor::Companion { seat, caller }, tool, .. } => {
                write!(save, "{} {tool}", call(seat, caller))
            }
            Self::Speak { seat, caller, act, text, out_of_fiction } => {
                write!(save, "{} {act} {}\"{text}\"", call(seat, caller), if out_of_fiction { "aside " } else { "" })
            }
        };
        if let Self::Act { die: Some(die), .. } = self {
            let _ = write!(save, " {die}");
        }
        save.push('\n');
    }
}

pub(super) fn replay(game: &mut Game, line: &Line<'_>) -> Result<(), SaveError> {
    let (words, logged, saved, seats) = (line.words(), game.log().len(), game.save().len(), game.seats().len());
    let seat = |word: &str| {
        let seat = line.number::<usize>(word)?.checked_sub(1).filter(|&seat| seat < seats);
        seat.ok_or_else(|| line.unknown("a seat", word))
    };
    let caller = |word: &str| {
        let found = CALLERS.iter().find(|(_, known)| *known == word);
        found.map(|&(caller, _)| caller).ok_or_else(|| line.unknown("a caller", word))
    };
    let mut die: &[&str] = &[];
    let made = match (&words[..], line.has_text()) {
        (["pass"], false) => game.pass(),
        (["step", "out"], false) => game.step_out(),
        (["step", "in"], false) => game.step_in(),
        (["speech", word], false) => {
            game.set_speech(Speech::of_word(word).ok_or_else(|| line.unknown("a kind of speech", word))?);
            Ok(())
        }
        (["refer"], false) => {
            game.refer();
            Ok(())
        }
        (["say", "distress", "all"], _) => game.say_as(line.text()?, Hearing::Distress),
        (&["say", kind, to], _) => {
            let cue = remark::cue_of(kind).ok_or_else(|| line.unknown("a kind of remark", kind))?;
            let to = if to == "all" { None } else { Some(seat(to)?) };
            game.say_as(line.text()?, Hearing::Remark { cue, to })
        }
        (["do", tool, rest @ ..], false) => {
            die = rest;
            game.act(tool)
        }
        (["call", at, by, tool, rest @ ..], false) => {
            die = rest;
            game.replay_call(seat(at)?, caller(by)?, tool, "{}")
        }
        (["call", at, by, act, aside @ ..], true) if matches!(aside, [] | ["aside"]) => {
            let mut arguments = json!({ "text": line.text()? });
            if !aside.is_empty() {
                arguments["out_of_fiction"] = true.into();
            }
            game.replay_call(seat(at)?, caller(by)?, act, &arguments.to_string())
        }
        _ => return Err(line.unexpected("a move")),
    };
    made.map_err(|refusal| line.damaged(&refusal.to_string()))?;
    if game.save().len() == saved {
        return Err(line.unexpected("a move"));
    }

    // The die is in the save so that a damaged seed cannot quietly tell another story.
    match (&game.log()[logged], die) {
        (Entry::Attempted { roll, .. }, [die]) if line.number::<i32>(die)? == roll.die => Ok(()),
        (Entry::Attempted { roll, .. }, _) => {
            Err(line.damaged(&format!("the seed rolls {} here, and the line does not", roll.die)))
        }
        (_, []) => Ok(()),
        _ => Err(line.unexpected("a move")),
    }
}
