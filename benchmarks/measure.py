"""Timing, memory and reporting for the benchmark's sections."""

import csv
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

JIUGONG = str(Path(sys.executable).with_name("jiugong"))
# Prints the peak of resident memory, in bytes, since the last reset.
PEAK_MEMORY = """
def resident(field):
    return 1024 * next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(field))
"""


def report(work: str, measured: str, target: str = "") -> None:
    print(f"| {work} | {measured} | {target} |", flush=True)


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def race(*works: Callable[[], object], rounds: int = 7) -> list[float]:
    """The best time of each. They take turns, so that a busy moment of the machine hits them alike."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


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
