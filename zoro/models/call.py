"""One request on its way: its deadline, its progress and the wording of its failures."""

import os
import re
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from threading import Thread
from typing import TypeVar

from zoro.core.secrets import mask
from zoro.models.model import (
    ModelError,
    ModelReply,
    ModelRequest,
    Status,
    WindowError,
    reply_room,
)
from zoro.policy.model import ModelChoice

T = TypeVar("T")

POLL_SECONDS = 0.05
MAX_REPLY = 2_000_000  # characters, several times what any model writes at once
MAX_QUOTED = 400  # characters of a provider's own message
KEY_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD")
MIN_KEY_LENGTH = 6  # shorter values are settings or placeholders
OVERFLOW = re.compile(
    r"context[ _-]?(length|size|window|overflow|limit)|maximum context|request too large"
    r"|too many tokens|maximum (prompt|allowed input) length"
    r"|(prompt|input) is too long|input[ _]token(s\W+(must|exceed)| count)",
    re.IGNORECASE,
)
THROTTLE = re.compile(
    r"(?<![\d,.])429(?![,.]?\d| tokens)\b|throttl|rate[ _-]?limit|please wait|per (day|hour|min)",
    re.IGNORECASE,
)
WHOLE = "whole"


@dataclass(frozen=True)
class Ending:
    """How a server ended a reply."""

    reason: str | None  # WHOLE, "length", the server's own word, or None where it gave none
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    problem: object = None  # an error or a refusal that came in place of text


class ModelCall:
    def __init__(self, choice: ModelChoice, request: ModelRequest, timeout: float) -> None:
        """`timeout` holds where the user has set none."""
        self.choice = choice
        self.request = request
        self._seconds = choice.timeout or timeout
        self._deadline = time.monotonic() + self._seconds
        self._pieces: list[str] = []
        self._length = 0
        self._abandoned = False
        self.last_trouble = ""  # that a program reported, for the message of a timeout

    @property
    def text(self) -> str:
        """The reply so far."""
        return "".join(self._pieces)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def fitted(self, cap: int) -> int:
        """Lowers a cap on the reply to what the prompt leaves of the user's `window`."""
        if not (window := self.choice.window):
            return cap
        return min(cap, max(window - self.request.tokens, reply_room(window)))

    def forget_reply(self) -> None:
        self._pieces, self._length = [], 0

    def reply(self, ending: Ending) -> ModelReply:
        """Raises ModelError for a reply that was cut short."""
        if ending.reason != WHOLE:
            raise self.cut_short(ending.reason)
        return ModelReply.to(self.request, self.text, ending.prompt_tokens, ending.reply_tokens)

    def hear(self, piece: str | None) -> None:
        self.check()
        if piece:
            self._length += len(piece)
            if self._length > MAX_REPLY:
                raise self.too_long()
            self._pieces.append(piece)
            self.request.listen(Status("tokens", piece, len(self._pieces)))

    def check(self) -> None:
        if self._abandoned or self.request.cancel.is_set():
            raise self.error("was stopped")
        if self.seconds_left < 0:
            late = f"gave no whole reply in {self._seconds:g} s."
            if self.last_trouble:
                raise self.error(f"{late} Fix this, or raise its `timeout`: {self.last_trouble}")
            raise self.error(f"{late} Raise its `timeout` in zoro.yaml.")

    def pause(self, seconds: float = POLL_SECONDS) -> None:
        self.request.cancel.wait(seconds)
        self.check()

    def run(self, work: Callable[[], T]) -> T:
        """Works in a thread that can be left behind, since a socket ignores Ctrl-C."""
        self.check()
        future: Future[T] = Future()

        def perform() -> None:
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

        Thread(target=perform, daemon=True).start()
        try:
            while not wait([future], POLL_SECONDS).done:
                self.check()
        finally:
            self._abandoned = not future.done()
        return future.result()

    def error(self, what: str) -> ModelError:
        return ModelError(f"{self.choice.model} {what}")

    def too_long(self) -> ModelError:
        return self.error(
            f"gave a reply of over {MAX_REPLY // 10**6} MB. Ask for less, or try another model."
        )

    def cut_short(self, reason: str | None) -> ModelError:
        if reason == "length":
            return self.error(
                "ran out of tokens, so its reply was cut short. "
                "Ask for less, raise its `max_tokens`, or lower its `effort`."
            )
        return self.error(
            f"did not finish its reply ({reason or 'the stream ended early'}). Try again."
        )

    def refusal(self, said: object, remedy: str) -> ModelError:
        """As `failure`, where only the words can tell that the request was too long."""
        return self.overflow(said) if is_overflow(str(said)) else self.failure(said, remedy)

    def failure(self, said: object, remedy: str) -> ModelError:
        """A failure in the provider's own words."""
        return self.error(f"failed: {quoted(said, self.choice.api_key_env)}. {remedy}")

    def overflow(self, said: object) -> WindowError:
        words = quoted(said, self.choice.api_key_env)
        return WindowError(f"{self.choice.model} has too small a window for the request: {words}")


def is_overflow(text: str) -> bool:
    """Tells whether a smaller request would help. Throttles speak of tokens too."""
    # At OpenAI a request can exceed a whole minute's allowance.
    if "request too large" in text.lower():
        return True
    return bool(OVERFLOW.search(text)) and not THROTTLE.search(text)


def quoted(said: object, key_variable: str | None = None) -> str:
    """One short line, without the keys that servers and programs like to repeat."""
    text = str(said)
    for name, value in os.environ.items():
        # An error may spell out the line ends of a badly pasted key.
        for line in map(str.strip, value.splitlines()):
            if (name == key_variable or KEY_NAME.search(name)) and len(line) >= MIN_KEY_LENGTH:
                text = text.replace(line, f"${name}")
    return " ".join(mask(re.sub(r"//[^/\s@]+@", "//", text)).split())[:MAX_QUOTED].rstrip(".")
