//! Decides which rules a call follows, and reads the boards among its arguments under those rules.

use std::collections::HashMap;

use pyo3::prelude::*;
use pyo3::types::PyList;

use super::board_class::PyBoard;
use super::errors::{board_error, fault_error, suggesting_labels};
use super::options::{self, Optional, wrong_type};
use super::rules::PyRules;
use super::values::{Unread, small_board};
use crate::notation::{self, Holder, Lost, Reader, Written};
use crate::puzzle::{
    Argument, ArgumentFault, Fault, LabelledPair, Mark, Metric, Pair, Problem, Puzzle, RuledBoard, Rules,
    Shape, Task, TileRule,
};

pub const LOST_NAMES: [(&str, Lost); 2] = [("dot", Lost::LastDot), ("zero", Lost::FirstZero)];

/// A reader for the rules given, else for those of the first of `boards` that is a `Board` with other rules.
#[inline]
pub fn reader(
    rules: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    boards: [Optional<'_, '_>; 2],
) -> PyResult<Reader> {
    let mut reader = Reader::with_shape(options::optional_shape(shape)?);
    if let Some(given) = rules {
        let given = given.cast::<PyRules>().map_err(|_| wrong_type("rules", "a Rules or None", given))?;
        reader.rules = given.get().rules.clone();
        reader.has_given_rules = true;
    } else {
        let mut boards = boards.into_iter().flatten().filter_map(|board| board.cast_exact::<PyBoard>().ok());
        if let Some(board) = boards.find(|board| board.get().0.usual().is_none()) {
            reader.rules = board.get().0.rules();
        }
    }
    Ok(reader)
}

fn required(reader: &Reader, value: &Bound<'_, PyAny>) -> Result<Written, Unread> {
    if reader.takes_usual_spellings()
        && let Some(written) = small_board(value)
    {
        return Ok(written);
    }
    let missing = || if value.is_none() { Fault::WrongType("None".into()) } else { Fault::Empty };
    Ok(reader.read(value)?.ok_or_else(missing)?)
}

/// Reads the argument of this name, which must be a board.
pub fn written(reader: &Reader, value: &Bound<'_, PyAny>, argument: &str) -> PyResult<Written> {
    required(reader, value).map_err(|unread| unread.of_argument(argument))
}

/// Reads the argument `goal`. None is the default goal, but empty text is a mistake.
pub fn written_goal(reader: &Reader, goal: Optional<'_, '_>) -> PyResult<Written> {
    let Some(goal) = goal.filter(|goal| !goal.is_none()) else {
        return reader.default_goal().map_err(|fault| fault_error("goal", None, &fault));
    };
    required(reader, goal)
        .map_err(|unread| reader.unknown_goal(goal).map_or(unread, Unread::from).of_argument("goal"))
}

/// The character that an 8-digit board has lost, going by how this other board writes its blank. A board given
/// as text is a clue only with `trust_text`.
fn lost(value: &Bound<'_, PyAny>, trust_text: bool) -> Option<Lost> {
    value.value().ok()?.lost(trust_text)
}

/// Reads the arguments that all the functions for one puzzle take. Also gives the rules that it followed.
#[inline]
pub fn puzzle(
    start: &Bound<'_, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
) -> PyResult<(Puzzle, Rules)> {
    let mut reader = reader(rules, shape, [Some(start), goal])?;
    match read_puzzle(&mut reader, start, goal) {
        Ok(puzzle) => Ok((puzzle, reader.rules)),
        Err(error) => {
            let under_labels = read_puzzle(&mut with_any_labels(&reader), start, goal);
            let helps = under_labels.is_ok_and(|puzzle| puzzle.task().solvability() != Some(false));
            Err(if helps { suggesting_labels(start.py(), error) } else { error })
        }
    }
}

/// Reads the argument of `Board`.
pub fn board(reader: &Reader, value: &Bound<'_, PyAny>) -> PyResult<RuledBoard> {
    let read = |reader: &Reader| {
        reader.board(written(reader, value, "board")?).map_err(|fault| fault_error("board", None, &fault))
    };
    read(reader).map_err(|error| match read(&with_any_labels(reader)) {
        Ok(_) => suggesting_labels(value.py(), error),
        Err(_) => error,
    })
}

/// The reader to try a bad board with, before an error suggests `tiles="any"`.
fn with_any_labels(reader: &Reader) -> Reader {
    let mut reader = reader.clone();
    reader.rules.tiles = TileRule::Any;
    reader
}

#[inline]
fn read_puzzle(reader: &mut Reader, start: &Bound<'_, PyAny>, goal: Optional<'_, '_>) -> PyResult<Puzzle> {
    let (written_start, written_goal) = (written(reader, start, "start")?, written_goal(reader, goal)?);
    if matches!(written_start, Written::EightDigits(_)) {
        reader.start_lost = goal.and_then(|goal| lost(goal, false));
    }
    if matches!(written_goal, Written::EightDigits(_)) {
        reader.goal_lost = lost(start, false);
    }
    Ok(reader.puzzle(written_start, written_goal)?)
}

