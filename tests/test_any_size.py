"""Boards of more than 256 cells."""

import json
import pickle

import numpy as np
import pytest

import jiugong
import oracle
from jiugong import Board, BoardError, Rules
from support import cli

SHAPES = [(17, 17), (2, 129), (129, 2), (3, 100), (40, 7), (16, 17), (25, 30)]
KINDS = ["blank-last", "blank-first", "snail"]


def replayed(board, moves):
    """The grid after the blank's moves, each of which must be legal."""
    grid = np.asarray(board).tolist()
    ((row, col),) = np.argwhere(np.asarray(board) == 0).tolist()
    for letter in moves:
        down, right = oracle.STEPS[letter]
        assert 0 <= row + down < len(grid)
        assert 0 <= col + right < len(grid[0])
        grid[row][col] = grid[row + down][col + right]
        row, col = row + down, col + right
    grid[row][col] = 0
    return grid


def solves(board, moves, kind="blank-last"):
    return replayed(board, moves) == np.asarray(Board.goal(np.shape(board), kind)).tolist()


def has_even_parity(grid):
    """The textbook rule for the usual goal, by counting inversions."""
    tiles = grid[grid != 0].astype(int)
    inversions = np.triu(tiles[:, None] > tiles).sum()
    rows_below_blank = len(grid) - 1 - np.argwhere(grid == 0)[0, 0]
    return (inversions + (0 if grid.shape[1] % 2 else rows_below_blank)) % 2 == 0


def random_board(shape, kind="blank-last", seed=0):
    return jiugong.sample(1, shape, goal=kind, seed=seed, grid=True)[0]


@pytest.mark.parametrize(
    ("shape", "dtype"),
    [((16, 16), "uint8"), ((1, 257), "uint16"), ((256, 256), "uint16"), ((257, 256), "uint32")],
)
def test_arrays_have_the_narrowest_type(shape, dtype):
    boards = jiugong.sample(2, shape, seed=0, grid=True)
    assert sorted(boards[1].ravel().tolist()) == list(range(shape[0] * shape[1]))
    moved, legal = jiugong.step_batch(boards.astype(np.int64), [2, 3])
    cols = np.argwhere(boards == 0)[:, 2]
    assert legal.tolist() == [cols[0] > 0, cols[1] < shape[1] - 1]
    steps = zip(boards, "LR", legal, strict=True)
    assert moved.tolist() == [replayed(board, way if is_legal else "") for board, way, is_legal in steps]
    board = Board(boards[0])
    assert pickle.loads(pickle.dumps(board)) == board
    arrays = [boards, moved, np.asarray(board), jiugong.scramble(1, shape, moves=3, grid=True)]
    assert {array.dtype.name for array in arrays} == {dtype}


@pytest.mark.parametrize("shape", SHAPES)
def test_solvability_follows_the_inversions(shape):
    rng = np.random.default_rng(0)
    boards = np.array([rng.permutation(shape[0] * shape[1]).reshape(shape) for _ in range(40)])
    expected = [has_even_parity(board) for board in boards]
    assert jiugong.is_solvable_batch(boards).tolist() == expected
    assert [jiugong.is_solvable(board.tolist()) for board in boards] == expected
    for solvable in (True, False):
        drawn = jiugong.sample(5, shape, solvable=solvable, seed=1, grid=True)
        assert {has_even_parity(board) for board in drawn} == {solvable}


def test_the_largest_board():
    board = random_board((1024, 1024))
    assert jiugong.is_solvable(board)
    assert Board(jiugong.format_batch([board], style="list")[0]) == Board(board)
    with pytest.raises(ValueError, match="limit is 50000000"):
        jiugong.approximate(board)
    board[0, :2] = board[0, 1::-1]
    assert not jiugong.is_solvable(board)
    assert jiugong.approximate(board) is None
    board[0, 0] = board[0, 1]
    with pytest.raises(BoardError, match="appears twice"):
        Board(board)
    with pytest.raises(BoardError, match="at most 1048576 cells"):
        Board.goal((1025, 1024))
    with pytest.raises(BoardError, match="at most 32767 rows"):
        Board.goal((2, 40000))


def test_every_spelling_gives_the_same_board():
    grid = random_board((40, 40))
    texts = [jiugong.format_batch([grid], style=style)[0] for style in ("spaces", "rows", "lines", "list")]
    assert texts[0] == " ".join(map(str, grid.ravel()))
    others = [
        grid.tolist(),
        list(grid),
        grid.ravel(),
        grid.astype(float),
        np.asfortranarray(grid).astype(">i8"),
    ]
    assert {Board(each).tiles for each in [*texts, *others]} == {tuple(grid.ravel().tolist())}
    wide = random_board((2, 300))
    assert Board(list(wide)) == Board(wide.tolist())


