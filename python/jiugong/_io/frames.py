"""Tables in memory, from any library. This is the one place that tells their kinds apart.

No library is imported for that: if one is not loaded, no table can be of its types.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, TypeAlias

import numpy as np

from jiugong._extras import require
from jiugong._intake.cells import LazyColumns, as_list, part
from jiugong._io.formats.arrow import metadata_for_more_columns
from jiugong._io.table import ARRAY_CHUNK_ROWS, CHUNK_ROWS, Chunk, Table
from jiugong._schema.names import is_shape_name, role_of
from jiugong._text import listed

NewColumns: TypeAlias = dict[str, Any]
"""Each is a NumPy array of numbers or of text, or a list of text and None."""


@dataclass(frozen=True)
class Frame:
    """What jiugong needs from a table, whichever library holds it."""

    names: list[Any]
    length: int
    columns: Callable[[int, int], Sequence[Any]]
    """The columns of the rows from `first` up to `stop`."""
    with_columns: Callable[[NewColumns], Any]
    """A copy of the table with these columns added. One whose name is there already takes its place."""
    like: Callable[[dict[str, Any]], Any]
    """A new table of the same kind, made from lists or arrays."""
    chunk_rows: int = 2 * ARRAY_CHUNK_ROWS

    def table(self, first_row: int = 0) -> Table:
        def chunks() -> Iterator[Chunk]:
            for first in range(0, self.length, self.chunk_rows):
                stop = min(first + self.chunk_rows, self.length)
                yield Chunk(self.columns(first, stop), range(first_row + first, first_row + stop))

        return Table(list(map(str, self.names)), chunks, self.length, "row")


def _is_a(value: Any, module: str, *types: str) -> bool:
    return isinstance(value, tuple(getattr(sys.modules.get(module), name, ()) for name in types))


def native(table: Any) -> Any:
    """The table that a narwhals frame wraps. Any other table is returned as it is."""
    return table.to_native() if hasattr(table, "to_native") else table


def is_dask(table: Any) -> bool:
    return hasattr(table, "map_partitions") and hasattr(table, "columns")


def is_lazy_polars(table: Any) -> bool:
    return _is_a(table, "polars", "LazyFrame")


def is_dataset_dict(table: Any) -> bool:
    return _is_a(table, "datasets", "DatasetDict")


def open_frame(table: Any) -> Frame:
    """A lazy table is computed. To keep one lazy, open each of its parts instead."""
    if is_dask(table):
        pandas, dask = open_frame(table.compute()), sys.modules["dask.dataframe"]
        return replace(pandas, like=lambda columns: dask.from_pandas(pandas.like(columns), npartitions=1))
    if is_lazy_polars(table):
        eager = _polars(table.collect())
        return replace(eager, like=lambda columns: eager.like(columns).lazy())
    if hasattr(table, "iloc") and hasattr(table, "assign"):
        return _pandas(table)
    if _is_a(table, "polars", "DataFrame"):
        return _polars(table)
    if _is_a(table, "pyarrow", "Table", "RecordBatch"):
        return _arrow(table)
    if _is_a(table, "datasets", "Dataset"):
        return _hugging_face(table)
    if isinstance(table, Mapping):
        return _columns(table)
    if isinstance(table, list | tuple) and all(isinstance(record, Mapping) for record in table):
        return _records(table)
    if hasattr(table, "__arrow_c_stream__"):
        arrow = require("pyarrow", "parquet", f"A {type(table).__name__}")
        try:
            reader = arrow.RecordBatchReader.from_stream(table)
        except arrow.ArrowInvalid:
            pass  # A lone column offers a stream too, but not one of records.
        else:
            return _arrow(reader.read_all())
    raise TypeError(
        "table must be a pandas, polars, pyarrow, Dask or Hugging Face table, a dict of columns or a list of "
        f"records, not {type(table).__name__}; for boards alone, call solve_batch, and for a file, call read "
        "or run `jiugong label FILE`"
    )


def _is_text(values: Any) -> bool:
    return isinstance(values, list) or values.dtype.kind in "OUT"


def _pandas(table: Any) -> Frame:
    pandas = require("pandas", "pandas", "A data frame")
    # A goal or a shape may have been moved to the index. Other levels are left alone.
    levels = [
        name
        for name in table.index.names
        if isinstance(name, str) and name not in table.columns and (role_of(name) or is_shape_name(name))
    ]
    own = [column for _, column in table.items()]
    own += [pandas.Series(table.index.get_level_values(name)) for name in levels]
    # A NumPy array is sliced far more quickly than the Series that holds it.
    whole = [np.asarray(column) if isinstance(column.dtype, np.dtype) else column for column in own]

    def columns(first: int, stop: int) -> Sequence[Any]:
        return LazyColumns(len(whole), lambda index: part(whole[index], first, stop))

    def series(values: Any) -> Any:
        return pandas.array(values, "string") if _is_text(values) else values

    def with_columns(new: NewColumns) -> Any:
        return table.assign(**{name: series(values) for name, values in new.items()})

    return Frame([*table.columns, *levels], len(table), columns, with_columns, pandas.DataFrame)


def _polars(table: Any) -> Frame:
    polars = sys.modules["polars"]

    def with_columns(new: NewColumns) -> Any:
        return table.with_columns(
            polars.Series(name, values, polars.String if _is_text(values) else None)
            for name, values in new.items()
        )

    return Frame(
        table.columns,
        len(table),
        lambda first, stop: table[first:stop].get_columns(),
        with_columns,
        lambda columns: polars.DataFrame(columns, strict=False),
    )


def _arrow_array(values: Any) -> Any:
    arrow = sys.modules["pyarrow"]
    return arrow.array(values, arrow.string() if _is_text(values) else None)


def _arrow(table: Any) -> Frame:
    def with_columns(new: NewColumns) -> Any:
        arrow, names = sys.modules["pyarrow"], table.schema.names
        fields, arrays = list(table.schema), list(table.columns)
        for name, values in new.items():
            array = _arrow_array(values)
            if name in names:
                index = names.index(name)
                fields[index], arrays[index] = fields[index].with_type(array.type), array
            else:
                fields.append(arrow.field(name, array.type))
                arrays.append(array)
        schema = arrow.schema(fields, metadata_for_more_columns(table.schema))
        return type(table).from_arrays(arrays, schema=schema)

    return Frame(
        table.schema.names,
        len(table),
        lambda first, stop: table[first:stop].columns,
        with_columns,
        type(table).from_pydict,
    )


def _hugging_face(dataset: Any) -> Frame:
    names = dataset.column_names

    def with_columns(new: NewColumns) -> Any:
        replaced = [name for name in new if name in names]
        result = dataset.remove_columns(replaced) if replaced else dataset
        for name, values in new.items():
            result = result.add_column(name, _arrow_array(values))
        return result.select_columns(list(dict.fromkeys([*names, *new]))) if replaced else result

    # This format follows a shuffle or a selection, and decodes no pictures. It fetches shuffled rows one by
    # one, so the chunks are small.
    rows = dataset.with_format("arrow")
    return Frame(
        names,
        len(dataset),
        lambda first, stop: rows[first:stop].columns,
        with_columns,
        sys.modules["datasets"].Dataset.from_dict,
        CHUNK_ROWS,
    )


def _columns(table: Mapping[Any, Any]) -> Frame:
    for name, column in table.items():
        if (
            isinstance(column, str | bytes | Mapping)
            or not hasattr(column, "__len__")
            or getattr(column, "ndim", 1) == 0
        ):
            raise TypeError(f"table: {listed([str(name)])} must be a column, with a value for each row")
    columns = [
        column if hasattr(column, "shape") or hasattr(column, "to_pylist") else as_list(column)
        for column in table.values()
    ]
    lengths = {len(column): str(name) for name, column in zip(table, columns, strict=True)}
    if len(lengths) > 1:
        raise ValueError(f"table: the columns {listed(lengths.values())} differ in length")
    has_arrays = any(isinstance(column, np.ndarray) for column in columns)

    def with_columns(new: NewColumns) -> Any:
        return dict(table) | {name: values if has_arrays else as_list(values) for name, values in new.items()}

    def like(new: dict[str, Any]) -> Any:
        return {name: np.asarray(values) if has_arrays else as_list(values) for name, values in new.items()}

    return Frame(
        list(table),
        min(lengths, default=0),
        lambda first, stop: [part(column, first, stop) for column in columns],
        with_columns,
        like,
    )


def _records(records: Sequence[Mapping[Any, Any]]) -> Frame:
    names = list(dict.fromkeys(chain.from_iterable(records)))
    container = tuple if isinstance(records, tuple) else list

    def columns(first: int, stop: int) -> Sequence[Any]:
        return LazyColumns(
            len(names), lambda index: [record.get(names[index]) for record in records[first:stop]]
        )

    def new_records(new: NewColumns) -> Iterator[dict[str, Any]]:
        return (dict(zip(new, row, strict=True)) for row in zip(*map(as_list, new.values()), strict=True))

    def with_columns(new: NewColumns) -> Any:
        return container({**old, **more} for old, more in zip(records, new_records(new), strict=True))

    return Frame(names, len(records), columns, with_columns, lambda new: container(new_records(new)))
