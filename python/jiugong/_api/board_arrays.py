"""Boards in any form as arrays of tile numbers, and such arrays as the results that users get.

The numbers are C-ordered, of `tile_type`, with 0 for the blank. Labelled tiles are numbered in the sorted
order of their labels, and the labels are kept beside the numbers to spell the results with.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isqrt, prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from jiugong import _core
from jiugong._arguments import marks_errors, true_or_false
from jiugong._errors import BoardError
from jiugong._intake.pairs import Pairs
from jiugong._types import BoardLike, Errors, Shape

Tiles: TypeAlias = NDArray[Any]


def tile_type(cells: int) -> np.dtype[Any]:
    """uint8, uint16 or uint32: the narrowest type for a board of this many cells, which the core uses too."""
    return np.min_scalar_type(cells - 1)


def board_bytes(shapes: NDArray[np.uint16]) -> NDArray[np.int64]:
    """How many bytes the core gives for a board of each of these `(N, 2)` shapes."""
    cells = shapes.prod(axis=1, dtype=np.int64)
    sizes: NDArray[np.int64] = cells * np.select([cells <= 1 << 8, cells <= 1 << 16], [1, 2], 4)
    return sizes


class Group(NamedTuple):
    """The pairs of a batch that have one shape. Each array has a row for each pair."""

    shape: Shape
    rows: NDArray[np.intp]
    starts: Tiles
    goals: Tiles
    labels: NDArray[np.str_] | None
    """The label of each tile number; None for numbered boards."""
    is_wall: NDArray[np.bool_] | None
    """Whether each tile number stands for a wall; None for numbered boards."""


def group_by_shape(pairs: Pairs, function: str) -> tuple[NDArray[np.int16], list[Group]]:
    """A code for each row, and the groups in the order in which their shapes first come.

    The code is 0 for a row that is in a group, `INVALID` for a marked row, and `UNSOLVABLE` where the labels
    of the start and the goal do not match. Rules that `function` cannot serve are an error.
    """
    codes = np.empty(pairs.length, np.int16)
    parts: dict[Shape, list[Group]] = {}
    with _core.Call() as call:
        for rows, window in pairs.windows(small=True):
            columns = _core.numbered_rows(window, call, function)
            codes[rows] = columns["codes"]
            for part in _split_by_shape(rows.start, columns):
                parts.setdefault(part.shape, []).append(part)
    return codes, [_joined(same) for same in parts.values()]


def _split_by_shape(first_row: int, columns: dict[str, Any]) -> Iterator[Group]:
    shapes, waiting = columns["shapes"].reshape(-1, 2), columns["codes"] == 0
    while waiting.any():
        height, width = shapes[waiting.argmax()].tolist()
        same = (shapes[:, 0] == height) & (shapes[:, 1] == width)
        cells = slice(None) if same.all() else np.repeat(same, board_bytes(shapes))
        dtype = tile_type(height * width)
        starts, goals = (
            columns[name][cells].view(dtype).reshape(-1, height * width) for name in ("starts", "goals")
        )
        labels = is_wall = None
        if columns["texts"]:
            labels = np.array(columns["texts"])[columns["labels"][cells]].reshape(starts.shape)
            is_wall = columns["is_wall"][cells].reshape(starts.shape)
        yield Group((height, width), first_row + np.flatnonzero(same), starts, goals, labels, is_wall)
        waiting &= ~same


def _joined(parts: list[Group]) -> Group:
    if len(parts) == 1:
        return parts[0]
    fields = zip(*(part[1:] for part in parts), strict=True)
    arrays: list[Any] = [None if each[0] is None else np.concatenate(each) for each in fields]
    return Group(parts[0].shape, *arrays)


class BoardArray(NamedTuple):
    """Boards of one shape as `(N, cells)`, and what is needed to give results in the input's form."""

    tiles: Tiles
    shape: Shape
    axes: tuple[int, ...]
    """The leading axes, whose product is N."""
    is_grid: bool
    is_bad: NDArray[np.bool_] | None = None
    """The marked rows, if there are any. They hold some good board in `tiles`."""
    labels: NDArray[np.str_] | None = None
    is_wall: NDArray[np.bool_] | None = None

    def broadcast(self, axes: tuple[int, ...]) -> BoardArray:
        """The boards repeated to fill these leading axes."""
        if axes == self.axes:
            return self
        rows = np.broadcast_to(np.arange(len(self.tiles)).reshape(self.axes), axes).ravel()
        arrays = {name: getattr(self, name) for name in ("tiles", "is_bad", "labels", "is_wall")}
        repeated = {name: array[rows] for name, array in arrays.items() if array is not None}
        return self._replace(axes=axes, **repeated)

    def as_boards(self, results: Tiles) -> NDArray[Any]:
        """`(N, cells)` or `(N, k, cells)` with the axes and labels of the input. Marked rows are emptied."""
        boards: NDArray[Any] = results
        if self.labels is not None:
            boards = self.labels[np.arange(len(results)).reshape(-1, *[1] * (results.ndim - 1)), results]
        if self.is_bad is not None:
            boards[self.is_bad] = np.zeros((), boards.dtype)
        return boards.reshape(
            self.axes + results.shape[1:-1] + (self.shape if self.is_grid else results.shape[-1:])
        )

    def as_flags(self, results: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """`(N,)` or `(N, k)` with the leading axes of the input. Marked rows are False."""
        if self.is_bad is not None:
            results[self.is_bad] = False
        return results.reshape(self.axes + results.shape[1:])


def narrowed_array(boards: Any, shape: Shape | None, rules: _core.Rules | None) -> BoardArray | None:
    """The quick way to read an array or a tensor of good, small, numbered boards. None for anything else."""
    if not hasattr(boards, "__dlpack__") or getattr(boards, "ndim", 0) < 2 or np.ma.is_masked(boards):
        return None
    array = np.asarray(boards)
    if array.dtype.kind not in "iuf" or (shape is None and array[:1].size > _core.MAX_CELLS):
        return None
    with np.errstate(invalid="ignore"):
        tiles = np.ascontiguousarray(array, np.uint8)
    is_unchanged = array.dtype == np.uint8 or (tiles == array).all()
    found = _core.plain_shape(tiles, shape, rules) if is_unchanged else None
    if found is None:
        return None
    axes = _core.leading_axes(tiles.shape, found)
    return BoardArray(tiles.reshape(-1, prod(found)), found, axes, is_grid=tiles.ndim - len(axes) == 2)


def read_array(boards: Any, pairs: Pairs, shape: Shape | None, errors: Errors, function: str) -> BoardArray:
    """The starts of `pairs`, which were read from `boards`. They must all have one shape.

    Arrays and nested lists keep their axes. Text and `Board`s are flat, unless that would lose their shape.
    """
    codes, groups = group_by_shape(pairs, function)
    if len(groups) > 1:
        sizes, rows = ["{}x{}".format(*each.shape) for each in groups], [int(each.rows[0]) for each in groups]
        cause = f"the board is {sizes[1]}, but row {rows[0]} is {sizes[0]}; an array has one shape"
        raise BoardError._at("boards", rows[1], cause)
    has_gaps = not groups or len(groups[0].rows) < len(codes)
    if has_gaps and codes.any() and not marks_errors(errors):
        raise BoardError._at("boards", int(np.flatnonzero(codes)[0]), "its labels are not those of the goal")
    found = groups[0].shape if groups else shape_without_boards(boards, shape)
    is_grid = _depth(boards) - len(pairs.axes) == 2 or (shape is None and found[0] != found[1])
    if not has_gaps:
        return BoardArray(
            groups[0].starts, found, pairs.axes, is_grid, None, groups[0].labels, groups[0].is_wall
        )

    def with_marked_rows(field: str, filler: NDArray[Any]) -> NDArray[Any]:
        good = getattr(groups[0], field) if groups else filler[None][:0]
        whole = np.tile(filler.astype(good.dtype), (pairs.length, 1))
        whole[codes == 0] = good
        return whole

    cells, labels, is_wall = prod(found), None, None
    if not pairs.reader.proves_boards:
        labels = with_marked_rows("labels", np.zeros(cells, np.str_))
        is_wall = with_marked_rows("is_wall", np.zeros(cells, np.bool_))
    tiles = with_marked_rows("starts", np.arange(cells).astype(tile_type(cells)))
    return BoardArray(tiles, found, pairs.axes, is_grid, codes != 0, labels, is_wall)


def shape_without_boards(boards: Any, shape: Shape | None) -> Shape:
    """The shape for a batch without a good board. An array's axes still say what its boards would be."""
    axes = tuple(getattr(boards, "shape", ()))[1:]
    if shape is None and axes and 2 <= prod(axes) <= _core.MAX_LARGE_CELLS:
        return _core.Board(np.arange(prod(axes)).reshape(axes)).shape
    return _core.Board.goal((3, 3) if shape is None else shape).shape


def _depth(values: Any) -> int:
    """How many axes an array of these values would have, with text as one value."""
    if getattr(values, "ndim", 1) != 1:
        return int(values.ndim)
    if isinstance(values, str | bytes) or not (hasattr(values, "__len__") and hasattr(values, "__getitem__")):
        return 0
    return 1 + _depth(next(iter(values), None))


def spelled(tiles: Tiles, labels: Sequence[str] | None) -> NDArray[Any]:
    """The array with each tile number replaced by its label, if there are labels."""
    return tiles if labels is None else np.array(labels)[tiles]


def shape_for(goal: BoardLike | None, shape: Shape | None, rules: _core.Rules | None) -> Shape:
    """The shape of the boards to make: the one given, else the goal's own, else 3x3."""
    if shape is not None:
        return shape
    cells, own_shape, _ = _core.Reader(rules, None, "rows", goal).form(goal) or (0, None, False)
    side = isqrt(cells)
    return own_shape or ((side, side) if cells and side * side == cells else (3, 3))


def board_axes(shape: Shape, grid: bool | None) -> tuple[int, ...]:
    """The axes of one board in the result of a function that has the option `grid`."""
    rows, cols = _core.Board.goal(shape).shape
    would_pass_for_square = rows != cols and isqrt(rows * cols) ** 2 == rows * cols
    is_grid = would_pass_for_square if grid is None else true_or_false("grid", grid)
    return (rows, cols) if is_grid else (rows * cols,)
