"""4x4 and 5x5: optimal search and its tables, against the yardstick."""

import os
import re
import shutil
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

import jiugong
from jiugong import _core
from measure import (
    best,
    can_measure_memory,
    command,
    python,
    race,
    reference,
    report,
    seconds,
)

GOAL = jiugong.Board.goal((4, 4), "blank-first")
EDGE_GOAL = [1, 0, *range(2, 16)]
TRANSPOSED = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
# Millions of nodes that Clausecker's 24puzzle expands on Korf and Felner's boards, at 1.1 million a second.
CLAUSECKER = {"38": 8.9, "40": 11.0, "25": 60.5, "44": 94.4}

# Those of their boards that need a long search, but not hours.
LONG_SEARCHES = ["3", "4", "5", "6", "13", "16", "20", "26", "27", "31", "37", "41", "43", "45", "47"]


@dataclass
class Yardstick:
    build: float
    solve: float


def run(options: Namespace) -> None:
    boards = jiugong.sample(1000, (4, 4), goal=GOAL, seed=1)
    jiugong.tables.build((4, 4))
    binary = yardstick_binary(options.yardstick and Path(options.yardstick), options.scratch)
    if binary:
        yardstick = batches(boards, binary)
        building(yardstick, options.scratch)
        first_solves(boards[:20], yardstick, options.scratch)
    else:
        report("the rows against the yardstick", "skipped: give --yardstick")
    other_questions(boards)
    one, two = race(*(lambda n=n: jiugong.solve(TRANSPOSED, threads=n) for n in (1, 2)), rounds=5)
    report(
        "the transposed 4x4 board", f"{one / two:.2f}x as fast on two threads as on one ({two:.2f} s)", two
    )
    five_by_five({row["id"]: row for row in reference("korf_felner50.csv")}, options)
    if options.long and (rows := reference("fifteen_80moves.csv")):
        time = timed(jiugong.solve, rows)
        report("the 17 4x4 boards of 80 moves, two threads", f"{time / len(rows):.1f} s a board", time)
    if binary:
        instruction_sets(yardstick, jiugong.solve_batch(boards, GOAL).sum())


def yardstick_binary(given: Path | None, scratch: Path) -> Path | None:
    source = given / "yardstick.cpp" if given and given.is_dir() else given
    if source and source.suffix == ".cpp":
        command("g++", "-w", "-O3", "-march=native", source, "-o", scratch / "yardstick")
        return scratch / "yardstick"
    return source


def batches(boards: NDArray[np.uint8], binary: Path) -> Yardstick:
    lines = "".join(" ".join(map(str, [*board, *GOAL.tiles])) + "\n" for board in boards.tolist())
    runs, ours = [], []
    for _ in range(3):
        output = command(binary, "4", "4", "0", ".aaaaaaabbbbbbbb", stdin=lines)
        assert list(map(int, output.split()[: len(boards)])) == jiugong.solve_batch(boards, GOAL).tolist()
        runs.append([float(re.findall(rf"{name} ([\d.]+) s", output)[0]) for name in ("build", "solve")])
        ours.append(
            race(*(lambda n=n: jiugong.solve_batch(boards, GOAL, threads=n) for n in (1, 2)), rounds=1)
        )
    yardstick = Yardstick(*np.min(runs, axis=0))
    for threads, time in zip(("one thread", "two threads"), np.min(ours, axis=0), strict=True):
        measured = (
            f"{yardstick.solve / time:.2f}x the yardstick's speed ({time:.2f} s against "
            f"{yardstick.solve:.2f} s)"
        )
        report(f"1,000 random 4x4 boards, {threads}", measured, time)
    return yardstick


def instruction_sets(yardstick: Yardstick, total_length: int) -> None:
    """The yardstick's boards on one thread, in a process for each cap on the instruction set."""
    script = f"""
import timeit, jiugong
boards = jiugong.sample(1000, (4, 4), goal="blank-first", seed=1)
jiugong.tables.build((4, 4))
solve = lambda: jiugong.solve_batch(boards, "blank-first", threads=1)
assert solve().sum() == {total_length}
print(min(timeit.repeat(solve, number=1)))
"""
    for level in _core.instruction_sets():
        time = float(python(script, JIUGONG_INSTRUCTIONS=level))
        measured = f"{yardstick.solve / time:.2f}x the yardstick's speed"
        report(f"1,000 random 4x4 boards, one thread, {level}", measured, time)


