//! Tells the crate which folder to embed as the page, and builds that page for `cargo install`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    match site() {
        Ok(site) => println!("cargo::rustc-env=EMBEDDED_SITE={}", site.display()),
        Err(error) => println!("cargo::error={error:#}"),
    }
}

fn site() -> Result<PathBuf, Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=PARTY_OF_TWO_SITE");
    if let Some(site) = env::var_os("PARTY_OF_TWO_SITE").map(PathBuf::from) {
        if !site.is_absolute() || !site.join("index.html").is_file() {
            return Err("PARTY_OF_TWO_SITE must be the absolute path of a folder that holds index.html".into());
        }
        println!("cargo::rerun-if-changed={}", site.display());
        return Ok(site);
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    #[cfg(feature = "page")]
    if let Some(site) = build_page(&out_dir)? {
        return Ok(site);
    }
    no_page(&out_dir)
}

fn no_page(out_dir: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let empty = out_dir.join("no-site");
    fs::create_dir_all(&empty)?;
    Ok(empty)
}

#[cfg(feature = "page")]
fn build_page(out_dir: &Path) -> Result<Option<PathBuf>, Box<dyn Error>> {
    use party_of_two_site::{GAME, Profile, Site, TARGET, Toolchain, wasm_target_dir};

    println!("cargo::rerun-if-env-changed=PARTY_OF_TWO_CHECKOUT");
    let profile = if env::var("PROFILE")? == "release" { Profile::Small } else { Profile::Quick };
    if profile == Profile::Quick && env::var_os("PARTY_OF_TWO_CHECKOUT").is_some() {
        return Ok(None);
    }
    let Some(toolchain) = Toolchain::installed() else {
        println!("cargo::warning=the page is left out, as Rust's {TARGET} target is not installed");
        // A missing file makes cargo ask again next time, when the target may have been added.
        println!("cargo::rerun-if-changed={}", out_dir.join("never-written").display());
        return Ok(None);
    };
    let workspace = env::current_dir()?.parent().ok_or("the package is inside its workspace")?.to_owned();
    for source in ["game", "macros", "web"] {
        println!("cargo::rerun-if-changed={}", workspace.join(source).display());
    }
    let site = Site {
        workspace: &workspace,
        crates: &GAME,
        profile,
        assets: &[workspace.join("web/site")],
        target_dir: &wasm_target_dir(out_dir),
        out: &out_dir.join("site"),
    };
    site.build_afresh(&toolchain).map_err(|error| format!("{error:#} (--no-default-features leaves the page out)"))?;
    Ok(Some(site.out.into()))
}
