//! The starts or the goals of one window of a batch, from whichever container held them.

use std::borrow::Cow;

use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::array;
use super::arrow::Block;
use super::arrow_column::ArrowColumn;
use super::errors::board_error;
use super::reader::{self, PyReader};
use super::values::{Unread, small_board, small_numbers};
use crate::batch::{Boards, Listed, Matrix};
use crate::notation::{Reader, Written};
use crate::puzzle::Argument;

/// Makes the [`BoardColumn`] of each window, for the starts or the goals of one batch.
#[pyclass(module = "jiugong._core", frozen)]
pub struct ColumnReader {
    reader: Reader,
    argument: Argument,
    name: Cow<'static, str>,
}

#[pyclass(module = "jiugong._core", frozen)]
pub struct BoardColumn {
    source: Source,
    /// What errors call these boards.
    pub name: Cow<'static, str>,
    /// None for one board that serves every row.
    pub length: Option<usize>,
}

enum Source {
    One(Written),
    Listed(Listed),
    Array { array: Py<PyUntypedArray>, masked: Vec<u8> },
    Block(Block),
}

#[pymethods]
impl ColumnReader {
    /// `name` is what errors call the boards. An empty place among goals is the default goal.
    #[new]
    fn new(reader: &PyReader, is_goal: bool, name: String) -> Self {
        let argument = if is_goal { Argument::Goal } else { Argument::Start };
        Self { reader: reader.0.clone(), argument, name: name.into() }
    }

    /// One board for every row.
    pub fn one(&self, value: &Bound<'_, PyAny>) -> PyResult<BoardColumn> {
        let written = match self.argument {
            Argument::Start => reader::written(&self.reader, value, &self.name)?,
            Argument::Goal => reader::written_goal(&self.reader, Some(value))?,
        };
        Ok(self.column(Source::One(written), None))
    }

    /// From `length` items of a list, starting at `first`.
    pub fn listed(&self, values: &Bound<'_, PyList>, first: usize, length: usize) -> PyResult<BoardColumn> {
        let mut listed = Listed::with_capacity(length, &self.reader);
        for row in first..first + length {
            self.push_object(&mut listed, &values.get_item(row)?)?;
        }
        Ok(self.listed_column(listed))
    }

    /// From a contiguous array of objects, read in place.
    ///
    /// The array's objects are borrowed, which is sound only while no Python code can replace them. So without
    /// a GIL, NumPy copies them to a list. With one, the borrowing ends at the first value that needs the general
    /// reader, which may run Python code; the values from there on get references of their own.
    fn objects(&self, values: PyReadonlyArray1<'_, Py<PyAny>>) -> PyResult<BoardColumn> {
        if !has_gil(values.py())? {
            return self.listed(values.call_method0("tolist")?.cast()?, 0, values.len());
        }
        let (py, mut listed) = (values.py(), Listed::with_capacity(values.len(), &self.reader));
        let rest: Vec<_> = (values.as_slice()?.iter())
            .skip_while(|value| push_plain_text(&mut listed, value.bind(py)))
            .map(|value| value.bind(py).clone())
            .collect();
        for value in &rest {
            self.push_object(&mut listed, value)?;
        }
        Ok(self.listed_column(listed))
    }

    /// From NumPy's strings of bytes: each row of the contiguous array is one, padded with zeros.
    fn byte_strings(&self, texts: PyReadonlyArray2<'_, u8>) -> PyResult<BoardColumn> {
        let mut listed = Listed::with_capacity(texts.shape()[0], &self.reader);
        for text in texts.as_slice()?.chunks_exact(texts.shape()[1].max(1)).map(unpadded) {
            if !listed.push_text(text) {
                listed.push_plain_value(&text, &self.reader, self.argument);
            }
        }
        Ok(self.listed_column(listed))
    }

