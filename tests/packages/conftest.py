import pytest
from engine import find_engine


def pytest_addoption(parser):
    parser.addoption("--no-build", action="store_true", help="test the images that are there")


def pytest_terminal_summary(terminalreporter):
    """A check that did not run must not look like one that passed."""
    for report in terminalreporter.stats.get("skipped", []):
        _, _, reason = report.longrepr
        terminalreporter.write_sep("!", f"NOT CHECKED: {report.head_line}", red=True, bold=True)
        terminalreporter.write_line(reason)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def engine():
    return find_engine() or pytest.skip("neither Podman nor Docker, with its Compose, works here")


@pytest.fixture(scope="session")
def images(engine, pytestconfig):
    if not pytestconfig.getoption("--no-build"):
        engine.build("hannan", "--tag", "localhost/hannan")
        engine.build("python", "--tag", "localhost/hannan-python")
