"""`Path`: a solution, as the sequence of its boards."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Any, overload

from jiugong import _late
from jiugong._arguments import whole_number
from jiugong._core import MAX_CELLS, Board
from jiugong._ipython import explain_missing_path
from jiugong._types import BoardLike, FileName, ImageLike, OutFile, Size

_OPPOSITES = str.maketrans("UDLR", "DURL")
_MOST_CELLS_HELD = 10**8


class Path(Sequence[Board]):
    """The boards from start to goal, so `len(path) == len(path.moves) + 1`. Immutable and picklable.

    `path`, `all_paths`, `search` and `approximate` return one. A notebook shows it as an animation.
    """

    __module__ = "jiugong"
    __slots__ = ("_blanks", "_goal", "_lower_bound", "_moves", "_start")

    def __init__(self, start: Board, moves: str, lower_bound: int, blanks: bytes = b"", /) -> None:
        """If the board has several blanks, `blanks` gives the cell of the blank that each letter
        moves.
        """
        if not isinstance(start, Board) or not isinstance(moves, str):
            raise TypeError("a Path takes a Board, the blank's moves as text, and a lower bound; see path()")
        if moves.strip("UDLR"):
            raise ValueError("moves must hold only the letters U, D, L and R")
        if not isinstance(blanks, bytes) or len(blanks) not in (0, len(moves)):
            raise ValueError("blanks must be bytes, one for each move")
        start._after(moves, blanks)
        self._blanks = blanks
        self._goal: Board | None = None
        self._start, self._moves, self._lower_bound = start, moves, whole_number("lower_bound", lower_bound)
        if self._lower_bound > self.length:
            raise ValueError(f"lower_bound is {lower_bound}, but the path needs only {self.length}")

    @staticmethod
    def _found(
        start: Board, moves: str, lower_bound: int, blanks: bytes = b"", goal: Board | None = None
    ) -> Path:
        """Make a path from the core's result without the checks, which take a tenth of a small
        search.
        """
        path = object.__new__(Path)
        path._start, path._moves, path._lower_bound, path._blanks = start, moves, lower_bound, blanks
        path._goal = goal
        return path

    def _drawn_goal(self) -> Board:
        """The goal that was asked for. It differs from the last board if it leaves cells open."""
        return self._goal or self[-1]

    @property
    def moves(self) -> str:
        """The blank's moves: one of the letters U, D, L and R for each tile that slides."""
        return self._moves

    @property
    def tile_moves(self) -> str:
        """The direction in which each tile slides, which is the opposite of the blank's."""
        return self._moves.translate(_OPPOSITES)

    @property
    def tiles(self) -> tuple[Any, ...]:
        """The tile that slides at each move: its number, or its label under `tiles="any"`."""
        return self._start._sliding(self._moves, self._blanks)

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """For each move, the cells that the tile slides from and to, numbered row by row from 0."""
        return self._start._cells(self._moves, self._blanks)

    @property
    def length(self) -> int:
        """The number of moves. It is `len(moves)`, unless the metric lets one move slide several
        tiles.
        """
        return self._start._length(self._moves, self._blanks)

    @property
    def lower_bound(self) -> int:
        """A proven lower bound on the length of any solution."""
        return self._lower_bound

    @property
    def optimal(self) -> bool:
        """Whether it is proven that no solution is shorter."""
        return self.length == self._lower_bound

    def player(self) -> _late.Player:
        """Return the animation with play, pause and step buttons and a slider, for a trusted
        notebook.
        """
        from jiugong._draw.widget import Player

        return Player(self)

    @staticmethod
    def _check_file(file: FileName, *, fps: float | None, **picture: Any) -> None:
        """Raise the error that `save` would raise for these arguments, so that a command can fail early."""
        from jiugong._draw.files import path_format
        from jiugong._draw.plain import Plain

        path_format(file, Plain.if_asked(**picture), fps)

    def save(
        self,
        file: OutFile,
        *,
        goal: BoardLike | None = None,
        image: ImageLike | None = None,
        size: Size | None = None,
        numbers: bool | None = None,
        fps: float | None = None,
        format: str | None = None,
    ) -> None:
        """Write the path as `.svg` or `.html`, or as `.png` or `.gif` with the `image` extra.

        With `image`, `size` or `numbers` the file animates the plain pictures of `render_batch`.

        Args:
            file: A name or an open file.
            goal: Tiles that stand where it has them are green. The default is the path's own goal.
            fps: The moves shown in a second, from 0.01 to 50. Without it, tiles slide smoothly.
        """
        from jiugong._draw.files import save_path
        from jiugong._draw.plain import Plain
        from jiugong._draw.widget import Player

        save_path(self, file, goal, Plain.if_asked(image, size, numbers), fps, format, Player)

    def __len__(self) -> int:
        return len(self._moves) + 1

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Board, ...]: ...
    def __getitem__(self, index: int | slice) -> Board | tuple[Board, ...]:
        if isinstance(index, slice):
            return self._held(range(len(self))[index])
        try:
            played = range(len(self))[operator.index(index)]
        except IndexError:
            raise IndexError(f"there is no board {index} in a path of {len(self)} boards") from None
        return self._start._after(self._moves[:played], self._blanks[:played])

    def __iter__(self) -> Iterator[Board]:
        if self._blanks:
            steps = zip(self._moves, map(bytes, zip(self._blanks)), strict=True)
            return accumulate(steps, lambda board, step: board._after(*step), initial=self._start)
        return accumulate(self._moves, Board.apply, initial=self._start)

    def __reversed__(self) -> Iterator[Board]:
        if self._blanks:
            return reversed(tuple(self))
        return accumulate(self.tile_moves[::-1], Board.apply, initial=self[-1])

    def _held(self, indices: range) -> tuple[Board, ...]:
        """These boards all at once, unless they would not fit in memory."""
        rows, cols = self._start.shape
        if (cells := len(indices) * rows * cols) > _MOST_CELLS_HELD:
            raise ValueError(
                f"these boards have {cells:,} cells in all, but the limit is {_MOST_CELLS_HELD:,}; "
                "iterate over the path, or use its moves"
            )
        if not indices:
            return ()
        first, last = sorted((indices[0], indices[-1]))
        rest = Path._found(self[first], self._moves[first:last], 0, self._blanks[first:last])
        boards = tuple(islice(rest, 0, None, abs(indices.step)))
        return boards if indices.step > 0 else boards[::-1]

    def __array__(self, dtype: _late.DTypeLike | None = None, copy: bool | None = None) -> _late.NDArray[Any]:
        import numpy as np

        if copy is False:
            raise ValueError("a Path cannot become an array without a copy")
        own_type = str if self._start.rules.tiles == "any" else np.asarray(self._start).dtype
        tiles = np.array(
            [board.tiles for board in self._held(range(len(self)))], own_type if dtype is None else dtype
        )
        return tiles.reshape(len(self), *self._start.shape)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Path):
            return NotImplemented
        return (self._start, self._moves, self._blanks) == (other._start, other._moves, other._blanks)

    def __hash__(self) -> int:
        return hash((self._start, self._moves))

    def __reduce__(self) -> tuple[Any, ...]:
        arguments: tuple[Any, ...] = self._start, self._moves, self._lower_bound
        if self._blanks:
            arguments += (self._blanks,)
        if self._goal is None or self._goal == self[-1]:
            return Path, arguments
        return Path, arguments, (None, {"_goal": self._goal})

    def __repr__(self) -> str:
        shown = self._moves if len(self._moves) <= 120 else f"{self._moves[:120]}..."
        rows, cols = self._start.shape
        if rows * cols > MAX_CELLS:
            return f"<Path on a {rows}x{cols} board, {self._summary()}: {shown!r}>"
        return f"<Path from {str(self._start)!r} to {str(self[-1])!r}, {self._summary()}: {shown!r}>"

    def _summary(self) -> str:
        moves = "1 move" if self.length == 1 else f"{self.length} moves"
        return f"{moves} (optimal)" if self.optimal else f"{moves} (at least {self._lower_bound} needed)"

    def _repr_html_(self) -> str:
        from jiugong._draw.notebook import path_html

        return path_html(self)


def no_path(start: Board, goal: Board) -> Path | None:
    """Return None for an unsolvable pair. If that is a notebook cell's result, display the reason."""

    def show() -> None:
        from jiugong._draw.notebook import show_unsolvable

        show_unsolvable(start, goal)

    explain_missing_path(show)
    return None
