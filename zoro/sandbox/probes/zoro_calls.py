"""Notices the first call of a function of the project, and every connection that failed."""

from __future__ import annotations

import atexit
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from typing import Any

COPY = os.environ.get("ZORO_COPY", "") + "/"
NOT_THE_PROJECT = re.compile(
    r"(^|/)(tests?/|site-packages/|conftest\.py$|test_[^/]*$|[^/]*_test\.py$)"
)
IS_FUNCTION = 0x1  # unlike the body of a module or a class


def is_project(file: str) -> bool:
    file = file if file.startswith("<") else os.path.abspath(file)
    subject = COPY + os.environ.get("ZORO_SUBJECT", "")
    return file == subject or (
        file.startswith(COPY) and not NOT_THE_PROJECT.search(file[len(COPY) :])
    )


@contextmanager
def watching(test_file: str) -> Iterator[None]:
    """Watches a counterexample's own code, and the processes that it starts."""
    if "ZORO_WATCHED" in os.environ:
        yield
        return
    lines = __import__("zoro_lines")
    os.environ["ZORO_WATCHED"] = "1"
    lines.count(True)
    watch(test_file)
    try:
        yield
    finally:
        stop()
        lines.count(False)
        os.environ.pop("ZORO_WATCHED", None)


def watch(test_file: str = "") -> None:
    """Touches the file that ZORO_CALLED names. With no file, it watches a whole process."""
    if not test_file:
        __import__("zoro_lines").start()
    mark, known = os.environ["ZORO_CALLED"], {}

    def profile(frame: Any, event: str, _: object) -> None:
        code = frame.f_code
        if event == "call" and code.co_flags & IS_FUNCTION:
            if code.co_filename not in known:
                known[code.co_filename] = is_project(code.co_filename)
            if known[code.co_filename] and not _is_importing(frame, test_file):
                os.close(os.open(mark, os.O_CREAT, 0o600))
                stop()

    threading.setprofile(profile)
    sys.setprofile(profile)


def stop() -> None:
    threading.setprofile(None)
    sys.setprofile(None)


def _is_importing(frame: Any, test_file: str) -> bool:
    while frame and frame.f_code.co_filename != test_file:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return True
        frame = frame.f_back
    return False


def note_failed_connections(failures: dict[str, str]) -> None:
    """Notes them, since code that swallows such an error goes on to fail for the sandbox's sake.

    A later success on a port makes up for one: a client tries each address, or waits for a server.
    """
    import socket

    connect, connect_ex, look_up = (
        socket.socket.connect,
        socket.socket.connect_ex,
        socket.getaddrinfo,
    )

    # A test that waits for a server may never end, and so never report.
    mark = os.environ.get("ZORO_CALLED")
    attempts = FileIO(f"{mark}.attempts", "a") if mark else None
    if attempts:
        atexit.register(attempts.close)

    def note(address: Any, problem: str) -> None:
        place = str(address[1:2] if isinstance(address, tuple) else address)
        if problem and failures.get(place) != problem and attempts:
            attempts.write(f"{problem}\n".encode(errors="replace"))
        failures[place] = problem

    def noted_connect(self: Any, address: Any) -> None:
        try:
            connect(self, address)
        except OSError as error:
            note(address, f"{error}: {address}")
            raise
        note(address, "")

    def noted_connect_ex(self: Any, address: Any) -> int:
        code = connect_ex(self, address)
        note(address, f"[Errno {code}] {os.strerror(code)}: {address}" if code else "")
        return code

    def noted_look_up(*args: Any, **keywords: Any) -> Any:
        try:
            return look_up(*args, **keywords)
        except socket.gaierror as error:
            note("a name", str(error))
            raise

    socket.socket.connect, socket.socket.connect_ex = noted_connect, noted_connect_ex  # type: ignore[method-assign]
    socket.getaddrinfo = noted_look_up
