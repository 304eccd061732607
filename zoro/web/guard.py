"""Keeps other sites and other local users out."""

import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, since it may be forwarded
PUBLIC_PATH = re.compile(r"/|/static/.*")  # the page's own files, which hold nothing of the user's
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class AccessGuard:
    app: ASGIApp
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = (
            None
            if scope["type"] == "lifespan"
            else self._refusal(scope["path"], Headers(scope=scope))
        )
        await (refusal or self.app)(scope, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        host = headers.get("host", "")
        if not OWN_HOST.fullmatch(host):
            return JSONResponse({"error": "This page answers only as 127.0.0.1 or localhost."}, 403)
        if headers.get("origin") not in (None, f"http://{host}"):
            return JSONResponse({"error": "This page takes no requests from other sites."}, 403)
        has_token = secrets.compare_digest(
            headers.get("authorization", "").encode(), f"Bearer {self.token}".encode()
        )
        if not has_token and not PUBLIC_PATH.fullmatch(path):
            return JSONResponse(
                {"error": "Open the link that the server printed. Each start makes a new one."}, 401
            )
        return None
