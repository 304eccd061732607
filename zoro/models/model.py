"""What every provider offers: a Model answers messages, and an Agent also edits a folder."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any, Literal, Protocol, runtime_checkable

from zoro.core.errors import IncompleteError
from zoro.languages.source import Source
from zoro.policy.model import ModelChoice

Role = Literal["executor", "mentor", "tester"]
DEFAULT_WINDOW = 128_000
# Tokenizers give code about a token for each short word, digit, sign and run of white space.
TOKEN = re.compile(r"[A-Za-z]{1,6}|\s{2,}|\S|\n")


class ModelError(IncompleteError):
    """A model gave no usable reply. The message names the cause and the remedy."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, "model", "model-error")


class WindowError(ModelError):
    """The request does not fit the model's window; a smaller one may."""


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Status:
    """`text` is a phrase for people, or for `tokens` the piece of the reply that just came."""

    kind: Literal[
        "download",
        "load",
        "unread",
        "received",
        "answered",
        "tokens",
        "wait",
        "review",
        "evidence",
        "lookup",
        "retry",
    ]
    text: str
    done: int = 0  # bytes of a download, or pieces of the reply so far
    total: int | None = None


Listener = Callable[[Status], None]  # may be called from any thread


def ignore(status: Status) -> None:
    """The listener of a caller that shows no progress."""


@dataclass(frozen=True)
class Subject:
    """What a request belongs to, for someone who answers the requests of several runs."""

    job: str
    project: Path


@dataclass(frozen=True)
class ModelRequest:
    """Two requests are equal, and have the same `repr`, when they ask the same."""

    role: Role
    messages: tuple[ChatMessage, ...]
    schema: Mapping[str, Any] | None = None  # JSON Schema of the reply; None for plain text
    # What an agent CLI finds in the folder that is thrown away. Other providers never ask for it.
    files: Callable[[], Iterable[Source]] = field(default=tuple, compare=False, repr=False)
    subject: Subject | None = field(default=None, compare=False, repr=False)
    listen: Listener = field(default=ignore, compare=False, repr=False)
    # Once it is set, the call ends in a ModelError.
    cancel: Event = field(default_factory=Event, compare=False, repr=False)

    @property
    def tokens(self) -> int:
        return sum(estimate_tokens(message.content) for message in self.messages)

    @property
    def transcript(self) -> str:
        """The conversation as one text, for a provider that takes no messages."""
        sections = [(f"{message.role} message", message.content) for message in self.messages]
        if self.schema:
            sections.append(("JSON Schema of the reply", json.dumps(self.schema)))
        return "\n".join(f"===== {title} =====\n\n{text}\n" for title, text in sections)


@dataclass(frozen=True)
class ModelReply:
    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens

    @classmethod
    def to(
        cls,
        request: ModelRequest,
        text: str,
        prompt: int | None = None,
        completion: int | None = None,
    ) -> "ModelReply":
        """Estimates the counts that the provider did not give, so that a budget still holds."""
        return cls(text, prompt or request.tokens, completion or estimate_tokens(text))


class Model(Protocol):
    @property
    def choice(self) -> ModelChoice:
        """Its name and settings."""

    @property
    def window(self) -> int:
        """Tokens for a request and its reply together. May raise ModelError."""

    def complete(self, request: ModelRequest) -> ModelReply:
        """Gives the whole reply, which may be empty, or raises ModelError. It is thread-safe."""


@runtime_checkable
class Agent(Model, Protocol):
    def edit(self, request: ModelRequest, folder: Path) -> ModelReply:
        """Lets it change the files in the folder, and gives its last message."""


def estimate_tokens(text: str) -> int:
    return len(TOKEN.findall(text))


def reply_room(window: int) -> int:
    return min(window // 4, 16_000)


def prompt_room(window: int) -> int:
    """The tokens that a prompt may take, so that the reply has room too."""
    return window - reply_room(window)


def name_of(choice: ModelChoice) -> str:
    """The name that the provider knows the model by."""
    return choice.model.partition("/")[2]
