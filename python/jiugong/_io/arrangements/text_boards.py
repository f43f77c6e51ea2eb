"""The second step in reading plain text: which lines make up each board."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, dropwhile, islice, repeat, takewhile
from math import isqrt, prod
from string import ascii_uppercase, digits
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from jiugong import _core
from jiugong._io.arrangements.counts import may_be_size
from jiugong._io.arrangements.grid_rows import cells_of, with_zero_for_blank
from jiugong._io.arrangements.text_lines import Gap, Kind, Line, LineReader
from jiugong._io.table import FileFault, Warnings
from jiugong._schema.names import roles_within
from jiugong._text import counted

if TYPE_CHECKING:
    from jiugong._schema.options import ReadOptions
    from jiugong._types import Shape

OpenLines: TypeAlias = Callable[[], Iterable[tuple[int, str]]]
"""Gives the text's lines with their numbers, from the top at each call."""

_MAX_GRID_ROWS = 1024
# The tallest grid, with a count and a size above it.
_LOOKAHEAD = _MAX_GRID_ROWS + 3
_BULK_LINES = 512
_NUMBER = re.compile(r"\s*(?:[nN]\s*=\s*)?(\d{1,7})[,;\s]*")
_SIZE = re.compile(r"\s*(\d{1,4})(?:\s*[xX×*,;]\s*|\s+)(\d{1,4})[,;\s]*")
_LABELS = (Kind.START, Kind.GOAL, Kind.END)


class TextBoard(NamedTuple):
    """One board as it is written, good or bad."""

    line: int
    text: str
    fault: str | None = None
    label: Line | None = None
    """The last label since the board before, or else a heading there that mentions a goal."""
    size: Shape | None = None
    """What the last size line above it states."""
    serial: str = ""


# `TextBoard._make` without its call in Python, which would double the time that a line takes.
_as_board = partial(tuple.__new__, TextBoard)


