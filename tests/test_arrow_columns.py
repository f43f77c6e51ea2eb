"""Arrow columns, read in place, give what the same values give as Python objects."""

import itertools

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jiugong
from absent import optional
from support import cli, random_boards, run_python

duckdb = optional("duckdb")
pl = optional("polars")
BOARDS = random_boards(5000, seed=3)
FLAT, GRIDS = BOARDS.tolist(), BOARDS.reshape(-1, 3, 3).tolist()
PACKED = ["".join(map(str, board)) for board in FLAT]
SPACED = [" ".join(text) for text in PACKED]
EXPECTED = [jiugong.solve(text) for text in PACKED]
NUMBERS = [pa.uint8(), pa.int8(), pa.int16(), pa.uint32(), pa.int64(), pa.float32(), pa.float64()]
TEXTS = [pa.string(), pa.large_string(), pa.string_view(), pa.binary(), pa.binary_view()]
COLUMNS = [
    *((FLAT, pa.list_(kind)) for kind in NUMBERS),
    (FLAT, pa.large_list(pa.int64())),
    (FLAT, pa.list_(pa.uint8(), 9)),
    (GRIDS, pa.list_(pa.list_(pa.int32()))),
    (GRIDS, pa.list_(pa.list_(pa.uint8(), 3), 3)),
    (GRIDS, pa.large_list(pa.list_(pa.int8(), 3))),
    *((texts, kind) for texts in (PACKED, SPACED) for kind in TEXTS),
    (SPACED, pa.dictionary(pa.int16(), pa.string())),
    ([list(text) for text in PACKED], pa.list_(pa.string())),
    ([[text] for text in PACKED], pa.list_(pa.string())),
    ([int(text) for text in PACKED], pa.int64()),
    ([[tile or None for tile in board] for board in FLAT], pa.list_(pa.int8())),
]


class OnlyStream:
    """A column from a library that offers nothing but the interface."""

    def __init__(self, column):
        self.__arrow_c_stream__ = pa.chunked_array([column]).__arrow_c_stream__


@pytest.mark.parametrize(("values", "kind"), COLUMNS, ids=[str(kind) for _, kind in COLUMNS])
def test_every_type_whole_sliced_chunked_and_with_nulls(values, kind):
    column = pa.array(values, kind)
    cuts = [0, 0, 1, 700, 701, 3000, 5000]
    chunked = pa.chunked_array([column[first:stop] for first, stop in itertools.pairwise(cuts)])
    for whole in (
        column,
        chunked,
        pl.from_arrow(chunked, rechunk=False),
        OnlyStream(column),
        pa.table({"b": chunked}),
    ):
        assert jiugong.solve_batch(whole).tolist() == EXPECTED
    assert jiugong.solve_batch(column[1003:4007]).tolist() == EXPECTED[1003:4007]
    assert jiugong.solve_batch(pl.from_arrow(column)[1003:4007]).tolist() == EXPECTED[1003:4007]
    assert not jiugong.solve_batch(chunked[5:], column[5:]).any()

    gappy = pa.array([None if row % 7 == 3 else value for row, value in enumerate(values)], kind)[2:]
    marked = [-2 if row % 7 == 3 else distance for row, distance in enumerate(EXPECTED)][2:]
    assert jiugong.solve_batch(gappy, errors="mark").tolist() == marked
    assert jiugong.solve_batch("123456780", gappy).tolist() == [0 if each == -2 else each for each in marked]
    with pytest.raises(jiugong.BoardError, match=r"^start, row 1: the board is empty"):
        jiugong.solve_batch(gappy)


def test_a_null_among_goals_in_a_polars_array_is_the_default_goal():
    goals = pl.Series([[1, 2, 3, 4, 5, 6, 7, 0, 8], None], dtype=pl.Array(pl.UInt8, 9))
    assert jiugong.solve_batch(["1234567.8"] * 2, goals).tolist() == [0, 1]


def test_pandas_and_polars_own_types():
    lists = pd.Series(FLAT, dtype=pd.ArrowDtype(pa.list_(pa.int8())), index=range(5000, 0, -1))
    for column in (
        lists,
        lists.to_frame(),
        pd.Series(FLAT).to_frame(),
        pd.Series(SPACED, dtype="string[pyarrow]"),
        pd.Series(SPACED, dtype=object)[::-1][::-1],
        pl.Series(PACKED, dtype=pl.Categorical),
        pl.Series(PACKED, dtype=pl.Object),
    ):
        assert jiugong.solve_batch(column).tolist() == EXPECTED


def test_other_shapes_and_rows_of_several_lengths():
    boards = random_boards(3000, cells=6)
    expected = jiugong.solve_batch(boards, shape=(2, 3)).tolist()
    assert jiugong.solve_batch(pa.array(boards.tolist()), shape=(2, 3)).tolist() == expected
    assert jiugong.solve_batch(pl.Series(boards.reshape(-1, 2, 3))).tolist() == expected
    # As many numbers in all as equal rows would have.
    uneven = [FLAT[0], FLAT[1][:8], [FLAT[1][8], *FLAT[2]], [1, 2, 0, 3], list(range(14))]
    found = jiugong.solve_batch(pa.array(uneven * 60), errors="mark").tolist()
    assert found == jiugong.solve_batch(uneven * 60, errors="mark").tolist()
    assert found[0::5] == EXPECTED[:1] * 60


