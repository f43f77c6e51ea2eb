"""The values in a table's cells, whichever library holds them."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from math import inf, prod
from typing import Any

import numpy as np

from jiugong import _core


class _Absent:
    """The value of a key that this record lacks and others have. Unlike None, it is not written back."""


ABSENT = _Absent()
_TENSOR = "arrow.fixed_shape_tensor"
_MISSING_WORDS = {"na", "<na>", "n/a", "#n/a", "nan", "null", "none", "?", "-"}


class LongDecimal(float):
    """A number from JSON that keeps its text, to be written as it was read.

    It is one that a float would round, or `NaN` or `Infinity`, which standard JSON lacks.
    """

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text

    def exceeds_a_float(self) -> bool:
        """Whether it has more digits or range than any float, and so is not just a float printed in full."""
        digits = self.text.lower().partition("e")[0].replace(".", "").strip("-0")
        return len(digits) > 17 or (digits.isdigit() and not 0 < abs(self) < inf)


read_decimal = partial(_core.read_decimal, LongDecimal)
"""The text of a JSON number as a float, or as a `LongDecimal` where a float would round it."""


class LazyColumns(Sequence[Any]):
    """Columns that are each made on first use, since most of a wide table is never looked at."""

    def __init__(self, count: int, make: Callable[[int], Any]) -> None:
        self._indices, self._make = range(count), make
        self._made: dict[int, Any] = {}

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, index: Any) -> Any:
        if (index := self._indices[index]) not in self._made:
            self._made[index] = self._make(index)
        return self._made[index]


def part(column: Any, first: int, stop: int) -> Any:
    """These rows of a column, by position. A plain slice of a pandas Series may go by label."""
    return getattr(column, "iloc", column)[first:stop]


def as_array(column: Any) -> np.ndarray[Any, Any]:
    """The column as a NumPy array. Arrow's categories are decoded first, or a null would get a value."""
    if type(column).__module__.startswith("pyarrow"):
        if getattr(column, "num_columns", 0):
            return np.stack([as_array(each) for each in column.columns], axis=1)
        if hasattr(getattr(column, "type", None), "index_type"):
            return np.asarray(column.cast(column.type.value_type))
    return np.asarray(column)


def as_list(column: Any) -> list[Any]:
    if isinstance(column, list):
        return column
    if hasattr(column, "to_pylist"):
        values = _arrow_values(column)
    else:
        method = getattr(column, "to_list", None) or getattr(column, "tolist", None)
        values = list(method() if method else column)
    if (positions := _tensor_positions(column)) is None:
        return values
    return [None if is_empty(flat) else np.array(flat, object)[positions].tolist() for flat in values]


def _tensor_positions(column: Any) -> np.ndarray[Any, Any] | None:
    """For a column of Arrow's tensor type, where each element of a tensor stands in its flat list."""
    kind: Any = getattr(column, "type", None) or getattr(column, "dtype", None)
    kind = getattr(kind, "pyarrow_dtype", kind)
    if getattr(kind, "extension_name", None) == _TENSOR:
        shape, permutation = kind.shape, kind.permutation
    elif hasattr(kind, "ext_name") and kind.ext_name() == _TENSOR:
        stated = json.loads(kind.ext_metadata())
        shape, permutation = stated["shape"], stated.get("permutation")
    else:
        return None
    return np.arange(prod(shape)).reshape(shape).transpose(permutation or range(len(shape)))


def _arrow_values(column: Any) -> list[Any]:
    """An Arrow column as a list.

    Times that Python cannot hold are given in UTC if their zone is unknown, and else as plain numbers.
    """
    with suppress(OverflowError, ValueError, KeyError, ImportError):
        return list(column.to_pylist())
    with suppress(OverflowError, ValueError, KeyError, ImportError):
        return list(column.cast(_plain_times(column.type)).to_pylist())
    return list(column.cast(_plain_times(column.type, as_numbers=True)).to_pylist())


