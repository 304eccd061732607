"""Starts the tracing of new threads one at a time.

Before Python 3.12, two threads cannot install a trace function at once, and an audit hook lets them
try. The loser would die before it has run, and its test would fail or hang.
"""

from __future__ import annotations

import os
import sys
import threading
from typing import Any


def trace_in_turn(collector: Any) -> None:
    """Takes the place of the hook that coverage.py's collector gives to each thread."""
    if sys.version_info >= (3, 12):
        return
    thread_class: Any = threading.Thread
    bootstrap = thread_class._bootstrap_inner
    locks = [threading.Lock()]
    # A fork may come while another thread holds the lock.
    os.register_at_fork(after_in_child=lambda: locks.append(threading.Lock()))

    def traced_bootstrap(thread: Any) -> None:
        with locks[-1]:
            if getattr(threading, "_trace_hook", None) == collector._installation_trace:
                threading.settrace(None)
            collector._start_tracer()
        bootstrap(thread)

    thread_class._bootstrap_inner = traced_bootstrap
