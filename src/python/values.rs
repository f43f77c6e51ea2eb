//! Lets the board reader look into Python objects: text, numbers, sequences and arrays.

use numpy::{PyArrayDescrMethods, PyReadonlyArrayDyn, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyFloat, PyInt, PyList, PyMemoryView, PySequence, PyString, PyTuple,
};

use super::board_class::PyBoard;
use super::errors::{fault_error, type_name};
use crate::notation::{Holder, MAX_TEXT_BYTES, Value, Written};
use crate::puzzle::{Board, Cells, Fault, MAX_CELLS, MAX_LARGE_CELLS, Shape, Tiles};

/// Why a value gave no board.
pub enum Unread {
    Fault(Fault),
    /// Python code raised this while the value was looked at.
    Raised(PyErr),
}

impl From<Fault> for Unread {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<PyErr> for Unread {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl Unread {
    /// The exception to raise when the value was the argument of this name.
    pub fn of_argument(self, argument: &str) -> PyErr {
        match self {
            Self::Fault(Fault::WrongType(name)) => PyTypeError::new_err(format!(
                "{argument} must be a board (text, a list or an array), not {name}"
            )),
            Self::Fault(fault) => fault_error(argument, None, &fault),
            Self::Raised(error) => error,
        }
    }

    /// The fault of a batch's row, or an exception that ends the batch. A wrong type is just a bad row.
    pub fn of_row(self) -> PyResult<Fault> {
        match self {
            Self::Fault(fault) => Ok(fault),
            Self::Raised(error) => Err(error),
        }
    }
}

type PyValue<'a, 'py> = Value<'a, Bound<'py, PyAny>>;

impl<'py> Holder for Bound<'py, PyAny> {
    type Error = Unread;

