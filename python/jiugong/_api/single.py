"""The functions for one puzzle that return paths. Those that return plain values are in the core."""

from __future__ import annotations

from collections.abc import Iterator

from jiugong import _core
from jiugong._api.path import Path, no_path
from jiugong._types import BoardLike, Shape


def path(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> Path | None:
    """A shortest solution, or None if there is none. The arguments are those of `solve`.

    Of all shortest solutions it is the one whose letters sort first, whatever the threads and tables.

    >>> path("12345678.", "123.46758").moves
    'LUL'
    """
    first, found, last = _core.shortest_path(start, goal, shape, rules, timeout, threads, progress)
    if found is None:
        return no_path(first, last)
    moves, lower_bound, blanks = found
    return Path._found(first, moves, lower_bound, blanks, last)


def all_paths(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    timeout: float | None = None,
) -> Iterator[Path]:
    """Every shortest solution, in the order of their letters. Each is found when it is asked for.

    Args:
        timeout: The seconds for finding each one. After them it raises `SearchTimeout`.

    >>> [found.moves for found in all_paths(".3/21")]
    ['DRULDR', 'RDLURD']
    """
    # Bad arguments are reported here and now, not at the first step of the iteration.
    puzzle = _core.Puzzle(start, goal, shape, rules)
    _core.Call(timeout)

    def paths() -> Iterator[Path]:
        (first, last), solutions = puzzle.boards, _core.ShortestPaths(puzzle)
        while (found := solutions.next(_core.Call(timeout))) is not None:
            yield Path._found(first, *found, goal=last)

    return paths()
