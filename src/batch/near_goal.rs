//! Answers the rows that are near their goal, for the questions that need only a row's first shortest solution.

use super::{Puzzles, Question};
use crate::engines::exact::{LARGE_TABLE_CELLS, NO_TABLE, UNSOLVABLE};
use crate::engines::homes::Homes;
use crate::engines::near_goal;
use crate::puzzle::{Metric, Problem, Shape, Task};

/// Whether rows of this shape are worth trying here. Smaller shapes have full tables.
pub(super) fn is_searched(shape: Shape, metric: Metric) -> bool {
    metric == Metric::Single && shape.cells() > LARGE_TABLE_CELLS && near_goal::covers(shape)
}

/// Answers the rows of a block that are unsolvable or a few moves from their goal, and marks the others as slow.
#[inline]
pub(super) fn answer_nearest<Q: Question>(
    question: &Q,
    homes: &Homes,
    codes: &mut [i16],
    out: &mut [Q::Answer],
) {
    // Rows that are further away are searched more quickly by `answer_near`, although it reads them again.
    const MAX_ESTIMATE: i16 = 12;
    let (is_solvable, estimates) = (homes.is_solvable(), homes.manhattan());
    let mut search = near_goal::Search::new(homes.shape());
    for (row, (code, out)) in codes.iter_mut().zip(out).enumerate().filter(|&(row, _)| homes.is_valid[row]) {
        let moves = match estimates[row] {
            _ if !is_solvable[row] => Err(UNSOLVABLE),
            estimate @ ..=MAX_ESTIMATE => {
                search.shortest_path_in(homes, row, estimate as u32).ok_or(NO_TABLE)
            }
            _ => Err(NO_TABLE),
        };
        *code = moves.err().unwrap_or(0);
        *out = question.answer_from_path(moves);
    }
}

/// The row's problem, if it is the usual puzzle.
pub(super) fn problem_of(puzzles: &Puzzles<'_>, row: usize) -> Option<Problem> {
    if let Task::SingleTile(problem) = puzzles.get(row).ok()?.task() { Some(problem) } else { None }
}

/// Searches those of `rows` that have this shape, many at once, and returns the rows that it answered. `out`
/// begins at the row `first`.
pub(super) fn answer_near<Q: Question>(
    question: &Q,
    (puzzles, shape): (&Puzzles<'_>, Shape),
    rows: impl Iterator<Item = usize>,
    (first, out): (usize, &mut [Q::Answer]),
) -> Vec<usize> {
    let problems = rows.filter_map(|row| Some((row, problem_of(puzzles, row)?)));
    let mut problems = problems.filter(|(_, problem)| problem.shape() == shape && problem.is_solvable());
    let mut answered = Vec::new();
    near_goal::shortest_paths(shape, &mut problems, &mut |row, moves| {
        out[row - first] = question.answer_from_path(Ok(moves));
        answered.push(row);
    });
    answered
}
