"""3x3: batches, single calls and the contest's process."""

import os
import subprocess
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from timeit import Timer

import numpy as np
from numpy.typing import NDArray

import jiugong
import plain_python
from measure import (
    JIUGONG,
    can_measure_memory,
    command,
    python,
    race,
    report,
)

PAIRS = 4_000_000


def random_boards(count: int, seed: int) -> NDArray[np.uint8]:
    """Solvable or not."""
    return np.random.default_rng(seed).permuted(np.tile(np.arange(9, dtype=np.uint8), (count, 1)), axis=1)


def as_text(boards: NDArray[np.uint8]) -> list[str]:
    characters = np.frombuffer(b".12345678", np.uint8)[boards]
    return list(characters.view("S9").ravel().astype(str).tolist())


def empty(start: str, goal: str) -> None:
    pass


def run(options: Namespace) -> None:
    starts, goals = random_boards(PAIRS, 1), random_boards(PAIRS, 2)
    against_copy("uint8", starts, goals, 1)
    against_copy("uint8", starts, goals, 2)
    against_copy("int64", starts.astype(np.int64), goals.astype(np.int64), 2)
    against_copy("uint8 in Fortran order", np.asfortranarray(starts), np.asfortranarray(goals), 2)
    calls(as_text(starts[:1_000_000]), as_text(goals[:1_000_000]))
    process()
    memory()
    slidy(starts[jiugong.is_solvable_batch(starts)][:200_000], options.scratch)


def against_copy(kind: str, starts: NDArray[np.integer], goals: NDArray[np.integer], threads: int) -> None:
    # order="K" keeps the layout, which is the quickest copy.
    ours, copy = race(
        lambda: jiugong.solve_batch(starts, goals, threads=threads),
        lambda: (starts.copy("K"), goals.copy("K")),
    )
    work = f"`solve_batch`, 4 million pairs, {kind}, {threads} thread{'s' * (threads > 1)}"
    report(work, f"{ours / copy:.2f}x the copy of the arrays ({ours / PAIRS * 1e9:.1f} ns a pair)", ours)


def calls(starts: list[str], goals: list[str]) -> None:
    count = len(starts)
    timers = [
        Timer("call('13524678.', '46758123.')", globals={"call": call}) for call in (jiugong.solve, empty)
    ]
    batch, single, nothing = race(
        lambda: jiugong.solve_batch(starts, goals), *(partial(timer.timeit, count) for timer in timers)
    )
    report(
        "`solve_batch`, a million pairs of strings", f"{batch / nothing:.2f} empty Python calls a pair", batch
    )
    report(
        "`solve` on two strings",
        f"{single / nothing:.2f}x an empty call ({single / count * 1e9:.0f} ns)",
        single,
    )
    (search,) = race(plain_python.breadth_first, rounds=3)
    report(
        "plain Python BFS on that pair", f"{search / single * count:,.0f}x `solve` ({search:.2f} s)", single
    )


def process() -> None:
    ours, bare = race(
        lambda: command(JIUGONG, "solve", stdin="13524678.\n46758123.\n"),
        lambda: command(sys.executable, "-c", "pass"),
        rounds=30,
    )
    report("the `jiugong solve` process", f"{ours / bare:.2f}x `python -c pass` ({ours * 1e3:.0f} ms)", ours)


def memory() -> None:
    work = "`solve_batch` memory beyond input and output"
    if not can_measure_memory(work):
        return
    script = """
import numpy as np, jiugong
rows = np.random.default_rng(0).permuted(np.tile(np.arange(9), (1000, 1)), axis=1)
block = np.array(["".join(map(str, row)) for row in rows]) if {dtype!r} in "UO" else rows
starts = np.repeat(block.astype({dtype!r}), {pairs} // 1000, axis=0)
open("/proc/self/clear_refs", "w").write("5")
before = resident("VmRSS")
out = jiugong.solve_batch(starts, starts[::-1])
print(resident("VmHWM") - before - out.nbytes)
"""
    for pairs in (PAIRS, 10 * PAIRS):
        dtypes = ["uint8", "int64", "float64", ">i2", "U", "O"]
        worst = max(int(python(script.format(dtype=dtype, pairs=pairs))) for dtype in dtypes)
        report(f"{work}, {pairs // 10**6} million pairs, worst of 6 dtypes", f"{worst / 1e6:.1f} MB", worst)


def slidy(boards: NDArray[np.uint8], scratch: Path) -> None:
    work = "slidy 0.7.0 on solvable boards, fixed goal"
    manifest = Path(__file__).parent / "slidy" / "Cargo.toml"
    build = ["cargo", "+nightly", "build", "--release", "--manifest-path", manifest, "--target-dir", scratch]
    try:
        subprocess.run(build, check=True, capture_output=True, env=os.environ | {"RUSTUP_AUTO_INSTALL": "0"})
    except (OSError, subprocess.CalledProcessError):
        return report(work, "skipped: it did not build, and needs a nightly Rust")
    lines = "".join("{} {} {}/{} {} {}/{} {} {}\n".format(*board) for board in boards.tolist())
    runs = [command(scratch / "release" / "slidy-baseline", stdin=lines).split() for _ in range(3)]
    assert int(runs[0][0]) == jiugong.solve_batch(boards).sum()
    theirs = min(float(seconds) for _, seconds in runs)
    lengths, paths = race(
        lambda: jiugong.solve_batch(boards, threads=1), lambda: jiugong.path_batch(boards, threads=1)
    )
    ratios = f"{theirs / lengths:.0f}x `solve_batch`, {theirs / paths:.1f}x `path_batch`, on one thread"
    return report(work, f"{ratios} ({theirs / len(boards) * 1e6:.1f} µs a board)", lengths)
