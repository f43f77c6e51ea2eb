"""The commands for one puzzle: `solve`, `path`, `explain` and `compare`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from typing import Any

import jiugong
from jiugong._api import contest
from jiugong._cli import flags
from jiugong._cli.judges import JUDGES


def register(add_command: Callable[[str, str], ArgumentParser]) -> None:
    solve = add_command("solve", "print the fewest moves from START to GOAL, or -1")
    path = add_command("path", "print the moves of a shortest solution, or -1")
    explain = add_command("explain", "say why there is no solution, or why there is no shorter one")
    compare = add_command("compare", "run textbook searches from START to GOAL, and print their counts")
    for parser, run in ((solve, _solve), (path, _path), (explain, _explain), (compare, _compare)):
        parser.add_argument(
            "start", nargs="?", metavar="START", help="default: both boards from standard input"
        )
        parser.add_argument("goal", nargs="?", metavar="GOAL", help=flags.GOAL_HELP)
        parser.add_argument("--goal", dest="named_goal", metavar="GOAL", help="the same as GOAL")
        flags.add_rules(parser)
        flags.add_shape(parser)
        flags.add_timeout(parser)
        parser.set_defaults(run=run)
    flags.add_work(solve)
    flags.add_work(path)
    solve.add_argument("--judge", choices=JUDGES, help="read and write exactly as this online judge does")
    flags.add_direction(path)
    flags.add_approximate(path)
    path.add_argument(
        "--boards",
        action="store_true",
        help="also print each board on the way: as a grid on a terminal, else one a line",
    )
    path.add_argument("--save", metavar="FILE", help="also draw the path: .svg, .html, .png or .gif")
    path.add_argument("--image", metavar="FILE", help="with --save: cut the tiles from this photograph")
    path.add_argument("--size", type=flags.size, metavar="HxW", help="with --save: pixels, or one number")
    path.add_argument("--numbers", action=BooleanOptionalAction, help="with --save: show the tiles' numbers")
    path.add_argument("--fps", type=float, metavar="N", help="with --save: moves a second")
    explain.add_argument("--language", default="en", metavar="en|zh", help="English or Chinese (default: en)")
    explain.add_argument("--save", metavar="FILE", help="also draw the explanation: .svg or .png")
    compare.add_argument(
        "--methods",
        metavar="NAME,NAME",
        help="algorithms, and heuristics for A*, such as bfs,iddfs,manhattan",
    )
    compare.add_argument(
        "--order", default="DLRU", help="in which the blank's moves are tried (default: DLRU)"
    )
    compare.add_argument("--max-nodes", type=int, metavar="N", help="the most nodes that a method may expand")
    flags.add_progress(compare)


def _boards(options: Namespace) -> tuple[Any, Any]:
    if options.start not in (None, "-"):
        start, goal = options.start, None
    else:
        has_goal = options.goal is not None or options.named_goal is not None
        start, goal = contest.read_pair(flags.rules(options), options.shape, has_goal=has_goal)
    goals = [given for given in (goal, options.goal, options.named_goal) if given is not None]
    if len(goals) > 1:
        raise ValueError("the goal is given twice")
    return start, goals[0] if goals else None


def _solve_for_judge(options: Namespace) -> int:
    if (
        options.start not in (None, "-")
        or options.goal
        or options.named_goal
        or options.shape
        or flags.rules(options)
    ):
        raise ValueError(
            "--judge sets the goal, shape and rules, and reads standard input; give none of them"
        )
    judge = JUDGES[options.judge]
    solving = {name: getattr(options, name) for name in ("timeout", "threads", "progress")}
    for answer in judge.answers(judge.read_cases(), **solving):
        print(answer)
    return 0


def _solve(options: Namespace) -> int:
    if options.judge:
        return _solve_for_judge(options)
    print(jiugong.solve(*_boards(options), rules=flags.rules(options), **flags.solving(options)))
    return 0


def _path(options: Namespace) -> int:
    picture = {name: getattr(options, name) for name in ("image", "size", "numbers", "fps")}
    if options.save:
        jiugong.Path._check_file(options.save, **picture)
    elif any(value is not None for value in picture.values()):
        raise ValueError("--image, --size, --numbers and --fps need --save")
    if options.approximate is None:
        found = jiugong.path(*_boards(options), rules=flags.rules(options), **flags.solving(options))
    elif flags.rules(options):
        raise ValueError(
            "--approximate follows the usual rules only; leave out --tiles, --metric and --blank"
        )
    elif options.timeout is not None:
        raise ValueError("--approximate sets the time itself; leave out --timeout")
    else:
        start, goal = _boards(options)
        found = jiugong.approximate(
            start,
            goal,
            shape=options.shape,
            seconds=options.approximate,
            threads=options.threads,
            progress=options.progress,
        )
    if found is None:
        print(jiugong.UNSOLVABLE)
        if options.save:
            print(f"there is no path, so {options.save} was not written", file=sys.stderr)
        return 0
    print(found.moves if options.direction == "blank" else found.tile_moves)
    if options.boards:
        _print_boards(found)
    if options.approximate is not None:
        print(found._summary(), file=sys.stderr)
    if options.save:
        found.save(options.save, **picture)
    return 0


def _print_boards(path: jiugong.Path) -> None:
    """Print grids for a person at a terminal, and a board a line for a program."""
    if sys.stdout.isatty():
        from jiugong._api.show import grids_text

        captions = ["start", *(f"move {number}" for number in range(1, len(path)))]
        print("", grids_text(zip(captions, path, strict=True)), sep="\n")
    else:
        print(*path, sep="\n")


def _explain(options: Namespace) -> int:
    if options.save:
        jiugong.Explanation._check_file(options.save)
    explanation = jiugong.explain(
        *_boards(options),
        shape=options.shape,
        rules=flags.rules(options),
        language=options.language,
        timeout=options.timeout,
    )
    print(explanation)
    if options.save:
        explanation.save(options.save)
    return 0


def _compare(options: Namespace) -> int:
    comparison = jiugong.compare(
        *_boards(options),
        methods=None if options.methods is None else options.methods.replace(",", " ").split(),
        order=options.order,
        max_nodes=options.max_nodes,
        shape=options.shape,
        rules=flags.rules(options),
        timeout=options.timeout,
        progress=options.progress,
    )
    print(comparison)
    return 0
