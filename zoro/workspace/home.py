"""Where Zoro keeps its own files. Uses `os` alone, since every hook call comes through here."""

import os
import sys


def cache_folder() -> str:
    return _folder(
        "cache", "XDG_CACHE_HOME", "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    )


def data_folder() -> str:
    default = "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    return _folder("data", "XDG_DATA_HOME", default)


def _folder(name: str, variable: str, default: str) -> str:
    if home := os.environ.get("ZORO_HOME"):
        return os.path.abspath(os.path.expanduser(os.path.join(home, name)))
    return os.path.join(os.environ.get(variable) or os.path.expanduser(default), "zoro")
