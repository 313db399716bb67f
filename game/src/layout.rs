//! Lays any set of rooms out on a grid, from their exits alone.

use crate::Adventure;

/// A column and a row.
pub type Cell = (i32, i32);

impl Adventure {
    /// A cell of its own for each room, in the order of its rooms. The first is at the origin.
    pub fn layout(self) -> Vec<Cell> {
        let mut links = Vec::new();
        for (from, room) in self.rooms.iter().enumerate() {
            let ends = room.exits.iter().filter_map(|exit| self.rooms.iter().position(|room| room.id == exit.to));
            links.extend(ends.map(|to| (from, to)));
        }
        lay_out(self.rooms.len(), &links)
    }
}

/// A cell for each room, where `links` are pairs of room numbers.
///
/// Rooms are placed outwards from the first, each where its corridors to the rooms already placed
/// are shortest. The whole world is laid out at once, so no room moves as the map fills in.
fn lay_out(rooms: usize, links: &[(usize, usize)]) -> Vec<Cell> {
    let mut neighbours = vec![Vec::new(); rooms];
    for &(from, to) in links {
        for (room, other) in [(from, to), (to, from)] {
            if !neighbours[room].contains(&other) {
                neighbours[room].push(other);
            }
        }
    }
    let mut cells: Vec<Option<Cell>> = vec![None; rooms];
    let mut taken = Vec::new();
    for root in 0..rooms {
        let (mut queue, mut next) = (vec![root], 0);
        while let Some(&room) = queue.get(next) {
            next += 1;
            if cells[room].is_none() {
                let anchors: Vec<Cell> = neighbours[room].iter().filter_map(|&other| cells[other]).collect();
                let cell = best_cell(&anchors, &taken);
                cells[room] = Some(cell);
                taken.push(cell);
                queue.extend(&neighbours[room]);
            }
        }
    }
    cells.into_iter().flatten().collect()
}

fn best_cell(anchors: &[Cell], taken: &[Cell]) -> Cell {
    let (x, y) = anchors.first().copied().unwrap_or_default();
    let cost = |cell: &Cell| anchors.iter().map(|&anchor| corridor_cost(anchor, *cell, taken)).sum::<i32>();
    let mut reach = 0;
    loop {
        // South comes first and then east, so that ties read down the page.
        let span = move || (-reach..=reach).rev();
        let square = span().flat_map(|down| span().map(move |across| (x + across, y + down)));
        if let Some(cell) = square.filter(|cell| !taken.contains(cell)).min_by_key(cost) {
            return cell;
        }
        reach += 1;
    }
}

/// Its length, and much more for each room that it would seem to pass through.
fn corridor_cost(from: Cell, to: Cell, taken: &[Cell]) -> i32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let is_in_the_way = |&&(x, y): &&Cell| {
        let in_line = (x - from.0) * down == (y - from.1) * across;
        in_line && (x - from.0) * (x - to.0) + (y - from.1) * (y - to.1) < 0
    };
    taken.iter().filter(is_in_the_way).fold(across * across + down * down, |cost, _| cost + 20)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hub_has_its_spokes_beside_it() {
        assert_eq!(lay_out(4, &[(0, 1), (1, 0), (1, 2), (1, 3)]), [(0, 0), (0, 1), (0, 2), (1, 1)]);
    }

    #[test]
    fn a_loop_closes_without_a_long_corridor() {
        let links = [(0, 1), (1, 2), (2, 3), (3, 0)];
        let cells = lay_out(4, &links);
        assert!(links.iter().all(|&(from, to)| corridor_cost(cells[from], cells[to], &cells) == 1), "{cells:?}");
    }

    #[test]
    fn no_two_rooms_share_a_cell_however_they_are_joined() {
        let star: Vec<_> = (1..40).map(|room| (0, room)).collect();
        let tangle: Vec<_> = (0..200).flat_map(|room| [(room, room * 7 % 200), (room, room / 3)]).collect();
        for (rooms, links) in [(40, star), (200, tangle), (9, Vec::new())] {
            let mut cells = lay_out(rooms, &links);
            cells.sort_unstable();
            cells.dedup();
            assert_eq!(cells.len(), rooms);
        }
    }
}
