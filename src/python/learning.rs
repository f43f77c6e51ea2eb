//! The functions behind `step_batch`, `successors_batch`, `symmetries_batch` and `evaluate`.
//!
//! They work on plain arrays only: small boards as C-ordered uint8, with 0 for the blank. For anything
//! else, a bad row included, they return None; Python then reads the boards the general way and asks again.

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use numpy::{
    PyReadonlyArrayDyn, PyReadwriteArray1, PyReadwriteArrayDyn, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use super::call::Call;
use super::errors::board_error;
use super::options::{self, Optional};
use super::reader;
use crate::learning::{self, Actions, Goal, NotPlain, Twins};
use crate::notation::Reader;
use crate::puzzle::{RuledBoard, Shape};
use crate::runtime::Interrupt;

/// Rows for one thread at a time. A batch within one share keeps the GIL, which is quicker than freeing it.
const ROWS_PER_SHARE: usize = 1 << 14;

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;
type Moved<'py> = Option<(Array<'py, u8>, Array<'py, bool>)>;

/// The value, if it is a C-ordered array of `T`. A subclass is refused, because it might have a mask.
fn plain_array<'py, T: Element>(value: &Bound<'py, PyAny>) -> Option<PyReadonlyArrayDyn<'py, T>> {
    let array = value.cast_exact::<PyUntypedArray>().ok().filter(|array| array.is_c_contiguous())?;
    array.cast::<PyArrayDyn<T>>().ok()?.try_readonly().ok().filter(|array| array.as_slice().is_ok())
}

/// How many of an array's axes come before those of one board of this shape; None if it holds no such boards.
fn leading_ndim(axes: &[usize], shape: Shape) -> Option<usize> {
    match *axes {
        [_, .., height, width] if (height, width) == (shape.rows(), shape.cols()) => Some(axes.len() - 2),
        [_, .., cells] if cells == shape.cells() => Some(axes.len() - 1),
        _ => None,
    }
}

/// The axes of an array that come before those of one board of this shape; none if it holds no such boards.
#[pyfunction]
pub fn leading_axes<'py>(axes: Vec<usize>, shape: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(shape.py(), &axes[..leading_ndim(&axes, options::shape(shape)?).unwrap_or(0)])
}

/// An array of boards whose shape is certain. Its tiles are still unchecked.
pub struct PlainBoards<'py> {
    array: PyReadonlyArrayDyn<'py, u8>,
    shape: Shape,
    /// How many of the array's axes come before those of one board.
    leading: usize,
    rows: usize,
}

impl<'py> PlainBoards<'py> {
    /// There may be several leading axes only where the reader has a shape.
    pub fn new(value: &Bound<'py, PyAny>, reader: &Reader) -> Option<Self> {
        let array = plain_array(value).filter(|_| reader.takes_usual_spellings())?;
        let shape = match (array.shape(), reader.shape) {
            (_, Some(shape)) => shape,
            (&[_, cells], None) => Shape::square(cells)?,
            (&[_, height, width], None) => Shape::new(height, width).ok()?,
            _ => return None,
        };
        if shape.is_large() {
            return None;
        }
        let (leading, rows) = (leading_ndim(array.shape(), shape)?, array.len() / shape.cells());
        Some(Self { array, shape, leading, rows })
    }

    pub fn tiles(&self) -> PyResult<&[u8]> {
        Ok(self.array.as_slice()?)
    }

    /// Whether each board has every tile once.
    pub fn are_good(&self) -> PyResult<bool> {
        let cells = self.shape.cells();
        self.work_through(self.shares()?, |share| learning::check_plain(share, cells))
    }

    /// The leading axes, and then one of `several` if that is given.
    fn axes(&self, several: Option<usize>) -> SmallVec<[usize; 4]> {
        let mut axes = SmallVec::from_slice(&self.array.shape()[..self.leading]);
        axes.extend(several);
        axes
    }

    fn shares(&self) -> PyResult<impl Iterator<Item = &[u8]> + Send> {
        Ok(self.tiles()?.chunks(ROWS_PER_SHARE * self.shape.cells()))
    }

