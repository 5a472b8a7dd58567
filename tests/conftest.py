import pytest
from hypothesis import HealthCheck, settings

from tests.machine import serving

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def address():
    with serving() as address:
        yield address
