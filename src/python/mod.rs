//! The extension module `jiugong._core`: conversions and Ctrl-C, and no puzzle logic.

mod answers;
mod array;
mod arrow;
mod arrow_column;
mod board;
mod board_class;
mod call;
mod capsule;
mod column;
mod episode;
mod errors;
mod explanation;
mod few;
mod files;
mod games;
mod grading;
mod heuristic;
mod learning;
mod method;
mod numbered;
mod options;
mod reader;
mod rules;
mod sampling;
mod single;
mod study;
mod tables;
mod tensor;
mod trace;
mod values;
mod window;
mod workbook;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::arrow_column::ArrowColumn;
    #[pymodule_export]
    use super::board_class::PyBoard;
    #[pymodule_export]
    use super::call::Call;
    #[pymodule_export]
    use super::column::{BoardColumn, ColumnReader};
    #[pymodule_export]
    use super::episode::PyEpisode;
    #[pymodule_export]
    use super::explanation::explanation;
    #[pymodule_export]
    use super::few::few_distances;
    #[pymodule_export]
    use super::files::{FileLock, guess_encoding, read_decimal};
    #[pymodule_export]
    use super::games::step_games;
    #[pymodule_export]
    use super::grading::{Grader, is_refusal, without_thinking};
    #[pymodule_export]
    use super::learning::{
        Visits, leading_axes, plain_shape, step_boards, step_large_boards, stop_at_walls, successor_boards,
        twin_boards,
    };
    #[pymodule_export]
    use super::method::method_option;
    #[pymodule_export]
    use super::numbered::{numbered_puzzle, numbered_rows};
    #[pymodule_export]
    use super::options::instruction_sets;
    #[pymodule_export]
    use super::reader::{PyReader, board_runs, lost_character};
    #[pymodule_export]
    use super::rules::PyRules;
    #[pymodule_export]
    use super::sampling::{PyGoal, PyPuzzleSet, sample_table};
    #[pymodule_export]
    use super::single::{PyPuzzle, ShortestPaths, best_moves, is_solvable, shortest_path, solve};
    #[pymodule_export]
    use super::study::{branching_factor, check_heuristic, estimate_rows, search, search_rows};
    #[pymodule_export]
    use super::tables::{build_tables, cache_folder, clear_tables, stored_tables};
    #[pymodule_export]
    use super::window::Window;
    #[pymodule_export]
    use super::workbook::{SheetRows, sheet_titles};

    #[pymodule_export]
    const UNSOLVABLE: i16 = crate::engines::exact::UNSOLVABLE;
    #[pymodule_export]
    const INVALID: i16 = crate::engines::exact::INVALID;
    #[pymodule_export]
    const TIMED_OUT: i16 = crate::batch::TIMED_OUT;
    #[pymodule_export]
    const MAX_CELLS: usize = crate::puzzle::MAX_CELLS;
    #[pymodule_export]
    const MAX_LARGE_CELLS: usize = crate::puzzle::MAX_LARGE_CELLS;
    #[pymodule_export]
    const VERDICTS: [&str; 11] = crate::grade::Verdict::NAMES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(_module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        super::options::cap_instructions()
    }
}
