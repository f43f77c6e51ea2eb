"""Right answers on the boards that have exact tables."""

import json
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import jiugong
import oracle
from support import reference_file, run_python

SMALL_SHAPES = [(1, 2), (1, 5), (6, 1), (2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5), (5, 2)]


@pytest.fixture(scope="module")
def every_3x3():
    return list(permutations(range(9)))


@st.composite
def pairs(draw):
    shape = draw(st.sampled_from(SMALL_SHAPES))
    tiles = st.permutations(range(shape[0] * shape[1])).map(tuple)
    return draw(tiles), draw(tiles), shape


def test_the_contest_examples():
    assert jiugong.solve("12345678.", "123.46758") == 3
    assert jiugong.solve("13524678.", "46758123.") == 22
    assert jiugong.solve("12345678.", "21345678.") == jiugong.UNSOLVABLE == -1


@pytest.mark.parametrize("blank", range(9))
def test_every_3x3_board(blank, every_3x3):
    goal = list(oracle.any_board((3, 3), blank))
    goal.remove(0)
    goal = (*goal[:blank], 0, *goal[blank:])
    truth = oracle.distances.__wrapped__(goal, (3, 3))
    expected = [truth.get(tiles, -1) for tiles in every_3x3]
    assert len(truth) == 181_440
    starts = np.array(every_3x3, np.uint8)
    assert jiugong.solve_batch(starts, goal).tolist() == expected
    assert jiugong.solve_batch(starts, np.tile(goal, (len(starts), 1))).tolist() == expected
    assert jiugong.solve_batch(goal, starts).tolist() == expected
    assert jiugong.is_solvable_batch(starts, goal).tolist() == [distance >= 0 for distance in expected]
    texts, goal_text = (starts + 48).view("S9").ravel().astype(str).tolist(), "".join(map(str, goal))
    assert [jiugong.solve(text, goal_text) for text in texts] == expected
    assert [jiugong.solve(tiles, goal) for tiles in every_3x3[::37]] == expected[::37]


@pytest.mark.parametrize("shape", [(1, 2), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2), (2, 4), (4, 2)])
def test_every_board_of_the_smaller_shapes(shape):
    boards = list(permutations(range(shape[0] * shape[1])))
    for blank in range(shape[0] * shape[1]):
        goal = oracle.goal_with_blank_on(blank, shape)
        truth = oracle.distances(goal, shape)
        assert jiugong.solve_batch(boards, goal, shape=shape).tolist() == [
            truth.get(tiles, -1) for tiles in boards
        ]


def test_published_counts_of_boards_by_distance():
    lines = map(json.loads, reference_file("distance_counts.jsonl").read_text().splitlines())
    small = [line for line in lines if line["rows"] * line["cols"] <= 10]
    assert len(small) == 6
    for line in small:
        shape, cells = (line["rows"], line["cols"]), line["rows"] * line["cols"]
        boards = np.zeros((1, 1), np.uint8)
        for tile in range(1, cells):
            boards = np.concatenate([np.insert(boards, place, tile, axis=1) for place in range(tile + 1)])
        found = jiugong.solve_batch(boards, oracle.goal_with_blank_on(line["goal_blank"], shape), shape=shape)
        assert np.bincount(found[found >= 0]).tolist() == line["counts"]


@given(pairs())
def test_a_path_replays_and_distance_is_symmetric(pair):
    start, goal, shape = pair
    distance, found = jiugong.solve(start, goal, shape=shape), jiugong.path(start, goal, shape=shape)
    assert distance == jiugong.solve(goal, start, shape=shape)
    assert jiugong.is_solvable(start, goal, shape=shape) == (distance >= 0) == (found is not None)
    if found:
        assert len(found.moves) == distance
        assert oracle.replay(start, shape, found.moves) == goal


@pytest.mark.parametrize("shape", [(3, 3), (2, 3), (4, 2), (1, 4)])
def test_ties_best_moves_and_all_paths(shape):
    goal = oracle.goal_with_blank_on(1, shape)
    starts = [goal] + [oracle.any_board(shape, seed) for seed in range(150)]
    expected = [list(oracle.shortest_paths(start, goal, shape)) for start in starts]
    firsts = ["".join(sorted({moves[:1] for moves in paths})) for paths in expected]
    for start, paths, first in zip(starts, expected, firsts, strict=True):
        assert [found.moves for found in jiugong.all_paths(start, goal, shape=shape)] == paths
        assert jiugong.best_moves(start, goal, shape=shape) == first
        flipped = "".join(sorted(first.translate(oracle.OPPOSITE)))
        assert jiugong.best_moves(start, goal, shape=shape, direction="tile") == flipped
    assert jiugong.path_batch(starts, goal, shape=shape) == [
        paths[0] if paths else None for paths in expected
    ]
    for actions, direction, blank_letters in [("UDLR", "blank", "UDLR"), ("urdl", "tile", "DLUR")]:
        best = jiugong.best_moves_batch(starts, goal, shape=shape, actions=actions, direction=direction)
        assert best.tolist() == [[letter in first for letter in blank_letters] for first in firsts]


def test_a_line_keeps_its_order_at_any_length():
    line = [*range(1, 256), 0]
    assert jiugong.path([[0, *range(1, 256)]]).moves == "R" * 255
    assert jiugong.solve([2, 3, 1, *line[3:]], shape=(256, 1)) == -1


def test_named_goals():
    assert str(jiugong.Board.goal((3, 3), "snail")) == "1238.4765"
    assert str(jiugong.Board.goal((4, 4), "snail")) == "1 2 3 4/12 13 14 5/11 . 15 6/10 9 8 7"
    assert jiugong.solve("283104765", "snail") == 4
    assert jiugong.solve_batch(["1.2345678"] * 2, ["blank-first", None]).tolist() == [1, 21]
    with pytest.raises(jiugong.BoardError, match="blank-last, blank-first, snail"):
        jiugong.solve("12345678.", "spiral")


def test_a_short_deadline_does_without_the_table_of_ten_cells():
    script = """
        import jiugong
        hardest, near = ". 5 3 2 1/9 4 8 7 6", jiugong.Board.goal((2, 5)).apply("ULLDRRULLLDR")
        print(jiugong.approximate(hardest, seconds=0).optimal)
        # A board this near its goal is solved without a look at the clock.
        searched = jiugong.path(near, timeout=0)
        try:
            jiugong.solve(hardest, timeout=0)
        except jiugong.SearchTimeout:
            print("late")
        # A batch builds the table, off its boards' clocks.
        print(*jiugong.solve_batch([hardest] * 2, timeout=0), jiugong.path(near) == searched)
        print(jiugong.approximate(hardest, seconds=0).optimal)
    """
    assert run_python(script)[0].split() == ["False", "late", "55", "55", "True", "True"]