class BoardCutter:
    """Goes through the text once, and gives its boards. What it skips goes to `warnings`."""

    def __init__(
        self, open_lines: OpenLines, options: ReadOptions, warnings: Warnings, *, is_numbered: bool = False
    ) -> None:
        self._open_lines, self._options, self._warnings = open_lines, options, warnings
        self._is_numbered, self._reader, self._blank = is_numbered, options.reader, options.blank
        self._ahead: deque[Line] = deque()
        # The width and height of the last good grid. They hold for a grid that follows it directly.
        self._last_grid = (-1, 0)
        self._has_boards = self._has_odd_rows = self._follows_board = False
        self.counts: list[tuple[int, int]] = []
        """The line and the value of each lone number above the first board."""
        self.size: Shape | None = None
        """What the last size line states."""
        self.size_line = 0
        """The line of the size above the first board, if there is one."""

    def _lines(self) -> Iterator[Line]:
        reader = LineReader(self._options, self._warnings, is_numbered=self._is_numbered)
        return reader.lines(self._open_lines())

    def __iter__(self) -> Iterator[TextBoard]:
        return self._cut(self._lines())

    def in_bulk(self) -> Iterator[TextBoard]:
        """The same boards, several times as fast for as long as each is written just like the second."""
        boards = iter(self)
        first = list(islice(boards, 3))
        form = self._reader.form(first[1].text) if len(first) == 3 else None
        if (
            not form
            or self._is_numbered
            or self._options.layout == "moves"
            or not self._is_good(first[1].text)
        ):
            return chain(first, boards)
        second, third = first[1:]
        if second.label or third.label or second.size != third.size or self._last_grid[0] == 1:
            return chain(first, boards)
        return chain(first[:1], chain.from_iterable(self._stretches(second, third.line - second.line)))

    def _stretches(self, model: TextBoard, period: int) -> Iterator[Iterable[TextBoard]]:
        """The boards from `model` on, many at a time while one like it starts every `period` lines.

        The lines between them, such as a rule or a size, must also be the same as those below the model.
        """
        form, height = self._reader.form(model.text), model.text.count("\n") + 1
        symbols = f"{digits}." if self._reader.proves_boards else f"{digits}.{ascii_uppercase}"
        cells = dict.fromkeys(map(ord, symbols), ord("0"))
        layout = f"{model.text}\0".translate(cells)
        rest = islice(self._open_lines(), model.line - 1, None)
        held = list(islice(rest, period))
        between = [line.strip() for _, line in held[height:]]
        while len(held := held + list(islice(rest, _BULK_LINES))) >= 2 * period:
            count = len(held) // period
            numbers, lines = zip(*held[: count * period], strict=True)
            grids = map("".join, zip(*(lines[row::period] for row in range(height)), strict=True))
            texts = [grid.rstrip("\r\n") for grid in grids]
            gaps = [set(map(str.strip, lines[row::period])) for row in range(height, period)]
            if gaps != [{line} for line in between]:
                break
            # Text that differs from the model only in its cells need not be parsed to be cut.
            is_same_layout = "\0".join([*texts, ""]).translate(cells) == layout * count
            if not is_same_layout and set(map(self._reader.form, texts)) != {form}:
                break
            # The last is held back, since the lines after it may make it part of a larger board.
            same = map(repeat, (None, None, model.size, ""))
            yield map(_as_board, zip(numbers[::period], texts[:-1], *same, strict=False))
            held = held[(count - 1) * period :]
        self._ahead.clear()
        self.size = model.size
        reader = LineReader(self._options, self._warnings)
        yield self._cut(reader.lines(chain(held, rest)))

    def _cut(self, lines: Iterator[Line]) -> Iterator[TextBoard]:
        ahead, has_ended = self._ahead, False
        label: Line | None = None
        numbers: list[Line] = []
        while True:
            if len(ahead) <= _LOOKAHEAD and not has_ended:
                ahead.extend(islice(lines, _LOOKAHEAD + _BULK_LINES - len(ahead)))
                has_ended = len(ahead) < _LOOKAHEAD + _BULK_LINES
                self._has_odd_rows = any(line.as_written for line in ahead)
            if not ahead:
                break
            line = ahead[0]
            if line.kind is Kind.BOARD and (len(ahead) == 1 or ahead[1].kind is not Kind.ROW):
                text, fault = ahead.popleft().text, None
            elif line.kind in _LABELS:
                label, self._follows_board = ahead.popleft(), False
                continue
            elif board := self._take_board():
                text, fault = board
            else:
                ahead.popleft()
                self._follows_board = self._follows_board and line.kind is Kind.COMMENT
                if line.kind is Kind.HEADING:
                    self._warnings.add_heading(line.number, line.text)
                    if not label and self._options.goal is None and "goal" in roles_within(line.text):
                        label = line
                elif line.kind is Kind.ROW and not (self._note_size(line) and ahead):
                    numbers.append(line)
                continue
            if numbers:
                self._note_numbers(numbers, text)
                numbers = []
            self._has_boards = self._follows_board = True
            yield TextBoard(line.number, text, fault, label, self.size, line.serial)
            label = None
        self._has_boards = True
        self._note_numbers(numbers, "")

    def _note_size(self, line: Line) -> bool:
        """Keep the size that the line states, if it does."""
        size = _SIZE.fullmatch(line.text)
        if not size or not int(size[1]) or not int(size[2]):
            return False
        self.size = (int(size[1]), int(size[2]))
        if not self._has_boards:
            self.size_line = line.number
        return True

    def _note_numbers(self, lines: list[Line], board: str) -> None:
        """A lone number on top is a count or a size. Lower down it is a heading, if no size or 0."""
        cells = (self._reader.form(board) or (0,))[0]
        for line in lines:
            number = max(map(int, re.findall(r"\d+", line.text)))
            if not self._has_boards:
                self.counts.append((line.number, number))
            elif number and not may_be_size(number, cells):
                self._warnings.add_heading(line.number, line.text)

    def _take_board(self) -> tuple[str, str | None] | None:
        """Remove the lines of the board that starts here, and give its text and fault. None if none does."""
        first = self._ahead[0]
        if first.kind is Kind.ROW and len(first.text) > 2 and (text := self._take_grid_like_the_last()):
            return text, None
        if self._has_odd_rows and (rows := self._grid_with_odd_blank()):
            self._drop(rows)
            return "\n".join(row.as_written or row.text for row in rows), None
        if first.kind not in (Kind.ROW, Kind.BOARD):
            return None
        if self._is_a_cell_a_line():
            return self._take_cells()
        if self._is_number_or_size():
            return None
        rows, height = self._grid()
        if len(rows) > _MAX_GRID_ROWS:
            raise FileFault(
                f"the grid that starts here has more than {_MAX_GRID_ROWS:,} rows, the most that is read "
                'from text; write the board on one line with "/" between its rows, or save it as .npy',
                first.number,
            )
        if len(rows) < (side := max(height, len(self._cells(first)))):
            rows, height = (whole, side) if (whole := self._across_gaps(side, "\n")) else (rows, height)
        if len(rows) == 1 and first.kind is Kind.ROW and "|" in first.text and side < 6:
            # The core would read "| 1 | 2 | 3 |" as a board of one column.
            height = side
        text = self._grid_text(rows)
        if self._is_good(text):
            self._last_grid = (len(self._cells(first)), height)
        elif first.kind is Kind.BOARD:
            rows, text, height = [first], first.text, 1
        self._drop(rows)
        # The first rows of a board can be a whole smaller one, so the core would not notice.
        is_short = len(rows) < height
        return text, f"the board has {counted(len(rows), 'row')}, not {height}" if is_short else None

    def _take_grid_like_the_last(self) -> str | None:
        """A shortcut for the usual case: a good grid of the same shape as the last, with no row after it."""
        width, height = self._last_grid
        if height < 3 or width < 3 or len(self._ahead) <= height:
            return None
        *rows, after = islice(self._ahead, height + 1)
        if (after.kind is Kind.ROW and not after.gap and len(after.text) > 2) or self._has_odd_rows:
            return None
        text = "\n".join([row.text for row in rows])
        if self._reader.form(text) != (width * height, (height, width), True):
            return None
        if any(row.gap or row.kind is not Kind.ROW for row in rows[1:]):
            return None
        self._drop(rows)
        return text

    def _drop(self, rows: Sequence[Line]) -> None:
        while self._ahead.popleft() is not rows[-1]:
            pass

    def _cells(self, line: Line) -> list[str]:
        return cells_of(line.text, self._blank)

    def _is_good(self, text: str) -> bool:
        form = self._reader.form(text)
        return form is not None and (self._reader.proves_boards or form[2])

    def _block(self, lines: Iterable[Line]) -> Iterator[Line]:
        """The first line and the rows that follow it without a gap.

        If a gap follows the first row, as in a boxed grid, gaps of that kind stand between rows.
        """
        rest = iter(lines)
        yield (first := next(rest))
        width, allowed = len(self._cells(first)), None
        for line in rest:
            if line.kind is Kind.COMMENT:
                continue
            if allowed is None:
                allowed = line.gap if self._reader.proves_boards else min(line.gap, Gap.RULE)
            if line.gap > allowed or line.kind not in (Kind.ROW, Kind.BOARD):
                return
            if Kind.BOARD in (line.kind, first.kind) and len(self._cells(line)) != width:
                return
            if width > 2 and len(line.text) < 3 and _NUMBER.fullmatch(line.text) and len(first.text) > 3:
                # This is the size of the next grid.
                return
            yield line

    def _across_gaps(self, count: int, separator: str) -> list[Line]:
        """The next `count` lines if their tiles prove them one board, whatever gaps are between them."""
        rows = list(islice(self._ahead, count))
        are_rows = len(rows) == count and all(row.kind is Kind.ROW for row in rows)
        is_board = are_rows and self._is_good(separator.join(row.text for row in rows))
        return rows if is_board and self._reader.proves_boards else []

    def _block_length(self) -> int:
        """The length of the block that starts here. One on top of the text is followed to its end."""
        length = sum(1 for _ in self._block(self._ahead))
        if length < _LOOKAHEAD or self._has_boards:
            return length
        first = self._ahead[0].number
        return sum(1 for _ in self._block(dropwhile(lambda line: line.number < first, self._lines())))

    def _grid_with_odd_blank(self) -> list[Line]:
        """The lines of a square grid with a word or `#` for its blank: a bad board, not one to skip."""
        first = self._ahead[0]
        side = len(cells_of(first.as_written or first.text, self._blank))
        rows = list(islice(self._ahead, side))
        if len(rows) < max(side, 3) or not any(row.as_written for row in rows):
            return []
        text = "\n".join(with_zero_for_blank(row.as_written) or row.text for row in rows)
        return rows if self._is_good(text) else []

    def _is_a_cell_a_line(self) -> bool:
        if len(self._ahead[0].text.strip()) > 2:
            return False
        if self._options.shape and self._options.shape[1] == 1:
            return True
        cells = takewhile(lambda line: line.kind is Kind.ROW and len(line.text.strip()) <= 2, self._ahead)
        lengths = [len(line.text.strip()) for line in islice(cells, 12)]
        return len(lengths) >= 4 and 1 in lengths[2:]

    def _take_cells(self) -> tuple[str, str | None] | None:
        """A board that is typed a cell a line. None where a count or a size stands above it."""
        if self._last_grid[0] == 1 and not self._ahead[0].gap:
            cells = self._last_grid[1]
        else:
            texts = [line.text.strip() for line in islice(self._block(self._ahead), _LOOKAHEAD)]
            # A count or a mistake adds a value or two that no board has.
            distinct = len(set(texts))
            side = (
                2
                if distinct == 4 and self._is_good(" ".join(texts[:4])) and self._reader.proves_boards
                else max(3, isqrt(max(distinct - 3, 0)) + 1)
            )
            shape = self._options.shape or self.size
            cells = prod(shape) if shape else side * side
            extra = self._block_length() % cells
            is_below_number = self._is_good(" ".join(texts[extra : extra + cells])) and len(texts) > cells
            if extra in (1, 2) and texts[0].isdecimal() and is_below_number:
                return None
        rows = self._across_gaps(cells, " ") or list(islice(self._block(self._ahead), cells))
        self._drop(rows)
        self._last_grid = (1, cells)
        fault = f"the board has {counted(len(rows), 'cell')}, not {cells}" if len(rows) < cells else None
        return " ".join(row.text.strip() for row in rows), fault

    def _is_number_or_size(self) -> bool:
        """Whether the first line is a count or a size, and not the first row of a grid."""
        first = self._ahead[0]
        number, size = _NUMBER.fullmatch(first.text), _SIZE.fullmatch(first.text)
        if first.kind is Kind.BOARD or not (number or size):
            return False
        written = number[1] if number else ""
        if len(written) == 1 or "=" in first.text:
            return True
        width = len(self._cells(first))
        below = list(islice(self._block(self._ahead), 1, 3))
        # One of the two rows below may be spoiled.
        is_as_wide = any(len(self._cells(line)) == width for line in below)
        if size:
            return self._is_size((int(size[1]), int(size[2])), is_as_wide=is_as_wide)
        if self._has_boards:
            is_side = len(written) == 2 or any(len(self._cells(line)) == int(written) for line in below)
            return is_side and not is_as_wide and not self._starts_good_grid()
        are_packed = self._blank == " " or all(re.fullmatch(r"\S+", line.text.strip()) for line in below)
        if not is_as_wide or not are_packed:
            is_board = len(written) > 3 and self._is_good(written)
            return not is_board and len(set(written)) < 6
        # Over packed grids, a count is the one line that whole grids leave over.
        is_flat = width == 4 and self._is_good(written) and self._is_good(below[0].text)
        return not is_flat and self._block_length() % width == 1

    def _is_size(self, size: Shape, *, is_as_wide: bool) -> bool:
        """Two numbers may also be a row of a grid two cells wide, or of three with a gap for the blank."""
        below = list(islice(self._block(self._ahead), 1, min(size[0], _LOOKAHEAD) + 1))
        form = self._reader.form(self._grid_text(below))
        is_over_its_grid = form is not None and form[1] == size and form[2]
        if is_as_wide:
            is_left_over = is_over_its_grid and self._block_length() % size[0] == 1
            return is_left_over and self._reader.proves_boards
        return is_over_its_grid or not self._starts_good_grid()

    def _starts_good_grid(self) -> bool:
        rows = self._until_tiles_repeat(self._block(self._ahead))
        return len(rows) > 1 and self._is_good(self._grid_text(rows))

    def _grid(self) -> tuple[list[Line], int]:
        """The rows of the board that starts here, and how many it should have."""
        first, block = self._ahead[0], self._block(self._ahead)
        width = len(self._cells(first))
        proves_boards = self._reader.proves_boards
        shape = self._options.shape or (None if proves_boards else self.size)
        if "/" in first.text or (shape and width > shape[1]):
            height = 1
        elif shape:
            height = shape[0]
        elif self._last_grid[0] == width and self._follows_board and not first.gap and first.kind is Kind.ROW:
            height = self._last_grid[1]
        elif proves_boards:
            rows = self._until_tiles_repeat(block)
            return rows, len(rows)
        else:
            height = self._height_by_gaps()
        return list(islice(block, height)), height

    def _until_tiles_repeat(self, block: Iterable[Line]) -> list[Line]:
        """A board has each tile once, so a row that mostly repeats tiles belongs to the next board."""
        rows: list[Line] = []
        seen: set[str] = set()
        for line in islice(block, _LOOKAHEAD):
            cells = self._cells(line)
            is_long_and_unlike = (
                bool(rows) and len(cells) >= 8 and abs(len(cells) * len(rows) - len(seen)) > 2
            )
            if is_long_and_unlike or (rows and 2 * sum(cell in seen for cell in cells) > len(cells)):
                break
            rows.append(line)
            seen.update(cells)
        return rows

    def _height_by_gaps(self) -> int:
        """Free labels may repeat, so a grid is square or has gaps around it."""
        rows = list(islice(self._block(self._ahead), _LOOKAHEAD))
        width = max(1, *(len(self._cells(row)) for row in rows[:2]))
        # Asking the core about a grid past its limit, again from each row on, would take quadratic time.
        is_too_large = width * len(rows) > _core.MAX_CELLS
        if rows[0].kind is Kind.BOARD or (
            width >= 8 and (is_too_large or not self._is_good(self._grid_text(rows)))
        ):
            return 1
        is_alone = not self._has_boards and len(rows) == len(self._ahead)
        if not is_alone and len(rows) < _LOOKAHEAD and (len(rows) <= width or len(rows) % width):
            return len(rows)
        # Lines of four cells that each have a blank may as well be 2x2 boards.
        may_be_flat = width == 4 and all(self._is_good(row.text) for row in rows)
        if not may_be_flat and (len(rows) == _LOOKAHEAD or (is_alone and len(rows) % width == 0)):
            return width
        raise FileFault(
            "it is not plain where one board ends and the next begins; give the shape (--shape)",
            rows[0].number,
        )

    def _grid_text(self, rows: Sequence[Line]) -> str:
        text = "\n".join([row.text for row in rows])
        if len(rows) < 2 or self._is_good(text):
            return text
        # Editors strip the spaces of a blank at the end of a row, and the core needs them to see the gap.
        padded = "\n".join(f"{row.text.expandtabs()}  " for row in rows)
        return padded if self._is_good(padded) else text
