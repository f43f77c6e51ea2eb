"""Right answers where a search is needed."""

import itertools
import re

import numpy as np
import pytest

import jiugong
import oracle
from support import AMPLE, HARD, INPUTS, TRANSPOSED, published, read_rows, run_python, wait_until

SHAPES = [
    (3, 4),
    (6, 2),
    (2, 7),
    (5, 3),
    (4, 4),
    (2, 8),
    (3, 6),
    (5, 4),
    (7, 3),
    (2, 11),
    (4, 6),
    (5, 5),
    (6, 6),
    (3, 20),
]


@pytest.mark.parametrize("side", [4, 5])
def test_hard_lengths_that_a_second_solver_found(side):
    """The boards are the ends of random walks. The goals have the blank in a corner, on an edge or inside.

    Their lengths come from a separate IDA* in C++, which shares no code and no tables with jiugong.
    """
    rows = [row for row in read_rows(INPUTS / "hard_lengths.csv") if row["start"].count("/") == side - 1]
    starts, goals = ([row[column] for row in rows] for column in ("start", "goal"))
    lengths = [int(row["distance"]) for row in rows]
    assert min(lengths) >= 55
    assert jiugong.solve_batch(starts, goals).tolist() == lengths
    found = jiugong.path(starts[0], goals[0])
    assert (found.length, found[-1]) == (lengths[0], jiugong.Board(goals[0]))


@pytest.mark.parametrize("name", ["contest_samples.csv", "korf100.csv", "deepcubea_puzzle15.csv"])
def test_published_lengths(name):
    starts, goals, lengths = published(name)
    assert jiugong.solve_batch(starts, goals).tolist() == lengths


def test_published_5x5_length():
    starts, goals, lengths = published("korf_felner50.csv")
    assert jiugong.solve(starts[37], goals[37], timeout=AMPLE) == lengths[37]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rows"), [("fifteen_80moves.csv", range(17)), ("korf_felner50.csv", [39, 24, 43])]
)
def test_the_hardest_published_lengths(name, rows):
    starts, goals, lengths = ([column[row] for row in rows] for column in published(name))
    assert jiugong.solve_batch(starts, goals, timeout=AMPLE).tolist() == lengths


@pytest.mark.parametrize("row", read_rows(INPUTS / "pitfalls.csv"), ids=lambda row: row["why"])
def test_pitfalls(row):
    assert jiugong.solve(row["start"], row["goal"] or None, timeout=AMPLE) == int(row["distance"])


@pytest.mark.parametrize("shape", SHAPES)
def test_shallow_boards_against_breadth_first_search(shape):
    for blank in (0, 1, shape[1] + 1, shape[0] * shape[1] - 2):
        goal = oracle.goal_with_blank_on(blank, shape)
        starts = [oracle.shuffled(goal, shape, 10, seed) for seed in range(10)]
        for start in starts:
            paths = list(oracle.shortest_paths(start, goal, shape, 10))
            assert [found.moves for found in jiugong.all_paths(start, goal, shape=shape)] == paths
            assert jiugong.best_moves(start, goal, shape=shape) == "".join(
                sorted({moves[:1] for moves in paths})
            )


@pytest.mark.parametrize("shape", SHAPES)
def test_distance_is_the_same_reversed_mirrored_transposed_and_relabelled(shape):
    cells = shape[0] * shape[1]
    names = np.array([0, *np.random.default_rng(0).permutation(cells - 1) + 1])
    for blank in (cells - 1, 1, shape[1], shape[1] + 1):
        goal = np.reshape(oracle.goal_with_blank_on(blank, shape), shape)
        start = np.reshape(
            oracle.shuffled(goal.ravel().tolist(), shape, 46 if cells <= 25 else 34, blank), shape
        )
        found = jiugong.path(start, goal)
        assert np.array_equal(found[-1], goal)
        twins = [
            (start, goal),
            (goal, start),
            (start[::-1], goal[::-1]),
            (start.T, goal.T),
            (names[start], names[goal]),
        ]
        assert [jiugong.solve(*twin) for twin in twins] == [len(found.moves)] * 5


