"""Sits out the errors that pass: throttles, overloads and connections that break."""

import random
import re
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

from zoro.models.call import THROTTLE, ModelCall, is_overflow
from zoro.models.model import ModelError, ModelReply, Status

RETRIES = 8
RETRIES_UNREACHED = 2  # a server that takes no connection is more often wrong than busy
FIRST_WAIT, LONGEST_WAIT = 0.5, 8  # seconds, where the server names none
JITTER = random.SystemRandom()  # so that the parts of a review do not all come back at once
PASSING_STATUS = (408, 409, 429, 500, 502, 503, 504, 529)
PASSING = re.compile(
    rf"{THROTTLE.pattern}|overloaded|unavailable|internal.?server|(server|api)_error"
    r"|model(Timeout|StreamError|NotReady)",
    re.IGNORECASE,
)
SPENT = re.compile(r"insufficient[ _](quota|balance)|credit balance", re.IGNORECASE)
# Some servers answer a wrong key with 400. LiteLLM would look it up in a database.
WRONG_KEY = re.compile(r"api[ _-]?key|no connected db", re.IGNORECASE)
SECONDS = {"ms": 0.001, "mil": 0.001, "d": 86_400, "h": 3600, "m": 60, "s": 1}
SPAN = re.compile(rf"(\d+(?:\.\d+)?) ?(?:({'|'.join(SECONDS)})[a-z]*)?", re.IGNORECASE)
WAIT = re.compile(
    rf"(?:again in|retry ?(?:in|after|Delay))\W+((?:{SPAN.pattern}(?:(?<=[a-z]),? ?(?:and )?)?)+)",
    re.IGNORECASE,
)


class PassingError(Exception):
    """Another try may succeed. `error` is what to raise if none does."""

    def __init__(self, error: ModelError, wait: float | None = None, tries: int = RETRIES) -> None:
        self.error, self.wait, self.tries = error, wait, tries


def with_retries(call: ModelCall, attempt: Callable[[], ModelReply]) -> ModelReply:
    retries = 0
    tried: Counter[int] = Counter()  # for each allowance
    while True:
        call.forget_reply()
        try:
            return attempt()
        except PassingError as passing:
            backoff = min(FIRST_WAIT * 2**retries, LONGEST_WAIT) * JITTER.uniform(0.75, 1)
            wait = backoff if passing.wait is None else passing.wait
            retries += 1
            tried[passing.tries] += 1
            if retries > RETRIES or tried[passing.tries] > passing.tries:
                raise passing.error from None
            if wait > call.seconds_left:
                raise ModelError(f"{passing.error} The wait would be {wait:.0f} s.") from None
            again = f"Waiting {wait:.0f} s to try again ({retries} of {RETRIES})"
            call.request.listen(Status("wait", f"{call.choice.model} is not available. {again}"))
            call.pause(wait)


def http_failure(
    call: ModelCall, status: int, body: object, headers: Mapping[str, str], key_variable: str
) -> Exception:
    """Gives what to raise for an answer that is an error. One inside a stream has status 200."""
    if status == 200:
        status = _status_in(body) or status
    text, code = str(body), f"HTTP {status} " if status != 200 else ""
    said = f"{code}{_message(body)}"
    if status == 413 or is_overflow(f"{code}{text}"):
        return call.overflow(said)
    is_login = status == 400 and WRONG_KEY.search(text)
    error = call.failure(said, _remedy(call, 401 if is_login else status, key_variable))
    passes = status in PASSING_STATUS or (status == 200 and PASSING.search(text))
    return PassingError(error, _wait(headers, text)) if passes and not SPENT.search(text) else error


def broken_connection(call: ModelCall, error: BaseException, address: object) -> PassingError:
    import httpx2  # slow to load, and a call has loaded it by now

    said = f"{error.__cause__ or error} (at {address})"
    failure = call.failure(said, "Check the address, and that the server is up.")
    was_reached = isinstance(
        error.__cause__ or error, httpx2.ReadError | httpx2.RemoteProtocolError
    )
    return PassingError(failure, tries=RETRIES if was_reached else RETRIES_UNREACHED)


def _remedy(call: ModelCall, status: int, key_variable: str) -> str:
    if status in (401, 403):
        return f"Check the key in {key_variable}, and that it may use this model."
    effort = ", and that it takes this `effort`" if call.choice.effort else ""
    remedies = {
        200: "Try again, or choose another model.",
        400: f"Check the model's name{effort}.",
        402: "Check your credit, or lower `max_tokens`.",
        404: "Check the model's name, and the server's address.",
        429: "Wait a little, or check your quota.",
    }
    return remedies.get(status, "Try again later.")


def _status_in(body: object) -> int | None:
    """Gateways put the status that they got into the error that they stream."""
    if not isinstance(body, dict):
        return None
    code = str(body.get("code"))
    return int(code) if re.fullmatch(r"[45]\d\d", code) else _status_in(body.get("error"))


def _message(body: object) -> object:
    if isinstance(body, dict):
        return _message(body.get("error") or body.get("message") or str(body or ""))
    return body or ""


def _wait(headers: Mapping[str, str], body: str) -> float | None:
    after = headers.get("retry-after", "")
    with suppress(ValueError):
        return float(headers.get("retry-after-ms", "")) / 1000
    with suppress(ValueError):
        return float(after)
    with suppress(ValueError):
        return max(parsedate_to_datetime(after).timestamp() - time.time(), 0)
    if not (named := WAIT.search(body)):
        return None
    spans = SPAN.findall(named[1])
    return sum(float(number) * SECONDS[unit.lower() or "s"] for number, unit in spans)
