"""Where everything goes in a picture, and its colours. The SVG and the Pillow painters both follow this.

A picture is a dark card of its own, so it reads the same on a light page and a dark one.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from jiugong import Board, Path

CARD, TRAY, TEXT, FAINT_TEXT, MARKER = "#263241", "#161e29", "#f1f5f9", "#a8b5c6", "#f5b942"
# Fill and number. They differ in lightness, not just in hue.
HOME, AWAY = ("#0f766e", "#ffffff"), ("#f8e7c3", "#3d2f14")

CELL, TILE, RADIUS, RIM = 48, 44, 7, 4
"""A board's own units, before its panel's scale."""
MARGIN, GAP, LINE, LETTER = 14, 18, 20, 10
_MOST_LINES_OF_MOVES = 4


@dataclass(frozen=True)
class Panel:
    """A board's place."""

    board: Board
    goal: Board
    x: float
    y: float
    scale: float

    @property
    def size(self) -> tuple[float, float]:
        rows, cols = self.board.shape
        return (cols * CELL + 2 * RIM) * self.scale, (rows * CELL + 2 * RIM) * self.scale

    @property
    def font_size(self) -> int:
        return 24 if len(self.board.tiles) <= 10 else 21 if len(self.board.tiles) <= 100 else 18

    def centre(self, cell: int) -> tuple[int, int]:
        """In the board's units."""
        row, col = divmod(cell, self.board.shape[1])
        return RIM + col * CELL + CELL // 2, RIM + row * CELL + CELL // 2


class Label(NamedTuple):
    text: str
    x: float
    y: float
    """The baseline."""
    colour: str = FAINT_TEXT
    is_moves: bool = False
    """Set a letter to each `LETTER`, so that a marker can follow them."""


@dataclass
class Scene:
    description: str
    width: float = 0
    height: float = 0
    panels: list[Panel] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def add_panel(self, caption: str, board: Board, goal: Board, scale: float) -> None:
        """To the right of the others; below them if the board is long and flat."""
        rows, cols = board.shape
        is_below = bool(self.panels) and cols > 2 * rows and cols > 8
        x, y = (
            (MARGIN, self.height)
            if is_below
            else (self.width - MARGIN + GAP if self.panels else MARGIN, MARGIN)
        )
        if caption:
            self.labels.append(Label(caption, x, y + 10))
            y += LINE
        self.panels.append(panel := Panel(board, goal, x, y, scale))
        self.width = max(self.width, x + max(panel.size[0], _text_width(caption)) + MARGIN)
        self.height = max(self.height, y + panel.size[1] + MARGIN)

    def add_line(self, text: str, colour: str, *, is_moves: bool = False) -> None:
        self.labels.append(Label(text, MARGIN, self.height + 8, colour, is_moves))
        self.width = max(self.width, 2 * MARGIN + (LETTER * len(text) if is_moves else _text_width(text)))
        self.height += LINE

    def letter_places(self) -> Iterator[tuple[float, float]]:
        """The left end of each written move's baseline."""
        for label in self.labels:
            yield from (
                (label.x + LETTER * index, label.y) for index in range(len(label.text) * label.is_moves)
            )


def _text_width(text: str) -> float:
    return 7.2 * len(text)


def _scale_for(board: Board) -> float:
    return max(0.5, min(1.1, 6.5 / max(board.shape)))


def board_scene(board: Board) -> Scene:
    """A board alone is held against the default goal."""
    scene = Scene("{}x{} board {}".format(*board.shape, board))
    scene.add_panel("", board, board.goal(board.shape), _scale_for(board))
    return scene


def boards_scene(boards: Sequence[tuple[str, Board]], goal: Board) -> Scene:
    scene = Scene("; ".join(f"{caption}: {board}" for caption, board in (*boards, ("goal", goal))))
    for caption, board in boards:
        scene.add_panel(caption, board, goal, _scale_for(goal))
    scene.add_panel("goal", goal, goal, max(0.4, 0.6 * _scale_for(goal)))
    return scene


def path_scene(path: Path, *, moves_a_step: int = 1, with_moves: bool = True) -> Scene:
    """The first panel is the one that moves."""
    scene = boards_scene([("from the start", path[0])], path[-1])
    scene.description = "{}x{} puzzle solved in {}".format(*path[0].shape, path._summary())
    scene.add_line(path._summary() + f", shown {moves_a_step} at a time" * (moves_a_step > 1), TEXT)
    if with_moves and path.moves:
        scene.add_line("the blank moves:", FAINT_TEXT)
        letters = max(24, int(scene.width - 2 * MARGIN) // LETTER)
        lines = [path.moves[first : first + letters] for first in range(0, len(path.moves), letters)]
        shown = lines if len(lines) <= _MOST_LINES_OF_MOVES + 1 else lines[:_MOST_LINES_OF_MOVES]
        for line in shown:
            scene.add_line(line, TEXT, is_moves=True)
        if len(shown) < len(lines):
            scene.add_line(f"and {len(path.moves) - letters * len(shown)} more", FAINT_TEXT)
    return scene


def stages(path: Path, most_steps: int) -> tuple[int, list[Board]]:
    """The moves in a step, and the boards to show. A long path takes several moves at a time."""
    moves, boards = path.moves, [path[0]]
    stride = max(1, -(-len(moves) // most_steps))
    for first in range(0, len(moves), stride):
        boards.append(boards[-1].apply(moves[first : first + stride]))
    return stride, boards


def cells_of(board: Board) -> list[int]:
    """Each tile's cell."""
    tiles = board.tiles
    return sorted(range(len(tiles)), key=tiles.__getitem__)
