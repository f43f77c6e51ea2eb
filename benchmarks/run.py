"""Measure jiugong against peers and limits timed in the same run, and print a Markdown table a section."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import Row

SECTIONS = [
    "small",
    "tables",
    "optimal",
    "breadth",
    "intake",
    "datasets",
    "grading",
    "study",
    "learning",
    "approximate",
    "variants",
    "pictures",
]


def rows(section: str, options: argparse.Namespace, **environment: str) -> Iterator[Row]:
    """Run a section in a new process with an empty cache.

    The process waits after each row until the next is asked for, so two builds can take turns.
    """
    with tempfile.TemporaryDirectory(prefix="jiugong-benchmark-") as scratch:
        settings = json.dumps({"yardstick": options.yardstick, "long": options.long})
        with subprocess.Popen(
            [sys.executable, Path(__file__).with_name("worker.py"), section, scratch, settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | environment | {"JIUGONG_CACHE": os.path.join(scratch, "cache")},
        ) as worker:
            for line in worker.stdout:
                yield Row(*json.loads(line))
                print(file=worker.stdin, flush=True)
    if worker.returncode:
        raise ChildProcessError(f"the section {section} failed")


def other_rows(section: str, options: argparse.Namespace) -> Iterator[Row]:
    """The rows of the other build. They end early if it lacks something that the section calls."""
    try:
        yield from rows(section, options, PYTHONPATH=os.path.abspath(options.against))
    except ChildProcessError as error:
        print(f"{options.against}: {error}, so its later rows have no ratio", file=sys.stderr)


def print_table(section: str, options: argparse.Namespace) -> None:
    def print_line(*cells: str) -> None:
        print("|", " | ".join(cells if options.against else cells[:2]), "|", flush=True)

    print(f"\n## {section}\n")
    print_line("Work", "Measured", "The other build / this one")
    print("|---" * (3 if options.against else 2) + "|")
    others = other_rows(section, options) if options.against else iter(())
    for row in rows(section, options):
        other = next(others, None)
        is_comparable = other and other.work == row.work and other.cost and row.cost
        print_line(row.work, row.measured, f"{other.cost / row.cost:,.2f}x" if is_comparable else "")
    # This lets the other build's process finish.
    list(others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument("--yardstick", help="the 4x4 baseline: its folder, its source or its binary")
    parser.add_argument(
        "--against",
        metavar="FOLDER",
        help="another build, as from `pip install --target FOLDER`. It adds a column with that build's time, "
        "memory or moves divided by this one's, so above 1 this one is better",
    )
    parser.add_argument("--long", action="store_true", help="add the rows that take many minutes")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()!r}")
    if options.against and not Path(options.against, "jiugong", "__init__.py").is_file():
        parser.error(f"--against: {options.against} holds no jiugong package")
    for section in options.sections or SECTIONS:
        print_table(section, options)


if __name__ == "__main__":
    main()