def other_questions(boards: NDArray[np.uint8]) -> None:
    jiugong.tables.build((4, 4), goal=EDGE_GOAL)
    edge_boards = jiugong.sample(len(boards), (4, 4), goal=EDGE_GOAL, seed=1)
    calls = {
        "`path_batch`": lambda: jiugong.path_batch(boards, GOAL, threads=1),
        "`best_moves_batch`": lambda: jiugong.best_moves_batch(boards, GOAL, threads=1),
        "a goal with its blank on an edge": lambda: jiugong.solve_batch(edge_boards, EDGE_GOAL, threads=1),
    }
    solving, *times = race(lambda: jiugong.solve_batch(boards, GOAL, threads=1), *calls.values(), rounds=5)
    work = "1,000 random 4x4 boards, one thread"
    report(f"{work}: `solve_batch`", f"{solving:.2f} s", solving)
    for name, time in zip(calls, times, strict=True):
        report(f"{work}: {name}", f"{time / solving:.2f}x `solve_batch`", time)


def building(yardstick: Yardstick, scratch: Path) -> None:
    work = "building the large 4x4 tables, two threads"
    if not can_measure_memory(work):
        return
    script = """
import time, jiugong
jiugong.tables.clear()
began = time.perf_counter()
jiugong.tables.build((4, 4), threads=2)
print(time.perf_counter() - began, resident("VmHWM"), sum(table.bytes for table in jiugong.tables.info()))
"""
    runs = [list(map(float, python(script, JIUGONG_CACHE=str(scratch / "build")).split())) for _ in range(3)]
    time, peak, disk = min(runs)
    report(
        work,
        f"{time / yardstick.build:.2f}x the yardstick's time ({time:.1f} s against {yardstick.build:.1f} s)",
        time,
    )
    report("its memory and disk", f"{peak / 1e6:.0f} MB at the peak, {disk / 1e6:.0f} MB on disk", peak)


def first_solves(boards: NDArray[np.uint8], yardstick: Yardstick, scratch: Path) -> None:
    empty, filled = str(scratch / "empty"), os.environ["JIUGONG_CACHE"]
    for work, cache, prepare in [
        ("a new process that solves one random 4x4, median of 20, empty cache", empty, ""),
        ("the same with the tables on disk", filled, ""),
        ("the same, made to load and check them first", filled, "jiugong.tables.build((4, 4)); "),
    ]:
        times = []
        for board in boards.tolist():
            shutil.rmtree(empty, ignore_errors=True)
            script = f"import jiugong; {prepare}jiugong.solve({board}, 'blank-first')"
            times.append(best(python, script, JIUGONG_CACHE=cache, rounds=1))
        time = median(times)
        report(work, f"1/{yardstick.build / time:.0f} of the yardstick's build ({time * 1e3:.0f} ms)", time)


def timed(solve: Callable[..., int], rows: list[dict[str, str]]) -> float:
    """The seconds for all the rows on two threads. The lengths must be the published ones."""

    def solve_all() -> None:
        for row in rows:
            assert solve(row["start"], row["goal"], threads=2, timeout=3600) == int(row["optimal"])

    return seconds(solve_all)


def five_by_five(rows: dict[str, dict[str, str]], options: Namespace) -> None:
    """Only the goal's tables are ready, so a time includes those that a search from the goal needs."""
    if not rows:
        return
    time = seconds(lambda: jiugong.tables.build((5, 5), threads=2))
    report("building the large 5x5 tables, two threads", f"{time:.1f} s", time)
    for name, their_nodes in CLAUSECKER.items():
        time = timed(jiugong.solve, [rows[name]])
        work = f"5x5, Korf and Felner's board {name} ({rows[name]['optimal']} moves), two threads"
        report(work, f"{time:.2f} s: 1/{their_nodes / 1.1 / time:.1f} of Clausecker's time on Zen 1", time)
    calls = {"`solve`": jiugong.solve, "`path`": lambda *pair, **limits: jiugong.path(*pair, **limits).length}
    for name, call in calls.items() if options.long else ():
        time = timed(call, [rows[each] for each in LONG_SEARCHES])
        work = f"5x5, {name} on {len(LONG_SEARCHES)} of Korf and Felner's boards in all, two threads"
        report(work, f"{time:.0f} s", time)
