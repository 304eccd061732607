"""GitLab's REST API for comments."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from zoro.forge import gitlab_pipeline
from zoro.forge.client import Client
from zoro.forge.model import ChangeRequest, Comment, Environment, Posted, Remark
from zoro.forge.patch import Patch

RUNNING = "GITLAB_CI"
TOKEN = gitlab_pipeline.TOKEN
TOKEN_NEEDS = "It must be an access token with the scope `api`; CI_JOB_TOKEN cannot comment."
FULL_CLONE = "give the job the variable `GIT_DEPTH: 0`"
FORMAT = "text"
DIFFS_A_PAGE = 20  # asked for more than 30, some versions answer 500
DEVELOPER = 30  # the lowest access level that may push

find_request = gitlab_pipeline.find_request


class MergeRequest:
    def __init__(self, client: Client, request: ChangeRequest) -> None:
        self._client = client
        self._members = f"/projects/{request.project}/members/all"
        self._path = f"/projects/{request.project}/merge_requests/{request.number}"

    def head(self) -> str:
        return self._commits["head_sha"]

    def patches(self) -> list[Patch]:
        files = self._client.pages(f"{self._path}/diffs", DIFFS_A_PAGE)
        return [
            Patch.parse(file["new_path"], file["old_path"], file.get("diff") or "")
            for file in files
        ]

    def own_inline(self) -> list[Posted]:
        return self._own(notes[0] for notes in self._threads())

    def own_general(self) -> list[Posted]:
        return self._own(self._client.pages(f"{self._path}/notes"))

    def remarks(self) -> list[Remark]:
        remarks: list[Remark] = []
        for notes in self._threads():
            first = next(iter(self._own(notes[:1])), None)
            remarks += (Remark(str(note["author"]["id"]), note["body"], first) for note in notes)
        return remarks

    def may_write(self, author: str) -> bool:
        member = self._client.find(f"{self._members}/{author}")
        return member is not None and member["access_level"] >= DEVELOPER

    def post_inline(self, comments: Sequence[Comment]) -> Iterator[Comment]:
        for comment in comments:
            body = comment.body(f"suggestion:-{comment.last - comment.first}+0")
            self._client.write(
                "POST",
                f"{self._path}/discussions",
                {"body": body, "position": self._position(comment)},
            )
            yield comment

    def post_general(self, body: str, replacing: Posted | None) -> None:
        if replacing:
            self._client.write("PUT", f"{self._path}/notes/{replacing.id}", {"body": body})
        else:
            self._client.write("POST", f"{self._path}/notes", {"body": body})

    def _threads(self) -> Iterator[list[Any]]:
        """Leaves out GitLab's own notes of events, which carry the name of whoever caused one."""
        for thread in self._client.pages(f"{self._path}/discussions"):
            if notes := [note for note in thread["notes"] if not note.get("system")]:
                yield notes

    def _position(self, comment: Comment) -> dict[str, object]:
        patch, old_line = comment.patch, comment.patch.old_line(comment.last)
        lines = {"new_line": comment.last} | ({"old_line": old_line} if old_line else {})
        return {
            "position_type": "text",
            "old_path": patch.old_path,
            "new_path": patch.path,
            **self._commits,
            **lines,
        }

    def _own(self, notes: Iterable[Any]) -> list[Posted]:
        return [
            Posted(note["id"], note["body"]) for note in notes if note["author"]["id"] == self._user
        ]

    @cached_property
    def _user(self) -> int:
        return int(self._client.get("/user")["id"])

    @cached_property
    def _commits(self) -> dict[str, str]:
        latest = self._client.get(f"{self._path}/versions")[0]
        return {f"{name}_sha": latest[f"{name}_commit_sha"] for name in ("base", "start", "head")}


def connect(env: Environment, request: ChangeRequest) -> MergeRequest:
    return MergeRequest(gitlab_pipeline.api(env, {"PRIVATE-TOKEN": env[TOKEN].strip()}), request)
