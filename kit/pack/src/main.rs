//! `party-of-two-pack quick|small OUT [MODULE WASM]...`
//!
//! It is a program of its own so that its large dependencies are compiled only when a page is built.

mod glue;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use brotli::BrotliCompress;
use brotli::enc::BrotliEncoderParams;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [profile, out, modules @ ..] = &arguments[..] else { bail!("expected quick|small OUT [MODULE WASM]...") };
    let is_small = profile == Path::new("small");
    for [module, wasm] in modules.as_chunks().0 {
        let mut output = Bindgen::new()
            .input_path(wasm)
            .out_name(&module.to_string_lossy())
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_producers_section(true)
            .remove_name_section(is_small)
            .generate_output()?;
        if is_small {
            glue::emit_small(output, out, &out.join(module).with_added_extension("js"))?;
        } else {
            output.emit(out)?;
        }
    }
    if is_small {
        precompress(out).with_context(|| format!("cannot compress {}", out.display()))?;
    }
    Ok(())
}

/// Writes a brotli copy, `<name>.br`, beside each file under `folder` that is not compressed already.
///
/// At this quality it is too slow to do for each request, and a sixth smaller than gzip.
fn precompress(folder: &Path) -> std::io::Result<()> {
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
