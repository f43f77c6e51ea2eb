"""The starts or the goals of a batch. NumPy and Arrow values are read in place, others as Python objects."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from math import prod
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from jiugong import _core
from jiugong._errors import BoardError
from jiugong._extras import require
from jiugong._intake.cells import as_array, is_empty, part

if TYPE_CHECKING:
    from jiugong._types import Shape

# Small enough that a window of any dtype stays within a few megabytes.
WINDOW_ROWS = 1 << 14
_ROWS_THAT_SHOW_A_BATCH = 3
_SINGLE_TYPES = (str, bytes, bytearray, Real, _core.Board)


class Column:
    """A board for each row, or one board for all rows (then `length` is None).

    A sequence is taken as a board for each row. `one_or_many` finds out whether it is one board's cells.
    """

    def __init__(
        self,
        values: Any,
        *,
        is_goal: bool,
        name: str | None = None,
        shape: Shape | None = None,
        by_row: bool = False,
    ) -> None:
        """`name` is what errors call the argument. With `shape`, an array may have several leading axes.

        With `by_row`, each item is known to be a board, so the items are never taken together as one board.
        """
        self.is_goal, self._by_row = is_goal, by_row
        self._name = name or ("goal" if is_goal else "start")
        self._plural = name or f"{self._name}s"
        self._values: Any = values
        self.length: int | None = None
        self.axes: tuple[int, ...] = ()
        """The leading axes, whose product is `length`."""
        # A data frame's column holds a board in each row, unless its values clearly make one board.
        self.is_series = (hasattr(values, "iloc") or _offers_arrow(values)) and len(
            getattr(values, "shape", ())
        ) < 2
        if (values is None and is_goal) or isinstance(values, _SINGLE_TYPES):
            return
        axes: tuple[int, ...] = ()
        if shape is not None and getattr(values, "ndim", 0) > 2:
            axes = _core.leading_axes(values.shape, shape)
        if len(axes) > 1:
            array = np.asanyarray(values)
            values = array.reshape(-1, *array.shape[len(axes) :])
        self._values = self._container(values)
        if getattr(self._values, "ndim", 1) > 0:
            self.length = len(self._values)
            self.axes = axes if len(axes) > 1 else (self.length,)

    def _container(self, values: Any) -> Any:
        """The values as something that has a length and that `part` can slice."""
        if isinstance(values, np.ndarray):
            return self._checked(values if _is_masked(values) else np.asarray(values))
        if isinstance(values, Sequence) and not isinstance(values, memoryview):
            return values if isinstance(values, list | tuple | range) else list(values)
        if hasattr(values, "npartitions") and hasattr(values, "index"):
            # Dask's frames cannot be sliced by position.
            values = values.compute()
        if (arrow := _as_arrow(values)) is not None:
            return arrow
        if hasattr(values, "__arrow_c_stream__") and not hasattr(values, "__array__"):
            # A stream with a column for each cell. Iterating over it would give its batches, not its rows.
            values = require("pyarrow", "parquet", "a stream of several columns").table(values)
        if (
            hasattr(values, "__array__")
            or hasattr(values, "__array_interface__")
            or isinstance(values, memoryview)
        ):
            # Converting may copy the whole container, so a long one is converted a window at a time.
            is_view = hasattr(values, "iloc") and isinstance(getattr(values, "dtype", None), np.dtype)
            can_slice = (
                getattr(values, "ndim", 1) > 0
                and hasattr(values, "__len__")
                and hasattr(values, "__getitem__")
            )
            is_large = can_slice and not is_view and len(values) > WINDOW_ROWS
            return values if is_large else self._checked(as_array(values))
        if isinstance(values, Iterable) and not isinstance(values, Mapping | Set):
            return list(values)
        raise TypeError(
            f"{self._plural} must be a sequence or an array of boards, not {type(values).__name__}"
        )

    def _checked(self, array: Any) -> Any:
        """The array with a board in each row. One that holds neither numbers nor text is refused."""
        if array.dtype.kind not in "iufOUST":
            raise TypeError(f"{self._plural} must hold numbers or text, not {array.dtype}")
        if array.shape[1:] == (1,) and not _is_board_of_one_column(array):
            # An `(N, 1)` array is a table of one column, unless its values make a board of that shape.
            array = array[:, 0]
        # A byte string that holds the byte 1 is raw tiles, not text. It is read as numbers, because NumPy
        # drops a string's trailing zeros, and with them a blank in the last cell.
        if (
            type(array) is np.ndarray
            and array.dtype.kind == "S"
            and array.ndim == 1
            and 1 in array[:1].tobytes()
        ):
            return array[:, None].view(np.uint8)
        return array

    @property
    def may_be_one_board(self) -> bool:
        """Whether its rows are few enough to be the cells or the rows of one small board."""
        return not self._by_row and len(self.axes) == 1 and self.axes[0] <= _core.MAX_CELLS

    def large_board(self, reader: _core.Reader) -> Any:
        """The values, if together they are one board of more than `MAX_CELLS` cells; else None.

        An ordinary batch shows in its first rows, which are boards themselves, and is not read further.
        """
        values = self._values
        if self._by_row or self.is_series or len(self.axes) != 1 or self.axes[0] < 2:
            return None
        if isinstance(values, np.ndarray):
            if values.itemsize == 1 or values.ndim > 2 or values.size <= _core.MAX_CELLS:
                return None
        elif not isinstance(values, list | tuple | range):
            return None
        if all(reader.form(row) for row in values[:_ROWS_THAT_SHOW_A_BATCH]):
            return None
        cells, _, _ = reader.form(values) or (0, None, False)
        return values if cells > _core.MAX_CELLS else None

    def use_for_all_rows(self, board: Any) -> None:
        """Let this one board serve every row."""
        self._values, self.length, self.axes = board, None, ()

    def repeat_only_row(self) -> None:
        """Let the column's only row serve every row. An empty one stays a default goal, or a bad start."""
        board = self.part(0, 1)[0]
        if is_empty(board):
            board = None if self.is_goal else ""
        self.use_for_all_rows(board)

    def broadcast(self, axes: tuple[int, ...]) -> None:
        """Repeat the rows to fill these leading axes, as NumPy would."""
        if self.length is None or self.axes == axes:
            return
        if self.length == 1:
            self.repeat_only_row()
            return
        rows = np.broadcast_to(np.arange(self.length).reshape(self.axes), axes).ravel()
        values = self.part(0, self.length)
        self._values = values[rows] if isinstance(values, np.ndarray) else [values[row] for row in rows]
        self.length, self.axes = len(rows), axes

    def first_object(self) -> Any:
        """The first value that is not empty; None unless the column holds Python objects."""
        if self.length is None:
            return self._values
        if isinstance(self._values, list | tuple) or getattr(self._values, "dtype", None) == np.dtype(object):
            return next((value for value in self._values if not is_empty(value)), None)
        return None

    def window_end(self, first: int, reader: _core.Reader) -> int | None:
        """The end of the window that starts at this row; None where a window can be of any size."""
        if isinstance(self._values, _core.ArrowColumn):
            return min(self._values.window_end(first), first + reader.max_listed_rows)
        if isinstance(self._values, np.ndarray) and self._values.ndim > 1:
            cells = prod(self._values.shape[1:])
            if cells > _core.MAX_CELLS:
                return first + max(1, WINDOW_ROWS * _core.MAX_CELLS // cells)
        if self.length is None or (type(self._values) is np.ndarray and _is_native_matrix(self._values)):
            return None
        return first + min(WINDOW_ROWS, reader.max_listed_rows)

    def part(self, first: int, stop: int) -> Any:
        """These rows as a list or an array."""
        if isinstance(self._values, list | tuple | range | np.ndarray):
            return self._values[first:stop]
        if isinstance(self._values, _core.ArrowColumn):
            return self._values.values(first, stop)
        return self._checked(as_array(part(self._values, first, stop)))

    def objects(self, first: int, stop: int) -> list[Any]:
        """These rows as Python's own values."""
        return [self._values] * (stop - first) if self.length is None else as_objects(self.part(first, stop))

    def read(
        self, first: int, stop: int, reader: _core.Reader, *, marks_errors: bool = False
    ) -> _core.BoardColumn:
        """These rows as the core takes them."""
        make = _core.ColumnReader(reader, self.is_goal, self._name)
        if self.length is None:
            try:
                return make.one(self._values)
            except BoardError:
                # A bad start that all rows share marks each of them. A bad goal for all is raised even so,
                # as any bad option is.
                if self.is_goal or not marks_errors:
                    raise
                return make.listed(self.objects(first, stop), 0, stop - first)
        if type(self._values) is list:
            return make.listed(self._values, first, stop - first)
        if isinstance(self._values, _core.ArrowColumn):
            return make.arrow(self._values, first, stop)
        window = self.part(first, stop)
        column = _read_array(window, make) if isinstance(window, np.ndarray) and len(window) else None
        return column or make.listed(as_objects(window), 0, stop - first)

    def lost_characters(self) -> set[str]:
        """Whether these boards suggest that 8-digit ones lost a trailing "dot", a leading "zero", or both."""
        if self.length is None:
            return set(_core.lost_character([self._values], False))
        if getattr(self._values, "shape", ())[1:] not in ((), (1,)):
            return set()
        windows = (self.objects(first, first + WINDOW_ROWS) for first in range(0, self.length, WINDOW_ROWS))
        return {lost for window in windows for lost in _core.lost_character(window, True)}


def _is_board_of_one_column(array: Any) -> bool:
    # A board has no number above its length. Most tables do, and are then not read as a whole.
    is_large = len(array) > _core.MAX_CELLS
    if len(array) < 2 or (is_large and (array.dtype.kind not in "iuf" or (array[:8] > len(array)).any())):
        return False
    return _core.Reader().form(array) is not None


def _offers_arrow(values: Any) -> bool:
    return hasattr(values, "__arrow_c_stream__") or hasattr(values, "__arrow_c_array__")


def _as_arrow(values: Any) -> _core.ArrowColumn | None:
    """The values as an Arrow column, if they are stored as one. Exporting any other would copy it."""
    if not (hasattr(values, "iloc") or _offers_arrow(values)) or len(getattr(values, "columns", ())) > 1:
        return None
    if hasattr(values, "iloc"):
        column = values.iloc[:, 0] if values.shape[1:] == (1,) else values
        array: Any = getattr(column, "array", None)
        values = array.__arrow_array__() if type(array).__name__.startswith("Arrow") else None
    return _core.ArrowColumn.of(values) if _offers_arrow(values) else None


def _is_masked(array: Any) -> bool:
    """Whether it is a masked array. Checking its type would import `numpy.ma`, which is slow."""
    return hasattr(array, "mask")


def _is_native_matrix(array: np.ndarray[Any, Any]) -> bool:
    """Whether the core can read this array of boards in place."""
    return (
        array.ndim in (2, 3)
        and array.dtype.isnative
        and (array.dtype.kind in "iu" or array.dtype.char in "fd")
    )


def _read_array(window: np.ndarray[Any, Any], make: _core.ColumnReader) -> _core.BoardColumn | None:
    """Hand an array's memory to the core. None if its rows must be read as Python objects instead."""
    kind = window.dtype.kind
    if kind in "iuf" and window.ndim in (2, 3):
        masked = b""
        if _is_masked(window):
            masked = np.ma.getmaskarray(window).any(axis=tuple(range(1, window.ndim))).tobytes()
        matrix = np.asarray(window)
        if matrix[0].size > _core.MAX_LARGE_CELLS:
            # The core refuses it by its shape alone, so it is not worth converting.
            matrix = np.broadcast_to(0, matrix.shape)
        return make.array(matrix if _is_native_matrix(matrix) else matrix.astype(np.float64), masked)
    if kind not in "OSU" or window.ndim > 1 or _is_masked(window) or not window.itemsize:
        return None
    window = np.require(window, window.dtype.newbyteorder("="), ["C", "A"])
    if kind == "O":
        return make.objects(window)
    if kind == "S":
        return make.byte_strings(window[:, None].view(np.uint8))
    return make.characters(window[:, None].view(np.uint32))


def as_objects(window: Any) -> list[Any]:
    """The rows of a list or an array as Python objects."""
    if not isinstance(window, np.ndarray):
        return list(window)
    # tolist() would hide a mask or a float's low precision, and expand rows that are far too large.
    needs_care = _is_masked(window) or window.dtype.char in "ef"
    return list(window) if needs_care or window[:1].size > _core.MAX_CELLS else list(window.tolist())
