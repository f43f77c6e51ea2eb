"""Reads the argument `exclude` of `sample` and `sample_table`."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any

from jiugong import _core
from jiugong._api.board_arrays import narrowed_array
from jiugong._errors import BoardError
from jiugong._intake.pairs import read_pairs
from jiugong._types import BoardLike, Shape

if TYPE_CHECKING:
    from jiugong._io.table import Table
    from jiugong._schema.options import ReadOptions

_READ_IT_FIRST = "Give that option to read, or to 'jiugong label FILE -o OUT', and exclude the result instead"


def excluded_puzzles(
    exclude: Any, goal: BoardLike | None, shape: Shape | None, rules: _core.Rules | None
) -> _core.PuzzleSet:
    """The puzzles of boards; or of a table, a `Dataset` or a file's path, or a list of those.

    Boards that come without goals get `goal`. `shape` is the sample's, or None if it has several.
    """
    puzzles = _core.PuzzleSet()
    if exclude is None:
        return puzzles
    if rules is None and isinstance(goal, _core.Board) and goal.rules != _core.Rules():
        rules = goal.rules
    is_several = isinstance(exclude, list | tuple) and len(exclude) > 0 and all(map(_is_source, exclude))
    for source in exclude if is_several else [exclude]:
        if _is_dataset(source):
            _add_rows(puzzles, source.starts, source.goals, goal)
        elif _is_table_or_file(source):
            try:
                _add_table_or_file(puzzles, source, goal, shape, rules)
            except BoardError as error:
                if "(--" not in str(error):
                    raise
                raise BoardError(f"exclude: {error}. {_READ_IT_FIRST}", error.row) from None
        else:
            _add_boards(puzzles, list(source) if isinstance(source, Set) else source, goal, shape, rules)
    return puzzles


def _is_dataset(value: Any) -> bool:
    """It goes by the attributes, because importing `Dataset` would load every file format."""
    return hasattr(value, "starts") and hasattr(value, "goals") and isinstance(value.columns, dict)


def _is_source(value: Any) -> bool:
    """Whether the value is a table, a `Dataset` or a path, and certainly not one record of a table."""
    if isinstance(value, Mapping):
        return isinstance(value.get("distance"), list)
    is_frame = hasattr(type(value), "columns") or hasattr(value, "column_names")
    return is_frame or _is_dataset(value) or isinstance(value, PathLike)


def _is_table_or_file(value: Any) -> bool:
    is_records = isinstance(value, list | tuple) and len(value) > 0 and isinstance(value[0], Mapping)
    return is_records or isinstance(value, Mapping) or _is_source(value)


def _add_boards(
    puzzles: _core.PuzzleSet,
    boards: Any,
    goal: BoardLike | None,
    shape: Shape | None,
    rules: _core.Rules | None,
) -> None:
    array = None if shape is None else narrowed_array(boards, shape, rules)
    if array and puzzles.add_plain(array.tiles, _core.Goal(array.shape, goal, rules)):
        return
    for _, window in read_pairs(boards, goal, shape, rules, name="exclude").windows(small=True):
        puzzles.add(window)


def _add_rows(puzzles: _core.PuzzleSet, starts: Any, goals: Any, goal: BoardLike | None) -> None:
    """Adds boards that show their shapes and rules. Rows that were marked as bad are skipped."""
    if goals is None:
        goals = _goals_for(starts, goal)
    for _, window in read_pairs(starts, goals, errors="mark", name="exclude").windows(small=True):
        puzzles.add(window)


def _goals_for(starts: Any, goal: BoardLike | None) -> Any:
    """The goals for a table that has none: the sample's, but the default where that has another shape."""
    if not isinstance(goal, _core.Board):
        return goal
    if isinstance(starts, list):
        return [goal if start is not None and start.shape == goal.shape else None for start in starts]
    return goal if starts.shape[1:] == goal.shape else None


def _add_table_or_file(
    puzzles: _core.PuzzleSet,
    source: Any,
    goal: BoardLike | None,
    shape: Shape | None,
    rules: _core.Rules | None,
) -> None:
    """Flat boards get the sample's shape. If some board does not fit it, each must show its own."""
    from jiugong._io.frames import is_dataset_dict, native, open_frame
    from jiugong._io.sources import open_source
    from jiugong._schema.options import ReadOptions

    def add(options: ReadOptions) -> None:
        if isinstance(source, PathLike):
            with open_source(source, options) as table:
                _add_table(puzzles, table, options, goal)
        else:
            for part in source.values() if is_dataset_dict(source) else [native(source)]:
                _add_table(puzzles, open_frame(part).table(), options, goal)

    try:
        add(ReadOptions(shape=shape, rules=rules))
    except BoardError:
        if shape is None:
            raise
        add(ReadOptions(rules=rules))


def _add_table(puzzles: _core.PuzzleSet, table: Table, options: ReadOptions, goal: BoardLike | None) -> None:
    from jiugong._io.puzzles import Puzzles

    found = Puzzles(table, options, checks_reach=False)
    if not found.schema.goal and not options.reader.proves_boards:
        # Labelled boards cannot be read without a goal.
        found = Puzzles(table, replace(options, goal=goal), checks_reach=False)
    for rows in found:
        if found.schema.goal or found.schema.shared_goal is not None:
            with rows.naming_places():
                for window in rows.windows():
                    puzzles.add(window)
        else:
            _add_rows(puzzles, rows.board_objects()[0], None, goal)