cells = st.none() | st.integers(-2, 10) | st.just(257)
rows = st.none() | st.permutations(range(9)) | st.permutations(range(4)) | st.lists(cells, max_size=10)
texts = (
    st.none() | st.sampled_from(PACKED[:9] + SPACED[:9] + ["snail", "é"]) | st.text("0123 ./,", max_size=14)
)


@settings(max_examples=150)
@given(st.lists(rows, min_size=1, max_size=6) | st.lists(texts, min_size=1, max_size=6), st.integers(0, 9))
def test_any_values_agree_with_a_list_of_them(values, skipped):
    values = values * 300
    column, as_list = pa.array(values)[skipped:], values[skipped:]
    for solve in (
        jiugong.solve_batch,
        lambda goals, **options: jiugong.solve_batch("123456780", goals, **options),
    ):
        expected = solve(as_list, errors="mark")
        assert np.array_equal(solve(column, errors="mark"), expected)
        assert np.array_equal(solve(pl.from_arrow(column), errors="mark"), expected)


def test_damaged_offsets_and_keys_are_bad_rows():
    keys = pa.DictionaryArray.from_arrays(pa.array([0, 7, -1] * 100), ["1234567.8"], safe=False)
    assert jiugong.solve_batch(keys, errors="mark").tolist() == [1, -2, -2] * 100
    offsets = np.array([0, 9, 999, -5, *[9] * 300], np.int32)
    buffers = [None, pa.py_buffer(offsets)]
    lists = pa.Array.from_buffers(pa.list_(pa.uint8()), 303, buffers, children=[pa.array(BOARDS[0])])
    assert jiugong.solve_batch(lists, errors="mark").tolist() == [EXPECTED[0]] + [-2] * 302


def test_polars_needs_no_pyarrow():
    script = """
        import sys
        sys.modules["pyarrow"] = None
        import polars as pl, jiugong
        frame = pl.DataFrame({"board": [[1, 2, 3, 4, 0, 5, 7, 8, 6]] * 999, "goal": ["1234.5786"] * 999})
        print(jiugong.solve_batch(frame["board"]).sum(), jiugong.label(frame)["distance"].sum())
    """
    assert run_python(script)[0] == "1998 0\n"


def tensors(grids, shape, permutation=None):
    flat = pa.array(
        [grid if grid is None else np.ravel(grid) for grid in grids], pa.list_(pa.uint8(), np.prod(shape))
    )
    return pa.ExtensionArray.from_storage(
        pa.fixed_shape_tensor(pa.uint8(), shape, permutation=permutation), flat
    )


@pytest.mark.parametrize("shape", [(2, 8), (3, 3)])
@pytest.mark.parametrize("is_transposed", [False, True])
def test_a_tensor_has_the_shape_that_its_type_states(shape, is_transposed, tmp_path):
    grids = jiugong.scramble(5, shape, moves=5, seed=0, grid=True)
    if is_transposed:
        whole = tensors([*grids.transpose(0, 2, 1), None], shape[::-1], [1, 0])
    else:
        whole = tensors([*grids, None], shape)
    # Polars 2.0 cannot take in a slice of such a column, so it makes its own.
    column, polars_frame = whole[1:], pl.DataFrame(pa.table({"board": whole}))[1:]
    assert np.array_equal(column[:4].to_numpy_ndarray(), grids[1:])
    expected, table = [*jiugong.solve_batch(grids[1:]), jiugong.INVALID], pa.table({"board": column})
    series = pd.Series(pd.arrays.ArrowExtensionArray(column))
    for boards in (
        column,
        pa.chunked_array([column[:1], column[1:]]),
        table,
        polars_frame["board"],
        series,
    ):
        assert jiugong.solve_batch(boards, errors="mark").tolist() == expected
    for frame in (table, polars_frame, series.to_frame("board")):
        assert np.asarray(jiugong.label(frame, errors="mark")["distance"]).tolist() == expected
    pq.write_table(table[:4], tmp_path / "a.parquet")
    assert cli("label", tmp_path / "a.parquet", "-o", tmp_path / "a.json").returncode == 0
    for name in ("a.parquet", "a.json"):
        assert np.array_equal(jiugong.read(tmp_path / name).starts, grids[1:])


def test_a_tensor_that_is_no_such_board():
    with pytest.raises(jiugong.BoardError, match="2x8"):
        jiugong.solve_batch(tensors([range(16)], (2, 8)), shape=(4, 4))
    with pytest.raises(ValueError, match=r"\[4, 2, 2\] are no boards"):
        jiugong.solve_batch(tensors([range(16)], (4, 2, 2)))
    assert jiugong.solve_batch(tensors([[*range(1, 15), 0, 15]], (1, 2, 8))).tolist() == [1]


def test_a_stream_of_cell_columns_has_a_board_in_each_row():
    table = pa.table({f"c{cell}": BOARDS[:20, cell] for cell in range(9)})
    for stream in (table.to_reader(7), duckdb.from_arrow(table).arrow(), duckdb.from_arrow(table)):
        assert jiugong.solve_batch(stream).tolist() == EXPECTED[:20]
