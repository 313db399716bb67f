//! Builds a static site from a wasm package and a folder of files.

pub mod process;
mod toolchain;

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

pub use toolchain::{TARGET, Toolchain};

/// The game's own page: the module that it loads first, and the one with every adventure.
pub const GAME: [Crate<'_>; 2] = [Crate::Library(PAGE), Crate::Library("party-of-two-all")];
const PAGE: &str = "party-of-two-web";

/// The cargo profile of [`Profile::Small`]. It is here so that no author's manifest needs a copy.
const SMALL_PROFILE: [&str; 5] =
    ["inherits='release'", "opt-level='z'", "lto=true", "codegen-units=1", "panic='abort'"];

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// A page that is being worked on. It keeps functions' names.
    Quick,
    /// A page that is to be downloaded. Each file gets a brotli copy.
    Small,
}

/// What to compile.
#[derive(Clone, Copy, Debug)]
pub enum Crate<'a> {
    /// The library of the package with this name. Its module has that name in snake case.
    Library(&'a str),
    /// The binary with this name, whose `main` runs when the page loads. It takes the place of the game's module.
    Binary(&'a str),
}

/// What to build, and where.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    /// The folder in which cargo runs.
    pub workspace: &'a Path,
    /// What to compile.
    pub crates: &'a [Crate<'a>],
    /// How to compile it.
    pub profile: Profile,
    /// Folders of static files. A later one's files replace an earlier one's.
    pub assets: &'a [PathBuf],
    /// Cargo's folder. The wasm toolchain's rustc may not be the usual one, so give it its own.
    pub target_dir: &'a Path,
    /// Receives the static files, and each `<module>.js` and `<module>_bg.wasm`. Other files in it are kept.
    pub out: &'a Path,
}

/// A folder for wasm builds: inside `CARGO_TARGET_DIR` if that is an absolute path, or else inside `otherwise`.
pub fn wasm_target_dir(otherwise: &Path) -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from).filter(|folder| folder.is_absolute());
    chosen.as_deref().unwrap_or(otherwise).join("wasm")
}

impl Site<'_> {
    /// Empties `out`, so that no file of an earlier build is left, and builds.
    pub fn build_afresh(&self, toolchain: &Toolchain) -> Result<()> {
        if self.out.exists() {
            fs::remove_dir_all(self.out).with_context(|| format!("cannot clear {}", self.out.display()))?;
        }
        self.build(toolchain)
    }

    /// Compiles the crates, generates their JavaScript and copies the static files.
    pub fn build(&self, toolchain: &Toolchain) -> Result<()> {
        let mut build_pack = toolchain.host_cargo("build", self.target_dir)?;
        build_pack.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../pack"));
        let mut pack = Command::new(built(&mut build_pack, EXE_EXTENSION)?);
        pack.arg(if self.profile == Profile::Small { "small" } else { "quick" }).arg(self.out);
        pack.arg(self.target_dir.join("brotli"));
        for &krate in self.crates {
            let module = if let Crate::Library(package) = krate { package } else { PAGE };
            pack.arg(module.replace('-', "_")).arg(self.compile(krate, toolchain)?);
        }
        for assets in self.assets {
            copy_folder(assets, self.out).with_context(|| format!("cannot copy {}", assets.display()))?;
        }
        process::run(&mut pack)
    }

    fn compile(&self, krate: Crate<'_>, toolchain: &Toolchain) -> Result<PathBuf> {
        let (subcommand, selection): (_, &[_]) = match krate {
            // Cargo skips link-time optimisation for a library that is also built as an `rlib`.
            Crate::Library(package) => ("rustc", &["--lib", "--crate-type=cdylib", "--package", package]),
            Crate::Binary(name) => ("build", &["--bin", name]),
        };
        let mut cargo = toolchain.cargo(subcommand, self.target_dir)?;
        cargo.current_dir(self.workspace).args(selection);
        let profile = match self.profile {
            Profile::Quick => "dev",
            Profile::Small => {
                cargo.args(SMALL_PROFILE.map(|setting| format!("--config=profile.page.{setting}")));
                toolchain.hide_paths(&mut cargo, self.workspace)?;
                "page"
            }
        };
        // A full strip would also take the list of wasm features, which wasm-bindgen reads.
        cargo.args(["--profile", profile]).arg(format!("--config=profile.{profile}.strip='debuginfo'"));
        built(&mut cargo, "wasm")
    }
}

/// Runs a cargo command that builds, and gives the last file that it made with this extension.
fn built(cargo: &mut Command, extension: &str) -> Result<PathBuf> {
    let messages = process::output(cargo.arg("--message-format=json-render-diagnostics"))?;
    // Cargo reports a package after everything that it depends on.
    let artifacts = messages.lines().rev().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    artifacts
        .filter_map(|artifact| artifact["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(|file| file.extension().unwrap_or_default() == extension)
        .with_context(|| format!("cargo built no .{extension} file"))
}

fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to)?;
        } else {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}
