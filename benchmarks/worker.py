"""Runs one section for `run.py`, with whichever build of jiugong Python finds first."""

import json
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    section, scratch, settings = sys.argv[1:]
    import_module(section).run(Namespace(scratch=Path(scratch), **json.loads(settings)))
