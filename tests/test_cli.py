"""`jiugong solve` and `jiugong path`, and what all the commands share."""

import signal
import subprocess
import sys

import pytest

from jiugong._arguments import GOAL_NAMES
from support import HARD, PATIENCE, cli, posix_only, run_cli, run_python, start_python


@pytest.mark.parametrize(
    "stdin",
    [
        "13524678.\n46758123.\n",
        "13524678.  \r\n46758123. \r\n\r\n",
        "13524678.\n46758123.",
        "\ufeff13524678.\n\n46758123.\n\x1a",
        "13524678. 46758123.\n",
        "1 3 5\n2 4 6\n7 8 0\n\n4 6 7\n5 8 1\n2 3 0\n",
        "1 3 5\n2 4 6\n7 8 0\n\n46758123.\n",
        "1\t3\t5\n2\t4\t6\n7\t8\t\n4\t6\t7\n5\t8\t1\n2\t3\t\n",
        "13524678.\t\n46758123.\t\n",
        "13524678。\n46758123。\n".encode("gbk"),
        "13524678.\r\n46758123.\r\n".encode("utf-16"),
    ],
)
def test_the_contest(stdin):
    result = cli("solve", stdin=stdin)
    assert (result.returncode, result.stdout, result.stderr) == (0, "22\n", "")


def test_a_named_goal_on_standard_input():
    assert cli("solve", stdin="283104765 snail").stdout == "4\n"


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        (["solve", "21345678."], "-1\n"),
        (["solve", "283104765", "snail"], "4\n"),
        (["solve", "283104765", "--goal", "snail"], "4\n"),
        (["solve", "-12345678", "1-2345678"], "1\n"),
        (["solve", "1 2 3 4 0 5", "--shape", "2x3", "--threads", "1"], "1\n"),
        (["path", "12345678.", "123.46758"], "LUL\n"),
        (["path", "12345678.", "123.46758", "--direction", "tile"], "RDR\n"),
        (["path", "1234567.8", "--boards"], "R\n1234567.8\n12345678.\n"),
        (["path", "12345678."], "\n"),
        (["path", "21345678."], "-1\n"),
    ],
)
def test_boards_as_arguments(arguments, output):
    result = cli(*arguments)
    assert (result.returncode, result.stdout) == (0, output)


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "message"),
    [
        (["solve"], "", 2, "empty"),
        (["solve"], "12345678.\n11345678.\n", 2, "goal: tile 1 appears twice"),
        (["solve"], "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 13 15 0\n", 2, "start: tile 13 appears twice"),
        (["solve"], "12345678.\n" * 3, 2, "3 boards"),
        (["solve"], "1" * (33 << 20), 2, "over 32 MiB"),
        (["solve", "12345678.", "--shape", "big"], "", 2, "ROWSxCOLS"),
        (["solve", "12345678.", "--timeout", "-1"], "", 2, "timeout"),
        (["fly"], "", 2, "invalid choice"),
        (["solve", HARD, "--timeout", "0.05"], "", 1, "at least"),
    ],
    ids=range(9),
)
def test_failures(arguments, stdin, status, message):
    result = cli(*arguments, stdin=stdin)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "printed"), [(["solve"], "22\n[]\n"), (["path", "1234567.8"], "R\n['argparse']\n")]
)
def test_one_puzzle_imports_nothing_heavy(arguments, printed):
    script = f"""
        import io, sys, jiugong._cli
        sys.stdin = io.TextIOWrapper(io.BytesIO(b"13524678.\\n46758123.\\n"))
        jiugong._cli.main({arguments})
        print(sorted({{"argparse", "numpy", "tqdm"}} & set(sys.modules)))
    """
    assert run_python(script)[0] == printed


def start_cli(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "jiugong", *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


@posix_only
def test_ctrl_c_exits_with_130():
    script = f"""
        import sys, jiugong._cli
        solve = jiugong.solve
        jiugong.solve = lambda *boards, **options: print("ready") or solve(*boards, **options)
        sys.exit(jiugong._cli.main(["solve", {HARD!r}]))
    """
    with start_python(script) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=PATIENCE), process.returncode) == (("", ""), 130)


def test_a_closed_pipe_is_quiet():
    with start_cli("sample", "100000") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_goals_on_offer_are_those_that_the_core_knows():
    assert f"({', '.join(GOAL_NAMES)})" in cli("solve", "12345678.", "nowhere").stderr


@pytest.mark.parametrize(("shape", "report"), [("3x3", "no tables on disk"), ("4x3", "tables are ready")])
def test_building_tables_says_whether_any_are_stored(shape, report, tmp_path, monkeypatch):
    monkeypatch.setenv("JIUGONG_CACHE", str(tmp_path))
    assert report in cli("tables", "build", shape).stderr


def test_the_boards_of_a_path_are_grids_on_a_terminal(capfd, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    printed = run_cli(capfd, "path", "1 2 3/4 . 5", "--boards")[1]
    assert printed.splitlines() == ["R", "", "start    move 1", "1 2 3    1 2 3", "4 . 5    4 5 ."]


def test_tables_build_takes_the_rules(capfd):
    assert (
        run_cli(capfd, "tables", "build", "2x2", "--goal", "12/3z", "--blank", "z", "--metric", "multi")[0]
        == 0
    )
    status, _, error = run_cli(capfd, "tables", "build", "--goal", "AABC/DEFG/HIJK/LMN.", "--tiles", "any")
    assert status == 2
    assert "repeated labels" in error
