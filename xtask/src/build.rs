//! The page, and the binary that holds it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use party_of_two_site::process::run;
use party_of_two_site::{Crate, GAME, Profile, Site};

use crate::{cargo, root, setup};

/// Where `play` and the browser tests find the page.
pub const SITE: &str = "target/site";
/// The wasm toolchain's own folder.
pub const WASM_TARGET_DIR: &str = "target/wasm";
/// The application that the tests of the WebMCP binding drive.
pub const FIXTURE: &str = "webmcp-fixture";

pub fn page(profile: Profile, out: impl AsRef<Path>) -> Result<PathBuf> {
    site(&GAME, "web/site", profile, out.as_ref())
}

pub fn fixture(profile: Profile) -> Result<PathBuf> {
    site(&[Crate::Library(FIXTURE)], "tests/browser/fixture/site", profile, "target/fixture".as_ref())
}

pub fn play(profile: Profile, options: &[&str]) -> Result<()> {
    let site = page(profile, SITE)?;
    run(cargo("run --package party-of-two -- serve --site").arg(site).args(options))
}

pub fn dist() -> Result<()> {
    // Its own folder, as its compiler flags would otherwise make every release build start again.
    let mut build = cargo("build --release --package party-of-two --target-dir target/dist");
    setup::wasm()?.hide_paths(&mut build, root())?;
    distribute(build, "target/dist/release", &root().join("dist"))
}

pub fn dist_unoptimised(out: &Path) -> Result<()> {
    ensure!(!out.exists(), "{} is there already", out.display());
    // This reuses the usual build's dependencies, but leaves its binary alone.
    let mut build = cargo("build --package party-of-two --target-dir target/outside");
    build.env("CARGO_BUILD_BUILD_DIR", root().join("target"));
    distribute(build, "target/outside/debug", &path::absolute(out)?)
}

fn distribute(mut build: Command, built_in: &str, out: &Path) -> Result<()> {
    run(build.env("PARTY_OF_TWO_SITE", page(Profile::Small, out.join("site"))?))?;
    let name = format!("party-of-two{EXE_SUFFIX}");
    let binary = out.join(&name);
    fs::copy(root().join(built_in).join(name), &binary)
        .with_context(|| format!("cannot write {}", binary.display()))?;
    eprintln!("Built {}", binary.display());
    Ok(())
}

fn site(crates: &[Crate<'_>], assets: &str, profile: Profile, out: &Path) -> Result<PathBuf> {
    let site = Site {
        workspace: root(),
        crates,
        profile,
        assets: &[root().join(assets)],
        target_dir: &root().join(WASM_TARGET_DIR),
        out: &root().join(out),
    };
    site.build_afresh(&setup::wasm()?)?;
    eprintln!("Built {}", site.out.display());
    Ok(site.out.into())
}
