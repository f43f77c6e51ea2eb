"""The textbook searches against plain Python, and their batches."""

from argparse import Namespace
from functools import partial

import jiugong
import plain_python
from measure import best, can_measure_memory, python, race, report


def run(options: Namespace) -> None:
    against_plain_python()
    single_searches()
    batches()
    memory()


def against_plain_python() -> None:
    for name, algorithm, baseline in [
        ("BFS", "bfs", plain_python.breadth_first),
        ("A*", "astar", plain_python.a_star),
    ]:
        search = partial(jiugong.search, "13524678.", "46758123.", algorithm=algorithm)
        found = search().path
        assert found
        assert len(found.moves) == baseline() == 22
        ours, theirs = race(search, baseline, rounds=25 if algorithm == "bfs" else 5000)
        report(
            f"{name} on the 22-move example",
            f"{theirs / ours:.0f}x as fast as plain Python ({ours * 1e3:.3f} ms)",
            ours,
        )


def single_searches() -> None:
    example, korf = ("13524678.", "46758123."), ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", "blank-first")
    blind = {"heuristic": lambda board, goal: 0, "max_nodes": 2000}
    for work, pair, keywords, calls in [
        ("A*, the 22-move example", example, {}, 200),
        ("BFS, the same", example, {"algorithm": "bfs"}, 1),
        ("A* with a Python heuristic, 2,000 nodes", example, blind, 1),
        ("A*, Korf's board 12", korf, {}, 1),
        ("A* with linear conflicts, the same", korf, {"heuristic": "linear_conflict"}, 1),
        ("IDA*, the same", korf, {"algorithm": "idastar"}, 1),
    ]:
        time = best(jiugong.search, *pair, **keywords, rounds=25, calls=calls)
        report(f"`search`: {work}", f"{time * 1e3:.3g} ms", time)


def batches() -> None:
    boards = jiugong.sample(10_000, seed=0)
    batch, loop = race(
        lambda: jiugong.search_batch(boards, threads=2), lambda: list(map(jiugong.search, boards)), rounds=3
    )
    report(
        "`search_batch`, A* on 10,000 3x3 boards, two threads",
        f"{batch / loop:.2f}x a loop of `search` ({batch:.2f} s)",
        batch,
    )
    boards = jiugong.sample(1_000_000, seed=0, unique=False)
    heuristics = ["manhattan", "linear_conflict", "pattern_database"]
    works = (partial(jiugong.heuristic_batch, boards, heuristic=name) for name in heuristics)
    solving, *times = race(partial(jiugong.solve_batch, boards), *works)
    for name, taken in zip(heuristics, times, strict=True):
        report(
            f"`heuristic_batch`, {name}, a million 3x3 uint8 boards",
            f"{taken / solving:.1f}x `solve_batch` ({taken / len(boards) * 1e9:.1f} ns a board)",
            taken,
        )


def memory() -> None:
    script = """
import jiugong
jiugong.search("1234567.8", algorithm="bfs")
open("/proc/self/clear_refs", "w").write("5")
before = resident("VmRSS")
result = jiugong.search({start!r}, algorithm="bfs", max_nodes=5_000_000)
# Every board that is stored has been expanded or is waiting.
waiting = result.peak_frontier if result.status == "node_limit" else 0
print((resident("VmHWM") - before) / (result.expanded + waiting))
"""
    if can_measure_memory("BFS memory"):
        for shape, start in [("3x3", "8672543.1"), ("4x4", "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0")]:
            size = float(python(script.format(start=start)))
            report(f"BFS memory at its peak, {shape}", f"{size:.1f} bytes a stored board", size)
