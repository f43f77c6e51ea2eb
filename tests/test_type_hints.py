"""Tools that read annotations at run time, such as validators and schema generators, can read ours."""

import inspect
import subprocess
import sys
import typing

import pytest

import jiugong
from absent import NAMES as ABSENT


def public_objects():
    modules = [jiugong, jiugong.llm, jiugong.tables]
    if "gymnasium" not in ABSENT:
        modules.append(jiugong.gym)
    for module in modules:
        for name in module.__all__:
            value = getattr(module, name)
            # The environments inherit Gymnasium's annotations, which cannot be evaluated.
            if callable(value) and module.__name__ != "jiugong.gym":
                yield pytest.param(value, id=f"{module.__name__}.{name}")
            for member_name, member in vars(value).items() if inspect.isclass(value) else ():
                function = getattr(member, "fget", None) or getattr(member, "__func__", member)
                is_public = not member_name.startswith("_") or member_name.endswith("__")
                if is_public and inspect.isfunction(function):
                    yield pytest.param(function, id=f"{name}.{member_name}")


@pytest.mark.parametrize("value", list(public_objects()))
def test_every_annotation_can_be_evaluated(value):
    assert set(typing.get_type_hints(value)) >= set(getattr(value, "__annotations__", {}))


def test_one_puzzle_needs_no_numpy_and_the_hints_need_no_optional_package():
    script = """if True:
        import sys, typing, jiugong
        for function in (jiugong.solve, jiugong.path, jiugong.search, jiugong.compare, jiugong.approximate):
            function("1234.5786")
        assert "numpy" not in sys.modules
        sys.modules["pandas"] = None
        assert typing.get_type_hints(jiugong.Comparison.to_pandas) == {"return": typing.Any}
        assert "ndarray" in str(typing.get_type_hints(jiugong.search_batch)["return"]).lower()
    """
    subprocess.run([sys.executable, "-c", script], check=True)
