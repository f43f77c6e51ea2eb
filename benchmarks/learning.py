"""The steps of a training loop, on one thread."""

import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

import jiugong
from measure import race, report

MILLION = 1_000_000


def run(options: Namespace) -> None:
    os.environ["JIUGONG_THREADS"] = "1"
    stepping()
    scrambling()
    checking()


def repeated(work: Callable[..., object], *arguments: object) -> Callable[[], None]:
    """A thousand calls, for work too short to time singly."""

    def run() -> None:
        for _ in range(1000):
            work(*arguments)

    return run


def stepping() -> None:
    boards = jiugong.sample(MILLION, (4, 4), unique=False, seed=1)
    chosen = np.random.default_rng(1).integers(4, size=MILLION)
    ours, copy = race(lambda: jiugong.step_batch(boards, chosen), boards.copy, rounds=25)
    report(
        "`step_batch`, a million 4x4 boards", f"{ours / copy:.1f}x copying them ({ours * 1e3:.1f} ms)", ours
    )
    children, _ = jiugong.successors_batch(boards)
    ours, copy = race(lambda: jiugong.successors_batch(boards), children.copy)
    report(
        "`successors_batch`, the same boards",
        f"{ours / copy:.1f}x copying its result ({ours * 1e3:.0f} ms)",
        ours,
    )
    few = boards[:256].copy()
    ours, copy = race(repeated(jiugong.step_batch, few, chosen[:256]), repeated(few.copy), rounds=50)
    report("`step_batch`, 256 boards", f"{ours / copy:.1f}x NumPy's copy ({ours * 1e3:.1f} µs)", ours)


def numpy_scramble(n: int, side: int, moves: int) -> NDArray[np.uint8]:
    """All walks at once. A table gives the next cell by the last one, this one and a throw of 0 to 11."""
    cells = side * side
    onward = np.zeros((cells, cells, 12), np.intp)
    for last, cell in np.ndindex(cells, cells):
        steps = [abs(to // side - cell // side) + abs(to % side - cell % side) for to in range(cells)]
        onward[last, cell] = np.resize([to for to in range(cells) if steps[to] == 1 and to != last], 12)
    rng, boards = np.random.default_rng(1), np.tile(np.roll(np.arange(cells, dtype=np.uint8), -1), n)
    firsts = np.arange(n) * cells
    last = blank = np.full(n, cells - 1)
    for _ in range(moves):
        last, blank = blank, onward[last, blank, rng.integers(12, size=n)]
        boards[firsts + last] = boards[firsts + blank]
    boards[firsts + blank] = 0
    return boards.reshape(n, cells)


def scrambling() -> None:
    assert set(jiugong.solve_batch(numpy_scramble(100, 4, 5))) == {5}
    ours, theirs = race(
        lambda: jiugong.scramble(100_000, (4, 4), moves=50), lambda: numpy_scramble(100_000, 4, 50), rounds=5
    )
    report(
        "`scramble`, 100,000 4x4 boards of 50 moves",
        f"{theirs / ours:.0f}x as fast as vectorised NumPy ({ours * 1e3:.1f} ms)",
        ours,
    )


def checking() -> None:
    rng = np.random.default_rng(1)
    first, second = rng.random((81, 64), np.float32) - 0.5, rng.random(64, np.float32)

    def network(boards: NDArray[np.uint8], goals: NDArray[np.uint8]) -> object:
        return np.maximum(np.eye(9, dtype=np.float32)[boards].reshape(-1, 81) @ first, 0) @ second

    def zero(boards: NDArray[np.uint8], goals: NDArray[np.uint8]) -> object:
        """It takes no time, and has no flaw at which the check could ease off."""
        return np.zeros(len(boards))

    boards, _ = jiugong.all_boards()
    goals = np.tile(boards[0], (len(boards), 1))
    for name, function in [("a small network", network), ("a constant", zero)]:
        ours, own = race(
            partial(jiugong.check_heuristic, jiugong.batched(function)), partial(function, boards, goals)
        )
        report(
            f"`check_heuristic` on 3x3, {name}",
            f"{ours * 1e3:.0f} ms, where one call on all the boards takes {own * 1e3:.0f} ms",
            ours,
        )
