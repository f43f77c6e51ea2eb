"""Reads a whole file of puzzles into memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from jiugong import _core
from jiugong._api.board_arrays import Tiles, board_bytes, tile_type
from jiugong._intake.cells import as_values, distinct_names, unused_name
from jiugong._io.puzzles import Puzzles
from jiugong._io.sources import open_source
from jiugong._schema.options import ReadOptions
from jiugong._schema.schema import Origins
from jiugong._types import Direction, Errors, FileName, Layout, Shape
from jiugong._warnings import warn


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """The puzzles of a file, checked and ready for `solve_batch(dataset.starts, dataset.goals)`.

    Attributes:
        starts: A `(N, rows, cols)` array; where shapes differ, or under `tiles="any"` or
            `metric="multi"`, a list of `Board`s, which keep their rules. A bad row is all zeros, or None.
        goals: The same for the goals; None if neither the file nor the call gives one.
        shape: None where shapes differ.
        columns: The file's other columns, as they stand there: a text file's are text.
        schema: Its `str` says where the start, the goal and the shape came from.
    """

    __module__ = "jiugong"

    starts: Tiles | list[Any]
    goals: Tiles | list[Any] | None
    shape: Shape | None
    columns: dict[str, list[Any]]
    schema: Origins | None = None

    def __len__(self) -> int:
        return len(self.starts)

    def __repr__(self) -> str:
        shape = "{}x{} ".format(*self.shape) if self.shape else ""
        goals = "without" if self.goals is None else "with"
        return f"<Dataset of {len(self)} {shape}puzzles, {goals} goals; other columns: {list(self.columns)}>"

    def _repr_html_(self) -> str:
        from jiugong._draw.results import dataset_html

        return dataset_html(self)


def read(
    file: FileName | Sequence[FileName] | IO[Any],
    *,
    start: Any = None,
    goal: Any = None,
    shape: Shape | None = None,
    layout: Layout = "rows",
    direction: Direction = "blank",
    rules: _core.Rules | None = None,
    header: bool | None = None,
    pairs: bool | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
) -> Dataset:
    """The puzzles in text, CSV, TSV, JSON, JSON Lines, Parquet, Arrow, .npy, .npz or .xlsx, as a `Dataset`.

    The kind of file, its encoding and the boards' columns are found from the content and from listed names
    such as `start` and `goal`. What they leave in doubt is a `BoardError` that names the option to give.
    Whatever is skipped or assumed is a warning.

    Args:
        file: A file, a folder, a glob or a list of files. Text may be gzipped. With several files, the column
            `file` says where each row is from.
        start: The column of the starts, a list of columns with a cell each, or a dotted JSON path.
        goal: The same for the goals, or one goal for all.
        layout: What a flat board's numbers are: the tiles by "rows" or by "columns", or the "positions" of
            the blank, of tile 1, of tile 2 and so on, counted from 0. With "moves" a row is the moves that
            made its board from the goal, under `direction`; that needs `shape`.
        header: Whether the first line names the columns.
        pairs: Whether plain boards are start, goal, start, goal.
        encoding: Any name that Python knows, such as "cp1251".
        errors: "raise" makes a bad row a `BoardError` with its line. With "mark" it stays, with its reason in
            the column `error`.

    >>> import io
    >>> read(io.StringIO("id,board\\n007,1234.5786\\n"))
    <Dataset of 1 3x3 puzzles, without goals; other columns: ['id']>
    """
    options = ReadOptions(
        start=start,
        goal=goal,
        shape=shape,
        layout=layout,
        direction=direction,
        rules=rules,
        header=header,
        pairs=pairs,
        encoding=encoding,
        errors=errors,
    )
    parts: list[dict[str, Any]] = []
    start_boards: list[Any] = []
    goal_boards: list[Any] = []
    reasons = []
    with open_source(file, options) as table:
        puzzles, names = Puzzles(table, options), distinct_names(table.names)
        columns: dict[str, list[Any]] = {names[index]: [] for index in puzzles.other_columns}
        has_goals = puzzles.schema.goal is not None or goal is not None
        for rows in puzzles:
            if options.reader.makes_usual_boards:
                parts += rows.numbered()
            else:
                own_starts, own_goals = rows.board_objects()
                start_boards += own_starts
                goal_boards += own_goals
            reasons += rows.reasons() if errors == "mark" else []
            for index in puzzles.other_columns:
                columns[names[index]] += as_values(rows.chunk.columns[index])
    for warning in puzzles.warnings():
        warn(warning)
    if errors == "mark":
        columns[unused_name("error", columns)] = reasons

    if not options.reader.makes_usual_boards:
        found = {board.shape for board in start_boards if board} or {shape}
        one_shape = found.pop() if len(found) == 1 else None
        return Dataset(start_boards, goal_boards if has_goals else None, one_shape, columns, puzzles.origins)
    shapes, starts, goals = (
        np.concatenate([part[name] for part in parts]) for name in ("shapes", "starts", "goals")
    )
    shapes = shapes.reshape(-1, 2)
    good = shapes[shapes[:, 0] > 0]
    common = (
        shape if not len(good) else (int(good[0, 0]), int(good[0, 1])) if (good == good[0]).all() else None
    )
    return Dataset(
        _boards(starts, shapes, common),
        _boards(goals, shapes, common) if has_goals else None,
        common,
        columns,
        puzzles.origins,
    )


def _boards(tiles: NDArray[np.uint8], shapes: NDArray[np.uint16], common: Shape | None) -> Tiles | list[Any]:
    """One array where all boards have the `common` shape, and else a list. `tiles` is the good rows,
    as bytes.
    """
    if common:
        boards = np.zeros((len(shapes), *common), tile_type(common[0] * common[1]))
        boards[shapes[:, 0] > 0] = tiles.view(boards.dtype).reshape(-1, *common)
        return boards
    pieces = np.split(tiles, np.cumsum(board_bytes(shapes)))
    return [
        _board(piece, shape) if piece.size else None
        for piece, shape in zip(pieces, shapes.tolist(), strict=False)
    ]


def _board(data: NDArray[np.uint8], shape: Shape) -> _core.Board:
    cells = shape[0] * shape[1]
    return _core.Board(data.tobytes() if len(data) == cells else data.view(tile_type(cells)), shape)
