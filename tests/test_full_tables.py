"""Batches of the small rectangles, and the stored full tables of twelve cells."""

import filecmp
import json
import math
import os
import shutil

import numpy as np
import pyarrow as pa
import pytest

import jiugong
import oracle
from jiugong import _core
from jiugong._intake.columns import Column
from jiugong._intake.pairs import Pairs
from support import (
    assert_ctrl_c_stops,
    finish,
    leaving_memory,
    linux_only,
    posix_only,
    random_boards,
    reference_file,
    run_python,
    start_python,
)

TABLE = "jiugong-4x3-blank0-full.table"
HEADER_BYTES = 24
FORMS = {
    "uint8": lambda boards, shape: (boards, shape),
    "grids": lambda boards, shape: (boards.reshape(-1, *shape), None),
    "int64 with -1": lambda boards, shape: (np.where(boards, boards.astype(np.int64), -1), shape),
    "highest for blank": lambda boards, shape: (np.where(boards, boards, boards.shape[1]), shape),
    "float with NaN": lambda boards, shape: (np.where(boards, boards, np.nan), shape),
    "Fortran": lambda boards, shape: (np.asfortranarray(boards, np.int16), shape),
    "strided": lambda boards, shape: (np.repeat(boards[::-1], 2, axis=1)[::-1, ::2], shape),
    "Arrow lists": lambda boards, shape: (pa.array(boards.tolist()), shape),
    "nested lists": lambda boards, shape: (boards.reshape(-1, *shape).tolist(), None),
}


def one_by_one(function, starts, goals, shape):
    return [function(start, goal, shape=shape) for start, goal in zip(starts, goals, strict=True)]


def letters(flags):
    return ["".join(np.array(list("DLRU"))[row]) for row in flags]


@pytest.mark.parametrize("shape", [(2, 2), (2, 3), (4, 2), (2, 5), (3, 4), (6, 2)])
def test_every_form_of_a_batch_agrees_with_single_calls(shape):
    cells = shape[0] * shape[1]
    goals = random_boards(161, cells, seed=1)
    # Twelve cells are searched here, so they are kept easy.
    starts = np.uint8([oracle.shuffled(tuple(goal), shape, 24 if cells > 10 else 300, 1) for goal in goals])
    starts[::5] = np.choose(starts[::5], [0, 2, 1, *range(3, cells)])
    expected = one_by_one(jiugong.solve, starts, goals, shape)
    assert set(expected[::5]) == {jiugong.UNSOLVABLE}
    for name, form in FORMS.items():
        pair, given = (form(starts, shape)[0], form(goals, shape)[0]), form(starts, shape)[1]
        assert jiugong.solve_batch(*pair, shape=given).tolist() == expected, name
    assert jiugong.is_solvable_batch(starts, goals, shape=shape).tolist() == [d >= 0 for d in expected]
    best = jiugong.best_moves_batch(starts, goals, shape=shape, actions="DLRU")
    assert letters(best) == one_by_one(jiugong.best_moves, starts, goals, shape)


def test_another_layout_is_not_read_row_by_row():
    boards = random_boards(100, 6)
    by_columns = boards.reshape(-1, 2, 3).transpose(0, 2, 1).reshape(-1, 6)
    columns = Column(by_columns, is_goal=False), Column(None, is_goal=True)
    ((_, window),) = Pairs(*columns, _core.Reader(None, (2, 3), "columns"), "raise").windows()
    found = np.empty(100, np.int16)
    window.distances(_core.Call(), found)
    assert (found == jiugong.solve_batch(boards, shape=(2, 3))).all()


def test_one_board_serves_every_row_on_either_side():
    boards, one = random_boards(100, 8), [[3, 1], [0, 2], [7, 6], [5, 4]]
    expected = one_by_one(jiugong.solve, boards, [one] * 100, (4, 2))
    assert jiugong.solve_batch(boards, jiugong.Board(one)).tolist() == expected
    assert jiugong.solve_batch(jiugong.Board(one), boards, shape=(4, 2)).tolist() == expected
    snail = one_by_one(jiugong.solve, boards, ["snail"] * 100, (2, 4))
    assert jiugong.solve_batch(boards, "snail", shape=(2, 4)).tolist() == snail


@pytest.mark.parametrize("value", [11, 13, 256 + 3, -2, 3.5, np.ma.masked])
def test_a_bad_row_among_rectangles_is_found(value):
    boards = np.ma.array(random_boards(300, 10), dtype=np.float32 if value is not np.ma.masked else np.uint8)
    expected = jiugong.solve_batch(boards, shape=(2, 5))
    boards[[0, 170], boards[170].tolist().index(3)] = value
    expected[[0, 170]] = jiugong.INVALID
    assert (jiugong.solve_batch(boards, shape=(2, 5), errors="mark") == expected).all()
    with pytest.raises(jiugong.BoardError, match="row 169"):
        jiugong.solve_batch(boards[1:], shape=(2, 5))


