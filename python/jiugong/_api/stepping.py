"""Moves and symmetries on arrays of boards, as a training loop needs them.

The core takes C-ordered uint8 arrays as they are, and answers None to anything else. Only then are the boards
read the general way, which also finds the row at fault.
"""

from __future__ import annotations

from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jiugong import _core
from jiugong._api.board_arrays import BoardArray, Tiles, narrowed_array, read_array
from jiugong._arguments import marks_errors
from jiugong._errors import BoardError
from jiugong._intake.pairs import read_boards, read_pairs
from jiugong._types import BoardLike, BoardsLike, Direction, Errors, Shape

Result = TypeVar("Result")


def step_batch(
    boards: BoardsLike,
    chosen: ArrayLike,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
    actions: str = "UDLR",
    direction: Direction = "blank",
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Make one move on each board: the new boards, and whether each move was legal.

    An impossible move leaves its board as it is. The boards come back in the type that `sample` gives,
    with the axes that they came with. With `errors="mark"` a bad board or action gives a board of
    zeros or empty labels. The input is never changed.

    Args:
        chosen: An index into `actions` for each board.

    >>> boards, legal = step_batch([[1, 2, 3, 0], [1, 2, 3, 0]], [0, 1])
    >>> boards.tolist(), legal.tolist()
    ([[1, 0, 3, 2], [1, 2, 3, 0]], [True, False])
    """
    if errors != "raise":
        marks_errors(errors)
    if stepped := _core.step_boards(boards, chosen, shape, rules, actions, direction):
        return stepped
    array, indices = matched(_read(boards, shape, rules, errors, "step_batch"), chosen, errors)
    if array.tiles.dtype != np.uint8:
        return _finished(array, _step_large(array.tiles.copy(), indices, array.shape, actions, direction))
    return _finished(array, _core.step_boards(array.tiles, indices, array.shape, None, actions, direction))


def successors_batch(
    boards: BoardsLike,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
    actions: str = "UDLR",
    direction: Direction = "blank",
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Each board after each of the four `actions`, as `(N, 4, cells)`, and which were legal, as `(N, 4)`.

    Impossible moves, axes, labels and bad rows are as in `step_batch`.

    >>> children, legal = successors_batch([[1, 2, 3, 0]])
    >>> children[legal].tolist()
    [[1, 0, 3, 2], [1, 2, 0, 3]]
    """
    if errors != "raise":
        marks_errors(errors)
    if successors := _core.successor_boards(boards, shape, rules, actions, direction):
        return successors
    array = _read(boards, shape, rules, errors, "successors_batch")
    if array.tiles.dtype != np.uint8:
        copies = np.repeat(array.tiles[:, None], 4, axis=1)
        chosen = np.tile(np.arange(4, dtype=np.int64), len(copies))
        return _finished(array, _step_large(copies, chosen, array.shape, actions, direction))
    return _finished(array, _core.successor_boards(array.tiles, array.shape, None, actions, direction))


def symmetries_batch(
    boards: BoardsLike,
    *,
    goal: BoardLike | None = None,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
) -> NDArray[Any]:
    """Each board and its symmetric twins, as `(N, k, cells)` with the board itself first.

    A twin is the board turned or mirrored, with its tiles renamed so that `goal` stays the same. It has the
    same distance. `k` counts the symmetries that keep the shape and the goal's blank cell: 2 on a square
    with the blank in a corner, 8 with it in the centre, and 1 on other rectangles with it in a corner.
    Axes, labels and bad rows are as in `step_batch`.

    >>> symmetries_batch(["1234567.8"]).tolist()
    [[[1, 2, 3, 4, 5, 6, 7, 0, 8], [1, 2, 3, 4, 5, 0, 7, 8, 6]]]
    """
    if errors != "raise":
        marks_errors(errors)
    if (twins := _core.twin_boards(boards, goal, shape, rules)) is not None:
        return twins
    goal_rules = rules
    if goal is not None:
        reader = _core.Reader(rules, None, "rows", None, goal)
        goal_rules = reader.rules
        if shape is None and (form := reader.form(goal)):
            shape = form[1]
    array = narrowed_array(boards, shape, goal_rules)
    if array is None:
        pairs = read_pairs(boards, goal, shape, rules, errors, name="boards")
        array, goal_rules = read_array(boards, pairs, shape, errors, "symmetries_batch"), pairs.reader.rules
    numbered_goal = _core.Goal(array.shape, goal, goal_rules).numbered()
    return array.as_boards(_taken(_core.twin_boards(array.tiles, numbered_goal, array.shape, None)))


def _read(
    boards: BoardsLike, shape: Shape | None, rules: _core.Rules | None, errors: Errors, function: str
) -> BoardArray:
    if array := narrowed_array(boards, shape, rules):
        return array
    pairs = read_boards(boards, shape, rules, errors, name="boards")
    return read_array(boards, pairs, shape, errors, function)


def _step_large(
    boards: Tiles, chosen: NDArray[np.int64], shape: Shape, actions: str, direction: Direction
) -> tuple[Tiles, NDArray[np.bool_]]:
    """Moves checked boards of more than 256 cells in place."""
    legal = np.zeros(len(chosen), np.bool_)
    _core.step_large_boards(boards.view(np.uint8), chosen, legal, shape, actions, direction)
    return boards, legal.reshape(boards.shape[:-1])


def _taken(result: Result | None) -> Result:
    """The core's result for boards that were checked, and that it must therefore take."""
    if result is None:
        raise RuntimeError("the boards were changed by another thread while they were read")
    return result


def _finished(
    array: BoardArray, result: tuple[Tiles, NDArray[np.bool_]] | None
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    moved, legal = _taken(result)
    if array.is_wall is not None:
        _core.stop_at_walls(array.tiles, array.is_wall, moved, legal)
    return array.as_boards(moved), array.as_flags(legal)


def matched(
    array: BoardArray, chosen: Any, errors: Errors, name: str = "chosen"
) -> tuple[BoardArray, NDArray[np.int64]]:
    """The boards and the checked actions, broadcast against each other so that each row has one of both.

    Errors call the actions `name`.
    """
    indices = np.atleast_1d(np.asarray(chosen))
    if indices.size and indices.dtype.kind not in "iu":
        raise TypeError(f"{name} must hold whole numbers, each an index into actions, not {indices.dtype}")
    array = array.broadcast(_stepped_axes(array.axes, indices.shape, name))
    is_masked = np.ma.getmaskarray(chosen) if np.ma.is_masked(chosen) else False
    is_bad = (indices < 0) | (indices > 3)
    if is_masked is not False:
        is_bad |= is_masked
    if is_bad.any():
        if not marks_errors(errors):
            row = int(is_bad.argmax())
            if np.any(is_masked) and np.ravel(is_masked)[row]:
                raise BoardError._at(name, row, "the action is masked")
            raise BoardError._at(name, row, f"{indices.flat[row]} is not an index into the actions, 0 to 3")
        indices, bad_rows = np.where(is_bad, 0, indices), np.full(array.axes, is_bad).ravel()
        array = array._replace(is_bad=bad_rows if array.is_bad is None else bad_rows | array.is_bad)
    return array, np.full(array.axes, indices, np.int64).ravel()


def _stepped_axes(boards: tuple[int, ...], chosen: tuple[int, ...], name: str) -> tuple[int, ...]:
    """NumPy's broadcasting, except that `chosen` adds no axis: `(N, 1)` for N boards is a mistake."""
    if chosen == boards:
        return boards
    sizes = zip(reversed(boards), reversed(chosen), strict=False)
    if len(chosen) > len(boards) or any(one != other and 1 not in (one, other) for one, other in sizes):
        raise ValueError(f"{name} has the shape {chosen}, but it needs {boards}: an index for each board")
    return np.broadcast_shapes(boards, chosen)
