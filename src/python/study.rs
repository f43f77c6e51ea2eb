//! The functions behind `search`, `search_batch`, `heuristic_batch` and `check_heuristic`.

use std::time::Duration;

use numpy::{PyArray1, PyReadwriteArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::board_class::PyBoard;
use super::call::Call;
use super::heuristic::{Chosen, Function, board_of};
use super::method::MethodOptions;
use super::numbered::{label_texts, numbered_pair, start_alone};
use super::options::{self, Optional};
use super::sampling::PyGoal;
use super::window::Window;
use super::{reader, trace};
use crate::batch::{Estimation, EstimationFault, Reading, SearchRow, Searching, Status};
use crate::engines::Unfinished;
use crate::engines::exact::{INVALID, MAX_EXACT_CELLS, UNSOLVABLE};
use crate::engines::textbook::{self, Counts, Flaw, Limit, Method, Outcome, Query};
use crate::puzzle::{Direction, Labels, Metric, NumberedPair, Pair, Problem, RuledBoard, TileRule};
use crate::runtime::{Interrupt, Job, TableError};
use crate::solver::{Estimators, Solver, StudyError};

/// The status, the four counts, the seconds and the counts by depth, as in `SearchResult`.
type Work<'py> = (&'static str, u64, u64, usize, usize, f64, Bound<'py, PyTuple>);
/// The arguments from which Python makes a `Path`.
type Found = (PyBoard, String, u32, &'static [u8], Option<PyBoard>);
/// A trace's columns, and the labels of the tile numbers in them.
type Traced<'py> = (trace::Columns<'py>, Option<Vec<String>>);

#[pyfunction]
pub fn search<'py>(
    start: &Bound<'py, PyAny>,
    goal: Optional<'_, 'py>,
    shape_and_rules: (Option<Bound<'py, PyAny>>, Option<Bound<'py, PyAny>>),
    method: MethodOptions<'py>,
    heuristic: &Bound<'py, PyAny>,
    timeout_and_progress: (Option<Bound<'py, PyAny>>, Option<Bound<'py, PyAny>>),
    is_traced: &Bound<'py, PyAny>,
) -> PyResult<(Work<'py>, Option<Found>, Option<Traced<'py>>)> {
    let (py, (shape, rules)) = (start.py(), shape_and_rules);
    let (puzzle, rules) = reader::puzzle(start, goal, shape.as_ref(), rules.as_ref())?;
    let (NumberedPair { pair, labels }, labels_match) = match numbered_pair(puzzle.clone(), &rules, "search")?
    {
        Some(numbered) => (numbered, true),
        None => (start_alone(&puzzle, &rules, "search")?, false),
    };
    let (problem, labels) = (pair.problem(), labels.as_ref());
    let (timeout, progress) = timeout_and_progress;
    let is_traced =
        is_traced.extract().map_err(|_| options::wrong_type("trace", "True or False", is_traced))?;
    let call = Call::of_textbook_search(timeout.as_ref(), progress.as_ref())?;
    let method = method.read(is_traced)?;
    let chosen = Chosen::new(heuristic, &call)?.for_algorithm(method.algorithm);
    if let Chosen::Function(function) = &chosen {
        function.use_labels(labels);
    }
    let unsearched = || Outcome {
        result: Err(Limit::Interrupted(Interrupt::TimedOut)),
        counts: Counts::default(),
        time: Duration::ZERO,
        trace: is_traced.then(|| textbook::empty_trace(&problem)),
    };
    let run = |solver: &Solver<'_>| search_one(&pair, &problem, method, &chosen, solver.timed_job());
    let is_solvable = labels_match && problem.is_solvable();
    let (status, outcome) = match is_solvable.then(|| call.run_once(py, run)).transpose()? {
        None => (Status::Unsolvable, unsearched()),
        Some(Err(StudyError::TableError(TableError::Interrupted(Interrupt::TimedOut)))) => {
            (Status::Timeout, unsearched())
        }
        Some(Err(error)) => return Err(error.into()),
        Some(Ok(outcome)) => (Status::of(&outcome).map_err(Unfinished::from)?, outcome),
    };
    let Outcome { result, counts, time, trace } = outcome;
    let by_depth = PyTuple::new(py, counts.expanded_by_depth)?;
    let status = Status::NAMES[status as usize];
    let work = (
        status,
        counts.expanded,
        counts.generated,
        counts.peak_frontier,
        counts.max_depth,
        time.as_secs_f64(),
        by_depth,
    );
    let found = result.ok().map(|(moves, bound)| {
        // A goal with labels may leave a cell open, which the path's last board does not show.
        let goal = (rules.tiles == TileRule::Any).then(|| {
            let [_, goal] = puzzle.boards(rules.blank.as_ref());
            PyBoard(goal)
        });
        let start = match labels {
            Some(_) => board_of(problem.shape(), pair.start().tiles(), labels),
            None => RuledBoard::Numbered(pair.start().clone(), Metric::Single),
        };
        (PyBoard(start), Direction::Blank.spell(&moves), bound, &b""[..], goal)
    });
    let traced = trace.map(|trace| {
        trace::columns(py, &trace, pair.goal()).map(|columns| (columns, labels.map(label_texts)))
    });
    Ok((work, found, traced.transpose()?))
}

