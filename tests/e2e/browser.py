"""Opens pages in the system's Chromium. conftest.py makes these fixtures known to every test."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from product import PATIENCE

PROJECTOR = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}


def launch(playwright):
    path = shutil.which("chromium")
    assert path, "chromium is not on the PATH; scripts/test installs it"
    return playwright.chromium.launch(executable_path=path)


class Visitor:
    """Opens pages, and notes each error in their consoles and each request for anything else."""

    def __init__(self, chromium):
        self.chromium = chromium
        self.contexts = []
        self.problems = []

    def open(self, place, viewport=PROJECTOR, color_scheme="light"):
        """A page at a URL, which may reach its own origin, or of a Path, which is offline."""
        offline = isinstance(place, Path)
        url = place.resolve().as_uri() if offline else place
        own = url if offline else f"http://{urlsplit(url).netloc}/"

        context = self.chromium.new_context(
            viewport=viewport, color_scheme=color_scheme, offline=offline
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.route(lambda asked: not asked.startswith(own), self._refuse)
        context.on("console", self._note_error)
        context.on("weberror", lambda thrown: self.problems.append(thrown.error.stack))
        page = context.new_page()
        page.goto(url)
        return page

    def leave(self):
        """Closes every page. Call it before stopping a server, whose loss a page would log."""
        while self.contexts:
            self.contexts.pop().close()

    def _refuse(self, route):
        self.problems.append(f"asked for {route.request.url}")
        route.abort()

    def _note_error(self, message):
        if message.type == "error":
            self.problems.append(message.text)


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visitor(chromium):
    """Fails the test if a page had a problem."""
    visitor = Visitor(chromium)
    yield visitor
    visitor.leave()
    assert visitor.problems == []


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
