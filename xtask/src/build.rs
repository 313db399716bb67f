//! The page, and the binary that holds it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use party_of_two_site::process::run;
use party_of_two_site::{Site, precompress};

use crate::{cargo, root, setup};

/// The profile of a page that is to be downloaded.
pub const SMALL: &str = "page";
/// The profile of a page that is being worked on.
pub const QUICK: &str = "dev";
/// Where `play` and the browser tests find the page.
pub const SITE: &str = "target/site";
/// The wasm toolchain's own folder.
pub const WASM_TARGET_DIR: &str = "target/wasm";
/// The game's page.
pub const PAGE: &str = "party-of-two-web";
/// The same with every adventure, which is fetched only when one after the first is wanted.
pub const WHOLE_PAGE: &str = "party-of-two-all";
/// The application that the tests of the WebMCP binding drive.
pub const FIXTURE: &str = "webmcp-fixture";

pub fn page(profile: &str, out: &str) -> Result<PathBuf> {
    let site = site(&[PAGE, WHOLE_PAGE], "web/site", profile, out)?;
    if profile == SMALL {
        precompress(&site).with_context(|| format!("cannot compress {}", site.display()))?;
    }
    Ok(site)
}

pub fn fixture(profile: &str) -> Result<PathBuf> {
    site(&[FIXTURE], "tests/browser/fixture/site", profile, "target/fixture")
}

pub fn play(profile: &str, options: &[&str]) -> Result<()> {
    let site = page(profile, SITE)?;
    run(cargo("run --package party-of-two -- serve --site").arg(site).args(options))
}

pub fn dist() -> Result<()> {
    let site = page(SMALL, "dist/site")?;
    // Its own folder, as its compiler flags would otherwise make every release build start again.
    let mut build = cargo("build --release --package party-of-two --target-dir target/dist");
    setup::wasm()?.hide_paths(&mut build, root())?;
    run(build.env("PARTY_OF_TWO_SITE", site))?;
    let name = format!("party-of-two{EXE_SUFFIX}");
    let binary = root().join("dist").join(&name);
    fs::copy(root().join("target/dist/release").join(name), &binary)
        .with_context(|| format!("cannot write {}", binary.display()))?;
    eprintln!("Built {}", binary.display());
    Ok(())
}

fn site(packages: &[&str], assets: &str, profile: &str, out: &str) -> Result<PathBuf> {
    let [assets, target_dir, out] = [assets, WASM_TARGET_DIR, out].map(|folder| root().join(folder));
    let toolchain = setup::wasm()?;
    if out.exists() {
        fs::remove_dir_all(&out).with_context(|| format!("cannot clear {}", out.display()))?;
    }
    for package in packages {
        Site { workspace: root(), package, profile, assets: &assets, target_dir: &target_dir, out: &out }
            .build(&toolchain)?;
    }
    eprintln!("Built {}", out.display());
    Ok(out)
}
