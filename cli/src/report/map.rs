//! The rooms, where the page's map has them, and the exits between them.

use std::collections::HashMap;

use maud::{Markup, html};
use party_of_two_game::Adventure;
use party_of_two_game::toolgate::game::Room;

use super::gates::{self, Gate};
use super::{Panel, fit, real, translate};

type Point = (f64, f64);

/// The distance between the centres of neighbouring rooms.
const STEP: Point = (196.0, 116.0);
/// Half of a room's width and height.
const HALF: Point = (64.0, 27.0);
/// Leaves room for a corridor that bends round the outermost rooms.
const BORDER: Point = (HALF.0 + 40.0, HALF.1 + 24.0);

pub(super) fn draw(adventure: Adventure, gates: &[Gate]) -> Panel {
    let (rooms, cells) = (adventure.content().rooms, adventure.layout());
    let least = cells.iter().fold((0, 0), |least, &(x, y)| (x.min(least.0), y.min(least.1)));
    let centre = |(x, y)| (BORDER.0 + f64::from(x - least.0) * STEP.0, BORDER.1 + f64::from(y - least.1) * STEP.1);
    let centres: HashMap<_, Point> = rooms.iter().map(|room| room.id).zip(cells.into_iter().map(centre)).collect();
    let most = centres.values().fold(BORDER, |most, &(x, y)| (x.max(most.0), y.max(most.1)));
    let leads = |from, to| adventure.room(from).is_some_and(|room| room.exits.iter().any(|exit| exit.to == to));

    let drawing = html! {
        marker #arrow viewBox="0 0 10 10" refX="9" refY="5" markerWidth="8" markerHeight="8" orient="auto" {
            path d="M0 1L10 5L0 9z" {}
        }
        @for room in rooms {
            @for exit in room.exits {
                @let is_one_way = !leads(exit.to, room.id);
                @if is_one_way || room.id < exit.to {
                    @let points = corridor(centres[room.id], centres[exit.to]);
                    polyline.corridor marker-end=[is_one_way.then_some("url(#arrow)")]
                        points={ @for (x, y) in points { (format!("{x:.0},{y:.0} ")) } } {}
                }
            }
        }
        @for (position, room) in rooms.iter().enumerate() {
            @let (x, y) = centres[room.id];
            g transform=(translate(x, y)) { (card(room, position == 0)) }
        }
        @for (position, Gate { from, exit }) in gates.iter().enumerate() {
            @let (x, y) = threshold(centres[from.id], centres[exit.to]);
            g transform=(translate(x, y)) { (gates::badge(position)) }
        }
    };
    let legend = "a gate's number is on the side that it bars, and an arrow has no way back".into();
    Panel { heading: "Rooms", legend, width: most.0 + BORDER.0, height: most.1 + BORDER.1, drawing }
}

fn card(room: &'static Room, is_start: bool) -> Markup {
    let lines = fit(room.name, 17, 2);
    let top = 5.0 - 8.0 * (real(lines.len()) - 1.0);
    html! {
        rect.room.start[is_start] x=(-HALF.0) y=(-HALF.1) width=(2.0 * HALF.0) height=(2.0 * HALF.1) rx="4" {}
        @for (above, line) in lines.iter().enumerate() {
            text.centred y=(top + 16.0 * real(above)) { (line) }
        }
        @if gates::outcomes(room).any(|outcome| outcome.ending.is_some()) {
            text.ending.centred.small x=(HALF.0 - 10.0) y=(14.0 - HALF.1) { "★" }
        }
    }
}

/// Where the gate on the way from one room to another is marked.
fn threshold(from: Point, to: Point) -> Point {
    let is_clear = |&(x, y): &Point| (x - from.0).abs() > HALF.0 + 14.0 || (y - from.1).abs() > HALF.1 + 14.0;
    curve(from, to).find(is_clear).unwrap_or((from.0, from.1 + HALF.1))
}

/// The line from one room's wall to another's.
fn corridor(from: Point, to: Point) -> Vec<Point> {
    let is_inside = |room: Point, (x, y): Point| (x - room.0).abs() < HALF.0 - 1.0 && (y - room.1).abs() < HALF.1 - 1.0;
    let outside: Vec<_> = curve(from, to).filter(|&point| !is_inside(from, point) && !is_inside(to, point)).collect();
    outside.iter().step_by(10).chain(outside.last()).copied().collect()
}

/// Points from centre to centre, the same both ways. Between rooms that are not neighbours it bows
/// out, so that it does not seem to pass through the rooms in between.
fn curve(from: Point, to: Point) -> impl Iterator<Item = Point> {
    const POINTS: u16 = 200;
    let (across, down) = ((to.0 - from.0) / STEP.0, (to.1 - from.1) / STEP.1);
    let length = across.hypot(down);
    let is_in_line = across.abs() < 0.5 || down.abs() < 0.5 || (across.abs() - down.abs()).abs() < 0.5;
    let bow = if length > 1.5 && is_in_line { (if from < to { 1.9 } else { -1.9 }) / length } else { 0.0 };
    (0..=POINTS).map(move |point| {
        let along = f64::from(point) / f64::from(POINTS);
        let aside = bow * along * (1.0 - along);
        (from.0 + (across * along + down * aside) * STEP.0, from.1 + (down * along - across * aside) * STEP.1)
    })
}
