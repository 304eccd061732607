"""Listens on loopback, and hands the token to the user alone."""

import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from zoro.api.runs import Runs
from zoro.core.digest import digest
from zoro.core.errors import UsageError
from zoro.web.app import create_app
from zoro.workspace.temporary import temporary_folder

ADDRESS = "127.0.0.1"
USUAL_PORTS = range(21000, 26000)  # below those that the system hands out


def serve(
    runs: Runs, port: int | None, open_browser: bool, show_link: Callable[[str], None]
) -> None:
    """Until it is interrupted."""
    token = secrets.token_urlsafe(32)
    with _listen(port, runs.project.root) as listener, temporary_folder() as private:
        # A browser never sends what follows `#`, so the token is in no request line.
        link = f"http://{ADDRESS}:{listener.getsockname()[1]}/#token={token}"
        show_link(link)
        if open_browser:
            _open(link, private)
        config = uvicorn.Config(
            create_app(runs, token), log_level="warning", proxy_headers=False, ws="none"
        )
        uvicorn.Server(config).run([listener])


def _listen(port: int | None, root: Path) -> socket.socket:
    """A project gets the same port each time, so that open tabs find a restarted server."""
    if port is None:
        with suppress(OSError):
            usual = USUAL_PORTS[int(digest(str(root)), 16) % len(USUAL_PORTS)]
            return socket.create_server((ADDRESS, usual))
    try:
        return socket.create_server((ADDRESS, port or 0))
    except OSError as error:
        raise UsageError(
            f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Try another --port."
        ) from error


def _open(link: str, private: Path) -> None:
    """Through a file, because other users of the machine can read the browser's arguments."""
    file = private / "open.html"
    file.write_text(f'<!doctype html><meta http-equiv="refresh" content="0;url={link}">', "utf-8")
    threading.Thread(target=webbrowser.open, args=(file.as_uri(),), daemon=True).start()
