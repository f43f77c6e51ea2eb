"""Paints scenes as PNG and GIF, through Pillow."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import IO, TYPE_CHECKING, Any

from PIL import Image, ImageDraw, ImageFont

from jiugong._draw import scene as look
from jiugong._draw.scene import Panel, Scene, cells_of, path_scene, stages

if TYPE_CHECKING:
    from jiugong import Board, Path

# Pillow does not smooth shapes, so they are drawn this much larger and then reduced.
_OVERSAMPLING = 3
_MOST_GIF_FRAMES, _MOST_GIF_PIXELS = 400, 150_000_000


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


def _rounded(size: tuple[float, float], radius: float, colour: str) -> Image.Image:
    width, height = (max(1, round(side)) * _OVERSAMPLING for side in size)
    shape = Image.new("RGBA", (width, height), f"{colour}00")
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, width - 1, height - 1), radius * _OVERSAMPLING, colour)
    return shape.reduce(_OVERSAMPLING)


class _Painter:
    """Paints everything but the first panel's tiles once."""

    def __init__(self, scene: Scene, zoom: float) -> None:
        self._scene, self._zoom = scene, zoom
        self._sprites: dict[tuple[float, int, bool], Image.Image] = {}
        self._backdrop = Image.new("RGB", (round(scene.width * zoom), round(scene.height * zoom)), look.CARD)
        for panel in scene.panels:
            tray = _rounded(
                (panel.size[0] * zoom, panel.size[1] * zoom),
                (look.RADIUS + look.RIM) * panel.scale * zoom,
                look.TRAY,
            )
            self._backdrop.paste(tray, (round(panel.x * zoom), round(panel.y * zoom)), tray)
        for panel in scene.panels[1:]:
            self._paint_tiles(self._backdrop, panel, panel.board, panel.board, 0)
        draw, font = ImageDraw.Draw(self._backdrop), _font(round(13 * zoom))
        for label in scene.labels:
            letters = [
                (label.x + look.LETTER * (index + 0.5), letter) for index, letter in enumerate(label.text)
            ]
            for x, text in letters if label.is_moves else [(label.x, label.text)]:
                draw.text(
                    (x * zoom, label.y * zoom), text, label.colour, font, "ms" if label.is_moves else "ls"
                )

    def frame(
        self, before: Board, after: Board, share: float, letter: tuple[float, float] | None = None
    ) -> Image.Image:
        """`share` of the way from one board to the next."""
        image = self._backdrop.copy()
        self._paint_tiles(image, self._scene.panels[0], before, after, share)
        if letter:
            x, y = letter
            ImageDraw.Draw(image).rectangle(
                [side * self._zoom for side in (x, y + 3, x + look.LETTER, y + 5)], look.MARKER
            )
        return image

    def _paint_tiles(
        self, image: Image.Image, panel: Panel, before: Board, after: Board, share: float
    ) -> None:
        cells = zip(cells_of(before), cells_of(after), cells_of(panel.goal), strict=True)
        for tile, (old, new, home) in enumerate(cells):
            if tile:
                sprite = self._sprite(panel, tile, (new if share > 0.5 else old) == home)
                x, y = (
                    a + (b - a) * share - look.TILE / 2
                    for a, b in zip(panel.centre(old), panel.centre(new), strict=True)
                )
                corner = (
                    round((panel.x + x * panel.scale) * self._zoom),
                    round((panel.y + y * panel.scale) * self._zoom),
                )
                image.paste(sprite, corner, sprite)

    def _sprite(self, panel: Panel, tile: int, is_home: bool) -> Image.Image:
        key, unit = (panel.scale, tile, is_home), panel.scale * self._zoom
        if key not in self._sprites:
            fill, ink = look.HOME if is_home else look.AWAY
            sprite = self._sprites[key] = _rounded((look.TILE * unit,) * 2, look.RADIUS * unit, fill)
            ImageDraw.Draw(sprite).text(
                (sprite.width / 2, sprite.height / 2),
                str(tile),
                ink,
                _font(round(panel.font_size * unit)),
                "mm",
            )
        return self._sprites[key]


def write_png(scene: Scene, file: IO[bytes]) -> None:
    board = scene.panels[0].board
    _Painter(scene, 2).frame(board, board, 0).save(file, "PNG")


def write_gif(path: Path, file: IO[bytes]) -> None:
    scene = path_scene(path)
    zoom = 1.5 if scene.width < 500 else 1
    most_frames = max(
        2, min(_MOST_GIF_FRAMES, int(_MOST_GIF_PIXELS / (scene.width * scene.height * zoom**2)))
    )
    stride, boards = stages(path, most_frames)
    scene = path_scene(path, moves_a_step=stride)
    painter, letters = _Painter(scene, zoom), list(scene.letter_places())
    # The shares of the way, and the milliseconds for each.
    slide = (
        [(0.16, 50), (0.5, 50), (0.84, 50), (1, 270)]
        if stride == 1 and 4 * len(path) <= most_frames
        else [(1, 200)]
    )

    def frames() -> Iterator[Image.Image]:
        for step, (before, after) in enumerate(pairwise(boards), 1):
            played = min(step * stride, len(path.moves))
            yield from (
                painter.frame(before, after, share, letters[played - 1] if played <= len(letters) else None)
                for share, _ in slide
            )

    first = painter.frame(boards[0], boards[0], 0)
    # One palette for all the frames keeps them from flickering, and lets each store only what changed.
    colours = Image.new("RGB", (2 * first.width, first.height))
    colours.paste(first)
    colours.paste(painter.frame(boards[-1], boards[-1], 0, letters[0] if letters else None), (first.width, 0))
    palette = colours.quantize(255, Image.Quantize.MAXCOVERAGE)

    def fitted(image: Image.Image) -> Image.Image:
        return image.quantize(palette=palette, dither=Image.Dither.NONE)

    durations = [1000, *[milliseconds for _, milliseconds in slide] * (len(boards) - 1)]
    durations[-1] = 2000
    fitted(first).save(
        file,
        "GIF",
        save_all=True,
        append_images=map(fitted, frames()),
        duration=durations if len(durations) > 1 else 2000,
        loop=0,
    )
