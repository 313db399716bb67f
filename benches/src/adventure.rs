//! The proofs of whole adventures, unoptimised.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toolgate_compiler::game::offline::Offline;

use crate::large_world;
use crate::measure::{heading, median, milliseconds};

pub fn run(seed: u64) -> Result<()> {
    ensure!(cfg!(debug_assertions), "users' builds run the proof unoptimised, so time it without `--release`");
    heading("The proofs of an adventure, unoptimised", &["World", "Peaks", "Ceiling of the cast ms", "All proofs ms"]);
    let mut worlds = declared()?;
    worlds.extend(
        [20, 200].map(|rooms| (format!("{rooms} rooms, {} flags", rooms * 5), large_world::source(rooms, seed))),
    );
    for (name, source) in worlds {
        let world = Offline::load(&source).map_err(|errors| anyhow!("{name}: {errors}"))?;
        let peaks = world.peaks().context("the ceiling is undecided")?;
        let ceiling = median(21, |_| Ok(milliseconds(|| black_box(world.peaks())).0))?;
        let all = median(3, |_| {
            let (elapsed, proved) = milliseconds(|| world.prove());
            proved.map(|()| elapsed).map_err(|errors| anyhow!("{name}: {errors}"))
        })?;
        println!("| {name} | {peaks:?} | {ceiling:.2} | {all:.1} |");
    }
    Ok(())
}

/// Each adventure that comes with the game, after the acts and the cast that it draws on.
pub fn declared() -> Result<Vec<(String, String)>> {
    let content = cross_tests::project::workspace().join("game/src/content");
    let shared = fs::read_to_string(content.join("acts.rs"))? + &joined(&content.join("cast"))?;
    let mut worlds = Vec::new();
    for entry in fs::read_dir(&content)? {
        let entry = entry?;
        if entry.path().is_dir() && entry.file_name() != "cast" {
            worlds.push((entry.file_name().display().to_string(), shared.clone() + &joined(&entry.path())?));
        }
    }
    worlds.sort();
    Ok(worlds)
}

fn joined(path: &Path) -> Result<String> {
    if path.is_file() {
        return Ok(fs::read_to_string(path)?);
    }
    fs::read_dir(path)?.map(|entry| joined(&entry?.path())).collect()
}

#[test]
fn the_large_world_is_proved_and_a_missing_key_is_found_in_it() {
    let source = large_world::source(200, 3);
    assert_eq!(Offline::load(&source).unwrap().prove(), Ok(()));
    let careless = source.replace("once key139 and key135 and key131", "once key139 and key131");
    let error = Offline::load(&careless).unwrap().prove().unwrap_err();
    assert!(error.contains("can get stuck: after `move_r140`"), "{error}");
}
