"""Any command that takes file names and prints SARIF."""

import json
import re
import shlex
from collections.abc import Iterator
from typing import Any

from zoro.core.finding import Finding, Severity
from zoro.engine.check import Outcome
from zoro.engine.linters.linter import CHARACTERS, UTF16, Batch, span
from zoro.engine.linters.programs import Program, executable
from zoro.engine.linters.traits import Traits
from zoro.languages.source import Source
from zoro.policy.model import LinterEntry
from zoro.workspace.view import ProjectView

LEVELS: dict[str, Severity] = {"error": "error", "note": "info", "none": "info"}
NOTIFICATIONS = ("toolExecutionNotifications", "toolConfigurationNotifications")
Json = dict[str, Any]


def _named_files(command: str) -> Iterator[str]:
    """A script or a settings file that the command names is the policy's, not the change's."""
    if "\n" not in command.strip():
        yield from (
            word
            for word in re.findall(r"[\w./-]+", command)
            if "." in word.strip(".") or "/" in word
        )
        for module in re.findall(r"\s-m\s*([\w.]+)", command):
            yield from (
                module.replace(".", "/") + ending
                for ending in (".py", "/__init__.py", "/__main__.py")
            )


TRAITS = Traits(suffixes=("",), reach="project", includes=_named_files, version_flag=None)


def program(project: ProjectView, entry: LinterEntry, folder: str) -> Program:
    name, *arguments = shlex.split(entry.command or "")
    if "/" in name:
        return Program((name, *arguments), (project.root / folder / name,))
    own = [project.python.executable.parent] if project.python else []
    install = f"Install it, or correct `command` at {entry.origin}."
    found = executable(name, project, install, [*own, project.root / folder / "node_modules/.bin"])
    return Program((*found.command, *arguments), found.files)


def lint(batch: Batch) -> Outcome:
    script = (batch.cwd / batch.program.command[0]).resolve()
    if batch.view != batch.project.root and script.is_relative_to(batch.view) and script.is_file():
        script.chmod(0o700)  # a copy, made without its mode
    done = batch.run(*batch.files)
    if '"runs"' not in done.stdout:
        raise batch.ended(done)
    runs = json.JSONDecoder().raw_decode(done.stdout, done.stdout.index("{"))[0]["runs"]
    if not runs:
        raise batch.failure("reported no run")
    for invocation in (invocation for run in runs for invocation in run.get("invocations", ())):
        notes = (note for kind in NOTIFICATIONS for note in invocation.get(kind, ()))
        errors = [note["message"].get("text", "") for note in notes if note.get("level") == "error"]
        if errors or invocation.get("executionSuccessful") is False:
            raise batch.failure(f"says that its run failed. {' '.join(errors)}")
    if done.returncode and not any(run["results"] for run in runs):
        raise batch.failure(
            f"reported nothing, yet ended with status {done.returncode}. {done.stderr}"
        )
    return Outcome(tuple(finding for run in runs for finding in _findings(batch, run)))


def _findings(batch: Batch, run: Json) -> Iterator[Finding]:
    tool = run.get("tool", {})
    components = (*tool.get("extensions", ()), tool.get("driver", {}))
    by_id = {
        rule.get("id"): rule for component in components for rule in component.get("rules") or ()
    }
    unit = CHARACTERS if run.get("columnKind") == "unicodeCodePoints" else UTF16
    for result in filter(_stands, run["results"]):
        physical = (result.get("locations") or [{}])[0].get("physicalLocation", {})
        if not (source := _source(batch, _path(run, physical.get("artifactLocation", {})))):
            continue
        reference = {
            "id": result.get("ruleId"),
            "index": result.get("ruleIndex", -1),
            **result.get("rule", {}),
        }
        component = components[reference.get("toolComponent", {}).get("index", -1)]
        rule = by_id.get(reference["id"]) or (
            component["rules"][reference["index"]] if reference["index"] >= 0 else {}
        )
        region = physical.get("region", {})
        line = region.get("startLine")
        place = span(
            source,
            unit,
            1,
            line,
            region.get("startColumn"),
            region.get("endLine", line),
            region.get("endColumn"),
        )
        default = (
            rule.get("defaultConfiguration", {}).get("level")
            if result.get("kind", "fail") == "fail"
            else "none"
        )
        severity = LEVELS.get(result.get("level") or default, "warning")
        hint = f"See {rule['helpUri']}" if rule.get("helpUri") else rule.get("help", {}).get("text")
        message = _message(
            result["message"],
            component.get("globalMessageStrings", {}),
            rule.get("messageStrings", {}),
        )
        yield batch.finding(
            source,
            reference["id"] or rule.get("id") or "result",
            message,
            severity,
            hint=hint,
            **place,
        )


def _stands(result: Json) -> bool:
    suppressed = any(
        item.get("status", "accepted") == "accepted" for item in result.get("suppressions") or ()
    )
    return not (
        suppressed
        or result.get("kind") in ("pass", "notApplicable")
        or result.get("baselineState") == "absent"
    )


def _source(batch: Batch, path: str) -> Source | None:
    """Gives None for a file that was not asked about, and the first file if none is named."""
    if (source := batch.source(path)) or (batch.cwd / path).is_file():
        return source
    if not (batch.cwd / path).is_dir():
        raise batch.failure(f"reported on {path}, which is no file here")
    return next(iter(batch.sources.values()))


def _path(run: Json, artifact: Json) -> str:
    from urllib.parse import unquote

    if "uri" not in artifact and "index" in artifact:
        artifact = run["artifacts"][artifact["index"]]["location"]
    uri, bases = artifact.get("uri", ""), dict(run.get("originalUriBaseIds", {}))
    while (
        uri
        and not uri.startswith(("file:", "/"))
        and (artifact := bases.pop(artifact.get("uriBaseId"), {}))
    ):
        uri = artifact.get("uri", "") + uri
    return unquote(re.sub(r"^file:(//[^/]*)?", "", uri))


def _message(message: Json, shared: Json, own: Json) -> str:
    text: str = message.get("text") or (own.get(message["id"]) or shared[message["id"]])["text"]
    if not (arguments := message.get("arguments")):
        return text  # many tools do not double their braces, and so theirs stay as they are
    return re.sub(
        r"\{(\d+)\}|\{\{|\}\}",
        lambda found: arguments[int(found[1])] if found[1] else found[0][0],
        text,
    )
