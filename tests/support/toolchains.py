"""Marks for tests that need Go or Java. They skip, with a reason, where those are missing."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

JUNIT = Path("/usr/share/java/junit-platform-console-standalone.jar")

needs_go = pytest.mark.skipif(not shutil.which("go"), reason="needs Go")
needs_junit = pytest.mark.skipif(
    not (shutil.which("javac") and JUNIT.exists()), reason="needs a JDK and Debian's junit5"
)


def go_cache():
    """Gives a folder for Go's builds that all runs of the tests share."""
    folder = Path(tempfile.gettempdir(), f"zoro-tests-go-{os.getuid()}").resolve()
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder
