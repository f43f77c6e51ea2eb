"""Every container and memory layout gives the answers that single calls give."""

import dask.array
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import jiugong
from absent import optional
from jiugong import BoardError
from support import random_boards

pl = optional("polars")
# More than one window and one thread's share, and no multiple of the kernel's block.
ROWS = 40_003
STARTS, GOALS = random_boards(ROWS, seed=1), random_boards(ROWS, seed=2)


def texts(boards):
    return (boards + 48).view("S9").ravel().astype(str).tolist()


def field_of_records(boards):
    """Strides that are no multiple of the item size, and unaligned values."""
    records = np.zeros(boards.shape, [("pad", "u1"), ("tile", "i4")])
    records["tile"] = boards
    return records["tile"]


@pytest.fixture(scope="module")
def expected():
    return [jiugong.solve(start, goal) for start, goal in zip(texts(STARTS), texts(GOALS), strict=True)]


DTYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8", "g", ">i4", ">f8", "O", "U1"]
FORMS = {
    **{dtype: lambda b, dtype=dtype: b.astype(dtype) for dtype in DTYPES},
    "fortran": np.asfortranarray,
    "fortran int64": lambda b: np.asfortranarray(b, np.int64),
    "grids": lambda b: b.reshape(-1, 3, 3),
    "fortran grids": lambda b: np.asfortranarray(b.reshape(-1, 3, 3)),
    "every other row": lambda b: np.repeat(b, 2, axis=0)[::2],
    "backwards": lambda b: b[::-1, ::-1].copy()[::-1, ::-1],
    "record field": field_of_records,
    "blank as -1": lambda b: np.where(b == 0, -1, b.astype(np.int8)),
    "blank as 9": lambda b: np.where(b == 0, 9, b),
    "blank as NaN": lambda b: np.where(b == 0, np.nan, b),
    "nothing masked": np.ma.array,
    "memoryview": memoryview,
    "lists": np.ndarray.tolist,
    "list of arrays": list,
    "strings": texts,
    "tuple of strings": lambda b: tuple(texts(b)),
    "generator": lambda b: iter(texts(b)),
    "unicode array": lambda b: np.array(texts(b)),
    "bytes array": lambda b: np.array(texts(b), "S"),
    "array of tiles as bytes": lambda b: np.array([row.tobytes() for row in b]),
    "wide unicode array": lambda b: np.array([" ".join(text) for text in texts(b)], ">U40"),
    "database rows": lambda b: [(text,) for text in texts(b)],
    "database rows of numbers": lambda b: [(int(text),) for text in texts(b)],
    "database rows of lists": lambda b: [(row,) for row in b.tolist()],
    "one pandas column": lambda b: pd.DataFrame({"board": texts(b)}),
    "one pandas column of numbers": lambda b: pd.DataFrame({"board": texts(b)}).astype(int),
    "one polars column": lambda b: pl.DataFrame({"board": texts(b)}),
    "dask column": lambda b: dd.from_pandas(
        pd.Series(texts(b), index=np.arange(len(b)) // 2 * 3), npartitions=3
    ),
    "dask array": lambda b: dask.array.from_array(b, 9000),
    "pandas column": lambda b: pd.Series(texts(b), index=range(len(b), 0, -1)),
    "pandas categories": lambda b: pd.Series(texts(b), dtype="category"),
    "pandas numbers": lambda b: pd.Series(texts(b)).astype(int),
    "pandas frame": pd.DataFrame,
    "pandas nullable": lambda b: pd.DataFrame(b).astype("Int64").replace(0, pd.NA),
    "polars column": lambda b: pl.Series(texts(b)),
    "polars lists": lambda b: pl.Series(b.tolist()),
    "polars frame": lambda b: pl.DataFrame(b, orient="row"),
    "arrow column": lambda b: pa.chunked_array([texts(b)]),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", [ROWS, 70, 3])
def test_every_form(form, rows, expected):
    found = jiugong.solve_batch(FORMS[form](STARTS[:rows]), FORMS[form](GOALS[:rows]), threads=3)
    assert found.dtype == np.int16
    assert found.tolist() == expected[:rows]


@pytest.mark.parametrize(
    "form", ["i8", "f4", "fortran", "backwards", "record field", "blank as -1", "blank as NaN"]
)
def test_other_shapes_take_the_same_layouts(form):
    boards = random_boards(500, cells=6)
    expected = [jiugong.solve(board, shape=(2, 3)) for board in boards.tolist()]
    assert jiugong.solve_batch(FORMS[form](boards), shape=(2, 3)).tolist() == expected
    assert jiugong.solve_batch(FORMS[form](boards).reshape(-1, 2, 3)).tolist() == expected


def test_nine_cells_need_not_be_3x3():
    boards = np.tile([0, 1, 2, 3, 4, 5, 6, 7, 8], (50, 1))
    assert (
        set(jiugong.solve_batch(boards, shape=(1, 9))) == set(jiugong.solve_batch(boards[:, :, None])) == {8}
    )


def test_inputs_stay_as_they_were(expected):
    starts = np.where(STARTS == 0, 9, STARTS)
    before = starts.copy()
    starts.flags.writeable = False
    assert jiugong.solve_batch(starts, GOALS).tolist() == expected
    assert np.array_equal(starts, before)


@pytest.mark.parametrize(
    ("dtype", "value", "cause"),
    [
        ("u1", 17, "17 is out of range"),
        ("u1", 255, "255 is out of range"),
        ("i2", 257, "257 is out of range"),
        ("i8", 2**32 + 1, "out of range"),
        ("u8", 2**64 - 1, "not a tile"),
        ("f8", 1.5, "1.5 is not a whole number"),
        ("f4", np.inf, "inf"),
        (">i4", 257, "257 is out of range"),
        ("u1", 2, "tile 2 appears twice and tile 1 is missing"),
        ("i8", np.ma.masked, "masked"),
    ],
)
def test_the_first_bad_row_is_named_and_marking_keeps_the_rest(dtype, value, cause, expected):
    goals = np.ma.array(GOALS, dtype=dtype, copy=True) if value is np.ma.masked else GOALS.astype(dtype)
    bad_rows = [20_000, 33_000, 40_002]
    for row in bad_rows:
        goals[row, GOALS[row].tolist().index(1)] = value
    with pytest.raises(BoardError, match=f"^goal, row 20000: .*{cause}") as caught:
        jiugong.solve_batch(STARTS, goals, threads=4)
    assert caught.value.row == 20_000
    marked = [jiugong.INVALID if row in bad_rows else distance for row, distance in enumerate(expected)]
    assert jiugong.solve_batch(STARTS, goals, errors="mark").tolist() == marked
    assert not jiugong.best_moves_batch(STARTS, goals, errors="mark")[bad_rows].any()
    assert jiugong.path_batch(STARTS, goals, errors="mark")[20_000] is None


@pytest.mark.parametrize(
    "empty", [[], (), np.empty((0, 9), np.uint8), np.empty((0, 4, 4)), np.array([]), pd.Series([])]
)
def test_no_rows(empty):
    assert jiugong.solve_batch(empty).shape == jiugong.is_solvable_batch(empty, "snail").shape == (0,)
    assert jiugong.best_moves_batch(empty, empty).shape == (0, 4)
    assert jiugong.path_batch(empty) == []


@pytest.mark.parametrize("repeats", [1, 6000])
def test_a_null_among_arrow_categories_is_no_board(repeats):
    column = pa.chunked_array([pa.array(["1234567.8", None, "123456.78"] * repeats).dictionary_encode()])
    for boards in (column, pa.table({"board": column})):
        assert jiugong.solve_batch(boards, errors="mark").tolist() == [1, -2, 2] * repeats
    assert jiugong.solve_batch("12345678.", column).tolist() == [1, 0, 2] * repeats


@pytest.mark.parametrize("goal", [[1, 2, 3, 4, 5, 6, 7, 7, None], list("12345677.")])
@pytest.mark.parametrize("rows", [2, 9])
def test_one_bad_goal_is_not_taken_for_a_goal_a_cell(goal, rows):
    with pytest.raises(BoardError, match=r"^goal: tile 7 appears twice"):
        jiugong.solve_batch(STARTS[:rows], goal, errors="mark")


def test_bad_starts_are_marked_however_they_come():
    for zeros in ([0, 0, 0], pd.Series([0, 0, 0]), pd.Series([1, 1, 2]), pl.Series([1, 1, 2])):
        assert jiugong.solve_batch(zeros, errors="mark").tolist() == [jiugong.INVALID] * 3
    for start in ("11345678.", ["11345678."], [1, 1, 3, 4, 5, 6, 7, 8, 0]):
        assert jiugong.solve_batch(start, ["12345678."] * 2, errors="mark").tolist() == [jiugong.INVALID] * 2


@pytest.mark.parametrize("goal", ["123456780", "1 2/3 0", "123456789ABCDEF0"])
@pytest.mark.parametrize("rows", [1, 100])
def test_the_name_of_a_goal_is_no_start(goal, rows):
    for function in (jiugong.solve_batch, jiugong.path_batch, jiugong.is_solvable_batch):
        with pytest.raises(BoardError, match="the goal name"):
            function("blank-first", [goal] * rows)


@pytest.mark.parametrize(
    ("text", "shape", "distance"),
    [
        ("1-2-0-3-4", (1, 5), 2),
        ("1 - 2 - 0 - 3 - 4", (1, 5), 2),
        ("01-02-0-3", (2, 2), 1),
        ("1 - 2/3 - 4/0 - 5", (3, 2), 1),
        ("1234567-8", (3, 3), 1),
    ],
)
def test_dashes_between_cells_are_no_blanks_of_a_3x3(text, shape, distance):
    assert jiugong.solve(text, shape=shape) == distance
    assert jiugong.solve_batch([text] * 2, shape=shape).tolist() == [distance] * 2


@pytest.mark.parametrize("more", [[], [None], [[1, 0]]])
def test_large_arrow_labels_stay_apart_beside_a_bad_row(more):
    starts, goals = (pa.array([[2**53 + a, 2**53 + b, 1, 0], *more]) for a, b in [(0, 1), (1, 0)])
    assert jiugong.solve_batch(starts, goals, rules=jiugong.Rules(tiles="any"), errors="mark")[0] == -1


def test_one_board_against_many():
    goals = ["12345678.", "1234567.8", "123456.78"]
    for start in [
        "12345678.",
        ["12345678."],
        [1, 2, 3, 4, 5, 6, 7, 8, 0],
        np.array(jiugong.Board("12345678.")),
    ]:
        assert (
            jiugong.solve_batch(start, goals).tolist()
            == jiugong.solve_batch(goals, start).tolist()
            == [0, 1, 2]
        )
    with pytest.raises(BoardError, match="2 goals for 3 starts"):
        jiugong.solve_batch(goals, goals[:2])


def test_a_square_array_is_one_board_or_many_by_its_values():
    assert jiugong.solve_batch(np.tile([1, 2, 0, 3], (4, 1))).tolist() == [1] * 4
    assert jiugong.solve_batch(np.array(jiugong.Board.goal((4, 4)))).tolist() == [0]


def test_shapes_may_differ_within_a_sequence():
    starts = ["1234567.8", "1 2 3/. 4 5", [[1, 2], [0, 3]], "123456789ABC.DEF", [[0, 1]]]
    assert jiugong.solve_batch(starts).tolist() == [1, 2, 1, 3, 1]


def test_bad_options():
    for options in [{"actions": "UDL"}, {"actions": "UUDD"}, {"direction": "up"}, {"errors": "ignore"}]:
        with pytest.raises(ValueError, match=next(iter(options))):
            jiugong.best_moves_batch([], **options)
    for array in [np.ones((3, 9), bool), np.ones((3, 9), complex)]:
        with pytest.raises(TypeError, match="starts"):
            jiugong.solve_batch(array)
    for array in [np.broadcast_to(1, (10**6, 10**7)), np.broadcast_to(np.float16(1), (10**6, 10**4, 10**3))]:
        with pytest.raises(BoardError, match="at most 1048576"):
            jiugong.solve_batch(array)
