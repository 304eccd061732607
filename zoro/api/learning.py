"""Has the mentor write a rule from a sentence or from a finding, and tests the rule."""

import secrets
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import RootModel, ValidationError

from zoro.agent.door import open_door
from zoro.agent.json_replies import read_json
from zoro.agent.prompts import Prompts
from zoro.api.findings import stored_finding
from zoro.core.digest import digest
from zoro.core.errors import UsageError
from zoro.core.finding import Finding, Unchecked
from zoro.engine.checker import PolicyChecker
from zoro.engine.judging import judge
from zoro.engine.progress import Progress
from zoro.engine.rulebook.examples import ExampleResult, run_examples
from zoro.engine.scheduler import Scheduler
from zoro.languages.source import Source
from zoro.languages.table import language_of, languages_serving
from zoro.models.choosing import NO_FLAGS, ModelFlags, choose_model
from zoro.models.model import ChatMessage, Listener, ModelRequest, Status, Subject, ignore
from zoro.policy.editing import as_yaml, with_item
from zoro.policy.load import load_policy
from zoro.policy.model import POLICY_FILE, Policy, Rule
from zoro.policy.project import ConfiguredProject
from zoro.policy.rule_schema import BY_NAME
from zoro.workspace.change import Change
from zoro.workspace.contents import read_capped
from zoro.workspace.writer import write_files

TRIES = 3
KEYS = ("project_rules", "project_conventions")
FOLDERS_SHOWN = 40
LINES_AROUND = 12


class NoRule(Exception):
    """The reply is no rule that works. The message is written for the model."""


@dataclass(frozen=True)
class Lesson:
    """The mentor's last answer, and what came of it."""

    keys: dict[str, Any]  # of the rule, as a policy has them; empty if the reply had none
    failure: str | None = None  # why the rule cannot be used
    examples: tuple[ExampleResult, ...] = ()
    hits: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """The rule as an item of a policy's list."""
        return as_yaml([self.keys])


def learn_rule(
    project: ConfiguredProject,
    sentence: str = "",
    fingerprint: str | None = None,
    flags: ModelFlags = NO_FLAGS,
    listen: Listener = ignore,
) -> Lesson:
    """Writes nothing. Raises UsageError for an unknown finding, or when no model is chosen."""
    if not sentence.strip() and not fingerprint:
        raise UsageError("Say the rule in a sentence, or name a finding with --from FINGERPRINT.")
    finding = stored_finding(project, fingerprint) if fingerprint else None
    model = open_door(choose_model("mentor", project, flags), project.privacy)
    project.privacy.disclose(sentence)
    prompts = Prompts(project)
    messages: tuple[ChatMessage, ...] = (
        ChatMessage("system", _instructions(prompts)),
        ChatMessage("user", _request(project, prompts, sentence.strip(), finding)),
    )
    subject = Subject(f"learn-{secrets.token_hex(4)}", project.root)
    for _ in range(TRIES):
        reply = model.complete(ModelRequest("mentor", messages, subject=subject, listen=listen))
        keys: dict[str, Any] = {}
        try:
            keys = _keys_in(reply.text)
            return _with_hits(project, _tested(project, keys), finding)
        except NoRule as flaw:
            failure = str(flaw)
        listen(Status("retry", f"The mentor's rule was refused. {failure.splitlines()[0]}"))
        again = prompts.render("learn_retry.j2", failure=failure)
        said = ChatMessage("assistant", reply.text.strip() or "(nothing)")
        messages = (*messages, said, ChatMessage("user", again))
    return Lesson(keys, failure)


def add_rule(project: ConfiguredProject, lesson: Lesson) -> str:
    """Adds the rule to the starting folder's policy, and gives that file's path from the root."""
    path = project.policy().base + POLICY_FILE
    old = read_capped(project.root / path)
    try:
        new = with_item(Source(path, old or b""), KEYS, lesson.keys)
    except ValueError as error:
        raise UsageError(f"{error} Add the rule by hand.") from None
    write_files(project.root, {path: new.data}, {path: old})
    return path


def _instructions(prompts: Prompts) -> str:
    kinds = ("match", *BY_NAME, "replacement")
    served = {kind: ", ".join(languages_serving(kind)) for kind in kinds}
    return prompts.render("learn.j2", languages=served)


