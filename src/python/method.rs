//! The options that choose a textbook search, and suggestions for misspelled names.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::options;
use crate::engines::textbook::{Algorithm, GoalTest, Method};
use crate::puzzle::{Direction, Move, quoted};
use crate::solver::BuiltIn;

const ALGORITHMS: [(&str, Algorithm); 8] = [
    ("bfs", Algorithm::BreadthFirst),
    ("bidirectional", Algorithm::Bidirectional),
    ("astar", Algorithm::AStar { weight: 1.0 }),
    ("idastar", Algorithm::IdaStar { weight: 1.0 }),
    ("greedy", Algorithm::Greedy),
    ("dfs", Algorithm::DepthFirst),
    ("iddfs", Algorithm::IterativeDeepening),
    ("beam", Algorithm::Beam { width: 1 }),
];

/// For each name, fragments that suggest it, in lower case and with "star" for `*`. The first match is used.
const LIKELY_NAMES: [(&str, &[&str]); 12] = [
    ("idastar", &["ida", "deepeningastar"]),
    ("iddfs", &["idd", "ids", "dfid", "deepen", "iterat"]),
    ("bidirectional", &["bidi", "bibfs", "twoway"]),
    ("greedy", &["greed", "gbfs", "bestfirst"]),
    ("astar", &["ast"]),
    ("bfs", &["bfs", "breadth", "ucs", "uniform", "dijk"]),
    ("dfs", &["dfs", "depth"]),
    ("beam", &["beam"]),
    ("linear_conflict", &["linear", "confl"]),
    ("manhattan", &["manh", "manat", "city", "taxi", "h2"]),
    ("misplaced", &["mis", "hamm", "outofplace", "h1"]),
    ("pattern_database", &["pattern", "pdb"]),
];

fn find<T: Copy>(known: &[(&str, T)], name: &str) -> Option<T> {
    known.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

fn listed<T>(known: &[(&str, T)]) -> String {
    known.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
}

/// The option that a known name belongs to.
fn option_of(name: &str) -> Option<&'static str> {
    find(&ALGORITHMS, name).map(|_| "algorithm").or(find(&BuiltIn::NAMES, name).map(|_| "heuristic"))
}

fn unknown(what: &str, name: &str, known: &str) -> PyErr {
    let letters =
        name.to_lowercase().replace('*', "star").replace(|letter: char| !letter.is_alphanumeric(), "");
    let likely = LIKELY_NAMES.iter().find(|(_, pieces)| pieces.iter().any(|piece| letters.contains(piece)));
    let hint = match likely.and_then(|&(likely, _)| Some((likely, option_of(likely)?))) {
        Some((likely, _)) if what == "method" => format!(" (did you mean \"{likely}\"?)"),
        Some((likely, option)) => format!(" (did you mean {option}=\"{likely}\"?)"),
        None => String::new(),
    };
    PyValueError::new_err(format!("unknown {what} {}{hint}; {known}", quoted(name)))
}

pub fn built_in(name: &str) -> PyResult<BuiltIn> {
    find(&BuiltIn::NAMES, name).ok_or_else(|| {
        let names = listed(&BuiltIn::NAMES);
        unknown(
            "heuristic",
            name,
            &format!("the known ones are {names}, or a function (board, goal) -> number"),
        )
    })
}

/// The option of `search` that a name in `compare`'s methods stands for: "algorithm" or "heuristic".
#[pyfunction]
pub fn method_option(name: &str) -> PyResult<&'static str> {
    option_of(name).ok_or_else(|| {
        let (algorithms, heuristics) = (listed(&ALGORITHMS), listed(&BuiltIn::NAMES));
        unknown("method", name, &format!("the algorithms are {algorithms}, and the heuristics {heuristics}"))
    })
}

/// The options of a textbook search, which Python passes as a tuple.
#[derive(FromPyObject)]
pub struct MethodOptions<'py>(
    /// `algorithm`
    Bound<'py, PyAny>,
    /// `weight`
    Bound<'py, PyAny>,
    /// `width`
    Option<Bound<'py, PyAny>>,
    /// `order`
    Bound<'py, PyAny>,
    /// `max_nodes`
    Option<Bound<'py, PyAny>>,
    /// `goal_test`
    Option<Bound<'py, PyAny>>,
    /// `max_depth`
    Option<Bound<'py, PyAny>>,
    /// `batch_size`
    Bound<'py, PyAny>,
);

