import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, under a Japanese user's name."""
    folder = tmp_path / "山田" / "home"
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(folder))
    return folder
