//! Runs the real binary.

use std::fs;
use std::io::{BufRead, BufReader, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

struct Run {
    out: String,
    error: String,
    succeeded: bool,
}

fn binary(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_party-of-two"));
    command.current_dir(folder).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    command
}

fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut lines = tempfile::tempfile().unwrap();
    lines.write_all(input.as_ref()).unwrap();
    lines.rewind().unwrap();
    let output = binary(folder, arguments).stdin(lines).output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { out, error, succeeded: output.status.success() }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(tempdir().unwrap().path(), arguments, input)
}

/// A process that is killed with the test.
struct Running(Child);

impl Running {
    /// Starts the binary, and gives its first line that is not blank.
    fn start(folder: &Path, arguments: &str) -> (Self, String) {
        let mut child = Self(binary(folder, arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(child.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let first = lines.find(|line| !line.is_empty()).unwrap();
        (child, first)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn tools_prints_the_live_names() {
    let out = run("tools --companion wen --room hall --flag vault_open --flag seen_bones", "").out;
    let mut names: Vec<_> = out.lines().collect();
    names.sort_unstable();
    assert_eq!(
        names.join(" "),
        "admit_fear examine_brazier examine_murals insist move_cistern move_landing move_vault reassure share_memory \
         state_flatly wait_for_moment"
    );
    assert!(!run("tools --companion Wen --warmth 70", "").out.contains("admit_fear"));
    assert!(run("tools --companion brakka --json", "").out.contains("\"inputSchema\""));
}

#[test]
fn an_unknown_id_gets_the_nearest() {
    for (arguments, nearest) in [
        ("tools --companion braka", "brakka"),
        ("tools --companion wen --room hal", "hall"),
        ("tools --companion wen --flag valt_open", "vault_open"),
        ("play --companion ilka", "ilke"),
        ("play --adventure drowned", "drowned_toll"),
    ] {
        let Run { error, succeeded, .. } = run(arguments, "");
        assert!(!succeeded && error.contains(&format!("Did you mean `{nearest}`?")), "{error}");
    }
}

#[test]
fn play_reaches_the_ending_from_typed_lines() {
    let lines =
        "examine rubbel\nforce the door\nforce the door\ngo to the hall\nread the murals\nmove_vault\nx ledger\n";
    let Run { out, succeeded, .. } = run("play --companion brakka --seed 0", lines);
    assert!(succeeded);
    for expected in ["Did you mean `rubble`?", "d20 18 + 2 = 20 vs DC 14", "gains move_vault", "The End"] {
        assert!(out.contains(expected), "{expected} in {out}");
    }
    let untidy = format!("\u{feff}{}", lines.replace('\n', " \r\n\r\n"));
    assert_eq!(run("play --companion BRAKKA --seed 0", untidy).out, out);
}

#[test]
fn play_asks_for_companions_and_shows_what_is_asked_for() {
    let out =
        run("play --seed 1", "nobody\nbrakka and wen\n1\n99\nsheet\ntools\nmap\nhelp\npause\nhi\nquit\nresume").out;
    for expected in [
        "there is no companion `nobody`",
        "With Brakka, Sister Wen.",
        "You examine the lead seal.",
        "No action has that number",
        "reassure: needs warmth above 60, has 15",
        "force_door: ",
        "(you are here)",
        "Not done: play is stopped",
    ] {
        assert!(out.contains(expected), "{expected} in {out}");
    }
    assert!(!out.contains("You step back in"));
}

#[test]
fn what_a_new_player_types_is_understood() {
    let folder = tempdir().unwrap();
    let lines = "Sister Wen and 3.\n\x1b[A\n1.\nsave yourself.\nsave game.txt\n/save \"~/my game\"\n";
    fs::write(folder.path().join("lines"), lines).unwrap();
    let mut play = binary(folder.path(), "play");
    play.envs(["HOME", "USERPROFILE"].map(|home| (home, folder.path())));
    assert!(play.stdin(fs::File::open(folder.path().join("lines")).unwrap()).output().unwrap().status.success());
    let [save, copy] = ["game.txt", "my game"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(save.contains("companion wen\ncompanion ilke\n") && save.contains("do examine_"), "{save}");
    assert!(save.matches("\nsay ").count() == 1 && save.contains("\"save yourself.\"") && save == copy, "{save}");
}

#[test]
fn control_characters_and_endless_lines_never_reach_the_terminal() {
    let folder = tempdir().unwrap();
    let input = [b"a\x1b[2Jb\x07\xc2\x9b\n", "x".repeat(100_000).as_bytes(), b"\nlast\n"].concat();
    let typed = run_in(folder.path(), "play --companion ilke --save game", input).out;
    assert!(typed.contains("at most 1000 characters") && typed.contains("You: \"last\"") && !typed.contains("xxx"));

    let save = fs::read_to_string(folder.path().join("game")).unwrap();
    fs::write(folder.path().join("loud"), save.clone() + "call 1 outside mock \"\x1b]0;title\x07\"\n").unwrap();
    fs::write(folder.path().join("bad"), save + "\x1b[2J\n").unwrap();
    let (loaded, refused) =
        (run_in(folder.path(), "play --load loud", ""), run_in(folder.path(), "play --load bad", ""));
    assert!(loaded.out.contains("]0;title") && refused.error.contains("damaged"));
    for shown in [typed, loaded.out, refused.error] {
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}

#[test]
fn a_file_of_lines_plays_the_same_game_or_says_why_not() {
    let play = |input: &[u8]| run("play --companion brakka --seed 1", input);
    let clean = play(b"1\nwait\n").out;
    assert!([&b"1\rwait\r"[..], b"\xef\xbb\xbf1\r\n\r\nWAIT"].iter().all(|input| play(input).out == clean));
    assert!(play(b"1\r\nI don\x92t know\n").error.contains("line 2 is not UTF-8"));
    assert!(play(b"1\0\n\0").error.contains("UTF-16"));
}

#[test]
fn a_game_played_in_two_sittings_is_the_same_game() {
    let folder = tempdir().unwrap();
    let (play, read) = (|arguments, input| run_in(folder.path(), arguments, input), |name| folder.path().join(name));
    play("play --companion wen --seed 4 --save whole", "hello\nwait\n1\nwait\n/transcript whole.txt\n");
    play("play --companion wen --seed 4 --save split", "hello\nwait\n");
    play("play --save split", "1\nwait\n/transcript split.txt\n");
    for [whole, split] in [["whole", "split"], ["whole.txt", "split.txt"]] {
        assert_eq!(fs::read_to_string(read(whole)).unwrap(), fs::read_to_string(read(split)).unwrap());
    }
}

#[test]
fn no_file_is_ever_overwritten() {
    let folder = tempdir().unwrap();
    let (path, play) = (folder.path().join("kept"), |arguments, input| run_in(folder.path(), arguments, input));
    fs::write(&path, "party-of-two save 9\n").unwrap();
    assert!(play("play --companion wen --save kept", "hello\n").error.contains("newer release"));
    assert!(play("play --companion wen --save wen", "/save kept\n").out.contains("cannot create kept"));
    assert!(!play("play --load wen --save kept", "").succeeded);
    assert!(play("report --out kept", "").error.contains("not an earlier report"));
    assert!(play("report", "").succeeded && play("report", "").succeeded);
    assert_eq!(fs::read_to_string(path).unwrap(), "party-of-two save 9\n");

    assert!(play("play --companion ilke --save wen", "").error.contains("holds another game"));
    let _first = Running::start(folder.path(), "play --save wen");
    assert!(play("play --save wen", "").error.contains("in use"));
}

#[test]
fn a_companion_can_be_created_from_a_file() {
    let folder = tempdir().unwrap();
    let sheet = r#"{"name": "Pell", "str": 12, "dex": 10, "wis": 14, "cha": 9, "warmth": 40, "nerve": 60,
        "skills": ["force"], "acts": ["state_flatly", "goad"]}"#;
    fs::write(folder.path().join("good"), format!("\u{feff}{sheet}")).unwrap();
    fs::write(folder.path().join("bad"), sheet.replace("goad", "reassure")).unwrap();
    assert!(run_in(folder.path(), "play --create good", "hello\n").out.contains("Pell: \""));
    assert!(run_in(folder.path(), "play --create bad", "").error.contains("needs warmth above 60, has 40"));
}

#[test]
fn serve_gives_types_compression_and_a_policy_to_its_own_host_only() {
    let folder = tempdir().unwrap();
    for name in ["index.html", "page.js", "page.wasm"] {
        fs::write(folder.path().join(name), "words ".repeat(100)).unwrap();
    }
    let (_server, line) = Running::start(folder.path(), "serve --site . --port 0");
    let url = line.rsplit(' ').next().unwrap();
    assert!(url.starts_with("http://127.0.0.1:"), "{line}");
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    for (path, mime) in [("", "text/html"), ("page.js", "text/javascript"), ("page.wasm", "application/wasm")] {
        let response = agent.get(format!("{url}{path}")).call().unwrap();
        assert_eq!(response.headers()["content-type"], mime);
        assert!(response.headers()["content-security-policy"].as_bytes().starts_with(b"default-src 'none'"));
    }
    let compressed = agent.get(format!("{url}page.wasm")).header("accept-encoding", "gzip").call().unwrap();
    assert_eq!(compressed.headers()["content-encoding"], "gzip");
    assert_eq!(agent.get(format!("{url}absent")).call().unwrap().status(), 404);
    assert_eq!(agent.get(url).header("host", "elsewhere.example").call().unwrap().status(), 403);
}

#[test]
fn serve_without_a_page_says_what_to_do() {
    assert!(run("serve --site .", "").error.contains("has no index.html"));
    if option_env!("PARTY_OF_TWO_SITE").is_none() {
        assert!(run("serve --port 0", "").error.contains("cargo xtask play"));
    }
}