def _request(
    project: ConfiguredProject, prompts: Prompts, sentence: str, finding: Finding | None
) -> str:
    policy, files = project.policy(), project.current_files
    paths = [
        path.removeprefix(policy.base)
        for path in files.ids
        if path.startswith(policy.base) and language_of(path) and path not in policy.exclude
        if not project.privacy.is_hidden(path)
    ]
    folders = Counter((path.rpartition("/")[0] or ".", language_of(path)) for path in paths)
    code = ""
    if finding and finding.path and finding.line and not project.privacy.is_hidden(finding.path):
        source = files.source(finding.path)
        lines = project.privacy.masked(source).lines if source else []
        code = "\n".join(lines[max(finding.line - LINES_AROUND, 0) : finding.line + LINES_AROUND])
    return prompts.render(
        "learn_request.j2",
        sentence=sentence,
        finding=finding,
        place=finding and finding.place.removeprefix(policy.base),
        code=code,
        folders=sorted(folders.most_common(FOLDERS_SHOWN)),
        scopes={name: globs.patterns for name, globs in policy.scopes.items() if name != "test"},
        rules=[rule.id for rule in policy.rules],
    )


def _keys_in(reply: str) -> dict[str, Any]:
    try:
        keys = read_json(reply, RootModel[dict[str, Any]]).root
    except ValueError as error:
        why = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        raise NoRule(f"The reply is not one JSON object: {why}") from None
    return {key: value for key, value in keys.items() if value not in (None, [])}


def _tested(project: ConfiguredProject, keys: dict[str, Any]) -> Lesson:
    rule = _rule(project, keys)
    if rule.kind == "ask":
        note = "Only a model can judge this rule, so it is not tested and `zoro check` skips it."
        return Lesson(keys, notes=(note,))
    if not (rule.valid and rule.invalid):
        raise NoRule("The rule needs at least one `valid` and one `invalid` example.")
    results = run_examples(PolicyChecker.current(project, project.policy()), [rule])
    if flawed := [result for result in results if result.verdict != "pass"]:
        told = (f"The {it.name} {it.reason}\n{it.example.code.rstrip()}" for it in flawed)
        raise NoRule("\n\n".join(told))
    return Lesson(keys, examples=tuple(results))


def _rule(project: ConfiguredProject, keys: dict[str, Any]) -> Rule:
    """Reads it as the policy would, so that it may use the policy's scopes and linters."""
    checker = PolicyChecker.current(project, project.policy())
    taken = [*(it.id for it in checker.policy.rules), *(it.rule for it in checker.catalog.plugins)]
    if keys.get("rule") in taken:
        raise NoRule(f"There is a rule `{keys['rule']}` already. Choose another id.")
    if "command" in keys:
        raise NoRule("A `command` cannot be tested by examples. Use another kind.")
    try:
        rule = _policy_with(project, keys).rules[-1]
    except UsageError as error:
        raise NoRule(str(error).partition(": ")[2] or str(error)) from None
    if rule.severity == "off":
        raise NoRule("The rule must not be off.")
    return rule


def _policy_with(project: ConfiguredProject, keys: dict[str, Any]) -> Policy:
    """Gives the starting folder's policy, extended by a file that holds only the rule."""
    policy = project.policy()
    file = project.root / policy.base / "learned.yaml"
    has_own = (project.root / policy.base / POLICY_FILE).is_file()
    extends = {"extends": [POLICY_FILE]} if has_own else {}
    data = as_yaml({**extends, KEYS[0]: {KEYS[1]: [keys]}}).encode()

    def read(path: Path) -> bytes | None:
        return data if path == file else read_capped(path)

    return load_policy(file, project.root, policy.base, read)


def _with_hits(project: ConfiguredProject, lesson: Lesson, finding: Finding | None) -> Lesson:
    """Runs the rule alone, on the files that this policy governs."""
    if not lesson.examples:
        return lesson
    files, whole = project.current_files, _policy_with(project, lesson.keys)
    rule = whole.rules[-1]
    linters = tuple(it for it in whole.linters if it.linter == rule.spec.get("tool"))
    alone = replace(whole, rules=(rule,), linters=linters, plugins=(), mentions={}, options={})
    alone = replace(alone, option_origins={}, digest=digest(whole.digest, "alone"))
    checker = PolicyChecker.current(project, alone)
    paths = tuple(path for path in sorted(files.ids) if project.policy(path).base == whole.base)
    scheduler = Scheduler(lambda path: checker, lambda change, notes: (), Progress(), "")
    results = judge(Change(None, files, paths), scheduler, None)
    hits = sorted((it for it in results.findings if it.rule == rule.id), key=lambda it: it.order)
    notes = []
    if finding and finding.path and all(hit.path != finding.path for hit in hits):
        notes.append(f"It reports nothing in {finding.path}, where the finding was.")
    unchecked = tuple(sorted(results.unchecked, key=lambda item: item.order))
    return replace(lesson, hits=tuple(hits), unchecked=unchecked, notes=tuple(notes))
