"""Draws the table that `scores` gives."""

from __future__ import annotations

from collections import defaultdict
from itertools import cycle, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jiugong import _late
from jiugong._api.tally import as_keys, is_score_name
from jiugong._extras import require
from jiugong._intake.cells import distinct_names, without_prefix
from jiugong._io.frames import native, open_frame
from jiugong._text import listed

# These colours stay distinct for colour-blind readers, and the markers and dashes do in black and white.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "os^DvPX*"
_DASHES = ("-", "--", "-.", ":")
_INTERVALS = {"accuracy": ("low", "high"), "difference": ("difference_low", "difference_high")}
_TITLES = {
    "accuracy": "Accuracy",
    "optimal": "Optimal answers",
    "unreadable": "Unreadable answers",
    "difference": "Difference from the baseline",
}
# More distances than this get ordinary ticks, and not one each.
_MOST_TICKS = 12
# About this many characters fit in a row of the legend, where each line's sample takes 7.
_LEGEND_CHARACTERS = 48


def plot_scores(scores: Any, *, value: str = "accuracy", ax: _late.Axes | None = None) -> _late.Axes:
    """Plot a column of `scores` against the distance, and return the `Axes`. It needs the `plot` extra.

    Each model, or each value of the other `by` columns, gets a line. Unsolvable and timed-out puzzles have no
    distance, and are left out.

    Args:
        scores: A result of `scores` that is grouped by `distance`.
        value: The column to plot. `accuracy` and `difference` have their 95% intervals as bands.
        ax: The matplotlib `Axes` to draw on. By default there is a new figure that fits a column of a paper.

    >>> graded = label({"board": ["1234567.8", "1234.5786"], "reply": ["R", "L"]}, answer="reply")
    >>> plot_scores(scores(graded, by="distance")).get_ylabel()
    'Accuracy'
    """
    frame = open_frame(native(scores))
    names, values = distinct_names(map(str, frame.names)), frame.columns(0, frame.length)
    columns = {name: as_keys(values[index]) for index, name in enumerate(names)}
    groups = list(takewhile(lambda name: not is_score_name(name), names))
    distance = next((name for name in reversed(groups) if without_prefix(name) == "distance"), None)
    if distance is None:
        raise ValueError('scores has no column "distance"; make it with scores(graded, by="distance")')
    if value not in names or value in groups:
        raise ValueError(f"value must be one of {listed(names[len(groups) :])}, not {value!r:.40}")
    groups.remove(distance)

    distances, heights = _numbers(columns[distance]), _numbers(columns[value])
    bounds = [_numbers(columns[name]) for name in _INTERVALS.get(value, ()) if name in columns]
    lines: defaultdict[tuple[Any, ...], list[int]] = defaultdict(list)
    for row in np.flatnonzero(distances >= 0).tolist():
        lines[tuple(columns[name][row] for name in groups)].append(row)

    axes: _late.Axes = (
        ax
        or require("matplotlib.pyplot", "plot", "A plot").subplots(figsize=(4.2, 3), layout="constrained")[1]
    )
    drawn = {}
    # A line without values, such as the baseline's difference, still takes its style. So each model looks the
    # same in every plot of one table.
    for index, ((group, rows), colour, marker) in enumerate(
        zip(lines.items(), cycle(_COLOURS), cycle(_MARKERS))
    ):
        rows.sort(key=distances.__getitem__)
        if np.isnan(heights[rows]).all():
            continue
        dashes = _DASHES[index // len(_COLOURS) % len(_DASHES)]
        label = _plain(", ".join(map(str, group)))
        style: dict[str, Any] = {"color": colour, "marker": marker, "linestyle": dashes, "label": label}
        drawn[label] = axes.plot(distances[rows], heights[rows], markersize=4, linewidth=1.4, **style)[0]
        if len(bounds) == 2:
            _draw_interval(axes, distances[rows], bounds[0][rows], bounds[1][rows], colour)
    _label_axes(axes, value, np.unique(distances[distances >= 0]))
    if groups and drawn:
        # Above the axes, the legend can hide no line or band.
        columns_of_legend = max(1, _LEGEND_CHARACTERS // (max(map(len, drawn)) + 7))
        place: dict[str, Any] = {
            "loc": "lower left",
            "bbox_to_anchor": (0, 1),
            "borderaxespad": 0,
            "ncols": columns_of_legend,
        }
        # Before 3.10, matplotlib leaves out a name that starts with "_", so the names are set afterwards.
        legend = axes.legend(
            list(drawn.values()), [""] * len(drawn), frameon=False, fontsize="small", **place
        )
        for text, name in zip(legend.get_texts(), drawn, strict=True):
            text.set_text(name)
    return axes


def _numbers(column: list[Any]) -> NDArray[np.float64]:
    return np.array([np.nan if each in (None, "") else float(each) for each in column])


def _plain(text: str) -> str:
    """matplotlib would typeset text between dollar signs as mathematics."""
    return text.replace("$", r"\$")


def _draw_interval(
    axes: _late.Axes, x: NDArray[Any], low: NDArray[Any], high: NDArray[Any], colour: str
) -> None:
    """A band, or a bar where a single point would leave the band no width."""
    if len(x) > 1:
        axes.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
    else:
        axes.vlines(x, low, high, color=colour, linewidth=1)


def _label_axes(axes: _late.Axes, value: str, distances: NDArray[np.float64]) -> None:
    ticker = require("matplotlib.ticker", "plot", "A plot")
    axes.set(xlabel="Distance (fewest moves)", ylabel=_plain(_TITLES.get(value, value)))
    if len(distances) <= _MOST_TICKS:
        axes.set_xticks(distances)
    else:
        axes.xaxis.set_major_locator(ticker.MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    is_share = value in ("accuracy", "low", "high", "optimal", "unreadable") or value.startswith("pass@")
    if is_share:
        axes.set_ylim(-0.03, 1.03)
    if value.startswith("difference"):
        axes.axhline(0, color="0.3", linewidth=0.8, zorder=1)
    if is_share or value.startswith("difference"):
        axes.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    axes.grid(axis="y", color="0.9", linewidth=0.6)
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
