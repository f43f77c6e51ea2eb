"""Rewards for answers, with the signatures that TRL and verl call."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import lru_cache
from numbers import Integral, Real
from re import Pattern
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from jiugong import _core
from jiugong._api.grader import (
    given_distance,
    given_distances,
    grader_for_one,
    make_grader,
    pairs_for,
    with_disproofs,
)
from jiugong._api.replies import answer_list
from jiugong._arguments import true_or_false
from jiugong._errors import BoardError
from jiugong._intake.cells import as_list, is_empty
from jiugong._intake.pairs import read_pairs
from jiugong._schema.names import GOAL_ROLES, is_exact, role_of
from jiugong._text import listed
from jiugong._types import BoardsLike, Direction, Form, Shape


class _Options(NamedTuple):
    """The options that may differ from row to row, with their defaults."""

    shape: Any = None
    rules: Any = None
    direction: Any = "blank"
    actions: Any = None
    form: Any = "auto"
    marker: Any = None
    partial_credit: Any = False
    timeout: Any = 1.0
    threads: Any = None


_DEFAULTS: dict[str, Any] = _Options._field_defaults | {"goal": None, "distance": None}
_OPTIONS = frozenset(_DEFAULTS)
# `extra_info` is the user's own, and its "shape" or "distance" may mean anything.
_EXTRA_INFO_OPTIONS = frozenset(("direction", "form", "partial_credit", "timeout"))
# verl passes these to every reward function.
_VERL_ARGUMENTS = ("reward_router_address", "reward_model_tokenizer", "sandbox_fusion_url", "memory_limit_mb")
# Checking for a dict first is much quicker than asking the abstract class.
_MAPPINGS = (dict, Mapping)


def reward(
    completions: Iterable[object],
    start: BoardsLike,
    goal: BoardsLike | None = None,
    *,
    shape: Shape | Sequence[Shape | None] | None = None,
    rules: _core.Rules | Mapping[str, Any] | Sequence[_core.Rules | Mapping[str, Any] | None] | None = None,
    direction: Direction | Sequence[Direction | None] = "blank",
    actions: str | Sequence[str | None] | None = None,
    form: Form | Sequence[Form | None] = "auto",
    marker: str | Pattern[str] | Sequence[str | None] | None = None,
    distance: ArrayLike | None = None,
    partial_credit: bool | Sequence[bool | None] = False,
    timeout: float | Sequence[float | None] | None = 1.0,
    threads: int | Sequence[int | None] | None = None,
    **columns: object,
) -> list[float | None]:
    """A reward from 0 to 1 for each completion. It goes into TRL's `reward_funcs` as it is.

    It is 1 for an optimal answer, a right refusal or a right length, 0.5 + 0.5 * distance / length for
    another solution, and else 0. No completion raises an exception, but a bad board does. Each argument after
    `completions` is one value, or a value for each row.

    Args:
        completions: The replies, as text or chats.
        start: The puzzle. A row where it is None belongs to another task, and gets None.
        rules: `Rules`, or a dict of their arguments.
        actions, form, marker, distance: As in `grade`.
        partial_credit: Whether legal moves that fall short earn 0.25 * the share of the distance that they
            gained. An illegal answer still earns 0.
        timeout: The seconds of search for a puzzle, which is solved at most once, and only if a reward
            depends on it. After them the proven bound stands in for its distance, and partial credit is 0.
        **columns: The data set's other columns. Without `goal`, a column of boards with a goal's name, such
            as `target`, is the goal. The rest are ignored. A value that is text, a number or a bool is no
            column, and is a `TypeError`, so a misspelt option is never ignored.

    >>> reward(["Answer: R D", "Answer: L R R D", "No idea."], "1234.5786")
    [1.0, 0.75, 0.0]
    """
    answers = answer_list(completions, "completions")
    count = len(answers)
    _refuse_unknown_options("reward", columns)
    # The boards are read once for each group of options.
    start = list(start) if isinstance(start, Iterator) else start
    goal = list(goal) if isinstance(goal, Iterator) else goal
    distances = given_distances(distance, count)
    given = _Options(shape, rules, direction, actions, form, marker, partial_credit, timeout, threads)
    # Every group's grader learns of the distances that another group's answers disprove.
    first_grader = make_grader("blank", None, "auto", None)
    groups = []
    for options, all_rows in _rows_by_options(given, count).items():
        reader = _core.Reader(options.rules, options.shape)
        starts = _column_of_boards(start, count, reader)
        rows = [row for row in all_rows if starts is None or not _is_absent(starts[row])]
        if not rows:
            continue
        own_starts, own_goals = start, goal
        if goal is None:
            own_goals = _goal_column(columns, starts or [start] * count, rows, reader)
        if len(rows) < count:
            own_starts, own_goals = (_take(boards, rows, count, reader) for boards in (own_starts, own_goals))
        grader = make_grader(options.direction, options.actions, options.form, options.marker, first_grader)
        groups.append(_Group(rows, own_starts, own_goals, options, grader))

    def all_rewards() -> list[float | None]:
        rewards: list[float | None] = [None] * count
        for group in groups:
            call = calls[group.options.timeout, group.options.threads]
            for row, value in zip(group.rows, group.rewards(answers, distances, call), strict=True):
                rewards[row] = value
        return rewards

    with ExitStack() as stack:
        # Groups share a call where they can, so that a warning is given once. A call that is not told its
        # number of rows builds no tables off the clock, which would stall training.
        limits = {(group.options.timeout, group.options.threads) for group in groups}
        calls = {limit: stack.enter_context(_core.Call(*limit, False)) for limit in limits}
        return with_disproofs(first_grader, all_rewards)


class _Group(NamedTuple):
    """The rows that share their options."""

    rows: list[int]
    starts: Any
    goals: Any
    options: _Options
    grader: _core.Grader

    def rewards(self, all_answers: list[Any], all_distances: Any, call: _core.Call) -> list[float]:
        answers, distances = [all_answers[row] for row in self.rows], all_distances[self.rows]
        partial_credit = true_or_false("partial_credit", self.options.partial_credit)
        rewards: list[float] = []
        try:
            pairs = read_pairs(self.starts, self.goals, self.options.shape, self.options.rules)
            for rows, window in pairs_for(len(answers), pairs).windows(small=True):
                rewards += self.grader.rewards(window, call, (answers[rows], distances[rows]), partial_credit)
        except BoardError as error:
            raise error if error.row is None else error._moved(row=self.rows[error.row]) from None
        return rewards


def _rows_by_options(given: _Options, count: int) -> dict[_Options, list[int]]:
    """Groups the rows by their options. An empty value in a column stands for the default."""
    shared, columns = {}, {}
    for name, value in given._asdict().items():
        values = as_list(value) if _is_sequence(value) else None
        if values is None or (name == "shape" and values and isinstance(values[0], Integral)):
            shared[name] = _hashable(name, value)
        elif len(values) == count:
            columns[name] = [_DEFAULTS[name] if _is_absent(v) else _hashable(name, v) for v in values]
        else:
            raise ValueError(f"{name} has {len(values)} values for {count} completions")
    if not columns:
        return {_Options(**shared): list(range(count))}
    groups = defaultdict(list)
    for row, values_of_row in enumerate(zip(*columns.values(), strict=True)):
        groups[values_of_row].append(row)
    return {_Options(**shared, **dict(zip(columns, key, strict=True))): rows for key, rows in groups.items()}


def _is_sequence(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _is_absent(value: Any) -> bool:
    """None, or the null of a data frame. Empty text is a mistake, and is reported as one."""
    return not isinstance(value, str) and is_empty(value)


def _hashable(name: str, value: Any) -> Any:
    if name == "rules":
        return _as_rules(value)
    return tuple(value) if _is_sequence(value) else value


def _as_rules(rules: Any) -> Any:
    """A data set or a configuration file can hold the rules only as a dict."""
    if isinstance(rules, Mapping):
        return _core.Rules(**{name: value for name, value in rules.items() if value is not None})
    return rules


def _column_of_boards(boards: Any, count: int, reader: _core.Reader) -> list[Any] | None:
    """A value for each row; None where `boards` is one board for all of them."""
    if not _is_sequence(boards) or not hasattr(boards, "__len__") or len(boards) != count:
        return None
    values = as_list(boards)
    # A board's own cells or rows may happen to be as many as the completions.
    if reader.proves_boards:
        return None if count > 1 and reader.form(boards) else values
    has_board = any((reader.form(value) or (0, None, False))[2] for value in values)
    return values if has_board or all(map(_is_absent, values)) else None


def _take(boards: Any, rows: list[int], count: int, reader: _core.Reader) -> Any:
    """These rows of a column of boards. One board for all stays as it is."""
    column = _column_of_boards(boards, count, reader)
    return boards if column is None else [column[row] for row in rows]


def _goal_column(columns: Mapping[str, Any], starts: list[Any], rows: list[int], reader: _core.Reader) -> Any:
    """The column that is named as a goal and holds boards in these rows, or None."""

    def holds_goals(name: str) -> bool:
        values = as_list(columns[name]) if _is_sequence(columns[name]) else []
        return len(values) == len(starts) and any(_is_goal(name, values[r], starts[r], reader) for r in rows)

    return _surest_goal(columns, [name for name in columns if _names_goal(name) and holds_goals(name)])


def _names_goal(name: Any) -> bool:
    return isinstance(name, str) and role_of(name) in GOAL_ROLES


def _is_goal(name: str, value: Any, start: Any, reader: _core.Reader) -> bool:
    """Whether the value under this name is a board or a goal's name. A `target` may as well be the answer."""
    form = reader.form(value)
    if form is None:
        return False
    cells, _, has_blank = form
    if role_of(name) == "solution":
        # A short list of tiles, such as [4, 1, 2, 3], may happen to be a smaller board.
        return has_blank and cells == (reader.form(start) or (None,))[0]
    return has_blank