@pytest.mark.parametrize("kind", KINDS)
def test_one_board_is_told_from_a_batch(kind):
    goal = np.asarray(Board.goal((20, 20), kind))
    starts = jiugong.scramble(3, goal=goal, moves=4, seed=0)
    for spelling in (goal, goal.ravel(), goal.tolist(), goal.ravel().tolist()):
        assert jiugong.solve_batch(starts, spelling).tolist() == [4, 4, 4]


def test_successors_and_bad_rows():
    boards = np.array([Board.goal((17, 17)), np.ones((17, 17))], int)
    children, legal = jiugong.successors_batch(boards, errors="mark")
    assert legal.tolist() == [[True, False, True, False], [False] * 4]
    assert children[0].tolist() == [replayed(boards[0], moves) for moves in ("U", "", "L", "")]


@pytest.mark.parametrize("shape", [(17, 17), (2, 200), (1, 300)])
def test_shortest_paths_near_the_goal(shape):
    goal = oracle.goal_with_blank_on(shape[1] // 2, shape)
    for seed in range(4):
        start = oracle.shuffled(goal, shape, 6, seed)
        expected = list(oracle.shortest_paths(start, goal, shape, 6))
        assert jiugong.solve(start, goal, shape=shape) == len(expected[0])
        assert [path.moves for path in jiugong.all_paths(start, goal, shape=shape)] == expected
        assert set(jiugong.best_moves(start, goal, shape=shape)) == {moves[0] for moves in expected if moves}
        assert jiugong.approximate(start, goal, shape=shape, seconds=0).optimal


def test_a_far_board_is_not_searched():
    board = random_board((20, 20))
    with pytest.raises(jiugong.SearchTimeout, match="goes up to 1000"):
        jiugong.solve(board)
    assert jiugong.solve_batch([board]).tolist() == [jiugong.TIMED_OUT]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_approximate_paths_reach_the_goal(shape, kind):
    walked = jiugong.scramble(1, shape, goal=kind, moves=3000, seed=0, grid=True)[0]
    for board, seconds in [
        (random_board(shape, kind), 0),
        (random_board(shape, kind, 1), 0.15),
        (walked, 0.03),
    ]:
        path = jiugong.approximate(board, kind, seconds=seconds, threads=2)
        assert solves(board, path.moves, kind)
        assert path.lower_bound <= path.length
        assert (path.length - path.lower_bound) % 2 == 0


def test_the_first_path_is_shorter_than_parberrys():
    board = random_board((50, 50))
    path = jiugong.approximate(board, seconds=0)
    assert solves(board, path.moves)
    assert path.length < 8 / 3 * 50**3
    assert jiugong.grade(board, path).verdict == "solved"
    assert path[-1:-4:-2] == (path[-1], path[-3])
    assert next(reversed(path)) == Board.goal((50, 50))
    with pytest.raises(ValueError, match="limit is 100,000,000"):
        np.asarray(path)


@pytest.mark.parametrize("shape", [(6, 6), (17, 17)])
def test_the_moves_left_fall_at_every_hint(shape):
    path = jiugong.approximate(random_board(shape), seconds=0.1)
    assert jiugong.approximate(path[0], seconds=0, initial=path).length <= path.length
    for _ in range(15):
        hint = jiugong.approximate(path[1], seconds=0.002, initial=path.moves[1:])
        assert hint.length < path.length
        assert solves(path[1], hint.moves)
        path = hint
    with pytest.raises(ValueError, match="initial must"):
        jiugong.approximate(path[0], initial=path.moves[1:])


def test_grades():
    start = Board.goal((40, 40)).apply("ULU")
    path = jiugong.path(start)
    assert path.tiles == (1519, 1559, 1560)
    boards = [np.asarray(board).ravel() for board in path]
    for answer in ("DRD", path, list(path.tiles), "1519, 1559, 1560", boards):
        assert jiugong.grade(start, answer).verdict == "optimal"
    verdicts = [jiugong.grade(start, answer).verdict for answer in ("DRDUD", "DRDD", "DL", "unsolvable")]
    assert verdicts == [
        "suboptimal",
        "illegal",
        "incomplete",
        jiugong.grade("1234567.8", "unsolvable").verdict,
    ]
    wrong = jiugong.grade(start, "DL")
    assert (wrong.first_mistake, wrong.remaining) == (1, 3)


@pytest.mark.parametrize("side", [17, 300])
def test_files(tmp_path, side):
    boards = jiugong.scramble(3, (side, side), moves=5, seed=0, grid=True)
    files = {
        "sized.txt": "".join(f"{side}\n{text}\n" for text in jiugong.format_batch(boards, style="lines")),
        "rows.csv": "start\n" + "\n".join(jiugong.format_batch(boards)),
        "lists.jsonl": "\n".join(json.dumps({"start": board}) for board in boards.tolist()),
    }
    if side == 17:
        files["cells.csv"] = "\n".join(",".join(map(str, board.ravel())) for board in boards)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    np.save(tmp_path / "array.npy", boards)
    for name in [*files, "array.npy"]:
        starts = jiugong.read(tmp_path / name).starts
        assert starts.dtype == boards.dtype, name
        assert np.array_equal(starts, boards), name
    done = cli("label", tmp_path / "lists.jsonl", "-o", tmp_path / "out.jsonl")
    lines = (tmp_path / "out.jsonl").read_text().splitlines()
    assert [json.loads(line)["distance"] for line in lines] == [5, 5, 5], done


@pytest.mark.parametrize("layout", ["{start}", "{start}\n{goal}", "200\n{start}\n"])
def test_a_large_board_on_standard_input(layout):
    goal = Board.goal((200, 200))
    start_text, goal_text = jiugong.format_batch([goal.apply("LLULD"), goal], style="lines")
    done = cli("path", stdin=layout.format(start=start_text, goal=goal_text))
    assert done.stdout == "URDRR\n", done.stderr


def test_a_long_file_of_small_boards_on_standard_input_is_refused():
    assert "far longer than two boards" in cli("solve", stdin="12345678.\n" * 200_000).stderr


@pytest.mark.parametrize(("side", "row", "ending"), [(40, 0, ",5"), (200, 0, ",5"), (200, 2, "")])
def test_a_large_board_with_a_word_in_it_is_no_heading(tmp_path, side, row, ending):
    boards = jiugong.sample(4, (side, side), seed=1).tolist()
    boards[row][side + 1] = "oops"
    file = tmp_path / ("boards.csv" if ending else "boards.txt")
    file.write_text("".join(" ".join(map(str, board)) + ending + "\n" for board in boards))
    with pytest.raises(BoardError, match=f"line {row + 1}"):
        jiugong.read(file)


def test_a_wide_grid_and_a_wide_table(tmp_path):
    board = random_board((40, 999))
    (tmp_path / "grid.txt").write_text(jiugong.format_batch([board], style="lines")[0])
    assert np.array_equal(jiugong.read(tmp_path / "grid.txt").starts, [board])
    # The first 4,096 columns alone would make a board too.
    goal = Board.goal((65, 65))
    rows = [[f"c{cell}" for cell in range(65 * 65)], map(str, goal.tiles)]
    (tmp_path / "cells.csv").write_text("\n".join(map(",".join, rows)))
    assert np.array_equal(jiugong.read(tmp_path / "cells.csv").starts, [goal])


def test_a_file_of_several_sizes(tmp_path):
    boards = [Board(random_board(shape)) for shape in [(3, 3), (17, 17), (4, 4), (257, 256)]]
    (tmp_path / "mixed.jsonl").write_text("\n".join(json.dumps({"start": str(board)}) for board in boards))
    assert jiugong.read(tmp_path / "mixed.jsonl").starts == boards


NEAR = Board.goal((17, 17)).apply("UL")


@pytest.mark.parametrize(
    "call",
    [
        lambda: jiugong.search(NEAR),
        lambda: jiugong.search_batch([NEAR] * 40),
        lambda: jiugong.compare([NEAR]),
        lambda: jiugong.heuristic_batch([NEAR] * 40),
        lambda: jiugong.heuristic_batch([NEAR], heuristic=lambda board, goal: 0),
        lambda: jiugong.symmetries_batch([NEAR]),
        lambda: jiugong.sample(1, (17, 17), distance=3),
        lambda: jiugong.sample(1, (17, 17), exclude=[NEAR]),
        lambda: jiugong.sample(1, (17, 17), rules=Rules(metric="multi")),
        lambda: jiugong.sample_table(1, (17, 17), distances=3),
        lambda: jiugong.all_boards((17, 17)),
        lambda: jiugong.distance_counts((17, 17)),
        lambda: jiugong.solve(NEAR, rules=Rules(metric="multi")),
        lambda: jiugong.solve(NEAR, NEAR, rules=Rules(tiles="any")),
        lambda: Board(np.asarray(NEAR), rules=Rules(tiles="any")),
        NEAR.play,
    ],
)
def test_the_rest_name_their_limit(call):
    with pytest.raises(ValueError, match="256 cells"):
        call()


def test_pictures_have_a_limit(tmp_path):
    NEAR.save(tmp_path / "near.svg")
    assert ">288<" in (tmp_path / "near.svg").read_text()
    board = Board.goal((65, 64))
    with pytest.raises(ValueError, match="limit is 4,096"):
        board.save(tmp_path / "large.svg")
    assert "limit is 4,096" in board._repr_html_()


def test_approximate_is_advised_only_where_it_serves():
    with pytest.raises(jiugong.SearchTimeout, match="Call approximate"):
        jiugong.solve(jiugong.sample(1, (30, 30), seed=0)[0])
    (board,) = jiugong.sample(1, (500, 500), seed=0)
    with pytest.raises(ValueError, match="the path would be too long"):
        jiugong.approximate(board)
    with pytest.raises(jiugong.SearchTimeout, match=r"goes up to 1000$"):
        jiugong.solve(board)
