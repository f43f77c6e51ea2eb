"""Timing, memory and reporting for the benchmark's sections."""

import csv
import gc
import json
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

JIUGONG = str(Path(sys.executable).with_name("jiugong"))
# Prints the peak of resident memory, in bytes, since the last reset.
PEAK_MEMORY = """
def resident(field):
    return 1024 * next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field))
"""


class Row(NamedTuple):
    """A line of a table. `cost` is jiugong's own time, memory or moves, by which two builds are compared."""

    work: str
    measured: str
    cost: float | None


def report(work: str, measured: str, cost: float | None = None) -> None:
    """Hand a `Row` to `run.py`, and wait until it asks for the next."""
    print(json.dumps(Row(work, measured, cost)), flush=True)
    input()


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def race(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """The best time of each. They take turns, so that a busy moment of the machine hits them alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def best(
    function: Callable[..., object], *arguments: object, rounds: int = 7, calls: int = 1, **keywords: object
) -> float:
    """The best time of one call. Each round makes `calls` calls, for work too short to time singly."""
    work = partial(function, *arguments, **keywords)
    # timeit would turn off the garbage collector, whose work is part of the cost.
    return min(timeit.repeat(work, setup=gc.enable, repeat=rounds, number=calls)) / calls


def command(*arguments: str | Path, stdin: str = "", **environment: str) -> str:
    result = subprocess.run(
        arguments, input=stdin, capture_output=True, text=True, env=os.environ | environment
    )
    if result.returncode:
        raise RuntimeError(f"{arguments} failed:\n{result.stderr}")
    return result.stdout + result.stderr


def python(script: str, **environment: str) -> str:
    """Run a script in a new process. It may call `resident("VmRSS")` and `resident("VmHWM")`."""
    return command(sys.executable, "-c", PEAK_MEMORY + script, **environment)


def can_measure_memory(work: str) -> bool:
    if sys.platform != "linux":
        report(work, "skipped: memory is measured on Linux only")
    return sys.platform == "linux"


def reference(name: str) -> list[dict[str, str]]:
    """The rows of a file of published boards; none, with a note, where the files are not at hand."""
    folder = os.environ.get("JIUGONG_REFERENCE_DATA")
    if not folder:
        report(name, "skipped: set JIUGONG_REFERENCE_DATA")
        return []
    with open(Path(folder, name), newline="") as file:
        return list(csv.DictReader(file))
