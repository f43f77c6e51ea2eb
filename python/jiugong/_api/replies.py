"""Turns an answer of any type into one of the few that the core takes: text, a list or a path."""

import json
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from numbers import Real
from typing import Any, TypeAlias

from jiugong._api.messages import assistant_blocks, call_arguments, spoken_text
from jiugong._api.path import Path
from jiugong._intake.cells import as_list

Reply: TypeAlias = str | list[Any] | tuple[str, list[tuple[int, int]]] | None
"""Text; a list of steps; a path, as the blank's letters and the places of its sliding tiles; or no answer."""

UNFINISHED = "<think></think>"
"""Stands before a chat's empty text. The model never got to its answer, so that is no answer of no moves."""
MOST_ITEMS = 1_000_000
STEP_KEYS = ("tile", "row", "col", "column", "direction", "move", "action")
"""The keys of a dict that is one step, such as `{"tile": 4, "direction": "left"}`."""


def answer_list(answers: Any, name: str) -> list[Any]:
    """The argument of this name, which must have an answer for each row."""
    is_one_answer = isinstance(answers, str | bytes | Mapping | Set | Path)
    if is_one_answer or hasattr(answers, "columns") or not isinstance(answers, Iterable):
        raise TypeError(
            f"{name} must be a sequence with an answer for each row, not {type(answers).__name__}"
        )
    return as_list(answers)


def as_reply(answer: Any, *, takes_calls: bool = False) -> Reply:
    """With `takes_calls`, a message that calls a tool is read by the call's arguments and not by its text."""
    if type(answer) is str and answer.isascii() and not answer.startswith("[{"):
        # Most answers are plain text, which none of the slower checks below would change.
        return answer
    if isinstance(answer, Path):
        # With one blank, the letters say it all.
        cols = answer[0].shape[1] if answer._blanks else 0
        return answer.moves, [divmod(old, cols) for old, _ in answer.cells] if cols else []
    if isinstance(answer, str) and answer.startswith("[{"):
        # A CSV file holds a chat as JSON.
        chat = _from_json(answer)
        if assistant_blocks(chat) is not None:
            answer = chat
    if isinstance(answer, Mapping) and (named := _named_answer(answer)) is not None:
        return _text_or_list(named)
    reply = _text_or_list(answer)
    blocks = None if isinstance(reply, str) else assistant_blocks(answer if reply is None else reply)
    if blocks is None:
        return reply
    if takes_calls and (calls := call_arguments(blocks)):
        return _called_moves(calls)
    text = spoken_text(blocks)
    return UNFINISHED + text if text is not None and not text.strip() else _text_or_list(text)


def as_turn_reply(answer: Any) -> Reply:
    """The reply for one turn of a game, which may be a tool call."""
    return as_reply(answer, takes_calls=True)


def _named_answer(record: Mapping[Any, Any]) -> Any:
    """The answer that a dict names by its keys; None if it names none, or is a message."""
    if record.get("role") is not None:
        return None
    for key in ("answer", "moves"):
        if record.get(key) is not None:
            return record[key]
    parts = [record[key] for key in STEP_KEYS if record.get(key) is not None]
    if len(parts) == 1:
        return parts[0]
    return [record] if parts else None


def _called_moves(calls: list[Any]) -> Reply:
    """The moves of several calls are made in turn. A call's only argument may have any name."""
    replies = []
    for arguments in calls:
        answer = _from_json(arguments) if isinstance(arguments, str) else arguments
        if isinstance(answer, Mapping):
            answer = next(iter(answer.values())) if len(answer) == 1 else _named_answer(answer)
        replies.append(_text_or_list(answer))
    if len(replies) == 1:
        return replies[0]
    return [step for reply in replies for step in (reply if isinstance(reply, list) else [reply])]


def _from_json(text: str) -> Any:
    """The value, or the text itself if it is not JSON."""
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return text


def _text_or_list(answer: Any) -> str | list[Any] | None:
    if getattr(answer, "ndim", None) == 0 and hasattr(answer, "tolist"):
        answer = answer.tolist()
    if isinstance(answer, str):
        # A reply that was cut off within a character may end in half of it.
        return str(answer) if answer.isascii() else answer.encode(errors="replace").decode()
    if isinstance(answer, bytes | bytearray):
        return answer.decode(errors="replace")
    if isinstance(answer, list):
        return answer
    if isinstance(answer, Real):
        # Python refuses to print an integer of thousands of digits.
        with suppress(ValueError):
            return None if isinstance(answer, bool) or answer != answer else str(answer)
    return _short_list(answer)


def _short_list(value: Any) -> list[Any] | None:
    """A sequence or an array as a list; None for any other value, and for one too long to be an answer."""
    is_array = hasattr(value, "__array__") and hasattr(value, "__getitem__") and hasattr(value, "__len__")
    if not (isinstance(value, Sequence) or is_array) or hasattr(value, "columns"):
        return None
    size = len(value[: MOST_ITEMS + 1]) if isinstance(value, range) else getattr(value, "size", None)
    return as_list(value) if (size if isinstance(size, int) else len(value)) <= MOST_ITEMS else None
