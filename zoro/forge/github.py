"""GitHub: the event file of Actions, and the REST API."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

from zoro.core.errors import IncompleteError
from zoro.forge.client import Client
from zoro.forge.model import MARKED, ChangeRequest, Comment, Environment, ForgeError, Posted, Remark
from zoro.forge.patch import Patch
from zoro.output.wording import count

RUNNING = "GITHUB_ACTIONS"
TOKEN = "GITHUB_TOKEN"
TOKEN_NEEDS = "A fork's token is read-only; any other needs `permissions: pull-requests: write`."
FULL_CLONE = "give actions/checkout `fetch-depth: 0`"
FORMAT = "github"
DEPENDABOT = "dependabot[bot]"
WORKFLOWS = "github-actions[bot]"  # the account of a workflow's own token


def find_request(env: Environment) -> ChangeRequest | None:
    file = env.get("GITHUB_EVENT_PATH")
    try:
        event = json.loads(Path(file).read_bytes()) if file else {}
        if pull := event.get("pull_request"):
            number = pull.get("number") or event["number"]
            is_forks = _repository(pull["head"]) != _repository(pull["base"])
            return ChangeRequest(
                pull["base"]["sha"],
                pull["head"]["sha"],
                str(number),
                pull.get("title") or "",
                description=pull.get("body") or "",
                gets_secrets=not is_forks and env.get("GITHUB_ACTOR") != DEPENDABOT,
            )
        queued = event.get("merge_group")
        return ChangeRequest(queued["base_sha"], queued["head_sha"]) if queued else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise IncompleteError(
            f"{file} holds no event that Zoro can read: {error!r}", "ci", "unreadable"
        ) from error


def _repository(branch: dict[str, Any]) -> object:
    repository = branch.get("repo") or {}
    return repository.get("full_name") or repository.get("id")


class PullRequest:
    def __init__(self, client: Client, repository: str, request: ChangeRequest) -> None:
        self._client, self._request = client, request
        self._repository = f"/repos/{repository}"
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
        return self._own(self._inline)

    def own_general(self) -> list[Posted]:
        return self._own(self._general)

    def remarks(self) -> list[Remark]:
        own = {posted.id: posted for posted in self.own_inline()}
        replies = [(item, own.get(item.get("in_reply_to_id", 0))) for item in self._inline]
        return [
            Remark(item["user"]["login"], item.get("body") or "", answers)
            for item, answers in (*replies, *((item, None) for item in self._general))
            if item["user"]
        ]

    def may_write(self, author: str) -> bool:
        access = self._client.find(f"{self._repository}/collaborators/{quote(author)}/permission")
        return access is not None and access["permission"] in ("admin", "write")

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

    @cached_property
    def _inline(self) -> list[Any]:
        return list(self._client.pages(f"{self._pull}/comments"))

    @cached_property
    def _general(self) -> list[Any]:
        return list(self._client.pages(f"{self._issues}/{self._request.number}/comments"))

    def _own(self, comments: list[Any]) -> list[Posted]:
        return [
            Posted(item["id"], item["body"])
            for item in comments
            if (item.get("body") or "").startswith(MARKED) and self._is_own(item["user"] or {})
        ]

    def _is_own(self, user: dict[str, Any]) -> bool:
        """Any app can comment as a bot, so being one is not enough."""
        login = user.get("login")
        if self._login:
            return login == self._login
        return login == WORKFLOWS or (user.get("type") == "Bot" and login == self._apps_login)

    @cached_property
    def _apps_login(self) -> str:
        # GitHub Enterprise has its REST API at /api/v3, and this one at /api/graphql.
        try:
            answer = self._client.beside("/v3").write(
                "POST", "/graphql", {"query": "{viewer{login}}"}
            )
            return str(answer["data"]["viewer"]["login"])
        except (ForgeError, LookupError, TypeError):
            return WORKFLOWS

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