    #[inline]
    fn value(&self) -> Result<PyValue<'_, 'py>, Unread> {
        match self.cast_exact::<PyInt>() {
            Ok(number) => Ok(number.extract().map_or(Value::Huge, Value::Whole)),
            Err(_) => value_of(self),
        }
    }
}

/// What any Python object holds. The checks go from the commonest types to the rarest.
fn value_of<'a, 'py>(value: &'a Bound<'py, PyAny>) -> Result<PyValue<'a, 'py>, Unread> {
    let py = value.py();
    let too_long = || Unread::Fault(Fault::TooLong(MAX_TEXT_BYTES));
    let check_length = || if value.len()? > MAX_TEXT_BYTES { Err(too_long()) } else { Ok(()) };
    Ok(if let Ok(list) = value.cast_exact::<PyList>() {
        if list.len() > MAX_LARGE_CELLS {
            Err(Fault::TooManyCells)?
        } else {
            Value::Items(list.iter().collect())
        }
    } else if let Ok(text) = value.cast::<PyString>() {
        check_length().map(|()| Value::Text(text.to_string_lossy()))?
    } else if value.is_instance_of::<PyBool>() {
        Value::Other(type_name(value))
    } else if value.is_instance_of::<PyInt>() {
        value.extract().map_or(Value::Huge, Value::Whole)
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        match tuple.get_item(0) {
            Ok(field) if tuple.len() == 1 && field.is_instance_of::<PyList>() => Value::Wrapped(field),
            _ => items(value)?,
        }
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Value::from_float(number.value())
    } else if let Ok(board) = value.cast::<PyBoard>() {
        Value::Board(board.get().0.clone())
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        check_length().map(|()| Value::from_bytes(bytes.as_bytes()))?
    } else if let Ok(bytes) = value.cast::<PyByteArray>() {
        check_length().map(|()| Value::from_bytes(&bytes.to_vec()).into_owned())?
    } else if value.is_none() || type_name(value) == "NAType" {
        Value::Missing
    } else if value.is_instance_of::<PyMemoryView>()
        || value.hasattr(intern!(py, "__array__"))?
        || value.hasattr(intern!(py, "__array_interface__"))?
    {
        value_of_array(value)?
    } else if value.cast::<PySequence>().is_ok() {
        items(value)?
    } else if value.hasattr(intern!(py, "__index__"))? {
        py.get_type::<PyInt>().call1((value,))?.extract().map_or(Value::Huge, Value::Whole)
    } else {
        Value::Other(type_name(value))
    })
}

/// The cells of a flat list of small numbers, found without the allocations of the general reader.
pub fn small_numbers(value: &Bound<'_, PyAny>) -> Option<Cells> {
    let mut cells = Cells::new();
    push_small_numbers(value, &mut cells).map(|_| cells)
}

/// Appends the items of a list of two or more small numbers, and returns how many there are.
#[inline]
fn push_small_numbers(value: &Bound<'_, PyAny>, cells: &mut Cells) -> Option<usize> {
    let list = value.cast_exact::<PyList>().ok()?;
    let length = Some(list.len()).filter(|&length| length >= 2 && cells.len() + length <= MAX_CELLS)?;
    for item in list {
        cells.push(u8::try_from(item.cast_exact::<PyInt>().ok()?.extract::<i64>().ok()?).ok()?);
    }
    Some(length)
}

/// A short cut for a good numbered board that is a list of small numbers, or a list of rows of them.
#[inline]
pub fn small_board(value: &Bound<'_, PyAny>) -> Option<Written> {
    let rows = value.cast_exact::<PyList>().ok().filter(|list| list.len() >= 2)?;
    if let Some(cells) = small_numbers(value) {
        return Tiles::new(&cells).ok().map(Written::Flat);
    }
    let (mut cells, mut cols) = (Cells::new(), None);
    for row in rows {
        let length = push_small_numbers(&row, &mut cells)?;
        if *cols.get_or_insert(length) != length {
            return None;
        }
    }
    Board::new(Shape::new(rows.len(), cols?).ok()?, &cells).ok().map(Written::Shaped)
}

/// The items of a sequence, of which no more are taken than a board could have.
fn items<'py>(sequence: &Bound<'py, PyAny>) -> Result<PyValue<'static, 'py>, Unread> {
    let items = sequence.try_iter()?.take(MAX_LARGE_CELLS + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > MAX_LARGE_CELLS { Err(Fault::TooManyCells.into()) } else { Ok(Value::Items(items)) }
}

/// What an array or a NumPy scalar holds. Its size is checked before anything is converted.
fn value_of_array<'py>(value: &Bound<'py, PyAny>) -> Result<PyValue<'static, 'py>, Unread> {
    let py = value.py();
    if is_small_whole_array(value)? {
        return Ok(value.call_method0(intern!(py, "tolist"))?.value()?.into_owned());
    }
    if value.len().is_ok_and(|length| length > MAX_LARGE_CELLS) {
        return Err(Fault::TooManyCells.into());
    }
    let numpy = py.import(intern!(py, "numpy"))?;
    let array = numpy.call_method1(intern!(py, "asanyarray"), (value,))?;
    let dimensions: usize = array.getattr(intern!(py, "ndim"))?.extract()?;
    if dimensions > 2 {
        return Err(Fault::TooDeep.into());
    }
    let size: usize = array.getattr(intern!(py, "size"))?.extract()?;
    if size > MAX_LARGE_CELLS {
        return Err(Fault::TooManyCells.into());
    }
    if array.hasattr(intern!(py, "mask"))?
        && py.import("numpy.ma")?.call_method1("is_masked", (&array,))?.is_truthy()?
    {
        return Err(Fault::Masked.into());
    }
    let dtype = array.getattr(intern!(py, "dtype"))?;
    let kind: char = dtype.getattr(intern!(py, "kind"))?.extract()?;
    if size > MAX_CELLS
        && matches!(kind, 'i' | 'u')
        && let Some(large) = large_array(&numpy, &array)?
    {
        return Ok(large);
    }
    let builtin = array.call_method0(intern!(py, "tolist"))?;
    let other = || Value::Other(type_name(value));
    Ok(match kind {
        'b' | 'c' | 'm' | 'M' | 'V' => other(),
        'f' if dimensions == 0 => match builtin.extract::<f64>()? {
            number if !number.is_nan() && dtype.getattr("itemsize")?.lt(8)? => {
                Value::ShortFloat(number, dtype.str()?.to_string())
            }
            number => Value::from_float(number),
        },
        // An object array of no dimensions may hold itself, so arrays inside one are not followed.
        _ if dimensions == 0 && builtin.hasattr(intern!(py, "__array__"))? => other(),
        _ if dimensions == 0 && builtin.hasattr(intern!(py, "__array_interface__"))? => other(),
        _ => builtin.value()?.into_owned(),
    })
}

/// Whether it is a plain NumPy array of whole numbers that may be a small board, and so needs no further checks.
fn is_small_whole_array(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    static NDARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if !value.get_type().is(NDARRAY.import(value.py(), "numpy", "ndarray")?) {
        return Ok(false);
    }
    let array = value.cast::<PyUntypedArray>()?;
    let is_whole = matches!(array.dtype().kind(), b'i' | b'u');
    Ok(is_whole && matches!(array.ndim(), 1 | 2) && (1..=MAX_CELLS).contains(&array.len()))
}

/// An array of whole numbers, without a Python object for each. None if one of them does not fit 32 bits.
fn large_array<'py>(
    numpy: &Bound<'py, PyModule>,
    array: &Bound<'py, PyAny>,
) -> Result<Option<PyValue<'static, 'py>>, Unread> {
    for extreme in ["min", "max"] {
        if array.call_method0(extreme)?.extract::<i32>().is_err() {
            return Ok(None);
        }
    }
    let cells = numpy.call_method1("require", (array, "int32", ["C", "A", "E"]))?;
    let cells: PyReadonlyArrayDyn<'_, i32> = cells.extract()?;
    let shape = match *cells.shape() {
        [rows, cols] => Some(Shape::new(rows, cols).map_err(Fault::from)?),
        _ => None,
    };
    Ok(Some(Value::Array(cells.as_slice().map_err(PyErr::from)?.to_vec(), shape)))
}
