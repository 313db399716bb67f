//! The proved peak of each companion in each room, against the ceiling.

use maud::{Markup, html};
use party_of_two_game::toolgate::game::Peak;
use party_of_two_game::{Adventure, plain};

use super::{Panel, fit, real, translate};

const LABELS: f64 = 190.0;
const COLUMN: f64 = 144.0;
const ROW: f64 = 26.0;
const BAR: f64 = 72.0;
/// The legend and the summary need this much.
const LEAST_WIDTH: f64 = 620.0;

/// One sentence on where there is least to spare.
pub(super) fn summary(adventure: Adventure) -> String {
    let cells =
        adventure.peaks.iter().flat_map(|peak| peak.by_room.iter().zip(adventure.rooms).map(move |it| (peak, it)));
    let highest = cells.min_by_key(|&(_, (&tools, _))| adventure.ceiling.saturating_sub(tools));
    highest.map_or_else(String::new, |(peak, (tools, room))| {
        let who = name(adventure, peak).unwrap_or("a created companion");
        plain(&format!("The peak is {tools} tools of {}: {who}, in {}.", adventure.ceiling, room.name))
    })
}

pub(super) fn draw(adventure: Adventure) -> Panel {
    let left = |column| LABELS + COLUMN * real(column);
    let width = left(adventure.peaks.len());
    let drawing = html! {
        @for (column, peak) in adventure.peaks.iter().enumerate() {
            text.strong x=(left(column)) y="14" { (fit(name(adventure, peak).unwrap_or("Any created"), 16, 1).concat()) }
        }
        @for (row, room) in adventure.rooms.iter().enumerate() {
            g transform=(translate(0.0, ROW * real(row + 1))) {
                @if row % 2 == 0 { rect.stripe width=(width) height=(ROW) {} }
                text x="8" y="18" { (fit(room.name, 24, 1).concat()) }
                @for (column, peak) in adventure.peaks.iter().enumerate() {
                    g transform=(translate(left(column), ROW / 2.0)) { (cell(peak.by_room[row], adventure.ceiling)) }
                }
            }
        }
    };
    Panel {
        heading: "Peak tools",
        legend: format!("proved over all flags, moods and partners; +n is the headroom under {}", adventure.ceiling),
        width: width.max(LEAST_WIDTH),
        height: ROW * real(adventure.rooms.len() + 1),
        drawing,
    }
}

fn name(adventure: Adventure, peak: &Peak) -> Option<&'static str> {
    Some(adventure.character(peak.who?)?.name)
}

fn cell(tools: usize, ceiling: usize) -> Markup {
    let spare = ceiling.saturating_sub(tools);
    let pip = BAR / real(ceiling);
    let dashes = format!("{:.3} {:.3}", pip * 0.75, pip * 0.25);
    html! {
        g class=(["full", "tight", "roomy"][spare.min(2)]) {
            text.peak.strong x="18" y="5" text-anchor="end" { (tools) }
            path.spare d={ "M24 0h" (BAR) } stroke-dasharray=(dashes) {}
            path.used d=(format!("M24 0h{:.2}", pip * real(tools))) stroke-dasharray=(dashes) {}
            text.peak.small x=(BAR + 28.0) y="5" { @if spare == 0 { "full" } @else { "+" (spare) } }
        }
    }
}
