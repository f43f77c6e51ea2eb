"""Textbook searches, with their counts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal

from jiugong import _core, _late
from jiugong._api.path import Path
from jiugong._core import Board
from jiugong._errors import BoardError
from jiugong._extras import require
from jiugong._types import BoardLike, BoardsLike, Errors, FileName, Heuristic, Moves, Shape

_WITHOUT_HEURISTIC = frozenset({"bfs", "bidirectional", "dfs", "iddfs"})
_PUBLIC_COLUMNS = ("board", "parent", "move", "depth", "estimate", "expanded_at")


class Trace:
    """Every node that a search generated. `search(..., trace=True)` makes one; in a notebook it is a tree.

    >>> nodes = search("1234.5786", trace=True).trace.nodes
    >>> nodes["move"].tolist(), nodes["expanded_at"].tolist()
    (['', 'D', 'L', 'R', 'U', 'D', 'U'], [0, -1, -1, 1, -1, -1, -1])
    """

    __module__ = "jiugong"

    # The label of each tile number in the column "board"; None for numbered boards.
    _labels: list[str] | None = None
    # The depth limit of the first round. A depth-limited search is drawn as one round of "iddfs".
    _first_limit = 1

    def __init__(
        self,
        columns: "dict[str, _late.NDArray[Any]]",
        complete: bool,
        goal: Board,
        algorithm_and_weight: tuple[str, float],
        result: "SearchResult",
        labels: list[str] | None = None,
        /,
    ) -> None:
        for column in columns.values():
            column.flags.writeable = False
        self._columns, self._complete, self._goal, self._result = columns, complete, goal, result
        self._algorithm, self._weight = algorithm_and_weight
        self._labels = labels

    @property
    def nodes(self) -> "dict[str, _late.NDArray[Any]]":
        """Read-only arrays with a row for each node, in the order of generation, the root first.

        `board` has the tiles. `parent` is a row, and `move` the blank's letter from there; a root has -1 and
        "". "bidirectional" has two roots, and "idastar" and "iddfs" have one for each round. `depth` is g.
        `estimate` is h: 0 in a search without a heuristic, and NaN if the search ended before it asked.
        `expanded_at` is the node's turn, from 0, or -1 if it never had one.
        """
        nodes = {name: self._columns[name] for name in _PUBLIC_COLUMNS}
        if self._labels is not None:
            import numpy as np

            nodes["board"] = np.array(self._labels)[nodes["board"]]
            nodes["board"].flags.writeable = False
        return nodes

    def to_pandas(self) -> "_late.DataFrame":
        """`nodes` as a data frame, with each board as text. `parent` refers to its index."""
        from jiugong._api.formatting import format_batch

        pandas, nodes, goal = require("pandas", "pandas", "A data frame"), self.nodes, self._goal
        boards = format_batch(nodes["board"], shape=goal.shape, rules=goal.rules)
        table: _late.DataFrame = pandas.DataFrame(nodes | {"board": boards})
        return table.rename_axis("node")

    @property
    def complete(self) -> bool:
        """False if the search went on past the million nodes that a trace holds."""
        return self._complete

    def player(self) -> "_late.Stepper":
        """The tree step by step, beside the open and closed lists, to show in a trusted notebook."""
        from jiugong._draw.stepper import Stepper

        return Stepper(self)

    def save(self, file: FileName) -> None:
        """Write the tree as a picture, or its player as a page.

        Args:
            file: A name that ends in `.svg` or `.html`, or in `.png` with the `image` extra.
        """
        from jiugong._draw.files import save_trace

        save_trace(self, file)

    def _repr_html_(self) -> str:
        from jiugong._draw.tree_scene import TreePicture

        return TreePicture(self).html()

    def __len__(self) -> int:
        return len(self._columns["parent"])

    def __repr__(self) -> str:
        nodes = "1 node" if len(self) == 1 else f"{len(self):,} nodes"
        return f"<Trace of {self._result.method}: {'' if self._complete else 'the first '}{nodes}>"


@dataclass(frozen=True)
class SearchResult:
    """What a search found, and the work that it took.

    Attributes:
        method: The algorithm and its heuristic, such as "astar, manhattan".
        status: solved, unsolvable, node_limit, depth_limit, timeout, or dead_end for a beam that has run
            out of boards.
        expanded: Nodes whose successors were made. A node counts each time, in each round of deepening.
        generated: Successors made, repeats included, but not the root or the move straight back.
        peak_frontier: The most nodes that waited to be expanded at one time; for idastar, iddfs and
            depth-limited dfs, the longest path held. A goal that is noticed when generated never waits.
        seconds: The time of the search itself, without building tables.
        expanded_by_depth: `expanded`, split by the moves from the root; for bidirectional, either root.
        path: None unless the status is solved. It is `optimal` only where that is proven.
        trace: Every node generated, with `trace=True`; else None.
        max_depth: The depth of the deepest node generated, repeats apart. It is None in a result that was
            pickled by version 0.1.0.
    """

    __module__ = "jiugong"

    method: str
    status: str
    expanded: int
    generated: int
    peak_frontier: int
    seconds: float
    expanded_by_depth: tuple[int, ...] = field(repr=False)
    path: Path | None = None
    trace: Trace | None = field(default=None, repr=False, compare=False)
    max_depth: int | None = field(default=None, repr=False, compare=False)

    @property
    def branching_factor(self) -> float:
        """The b for which b + b² + … + b^length = `generated`; NaN without a path of at least one move."""
        return _core.branching_factor(self.generated, len(self.path.moves) if self.path else 0)

    def _repr_html_(self) -> str:
        from jiugong._draw.results import search_html

        return search_html(self)


def search(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    algorithm: str = "astar",
    heuristic: Heuristic = "manhattan",
    weight: float = 1.0,
    width: int | None = None,
    order: Moves = "DLRU",
    goal_test: Literal["generated", "expanded"] | None = None,
    batch_size: int = 1,
    trace: bool = False,
    max_depth: int | None = None,
    max_nodes: int | None = None,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    timeout: float | None = None,
    progress: bool | None = None,
) -> SearchResult:
    """Run a textbook search, and return a `SearchResult` with its path and its counts.

    Args:
        algorithm: "bfs", "bidirectional", "dfs", "iddfs", "astar", "idastar", "greedy" or "beam".
        heuristic: "misplaced", "manhattan", "linear_conflict", "pattern_database", a function
            `(board, goal) -> number` of two `Board`s, or a `batched` one.
        weight: A* and IDA* multiply the heuristic by it.
        width: How many boards of each level a beam keeps. A beam needs it.
        order: The order in which the blank's moves are tried.
        goal_test: When a node is checked for being the goal: when it is "generated", or when it is taken from
            the frontier to be "expanded". By default "dfs", "astar" and "greedy" check late, and the others
            early.
        batch_size: A* and greedy search expand this many nodes before they ask the heuristic about all the
            children at once. A* with an admissible heuristic and a weight of 1 stays optimal.
        trace: Whether to keep the nodes in the result's `trace`, which draws them as a tree.
        max_depth: Nodes at this depth are not expanded, which makes "dfs" a depth-limited search.
        max_nodes: The most nodes to expand. Without it the search ends at about 1 GB of memory, or at 100
            million nodes if it stores only its path.
        rules: They may change how the boards are spelled, but not the puzzle.
        timeout: The seconds of search. After them the status is "timeout".

    >>> result = search("13524678.", "46758123.", algorithm="bidirectional")
    >>> result.status, len(result.path.moves)
    ('solved', 22)
    """
    options = algorithm, weight, width, order, max_nodes, goal_test, max_depth, batch_size
    try:
        work, found, traced = _core.search(
            start, goal, (shape, rules), options, heuristic, (timeout, progress), trace
        )
    except BoardError:
        refuse_batch(start, shape, rules, "search")
        raise
    name = heuristic if type(heuristic) is str else name_of(heuristic)
    method = algorithm if algorithm in _WITHOUT_HEURISTIC else f"{algorithm}, {name}"
    if weight != 1:
        method += f", weight {float(weight):g}"
    elif width is not None:
        method += f", width {width}"
    if batch_size != 1:
        method += f", batch {batch_size}"
    if goal_test is not None:
        method += f", test when {goal_test}"
    if max_depth is not None:
        method += f", max_depth {max_depth}"
    # A frozen dataclass's constructor would add a tenth to a small search, so the fields are set directly.
    result = object.__new__(SearchResult)
    fields = vars(result)
    status, expanded, generated, peak_frontier, deepest, seconds, by_depth = work
    fields["method"], fields["status"], fields["seconds"] = method, status, seconds
    fields["expanded"], fields["generated"] = expanded, generated
    fields["peak_frontier"], fields["expanded_by_depth"] = peak_frontier, by_depth
    fields["path"], fields["max_depth"] = found and Path._found(*found), deepest
    if traced:
        (columns, is_complete), labels = traced
        last = _core.Puzzle(start, goal, shape, rules).boards[1]
        fields["trace"] = Trace(
            columns, is_complete, last, (algorithm, float(weight)), replace(result), labels
        )
        if algorithm == "dfs" and max_depth is not None:
            fields["trace"]._algorithm, fields["trace"]._first_limit = "iddfs", max_depth
    return result


def search_batch(
    starts: BoardsLike,
    goals: BoardsLike | None = None,
    *,
    algorithm: str = "astar",
    heuristic: Heuristic = "manhattan",
    weight: float = 1.0,
    width: int | None = None,
    order: Moves = "DLRU",
    goal_test: Literal["generated", "expanded"] | None = None,
    batch_size: int = 1,
    moves: bool = False,
    max_depth: int | None = None,
    max_nodes: int | None = None,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
    timeout: float | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> "dict[str, _late.NDArray[Any]]":
    """`search` for each row, on all cores.

    It returns the arrays `status`, `length` (-1 without a path), `expanded`, `generated`, `peak_frontier`,
    `seconds` and `branching_factor`. With `errors="mark"` a bad row has the status "invalid".

    Args:
        algorithm, weight, width, order, goal_test, batch_size, max_depth, rules: As in `search`.
        heuristic: As in `search`. A Python function is called on the calling thread only. A `batched` one
            gets the boards of up to 1,024 searches in each call.
        moves: Whether to add `moves`: the blank's letters, or None without a path.
        max_nodes, timeout: As in `search`, for each row.

    >>> found = search_batch(["1234.5786", "21345678."], heuristic="misplaced")
    >>> found["status"].tolist(), found["length"].tolist(), found["generated"].tolist()
    (['solved', 'unsolvable'], [2, -1], [6, 0])
    """
    import numpy as np

    from jiugong._intake.pairs import read_pairs

    pairs = read_pairs(starts, goals, shape, rules, errors)
    # An iterator would be used up by the first window.
    order = list(order) if isinstance(order, Iterator) else order
    options = algorithm, weight, width, order, max_nodes, goal_test, max_depth, batch_size
    with _core.Call(timeout, threads, progress, pairs.length) as call:
        parts = [
            _core.search_rows(window, call, options, heuristic, moves)
            for _, window in pairs.windows(small=True)
        ]
    return {name: pairs.shaped(np.concatenate([part[name] for part in parts])) for name in parts[0]}


def refuse_batch(start: Any, shape: Shape | None, rules: _core.Rules | None, function: str) -> None:
    """Raise a `BoardError` that names `search_batch`, if `start` is a sequence of boards."""

    def is_board(value: Any) -> bool:
        try:
            _core.Board(value, shape, rules=rules)
        except (BoardError, TypeError):
            return False
        return True

    if isinstance(start, Iterable) and not isinstance(start, str | bytes) and not is_board(start):
        try:
            is_batch = [is_board(row) for row in islice(start, 2)] == [True, True]
        except TypeError:
            return
        if is_batch:
            raise BoardError(
                f"start: this looks like many boards, and {function} takes one; for many, call search_batch"
            ) from None


def name_of(heuristic: Heuristic) -> str:
    """What results and messages call the heuristic."""
    return (
        heuristic
        if isinstance(heuristic, str)
        else str(getattr(heuristic, "__name__", type(heuristic).__name__))
    )
