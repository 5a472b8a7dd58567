import pytest
from hypothesis import HealthCheck, settings

from tests.machine import serving

# Too slow for every run: see docs/packaging.md.
collect_ignore = ["packages"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """No server that a test starts may touch the accounts of whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        database = tmp_path_factory.mktemp("data") / "accounts.db"
        patch.setenv("QUIETFIELD_DATABASE", f"sqlite:///{database}")
        yield


@pytest.fixture(scope="session")
def address():
    with serving() as address:
        yield address
