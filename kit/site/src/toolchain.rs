use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// Rust's name for the browser.
pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge has no wasm library for 1.95.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A Rust toolchain that can build for the browser.
#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The folder of its programs, unless they are the ones on `PATH`.
    bin: Option<PathBuf>,
}

impl Toolchain {
    /// The usual toolchain, if it has the wasm target.
    pub fn installed() -> Option<Self> {
        let usual = Self { bin: None };
        let libraries = usual.sysroot().ok()?.join("lib/rustlib").join(TARGET);
        libraries.is_dir().then_some(usual)
    }

    /// The usual toolchain if it has the wasm target or rustup can add it, and otherwise
    /// conda-forge's, which micromamba installs under `tools`.
    pub fn install(tools: &Path) -> Result<Self> {
        let prefix = tools.join("rust-wasm");
        let from_rustup = || {
            // If the fallback exists then rustup has failed before, and it fails slowly.
            (!prefix.exists()).then(|| Command::new("rustup").args(["target", "add", TARGET]).status())?.ok()?;
            Self::installed()
        };
        if let Some(usual) = Self::installed().or_else(from_rustup) {
            return Ok(usual);
        }
        let bin = process::conda_forge(&prefix, "rustc", &CONDA_PACKAGES).with_context(|| {
            format!("the page needs Rust's wasm target: run `rustup target add {TARGET}`, or install micromamba")
        })?;
        Ok(Self { bin: Some(bin) })
    }

    /// A `PATH` on which it is the usual toolchain.
    pub fn path(&self) -> Result<OsString> {
        process::path_with(self.bin.clone())
    }

    /// A cargo subcommand for the wasm target.
    pub fn cargo(&self, subcommand: &str, target_dir: &Path) -> Result<Command> {
        let mut cargo = self.host_cargo(subcommand, target_dir)?;
        cargo.args(["--target", TARGET]);
        Ok(cargo)
    }

    pub(crate) fn host_cargo(&self, subcommand: &str, target_dir: &Path) -> Result<Command> {
        let mut cargo = Command::new(self.program("cargo"));
        cargo.args([subcommand, "--target-dir"]).arg(target_dir);
        // In a build script, the outer cargo has locked its own build folder and passes on its own flags.
        cargo.env("CARGO_BUILD_BUILD_DIR", target_dir).env_remove("CARGO_ENCODED_RUSTFLAGS");
        if self.bin.is_some() {
            // An outer cargo names its own programs in these.
            cargo.env("PATH", self.path()?).env_remove("CARGO").env_remove("RUSTC");
        }
        Ok(cargo)
    }

    /// Keeps this machine's folders out of the panic messages in what `cargo` builds.
    pub fn hide_paths(&self, cargo: &mut Command, workspace: &Path) -> Result<()> {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
        // The last match wins, and any of the others may be inside the workspace.
        let mut folders = vec![(workspace.to_owned(), "."), (self.sysroot()?, "rust")];
        if let Some(home) = cargo_home {
            let registries = home.join("registry/src").read_dir().into_iter().flatten().flatten();
            folders.push((home, "cargo"));
            folders.extend(registries.map(|registry| (registry.path(), "crates")));
        }
        let flags = folders.iter().map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.collect::<Vec<_>>().join("\x1f"));
        Ok(())
    }

    fn sysroot(&self) -> Result<PathBuf> {
        process::output(Command::new(self.program("rustc")).args(["--print", "sysroot"])).map(PathBuf::from)
    }

    fn program(&self, name: &str) -> PathBuf {
        self.bin.as_ref().map_or_else(|| name.into(), |bin| bin.join(name))
    }
}
