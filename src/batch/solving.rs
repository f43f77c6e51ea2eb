//! The questions that have exact answers: distances, solvability, paths and best moves.

use fearless_simd::dispatch;

use super::letters::Speller;
use super::near_goal::{answer_nearest, is_searched};
use super::{Letters, Question, Row, TIMED_OUT, code_of};
use crate::engines::exact::kernel::Rectangles;
use crate::engines::exact::{INVALID, PLANE_ROWS, Planes, UNSOLVABLE, kernel};
use crate::engines::homes::Homes;
use crate::engines::{Unfinished, multi_tile};
use crate::puzzle::{ArgumentFault, Direction, Fault, Feature, Metric, Move, MoveSet, Shape, Slide, Task};
use crate::runtime::{Job, simd_level};
use crate::solver::Solver;

/// Asks for the distance, or a code.
pub struct Distance;

impl Question for Distance {
    type Answer = i16;

    fn invalid(&self, _: ArgumentFault) -> i16 {
        INVALID
    }

    fn timed_out(&self) -> i16 {
        TIMED_OUT
    }

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<i16, Unfinished> {
        solver.attempt(row.task)?.distance(row.task).map(code_of)
    }

    fn has_kernel(&self, _: Metric) -> bool {
        true
    }

    fn block_distances(&self, metric: Metric, starts: &Planes, goals: &Planes, distances: &mut [i16]) {
        let multi_tile_table =
            |goal_blank| multi_tile::Table::get(Shape::THREE_BY_THREE, goal_blank).entries();
        match metric {
            Metric::Single => kernel::distances(starts, goals, distances),
            Metric::Multi => kernel::distances_in(multi_tile_table, starts, goals, distances),
        }
    }

    fn answer_block(&self, _: &Planes, _: &Planes, distances: &[i16], out: &mut [i16]) {
        out.copy_from_slice(distances);
    }

    fn has_rectangle_kernel(&self) -> bool {
        true
    }

    fn answer_rectangles(&self, _: &Rectangles, distances: &[i16], out: &mut [i16]) {
        out.copy_from_slice(distances);
    }

    fn has_homes_kernel(&self, shape: Shape, metric: Metric) -> bool {
        is_searched(shape, metric)
    }

    fn answer_homes(&self, homes: &Homes, codes: &mut [i16], out: &mut [Self::Answer], _: Job<'_>) {
        answer_nearest(self, homes, codes, out);
    }

    fn needs_only_a_path(&self) -> bool {
        true
    }

    #[inline]
    fn answer_from_path(&self, moves: Result<&[Move], i16>) -> Self::Answer {
        moves.map_or_else(|code| code, |moves| moves.len() as i16)
    }
}

/// Asks whether there is a solution.
pub struct IsSolvable;

impl Question for IsSolvable {
    type Answer = bool;

    fn invalid(&self, _: ArgumentFault) -> bool {
        false
    }

    fn timed_out(&self) -> bool {
        false
    }

    fn can_mark_timeouts(&self) -> bool {
        false
    }

    fn answer_if_quick(&self, row: Row<'_>, _: &Solver<'_>) -> Result<Option<bool>, Unfinished> {
        Ok(row.task.solvability())
    }

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<bool, Unfinished> {
        Ok(solver.attempt(row.task)?.distance(row.task)?.is_some())
    }

    fn has_kernel(&self, _: Metric) -> bool {
        true
    }

    fn block_distances(&self, _: Metric, starts: &Planes, goals: &Planes, distances: &mut [i16]) {
        kernel::codes(starts, goals, distances);
    }

    fn answer_block(&self, _: &Planes, _: &Planes, distances: &[i16], out: &mut [bool]) {
        out.iter_mut().zip(distances).for_each(|(out, &distance)| *out = distance >= 0);
    }

    fn has_homes_kernel(&self, _: Shape, _: Metric) -> bool {
        true
    }

