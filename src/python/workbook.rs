//! Reads the sheets of an .xlsx workbook with calamine, a row at a time.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, Xlsx, XlsxError, open_workbook};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDateTime, PyDelta, PyList, PyTime};

const MAX_COLUMNS: u32 = 1 << 14;
const CELLS_PER_BATCH: usize = 1 << 12;
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

type Workbook = Xlsx<BufReader<File>>;
/// A row's index, and its filled cells with their columns. Both count from 0.
type Row = (u32, Vec<(u32, Data)>);
/// The next rows. An empty batch is the last.
type Batch = Result<Vec<Row>, XlsxError>;

fn damaged(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pyfunction]
pub fn sheet_titles(py: Python<'_>, path: PathBuf) -> PyResult<Vec<String>> {
    let workbook: Workbook = py.detach(|| open_workbook(path)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    Ok(sheets.map(|sheet| sheet.name.clone()).collect())
}

/// A sheet's rows that have a value. calamine's reader borrows its workbook and so cannot be kept in a
/// Python object. It runs in a thread instead, which ends when this is dropped.
#[pyclass(module = "jiugong._core", frozen)]
pub struct SheetRows(Mutex<Receiver<Batch>>);

#[pymethods]
impl SheetRows {
    #[new]
    fn new(path: PathBuf, title: String) -> PyResult<Self> {
        let (sender, receiver) = sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            let outcome = read_sheet(path, &title, |rows| sender.send(Ok(rows)).is_ok());
            sender.send(outcome.map(|()| Vec::new())).ok();
        })?;
        Ok(Self(Mutex::new(receiver)))
    }

    /// The next rows, each as its number from 1 and its values up to the last. Empty at the end.
    fn next_rows<'py>(&self, py: Python<'py>) -> PyResult<Vec<(u64, Bound<'py, PyList>)>> {
        let rows = loop {
            match py.detach(|| self.0.lock().map(|receiver| receiver.recv_timeout(SIGNAL_CHECK)).ok()) {
                Some(Ok(batch)) => break batch.map_err(damaged)?,
                Some(Err(RecvTimeoutError::Timeout)) => py.check_signals()?,
                _ => return Err(damaged("its reader stopped")),
            }
        };
        let as_list = |(index, cells): Row| {
            let mut values = vec![None; width(&cells)];
            for (column, value) in cells {
                values[column as usize] = Some(object(py, value)?);
            }
            Ok((u64::from(index) + 1, PyList::new(py, values)?))
        };
        rows.into_iter().map(as_list).collect()
    }
}

fn width(cells: &[(u32, Data)]) -> usize {
    cells.iter().map(|&(column, _)| column as usize + 1).max().unwrap_or(0)
}

/// Hands batches of rows to `take`, until it returns false. A formula gives its stored result, or its own
/// text if it has none.
fn read_sheet(path: PathBuf, title: &str, take: impl Fn(Vec<Row>) -> bool) -> Result<(), XlsxError> {
    let mut workbook: Workbook = open_workbook(path)?;
    let mut merged = MergedCells::new(&mut workbook, title)?;
    let padded = padded_cells(&mut workbook, title)?;
    let mut reader = workbook.worksheet_cells_reader(title)?;
    let (mut rows, mut size) = (Vec::<Row>::new(), 0);
    while let Some(cell) = reader.next_cell_with_formula()? {
        let (row, column) = cell.pos;
        let value = match (cell.value, cell.formula, padded.get(&cell.pos)) {
            (DataRef::Empty, None, _) => continue,
            (DataRef::Empty, Some(formula), _) => Data::String(format!("={formula}")),
            (DataRef::Float(number), _, Some(&digits)) if is_exact_integer(number) => {
                Data::String(format!("{number:0digits$}"))
            }
            (value, ..) => value.into(),
        };
        if column >= MAX_COLUMNS {
            return Err(XlsxError::Unexpected("a cell lies past the last column"));
        }
        match rows.last_mut() {
            Some((last, cells)) if *last == row => cells.push((column, value)),
            finished => {
                if let Some(finished) = finished {
                    merged.fill(finished);
                    size += width(&finished.1);
                }
                if size >= CELLS_PER_BATCH {
                    size = 0;
                    if !take(std::mem::take(&mut rows)) {
                        return Ok(());
                    }
                }
                rows.push((row, vec![(column, value)]));
            }
        }
    }
    if let Some(last) = rows.last_mut() {
        merged.fill(last);
        take(rows);
    }
    Ok(())
}

