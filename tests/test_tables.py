"""The cache folder, and what can go wrong with it. The tests use 3x5, which builds in two seconds."""

import os
import signal

import pytest

import jiugong
import oracle
from jiugong import Rules
from support import (
    AMPLE,
    TRANSPOSED,
    assert_ctrl_c_stops,
    cli,
    finish,
    leaving_memory,
    linux_only,
    posix_only,
    run_python,
    start_python,
)

START = oracle.shuffled(oracle.usual_goal((3, 5)), (3, 5), 500, 1)
SOLVE = f"print(jiugong.solve({START}, shape=(3, 5)))"
BUILD_AND_SOLVE = f"import jiugong; jiugong.tables.build((3, 5)); {SOLVE}"
TABLE, LOCK = "jiugong-5x3-blank0.table", "jiugong-5x3-blank0.lock"


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """The answer from an empty cache, and the bytes of a good table."""
    folder = tmp_path_factory.mktemp("good")
    answer = run_python(f"import jiugong; {SOLVE}", JIUGONG_CACHE=folder)[0]
    assert run_python(BUILD_AND_SOLVE, JIUGONG_CACHE=folder) == (answer, "")
    return answer, (folder / TABLE).read_bytes()


def assert_good(folder, good):
    assert sorted(os.listdir(folder)) == [LOCK, TABLE]
    is_good = (folder / TABLE).read_bytes() == good[1]
    assert is_good


def test_a_batch_earns_the_large_tables(tmp_path, good):
    run_python(
        "import jiugong; jiugong.solve_batch(jiugong.sample(5000, (3, 5), seed=1), shape=(3, 5))",
        JIUGONG_CACHE=tmp_path,
    )
    assert_good(tmp_path, good)


@pytest.mark.parametrize(
    "work", [SOLVE, "jiugong.solve_batch(['123456789ABC.DEF'] * 200_000)"], ids=["one", "easy"]
)
def test_one_board_and_easy_boards_earn_nothing(work, tmp_path):
    run_python(f"import jiugong; {work}", JIUGONG_CACHE=tmp_path, JIUGONG_THREADS=1)
    assert not list(tmp_path.iterdir())


def test_a_good_file_is_used_as_it_is(tmp_path, good):
    (tmp_path / TABLE).write_bytes(good[1])
    assert run_python(BUILD_AND_SOLVE, JIUGONG_CACHE=tmp_path) == (good[0], "")
    assert os.listdir(tmp_path) == [TABLE]


