"""Finds the places in a table that hold boards, by the columns' values and names."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np

from jiugong import _core
from jiugong._cells import as_text, as_values, is_empty

if TYPE_CHECKING:
    from jiugong._types import Shape

SAMPLE_ROWS = 60
_WORDS = {
    "goal": "goal goals target targets end final to finish destination dest dst solved "
    "终态 目标 终点 终止 结束 最终 末态",
    "start": "start starts starting initial init begin source src from scramble scrambled "
    "初态 初始 起始 起点 开始",
    "board": "board boards puzzle puzzles state states grid tiles tile cell cells position input problem obs "
    "observation config 棋盘 局面 状态 题目 谜题 九宫",
}
_ROLE_OF_WORD = {word: role for role, words in _WORDS.items() for word in words.split()}
_NUMBERED = re.compile(r"(.*?)[\s_.\-\[(]*(\d{1,4})(?:[\s_,c\]\[]+(\d{1,4}))?[\])]?")
_DEEPEST_PATH = 4


@dataclass(frozen=True)
class Field:
    """One column, a path into one column's records, or a column for each cell."""

    name: str
    columns: tuple[int, ...]
    path: tuple[str, ...] = ()

    def values(self, columns: Sequence[Any]) -> Any:
        """Something that `solve_batch` takes, with exactly one board a row."""
        chosen = [columns[index] for index in self.columns]
        is_numeric = all(isinstance(column, np.ndarray) and column.dtype.kind in "iuf" for column in chosen)
        if len(chosen) > 1:
            return np.column_stack(chosen) if is_numeric else list(zip(*map(as_values, chosen), strict=True))
        if is_numeric and not self.path:
            return chosen[0]
        values = as_values(chosen[0])
        for key in self.path:
            values = [_child(value, key) for value in values]
        return values


def _child(value: Any, key: str) -> Any:
    if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
        return value[int(key)]
    return value.get(key) if isinstance(value, dict) else None


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", name[:200])).casefold()
    chinese = [word for word in _ROLE_OF_WORD if not word.isascii() and word in spaced]
    return chinese or re.findall(r"[^\W\d_]+", spaced)


def role_of(name: str) -> str | None:
    """What a name says that its column holds: "start", "goal", "board" or nothing."""
    roles = {_ROLE_OF_WORD.get(word) for word in _words(name)}
    return next((role for role in ("start", "goal", "board") if role in roles), None)


def is_board_name(name: str) -> bool:
    """Whether the name says nothing else: "Initial state" does, "start time" does not."""
    words = _words(name)
    return (
        bool(words)
        and all(word in _ROLE_OF_WORD for word in words)
        and not {"to", "from", "end"} >= set(words)
    )


def reads_as_board(value: Any, shape: Shape | None) -> bool:
    """Stricter than the reader, for which the id 120 and the fraction 1/2 are boards."""
    form = _core.board_form(value)
    if form is None:
        return False
    cells, is_shaped = form
    if cells >= 6 or (shape is not None and cells == shape[0] * shape[1]):
        return True
    is_text = isinstance(value, str | bytes)
    if cells >= 4:
        return is_shaped or (
            cells == 4 and not (as_text(value).strip().isalnum() if is_text else np.isscalar(value))
        )
    return is_shaped and (not is_text or "[" in as_text(value))


def _share_of_boards(values: Any, shape: Shape | None, *, goals: bool = False) -> float:
    filled = [value for value in values if not is_empty(value)]
    boards = sum(
        reads_as_board(value, shape) or (goals and _core.board_form(value) == (0, False)) for value in filled
    )
    return boards / max(len(filled), 1)


