"""GitHub: the event file of Actions, and the REST API."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError
from zoro.forge.client import Client
from zoro.forge.model import ChangeRequest, Comment, Environment, ForgeError, Posted
from zoro.forge.patch import Patch
from zoro.output.wording import count

RUNNING = "GITHUB_ACTIONS"
TOKEN = "GITHUB_TOKEN"
TOKEN_NEEDS = "A fork's token is read-only; any other needs `permissions: pull-requests: write`."
FULL_CLONE = "give actions/checkout `fetch-depth: 0`"
FORMAT = "github"


def find_request(env: Environment) -> ChangeRequest | None:
    file = env.get("GITHUB_EVENT_PATH")
    try:
        event = json.loads(Path(file).read_bytes()) if file else {}
        if pull := event.get("pull_request"):
            number = pull.get("number") or event["number"]
            return ChangeRequest(
                pull["base"]["sha"], pull["head"]["sha"], str(number), pull.get("title") or ""
            )
        queued = event.get("merge_group")
        return ChangeRequest(queued["base_sha"], queued["head_sha"]) if queued else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise IncompleteError(
            f"{file} holds no event that Zoro can read: {error!r}", "ci", "unreadable"
        ) from error


class PullRequest:
    def __init__(self, client: Client, repository: str, request: ChangeRequest) -> None:
        self._client, self._request = client, request
        self._issues = f"/repos/{repository}/issues"
        self._pull = f"/repos/{repository}/pulls/{request.number}"

    def head(self) -> str:
        return str(self._client.get(self._pull)["head"]["sha"])

    def patches(self) -> list[Patch]:
        files = self._client.pages(f"{self._pull}/files")
        return [
            Patch.parse(file["filename"], file["filename"], file.get("patch") or "")
            for file in files
        ]

    def own_inline(self) -> list[Posted]:
        return self._own(f"{self._pull}/comments")

    def own_general(self) -> list[Posted]:
        return self._own(f"{self._issues}/{self._request.number}/comments")

    def post_inline(self, comments: Sequence[Comment]) -> Iterator[Comment]:
        review = {
            "commit_id": self._request.head,
            "event": "COMMENT",
            "body": f"Zoro: {count(len(comments), 'new finding')}.",
            "comments": [_review_comment(comment) for comment in comments],
        }
        self._client.write("POST", f"{self._pull}/reviews", review)
        yield from comments

    def post_general(self, body: str, replacing: Posted | None) -> None:
        if replacing:
            self._client.write("PATCH", f"{self._issues}/comments/{replacing.id}", {"body": body})
        else:
            self._client.write(
                "POST", f"{self._issues}/{self._request.number}/comments", {"body": body}
            )

    def _own(self, path: str) -> list[Posted]:
        comments = self._client.pages(path)
        return [
            Posted(item["id"], item["body"])
            for item in comments
            if self._is_own(item["user"] or {})
        ]

    def _is_own(self, user: dict[str, Any]) -> bool:
        return bool(user.get("login") == self._login if self._login else user.get("type") == "Bot")

    @cached_property
    def _login(self) -> str | None:
        """Is None for a workflow's or an app's token, which may not ask, and posts as a bot."""
        try:
            return str(self._client.get("/user")["login"])
        except ForgeError as error:
            if error.status in (403, 404):
                return None
            raise


def _review_comment(comment: Comment) -> dict[str, object]:
    start = (
        {"start_line": comment.first, "start_side": "RIGHT"} if comment.first < comment.last else {}
    )
    return {
        "path": comment.patch.path,
        "body": comment.body(),
        "line": comment.last,
        "side": "RIGHT",
        **start,
    }


def connect(env: Environment, request: ChangeRequest) -> PullRequest:
    headers = {
        "Authorization": f"Bearer {env[TOKEN].strip()}",
        "Accept": "application/vnd.github+json",
    }
    return PullRequest(Client(env["GITHUB_API_URL"], headers), env["GITHUB_REPOSITORY"], request)
