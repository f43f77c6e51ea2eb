//! The functions for one puzzle.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use super::board_class::PyBoard;
use super::call::Call;
use super::errors::{fault_error, search_error};
use super::options::{self, Optional};
use super::reader;
use super::values::small_numbers;
use crate::batch::{BestMoves, code_of};
use crate::engines::Unfinished;
use crate::engines::exact::{INVALID, nine};
use crate::notation::nine_cells;
use crate::puzzle::{Direction, Move, Puzzle, Rules, Shape, Slide, Task};
use crate::runtime::Job;
use crate::solver::{Attempt, Solver, Spending};

/// Asks one question about a task. The GIL is released only if that may take long, since releasing it costs 100 ns.
fn ask<T: Send>(
    py: Python<'_>,
    call: &Call,
    task: &Task,
    question: impl FnOnce(&Attempt<'_>) -> Result<T, Unfinished> + Send,
) -> PyResult<T> {
    let answer = |solver: &Solver<'_>| question(&solver.attempt(task)?);
    let outcome = if Solver::needs_clock(task) {
        call.run_once(py, answer)?
    } else {
        Job::unobserved(1, |job| answer(&Solver::new(job, None, &Spending::default())))
    };
    outcome.map_err(|why| search_error(why, Some(task), None))
}

/// The cells, unchecked, of a 3x3 board that is given as nine characters or a list of nine small numbers.
#[inline]
fn packed(value: &Bound<'_, PyAny>) -> Option<[u8; 9]> {
    match value.cast_exact::<PyString>() {
        Ok(text) => nine_cells(text.to_str().ok()?.as_bytes()),
        Err(_) if value.cast_exact::<PyList>().ok()?.len() == 9 => small_numbers(value)?[..].try_into().ok(),
        Err(_) => None,
    }
}

/// The same for a start and its goal.
#[inline]
fn packed_pair(start: &Bound<'_, PyAny>, goal: Optional<'_, '_>) -> Option<([u8; 9], [u8; 9])> {
    const BLANK_LAST: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    Some((packed(start)?, goal.map_or(Some(BLANK_LAST), packed)?))
}

/// The fewest moves that turn `start` into `goal`, or -1 if no moves can.
///
/// A board is text such as "12345678." or "1 2 3/4 . 5", a flat or nested list, an array or a `Board`.
/// `goal` may also be "blank-last" (the default), "blank-first" or "snail". `shape=(rows, cols)` is
/// needed only for a flat board that is not square. For other labels or moves, see `Rules`.
///
/// Boards of more than 10 cells are searched, on `threads` threads. After `timeout` seconds that raises
/// `SearchTimeout`. `progress` forces the progress display on or off.
///
/// >>> solve("13524678.", "46758123.")
/// 22
#[pyfunction]
#[pyo3(signature = (start, goal=None, *, shape=None, rules=None, timeout=None, threads=None, progress=None))]
pub fn solve(
    start: &Bound<'_, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    timeout: Optional<'_, '_>,
    threads: Optional<'_, '_>,
    progress: Optional<'_, '_>,
) -> PyResult<i16> {
    if shape.or(rules).or(timeout).or(threads).or(progress).is_none()
        && let Some((start, goal)) = packed_pair(start, goal)
        && let distance = nine::distance(&start, &goal)
        && distance != INVALID
    {
        return Ok(distance);
    }
    let call = Call::new(timeout, threads, progress, None)?;
    let task = reader::puzzle(start, goal, shape, rules)?.0.task();
    ask(start.py(), &call, &task, |attempt| attempt.distance(&task)).map(code_of)
}

/// Whether any moves turn `start` into `goal`.
///
/// It needs no search at any size, except on some boards with walls. There it raises `SearchTimeout` after
/// `timeout` seconds.
///
/// >>> is_solvable("21345678.")
/// False
#[pyfunction]
#[pyo3(signature = (start, goal=None, *, shape=None, rules=None, timeout=None))]
pub fn is_solvable(
    start: &Bound<'_, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    timeout: Optional<'_, '_>,
) -> PyResult<bool> {
    if shape.or(rules).or(timeout).is_none()
        && let Some((start, goal)) = packed_pair(start, goal)
        && let Some(is_solvable) = nine::is_solvable(&start, &goal)
    {
        return Ok(is_solvable);
    }
    options::timeout(timeout)?;
    let task = reader::puzzle(start, goal, shape, rules)?.0.task();
    match task.solvability() {
        Some(is_solvable) => Ok(is_solvable),
        None => ask(start.py(), &Call::on_one_thread(timeout)?, &task, |attempt| attempt.is_solvable(&task)),
    }
}

/// The letter of every move that starts a shortest solution, sorted; "" at the goal or if unsolvable.
///
/// The letters say where the blank goes, or with `direction="tile"` where the tile goes. A board with several
/// blanks is a `ValueError`, since a letter would not say which one moves.
///
/// >>> best_moves("1234.5786")
/// 'R'
#[pyfunction]
#[pyo3(signature = (start, goal=None, *, shape=None, rules=None, direction="blank", timeout=None))]
pub fn best_moves(
    start: &Bound<'_, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    direction: &str,
    timeout: Optional<'_, '_>,
) -> PyResult<String> {
    let (direction, call) = (options::direction(direction)?, Call::new(timeout, None, None, None)?);
    let task = reader::puzzle(start, goal, shape, rules)?.0.task();
    BestMoves::check_task(&task).map_err(|fault| fault_error("start", None, &fault))?;
    Ok(ask(start.py(), &call, &task, |attempt| attempt.best_moves(&task))?.spell(direction))
}

/// The parts of a `Path`, apart from its start: the blank's letters, a lower bound on the length and, where there
/// are several blanks, the cell of the one that each letter moves.
pub type Moves<'py> = (String, u32, Bound<'py, PyBytes>);

