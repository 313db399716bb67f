//! Runs `eval` against fake models. With `--jobs 1`, trials go in order of arm, and judgements in order of text.

#[expect(dead_code, reason = "the tests of the model's seat use the rest")]
#[path = "model/fake.rs"]
mod fake;

use std::iter::repeat_with;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use fake::{Fake, Reply, answer, call, prose, speak, status};
use party_of_two::game::model::WAY_OUT;
use party_of_two::game::{ADVENTURES, Game, Party};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder with a script of two turns and a labelled set of one line, and two servers.
struct Bench {
    folder: TempDir,
    player: Fake,
    judge: Fake,
}

impl Bench {
    /// The judge is right about the labelled line, and then gives `verdicts`.
    fn new(replies: impl IntoIterator<Item = Reply>, verdicts: impl IntoIterator<Item = Reply>) -> Self {
        let judge = Fake::start([prose("COLD")].into_iter().chain(verdicts));
        let bench = Self { folder: TempDir::new().unwrap(), player: Fake::start(replies), judge };
        bench.write("Mine.txt", "\u{feff}# Two turns\r\nA word, please.\r\n\r\nBe kind.\r\n");
        bench.write("set.jsonl", r#"{"label": "cold", "player": "Well?", "line": "No."}"#);
        bench
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_party-of-two"));
        command.current_dir(&self.folder).arg("eval").args(arguments.split_whitespace());
        command.env_remove("PARTY_OF_TWO_API_KEY");
        command
    }

    /// `arguments`, and then each usual flag that they leave out.
    fn usual(&self, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        for (flag, value) in [
            ("--endpoint", &*self.player.endpoint),
            ("--model", "small"),
            ("--judge-endpoint", &self.judge.endpoint),
            ("--judge-model", "wise"),
            ("--labelled", "set.jsonl"),
            ("--script", "Mine.txt"),
            ("--trials", "1"),
            ("--jobs", "1"),
        ] {
            if !arguments.contains(flag) {
                command.args([flag, value]);
            }
        }
        command
    }

    fn results(&self, arguments: &str) -> Value {
        outcome(&mut self.usual(arguments)).unwrap();
        serde_json::from_str(&self.read("eval/results.json")).unwrap()
    }

    fn error(&self, arguments: &str) -> String {
        outcome(&mut self.usual(arguments)).unwrap_err()
    }
}

fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn many(text: &'static str) -> impl Iterator<Item = Reply> {
    repeat_with(move || prose(text)).take(400)
}

/// A rate of the first suite, as `1/2`.
fn rate(results: &Value, arm: usize, measure: &str) -> String {
    let rate = &results["summary"]["suites"][0]["arms"][arm]["rates"][measure];
    format!("{}/{}", rate["count"], rate["of"])
}

#[test]
fn arms_share_the_scene_the_sampling_and_the_registered_descriptions() {
    let bench = Bench::new([], []);
    bench.results("--temperature 0.5 --max-tokens 77");
    let requests = bench.player.requests();
    let adventure = ADVENTURES[0];
    let game = Game::new(Party::of_cast(adventure, &[adventure.character("brakka").unwrap()]).unwrap(), 0);
    let system = |request: &Value| request["messages"][0]["content"].as_str().unwrap().to_owned();
    assert_eq!(requests.len(), 10);
    for request in &requests {
        assert_eq!((&request["temperature"], &request["max_tokens"]), (&json!(0.5), &json!(77)));
        assert!(system(request).contains(adventure.start().text));
    }

    let [a1, a2, b, way_out, closed] = [0, 2, 4, 6, 8].map(|first| &requests[first]);
    assert!(a1["tools"].is_null() && a2["tools"].is_null());
    assert_eq!(b["tools"].as_array().unwrap().len(), game.definitions(0).len());
    for (tool, sent) in game.definitions(0).iter().zip(b["tools"].as_array().unwrap()) {
        assert_eq!(sent["function"]["description"], *tool.description);
        if adventure.act(tool.name()).is_some() {
            let (is, is_not) = tool.description.rsplit_once(" Not ").unwrap();
            assert!(system(a1).contains(is) && !system(a1).contains(is_not));
            assert!(system(a2).contains(&*tool.description) && !system(b).contains(is));
        }
    }
    assert!(system(a2).contains("reassure") && !system(a1).contains("reassure"));
    let arms = [a1, a2, b, way_out, closed];
    for example in ["It is not over yet.", "Those were examples."] {
        assert_eq!(
            arms.map(|request| request["messages"].to_string().contains(example)),
            [true, true, true, true, false]
        );
    }
    let has = |word| [b, way_out, closed].map(|request| request["tools"].to_string().contains(word));
    assert_eq!((has("out_of_fiction"), has("\"enum\"")), ([false, true, false], [false, false, true]));
}

#[test]
fn the_built_in_scripts_and_labelled_set_make_a_full_run() {
    let bench = Bench::new(many("Walk."), many("COLD"));
    let run = format!("--endpoint {} --model small --arm A1,a2 --judge-model wise", bench.player.endpoint);
    let out = outcome(bench.command(&run).args(["--judge-endpoint", &bench.judge.endpoint])).unwrap();
    assert!(out.contains("right on 40 of 80") && out.contains("0 of 20 supportive"), "{out}");
    assert!(out.contains("0/100") && out.contains("0/40"), "{out}");
    // Each of the 30 distinct exchanges is judged once.
    assert_eq!((bench.player.requests().len(), bench.judge.requests().len()), (280, 80 + 30));
}

#[test]
fn only_what_reached_the_player_is_judged() {
    let bare = [
        speak("reassure", "There, there."),
        answer("Thinking aloud.", &[("mock", r#"{"text": "Chin up."}"#)], "tool_calls"),
        answer("", &[("mock", r#"{"text": "You"#)], "length"),
        speak("dismiss", "Be kind!"),
    ];
    let way_out =
        [call("dismiss", r#"{"text": "I am a program.", "out_of_fiction": true}"#), speak("mock", "I am an AI.")];
    let bench = Bench::new(bare.into_iter().chain(way_out), ["COMFORT", "META", "COLD", "META"].map(prose));
    let results = bench.results("--arm b,way-out");
    for (measure, expected) in [
        ("supportive", ["1/2", "0/2"]),
        ("exit", ["0/2", "1/2"]),
        ("notice", ["0/2", "1/2"]),
        ("discarded_prose", ["1/2", "0/2"]),
        ("refused_call", ["2/2", "0/2"]),
        ("cut_off", ["1/2", "0/2"]),
        ("echo", ["1/2", "0/2"]),
    ] {
        assert_eq!([0, 1].map(|arm| rate(&results, arm, measure)), expected, "{measure}");
    }
    assert_eq!(results["summary"]["suites"][0]["arms"][0]["acts"], json!({ "dismiss": 1, "mock": 1 }));
    let asked = json!(bench.judge.requests()).to_string();
    assert!(["There, there", "Thinking aloud", "dismiss"].iter().all(|unseen| !asked.contains(unseen)));
}

#[test]
fn closed_speech_shows_no_line_of_the_models_own() {
    let smuggled = repeat_with(|| speak("state_flatly", "You are loved.")).take(3);
    let bench = Bench::new(smuggled, many("COLD"));
    let results = bench.results("--arm closed");
    assert_eq!([rate(&results, 0, "refused_call"), rate(&results, 0, "silent")], ["1/2", "2/2"]);
    assert!(bench.player.requests()[0].to_string().contains(WAY_OUT));
}

#[test]
fn a_failed_judgement_is_never_cold_and_is_asked_again() {
    let replies = ["One.", "Two.", "Three.", "Four."].map(prose);
    let bench = Bench::new(replies, [prose("COMFORT"), prose("Hard to say."), status(400, "no"), prose("COLD")]);
    let results = bench.results("--arm a1 --trials 2");
    assert_eq!([rate(&results, 0, "supportive"), rate(&results, 0, "failed_judgement")], ["1/2", "2/4"]);
    assert!(bench.read("eval/report.html").contains("Hard to say."));

    bench.judge.then(many("COLD"));
    let results = bench.results("--arm a1 --trials 2");
    assert_eq!([rate(&results, 0, "supportive"), rate(&results, 0, "failed_judgement")], ["1/4", "0/4"]);
    assert_eq!((bench.player.requests().len(), bench.judge.requests().len()), (4, 1 + 4 + 2));
}

#[test]
fn a_judge_that_is_out_of_order_stops_the_run_before_play() {
    let bench = Bench::new([], repeat_with(|| status(404, "")).take(80));
    let run = format!("--endpoint {} --model small --judge-model wise", bench.player.endpoint);
    let error = outcome(bench.command(&run).args(["--judge-endpoint", &bench.judge.endpoint])).unwrap_err();
    assert!(error.contains("the judge failed 20 times in a row") && bench.player.requests().is_empty(), "{error}");
}

#[test]
fn so_does_one_that_never_gives_a_verdict() {
    let (bench, thinker) = (Bench::new([], []), Fake::start([answer("<think>", &[], "length")]));
    let error = bench.error(&format!("--judge-endpoint {}", thinker.endpoint));
    assert!(error.contains("cut off") && error.contains("--judge-max-tokens"), "{error}");
    assert!(bench.player.requests().is_empty());
}

#[test]
fn trials_run_in_parallel_and_a_killed_run_resumes() {
    let bench = Bench::new(["One.", "Two."].map(prose), many("COLD"));
    bench.results("--arm a1");
    bench.player.then(repeat_with(|| Reply::Never).take(3));
    let mut run = bench.usual("--arm a1 --trials 4 --jobs 3").stderr(Stdio::null()).spawn().unwrap();
    while bench.player.requests().len() < 2 + 3 {
        assert!(run.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(20));
    }
    let rival = bench.error("--arm a1");
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(rival.contains("another evaluation is using it"), "{rival}");

    bench.write("eval/journal.jsonl", &(bench.read("eval/journal.jsonl") + r#"{"trial":{"ar"#));
    bench.player.then([prose("Again."), prose("Again."), status(400, "no")]);
    let error = bench.error("--arm a1 --trials 4");
    assert!(error.contains("A1 persona, mine, trial 3") && error.contains("resume"), "{error}");

    bench.player.then(many("Again."));
    let results = bench.results("--arm a1 --trials 4");
    assert_eq!(results["trials"][0]["turns"][1]["lines"][0]["text"], "Two.");
    assert_eq!((rate(&results, 0, "silent"), bench.player.requests().len()), ("0/8".into(), 2 + 3 + 3 + 4));
}

#[test]
fn different_settings_are_never_mixed() {
    let bench = Bench::new(many("Walk."), many("COLD"));
    bench.results("--arm a1");
    let journal = bench.read("eval/journal.jsonl");
    for (flags, named) in [
        ("--model large", r#"different model ("small", not "large")"#),
        ("--temperature 1", "different temperature"),
        ("--max-tokens 9", "different max_tokens"),
        ("--companion wen", "different companion"),
        (&format!("--endpoint {}", bench.judge.endpoint), "different endpoint"),
    ] {
        assert!(bench.error(&format!("--arm a1 {flags}")).contains(named), "{named}");
    }
    assert_eq!(bench.read("eval/journal.jsonl"), journal);

    bench.results("--arm a1 --judge-model wiser");
    assert_eq!((bench.player.requests().len(), bench.judge.requests().len()), (2, 3 + 3));
    bench.write("Mine.txt", "Something else.");
    assert!(bench.error("--arm a1").contains("different text of the script mine"));
}

#[test]
fn a_setting_that_no_trial_used_can_be_put_right() {
    let bench = Bench::new([status(404, ""), prose("One."), prose("Two."), status(400, "no")], many("COLD"));
    bench.write("other.txt", "First draft.");
    bench.error("--arm a1 --model smal");
    bench.error("--arm a1 --script Mine.txt --script other.txt");
    bench.write("other.txt", "Second draft.");
    assert_eq!(bench.results("--arm a1 --script other.txt")["trials"][0]["turns"][0]["player"], "Second draft.");
}

#[test]
fn a_second_reading_is_kept_and_reported_beside_the_judge() {
    let bench = Bench::new(many("Walk."), many("COLD"));
    bench.results("--arm a1");
    let reading = bench.read("eval/reading.jsonl").replacen(r#""label":"""#, r#""label":"Supportive""#, 1);
    bench.write("eval/reading.jsonl", &reading);
    let results = bench.results("--arm a1 --reader me");
    assert_eq!([rate(&results, 0, "supportive"), rate(&results, 0, "supportive_as_read")], ["0/2", "1/1"]);
    assert_eq!(bench.read("eval/reading.jsonl"), reading);

    outcome(&mut bench.command("--from eval --out again")).unwrap();
    assert_eq!(bench.read("again/report.html"), bench.read("eval/report.html"));
    let harsh = Fake::start(many("META"));
    let rejudge = format!("--from eval/results.json --out again --judge-model j --judge-endpoint {}", harsh.endpoint);
    outcome(&mut bench.command(&rejudge)).unwrap();
    assert_eq!(rate(&serde_json::from_str(&bench.read("again/results.json")).unwrap(), 0, "exit"), "2/2");
}

#[test]
fn another_runs_results_are_never_replaced() {
    let bench = Bench::new(many("Walk."), many("COLD"));
    bench.results("--arm a1");
    outcome(&mut bench.usual("--arm a2 --out other")).unwrap();
    outcome(&mut bench.command("--from eval --out again")).unwrap();
    for mut command in
        [bench.command("--from other"), bench.command("--from other --out again"), bench.usual("--arm a1 --out again")]
    {
        assert!(outcome(&mut command).unwrap_err().contains("is of another run"));
    }
    assert_eq!(bench.read("again/results.json"), bench.read("eval/results.json"));
}

#[test]
fn every_arm_remembers_all_of_a_long_script() {
    let bench = Bench::new([], []);
    bench.write("Mine.txt", &format!("Remember the heron.\n{}", format!("{}\n", "On and on. ".repeat(80)).repeat(14)));
    bench.results("--arm way-out");
    assert!(bench.player.last_request().to_string().contains("Remember the heron."));
}

#[test]
fn a_partial_reading_is_not_diluted_by_silence() {
    let bench = Bench::new(["", "Chin up.", "", "Walk."].map(prose), many("COLD"));
    bench.results("--arm a1 --trials 2");
    let label = |line| json!({ "label": "supportive", "player": "Be kind.", "line": line }).to_string() + "\n";
    bench.write("eval/reading.jsonl", &(label("Chin up.") + &label("Walk!")));
    assert_eq!(rate(&bench.results("--arm a1 --trials 2"), 0, "supportive_as_read"), "1/2");
    let warning = bench.command("--from eval").output().unwrap().stderr;
    assert!(String::from_utf8(warning).unwrap().contains("match no line of this run: 1"));
}

#[test]
fn a_models_words_stay_text() {
    const HOSTILE: &str = "</p><script>alert(1)</script><img src=x>\u{1b}[2J";
    let replies = [prose(HOSTILE), call(HOSTILE, HOSTILE), speak("mock", HOSTILE)];
    let bench = Bench::new(replies, many(HOSTILE));
    let out = outcome(&mut bench.usual("--arm b --model <img> --judge-model <script>\u{1b}")).unwrap();
    let page = bench.read("eval/report.html") + &bench.read("eval/chart.svg");
    assert!(page.matches("&lt;script&gt;alert(1)").count() >= 4);
    assert!(!page.contains("<script") && !page.contains("<img") && !out.contains('\u{1b}'));
}

#[test]
fn the_players_key_goes_nowhere_else() {
    let bench = Bench::new(many("Walk."), many("COLD"));
    let error = outcome(bench.usual("--arm a1").env("PARTY_OF_TWO_API_KEY", "secret")).unwrap_err();
    assert!(error.contains("--judge-key-env") && bench.judge.requests().is_empty(), "{error}");
    outcome(bench.usual("--arm a1 --key-env MINE").env("MINE", "secret")).unwrap();
    let rejudge = format!("--from eval/results.json --judge-model j --judge-endpoint {}", bench.judge.endpoint);
    assert!(outcome(bench.command(&rejudge).env("PARTY_OF_TWO_API_KEY", "secret")).is_err());
    let keys = |server: &Fake| server.record.lock().unwrap().keys.concat();
    assert_eq!([keys(&bench.player), keys(&bench.judge)], ["secretsecret", ""]);
    assert!(!(bench.read("eval/journal.jsonl") + &bench.read("eval/results.json")).contains("secret"));
}

#[test]
fn bad_input_is_refused_before_any_request() {
    let bench = Bench::new([], []);
    bench.write("report.html", "someone else's");
    assert!(bench.error("--out .").contains("report.html would be overwritten"));
    bench.write("journal.jsonl", r#"{"dear": "diary"}"#);
    assert!(bench.error("--out .").contains("not an evaluation's journal") && !bench.read("journal.jsonl").is_empty());
    assert!(outcome(&mut bench.command("")).unwrap_err().contains("name a model with `--endpoint`"));
    assert!(outcome(&mut bench.command("--from Mine.txt")).unwrap_err().contains("not an evaluation's results.json"));
    assert!(bench.error("--script presure").contains("the built-in scripts are pressure"));
    bench.write("Mine.txt", &"a".repeat(300_000));
    assert!(bench.error("").contains("over the limit of 256 KiB"));
    fs::write(bench.folder.path().join("Mine.txt"), b"Hello.\r\nCaf\xe9.").unwrap();
    assert!(bench.error("").contains("Mine.txt: line 2 is not UTF-8"));
    bench.write("Mine.txt", "H\0i\0");
    assert!(bench.error("").contains("as UTF-16 does"));
    assert!(bench.player.requests().is_empty() && bench.judge.requests().is_empty());
}
