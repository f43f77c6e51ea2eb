"""Opens what the user named as one table: a file, a stream, a folder, a glob or a list of files."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from jiugong._errors import BoardError
from jiugong._intake.cells import ABSENT, column_keys, unused_name
from jiugong._io import folders
from jiugong._io.arrangements.grid_rows import lost_rows_fault, usual_side
from jiugong._io.detect import open_table
from jiugong._io.table import Chunk, FileFault, Table
from jiugong._schema.names import is_plainly_goal, is_shape_name, role_of
from jiugong._schema.options import ReadOptions
from jiugong._text import listed, printable


class _Member(NamedTuple):
    """One of several files."""

    label: str
    """Its name in the column `file`."""
    path: Any
    partition: dict[str, str | None]
    """The columns that the names of its folders give it."""


@contextmanager
def open_source(source: Any, options: ReadOptions) -> Iterator[Table]:
    """`source` may also be "-" for standard input."""
    with ExitStack() as stack:

        def scratch() -> Path:
            # Windows cannot remove a file that is still mapped, as one is by an array in a traceback.
            folder = tempfile.TemporaryDirectory(prefix="jiugong-", ignore_cleanup_errors=True)
            return Path(stack.enter_context(folder))

        try:
            if hasattr(source, "read") or source == "-" or _is_one_file(source):
                table = _open_file(source, options, scratch)
                _add_what_folders_state(table, options)
            else:
                table = _open_files(source, options, scratch)
            with _naming(table.name):
                yield table
        except FileFault as fault:
            line = f", line {fault.line}" if fault.line else ""
            raise BoardError(f"{fault.file}{line}: {printable(str(fault))}") from None


def _is_one_file(source: Any) -> bool:
    if isinstance(source, list | tuple):
        return False
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"file must be a path, a list of paths or an open file, not {type(source).__name__}")
    path = os.fsdecode(os.path.expanduser(source))
    return not os.path.isdir(path) and not folders.is_glob(path)


def _open_files(source: Any, options: ReadOptions, scratch: Callable[[], Path]) -> Table:
    members, skipped = _find_members(source)
    if not members:
        raise FileNotFoundError(f"{printable(str(source))[:200]}: there are no files to read")
    name = "the files" if isinstance(source, list | tuple) else printable(os.fspath(source))
    tables = [_open_file(member.path, options, scratch) for member in members]
    table = _joined(members, tables)
    table.name = name
    table.reopen = lambda other: _joined(members, [each.reopen(other) for each in tables if each.reopen])
    if skipped:
        table.warnings.add(f"skipped {listed(skipped)}, as no puzzles")
    return table


def _find_members(source: Any) -> tuple[list[_Member], list[str]]:
    """The files in the order given, and the names of those that were passed over."""
    members, skipped = [], []
    for each in source if isinstance(source, list | tuple) else [source]:
        if _is_one_file(each):
            members.append(_Member(os.fspath(each), each, folders.partition_columns(Path(each))))
        elif (root := Path(os.path.expanduser(each))).is_dir():
            listing, above = folders.list_folder(root), folders.within_partitions(root)
            for path in listing.files:
                within = path.relative_to(root)
                label = within.as_posix() if each is source else str(path)
                members.append(_Member(label, path, folders.partition_columns(above / within)))
            skipped += [path.relative_to(root).as_posix() for path in listing.skipped]
        else:
            listing = folders.list_glob(str(root))
            if not listing.files:
                raise FileNotFoundError(f"{printable(str(root))}: no file matches")
            members += [_Member(str(path), path, folders.partition_columns(path)) for path in listing.files]
            skipped += map(str, listing.skipped)
    return members, skipped


def _add_what_folders_state(table: Table, options: ReadOptions) -> None:
    """A lone file in a folder named like goal=snail or shape=2x8 has that column, as in the whole folder."""
    if not table.path:
        return
    partition = folders.partition_columns(folders.within_partitions(table.path.parent) / table.path.name)
    wanted, own = list(filter(is_shape_name, partition)), column_keys(table.names)
    if options.goal is None and not any(map(is_plainly_goal, table.names)):
        wanted += [name for name in partition if role_of(name) == "goal"]
    table.folder_columns = [name for name in wanted if name.casefold() not in own]
    for name in table.folder_columns:
        table.add_constant(name, partition[name])


def _open_file(file: Any, options: ReadOptions, scratch: Callable[[], Path]) -> Table:
    stream: Any
    if file == "-":
        name, stream = "standard input", sys.stdin.buffer
    elif hasattr(file, "read"):
        name, stream = str(getattr(file, "name", "the file")), file
    elif (path := Path(os.path.expanduser(file))).is_file():
        return _open_path(path, printable(os.fspath(file)), options, scratch)
    else:
        with open(path, "rb") as pipe:
            return _open_file(pipe, options, scratch)
    # A file is read more than once, and a stream cannot be, so it is copied.
    is_text, path = isinstance(stream.read(0), str), scratch() / "input"
    with open(path, "w", encoding="utf-8", newline="") if is_text else open(path, "wb") as copy:
        shutil.copyfileobj(stream, copy)
    return _open_path(path, printable(name), options, scratch, "utf-8" if is_text else None)


def _open_path(
    path: Path, name: str, options: ReadOptions, scratch: Callable[[], Path], encoding: str | None = None
) -> Table:
    """`encoding` is for text that was decoded already and written again, and overrules the option."""
    with _naming(name):
        table = open_table(path, replace(options, encoding=encoding) if encoding else options, scratch)
    own_chunks = table.chunks

    def chunks() -> Iterator[Chunk]:
        with _naming(name):
            yield from (replace(chunk, origin=table) for chunk in own_chunks() if len(chunk))

    table.name, table.path, table.chunks = name, path, chunks
    table.reopen = lambda other: _open_path(path, name, other, scratch, encoding)
    return table


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except FileFault as fault:
        fault.file = fault.file or name
        raise


def _joined(members: Sequence[_Member], tables: Sequence[Table]) -> Table:
    """Columns are matched by name, in any order and letter case. A file has gaps for those that it lacks."""
    keys = [column_keys(table.names) for table in tables]
    names: dict[str, str] = {}
    for own_keys, table in zip(keys, tables, strict=True):
        names |= {key: name for key, name in zip(own_keys, table.names, strict=True) if key not in names}
    in_folders = dict.fromkeys(chain.from_iterable(member.partition for member in members))
    from_folders = [name for name in in_folders if name.casefold() not in names]
    side = usual_side(table.lone_grid for table in tables if table.lone_grid)

    def chunks() -> Iterator[Chunk]:
        for member, own_keys, table in zip(members, keys, tables, strict=True):
            constants = [*map(member.partition.get, from_folders), member.label]
            # A folder's name also fills a column that only other files have.
            fillers = {name.casefold(): value for name, value in member.partition.items()}
            grid = None if any(map(is_shape_name, member.partition)) else table.lone_grid
            for chunk in table.chunks():
                if grid and (fault := lost_rows_fault(grid, side)):
                    chunk.faults[0] = fault
                own = dict(zip(own_keys, chunk.columns, strict=True))
                columns = [
                    own[key] if key in own else [fillers.get(key, ABSENT)] * len(chunk) for key in names
                ]
                yield replace(chunk, columns=[*columns, *([value] * len(chunk) for value in constants)])

    types = [
        table.arrow_schema and dict(zip(own_keys, table.arrow_schema, strict=True))
        for own_keys, table in zip(keys, tables, strict=True)
    ]
    is_alike = bool(types[0]) and all(each == types[0] for each in types)
    for own_keys, table in zip(keys, tables, strict=True):
        if absent := [name for key, name in names.items() if key not in own_keys]:
            table.warnings.add(f"it lacks {listed(absent)}, which other files have")
    return Table(
        [*names.values(), *from_folders, unused_name("file", [*names, *from_folders])],
        chunks,
        sum(table.rough_rows for table in tables),
        has_own_names=any(table.has_own_names for table in tables),
        has_mixed_types=not is_alike,
        goal_origin="as each file states it" if any(table.goal_origin for table in tables) else "",
        shape_origin="as each file states it" if any(table.shape_origin for table in tables) else "",
        arrow_schema=tables[0].arrow_schema if is_alike else None,
        has_int96_times=all(table.has_int96_times for table in tables),
        files=tables,
    )
