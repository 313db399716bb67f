//! Where the page comes from, and `site`, which writes it out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

use crate::serve::Site;

pub(crate) static EMBEDDED: Dir<'_> = include_dir!("$EMBEDDED_SITE");

const NO_PAGE: &str = "\
this binary was built without the page
The page needs Rust's wasm target. Add it:
`rustup target add wasm32-unknown-unknown`
Then run `cargo install` again, with `--force` and without `--no-default-features`.
In a checkout, `cargo xtask play` builds the page and serves it. `play` needs no page.";

/// Builds the page of a program that has none inside.
pub trait PageBuilder {
    /// Builds it quickly, in a folder of the builder's choosing, and gives that folder.
    fn build_to_serve(&self) -> Result<PathBuf>;

    /// Builds it small, into `out`.
    fn build_to_publish(&self, out: &Path) -> Result<()>;
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The folder to write: a new one, or one that this command wrote
    #[arg(value_name = "DIR", default_value = "public")]
    out: PathBuf,
}

/// The page to serve: the folder that the user named, or the page inside, or a fresh build.
pub(crate) fn find(named: Option<PathBuf>, builder: Option<&dyn PageBuilder>) -> Result<Site> {
    if let Some(folder) = named {
        ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
        Ok(Site::Folder(folder))
    } else if EMBEDDED.contains("index.html") {
        Ok(Site::Embedded)
    } else {
        builder.context(NO_PAGE)?.build_to_serve().map(Site::Folder)
    }
}

pub(crate) fn write(Options { out }: &Options, builder: Option<&dyn PageBuilder>) -> Result<()> {
    let is_taken = out.read_dir().is_ok_and(|mut files| files.next().is_some());
    ensure!(
        !is_taken || out.join("party_of_two_web.js").exists(),
        "{} holds other files: name a new folder",
        out.display()
    );
    if EMBEDDED.contains("index.html") {
        let written = fs::create_dir_all(out).and_then(|()| EMBEDDED.extract(out));
        written.with_context(|| format!("cannot write {}", out.display()))?;
    } else {
        builder.context(NO_PAGE)?.build_to_publish(out)?;
    }
    println!("Wrote {}. Any static file server can serve it.", out.display());
    Ok(())
}
