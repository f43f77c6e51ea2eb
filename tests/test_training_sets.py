"""`scramble`, `all_boards` and `sample(exclude=)`."""

import zlib
from collections import Counter

import numpy as np
import pytest

import jiugong
import oracle
from support import assert_ctrl_c_stops, assert_drawn_as, linux_only, posix_only, run_cli, run_python


def as_set(boards):
    return set(map(tuple, boards.reshape(-1, boards.shape[-1]).tolist()))


def walk_ends(goal, shape, moves):
    """The chance of each board, by following every walk."""
    walks = {(goal, None): 1.0}
    for _ in range(moves):
        longer = Counter()
        for (board, before), chance in walks.items():
            onward = [each for _, each in oracle.successors(board, shape) if each != before] or [before]
            for each in onward:
                longer[each, board] += chance / len(onward)
        walks = longer
    ends = Counter()
    for (board, _), chance in walks.items():
        ends[board] += chance
    return ends


@pytest.mark.parametrize(
    ("shape", "blank", "moves"),
    [
        ((3, 3), 4, 7),
        ((4, 4), 15, 6),
        ((2, 3), 0, 20),
        ((2, 2), 1, 700),
        ((1, 2), 0, 3),
        ((5, 1), 2, 9),
        ((1, 256), 250, 12),
        ((2, 128), 127, 5),
        ((16, 16), 238, 3),
        ((3, 3), 8, 0),
    ],
)
def test_scrambles_end_where_walks_that_never_step_back_do(shape, blank, moves):
    goal = oracle.goal_with_blank_on(blank, shape)
    n = 30_000 if len(goal) < 100 else 3000
    boards = jiugong.scramble(n, shape, moves=moves, goal=goal, seed=1, grid=False)
    assert (boards.dtype, boards.shape) == (np.uint8, (n, len(goal)))
    assert_drawn_as(boards, walk_ends(goal, shape, moves))


@pytest.mark.parametrize("moves", [range(6), range(7, 0, -3), range(2, 3, 10**30)])
def test_each_scramble_draws_its_length_from_a_range(moves):
    goal, chances = oracle.usual_goal((3, 3)), Counter()
    for length in moves:
        chances.update(walk_ends(goal, (3, 3), length))
    assert_drawn_as(jiugong.scramble(20_000, moves=moves, seed=2), chances)


def test_a_scramble_depends_on_the_seed_alone(monkeypatch):
    def draw(n, threads, seed=7):
        monkeypatch.setenv("JIUGONG_THREADS", threads)
        return jiugong.scramble(n, (4, 4), moves=range(40), seed=seed)

    assert np.array_equal(draw(20_000, "1")[:9001], draw(9001, "5"))
    assert not np.array_equal(draw(9, "1", None), draw(9, "1", None))


TRAINING = jiugong.all_boards((2, 3), max_distance=15)[0]
# The checksums of these draws with seed 5. Users publish seeds, so they never change.
PINNED = [
    (jiugong.scramble, {"n": 5000, "moves": 20}, 1514622798),
    (jiugong.scramble, {"n": 70, "shape": (4, 4), "moves": range(1, 600, 3), "goal": "snail"}, 4205277028),
    (jiugong.scramble, {"n": 9, "shape": (1, 6), "moves": range(20)}, 3886732732),
    (jiugong.sample, {"n": 9, "shape": (2, 3), "exclude": TRAINING}, 3064838556),
    (jiugong.sample, {"n": 9, "shape": (2, 3), "exclude": TRAINING, "unique": False}, 1345286815),
    (jiugong.sample, {"n": 9, "shape": (2, 3), "exclude": TRAINING[:99], "unique": False}, 856012095),
    (
        jiugong.sample,
        {"n": 9, "shape": (2, 3), "exclude": TRAINING[::2], "distance": range(13, 16)},
        363916119,
    ),
    (jiugong.sample, {"n": 19, "shape": (2, 3), "exclude": TRAINING[-9:], "distance": 15}, 477123824),
]


