"""Other rules: the general search, its tables, and the multi-tile metric against slidy."""

import os
import subprocess
from argparse import Namespace
from collections import deque
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import jiugong
from measure import best, command, race, report, seconds
from plain_python import NEIGHBOURS

ANY, MULTI = jiugong.Rules(tiles="any"), jiugong.Rules(metric="multi")
LABELS = {"repeated labels": "11223344.", "two blanks": "1234567.."}


def run(options: Namespace) -> None:
    usual_rules()
    for kind, labels in LABELS.items():
        one_pair(kind, labels)
        one_goal(kind, labels)
    multi_tile_3x3()
    multi_tile_4x4(options)


def usual_rules() -> None:
    for name, *arguments in (
        ("two strings", "13524678.", "46758123."),
        ("a list", [1, 3, 5, 2, 4, 6, 7, 8, 0]),
    ):
        time = best(jiugong.solve, *arguments, calls=100_000)
        report(f"the usual rules: `solve` on {name}", f"{time * 1e9:.0f} ns", time)


def shuffled(labels: str, count: int, seed: int) -> list[str]:
    rows = np.random.default_rng(seed).permuted(np.tile(list(labels), (count, 1)), axis=1)
    return ["".join(row) for row in rows.tolist()]


def breadth_first(start: str, goal: str) -> int:
    """What a contestant would write."""
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        board, depth = queue.popleft()
        if board == goal:
            return depth
        for blank in (cell for cell, label in enumerate(board) if label == "."):
            for cell in NEIGHBOURS[blank]:
                cells = list(board)
                cells[blank], cells[cell] = cells[cell], "."
                if (moved := "".join(cells)) not in seen:
                    seen.add(moved)
                    queue.append((moved, depth + 1))
    return -1


def one_pair(kind: str, labels: str) -> None:
    pairs = list(zip(shuffled(labels, 10, 1), shuffled(labels, 10, 2), strict=True))
    lengths: list[int] = []
    theirs = seconds(lambda: lengths.extend(breadth_first(*pair) for pair in pairs))
    # With a timeout, a single call never builds a table.
    solve = lambda: [jiugong.solve(*pair, rules=ANY, timeout=60) for pair in pairs]  # noqa: E731
    assert solve() == lengths
    (ours,) = race(solve)
    measured = f"{theirs / ours:.0f}x a plain Python BFS ({ours / len(pairs) * 1e6:.0f} µs)"
    report(f"one random 3x3 pair with {kind}, mean of 10, no table", measured, ours)


def one_goal(kind: str, labels: str) -> None:
    """Each round has a goal that the process has no table for."""
    starts = shuffled(labels, 100_000, 3)
    goals = iter(labels[cut:] + labels[:cut] for cut in range(1, 6))
    (time,) = race(lambda: jiugong.solve_batch(starts, next(goals), rules=ANY, threads=1), rounds=5)
    work = f"100,000 strings with {kind} and one goal, one thread, building the table included"
    report(work, f"{time / len(starts) * 1e6:.2f} µs a pair", time)


def multi_tile_3x3() -> None:
    tiles = np.tile(np.arange(9, dtype=np.uint8), (2_000_000, 1))
    starts, goals = (np.random.default_rng(seed).permuted(tiles, axis=1) for seed in (1, 2))
    multi, usual = race(
        *(
            lambda rules=rules: jiugong.solve_batch(starts, goals, rules=rules, threads=1)
            for rules in (MULTI, None)
        )
    )
    measured = f"{multi / usual:.2f}x the usual metric ({multi / len(starts) * 1e9:.1f} ns a pair)"
    report("multi-tile `solve_batch`, 2 million 3x3 pairs, one thread", measured, multi)


def multi_tile_4x4(options: Namespace) -> None:
    boards = jiugong.sample(100, (4, 4), seed=1)
    build = seconds(lambda: jiugong.tables.build((4, 4), rules=jiugong.Rules(metric="multi"), threads=1))
    (solve,) = race(lambda: jiugong.solve_batch(boards, rules=MULTI, threads=1), rounds=2)
    work = "multi-tile 4x4, 100 random boards, one thread"
    report(work, f"{solve / len(boards) * 1e3:.1f} ms a board, after a build of {build:.1f} s", solve)
    if not options.long:
        report("the same against slidy 0.7.0", "skipped: give --long")
    elif theirs := slidy(boards, options.scratch):
        moves, their_build, their_solve = theirs
        assert moves == jiugong.solve_batch(boards, rules=MULTI).sum()
        measured = (
            f"{their_solve / solve:.1f}x as fast ({their_solve / len(boards) * 1e3:.0f} ms a board), "
            f"with {build / their_build:.2f}x its build ({their_build:.0f} s)"
        )
        report("the same against slidy 0.7.0", measured, solve)
    else:
        report("the same against slidy 0.7.0", "skipped: it did not build, and needs a nightly Rust")


def slidy(boards: NDArray[np.uint8], scratch: Path) -> list[float]:
    """The moves in all, and the seconds to build and to solve."""
    manifest = Path(__file__).parent / "slidy" / "Cargo.toml"
    build = ["cargo", "+nightly", "build", "--release", "--manifest-path", manifest, "--target-dir", scratch]
    try:
        subprocess.run(build, check=True, capture_output=True, env=os.environ | {"RUSTUP_AUTO_INSTALL": "0"})
    except (OSError, subprocess.CalledProcessError):
        return []
    lines = "".join(f"{text}\n" for text in jiugong.format_batch(boards))
    return list(map(float, command(scratch / "release" / "multi_tile", stdin=lines).split()))
