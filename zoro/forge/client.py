"""JSON over HTTP, with the paging and rate limits that GitHub and GitLab share."""

import json
import re
import ssl
from collections.abc import Iterator, Mapping
from contextlib import suppress
from email.message import Message
from functools import cached_property
from http.client import HTTPException
from time import monotonic, sleep, time
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, HTTPSHandler, OpenerDirector, Request, build_opener

from zoro import __version__
from zoro.forge.model import ForgeError
from zoro.models.call import quoted

TIMEOUT = 30  # seconds for one answer
PATIENCE = 180  # seconds that rate limits may cost in all
WRITE_GAP = 1.0  # seconds between two writes
DEFAULT_PAUSE = 60  # seconds, where a rate limit names no time
NOT_FOUND = 404
_NEXT_PAGE = re.compile(r'<[^>?]*\?([^>]*)>;\s*rel="next"')


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would take the token along, and turn a POST into a GET that seems to succeed."""

    def redirect_request(self, *args: object, **keywords: object) -> None:
        return None


class Client:
    def __init__(self, root: str, headers: Mapping[str, str], authority: str | None = None) -> None:
        """`authority` is a file of certificates to trust beside the system's."""
        self._root = root.rstrip("/")
        self._authority = authority
        self._headers = {
            "User-Agent": f"zoro/{__version__}",
            "Content-Type": "application/json",
            **headers,
        }
        self._patience: float = PATIENCE
        self._next_write = 0.0

    def get(self, path: str) -> Any:
        return self._call("GET", path)[0]

    def find(self, path: str) -> Any:
        """Gives None where there is no such thing."""
        try:
            return self.get(path)
        except ForgeError as error:
            if error.status == NOT_FOUND:
                return None
            raise

    def beside(self, last_part: str) -> "Client":
        """Gives a client for the same host, with this part taken off the root if it is there."""
        return Client(self._root.removesuffix(last_part), self._headers, self._authority)

    def pages(self, path: str, size: int = 100) -> Iterator[Any]:
        """Yields every item. Only a link's query is followed, so the token stays with this host."""
        query: str | None = f"per_page={size}"
        asked = set()
        # GitLab drops what the token may not see after it has cut the pages, so one can be empty.
        while query and query not in asked:
            asked.add(query)
            items, headers = self._call("GET", f"{path}?{query}")
            yield from items
            link = _NEXT_PAGE.search(headers.get("Link", ""))
            query = link[1] if link else None

    def write(self, method: str, path: str, body: object) -> Any:
        sleep(max(0, self._next_write - monotonic()))
        try:
            return self._call(method, path, json.dumps(body).encode())[0]
        finally:
            self._next_write = monotonic() + WRITE_GAP

    @cached_property
    def _opener(self) -> OpenerDirector:
        if not self._authority:
            return build_opener(_NoRedirects)
        trust = ssl.create_default_context()
        trust.load_verify_locations(self._authority)
        return build_opener(_NoRedirects, HTTPSHandler(context=trust))

    def _call(self, method: str, path: str, data: bytes | None = None) -> tuple[Any, Message]:
        while True:
            try:
                request = Request(self._root + path, data, self._headers, method=method)
                with self._opener.open(request, timeout=TIMEOUT) as response:
                    return json.load(response), response.headers
            except HTTPError as error:
                self._sit_out(error)
            except (OSError, HTTPException) as error:
                raise ForgeError(
                    f"{self._root} did not answer: {getattr(error, 'reason', error)}"
                ) from error
            except ValueError as error:  # its text may quote the token
                raise ForgeError(
                    f"{self._root} gave no JSON, or the address or the token is malformed"
                ) from error

    def _sit_out(self, error: HTTPError) -> None:
        """Waits for a rate limit to end, and raises for any other refusal."""
        answer = ""
        # The status says enough when the rest breaks off.
        with error, suppress(OSError, HTTPException):
            answer = error.read(2000).decode(errors="replace")
        pause = _pause(error, answer)
        if pause is None:
            raise ForgeError(f"HTTP {error.code}: {quoted(answer)}", error.code) from error
        if pause > self._patience:
            raise ForgeError(f"the rate limit lasts another {pause:.0f} s") from error
        self._patience -= pause
        sleep(pause)


def _pause(error: HTTPError, answer: str) -> float | None:
    if error.code not in (403, 429):
        return None
    after, reset = error.headers.get("Retry-After", ""), error.headers.get("X-RateLimit-Reset", "")
    if after.isdecimal():
        return max(1, int(after))
    if error.headers.get("X-RateLimit-Remaining") == "0" and reset.isdecimal():
        return max(1, int(reset) - time())
    return DEFAULT_PAUSE if error.code == 429 or "rate limit" in answer.lower() else None