def _surest_goal(source: Mapping[str, Any], names: list[str]) -> Any:
    """The value under the surest of these names of a goal, as `label` ranks them; None if there is none."""
    if not names:
        return None
    ranks = {name: (GOAL_ROLES.index(str(role_of(name))), not is_exact(name)) for name in names}
    surest = [name for name in names if ranks[name] == min(ranks.values())]
    if len(surest) > 1:
        raise ValueError(f"the goal may be {listed(surest)}; pass the right one as goal")
    return source[surest[0]]


def _refuse_unknown_options(function: str, arguments: Mapping[str, Any]) -> None:
    """Trainers pass columns and objects of their own. A plain value can only be a user's option."""
    for name, value in arguments.items():
        if name not in _OPTIONS and name not in _VERL_ARGUMENTS and isinstance(value, str | Real):
            raise TypeError(f"{function}() has no option {name!r}; it has {', '.join(sorted(_DEFAULTS))}")


def compute_score(
    data_source: object,
    solution_str: object,
    ground_truth: Any,
    extra_info: Mapping[str, Any] | None = None,
    **options: Any,
) -> float:
    """`reward` for one reply, as verl calls it.

    Args:
        data_source: It is ignored.
        solution_str: The reply.
        ground_truth: A start; or a dict, or its JSON, of "start" and perhaps "goal" and options of `reward`.
        extra_info: Of this dict, a goal and "direction", "form", "partial_credit" and "timeout" count.
        **options: The goal and options of `reward` for the whole run, from verl's `reward_kwargs`.

    >>> compute_score("puzzles", "Answer: L", {"start": "12345678.", "goal": "1234567.8"})
    1.0
    """
    start = ground_truth
    if extra_info is not None or not isinstance(start, str) or "{" in start:
        start = _read_row(ground_truth, extra_info, options)
    chosen = _DEFAULTS
    if options:
        chosen = _DEFAULTS | options
        if len(chosen) > len(_DEFAULTS):
            _refuse_unknown_options("compute_score", options)
    distance, partial_credit, rules = chosen["distance"], chosen["partial_credit"], chosen["rules"]
    return grader_for_one(chosen["direction"], chosen["actions"], chosen["form"], chosen["marker"]).reward(
        (start, chosen["goal"], chosen["shape"], None if rules is None else _as_rules(rules)),
        solution_str,
        None if distance is None else given_distance(distance),
        partial_credit is not False and true_or_false("partial_credit", partial_credit),
        chosen["timeout"],
        chosen["threads"],
    )


