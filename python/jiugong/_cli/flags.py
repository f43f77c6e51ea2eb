"""The flags that several commands share. Each carries the name of its Python argument."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from typing import Any

from jiugong import Rules
from jiugong._arguments import GOAL_NAMES

GOAL_HELP = f"a board, or one of {', '.join(GOAL_NAMES)} (default: {GOAL_NAMES[0]})"


def shape(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\(?\s*(\d{1,9})\s*[xX×*,]\s*(\d{1,9})\s*\)?", text)
    if not match:
        raise ArgumentTypeError(f"{text!r} is not ROWSxCOLS, such as 4x4")
    return int(match[1]), int(match[2])


def size(text: str) -> int | tuple[int, int]:
    return int(text) if text.isdecimal() else shape(text)


def add_shape(parser: ArgumentParser) -> None:
    parser.add_argument("--shape", type=shape, metavar="RxC", help="for flat boards that are not square")


def add_work(parser: ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, metavar="N", help="default: all cores")
    add_progress(parser)


def add_progress(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--progress", action=BooleanOptionalAction, help="default: in a terminal, after a second"
    )


def add_timeout(parser: ArgumentParser) -> None:
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="give up a search after this long")


def add_solving(parser: ArgumentParser) -> None:
    add_shape(parser)
    add_timeout(parser)
    add_work(parser)


def solving(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in ("shape", "timeout", "threads", "progress")}


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--tiles",
        choices=["numbered", "any"],
        default="numbered",
        help="any: any labels, several blanks, # for a wall, and ? in the goal for anything",
    )
    parser.add_argument(
        "--metric",
        choices=["single", "multi"],
        default="single",
        help="multi: several tiles slide as one move",
    )
    parser.add_argument("--blank", metavar="MARK", help="the blank's mark (with --tiles any, default: .)")


def rules(options: Namespace) -> Rules | None:
    """None for the usual ones."""
    given = Rules(options.tiles, options.metric, options.blank)
    return None if given == Rules() else given


def add_direction(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--direction",
        choices=["blank", "tile"],
        default="blank",
        help="whose motion the letters give (default: blank)",
    )


def add_approximate(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--approximate",
        type=float,
        metavar="SECONDS",
        help="take the best path found in this time, optimal or not",
    )
