//! The functions for batches. Python cuts a batch into windows of rows, and each window is answered here.

use std::time::Duration;

use numpy::{PyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::board_class::PyBoard;
use super::call::Call;
use super::column::BoardColumn;
use super::errors::{FaultValue, fault_error, fault_value, search_error};
use super::options;
use super::reader::{LOST_NAMES, PyReader};
use crate::batch::{
    self, Approximation, BatchError, BestMoves, Distance, Fingerprint, IsSolvable, Letters, Policy, Puzzles,
    Question, Reading, ShortestPath, Solved, Solving, Texts,
};
use crate::engines::Unfinished;
use crate::engines::beam::Best;
use crate::notation::{Reader, Style};
use crate::puzzle::{Argument, ArgumentFault, Fault, Label, NumberedPair, Puzzle, RuledBoard};

/// With `pausing`, a window starts no search after this long, so that the caller can save the finished rows.
const PAUSE_AFTER: Duration = Duration::from_secs(1);

/// Some consecutive rows of a batch.
#[pyclass(module = "jiugong._core", frozen)]
pub struct Window {
    starts: Py<BoardColumn>,
    goals: Py<BoardColumn>,
    pub reader: Reader,
    mark_errors: bool,
    /// The number that its first row has in the batch.
    pub first_row: usize,
    pub length: usize,
}

impl Window {
    fn puzzles<'a>(&'a self, py: Python<'a>) -> PyResult<Puzzles<'a>> {
        let (starts, goals) = (self.starts.get().boards(py)?, self.goals.get().boards(py)?);
        Ok(Puzzles { starts, goals, reader: &self.reader })
    }

    fn error(&self, error: BatchError) -> PyErr {
        match error {
            BatchError::Invalid { row, fault: ArgumentFault(argument, fault) } => {
                let column = if argument == Argument::Start { &self.starts } else { &self.goals };
                fault_error(&column.get().name, Some(self.first_row + row), &fault)
            }
            BatchError::Unfinished { row, why } => search_error(why, None, Some(self.first_row + row)),
            BatchError::Cancelled { .. } => Unfinished::Cancelled.into(),
        }
    }

    /// Writes each row's answer to `out`.
    pub fn ask<Q: Question>(
        &self,
        py: Python<'_>,
        call: &Call,
        question: &Q,
        out: &mut [Q::Answer],
    ) -> PyResult<()> {
        if out.len() != self.length {
            return Err(PyValueError::new_err("the output does not have a place for each row"));
        }
        let (puzzles, policy) =
            (self.puzzles(py)?, Policy { mark_errors: self.mark_errors, pause_after: None });
        let outcome = call.run(py, |solver| batch::ask(&puzzles, question, policy, solver, out))?;
        outcome.map(drop).map_err(|error| self.error(error))
    }

    /// Each row's answer.
    pub fn collect<Q: Question>(
        &self,
        py: Python<'_>,
        call: &Call,
        question: &Q,
    ) -> PyResult<Vec<Q::Answer>> {
        let mut answers: Vec<_> = (0..self.length).map(|_| question.timed_out()).collect();
        self.ask(py, call, question, &mut answers).map(|()| answers)
    }

    /// With `pausing`, only the answers of the leading rows that finish within about a second, or before Ctrl-C.
    /// The caller saves them, and then calls `Call.check` to raise any Ctrl-C.
    pub fn collect_some<Q: Question>(
        &self,
        py: Python<'_>,
        call: &Call,
        question: &Q,
        pausing: bool,
    ) -> PyResult<Vec<Q::Answer>> {
        if !pausing {
            return self.collect(py, call, question);
        }
        let mut answers: Vec<_> = (0..self.length).map(|_| question.timed_out()).collect();
        let puzzles = self.puzzles(py)?;
        let policy = Policy { mark_errors: self.mark_errors, pause_after: Some(PAUSE_AFTER) };
        match call
            .run_keeping_results(py, |solver| batch::ask(&puzzles, question, policy, solver, &mut answers))
        {
            Ok(finished) | Err(BatchError::Cancelled { finished }) => answers.truncate(finished),
            Err(error) => return Err(self.error(error)),
        }
        Ok(answers)
    }

    /// A row's puzzle in numbers; None for a bad row, or one whose labels do not match. Any other puzzle than
    /// the usual one is refused in the name of `function`.
    #[inline]
    pub fn numbered(
        &self,
        row: usize,
        puzzle: Option<Puzzle>,
        function: &'static str,
    ) -> PyResult<Option<NumberedPair>> {
        let Some(puzzle) = puzzle else { return Ok(None) };
        NumberedPair::of(puzzle, self.reader.rules.blank.as_ref())
            .map_err(|feature| fault_error("start", Some(row), &Fault::Unserved { function, feature }))
    }

    /// Each row's start and goal; None for a bad row.
    fn sides(&self, py: Python<'_>, call: &Call) -> PyResult<impl Iterator<Item = Option<[RuledBoard; 2]>>> {
        let boards = |puzzle: Puzzle| puzzle.boards(self.reader.rules.blank.as_ref());
        Ok(self.collect(py, call, &Reading)?.into_iter().map(move |puzzle| puzzle.map(boards)))
    }
}

type Boards = Vec<Option<PyBoard>>;

#[pymethods]
impl Window {
    /// `rows` is the first row and the row after the last. `lost` says what the 8-digit boards among the starts,
    /// and among the goals, have lost: a name from `lost_character`, or None.
    #[new]
    fn new(
        starts: Py<BoardColumn>,
        goals: Py<BoardColumn>,
        rows: (usize, usize),
        reader: &PyReader,
        mark_errors: bool,
        lost: (Option<String>, Option<String>),
    ) -> PyResult<Self> {
        let (first_row, length) = (rows.0, rows.1.saturating_sub(rows.0));
        if [&starts, &goals].iter().any(|column| column.get().length.is_some_and(|own| own != length)) {
            return Err(PyValueError::new_err("the boards do not fill the window"));
        }
        let named = |name: Option<String>| options::choice("lost", &name?, &LOST_NAMES).ok();
        let reader = Reader { start_lost: named(lost.0), goal_lost: named(lost.1), ..reader.0.clone() };
        Ok(Self { starts, goals, reader, mark_errors, first_row, length })
    }

    /// What is wrong with each bad row, whether or not such rows are to be marked.
    fn faults(&self, py: Python<'_>) -> PyResult<Vec<FaultValue>> {
        let puzzles = self.puzzles(py)?;
        let fault = |row| Some(fault_value(self.first_row + row, &puzzles.get(row).err()?));
        Ok(py.detach(|| (0..self.length).filter_map(fault).collect()))
    }

    fn distances(&self, py: Python<'_>, call: &Call, mut out: PyReadwriteArray1<'_, i16>) -> PyResult<()> {
        self.ask(py, call, &Distance, out.as_slice_mut()?)
    }

    fn solvable(&self, py: Python<'_>, call: &Call, mut out: PyReadwriteArray1<'_, bool>) -> PyResult<()> {
        self.ask(py, call, &IsSolvable, out.as_slice_mut()?)
    }

    fn paths(&self, py: Python<'_>, call: &Call, direction: &str) -> PyResult<Vec<Option<Letters>>> {
        self.collect(py, call, &ShortestPath::new(options::direction(direction)?))
    }

    fn best_moves(
        &self,
        py: Python<'_>,
        call: &Call,
        actions: &str,
        direction: &str,
        mut out: PyReadwriteArray2<'_, bool>,
    ) -> PyResult<()> {
        let question = BestMoves(options::actions(actions, options::direction(direction)?)?);
        self.ask(py, call, &question, out.as_slice_mut()?.as_chunks_mut().0)
    }

    /// The column `distance`, and `moves` and `best_moves` on request.
    fn solutions<'py>(
        &self,
        py: Python<'py>,
        call: &Call,
        moves: bool,
        best_moves: bool,
        direction: &str,
        pausing: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (direction, columns) = (options::direction(direction)?, PyDict::new(py));
        if !(moves || best_moves) {
            let distances = self.collect_some(py, call, &Distance, pausing)?;
            columns.set_item("distance", PyArray1::from_vec(py, distances))?;
            return Ok(columns);
        }
        let rows = self.collect_some(py, call, &Solving { moves, best_moves }, pausing)?;
        let spelled = |spell: &dyn Fn(&Solved) -> String| -> Vec<_> {
            rows.iter().map(|row| (row.distance >= 0).then(|| spell(row))).collect()
        };
        columns.set_item("distance", PyArray1::from_iter(py, rows.iter().map(|row| row.distance)))?;
        if moves {
            columns.set_item("moves", spelled(&|row| direction.spell(&row.moves)))?;
        }
        if best_moves {
            columns.set_item("best_moves", spelled(&|row| row.best_moves.spell(direction)))?;
        }
        Ok(columns)
    }

    /// The columns `length`, `lower_bound` and `moves`, with `seconds` for each row.
    fn approximations<'py>(
        &self,
        call: &Call,
        seconds: &Bound<'py, PyAny>,
        direction: &str,
        pausing: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, direction) = (seconds.py(), options::direction(direction)?);
        let rows = self.collect_some(py, call, &Approximation(options::finite_seconds(seconds)?), pausing)?;
        let numbers = |number: fn(&Best) -> i32| {
            PyArray1::from_iter(
                py,
                rows.iter().map(|row| row.as_ref().map_or_else(|&code| code.into(), number)),
            )
        };
        let columns = PyDict::new(py);
        columns.set_item("length", numbers(|best| best.moves.len() as i32))?;
        columns.set_item("lower_bound", numbers(|best| best.lower_bound as i32))?;
        let moves = rows.iter().map(|row| row.as_ref().ok().map(|best| direction.spell(&best.moves)));
        columns.set_item("moves", moves.collect::<Vec<_>>())?;
        Ok(columns)
    }

    /// A hash of each row's puzzle, however it was spelled; 0 for a bad row.
    fn fingerprints<'py>(&self, py: Python<'py>, call: &Call) -> PyResult<Bound<'py, PyArray1<u64>>> {
        Ok(PyArray1::from_vec(py, self.collect(py, call, &Fingerprint::new(&self.reader.rules))?))
    }

    /// The starts and the goals; None for a bad row.
    fn boards(&self, py: Python<'_>, call: &Call) -> PyResult<(Boards, Boards)> {
        let split = |sides: Option<[RuledBoard; 2]>| {
            sides.map(|[start, goal]| (PyBoard(start), PyBoard(goal))).unzip()
        };
        Ok(self.sides(py, call)?.map(split).unzip())
    }

    /// Each row's start or goal, as text that no spreadsheet takes for a number or a formula.
    fn texts(&self, py: Python<'_>, call: &Call, goals: bool) -> PyResult<Vec<Option<String>>> {
        Ok(self
            .sides(py, call)?
            .map(|sides| sides.map(|sides| sides[usize::from(goals)].portable_text()))
            .collect())
    }

    /// Each row's start in a style; None for a bad row. `blank` replaces the rules' mark for the blank.
    /// The goals are not read.
    fn styled<'py>(
        &self,
        py: Python<'py>,
        call: &Call,
        style: &str,
        blank: Option<&str>,
    ) -> PyResult<Vec<Option<Bound<'py, PyString>>>> {
        let style = options::choice("style", style, &Style::NAMED)?;
        let blank = blank.or(self.reader.rules.blank.as_ref().map(Label::as_str));
        let puzzles = self.puzzles(py)?;
        let parts = call.run(py, |solver| {
            Texts::of_starts(&puzzles, self.length, (style, blank), self.mark_errors, solver.job())
        })?;
        let parts = parts.map_err(|error| self.error(error))?;
        let string = |text: Option<&[u8]>| text.map(|text| PyString::from_bytes(py, text)).transpose();
        let mut strings = Vec::with_capacity(self.length);
        for text in parts.iter().flat_map(Texts::rows) {
            strings.push(string(text)?);
        }
        Ok(strings)
    }
}

impl<'py> IntoPyObject<'py> for Letters {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyString::from_bytes(py, self.as_bytes())
    }
}