fn search_one(
    pair: &Pair,
    problem: &Problem,
    method: Method,
    chosen: &Chosen<'_>,
    job: Job<'_>,
) -> Result<Outcome, StudyError> {
    match chosen {
        Chosen::BuiltIn(heuristic) => {
            let estimator = heuristic.estimator(problem.shape(), problem.goal_blank(), job)?;
            Ok(textbook::search(problem, method, &estimator, job))
        }
        Chosen::Function(function) => {
            let (pairs, mut found) = ([(0, pair.clone())].into_iter(), None);
            textbook::search_pooled(pairs, method, function, None, job, |_, outcome| found = Some(outcome))
                .map_err(TableError::from)?;
            Ok(found.expect("the one search has ended"))
        }
    }
}

/// Consecutive rows that a Python function can be asked about together, each with its index in the window.
struct Run {
    labels: Option<Labels>,
    pairs: Vec<(usize, Pair)>,
}

/// Reads a window for a Python function. It also gives each row's code: `INVALID` for a marked row, and else
/// `UNSOLVABLE`, which is the answer for the rows that are in no run because their labels do not match.
fn runs_of(
    py: Python<'_>,
    window: &Window,
    function: &Function<'_>,
    name: &'static str,
) -> PyResult<(Vec<Run>, Vec<i16>)> {
    // A call of its own keeps the reading out of the caller's progress bar.
    let puzzles = window.collect(py, &Call::on_one_thread(None)?, &Reading)?;
    let codes = puzzles.iter().map(|puzzle| if puzzle.is_some() { UNSOLVABLE } else { INVALID }).collect();
    let mut runs: Vec<Run> = Vec::new();
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        if let Some(NumberedPair { pair, labels }) =
            window.numbered(window.first_row + index, puzzle, name)?
        {
            let labels = labels.filter(|_| function.sees_labels());
            match runs.last_mut() {
                Some(run) if run.labels == labels => run.pairs.push((index, pair)),
                _ => runs.push(Run { labels, pairs: vec![(index, pair)] }),
            }
        }
    }
    Ok((runs, codes))
}

/// The columns of `search_batch`.
#[pyfunction]
pub fn search_rows<'py>(
    window: &Window,
    call: &Call,
    method: MethodOptions<'py>,
    heuristic: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyDict>> {
    let keeps_moves = moves.extract().map_err(|_| options::wrong_type("moves", "True or False", moves))?;
    let (py, method) = (heuristic.py(), method.read(false)?);
    let rows = match Chosen::new(heuristic, call)?.for_algorithm(method.algorithm) {
        Chosen::BuiltIn(heuristic) => {
            let question = Searching { method, keeps_moves, estimators: Estimators::new(heuristic) };
            window.collect(py, call, &question)?.into_iter().collect::<Result<Vec<_>, _>>()?
        }
        Chosen::Function(function) => {
            let (runs, codes) = runs_of(py, window, &function, "search_batch")?;
            let status = |code| if code == INVALID { Status::Invalid } else { Status::Unsolvable };
            let mut rows: Vec<_> = codes.into_iter().map(status).map(SearchRow::unsearched).collect();
            for Run { labels, pairs } in runs {
                function.use_labels(labels.as_ref());
                call.run(py, |solver| {
                    Searching::with_oracle(pairs, method, keeps_moves, &function, solver, &mut rows)
                })??;
            }
            rows
        }
    };
    let counts =
        |count: fn(&SearchRow) -> u64| PyArray1::from_iter(py, rows.iter().map(|row| count(row) as i64));
    let floats = |number: fn(&SearchRow) -> f64| PyArray1::from_iter(py, rows.iter().map(number));
    let statuses = PyArray1::from_iter(py, rows.iter().map(|row| row.status as u8));
    let lengths = rows.iter().map(|row| row.length.map_or(-1, |length| length as i32));
    let columns = PyDict::new(py);
    columns.set_item("status", py.import("numpy")?.call_method1("take", (Status::NAMES, statuses))?)?;
    columns.set_item("length", PyArray1::from_iter(py, lengths))?;
    columns.set_item("expanded", counts(|row| row.expanded))?;
    columns.set_item("generated", counts(|row| row.generated))?;
    columns.set_item("peak_frontier", counts(|row| row.peak_frontier as u64))?;
    columns.set_item("seconds", floats(|row| row.seconds))?;
    columns.set_item("branching_factor", floats(|row| row.branching_factor))?;
    if keeps_moves {
        let letters: Vec<_> =
            rows.iter().map(|row| row.moves.as_ref().map(|moves| Direction::Blank.spell(moves))).collect();
        columns.set_item("moves", py.import("numpy")?.call_method1("array", (letters, "object"))?)?;
    }
    Ok(columns)
}

