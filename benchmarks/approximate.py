"""The length of approximate paths, on two threads with the tables ready."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

import jiugong
from measure import can_measure_memory, python, reference, report, seconds

# The file, the column of lengths to compare with, the seconds a board, and the target.
SETS = [
    ("korf_felner50.csv", "optimal", 1, "at most 1.04x, aim 1.01x"),
    ("deepcubea_puzzle24.csv", "optimal", 1, "at most 1.03x, aim 1.00x"),
    ("deepcubea_puzzle35.csv", "deepcubea", 3, "at most 1.08x, aim under 1.00x"),
    ("deepcubea_puzzle48.csv", "deepcubea", 3, "at most 1.20x, aim under 1.00x"),
]


def solve_all(pairs: Sequence[tuple[Any, Any]], time: float) -> tuple[int, int, float]:
    """The total length, the total of the lower bounds, and the longest call."""
    paths: list[Any] = []
    longest = max(
        seconds(lambda pair=pair: paths.append(jiugong.approximate(*pair, seconds=time, threads=2)))
        for pair in pairs
    )
    assert [path[-1] for path in paths] == [jiugong.Board(goal) for _, goal in pairs]
    return sum(len(path.moves) for path in paths), sum(path.lower_bound for path in paths), longest


def random_pairs(side: int, count: int) -> list[tuple[Any, Any]]:
    return [
        (board, jiugong.Board.goal((side, side))) for board in jiugong.sample(count, (side, side), seed=2026)
    ]


def run(options: Namespace) -> None:
    jiugong.tables.build((5, 5))
    for name, column, time, target in SETS:
        if rows := reference(name)[: None if options.long else 10]:
            length, _, longest = solve_all([(row["start"], row["goal"]) for row in rows], time)
            whose = "the optimum" if column == "optimal" else "DeepCubeA's lengths"
            ratio = length / sum(int(row[column]) for row in rows)
            report(
                f"{name}, {len(rows)} boards, {time} s each",
                f"{ratio:.3f}x {whose}; longest call {longest:.2f} s",
                target,
            )
    for side in (5, 6, 7, 10, 16):
        pairs, cells = random_pairs(side, 3), []
        for time in (0, 0.1, 1, 10) if options.long else (0, 0.1, 1):
            length, bound, _ = solve_all(pairs, time)
            cells.append(f"{time} s: {length / len(pairs):.0f} ({length / bound:.2f}x)")
        report(f"3 random {side}x{side} boards: mean length (over the bound)", ", ".join(cells))
    if options.long and can_measure_memory("memory"):
        peak = python(
            "import jiugong; jiugong.approximate(jiugong.sample(1, (7, 7), seed=0)[0], seconds=30); "
            "print(resident('VmHWM'))"
        )
        report("memory at its peak, 7x7 for 30 s", f"{int(peak) / 1e6:.0f} MB", "under 1 GB")