@pytest.mark.parametrize("damage", ["cut short", "altered", "another version"])
def test_a_damaged_file_is_rebuilt(damage, tmp_path, good):
    data = bytearray(good[1])
    if damage == "cut short":
        del data[len(data) // 2 :]
    else:
        data[len(data) // 3 if damage == "altered" else 8] ^= 4
    (tmp_path / TABLE).write_bytes(data)
    assert run_python(BUILD_AND_SOLVE, JIUGONG_CACHE=tmp_path) == (good[0], "")
    assert_good(tmp_path, good)


def test_a_file_cut_short_while_in_use_does_no_harm_and_is_rebuilt(tmp_path, good):
    (tmp_path / TABLE).write_bytes(good[1])
    script = (
        f"{BUILD_AND_SOLVE}; open(jiugong.tables.info()[0].path, 'w').close(); {SOLVE}; {BUILD_AND_SOLVE}"
    )
    assert run_python(script, JIUGONG_CACHE=tmp_path) == (good[0] * 3, "")
    assert_good(tmp_path, good)


def test_two_processes_at_once(tmp_path, good):
    processes = [start_python(BUILD_AND_SOLVE, JIUGONG_CACHE=tmp_path) for _ in range(2)]
    assert [finish(process) for process in processes] == [(good[0], "")] * 2
    assert_good(tmp_path, good)


@posix_only
def test_a_build_killed_while_it_writes(tmp_path, good):
    half = len(good[1]) // 2
    script = f"""
        import resource, signal
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, ({half}, {half}))
        {BUILD_AND_SOLVE}
    """
    with start_python(script, JIUGONG_CACHE=tmp_path) as process:
        assert process.wait() == -signal.SIGXFSZ
    assert [file.stat().st_size for file in tmp_path.glob("*.partial*")] == [half]
    assert not (tmp_path / TABLE).exists()
    assert run_python(BUILD_AND_SOLVE, JIUGONG_CACHE=tmp_path) == (good[0], "")
    assert_good(tmp_path, good)


@posix_only
@pytest.mark.parametrize("parent_dies", [False, True])
def test_a_fork_during_a_build(parent_dies, tmp_path, good):
    script = f"""
        import os, threading, time, warnings, jiugong, jiugong.tables
        warnings.simplefilter("ignore", DeprecationWarning)
        threading.Thread(target=jiugong.tables.build, args=[(3, 5)]).start()
        while not os.listdir(os.environ["JIUGONG_CACHE"]):
            time.sleep(0.01)
        if os.fork() == 0:
            {BUILD_AND_SOLVE}
            os._exit(0)
        os._exit(0) if {parent_dies} else os.wait()
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path) == (good[0], "")
    assert_good(tmp_path, good)


@posix_only
def test_ctrl_c_stops_a_build(tmp_path):
    work = "jiugong.tables.clear(); jiugong.tables.build((4, 4), threads=1)"
    assert_ctrl_c_stops(work, after=0.2, JIUGONG_CACHE=tmp_path)
    assert not list(tmp_path.glob("*.[tp]*"))


@posix_only
def test_ctrl_c_stops_a_wait_for_another_build(tmp_path):
    # A wait uses little processor time, so this timer is a real one.
    script = """
        import signal, jiugong.tables
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.alarm(1)
            jiugong.tables.build((3, 5))
        except KeyboardInterrupt:
            print("stopped")
    """
    with open(tmp_path / LOCK, "w") as lock:
        os.lockf(lock.fileno(), os.F_LOCK, 0)
        # The wait ends by itself after two minutes, so the test must give up sooner.
        assert finish(start_python(script, JIUGONG_CACHE=tmp_path), seconds=110)[0] == "stopped\n"
    assert not (tmp_path / TABLE).exists()


@posix_only
@pytest.mark.parametrize("fault", ["unwritable", "full"])
def test_a_folder_that_cannot_take_the_tables_gives_one_warning(fault, tmp_path, good):
    # Root may write anywhere, but not below a plain file. A limit on file size stands in for a full disk.
    (tmp_path / "file").touch()
    if fault == "full":
        limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)); "
        folder = tmp_path / "cache"
    else:
        limit, folder = "", tmp_path / "file/cache"
    output, errors = run_python(
        f"{limit}{BUILD_AND_SOLVE}; jiugong.tables.build((3, 4))", JIUGONG_CACHE=folder
    )
    assert output == good[0]
    assert errors.count("cannot keep tables") == 1
    assert not list(tmp_path.rglob("*.[tp]*"))


@linux_only
def test_too_little_memory_falls_back_to_the_small_tables(tmp_path):
    """The easy rows behind the hard ones make the batch look long on any machine."""
    boards = jiugong.sample(100, (4, 4), seed=3)
    script = f"""
        import jiugong
        boards = jiugong.sample(100, (4, 4), seed=3).tolist() + [[*range(1, 15), 0, 15]] * 50_000
        jiugong.solve_batch(boards[:4], threads=2)
        {leaving_memory(200_000_000)}
        print(jiugong.solve_batch(boards, threads=2).sum())
        try:
            jiugong.tables.build((4, 4))
        except MemoryError:
            print("refused")
    """
    output, errors = run_python(script, JIUGONG_CACHE=tmp_path)
    assert output == f"{jiugong.solve_batch(boards).sum() + 50_000}\nrefused\n"
    assert errors.count("too little free memory") == 1


def test_info_and_clear_know_only_our_files(tmp_path, monkeypatch):
    monkeypatch.setenv("JIUGONG_CACHE", str(tmp_path))
    foreign = ["notes.txt", "jiugong-mine.table", "jiugong-4x3-blank0.table.bak", "4x3-blank0.table"]
    for name in foreign:
        (tmp_path / name).write_text("mine")
    (tmp_path / "jiugong-4x4-blank0.table").mkdir()
    assert cli("tables", "build", "3x4", "--goal", "blank-first").returncode == 0
    (table,) = jiugong.tables.info()
    assert (table.shape, table.goal_blank, table.bytes) == ((4, 3), 0, table.path.stat().st_size)
    assert str(table.path) in cli("tables", "info").stdout
    assert cli("tables", "clear").returncode == 0
    assert sorted(os.listdir(tmp_path)) == sorted([*foreign, "jiugong-4x4-blank0.table"])
    assert jiugong.tables.info() == []


def test_a_table_built_ahead_for_repeated_labels_needs_no_time():
    start, goal, rules = ".GF/EDC/BAA", "AAB/CDE/FG.", Rules("any")
    with pytest.raises(jiugong.SearchTimeout):
        jiugong.solve(start, goal, rules=rules, timeout=0)
    distance = jiugong.solve(start, goal, rules=rules, timeout=AMPLE)
    jiugong.tables.build((3, 3), goal, rules=rules)
    assert jiugong.solve(start, goal, rules=rules, timeout=0) == distance


@pytest.mark.parametrize(
    ("shape", "goal", "rules", "part"),
    [
        ((5, 5), None, Rules(metric="multi"), 'metric="multi"'),
        ((4, 4), "AABC/DEFG/HIJK/LMN.", Rules("any"), "repeated labels"),
        ((4, 4), "ABCD/EFGH/IJKL/MN..", Rules("any"), "several blanks"),
        ((4, 4), "ABCD/E#GH/IJKL/MNO.", Rules("any"), "walls"),
    ],
)
def test_build_names_the_rule_that_has_no_table(shape, goal, rules, part):
    with pytest.raises(ValueError, match=f"tables.build cannot serve {part}"):
        jiugong.tables.build(shape, goal, rules=rules)


def test_a_timeout_before_the_tables_are_ready_still_gives_a_bound(tmp_path):
    # Eight tiles must cross the middle between the rows, one a move, and eight that between the columns.
    script = f"""
        import jiugong
        try:
            jiugong.solve({TRANSPOSED!r}, rules=jiugong.Rules(metric="multi"), timeout=0)
        except jiugong.SearchTimeout as late:
            print(late.lower_bound)
    """
    assert run_python(script, JIUGONG_CACHE=tmp_path)[0] == "16\n"