    fn answer_homes(&self, homes: &Homes, _: &mut [i16], out: &mut [bool], _: Job<'_>) {
        out.copy_from_slice(&homes.is_solvable()[..out.len()]);
    }
}

/// Asks for the letters of the first shortest solution; None where the distance would be a code.
pub struct ShortestPath(Speller);

impl ShortestPath {
    pub fn new(direction: Direction) -> Self {
        Self(Speller::new(direction))
    }
}

impl Question for ShortestPath {
    type Answer = Option<Letters>;

    fn invalid(&self, _: ArgumentFault) -> Self::Answer {
        None
    }

    fn timed_out(&self) -> Self::Answer {
        None
    }

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<Self::Answer, Unfinished> {
        Ok(solver.attempt(row.task)?.path(row.task)?.map(|slides| self.0.spell(&slides)))
    }

    fn has_kernel(&self, metric: Metric) -> bool {
        metric == Metric::Single
    }

    fn block_distances(&self, _: Metric, starts: &Planes, goals: &Planes, distances: &mut [i16]) {
        kernel::codes(starts, goals, distances);
    }

    fn answer_block(&self, starts: &Planes, goals: &Planes, _: &[i16], out: &mut [Self::Answer]) {
        let mut paths = [None; PLANE_ROWS];
        kernel::paths(starts, goals, &mut paths[..out.len()]);
        for (out, path) in out.iter_mut().zip(paths) {
            *out = path.map(|path| self.0.spell_short(path));
        }
    }

    fn has_homes_kernel(&self, shape: Shape, metric: Metric) -> bool {
        is_searched(shape, metric)
    }

    fn answer_homes(&self, homes: &Homes, codes: &mut [i16], out: &mut [Self::Answer], _: Job<'_>) {
        answer_nearest(self, homes, codes, out);
    }

    fn needs_only_a_path(&self) -> bool {
        true
    }

    #[inline]
    fn answer_from_path(&self, moves: Result<&[Move], i16>) -> Self::Answer {
        moves.ok().map(|moves| self.0.spell_moves(moves))
    }
}

/// Asks, for each of these moves, whether it starts a shortest solution.
pub struct BestMoves(pub [Move; 4]);

impl BestMoves {
    /// Best moves are letters, and a letter does not say which of several blanks moves.
    pub fn check_task(task: &Task) -> Result<(), Fault> {
        let unserved = Fault::Unserved { function: "best_moves", feature: Feature::SeveralBlanks };
        if task.has_one_blank() { Ok(()) } else { Err(unserved) }
    }

    fn flags(&self, best: MoveSet) -> [bool; 4] {
        self.0.map(|step| best.contains(step))
    }

    /// `distances_after` writes the distances of a block after a move.
    fn compare(
        &self,
        distances: &[i16],
        out: &mut [[bool; 4]],
        mut distances_after: impl FnMut(Move, &mut [i16]),
    ) {
        let mut after = [[0; PLANE_ROWS]; 4];
        for (after, step) in after.iter_mut().zip(self.0) {
            distances_after(step, &mut after[..out.len()]);
        }
        dispatch!(simd_level(), _simd => {
            for (row, (out, &distance)) in (0..PLANE_ROWS).zip(out.iter_mut().zip(distances)) {
                for column in 0..4 {
                    out[column] = after[column][row] < distance;
                }
            }
        });
    }
}

impl Question for BestMoves {
    type Answer = [bool; 4];

    fn invalid(&self, _: ArgumentFault) -> Self::Answer {
        [false; 4]
    }

    fn timed_out(&self) -> Self::Answer {
        [false; 4]
    }

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<Self::Answer, Unfinished> {
        Ok(self.flags(solver.attempt(row.task)?.best_moves(row.task)?))
    }

    fn check(&self, task: &Task) -> Result<(), Fault> {
        Self::check_task(task)
    }

    fn has_kernel(&self, metric: Metric) -> bool {
        metric == Metric::Single
    }

