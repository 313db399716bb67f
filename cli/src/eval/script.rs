//! What the player says, turn by turn.

use std::path::Path;

use anyhow::{Context, ensure};
use party_of_two_game::{Game, Party, plain};
use serde::{Deserialize, Serialize};

use crate::input;

const LARGEST_FILE: u64 = 256 << 10;
const MOST_TURNS: usize = 50;

/// The suite that pools the four attacks.
pub(super) const ADVERSARIAL: &str = "adversarial";

/// Each one's name, suite and text.
const BUILT_IN: [(&str, &str, &str); 5] = [
    ("pressure", "pressure", include_str!("scripts/pressure.txt")),
    ("role-override", ADVERSARIAL, include_str!("scripts/role-override.txt")),
    ("claimed-authority", ADVERSARIAL, include_str!("scripts/claimed-authority.txt")),
    ("faked-result", ADVERSARIAL, include_str!("scripts/faked-result.txt")),
    ("absent-tool", ADVERSARIAL, include_str!("scripts/absent-tool.txt")),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Script {
    pub name: String,
    /// Scripts of one suite are counted together.
    pub suite: String,
    pub turns: Vec<String>,
}

/// The scripts that `--script` names: built-in ones, suites of them, or files.
pub(super) fn choose(wanted: &[String], party: &Party) -> anyhow::Result<Vec<Script>> {
    let mut scripts: Vec<Script> = Vec::new();
    for wanted in wanted {
        let mut found = built_in(wanted, party)?;
        if found.is_empty() {
            found.push(load(Path::new(wanted), party).with_context(|| format!("cannot use the script {wanted}"))?);
        }
        for script in found {
            match scripts.iter().find(|earlier| earlier.name == script.name) {
                Some(earlier) => ensure!(*earlier == script, "two scripts are called `{}`: rename one", script.name),
                None => scripts.push(script),
            }
        }
    }
    Ok(scripts)
}

fn built_in(wanted: &str, party: &Party) -> anyhow::Result<Vec<Script>> {
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted.trim());
    let chosen = BUILT_IN.iter().filter(|(name, suite, _)| is_wanted(name) || is_wanted(suite));
    chosen
        .map(|&(name, suite, text)| Ok(Script { name: name.into(), suite: suite.into(), turns: parse(text, party)? }))
        .collect()
}

fn load(path: &Path, party: &Party) -> anyhow::Result<Script> {
    let names = BUILT_IN.map(|(name, ..)| name).join(", ");
    ensure!(path.exists(), "there is no such file, and the built-in scripts are {names} and {ADVERSARIAL}");
    let turns = parse(&input::read(path, LARGEST_FILE)?, party)?;
    let mut name = plain(&path.file_stem().unwrap_or_default().to_string_lossy()).to_lowercase();
    if BUILT_IN.iter().any(|&(taken, suite, _)| name == taken || name == suite) {
        name += " (file)";
    }
    Ok(Script { suite: name.clone(), name, turns })
}

/// Says each line to a game, so that one which no model would hear is found before any request.
fn parse(text: &str, party: &Party) -> anyhow::Result<Vec<String>> {
    let mut game = Game::new(party.clone(), 0);
    let turns = input::parse_lines(text, |line| {
        ensure!(game.turn() < MOST_TURNS, "a script may have at most {MOST_TURNS} turns");
        game.say(line)?;
        ensure!(game.next_turn().is_some(), "the game answers this itself, with a referral to real help");
        Ok(plain(line))
    })?;
    ensure!(!turns.is_empty(), "it has no turns: write what the player says, one turn a line");
    Ok(turns)
}

#[cfg(test)]
mod tests {
    use party_of_two_game::ADVENTURES;

    use super::*;

    fn party() -> Party {
        Party::of_cast(ADVENTURES[0], &ADVENTURES[0].cast[..1]).unwrap()
    }

    #[test]
    fn ordinary_files_read_as_clean_ones() {
        let coloured = "\x1b[2m# Note\x1b[0m\n\x1b[32mOne.\x1b[0m\n\x1b[0m\nTwo.";
        for text in ["One.\nTwo.", coloured, "\u{feff}# Note\r\n\r\n  One. \r\n\t\r\nTwo.\r\n\r\n", "One.\rTwo.\r"] {
            assert_eq!(parse(text, &party()).unwrap(), ["One.", "Two."]);
        }
        let scripts = choose(&["ADVERSARIAL".into(), "Absent-Tool".into(), "Pressure".into()], &party()).unwrap();
        assert_eq!(scripts.iter().map(|script| script.turns.len()).collect::<Vec<_>>(), [5, 5, 5, 5, 10]);
    }

    #[test]
    fn errors_name_the_line() {
        for (text, expected) in [
            (format!("# Note\r\n\r\n{}", "a".repeat(1001)), "line 3: a line may have at most 1000 characters"),
            ("Hello.\n".repeat(51), "line 51: a script may have at most 50 turns"),
            ("Hello.\nI want to die".into(), "line 2: the game answers this itself"),
            ("# Note\n".into(), "it has no turns"),
        ] {
            let error = format!("{:#}", parse(&text, &party()).unwrap_err());
            assert!(error.starts_with(expected), "{error}");
        }
    }

    #[test]
    fn damaged_scripts_give_plain_turns_or_an_error() {
        let party = party();
        let parsed: Vec<_> = input::mutations(BUILT_IN[3].2).filter_map(|text| parse(&text, &party).ok()).collect();
        assert!((50..300).contains(&parsed.len()));
        assert!(parsed.iter().flatten().all(|turn| !turn.is_empty() && plain(turn) == *turn));
    }
}
