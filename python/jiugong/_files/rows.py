"""Rows of cells, from a separated file or a sheet, and how they become a table's chunks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from jiugong._cells import as_text, counted, is_empty
from jiugong._fields import Field, reads_as_board
from jiugong._files.table import Chunk, FileFault
from jiugong._names import is_board_name

Row: TypeAlias = tuple[int, list[Any]]
"""A line's number and its cells."""

# A ruled line, a code fence, or the Ctrl-Z that ends old DOS files.
_FILLER = re.compile(r"\s*(:?[-=]{3,}:?|```\w*|\x1a)\s*")
# A spreadsheet's error, such as #N/A, is a bad value and no comment.
COMMENT_START = re.compile(r"\s*(//|#(?!N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|NAME\?))")


def is_blank(cells: Sequence[Any]) -> bool:
    return all(is_empty(cell) or (isinstance(cell, str) and _FILLER.fullmatch(cell)) for cell in cells)


def starts_like_comment(cells: Sequence[Any]) -> bool:
    return isinstance(cells[0], str) and bool(COMMENT_START.match(cells[0]))


@dataclass
class Heading:
    """What the first rows say about the whole."""

    names: list[str]
    has_own_names: bool
    first_line: int
    """The line where the data begins."""
    titles: int
    fields: list[Field]
    """The fields whose first rows are boards."""
    doubt: FileFault | None = None
    """Set where the first line may be a header or a board."""

    @property
    def names_boards(self) -> bool:
        return self.has_own_names and any(map(is_board_name, self.names))

    @property
    def notes(self) -> list[str]:
        return [f"skipped {counted(self.titles, 'title line')}"] if self.titles else []

    def _is_comment(self, cells: Sequence[Any]) -> bool:
        """A full row whose id is #1, or whose note starts with a hash, is none."""
        if not starts_like_comment(cells):
            return False
        if len(cells) != len(self.names) or any(0 in field.columns for field in self.fields):
            return True
        values = [field.values([[cell] for cell in cells])[0] for field in self.fields]
        is_an_id = re.fullmatch(r"\s*#\S*", cells[0]) and not all(map(is_empty, values))
        return not is_an_id and not any(reads_as_board(value, None) for value in values)

    def chunk(self, rows: Iterable[Row], separator: str, padding: Any) -> Chunk:
        """A row with too many fields keeps them all, joined by `separator` in its last column."""
        width = len(self.names)
        last_board_column = max((max(field.columns) for field in self.fields), default=0)
        places, faults = [], {}
        kept: list[list[Any]] = []
        for line, cells in rows:
            if line < self.first_line or is_blank(cells) or self._is_comment(cells):
                continue
            if len(cells) != width:
                has_extra = not all(map(is_empty, cells[width:]))
                if has_extra or len(cells) <= last_board_column:
                    faults[len(kept)] = (
                        f"the row has {counted(len(cells), 'field')}, but the table has {width}"
                    )
                if has_extra:
                    cells = [*cells[: width - 1], separator.join(map(as_text, cells[width - 1 :]))]
                cells = (cells + [padding] * width)[:width]
            places.append(line)
            kept.append(cells)
        columns = [list(column) for column in zip(*kept, strict=True)]
        return Chunk(columns or [[] for _ in self.names], places, faults)
