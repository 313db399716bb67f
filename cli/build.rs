//! Tells the crate which folder to embed as the page.

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=PARTY_OF_TWO_SITE");
    let site = if let Some(site) = env::var_os("PARTY_OF_TWO_SITE").map(PathBuf::from) {
        if !site.is_absolute() || !site.join("index.html").is_file() {
            println!("cargo::error=PARTY_OF_TWO_SITE must be the absolute path of a folder that holds index.html");
            return;
        }
        println!("cargo::rerun-if-changed={}", site.display());
        site
    } else {
        let empty = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("no-site");
        fs::create_dir_all(&empty).expect("OUT_DIR is writable");
        empty
    };
    println!("cargo::rustc-env=EMBEDDED_SITE={}", site.display());
}
