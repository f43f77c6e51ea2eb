"""A path with controls, as one piece of HTML."""

from __future__ import annotations

import json
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING

from jiugong._draw import svg
from jiugong._draw.notebook import still_html
from jiugong._draw.scene import path_scene

if TYPE_CHECKING:
    from jiugong import Path


class Player:
    """Shows itself in a notebook. `str(player)` is the HTML."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __repr__(self) -> str:
        return f"<player of {self._path!r}>"

    def __str__(self) -> str:
        path, scene = self._path, path_scene(self._path, with_moves=False)
        centres = [scene.panels[0].centre(cell) for cell in range(len(path[0].tiles))]
        puzzle = {
            "picture": svg.still(scene),
            "start": path[0].tiles,
            "goal": path[-1].tiles,
            "centres": centres,
            "moves": path.moves,
            "tiles": path.tiles,
        }
        style, script = (
            files(__package__).joinpath(f"player.{kind}").read_text("utf-8") for kind in ("css", "js")
        )
        # The script replaces the content. Where scripts do not run, the still picture stays.
        return (
            f'<div class="jiugong-player" data-puzzle="{escape(json.dumps(puzzle, separators=(",", ":")))}">'
            f"{still_html(path_scene(path))}<p>The controls need scripts: "
            "trust the notebook, or run the cell again.</p></div>"
            f"<style>{style}</style><script>{script}</script>"
        )

    def _repr_html_(self) -> str:
        return str(self)
