//! The official Python client, conformance suite and Inspector against the MCP host.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

const OLD: &str = "2025-11-25";
const NEW: &str = "2026-07-28";

const SCENARIOS_OF_BOTH: &[&str] = &[
    "tools-list",
    "tools-call-simple-text",
    "tools-call-image",
    "tools-call-audio",
    "tools-call-embedded-resource",
    "tools-call-mixed-content",
    "tools-call-error",
    "tools-call-with-progress",
    "json-schema-2020-12",
    "dns-rebinding-protection",
    "server-sse-multiple-streams",
];

/// The folder of the examples, which a test of the whole workspace has built already, with these features.
static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = "build --workspace --all-features --example admin --example finance --message-format json";
    let messages = run(Command::new(env!("CARGO")).args(build.split(' ')));
    let executable = |line| serde_json::from_str::<Value>(line).ok()?["executable"].as_str().map(PathBuf::from);
    messages.lines().find_map(executable).unwrap().parent().unwrap().to_owned()
});

/// A server on a free loopback port, which ends with the test.
struct Running {
    process: Child,
    url: String,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { process, url: line.trim().strip_prefix("Listening on ").expect(&line).to_owned() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

/// Gives all that a command printed, once it has succeeded.
fn run(command: &mut Command) -> String {
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{printed}");
    printed
}

fn node(program: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(Path::new("mcp/node_modules/.bin").join(program));
    node
}

fn conforms(version: &str, own_scenarios: &[&str]) {
    let server = Running::start(&mut Command::new(env!("CARGO_BIN_EXE_mcp-fixture")));
    for scenario in SCENARIOS_OF_BOTH.iter().chain(own_scenarios) {
        let options = ["server", "--url", &server.url, "--spec-version", version, "--scenario", scenario];
        let report = run(node("conformance").args(options).args(["--expected-failures", "mcp/not-applicable.yaml"]));
        let summary = report.lines().find(|line| line.starts_with("Passed: ")).expect(&report);
        assert!(!summary.starts_with("Passed: 0/"), "{report}");
        println!("{version} {scenario}: {summary}");
    }
}

#[test]
#[ignore = "needs Python packages: run `cargo xtask test`"]
fn the_python_client_drives_admin() {
    run(Command::new("python3").arg("python/drive_admin.py").arg(EXAMPLES.join("admin")));
}

#[test]
#[ignore = "needs Node packages: run `cargo xtask test`"]
fn conforms_to_2025_11_25() {
    conforms(
        OLD,
        &["server-initialize", "server-session-lifecycle", "ping", "tools-call-sampling", "tools-call-elicitation"],
    );
}

#[test]
#[ignore = "needs Node packages: run `cargo xtask test`"]
fn conforms_to_2026_07_28() {
    let headers = ["http-header-validation", "http-custom-header-server-validation"];
    conforms(
        NEW,
        &[&headers[..], &["server-stateless", "caching", "input-required-result-basic-elicitation"]].concat(),
    );
}

#[test]
#[ignore = "needs Node packages: run `cargo xtask test`"]
fn the_inspector_finds_nothing_in_any_tool_of_the_examples() {
    let folder = tempfile::tempdir().unwrap();
    let (admin, finance) = (EXAMPLES.join("admin"), EXAMPLES.join("finance"));
    let database = folder.path().join("bank.db");
    run(Command::new(&finance).arg(&database).arg("init"));
    run(Command::new(&finance).arg(&database).args(["approve", "bakery-till", "mill-main", "5000"]));
    run(Command::new(&admin).arg("--database").arg(&database).arg("open"));
    let http = Running::start(Command::new(&admin).arg("--database").arg(&database).args(["--http", "0"]));

    for era in ["legacy", "modern"] {
        let stdio = [finance.to_str().unwrap(), database.to_str().unwrap(), "stdio", "bakery"];
        for (server, tools) in [(&[http.url.as_str(), "--transport", "http"][..], 6), (&stdio[..], 4)] {
            let strict = ["--method", "tools/list", "--strict", "--protocol-era", era];
            let report = run(node("mcp-inspector").arg("--cli").args(server).args(strict).env("HOME", folder.path()));
            // Findings, warnings too, are printed after the list, and would stop this from parsing.
            let list: Value = serde_json::from_str(&report).expect(&report);
            assert_eq!(list["tools"].as_array().unwrap().len(), tools);
        }
    }
}
