import threading

import pytest
from playwright.sync_api import expect

from tests.support.page import CHROMIUM, chromium, served_here
from zoro.history.store import History

PATIENCE_MS = 90_000


@pytest.fixture
def history():
    with History() as history:
        yield history


@pytest.fixture
def site(repo):
    with served_here(repo.root) as site:
        yield site


@pytest.fixture(scope="package")  # Playwright holds the thread's event loop, which other tests need
def browser():
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(site, page):
    page.goto(site.link)
    expect(page.get_by_role("heading", name="New run")).to_be_visible()
    return lambda view: page.goto(f"{site.url}#/{view}")


@pytest.fixture
def held():
    """Makes a reply wait until `held.go` is set."""

    def hold(reply):
        return lambda request: hold.go.wait(120) and reply

    hold.go = threading.Event()
    yield hold
    hold.go.set()


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a breach of the content policy, or an outside request."""
    troubles = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", troubles.append)
        page.on(
            "console",
            lambda said: "Content Security Policy" in said.text and troubles.append(said.text),
        )
        page.on(
            "request",
            lambda sent: (
                sent.url.startswith(("http://127.0.0.1:", "file:")) or troubles.append(sent.url)
            ),
        )
        yield page
    assert not troubles
