//! `report`: one picture of an adventure's rooms, gates and proved peaks, for its author.

mod gates;
mod map;
mod peaks;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use maud::{Markup, PreEscaped, html};
use party_of_two_game::{Adventure, plain};

use crate::{ids, input};

const SUBTITLE: &str = ": rooms, gates and peak tool counts";
/// A larger file is no report.
const LARGEST: u64 = 64 << 20;

const MARGIN: f64 = 36.0;
const HEADING: f64 = 40.0;
const TITLE: f64 = 104.0;

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The adventure [default: the first]
    #[arg(long, value_name = "ID")]
    adventure: Option<String>,
    /// The picture to write: a new file, or an earlier report
    #[arg(long, value_name = "FILE", default_value = "report.svg")]
    out: PathBuf,
}

/// A part of the picture, drawn from its own top left corner.
struct Panel {
    heading: &'static str,
    legend: String,
    width: f64,
    height: f64,
    drawing: Markup,
}

pub(crate) fn run(options: &Options, adventures: &[Adventure]) -> anyhow::Result<()> {
    let adventure = ids::adventure(adventures, options.adventure.as_deref(), |_| true)?;
    let out = options.out.display();
    let is_taken = options.out.is_file()
        && !input::read(&options.out, LARGEST).is_ok_and(|old| old.is_empty() || old.contains(SUBTITLE));
    ensure!(!is_taken, "{out} is not an earlier report: name a new file");
    fs::write(&options.out, picture(adventure).into_string() + "\n").with_context(|| format!("cannot write {out}"))?;
    println!("Wrote {out}. {}", peaks::summary(adventure));
    Ok(())
}

fn picture(adventure: Adventure) -> Markup {
    let gates = gates::of(adventure);
    let peaks = peaks::draw(adventure);
    let map = map::draw(adventure, &gates, peaks.width);
    let gates = gates::draw(adventure, &gates);
    let left = map.width.max(peaks.width);
    let below_map = TITLE + 2.0 * HEADING + map.height;
    let width = left + gates.width + 3.5 * MARGIN;
    let height = (below_map + peaks.height).max(TITLE + gates.height) + HEADING + MARGIN;
    let placed = [(map, MARGIN, TITLE), (gates, left + 2.5 * MARGIN, TITLE), (peaks, MARGIN, below_map)];
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } {
            title { (plain(adventure.title)) (SUBTITLE) }
            style { (PreEscaped(include_str!("report.css"))) }
            rect.paper width=(width) height=(height) {}
            text.title x=(MARGIN) y="56" { (plain(adventure.title)) }
            text.faded x=(MARGIN) y="80" { (peaks::summary(adventure)) }
            @for (panel, x, y) in placed {
                g transform=(translate(x, y + HEADING)) {
                    text y="-22" { tspan.heading { (panel.heading) } tspan.faded.small dx="12" { (panel.legend) } }
                    path.rule d={ "M0 -13H" (if x > MARGIN { panel.width } else { left }) } {}
                    (panel.drawing)
                }
            }
        }
    }
}

fn translate(x: f64, y: f64) -> String {
    format!("translate({x:.1} {y:.1})")
}

/// A count as a coordinate.
fn real(count: usize) -> f64 {
    u32::try_from(count).unwrap_or(u32::MAX).into()
}

/// `text` in at most `lines` lines of `letters` each, the last of which is cut short if need be.
fn fit(text: &str, letters: usize, lines: usize) -> Vec<String> {
    let mut wrapped: Vec<String> = textwrap::wrap(&plain(text), letters).into_iter().map(Into::into).collect();
    if wrapped.len() > lines {
        wrapped.truncate(lines);
        wrapped[lines - 1].push('…');
    }
    wrapped
}
