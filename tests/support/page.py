"""`zoro serve` as a process, and Chromium to look at it."""

import json
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlsplit

import uvicorn

from tests.support.repo import ZORO
from zoro.api.runs import Runs
from zoro.web.app import create_app

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]


@dataclass
class Answered:
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


@dataclass
class Site:
    link: str
    process: subprocess.Popen | None = None

    def __post_init__(self):
        self.url, self.token = self.link.split("#token=")
        self.port = urlsplit(self.url).port

    def ask(self, method, path, body=None, **headers):
        """With the token, unless a header replaces it. A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}", **headers}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            data = json.dumps(body) if isinstance(body, dict) else body
            connection.request(
                method, path, data, {name: value for name, value in headers.items() if value}
            )
            response = connection.getresponse()
            return Answered(response.status, dict(response.getheaders()), response.read().decode())
        finally:
            connection.close()


@contextmanager
def served(folder, *options):
    command = [ZORO, "serve", *options]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            link = process.stdout.readline().strip()
            assert link, process.stderr.read()
            yield Site(link, process)
        finally:
            process.terminate()


@contextmanager
def served_here(folder, port=0, token="test"):
    """In a thread, which starts quicker than the command."""
    with Runs(folder) as runs, socket.create_server(("127.0.0.1", port)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(runs, token), log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/#token={token}"
        thread.start()
        try:
            yield Site(link)
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as browser,
    ):
        yield browser


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def lane(page, role):
    return page.get_by_role("region", name=role, exact=True)


def status(page):
    return page.locator(".run-head [role=status]")


def outcome(page):
    return page.get_by_role("region", name="Outcome")


def need_field(page):
    return page.get_by_label("Need", exact=True)
