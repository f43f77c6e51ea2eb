"""Labels tables with their puzzles' distances."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from numbers import Real
from re import Pattern
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from jiugong import _core
from jiugong._api.annotate import Annotation, Effort
from jiugong._api.annotate_frame import FrameJob
from jiugong._api.grading_task import Grading
from jiugong._api.update import columns_after
from jiugong._arguments import true_or_false
from jiugong._io.rows import Rows
from jiugong._schema.options import ReadOptions
from jiugong._types import Direction, Errors, Form, Layout, Shape

AnyTable = TypeVar("AnyTable")


def label(
    table: AnyTable,
    *,
    start: Any = None,
    goal: Any = None,
    shape: Shape | None = None,
    layout: Layout = "rows",
    rules: _core.Rules | None = None,
    moves: bool = False,
    best_moves: bool = False,
    direction: Direction = "blank",
    approximate: float | None = None,
    update: bool = False,
    answer: str | Sequence[str] | None = None,
    actions: str | None = None,
    form: Form = "auto",
    marker: str | Pattern[str] | None = None,
    distance: str | None = None,
    errors: Errors = "raise",
    reasons: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
    progress: bool | None = None,
) -> AnyTable:
    """The same kind of table with the column `distance` added, and others on request.

    Order, index and columns stay as they are. Where a name is taken, the new column is `jiugong_distance` and
    so on. A Dask or lazy polars table stays lazy, though its first rows are read at once.

    Args:
        table: A pandas, polars or Dask frame, a pyarrow table or record batch, a Hugging Face data set or
            `DatasetDict`, a dict of columns or a list of records. Anything else with an Arrow stream, such as
            a DuckDB relation, comes back as a pyarrow table.
        start, goal, layout: As in `read`. By default the boards' columns are found by their names and values.
        moves: Whether to add `moves`, a shortest solution.
        best_moves: Whether to add `best_moves`, the letter of each move that starts a shortest solution.
        approximate: The seconds to spend on each row. It adds `length`, `lower_bound` and `moves`, as
            `approximate_batch` gives them, and no `distance`.
        update: True if the table has the columns of an earlier call. Only its rows that timed out, or whose
            `distance` is empty, are then solved and filled in.
        answer: A column of replies, for which the fields of `Grade` are added. With a list of columns, each
            one's name precedes its fields. Beside a shortest solution's `moves`, a single answer's are
            `answer_moves`.
        actions, form, marker: As in `grade`.
        distance: A column of known distances, for grading.
        reasons: With `errors="mark"`, whether to add `error`, which says what is wrong with each bad row.

    >>> label({"board": ["1234.5786"]}, moves=True)
    {'board': ['1234.5786'], 'distance': [2], 'moves': ['RD']}
    """
    labelling = Labelling(
        true_or_false("moves", moves), true_or_false("best_moves", best_moves), direction, approximate
    )
    annotation = labelling.annotation(
        update=true_or_false("update", update),
        reasons=true_or_false("reasons", reasons),
        exact_options={"answer": answer, "timeout (--timeout)": timeout},
    )
    answers: tuple[str, ...] = ()
    if answer is not None:
        names = tuple(answer) if isinstance(answer, list | tuple) else (cast(str, answer),)
        grading = Grading(names, direction, actions, form, marker, distance, details=True)
        answers = grading.sources
        annotation = replace(
            annotation,
            task=_LabellingAndGrading(labelling, grading) if moves or best_moves else grading,
            known_distances=distance,
            task_to_update=None,
        )
    elif form != "auto" or any(option is not None for option in (actions, marker, distance)):
        raise ValueError("actions, form, marker and distance are for grading; name the replies with answer=")
    options = ReadOptions(
        start=start,
        goal=goal,
        shape=shape,
        layout=layout,
        direction=direction,
        rules=rules,
        errors=errors,
        answers=answers,
    )
    job = FrameJob(annotation, options, Effort(timeout, threads, progress))
    labelled: AnyTable = job.run(table)
    return labelled


@dataclass(frozen=True)
class Labelling:
    """The task of adding distances or, given the seconds for each board, approximate lengths."""

    moves: bool
    best_moves: bool
    direction: Direction
    approximate: float | None = None

    def __post_init__(self) -> None:
        seconds: Any = self.approximate
        if seconds is None:
            return
        if isinstance(seconds, bool) or not isinstance(seconds, Real):
            raise TypeError(f"approximate must be the seconds for each row, not {type(seconds).__name__}")
        if not 0 <= float(seconds) < math.inf:
            raise ValueError(f"approximate (--approximate) must be 0 or more seconds, not {seconds}")

    def annotation(self, *, update: bool, reasons: bool, exact_options: dict[str, Any]) -> Annotation:
        """`exact_options` are the caller's other options that need exact distances; None if not given."""
        given = [name for name, value in exact_options.items() if value is not None]
        if self.best_moves:
            given.append("best_moves (--best-moves)")
        if update:
            given.append("update (--update)")
        if given and self.approximate is not None:
            raise ValueError(f"{given[0]} is for exact distances; leave out approximate (--approximate)")
        return Annotation(self, reasons, update, task_to_update=self._with_earlier_columns)

    def _with_earlier_columns(self, names: Sequence[str]) -> Labelling:
        """Otherwise a row would get its distance, and keep an empty cell for its moves."""
        earlier = columns_after("distance", names, ["moves", "best_moves"])
        return replace(
            self,
            moves=self.moves or "moves" in earlier,
            best_moves=self.best_moves or "best_moves" in earlier,
        )

    def settings(self) -> dict[str, Any]:
        return asdict(self)

    def keys(self, rows: Rows) -> NDArray[np.uint64]:
        return rows.fingerprints

    def compute(self, rows: Rows, first: int, call: _core.Call, *, pausing: bool) -> dict[str, Any]:
        window = rows.window(first)
        if self.approximate is None:
            return window.solutions(call, self.moves, self.best_moves, self.direction, pausing)
        return window.approximations(call, self.approximate, self.direction, pausing)


@dataclass(frozen=True)
class _LabellingAndGrading:
    labelling: Labelling
    grading: Grading

    def settings(self) -> dict[str, Any]:
        return self.labelling.settings() | self.grading.settings()

    def keys(self, rows: Rows) -> NDArray[np.uint64]:
        return self.grading.keys(rows)

    def compute(self, rows: Rows, first: int, call: _core.Call, *, pausing: bool) -> dict[str, Any]:
        """It never pauses, since both must answer the same rows."""
        columns = self.labelling.compute(rows, first, call, pausing=False)
        grades = self.grading.compute(rows, first, call, pausing=False)
        del grades["distance"]
        return columns | {
            f"answer_{name}" if name in columns else name: each for name, each in grades.items()
        }
