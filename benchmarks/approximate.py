"""The length of approximate paths, on two threads with the tables ready."""

from argparse import Namespace
from collections.abc import Sequence
from time import perf_counter
from typing import Any, NamedTuple

import jiugong
from measure import best, can_measure_memory, python, reference, report

# The file, the column of lengths to compare with, the boards for --long, and the seconds a board.
SETS = [
    ("korf_felner50.csv", "optimal", 50, 1),
    ("deepcubea_puzzle24.csv", "optimal", 15, 1),
    ("deepcubea_puzzle35.csv", "deepcubea", 30, 3),
    ("deepcubea_puzzle48.csv", "deepcubea", 30, 3),
]


class Totals(NamedTuple):
    length: int
    bound: int
    longest_call: float


def solve_all(pairs: Sequence[tuple[Any, Any]], time: float) -> Totals:
    """Sum up the paths between pairs of `Board`s, and check that each one gets there."""
    calls = []
    for start, goal in pairs:
        began = perf_counter()
        path = jiugong.approximate(start, goal, seconds=time, threads=2)
        calls.append((path.length, path.lower_bound, perf_counter() - began))
        assert start.apply(path.moves) == goal
    lengths, bounds, times = zip(*calls, strict=True)
    return Totals(sum(lengths), sum(bounds), max(times))


def random_pairs(shape: tuple[int, int], count: int) -> list[tuple[Any, Any]]:
    boards = jiugong.sample(count, shape, seed=2026, grid=True)
    return [(jiugong.Board(board), jiugong.Board.goal(shape)) for board in boards]


def published_sets(options: Namespace) -> None:
    for name, column, count, time in SETS:
        if rows := reference(name)[: count if options.long else 5]:
            pairs = [(jiugong.Board(row["start"]), jiugong.Board(row["goal"])) for row in rows]
            found = solve_all(pairs, time)
            whose = "the optimum" if column == "optimal" else "DeepCubeA's lengths"
            ratio = found.length / sum(int(row[column]) for row in rows)
            report(
                f"{name}, {len(rows)} boards, {time} s each",
                f"{ratio:.4f}x {whose}; longest call {found.longest_call:.2f} s",
                found.length,
            )


def random_shapes(options: Namespace) -> None:
    count = 8 if options.long else 2
    for shape in (2, 30), (3, 40), (2, 128), (10, 10), (16, 16):
        found = solve_all(random_pairs(shape, count), 1)
        measured = f"{found.length / count:.0f} moves, {found.length / found.bound:.2f}x the bound"
        report(f"{count} random {shape[0]}x{shape[1]} boards, 1 s each", measured, found.length)


def length_against_time() -> None:
    for side in (5, 7, 10, 16):
        pairs = random_pairs((side, side), 3)
        totals = {time: solve_all(pairs, time) for time in (0, 0.01, 0.1, 1)}
        report(
            f"3 random {side}x{side} boards: mean length (over the bound)",
            ", ".join(
                f"{time} s: {found.length / 3:.0f} ({found.length / found.bound:.2f}x)"
                for time, found in totals.items()
            ),
            sum(found.length for found in totals.values()),
        )


def any_size() -> None:
    """Above 256 cells the lower bound of a random board is its Manhattan distance."""
    for side, time in (20, 2), (50, 10), (200, 0):
        found = solve_all(random_pairs((side, side), 1), time)
        report(
            f"a random {side}x{side} board, {time} s",
            f"{found.length / found.bound:.2f}x the Manhattan distance, {found.length / side**3:.2f} n³; "
            f"{found.longest_call:.2f} s",
            found.length,
        )
    seconds = best(jiugong.is_solvable, jiugong.sample(1, (999, 999), seed=0, grid=True)[0], rounds=5)
    report("`is_solvable`, 999x999 from an array", f"{1000 * seconds:.1f} ms", seconds)
    if can_measure_memory("memory, 200x200"):
        peak = python(
            "import jiugong; jiugong.approximate(jiugong.sample(1, (200, 200), seed=0)[0], seconds=0); "
            "print(resident('VmHWM'))"
        )
        report("memory at its peak, 200x200 with `seconds=0`", f"{int(peak) / 1e6:.0f} MB", int(peak))


def run(options: Namespace) -> None:
    jiugong.tables.build((5, 5))
    published_sets(options)
    random_shapes(options)
    length_against_time()
    any_size()
    if options.long and can_measure_memory("memory"):
        peak = python(
            "import jiugong; jiugong.approximate(jiugong.sample(1, (7, 7), seed=0)[0], seconds=30); "
            "print(resident('VmHWM'))"
        )
        report("memory at its peak, 7x7 for 30 s", f"{int(peak) / 1e6:.0f} MB", int(peak))
