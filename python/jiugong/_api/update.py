"""`update`: solves only the rows that an earlier run left without a distance, and fills in its columns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from jiugong import _core
from jiugong._errors import BoardError
from jiugong._intake.cells import (
    LazyColumns,
    as_array,
    as_list,
    as_text,
    is_empty,
    is_missing,
    part,
    without_prefix,
)
from jiugong._io.rows import Rows
from jiugong._io.table import Chunk
from jiugong._schema.values import is_moves
from jiugong._text import listed

if TYPE_CHECKING:
    from numpy.typing import NDArray

_TRUTH = {"true": 1.0, "false": 0.0}


def column_of(name: str, names: Sequence[str]) -> int:
    """Where the earlier run put this column. If the name was taken then, its column has the prefix."""
    matches = [each for each in names if without_prefix(each) == name]
    if not matches:
        raise ValueError(
            f"update (--update) fills in the columns of an earlier run, but there is no {name!r} "
            f"among {listed(names)}"
        )
    if names.count(ours := max(matches, key=len)) > 1:
        raise ValueError(f"update (--update) cannot tell which of the columns called {ours!r} to fill in")
    return names.index(ours)


def columns_after(name: str, names: Sequence[str], optional: Iterable[str]) -> list[str]:
    """Those of the optional columns that follow this one, in the order in which a run writes them."""
    found: list[str] = []
    following = list(map(without_prefix, names[column_of(name, names) + 1 :]))
    for each in optional:
        if following[len(found) : len(found) + 1] == [each]:
            found.append(each)
    return found


class Unfinished:
    """The rows of a chunk that timed out, or whose distance is empty."""

    def __init__(self, whole: Rows) -> None:
        self._whole = whole
        distances = self._numbers("distance")
        self.indices = np.flatnonzero(np.isnan(distances) | (distances == _core.TIMED_OUT))
        self.rows = Rows(whole.puzzles, _selected(whole.chunk, self.indices.tolist()), whole.first_row)
        if columns_after("distance", whole.puzzles.table.names, ["moves"]):
            for row in np.flatnonzero(distances > 0)[:1].tolist():
                self._check_earlier_moves(row)

    def _check_earlier_moves(self, row: int) -> None:
        """Refuse if a finished row shows that the earlier run had another direction or goal."""
        options = self._whole.schema.options
        finished = Rows(self._whole.puzzles, _selected(self._whole.chunk, [row]), 0).under(options)
        (start,), (goal,) = finished.board_objects()
        (moves,) = as_list(part(self._column("moves"), row, row + 1))
        if not start or not goal or not is_moves(moves) or "?" in goal.tiles:
            return
        with suppress(ValueError):
            if start.apply(moves, options.direction) == goal:
                return
        raise ValueError(
            f"moves, {self._whole.place(row)}: these do not lead to the goal; give update (--update) the "
            "same direction (--direction) and goal (--goal) as the earlier run"
        )

    @contextmanager
    def numbering_errors(self) -> Iterator[None]:
        """Gives an error the row's number in the whole table. Its message has that already."""
        try:
            yield
        except BoardError as error:
            if error.row is not None:
                first = self._whole.first_row
                error.row = first + int(self.indices[error.row - first])
            raise

    def filled_in(self, results: dict[str, Any]) -> dict[str, Any]:
        """The whole chunk's columns, in the types of `results`, which are those of the unfinished rows."""
        return {name: self._filled_in(name, new) for name, new in results.items()}

    def _filled_in(self, name: str, new: Any) -> Any:
        if not isinstance(new, np.ndarray) or new.dtype.kind not in "bi":
            texts = [
                value if isinstance(value, str) else None if is_empty(value) else as_text(value)
                for value in as_list(self._column(name))
            ]
            for index, text in zip(self.indices.tolist(), as_list(new), strict=True):
                texts[index] = text
            return texts
        numbers = self._numbers(name)
        numbers[self.indices] = new
        with np.errstate(invalid="ignore"):
            typed = numbers.astype(new.dtype)
        for row in np.flatnonzero((typed != numbers) | (numbers < _core.TIMED_OUT))[:1].tolist():
            value = as_text(as_list(self._column(name))[row])
            raise ValueError(
                f"{name}, {self._whole.place(row)}: update (--update) found {value!r:.40}, "
                "which no earlier run wrote"
            )
        return typed

    def _column(self, name: str) -> Any:
        return self._whole.chunk.columns[column_of(name, self._whole.puzzles.table.names)]

    def _numbers(self, name: str) -> NDArray[np.float64]:
        """NaN for an empty cell, and infinity for one that is no number."""
        column = self._column(name)
        if (
            not isinstance(column, list)
            and (array := as_array(column)).dtype.kind in "biuf"
            and array.ndim == 1
        ):
            return array.astype(np.float64)
        return np.array(list(map(_number, as_list(column))), np.float64)


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return np.nan if is_missing(value) else _TRUTH.get(as_text(value).strip().lower(), np.inf)


def _selected(chunk: Chunk, rows: list[int]) -> Chunk:
    def select(values: Any) -> Any:
        if isinstance(values, np.ndarray):
            return values[rows]
        every = as_list(values) if rows else []
        return [every[row] for row in rows]

    return replace(
        chunk,
        columns=LazyColumns(len(chunk.columns), lambda index: select(chunk.columns[index])),
        places=select(chunk.places),
        faults={new: chunk.faults[old] for new, old in enumerate(rows) if old in chunk.faults},
        goal_places=chunk.goal_places and select(chunk.goal_places),
        sizes=chunk.sizes and select(chunk.sizes),
    )