def test_the_path_is_the_same_whatever_the_tables_and_threads(tmp_path):
    starts = [oracle.shuffled(oracle.usual_goal((4, 4)), (4, 4), 301, seed) for seed in range(6)]
    script = f"import jiugong; print([jiugong.path(start, threads=1).moves for start in {starts}])"
    with_small_tables = run_python(script, JIUGONG_CACHE=tmp_path, JIUGONG_THREADS=1)[0]
    assert not list(tmp_path.iterdir())
    jiugong.tables.build((4, 4))
    assert with_small_tables == f"{[jiugong.path(start, threads=5).moves for start in starts]}\n"
    assert with_small_tables == f"{jiugong.path_batch(starts)}\n"


def test_a_lightly_shuffled_10x10_and_an_unsolvable_16x16():
    start = oracle.shuffled(oracle.usual_goal((10, 10)), (10, 10), 30, 1)
    assert oracle.replay(start, (10, 10), jiugong.path(start).moves) == oracle.usual_goal((10, 10))
    assert jiugong.solve([2, 1, *range(3, 256), 0], timeout=0) == -1


def bound_after(timeout, board):
    try:
        return jiugong.solve(board, timeout=timeout)
    except jiugong.SearchTimeout as error:
        return error.lower_bound


def test_a_timeout_has_the_bound_that_the_search_reached():
    board, timeouts = jiugong.sample(1, (6, 6), seed=0)[0], (0.001 * 2**n for n in itertools.count())
    without_search = bound_after(0, board)
    wait_until(lambda: bound_after(next(timeouts), board) > without_search)


def test_a_timeout_has_a_true_lower_bound():
    # Its Manhattan distance is 40, and its distance 72.
    assert all(40 <= bound_after(timeout, TRANSPOSED) <= 72 for timeout in (0, 0.001, 0.02))
    with pytest.raises(TimeoutError, match="approximate"):
        jiugong.solve(HARD, timeout=0.02)
    for call in (
        jiugong.path,
        jiugong.best_moves,
        lambda *args, **options: next(jiugong.all_paths(*args, **options)),
    ):
        with pytest.raises(jiugong.SearchTimeout):
            call(HARD, timeout=0.02)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (jiugong.solve_batch, [1, jiugong.TIMED_OUT, 1]),
        (jiugong.path_batch, ["R", None, "R"]),
        (lambda *args, **options: jiugong.best_moves_batch(*args, **options).sum(axis=1), [1, 0, 1]),
    ],
)
def test_a_timeout_in_a_batch_keeps_the_other_rows(function, expected):
    # The other rows need no search, so they cannot time out.
    starts = ["1234567.8", HARD, "123456789ABCDE.F"]
    assert list(function(starts, timeout=0.05)) == expected


def test_a_bad_row_is_reported_before_any_search():
    with pytest.raises(jiugong.BoardError, match="row 1"):
        jiugong.solve_batch([HARD, "11345678."])


def test_a_long_search_warns_and_names_the_ways_out():
    # The search never ends, so only the warning can stop it.
    script = """
        import jiugong
        try:
            jiugong.solve(jiugong.sample(1, (8, 8), seed=0)[0], threads=1)
        except RuntimeWarning as warning:
            print(warning)
    """
    assert re.search(r"Ctrl-C.*timeout.*approximate", run_python(script, PYTHONWARNINGS="error")[0])


def test_progress_shows_only_where_it_is_wanted(capsys):
    jiugong.solve_batch([HARD], timeout=1.2)
    assert capsys.readouterr().err == ""
    jiugong.solve_batch(["1234567.8"] * 3, progress=True)
    assert "3/3" in capsys.readouterr().err


def test_progress_shows_the_bound_of_a_search():
    script = """
        import io, sys, jiugong
        class Screen(io.StringIO):
            def write(self, text):
                if "at least 1" in text:
                    sys.exit(0)
        sys.stderr = Screen()
        jiugong.solve(jiugong.sample(1, (6, 6), seed=0)[0], progress=True)
        sys.exit("it was solved before any bound was shown")
    """
    run_python(script)
