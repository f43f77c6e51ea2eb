"""A table's rows as puzzles: all its chunks, read by one schema."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any

from jiugong._errors import BoardError
from jiugong._intake.cells import LazyColumns, as_text, distinct_names
from jiugong._intake.pairs import Clues
from jiugong._io import advice
from jiugong._io.rows import Rows
from jiugong._io.table import Chunk, FileFault, Table
from jiugong._schema.fields import SAMPLE_ROWS
from jiugong._schema.options import ReadOptions
from jiugong._schema.roles import NoBoards, find_schema, schema_of_no_rows
from jiugong._schema.sample import first_rows, rows_as_lists
from jiugong._schema.schema import Origins, Schema, shape_text
from jiugong._schema.values import is_board, is_spoiled_board
from jiugong._text import listed

_MAX_WARNINGS = 20


class Puzzles:
    def __init__(
        self,
        table: Table,
        options: ReadOptions,
        schema: Schema | None = None,
        clues: Clues | None = None,
        *,
        checks_reach: bool = True,
    ) -> None:
        """A part of a larger table is handed that table's `schema`, and the `clues` found so far.

        `checks_reach=False` is for callers that do not depend on whether the default goal is the right one.
        """
        self.table, self.options, self._known_clues = table, options, clues
        # The chunks that decide the schema are kept, so that they are read only once.
        self._unread = table.chunks()
        self._first_chunks: list[Chunk] = []
        for chunk in self._unread:
            self._first_chunks.append(chunk)
            if not table.files or sum(map(len, self._first_chunks)) >= SAMPLE_ROWS:
                break
        try:
            self.schema = schema or self._find_schema()
            has_default_to_check = checks_reach and not schema and self._first_chunks
            if has_default_to_check and (warning := advice.check_reach(self._samples())):
                table.warnings.add(warning)
        except BoardError as error:
            message = f"{error}{self._way_forward()}" if isinstance(error, NoBoards) else str(error)
            raise (FileFault(message) if table.name else type(error)(message)) from None

    @cached_property
    def _sample_chunks(self) -> list[Chunk]:
        """The first `SAMPLE_ROWS` rows, from as many files as it takes, with lists for columns."""
        samples, left = [], SAMPLE_ROWS
        for chunk in self._first_chunks:
            samples.append(_part_of(chunk, 0, min(left, len(chunk))))
            left -= len(samples[-1])
        return samples

    def _samples(self) -> list[Rows]:
        """The same as puzzles. Bad rows are marked, not raised."""
        return [Rows(self, chunk, 0).under(self.options) for chunk in self._sample_chunks]

    def _find_schema(self) -> Schema:
        table, options, names = self.table, self.options, distinct_names(self.table.names)
        if not self._first_chunks:
            if not table.name:
                return schema_of_no_rows(names, options)
            if table.warnings.headings and not table.has_own_names:
                line = min(table.warnings.headings)
                raise NoBoards(f"it has no boards; line {line} is {listed([table.warnings.headings[line]])}")
            if not list(table.warnings):
                table.warnings.add("it holds no puzzles")
        samples = self._sample_chunks
        sample = LazyColumns(len(names), lambda index: [*chain(*(each.columns[index] for each in samples))])
        schema = find_schema(names, sample, (chunk.columns for chunk in table.chunks()), options)
        if options.pairs and not schema.goal:
            raise BoardError(
                "pairs is for a file that is just boards; give this table a column of goals instead"
                if options.goal is None
                else "pairs gives each start a goal of its own; leave out either pairs or goal"
            )
        return schema

    def advice_for(self, rows: Rows, row: int) -> str:
        """The sentence to add to a bad row's error: an option that was found to help, or ""."""
        options, field = self.options, self.schema.start
        starts = [value for chunk in self._sample_chunks for value in field.values(chunk.columns)]
        if not any(is_board(start, options) for start in starts):
            if (
                starts
                and options.reader.proves_boards
                and (found := advice.for_other_axes(starts[0], options))
            ):
                return found
            is_foreign = not any(
                options.reader.form(start) or is_spoiled_board(as_text(start)) for start in starts
            )
            return self._way_forward(is_foreign=is_foreign and options.reader.proves_boards)
        alone = Rows(self, _part_of(rows.chunk, row, row + 1), 0)
        for words, trial in advice.label_readings(options):
            with suppress(ValueError, FileFault):
                if found := advice.suggestion(words, [alone.under(trial)]):
                    return found
        return ""

    def _way_forward(self, *, is_foreign: bool = True) -> str:
        """The sentence to add where the first rows have no good board. The table is read again to find it."""
        table = self.table
        if self.options.is_trial:
            return ""
        for words, options in chain(advice.label_readings(self.options), advice.move_readings(self.options)):
            with suppress(ValueError, FileFault):
                options = replace(options, is_trial=True)
                trial = Puzzles(table.reopen(options) if table.reopen else table, options, checks_reach=False)
                if trial._first_chunks and (found := advice.suggestion(words, trial._samples())):
                    return found
        return f". {advice.WHAT_IS_READ}" if table.name and is_foreign else ""

    def first_rows(self) -> Rows:
        """The first chunk; an empty table still has its columns."""
        empty = Chunk([[]] * max(len(self.table.names), 1), [])
        return Rows(self, self._first_chunks[0] if self._first_chunks else empty, 0)

    def __iter__(self) -> Iterator[Rows]:
        """Every chunk, and at least one. It can be gone through once."""
        yield (rows := self.first_rows())
        for chunk in chain(self._first_chunks[1:], self._unread):
            yield (rows := Rows(self, chunk, rows.first_row + len(rows)))

    def warnings(self) -> list[str]:
        """What was skipped or assumed. It is complete once all the chunks are read."""
        said = [
            f"{each.name}: {warning}" if each.name else warning
            for each in (self.table, *self.table.files)
            for warning in each.warnings
        ]
        more = len(said) - _MAX_WARNINGS
        return said if more <= 0 else [*said[:_MAX_WARNINGS], f"and {more} more like these"]

    @property
    def origins(self) -> Origins:
        """Where the starts, the goals and the shape came from."""
        schema, table, options = self.schema, self.table, self.options

        def columns(*fields: Any) -> str:
            is_several = len(fields) > 1 or len(fields[0].columns) > 1
            return f"column{'s' if is_several else ''} {listed((each.name for each in fields), ' and ')}"

        is_made_up = not table.has_own_names and schema.start.name == options.start_name
        start = "the boards as they stand" if is_made_up else columns(schema.start)
        if options.layout == "moves":
            start = f"the goal after the moves in {'each row' if is_made_up else columns(schema.start)}"
        if schema.goal:
            is_ours = table.goal_origin and schema.goal.name == "goal"
            goal = table.goal_origin if is_ours else columns(schema.goal)
        elif options.goal is None:
            goal = "blank-last (assumed: the file gives none; see --goal)"
        else:
            goal = as_text(options.goal.tolist() if hasattr(options.goal, "tolist") else options.goal)
        if options.shape:
            shape = f"{shape_text(options.shape)} (given)"
        elif schema.shape:
            shape = f"{shape_text(schema.shape)}, by the names of the columns"
        else:
            shape = columns(*schema.sides) if schema.sides else table.shape_origin
        return Origins(start, goal, shape or "as the boards are written")

    @cached_property
    def clues(self) -> Clues:
        """Whether 8-digit boards lost a leading zero or a trailing dot, going by all the other boards."""
        starts, goals = map(set, self._known_clues or ((), ()))
        for chunk in self.table.chunks():
            of_starts, of_goals = Rows(self, chunk, 0).pairs.clues()
            starts, goals = starts | of_starts, goals | of_goals
        return starts, goals

    def first_clues(self) -> Clues:
        """The clues of the first rows; of all rows, if the first need a clue and have none."""
        sample = first_rows(self.first_rows().chunk.columns)
        pairs = Rows(self, Chunk(sample, range(len(sample[0]))), 0).pairs
        clues = pairs.clues()
        return self.clues if not any(clues) and pairs.has_eight_digits() else clues

    @cached_property
    def other_columns(self) -> list[int]:
        return self.schema.other_columns(len(self.table.names))

    @cached_property
    def output_names(self) -> list[str]:
        """The file's columns. Where it names none, the boards come last, as `start` and `goal`."""
        if self.table.has_own_names:
            return self.table.names
        others = [self.table.names[index] for index in self.other_columns]
        return [*others, "start", "goal"] if self.schema.goal else [*others, "start"]


def _part_of(chunk: Chunk, first: int, stop: int) -> Chunk:
    """These rows, with lists for columns."""
    return Chunk(
        rows_as_lists(chunk.columns, first, stop),
        chunk.places[first:stop],
        {row - first: fault for row, fault in chunk.faults.items() if first <= row < stop},
        origin=chunk.origin,
        sizes=chunk.sizes[first:stop],
    )
