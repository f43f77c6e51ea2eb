//! The bare IDA* for one board. It gives up after a few hundred nodes.

use crate::engines::homes::Homes;
use crate::engines::places::{MAX_SIDE, OFFSETS, steps_between};
use crate::puzzle::{Move, MoveSet, Problem, Shape};

/// With a higher Manhattan distance, a board is too seldom solved within the nodes allowed.
const MAX_ESTIMATE: u32 = 30;
/// They take about a quarter of the time that the optimal search needs for an easy board.
const MAX_NODES: u32 = 300;
/// A pass has about this many times the nodes of the one before.
const GROWTH: u32 = 4;

/// The search, which may be used again for other boards of its shape.
pub struct Search {
    /// The place of each cell.
    places: [u8; 256],
    /// The place of the last cell.
    corner: u8,
    /// For each place, the place that its tile must reach.
    homes: [u8; 256],
    nodes: u32,
    /// The solution. It is collected last move first.
    moves: Vec<Move>,
}

/// The first shortest solution in tie order; None if it was not found quickly. The problem must be solvable.
///
/// ```
/// # use jiugong::{engines::near_goal, puzzle::{Move, Problem, Shape}};
/// let goal = Problem::solved(Shape::new(5, 5).unwrap(), 24);
/// let problem = goal.after(&[Move::Up, Move::Left]).unwrap();
/// assert_eq!(near_goal::shortest_path(&problem), Some(vec![Move::Right, Move::Down]));
/// ```
pub fn shortest_path(problem: &Problem) -> Option<Vec<Move>> {
    let (mut search, blank, estimate) = search_for(problem)?;
    search.deepen(blank, estimate).then_some(search.moves)
}

/// Every first move of a shortest solution; None if they were not found quickly. The problem must be solvable.
pub fn best_moves(problem: &Problem) -> Option<MoveSet> {
    let (mut search, blank, estimate) = search_for(problem)?;
    // A search that succeeds leaves the board at the goal.
    let start = search.homes;
    search.deepen(blank, estimate).then_some(())?;
    let Some(&first) = search.moves.first() else { return Some(MoveSet::default()) };
    let (detours, mut best) = ((search.moves.len() as u32 - estimate) / 2, MoveSet::from_iter([first]));
    for step in Move::ALL.into_iter().filter(|&step| step > first) {
        search.homes = start;
        if search.descend(blank, !(1 << step as u8), estimate, detours) {
            best.insert(step);
        }
    }
    (search.nodes <= MAX_NODES).then_some(best)
}

/// A search that holds this problem, with the place of its blank and its Manhattan distance.
#[inline(always)]
fn search_for(problem: &Problem) -> Option<(Search, u8, u32)> {
    if problem.shape().rows().max(problem.shape().cols()) > MAX_SIDE {
        return None;
    }
    let mut search = Search::new(problem.shape());
    let (blank, mut estimate) = (search.places[problem.blank()], 0);
    for (&place, &home) in search.places.iter().zip(problem.homes()).filter(|&(&place, _)| place != blank) {
        let home = search.places[usize::from(home)];
        search.homes[usize::from(place)] = home;
        estimate += u32::from(steps_between(place, home));
    }
    Some((search, blank, estimate))
}

/// A bit for each of [`Move::ALL`].
fn move_bits([down, left, right, up]: [bool; 4]) -> u8 {
    u8::from(down) | u8::from(left) << 1 | u8::from(right) << 2 | u8::from(up) << 3
}

impl Search {
    /// Neither side of the shape may exceed 16.
    pub fn new(shape: Shape) -> Self {
        let mut places = [0; 256];
        for (row, places) in (0..).zip(places.chunks_mut(shape.cols()).take(shape.rows())) {
            (0..).zip(places).for_each(|(col, place): (u8, _)| *place = row << 4 | col);
        }
        Self { places, corner: places[shape.cells() - 1], homes: [0; 256], nodes: 0, moves: Vec::new() }
    }

    /// As [`shortest_path`], for a solvable pair of a block, whose Manhattan distance is `estimate`.
    #[inline]
    pub fn shortest_path_in(&mut self, block: &Homes, pair: usize, estimate: u32) -> Option<&[Move]> {
        let (goal_blank, mut blank) = (block.goal_blank(pair), 0);
        for (&place, home) in self.places.iter().zip(block.places_of(pair)) {
            self.homes[usize::from(place)] = home;
            blank = std::hint::select_unpredictable(home == goal_blank, place, blank);
        }
        self.deepen(blank, estimate).then_some(&self.moves)
    }

    /// Whether a solution was found, which is then in `moves`.
    fn deepen(&mut self, blank: u8, estimate: u32) -> bool {
        let mut detours = 0;
        self.nodes = 0;
        self.moves.clear();
        while estimate <= MAX_ESTIMATE && self.nodes * GROWTH < MAX_NODES {
            if self.descend(blank, 0, estimate, detours) {
                self.moves.reverse();
                return true;
            }
            detours += 1;
        }
        false
    }

    /// Whether the goal is reached with at most `detours` moves that take a tile away from its home.
    /// `barred` has a bit for each move not to try first, such as the one that would undo the previous move.
    fn descend(&mut self, blank: u8, barred: u8, estimate: u32, detours: u32) -> bool {
        if estimate == 0 {
            self.moves.reserve(MAX_ESTIMATE as usize);
            return true;
        }
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return false;
        }
        let (row, col) = (blank >> 4, blank & 15);
        let legal = move_bits([row < self.corner >> 4, col > 0, col < self.corner & 15, row > 0]);
        let home = |step: usize| self.homes[usize::from(blank.wrapping_add(OFFSETS[step]))];
        let (below, left, right, above) = (home(0), home(1), home(2), home(3));
        let closer = move_bits([below >> 4 <= row, left & 15 >= col, right & 15 <= col, above >> 4 >= row]);

        let mut moves = legal & !barred & if detours == 0 { closer } else { legal };
        while moves != 0 {
            let step = moves.trailing_zeros() as usize % 4;
            moves &= moves - 1;
            let (next, is_closer) = (blank.wrapping_add(OFFSETS[step]), u32::from(closer >> step & 1));
            let home = self.homes[usize::from(next)];
            self.homes[usize::from(blank)] = home;
            if self.descend(next, 8 >> step, estimate + 1 - 2 * is_closer, detours + is_closer - 1) {
                self.moves.push(Move::ALL[step]);
                return true;
            }
            self.homes[usize::from(next)] = home;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::exact::ExactTable;
    use crate::testing::{breadth_first, shape};

    #[test]
    fn a_path_that_it_finds_is_that_of_the_full_table() {
        for (shape, goal_blank) in [(shape(3, 3), 4), (shape(2, 4), 7), (shape(4, 2), 1)] {
            let table = ExactTable::get(shape, goal_blank).unwrap();
            for (problem, distance) in
                breadth_first(shape, goal_blank).into_iter().filter(|&(_, distance)| distance <= 20)
            {
                assert!(best_moves(&problem).map_or(distance > 8, |best| best == table.best_moves(&problem)));
                match shortest_path(&problem) {
                    Some(moves) => assert_eq!(moves, table.path(&problem)),
                    None => assert!(distance > 8, "{problem:?}"),
                }
            }
        }
    }
}
