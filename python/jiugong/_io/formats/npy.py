"""NumPy's .npy and .npz. Arrays of objects are pickles, and are refused."""

from __future__ import annotations

import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeAlias

import numpy as np

from jiugong._intake.cells import LongDecimal, as_list, as_texts, distinct_names, long_decimals
from jiugong._io.spool import SpooledColumn, spooled
from jiugong._io.table import CHUNK_BYTES, FileFault, as_damage, rows_per_chunk

Array: TypeAlias = np.ndarray[Any, Any]
# np.load refuses a longer header unless it is told to trust the file.
_MAX_HEADER_BYTES = 10_000


def checked(array: Array) -> Array:
    """Refuse text that is not Unicode. NumPy accepts it, and fails only when it is converted to a `str`."""
    for name in array.dtype.names or ():
        checked(array[name])
    if array.dtype.kind == "U" and array.nbytes:
        codes = array[..., np.newaxis].view(np.dtype(np.uint32).newbyteorder(array.dtype.byteorder))
        if codes.max() > sys.maxunicode:
            raise FileFault("the array is damaged: its text is not Unicode")
    return array


def _mapped(path: Path) -> Array:
    with as_damage("the array"):
        try:
            return np.asarray(np.load(path, mmap_mode="r", max_header_size=CHUNK_BYTES))
        except ValueError as error:
            if "Python objects" not in str(error):
                raise
    raise FileFault(
        "an array of objects is a pickle, which could run code and is never opened; save numbers or strings"
    )


def opener(path: Path) -> Callable[[], Array]:
    """A function that gives the array. A large one is mapped anew each time, so that no mapping outlives its
    use: its pages leave memory, and the file can be replaced.
    """
    array = _mapped(path)
    if array.nbytes > CHUNK_BYTES // 8:
        checked(array[:20] if array.ndim else array)
        return lambda: _mapped(path)
    return checked(array.copy()).view


def member_openers(path: Path, scratch: Path) -> dict[str, Callable[[], Array]]:
    openers = {}
    with as_damage("the archive"), zipfile.ZipFile(path) as archive:
        for number, name in enumerate(archive.namelist()):
            with archive.open(name) as member, open(unpacked := scratch / f"{number}.npy", "wb") as copy:
                shutil.copyfileobj(member, copy)
            openers[name.removesuffix(".npy")] = opener(unpacked)
    return openers


def _numbers(part: Any) -> Array | None:
    """The part as an array that holds its values exactly. None if they can only be written as text."""
    if isinstance(part, np.ndarray):
        return part
    if hasattr(part, "to_pylist"):
        return _arrow_numbers(part)
    kinds = set(map(type, part))
    types = {float if kind is LongDecimal else kind for kind in kinds}
    # Text is ruled out first, because NumPy would pad all of it to the length of the longest.
    if len(types) != 1 or not types <= {bool, int, float, list} or '"' in as_texts(part[:1])[0]:
        return None
    with suppress(ValueError, OverflowError):
        array = np.array(part)
        if array.dtype.kind == "f" and kinds != {float}:
            # NumPy also makes floats of integers from 2**63 up, and of large ones that stand beside floats.
            cells = np.array(part, object).ravel().tolist()
            if set(map(type, cells)) == {int} and min(cells) >= 0:
                return np.array(part, np.uint64)
            is_rounded = any(each.text[-1].isdigit() for each in long_decimals(cells))
            if is_rounded or any(type(cell) is int and abs(cell) > 2**53 for cell in cells):
                return None
        if array.dtype.kind in "biuf":
            return array
    return None


def _arrow_numbers(part: Any) -> Array | None:
    """Numbers keep their width and sign, also within lists."""
    kind, types = part.type, sys.modules["pyarrow"].types
    while hasattr(kind, "value_type"):
        kind = kind.value_type
    if part.null_count or not (types.is_integer(kind) or types.is_floating(kind) or types.is_boolean(kind)):
        return None
    array = np.asarray(part) if kind == part.type else _numbers(as_list(part))
    return None if array is None else array.astype(kind.to_pandas_dtype(), copy=False)


class _TypedColumn:
    """A column in one NumPy type: numbers if all its parts have the same kind and shape, and else text."""

    def __init__(self, parts: SpooledColumn) -> None:
        self._parts = parts
        found = [
            array if (array := _numbers(part)) is None else array[:0].copy() for part in parts if len(part)
        ]
        arrays = [array for array in found or map(_numbers, parts) if array is not None]
        self._is_text = (
            len(arrays) < len(found) or len({(each.dtype.kind, each.shape[1:]) for each in arrays}) != 1
        )
        if self._is_text:
            longest = max(map(len, chain.from_iterable(map(as_texts, parts))), default=0)
            arrays = [np.empty(0, f"U{max(longest, 1)}")]
        self.empty = np.concatenate(arrays)
        self.rows = sum(map(len, parts))

    def __iter__(self) -> Iterator[Any]:
        return map(as_texts if self._is_text else _numbers, self._parts)


def _write_array(file: IO[bytes], columns: dict[str, _TypedColumn]) -> None:
    """Several columns become the fields of one array."""
    fields = np.dtype(
        [(name, column.empty.dtype, column.empty.shape[1:]) for name, column in columns.items()]
    )
    first, *others = columns.values()
    dtype, sides = (fields, ()) if others else (first.empty.dtype, first.empty.shape[1:])
    facts = {
        "descr": np.lib.format.dtype_to_descr(dtype),
        "fortran_order": False,
        "shape": (first.rows, *sides),
    }
    # NumPy's own function writes Latin-1, which cannot hold every name.
    header = ascii(facts).encode()
    header += b" " * (-(len(header) + 11) % np.lib.format.ARRAY_ALIGN) + b"\n"
    if len(header) > _MAX_HEADER_BYTES:
        raise ValueError(
            f"NumPy would not load an .npy with these {len(columns)} columns; write .npz or Parquet"
        )
    file.write(np.lib.format.magic(1, 0) + len(header).to_bytes(2, "little") + header)
    step = rows_per_chunk(fields.itemsize)
    for parts in zip(*columns.values(), strict=True):
        rows = 0 if parts[0] is None else len(parts[0])
        for start in range(0, rows, step):
            records = np.empty(min(step, rows - start), fields)
            for name, part in zip(columns, parts, strict=True):
                records[name] = part[start : start + step]
            file.write(records.tobytes())


def write(file: IO[bytes], names: list[str], chunks: Iterable[Sequence[Any]], *, zipped: bool) -> None:
    """An .npz has an array for each column; an .npy of several columns has a named field for each."""
    with spooled(len(names), chunks) as parts:
        columns = dict(
            zip(distinct_names(name or "index" for name in names), map(_TypedColumn, parts), strict=True)
        )
        if not zipped:
            return _write_array(file, columns)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, column in columns.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    _write_array(member, {"values": column})
    return None