/// Reads a goal that comes with a shape and without a start.
pub fn goal(goal: Optional<'_, '_>, shape: Shape, rules: Optional<'_, '_>) -> PyResult<RuledBoard> {
    let reader = Reader { shape: Some(shape), ..reader(rules, None, [goal, None])? };
    reader.goal(written_goal(&reader, goal)?, shape).map_err(|fault| board_error("goal", None, fault))
}

/// The task whose start is its goal. Functions that have no start use it to choose tables and to make boards.
pub fn solved_task(goal: &RuledBoard) -> PyResult<Task> {
    if let RuledBoard::Numbered(board, metric) = goal {
        if board.shape().is_large() {
            let pair = Pair::new(board.clone(), board.clone()).expect("the same shape");
            return Ok(Puzzle::Numbered(pair, *metric).task());
        }
        return Ok(Task::of_problem(Problem::solved(board.shape(), board.blank()), *metric));
    }
    let board = goal.labelled();
    if board.marks().contains(&Mark::Anything) {
        return Err(board_error("goal", None, Fault::OpenGoal));
    }
    let pair = LabelledPair::new(board.clone(), board, goal.rules().blank.as_ref())
        .map_err(|ArgumentFault(_, fault)| ArgumentFault(Argument::Goal, fault))?;
    Ok(Task::of_labelled(pair.start(), pair.goal(), goal.metric()))
}

/// The checked rules, shape and layout of one call. Python uses it to ask whether a value is a board.
#[pyclass(name = "Reader", module = "jiugong._core", frozen)]
pub struct PyReader(pub Reader);

/// A board's number of cells (0 for a goal's name), the shape that it spells, and whether it has a blank.
type Form = (usize, Option<(usize, usize)>, bool);

#[pymethods]
impl PyReader {
    /// Without `rules`, it follows those of `start` or `goal` if one of them is a `Board`.
    #[new]
    #[pyo3(signature = (rules=None, shape=None, layout="rows", start=None, goal=None))]
    fn new(
        rules: Optional<'_, '_>,
        shape: Optional<'_, '_>,
        layout: &str,
        start: Optional<'_, '_>,
        goal: Optional<'_, '_>,
    ) -> PyResult<Self> {
        Ok(Self(Reader { layout: options::layout(layout)?, ..reader(rules, shape, [start, goal])? }))
    }

    #[getter]
    fn rules(&self) -> PyRules {
        self.0.rules.clone().into()
    }

    /// Whether being readable shows that a value is a board. That holds for numbered tiles, which must each appear
    /// once. It does not under `tiles="any"`, where nearly any word can be read as a board.
    #[getter]
    fn proves_boards(&self) -> bool {
        self.0.rules.tiles == TileRule::Numbered
    }

    /// Whether its boards have the usual rules, so that an array of their tiles loses nothing.
    #[getter]
    fn makes_usual_boards(&self) -> bool {
        self.proves_boards() && self.0.rules.metric == Metric::Single
    }

    /// The most rows to read into a list at once. Boards with labels take a few hundred bytes each.
    #[getter]
    fn max_listed_rows(&self) -> usize {
        if self.proves_boards() { 1 << 18 } else { 1 << 12 }
    }

    /// What the value looks like as a board; None if it is no board.
    fn form(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<Form>> {
        let written = match self.0.read(value) {
            Ok(written) => written,
            Err(unread) => unread.of_row().map(|_| None)?,
        };
        let form = written.as_ref().map(Written::form);
        Ok(form
            .map(|form| (form.cells, form.shape.map(|shape| (shape.rows(), shape.cols())), form.has_blank)))
    }

    /// The value as a board of this shape; None if it is no such board.
    fn board(&self, value: &Bound<'_, PyAny>, shape: &Bound<'_, PyAny>) -> PyResult<Option<PyBoard>> {
        let reader = Reader { shape: Some(options::shape(shape)?), ..self.0.clone() };
        let written = reader.read(value).ok().flatten();
        Ok(written.and_then(|written| reader.board(written).ok()).map(PyBoard))
    }
}

/// Finds boards that are spread over a column for each cell. For each first column and number of cells, it
/// counts the rows that have a board there.
#[pyfunction]
pub fn board_runs(rows: Vec<Vec<Bound<'_, PyAny>>>) -> HashMap<(usize, usize), usize> {
    let mut counts = HashMap::new();
    for row in rows {
        let cells: Vec<_> = row.iter().map(|value| value.value().ok()?.into_cell()).collect();
        for run in notation::board_runs(&cells) {
            *counts.entry((run.start, run.len())).or_default() += 1;
        }
    }
    counts
}

/// Whether these boards suggest that 8-digit ones beside them lost a trailing "dot", a leading "zero", or both.
#[pyfunction]
pub fn lost_character(boards: &Bound<'_, PyList>, trust_text: bool) -> Vec<&'static str> {
    let suggested: Vec<Lost> = boards.iter().filter_map(|board| lost(&board, trust_text)).collect();
    LOST_NAMES.into_iter().filter(|(_, lost)| suggested.contains(lost)).map(|(name, _)| name).collect()
}
