import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jiugong
import oracle
from support import (
    AMPLE,
    HARD,
    assert_ctrl_c_stops,
    cli,
    leaving_memory,
    linux_only,
    posix_only,
    published,
    run_python,
)

sides = st.tuples(st.integers(1, 16), st.integers(2, 16))
strips = st.integers(2, 128).flatmap(
    lambda length: st.sampled_from([(2, length), (length, 2), (1, 2 * length), (length, 1)])
)


def random_pair(shape, seed):
    goal = oracle.any_board(shape, seed)
    return tuple(jiugong.sample(1, shape, goal=goal, seed=seed, grid=False)[0].tolist()), goal


@settings(max_examples=250)
@given(sides | strips, st.integers(0, 10**6), st.sampled_from([0, 0.002, 0.02]))
def test_the_path_replays_on_every_shape(shape, seed, seconds):
    start, goal = random_pair(shape, seed)
    found = jiugong.approximate(start, goal, shape=shape, seconds=seconds)
    assert oracle.replay(start, shape, found.moves) == goal
    assert jiugong.heuristic_batch([start], [goal], shape=shape)[0] <= found.lower_bound <= len(found.moves)
    assert found.optimal == (found.lower_bound == len(found.moves))


@given(
    st.sampled_from([(2, 2), (3, 3), (5, 2), (3, 4), (2, 6), (1, 9)]),
    st.integers(0, 10**6),
    st.sampled_from([0, 0.0005, 0.005]),
)
def test_the_distance_lies_between_the_bound_and_the_length(shape, seed, seconds):
    start, goal = random_pair(shape, seed)
    found = jiugong.approximate(start, goal, shape=shape, seconds=seconds)
    assert found.lower_bound <= jiugong.solve(start, goal, shape=shape) <= len(found.moves)


def test_published_5x5_lengths_lie_between_them_too():
    starts, goals, lengths = published("korf_felner50.csv")
    jiugong.tables.build((5, 5))
    found = jiugong.approximate_batch(starts, goals, seconds=0.03)
    assert ((found["lower_bound"] <= lengths) & (lengths <= found["length"])).all()
    assert [
        jiugong.Board(start).apply(moves) for start, moves in zip(starts, found["moves"], strict=True)
    ] == list(map(jiugong.Board, goals))


def test_it_returns_once_the_path_is_proven():
    for start in [
        jiugong.sample(1, (4, 4), seed=0)[0],
        oracle.shuffled(oracle.usual_goal((12, 12)), (12, 12), 25, 0),
    ]:
        found = jiugong.approximate(start, seconds=AMPLE)
        assert (found.optimal, len(found.moves)) == (True, jiugong.solve(start))
    assert jiugong.approximate([2, 1, *range(3, 256), 0], seconds=AMPLE) is None


def test_the_display_shows_the_bound():
    found = jiugong.approximate(HARD, seconds=0)
    assert f"at least {found.lower_bound}" in repr(found)
    assert f"at least {found.lower_bound}" in found._repr_html_()


@pytest.mark.parametrize(
    ("seconds", "error"),
    [
        (-1, ValueError),
        (float("nan"), ValueError),
        (float("inf"), ValueError),
        (None, TypeError),
        ("1", TypeError),
    ],
)
def test_bad_seconds(seconds, error):
    for function in (jiugong.approximate, jiugong.approximate_batch):
        with pytest.raises(error, match="seconds"):
            function("12345678.", seconds=seconds)


def test_a_batch_marks_what_has_no_path():
    found = jiugong.approximate_batch(["1234567.8", "21345678.", "1"], errors="mark", direction="tile")
    assert {name: column.tolist() for name, column in found.items()} == {
        "length": [1, -1, -2],
        "lower_bound": [1, -1, -2],
        "moves": ["L", None, None],
    }


@pytest.mark.slow
def test_a_long_batch_builds_the_tables_and_one_board_does_not(tmp_path):
    script = """
        import jiugong
        boards = jiugong.sample(600, (3, 7), seed=0)
        jiugong.approximate(boards[0], shape=(3, 7), seconds=0.1)
        print(len(jiugong.tables.info()))
        jiugong.approximate_batch(boards, shape=(3, 7), seconds=0.02, threads=2)
        print(len(jiugong.tables.info()))
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path)[0] == "0\n1\n"


@linux_only
def test_little_memory_narrows_the_beams():
    script = f"""
        import jiugong
        board = jiugong.sample(1, (6, 6), seed=0)[0]
        {leaving_memory(15_000_000)}
        print(jiugong.approximate(board, seconds=2, threads=1)[-1] == jiugong.Board.goal((6, 6)))
    """
    assert run_python(script)[0] == "True\n"


@posix_only
@pytest.mark.parametrize("seconds", [10, 1000])
def test_ctrl_c(seconds):
    assert_ctrl_c_stops(
        f"jiugong.approximate(board, seconds={seconds})",
        "board = jiugong.sample(1, (8, 8), seed=0)[0]",
        1,
    )


def test_the_commands():
    result = cli("path", HARD, "--approximate", 0.05)
    assert jiugong.Board(HARD).apply(result.stdout) == jiugong.Board.goal((5, 5))
    assert "at least" in result.stderr
    (row,) = csv.DictReader(io.StringIO(cli("label", "-", "--approximate", 0.05, stdin=HARD).stdout))
    assert int(row["lower_bound"]) < int(row["length"]) == len(row["moves"])
    assert "distance" not in row
    assert cli("path", HARD, "--approximate", -1).returncode == 2