#[pyfunction]
pub fn branching_factor(generated: u64, length: usize) -> f64 {
    textbook::branching_factor(generated, length)
}

/// Fills `out` with the heuristic's values.
#[pyfunction]
pub fn estimate_rows(
    window: &Window,
    call: &Call,
    heuristic: &Bound<'_, PyAny>,
    mut out: PyReadwriteArray1<'_, i16>,
) -> PyResult<()> {
    let (py, out) = (heuristic.py(), out.as_slice_mut()?);
    let question = match Chosen::new(heuristic, call)? {
        Chosen::BuiltIn(heuristic) => Estimation::new(heuristic),
        Chosen::Function(function) => {
            return estimate_by_function(py, window, call, &function, out);
        }
    };
    window.ask(py, call, &question, out)?;
    match question.first_fault() {
        None => Ok(()),
        Some((_, EstimationFault::Study(error))) => Err(error.into()),
        Some((row, EstimationFault::TooLarge(value))) => Err(PyValueError::new_err(format!(
            "row {}: the heuristic is {value}, which does not fit the result's int16",
            window.first_row + row
        ))),
    }
}

fn estimate_by_function(
    py: Python<'_>,
    window: &Window,
    call: &Call,
    function: &Function<'_>,
    out: &mut [i16],
) -> PyResult<()> {
    let (runs, codes) = runs_of(py, window, function, "heuristic_batch")?;
    out.iter_mut().zip(codes).for_each(|(place, code)| *place = code);
    for Run { labels, pairs } in runs {
        function.use_labels(labels.as_ref());
        let by_shape = pairs.chunk_by(|(_, one), (_, other)| one.goal().shape() == other.goal().shape());
        for some in by_shape.flat_map(|alike| alike.chunks(function.boards_per_query())) {
            let shape = some[0].1.goal().shape();
            let mut query = Query::new(shape);
            some.iter().for_each(|(_, pair)| query.add(pair.problem().homes(), pair.goal()));
            let ask = |solver: &Solver<'_>| {
                query.ask(function, solver.job()).inspect(|_| solver.job().progress().finish_rows(some.len()))
            };
            let values = call.run(py, ask)?.map_err(Unfinished::from)?;
            for (value, (index, pair)) in values.into_iter().zip(some) {
                if f64::from(value as i16) != value {
                    let advice = if value.fract() == 0.0 { "" } else { "; round it first" };
                    return Err(PyValueError::new_err(format!(
                        "row {}: the heuristic returned {value} for {}, but the result is int16{advice}",
                        window.first_row + index,
                        board_of(shape, pair.start().tiles(), labels.as_ref())
                    )));
                }
                if let Some(place) = out.get_mut(*index) {
                    *place = value as i16;
                }
            }
        }
    }
    Ok(())
}

/// A board with its distance and its estimate.
type Example = (PyBoard, usize, f64);
/// The boards tried, the first overestimate, and the first two neighbours more than 1 apart.
type Checked = (usize, Option<Example>, Option<(Example, Example)>);

#[pyfunction]
pub fn check_heuristic(heuristic: &Bound<'_, PyAny>, goal: &PyGoal, call: &Call) -> PyResult<Checked> {
    const BUILT_IN_BOARDS_AT_ONCE: usize = 4096;
    let (labels, goal) = (goal.labels.as_ref(), goal.usual("check_heuristic")?);
    let (shape, chosen) = (goal.shape(), Chosen::new(heuristic, call)?);
    if shape.cells() > MAX_EXACT_CELLS && !shape.is_line() {
        return Err(PyValueError::new_err(format!(
            "{shape} has too many boards to try them all; the limit is {MAX_EXACT_CELLS} cells"
        )));
    }
    let check = |job: Job<'_>| match &chosen {
        Chosen::BuiltIn(heuristic) => {
            let estimator = heuristic.estimator(shape, goal.blank(), job)?;
            let estimate = |some: &[u8]| {
                Ok(some.chunks(shape.cells()).map(|homes| estimator.value(homes).into()).collect())
            };
            Ok(textbook::check_heuristic(estimate, BUILT_IN_BOARDS_AT_ONCE, shape, goal.blank(), job)?)
        }
        Chosen::Function(function) => {
            function.use_labels(labels);
            let estimate = |some: &[u8]| {
                let mut query = Query::new(shape);
                query.add(some, goal);
                query.ask(function, job)
            };
            textbook::check_heuristic(estimate, function.boards_per_query(), shape, goal.blank(), job)
                .map_err(StudyError::from)
        }
    };
    let check = call.run_once(heuristic.py(), |solver| check(solver.job()))??;
    let example = |flaw: Flaw| {
        let board = board_of(shape, flaw.problem.start_for(goal).tiles(), labels);
        (PyBoard(board), flaw.distance, flaw.estimate)
    };
    Ok((
        check.boards,
        check.overestimate.map(example),
        check.jump.map(|(far, near)| (example(far), example(near))),
    ))
}
