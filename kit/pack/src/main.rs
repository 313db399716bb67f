//! `party-of-two-pack quick|small OUT CACHE [MODULE WASM]...`
//!
//! It is a program of its own so that its large dependencies are compiled only when a page is built.

mod compress;
mod glue;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [profile, out, cache, modules @ ..] = &arguments[..] else {
        bail!("expected quick|small OUT CACHE [MODULE WASM]...")
    };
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
        compress::precompress(out, cache).with_context(|| format!("cannot compress {}", out.display()))?;
    }
    Ok(())
}
