import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("danbo", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("danbo")

# At Python's own threshold, a fifth of a UI test's time goes on looking for garbage among widgets that are in use.
gc.set_threshold(100_000, 5, 10)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the garbage collector need not look at them again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def bytecode_cache(tmp_path_factory):
    """Where no bytecode may be written, each process that a test starts would compile danbo and its libraries anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.mktemp("bytecode"))


@pytest.fixture(autouse=True)
def danbo_home(tmp_path, monkeypatch):
    """Every test has an empty data folder of its own, and an English locale."""
    home = tmp_path / "danbo-home"
    monkeypatch.setenv("DANBO_HOME", str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("LANGUAGE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return home
