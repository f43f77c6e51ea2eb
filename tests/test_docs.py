"""The examples in the README, the docs, the docstrings and the notebooks all run."""

import doctest
import os
import pickle
import re
import shlex
import subprocess
import sys
import types
from pathlib import Path
from unittest import mock

import nbclient
import nbformat
import pytest

import jiugong
from support import PATIENCE, ROOT, posix_only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def assert_examples_pass(text, name, names):
    example = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(example).failed == 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert_examples_pass("\n".join(blocks(page, "pycon")), page.name, {})


@posix_only
@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_shell_examples(page, tmp_path):
    # A program that the commands run has its file's name in its first line.
    for program in blocks(page, "python"):
        if name := re.match(r"# (\w+\.py)\n", program):
            (tmp_path / name[1]).write_text(program, "utf-8")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.MULTILINE
    ):
        patient = command.replace("jiugong stress ", f"jiugong stress --timeout {PATIENCE} ")
        result = subprocess.run(
            f"exec 2>&1; {patient}",
            shell=True,
            cwd=tmp_path,
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert doctest.OutputChecker().check_output(shown, result.stdout, FLAGS), (
            f"{shlex.quote(command)}\n{result.stdout}"
        )


def test_deepcubeas_pickle_loads_without_its_code(tmp_path, monkeypatch):
    # DeepCubeA pickles a dict, whose states are of a class with these slots, module and name.
    module = types.ModuleType("environments.n_puzzle")
    module.NPuzzleState = type(
        "NPuzzleState", (), {"__slots__": ["tiles", "hash"], "__module__": module.__name__}
    )
    states = []
    for board in jiugong.sample(3, (4, 4), distance=9, seed=0):
        state = module.NPuzzleState()
        state.tiles, state.hash = board.astype("int32"), None
        states.append(state)
    file = tmp_path / "data/puzzle15/test/data_0.pkl"
    file.parent.mkdir(parents=True)
    with mock.patch.dict(sys.modules, {"environments": module, module.__name__: module}):
        file.write_bytes(pickle.dumps({"states": states}, protocol=4))

    monkeypatch.chdir(tmp_path)
    (recipe,), names = blocks(ROOT / "docs/standard-sets.md", "python"), {}
    exec(recipe, names)
    assert names["lengths"].tolist() == [9, 9, 9]


@pytest.mark.parametrize("name", [name for name in jiugong.__all__ if callable(getattr(jiugong, name))])
def test_docstrings(name):
    assert ">>>" in getattr(jiugong, name).__doc__ or isinstance(getattr(jiugong, name), type)
    assert_examples_pass(
        getattr(jiugong, name).__doc__, name, {each: getattr(jiugong, each) for each in jiugong.__all__}
    )


@pytest.mark.parametrize("name", ["Dataset", "Grade", "HeuristicReport", "SearchResult"])
def test_help_explains_every_field(name):
    record = getattr(jiugong, name)
    assert all(f"{field}: " in record.__doc__ for field in record.__annotations__ if field[0] != "_")


@pytest.mark.parametrize("module", [jiugong, jiugong.tables])
def test_no_name_is_public_by_accident(module):
    assert {name for name in vars(module) if not name.startswith("_")} <= {*module.__all__, "gym"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_package_description_links_to_nothing_in_the_repository():
    description = re.search(r'^readme = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.MULTILINE)[
        1
    ]
    assert re.findall(r"\]\((?!https:).*|<img.*", (ROOT / description).read_text("utf-8")) == []


@pytest.mark.parametrize("file", sorted((ROOT / "examples").glob("*.ipynb")), ids=lambda file: file.name)
def test_notebooks(file, tmp_path, monkeypatch):
    # On a busy machine, NumPy's threads spin for minutes waiting for each other.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    notebook = nbformat.read(file, as_version=4)
    nbclient.NotebookClient(
        notebook, timeout=PATIENCE, startup_timeout=PATIENCE, resources={"metadata": {"path": tmp_path}}
    ).execute()
    assert any(
        "text/html" in output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])
    )
