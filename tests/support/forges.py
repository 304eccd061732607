"""GitHub and GitLab on loopback, as strict as their documentation."""

import itertools
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import ClassVar
from urllib.parse import parse_qs, urlsplit

PAGE = 2  # so that nearly every list has several pages
TOKEN = "test-token"


class Refusal(Exception):
    def __init__(self, status, message, headers=None):
        self.reply = status, {"message": message}, headers or {}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        try:
            status, reply, headers = self.server.answer(
                self.command, urlsplit(self.path), self.headers, body
            )
        except Refusal as refusal:
            status, reply, headers = refusal.reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply if isinstance(reply, bytes) else json.dumps(reply).encode())

    do_GET = do_POST = do_PUT = do_PATCH = respond

    def log_message(self, *args):
        pass


class StandIn(HTTPServer):
    """Hosts request 7, from the branch `topic` into `main`."""

    def __init__(self, repo):
        super().__init__(("127.0.0.1", 0), Handler)
        self.repo, self.url = repo, f"http://127.0.0.1:{self.server_port}"
        self.inline, self.general, self.writes = [], [], []
        self.ids = itertools.count(1)
        self.script = {}  # from the end of "METHOD /path" to replies that come before the usual one
        self.read_only = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def answer(self, method, url, headers, body):
        call = f"{method} {url.path}"
        for pattern, replies in self.script.items():
            if replies and re.search(pattern, call):
                return replies.pop(0)
        if TOKEN not in headers.get(self.TOKEN_HEADER, ""):
            raise Refusal(401, "Bad credentials")
        if url.path.endswith("/diffs") and int(parse_qs(url.query).get("per_page", ["20"])[0]) > 30:
            raise Refusal(500, "Internal Server Error")  # as GitLab 17.9 does
        if method != "GET":
            if self.read_only:
                raise Refusal(403, "Resource not accessible by integration")
            self.writes.append(call)
        reply = self.ACCOUNTS.get(call) or self.route(call, body)
        if not isinstance(reply, list):
            return 200, reply, {}
        page = int(parse_qs(url.query).get("page", ["1"])[0])
        link = (
            {"Link": f'<{self.url}{url.path}?page={page + 1}>; rel="next"'}
            if len(reply) > page * PAGE
            else {}
        )
        return 200, reply[(page - 1) * PAGE : page * PAGE], link

    def sha(self, ref):
        return self.repo.git("rev-parse", ref)

    def diffs(self):
        """Each file's old path, new path and hunks."""
        for part in self.repo.git("diff", "-M", "main...topic").split("diff --git ")[1:]:
            old, new = re.match(r"a/(.*) b/(.*)", part).groups()
            yield old, new, part[part.find("@@") :] if "@@" in part else ""

    def shown(self, path):
        """For each hunk, the pairs of old and new line numbers on the right side."""
        text = next((text for _, new, text in self.diffs() if new == path), "")
        for old, new, lines in re.findall(r"(?m)^@@ -(\d+).* \+(\d+).*\n((?:[^@].*\n?)*)", text):
            olds, news = itertools.count(int(old)), itertools.count(int(new))
            signs = [line[0] for line in lines.splitlines()]
            yield [
                (next(olds) if sign in " -" else None, next(news) if sign in " +" else None)
                for sign in signs
            ]

    def add(self, where, body, own=True, **fields):
        if len(body) > 65536:
            raise Refusal(422, "Body is too long")
        where.append({"id": next(self.ids), "body": body, **self.author(own), **fields})
        return where[-1]

    def edit(self, call, body):
        (comment,) = [item for item in self.general if call.endswith(f"/{item['id']}")]
        comment.update(body)
        return comment


