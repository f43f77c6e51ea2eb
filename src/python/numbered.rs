//! Puzzles as numbered tiles, for the Python code that works on arrays. Labels travel beside the numbers.

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rustc_hash::FxHashMap;

use super::board_class::PyBoard;
use super::call::Call;
use super::errors::fault_error;
use super::options;
use super::single::PyPuzzle;
use super::window::Window;
use crate::batch::Reading;
use crate::engines::exact::{INVALID, UNSOLVABLE};
use crate::puzzle::{Board, Fault, Feature, Label, Labels, Mark, Metric, NumberedPair, Pair, Puzzle, Rules};

/// How a public function needs its rows numbered.
#[derive(Clone, Copy)]
enum Need {
    /// The usual puzzle, in any spelling.
    Usual,
    /// The same, under either metric.
    Distinct,
    /// Only the start, which may have walls and repeated labels but needs exactly one blank.
    Start,
}

const NEEDS: [(&str, Need); 9] = [
    ("compare", Need::Usual),
    ("evaluate", Need::Usual),
    ("heuristic_batch", Need::Usual),
    ("jiugong.gym", Need::Usual),
    ("play", Need::Usual),
    ("read", Need::Usual),
    ("step_batch", Need::Start),
    ("successors_batch", Need::Start),
    ("symmetries_batch", Need::Distinct),
];

/// The function's name as errors keep it, and what it needs.
fn need_of(function: &str) -> PyResult<(&'static str, Need)> {
    options::choice("function", function, &NEEDS.map(|(name, need)| (name, (name, need))))
}

fn unserved(function: &'static str, feature: Feature, row: Option<usize>) -> PyErr {
    fault_error("start", row, &Fault::Unserved { function, feature })
}

pub fn label_texts(labels: &Labels) -> Vec<String> {
    labels.texts().map(str::to_owned).collect()
}

/// One puzzle in numbers; None if its labels do not match. Only the usual puzzle is served.
#[inline]
pub fn numbered_pair(
    puzzle: Puzzle,
    rules: &Rules,
    function: &'static str,
) -> PyResult<Option<NumberedPair>> {
    NumberedPair::of(puzzle, rules.blank.as_ref()).map_err(|feature| unserved(function, feature, None))
}

/// The start alone in numbers, with its labels.
fn numbered_start(puzzle: Puzzle, blank: Option<&Label>) -> Result<(Board, Option<Labels>), Feature> {
    match puzzle {
        Puzzle::Numbered(pair, _) => Ok((pair.start().clone(), None)),
        Puzzle::Labelled(pair, _) => {
            let (board, labels) = Labels::number(pair.start(), blank).ok_or(Feature::SeveralBlanks)?;
            Ok((board, Some(labels)))
        }
    }
}

/// The start in numbers, paired with itself. It stands in for a puzzle whose labels do not match.
pub fn start_alone(puzzle: &Puzzle, rules: &Rules, function: &'static str) -> PyResult<NumberedPair> {
    let (start, labels) = numbered_start(puzzle.clone(), rules.blank.as_ref())
        .map_err(|feature| unserved(function, feature, None))?;
    Ok(NumberedPair { pair: Pair::new(start.clone(), start).expect("the same shape"), labels })
}

/// The numbered start, the numbered goal (None if the labels do not match), and the label of each number.
#[pyfunction]
pub fn numbered_puzzle(
    puzzle: &PyPuzzle,
    function: &str,
) -> PyResult<(PyBoard, Option<PyBoard>, Option<Vec<String>>)> {
    let (function, PyPuzzle { puzzle, rules }) = (need_of(function)?.0, puzzle);
    let goal =
        numbered_pair(puzzle.clone(), rules, function)?.map(|numbered| numbered.pair.goal().clone().into());
    let NumberedPair { pair, labels } = start_alone(puzzle, rules, function)?;
    Ok((pair.start().clone().into(), goal, labels.as_ref().map(label_texts)))
}

/// The rows of a window in numbers. Only `codes` and `shapes` have a place for the rows that have no numbers.
#[derive(Default)]
struct Columns {
    /// 0 for a row with numbers, `INVALID` for a marked row, and `UNSOLVABLE` where the labels do not match.
    codes: Vec<i16>,
    /// Each row's height and width.
    shapes: Vec<u16>,
    starts: Vec<u8>,
    goals: Vec<u8>,
    /// For each row and each tile number, the index of its label in `texts`, and whether it is a wall.
    labels: Vec<u32>,
    is_wall: Vec<bool>,
    texts: Vec<String>,
    index_of_text: FxHashMap<String, u32>,
}

impl Columns {
    fn skip(&mut self, code: i16) {
        self.codes.push(code);
        self.shapes.extend([0, 0]);
    }

    fn push(&mut self, start: &Board, goal: &Board, labels: Option<&Labels>) {
        self.codes.push(0);
        self.shapes.extend([start.shape().rows() as u16, start.shape().cols() as u16]);
        self.starts.extend_from_slice(start.array().as_bytes());
        self.goals.extend_from_slice(goal.array().as_bytes());
        let Some(labels) = labels else { return };
        self.is_wall.extend(labels.marks().iter().map(|mark| *mark == Mark::Wall));
        for text in labels.texts() {
            let index = self.index_of_text.get(text).copied().unwrap_or_else(|| {
                self.index_of_text.insert(text.to_owned(), self.texts.len() as u32);
                self.texts.push(text.to_owned());
                self.texts.len() as u32 - 1
            });
            self.labels.push(index);
        }
    }
}

/// The fields of [`Columns`] as a dict. A row that `function` cannot serve is an error.
#[pyfunction]
pub fn numbered_rows<'py>(
    py: Python<'py>,
    window: &Window,
    call: &Call,
    function: &str,
) -> PyResult<Bound<'py, PyDict>> {
    let ((function, need), mut columns) = (need_of(function)?, Columns::default());
    for (row, puzzle) in (window.first_row..).zip(window.collect(py, call, &Reading)?) {
        let puzzle = match (puzzle, need) {
            (None, _) => {
                columns.skip(INVALID);
                continue;
            }
            (Some(puzzle), Need::Start) => {
                let (start, labels) = numbered_start(puzzle, window.reader.rules.blank.as_ref())
                    .map_err(|feature| unserved(function, feature, Some(row)))?;
                columns.push(&start, &start, labels.as_ref());
                continue;
            }
            (Some(Puzzle::Numbered(pair, _)), Need::Distinct)
            | (Some(Puzzle::Numbered(pair, Metric::Single)), Need::Usual) => {
                columns.push(pair.start(), pair.goal(), None);
                continue;
            }
            (Some(Puzzle::Labelled(pair, _)), Need::Distinct) => Puzzle::Labelled(pair, Metric::Single),
            (Some(puzzle), Need::Usual) => puzzle,
        };
        match window.numbered(row, Some(puzzle), function)? {
            Some(NumberedPair { pair, labels }) => columns.push(pair.start(), pair.goal(), labels.as_ref()),
            None => columns.skip(UNSOLVABLE),
        }
    }
    let found = PyDict::new(py);
    found.set_item("codes", PyArray1::from_vec(py, columns.codes))?;
    found.set_item("shapes", PyArray1::from_vec(py, columns.shapes))?;
    found.set_item("starts", PyArray1::from_vec(py, columns.starts))?;
    found.set_item("goals", PyArray1::from_vec(py, columns.goals))?;
    found.set_item("labels", PyArray1::from_vec(py, columns.labels))?;
    found.set_item("is_wall", PyArray1::from_vec(py, columns.is_wall))?;
    found.set_item("texts", columns.texts)?;
    Ok(found)
}
