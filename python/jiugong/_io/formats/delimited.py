"""Rows of fields between commas, semicolons, tabs, bars or spaces."""

from __future__ import annotations

import importlib.util
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from jiugong._intake.cells import as_texts
from jiugong._io.formats.formulas import FormulaGuard, unguarded
from jiugong._io.formats.text import MAX_LINE_BYTES
from jiugong._io.table import FileFault

Row: TypeAlias = tuple[int, list[Any]]
"""A line's number and its cells."""

# Python 3.10's reader refuses a NUL. Decoded text has no lone surrogate, so one can stand in for it.
_NUL, _STAND_IN = "\0", "\ud800"


@cache
def _csv() -> Any:
    """A private copy of Python's CSV parser. Raising the shared one's field limit would affect all code."""
    spec: Any = importlib.util.find_spec("_csv")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(MAX_LINE_BYTES)
    return module


class UnclosedQuote(FileFault):
    """The text ended within a field."""


@dataclass(frozen=True)
class Dialect:
    separator: str
    skips_spaces: bool
    has_quoting: bool = True
    verbatim: bool = False
    """Whether to keep the apostrophe that guards a cell against being run as a formula."""

    def rows(
        self, lines: Iterable[str], first_line: int, count: int | None, prepare: Callable[[str], str]
    ) -> Iterator[Row]:
        """The rows that start within the first `count` lines. `prepare` sees the first line of each."""
        csv = _csv()
        starts_row, has_nul, has_apostrophe, has_ended = True, False, False, False

        def prepared() -> Iterator[str]:
            nonlocal starts_row, has_nul, has_apostrophe, has_ended
            for line in lines:
                text, starts_row = prepare(line) if starts_row else line, False
                has_nul = has_nul or _NUL in text
                has_apostrophe = has_apostrophe or "'" in text
                yield text.replace(_NUL, _STAND_IN) if has_nul else text
            has_ended = True

        quoting = csv.QUOTE_MINIMAL if self.has_quoting else csv.QUOTE_NONE
        reader = csv.reader(
            prepared(),
            delimiter=self.separator,
            skipinitialspace=self.skips_spaces,
            strict=True,
            quoting=quoting,
        )
        while count is None or reader.line_num < count:
            line, starts_row = first_line + reader.line_num, True
            try:
                cells = next(reader, None)
            except csv.Error as error:
                fault = UnclosedQuote if has_ended else FileFault
                raise fault(f"a quotation mark is stray or never closed ({error})", line) from None
            if cells is None:
                return
            if has_apostrophe and not self.verbatim:
                cells, has_apostrophe = unguarded(cells), False
            yield line, [cell.replace(_STAND_IN, _NUL) for cell in cells] if has_nul else cells

    def plain_columns(self, block: str, width: int) -> list[list[str]] | None:
        """Split a block of plain lines at once. None if it has comments, uneven rows or needed quotes."""
        separator = self.separator
        block = "\n" + block.replace("\r\n", "\n").removesuffix("\n") + "\n"
        if '"' in block and self.has_quoting:
            block = _without_idle_quotes(block, separator)
        if self.skips_spaces or any(mark in block for mark in '"\r\ufeff'):
            return None
        if re.search(rf"\n[\s#/=:`\x1a{re.escape(separator)}-]", block):
            return None
        rows = block.count("\n") - 1
        # Each line end becomes a field of its own, so a row of the wrong width shifts those that follow.
        fields = block[1:].replace("\n", f"{separator}\n{separator}").split(separator)[:-1]
        if len(fields) != rows * (width + 1) or fields[width :: width + 1].count("\n") != rows:
            return None
        if "'" in block and not self.verbatim:
            fields = unguarded(fields)
        return [fields[column :: width + 1] for column in range(width)]


def _without_idle_quotes(block: str, separator: str) -> str:
    """The lines without quotation marks, if all of them enclose whole fields that would not need them.

    R and pyarrow quote every text. The block must begin and end with a line end.
    """
    ends = re.escape(separator) + r"\n"
    fields = re.findall(rf'"(?<=[{ends}]")[^"{ends}]*"(?=[{ends}])', block)
    return block.replace('"', "") if 2 * len(fields) == block.count('"') else block


def filled_rows(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    """Every row that has something in it, comments and titles too. It never fails on a stray quote."""
    rows = _csv().reader((line.replace(_NUL, _STAND_IN) for line in lines), delimiter=separator)
    return (cells for cells in rows if any(map(str.strip, cells)))


def texts(
    names: list[str] | None, chunks: Iterable[Sequence[Any]], separator: str, guard: FormulaGuard | None
) -> Iterator[str]:
    """The header waits for the first rows, so that an early error leaves standard output empty."""

    def cells(index: int, column: Any) -> list[str]:
        is_numbers = isinstance(column, np.ndarray) and column.dtype.kind in "biuf"
        return guard.guarded(as_texts(column), index) if guard and not is_numbers else as_texts(column)

    header = _lines([cells(-1, [name]) for name in names or ()], separator)
    for chunk in chunks:
        yield header + _lines([cells(index, column) for index, column in enumerate(chunk)], separator)
        header = ""


def _lines(columns: list[list[str]], separator: str) -> str:
    special = f'{separator}"\r\n'
    needs_quotes = re.compile(f"[{special}]").search

    def quoted(texts: list[str]) -> list[str]:
        joined = "".join(texts)
        if not any(character in joined for character in special):
            return texts
        return ['"' + text.replace('"', '""') + '"' if needs_quotes(text) else text for text in texts]

    lines = list(map(separator.join, zip(*map(quoted, columns), strict=True)))
    return "\n".join(lines) + "\n" if lines else ""
