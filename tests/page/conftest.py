import pytest
from playwright.sync_api import expect

from page.driver import PATIENCE_SECONDS, chromium, find_chromium, serving
from plugin.client import require


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    require(find_chromium(), "Chromium is not on PATH, and the variable CHROMIUM does not name it")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens a server's page in a new profile. A script error, or a request elsewhere, fails the test."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 760}), []
    context.set_default_timeout(PATIENCE_SECONDS * 1000)

    def visit(server):
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(server.url) or faults.append(asked.url))
        page.goto(f"{server.url}#{server.key}".rstrip("#"))
        page.wait_for_selector("#bars li")
        return page

    yield visit
    context.close()
    assert faults == []


@pytest.fixture
def page(visit, server):
    return visit(server)
