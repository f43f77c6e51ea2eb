"""Text that is just boards, a line or a grid each, as contests and courses write them."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from jiugong import _core
from jiugong._fields import reads_as_board
from jiugong._files.table import Chunk, FileFault, Table, batched
from jiugong._files.text import Text
from jiugong._layout import Wishes

_COMMENT = re.compile(r"(^|\s)(#|//\s|%).*|#.*", re.DOTALL)
_RULE = re.compile(r"(?=.*[-=+/*~─━═]{3})[-=+/*~|\s\u2500-\u257f]+|_{3,}")
_COUNT_OR_SIZE = re.compile(r"(?:[nN]\s*=\s*)?(\d{1,2}|\d{3,7}(?=[,;\s]*$))(?:(?:\s*[xX×*,]\s*|\s+)(\d{1,2}))?[,;\s]*")
_INDEX = re.compile(r"(\d{1,7})(?:[:.)]\s+|[:)]|\s+)")
_WORD = re.compile(r"(?!nan|None|null|array|dtype|u?int\d)\b(?![a-fA-F]+\b|[xX]+\b)[^\W\d_]{2,}|[\u4e00-\u9fff]")
_CELL = re.compile(r"[^\s,;|\[\](){}\"'\u2500-\u257f]+")
_FIRST_LINES = 600


class Entry(NamedTuple):
    line: int
    text: str
    fault: str | None = None
    label: str = ""
    """The number before the board, if the lines have one."""


@dataclass(frozen=True)
class Plan:
    height: int | None
    """The lines of a board; None for all those up to the next gap, and 0 for as many as a line has cells."""
    gaps_end_boards: bool = True
    is_indexed: bool = False
    first_line: int = 1
    numbers: tuple[tuple[int, int, int | None], ...] = ()
    """The count and size lines above the boards: the line, and its one or two numbers."""
    titles: int = 0
    share: float = 0
    """Of the first entries, those that are boards."""

    @property
    def is_line_a_board(self) -> bool:
        return self.height == 1

    def entries(self, lines: Iterable[str]) -> Iterator[Entry]:
        numbered = islice(enumerate(map(_content, lines), 1), self.first_line - 1, None)
        if not self.is_line_a_board:
            return self._grids(numbered)
        if self.is_indexed:
            return (_indexed(line, text) for line, text in numbered if text)
        return (Entry(line, text) for line, text in numbered if text)

    def _grids(self, lines: Iterable[tuple[int, str | None]]) -> Iterator[Entry]:
        rows: list[str] = []
        first, height = 0, self.height
        for line, text in lines:
            if text is None:
                continue
            # Between grids stand captions such as "Case 2:", and each grid's own size.
            is_size = not rows and _COUNT_OR_SIZE.fullmatch(text) and (text.isdecimal() and len(text) < 3 and self.height != 2 or "x" in text.lower()[1:-1] and " " not in text)
            if text and not _WORD.search(text) and not is_size:
                if not rows:
                    first, height = line, _width(text) if self.height == 0 else self.height
                rows.append(re.sub(r"[\u2502\u2503\u2551]", "|", text))
            elif not (self.gaps_end_boards or text):
                continue
            elif rows:
                yield _grid(first, rows, height)
                rows = []
            if rows and len(rows) >= (height or _core.MAX_CELLS + 1):
                yield _grid(first, rows, height)
                rows = []
        if rows:
            yield _grid(first, rows, height)


def _indexed(line: int, text: str) -> Entry:
    index = _INDEX.match(text)
    return Entry(line, text[index.end() :], None, index[1]) if index else Entry(line, text)


def _grid(line: int, rows: list[str], height: int | None) -> Entry:
    # The first rows of a board can be a whole smaller one.
    fault = f"the board has {len(rows)} row{'s' * (len(rows) > 1)}, not {height}" if height and len(rows) < height else None
    return Entry(line, "\n".join(rows), fault)


def _content(line: str) -> str | None:
    """A line's text: "" for a gap or a ruled line, None for a comment."""
    text = line.strip()
    if "#" in text or "%" in text or "// " in text:
        text = _COMMENT.sub("", text).strip()
        if not text:
            return None
    return "" if not text[:1].isalnum() and (_RULE.fullmatch(text[:1000]) or not text.strip(",;\t\x1a\ufeff")) else text


def _width(row: str) -> int:
    cells = _CELL.findall(unicodedata.normalize("NFKC", row))
    has_empty_cells = "," in row and not row.endswith("],")
    return max(len(cells), row.count(",") + 1 if has_empty_cells else 0) if len(cells) != 1 or has_empty_cells else len(cells[0])


