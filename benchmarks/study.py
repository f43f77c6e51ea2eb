"""The textbook searches against the same algorithms in plain Python."""

from argparse import Namespace
from functools import partial

import jiugong
import plain_python
from measure import can_measure_memory, python, race, report


def run(options: Namespace) -> None:
    for name, algorithm, baseline, target in [
        ("BFS", "bfs", plain_python.breadth_first, 30),
        ("A*", "astar", plain_python.a_star, 20),
    ]:
        search = partial(jiugong.search, "13524678.", "46758123.", algorithm=algorithm)
        found = search().path
        assert found
        assert len(found.moves) == baseline() == 22
        ours, theirs = race(search, baseline, rounds=25 if algorithm == "bfs" else 5000)
        report(
            f"{name} on the 22-move example",
            f"{theirs / ours:.0f}x as fast as plain Python ({ours * 1e3:.3f} ms)",
            f"at least {target}x",
        )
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
            report(
                f"BFS memory at its peak, {shape}",
                f"{float(python(script.format(start=start))):.1f} bytes a stored board",
                "under 32",
            )
