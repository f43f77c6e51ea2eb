"""Text that is just boards, as contests and courses write them: which are starts, and which are goals.

`text_lines` says what each line is, and `text_boards` which lines make a board. docs/reading.md gives the
grammar.
"""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import prod
from typing import TYPE_CHECKING, TypeAlias

from jiugong._io.arrangements.counts import check_counts, may_be_size
from jiugong._io.arrangements.grid_rows import lost_rows_fault, usual_side
from jiugong._io.arrangements.text_boards import BoardCutter, OpenLines, TextBoard
from jiugong._io.arrangements.text_lines import MAY_BE_A_GOAL, MAY_STATE_THE_GOAL, Kind, LineReader
from jiugong._io.table import Chunk, FileFault, Table, Warnings, batched
from jiugong._schema.names import roles_within
from jiugong._schema.values import has_most_of_a_board, is_board
from jiugong._text import counted

if TYPE_CHECKING:
    from jiugong._schema.options import ReadOptions

Puzzle: TypeAlias = tuple[TextBoard, TextBoard]
"""A start and its goal."""

# How much of the text decides whether it has labels and numbered lines.
_FIRST_LINES, _FIRST_BOARDS = 600, 60
_NO_GOAL, _NO_START = "this start has no goal after it", "this goal has no start"
_LARGE_GRID_COLUMNS, _TILE_DIGITS = 64, 7
_SAY_PAIRS = "say which with pairs (--pairs, --no-pairs)"


