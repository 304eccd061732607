"""Runs Zoro at a terminal."""

import os
import pty
import subprocess
from contextlib import suppress

from tests.support.repo import ZORO


def at_terminal(repo, *args, **env):
    """Gives all that the command wrote there."""
    ours, theirs = pty.openpty()
    output = b""
    with subprocess.Popen(
        [ZORO, *args], cwd=repo.root, env=os.environ | env, stdout=theirs, stderr=theirs
    ):
        os.close(theirs)
        # A closed terminal ends in an OSError.
        with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
            while chunk := terminal.read(4096):
                output += chunk
    return output.decode()
