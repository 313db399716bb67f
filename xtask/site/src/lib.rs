//! Builds a static site from a wasm package and a folder of files.

pub mod process;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

pub use toolchain::Toolchain;

/// What to build, and where.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    /// The root of the package's workspace.
    pub workspace: &'a Path,
    /// A package whose library is a `cdylib`.
    pub package: &'a str,
    /// A cargo profile of that workspace. Only `dev` keeps functions' names.
    pub profile: &'a str,
    /// The static files.
    pub assets: &'a Path,
    /// Cargo's folder. The wasm toolchain's rustc may not be the usual one, so give it its own.
    pub target_dir: &'a Path,
    /// Receives the static files, `<library>.js` and `<library>_bg.wasm`. Other files in it are kept.
    pub out: &'a Path,
}

impl Site<'_> {
    /// Compiles the package, generates its JavaScript and copies the static files.
    pub fn build(&self, toolchain: &Toolchain) -> Result<()> {
        let wasm = self.compile(toolchain)?;
        copy_folder(self.assets, self.out).with_context(|| format!("cannot copy {}", self.assets.display()))?;
        Bindgen::new()
            .input_path(wasm)
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_producers_section(true)
            .remove_name_section(self.profile != "dev")
            .generate(self.out)
    }

    fn compile(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        let mut cargo = toolchain.cargo("build", self.target_dir)?;
        cargo.current_dir(self.workspace).args(["--lib", "--package", self.package, "--profile", self.profile]);
        cargo.arg("--message-format=json-render-diagnostics");
        // A full strip would also take the list of wasm features, which wasm-bindgen reads.
        cargo.arg(format!("--config=profile.{}.strip='debuginfo'", self.profile));
        toolchain.hide_paths(&mut cargo, self.workspace)?;
        let messages = process::output(&mut cargo)?;
        // Cargo reports a package after everything that it depends on.
        let artifacts = messages.lines().rev().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        artifacts
            .filter_map(|artifact| artifact["filenames"].as_array().cloned())
            .flatten()
            .filter_map(|file| file.as_str().map(PathBuf::from))
            .find(|file| file.extension().is_some_and(|extension| extension == "wasm"))
            .with_context(|| format!("`{}` built no wasm: give its [lib] `crate-type = [\"cdylib\"]`", self.package))
    }
}

/// Writes a brotli copy, `<name>.br`, beside each file under `folder` that is not compressed already.
///
/// At this quality it is too slow to do for each request, and a sixth smaller than gzip.
pub fn precompress(folder: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            precompress(&path)?;
        } else if path.extension().is_some_and(|kind| ["wasm", "js", "css", "html", "svg"].iter().any(|it| kind == *it))
        {
            let mut packed = Vec::new();
            let best = BrotliEncoderParams { quality: 11, ..BrotliEncoderParams::default() };
            BrotliCompress(&mut fs::read(&path)?.as_slice(), &mut packed, &best)?;
            fs::write(path.with_added_extension("br"), packed)?;
        }
    }
    Ok(())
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
