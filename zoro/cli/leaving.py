"""Ends the process while some of its threads are still at work."""

import atexit
import os
from typing import NoReturn


def leave(status: int) -> NoReturn:
    """Skips Python's shutdown, which aborts if a thread is inside a library written in Rust."""
    atexit._run_exitfuncs()  # they stop the linters and the workers
    os._exit(status)
