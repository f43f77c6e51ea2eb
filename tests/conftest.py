import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The tests share one cache folder, and never touch the user's."""
    os.environ["JIUGONG_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    for name in ("JIUGONG_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(name, None)
