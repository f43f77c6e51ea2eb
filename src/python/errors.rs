//! The core's faults as the package's exceptions.

use std::fmt::Display;

use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::engines::Unfinished;
use crate::engines::general::MEMORY_LIMIT;
use crate::engines::large::MAX_DEPTH;
use crate::puzzle::{ArgumentFault, Fault, MAX_CELLS, Task};
use crate::runtime::TableError;
use crate::solver::Solver;

pyo3::import_exception!(jiugong._errors, BoardError);
pyo3::import_exception!(jiugong._errors, SearchTimeout);

/// A `BoardError` that keeps its parts, so that a caller can report it at another place without editing text.
pub fn board_error(argument: impl Display, row: Option<usize>, cause: impl Display) -> PyErr {
    Python::attach(|py| {
        let parts = (argument.to_string(), row, cause.to_string());
        py.get_type::<BoardError>()
            .call_method1("_at", parts)
            .map_or_else(|failure| failure, PyErr::from_value)
    })
}

/// The same error with the advice to allow any labels. Call it only after checking that this helps.
pub fn suggesting_labels(py: Python<'_>, error: PyErr) -> PyErr {
    const ADVICE: &str = r#". It can be read with rules=Rules(tiles="any") (--tiles any)"#;
    if !error.is_instance_of::<BoardError>(py) {
        return error;
    }
    error.value(py).call_method1("_advised", (ADVICE,)).map_or_else(|failure| failure, PyErr::from_value)
}

/// The exception for a fault.
pub fn fault_error(argument: impl Display, row: Option<usize>, fault: &Fault) -> PyErr {
    match fault {
        // The board is good, so this is no `BoardError`.
        Fault::Unserved { .. } | Fault::PathTooLong { .. } => {
            PyValueError::new_err(format!("{}{fault}", row_prefix(row)))
        }
        _ => board_error(argument, row, fault),
    }
}

fn row_prefix(row: Option<usize>) -> String {
    row.map_or_else(String::new, |row| format!("row {row}: "))
}

/// A bad row as a value: its number, the board that is bad ("start" or "goal"), and the cause.
pub type FaultValue = (usize, String, String);

pub fn fault_value(row: usize, ArgumentFault(argument, fault): &ArgumentFault) -> FaultValue {
    (row, argument.to_string(), fault.to_string())
}

impl From<ArgumentFault> for PyErr {
    fn from(ArgumentFault(argument, fault): ArgumentFault) -> Self {
        fault_error(argument, None, &fault)
    }
}

/// The exception for a search that did not finish. It suggests `approximate` where that serves the task.
pub fn search_error(why: Unfinished, task: Option<&Task>, row: Option<usize>) -> PyErr {
    const APPROXIMATE: &str = "approximate() (on the command line, --approximate SECONDS) for a short path that may not be the shortest";
    let solution = match task {
        Some(Task::SingleTile(_) | Task::Large(_)) => "a solution",
        _ => "a solution, if there is one,",
    };
    let advice = |lead: &str| match task.map(Solver::check_approximate) {
        Some(Ok(())) => format!(". {lead} {APPROXIMATE}"),
        _ => String::new(),
    };
    let place = row_prefix(row);
    match why {
        Unfinished::Cancelled => PyKeyboardInterrupt::new_err(()),
        Unfinished::TimedOut { lower_bound }
            if lower_bound > MAX_DEPTH && matches!(task, Some(Task::Large(_))) =>
        {
            let message = format!(
                "{place}a solution needs at least {lower_bound} moves, and on a board of more than {MAX_CELLS} \
                 cells the search for a shortest one goes up to {MAX_DEPTH}{}",
                advice("Call")
            );
            SearchTimeout::new_err((message, lower_bound))
        }
        Unfinished::TimedOut { lower_bound } => {
            let advice = advice("Allow more time, or call");
            let message =
                format!("{place}time ran out; {solution} needs at least {lower_bound} moves{advice}");
            SearchTimeout::new_err((message, lower_bound))
        }
        Unfinished::OutOfMemory { lower_bound } => PyMemoryError::new_err(format!(
            "{place}the search ran out of memory: under these rules it may use {} GiB, if that much is free; \
             {solution} needs at least {lower_bound} moves",
            MEMORY_LIMIT >> 30
        )),
    }
}

impl From<Unfinished> for PyErr {
    fn from(why: Unfinished) -> Self {
        search_error(why, None, None)
    }
}

impl From<TableError> for PyErr {
    fn from(error: TableError) -> Self {
        match error {
            TableError::Interrupted(interrupt) => Unfinished::from(interrupt).into(),
            TableError::OutOfMemory => {
                PyMemoryError::new_err("there is not enough free memory for these tables")
            }
        }
    }
}

/// The name of a value's type, for a message.
pub fn type_name(value: &Bound<'_, PyAny>) -> String {
    value.get_type().name().map_or_else(|_| "object".to_owned(), |name| name.to_string())
}
