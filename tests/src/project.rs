//! A user's crate, built by a real `cargo`.
#![expect(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;

/// The root of this checkout.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The target folder of everything that is built from outside the checkout.
pub fn outside_target() -> PathBuf {
    workspace().join("target/outside")
}

/// Has any cargo that `command` starts reuse the dependencies that the workspace or another test has built.
pub fn share_builds(command: &mut Command) {
    command.env("CARGO_TARGET_DIR", outside_target()).env("CARGO_BUILD_BUILD_DIR", workspace().join("target"));
    command.env("CARGO_PROFILE_DEV_DEBUG", "false");
}

/// A binary crate in a folder outside the checkout, which is removed when this is dropped.
pub struct Project {
    folder: PathBuf,
}

/// One error or warning from rustc.
#[derive(Debug)]
pub struct Diagnostic {
    /// Its text.
    pub message: String,
    /// The file that it points at.
    pub file: String,
    /// The line that it points at.
    pub line: u64,
}

impl Project {
    /// A crate on edition 2024 that depends on `toolgate` alone. `name` must be unique among the tests.
    pub fn new(name: &str) -> Self {
        Self::with_manifest(name, "edition = \"2024\"\n[dependencies]\ntoolgate = { path = TOOLGATE }")
    }

    /// `rest` follows the package's name and version. `TOOLGATE` in it stands for that crate's path.
    pub fn with_manifest(name: &str, rest: &str) -> Self {
        let project = Self { folder: env::temp_dir().join(format!("toolgate-{name}-{}", std::process::id())) };
        let rest = rest.replace("TOOLGATE", &Value::from(workspace().join("macros/toolgate").to_str()).to_string());
        project
            .write("Cargo.toml", &format!("[workspace]\n[package]\nname = \"{name}\"\nversion = \"0.0.0\"\n{rest}\n"));
        fs::copy(workspace().join("Cargo.lock"), project.folder.join("Cargo.lock")).unwrap();
        project
    }

    /// Its folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes one of its files.
    pub fn write(&self, path: &str, contents: &str) -> &Self {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// `cargo` in its folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(&self.folder);
        share_builds(cargo.env("CARGO_INCREMENTAL", "0"));
        cargo
    }

    /// Runs `cargo`, which must succeed, and gives its standard output.
    pub fn succeed(&self, arguments: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let stdout = String::from_utf8(stdout).unwrap();
        assert!(status.success(), "cargo {arguments:?} failed:\n{stdout}\n{}", String::from_utf8_lossy(&stderr));
        stdout
    }

    /// Runs `cargo build`, which must fail, and gives its errors.
    pub fn errors(&self) -> Vec<Diagnostic> {
        let output = self.command(&["build", "--message-format=json"]).output().unwrap();
        assert!(!output.status.success(), "the build passed");
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map(Result::unwrap);
        let errors = lines.filter(|line| line["message"]["level"] == "error").filter_map(|line| {
            let span = line["message"]["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
            let (message, file) = (line["message"]["message"].as_str()?.into(), span["file_name"].as_str()?.into());
            Some(Diagnostic { message, file, line: span["line_start"].as_u64()? })
        });
        errors.collect()
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
