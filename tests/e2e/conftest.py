import pytest

pytest_plugins = ["browser", "sweeps"]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with nothing of the user's own Hannan in reach."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("HANNAN_JOIN", raising=False)
    monkeypatch.delenv("HANNAN_ADMIN", raising=False)
