"""Runs functions side by side. concurrent.futures is slow to import, and outlasts Ctrl-C."""

import os
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def side_by_side(function: Callable[[T], R], items: Iterable[T], limit: int = 32) -> list[R]:
    """Starts each item as soon as it is yielded, and gives the results in order.

    The first error is raised once all are done.
    """
    results: dict[int, R] = {}
    errors: list[BaseException] = []
    room = threading.Semaphore(limit)

    def work(index: int, item: T) -> None:
        try:
            results[index] = function(item)
        except Exception as error:
            errors.append(error)
        finally:
            room.release()

    threads = []
    for index, item in enumerate(items):
        room.acquire()
        threads.append(threading.Thread(target=work, args=(index, item), daemon=True))
        threads[-1].start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(threads))]
