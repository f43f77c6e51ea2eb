"""Decides whether a file may be written over with its own table.

The table holds only the header and the rows. So the file is read again here, in the plainest way, to prove
that it has nothing else. This does not rely on the readers reporting all that they skip.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from jiugong._io.formats import arrow, delimited, parquet
from jiugong._io.formats.formulas import unguarded
from jiugong._io.formats.text import Text
from jiugong._io.output import Output
from jiugong._io.table import Table

_MAGIC = {
    "parquet": (parquet.MAGIC,),
    "arrow": (arrow.FILE_MAGIC, arrow.STREAM_MAGIC),
    "feather": (arrow.FILE_MAGIC, arrow.STREAM_MAGIC),
    "npy": (b"\x93NUMPY",),
    "npz": (b"PK\x03\x04",),
}
_OTHER_LINES = "it has a title, comments or other lines besides its rows"
_OTHER_FORMAT = "its content is not in the format that its name says"


def prepare_in_place(table: Table, path: Path, output: Output, encoding: str | None) -> None:
    """Refuse if anything would be lost. Otherwise make `output` keep the separator and byte-order mark."""
    with open(path, "rb") as file:
        start = file.read(8)
    output.is_arrow_stream = arrow.is_stream(path)
    loss: str | None
    if output.format == "xlsx":
        loss = "a workbook has formulas, formats and names besides its table"
    elif describer := _describer(path, output):
        loss = f"{describer} beside it describes it, and would no longer be true"
    elif not table.is_whole_file:
        loss = "it has other data besides its table"
    elif output.format in _MAGIC:
        loss = None if start.startswith(_MAGIC[output.format]) else _OTHER_FORMAT
    elif any(map(start.startswith, _MAGIC.values())):
        loss = _OTHER_FORMAT
    else:
        loss = _loss_in_text(table, Text(path, encoding), output)
    if loss:
        raise ValueError(f"{table.name} is not written over, since {loss}; give -o another name")


def _describer(path: Path, output: Output) -> str | None:
    """The name of Hadoop's checksum of the file, or of a list of its columns by Dask or Hugging Face."""
    summaries = {"parquet": ["_metadata", "_common_metadata"], "arrow": ["state.json"]}.get(output.format, [])
    return next(
        (name for name in [f".{path.name}.crc", *summaries] if os.path.exists(path.parent / name)), None
    )


def _loss_in_text(table: Table, text: Text, output: Output) -> str | None:
    if not text.is_utf8:
        return "it is not UTF-8, which the output would be"
    output.byte_order_mark = text.byte_order_mark()
    first = next(_filled_lines(text), "")
    if output.format == "json":
        is_list = first.startswith("[") and table.unit == "record"
        return None if is_list else "it is not a plain list of records, which the output would be"
    rows = sum(map(len, table.chunks()))
    if output.format in ("jsonl", "ndjson"):
        if not first.startswith(("{", "[")):
            return _OTHER_LINES
        return None if sum(1 for _ in _filled_lines(text)) == rows else _OTHER_LINES
    if not table.has_own_names:
        has_comments = any(re.search("[#%:]|//", line) for line in _filled_lines(text))
        is_plain = not has_comments and sum(1 for _ in _filled_lines(text)) == rows
        return None if is_plain else _OTHER_LINES
    for separator in (output.separator, ",", "\t", ";", "|", "，"):
        with text.open() as stream:
            found = delimited.filled_rows(stream, separator)
            if _bare(next(found, [])) == _bare(table.stored_names):
                output.separator = separator
                return None if sum(1 for _ in found) == rows else _OTHER_LINES
    return f"{_OTHER_LINES}, or only spaces between its columns"


def _bare(names: list[str]) -> list[str]:
    return unguarded([name.strip() for name in names if name.strip()])


def _filled_lines(text: Text) -> Iterator[str]:
    with text.open() as stream:
        yield from filter(None, map(str.strip, stream))
