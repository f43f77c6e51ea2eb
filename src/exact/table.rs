//! The distance of every solvable board of one small shape to one goal.
//!
//! An entry's index is the blank's cell and the rank of the tiles' order. With the blank's cell known,
//! solvability fixes the order's parity, so half the rank is enough.

use once_cell::race::OnceBox;

use crate::puzzle::{Cells, Move, MoveSet, Problem, Shape};

pub const MAX_EXACT_CELLS: usize = 10;
const MAX_SIDE: usize = MAX_EXACT_CELLS / 2;

pub struct ExactTable {
    shape: Shape,
    goal_blank: u8,
    orders: usize,
    distances: Vec<u8>,
}

impl ExactTable {
    pub fn covers(shape: Shape) -> bool {
        shape.cells() <= MAX_EXACT_CELLS && !shape.is_line()
    }

    /// The table for a goal with its blank on `goal_blank`, built on first use; None for other shapes.
    pub fn get(shape: Shape, goal_blank: usize) -> Option<&'static Self> {
        Some(Self::slot(shape, goal_blank)?.get_or_init(|| Box::new(Self::build(shape, goal_blank))))
    }

    /// Whether [`ExactTable::get`] gives a table within milliseconds. The largest take a tenth of a second.
    pub fn is_at_hand(shape: Shape, goal_blank: usize) -> bool {
        Self::slot(shape, goal_blank)
            .is_some_and(|slot| shape.cells() < MAX_EXACT_CELLS || slot.get().is_some())
    }

    fn slot(shape: Shape, goal_blank: usize) -> Option<&'static OnceBox<Self>> {
        // Threads that race each build their own. There is no lock for a forked child to inherit.
        static TABLES: [[[OnceBox<ExactTable>; MAX_EXACT_CELLS]; MAX_SIDE]; MAX_SIDE] =
            [const { [const { [const { OnceBox::new() }; MAX_EXACT_CELLS] }; MAX_SIDE] }; MAX_SIDE];
        Self::covers(shape).then(|| &TABLES[shape.rows() - 1][shape.cols() - 1][goal_blank])
    }

    fn build(shape: Shape, goal_blank: usize) -> Self {
        const UNSEEN: u8 = u8::MAX;
        let orders = (1..shape.cells()).product::<usize>() / 2;
        let mut distances = vec![UNSEEN; shape.cells() * orders];
        let neighbours: Vec<Vec<_>> =
            (0..shape.cells()).map(|cell| shape.neighbours(cell).collect()).collect();
        let goal = State::of(&Problem::solved(shape, goal_blank));
        distances[goal_blank * orders] = 0;
        let (mut level, mut next_level) = (vec![goal], Vec::new());
        for distance in 1.. {
            for state in level.drain(..) {
                for &(step, to) in &neighbours[usize::from(state.blank)] {
                    let next = state.slide(step, to, shape);
                    let entry = &mut distances[to * orders + next.half_rank as usize];
                    if *entry == UNSEEN {
                        *entry = distance;
                        next_level.push(next);
                    }
                }
            }
            if next_level.is_empty() {
                break;
            }
            std::mem::swap(&mut level, &mut next_level);
        }
        Self { shape, goal_blank: goal_blank as u8, orders, distances }
    }

    /// By the blank's cell, then by half the lexicographic rank of the tiles' homes.
    pub(super) fn entries(&self) -> &[u8] {
        &self.distances
    }

    /// How many boards lie at each distance.
    pub fn counts(&self) -> Vec<u64> {
        let mut counts =
            vec![0; self.distances.iter().max().map_or(0, |&farthest| usize::from(farthest) + 1)];
        self.distances.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
        counts
    }

    /// The index of each entry with this distance, for [`ExactTable::problem`].
    pub fn indices_at(&self, distance: usize) -> Vec<u32> {
        (0..)
            .zip(&self.distances)
            .filter(|&(_, &entry)| usize::from(entry) == distance)
            .map(|(index, _)| index)
            .collect()
    }

    pub fn problem(&self, index: u32) -> Problem {
        let (blank, half_rank) = (index as usize / self.orders, index as usize % self.orders);
        let with_rank = |mut rank: usize| {
            let mut unused: Cells =
                (0..self.shape.cells() as u8).filter(|&home| home != self.goal_blank).collect();
            let (mut homes, mut weight) = (Cells::new(), 2 * self.orders);
            while !unused.is_empty() {
                weight /= unused.len();
                homes.push(unused.remove(rank / weight));
                rank %= weight;
            }
            homes.insert(blank, self.goal_blank);
            Problem::from_homes(self.shape, self.goal_blank.into(), &homes).expect("each home once")
        };
        Some(with_rank(2 * half_rank))
            .filter(Problem::is_solvable)
            .unwrap_or_else(|| with_rank(2 * half_rank + 1))
    }

    fn entry(&self, state: State) -> u32 {
        self.distances[usize::from(state.blank) * self.orders + state.half_rank as usize].into()
    }

    /// The moves that get one closer, in tie order.
    fn descents(&self, state: State) -> impl Iterator<Item = (Move, State)> {
        let distance = self.entry(state);
        let moves = self.shape.neighbours(state.blank.into());
        let successors = moves.map(move |(step, to)| (step, state.slide(step, to, self.shape)));
        successors.filter(move |&(_, next)| self.entry(next) < distance)
    }

    /// Here and below, `problem` must be solvable and have this table's shape and goal blank.
    pub fn distance(&self, problem: &Problem) -> u32 {
        self.entry(State::of(problem))
    }

    pub fn best_moves(&self, problem: &Problem) -> MoveSet {
        self.descents(State::of(problem)).map(|(step, _)| step).collect()
    }

    /// The shortest solution that the tie rule picks.
    pub fn path(&self, problem: &Problem) -> Vec<Move> {
        let mut state = State::of(problem);
        let mut moves = Vec::with_capacity(self.entry(state) as usize);
        while let Some((step, next)) = self.descents(state).next() {
            moves.push(step);
            state = next;
        }
        moves
    }
}

