//! Builds an author's page from the source of the running program.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use party_of_two::PageBuilder;
use party_of_two_site::{Crate, Profile, Site, TARGET, Toolchain, wasm_target_dir};

const STOCK_FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/site");

/// Where the program was compiled from.
pub(crate) struct Source<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) binary: &'a str,
}

impl PageBuilder for Source<'_> {
    fn build_to_serve(&self) -> Result<PathBuf> {
        let out = self.target_dir().join("sites").join(self.binary);
        self.build(Profile::Quick, &out)?;
        Ok(out)
    }

    fn build_to_publish(&self, out: &Path) -> Result<()> {
        self.build(Profile::Small, out)
    }
}

impl Source<'_> {
    fn target_dir(&self) -> PathBuf {
        wasm_target_dir(&self.folder.join("target"))
    }

    fn build(&self, profile: Profile, out: &Path) -> Result<()> {
        ensure!(
            self.folder.join("Cargo.toml").is_file(),
            "the page is built from this program's source, which is no longer in {}\n\
             Use `cargo run` in the source's folder, or `serve --site DIR` with a page that is already built.",
            self.folder.display()
        );
        let toolchain = Toolchain::installed()
            .with_context(|| format!("the page needs Rust's wasm target: run `rustup target add {TARGET}`"))?;
        let own_files = Some(self.folder.join("site")).filter(|folder| folder.is_dir());
        let site = Site {
            workspace: self.folder,
            crates: &[Crate::Binary(self.binary)],
            profile,
            assets: &[STOCK_FILES.into()].into_iter().chain(own_files).collect::<Vec<_>>(),
            target_dir: &self.target_dir(),
            out,
        };
        match profile {
            Profile::Quick => site.build_afresh(&toolchain),
            // The author named this folder, and may keep files of their own in it.
            Profile::Small => site.build(&toolchain),
        }
    }
}