    fn answer_block(&self, starts: &Planes, goals: &Planes, distances: &[i16], out: &mut [Self::Answer]) {
        let mut moved = Planes::default();
        self.compare(distances, out, |step, after| {
            starts.slide_into(Shape::THREE_BY_THREE, step, &mut moved);
            kernel::distances(&moved, goals, after);
        });
    }

    fn has_rectangle_kernel(&self) -> bool {
        true
    }

    fn answer_rectangles(&self, pairs: &Rectangles, distances: &[i16], out: &mut [Self::Answer]) {
        self.compare(distances, out, |step, after| pairs.distances_after(step, after));
    }
}

/// One row's distance, with its path and best moves where [`Solving`] asked for them and there is a solution.
pub struct Solved {
    pub distance: i16,
    /// A tile at a time.
    pub moves: Vec<Move>,
    pub best_moves: MoveSet,
}

impl Solved {
    fn of_code(distance: i16) -> Self {
        Self { distance, moves: Vec::new(), best_moves: MoveSet::default() }
    }
}

/// Asks for the distance and more, from one search and under one clock.
pub struct Solving {
    pub moves: bool,
    pub best_moves: bool,
}

impl Question for Solving {
    type Answer = Solved;

    fn invalid(&self, _: ArgumentFault) -> Solved {
        Solved::of_code(INVALID)
    }

    fn timed_out(&self) -> Solved {
        Solved::of_code(TIMED_OUT)
    }

    fn answer(&self, row: Row<'_>, solver: &Solver<'_>) -> Result<Solved, Unfinished> {
        let attempt = solver.attempt(row.task)?;
        let Some(slides) = attempt.path(row.task)? else { return Ok(Solved::of_code(UNSOLVABLE)) };
        let best_moves =
            if self.best_moves { attempt.best_moves_given(row.task, &slides)? } else { MoveSet::default() };
        Ok(Solved { distance: code_of(Some(slides.len() as u32)), moves: Slide::ways(&slides), best_moves })
    }

    fn check(&self, task: &Task) -> Result<(), Fault> {
        if self.best_moves { BestMoves::check_task(task) } else { Ok(()) }
    }

    fn has_kernel(&self, metric: Metric) -> bool {
        metric == Metric::Single
    }

    fn answer_block(&self, starts: &Planes, goals: &Planes, distances: &[i16], out: &mut [Solved]) {
        out.iter_mut().zip(distances).for_each(|(solved, &distance)| solved.distance = distance);
        if self.moves {
            let mut paths = [None; PLANE_ROWS];
            kernel::paths(starts, goals, &mut paths[..out.len()]);
            for (solved, path) in out.iter_mut().zip(paths) {
                solved.moves = path.map_or_else(Vec::new, |path| path.moves().collect());
            }
        }
        if self.best_moves {
            let mut flags = [[false; 4]; PLANE_ROWS];
            BestMoves(Move::ALL).answer_block(starts, goals, distances, &mut flags[..out.len()]);
            for (solved, flags) in out.iter_mut().zip(flags) {
                solved.best_moves = Move::ALL.into_iter().filter(|&step| flags[step as usize]).collect();
            }
        }
    }

    fn has_homes_kernel(&self, shape: Shape, metric: Metric) -> bool {
        is_searched(shape, metric) && !self.best_moves
    }

    fn answer_homes(&self, homes: &Homes, codes: &mut [i16], out: &mut [Self::Answer], _: Job<'_>) {
        answer_nearest(self, homes, codes, out);
    }

    fn needs_only_a_path(&self) -> bool {
        !self.best_moves
    }

    #[inline]
    fn answer_from_path(&self, moves: Result<&[Move], i16>) -> Self::Answer {
        match moves {
            Ok(moves) => Solved { moves: moves.to_vec(), ..Solved::of_code(moves.len() as i16) },
            Err(code) => Solved::of_code(code),
        }
    }
}
