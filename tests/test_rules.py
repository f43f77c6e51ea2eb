"""Other rules: their answers, against a plain breadth-first search and published counts."""

import json
import random
from collections import Counter

import numpy as np
import pytest

import jiugong
from jiugong import Board, Rules
from support import (
    AMPLE,
    INPUTS,
    assert_ctrl_c_stops,
    leaving_memory,
    linux_only,
    posix_only,
    random_boards,
    reference_file,
    run_python,
)

ANY, MULTI = Rules(tiles="any"), Rules(metric="multi")
CASES = [json.loads(line) for line in (INPUTS / "variants.jsonl").read_text("utf-8").splitlines()]
# Two tiles alike lift parity, so only a search far beyond the limits could answer.
HARD = "XWVUT/SRQPO/NMLKJ/IHGFE/DCAA.", "AACDE/FGHIJ/KLMNO/PQRST/UVWX."


def successors(board, cols, metric):
    for blank in (cell for cell, label in enumerate(board) if label == "."):
        for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            cells, (row, col) = list(board), divmod(blank, cols)
            while 0 <= row + down < len(board) // cols and 0 <= col + right < cols:
                to, row, col = row * cols + col, row + down, col + right
                if cells[row * cols + col] in ".#":
                    break
                cells[to], cells[row * cols + col] = cells[row * cols + col], "."
                yield "".join(cells)
                if metric == "single":
                    break


def distances_from(board, cols, metric):
    distances, queue = {board: 0}, [board]
    for each in queue:
        for after in successors(each, cols, metric):
            if after not in distances:
                distances[after] = distances[each] + 1
                queue.append(after)
    return distances


def meets(board, goal):
    return all(wanted in (label, "?") for label, wanted in zip(board, goal, strict=True))