    /// A new array with one board, or `several`, in the place of each of these.
    fn empty_like(&self, several: Option<usize>) -> PyResult<Array<'py, u8>> {
        let mut axes = self.axes(several);
        axes.extend_from_slice(&self.array.shape()[self.leading..]);
        empty_bytes(self.array.py(), &axes)
    }

    /// Does the work of each share, and returns whether all were plain.
    fn work_through<T: Send>(
        &self,
        mut shares: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), NotPlain> + Sync,
    ) -> PyResult<bool> {
        if self.rows <= ROWS_PER_SHARE {
            return Ok(shares.try_for_each(work).is_ok());
        }
        // Ctrl-C is raised by the call, so any other early end is a share that was not plain.
        let work = |share| work(share).map_err(|NotPlain| Interrupt::Cancelled);
        Call::new(None, None, None, None)?
            .run_once(self.array.py(), |solver| solver.job().for_each(shares, work).is_ok())
    }
}

/// A new array. A large one is made by NumPy's `function`, which raises `MemoryError` where the `numpy` crate
/// would panic. A small one is all zeros, and made without that call, which would take as long as filling it.
fn new_array<'py, T: Element>(
    py: Python<'py>,
    axes: &[usize],
    (function, name): (&PyOnceLock<Py<PyAny>>, &str),
) -> PyResult<Array<'py, T>> {
    const SMALL: usize = 1024;
    if axes.len() <= 4
        && (1..=SMALL).contains(&axes.iter().fold(1usize, |size, &axis| size.saturating_mul(axis)))
    {
        return Ok(PyArrayDyn::zeros(py, axes, false));
    }
    Ok(function.import(py, "numpy", name)?.call1((PyTuple::new(py, axes)?, T::get_dtype(py)))?.cast_into()?)
}

fn empty_bytes<'py>(py: Python<'py>, axes: &[usize]) -> PyResult<Array<'py, u8>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    new_array(py, axes, (&EMPTY, "empty"))
}

fn all_false<'py>(py: Python<'py>, axes: &[usize]) -> PyResult<Array<'py, bool>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    new_array(py, axes, (&ZEROS, "zeros"))
}

/// The shape of these boards, if the functions below take them as they are.
#[pyfunction]
pub fn plain_shape(
    boards: &Bound<'_, PyAny>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
) -> PyResult<Option<(usize, usize)>> {
    let Some(boards) = PlainBoards::new(boards, &reader::reader(rules, shape, [None, None])?) else {
        return Ok(None);
    };
    Ok(boards.are_good()?.then_some((boards.shape.rows(), boards.shape.cols())))
}

/// Each board after its move, and which moves were legal. `chosen` must be int64, with 0 to 3 for each board.
#[pyfunction]
pub fn step_boards<'py>(
    boards: &Bound<'py, PyAny>,
    chosen: &Bound<'py, PyAny>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    actions: &str,
    direction: &str,
) -> PyResult<Moved<'py>> {
    let (py, moves) = (boards.py(), options::actions(actions, options::direction(direction)?)?);
    let reader = reader::reader(rules, shape, [None, None])?;
    let Some(boards) = PlainBoards::new(boards, &reader) else { return Ok(None) };
    let Some(chosen) =
        plain_array::<i64>(chosen).filter(|chosen| chosen.shape() == &boards.array.shape()[..boards.leading])
    else {
        return Ok(None);
    };
    let (moved, legal) = (boards.empty_like(None)?, all_false(py, &boards.axes(None))?);
    let (actions, cells) = (Actions::new(boards.shape, moves), boards.shape.cells());
    let (mut tiles, mut flags) = (moved.try_readwrite()?, legal.try_readwrite()?);
    let inputs = boards.shares()?.zip(chosen.as_slice()?.chunks(ROWS_PER_SHARE));
    let outputs = tiles
        .as_slice_mut()?
        .chunks_mut(ROWS_PER_SHARE * cells)
        .zip(flags.as_slice_mut()?.chunks_mut(ROWS_PER_SHARE));
    let were_plain = boards.work_through(inputs.zip(outputs), |((boards, chosen), (moved, legal))| {
        actions.step(boards, chosen, moved, legal)
    })?;
    Ok(were_plain.then_some((moved, legal)))
}

/// Makes a move on each of these checked, large boards, in place. `boards` is their bytes.
#[pyfunction]
pub fn step_large_boards(
    mut boards: PyReadwriteArrayDyn<'_, u8>,
    chosen: PyReadonlyArray1<'_, i64>,
    mut legal: PyReadwriteArray1<'_, bool>,
    shape: &Bound<'_, PyAny>,
    actions: &str,
    direction: &str,
) -> PyResult<()> {
    let moves = options::actions(actions, options::direction(direction)?)?;
    let ways = chosen.as_slice()?.iter().map(|&action| moves[action as usize % 4]);
    learning::step_large(options::shape(shape)?, ways, boards.as_slice_mut()?, legal.as_slice_mut()?);
    Ok(())
}

