"""Keeps replies and results as JSON files, so that a run can be stopped and resumed."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

import zoro
from zoro.core.digest import digest

Value = TypeVar("Value")


@dataclass(frozen=True)
class Store(Generic[Value]):
    folder: Path
    kind: type[Value]

    def get(self, key: str) -> Value | None:
        file = self.folder / f"{key}.json"
        return TypeAdapter(self.kind).validate_json(file.read_bytes()) if file.exists() else None

    def put(self, key: str, value: Value) -> Value:
        """All or nothing, since two processes may share the folder and either may be killed."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f".{key}.{os.getpid()}"
        draft.write_bytes(TypeAdapter(self.kind).dump_json(value, indent=1))
        draft.replace(self.folder / f"{key}.json")
        return value


def identity(model: str) -> str:
    """A mailbox's folder does not tell who answers. The server that a name is sent to does."""
    provider = model.partition("/")[0]
    if provider == "mailbox":
        return provider
    server = os.environ.get(
        {"openai": "OPENAI_BASE_URL", "ollama": "OLLAMA_HOST"}.get(provider, "")
    )
    return f"{model} at {server}" if server else model


@cache
def product_digest() -> str:
    """Hashes Zoro's code, rules and prompts. A change has the stored replies judged again."""
    walked = sorted(os.walk(Path(zoro.__file__).parent, followlinks=True))
    found = (Path(folder, name) for folder, _, names in walked for name in sorted(names))
    return digest(*(file.read_bytes() for file in found if file.suffix in (".py", ".j2", ".yaml")))
