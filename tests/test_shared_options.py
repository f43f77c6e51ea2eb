"""The shared options: leading axes, `errors`, `timeout`, `seed`, and rules that change the game."""

import itertools
from collections import Counter

import numpy as np
import pytest

import jiugong
from jiugong import Board, BoardError, Rules
from support import AMPLE, assert_drawn_as, run_cli
from test_rules import distances_from, successors

ANY, MULTI = Rules(tiles="any"), Rules(metric="multi")


@jiugong.batched
def misplaced(boards, goals):
    return ((boards != goals) & (boards != 0)).sum(axis=1)


PAIR_BATCHES = {
    "solve": jiugong.solve_batch,
    "solvable": jiugong.is_solvable_batch,
    "path": jiugong.path_batch,
    "best moves": jiugong.best_moves_batch,
    "approximate": jiugong.approximate_batch,
    "search": jiugong.search_batch,
    "heuristic": jiugong.heuristic_batch,
    "function": lambda *pair, **options: jiugong.heuristic_batch(*pair, heuristic=jiugong.solve, **options),
    "model": lambda *pair, **options: jiugong.heuristic_batch(*pair, heuristic=misplaced, **options),
    "evaluate": lambda *pair, **options: jiugong.evaluate(*pair, heuristic="manhattan", **options),
}
BOARD_BATCHES = {
    "format": jiugong.format_batch,
    "step": lambda boards, **options: jiugong.step_batch(boards, 2, **options),
    "successors": jiugong.successors_batch,
    "symmetries": jiugong.symmetries_batch,
}


def arrays_of(result):
    if isinstance(result, dict):
        result = tuple(column for name, column in result.items() if name != "seconds")
    return [np.asarray(part) for part in (result if isinstance(result, tuple) else [result])]


def assert_same_with_axes(found, flat, axes):
    for one, other in zip(arrays_of(found), arrays_of(flat), strict=True):
        np.testing.assert_array_equal(one, other.reshape(*axes, *other.shape[1:]), strict=True)


@pytest.mark.parametrize("board_axes", [(6,), (2, 3)])
@pytest.mark.parametrize("batch", PAIR_BATCHES.values(), ids=PAIR_BATCHES)
def test_leading_axes_broadcast_and_are_kept(batch, board_axes):
    starts = jiugong.sample(3, (2, 3), seed=0).reshape(3, 1, *board_axes)
    goals = jiugong.sample(4, (2, 3), seed=1).reshape(4, *board_axes)
    rows = [np.broadcast_to(each, (3, 4, *board_axes)).reshape(12, 6) for each in (starts, goals)]
    assert_same_with_axes(batch(starts, goals, shape=(2, 3)), batch(*rows, shape=(2, 3)), (3, 4))
    with pytest.raises(BoardError, match="4 goals for 2x2 starts"):
        batch(goals.reshape(2, 2, *board_axes), goals, shape=(2, 3))


@pytest.mark.parametrize("form", [np.asarray, np.int64, lambda boards: np.where(boards, boards, 9)])
@pytest.mark.parametrize("board_axes", [(9,), (3, 3)])
@pytest.mark.parametrize("batch", BOARD_BATCHES.values(), ids=BOARD_BATCHES)
def test_leading_axes_of_boards_alone(batch, board_axes, form):
    boards = form(jiugong.sample(24, seed=0).reshape(24, *board_axes))
    assert_same_with_axes(batch(boards.reshape(2, 3, 4, *board_axes), shape=(3, 3)), batch(boards), (2, 3, 4))


