"""Exact answers for sliding-tile puzzles.

>>> solve("13524678.", "46758123.")
22
"""

from jiugong._core import INVALID, TIMED_OUT, UNSOLVABLE, Board, best_moves, is_solvable, solve
from jiugong._core import VERSION as _VERSION
from jiugong._errors import BoardError, SearchTimeout

__version__: str = _VERSION

# The rest is imported on first use: NumPy alone takes ten times as long to load as Python takes to start.
_MODULE_OF = {
    "Path": "_path",
    "all_paths": "_single",
    "path": "_single",
    "best_moves_batch": "_batch",
    "is_solvable_batch": "_batch",
    "path_batch": "_batch",
    "solve_batch": "_batch",
    "distance_counts": "_sampling",
    "sample": "_sampling",
    "Grade": "_grading",
    "grade": "_grading",
    "grade_batch": "_grading",
    "Dataset": "_dataset",
    "read": "_dataset",
    "label": "_frames",
    "approximate": "_approximate",
    "approximate_batch": "_approximate",
    "SearchResult": "_study.search",
    "search": "_study.search",
    "Comparison": "_study.compare",
    "compare": "_study.compare",
    "HeuristicReport": "_study.heuristics",
    "check_heuristic": "_study.heuristics",
    "heuristic_batch": "_study.heuristics",
    "tables": "tables",
}

__all__ = [
    "INVALID",
    "TIMED_OUT",
    "UNSOLVABLE",
    "Board",
    "BoardError",
    "Comparison",
    "Dataset",
    "Grade",
    "HeuristicReport",
    "Path",
    "SearchResult",
    "SearchTimeout",
    "all_paths",
    "approximate",
    "approximate_batch",
    "best_moves",
    "best_moves_batch",
    "check_heuristic",
    "compare",
    "distance_counts",
    "grade",
    "grade_batch",
    "heuristic_batch",
    "is_solvable",
    "is_solvable_batch",
    "label",
    "path",
    "path_batch",
    "read",
    "sample",
    "search",
    "solve",
    "solve_batch",
    "tables",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jiugong import tables
    from jiugong._approximate import approximate, approximate_batch
    from jiugong._batch import best_moves_batch, is_solvable_batch, path_batch, solve_batch
    from jiugong._dataset import Dataset, read
    from jiugong._frames import label
    from jiugong._grading import Grade, grade, grade_batch
    from jiugong._path import Path
    from jiugong._sampling import distance_counts, sample
    from jiugong._single import all_paths, path
    from jiugong._study.compare import Comparison, compare
    from jiugong._study.heuristics import HeuristicReport, check_heuristic, heuristic_batch
    from jiugong._study.search import SearchResult, search
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _MODULE_OF:
            raise AttributeError(f"module 'jiugong' has no attribute {name!r}")
        module = import_module(f"jiugong.{_MODULE_OF[name]}")
        globals()[name] = module if name == _MODULE_OF[name] else getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
