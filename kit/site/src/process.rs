//! Runs other programs, with errors that name the command.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Runs `command` on this process's terminal.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit()).stdin(Stdio::inherit())).map(drop)
}

/// Runs `command` and gives its standard output, trimmed.
pub fn output(command: &mut Command) -> Result<String> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(output.status.success(), "`{line}` failed with {}", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// `PATH`, with `folders` first.
pub fn path_with(folders: impl IntoIterator<Item = PathBuf>) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(folders.into_iter().chain(env::split_paths(&path)))?)
}

/// Installs conda-forge's `packages` into `prefix`, unless `program` is there already, and gives
/// the folder of its programs.
pub fn conda_forge(prefix: &Path, program: &str, packages: &[&str]) -> Result<PathBuf> {
    let bin = prefix.join("bin");
    if !bin.join(program).exists() {
        eprintln!("Installing {} into {}", packages.join(" and "), prefix.display());
        let create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
        output(Command::new("micromamba").args(create).arg(prefix).args(packages))?;
    }
    Ok(bin)
}
