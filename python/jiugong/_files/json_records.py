"""JSON and JSON Lines: records, bare boards, or a list for each column."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, islice
from typing import Any, TypeAlias

from jiugong import _core
from jiugong._cells import ABSENT
from jiugong._files.table import Chunk, FileFault, Table, batched
from jiugong._files.text import MAX_JSON_BYTES, Text
from jiugong._layout import Wishes

MAX_NESTING = 100
_STRINGS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_COMMENT = ("#", "//")

Record: TypeAlias = tuple[int, Any, str | None]
"""A place, a value, and what is wrong with it."""


def _parse(text: str) -> Any:
    if text.count("[") + text.count("{") > MAX_NESTING:
        brackets = re.finditer(r"[\[\]{}]", _STRINGS.sub("", text))
        if any(depth > MAX_NESTING for depth in accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)):
            raise ValueError(f"it is nested more than {MAX_NESTING} levels deep")
    return json.loads(text)


def _is_json(text: str) -> bool:
    try:
        _parse(text)
    except ValueError:
        return False
    return True


def read(text: Text, wishes: Wishes) -> Table | None:
    """None if the text is not JSON, or is lists that the reader of plain boards takes as well."""
    lines = [line for line in map(str.strip, re.split("[\r\n]", text.head)) if line and not line.startswith(_COMMENT)]
    if not lines or not lines[0].startswith(("{", "[")) or re.match(r"\{\s*[-\d{]", lines[0]):
        return None
    is_line_a_record = lambda line: line.startswith("{") and _is_json(line)  # noqa: E731
    if len(lines) > 1 and lines[0].startswith("{") and (_is_json(lines[0]) or 2 * sum(map(is_line_a_record, lines)) >= len(lines) and len(lines[0]) > 1 and not lines[0].endswith(("[", "{"))):
        return _table(lambda: _line_records(text), text.lines, "line", wishes)
    if len(lines) > 1 and _is_json(lines[0]):
        return None
    is_surely_json = lines[0].startswith("{") or bool(re.match(r'\[\s*(\{|"|\[\s*\[\s*\[)', text.head.lstrip()))
    if text.size > MAX_JSON_BYTES:
        raise FileFault(f"a JSON document is read whole, and may have {MAX_JSON_BYTES >> 20} MiB at most; use JSON Lines")
    with text.open() as stream:
        whole = stream.read().rstrip("\x1a")
    try:
        document = _parse(whole)
    except ValueError as error:
        if not is_surely_json and len(lines[0]) > 1 and len(lines[0]) < 10_000:
            return None
        raise FileFault(f"this is not valid JSON: {getattr(error, 'msg', error)}", getattr(error, "lineno", None)) from None
    values = _records_of(document, wishes)
    return _table(lambda: ((number, value, None) for number, value in enumerate(values, 1)), len(values), "record", wishes)


def _line_records(text: Text) -> Iterator[Record]:
    with text.open() as stream:
        for line, content in enumerate((raw.strip().strip("\x1a\ufeff") for raw in stream), 1):
            if content and not content.startswith(_COMMENT):
                try:
                    yield line, _parse(content), None
                except ValueError as error:
                    yield line, content, f"this is not valid JSON: {getattr(error, 'msg', error)}"


def _records_of(document: Any, wishes: Wishes) -> list[Any]:
    """The puzzles of a whole document."""
    if isinstance(document, list):
        return [document] if len(document) > 1 and _core.board_form(document) else document
    if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
        # pandas' orient="split".
        rows = (row if isinstance(row, list) else [row] for row in document["data"])
        return [dict(zip(map(str, document["columns"]), row, strict=False)) for row in rows]
    values = list(document.values())
    if values and all(isinstance(value, dict) for value in values):
        keys = list(values[0])
        # pandas' default is a dict for each column, keyed by row; otherwise each value is a puzzle with an id.
        if keys and all(key.isdecimal() for key in keys):
            return [{name: column.get(key, ABSENT) for name, column in document.items()} for key in keys]
        if len(values) > 1 and all(list(value) == keys for value in values):
            return [{"key": key} | value for key, value in document.items()]
    is_many = lambda value: isinstance(value, list) and value and (len(value) == 1 or not _core.board_form(value))  # noqa: E731
    holds_puzzles = lambda value: any(isinstance(item, dict) or (_core.board_form(item) or (0,))[0] >= 6 for item in value[:20])  # noqa: E731
    lists = {name: value for name, value in document.items() if is_many(value) and holds_puzzles(value)}
    if isinstance(wishes.start, str) and (head := wishes.start.split(".")[0]) in lists:
        lists = {name: value for name, value in lists.items() if len(value) == len(lists[head])}
    if not lists:
        return [document]
    rows_of = {len(value) for value in lists.values()}
    of_records = [name for name, value in lists.items() if isinstance(value[0], dict)]
    if len(rows_of) > 1 or len(of_records) > 1:
        raise FileFault(f"the puzzles may be those under {' or '.join(map(repr, lists))}; put each list in a file of its own")
    count = rows_of.pop()
    # Whatever is not a list of that length, such as one goal for all, belongs to every record.
    is_column = lambda name, value: name in lists or (isinstance(value, list) and len(value) == count and (count < 6 or not _core.board_form(value)))  # noqa: E731
    columns = {name: value if is_column(name, value) else [value] * count for name, value in document.items()}
    records = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    for name in of_records:
        records = [inner | record | inner if isinstance(inner := record.pop(name), dict) else inner for record in records]
    return records


def _table(records: Callable[[], Iterable[Record]], rows: int, unit: str, wishes: Wishes) -> Table:
    first = [value for _, value, fault in islice(records(), 20) if not fault]
    if not any(isinstance(value, dict) for value in first):
        return _table_of_boards(records, rows, unit, bool(wishes.pairs))
    # A key may first appear in the last record, and a line that is no record keeps its text in a column.
    keys = dict.fromkeys(key for _, value, _ in records() for key in (value if isinstance(value, dict) else ["unread"]))

    def chunk(batch: list[Record]) -> Chunk:
        values = [value if isinstance(value, dict) else {"unread": value} for _, value, _ in batch]
        faults = {row: fault or "this is no JSON object" for row, (_, value, fault) in enumerate(batch) if not isinstance(value, dict)}
        return Chunk([[value.get(key, ABSENT) for value in values] for key in keys], [place for place, *_ in batch], faults)

    # Records may be long, as with a language model's reasoning, so a chunk has few.
    return Table(list(keys), lambda: map(chunk, batched(records(), 2048)), rows, unit, has_mixed_types=True)


def _table_of_boards(records: Callable[[], Iterable[Record]], rows: int, unit: str, are_pairs: bool) -> Table:
    is_pair = lambda value: isinstance(value, list) and len(value) == 2 and not _core.board_form(value) and all(map(_core.board_form, value))  # noqa: E731
    holds_pairs = any(is_pair(value) for _, value, _ in islice(records(), 20))

    def chunk(batch: list[Record]) -> Chunk:
        places, values, _ = map(list, zip(*batch, strict=True))
        if holds_pairs:
            whole = [value if isinstance(value, list) and len(value) == 2 else [value, None] for value in values]
            faults = {row: "this is no pair of a start and a goal" for row, value in enumerate(values) if whole[row] is not value}
            return Chunk(list(map(list, zip(*whole, strict=True))), places, faults)
        if not are_pairs:
            return Chunk([values], places)
        odd = {len(values) // 2: "this start has no goal after it"} if len(values) % 2 else {}
        return Chunk([values[::2], values[1::2] + [None] * len(odd)], places[::2], odd, places[1::2] + places[-1:])

    names = ["start", "goal"] if holds_pairs or are_pairs else ["start"]
    return Table(names, lambda: map(chunk, batched(records())), rows, unit, has_own_names=False, has_mixed_types=True)