/// The cells whose format shows leading zeros, as `000000000` does, and the digits that each shows.
fn padded_cells(workbook: &mut Workbook, title: &str) -> Result<HashMap<(u32, u32), usize>, XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(title)?;
    let formats = reader.styles().iter().map(|style| Some(&style.number_format.as_ref()?.format_code));
    let digits: Vec<Option<usize>> = formats
        .map(|code| code.filter(|code| code.bytes().all(|byte| byte == b'0')).map(String::len))
        .map(|digits| digits.filter(|digits| (2..=255).contains(digits)))
        .collect();
    let mut cells = HashMap::new();
    if digits.iter().any(Option::is_some) {
        while let Some((row, column, style)) = reader.next_style_id()? {
            if let Some(&Some(digits)) = digits.get(style) {
                cells.insert((row, column), digits);
            }
        }
    }
    Ok(cells)
}

/// A merged cell stores its value only in its first row, but the value belongs to each of its rows.
struct MergedCells {
    /// The last row of each merged cell, by its first row and column.
    last_rows: HashMap<(u32, u32), u32>,
    /// The last row and the value of each merged cell that has begun, by its column.
    begun: BTreeMap<u32, (u32, Data)>,
}

impl MergedCells {
    fn new(workbook: &mut Workbook, title: &str) -> Result<Self, XlsxError> {
        let ranges = workbook.merge_cells_by_sheet_name(title)?;
        let last_rows = ranges.iter().map(|range| (range.start, range.end.0)).collect();
        Ok(Self { last_rows, begun: BTreeMap::new() })
    }

    /// Takes the rows in order. The values from above go first, so a cell's own value replaces them.
    fn fill(&mut self, (row, cells): &mut Row) {
        self.begun.retain(|_, (last_row, _)| *last_row >= *row);
        let from_above: Vec<_> =
            self.begun.iter().map(|(&column, (_, value))| (column, value.clone())).collect();
        for (column, value) in cells.iter() {
            if let Some(&last_row) = self.last_rows.get(&(*row, *column)) {
                self.begun.insert(*column, (last_row, value.clone()));
            }
        }
        cells.splice(..0, from_above);
    }
}

/// calamine gives every number as a float, which from 2^53 on may have been rounded.
fn is_exact_integer(number: f64) -> bool {
    number.fract() == 0.0 && number.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64
}

fn object(py: Python<'_>, value: Data) -> PyResult<Bound<'_, PyAny>> {
    match value {
        Data::Float(number) if is_exact_integer(number) => (number as i64).into_bound_py_any(py),
        Data::Float(number) => number.into_bound_py_any(py),
        Data::Int(number) => number.into_bound_py_any(py),
        Data::Bool(truth) => truth.into_bound_py_any(py),
        Data::String(text) => text.into_bound_py_any(py),
        Data::DateTime(time) => time_object(py, time).or_else(|_| time.as_f64().into_bound_py_any(py)),
        other => other.to_string().into_bound_py_any(py),
    }
}

/// An error for a time that Python cannot hold.
fn time_object(py: Python<'_>, time: ExcelDateTime) -> PyResult<Bound<'_, PyAny>> {
    let days = time.as_f64();
    if time.is_duration() && days.abs() < 1e9 {
        let millis = ((days - days.floor()) * 86_400_000.0).round() as i32;
        return Ok(
            PyDelta::new(py, days.floor() as i32, millis / 1000, millis % 1000 * 1000, true)?.into_any()
        );
    }
    if !(0.0..3e6).contains(&days) {
        return Err(damaged("a date is out of range"));
    }
    let (year, month, day, hour, minute, second, millis) = time.to_ymd_hms_milli();
    let micros = u32::from(millis) * 1000;
    Ok(match days < 1.0 {
        true => PyTime::new(py, hour, minute, second, micros, None)?.into_any(),
        false => PyDateTime::new(py, year.into(), month, day, hour, minute, second, micros, None)?.into_any(),
    })
}
