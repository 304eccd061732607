"""Windows is simulated: by its name, and by the lack of what only POSIX has."""

import subprocess
import sys

import pytest

WINDOWS = """
import os, signal, sys
sys.platform = "win32"
del signal.SIGHUP, signal.SIGKILL, os.fork
sys.modules.update(fcntl=None, resource=None, termios=None)
"""


def on_windows(code, *args):
    command = [sys.executable, "-c", WINDOWS + code, *args]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("args", [[], ["--version"], ["check", "--staged"], ["agent-hook"]])
def test_every_command_says_to_use_wsl(args):
    done = on_windows("import zoro.__main__", *args)
    assert done.returncode == 3
    (line,) = done.stderr.splitlines()
    assert "wsl --install" in line


def test_the_python_api_says_so_too():
    assert (
        "ImportError: Zoro does not run on Windows" in on_windows("from zoro import check").stderr
    )