def test_actions_broadcast_against_leading_axes():
    boards = jiugong.sample(5, seed=0)
    children = jiugong.successors_batch(boards)
    assert_same_with_axes(jiugong.step_batch(boards[:, None], np.arange(4), shape=(3, 3)), children, (5,))
    assert jiugong.solve_batch(children[0], shape=(3, 3)).shape == (5, 4)
    with pytest.raises(ValueError, match=r"shape \(5, 1\), but it needs \(5,\)"):
        jiugong.step_batch(boards, np.zeros((5, 1), int))


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("solve", [-2]),
        ("solvable", [False]),
        ("path", [None]),
        ("best moves", [False]),
        ("heuristic", [-2]),
        ("function", [-2]),
        ("model", [np.nan]),
        ("evaluate", [-2, False, -1, False, np.nan]),
        ("search", ["invalid", -1, 0, 0, 0, np.nan]),
        ("format", [None]),
        ("step", [0, False]),
        ("successors", [0, False]),
        ("symmetries", [0]),
    ],
)
def test_a_bad_row_is_named_or_marked(name, marks):
    batch, boards = (PAIR_BATCHES | BOARD_BATCHES)[name], ["1234567.8", "11345678.", "1234.5786"]
    with pytest.raises(BoardError, match="row 1: tile 1 appears twice"):
        batch(boards)
    with pytest.raises(ValueError, match='errors must be "raise" or "mark"'):
        batch(jiugong.sample(2), errors="skip")
    found, good = arrays_of(batch(boards, errors="mark")), arrays_of(batch(boards[::2]))
    for column, expected, mark in zip(found, good, marks, strict=True):
        np.testing.assert_array_equal(column[::2], expected)
        np.testing.assert_array_equal(column[1], mark)


def test_bad_actions_and_labels_are_marked():
    boards, legal = jiugong.step_batch(["AB/C.", "AB/CD", "AB/C."], [0, 0, 7], rules=ANY, errors="mark")
    assert (boards.tolist(), legal.tolist()) == ([[*"A.CB"], [""] * 4, [""] * 4], [True, False, False])
    assert jiugong.successors_batch([None], rules=ANY, errors="mark")[0].dtype.kind == "U"
    with pytest.raises(BoardError, match="row 1: its labels are not those of the goal"):
        jiugong.symmetries_batch(["AB/.C", "AB/.X"], goal="AB/C.", rules=ANY)


def test_labels_that_do_not_match_are_unsolvable():
    options, start, goal = {"rules": ANY}, "AB/.X", "AB/C."
    result = jiugong.search(start, goal, trace=True, **options)
    assert (result.status, result.trace.nodes["board"].tolist()) == ("unsolvable", [[*"AB.X"]])
    assert {each.status for each in jiugong.compare(start, goal, **options)} == {"unsolvable"}
    for heuristic in ("manhattan", jiugong.solve):
        assert jiugong.search_batch([start], goal, heuristic=heuristic, **options)["status"] == ["unsolvable"]
        assert jiugong.heuristic_batch([start], goal, heuristic=heuristic, **options) == [-1]
        assert jiugong.evaluate([start], goal, heuristic=heuristic, **options)["distance"] == [-1]
    assert Board(start, **options).play(goal)._content()[1]["solution"] is None


def test_a_heuristic_sees_each_rows_own_labels_and_a_model_their_sorted_order(tmp_path):
    starts, goals, seen = ["AB/.C", "xy/.z", "10 9/. 2"], ["AB/C.", "xy/?.", "10 9/2 ."], []

    def heuristic(board, goal):
        seen.append("".join(goal.tiles))
        return 0

    for batch in (jiugong.heuristic_batch, jiugong.search_batch, jiugong.evaluate):
        seen.clear()
        batch(starts, goals, heuristic=heuristic, rules=ANY)
        assert list(dict.fromkeys(seen)) == ["ABC.", "xyz.", "1092."]
    first_tile = jiugong.batched(lambda boards, goals: boards[:, 0])
    assert jiugong.heuristic_batch(starts, goals, heuristic=first_tile, rules=ANY).tolist() == [1, 1, 3]
    assert jiugong.compare(starts[1], goals[1], methods=[heuristic], rules=ANY)[0].path.moves == "R"
    jiugong.search(starts[1], goals[1], trace=True, rules=ANY).trace.save(tmp_path / "tree.svg")
    assert ">x<" in (tmp_path / "tree.svg").read_text("utf-8")


