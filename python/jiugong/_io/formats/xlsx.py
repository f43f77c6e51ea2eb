"""Excel's .xlsx workbooks. The core reads them with calamine, and openpyxl writes them."""

from __future__ import annotations

import datetime
import math
import posixpath
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial, reduce
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree

from jiugong import _core  # noqa: TID251
from jiugong._extras import require
from jiugong._intake.cells import LongDecimal, as_text, as_values
from jiugong._io.formats.delimited import Row
from jiugong._io.table import as_damage

_MAX_ROWS, _MAX_COLUMNS, _MAX_CHARACTERS, _FIRST_YEAR = 1 << 20, 1 << 14, 32_767, 1900
_FIRST_ROUNDED = 2**53
_PLACE, _LONG_INTEGER = re.compile(r"([A-Z]{1,3})(\d{1,7})"), re.compile(r"-?\d{16,400}")
# What XML cannot hold is written as _x001B_, and so is the underscore of any text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def library() -> Any:
    return require("openpyxl", "excel", "Writing an .xlsx file")


def sheet_titles(path: Path) -> list[str]:
    with as_damage("the workbook"):
        return _core.sheet_titles(path)


def rows(path: Path, title: str) -> Iterator[Row]:
    """The rows that have a value, each up to its last one.

    A formula gives its stored result, or its own text if it has none. A number that the sheet shows with
    leading zeros is that text. A merged cell's value stands in each of its rows.
    """
    with as_damage("the workbook"):
        sheet, long_integers = _core.SheetRows(path, title), cache(partial(_long_integers, path, title))
        while batch := sheet.next_rows():
            for line, cells in batch:
                for column, value in enumerate(cells) if float in map(type, cells) else ():
                    if type(value) is float and abs(value) >= _FIRST_ROUNDED:
                        cells[column] = long_integers().get((line, column), value)
            yield from batch


def _long_integers(path: Path, title: str) -> dict[tuple[int, int], int]:
    """The integers that a float may round, by their row from 1 and their column from 0.

    Excel stores none, but other programs do. calamine gives only the float, so they are read from the XML.
    """
    found = {}
    with zipfile.ZipFile(path) as archive:
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        names = next(sheet.attrib for sheet in sheets if sheet.get("name") == title)
        link = next(value for name, value in names.items() if name.endswith("}id"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
        with archive.open(posixpath.join("xl", target).lstrip("/")) as sheet:
            for _, element in ElementTree.iterparse(sheet):
                if element.tag.endswith("}row"):
                    for cell in element:
                        place, text = _PLACE.fullmatch(cell.get("r", "")), cell.findtext("{*}v", "")
                        if place and _LONG_INTEGER.fullmatch(text):
                            column = reduce(lambda total, letter: 26 * total + ord(letter) - 64, place[1], 0)
                            found[int(place[2]), column - 1] = int(text)
                    element.clear()
    return found


def _fits_a_cell(value: Any) -> bool:
    """A sheet's integers have 15 digits. Its times have no zone, begin in 1900 and count milliseconds."""
    if isinstance(value, datetime.date | datetime.time):
        is_finer = getattr(value, "microsecond", 0) % 1000 or getattr(value, "nanosecond", 0)
        is_early = getattr(value, "year", _FIRST_YEAR) < _FIRST_YEAR
        return not (is_finer or is_early or getattr(value, "tzinfo", None))
    if isinstance(value, float):
        return math.isfinite(value) and not (isinstance(value, LongDecimal) and value.exceeds_a_float())
    return value is None or (isinstance(value, int) and abs(value) < 10**15)


def write(file: IO[bytes], names: list[str], chunks: Iterable[Sequence[Any]]) -> None:
    if len(names) > _MAX_COLUMNS:
        raise ValueError(f"an .xlsx sheet holds {_MAX_COLUMNS} columns at most; write CSV or Parquet")
    openpyxl = library()
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet("puzzles")
    line = 0

    def cell(value: Any) -> Any:
        if _fits_a_cell(value):
            if not isinstance(value, float) or float(f"{value:.16g}") == value:
                return value
            # openpyxl would write only 16 of its 17 digits.
            written = openpyxl.cell.WriteOnlyCell(sheet, repr(value))
            written.data_type = "n"
            return written
        text = _UNWRITABLE.sub(lambda match: f"_x{ord(match[0]):04X}_", as_text(value))
        if len(text) > _MAX_CHARACTERS:
            raise ValueError(
                f"row {line} has a text of more than {_MAX_CHARACTERS} characters, which .xlsx "
                "cannot hold; write CSV or Parquet"
            )
        written = openpyxl.cell.WriteOnlyCell(sheet, text)
        # Otherwise text that starts with "=" would become a formula.
        written.data_type, written.number_format = "s", "@"
        return written

    try:
        sheet.append(list(map(cell, names)))
        for chunk in chunks:
            for row in zip(*map(as_values, chunk), strict=True):
                line += 1
                if line >= _MAX_ROWS:
                    raise ValueError(
                        f"an .xlsx sheet holds {_MAX_ROWS - 1} rows at most; write CSV or Parquet"
                    )
                sheet.append(list(map(cell, row)))
    finally:
        sheet.close()
    workbook.save(file)