def plan(head: str, wishes: Wishes) -> Plan:
    """The way to cut the lines into boards under which the most of them are boards."""
    lines = list(islice(io.StringIO(head, newline=""), _FIRST_LINES))
    plans = []
    for preamble in _preambles(lines):
        sizes = [rows for _, rows, cols in preamble.numbers if cols]
        heights = [wishes.shape[0]] if wishes.shape else [*sizes, 0, None, *range(2, 9)]
        trials = [preamble, replace(preamble, is_indexed=True)]
        trials += [replace(preamble, height=height, gaps_end_boards=gaps) for height in heights for gaps in (True, False) if height != 1]
        for trial in trials:
            entries = list(islice(trial.entries(lines), 40))
            # The head may end within a board.
            entries = entries[:-1] if len(lines) == _FIRST_LINES and 1 < len(entries) < 40 else entries
            # One line is no grid: reading it as one would pass over its bad neighbours as captions.
            whole = (entry for entry in entries if not entry.fault and (trial.is_line_a_board or "\n" in entry.text))
            good = sum(reads_as_board(entry.text, wishes.shape) for entry in whole)
            plans.append(replace(trial, share=good / max(len(entries), 1)))
    best = max(plans, key=lambda trial: trial.share)
    if best.share > 0:
        return best
    # Nothing is a board. Short lines are still more likely the rows of one, which gives the better error.
    first = next(best.entries(lines), None)
    return replace(best, height=0) if first and 2 < _width(first.text) < 6 else best


def _preambles(lines: list[str]) -> list[Plan]:
    """The titles, counts and sizes above the boards. A line of two numbers may also be a board's first row."""
    numbers: list[tuple[int, int, int | None]] = []
    titles, plans = 0, []
    for line, text in enumerate(map(_content, lines), 1):
        here = Plan(1, first_line=line, numbers=tuple(numbers), titles=titles)
        if not text:
            continue
        match = _COUNT_OR_SIZE.fullmatch(text)
        if match and len(numbers) < 2:
            plans += [here] if match[2] or len(text) > 1 else []
            numbers.append((line, int(match[1]), int(match[2]) if match[2] else None))
        elif _WORD.search(text) and not re.search(r"\d{6}|(\d+\W+){6}", text[:1000]):
            titles += 1
        else:
            return [here, *plans]
    return [*plans[:1], Plan(1, first_line=1 if titles else len(lines) + 1)]


def read(text: Text, plan: Plan, wishes: Wishes) -> Table:
    def entries() -> Iterator[Entry]:
        with text.open() as stream:
            yield from plan.entries(stream)

    def chunks() -> Iterator[Chunk]:
        for batch in batched(entries()):
            chunk = _chunk_of_pairs(batch) if are_pairs else _chunk_of_starts(batch)
            if plan.is_indexed:
                chunk.columns.append([entry.label for entry in batch[:: 2 if are_pairs else 1]])
            yield chunk

    table = Table([], chunks, text.lines // (plan.height or 4), has_own_names=False)
    if plan.titles:
        table.notes.append(f"skipped {plan.titles} title line{'s' * (plan.titles > 1)}")
    first = next(entries(), None)
    form = _core.board_form(first.text) if first else None
    cells = form[0] if form else 0
    are_pairs = wishes.pairs
    for line, number, cols in plan.numbers:
        if cols:
            if number * cols == cells:
                table.shape = (number, cols)
            continue
        boards, is_size = sum(1 for _ in entries()), cells in (number**2, number + 1, number) and number > 1
        if are_pairs is None and boards == 2 * number:
            if is_size:
                raise FileFault(f"{number} may be the boards' size, or count {number} pairs of a start and a goal; say which with pairs (--pairs, --no-pairs)", line)
            are_pairs = True
            table.notes.append(f"line {line} counts {number} puzzles of two boards each, so they were read as pairs")
        if not is_size and boards not in (number, 2 * number if are_pairs else number):
            table.doubts.append(f"line {line} announces {number} boards, but the file has {boards}")
    table.names = ["start", *["goal"] * bool(are_pairs), *["index"] * plan.is_indexed]
    if are_pairs is None and not plan.numbers and len(list(islice(entries(), 3))) == 2:
        table.notes.append("read two puzzles; if these are one start and its goal, use --pairs")
    return table


def _chunk_of_starts(entries: list[Entry]) -> Chunk:
    lines, texts, faults, _ = zip(*entries, strict=True)
    return Chunk([list(texts)], lines, {row: fault for row, fault in enumerate(faults) if fault} if any(faults) else {})


def _chunk_of_pairs(entries: list[Entry]) -> Chunk:
    if len(entries) % 2:
        entries.append(Entry(entries[-1].line, "", "this start has no goal after it"))
    starts, goals = _chunk_of_starts(entries[::2]), _chunk_of_starts(entries[1::2])
    return Chunk(starts.columns + goals.columns, starts.places, goals.faults | starts.faults, goals.places)
