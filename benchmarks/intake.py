"""The way in: Arrow columns, frames and files, against the same boards as an array or a list."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

import jiugong
from measure import (
    JIUGONG,
    best,
    can_measure_memory,
    command,
    python,
    race,
    report,
)
from small import as_text, random_boards

MILLION = 1_000_000
solve = partial(jiugong.solve_batch, threads=1)


def run(options: Namespace) -> None:
    boards = random_boards(MILLION, 1)
    ten_boards(boards[:10])
    columns(boards)
    frames(boards)
    expression(boards)
    parquet(boards, options.scratch)
    files(boards, options.scratch)
    odd_files(options.scratch)
    wide_tables(options.scratch)
    if can_measure_memory("memory with long text"):
        long_rows(options.scratch)
        uneven_rows(options.scratch)


def ten_boards(boards: np.ndarray) -> None:
    for name, batch in (("an array", boards), ("a list of strings", as_text(boards))):
        time = best(jiugong.solve_batch, batch, calls=1000)
        report(f"`solve_batch`, ten 3x3 boards as {name}", f"{time * 1e6:.2f} µs", time)


def ratios(work: str, baseline: str, plain: Callable[[], object], others: dict[str, Any]) -> None:
    base, *times = race(plain, *(partial(solve, boards) for boards in others.values()), rounds=5)
    measured = ", ".join(f"{name} {time / base:.2f}x" for name, time in zip(others, times, strict=True))
    report(work, f"{measured} {baseline} ({base * 1e9 / MILLION:.1f} ns a row)", sum(times))


def list_column(boards: np.ndarray) -> pa.Array:
    return pa.FixedSizeListArray.from_arrays(boards.ravel(), 9).cast(
        pa.list_(pa.from_numpy_dtype(boards.dtype))
    )


def columns(boards: np.ndarray) -> None:
    for array in (boards, boards.astype(np.int64)):
        lists = list_column(array)
        others = {
            "Arrow list": lists,
            "fixed list": lists.cast(pa.list_(lists.type.value_type, 9)),
            "in 1,000 chunks": pa.chunked_array(
                [lists[first : first + 1000] for first in range(0, MILLION, 1000)]
            ),
            "polars list": pl.Series(lists),
            "polars array": pl.Series(array),
        }
        ratios(f"`solve_batch`, lists of {array.dtype}", "the NumPy array", partial(solve, array), others)
    packed = as_text(boards)
    others = {
        "Arrow": pa.array(packed),
        "polars": pl.Series(packed),
        "pandas": pd.Series(packed, dtype="string[pyarrow]"),
        "pandas objects": pd.Series(packed, dtype=object),
        "NumPy U": np.array(packed),
        "NumPy S": np.array(packed, "S"),
    }
    ratios("packed strings", "a Python list of them", partial(solve, packed), others)
    spaced = {"Arrow": pa.array(jiugong.format_batch(boards, style="spaces"))}
    ratios("spaced strings", "that list", partial(solve, packed), spaced)
    lists = boards.tolist()
    ratios("a Python list of lists", "`np.array` of it", partial(np.array, lists), {"`solve_batch`": lists})


def frames(boards: np.ndarray) -> None:
    lists = pa.table({"id": np.arange(MILLION), "board": list_column(boards.astype(np.int64))})
    texts = pa.table({"id": np.arange(MILLION), "board": as_text(boards)})
    tables = {
        "pyarrow lists": lists,
        "polars lists": pl.from_arrow(lists),
        "polars uint8 arrays": pl.DataFrame({"id": np.arange(MILLION), "board": boards}),
        "pandas strings": texts.to_pandas(),
    }
    for name, table in tables.items():
        labelling, solving = race(partial(jiugong.label, table, threads=1), partial(solve, table["board"]))
        report(f"`label`, {name}", f"{labelling / solving:.2f}x `solve_batch` on its column", labelling)


def expression(boards: np.ndarray) -> None:
    for name, column in (("strings", as_text(boards)), ("arrays", boards)):
        frame = pl.DataFrame({"board": column})
        query = frame.lazy().select(solve(pl.col("board")))
        plain, eager, streaming = race(
            partial(solve, frame["board"]), query.collect, partial(query.collect, engine="streaming")
        )
        measured = f"{eager / plain:.2f}x `solve_batch` on the column, {streaming / plain:.2f}x streaming"
        report(f"the polars expression, {name}", measured, eager + streaming)


def files(boards: np.ndarray, scratch: Path) -> None:
    """`read` on 100,000 boards in each kind of file, and `label` on a table of ten."""
    boards = boards[:100_000]
    texts = jiugong.format_batch(boards, style="packed", blank="0")
    grids = jiugong.format_batch(boards, style="lines")
    letters = str.maketrans("012345678", ".ABCDEFGH")
    contents = {
        "lines.txt": "\n".join(texts),
        "grids.txt": "\n\n".join(grids),
        "cases.txt": "".join(f"Case {number}:\n{grid}\n" for number, grid in enumerate(grids)),
        "sized.txt": "".join(f"3\n{grid}\n" for grid in grids),
        "letter_lines.txt": "\n".join(texts).translate(letters),
        "letter_grids.txt": "\n\n".join(grids).translate(letters),
    }
    for name, content in contents.items():
        (scratch / name).write_text(content)
    table = pd.DataFrame({"id": range(len(texts)), "board": texts})
    table.to_csv(scratch / "table.csv", index=False)
    table.to_json(scratch / "table.jsonl", orient="records", lines=True)
    table.to_parquet(scratch / "table.parquet")
    table.to_feather(scratch / "table.arrow")
    np.save(scratch / "table.npy", boards)
    for file in [*map(scratch.joinpath, contents), *sorted(scratch.glob("table.*"))]:
        rules = jiugong.Rules("any") if file.name.startswith("letter") else None
        time = best(jiugong.read, file, rules=rules, rounds=3)
        report(f"`read`, 100,000 boards in {file.name}", f"{time:.3f} s", time)
    time = best(jiugong.label, {"id": list(range(10)), "board": texts[:10]}, calls=1000)
    report("`label`, ten rows", f"{time * 1e3:.3f} ms", time)


def odd_files(scratch: Path) -> None:
    """Small content in a form that could cost far more: the time must follow the content."""
    boards = as_text(random_boards(100, 0))
    workbook = openpyxl.Workbook()
    for value in ["board", *boards]:
        workbook.active.append([value])
    workbook.active["XFD2"] = "stray"
    workbook.save(sheet := scratch / "far.xlsx")
    (field := scratch / "field.csv").write_text(f"board,text\n{boards[0]},{'a b ' * (1 << 18)}\n")
    times = race(*(partial(jiugong.read, file, goal="blank-last") for file in (sheet, field)), rounds=3)
    report("a sheet of 100 rows with a stray cell in XFD2", f"{times[0]:.2f} s", times[0])
    report("a CSV with one field of 1 MiB of short words", f"{times[1]:.2f} s", times[1])


def parquet(boards: np.ndarray, scratch: Path) -> None:
    file, out = scratch / "lists.parquet", scratch / "out.parquet"
    pq.write_table(pa.table({"id": np.arange(MILLION), "board": list_column(boards.astype(np.int64))}), file)
    rewrite = f"import pyarrow.parquet as pq; pq.write_table(pq.read_table({str(file)!r}), {str(out)!r})"
    ours, theirs = race(
        lambda: command(JIUGONG, "label", file, "-o", out, "--threads", "1"),
        lambda: command(sys.executable, "-c", rewrite),
        rounds=3,
    )
    measured = f"{ours / theirs:.2f}x pyarrow reading and rewriting it ({ours:.2f} s)"
    report("`jiugong label`, Parquet with a list column", measured, ours)


def wide_tables(scratch: Path) -> None:
    numbers = np.random.default_rng(0).integers(0, 100, (100, 1000))
    table = pd.DataFrame(numbers).add_prefix("x").assign(board=as_text(random_boards(100, 0)))
    table.to_csv(file := scratch / "wide.csv", index=False)
    times = race(
        *(partial(jiugong.label, table, start=start) for start in (None, "board")),
        *(partial(jiugong.read, file, start=start) for start in (None, "board")),
        rounds=2,
    )
    measured = "a frame {:.2f} s, {:.2f} s with `start`; CSV {:.2f} s, {:.2f} s".format(*times)
    report("100 boards beside 1,000 integer columns", measured, sum(times))


def long_rows(scratch: Path) -> None:
    """Half a gigabyte of text. In the .npz only one row is long, but the format pads the rest to it."""
    rows, rng = 5000, np.random.default_rng(0)
    boards, texts = as_text(random_boards(rows, 0)), [rng.bytes(50_000).hex() for _ in range(rows)]
    table = pa.table({"board": boards, "text": texts})
    pq.write_table(table, scratch / "long.parquet", row_group_size=100)
    # By default pyarrow puts 1,024 values in a page however long they are, and a page is read whole.
    pq.write_table(table, scratch / "pages.parquet")
    with open(scratch / "long.jsonl", "w") as stream:
        stream.writelines(
            json.dumps({"board": board, "text": text}) + "\n"
            for board, text in zip(boards, texts, strict=True)
        )
    (scratch / "one.csv").write_text(f"board,text\n1234.5786,{texts[0]}\n" + "1234.5786,a\n" * 1500)
    cli = "from jiugong._cli import main; assert not main(['label', {!r}, '-o', {!r}])"
    lazy = (
        "import jiugong, polars; "
        "jiugong.label(polars.scan_parquet({!r})).sink_parquet({!r}, row_group_size=100)"
    )
    alone = "import polars; polars.scan_parquet({!r}).sink_parquet({!r}, row_group_size=100)"
    scan = (
        "import pyarrow.parquet as pq; "
        "sum(map(len, pq.ParquetFile({!r}, buffer_size=9999, pre_buffer=False).iter_batches(9)))"
    )
    runs = {
        "Parquet": (cli, "long.parquet", "out.parquet"),
        "with pages of 100 MB": (cli, "pages.parquet", "out.parquet"),
        "pyarrow only reading those": (scan, "pages.parquet"),
        "JSON Lines": (cli, "long.jsonl", "out.jsonl"),
        "the one to the other": (cli, "long.jsonl", "out.parquet"),
        "writing .npz": (cli, "one.csv", "long.npz"),
        "reading it": (cli, "long.npz", "out.csv"),
        "lazy polars": (lazy, "long.parquet", "out.parquet"),
        "polars alone": (alone, "long.parquet", "out.parquet"),
    }
    for name, (script, *names) in runs.items():
        peak = python(script.format(*(str(scratch / file) for file in names)) + "; print(resident('VmHWM'))")
        size = int(peak.split()[0])
        report(f"memory with 100 kB of text a row: {name}", f"{size / 1e6:.0f} MB", size)


def uneven_rows(scratch: Path) -> None:
    """Parquet whose values of 100 kB begin after row 100, beside one that has them throughout."""
    rows, rng = 5000, np.random.default_rng(0)
    boards, texts = as_text(random_boards(rows, 0)), [rng.bytes(50_000).hex() for _ in range(rows)]
    file, out, peaks = str(scratch / "uneven.parquet"), str(scratch / "out.parquet"), []
    script = f"from jiugong._cli import main; assert not main(['label', {file!r}, '-o', {out!r}])"
    for column in (["short"] * 100 + texts[100:], texts):
        pq.write_table(pa.table({"board": boards, "text": column}), file, write_batch_size=10)
        peaks.append(int(python(f"{script}; print(resident('VmHWM'))").split()[0]) / 1e6)
    measured = "{:.0f} MB, and {:.0f} MB for even rows".format(*peaks)
    report("memory with Parquet rows of uneven size", measured, peaks[0])
