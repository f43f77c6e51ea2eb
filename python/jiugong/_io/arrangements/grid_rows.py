"""The rows of a grid that is written as text: their cells, and whether some were lost."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from jiugong._types import Shape

# Patterns that tell what kind of line it is need not look further.
MAX_ROW_CHARACTERS = 4000
# Enough for 1,024 tiles of seven digits, however they are separated.
_LONGEST_ROW = 1 << 14
_CELL = re.compile(r"[^\s,;|\[\](){}\"'\u2500-\u257f]+")


def cells_of(row: str, blank: str) -> list[str]:
    """The cells of a grid's row, whether it is separated or packed."""
    row = row[:_LONGEST_ROW]
    if blank == " " and not re.search("[,|]", row):
        return list(row)
    cells = _CELL.findall(row if row.isascii() else unicodedata.normalize("NFKC", row))
    if len(cells) != 1:
        return cells
    return cells[0].split("-") if re.fullmatch(r"\w{1,3}(-[\w.*]{1,3})+", cells[0]) else list(cells[0])


def with_zero_for_blank(row: str) -> str:
    """The row with a 0 in place of its one cell that is a word or `#`; "" if it is no such row."""
    replaced, count = re.subn(r"#|[^\W\d_]{2,}", "0", row[:200])
    return replaced if count == 1 and len(cells_of(replaced, ".")) >= 3 else ""


def usual_side(shapes: Iterable[Shape]) -> int:
    """The side of the commonest shape if that is square, and else 0. Of two as common, the taller counts."""
    counts = Counter(shapes)
    rows, cols = max(counts, key=lambda shape: (counts[shape], shape), default=(0, 0))
    return rows if rows == cols else 0


def lost_rows_fault(shape: Shape, side: int) -> str | None:
    """What is wrong with a grid that is as wide as the usual square, but shorter.

    The first rows of a square grid can be a whole smaller board, so the core would not notice.
    """
    if not shape[0] < shape[1] == side:
        return None
    return (
        f"the board has {shape[0]} rows, not {side} as the others have; "
        'if that is meant, write it on one line with "/" between its rows'
    )
