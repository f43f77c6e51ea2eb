"""Judges answers to puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from re import Pattern
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jiugong import _core
from jiugong._api.grader import (
    given_distance,
    given_distances,
    grader_for_one,
    make_grader,
    pairs_for,
    with_disproofs,
)
from jiugong._api.path import Path
from jiugong._api.replies import answer_list
from jiugong._arguments import true_or_false
from jiugong._intake.pairs import read_pairs
from jiugong._types import BoardLike, BoardsLike, Direction, Errors, Form, Shape


@dataclass(frozen=True)
class Grade:
    """How good an answer is. A number is -1 where it does not apply, and -3 where time ran out.

    Attributes:
        verdict: optimal, suboptimal, solved, incomplete, illegal, unreadable, right_refusal or wrong_refusal;
            for a length also wrong_length; undecided where time ran out before it could be checked.
        correct: Whether the answer solves the puzzle, or rightly says that nothing does.
        distance: The fewest moves.
        length: The answer's moves.
        excess: `length - distance`, for an answer that solves.
        first_illegal: The index, from 0, of the first impossible move.
        first_mistake: The index of the first legal move that gets no closer; -1 on an unsolvable puzzle.
        remaining: The distance from where the legal moves end.
        solves_if_flipped: Whether it fails as given and solves under the other `direction`.
        moves: The legal moves, as letters under `direction`.
        reason: A sentence on what went wrong, which counts moves from 1. Empty if nothing did.
    """

    __module__ = "jiugong"

    verdict: str
    correct: bool
    distance: int
    length: int
    excess: int
    first_illegal: int
    first_mistake: int
    remaining: int
    solves_if_flipped: bool
    moves: str = field(default="", compare=False)
    reason: str = field(default="", compare=False)

    # What was graded, for the picture in a notebook. As fields, these would show in `asdict` and in frames.
    _start = cast("_core.Board | None", None)
    _goal = cast("_core.Board | None", None)
    _direction = "blank"

    def _repr_html_(self) -> str:
        letters = self.moves.translate(str.maketrans("UDLR", "DURL" if self._direction == "tile" else "UDLR"))
        try:
            answer = self._start and Path(self._start, letters, 0)
        except ValueError:
            # The letters do not say which of several blanks moves.
            answer = None
        from jiugong._draw.results import grade_html

        return grade_html(self, answer, self._goal)


_allocate, _set_attributes = object.__new__, vars(Grade)["__dict__"].__set__


def grade(
    start: BoardLike,
    answer: object,
    goal: BoardLike | None = None,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    direction: Direction = "blank",
    actions: str | None = None,
    form: Form = "auto",
    marker: str | Pattern[str] | None = None,
    distance: int | None = None,
    timeout: float | None = None,
) -> Grade:
    """Judge one answer, and return a `Grade`.

    In a reply, thinking is set aside and the last mark counts: a label such as "Answer:", `\\boxed{…}`,
    `<answer>…</answer>`, a code fence, or a JSON object's "answer" or "moves". Without a mark, the whole text
    must be the answer. Anything else is "unreadable", never an exception.

    Args:
        answer: A model's reply, a chat, a list of moves, tiles or boards, or a `Path`.
        actions: Letters such as "URDL". Numbers are then indices into them, and not tiles.
        form: What the answer lists: "moves", "tiles" or "boards" ("auto" tells those apart), or "cells" or
            "cells-from-1". With "length" it is the fewest moves, as a number.
        marker: The text, or compiled pattern, after which the answer stands, in place of the built-in marks.
        distance: The optimum, if it is known. It saves the search, and the fields that need one are -1. If it
            is disproved, there is a warning and the puzzle is searched.
        timeout: The seconds of search. The fields that are not known by then are `TIMED_OUT` (-3).

    >>> grade("1234.5786", "Both tiles are a step away.\\nAnswer: right, down").verdict
    'optimal'
    >>> grade("1234.5786", "RR").reason
    'move 2 (R) leaves the board'
    """
    if distance is not None:
        distance = given_distance(distance)
    grader = grader_for_one(direction, actions, form, marker)
    fields = grader.grade((start, goal, shape, rules), answer, distance, timeout)
    if direction != "blank":
        fields["_direction"] = direction
    # The constructor of a frozen dataclass would take longer than the grading.
    graded = _allocate(Grade)
    _set_attributes(graded, fields)
    return graded


def grade_batch(
    starts: BoardsLike,
    answers: Iterable[object],
    goals: BoardsLike | None = None,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    direction: Direction = "blank",
    actions: str | None = None,
    form: Form = "auto",
    marker: str | Pattern[str] | None = None,
    distance: ArrayLike | None = None,
    details: bool = False,
    errors: Errors = "raise",
    timeout: float | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> dict[str, NDArray[Any]]:
    """`grade` for each row: an array for each field of `Grade`.

    With `errors="mark"` a bad board gets the verdict "invalid". Where `starts` has several leading axes,
    `answers` and `distance` have the same ones, and so do the results.

    Args:
        answers: An answer for each row. One start may have many answers, and is solved once.
        actions, form, marker, timeout: As in `grade`.
        distance: The known optimum of each row. A row with None or NaN is searched.
        details: Whether to add the fields `moves` and `reason`.

    >>> grade_batch("1234567.8", ["R", "L", "no solution"])["verdict"].tolist()
    ['optimal', 'incomplete', 'wrong_refusal']
    """
    grader, details = make_grader(direction, actions, form, marker), true_or_false("details", details)
    listed = answer_list(answers, "answers")
    pairs = read_pairs(starts, goals, shape, rules, errors)
    if len(pairs.axes) > 1:
        listed = _flattened(listed, pairs.axes)
        if np.shape(distance) == pairs.axes:  # type: ignore[arg-type]
            distance = np.ravel(distance)  # type: ignore[arg-type]
    pairs, distances = pairs_for(len(listed), pairs), given_distances(distance, len(listed))

    def grade_windows() -> list[dict[str, Any]]:
        return [
            grader.grades(window, call, (listed[rows], distances[rows]), details, False)
            for rows, window in pairs.windows(small=True)
        ]

    with _core.Call(timeout, threads, progress, pairs.length) as call:
        parts = with_disproofs(grader, grade_windows)
    return {name: pairs.shaped(_joined([part[name] for part in parts])) for name in parts[0]}


def _flattened(answers: list[Any], axes: tuple[int, ...]) -> list[Any]:
    """Answers that are nested as these axes are, in one list."""
    groups = [answers]
    for size in axes:
        groups = [answer_list(group, "answers") for group in groups]
        if any(len(group) != size for group in groups):
            raise ValueError(f"answers must have the leading axes of the starts, {axes}")
        groups = [item for group in groups for item in group]
    return groups


def _joined(parts: list[Any]) -> NDArray[Any]:
    # Texts stay objects, since a fixed width would give every row the room of the longest.
    dtype = object if isinstance(parts[0], list) else None
    return np.concatenate([np.asarray(part, dtype) for part in parts])
