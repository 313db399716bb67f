//! `play` with a model.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::binary;
use crate::fake::{Fake, Reply, call, prose, speak, status};

fn start(command: &mut Command, input: &str) -> Child {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn output(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn play(fake: &Fake, options: &[&str], input: &str) -> String {
    output(start(&mut binary(fake, &[&["play", "--seed", "1"], options].concat()), input))
}

#[test]
fn the_player_can_retry_or_seat_the_built_in_companion() {
    let fake = Fake::start([prose("Gladly!"), speak("mock", "Ha.\x1b[2J"), status(400, "no\x1b[2J")]);
    fake.then([speak("dismiss", "Second try."), status(404, "")]);
    let out = play(&fake, &["--companion", "brakka"], "Hello.\nsheet\n/retry\nWho are you?\n/built-in\n");
    let expected =
        ["played by the model fake", "Ha.", "status 400", "absent:", "Second try.", "status 404", "built-in]"];
    expected.iter().fold(&*out, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("{part}: {out}")).1);
    assert!(!out.contains("Gladly") && !out.contains('\x1b'));
    assert_eq!(fake.requests().len(), 5);
}

#[test]
fn either_seat_can_be_the_models_and_speech_can_be_closed() {
    let fake = Fake::start([speak("reassure", "Smuggled.")]);
    let party = ["--companion", "brakka", "--companion", "wen", "--built-in", "brakka", "--closed-speech"];
    let out = play(&fake, &party, "");
    assert!(out.contains("Speech is closed") && !out.contains("Smuggled"), "{out}");
    assert!(fake.requests().iter().all(|request| request["messages"][0].to_string().contains("You are Sister Wen")));
    assert!(fake.last_told().starts_with("REFUSED"));
}

#[test]
fn a_start_that_fails_leaves_a_save_that_opens() {
    let (fake, folder) = (Fake::start([]), tempfile::tempdir().unwrap());
    let save = folder.path().join("game");
    let options = ["--companion", "wen", "--save", save.to_str().unwrap(), "--built-in", "nobody"];
    assert!(play(&fake, &options, "").contains("no companion here is called nobody"));
    assert!(play(&fake, &options[..4], "").contains("The Landing"));
}

#[test]
fn a_described_companion_is_held_to_the_rules() {
    let draft = |acts: &[&str]| {
        let acts: Vec<_> = acts.iter().map(|act| json!({ "act": act, "is": "Row on.", "not": "kind." })).collect();
        let sheet = json!({
            "name": "Old Pell", "str": 12, "dex": 10, "wis": 14, "cha": 9, "warmth": 20, "nerve": 60,
            "skills": ["lore", "lockpicking"], "acts": acts,
        });
        call("create_companion", &sheet.to_string())
    };
    let over_the_ceiling = ["state_flatly", "insist", "dismiss", "mock", "goad", "threaten"];
    let fake = Fake::start([draft(&over_the_ceiling), draft(&["goad", "dismiss", "goad"])]);
    let out = play(&fake, &["--describe", "a sour ferryman"], "tools\n");
    assert!(fake.requests()[1].to_string().contains("at most five acts"));
    assert!(out.contains("goad: Row on. Not kind."), "{out}");

    let stubborn = Fake::start((0..9).map(|_| draft(&["reassure"])));
    let out = play(&stubborn, &["--describe", "a sour ferryman"], "");
    assert!(out.starts_with("error: the model made no sheet") && out.contains("needs warmth above 60"), "{out}");
    assert_eq!(stubborn.requests().len(), 4);
}

#[test]
fn a_key_for_openai_is_sent_elsewhere_only_if_asked() {
    let fake = Fake::start([]);
    for options in [&[][..], &["--key-env", "OPENAI_API_KEY"]] {
        let mut command = binary(&fake, &[&["play", "--companion", "wen"], options].concat());
        output(start(command.env_remove("PARTY_OF_TWO_API_KEY").env("OPENAI_API_KEY", "sk-openai"), ""));
    }
    assert_eq!(fake.record.lock().unwrap().keys, ["", "sk-openai"]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_interrupts_the_model_and_not_the_game() {
    let fake = Fake::start([Reply::Never, speak("mock", "Ha.")]);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keys = std::fs::File::from(terminal.master);
    keys.write_all(b"/retry\nquit\n").unwrap();
    let mut command = binary(&fake, &["play", "--companion", "brakka"]);
    let out = interrupted(&fake, command.stdin(terminal.slave).stdout(Stdio::piped()).spawn().unwrap());
    assert!(out.split_once("Interrupted.").is_some_and(|(_, rest)| rest.contains("Ha.")), "{out}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_game_that_no_one_is_typing() {
    let fake = Fake::start([Reply::Never]);
    interrupted(&fake, start(&mut binary(&fake, &["play", "--companion", "brakka"]), "/retry\n"));
    assert_eq!(fake.requests().len(), 1);
}

/// What `child` prints, if Ctrl-C is pressed during its first request.
#[cfg(unix)]
fn interrupted(fake: &Fake, mut child: Child) -> String {
    while fake.requests().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    output(child)
}
