import os
import pathlib
from collections.abc import Callable
from typing import Any, Final, Literal, final

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import Self

from jiugong._draw.widget import Game
from jiugong._types import (
    BoardLike,
    Direction,
    Form,
    Heuristic,
    ImageLike,
    Layout,
    Moves,
    OutFile,
    Shape,
    Size,
    Style,
)

__all__ = [
    "INVALID",
    "MAX_CELLS",
    "MAX_LARGE_CELLS",
    "TIMED_OUT",
    "UNSOLVABLE",
    "VERDICTS",
    "VERSION",
    "ArrowColumn",
    "Board",
    "BoardColumn",
    "Call",
    "ColumnReader",
    "EpisodeState",
    "FileLock",
    "Goal",
    "Grader",
    "Puzzle",
    "PuzzleSet",
    "Reader",
    "Rules",
    "SheetRows",
    "ShortestPaths",
    "Visits",
    "Window",
    "best_moves",
    "board_runs",
    "branching_factor",
    "build_tables",
    "cache_folder",
    "check_heuristic",
    "clear_tables",
    "estimate_rows",
    "explanation",
    "few_distances",
    "guess_encoding",
    "instruction_sets",
    "is_refusal",
    "is_solvable",
    "leading_axes",
    "lost_character",
    "method_option",
    "numbered_puzzle",
    "numbered_rows",
    "plain_shape",
    "read_decimal",
    "sample_table",
    "search",
    "search_rows",
    "sheet_titles",
    "shortest_path",
    "solve",
    "step_boards",
    "step_games",
    "step_large_boards",
    "stop_at_walls",
    "stored_tables",
    "successor_boards",
    "twin_boards",
    "without_thinking",
]

UNSOLVABLE: Final = -1
INVALID: Final = -2
TIMED_OUT: Final = -3
MAX_CELLS: Final[int]
MAX_LARGE_CELLS: Final[int]
VERSION: Final[str]
VERDICTS: Final[list[str]]

