"""The full tables beyond 3x3 distances, listings that are kept, and too many threads."""

from argparse import Namespace
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import jiugong
from measure import best, can_measure_memory, python, race, report

MILLION = 1_000_000


def run(options: Namespace) -> None:
    one_goal_and_many(jiugong.path_batch, 200_000, (3, 3))
    first_paths()
    for shape in (2, 3), (2, 4), (2, 5):
        one_goal_and_many(jiugong.solve_batch, 400_000, shape)
    for shape in (3, 4), (2, 6):
        earning(shape)
        twelve_cells(shape)
    time = best(jiugong.sample, 1, (4, 4), distance=20)
    report("`sample(1, (4, 4), distance=20)`, called again", f"{time * 1e6:.0f} µs", time)
    too_many_threads()


def solvable_pairs(count: int, shape: tuple[int, int]) -> list[NDArray[np.uint8]]:
    """Starts, and a goal for each."""
    tiles = np.tile(np.arange(shape[0] * shape[1], dtype=np.uint8), (2, 3 * count, 1))
    starts, goals = np.random.default_rng(1).permuted(tiles, axis=2)
    rows = np.flatnonzero(jiugong.is_solvable_batch(starts, goals, shape=shape))[:count]
    return [starts[rows], goals[rows]]


def one_goal_and_many(function: Callable[..., object], count: int, shape: tuple[int, int]) -> None:
    boards = jiugong.sample(count, shape, seed=1, unique=False)
    for goals, arguments in ("one goal", [boards]), ("a goal for each", solvable_pairs(count, shape)):
        time = best(function, *arguments, shape=shape, threads=1, rounds=4)
        work = f"`{function.__name__}`, {count:,} solvable {shape[0]}x{shape[1]} boards, {goals}"
        report(work, f"{time / count * 1e9:.1f} ns a board", time)


def first_paths() -> None:
    script = """
import timeit, jiugong
boards = jiugong.sample(200_000, seed=1, unique=False)
jiugong.solve_batch(boards)
print(timeit.timeit(lambda: jiugong.path_batch(boards, threads=1), number=1) / len(boards))
"""
    time = min(float(python(script)) for _ in range(3))
    report("the same with one goal, when no path is remembered yet", f"{time * 1e9:.1f} ns a board", time)


def earning(shape: tuple[int, int]) -> None:
    work = f"a million {shape[0]}x{shape[1]} boards in a new process, two threads"
    if not can_measure_memory(work):
        return
    script = f"""
import time, jiugong
boards = jiugong.sample({MILLION}, {shape}, seed=1)
began = time.perf_counter()
jiugong.solve_batch(boards, shape={shape}, threads=2)
print(time.perf_counter() - began, resident("VmHWM"), max(table.bytes for table in jiugong.tables.info()))
"""
    (first, peak, disk), (later, _, _) = (map(float, python(script).split()) for _ in range(2))
    report(
        f"{work}, empty cache",
        f"{first:.1f} s; {peak / 1e6:.0f} MB at the peak, {disk / 1e6:.1f} MB on disk",
        first,
    )
    report("the same with the table on disk", f"{later:.2f} s", later)


def twelve_cells(shape: tuple[int, int]) -> None:
    jiugong.tables.build(shape)
    time = best(jiugong.solve_batch, jiugong.sample(MILLION, shape, seed=1), shape=shape, threads=1, rounds=3)
    work = f"`solve_batch`, a million {shape[0]}x{shape[1]} boards, tables ready"
    report(work, f"{time / MILLION * 1e9:.1f} ns a board", time)


def too_many_threads() -> None:
    small, large = np.tile(jiugong.sample(100_000, seed=1), (40, 1)), jiugong.sample(300, (4, 4), seed=1)
    jiugong.tables.build((4, 4))
    hardest = large[jiugong.solve_batch(large).argmax()]
    works = {
        "4 million 3x3 boards": lambda threads: jiugong.solve_batch(small, threads=threads),
        "300 4x4 boards": lambda threads: jiugong.solve_batch(large, threads=threads),
        "the longest of those alone": lambda threads: jiugong.solve(hardest, threads=threads),
    }
    for name, work in works.items():
        many, two = race(lambda work=work: work(256), lambda work=work: work(2))
        report(f"`threads=256`, {name}", f"{many / two:.2f}x the time of `threads=2`", many)