pub fn path_moves<'py>(py: Python<'py>, shape: Shape, task: &Task, slides: &[Slide]) -> Moves<'py> {
    let mut blanks = Vec::new();
    if !task.has_one_blank() {
        blanks.extend(slides.iter().flat_map(|slide| slide.steps(shape)).map(|step| step.to as u8));
    }
    (Direction::Blank.spell(&Slide::ways(slides)), slides.len() as u32, PyBytes::new(py, &blanks))
}

/// The start, the first shortest solution in tie order or None, and the goal. It does the work of
/// `Puzzle.shortest_path` in one call from Python, since on a 3x3 board each call takes as long as the search.
#[pyfunction]
pub fn shortest_path<'py>(
    start: &Bound<'py, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    timeout: Optional<'_, '_>,
    threads: Optional<'_, '_>,
    progress: Optional<'_, '_>,
) -> PyResult<(PyBoard, Option<Moves<'py>>, PyBoard)> {
    let call = Call::new(timeout, threads, progress, None)?;
    let puzzle = PyPuzzle::new(start, goal, shape, rules)?;
    let (found, (first, last)) = (puzzle.shortest_path(start.py(), &call)?, puzzle.boards());
    Ok((first, found, last))
}

/// A start and a goal, read and checked against each other.
#[pyclass(name = "Puzzle", module = "jiugong._core", frozen)]
pub struct PyPuzzle {
    pub puzzle: Puzzle,
    pub rules: Rules,
}

#[pymethods]
impl PyPuzzle {
    #[new]
    #[pyo3(signature = (start, goal=None, shape=None, rules=None))]
    fn new(
        start: &Bound<'_, PyAny>,
        goal: Optional<'_, '_>,
        shape: Optional<'_, '_>,
        rules: Optional<'_, '_>,
    ) -> PyResult<Self> {
        reader::puzzle(start, goal, shape, rules).map(|(puzzle, rules)| Self { puzzle, rules })
    }

    /// The start and the goal.
    #[getter]
    fn boards(&self) -> (PyBoard, PyBoard) {
        self.puzzle.boards(self.rules.blank.as_ref()).map(PyBoard).into()
    }

    /// The first shortest solution in tie order; None if there is no solution.
    fn shortest_path<'py>(&self, py: Python<'py>, call: &Call) -> PyResult<Option<Moves<'py>>> {
        let task = self.puzzle.task();
        Ok(ask(py, call, &task, |attempt| attempt.path(&task))?
            .map(|slides| path_moves(py, self.puzzle.shape(), &task, &slides)))
    }

    /// The shortest solution that can be found in `seconds`; None if there is no solution. `initial` is the
    /// blank's moves in a known solution.
    fn approximate(
        &self,
        seconds: &Bound<'_, PyAny>,
        initial: Optional<'_, '_>,
        call: &Call,
    ) -> PyResult<Option<(String, u32)>> {
        let (task, time) = (self.puzzle.task(), options::finite_seconds(seconds)?);
        Solver::check_approximate(&task).map_err(|fault| fault_error("start", None, &fault))?;
        let initial =
            initial.map(|moves| options::listed_moves("initial", moves, Direction::Blank)).transpose()?;
        let solves = |moves: &Vec<Move>| match &task {
            Task::SingleTile(problem) => problem.is_solved_by(moves),
            Task::Large(problem) => problem.is_solved_by(moves),
            _ => false,
        };
        if !initial.as_ref().is_none_or(solves) {
            return Err(PyValueError::new_err(
                "initial must be moves of the blank that lead from start to goal",
            ));
        }
        call.allow_time(time);
        let best = call.run_once(seconds.py(), |solver| solver.approximate_task(&task, initial, time))??;
        Ok(best.map(|best| (Direction::Blank.spell(&best.moves), best.lower_bound)))
    }
}

/// Finds the shortest solutions of a puzzle one after another, in tie order.
#[pyclass(module = "jiugong._core")]
pub struct ShortestPaths {
    puzzle: Py<PyPuzzle>,
    previous: Option<Vec<Slide>>,
}

#[pymethods]
impl ShortestPaths {
    #[new]
    fn new(puzzle: Py<PyPuzzle>) -> Self {
        Self { puzzle, previous: None }
    }

    /// The next solution; None after the last one.
    fn next<'py>(&mut self, py: Python<'py>, call: &Call) -> PyResult<Option<Moves<'py>>> {
        let (puzzle, previous) = (self.puzzle.get(), &self.previous);
        let task = puzzle.puzzle.task();
        let found = ask(py, call, &task, |attempt| match previous {
            Some(previous) => attempt.path_after(&task, previous),
            None => attempt.path(&task),
        })?;
        Ok(found.map(|slides| path_moves(py, puzzle.puzzle.shape(), &task, self.previous.insert(slides))))
    }
}
