//! Installs what a fresh machine lacks, inside the checkout.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use party_of_two_site::Toolchain;
use party_of_two_site::process::{conda_forge, output, path_with, run};

use crate::{command, root};

/// The first Node that runs TypeScript as it is. The MCP conformance suite also needs 22.
const NODE: [u32; 2] = [22, 18];

pub fn wasm() -> Result<Toolchain> {
    Toolchain::install(&tools()?)
}

/// Installs Node and the npm packages of each folder in `tests/`, and gives a `PATH` with that Node.
pub fn node() -> Result<OsString> {
    let path = path_with(node_folder()?)?;
    for entry in fs::read_dir(root().join("tests"))? {
        let folder = entry?.path();
        let lock = folder.join("package-lock.json");
        if lock.exists() {
            when_changed(&lock, &folder.join("node_modules"), || {
                run(command("npm", "ci --ignore-scripts --no-audit --no-fund").current_dir(&folder).env("PATH", &path))
            })?;
        }
    }
    Ok(path)
}

/// Installs the Python packages too, and gives a `PATH` with both Python and Node.
pub fn python_and_node() -> Result<OsString> {
    let (venv, requirements) = (tools()?.join("venv"), root().join("tests/python/requirements.txt"));
    let bin = venv.join(if cfg!(windows) { "Scripts" } else { "bin" });
    when_changed(&requirements, &venv, || {
        run(command("python3", "-m venv --clear").arg(&venv))
            .context("the tests need Python 3.11 or later, with venv")?;
        let install = "-m pip install --quiet --disable-pip-version-check --no-compile -r";
        run(command(bin.join("python"), install).arg(&requirements))
    })?;
    Ok(env::join_paths([bin].into_iter().chain(env::split_paths(&node()?)))?)
}

/// `None` if the Node on `PATH` will do.
fn node_folder() -> Result<Option<PathBuf>> {
    let version = output(&mut command("node", "--print process.versions.node")).unwrap_or_default();
    if version.split('.').map_while(|part| part.parse::<u32>().ok()).ge(NODE) {
        return Ok(None);
    }
    let [major, minor] = NODE;
    conda_forge(&tools()?.join("node"), "node", &[&format!("nodejs>={major}.{minor},<{}", major + 1)])
        .with_context(|| format!("the tests need Node {major}.{minor} or later: install it, or install micromamba"))
        .map(Some)
}

/// Runs `install` unless `folder` was last installed from this very `list`.
fn when_changed(list: &Path, folder: &Path, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let wanted = fs::read(list).with_context(|| format!("cannot read {}", list.display()))?;
    let stamp = folder.join(".installed-from");
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        eprintln!("Installing {}", list.display());
        install()?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

fn tools() -> Result<PathBuf> {
    let chosen = env::var_os("PARTY_OF_TWO_TOOLS").filter(|folder| !folder.is_empty());
    Ok(chosen.map_or_else(|| Ok(root().join(".tools")), path::absolute)?)
}