class GitHub(StandIn):
    TOKEN_HEADER = "Authorization"
    ACCOUNTS: ClassVar = {
        "GET /repos/acme/app/collaborators/writer/permission": {"permission": "write"},
        "GET /repos/acme/app/collaborators/visitor/permission": {"permission": "read"},
        "POST /graphql": {"data": {"viewer": {"login": "github-actions[bot]"}}},
    }

    def environment(self):
        event = self.repo.root.parent / "event.json"
        commits = {"base": {"sha": self.sha("main")}, "head": {"sha": self.sha("topic")}}
        event.write_text(
            json.dumps({"pull_request": {"number": 7, "title": "Add areas", **commits}})
        )
        return {
            "GITHUB_ACTIONS": "true",
            "GITHUB_EVENT_PATH": str(event),
            "GITHUB_API_URL": self.url,
            "GITHUB_REPOSITORY": "acme/app",
            "GITHUB_STEP_SUMMARY": str(event.with_name("summary.md")),
            "GITHUB_TOKEN": TOKEN,
        }

    def author(self, own):
        return {
            "user": {"login": "github-actions[bot]", "type": "Bot"}
            if own
            else {"login": "other", "type": "User"}
        }

    def reply(self, comment, body, by):
        """To a comment on the diff, or with None to the request. Only `writer` may push."""
        thread = {"in_reply_to_id": comment["id"]} if comment else {}
        where = self.inline if comment else self.general
        self.add(where, body, **thread)["user"] = {"login": by, "type": "User"}

    def route(self, call, body):
        match call.replace("/repos/acme/app", "").split():
            case "GET", "/user":
                raise Refusal(403, "Resource not accessible by integration")
            case "GET", "/pulls/7":
                return {"head": {"sha": self.sha("topic")}}
            case "GET", "/pulls/7/files":
                return [
                    {"filename": new, **({"patch": text} if text else {})}
                    for _, new, text in self.diffs()
                ]
            case "GET", "/pulls/7/comments":
                return self.inline
            case "GET", "/issues/7/comments":
                return self.general
            case "POST", "/issues/7/comments":
                return self.add(self.general, body["body"])
            case "PATCH", path if path.startswith("/issues/comments/"):
                return self.edit(call, body)
            case "POST", "/pulls/7/reviews":
                return self.review(body)
        raise Refusal(404, "Not Found")

    def review(self, body):
        if (body["event"], body["commit_id"]) != ("COMMENT", self.sha("topic")) or not body["body"]:
            raise Refusal(422, "Unprocessable Entity")
        for comment in body["comments"]:
            ends = {comment["line"], comment.get("start_line", comment["line"])}
            in_one_hunk = any(
                ends <= {new for _, new in hunk} for hunk in self.shown(comment["path"])
            )
            if (
                not in_one_hunk
                or comment.get("start_line", 0) >= comment["line"]
                or comment["side"] != "RIGHT"
            ):
                raise Refusal(422, "Line could not be resolved")
        for comment in body["comments"]:
            self.add(self.inline, **comment)
        return {"id": next(self.ids)}


class GitLab(StandIn):
    TOKEN_HEADER = "PRIVATE-TOKEN"
    ACCOUNTS: ClassVar = {
        "GET /user": {"id": 1},
        "GET /projects/42/members/all/3": {"access_level": 30},
        "GET /projects/42/merge_requests/7": {"description": "All of it"},
        "GET /projects/acme%2Fapp/merge_requests/7": {"target_branch": "main"},
    }

    def environment(self):
        request = {
            "IID": "7",
            "PROJECT_ID": "42",
            "TITLE": "Add areas",
            "DIFF_BASE_SHA": self.commits()["base_sha"],
            "TARGET_BRANCH_NAME": "main",
            "SOURCE_BRANCH_SHA": "" if self.sha("HEAD") == self.sha("topic") else self.sha("topic"),
        }
        self.repo.git("update-ref", "refs/remotes/origin/main", "main")
        general = {
            "GITLAB_CI": "true",
            "CI_API_V4_URL": self.url,
            "CI_COMMIT_SHA": self.sha("HEAD"),
        }
        return (
            general
            | {"GITLAB_TOKEN": TOKEN}
            | {f"CI_MERGE_REQUEST_{key}": value for key, value in request.items()}
        )

    def author(self, own):
        return {"author": {"id": 1 if own else 2}}

    def reply(self, comment, body, by):
        thread = {"thread": comment["id"]} if comment else {}
        where = self.inline if comment else self.general
        self.add(where, body, **thread)["author"] = {"id": {"writer": 3, "visitor": 4}[by]}

    def commits(self):
        base = self.repo.git("merge-base", "main", "topic")
        return {"base_sha": base, "start_sha": self.sha("main"), "head_sha": self.sha("topic")}

    def route(self, call, body):
        if body and re.search(r"(?m)^/\w", body["body"]):
            raise Refusal(500, "A quick action ran")
        match re.sub("/projects/(42|acme%2Fapp)/merge_requests/7", "", call).split():
            case "GET", "/versions":
                return [
                    {name.replace("_", "_commit_"): sha for name, sha in self.commits().items()}
                ]
            case "GET", "/diffs":
                return [
                    {"old_path": old, "new_path": new, "diff": text}
                    for old, new, text in self.diffs()
                ]
            case "GET", "/discussions":
                threads = {}
                for note in self.inline + self.general:
                    threads.setdefault(note.get("thread", note["id"]), []).append(note)
                return [{"notes": notes} for notes in threads.values()]
            case "GET", "/notes":
                return self.inline + self.general
            case "POST", "/notes":
                return self.add(self.general, body["body"])
            case "PUT", path if path.startswith("/notes/"):
                return self.edit(call, body)
            case "POST", "/discussions":
                return self.discussion(body["body"], body["position"])
        raise Refusal(404, "Not found")

    def discussion(self, body, position):
        path, lines = position["new_path"], (position.get("old_line"), position["new_line"])
        known = (position["old_path"], path) in [diff[:2] for diff in self.diffs()]
        if not (
            known
            and self.commits().items() <= position.items()
            and any(lines in h for h in self.shown(path))
        ):
            raise Refusal(400, "line_code can't be blank")
        return self.add(self.inline, body, path=path, line=position["new_line"])