def assert_replays(found, start, goal, cols, metric):
    """By its cells alone, which must agree with all else that it says."""
    cells, moves, before, boards = list(start), 0, None, [tuple(start)]
    for (old, new), letter, tile in zip(found.cells, found.moves, found.tiles, strict=True):
        (old_row, old_col), (row, col) = divmod(old, cols), divmod(new, cols)
        assert letter == {(1, 0): "D", (-1, 0): "U", (0, 1): "R", (0, -1): "L"}[old_row - row, old_col - col]
        assert (cells[old], cells[new]) == (tile, ".")
        assert tile not in ".#"
        cells[old], cells[new] = ".", tile
        moves += metric == "single" or before != (new, letter)
        before = old, letter
        boards.append(tuple(cells))
    assert meets(cells, goal)
    assert (found.length, found.optimal) == (moves, True)
    assert [board.tiles for board in found] == boards
    assert found[-1].tiles == boards[-1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_known_cases(case):
    start, goal, distance = case["start"], case["goal"], case["distance"]
    options = {"shape": tuple(case["shape"]), "rules": Rules(**case["rules"])}
    assert jiugong.solve(start, goal, **options) == distance
    assert jiugong.solve_batch([start], [goal], **options).tolist() == [distance]
    assert jiugong.is_solvable(start, goal, **options) == (distance >= 0)
    found = jiugong.path(start, goal, **options)
    assert (found.length if found else -1) == distance
    if found:
        flat = (text.replace("/", "") for text in (start, goal))
        assert_replays(found, *flat, case["shape"][1], options["rules"].metric)


@pytest.mark.parametrize("metric", ["single", "multi"])
@pytest.mark.parametrize("labels", [".ABCDEF", ".AABBCC", "..ABCDE", "...AABC"])
@pytest.mark.parametrize(
    ("shape", "walls"), [((1, 5), 0), ((2, 2), 0), ((3, 2), 0), ((2, 3), 1), ((3, 3), 3)]
)
def test_every_combination_agrees_with_breadth_first_search(shape, walls, labels, metric):
    rng, cells = random.Random(f"{shape}{labels}"), shape[0] * shape[1]
    options = {"shape": shape, "rules": Rules("any", metric)}
    for _ in range(3):
        start = "".join(rng.sample("#" * walls + labels[: cells - walls], cells))
        truth, goals = distances_from(start, shape[1], metric), []
        for share_open in (0, 0, 0, 0.3, 0.3, 0.7):
            tiles = rng.sample(start.replace("#", ""), cells - walls)
            goals.append(
                "".join(
                    each if each == "#" else "?" if rng.random() < share_open else tiles.pop()
                    for each in start
                )
            )
        expected = [
            min((far for end, far in truth.items() if meets(end, goal)), default=-1) for goal in goals
        ]
        paths = [jiugong.path(start, goal, **options) for goal in goals]
        assert [found.length if found else -1 for found in paths] == expected
        for found, goal in zip(paths, goals, strict=True):
            if found:
                assert_replays(found, start, goal, shape[1], metric)
        assert jiugong.solve_batch(start, goals, **options).tolist() == expected
        assert jiugong.path_batch(start, goals, **options) == [found and found.moves for found in paths]
        assert jiugong.is_solvable_batch(start, goals, **options).tolist() == [far >= 0 for far in expected]
        counts = Counter(truth.values())
        assert jiugong.distance_counts(goal=start, **options).tolist() == [*counts.values()]


@pytest.mark.parametrize("metric", ["single", "multi"])
def test_a_batch_that_earns_a_table_gets_the_answers_of_the_search(metric):
    goal, rules = "1122.3.3#", Rules("any", metric)
    truth = distances_from(goal, 3, metric)
    starts = [*truth, "1122.3.4#"]
    searched = [jiugong.path(start, goal, rules=rules, timeout=AMPLE).moves for start in starts[:-1:50]]
    assert jiugong.solve_batch(starts, goal, rules=rules).tolist() == [*truth.values(), -1]
    assert jiugong.path_batch(starts[:-1:50], goal, rules=rules) == searched


def test_distinct_labels_get_the_usual_engines_and_their_path():
    start = Board.goal((5, 5)).apply("UULLDLUURRRDLDLURDDLLUURDRUU")
    named = [
        ["." if not tile else f"tile {tile}" for tile in each.tiles] for each in (start, Board.goal((5, 5)))
    ]
    assert jiugong.path(*named, rules=ANY).moves == jiugong.path(start).moves


def test_counting_and_parity_answer_at_once_on_the_largest_boards():
    def answer(start, goal):
        return jiugong.is_solvable(start, goal, rules=ANY) or jiugong.solve(start, goal, rules=ANY, timeout=0)

    goal = [*range(1, 256), 0]
    walled = ["#" if cell in (34, 200) else tile for cell, tile in enumerate(goal)]
    assert answer([2, 1, *goal[2:]], goal) == answer([2, 1, *walled[2:]], walled) == -1
    assert answer([1, 1, *goal[2:]], goal) == answer([2, 1, *goal[2:]], [*goal[:-1], "?"]) == -1
    assert answer([2, 3, 1, *walled[3:]], walled) is True
    assert answer([2, 1, 0, *goal[3:]], [1, 2, 0, *goal[3:]]) is True
    assert answer([2, 1, *goal[2:]], ["?", "?", *goal[2:]]) is True


def test_many_like_tiles_on_a_large_board():
    start, goal = "/".join(["11111111"] * 2 + ["........"] * 6), "/".join(["........"] * 6 + ["11111111"] * 2)
    found = jiugong.path(start, goal, rules=ANY)
    assert found.length == 16 * 6
    assert_replays(found, start.replace("/", ""), goal.replace("/", ""), 8, "single")


def test_the_multi_tile_kernel_agrees_with_single_calls():
    starts, goals = (random_boards(300, seed=seed) for seed in (1, 2))
    expected = [jiugong.solve(start, goal, rules=MULTI) for start, goal in zip(starts, goals, strict=True)]
    starts[7, 0], expected[7] = 77, jiugong.INVALID
    assert jiugong.solve_batch(starts, goals, rules=MULTI, errors="mark").tolist() == expected


@pytest.mark.parametrize("shape", [(3, 4), (4, 4), (5, 5)])
def test_the_multi_tile_search_counts_the_first_layers_rightly(shape):
    goal = Board.goal(shape, "blank-first")
    boards, _ = jiugong.all_boards(shape, goal=goal, max_distance=3 * (max(shape) - 1), grid=True)
    found = Counter(jiugong.solve_batch(boards[:3000], goal, rules=MULTI).tolist())
    rows, cols = shape[0] - 1, shape[1] - 1
    assert [found[0], found[1], found[2]] == [1, rows + cols, 2 * rows * cols]


def published_counts(most_cells):
    rows = map(json.loads, reference_file("multi_tile_counts.jsonl").read_text().splitlines())
    for row in rows:
        shape = row["rows"], row["cols"]
        farthest = None if shape[0] * shape[1] <= most_cells else 9
        counts = jiugong.distance_counts(shape, goal="blank-first", rules=MULTI, max_distance=farthest)
        assert counts.tolist() == row["counts"][: farthest and farthest + 1], shape


def test_multi_tile_counts_are_the_published_ones():
    published_counts(10)


@pytest.mark.slow
def test_multi_tile_counts_of_twelve_cells():
    published_counts(12)


@pytest.mark.slow
@pytest.mark.parametrize("goal", ["blank-last", "snail", "1 . 2 3/4 5 6 7/8 9 10 11/12 13 14 15"])
def test_the_best_multi_tile_tables_agree_with_the_way_back(goal):
    starts = jiugong.sample(30, (4, 4), goal=goal, seed=3)
    goal = Board(goal) if "/" in goal else Board.goal((4, 4), goal)
    jiugong.tables.build((4, 4), goal, rules=Rules(metric="multi"))
    there = jiugong.solve_batch(starts, goal, rules=MULTI)
    assert np.array_equal(there, jiugong.solve_batch(goal, starts, rules=MULTI))
    assert any("multi" in table.path.name for table in jiugong.tables.info())


def test_a_timeout_gives_the_proven_bound():
    with pytest.raises(jiugong.SearchTimeout, match="at least") as raised:
        jiugong.solve(*HARD, rules=ANY, timeout=0)
    assert raised.value.lower_bound > 90
    assert jiugong.solve_batch(HARD, HARD[1], rules=ANY, timeout=0.01).tolist() == [jiugong.TIMED_OUT, 0]
    transposed = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
    assert jiugong.solve_batch([transposed], rules=MULTI, timeout=0).tolist() == [jiugong.TIMED_OUT]


@posix_only
@pytest.mark.parametrize(
    "work",
    [
        f"jiugong.solve_batch([{HARD[0]!r}] * 9, {HARD[1]!r}, rules=jiugong.Rules('any'))",
        "jiugong.solve_batch(jiugong.sample(9999, (2, 8), grid=True), rules=jiugong.Rules(metric='multi'))",
    ],
    ids=["general", "multi-tile"],
)
def test_ctrl_c_stops_a_search(work):
    assert_ctrl_c_stops(work, after=0.3)


@linux_only
def test_a_search_that_runs_out_of_memory_says_so():
    output, errors = run_python(f"""
        import jiugong, numpy
        rules, solve_batch = jiugong.Rules("any"), jiugong.solve_batch
        {leaving_memory(40 << 20)}
        print(solve_batch({HARD}, {HARD[1]!r}, rules=rules, threads=1))
        try:
            jiugong.solve(*{HARD}, rules=rules)
        except MemoryError as error:
            print(error)
    """)
    assert output.startswith("[-3  0]\nthe search ran out of memory: under these rules it may use 1 GiB")
    assert "ran out of memory" in errors