def test_a_few_rows_of_other_shapes_keep_their_own():
    boards = [[[1, 2, 3], [0, 4, 5]]] * 64
    boards[1:4] = [[[1, 2], [0, 4], [3, 5]], "1234567.8", "1 2 3 4/5 6 7 8/9 10 11 12/. 13 14 15"]
    assert jiugong.solve_batch(boards).tolist() == [jiugong.solve(board) for board in boards]


@pytest.mark.parametrize("direction", ["blank", "tile"])
def test_paths_of_a_3x3_batch_take_the_first_best_move_at_every_step(direction):
    starts, goals = random_boards(3000, seed=1), random_boards(3000, seed=2)
    starts[:2], goals[:2] = [[8, 6, 7, 2, 5, 4, 3, 0, 1], goals[1]], [[1, 2, 3, 4, 5, 6, 7, 8, 0], goals[1]]
    paths, distances = (
        jiugong.path_batch(starts, goals, direction=direction),
        jiugong.solve_batch(starts, goals),
    )
    assert [-1 if path is None else len(path) for path in paths] == distances.tolist()
    assert distances[:2].tolist() == [31, 0]
    for start, goal, path in zip(starts[:200], goals, paths, strict=False):
        if path is not None:
            found = jiugong.path(start, goal)
            assert found.moves == "".join(jiugong.best_moves(board, goal)[:1] for board in found)
            assert path == found.moves.translate(str.maketrans("UDLR", "DURL") if direction == "tile" else {})


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """A folder with the table that a long batch has earned, while two processes wanted it."""
    folder = tmp_path_factory.mktemp("good")
    script = """
        import jiugong
        boards = jiugong.sample(400_000, (3, 4), seed=1)
        distances = jiugong.solve_batch(boards, shape=(3, 4))
        print(distances.min() > 0, (distances == jiugong.solve_batch(boards, shape=(3, 4))).all())
    """
    processes = [start_python(script, JIUGONG_CACHE=folder) for _ in range(2)]
    assert [finish(process) for process in processes] == [("True True\n", "")] * 2
    assert [path.name for path in folder.glob("*-full.[tp]*")] == [TABLE]
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def counts(good):
    """How many of the stored entries have each distance."""
    entries = np.memmap(good / TABLE, np.uint8, "r", HEADER_BYTES)
    return np.trim_zeros(sum(np.bincount(part, minlength=256) for part in np.split(entries, 1200))).tolist()


def test_the_stored_table_has_every_solvable_board(good, counts):
    assert (good / TABLE).stat().st_size < 256e6
    assert sum(counts) == math.factorial(12) // 2
    assert counts[:19] == jiugong.distance_counts((3, 4), max_distance=18).tolist()


def test_the_stored_table_has_the_published_counts(counts):
    lines = map(json.loads, reference_file("distance_counts.jsonl").read_text().splitlines())
    assert [line["counts"] for line in lines if (line["rows"], line["cols"]) == (3, 4)] == [counts]


def test_a_held_table_disproves_a_given_distance(good):
    script = """
        import jiugong
        jiugong.tables.build((3, 4))
        print(jiugong.grade("1 2 3 4/5 6 7 8/9 10 0 11", "Answer: 5", form="length", distance=5).verdict)
    """
    printed, warned = run_python(script, JIUGONG_CACHE=good)
    assert printed == "wrong_length\n"
    assert "a given distance is wrong" in warned


def test_the_table_and_the_search_give_the_same_answers(good, tmp_path):
    # Four corners share the table, turned or not. Most other goals have none, and are searched meanwhile.
    script = """
        import numpy as np, jiugong
        if {with_table}:
            jiugong.tables.build((3, 4))
        for shape in (3, 4), (4, 3):
            starts, goals = np.random.default_rng(0).permuted(np.tile(np.arange(12), (2, 200, 1)), axis=2)
            print(jiugong.solve_batch(starts, goals, shape=shape).tolist())
            print(jiugong.path_batch(starts, goals, shape=shape))
            print(jiugong.best_moves_batch(starts, goals, shape=shape).tolist())
            print([jiugong.best_moves(*pair, shape=shape) for pair in zip(starts[:40], goals)])
            many = np.tile(np.arange(12), (2, 3000, 1))
            many[:, ::15] = starts, goals
            print(jiugong.solve_batch(*many, shape=shape).tolist())
    """
    searched = run_python(script.format(with_table=False), JIUGONG_CACHE=tmp_path, JIUGONG_THREADS=1)
    assert not list(tmp_path.glob("*-full.*")), "a few hundred boards earn no full table"
    assert run_python(script.format(with_table=True), JIUGONG_CACHE=good) == searched


