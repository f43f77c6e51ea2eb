"""Arrow's own files (.arrow and .feather), and what Parquet shares with them, through pyarrow."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np

from jiugong._extras import require
from jiugong._intake.cells import as_texts, as_values, distinct_names, long_decimals
from jiugong._io.spool import SpooledColumn, spooled
from jiugong._io.table import Chunk, Table, as_damage, rows_per_chunk

FILE_MAGIC, STREAM_MAGIC = b"ARROW1", b"\xff\xff\xff\xff"
# Spark and Avro keep their own list of the columns under these keys, and would ignore a column not in it.
_STALE_KEYS = (b"org.apache.spark.sql.parquet.row.metadata", b"parquet.avro.schema", b"avro.schema")


def library(module: str = "pyarrow") -> Any:
    return require(module, "parquet", "A Parquet or Arrow file")


def chunks_of(batches: Iterable[Any]) -> Iterator[Chunk]:
    """Rows count from 0, as in Arrow."""
    first = 0
    for batch in batches:
        batch.validate(full=True)
        step = rows_per_chunk(batch.get_total_buffer_size() / max(len(batch), 1) / 2)
        for piece in (batch.slice(start, step) for start in range(0, len(batch), step)):
            yield Chunk(piece.columns, range(first, first + len(piece)))
            first += len(piece)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Iterable[Any]]]:
    ipc = library().ipc
    with open(path, "rb") as file, as_damage("the Arrow file"):
        is_stream = file.read(len(FILE_MAGIC)) != FILE_MAGIC
        file.seek(0)
        reader = ipc.open_stream(file) if is_stream else ipc.open_file(file)
        yield reader.schema, reader if is_stream else map(reader.get_batch, range(reader.num_record_batches))


def read(path: Path) -> Table:
    def chunks() -> Iterator[Chunk]:
        with _opened(path) as (_, batches):
            yield from chunks_of(batches)

    with _opened(path) as (schema, _):
        return Table(schema.names, chunks, 0, "row", arrow_schema=schema)


def _as_arrow(column: Any, kind: Any = None) -> Any:
    """The column as an Arrow array, of the type `kind` if given. None if no one type holds its values."""
    arrow = library()
    if isinstance(column, arrow.Array) and (kind is None or kind == column.type):
        return column
    if (
        isinstance(column, np.ndarray)
        and column.ndim == 1
        and column.dtype.kind in "iuf"
        and column.dtype.isnative
        and not kind
    ):
        # pyarrow.array would import pandas, which takes longer than a million rows.
        data = arrow.py_buffer(np.ascontiguousarray(column))
        return arrow.Array.from_buffers(arrow.from_numpy_dtype(column.dtype), len(column), [None, data])
    with suppress(
        arrow.ArrowInvalid, arrow.ArrowTypeError, arrow.ArrowNotImplementedError, OverflowError, UnicodeError
    ):
        if isinstance(column, arrow.Array):
            return column.cast(kind)
        array = arrow.array(values := as_values(column), kind)
        if kind is None and "double" in str(array.type) and not _are_floats(values):
            return None
        # Parquet cannot store a record with no fields.
        return None if arrow.types.is_null(array.type) or "struct<>" in str(array.type) else array
    return None


def _are_floats(values: list[Any]) -> bool:
    """False if a float would change one: a boolean, or a decimal of more digits than any float needs."""
    is_rounded = any(each.exceeds_a_float() for each in long_decimals(values))
    return not is_rounded and bool not in set(map(type, values))


def _as_arrow_text(column: Any) -> Any:
    values = as_values(column)
    texts = [
        None if value is None else text.encode(errors="backslashreplace").decode()
        for value, text in zip(values, as_texts(values), strict=True)
    ]
    return library().array(texts, library().string())


def _has_values(part: Any) -> bool:
    if isinstance(part, library().Array):
        return not library().types.is_null(part.type)
    return any(value is not None for value in part)


def _typed_parts(column: SpooledColumn) -> Iterator[Any]:
    """The column's parts in the one type that holds them all, or else as text."""
    arrow = library()
    filled = (part for part in column if _has_values(part))
    kinds = [getattr(_as_arrow(part), "type", None) for part in filled]
    with suppress(arrow.ArrowInvalid, arrow.ArrowTypeError):
        if kinds and all(kind is not None for kind in kinds):
            schemas = [arrow.schema([("values", kind)]) for kind in kinds]
            kind = arrow.unify_schemas(schemas, promote_options="permissive").types[0]
            if len(set(kinds)) == 1 or all(_as_arrow(part, kind) is not None for part in column):
                return (_as_arrow(part, kind) for part in column)
    return map(_as_arrow_text, column)


