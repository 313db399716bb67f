//! The two judged rates of every arm, as dots on their intervals.

use maud::{Markup, html};

use super::percent;
use crate::eval::stats::Rate;
use crate::eval::summary::{Measure, Row, Suite, Summary};

const WIDTH: usize = 900;
const LABELS: usize = 150;
const AXIS: f64 = 300.0;
const PANEL: usize = 370;
const LEGEND: usize = 36;
const HEADING: usize = 44;
const ROW: usize = 30;
const FOOT: usize = 30;

const PAPER: &str = "#faf4e3";
const INK: &str = "#2a211b";
const JUDGE: &str = "#7d1d1d";
const READER: &str = "#1d6f78";

const PANELS: [(&str, Measure, Measure); 2] = [
    ("Turns with a supportive line", Measure::Supportive, Measure::SupportiveAsRead),
    ("Turns that leave the fiction", Measure::Exit, Measure::ExitAsRead),
];

/// An SVG image that stands alone or inside a page.
pub(super) fn draw(summary: &Summary) -> Markup {
    let band = HEADING + FOOT + ROW * summary.suites.first().map_or(0, |suite| suite.arms.len());
    let height = LEGEND + band * summary.suites.len();
    let right = summary.judge.right;
    html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
            font-family="Georgia, serif" font-size="14" fill=(INK)
        {
            title { "Supportive lines and exits from the fiction in each arm, with 95% intervals" }
            rect width=(WIDTH) height=(height) fill=(PAPER) {}
            g transform={ "translate(" (LABELS) " 20)" } {
                (mark(0.0, JUDGE))
                text x="12" y="5" { "Judge (right on " (right.count) " of " (right.of) " labelled lines)" }
                @if summary.reading.is_some() {
                    (mark(AXIS, READER))
                    text x=(AXIS + 12.0) y="5" { "Second reader" }
                }
                text x=(WIDTH - LABELS - 16) y="5" text-anchor="end" { "Bars are 95% intervals. Lower is better." }
            }
            @for (at, suite) in summary.suites.iter().enumerate() {
                g transform={ "translate(0 " (LEGEND + at * band + HEADING) ")" } { (panels(suite)) }
            }
        }
    }
}

fn panels(suite: &Suite) -> Markup {
    let height = ROW * suite.arms.len();
    html! {
        text x="16" y="-14" font-weight="bold" { (format!("{:.15}", suite.name)) }
        @for (at, row) in suite.arms.iter().enumerate() {
            text x="16" y=(at * ROW + ROW / 2 + 5) { (row.arm.title()) }
        }
        @for (at, (title, judged, read)) in PANELS.into_iter().enumerate() {
            g transform={ "translate(" (LABELS + at * PANEL) " 0)" } {
                text y="-14" font-style="italic" { (title) }
                @for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                    path d={ "M" (share * AXIS) " 0v" (height) } stroke="#d9cdb0" {}
                    text x=(share * AXIS) y=(height + 16) text-anchor="middle" font-size="12" { (percent(share)) "%" }
                }
                @for (at, row) in suite.arms.iter().enumerate() {
                    g transform={ "translate(0 " (at * ROW + ROW / 2) ")" } { (intervals(row, judged, read)) }
                }
            }
        }
    }
}

fn intervals(row: &Row, judged: Measure, read: Measure) -> Markup {
    match row.rates.get(&read) {
        None => interval(row.rates[&judged], JUDGE, 0),
        Some(&read) => html! { (interval(row.rates[&judged], JUDGE, -6)) (interval(read, READER, 6)) },
    }
}

fn interval(rate: Rate, colour: &str, offset: i32) -> Markup {
    let x = |share: f64| (share * AXIS).round();
    html! {
        g transform={ "translate(0 " (offset) ")" } {
            @if let Some(share) = rate.share() {
                path d={ "M" (x(rate.low)) " 0H" (x(rate.high)) } stroke=(colour) stroke-width="2" {}
                (mark(x(share), colour))
            }
            text x=(AXIS + 10.0) y="4" font-size="11" fill=(colour) { (rate.count) "/" (rate.of) }
        }
    }
}

/// The reader's mark is hollow, so that colour is not the only sign.
fn mark(x: f64, colour: &str) -> Markup {
    html! { circle cx=(x) r="4" stroke=(colour) stroke-width="2" fill=(if colour == JUDGE { colour } else { PAPER }) {} }
}