impl MethodOptions<'_> {
    pub fn read(&self, is_traced: bool) -> PyResult<Method> {
        let Self(name, weight, width, order, max_nodes, goal_test, max_depth, batch_size) = self;
        let name = name.extract().map_err(|_| options::wrong_type("algorithm", "a name", name))?;
        let weight = options::number("weight", "a number", weight)?;
        let width = width.as_ref().map(|width| count("width", width, 1)).transpose()?;
        let max_nodes = max_nodes.as_ref().map(|nodes| count("max_nodes", nodes, 0)).transpose()?;
        let max_depth = max_depth.as_ref().map(|depth| count("max_depth", depth, 0)).transpose()?;
        let usual = Method::new(algorithm(name, weight, width)?);
        let method = Method {
            order: move_order(order)?,
            goal_test: goal_test.as_ref().map_or(Ok(usual.goal_test), read_goal_test)?,
            batch_size: count("batch_size", batch_size, 1)?.try_into().unwrap_or(usize::MAX),
            max_depth: max_depth.map(|depth| depth.try_into().unwrap_or(u32::MAX)),
            max_nodes,
            is_traced,
            ..usual
        };
        check_options(&method, name)?;
        Ok(method)
    }
}

fn read_goal_test(value: &Bound<'_, PyAny>) -> PyResult<GoalTest> {
    let name = value.extract().map_err(|_| options::wrong_type("goal_test", "a name", value))?;
    options::choice(
        "goal_test",
        name,
        &[("generated", GoalTest::Generated), ("expanded", GoalTest::Expanded)],
    )
}

/// Refuses an option that the algorithm of this name would ignore.
fn check_options(method: &Method, name: &str) -> PyResult<()> {
    let is_best_first = matches!(method.algorithm, Algorithm::AStar { .. } | Algorithm::Greedy);
    if method.batch_size > 1 && !is_best_first {
        return Err(PyValueError::new_err(format!("batch_size is for astar and greedy, not for {name}")));
    }
    let takes_whole_levels = matches!(method.algorithm, Algorithm::Bidirectional | Algorithm::Beam { .. });
    if method.goal_test == GoalTest::Expanded && takes_whole_levels {
        return Err(PyValueError::new_err(format!("{name} has only goal_test=\"generated\"")));
    }
    Ok(())
}

fn count(name: &str, value: &Bound<'_, PyAny>, least: i64) -> PyResult<u64> {
    match options::whole_number(value) {
        None => Err(options::wrong_type(name, "a whole number", value)),
        Some(number) if number < least => {
            let least = if least == 0 { "zero".to_owned() } else { least.to_string() };
            Err(PyValueError::new_err(format!("{name} must be {least} or more, not {number}")))
        }
        Some(number) => Ok(number as u64),
    }
}

fn algorithm(name: &str, weight: f64, width: Option<u64>) -> PyResult<Algorithm> {
    let known = || format!("the known ones are {}", listed(&ALGORITHMS));
    let complaint =
        match (find(&ALGORITHMS, name).ok_or_else(|| unknown("algorithm", name, &known()))?, width) {
            _ if !(0.0..f64::INFINITY).contains(&weight) => {
                format!("weight must be zero or more and finite, not {weight}")
            }
            (Algorithm::AStar { .. }, None) => return Ok(Algorithm::AStar { weight }),
            (Algorithm::IdaStar { .. }, None) => return Ok(Algorithm::IdaStar { weight }),
            (algorithm, Some(_)) if !matches!(algorithm, Algorithm::Beam { .. }) => {
                format!("width is for beam, not for {name}")
            }
            _ if weight != 1.0 => format!("weight is for astar and idastar, not for {name}"),
            (_, Some(width)) => return Ok(Algorithm::Beam { width: width.try_into().unwrap_or(usize::MAX) }),
            (Algorithm::Beam { .. }, None) => {
                "beam needs a width: how many boards it keeps of each level, such as 100".to_owned()
            }
            (algorithm, None) => return Ok(algorithm),
        };
    Err(PyValueError::new_err(complaint))
}

fn move_order(value: &Bound<'_, PyAny>) -> PyResult<[Move; 4]> {
    if value.extract::<&str>().is_ok_and(|letters| letters == "DLRU") {
        return Ok(Move::ALL);
    }
    let moves = match options::listed_moves("order", value, Direction::Blank) {
        Err(error) if error.is_instance_of::<PyValueError>(value.py()) => Vec::new(),
        moves => moves?,
    };
    let order =
        <[Move; 4]>::try_from(moves).ok().filter(|order| Move::ALL.iter().all(|step| order.contains(step)));
    order.ok_or_else(|| {
        let given = quoted(&value.to_string());
        PyValueError::new_err(format!("order must hold each of U, D, L and R once, not {given}"))
    })
}
