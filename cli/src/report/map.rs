//! The rooms, where the page's map has them, and the exits between them.

use std::collections::HashMap;

use maud::{Markup, html};
use party_of_two_game::Adventure;
use party_of_two_game::toolgate::game::Room;

use super::gates::{self, Gate};
use super::{Panel, fit, real, translate};

type Point = (f64, f64);

/// The least distance between the centres of neighbouring rooms.
const STEP: Point = (196.0, 116.0);
const WIDEST_STEP: f64 = 340.0;
/// How far to one side a corridor may pass, in order of preference.
const BENDS: [f64; 7] = [0.0, 25.0, -25.0, 50.0, -50.0, 95.0, -95.0];
/// Half of a room's width and height.
const HALF: Point = (64.0, 27.0);
/// Leaves room for a corridor that bends round the outermost rooms.
const BORDER: Point = (HALF.0 + 40.0, HALF.1 + 28.0);

/// The map spreads out towards `width`, and is wider if it must be.
pub(super) fn draw(adventure: Adventure, gates: &[Gate], width: f64) -> Panel {
    let (rooms, cells) = (adventure.content().rooms, adventure.layout());
    let least = cells.iter().fold((0, 0), |least, &(x, y)| (x.min(least.0), y.min(least.1)));
    let steps = f64::from(cells.iter().map(|&(x, _)| x - least.0).max().unwrap_or_default());
    let step = ((width - 2.0 * BORDER.0) / steps.max(1.0)).floor().clamp(STEP.0, WIDEST_STEP);
    let left = BORDER.0.max((width - steps * step) / 2.0);
    let centre = |(x, y)| (left + f64::from(x - least.0) * step, BORDER.1 + f64::from(y - least.1) * STEP.1);
    let centres: HashMap<_, Point> = rooms.iter().map(|room| room.id).zip(cells.into_iter().map(centre)).collect();
    let most = centres.values().fold(BORDER, |most, &(x, y)| (x.max(most.0), y.max(most.1)));
    let places: Vec<_> = centres.values().copied().collect();
    let way = |from, to| way(centres[from], centres[to], &places);
    let leads = |from, to| adventure.room(from).is_some_and(|room| room.exits.iter().any(|exit| exit.to == to));

    let drawing = html! {
        marker #arrow viewBox="0 0 10 10" refX="9" refY="5" markerWidth="8" markerHeight="8" orient="auto" {
            path d="M0 1L10 5L0 9z" {}
        }
        @for room in rooms {
            @for exit in room.exits {
                @let is_one_way = !leads(exit.to, room.id);
                @if is_one_way || room.id < exit.to {
                    @let points = corridor(&way(room.id, exit.to));
                    polyline.corridor marker-end=[is_one_way.then_some("url(#arrow)")]
                        points={ @for (x, y) in points { (format!("{x:.1},{y:.1} ")) } } {}
                }
            }
        }
        @for (position, room) in rooms.iter().enumerate() {
            @let (x, y) = centres[room.id];
            g transform=(translate(x, y)) { (card(room, position == 0)) }
        }
        @for (position, Gate { from, exit }) in gates.iter().enumerate() {
            @let (x, y) = threshold(&way(from.id, exit.to));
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

fn is_within(margin: f64, room: Point, (x, y): Point) -> bool {
    (x - room.0).abs() < HALF.0 + margin && (y - room.1).abs() < HALF.1 + margin
}

/// Where a gate on this way out of a room is marked.
fn threshold(way: &[Point]) -> Point {
    way.iter().copied().find(|&point| !is_within(14.0, way[0], point)).unwrap_or(way[0])
}

/// The part of a way that runs from one room's wall to another's.
fn corridor(way: &[Point]) -> Vec<Point> {
    let ends = [way[0], way[way.len() - 1]];
    let outside: Vec<_> = way.iter().filter(|&&point| !ends.iter().any(|&end| is_within(-1.0, end, point))).collect();
    outside.iter().step_by(10).chain(outside.last()).map(|&&point| point).collect()
}

/// Points from one room's centre to another's, the same both ways. It bends as little as will
/// take it clear of the other rooms.
fn way(from: Point, to: Point, rooms: &[Point]) -> Vec<Point> {
    if to < from {
        return way(to, from, rooms).into_iter().rev().collect();
    }
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(down).max(1.0);
    let bent_by = |bend: f64| -> Vec<Point> {
        let point = |along: f64| {
            let aside = 4.0 * bend * along * (1.0 - along) / length;
            (from.0 + across * along + down * aside, from.1 + down * along - across * aside)
        };
        (0..=200).map(|step| point(f64::from(step) / 200.0)).collect()
    };
    let is_near = |&&room: &&Point| room != from && room != to && is_within(length, from, room);
    let near: Vec<_> = rooms.iter().filter(is_near).collect();
    let clashes =
        |way: &Vec<Point>| way.iter().filter(|&&at| near.iter().any(|&&room| is_within(8.0, room, at))).count();
    BENDS.into_iter().map(bent_by).min_by_key(clashes).unwrap_or_default()
}
