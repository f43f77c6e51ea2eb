"""Paints scenes as SVG. A path moves by CSS alone, which works inside an image."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from itertools import groupby
from typing import TYPE_CHECKING

from jiugong._draw import scene as look
from jiugong._draw.scene import Label, Panel, Scene, cells_of, path_scene, stages

if TYPE_CHECKING:
    from jiugong import Path

# Beyond this many moves, a step takes several, and the steps are fewer still: then many tiles move at once.
_MOST_SINGLE_STEPS, _MOST_LEAPS = 400, 40
# In steps: the rests at the start and at the goal, and the part of a step that a slide takes.
_FIRST_REST, _LAST_REST, _SLIDE = 2.5, 5.0, 0.7

_STYLE = (
    ".jiugong text{font:13px system-ui,'Segoe UI',Helvetica,Arial,sans-serif}"
    ".jiugong .moves{font-family:ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;text-anchor:middle}"
    ".jiugong g g text{font-size:inherit;font-weight:600;fill:currentColor;text-anchor:middle}"
    f".jiugong .h{{fill:{look.HOME[0]};color:{look.HOME[1]}}}"
    f".jiugong .a{{fill:{look.AWAY[0]};color:{look.AWAY[1]}}}"
)


def still(scene: Scene, style: str = "", extra: str = "") -> str:
    """The first panel's tiles are in the order of their numbers, in the group of class `moving`."""
    size = f'width="{scene.width:.0f}" height="{scene.height:.0f}"'
    half = look.TILE // 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="jiugong" role="img" {size} '
        f'viewBox="0 0 {scene.width:.0f} {scene.height:.0f}"><title>{escape(scene.description)}</title>'
        f"<style>{_STYLE}{style}</style>"
        f'<defs><rect id="jiugong-tile" x="-{half}" y="-{half}" width="{look.TILE}" '
        f'height="{look.TILE}" rx="{look.RADIUS}"/></defs>'
        f'<rect {size} rx="12" fill="{look.CARD}"/>'
        + "".join(_panel(panel, index == 0) for index, panel in enumerate(scene.panels))
        + "".join(map(_label, scene.labels))
        + f"{extra}</svg>"
    )


def _panel(panel: Panel, is_first: bool) -> str:
    width, height = (side / panel.scale for side in panel.size)
    tiles = "".join(
        '<g class="{}" transform="translate({} {})">'.format(
            "h" if cell == home else "a", *panel.centre(cell)
        )
        + f'<use href="#jiugong-tile"/><text y="8">{tile}</text></g>'
        for tile, (cell, home) in enumerate(zip(cells_of(panel.board), cells_of(panel.goal), strict=True))
        if tile
    )
    return (
        f'<g class="{"moving" if is_first else "fixed"}" font-size="{panel.font_size}" '
        f'transform="translate({panel.x:.1f} {panel.y:.1f}) scale({panel.scale:.3f})">'
        f'<rect width="{width:.0f}" height="{height:.0f}" rx="{look.RADIUS + look.RIM}" '
        f'fill="{look.TRAY}"/>{tiles}</g>'
    )


def _label(label: Label) -> str:
    places = (
        [label.x + look.LETTER * (index + 0.5) for index in range(len(label.text))]
        if label.is_moves
        else [label.x]
    )
    kind = ' class="moves"' * label.is_moves
    xs = " ".join(f"{x:.0f}" for x in places)
    return f'<text{kind} x="{xs}" y="{label.y:.0f}" fill="{label.colour}">{escape(label.text)}</text>'


def animated(path: Path) -> tuple[str, Scene]:
    """Without motion, it shows the start."""
    stride, boards = stages(
        path, _MOST_SINGLE_STEPS if len(path.moves) <= _MOST_SINGLE_STEPS else _MOST_LEAPS
    )
    scene, steps = path_scene(path, moves_a_step=stride), len(boards) - 1
    if not steps:
        return still(scene), scene
    panel, homes = scene.panels[0], cells_of(boards[-1])

    def tile_state(tile: int, cell: int) -> str:
        return "transform:translate({}px,{}px);fill:{};color:{}".format(
            *panel.centre(cell), *(look.HOME if cell == homes[tile] else look.AWAY)
        )

    rules = []
    for tile, cells in enumerate(zip(*map(cells_of, boards), strict=True)):
        if tile and len(set(cells)) > 1:
            keyframes = _keyframes(f"t{tile}", (tile_state(tile, cell) for cell in cells), steps)
            rules.append(f".moving>g:nth-of-type({tile}){{animation-name:t{tile}}}{keyframes}")
    letters = list(scene.letter_places())
    marker_states = (
        "transform:translate({:.0f}px,{:.0f}px);opacity:{:d}".format(
            *letters[max(0, min(played, len(letters)) - 1)], 0 < played <= len(letters)
        )
        for played in (min(step * stride, len(path.moves)) for step in range(steps + 1))
    )
    rules.append(".marker{animation-name:marker}" + _keyframes("marker", marker_states, steps))
    seconds = (_FIRST_REST + steps + _LAST_REST) * (0.42 if steps <= 60 else 0.26)
    rules.insert(0, f".moving>g,.marker{{animation:{seconds:.2f}s ease-in-out infinite}}")
    style = f"@media (prefers-reduced-motion:no-preference){{{''.join(rules)}}}"
    marker = (
        f'<rect class="marker" y="3" width="{look.LETTER}" height="3" rx="1.5" fill="{look.MARKER}" '
        'opacity="0"/>'
    )
    return still(scene, style, marker), scene


def _keyframes(name: str, states: Iterable[str], steps: int) -> str:
    """One keyframe for each run of steps in the same state."""
    total, frames, step = _FIRST_REST + steps + _LAST_REST, [], 0
    for state, run in groupby(states):
        begins = _FIRST_REST + step - 1 + _SLIDE if step else 0
        step += len(list(run))
        ends = _FIRST_REST + step - 1 if step <= steps else total
        frames.append(f"{100 * begins / total:.5g}%,{100 * ends / total:.5g}%{{{state}}}")
    return f"@keyframes {name}{{{''.join(frames)}}}"