UNUSUAL = {
    'metric="multi"': ("12345678.", MULTI),
    "repeated labels": ("AABCDEFG.", ANY),
    "several blanks": ("ABCDEFG..", ANY),
    "walls": ("ABCD#EFG.", ANY),
}
REFUSERS = {
    "search": lambda board: jiugong.search(board, board),
    "compare": lambda board: jiugong.compare(board, board),
    "play": lambda board: board.play(board),
    "search_batch": lambda board: jiugong.search_batch([board], board, errors="mark"),
    "heuristic_batch": lambda board: jiugong.heuristic_batch([board], board, heuristic=misplaced),
    "evaluate": lambda board: jiugong.evaluate([board], board, heuristic="manhattan"),
    "check_heuristic": lambda board: jiugong.check_heuristic("manhattan", goal=board),
    "approximate": lambda board: jiugong.approximate(board, board),
}


@pytest.mark.parametrize("feature", UNUSUAL)
@pytest.mark.parametrize("name", REFUSERS)
def test_a_function_names_the_part_of_the_rules_that_it_cannot_serve(name, feature):
    text, rules = UNUSUAL[feature]
    with pytest.raises(ValueError, match=f"{name} cannot serve {feature}"):
        REFUSERS[name](Board(text, rules=rules))


def test_what_the_makers_and_movers_of_boards_cannot_serve():
    with pytest.raises(ValueError, match="row 0: step_batch cannot serve several blanks"):
        jiugong.step_batch(["A./.B"], 0, rules=ANY)
    with pytest.raises(ValueError, match="symmetries_batch cannot serve repeated labels"):
        jiugong.symmetries_batch(["AA/.B"], goal="AA/B.", rules=ANY)
    with pytest.raises(BoardError, match="give the goal as a board"):
        jiugong.sample(1, rules=ANY)
    with pytest.raises(BoardError, match=r"goal: .*\?"):
        jiugong.scramble(1, (2, 2), moves=1, goal="A?/?.", rules=ANY)
    boards = jiugong.sample(4, seed=0)
    assert np.array_equal(
        jiugong.symmetries_batch(boards.tolist(), rules=MULTI), jiugong.symmetries_batch(boards)
    )


GAMES = [
    ("ABCDE.", 3, "multi"),
    ("AABBC.", 3, "single"),
    ("ABC.D.", 3, "single"),
    ("AAB.C.", 3, "multi"),
    ("ABCD#EFG.", 3, "single"),
    ("AB#CD.#.", 4, "single"),
    ("ABCDE.##F", 3, "single"),
]