def numbered_groups(names: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Columns such as state_1 … state_9 by their stem, in the order of their numbers."""
    groups = defaultdict(list)
    for index, name in enumerate(names):
        if match := _NUMBERED.fullmatch(name.strip()[:200]):
            groups[match[1]].append((int(match[2]), int(match[3] or 0), index))
    return {
        stem: tuple(index for *_, index in sorted(group)) for stem, group in groups.items() if len(group) >= 4
    }


class FieldFinder:
    """`sample` is the table's first rows, as a list for each column."""

    def __init__(self, names: Sequence[str], sample: Sequence[list[Any]], shape: Shape | None) -> None:
        self._names, self._sample, self._shape = names, sample, shape

    def _share(self, field: Field) -> float:
        return _share_of_boards(field.values(self._sample), self._shape, goals=role_of(field.name) == "goal")

    def by_values(self) -> list[Field]:
        """The fields that mostly hold boards; where none does, those that hold any."""
        shares = {field: self._share(field) for field in (*self._single_fields(), *self._cell_fields())}
        found = [
            field for field, share in shares.items() if share >= 0.5 or (share > 0 and role_of(field.name))
        ]
        found = found or [field for field, share in shares.items() if share > 0 and len(field.columns) == 1]
        return sorted(found, key=lambda field: field.columns)

    def by_names(self) -> list[Field]:
        groups = [Field(stem, columns) for stem, columns in numbered_groups(self._names).items()]
        grouped = {index for field in groups for index in field.columns}
        singles = [field for field in self._single_fields() if field.columns[0] not in grouped]
        named = [field for field in singles if is_board_name(field.path[-1] if field.path else field.name)]
        return named + [field for field in groups if not field.name or is_board_name(field.name)]

    def _single_fields(self) -> Iterator[Field]:
        def leaves(field: Field) -> Iterator[Field]:
            records = [value for value in field.values(self._sample) if isinstance(value, dict)]
            if not records or len(field.path) == _DEEPEST_PATH:
                yield field
                return
            for key in dict.fromkeys(key for record in records for key in record):
                yield from leaves(Field(f"{field.name}.{key}", field.columns, (*field.path, key)))

        for index, name in enumerate(self._names):
            yield from leaves(Field(name, (index,)))

    def _cell_fields(self) -> Iterator[Field]:
        """Runs of columns that make boards together: first those named alike, then any side by side."""
        unused = set(range(len(self._names)))
        for stem, columns in numbered_groups(self._names).items():
            for field in self._runs(columns):
                unused -= set(field.columns)
                yield Field(stem or field.name, field.columns) if field.columns == columns else field
        for is_cell, columns_of_run in groupby(
            range(len(self._names)), lambda i: i in unused and self._holds_cells(i)
        ):
            if is_cell:
                yield from self._runs(tuple(columns_of_run))

    def _holds_cells(self, column: int) -> bool:
        return 2 * sum(len(as_text(value).strip()) <= 5 for value in self._sample[column]) >= len(
            self._sample[column]
        )

    def _runs(self, columns: tuple[int, ...], size: int | None = None) -> list[Field]:
        for cells in [size] if size else self._likely_sizes(columns):
            windows = [columns[first : first + cells] for first in range(len(columns) - cells + 1)]
            fields = [
                Field(f"{self._names[window[0]]}..{self._names[window[-1]]}", window) for window in windows
            ]
            shares = [self._share(field) for field in fields]
            if max(shares, default=0) >= 0.5:
                best = [first for first, share in enumerate(shares) if share == max(shares)]
                # Of a start and a goal side by side, windows between the two may also pass.
                if len(columns) == 2 * cells and min(shares[0], shares[-1]) >= 0.5:
                    return [fields[0], fields[-1]]
                rivals = [fields[first] for first in best if first < best[0] + cells]
                before, after = columns[: best[0]], columns[best[0] + cells :]
                later = self._runs(after, cells)
                return [*self._runs(before, cells), *(rivals[:1] if later else rivals), *later]
        return []

    def _likely_sizes(self, columns: tuple[int, ...]) -> list[int]:
        if self._shape:
            return [self._shape[0] * self._shape[1]]
        rows = list(zip(*(self._sample[column] for column in columns), strict=True))
        tiles = Counter(
            tile
            for row in rows
            for tile in {as_text(cell).strip().removesuffix(".0").lstrip("0") for cell in row}
        )
        sizes = range(min(len(columns), _core.MAX_CELLS), 3 if len(columns) in (4, 5, 8) else 5, -1)
        # A board of n cells has tile n - 1, unless it is written as a letter.
        return [cells for cells in sizes if 2 * tiles[str(cells - 1)] >= len(rows) > 0 or cells == 16]
