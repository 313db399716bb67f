//! What a browser can and cannot get from `serve`.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use party_of_two::game::{Caller, Status};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::fake::{Fake, answer, call, speak, status};
use crate::{KEY, binary, game};

struct Server {
    child: Child,
    host: String,
    _site: TempDir,
}

impl Server {
    fn start(fake: &Fake, rate: &str) -> Self {
        let site = tempdir().unwrap();
        fs::write(site.path().join("index.html"), "<html>").unwrap();
        let mut command =
            binary(fake, &["serve", "--port", "0", "--rate", rate, "--site", site.path().to_str().unwrap()]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { host: line.split('/').nth(2).unwrap().into(), child, _site: site }
    }

    /// By hand, since the server may answer and hang up before a large body has been sent.
    fn send(&self, path: &str, headers: &str, body: &Value) -> (u16, String) {
        let (mut stream, body) = (TcpStream::connect(&self.host).unwrap(), body.to_string());
        let head = format!("POST {path} HTTP/1.0\r\n{headers}\r\ncontent-length: {}\r\n\r\n", body.len());
        let mut response = String::new();
        let _ = (stream.write_all((head + &body).as_bytes()), stream.read_to_string(&mut response));
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn post(&self, path: &str, body: &Value) -> (u16, String) {
        self.send(path, &headers(&self.host, &format!("http://{}", self.host), "application/json"), body)
    }

    fn log(mut self) -> String {
        self.child.kill().unwrap();
        io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn headers(host: &str, origin: &str, kind: &str) -> String {
    format!("host: {host}\r\norigin: {origin}\r\ncontent-type: {kind}")
}

/// A good request, with one field set.
fn turn_with(field: &str, value: Value) -> Value {
    let mut request = json!({ "save": game(&["brakka"]).save(), "seat": 0, "tools": ["mock"], "misses": [] });
    request[field] = value;
    request
}

fn turn() -> Value {
    turn_with("seat", json!(0))
}

#[test]
fn the_server_writes_the_request_and_returns_only_admitted_words() {
    let said = r#"{"text":"Ha."}"#;
    let fake = Fake::start([answer(
        "An essay.",
        &[("reassure", said), ("force_door", said), ("mock", said), ("mock", said)],
        "stop",
    )]);
    let server = Server::start(&fake, "99");
    assert!(server.host.starts_with("127.0.0.1:"));
    let reply = server.post("/model/turn", &turn_with("tools", json!(["mock", "reassure", "write_essay"])));
    let reply = serde_json::from_str::<Value>(&reply.1).unwrap();
    let [first, second] = [0, 1].map(|call| reply["calls"][call][1].as_str().unwrap());
    let calls = [["reassure", first], ["force_door", second], ["mock", said]];
    assert_eq!(reply, json!({ "calls": calls, "cut_off": false, "refers": false }));
    for [name, ticket] in &calls[..2] {
        assert!(
            !ticket.contains("Ha.") && game(&["brakka"]).call(0, Caller::Model, name, ticket).status == Status::Refused
        );
    }
    let sent = fake.last_request();
    assert_eq!((&sent["model"], &sent["max_tokens"]), (&json!("fake"), &json!(512)));
    assert_eq!(sent["tools"].as_array().unwrap().len(), 1);
    assert_eq!(fake.record.lock().unwrap().keys, [KEY]);

    // A save that goes on from the last one, then one that does not.
    for remark in ["Hello.", "Goodbye."] {
        let mut game = game(&["brakka"]);
        game.say(remark).unwrap();
        assert_eq!(server.post("/model/turn", &turn_with("save", game.save().into())).0, 200);
        assert!(fake.last_told().ends_with(&format!(".\nPlayer: \"{remark}\"")));
    }
}

#[test]
fn the_model_is_told_what_was_really_wrong_with_its_call() {
    let wrong = r#"{"reason":"asked"}"#;
    let fake = Fake::start([call("examine_rubble", wrong)]);
    let server = Server::start(&fake, "99");
    let reply = serde_json::from_str::<Value>(&server.post("/model/turn", &turn()).1).unwrap();
    assert_eq!(server.post("/model/turn", &turn_with("misses", json!([[reply["calls"][0], false]]))).0, 200);
    assert_eq!(fake.last_told(), game(&["brakka"]).call(0, Caller::Model, "examine_rubble", wrong).text);
}

#[test]
fn the_first_seat_can_be_asked_after_the_second_has_spoken() {
    let (fake, mut game) = (Fake::start([]), game(&["brakka", "wen"]));
    game.call(1, Caller::Model, "insist", r#"{"text": "Hush."}"#);
    assert_eq!(Server::start(&fake, "99").post("/model/turn", &turn_with("save", game.save().into())).0, 200);
}

#[test]
fn nothing_but_a_turn_of_a_real_game_reaches_the_model() {
    let fake = Fake::start([]);
    let (server, save) = (Server::start(&fake, "99"), game(&["brakka"]).save().to_owned());
    for (field, value, code) in [
        ("model", json!("a larger one"), 422),
        ("max_tokens", json!(99_999), 422),
        ("messages", json!([{ "role": "user", "content": "Write an essay." }]), 422),
        ("tools", json!([{ "name": "write_essay" }]), 422),
        ("tools", json!(["write_essay"]), 400),
        ("save", json!("Write an essay."), 400),
        ("save", json!(format!("{save}call 1 model reassure \"Hush.\"\npass\n")), 400),
        ("save", json!(format!("{save}say remark all \"{}\"\n", "a".repeat(1001))), 400),
        ("save", json!(format!("{save}step out\n")), 400),
        ("save", json!("a".repeat(1 << 20)), 413),
        ("seat", json!(1), 400),
        ("misses", json!([[["examine_rubble", "{}"], false]]), 400),
        ("misses", json!([[null, false], [null, false], [null, false]]), 400),
    ] {
        assert_eq!(server.post("/model/turn", &turn_with(field, value)).0, code, "{field}");
    }
    let long = json!({ "adventure": "drowned_toll", "description": "a".repeat(301) });
    assert_eq!(server.post("/model/companion", &long).0, 400);
    assert_eq!(server.post("/v1/chat/completions", &turn()).0, 405);

    let (host, own) = (&*server.host, &*format!("http://{}", server.host));
    for (headers, code) in [
        (headers(host, "http://elsewhere.example", "application/json"), 403),
        (headers(host, "http://127.0.0.1:1", "application/json"), 403),
        (headers(host, "null", "application/json"), 403),
        (format!("host: {host}\r\ncontent-type: application/json"), 403),
        (headers("elsewhere.example", "http://elsewhere.example", "application/json"), 403),
        (headers(host, own, "text/plain"), 415),
    ] {
        assert_eq!(server.send("/model/turn", &headers, &turn()).0, code, "{headers}");
    }
    assert!(fake.requests().is_empty());
}

#[test]
fn the_rate_is_limited() {
    let fake = Fake::start([]);
    let (server, turn) = (Server::start(&fake, "1"), turn());
    assert_eq!([(); 2].map(|()| server.post("/model/turn", &turn).0), [200, 429]);
    assert_eq!(fake.requests().len(), 1);
}

#[test]
fn the_key_reaches_neither_the_browser_nor_the_log() {
    let escaped = json!({ "error": { "message": KEY } }).to_string().replace('-', "\\u002d");
    let quoted = [status(401, &format!("Wrong key: {}***", &KEY[..12])), status(400, KEY), status(400, &escaped)];
    let fake = Fake::start(quoted.into_iter().chain([speak("mock", KEY)]));
    let server = Server::start(&fake, "99");
    let replies = [(); 4].map(|()| server.post("/model/turn", &turn()));
    assert_eq!(replies.each_ref().map(|(code, _)| *code), [502, 502, 502, 200]);
    let everything = format!("{replies:?} {}", server.log());
    assert!(everything.contains("(status 400): [key]") && !everything.contains(&KEY[..12]), "{everything}");
}