#[pyfunction]
pub fn successor_boards<'py>(
    boards: &Bound<'py, PyAny>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
    actions: &str,
    direction: &str,
) -> PyResult<Moved<'py>> {
    let (py, moves) = (boards.py(), options::actions(actions, options::direction(direction)?)?);
    let reader = reader::reader(rules, shape, [None, None])?;
    let Some(boards) = PlainBoards::new(boards, &reader) else { return Ok(None) };
    let (moved, legal) = (boards.empty_like(Some(4))?, all_false(py, &boards.axes(Some(4)))?);
    let (actions, cells) = (Actions::new(boards.shape, moves), boards.shape.cells());
    let (mut tiles, mut flags) = (moved.try_readwrite()?, legal.try_readwrite()?);
    let places = 4 * ROWS_PER_SHARE;
    let outputs =
        tiles.as_slice_mut()?.chunks_mut(places * cells).zip(flags.as_slice_mut()?.chunks_mut(places));
    let were_plain = boards.work_through(boards.shares()?.zip(outputs), |(boards, (moved, legal))| {
        actions.successors(boards, moved, legal)
    })?;
    Ok(were_plain.then_some((moved, legal)))
}

/// Each board and its symmetric twins. Without `shape`, the boards have any shape that the goal shows.
#[pyfunction]
pub fn twin_boards<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Optional<'_, '_>,
    shape: Optional<'_, '_>,
    rules: Optional<'_, '_>,
) -> PyResult<Option<Array<'py, u8>>> {
    let mut reader = reader::reader(rules, shape, [goal, None])?;
    let Ok(goal) = reader::written_goal(&reader, goal) else { return Ok(None) };
    reader.shape = reader.shape.or(goal.form().shape);
    let Some(boards) = PlainBoards::new(boards, &reader) else { return Ok(None) };
    reader.shape = Some(boards.shape);
    let goal = reader.goal(goal, boards.shape).map_err(|fault| board_error("goal", None, fault))?;
    let RuledBoard::Numbered(goal, metric) = goal else {
        return Ok(None);
    };
    let (twins, cells) = (Twins::of(&Goal::Distinct(goal, metric)), boards.shape.cells());
    let images = boards.empty_like(Some(twins.count()))?;
    let mut tiles = images.try_readwrite()?;
    let outputs = tiles.as_slice_mut()?.chunks_mut(ROWS_PER_SHARE * twins.count() * cells);
    let were_plain = boards
        .work_through(boards.shares()?.zip(outputs), |(boards, out)| twins.write_all(boards, cells, out))?;
    Ok(were_plain.then_some(images))
}

/// Takes back the moves that slid a wall. `is_wall` has a row for each board, and a column for each tile number.
#[pyfunction]
pub fn stop_at_walls(
    boards: PyReadonlyArrayDyn<'_, u8>,
    is_wall: PyReadonlyArray2<'_, bool>,
    mut moved: PyReadwriteArrayDyn<'_, u8>,
    mut legal: PyReadwriteArrayDyn<'_, bool>,
) -> PyResult<()> {
    let (cells, moved, legal) = (is_wall.shape()[1].max(1), moved.as_slice_mut()?, legal.as_slice_mut()?);
    learning::stop_at_walls(cells, boards.as_slice()?, is_wall.as_slice()?, moved, legal);
    Ok(())
}

/// The boards that each of many episodes has been on.
#[pyclass(module = "jiugong._core")]
pub struct Visits(learning::Visits);

#[pymethods]
impl Visits {
    #[new]
    fn new(episodes: usize) -> Self {
        Self(learning::Visits::new(episodes))
    }

    /// Notes a board for each of these episodes, and writes whether it was new there.
    fn arrive(
        &mut self,
        episodes: PyReadonlyArray1<'_, isize>,
        boards: PyReadonlyArray2<'_, u8>,
        mut is_new: PyReadwriteArray1<'_, bool>,
    ) -> PyResult<()> {
        if !boards.is_c_contiguous() {
            return Err(PyValueError::new_err("the boards must be in C order"));
        }
        let rows = episodes.as_slice()?.iter().zip(boards.as_slice()?.chunks(boards.shape()[1].max(1)));
        for ((&episode, board), is_new) in rows.zip(is_new.as_slice_mut()?) {
            *is_new = self.0.arrive(episode as usize, board).ok_or_else(|| PyIndexError::new_err(episode))?;
        }
        Ok(())
    }
}
