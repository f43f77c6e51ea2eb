"""Finds the option that would read a table better, by trying each one on its first rows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt
from typing import Any

import numpy as np

from jiugong import _core
from jiugong._arguments import GOAL_NAMES
from jiugong._errors import BoardError
from jiugong._intake.cells import as_text
from jiugong._io.rows import Rows
from jiugong._schema.options import ReadOptions
from jiugong._schema.values import is_board, is_moves

WHAT_IS_READ = (
    "jiugong reads boards as lines or grids, or in a column of CSV, JSON, Parquet, Arrow, NumPy or .xlsx. "
    'For another format, hand its records to label: see "Other formats" in docs/files.md'
)
# Half of all boards can reach a goal by chance, so eight that all cannot are unlikely to be meant for it.
_ENOUGH_BOARDS = 8
_NEARLY_ALL = 0.9
# Moves that fit any common board fit this one.
_ROOMY_SHAPE = (16, 16)


def check_reach(samples: Sequence[Rows]) -> str | None:
    """Check that the boards can reach the goal that was assumed.

    `samples` are the first rows, with errors marked. It is an error if there are enough boards and none can.
    The result is a warning, or None.
    """
    schema, options = samples[0].schema, samples[0].schema.options
    if options.goal is not None or not options.reader.proves_boards:
        return None
    solvable, good = _count_solvable(samples)
    if not good or solvable > (1 - _NEARLY_ALL) * good:
        return None
    trials = {} if schema.goal else {("goal", name): replace(options, goal=name) for name in GOAL_NAMES}
    for layout in ("rows", "columns", "positions"):
        trials["layout", layout] = replace(options, layout=layout)
    better = " or ".join(
        f'{option}="{value}" (--{option} {value})'
        for (option, value), trial in trials.items()
        if _count_solvable([rows.under(trial) for rows in samples])[0] >= _NEARLY_ALL * good
    )
    if schema.goal or solvable:
        is_telling = better and good >= _ENOUGH_BOARDS
        return (
            f"nearly every board is unsolvable, but would be solvable with {better}" if is_telling else None
        )
    boards = "the board cannot" if good == 1 else f"none of the first {good} boards can"
    message = f"{boards} reach the default goal, blank-last"
    if better:
        message += f"; {'it is' if good == 1 else 'they are'} solvable with {better}"
    message += '. If the default is meant, give goal="blank-last" (--goal blank-last)'
    if good >= _ENOUGH_BOARDS:
        raise BoardError(message)
    return message


def _count_solvable(samples: Sequence[Rows]) -> tuple[int, int]:
    """How many of the rows are solvable, and how many are good."""
    solvable = good = 0
    for rows in samples:
        answers = np.zeros(len(rows), np.bool_)
        try:
            rows.window().solvable(_core.Call(threads=1, progress=False), answers)
        except ValueError:
            continue
        solvable += int(answers.sum())
        good += len(rows) - len(rows.window().faults())
    return solvable, good


def for_other_axes(start: Any, options: ReadOptions) -> str:
    """The sentence for a row of numbers that is a one-hot board or several boards; else "".

    Free labels would read either as one large board, which nobody means.
    """
    try:
        numbers = np.asarray(start, np.float64)
    except (ValueError, TypeError, OverflowError):
        return ""
    cells = isqrt(numbers.size)
    is_binary = cells**2 == numbers.size > 0 and np.isin(numbers, (0, 1)).all()
    if is_binary and is_board(numbers.reshape(cells, cells).argmax(1), options):
        return ". The boards look one-hot; turn them into tile numbers first, with argmax"
    if numbers.ndim > 1 and len(numbers) and is_board(numbers[0], options):
        return (
            f". This row holds {len(numbers)} boards; give each row one board, "
            "or make an array of starts and goals (N, 2, cells)"
        )
    return ""


def label_readings(options: ReadOptions) -> Iterator[tuple[str, ReadOptions]]:
    """The rules under which boards that are bad may be good, each with the words that suggest it."""
    rules = options.reader.rules
    if options.reader.proves_boards and options.layout != "moves":
        free = _core.Rules("any", rules.metric, rules.blank)
        yield 'rules=Rules(tiles="any") (--tiles any)', replace(options, rules=free)
        if rules.blank is None:
            free = _core.Rules("any", rules.metric, "0")
            yield 'rules=Rules(tiles="any", blank="0") (--tiles any --blank 0)', replace(options, rules=free)


def move_readings(options: ReadOptions) -> Iterator[tuple[str, ReadOptions]]:
    """The same for rows that may be moves."""
    for direction in ("blank", "tile"):
        words = f'layout="moves", direction="{direction}" (--layout moves --direction {direction})'
        shape = options.shape or _ROOMY_SHAPE
        trial = replace(options, layout="moves", direction=direction, shape=shape)
        yield words if options.shape else f"{words} and the shape (--shape)", trial


def suggestion(words: str, samples: Sequence[Rows]) -> str:
    """The sentence that suggests an option, if every row of `samples` makes sense under it; else ""."""
    schema, options = samples[0].schema, samples[0].schema.options
    values = [value for rows in samples for value in schema.start.values(rows.chunk.columns)]
    if options.layout == "moves" and not any(map(is_moves, values)):
        return ""
    if options.layout != "moves" and not schema.goal and options.goal is None:
        # Without goals, the starts show that they belong together by having the same labels.
        texts = {as_text(value) for value in values}
        are_alike = len(texts) > 1 and len({"".join(sorted(text)) for text in texts}) == 1
        helps = are_alike and all(is_board(value, options) for value in values)
        return f". It can be read with {words} and a goal (--goal)" if helps else ""
    for rows in samples:
        for start, goal in zip(*rows.board_objects(), strict=True):
            if not start or not goal or set(Counter(goal.tiles) - Counter(start.tiles)) - {"?"}:
                return ""
    return f". It can be read with {words}"
