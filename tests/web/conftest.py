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


@pytest.fixture(scope="module")  # Playwright holds the thread's event loop, which other tests need
def browser():
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as browser:
        yield browser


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
