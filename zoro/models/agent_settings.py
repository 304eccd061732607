"""Reads the settings that a user keeps for an agent CLI."""

import json
import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from zoro.languages.javascript.project import without_comments
from zoro.models.model import ModelError


def settings_folder(variable: str, usual: str) -> Path:
    """Gives the folder that the variable names, or else the usual one in the home folder."""
    return Path(os.environ.get(variable) or os.path.expanduser(f"~/{usual}")).absolute()


def read_settings(file: Path) -> dict[str, Any]:
    """Gives nothing for a missing file."""
    if not file.is_file():
        return {}
    return parse_settings(file.read_text("utf-8-sig", "replace"), str(file))


def parse_settings(text: str, name: str) -> dict[str, Any]:
    """Broken settings are an error: without them, code might go round the user's gateway."""
    try:
        if name.endswith(".toml"):
            return tomllib.loads(text)
        return {**json.loads(without_comments(text).strip() or "{}")}
    except (ValueError, TypeError, RecursionError) as error:
        raise ModelError(f"{name} is not valid ({error}). Fix it, and try again.") from None


def first_setting(files: Iterable[Path], *keys: str) -> tuple[Any, Path | None]:
    """Gives a nested setting from the first file that has it, and that file."""
    for file in files:
        with suppress(LookupError, TypeError):
            return reduce(getitem, keys, read_settings(file)), file
    return None, None


def only(settings: Mapping[str, Any], keys: str) -> dict[str, Any]:
    """Gives the settings whose keys fit the pattern."""
    return {key: value for key, value in settings.items() if re.fullmatch(keys, key)}
