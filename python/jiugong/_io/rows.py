"""One chunk of a table as puzzles, with errors that name the place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from jiugong import _core
from jiugong._errors import BoardError
from jiugong._intake.cells import as_list, as_texts
from jiugong._intake.columns import Column
from jiugong._intake.pairs import Clues, Pairs, window_spans
from jiugong._io.table import Chunk, FileFault, Table
from jiugong._schema.boards import ChunkBoards, chunk_boards
from jiugong._text import listed

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from jiugong._schema.options import ReadOptions
    from jiugong._schema.schema import Schema


class WholeTable(Protocol):
    """What a chunk needs to know about the table that it is part of."""

    table: Table
    schema: Schema

    @property
    def clues(self) -> Clues: ...

    def advice_for(self, rows: Rows, row: int) -> str: ...


class Rows:
    def __init__(
        self, puzzles: WholeTable, chunk: Chunk, first_row: int, schema: Schema | None = None
    ) -> None:
        self.puzzles, self.chunk, self.first_row = puzzles, chunk, first_row
        self.schema = schema or puzzles.schema
        self._table = chunk.origin or puzzles.table
        self._windows: dict[int, _core.Window] = {}

    def __len__(self) -> int:
        return len(self.chunk)

    def under(self, options: ReadOptions) -> Rows:
        """The same rows and columns read under other options. Bad rows are marked, not raised."""
        is_other_goal = options.goal is not self.schema.options.goal
        schema = replace(
            self.schema,
            options=replace(options, errors="mark"),
            shared_goal=options.goal if is_other_goal else self.schema.shared_goal,
        )
        return Rows(self.puzzles, self.chunk, self.first_row, schema)

    def place(self, row: int, places: Sequence[int] | None = None) -> str:
        """Where the row is, with the file's name if there are several files."""
        place = f"{self._table.unit} {(places or self.chunk.places)[row]}"
        return f"{self._table.name}, {place}" if self.puzzles.table.files else place

    @cached_property
    def chunk_boards(self) -> ChunkBoards:
        return chunk_boards(self.schema, self.chunk.columns, self.chunk.sizes, self.chunk.faults)

    @cached_property
    def pairs(self) -> Pairs:
        boards, options, puzzles = self.chunk_boards, self.schema.options, self.puzzles
        goals = Column(boards.goals, is_goal=True)
        if not boards.has_goal_per_row:
            goals.use_for_all_rows(boards.goals)
        return Pairs(
            Column(boards.starts, is_goal=False),
            goals,
            options.reader_for(boards.shape),
            options.errors,
            find_clues=lambda: puzzles.clues,
        )

    def window(self, first: int = 0) -> _core.Window:
        """The rows from `first` on, as many as the core takes at once."""
        if first not in self._windows:
            self._windows = {first: self.pairs.window(first, self.pairs.window_end(first))}
        return self._windows[first]

    def windows(self) -> Iterator[_core.Window]:
        return (self.window(first) for first, _ in window_spans(len(self), self.pairs.window_end))

    def reasons(self) -> list[str | None]:
        """What is wrong with each row; None for a good one."""
        reasons: list[str | None] = [None] * len(self)
        for window in () if self.fingerprints.all() else self.windows():
            for row, argument, cause in window.faults():
                reasons[row] = f"{argument}: {self.chunk_boards.faults.get(row, cause)}"
        return reasons

    @contextmanager
    def naming_places(self) -> Iterator[None]:
        """Raise a bad row's error again, with its place in the file or the frame."""
        try:
            yield
        except BoardError as error:
            if error.row is None and self._table.name:
                raise FileFault(str(error), file=self._table.name) from None
            faults = [] if error.row is None else self.pairs.window(error.row, error.row + 1).faults()
            for row, argument, cause in faults:
                message = self._message(row, argument, self.chunk_boards.faults.get(row, cause))
                raise BoardError(message, self.first_row + row) from None
            raise

    def _message(self, row: int, argument: str, cause: str) -> str:
        advice = self.puzzles.advice_for(self, row)
        if not self._table.name:
            return f"{argument}, {self.place(row)}: {cause}{advice}"
        if argument == "goal" and self.schema.goal:
            cause += f" (in the goal, {listed([self.schema.goal.name])})"
        place = self.place(row, self.chunk.goal_places if argument == "goal" else None)
        if not self.puzzles.table.files:
            place = f"{self._table.name}, {place}"
        return f"{place}: {cause}{advice}"

    def _quietly(self, work: Any, *arguments: Any) -> list[Any]:
        """Do work on each window that is too quick to need threads or a progress bar."""
        with self.naming_places():
            return [
                work(window, _core.Call(threads=1, progress=False), *arguments) for window in self.windows()
            ]

    def numbered(self) -> list[dict[str, Any]]:
        """For each window, every row's `shapes` and the tiles of the good rows' `starts` and `goals`."""
        return self._quietly(_core.numbered_rows, "read")

    def board_objects(self) -> tuple[list[_core.Board | None], list[_core.Board | None]]:
        """The starts and the goals; None for a bad row."""
        starts, goals = zip(*self._quietly(_core.Window.boards), strict=True)
        return list(chain.from_iterable(starts)), list(chain.from_iterable(goals))

    @cached_property
    def fingerprints(self) -> NDArray[np.uint64]:
        """A hash of each row's pair, however it is spelled; 0 for a bad row."""
        return np.concatenate(self._quietly(_core.Window.fingerprints))

    def spelled(self, *, goals: bool) -> list[str | None]:
        """The starts or the goals as jiugong writes boards; None for a bad row."""
        return list(chain.from_iterable(self._quietly(_core.Window.texts, goals)))

    def output_columns(self) -> Sequence[Any]:
        """The columns under `Puzzles.output_names`. A bad board stays as it was written."""
        if self.puzzles.table.has_own_names:
            return self.chunk.columns
        columns = [self.chunk.columns[index] for index in self.schema.other_columns(len(self.chunk.columns))]
        for field, is_goal in ((self.schema.start, False), (self.schema.goal, True)):
            if not field:
                continue
            if None in (texts := self.spelled(goals=is_goal)):
                as_written = as_texts(as_list(field.values(self.chunk.columns)))
                texts = [
                    written if text is None else text for text, written in zip(texts, as_written, strict=True)
                ]
            columns.append(texts)
        return columns
