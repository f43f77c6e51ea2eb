//! A short cut for `solve_batch` on a few boards, where setting up a batch in Python takes longer than solving them.

use numpy::{PyArray1, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::call::Call;
use super::column::{BoardColumn, ColumnReader};
use super::options::{self, Optional};
use crate::batch::{self, BatchError, Boards, Distance, Policy, Puzzles};
use crate::engines::Unfinished;
use crate::engines::exact::{INVALID, nine};
use crate::notation::Reader;
use crate::puzzle::{Argument, MAX_CELLS};

/// With more rows than this, the vector kernel is quicker even though it takes time to set up.
const MAX_ROWS: usize = 128;

/// The boards, if they are few and come in a list or an array, or are one goal for all.
fn few_rows(boards: &Bound<'_, PyAny>, argument: Argument) -> Option<BoardColumn> {
    let reader = ColumnReader::usual(argument);
    if argument == Argument::Goal && (boards.is_none() || boards.is_instance_of::<PyString>()) {
        return reader.one(boards).ok();
    }
    if let Ok(list) = boards.cast_exact::<PyList>() {
        return (1..=MAX_ROWS).contains(&list.len()).then(|| reader.listed(list, 0, list.len()).ok())?;
    }
    let array = boards.cast_exact::<PyUntypedArray>().ok()?;
    let is_few = match *array.shape() {
        [1..=MAX_ROWS, cells] => cells <= MAX_CELLS,
        [1..=MAX_ROWS, rows, cols] => rows * cols <= MAX_CELLS,
        _ => false,
    };
    is_few.then(|| reader.array(array.clone(), Vec::new()).ok())?
}

/// The distances, if there are few rows and each is a good pair under the usual rules; else None. No input is
/// both such a batch and one board, so Python would read it in the same way.
#[pyfunction]
pub fn few_distances<'py>(
    starts: &Bound<'py, PyAny>,
    goals: &Bound<'py, PyAny>,
    timeout: Optional<'_, '_>,
    threads: Optional<'_, '_>,
) -> PyResult<Option<Bound<'py, PyArray1<i16>>>> {
    options::timeout(timeout).and(options::threads(threads))?;
    let py = starts.py();
    let Some(starts) = few_rows(starts, Argument::Start) else { return Ok(None) };
    let Some(goals) = few_rows(goals, Argument::Goal) else { return Ok(None) };
    let rows = starts.length.filter(|&rows| goals.length.is_none_or(|goals| goals == rows));
    let (Some(rows), Ok(starts), Ok(goals)) = (rows, starts.boards(py), goals.boards(py)) else {
        return Ok(None);
    };
    let puzzles = Puzzles { starts, goals, reader: &Reader::default() };
    if let Some(distances) = three_by_three_distances(&puzzles, rows) {
        return Ok(Some(PyArray1::from_slice(py, &distances)));
    }
    let (call, mut distances) = (Call::new(timeout, threads, None, Some(rows))?, vec![0; rows]);
    match call
        .run_once(py, |solver| batch::ask(&puzzles, &Distance, Policy::default(), solver, &mut distances))?
    {
        Ok(_) => Ok(Some(PyArray1::from_slice(py, &distances))),
        Err(BatchError::Cancelled { .. }) => Err(Unfinished::Cancelled.into()),
        Err(_) => Ok(None),
    }
}

/// The distances, if each row is a good 3x3 pair.
fn three_by_three_distances(puzzles: &Puzzles<'_>, rows: usize) -> Option<Vec<i16>> {
    let (first_goal, is_shared) = (puzzles.goals.nine_cells(0)?, matches!(puzzles.goals, Boards::One(_)));
    let distance = |row| {
        let goal = if is_shared { first_goal } else { puzzles.goals.nine_cells(row)? };
        Some(nine::distance(&puzzles.starts.nine_cells(row)?, &goal)).filter(|&distance| distance != INVALID)
    };
    (0..rows).map(distance).collect()
}