@final
class Rules:
    """The rules of a puzzle that is not the usual one: immutable, hashable and picklable."""

    def __new__(
        cls,
        tiles: Literal["numbered", "any"] = "numbered",
        metric: Literal["single", "multi"] = "single",
        blank: str | int | None = None,
    ) -> Self: ...
    @property
    def tiles(self) -> Literal["numbered", "any"]: ...
    @property
    def metric(self) -> Literal["single", "multi"]: ...
    @property
    def blank(self) -> str | int | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Board:
    """A checked board: immutable, hashable and picklable. In a notebook it draws itself."""

    def __new__(cls, board: BoardLike, shape: Shape | None = None, *, rules: Rules | None = None) -> Self: ...
    @staticmethod
    def goal(shape: Shape, kind: str = "blank-last") -> Board:
        """The goal that `kind` names: "blank-last", "blank-first" or "snail"."""

    @property
    def shape(self) -> Shape: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def tiles(self) -> tuple[Any, ...]:
        """The tiles row by row, with 0 for the blank. Under `tiles="any"` they are text."""

    @property
    def blank(self) -> tuple[int, int]:
        """The blank's `(row, col)`, from 0."""

    def successors(self, direction: Direction = "blank") -> dict[str, Board]:
        """The board after each legal move, by the move's letter."""

    def apply(self, moves: Moves, direction: Direction = "blank") -> Board:
        """The board after the moves, such as "LUL" or ["left", "up"]. An illegal move is a `BoardError`."""

    def save(
        self,
        file: OutFile,
        *,
        goal: BoardLike | None = None,
        image: ImageLike | None = None,
        size: Size | None = None,
        numbers: bool | None = None,
        format: str | None = None,
    ) -> None:
        """Write a picture of the board: `.svg`, or `.png` with the `image` extra."""

    def play(
        self, goal: BoardLike | None = None, *, rules: Rules | None = None, timeout: float | None = 5.0
    ) -> Game:
        """The board as a game to show in a notebook, or to `save` as a page: slide the tiles yourself."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[np.uint8]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_html_(self) -> str: ...
    def _after(self, moves: str, blanks: bytes) -> Board: ...
    def _cells(self, moves: str, blanks: bytes) -> tuple[tuple[int, int], ...]: ...
    def _sliding(self, moves: str, blanks: bytes) -> tuple[Any, ...]: ...
    @property
    def _blank_mark(self) -> str: ...
    def _length(self, moves: str, blanks: bytes) -> int: ...

def solve(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> int:
    """The fewest moves that turn `start` into `goal`, or -1 if no moves can."""

def is_solvable(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: Rules | None = None,
    timeout: float | None = None,
) -> bool:
    """Whether any moves turn `start` into `goal`."""

def shortest_path(
    start: BoardLike,
    goal: BoardLike | None,
    shape: Shape | None,
    rules: Rules | None,
    timeout: float | None,
    threads: int | None,
    progress: bool | None,
) -> tuple[Board, tuple[str, int, bytes] | None, Board]: ...
def best_moves(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: Rules | None = None,
    direction: Direction = "blank",
    timeout: float | None = None,
) -> str:
    """The letter of every move that starts a shortest solution, sorted."""

# The rest is for the package's own use.

@final
class Call:
    def __new__(
        cls,
        timeout: float | None = None,
        threads: int | None = None,
        progress: bool | None = None,
        rows: int | None = None,
    ) -> Self: ...
    @property
    def nodes(self) -> int: ...
    def check(self) -> None: ...
    def set_rows(self, done: int, rows: int) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *_exception: object) -> None: ...

@final
class Reader:
    def __new__(
        cls,
        rules: Rules | None = None,
        shape: Shape | None = None,
        layout: Layout = "rows",
        start: object = None,
        goal: object = None,
    ) -> Self: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def proves_boards(self) -> bool: ...
    @property
    def makes_usual_boards(self) -> bool: ...
    @property
    def max_listed_rows(self) -> int: ...
    def form(self, value: object) -> tuple[int, Shape | None, bool] | None: ...
    def board(self, value: object, shape: Shape) -> Board | None: ...

def board_runs(rows: list[tuple[Any, ...]]) -> dict[tuple[int, int], int]: ...
def lost_character(boards: list[Any], trust_text: bool) -> list[str]: ...

@final
class Puzzle:
    def __new__(
        cls,
        start: BoardLike,
        goal: BoardLike | None = None,
        shape: Shape | None = None,
        rules: Rules | None = None,
    ) -> Self: ...
    @property
    def boards(self) -> tuple[Board, Board]: ...
    def shortest_path(self, call: Call) -> tuple[str, int, bytes] | None: ...
    def approximate(self, seconds: float, initial: object, call: Call) -> tuple[str, int] | None: ...

@final
class ShortestPaths:
    def __new__(cls, puzzle: Puzzle) -> Self: ...
    def next(self, call: Call) -> tuple[str, int, bytes] | None: ...

@final
class ArrowColumn:
    @staticmethod
    def of(column: object) -> ArrowColumn | None: ...
    def __len__(self) -> int: ...
    def window_end(self, first: int) -> int: ...
    def values(self, first: int, stop: int) -> list[Any]: ...

@final
class BoardColumn:
    @property
    def has_eight_digits(self) -> bool: ...

@final
class ColumnReader:
    def __new__(cls, reader: Reader, is_goal: bool, name: str) -> Self: ...
    def one(self, value: object) -> BoardColumn: ...
    def listed(self, values: list[Any], first: int, length: int) -> BoardColumn: ...
    def objects(self, values: NDArray[np.object_]) -> BoardColumn: ...
    def byte_strings(self, texts: NDArray[np.uint8]) -> BoardColumn: ...
    def characters(self, texts: NDArray[np.uint32]) -> BoardColumn: ...
    def array(self, array: NDArray[Any], masked: bytes) -> BoardColumn: ...
    def arrow(self, column: ArrowColumn, first: int, stop: int) -> BoardColumn: ...

@final
class Window:
    def __new__(
        cls,
        starts: BoardColumn,
        goals: BoardColumn,
        rows: tuple[int, int],
        reader: Reader,
        mark_errors: bool,
        lost: tuple[str | None, str | None],
    ) -> Self: ...
    def faults(self) -> list[tuple[int, str, str]]: ...
    def distances(self, call: Call, out: NDArray[np.int16]) -> None: ...
    def solvable(self, call: Call, out: NDArray[np.bool_]) -> None: ...
    def paths(self, call: Call, direction: Direction) -> list[str | None]: ...
    def best_moves(self, call: Call, actions: str, direction: Direction, out: NDArray[np.bool_]) -> None: ...
    def solutions(
        self, call: Call, moves: bool, best_moves: bool, direction: Direction, pausing: bool
    ) -> dict[str, Any]: ...
    def approximations(
        self, call: Call, seconds: float, direction: Direction, pausing: bool
    ) -> dict[str, Any]: ...
    def fingerprints(self, call: Call) -> NDArray[np.uint64]: ...
    def boards(self, call: Call) -> tuple[list[Board | None], list[Board | None]]: ...
    def texts(self, call: Call, goals: bool) -> list[str | None]: ...
    def styled(self, call: Call, style: Style, blank: str | None) -> list[str | None]: ...

def few_distances(
    starts: object, goals: object, timeout: float | None, threads: int | None
) -> NDArray[np.int16] | None: ...
def build_tables(shape: Shape, goal: BoardLike | None, rules: Rules | None, call: Call) -> None: ...
def stored_tables() -> list[tuple[Shape, int, int, pathlib.Path]]: ...
def clear_tables() -> int: ...
def cache_folder() -> pathlib.Path: ...
def is_refusal(text: str) -> bool: ...
def without_thinking(reply: str) -> str | None: ...

@final
class EpisodeState:
    def __new__(
        cls,
        board: Board,
        goal: Board,
        direction: Direction,
        moves_per_turn: int,
        timeout: float | None = None,
        standing: tuple[int, int, int] | None = None,
    ) -> Self: ...
    @property
    def board(self) -> Board: ...
    @property
    def distance(self) -> int: ...
    @property
    def moves_at_start(self) -> int: ...
    def step(
        self, answer: object, convert: Callable[[Any], object], timeout: float | None
    ) -> tuple[EpisodeState, str, float, str, tuple[str, int, bytes]]: ...
    def __getnewargs__(self) -> tuple[Any, ...]: ...

@final
class Grader:
    def __new__(
        cls,
        direction: Direction,
        actions: str | None,
        form: Form,
        marker: str | None,
        convert: Callable[[Any], object],
        converts_text: bool,
        beside: Grader | None,
    ) -> Self: ...
    @property
    def beaten_count(self) -> int: ...
    def grade(
        self,
        puzzle: tuple[BoardLike, BoardLike | None, Shape | None, Rules | None],
        answer: object,
        distance: int | None,
        timeout: float | None,
    ) -> dict[str, Any]: ...
    def reward(
        self,
        puzzle: tuple[BoardLike, BoardLike | None, Shape | None, Rules | None],
        answer: object,
        distance: int | None,
        partial_credit: bool,
        timeout: float | None,
        threads: int | None,
    ) -> float: ...
    def grades(
        self,
        window: Window,
        call: Call,
        rows: tuple[list[Any], NDArray[np.int32]],
        details: bool,
        pausing: bool,
    ) -> dict[str, Any]: ...
    def rewards(
        self,
        window: Window,
        call: Call,
        rows: tuple[list[Any], NDArray[np.int32]],
        partial_credit: bool,
    ) -> list[float]: ...

@final
class Goal:
    def __new__(cls, shape: Shape, goal: BoardLike | None, rules: Rules | None) -> Self: ...
    @property
    def board(self) -> Board: ...
    @property
    def labels(self) -> list[str] | None: ...
    def numbered(self) -> Board: ...
    def sample(
        self,
        out: NDArray[np.uint8],
        distances: list[int] | None,
        kinds: tuple[bool, bool],
        excluded: PuzzleSet,
        seed: int,
        call: Call,
    ) -> bool: ...
    def scramble(
        self, out: NDArray[np.uint8], lengths: tuple[int, int, int], seed: int, call: Call
    ) -> None: ...
    def distance_counts(self, farthest: int, call: Call) -> tuple[list[int], bool]: ...
    def all_boards(self, farthest: int, call: Call) -> tuple[NDArray[np.uint8], list[int], bool]: ...

@final
class PuzzleSet:
    def __new__(cls) -> Self: ...
    def add(self, window: Window) -> None: ...
    def add_plain(self, boards: object, goal: Goal) -> bool: ...

def sample_table(
    goals: list[Goal],
    counts: tuple[int, list[int]],
    has_random_goals: bool,
    excluded: PuzzleSet,
    seed: int,
    call: Call,
) -> list[list[tuple[str, str, int, str]]]: ...
def numbered_puzzle(puzzle: Puzzle, function: str) -> tuple[Board, Board | None, list[str] | None]: ...
def numbered_rows(window: Window, call: Call, function: str) -> dict[str, Any]: ...
def leading_axes(axes: tuple[int, ...], shape: Shape) -> tuple[int, ...]: ...
def plain_shape(boards: object, shape: Shape | None, rules: Rules | None) -> Shape | None: ...
def step_boards(
    boards: object,
    chosen: object,
    shape: Shape | None,
    rules: Rules | None,
    actions: str,
    direction: Direction,
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]] | None: ...
def step_large_boards(
    boards: NDArray[np.uint8],
    chosen: NDArray[np.int64],
    legal: NDArray[np.bool_],
    shape: Shape,
    actions: str,
    direction: Direction,
) -> None: ...
def step_games(
    state: tuple[NDArray[Any], NDArray[Any], NDArray[np.uint32]],
    choices: tuple[NDArray[np.int64], NDArray[np.bool_]],
    shape: Shape,
    actions: str,
    direction: Direction,
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]] | None: ...
def successor_boards(
    boards: object, shape: Shape | None, rules: Rules | None, actions: str, direction: Direction
) -> tuple[NDArray[np.uint8], NDArray[np.bool_]] | None: ...
def twin_boards(
    boards: object, goal: BoardLike | None, shape: Shape | None, rules: Rules | None
) -> NDArray[np.uint8] | None: ...
def stop_at_walls(
    boards: NDArray[np.uint8], is_wall: NDArray[np.bool_], moved: NDArray[np.uint8], legal: NDArray[np.bool_]
) -> None: ...

@final
class Visits:
    def __new__(cls, episodes: int) -> Self: ...
    def arrive(
        self, episodes: NDArray[np.intp], boards: NDArray[np.uint8], is_new: NDArray[np.bool_]
    ) -> None: ...

_Method = tuple[str, float, int | None, Moves, int | None, str | None, int | None, int]

def search(
    start: BoardLike,
    goal: BoardLike | None,
    shape_and_rules: tuple[Shape | None, Rules | None],
    method: _Method,
    heuristic: Heuristic,
    timeout_and_progress: tuple[float | None, bool | None],
    is_traced: bool,
) -> tuple[
    tuple[str, int, int, int, int, float, tuple[int, ...]],
    tuple[Board, str, int, bytes, Board | None] | None,
    tuple[tuple[dict[str, NDArray[Any]], bool], list[str] | None] | None,
]: ...
def search_rows(
    window: Window, call: Call, method: _Method, heuristic: Heuristic, moves: bool
) -> dict[str, NDArray[Any]]: ...
def explanation(puzzle: Puzzle) -> dict[str, Any] | None: ...
def branching_factor(generated: int, length: int) -> float: ...
def method_option(name: str) -> str: ...
def estimate_rows(window: Window, call: Call, heuristic: Heuristic, out: NDArray[np.int16]) -> None: ...
def check_heuristic(
    heuristic: Heuristic, goal: Goal, call: Call
) -> tuple[
    int, tuple[Board, int, float] | None, tuple[tuple[Board, int, float], tuple[Board, int, float]] | None
]: ...
def instruction_sets() -> list[str]: ...
def guess_encoding(bytes: bytes, is_whole: bool, is_likely_chinese: bool) -> str: ...
def read_decimal(keep: Callable[[str], float], text: str) -> float: ...
def sheet_titles(path: os.PathLike[str]) -> list[str]: ...

@final
class FileLock:
    @staticmethod
    def acquire(path: os.PathLike[str]) -> FileLock | None: ...
    def release(self) -> None: ...

@final
class SheetRows:
    def __new__(cls, path: os.PathLike[str], title: str) -> Self: ...
    def next_rows(self) -> list[tuple[int, list[Any]]]: ...