def metadata_for_more_columns(schema: Any) -> dict[bytes, bytes] | None:
    """The schema's metadata, without the parts that would hide or misread a column that is added."""
    metadata = {key: value for key, value in (schema.metadata or {}).items() if key not in _STALE_KEYS}
    # pandas records the type of the columns' names, such as int or tuple, and converts every name to it.
    with suppress(ValueError, LookupError, TypeError):
        pandas = json.loads(metadata[b"pandas"])
        if [level["pandas_type"] for level in pandas["column_indexes"]] not in ([], ["unicode"], ["object"]):
            metadata[b"pandas"] = json.dumps(pandas | {"column_indexes": []}).encode()
    return metadata or None


def batches(names: list[str], chunks: Iterable[Sequence[Any]], source: Table | None) -> Iterator[Any]:
    """The chunks as record batches of one schema, in which the source's own fields are as they were."""
    arrow = library()

    def typed() -> Iterator[Sequence[Any]]:
        if source and source.has_mixed_types:
            with spooled(len(names), chunks) as columns:
                yield from zip(*map(_typed_parts, columns), strict=True)
        else:
            for chunk in chunks:
                if not len(chunk[0]):
                    # An empty list has no type of its own.
                    typed_parts = (
                        arrow.array([], field.type) if isinstance(part, list) else part
                        for field, part in zip(own, chunk, strict=False)
                    )
                    chunk = [*typed_parts, *chunk[len(own) :]]
                yield [
                    _as_arrow_text(part) if (array := _as_arrow(part)) is None else array for part in chunk
                ]

    own = source.arrow_schema if source and source.arrow_schema is not None else arrow.schema([])
    parts = typed()
    first = next(parts)
    fields = [
        (own.field(index) if index < len(own) else arrow.field("", array.type))
        .with_name(name)
        .with_type(array.type)
        for index, (name, array) in enumerate(zip(distinct_names(names), first, strict=True))
    ]
    schema = arrow.schema(map(_writable, fields), metadata_for_more_columns(own))
    # This casts an array whose field was made writable.
    return (arrow.RecordBatch.from_arrays(list(arrays), schema=schema) for arrays in chain([first], parts))


def _writable(field: Any) -> Any:
    """polars keeps the names of categories as string views, which pyarrow cannot write there."""
    arrow, kind = library(), field.type
    if arrow.types.is_dictionary(kind) and arrow.types.is_string_view(kind.value_type):
        return field.with_type(arrow.dictionary(kind.index_type, arrow.large_string(), kind.ordered))
    if arrow.types.is_struct(kind):
        return field.with_type(arrow.struct(map(_writable, kind)))
    if arrow.types.is_large_list(kind):
        return field.with_type(arrow.large_list(_writable(kind.value_field)))
    if arrow.types.is_fixed_size_list(kind):
        return field.with_type(arrow.list_(_writable(kind.value_field), kind.list_size))
    return field


def is_stream(path: Path) -> bool:
    with open(path, "rb") as file:
        return file.read(len(STREAM_MAGIC)) == STREAM_MAGIC


def write(
    file: IO[bytes],
    names: list[str],
    chunks: Iterable[Sequence[Any]],
    source: Table | None,
    *,
    as_stream: bool,
) -> None:
    arrow = library()
    first = next(parts := batches(names, chunks, source))
    options, categories = arrow.ipc.IpcWriteOptions(emit_dictionary_deltas=True), _Categories()
    with (arrow.ipc.new_stream if as_stream else arrow.ipc.new_file)(
        file, first.schema, options=options
    ) as writer:
        for batch in chain([first], parts):
            columns = [categories.recoded(column, (index,)) for index, column in enumerate(batch.columns)]
            writer.write_batch(arrow.record_batch(columns, batch.schema))


class _Categories:
    """An Arrow file has one list of categories for a field, and a later batch may only add to it."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Any] = {}

    def recoded(self, array: Any, place: tuple[int, ...]) -> Any:
        """The array with its categories numbered as before. `place` tells it from the other fields."""
        arrow, kind = library(), array.type
        if "dictionary<" not in str(kind):
            return array
        if arrow.types.is_dictionary(kind):
            earlier = self._known.get(place, array.dictionary)
            known = self._known[place] = arrow.concat_arrays([earlier, array.dictionary]).unique()
            codes = library("pyarrow.compute").index_in(array.dictionary, known).take(array.indices)
            return arrow.DictionaryArray.from_arrays(codes.cast(kind.index_type), known, ordered=kind.ordered)
        if arrow.types.is_struct(kind):
            fields = [self.recoded(array.field(at), (*place, at)) for at in range(kind.num_fields)]
            return arrow.StructArray.from_arrays(fields, fields=list(kind), mask=array.is_null())
        if not hasattr(array, "values"):
            return array
        buffers, items = array.buffers()[: kind.num_buffers], self.recoded(array.values, (*place, 0))
        return arrow.Array.from_buffers(kind, len(array), buffers, array.null_count, array.offset, [items])