@pytest.mark.parametrize(("draw", "options", "checksum"), PINNED)
def test_seeds_keep_their_meaning(draw, options, checksum):
    assert zlib.crc32(draw(**options, seed=5)) == checksum


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"moves": -1}, ValueError, "moves must be zero or more"),
        ({"moves": range(-1, 5)}, ValueError, "moves must be zero or more"),
        ({"moves": range(0)}, ValueError, "empty"),
        ({"moves": range(10**30)}, ValueError, "at most 1,000,000,000"),
        ({"moves": (1, 30)}, TypeError, "a whole number or a range"),
        ({"moves": 1, "seed": 2**64}, ValueError, "seed"),
        ({"moves": 1, "shape": (3, 3), "goal": "1 2/3 0"}, jiugong.BoardError, "goal"),
    ],
)
def test_scramble_refusals(options, error, message):
    with pytest.raises(error, match=message):
        jiugong.scramble(1, **options)


@pytest.mark.parametrize(
    "make",
    [
        lambda **grid: jiugong.scramble(3, (2, 8), moves=1, **grid),
        lambda **grid: jiugong.all_boards((2, 8), max_distance=1, **grid)[0],
    ],
)
def test_grid_is_as_in_sample(make):
    assert (make().shape, make(grid=True).shape, make(grid=False).shape) == ((3, 2, 8), (3, 2, 8), (3, 16))
    assert (
        jiugong.solve_batch(make()).tolist() == jiugong.solve_batch(make(grid=False), shape=(2, 8)).tolist()
    )


@pytest.mark.parametrize(
    ("shape", "farthest"),
    [((2, 3), None), ((1, 200), None), ((3, 3), 12), ((5, 5), 6), ((9, 9), 4), ((4, 4), 0)],
)
def test_all_boards_against_breadth_first_search(shape, farthest):
    goal = oracle.goal_with_blank_on(2, shape)
    boards, distances = jiugong.all_boards(shape, goal=goal, max_distance=farthest)
    found = zip(map(tuple, boards.tolist()), distances.tolist(), strict=True)
    assert sorted(found) == sorted(oracle.distances(goal, shape, farthest).items())
    assert distances.tolist() == sorted(distances.tolist())
    assert (boards.dtype, distances.dtype) == (np.uint8, np.int16)
    assert all(array.flags.writeable and array.flags.c_contiguous for array in (boards, distances))


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize("shape", [(16, 16), (4, 4)])
def test_all_boards_end_at_the_memory_limit(shape):
    output, errors = run_python(f"""
        import jiugong
        farthest = jiugong.all_boards({shape})[1][-1]
        try:
            jiugong.all_boards({shape}, max_distance=farthest + 1)
        except ValueError as error:
            # Not getrusage, whose peak a new process inherits from its parent.
            print(farthest, open("/proc/self/status").read().split("VmHWM:")[1].split()[0], error)
    """)
    farthest, kibibytes, message = output.split(maxsplit=2)
    assert all(f"only to distance {farthest} within 1 GiB" in text for text in (message, errors))
    assert int(kibibytes) < 1.1 * 2**20


@posix_only
def test_ctrl_c_stops_a_scramble():
    assert_ctrl_c_stops("jiugong.scramble(10**4, moves=10**9)", after=0.2)


@pytest.mark.parametrize("share", [0.05, 0.6])
@pytest.mark.parametrize("options", [{}, {"solvable": False}, {"distance": 12}])
def test_a_sample_is_uniform_over_what_is_not_excluded(options, share):
    shape, goal = (2, 3), oracle.goal_with_blank_on(1, (2, 3))
    distances = oracle.distances(goal, shape)
    everything = sorted({oracle.any_board(shape, seed) for seed in range(7000)})
    wanted = options.get("distance")
    population = {
        board
        for board in everything
        if (board in distances) == options.get("solvable", True) and wanted in (None, distances.get(board))
    }
    rng = np.random.default_rng(3)
    exclude = [board for board in everything if rng.random() < share] * 2
    left = population - as_set(jiugong.symmetries_batch(exclude, goal=goal, shape=shape))
    assert set() < left < population

    def draw(n, **more):
        return jiugong.sample(n, shape, goal=goal, exclude=exclude, **options, **more)

    assert_drawn_as(draw(20_000, unique=False, seed=1), dict.fromkeys(left, 1))
    assert as_set(draw(len(left))) == left
    with pytest.raises(ValueError, match=f"only {len(left)} remain"):
        draw(len(left) + 1)