/// A board as the blank's cell and the tiles' homes in reading order, four bits each, the first lowest.
#[derive(Clone, Copy)]
struct State {
    order: u64,
    half_rank: u32,
    blank: u8,
}

impl State {
    fn of(problem: &Problem) -> Self {
        let nibbles = problem.tile_homes().enumerate().map(|(place, home)| u64::from(home) << (4 * place));
        let order = nibbles.sum();
        Self { order, half_rank: half_rank(order, problem.shape().cells() - 1), blank: problem.blank() as u8 }
    }

    /// A sideways move keeps the order. A vertical one rotates the `cols` tiles between its two cells.
    #[inline]
    fn slide(self, step: Move, to: usize, shape: Shape) -> Self {
        let width = 4 * shape.cols();
        let (first, left) = match step {
            Move::Left | Move::Right => return Self { blank: to as u8, ..self },
            Move::Down => (4 * usize::from(self.blank), 4),
            Move::Up => (4 * to, width - 4),
        };
        let mask = (1 << width) - 1;
        let window = self.order >> first & mask;
        let rotated = (window << left | window >> (width - left)) & mask;
        let order = self.order ^ (window ^ rotated) << first;
        Self { order, half_rank: half_rank(order, shape.cells() - 1), blank: to as u8 }
    }
}

/// Half the lexicographic rank of `tiles` distinct nibbles.
#[inline]
fn half_rank(order: u64, tiles: usize) -> u32 {
    // Nibble v of `smaller` counts the values below v among those further on.
    const ABOVE_ZERO: u64 = 0x1111_1111_1111_1110;
    let (mut smaller, mut rank, mut weight) = (0u64, 0, 1);
    for (later, place) in (0..tiles).rev().enumerate() {
        let shift = 4 * (order >> (4 * place) & 15);
        rank += (smaller >> shift & 15) as u32 * weight;
        smaller += ABOVE_ZERO << shift;
        weight *= later as u32 + 1;
    }
    rank / 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{breadth_first, shape};

    #[test]
    fn tables_agree_with_breadth_first_search() {
        for shape in [shape(2, 2), shape(2, 3), shape(3, 2), shape(2, 4), shape(4, 2)] {
            for goal_blank in 0..shape.cells() {
                let table = ExactTable::get(shape, goal_blank).unwrap();
                let distances = breadth_first(shape, goal_blank);
                for (problem, &distance) in &distances {
                    assert_eq!(table.distance(problem), distance);
                    let closer = problem.successors().filter(|(_, next)| distances[next] < distance);
                    assert_eq!(table.best_moves(problem), closer.map(|(step, _)| step).collect());
                    let path = table.path(problem);
                    assert!(path.len() == distance as usize && problem.after(&path).unwrap().is_solved());
                }
            }
        }
    }
}
