"""Rows of cells, from a separated file or a sheet: tells titles, header and comments from the data."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any, TypeAlias

from jiugong._cells import as_text, is_empty
from jiugong._fields import SAMPLE_ROWS, Field, FieldFinder, is_board_name, reads_as_board, role_of
from jiugong._files.table import Chunk, FileFault
from jiugong._layout import Wishes

Row: TypeAlias = tuple[int, list[Any]]
"""A line's number and its cells."""

_BOARD_LIKE = re.compile(r"(?!\d{1,4}([-/.])\d{1,2}\1\d{1,4}\b)(?=(?:\D*\d){5})[\d\s.,;/|_*xX?\[\]()-]{6,2000}")
_NUMBER = re.compile(r"-?\d+([.,]\d*)?")
_RULE = re.compile(r"\s*:?[-=]{3,}:?\s*")


def is_blank(cells: Sequence[Any]) -> bool:
    """An empty row, a ruled line, or the Ctrl-Z that ends old DOS files."""
    return all(is_empty(cell) or (isinstance(cell, str) and (_RULE.fullmatch(cell) or cell == "\x1a")) for cell in cells)


def _is_number(cell: Any) -> bool:
    return bool(_NUMBER.fullmatch(as_text(cell).strip()))


def _starts_with_hash(cells: Sequence[Any]) -> bool:
    return isinstance(cells[0], str) and cells[0].lstrip().startswith(("#", "//"))


@dataclass
class Heading:
    """What the first rows say about the whole."""

    names: list[str]
    has_own_names: bool
    first_line: int
    """The line where the data begins."""
    titles: int
    fields: list[Field]
    doubt: FileFault | None = None
    """Set where the first line may be a header or a board."""

    @property
    def names_boards(self) -> bool:
        return self.has_own_names and any(map(is_board_name, self.names))

    @property
    def notes(self) -> list[str]:
        return [f"skipped {self.titles} title line{'s' * (self.titles > 1)}"] if self.titles else []

    def is_comment(self, cells: Sequence[Any]) -> bool:
        """An id such as #1 in a full row is no comment."""
        if not _starts_with_hash(cells):
            return False
        starts_with_board = any(0 in field.columns for field in self.fields)
        has_board = any(not is_empty(cells[index]) for field in self.fields for index in field.columns if index < len(cells))
        return starts_with_board or len(cells) != len(self.names) or not has_board or bool(re.fullmatch(r"\s*#+ .*", cells[0]) and not self._holds_board(cells))

    def _holds_board(self, cells: Sequence[Any]) -> bool:
        return any(reads_as_board(field.values([[cell] for cell in cells])[0], None) for field in self.fields)

    def chunk(self, rows: Iterable[Row], separator: str, padding: Any) -> Chunk:
        width = len(self.names)
        last_board_column = max((max(field.columns) for field in self.fields), default=0)
        places, kept, faults = [], [], {}
        for line, cells in rows:
            if line < self.first_line or is_blank(cells) or self.is_comment(cells):
                continue
            if len(cells) != width:
                has_extra = not all(map(is_empty, cells[width:]))
                if has_extra or len(cells) <= last_board_column:
                    faults[len(kept)] = f"the row has {len(cells)} field{'s' * (len(cells) > 1)}, but the table has {width} columns"
                if has_extra:
                    cells = [*cells[: width - 1], separator.join(map(as_text, cells[width - 1 :]))]
                cells = (cells + [padding] * width)[:width]
            places.append(line)
            kept.append(cells)
        return Chunk([list(column) for column in zip(*kept, strict=True)] or [[] for _ in self.names], places, faults)