    /// From NumPy's strings of code points, laid out in the same way.
    fn characters(&self, texts: PyReadonlyArray2<'_, u32>) -> PyResult<BoardColumn> {
        let (mut listed, width) =
            (Listed::with_capacity(texts.shape()[0], &self.reader), texts.shape()[1].max(1));
        // A code point above 255 becomes a byte that `push_text` refuses.
        let narrowed: Vec<u8> = texts.as_slice()?.iter().map(|&code| code.min(0xff) as u8).collect();
        for (codes, bytes) in
            texts.as_slice()?.chunks_exact(width).zip(narrowed.chunks_exact(width).map(unpadded))
        {
            if !listed.push_text(bytes) {
                let text: String = codes[..bytes.len()]
                    .iter()
                    .map(|&code| char::from_u32(code).unwrap_or('\u{fffd}'))
                    .collect();
                listed.push_plain_value(&text.as_str(), &self.reader, self.argument);
            }
        }
        Ok(self.listed_column(listed))
    }

    /// From an array of numbers, read in place. `masked` is empty, or has a byte for each row that is nonzero
    /// where a value is masked.
    pub fn array(&self, array: Bound<'_, PyUntypedArray>, masked: Vec<u8>) -> PyResult<BoardColumn> {
        let length = array.as_any().len()?;
        Ok(self.column(Source::Array { array: array.unbind(), masked }, Some(length)))
    }

    /// From these rows of an Arrow column. They are read in place if all have equally many numbers.
    fn arrow(&self, py: Python<'_>, column: &ArrowColumn, first: usize, stop: usize) -> BoardColumn {
        py.detach(|| match column.block(first..stop) {
            Some(block) => {
                let row_bytes = block.sides.iter().product::<usize>() * block.element.bytes();
                let length = block.numbers.len() / row_bytes;
                self.column(Source::Block(block), Some(length))
            }
            None => self.listed_column(column.listed(first..stop, &self.reader, self.argument)),
        })
    }
}

impl ColumnReader {
    /// For a batch without options.
    pub fn usual(argument: Argument) -> Self {
        Self { reader: Reader::default(), argument, name: Cow::Borrowed("boards") }
    }

    fn column(&self, source: Source, length: Option<usize>) -> BoardColumn {
        BoardColumn { source, name: self.name.clone(), length }
    }

    fn listed_column(&self, listed: Listed) -> BoardColumn {
        let length = listed.len();
        self.column(Source::Listed(listed), Some(length))
    }

    #[inline(always)]
    fn push_object(&self, listed: &mut Listed, value: &Bound<'_, PyAny>) -> PyResult<()> {
        if push_plain_text(listed, value)
            || small_numbers(value).is_some_and(|cells| listed.push_tiles(&cells))
        {
            return Ok(());
        }
        if self.reader.takes_usual_spellings()
            && let Some(written) = small_board(value)
        {
            listed.push(Ok(written));
            return Ok(());
        }
        listed.push_value(value, &self.reader, self.argument, Unread::of_row)
    }
}

#[pymethods]
impl BoardColumn {
    /// Whether some board has eight digits, and so may be a 3x3 that lost a character.
    #[getter]
    fn has_eight_digits(&self) -> bool {
        match &self.source {
            Source::One(written) => matches!(written, Written::EightDigits(_)),
            Source::Listed(listed) => listed.has_eight_digits(),
            Source::Array { .. } | Source::Block(_) => false,
        }
    }
}

impl BoardColumn {
    pub fn boards<'a>(&'a self, py: Python<'a>) -> PyResult<Boards<'a>> {
        let matrix = match &self.source {
            Source::One(written) => return Ok(Boards::One(written)),
            Source::Listed(listed) => return Ok(Boards::Listed(listed)),
            Source::Array { array, masked } => array::matrix(array.bind(py), masked)?,
            Source::Block(block) => Matrix::row_major(&block.numbers, block.element, &block.sides),
        };
        matrix.map(Boards::Matrix).map_err(|fault| board_error(&self.name, None, fault))
    }
}

/// False on a free-threaded Python that runs without its GIL.
fn has_gil(py: Python<'_>) -> PyResult<bool> {
    py.import("sys")?
        .getattr_opt("_is_gil_enabled")?
        .map_or(Ok(true), |is_enabled| is_enabled.call0()?.extract())
}

/// Adds the value if it is a board in one of the usual spellings, and says whether it was.
#[inline(always)]
fn push_plain_text(listed: &mut Listed, value: &Bound<'_, PyAny>) -> bool {
    let text = value.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok());
    text.is_some_and(|text| listed.push_text(text.as_bytes()))
}

/// The text without NumPy's padding of zeros.
#[inline(always)]
fn unpadded(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}
