"""`show`: a batch of boards for a person to look at."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from jiugong import _core
from jiugong._api.dataset import Dataset
from jiugong._core import Board
from jiugong._draw.notebook import boards_html, still_html
from jiugong._draw.pieces import texts_of
from jiugong._draw.scene import board_scene, letters_wide
from jiugong._draw.text import paragraph_html
from jiugong._intake.pairs import read_boards, read_pairs
from jiugong._ipython import in_notebook
from jiugong._text import grid_template, printable
from jiugong._types import BoardsLike, Errors, Shape

# A sheet ends after this many boards, or with the board that brings it to this many cells.
_MOST_BOARDS, _MOST_CELLS = 100, 5000
_GAP = "    "
_ZOOM = 0.7


class _Figure(NamedTuple):
    """One place on the sheet. A bad row has no board."""

    caption: str
    board: Board | None
    goal: Board | None
    shows_goal: bool = False


def show(
    boards: BoardsLike | Dataset,
    goals: BoardsLike | None = None,
    *,
    shape: Shape | None = None,
    rules: _core.Rules | None = None,
    errors: Errors = "raise",
) -> None:
    """Display a batch or a `Dataset`: as a sheet of pictures in a notebook, and elsewhere as grids of text.

    Each board has its row's number. A goal that all rows share comes once, at the end; other goals stand
    beside their boards. Only the first 100 boards are read and shown, and fewer if they are large.

    >>> show(["1234567.8", "1234.5786"])
    row 0    row 1
    1 2 3    1 2 3
    4 5 6    4 . 5
    7 . 8    7 8 6
    """
    if isinstance(boards, Dataset):
        goals = boards.goals if goals is None else goals
        boards = boards.starts
    if goals is None:
        pairs = read_boards(boards, shape, rules, errors, name="boards")
    else:
        pairs = read_pairs(boards, goals, shape, rules, errors, name="boards")
    figures: list[_Figure] = []
    cells = 0
    for row in range(min(pairs.length, _MOST_BOARDS)):
        window = pairs.window(row, row + 1)
        (board,), (goal,) = window.boards(_core.Call())
        figures.append(_Figure(f"row {row}", board, None if goals is None else goal))
        cells += len(board.tiles) if board else 0
        if cells >= _MOST_CELLS:
            break
    note = ""
    if not figures:
        note = "no boards"
    elif len(figures) < pairs.length:
        note = f"the first {len(figures)} of {pairs.length:,} boards"
    _display(_with_goals(figures), note)


def grids_text(boards: Iterable[tuple[str, Board]]) -> str:
    """Boards as grids of text under their captions, side by side as far as the terminal is wide."""
    return "\n\n".join(_bands([[caption, *_grid(board)] for caption, board in boards]))


def _with_goals(figures: list[_Figure]) -> list[_Figure]:
    goals = {figure.goal for figure in figures if figure.board and figure.goal}
    if len(goals) == 1:
        (goal,) = goals
        return [*figures, _Figure("goal", goal, goal)]
    return [figure._replace(shows_goal=figure.goal is not None) for figure in figures]


def _display(figures: Sequence[_Figure], note: str) -> None:
    text = "\n\n".join(filter(None, [*_bands([_lines(figure) for figure in figures]), note]))
    if not in_notebook():
        print(text)
        return
    html = f"<div>{' '.join(map(_html, figures))}</div>"
    if note:
        html += paragraph_html(note)
    sys.modules["IPython.display"].display({"text/plain": text, "text/html": html}, raw=True)


def _html(figure: _Figure) -> str:
    if figure.board is None:
        return f"<code>{figure.caption}: invalid</code>"
    if figure.goal is not None and figure.shows_goal:
        return boards_html([(figure.caption, figure.board)], figure.goal, _ZOOM)
    return still_html(board_scene(figure.board, figure.goal, figure.caption, _ZOOM))


def _lines(figure: _Figure) -> list[str]:
    if figure.board is None:
        return [figure.caption, "invalid"]
    lines = [figure.caption, *_grid(figure.board)]
    if figure.goal is not None and figure.shows_goal:
        return _side_by_side([lines, ["goal", *_grid(figure.goal)]], " | ")
    return lines


def _grid(board: Board) -> list[str]:
    blank = board._blank_mark
    texts = [printable(text or blank) for text in texts_of(board)]
    # A format string counts characters, but a terminal gives some of them two columns.
    width = max(map(letters_wide, texts))
    padded = [" " * (width - letters_wide(text)) + text for text in texts]
    return grid_template(board.shape).format(*padded).split("\n")


def _side_by_side(blocks: Sequence[list[str]], between: str) -> list[str]:
    widths = [max(map(letters_wide, block)) for block in blocks]
    return [
        between.join(
            part + " " * (width - letters_wide(part)) for part, width in zip(parts, widths, strict=True)
        ).rstrip()
        for parts in zip_longest(*blocks, fillvalue="")
    ]


def _bands(blocks: Sequence[list[str]]) -> Iterator[str]:
    """Set the blocks of lines side by side, as many at a time as fit the terminal."""
    widest = max((letters_wide(line) for block in blocks for line in block), default=0)
    count = max(1, (shutil.get_terminal_size().columns + len(_GAP)) // (widest + len(_GAP)))
    for first in range(0, len(blocks), count):
        yield "\n".join(_side_by_side(blocks[first : first + count], _GAP))