class PlainText:
    """What the first lines show about the whole. `table` then reads it."""

    def __init__(self, open_lines: OpenLines, first_text: str, options: ReadOptions) -> None:
        self._open_lines, self._options = open_lines, options
        head = list(islice(enumerate(io.StringIO(first_text, newline=""), 1), _FIRST_LINES))
        reader = LineReader(options, Warnings())
        digit_lines = [text for _, text in head if text.lstrip()[:1].isdigit()][:_FIRST_BOARDS]
        self.is_numbered = 2 * sum(map(reader.has_index, digit_lines)) > len(digit_lines)
        self.starts_large_grid = _is_top_of_large_grid(digit_lines[1:5])
        self._first: list[TextBoard] = []
        # A fault is met again in reading, if this turns out to be plain text. Doubts about the goal wait too.
        with suppress(FileFault):
            trial = replace(options, goal="blank-last")
            cutter = BoardCutter(lambda: head, trial, Warnings(), is_numbered=self.is_numbered)
            self._first.extend(islice(cutter, _FIRST_BOARDS))
        self.labels = [board.label for board in self._first if board.label]
        self.has_grids = any("\n" in board.text for board in self._first[:1])
        start_labels = [label.text for label in self.labels if label.kind is Kind.START]
        self._has_start_labels = bool(start_labels)
        self._has_named_starts = any("start" in roles_within(label) for label in start_labels)
        self.has_goal_labels = any(map(self._is_goal, self._first))

    @property
    def holds_boards(self) -> bool:
        """Whether at least half of the lines of the first starts make good boards."""
        starts = [board for board in self._first if not self._is_goal(board)] or self._first
        lines = {True: 0, False: 0}
        for board in starts:
            lines[not board.fault and is_board(board.text, self._options)] += board.text.count("\n") + 1
        return lines[True] >= max(lines[False], 1)

    def _is_goal(self, board: TextBoard) -> bool:
        """As in a table, "Final" names a goal only beside "Start"; "Solution" also does beside "Puzzle"."""
        if not board.label or board.label.kind is not Kind.END:
            return bool(board.label and board.label.kind is Kind.GOAL)
        return self._has_named_starts or (
            self._has_start_labels and "solution" in roles_within(board.label.text)
        )

    def _cutter(self, warnings: Warnings) -> BoardCutter:
        return BoardCutter(self._open_lines, self._options, warnings, is_numbered=self.is_numbered)

    def table(self, warnings: Warnings, lines: int) -> Table:
        options, top = self._options, self._cutter(warnings)
        self._first = first = list(islice(top, _FIRST_BOARDS))
        forms = [options.reader.form(board.text) for board in first if not board.fault]
        cells = next((form[0] for form in forms if form and form[0]), 0)
        side = usual_side([form[1] for form in forms if form and form[1]])
        has_sizes = self._are_sizes_meant(top.size_line, cells)
        by_labels = self.has_goal_labels and options.pairs is not False
        are_pairs = by_labels or options.pairs
        if are_pairs is None:
            are_pairs = self._are_pairs(top.counts, cells, warnings)

        def chunks() -> Iterator[Chunk]:
            boards = self._cutter(warnings).in_bulk()
            for starts, goals in self._batches(boards, by_labels=by_labels, are_pairs=are_pairs):
                chunk = self._chunk(starts, goals)
                if side > 2 and not options.shape:
                    self._mark_lost_rows(chunk, side)
                yield chunk if has_sizes else replace(chunk, sizes=())

        names = [options.start_name, "goal"] if are_pairs else [options.start_name]
        lines_each = max(first[-1].line // len(first), 1) * len(names) if first else 1
        table = Table(
            [*names, "index"] if self.is_numbered else names,
            check_counts(chunks, top.counts, cells, len(names), warnings),
            lines // lines_each,
            has_own_names=False,
            warnings=warnings,
        )
        if len(first) == 1 and "\n" in first[0].text and not (options.shape or first[0].size):
            table.lone_grid = next((form[1] for form in forms if form), None)
        if are_pairs:
            table.goal_origin = (
                "the boards labelled as goals" if by_labels else "the second board of each pair"
            )
        if has_sizes and top.size_line:
            table.shape_origin = f"the size on line {top.size_line}"
        return table

    def _batches(
        self, boards: Iterable[TextBoard], *, by_labels: bool, are_pairs: bool
    ) -> Iterator[tuple[Sequence[TextBoard], Sequence[TextBoard]]]:
        """The starts and the goals of each chunk. There are no goals unless the boards are pairs."""
        if by_labels:
            for puzzles in batched(
                self._by_labels(boards), lambda pair: len(pair[0].text) + len(pair[1].text)
            ):
                yield [start for start, _ in puzzles], [goal for _, goal in puzzles]
            return
        for batch in batched(boards, lambda board: len(board.text)):
            if self._options.pairs is None:
                _refuse_stray_goals(batch[::2] if are_pairs else batch)
            if are_pairs and len(batch) % 2:
                batch.append(_missing(batch[-1], _NO_GOAL))
            yield (batch[::2], batch[1::2]) if are_pairs else (batch, ())

    def _count(self) -> int:
        return sum(1 for _ in self._cutter(Warnings()).in_bulk())

    def _are_sizes_meant(self, line: int, cells: int) -> bool:
        """False where two numbers on top are a count and a side, as contests also write them."""
        size = self._first[0].size if line and cells else None
        if not size or prod(size) == cells:
            return True
        total = self._count()
        if any(count == total and may_be_size(side, cells) for count, side in (size, size[::-1])):
            return False
        raise FileFault(f"this states the size {size[0]}x{size[1]}, but the boards have {cells} cells", line)

    def _are_pairs(self, counts: list[tuple[int, int]], cells: int, warnings: Warnings) -> bool:
        """Whether boards without goal labels are start, goal, start, goal, where the caller has not said."""
        options, first = self._options, self._first
        if options.goal is not None or options.layout == "moves":
            return False
        if options.is_one_puzzle:
            are_two_puzzles = any(count == 2 and not may_be_size(2, cells) for _, count in counts)
            return len(first) == 2 and not are_two_puzzles
        if not options.reader.proves_boards:
            # Free labels have no default goal, so there is no other reading.
            return True
        total = self._count() if counts else len(first)
        if any(count == total and not may_be_size(count, cells) for _, count in counts):
            return False
        for line, count in counts:
            if total == 2 * count > 0:
                if may_be_size(count, cells):
                    readings = (
                        f"{count} may be the boards' size, or count {count} pairs of a start and a goal"
                    )
                    raise FileFault(f"{readings}; {_SAY_PAIRS}", line)
                warnings.add(
                    f"counts {counted(count, 'puzzle')} of two boards, so they were read as pairs", line
                )
                return True
        if total == 2 and not self.is_numbered and not all(board.label for board in first):
            sizes = {(options.reader.form(board.text) or (None,))[0] for board in first}
            if sizes == {cells} and not any(board.fault for board in first):
                raise FileFault(f"these two boards may be a start and its goal, or two puzzles; {_SAY_PAIRS}")
        return False

    def _mark_lost_rows(self, chunk: Chunk, side: int) -> None:
        for row, text in enumerate(chunk.columns[0]):
            if 0 < text.count("\n") < side - 1 and not chunk.sizes[row]:
                form = self._options.reader.form(text)
                if form and form[1] and (fault := lost_rows_fault(form[1], side)):
                    chunk.faults[row] = fault

    def _by_labels(self, boards: Iterable[TextBoard]) -> Iterator[Puzzle]:
        """If a goal comes first, each serves the starts below it. Otherwise each follows its own start."""

        def with_roles() -> Iterator[tuple[TextBoard, bool]]:
            is_goal = False
            for board in boards:
                if self._options.pairs is None and not self._is_goal(board):
                    _refuse_stray_goals([board])
                # Where the starts have labels too, a label holds until the next.
                is_goal = self._is_goal(board) if board.label else is_goal and self._has_start_labels
                yield board, is_goal

        rest = with_roles()
        for first in rest:
            yield from (_goals_above if first[1] else _goals_below)(chain([first], rest))

    def _chunk(self, starts: Sequence[TextBoard], goals: Sequence[TextBoard]) -> Chunk:
        columns = [[board.text for board in boards] for boards in (starts, goals) if boards]
        if self.is_numbered:
            columns.append([start.serial for start in starts])
        return Chunk(
            columns,
            [start.line for start in starts],
            {
                row: board.fault
                for boards in (goals, starts)
                for row, board in enumerate(boards)
                if board.fault
            },
            [goal.line for goal in goals] or None,
            sizes=[start.size for start in starts],
        )


def _is_top_of_large_grid(lines: Sequence[str]) -> bool:
    """Whether these are long rows of tiles, of which none repeats. Such a grid may outrun the first lines."""
    rows = [line.replace(",", " ").split() for line in lines]
    tiles = [tile for row in rows for tile in row]
    are_long_rows = len(rows) > 1 and min(map(len, rows)) >= _LARGE_GRID_COLUMNS
    return are_long_rows and len(set(tiles)) == len(tiles) and max(map(len, tiles)) <= _TILE_DIGITS


def _refuse_stray_goals(boards: Iterable[TextBoard]) -> None:
    """Where the labels do not make pairs, a board that may be a goal must still not pass for a puzzle."""
    for board in boards:
        if board.label and board.label.kind is not Kind.START:
            raise FileFault(MAY_BE_A_GOAL, board.label.number)


def _missing(partner: TextBoard, fault: str) -> TextBoard:
    return TextBoard(partner.line, "", fault)


def _goals_above(boards: Iterable[tuple[TextBoard, bool]]) -> Iterator[Puzzle]:
    goal, is_used = TextBoard(0, ""), True
    for board, is_goal in boards:
        if not is_goal:
            yield board, goal
        elif not is_used:
            yield _missing(goal, _NO_START), goal
        goal, is_used = (board, False) if is_goal else (goal, True)
    if not is_used:
        yield _missing(goal, _NO_START), goal


def _goals_below(boards: Iterable[tuple[TextBoard, bool]]) -> Iterator[Puzzle]:
    start = None
    for board, is_goal in boards:
        if is_goal:
            yield start or _missing(board, _NO_START), board
        elif start:
            yield start, _missing(start, _NO_GOAL)
        start = None if is_goal else board
    if start:
        yield start, _missing(start, _NO_GOAL)


def add_what_is_stated(
    table: Table, above: list[tuple[int, str]], options: ReadOptions, *, has_goals: bool, cells: int = 0
) -> set[int]:
    """Give the table the goal and the shape that the titles and comments `above` it state.

    `cells` is the size of its first board, if that is known. The result is the lines that were used.
    """
    cutter = BoardCutter(lambda: above, replace(options, layout="rows"), Warnings())
    goals = [board for board in cutter if board.label and board.label.kind is Kind.GOAL]
    used, unit = set(), table.warnings.unit
    # Two bare numbers that do not fit the boards are a title, such as a year and a week.
    is_bare = not any(map(str.isalpha, dict(above).get(cutter.size_line, "")))
    if (size := cutter.size) and (cells in (0, prod(size)) or not is_bare):
        own_chunks = table.chunks
        table.chunks = lambda: (replace(chunk, sizes=[size] * len(chunk)) for chunk in own_chunks())
        table.shape_origin = f"{size[0]}x{size[1]}, stated above the table"
        used.add(cutter.size_line)
    for line, text in () if goals or has_goals or options.goal is not None else above:
        if "goal" in roles_within(text) and has_most_of_a_board(text):
            raise FileFault(MAY_STATE_THE_GOAL, line)
    if not goals or options.goal is not None:
        return used
    if len(goals) > 1:
        raise FileFault("this states a second goal; say which is meant with goal (--goal)", goals[1].line)
    if has_goals:
        table.warnings.add("states a goal, which was not used, since the table has its own", goals[0].line)
    else:
        table.add_constant("goal", goals[0].text)
        table.goal_origin = f"stated on {unit} {goals[0].line}"
    return used | {goals[0].line}
