"""What every file and frame is read as: named columns, a chunk of rows at a time."""

from __future__ import annotations

import errno
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from jiugong._text import listed

if TYPE_CHECKING:
    from jiugong._schema.options import ReadOptions
    from jiugong._types import Shape

CHUNK_BYTES = 1 << 23
# The most rows in a chunk, where they become Python objects and where they stay arrays.
CHUNK_ROWS, ARRAY_CHUNK_ROWS = 1 << 14, 1 << 17
_MAX_LINES_NAMED = 3
Item = TypeVar("Item")


class FileFault(Exception):
    """Something wrong with a file as a whole, or at one line of it. `sources` makes it a `BoardError`."""

    def __init__(self, message: str, line: int | None = None, file: str = "") -> None:
        super().__init__(message)
        self.line, self.file = line, file


@contextmanager
def as_damage(what: str) -> Iterator[None]:
    """Turn the many kinds of error that a library raises for a damaged file into one `FileFault`."""
    try:
        yield
    except (FileFault, ImportError):
        raise
    except Exception as error:
        # A damaged length may ask for hundreds of terabytes, which is no lack of memory.
        if isinstance(error, MemoryError) and not re.search(r"\d{15}", str(error)):
            raise
        if getattr(error, "errno", None) == errno.ENOMEM or "bad_alloc" in str(error):
            raise MemoryError(f"there is not enough memory to read {what}") from None
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EMFILE, errno.EACCES):
            raise
        raise FileFault(f"{what} is damaged or cut short ({str(error).strip()[:120]})") from None


class Warnings:
    """What was skipped or assumed. Each is said once, however often the file is read."""

    def __init__(self, unit: str = "line") -> None:
        self.unit = unit
        self.headings: dict[int, str] = {}
        """The first few titles and headings that were skipped, by their line."""
        self._lines: dict[str, list[int]] = {}

    def add(self, message: str, line: int | None = None) -> None:
        """With a line, the message is the rest of a sentence about it, such as "repeats the header"."""
        lines = self._lines.setdefault(message, [])
        if line is not None and line not in lines and len(lines) <= _MAX_LINES_NAMED:
            lines.append(line)

    def add_heading(self, line: int, text: str) -> None:
        if len(self.headings) <= _MAX_LINES_NAMED:
            self.headings[line] = text.strip()[:80]

    def __iter__(self) -> Iterator[str]:
        if lines := sorted(self.headings):
            quoted = listed(self.headings[line] for line in lines[:_MAX_LINES_NAMED])
            verb = "was" if len(lines) == 1 else "were"
            yield f"{self._named(lines)} {verb} taken as a title or heading, and skipped: {quoted}"
        for message, lines in self._lines.items():
            also = f" (likewise {self._named(lines, 1)})" if len(lines) > 1 else ""
            yield f"{self.unit} {lines[0]} {message}{also}" if lines else message

    def _named(self, lines: list[int], first: int = 0) -> str:
        """Such as "line 4", "lines 4 and 7" or "lines 4, 7, 9 and more"."""
        *others, last = map(str, lines[first:_MAX_LINES_NAMED])
        if len(lines) > _MAX_LINES_NAMED:
            others, last = [*others, last], "more"
        return f"{self.unit}s {', '.join(others)} and {last}" if others else f"{self.unit} {last}"


@dataclass
class Chunk:
    """Some consecutive rows of a table."""

    columns: Sequence[Any]
    """Lists, NumPy arrays, Arrow arrays, or a frame's own columns."""
    places: Sequence[int]
    """Each row's line, or its number where there are no lines."""
    faults: dict[int, str] = field(default_factory=dict)
    """What is wrong with each row that the file's own structure shows to be bad."""
    goal_places: Sequence[int] | None = None
    """The goals' lines, if they differ from the starts'."""
    origin: Table | None = None
    """The file that it is from."""
    sizes: Sequence[Shape | None] = ()
    """The shape that a size line states for each row. Empty where the file has no such lines."""

    def __len__(self) -> int:
        return len(self.places)


@dataclass
class Table:
    names: list[str]
    chunks: Callable[[], Iterator[Chunk]]
    """Reads the rows anew at each call."""
    rough_rows: int
    unit: str = "line"
    """What messages call a place in it."""
    has_own_names: bool = True
    """False where the file names no columns, and `names` were made up."""
    has_mixed_types: bool = False
    """Whether a column's type may change from chunk to chunk."""
    goal_origin: str = ""
    """Where the goals came from, if a column's name does not say."""
    shape_origin: str = ""
    """Where the file states its boards' shape, if it does so outside its columns."""
    lone_grid: Shape | None = None
    """The shape of a text file's only board, if that is a grid and nothing states its shape."""
    arrow_schema: Any = None
    """A Parquet or Arrow file's own, with the metadata of its fields."""
    has_int96_times: bool = False
    is_whole_file: bool = True
    """False where the file has other data, which writing over it would lose."""
    warnings: Warnings = field(default_factory=Warnings)
    name: str = ""
    """The file's name, fit for a message. A frame has none."""
    path: Path | None = None
    folder_columns: Sequence[str] = ()
    """The last of `names`, which come from the names of the file's folders."""
    files: Sequence[Table] = ()
    """The files that were joined to make this table."""
    reopen: Callable[[ReadOptions], Table] | None = None
    """Reads the same file under other options. A frame is the same under all, and has none."""

    @property
    def stored_names(self) -> list[str]:
        """The columns that the file itself holds."""
        return self.names[: len(self.names) - len(self.folder_columns)]

    def add_constant(self, name: str, value: Any) -> None:
        """Add a column that has one value in every row."""
        own_chunks = self.chunks
        self.names = [*self.names, name]
        self.chunks = lambda: (
            replace(chunk, columns=[*chunk.columns, [value] * len(chunk)]) for chunk in own_chunks()
        )


def batched(items: Iterable[Item], size: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Runs of `CHUNK_ROWS` items or about `CHUNK_BYTES`. All but the last are even, so no pair is split."""
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        filled += size(item)
        if (len(batch) >= CHUNK_ROWS or filled >= CHUNK_BYTES) and len(batch) % 2 == 0:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch


def rows_per_chunk(row_bytes: float) -> int:
    return max(1, min(int(CHUNK_BYTES // max(row_bytes, 1)), ARRAY_CHUNK_ROWS))
