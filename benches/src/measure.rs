//! Timing and printing.

use std::time::Instant;

use anyhow::Result;

/// The milliseconds that `work` takes.
pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let outcome = work();
    (start.elapsed().as_secs_f64() * 1000.0, outcome)
}

/// The median of `runs` measurements.
pub fn median(runs: usize, measure: impl FnMut(usize) -> Result<f64>) -> Result<f64> {
    let mut samples = (0..runs).map(measure).collect::<Result<Vec<_>>>()?;
    samples.sort_by(f64::total_cmp);
    Ok(samples[runs / 2])
}

/// Starts a table.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The most memory that this process has held, where Linux says.
pub fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kilobytes / 1024))
}
