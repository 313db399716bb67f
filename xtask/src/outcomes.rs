//! Runs checks without stopping at a failure, so that one run finds them all.

use std::{panic, thread};

use anyhow::{Result, bail, ensure};

/// Fails with the name of each check that did.
pub fn all<const N: usize>(outcomes: [(&str, Result<()>); N]) -> Result<()> {
    let failures: Vec<_> =
        outcomes.into_iter().filter_map(|(name, outcome)| Some(format!("{name}: {:#}", outcome.err()?))).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n       "));
    Ok(())
}

/// Does two jobs at once, as few of them keep even two cores busy.
pub fn side_by_side(first: impl FnOnce() -> Result<()>, second: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        match (first(), second.join().unwrap_or_else(|panic| panic::resume_unwind(panic))) {
            (Err(first), Err(second)) => bail!("{first:#}\n       {second:#}"),
            (first, second) => first.and(second),
        }
    })
}
