"""JavaScript plugins, as proxies that a worker calls. One Node process serves them all."""

import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from zoro.core.errors import IncompleteError, UsageError
from zoro.core.finding import Edit, Fix
from zoro.engine.plugins.javascript_queries import Queries
from zoro.languages.javascript import SCRIPT_SUFFIXES
from zoro.policy.example import Example
from zoro.policy.plugin import Context, Plugin, Problem
from zoro.workspace.change import Change
from zoro.workspace.snapshot import Files

HOST = Path(__file__).with_name("javascript_host.mjs")
SCRIPTS = tuple(f"*{suffix}" for suffix in SCRIPT_SUFFIXES)
NO_NODE = "Node is not on PATH, and JavaScript plugins need it. Install Node 18 or later."


def javascript_plugins(file: Path, confined: Files | None = None) -> list[Plugin]:
    """With `confined`, the file is a path in that version, and runs in the sandbox on a copy."""
    exported = _node(confined).ask({"file": str(file)})
    return [JavaScriptPlugin(file, plugin, confined) for plugin in exported]


class JavaScriptPlugin(Plugin):
    def __init__(self, file: Path, exported: dict[str, Any], confined: Files | None) -> None:
        self.file, self.rule, self._confined = file, exported["rule"], confined
        self.exported_functions: list[str] = exported["functions"]
        if not self.exported_functions:
            raise UsageError(
                f"{file.name} exports the rule `{self.rule}`, "
                "but no function `check` or `check_change`."
            )
        self.cross_file = exported.get("crossFile", Plugin.cross_file)
        self.__doc__ = exported.get("description", "")
        self.severity = exported.get("severity", Plugin.severity)
        self.paths = exported.get("paths", SCRIPTS)
        self.options = exported.get("options", {})
        self.timeout = exported.get("timeout", Plugin.timeout)
        self.valid, self.invalid = (_examples(exported[name]) for name in ("valid", "invalid"))

    def check(self, code: str, context: Context) -> list[Problem]:
        known = {name: getattr(context, name) for name in ("path", "language", "options", "before")}
        queries = Queries(context.project)
        return self._call({"source": queries.offer(context.source), "context": known}, queries)

    def check_change(self, change: Change, context: Context) -> list[Problem]:
        queries = Queries(context.project, change.files)
        files = [
            {
                "path": file.path,
                "before": queries.offer(file.before),
                "after": queries.offer(file.after),
            }
            for file in change.files
        ]
        return self._call({"files": files, "context": {"options": context.options}}, queries)

    def _call(self, request: dict[str, Any], queries: Queries) -> list[Problem]:
        request |= {"file": str(self.file), "rule": self.rule}
        return [_problem(**fields) for fields in _node(self._confined).ask(request, queries)]


def _examples(exported: list[str | dict[str, Any]]) -> list[str | Example]:
    return [Example(**example) if isinstance(example, dict) else example for example in exported]


def _problem(fix: list[dict[str, Any]] | None = None, **fields: Any) -> Problem:
    return Problem(fix=Fix(tuple(Edit(**edit) for edit in fix)) if fix else None, **fields)


class _Node:
    """It has pipes of its own, since a plugin may print, and ends with the worker."""

    def __init__(self, confined: Files | None) -> None:
        program = shutil.which(
            "node", path=os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))
        )
        if not program:
            raise IncompleteError(NO_NODE, "node", "missing")
        if confined:
            from zoro.sandbox.capturing import SandboxedServer

            server = SandboxedServer(program, HOST, confined)
            self.requests, self.replies, self._wait = server.requests, server.replies, server.wait
            return
        (its_input, requests), (replies, its_output) = os.pipe(), os.pipe()
        ends = (its_input, its_output)
        nowhere = subprocess.DEVNULL
        process = subprocess.Popen(
            [program, HOST, *map(str, ends)],
            pass_fds=ends,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
        )
        for end in ends:
            os.close(end)
        self.requests, self.replies = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
        self._wait = process.wait

    def ask(self, request: dict[str, Any], queries: Queries | None = None) -> Any:
        reply = self._exchange(request)
        while queries and "query" in reply:
            reply = self._exchange(queries.answer(*reply["query"]))
        if "error" in reply:
            raise IncompleteError(reply["error"], "node")
        return reply["result"]

    def _exchange(self, message: dict[str, Any]) -> dict[str, Any]:
        body = json.dumps(message).encode()
        try:
            self.requests.write(len(body).to_bytes(4) + body)
            self.requests.flush()
            return dict(json.loads(self.replies.readline()))
        except (BrokenPipeError, json.JSONDecodeError):
            _node.cache_clear()  # the next file gets a new process
            raise IncompleteError(
                f"Node ended with status {self._wait()}", "node", "crashed"
            ) from None


_node = cache(_Node)