def _read_row(ground_truth: Any, extra_info: Any, options: dict[str, Any]) -> Any:
    """Returns the row's start, and lets the row's own goal and options overrule those in `options`."""
    truth = ground_truth
    if isinstance(truth, str) and truth.lstrip().startswith("{"):
        # A board may be written in braces too.
        with suppress(ValueError):
            truth = json.loads(truth)
    if isinstance(truth, str) or not isinstance(truth, _MAPPINGS):
        truth = {"start": truth}
    start = truth.get("start")
    if start is None:
        raise ValueError(f'ground_truth must be a board or have the key "start", not {ground_truth!r:.60}')
    extra = extra_info if extra_info is not None and isinstance(extra_info, _MAPPINGS) else {}
    extra_options, extra_goals = _keys_that_count(tuple(extra), _EXTRA_INFO_OPTIONS)
    own_options, own_goals = _keys_that_count(tuple(truth), _OPTIONS)
    # Parquet fills the keys that a row lacks with None.
    for name in extra_options:
        if extra[name] is not None:
            options[name] = extra[name]
    for name in own_options:
        if truth[name] is not None:
            options[name] = truth[name]
    if (extra_goals or own_goals) and truth.get("goal") is None:
        reader = _core.Reader(_as_rules(options.get("rules")))
        for source, names in ((extra, extra_goals), (truth, own_goals)):
            goal = _surest_goal(
                source, [name for name in names if _is_goal(name, source[name], start, reader)]
            )
            if goal is not None:
                options["goal"] = goal
    return start


@lru_cache(256)
def _keys_that_count(keys: tuple[Any, ...], options: frozenset[str]) -> tuple[list[str], list[str]]:
    """The keys that are among these options, and those that name a goal. Rows mostly have the same keys."""
    return [key for key in keys if key in options], [key for key in keys if _names_goal(key)]