def game(goal, cols, metric):
    """The options that make boards for this goal, and each board's distance by a plain search."""
    shape = (len(goal) // cols, cols)
    return {"shape": shape, "goal": goal, "rules": Rules("any", metric)}, distances_from(goal, cols, metric)


def texts(boards):
    return list(map("".join, boards.reshape(len(boards), -1)))


def assert_uniform(boards, population):
    numbers = np.array([list(text.encode()) for text in texts(boards)], np.uint8)
    assert_drawn_as(numbers, {tuple(text.encode()): 1 for text in population})


@pytest.mark.parametrize(("goal", "cols", "metric"), GAMES)
def test_boards_under_other_rules_agree_with_breadth_first_search(goal, cols, metric):
    options, distances = game(goal, cols, metric)
    boards, found = jiugong.all_boards(**options)
    assert (dict(zip(texts(boards), found.tolist(), strict=True)), len(boards)) == (distances, len(distances))

    assert sorted(texts(jiugong.sample(len(distances), seed=0, **options))) == sorted(distances)
    with pytest.raises(ValueError, match=f"only {len(distances)} exist"):
        jiugong.sample(len(distances) + 1, seed=0, **options)
    if len(distances) < 400 and "#" not in goal:
        assert_uniform(jiugong.sample(12_000, unique=False, seed=0, **options), distances)
    layer = [board for board, distance in distances.items() if distance == 3]
    assert_uniform(jiugong.sample(3000, distance=3, unique=False, seed=0, **options), layer)
    with pytest.raises(ValueError, match=f"the farthest are {max(distances.values())} moves away"):
        jiugong.sample(1, distance=1000, **options)

    walked = [distances[board] for board in texts(jiugong.scramble(200, moves=3, seed=0, **options))]
    assert max(walked) == 3
    assert set(texts(jiugong.scramble(200, moves=1, seed=0, **options))) == set(
        successors(goal, cols, metric)
    )


def test_unsolvable_boards_and_exclusion_under_other_rules():
    options, distances = game("ABCD#EFG.", 3, "single")
    boards = texts(jiugong.sample(50, solvable=False, seed=0, **options))
    assert {(board in distances, board[4], "".join(sorted(board))) for board in boards} == {
        (False, "#", "#.ABCDEFG")
    }
    # The two boards at each distance are mirror images.
    with pytest.raises(ValueError, match="0 boards remain"):
        jiugong.sample(1, distance=5, exclude=jiugong.sample(1, distance=5, **options), **options)
    with pytest.raises(ValueError, match="random draws found only 0"):
        jiugong.sample(1, (2, 3), goal="AAB/CD.", solvable=False, rules=ANY)


@pytest.mark.parametrize(
    ("goal", "rules", "distance"),
    [("ABCDEFGH/IJKLMNOP/QRSTUVWX/YZabcd../efghijkl/mnopqrst/uvwxyz12/34567890/αβγδεζηθ", ANY, 11)],
)
def test_walks_reach_a_distance_that_is_too_large_to_list(goal, rules, distance):
    options = {"shape": Board(goal, rules=rules).shape, "rules": rules}
    boards = jiugong.sample(3, goal=goal, distance=distance, seed=0, **options)
    assert jiugong.solve_batch(boards, goal, **options).tolist() == [distance] * 3
    with pytest.raises(ValueError, match="The limit is 40"):
        jiugong.sample(1, goal=goal, distance=41, **options)


def test_multi_tile_walks_make_whole_moves():
    assert set(jiugong.solve_batch(jiugong.scramble(300, moves=4, rules=MULTI, seed=0), rules=MULTI)) == {4}
    boards = jiugong.sample(3, (4, 4), distance=16, rules=MULTI, seed=0)
    assert jiugong.solve_batch(boards, rules=MULTI).tolist() == [16] * 3


@pytest.mark.parametrize(("goal", "cols", "metric"), [GAMES[1], GAMES[4], GAMES[6]])
def test_steps_with_walls_and_like_tiles(goal, cols, metric):
    options, distances = game(goal, cols, metric)
    del options["goal"]
    children, legal = jiugong.successors_batch(list(distances), actions="DURL", **options)
    for board, after, is_legal in zip(distances, children, legal, strict=True):
        assert texts(after[is_legal]) == list(successors(board, cols, metric))
        assert {texts(after)[index] for index in np.flatnonzero(~is_legal)} <= {board}
    moved, was_legal = jiugong.step_batch(list(distances), 1, actions="DURL", **options)
    assert (texts(moved), was_legal.tolist()) == (texts(children[:, 1]), legal[:, 1].tolist())


def letter_between(board, after, cols):
    stride = after.index(".") - board.index(".")
    return ("D" if stride > 0 else "U") if abs(stride) >= cols else ("R" if stride > 0 else "L")


@pytest.mark.parametrize(("goal", "cols", "metric"), GAMES)
def test_best_moves_and_all_paths_under_other_rules(goal, cols, metric):
    options, distances = game(goal, cols, metric)

    def nearer(board):
        return [after for after in successors(board, cols, metric) if distances[after] < distances[board]]

    def count_paths(board):
        return 1 if board == goal else sum(map(count_paths, nearer(board)))

    for start in itertools.islice((board for board in distances if distances[board] <= 8), 0, None, 7):
        paths = list(jiugong.all_paths(start, timeout=AMPLE, **options))
        assert len(set(paths)) == len(paths) == count_paths(start)
        assert {(path.length, "".join(path[-1].tiles)) for path in paths} == {(distances[start], goal)}
        if goal.count(".") == 1:
            best = sorted({letter_between(start, after, cols) for after in nearer(start)})
            assert jiugong.best_moves(start, timeout=AMPLE, **options) == "".join(best)
        else:
            with pytest.raises(ValueError, match="best_moves cannot serve several blanks"):
                jiugong.best_moves(start, **options)


def test_timeouts_under_other_rules():
    # The wall leaves a dead end in a corner, so that only a search can tell whether it is solvable.
    start, goal = "W#VUT/SRQPO/NMLKJ/IHGFE/DCAA.", "A#ACD/EFGHI/JKLMN/OPQRS/TUVW."
    for work in (
        lambda **options: jiugong.is_solvable(start, goal, **options),
        lambda **options: jiugong.is_solvable_batch([start], goal, **options),
        lambda **options: jiugong.best_moves(start, goal, **options),
        lambda **options: next(jiugong.all_paths(start, goal, **options)),
        lambda **options: jiugong.sample(1, (5, 5), goal=goal, **options),
    ):
        with pytest.raises(jiugong.SearchTimeout, match="time ran out"):
            work(rules=ANY, timeout=0.01)


@pytest.mark.parametrize(
    "draw",
    [
        lambda seed: jiugong.sample(5, seed=seed).tolist(),
        lambda seed: jiugong.scramble(5, moves=20, seed=seed).tolist(),
        lambda seed: jiugong.sample_table(5, distances=20, seed=seed),
    ],
)
def test_a_generator_as_the_seed_moves_on(draw):
    one, other = np.random.default_rng(0), np.random.default_rng(0)
    first, second = draw(one), draw(one)
    assert first != second
    assert (draw(other), draw(other)) == (first, second)


def test_a_list_of_distances_is_shared_as_a_range_is():
    expected = jiugong.sample(30, distance=range(10, 21, 5), seed=0)
    for distances in ([20, 10, 15, 10], np.array([10, 15, 20]), iter((10, 15, 20))):
        assert np.array_equal(jiugong.sample(30, distance=distances, seed=0), expected)
    assert Counter(jiugong.solve_batch(jiugong.sample(9, distance=[5, 7, 20])).tolist()) == {
        5: 3,
        7: 3,
        20: 3,
    }


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.npz", "a.parquet"])
def test_the_command_samples_under_rules(name, tmp_path, capfd):
    flags = ["--shape", "2x3", "--tiles", "any", "--goal", "AAB/CD.", "--seed", 1, "--distance", "4,6..7"]
    assert run_cli(capfd, "sample", 6, *flags, "--timeout", AMPLE, "-o", tmp_path / name) == (0, "", "")
    expected = jiugong.sample(6, (2, 3), goal="AAB/CD.", rules=ANY, seed=1, distance=[4, 6, 7])
    starts = jiugong.read(tmp_path / name, rules=ANY, goal="AAB/CD.").starts
    assert ["".join(start.tiles) for start in starts] == texts(expected)


def test_a_goal_gives_its_shape_to_every_function_that_makes_boards():
    goal = "123/45."
    assert jiugong.all_boards(goal=goal)[0].shape == (360, 6)
    assert jiugong.distance_counts(goal="ABC/DE.", rules=ANY).sum() == 360
    assert "all 360 boards" in repr(jiugong.check_heuristic("manhattan", goal=goal))
    for boards in (np.uint8([[1, 2, 3, 4, 0, 5]]), [[1, 2, 3, 4, 0, 5]]):
        assert jiugong.symmetries_batch(boards, goal=goal).tolist() == [[[1, 2, 3, 4, 0, 5]]]


@pytest.mark.parametrize("empty", [None, np.nan, ""])
def test_an_empty_row_changes_no_other_row(empty):
    board = "123456.78"
    assert jiugong.solve_batch([empty, Board(board, rules=MULTI)], errors="mark").tolist() == [-2, 1]
    assert jiugong.solve_batch([empty], [board, board], errors="mark").tolist() == [-2, -2]
    assert jiugong.solve_batch([board, board], [empty]).tolist() == [2, 2]
