import os
import signal
import sys
import sysconfig

import pytest
from hypothesis import HealthCheck, settings

import absent
from support import AMPLE, WORTH_KEEPING, run_cli

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A background job starts with Ctrl-C ignored, and the processes that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# On a busy machine any search may last until it warns. pyproject.toml has this filter for pytest itself.
os.environ["PYTHONWARNINGS"] = "ignore:this search has run for:RuntimeWarning"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The tests share one cache folder, and never touch the user's."""
    os.environ["JIUGONG_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("JIUGONG_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def gil_stays_off():
    yield
    assert not (sysconfig.get_config_var("Py_GIL_DISABLED") and sys._is_gil_enabled()), "the GIL is on"


def _skipping_for_absent_packages(report):
    if report.failed and (name := absent.needed_by(report.longreprtext + report.capstdout)):
        report.outcome, report.longrepr = "skipped", (report.fspath, 0, f"Skipped: needs {name}")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _skipping_for_absent_packages((yield))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _skipping_for_absent_packages((yield))


@pytest.fixture
def label(tmp_path, capfd, monkeypatch):
    """Runs `jiugong label` in an empty folder, checks its status, and gives its standard error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(WORTH_KEEPING, AMPLE)

    def run(*arguments, status=0):
        found, _, errors = run_cli(capfd, "label", *arguments)
        assert found == status, errors
        return errors

    return run
