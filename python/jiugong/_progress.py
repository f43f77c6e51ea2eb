"""Progress bars for long work. The core calls `show` a few dozen times a second."""

from __future__ import annotations

import sys
from importlib.util import find_spec
from typing import Any


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return hasattr(shell, "kernel")


def is_watched() -> bool:
    return in_notebook() or (sys.stderr is not None and sys.stderr.isatty())


def open_bar(**options: Any) -> Any:
    if in_notebook() and find_spec("ipywidgets"):
        from tqdm.notebook import tqdm as notebook_bar

        return notebook_bar(**options)
    from tqdm.std import tqdm

    return tqdm(dynamic_ncols=True, **options)


class Bars:
    """One bar for the rows of a batch, and one for a build or a search while it lasts."""

    def __init__(self, forced: bool) -> None:
        self._visible = forced or is_watched()
        self._leave = forced
        self._bars: dict[str, Any] = {}

    def show(
        self, rows: tuple[int, int] | None, build: tuple[str, int, int] | None, lower_bound: int | None
    ) -> None:
        if not self._visible:
            return
        if rows:
            self._advance(
                "rows", rows[0], total=rows[1], desc="solving", unit=" boards", unit_scale=rows[1] >= 1e5
            )
        if build:
            layout = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
            self._advance(
                "build", build[1], total=build[2], desc=f"building {build[0]} tables", bar_format=layout
            )
        else:
            self._close("build")
        if lower_bound is not None:
            self._advance("search", lower_bound, bar_format="searching: at least {n} moves [{elapsed}]")
        elif build:
            self._close("search")

    def _advance(self, name: str, done: int, **options: Any) -> None:
        if name not in self._bars:
            self._bars[name] = open_bar(
                initial=done, leave=self._leave and name == "rows", miniters=0, **options
            )
        self._bars[name].update(done - self._bars[name].n)

    def _close(self, name: str) -> None:
        if name in self._bars:
            self._bars.pop(name).close()

    def close(self) -> None:
        for name in reversed(list(self._bars)):
            self._close(name)
