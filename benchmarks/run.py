"""Measure jiugong against baselines timed in the same run, and print a Markdown table for each section."""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

SECTIONS = ["small", "optimal", "datasets", "study", "approximate"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument(
        "--yardstick", type=Path, help="the 4x4 baseline: its folder, its source or its binary"
    )
    parser.add_argument("--long", action="store_true", help="add the rows that take many minutes")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()!r}")
    with tempfile.TemporaryDirectory(prefix="jiugong-benchmark-") as folder:
        options.scratch = Path(folder)
        os.environ["JIUGONG_CACHE"] = str(options.scratch / "cache")
        for section in options.sections or SECTIONS:
            print(f"\n## {section}\n\n| Work | Measured | Target |\n|---|---|---|", flush=True)
            import_module(section).run(options)


if __name__ == "__main__":
    main()
