import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A background job starts with Ctrl-C ignored, and the processes that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The tests share one cache folder, and never touch the user's."""
    os.environ["JIUGONG_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("JIUGONG_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(name, None)
