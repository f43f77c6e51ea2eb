"""Progress and notes outside a browser: in a terminal, and in IPython's shells."""

import re
import sys
from types import SimpleNamespace

import pytest

import jiugong
from jiugong import _progress
from support import HARD, run_python


@pytest.mark.parametrize(
    ("work", "text"),
    [
        (lambda **bar: jiugong.compare("1234.5786", **bar), r"0/7 methods \[[\d:]+\], bfs: "),
        (lambda **bar: jiugong.search("713.45862", **bar), r" nodes \["),
        (lambda **bar: jiugong.approximate(HARD, seconds=0.01, **bar), "shortening the path: "),
        (lambda **bar: jiugong.check_heuristic("manhattan", (2, 2), **bar), "/12 boards"),
        (lambda **bar: jiugong.distance_counts((4, 4), max_distance=5, **bar), "counting: "),
        (lambda **bar: jiugong.search_batch(["1234.5786"] * 3, **bar), "3/3 boards"),
    ],
)
def test_a_bar_is_one_line_that_can_be_forced_on_and_off(work, text, capsys):
    work(progress=False)
    assert capsys.readouterr().err == ""
    work(progress=True)
    written = capsys.readouterr().err
    assert re.search(text, written)
    assert ("\n" in written.rstrip(), "\x1b" in written) == (False, False)


@pytest.mark.parametrize("module", ["ipykernel.zmqshell", "spyder_kernels.console.shell"])
def test_spyders_console_is_no_notebook(module, monkeypatch, capsys):
    parts = {"kernel": None, "display_pub": None, "events": SimpleNamespace(register=lambda *_: None)}
    shell, shown = type("Shell", (), {"__module__": module, **parts})(), []
    monkeypatch.setattr(_progress, "_cell_output", _progress._CellOutput())
    handle = SimpleNamespace(update=lambda data, raw: shown.append(data))
    display = SimpleNamespace(display=lambda data, **_: shown.append(data) or handle)
    monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
    monkeypatch.setitem(sys.modules, "IPython.display", display)
    jiugong.solve_batch(["1234.5786"] * 3, progress=True)
    is_spyder = module.startswith("spyder")
    assert ("3/3" in capsys.readouterr().err, "3/3" not in str(shown)) == (is_spyder, is_spyder)


def test_the_time_left_leaves_out_the_building_of_a_table(monkeypatch, capsys):
    clock = [0]
    monkeypatch.setattr(_progress, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    bar, building = _progress.Bar(True, 0), ("building 4x4 tables", "", 1, 2)
    rows_done = {0: 0, 1: 1, 60: 1, 61: 10, 62: 20}
    for now, done in rows_done.items():
        clock[0], stage = now, building if 1 <= now <= 60 else None
        bar.show(("solving", "boards", done, 100), stage)
    bar.close()
    assert re.findall(r"<(\d\d:\d\d)", capsys.readouterr().err)[0] == "00:08"


def test_a_warning_from_the_core_points_at_the_callers_line():
    with pytest.warns(RuntimeWarning) as caught:
        jiugong.grade_batch(["1234.5786"], ["RD"], distance=[4])
    assert {warning.filename for warning in caught} == {__file__}


def test_only_a_cells_result_gets_a_word_on_having_no_solution():
    script = """
        from IPython import InteractiveShell
        shell = InteractiveShell.instance()
        shell.run_cell("from jiugong import *; board = '21345678.'")
        for cell in [
            "path(board)",
            "size = 3\\napproximate(\\n    board,\\n)",
            "found = path(board)",
            "path(board)\\npass",
            "def solve(): return path(board)\\nfor _ in range(9): solve()",
            "print(path(board) is None, end='')",
        ]:
            shell.run_cell(cell)
            print("|", end="")
    """
    outputs = run_python(script)[0].split("|")
    assert [output[:11] for output in outputs] == ["No solution", "No solution", "", "", "", "True", ""]
