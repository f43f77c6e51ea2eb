"""`render_batch`: boards as pictures for a model."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jiugong import _core
from jiugong._api.board_arrays import narrowed_array, shape_without_boards
from jiugong._draw.pieces import texts_of
from jiugong._draw.plain import Plain
from jiugong._errors import BoardError
from jiugong._extras import require
from jiugong._intake.pairs import Pairs, read_boards, read_pairs
from jiugong._types import BoardsLike, Errors, ImageLike, Shape, Size


def render_batch(
    boards: BoardsLike,
    *,
    goal: BoardsLike | None = None,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
    image: ImageLike | None = None,
    size: Size | None = None,
    numbers: bool | None = None,
) -> NDArray[np.uint8]:
    """A picture of each board, as uint8 RGB of `(N, H, W, 3)`. It needs the `image` extra.

    A tile looks the same wherever it stands, so nothing tells a model which tiles are home. With `size`, the
    boards may differ in shape. With `errors="mark"` a bad row is all zeros.

    Args:
        goal: One for all boards, or one for each. It says which part of `image` each tile shows.

    >>> render_batch(["1234567.8", "12345678."], size=84).shape
    (2, 84, 84, 3)
    """
    require("PIL.Image", "image", "render_batch")
    plain = Plain.of(image, size, numbers)
    if goal is None and image is None:
        pairs = read_boards(boards, shape, rules, errors, name="boards")
    else:
        pairs = read_pairs(boards, goal, shape, rules, errors, name="boards")
    pictures = None
    if goal is None or pairs.reader.form(goal):
        pictures = _from_array(boards, shape, pairs, plain)
    if pictures is None:
        pictures = _from_rows(boards, shape, pairs, plain)
    return pairs.shaped(pictures)


def _from_array(boards: Any, shape: Shape | None, pairs: Pairs, plain: Plain) -> NDArray[np.uint8] | None:
    """The quick way, for an array of good numbered boards with one goal. None for anything else."""
    from jiugong._draw.mosaic import Mosaic

    array = narrowed_array(boards, shape, pairs.reader.rules)
    if array is None or array.axes != pairs.axes or not pairs.length:
        return None
    _, (goal,) = pairs.window(0, 1).boards(_core.Call())
    if goal is None or goal.shape != array.shape:
        return None
    mosaic = Mosaic(plain, array.shape)
    return mosaic.compose(mosaic.indices_by_number(goal)[array.tiles])


def _from_rows(boards: Any, shape: Shape | None, pairs: Pairs, plain: Plain) -> NDArray[np.uint8]:
    """The general way, which reads each row as a `Board` and so serves all rules."""
    from jiugong._draw.mosaic import Mosaic

    # For each shape: its mosaic, its rows, and the mosaic's indices for each of them.
    groups: dict[Shape, tuple[Mosaic, list[int], list[list[int]]]] = {}
    last_goal, parts, call = None, plain.parts(None), _core.Call()
    for span, window in pairs.windows(small=True):
        puzzles = zip(*window.boards(call), strict=True)
        for row, (board, goal) in enumerate(puzzles, span.start):
            if board is None or goal is None:
                continue
            if board.shape not in groups:
                groups[board.shape] = Mosaic(plain, board.shape), [], []
            if goal != last_goal:
                last_goal, parts = goal, plain.parts(goal)
            mosaic, rows, indices = groups[board.shape]
            rows.append(row)
            indices.append(mosaic.indices(texts_of(board), parts))
    size = plain.size_for(next(iter(groups), None) or shape_without_boards(boards, shape))
    pictures = np.zeros((pairs.length, *size, 3), np.uint8)
    for mosaic, rows, indices in groups.values():
        if mosaic.grid.size != size:
            cause = "the board is {}x{}, unlike those before it; give size=, which fits all shapes"
            raise BoardError._at("boards", rows[0], cause.format(*mosaic.grid.shape))
        composed = mosaic.compose(np.array(indices, np.intp))
        if len(rows) == pairs.length:
            return composed
        pictures[rows] = composed
    return pictures