def find_heading(first_rows: Iterable[Row], wishes: Wishes) -> Heading:
    rows = [row for row in first_rows if not is_blank(row[1])]
    first = next((index for index, (_, cells) in enumerate(rows) if _looks_like_data(cells, wishes)), len(rows))
    data = [row for row in rows[first:] if not _starts_with_hash(row[1])] or rows[first:]
    width = Counter(len(cells) for _, cells in data[:SAMPLE_ROWS]).most_common(1)[0][0] if data else 0

    header, doubt = None, None
    if wishes.header is not False:
        header = _best_header(rows[:first], width, wishes)
        if header is None and first < len(rows):
            is_header = True if wishes.header else _is_numbered_header(rows[first][1], [cells for _, cells in rows[first + 1 :]], wishes)
            header = rows[first] if is_header else None
            if is_header is None:
                doubt = FileFault(
                    "this may be the header that pandas writes, or a board; "
                    "say which with header=True or header=False (--header, --no-header)",
                    rows[first][0],
                )
    if header:
        names = [as_text(cell) for cell in header[1]]
        names[0] = re.sub(r"^#+\s+(?=\S)|^#(?=[^\W\d])", "", names[0])
        # R leaves out the name of its row labels; a separator at the end of each row adds an empty field.
        if len(names) < width and all(len(cells) != len(names) for _, cells in data):
            ends_empty = all(is_empty(cells[-1]) for _, cells in data)
            names = ["", *names] if len(names) == width - 1 and not ends_empty else names if ends_empty else names + [""] * (width - len(names))
        first_line = header[0] + 1
    else:
        names = [f"column_{number}" for number in range(1, width + 1)]
        first_line = rows[first][0] if first < len(rows) and wishes.header is None else 0

    titles = sum(line < (header[0] if header else first_line) and not _starts_with_hash(cells) for line, cells in rows)
    body = [cells for line, cells in rows if line >= first_line]
    body = ([cells for cells in body if not _starts_with_hash(cells)] or body)[:SAMPLE_ROWS]
    sample = [[cells[index] if index < len(cells) else "" for cells in body] for index in range(len(names))]
    return Heading(names, header is not None, first_line, titles, FieldFinder(names, sample, wishes.shape).by_values(), doubt)


def _looks_like_data(cells: Sequence[Any], wishes: Wishes) -> bool:
    """True for a bad board too, which must not be skipped as a title."""
    if isinstance(cells[0], str) and re.match(r"\s*(#+ |//)", cells[0]):
        return False
    is_board = lambda cell: reads_as_board(cell, wishes.shape) or _BOARD_LIKE.fullmatch(as_text(cell).strip())  # noqa: E731
    return any(map(is_board, cells)) or sum(map(_is_number, cells)) >= 4


def _best_header(rows: Sequence[Row], width: int, wishes: Wishes) -> Row | None:
    wished = {name for wish in (wishes.start, wishes.goal, wishes.answer) if isinstance(name := wish, str)}

    def merit(row: Row) -> tuple[bool, int, int, int]:
        names = [as_text(cell).strip() for cell in row[1] if not is_empty(cell)]
        known = sum(is_board_name(name) or name in wished for name in names)
        is_comment = _starts_with_hash(row[1]) and not known and names[0] != "#"
        is_title = len(names) == 1 and width > 2 - (len(row[1]) == 1 or not is_empty(row[1][0])) and not known
        fits = len(row[1]) >= width - 1 and not (len(row[1]) == 1 < width and not known)
        is_hint = as_text(row[1][0]).lower().startswith("sep=")
        return (fits and not (is_comment or is_title or is_hint), known, len(names), sum(bool(role_of(name)) for name in names))

    # Among equals the first is taken, so that a later one is reported as a bad row and not dropped.
    best = max(rows, key=merit, default=None)
    return best if best and merit(best)[0] else None


def _is_numbered_header(cells: Sequence[Any], below: Sequence[Sequence[Any]], wishes: Wishes) -> bool | None:
    """Whether a row such as 0,1,…,8 names the columns; None where it may as well be a board."""
    numbers = [as_text(cell) for cell in cells if _is_number(cell)]
    count = len(numbers)
    first = 1 if numbers[:1] == ["1"] else 0
    if count < 4 or not below or numbers != [str(number) for number in range(first, first + count)]:
        return False
    is_one_board = isqrt(count) ** 2 == count or (wishes.shape is not None and wishes.shape[0] * wishes.shape[1] == count)
    if first == 1 and (not is_one_board or str(count) in map(as_text, below[0])):
        return False
    names_numbers = any(not _is_number(cell) and _is_number(under) for cell, under in zip(cells, below[0], strict=False))
    return True if names_numbers or not is_one_board else None
