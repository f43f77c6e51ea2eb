"""Starts and goals matched row by row."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from jiugong import _core
from jiugong._columns import WINDOW_ROWS, Column
from jiugong._errors import BoardError

if TYPE_CHECKING:
    from jiugong._types import BoardsLike, Errors, Shape


def marks_errors(errors: Errors) -> bool:
    if not isinstance(errors, str):
        raise TypeError(f'errors must be "raise" or "mark", not {type(errors).__name__}')
    if errors not in ("raise", "mark"):
        raise ValueError(f'errors must be "raise" or "mark", not {errors!r}')
    return errors == "mark"


def settle_lost(starts: set[str], goals: set[str]) -> tuple[str | None, str | None]:
    """What eight-digit starts and goals have lost. A column's own boards decide, else the other's."""
    start, goal = (next(iter(found)) if len(found) == 1 else None for found in (starts or goals, goals or starts))
    return start, goal


class Pairs:
    def __init__(self, starts: BoardsLike, goals: BoardsLike | None, shape: Shape | None, errors: Errors) -> None:
        _core.check_options(shape=shape)
        self._shape, self._mark_errors = shape, marks_errors(errors)
        self._starts, self._goals = Column(starts, is_goal=False), Column(goals, is_goal=True)
        for one, other in ((self._goals, self._starts), (self._starts, self._goals)):
            if one.length == 1 and other.length not in (None, 1):
                one.repeat_first()
        lengths = {column.length for column in (self._starts, self._goals) if column.length is not None}
        if len(lengths) > 1:
            raise BoardError(
                f"goals: there are {self._goals.length} goals for {self._starts.length} starts; "
                "give one goal for all, or one for each start"
            )
        self.length = lengths.pop() if lengths else 1

    def repeat(self, length: int) -> None:
        """Let a single pair serve this many rows."""
        for column in (self._starts, self._goals):
            if column.length == 1:
                column.repeat_first()
        self.length = length

    @cached_property
    def lost(self) -> tuple[str | None, str | None]:
        return settle_lost(self._starts.lost_characters(), self._goals.lost_characters())

    def windows(self, *, small: bool = False) -> Iterator[tuple[slice, _core.Window]]:
        """`small` keeps the windows short even for arrays, where each row's answer takes memory too."""
        in_place = self._starts.is_read_in_place and self._goals.is_read_in_place
        step = max(self.length, 1) if in_place and not small else WINDOW_ROWS
        for first in range(0, self.length, step):
            rows = slice(first, min(first + step, self.length))
            starts, goals = self._starts.rows(first, rows.stop), self._goals.rows(first, rows.stop)
            lost = self.lost if starts.has_eight_digits or goals.has_eight_digits else (None, None)
            yield rows, _core.Window(starts, goals, (first, rows.stop), self._shape, self._mark_errors, lost)
