"""JSON and JSON Lines."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from jiugong._intake.cells import (
    ABSENT,
    LongDecimal,
    as_list,
    distinct_names,
    has_long_decimals,
    read_decimal,
    to_exact_json,
    to_json,
)
from jiugong._io.formats.text import Text

COMMENT_MARKS = ("#", "//", "```")
_MAX_NESTING = 100
_STRINGS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_NEXT_OBJECT = re.compile(r"\s*(?=\{)")
_DECODER = json.JSONDecoder(parse_float=read_decimal, parse_constant=LongDecimal)


class Record(NamedTuple):
    place: int
    value: Any
    fault: str | None = None
    size: int = 0


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") > _MAX_NESTING:
        steps = (
            1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[\[\]{}]", _STRINGS.sub("", text))
        )
        if any(depth > _MAX_NESTING for depth in accumulate(steps)):
            raise ValueError(f"it is nested more than {_MAX_NESTING} levels deep")


def parse(text: str) -> Any:
    _check_nesting(text)
    return _DECODER.decode(text)


def parse_document(text: str) -> Any:
    """The document's value. Several objects in a row, as jq prints them, are read as a list."""
    _check_nesting(text)
    values, at = [], 0
    while opening := _NEXT_OBJECT.match(text, at):
        value, at = _DECODER.raw_decode(text, opening.end())
        values.append(value)
    if not values:
        return _DECODER.decode(text)
    if at < len(text):
        raise json.JSONDecodeError("Extra data", text, len(text) - len(text[at:].lstrip()))
    return values if len(values) > 1 else values[0]


def fault_of(error: ValueError) -> str:
    return f"this is not valid JSON: {getattr(error, 'msg', error)}"


def is_json(text: str) -> bool:
    try:
        parse(text)
    except ValueError:
        return False
    return True


def line_records(text: Text) -> Iterator[Record]:
    with text.open() as stream:
        for line, content in enumerate((raw.strip().strip("\x1a\ufeff") for raw in stream), 1):
            if content.startswith(COMMENT_MARKS):
                if content.lstrip("#/ ").startswith(("{", "[")):
                    text.warnings.add("looks like a record, but is a comment and was skipped", line)
            elif content:
                try:
                    yield Record(line, parse(content), None, len(content))
                except ValueError as error:
                    yield Record(line, content, fault_of(error), len(content))


def line_texts(names: list[str], chunks: Iterable[Sequence[Any]]) -> Iterator[str]:
    return ("".join(f"{record}\n" for record in _records(names, chunk)) for chunk in chunks)


def document_texts(names: list[str], chunks: Iterable[Sequence[Any]]) -> Iterator[str]:
    before = "[\n"
    for records in filter(None, (_records(names, chunk) for chunk in chunks)):
        yield before + ",\n".join(records)
        before = ",\n"
    yield "[]\n" if before == "[\n" else "\n]\n"


def _records(names: list[str], chunk: Sequence[Any]) -> list[str]:
    keys = distinct_names(names)
    columns = list(map(as_list, chunk))
    records = (
        {key: value for key, value in zip(keys, row, strict=True) if value is not ABSENT}
        for row in zip(*columns, strict=True)
    )
    # Only a column that was a list already can have come from JSON.
    if any(has_long_decimals(column) for column in chunk if isinstance(column, list)):
        return [to_exact_json(record, _standard_json) for record in records]
    return list(map(_standard_json, records))


def _standard_json(value: Any) -> str:
    """With NaN and the infinities as text, at any depth, since JSON has no such numbers."""
    text = to_json(value)
    if "NaN" in text or "Infinity" in text:
        return to_json(json.loads(text, parse_constant=str))
    return text
