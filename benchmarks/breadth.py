"""The quick questions on shapes beyond 3x3, on one thread."""

import os
from argparse import Namespace
from functools import partial

import jiugong
from measure import best, report, seconds

ROWS = 200_000


def run(options: Namespace) -> None:
    os.environ["JIUGONG_THREADS"] = "1"
    for shape in (4, 4), (5, 5), (3, 7):
        questions(shape)
    for name, call in {
        "distance_counts((3, 4))": lambda: jiugong.distance_counts((3, 4)),
        "sample(100, (3, 4), distance=40, seed=1)": lambda: jiugong.sample(100, (3, 4), distance=40, seed=1),
    }.items():
        jiugong.tables.clear()
        time = seconds(call)
        report(f"`{name}`, empty cache", f"{time:.1f} s", time)


def questions(shape: tuple[int, int]) -> None:
    boards = jiugong.sample(ROWS, shape, seed=21, grid=True)
    near, further = (jiugong.scramble(ROWS, shape, moves=moves, seed=21, grid=True) for moves in (5, 30))
    estimate = jiugong.heuristic_batch
    for name, function, rows in [
        ("`is_solvable_batch`", jiugong.is_solvable_batch, boards),
        ("Manhattan `heuristic_batch`", partial(estimate, heuristic="manhattan"), boards),
        ("`linear_conflict`", partial(estimate, heuristic="linear_conflict"), boards),
        ("`pattern_database`", partial(estimate, heuristic="pattern_database"), boards[:20_000]),
        ("`is_solvable_batch` on text", jiugong.is_solvable_batch, jiugong.format_batch(boards[:100_000])),
        ("`format_batch`", jiugong.format_batch, boards[:100_000]),
        ("`solve_batch`, scrambled by 5 moves", jiugong.solve_batch, near[:50_000]),
        ("`solve_batch`, scrambled by 30 moves", jiugong.solve_batch, further[:10_000]),
    ]:
        time = best(function, rows, rounds=4)
        report(f"{shape[0]}x{shape[1]}: {name}", f"{time / len(rows) * 1e9:,.1f} ns a board", time)
