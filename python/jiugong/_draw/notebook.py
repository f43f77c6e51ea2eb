"""Pictures as a notebook shows them: an `<img>`, the one form that an untrusted notebook keeps."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from jiugong._draw import svg
from jiugong._draw.scene import Scene, board_scene, boards_scene

if TYPE_CHECKING:
    from jiugong import Board, Path


def _image(picture: str, scene: Scene) -> str:
    data = base64.b64encode(picture.encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(scene.description)}" '
        f'width="{scene.width:.0f}">'
    )


def still_html(scene: Scene) -> str:
    return _image(svg.still(scene), scene)


def board_html(board: Board) -> str:
    return still_html(board_scene(board))


def boards_html(boards: Sequence[tuple[str, Board]], goal: Board) -> str:
    return still_html(boards_scene(boards, goal))


def path_html(path: Path) -> str:
    picture, scene = svg.animated(path)
    moves = " ".join(path.moves[first : first + 10] for first in range(0, len(path.moves), 10))
    is_cut = len(list(scene.letter_places())) < len(path.moves)
    return (
        _image(picture, scene)
        + f"<details><summary>all {len(path.moves)} moves</summary><code>{moves}</code></details>" * is_cut
    )