def _plain_times(kind: Any, *, as_numbers: bool = False) -> Any:
    """The Arrow type with each timestamp in it changed to UTC, or with `as_numbers` to an integer."""
    arrow = sys.modules["pyarrow"]
    if arrow.types.is_temporal(kind) and as_numbers:
        return arrow.type_for_alias(f"int{kind.bit_width}")
    if arrow.types.is_timestamp(kind):
        return arrow.timestamp(kind.unit, kind.tz and "+00:00")
    fields = [kind.field(index) for index in range(kind.num_fields)]
    fields = [field.with_type(_plain_times(field.type, as_numbers=as_numbers)) for field in fields]
    if arrow.types.is_struct(kind):
        return arrow.struct(fields)
    return arrow.large_list(fields[0]) if hasattr(kind, "value_field") else kind


def as_values(column: Any) -> list[Any]:
    """The column as a list, with None in place of `ABSENT`."""
    values = as_list(column)
    has_absent = _Absent in set(map(type, values))
    return [None if value is ABSENT else value for value in values] if has_absent else values


def is_empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return (
        value is None
        or value is ABSENT
        or type(value).__name__ == "NAType"
        or (isinstance(value, float) and value != value)
    )


def is_missing(value: Any) -> bool:
    """Whether the value is empty, or a word for a missing value such as "NA" or "null"."""
    return is_empty(value) or (isinstance(value, str) and value.strip().lower() in _MISSING_WORDS)


def distinct_texts(column: Any) -> set[str]:
    """The column's distinct values as text. Repeats are dropped first, which is quick for a long column."""
    values = as_list(column)
    with suppress(TypeError):
        values = list(set(values))
    return set(map(str, as_values(values)))


def long_decimals(values: list[Any]) -> Iterator[LongDecimal]:
    """Each `LongDecimal`, at any depth. For speed, the types of a whole level are looked at first."""
    while values:
        types = set(map(type, values))
        if LongDecimal in types:
            yield from (value for value in values if type(value) is LongDecimal)
        lists = [value for value in values if type(value) is list] if list in types else []
        dicts = [value.values() for value in values if type(value) is dict] if dict in types else []
        values = list(chain(chain.from_iterable(lists), chain.from_iterable(dicts)))


def has_long_decimals(values: list[Any]) -> bool:
    return next(long_decimals(values), None) is not None


def _json_stand_in(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else as_text(value)


to_json = json.JSONEncoder(ensure_ascii=False, default=_json_stand_in).encode


def to_exact_json(value: Any, encode: Callable[[Any], str] = to_json) -> str:
    """The value as JSON with every digit of each `LongDecimal`. `encode` writes the other values."""
    if isinstance(value, LongDecimal):
        return value.text
    if isinstance(value, list):
        return "[" + ", ".join(to_exact_json(item, encode) for item in value) + "]"
    if isinstance(value, dict):
        members = (f"{to_json(str(key))}: {to_exact_json(item, encode)}" for key, item in value.items())
        return "{" + ", ".join(members) + "}"
    return encode(value)


def as_text(value: Any, encode: Callable[[Any], str] = to_json) -> str:
    """The value as the text of a cell. A list or a record becomes JSON, written by `encode`."""
    if value is None or value is ABSENT:
        return ""
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return encode(value) if isinstance(value, list | tuple | dict) else str(value)


def as_texts(column: Any) -> list[str]:
    values = as_list(column)
    types = set(map(type, values))
    if types <= {str}:
        return values
    if types <= {int, float, bool}:
        return list(map(str, values))
    encode = to_exact_json if has_long_decimals(values) else to_json
    return [as_text(value, encode) for value in values]


def distinct_names(names: Iterable[str]) -> list[str]:
    """The names, with a number added to each repeat so that all differ."""
    names = list(names)
    taken, seen, distinct = set(names), set(), []
    for name in names:
        fresh, number = name, 1
        while name in seen and fresh in taken:
            number += 1
            fresh = f"{name}_{number}"
        seen.add(name)
        taken.add(fresh)
        distinct.append(fresh)
    return distinct


def column_keys(names: Iterable[str]) -> list[str]:
    """The names without case or outer spaces. The columns of several files are matched by these."""
    return distinct_names(name.strip().casefold() for name in names)


def unused_name(name: str, taken: Iterable[object]) -> str:
    """The name for a result column, with "jiugong_" before it if the user's table has that name already."""
    known = {str(other).strip().casefold() for other in taken}
    while name in known:
        name = f"jiugong_{name}"
    return name


def without_prefix(name: str) -> str:
    """The name without the prefix that `unused_name` may have added."""
    while name.startswith("jiugong_"):
        name = name.removeprefix("jiugong_")
    return name