def test_a_table_at_hand_needs_no_time(good):
    script = """
        import jiugong
        jiugong.tables.build((3, 4))
        boards = jiugong.sample(100, (4, 3), goal="blank-first", seed=1)
        print(jiugong.solve_batch(boards, "blank-first", shape=(4, 3), timeout=0).min() > 0)
        print(jiugong.solve(boards[0], "blank-first", shape=(4, 3), timeout=0) > 0)
    """
    assert run_python(script, JIUGONG_CACHE=good) == ("True\nTrue\n", "")


def test_an_altered_file_is_rebuilt_listed_and_cleared(good, tmp_path):
    shutil.copy(good / TABLE, tmp_path)
    with open(tmp_path / TABLE, "r+b") as file:
        file.seek(200_000_000)
        file.write(b"\0")
    script = "import jiugong; jiugong.tables.build((4, 3)); print(jiugong.tables.info()[0][:2])"
    assert run_python(script, JIUGONG_CACHE=tmp_path) == ("((4, 3), 0)\n", "")
    assert filecmp.cmp(tmp_path / TABLE, good / TABLE, shallow=False)
    run_python("import jiugong; jiugong.tables.clear()", JIUGONG_CACHE=tmp_path)
    assert os.listdir(tmp_path) == []


@posix_only
def test_ctrl_c_stops_the_build(tmp_path):
    work = "jiugong.tables.clear(); jiugong.tables.build((2, 6), threads=1)"
    assert_ctrl_c_stops(work, after=0.3, JIUGONG_CACHE=tmp_path)
    assert not [*tmp_path.glob("*.partial*"), *tmp_path.glob("*-full.table")]


@linux_only
def test_too_little_memory_leaves_the_pattern_databases(tmp_path):
    script = f"""
        import jiugong, jiugong.tables
        boards = jiugong.sample(100, (3, 4), seed=3)
        before = jiugong.solve_batch(boards, shape=(3, 4), threads=1)
        {leaving_memory(200_000_000)}
        jiugong.tables.build((3, 4), threads=1)
        print((jiugong.solve_batch(boards, shape=(3, 4), threads=1) == before).all())
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path) == ("True\n", "")
    assert [path.name for path in tmp_path.glob("*.table")] == ["jiugong-4x3-blank0.table"]


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(3, 4), (2, 6)])
def test_every_goal_of_twelve_cells_agrees_with_the_search(shape, tmp_path):
    script = f"""
        import numpy as np, jiugong
        starts, goals = np.random.default_rng(0).permuted(np.tile(np.arange(12), (2, 3000, 1)), axis=2)
        functions = jiugong.solve_batch, jiugong.path_batch, jiugong.best_moves_batch
        ask = lambda: [np.asarray(function(starts, goals, shape={shape})).tolist() for function in functions]
        searched = ask()
        assert all(table.bytes < 1e8 for table in jiugong.tables.info())
        for blank in (0, 1, 4, 5) if {shape} == (3, 4) else (0, 1, 2):
            jiugong.tables.build({shape}, np.roll(np.arange(12), blank))
        print(ask() == searched, jiugong.solve_batch(starts, goals, shape={shape}, timeout=0).min())
        jiugong.tables.clear()
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path) == ("True -1\n", "")


def test_a_seed_gives_the_same_boards_whatever_listings_are_kept(tmp_path):
    script = """
        import jiugong
        asked = [((4, 4), 12), ((4, 4), 9), ((4, 4), range(8, 15)), ((2, 8), 12), ((4, 4), 12), ((3, 4), 20)]
        asked += [((10, 10), 18), ((10, 10), 17), ((10, 10), 5)]
        draw = lambda shape, far: jiugong.sample(14, shape, distance=far, seed=1, grid=True).tolist()
        in_turn = [draw(*arguments) for arguments in asked]
        print(in_turn == [jiugong.tables.clear() or draw(*arguments) for arguments in asked])
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path) == ("True\n", "")


def test_far_counts_and_samples_come_from_the_table_and_keep_their_seeds(good):
    """The boards are those that 0.1.0 drew, from a breadth-first search."""
    script = """
        import zlib, jiugong
        counts = jiugong.distance_counts((3, 4))
        print(len(counts), counts.sum(), counts[36], counts[-1])
        print(zlib.crc32(repr(jiugong.sample(100, (3, 4), distance=40, seed=1).tolist()).encode()))
    """
    assert run_python(script, JIUGONG_CACHE=good)[0].split() == [
        "54",
        "239500800",
        "21841159",
        "18",
        "3456186666",
    ]
