"""Turns a failure that nobody foresaw into a short message and a log file."""

import traceback
from pathlib import Path

from zoro.core.secrets import mask
from zoro.workspace.home import cache_folder


def describe_crash(error: Exception) -> str:
    if isinstance(error, OSError):
        return mask(str(error))  # a full disk or a missing permission is no bug
    summary = mask(f"internal error: {type(error).__name__}: {error}")
    log = Path(cache_folder(), "crash.log")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(
            mask("".join(traceback.format_exception(error))), "utf-8", "backslashreplace"
        )
    except OSError:
        return summary
    return f"{summary}\nThe details are in {log}"
