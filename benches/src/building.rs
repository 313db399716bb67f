//! What toolgate costs a user's `cargo`, against rmcp's macros.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use cross_tests::project::Project;
use serde_json::Value;

use crate::measure::{heading, median, milliseconds};
use crate::shapes;
use crate::typed_tools::{self, DESCRIPTION, list, type_name};

const DERIVES: &str = "#[derive(serde::Deserialize, schemars::JsonSchema)]";
const WITH_TOOLGATE: &str = "toolgate = { path = TOOLGATE }\nserde_json = \"1\"";
const WITH_DERIVES: &str = "serde = { version = \"1\", features = [\"derive\"] }\nschemars = \"1\"\nserde_json = \"1\"";

/// One crate's dependencies and its `lib.rs`.
struct Subject {
    project: Project,
    source: String,
}

impl Subject {
    fn new(name: &str, dependencies: &str, source: &str) -> Self {
        let project = Project::with_manifest(name, &format!("edition = \"2024\"\n[dependencies]\n{dependencies}"));
        Self { project, source: format!("#![allow(warnings)]\n{source}") }
    }

    fn toolgate(catalogue: &Value, tools: &[Value]) -> Self {
        Self::new(
            "with-toolgate",
            WITH_TOOLGATE,
            &(typed_tools::gated(tools) + &typed_tools::scope("State", catalogue, tools)),
        )
    }

    fn rmcp(tools: &[Value]) -> Self {
        let mut source = typed_tools::derived(tools, DERIVES);
        source += "use rmcp::handler::server::wrapper::Parameters;\npub struct Server;\n#[rmcp::tool_router]\nimpl Server {\n";
        for tool in tools {
            let (name, arguments) = (tool["name"].as_str().unwrap_or_default(), type_name(&tool["name"]));
            let _ = writeln!(source, "{DESCRIPTION}\n#[rmcp::tool]\nfn {name}(&self, _: Parameters<{arguments}>) {{}}");
        }
        source += "}\n#[rmcp::tool_handler]\nimpl rmcp::ServerHandler for Server {}\n";
        Self::new("with-rmcp", &format!("rmcp = \"3.17\"\n{WITH_DERIVES}"), &source)
    }

    /// Seconds for `cargo` with a user's default settings, after a description is changed to carry `edit`.
    fn time(&self, command: &str, edit: usize, cold: bool) -> Result<f64> {
        self.project.write("src/lib.rs", &self.source.replacen("/// ", &format!("/// {edit:03} "), 1));
        let mut cargo = self.project.command(&[command, "--quiet"]);
        cargo.env_remove("CARGO_INCREMENTAL").env_remove("CARGO_PROFILE_DEV_DEBUG").env_remove("CARGO_BUILD_BUILD_DIR");
        cargo.env(
            "CARGO_TARGET_DIR",
            if cold { self.project.folder() } else { cross_tests::project::workspace() }.join("target/timed"),
        );
        let (elapsed, status) = milliseconds(|| cargo.status());
        ensure!(status?.success(), "cargo {command} failed");
        Ok(elapsed / 1000.0)
    }

    fn cold(&self) -> Result<f64> {
        self.project.write("src/lib.rs", "").succeed(&["fetch"]);
        self.time("build", 0, true)
    }
}

/// `copies` of the catalogue, each tool under a name of its own.
fn repeated(catalogue: &Value, copies: usize) -> Vec<Value> {
    let rename = |tool: &Value, copy| {
        let mut tool = tool.clone();
        tool["name"] = format!("{}_v{copy}", tool["name"].as_str().unwrap_or_default()).into();
        tool
    };
    (0..copies).flat_map(|copy| list(&catalogue["tools"]).iter().map(move |tool| rename(tool, copy))).collect()
}

pub fn check_after_edit(copies: usize) -> Result<()> {
    let catalogue: Value = serde_json::from_str(typed_tools::CATALOGUE)?;
    heading("`cargo check` after an edit", &["Tools", "toolgate s", "rmcp s", "Ratio", "Derives alone s"]);
    let (tools, runs) = (repeated(&catalogue, copies), if copies == 1 { 11 } else { 3 });
    let floor = Subject::new("with-derives", WITH_DERIVES, &typed_tools::derived(&tools, DERIVES));
    let subjects = [Subject::toolgate(&catalogue, &tools), Subject::rmcp(&tools), floor];
    // They take turns, so that noise falls on them all. The first round is no edit.
    let round = |edit| subjects.iter().map(|subject| subject.time("check", edit, false)).collect();
    let rounds = (0..=runs).map(round).collect::<Result<Vec<Vec<f64>>>>()?;
    let of = |subject: usize| median(runs, |run| Ok(rounds[run + 1][subject]));
    let (ours, theirs, floor) = (of(0)?, of(1)?, of(2)?);
    println!("| {} | {ours:.2} | {theirs:.2} | {:.1} | {floor:.2} |", tools.len(), theirs / ours);
    Ok(())
}

/// Every adventure is in the one crate, as in the game, and one room's prose changes.
pub fn check_after_room_edit() -> Result<()> {
    let content = cross_tests::project::workspace().join("game/src/content");
    let hall = fs::read_to_string(content.join("toll/hall.rs"))?;
    let subject = Subject::new("with-rooms", "toolgate = { path = TOOLGATE, features = [\"game\"] }", "mod content;");
    copy(&content, &subject.project.folder().join("src/content"))?;
    let check = |edit: usize| {
        subject.project.write("src/content/toll/hall.rs", &hall.replacen("queueing", &format!("queueing {edit}"), 1));
        subject.time("check", 0, false)
    };
    check(0)?;
    heading("`cargo check` after editing a room", &["Seconds"]);
    println!("| {:.2} |", median(3, |run| check(run + 1))?);
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return Ok(fs::copy(from, to).map(drop)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))
    })
}

pub fn cold_build() -> Result<()> {
    let catalogue: Value = serde_json::from_str(typed_tools::CATALOGUE)?;
    let tool = &list(&catalogue["tools"])[..1];
    let (ours, theirs) = (Subject::toolgate(&catalogue, tool).cold()?, Subject::rmcp(tool).cold()?);
    heading("A cold build of a crate with one tool", &["toolgate s", "rmcp s", "Ratio"]);
    println!("| {ours:.1} | {theirs:.1} | {:.1} |", theirs / ours);
    Ok(())
}

pub fn growth() -> Result<()> {
    heading("`cargo build` of a chain of tools, dependencies aside", &["Tools", "Seconds", "ms a tool"]);
    let chain = |tools: u16| {
        Subject::new(&format!("chain{tools}"), WITH_TOOLGATE, &shapes::source(shapes::chain, tools.into(), 1))
    };
    chain(1).time("build", 0, false)?;
    for tools in [500, 1500, 5000] {
        let seconds = chain(tools).time("build", 0, false)?;
        println!("| {tools} | {seconds:.1} | {:.1} |", seconds * 1000.0 / f64::from(tools));
    }
    Ok(())
}
