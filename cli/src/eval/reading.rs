//! A second opinion on the judge: a file of every line, for someone to label.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Context;

use super::labels;
use super::results::Run;

/// Takes the labels that the file has, appends the lines that it lacks, and counts the labels that fit no line.
///
/// They are sorted, with no arm and no verdict, so that they can be read blind.
pub(super) fn exchange_with(path: &Path, run: &mut Run) -> anyhow::Result<usize> {
    let cannot_write = || format!("cannot write {}", path.display());
    let mut file = File::options().create(true).append(true).open(path).with_context(cannot_write)?;
    let mut known = BTreeMap::new();
    for (exchange, label) in labels::load(path)? {
        let earlier: &mut Option<_> = known.entry(exchange).or_default();
        *earlier = earlier.or(label);
    }
    let mut missing = BTreeMap::new();
    let mut strays: BTreeSet<_> = known.iter().filter_map(|(exchange, label)| label.and(Some(exchange))).collect();
    for (exchange, line) in run.lines_mut() {
        if let Some(label) = known.get(&exchange) {
            line.reading = label.or(line.reading);
            strays.remove(&exchange);
        } else {
            missing.insert(exchange, line.reading);
        }
    }
    // An editor may have left the last line open.
    let mut text = String::from(if known.is_empty() || missing.is_empty() { "" } else { "\n" });
    for (exchange, label) in missing {
        text += &labels::row(exchange, label)?;
    }
    file.write_all(text.as_bytes()).with_context(cannot_write)?;
    Ok(strays.len())
}
