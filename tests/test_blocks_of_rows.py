"""Rows that are read or answered a block at a time get what they would get alone."""

import numpy as np
import pytest

import jiugong
import oracle


@pytest.mark.parametrize("shape", [(4, 4), (5, 5), (2, 7), (4, 8)])
def test_boards_near_their_goals(shape):
    goal = jiugong.sample(1, shape, seed=1, grid=True)[0]
    boards = np.concatenate(
        [jiugong.scramble(50, shape, goal=goal, moves=moves, seed=1, grid=True) for moves in (1, 9, 22)]
    )
    boards[7] = np.choose((boards[7] == 1) + 2 * (boards[7] == 2), [boards[7], 2, 1])
    boards[8] = 1
    good = np.r_[:7, 9 : len(boards)]
    paths = [jiugong.path(board, goal) for board in boards[good]]
    distances = jiugong.solve_batch(boards, goal, errors="mark")
    assert distances[7:9].tolist() == [jiugong.UNSOLVABLE, jiugong.INVALID]
    assert distances[good].tolist() == [path.length for path in paths]
    moves = [path.moves for path in paths]
    assert jiugong.path_batch(boards, goal, errors="mark") == [*moves[:7], None, None, *moves[7:]]


@pytest.mark.parametrize("shape", [(4, 4), (3, 7)])
def test_the_best_moves_near_the_goal_are_those_that_shorten_the_distance(shape):
    for moves in (0, 1, 6, 14, 22):
        for board in jiugong.scramble(60, shape, moves=moves, seed=2, grid=True):
            starts = {path.moves[:1] for path in jiugong.all_paths(board)} - {""}
            assert set(jiugong.best_moves(board)) == starts


@pytest.mark.parametrize("style", ["rows", "spaces"])
def test_text_with_a_few_rows_that_are_written_otherwise(style):
    texts = jiugong.format_batch(jiugong.scramble(400, (4, 4), moves=12, seed=1), style=style)
    others = ["123.46758", "1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15", "nothing", texts[0].replace("15", "14")]
    for row in [*range(1, 400, 37), *range(380, 400)]:
        texts[row] = others[row % 4]
    alone = [jiugong.solve_batch([f" {text}"], errors="mark")[0] for text in texts]
    assert jiugong.solve_batch(texts, errors="mark").tolist() == alone


@pytest.mark.parametrize("shape", [(2, 7), (7, 2), (3, 5), (6, 6), (4, 16)])
def test_rows_that_are_searched_together_get_the_first_shortest_path(shape):
    goal = jiugong.sample(1, shape, seed=4, grid=True)[0]
    boards = jiugong.scramble(150, shape, goal=goal, moves=18, seed=4, grid=True)
    paths = [jiugong.path(board, goal).moves for board in boards]
    assert jiugong.path_batch(boards, goal) == paths
    assert jiugong.solve_batch(boards[:20], goal).tolist() == [len(path) for path in paths[:20]]
    for board, path in zip(boards, paths, strict=True):
        assert list(oracle.replay(tuple(board.ravel().tolist()), shape, path)) == goal.ravel().tolist()


def test_lists_with_a_few_rows_that_are_written_otherwise():
    boards = jiugong.scramble(300, (4, 4), moves=16, seed=5)
    distances = [jiugong.solve(text) for text in jiugong.format_batch(boards)]
    for rows in boards.tolist(), boards.reshape(-1, 4, 4).tolist(), list(boards):
        rows[3], rows[4] = [tile or 16 for tile in boards[3].tolist()], boards[4].reshape(4, 4).tolist()
        rows[5:9] = [
            [1] * 16,
            [[1, 2], [0, 3]],
            [[1, 2, 3], [0]],
            [[1, 2, 3, 4, 5, 6, 7, 8], [*range(9, 15), 0, 15]],
        ]
        expected = [*distances[:5], jiugong.INVALID, 1, jiugong.INVALID, 1, *distances[9:]]
        assert jiugong.solve_batch(rows, errors="mark").tolist() == expected
        assert jiugong.solve_batch(rows[:5]).tolist() == expected[:5]


@pytest.mark.parametrize("shape", [(3, 3), (4, 4), (1, 5), (5, 1), (4, 8), (6, 6)])
@pytest.mark.parametrize("blank", [None, "_", "a long mark"])
def test_format_batch_writes_many_boards_as_it_writes_one(shape, blank):
    boards = jiugong.sample(40, shape, seed=6, grid=True, unique=False)
    highest_for_blank = np.where(boards == 0, boards[0].size, boards).astype(np.float32)
    for style in ["rows", "spaces", "lines", "list", *(["packed"] if boards[0].size <= 16 else [])]:
        alone = [jiugong.format_batch(board[None], style=style, blank=blank)[0] for board in boards]
        for rows in boards, highest_for_blank, boards.tolist(), jiugong.format_batch(boards):
            assert jiugong.format_batch(rows, style=style, blank=blank) == alone


def test_the_pattern_database_with_a_goal_for_each_row():
    starts, goals = np.random.default_rng(0).permuted(np.tile(np.arange(16), (2, 200, 1)), axis=2)
    goals[100:] = goals[100]
    starts[120] = 3
    options = {"heuristic": "pattern_database", "errors": "mark"}
    alone = [jiugong.heuristic_batch(starts[[row]], goals[[row]], **options)[0] for row in range(200)]
    assert jiugong.heuristic_batch(starts, goals, **options).tolist() == alone


def test_format_batch_names_the_first_bad_row():
    boards = jiugong.sample(5000, (4, 4), seed=1)
    boards[[2047, 2048, 4500]] = 1
    with pytest.raises(jiugong.BoardError, match="row 2047"):
        jiugong.format_batch(boards)
    texts = jiugong.format_batch(boards, style="spaces", errors="mark")
    assert texts == [" ".join(map(str, board)) if 0 in board else None for board in boards.tolist()]
