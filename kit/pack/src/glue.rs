//! Shrinks the JavaScript that wasm-bindgen generates, and the names by which the wasm imports it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Output;

/// Writes the module into `out`, where its JavaScript is `script`.
///
/// Each import's name ends in a hash, which does not compress and is in both files, so it becomes a number.
pub fn emit_small(mut output: Output, out: &Path, script: &Path) -> Result<()> {
    let generated = output.js().to_owned();
    // One hash for them all still keeps a cached script from linking to another build's wasm.
    let mut hasher = DefaultHasher::new();
    generated.hash(&mut hasher);
    let namespace = format!("{:x}", hasher.finish());

    let mut renames = Vec::new();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let (module, name) = (format!("\"{}\": import", import.module), format!("{}: ", import.name));
        if import.module.ends_with("_bg.js") {
            (import.module, import.name) = (namespace.clone(), number.to_string());
            renames.extend([(module, format!("\"{namespace}\": import")), (name, format!("{number}: "))]);
        }
    }
    output.emit(out)?;

    let mut small = String::new();
    for line in fs::read_to_string(script)?.lines().map(str::trim) {
        if !line.is_empty() && !line.starts_with("//") {
            let shorter = renames.iter().find_map(|(old, new)| Some([new, line.strip_prefix(old)?].concat()));
            small.extend([shorter.as_deref().unwrap_or(line), "\n"]);
        }
    }
    Ok(fs::write(script, small)?)
}