@pytest.mark.parametrize("unique", [True, False])
def test_a_few_excluded_boards_are_skipped_in_a_long_list(unique):
    layer = np.array(
        [b for b, far in oracle.distances(oracle.usual_goal((3, 3)), (3, 3), 7).items() if far == 7]
    )
    left = as_set(layer) - as_set(jiugong.symmetries_batch(layer[:5]))
    draws = [
        jiugong.sample(20, distance=7, exclude=layer[:5], unique=unique, seed=seed) for seed in range(150)
    ]
    assert_drawn_as(np.concatenate(draws), dict.fromkeys(left, 1))
    assert all(len(as_set(draw)) == 20 for draw in draws) == unique


@pytest.mark.parametrize(("shape", "distance"), [((3, 3), range(10, 15)), ((9, 9), 16), ((5, 5), None)])
def test_a_test_set_with_the_training_sets_seed_shares_nothing_with_it(shape, distance):
    training = jiugong.sample(100, shape, distance=distance, seed=1)
    test = jiugong.sample(4, shape, distance=distance, seed=1, exclude=training)
    assert not as_set(test) & as_set(jiugong.symmetries_batch(training))


@pytest.mark.parametrize("options", [{}, {"unique": False}, {"distance": range(5, 8)}])
def test_boards_that_could_not_be_drawn_change_nothing(options):
    expected = jiugong.sample(30, seed=1, **options)
    for exclude in ([], "21345678.", {jiugong.Board("21345678.")}):
        assert np.array_equal(jiugong.sample(30, seed=1, exclude=exclude, **options), expected)


@pytest.mark.parametrize("unique", [True, False])
def test_a_distance_with_no_board_left(unique):
    with pytest.warns(UserWarning, match="got more"):
        boards = jiugong.sample(4, distance=range(1, 3), exclude=["1234567.8"], unique=unique)
    assert jiugong.solve_batch(boards).tolist() == [2] * 4
    with pytest.raises(ValueError, match="0 boards remain"):
        jiugong.sample(1, distance=1, exclude=["1234567.8"], unique=unique)
    with pytest.raises(ValueError, match="0 boards remain"):
        jiugong.sample(1, (2, 2), exclude=jiugong.all_boards((2, 2))[0], unique=unique)


def test_a_bad_excluded_board_names_its_row():
    with pytest.raises(
        jiugong.BoardError, match="exclude, row 1: the board is 2x2, but the shape given is 3x3"
    ):
        jiugong.sample(1, exclude=["1234567.8", "1 2/3 0"])


def test_the_command_excludes_the_boards_of_files(tmp_path, capfd):
    files = [tmp_path / name for name in ("train.csv", "check.npy", "test.npy")]
    common = ["--distance", 4, "--seed", 1]
    exclude = ["--exclude", files[0], "--exclude", files[1]]
    assert run_cli(capfd, "sample", 1, *common, "-o", files[0]) == (0, "", "")
    assert run_cli(capfd, "sample", 1, *common, *exclude[:2], "-o", files[1]) == (0, "", "")
    assert run_cli(capfd, "sample", 12, *common, *exclude, "--grid", "-o", files[2]) == (0, "", "")
    known = np.concatenate([jiugong.read(file).starts.reshape(-1, 9) for file in files[:2]])
    assert np.load(files[2]).shape == (12, 3, 3)
    assert len(as_set(np.load(files[2]).reshape(-1, 9)) | as_set(jiugong.symmetries_batch(known))) == 16
    status, _, message = run_cli(capfd, "sample", 13, *common, *exclude)
    assert (status, "only 12 remain" in message) == (2, True)
