"""Published data, and ways to run the product in a process of its own."""

import csv
import os
import subprocess
import sys
import textwrap
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
INPUTS = ROOT / "tests" / "inputs"
# A 5x5 board that takes far longer than any test waits.
HARD = "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0"
TRANSPOSED = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
# The seconds after which a test takes what it waits for to have hung. No test needs nearly as long.
PATIENCE = 600
# A time limit in seconds that no work reaches.
AMPLE = 10**7
# A failed run keeps OUT.partial if it has taken longer than this.
WORTH_KEEPING = "jiugong._api.annotate_file._WORTH_KEEPING_SECONDS"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads or limits memory as Linux does")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX processes")


def reference_file(name):
    folder = os.environ.get("JIUGONG_REFERENCE_DATA")
    if not folder:
        pytest.skip("JIUGONG_REFERENCE_DATA is not set, so the published answers are not checked")
    return Path(folder, name)


def read_rows(file):
    with open(file, newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def published(name):
    """Starts, goals and optimal lengths."""
    rows = read_rows(reference_file(name))
    grid = lambda row, column: np.array(row[column].split(), int).reshape(int(row["rows"]), -1)  # noqa: E731
    lengths = [int(row["optimal"]) if row["optimal"] else None for row in rows]
    return [grid(row, "start") for row in rows], [grid(row, "goal") for row in rows], lengths


def random_boards(count, cells=9, seed=0):
    return np.random.default_rng(seed).permuted(np.tile(np.arange(cells, dtype=np.uint8), (count, 1)), axis=1)


def assert_drawn_as(boards, weights):
    """Just the boards in `weights` came up, each about as often as its weight says: a chi-squared test."""
    counts, scale = Counter(map(tuple, boards.tolist())), len(boards) / sum(weights.values())
    assert set(counts) == set(weights)
    chi_squared = sum(
        (counts[board] - scale * weight) ** 2 / (scale * weight) for board, weight in weights.items()
    )
    freedom = len(counts) - 1
    assert chi_squared <= freedom + 5 * (2 * freedom) ** 0.5 + 1e-9


def cli(*arguments, stdin=b"", lifting=None, **options):
    """Runs a command. `lifting` is the full name of a time limit in the package, which is made ample."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    program = ["-m", "jiugong"]
    if lifting:
        module = lifting.rpartition(".")[0]
        lift = f"import jiugong._cli, {module}; assert {lifting}; {lifting} = {AMPLE}"
        program = ["-c", f"{lift}; raise SystemExit(jiugong._cli.main())"]
    command = [sys.executable, *program, *map(str, arguments)]
    result = subprocess.run(command, input=data, capture_output=True, timeout=PATIENCE, **options)
    result.stdout, result.stderr = (
        text.decode().replace("\r\n", "\n") for text in (result.stdout, result.stderr)
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def start_python(script, **environment):
    return subprocess.Popen(
        [sys.executable, "-u", "-c", textwrap.dedent(script)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {name: str(value) for name, value in environment.items()},
    )


def finish(process, seconds=PATIENCE):
    """The process's standard output and error; it must succeed."""
    try:
        output, errors = process.communicate(timeout=seconds)
    finally:
        process.kill()
    assert process.returncode == 0, errors
    return output, errors


def run_python(script, **environment):
    return finish(start_python(script, **environment))


def leaving_memory(room):
    """A line for a script, after which its process can get only that many bytes more."""
    used = '1024 * int(open("/proc/self/status").read().split("VmSize:")[1].split()[0])'
    return f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({used} + {room},) * 2)"


def wait_until(condition, pause=0.005):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)


def assert_ctrl_c_stops(work, setup="", after=0.5, **environment):
    """Repeats `work` until Ctrl-C's handler stops it. The next call must succeed.

    The signal comes `after` so many seconds of computing, so a busy machine gets as far as an idle one.
    """
    script = f"""
import signal, numpy as np, jiugong
# Python may drop an interrupt that comes during an import, so the package's lazy imports come first.
from jiugong import *
{setup}
signal.signal(signal.SIGPROF, signal.default_int_handler)
try:
    signal.setitimer(signal.ITIMER_PROF, {after})
    while True:
        {work}
except KeyboardInterrupt:
    print("stopped", jiugong.solve("1 2 3 4/5 6 7 8/9 10 11 12/13 . 14 15"))
"""
    assert run_python(script, **environment)[0] == "stopped 2\n"


def run_cli(capfd, *arguments):
    """The exit status and both outputs of a command that is run in this process, which is far quicker."""
    from jiugong._cli import main

    capfd.readouterr()
    status = main(list(map(str, arguments)))
    return status, *capfd.readouterr()
