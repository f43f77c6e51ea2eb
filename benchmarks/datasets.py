"""Labelling files, and sampling."""

import sys
from argparse import Namespace
from pathlib import Path

import numpy as np

import jiugong
from measure import JIUGONG, can_measure_memory, command, python, race, report
from small import as_text, random_boards

MILLION = 1_000_000


def run(options: Namespace) -> None:
    labelling(options.scratch)
    starts, goals = random_boards(MILLION, 1), random_boards(MILLION, 2)
    best, lengths = race(
        lambda: jiugong.best_moves_batch(starts, goals), lambda: jiugong.solve_batch(starts, goals)
    )
    report("`best_moves_batch`, a million 3x3 pairs", f"{best / lengths:.1f}x `solve_batch`", best)
    rng = np.random.default_rng(0)
    ours, theirs = race(lambda: jiugong.sample(MILLION, unique=False), lambda: rng.permuted(starts, axis=1))
    report("`sample`, a million 3x3 boards", f"{ours / theirs:.2f}x NumPy's `permuted`", ours)


def labelling(scratch: Path) -> None:
    small, large, out = scratch / "small.csv", scratch / "large.csv", scratch / "out.csv"
    for file, millions in ((small, 1), (large, 10)):
        with open(file, "w") as stream:
            stream.write("start,goal\n")
            for seed in range(millions):
                rows = zip(
                    as_text(random_boards(MILLION, seed)),
                    as_text(random_boards(MILLION, 100 + seed)),
                    strict=True,
                )
                stream.writelines(f"{start},{goal}\n" for start, goal in rows)
    # As text, which is faster for pandas than as floats and keeps the boards whole.
    rewrite = f"import pandas; pandas.read_csv({str(small)!r}, dtype=str).to_csv({str(out)!r}, index=False)"
    ours, theirs, tenfold = race(
        lambda: command(JIUGONG, "label", small, "-o", out),
        lambda: command(sys.executable, "-c", rewrite),
        lambda: command(JIUGONG, "label", large, "-o", out),
        rounds=3,
    )
    report(
        "`jiugong label`, a CSV of a million 3x3 pairs",
        f"{ours / theirs:.2f}x pandas reading and rewriting it ({ours:.2f} s)",
        ours,
    )
    report("the same at ten million rows", f"{tenfold / ours:.1f}x the time", tenfold)
    if can_measure_memory("its memory"):
        script = "from jiugong._cli import main; main(['label', {!r}, '-o', {!r}]); print(resident('VmHWM'))"
        peaks = [int(python(script.format(str(file), str(out))).split()[0]) / 1e6 for file in (small, large)]
        report("its memory at the two sizes", "{:.0f} MB and {:.0f} MB".format(*peaks), max(peaks))
