"""What Zoro would use in a project, and what is missing. It calls no model."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from zoro.agent.visibility import read_skills
from zoro.api.extras import EXTRAS
from zoro.api.hooks import CommitHook
from zoro.api.toolchain import Toolchain
from zoro.core.errors import IncompleteError, ZoroError
from zoro.core.listing import first_few
from zoro.core.report import Report
from zoro.engine.check import Check
from zoro.engine.checker import PolicyChecker
from zoro.engine.findings.conceal import masked_report
from zoro.engine.linters.adapter import LinterCheck
from zoro.engine.linters.linter import UNUSED, is_default
from zoro.engine.plugins.catalog import PluginHome, load_catalog
from zoro.engine.plugins.checks import PluginCheck
from zoro.languages.paths import folder_of
from zoro.languages.table import LANGUAGES, language_of
from zoro.models.choosing import find_model, model_lacks
from zoro.models.model import Role
from zoro.policy.model import POLICY_FILE, Policy
from zoro.policy.project import ConfiguredProject
from zoro.sandbox import protections
from zoro.testing import find_test_command
from zoro.testing.plan import TestPlan, TestProgress
from zoro.testing.stage import examine_tests
from zoro.testing.testbed import Testbed

# `missing` is for what the policy asks for, `absent` for what Zoro can do without, and `failed`
# for tests.
State = Literal["ok", "absent", "missing", "failed"]


@dataclass(frozen=True)
class Diagnosis:
    state: State
    name: str
    detail: str  # with the remedy, unless it is ok


def examine(project: ConfiguredProject) -> dict[str, list[Diagnosis]]:
    """For the starting folder's policy. Raises UsageError when that is invalid."""
    policy = project.policy()
    return {topic: _gather(topic, look(project, policy)) for topic, look in TOPICS.items()}


def examine_suite(
    project: ConfiguredProject, listen: Callable[[TestProgress], None], sandbox: bool = True
) -> Report:
    """Runs all the tests of the starting folder's policy on the work tree."""
    plan = TestPlan(everything=True, listen=listen)
    with Testbed(project, confined=sandbox) as testbed:
        report = examine_tests(testbed, project.current_files, plan)
    return masked_report(report, project.privacy)


def _gather(topic: str, facts: Iterator[Diagnosis]) -> list[Diagnosis]:
    """One topic's failure costs the others nothing."""
    found = []
    try:
        for fact in facts:
            found.append(fact)
    except ZoroError as error:
        found.append(Diagnosis("missing", topic.lower(), str(error)))
    return found


def _project(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    if project.git:
        yield Diagnosis("ok", "git", project.git.run("version").decode().split()[2])
    else:
        yield Diagnosis(
            "absent", "git", "No repository, so there is no change to judge. Run `git init`."
        )
    if own := project.options.config or next(
        (file for file in policy.files if file.name == POLICY_FILE), None
    ):
        yield Diagnosis(
            "ok", "policy", f"{os.path.relpath(own)}, with {len(policy.rules)} of its own rules"
        )
    else:
        yield Diagnosis(
            "absent", "policy", f"No {POLICY_FILE}, so the defaults apply. `zoro init` writes one."
        )
    if project.git:
        runs, text = CommitHook(project.git).verdict()
        yield Diagnosis("ok" if runs else "absent", "commit hook", text)
    tools = Toolchain(project.settings, policy.base)
    if tools.has_code(*LANGUAGES["python"].suffixes) or policy.python or project.options.python:
        yield _interpreter(project, policy)
    yield from _packages(project, tools)
    yield from (Diagnosis("ok", "skill", skill.path) for skill in read_skills(project))


def _interpreter(project: ConfiguredProject, policy: Policy) -> Diagnosis:
    if python := project.interpreter(policy):
        return Diagnosis("ok", "python", "{}.{} at {}".format(*python.version, python.executable))
    remedy = "Create .venv, or name one with `python` in the policy."
    return Diagnosis("absent", "python", f"No project interpreter. {remedy}")


def _packages(project: ConfiguredProject, tools: Toolchain) -> Iterator[Diagnosis]:
    for manager in tools.other_managers:
        yield Diagnosis("ok", "packages", f"{manager.name}, by {manager.file}")
    if node := tools.node_manager:
        folders = [root / folder_of(node.file) for root in project.checkouts.roots]
        if any((it / name).exists() for it in folders for name in ("node_modules", ".pnp.cjs")):
            yield Diagnosis("ok", "packages", f"{node.name}, by {node.file}")
        else:
            remedy = f"None is installed. Run `{node.name} install`."
            yield Diagnosis("absent", "packages", f"{node.name}, by {node.file}. {remedy}")
    if tools.tsconfigs:
        yield Diagnosis("ok", "tsconfig", first_few(tools.tsconfigs, 3))


def _tools(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    tools = Toolchain(project.settings, policy.base)
    code = [path for path in tools.code if path not in policy.exclude]
    checks = (_for_code(check, code) for check in PolicyChecker.current(project, policy).checks)
    facts = {fact for check in checks if check for fact in _tool(check)}
    listed = {entry.linter for entry in policy.linters}
    for name, file in tools.configured_linters():
        if name not in listed:
            remedy = f"To run it, add `{name}` to `project_rules.code_style` in the policy."
            facts.add(Diagnosis("absent", name, f"The project has {file}. {remedy}"))
    yield from sorted(facts, key=lambda fact: fact.name)


def _for_code(check: Check, code: list[str]) -> Check | None:
    """Leaves out what Zoro's packs have for a language that the project lacks."""
    if isinstance(check, PluginCheck):  # The packages behind the built-in rules read only Python.
        return check if "python" in map(language_of, code) else None
    is_packs = isinstance(check, LinterCheck) and check.entry.origin.startswith("zoro:")
    return None if is_packs and not any(map(check.wants, code)) else check


def _tool(check: Check) -> Iterator[Diagnosis]:
    try:
        if isinstance(check, LinterCheck):
            program = check.linter.program(check.project, check.entry, check.project.base)
            version = check.versions().get(check.name)
            if reason := check.too_old(version):
                raise IncompleteError(reason, check.name)
            version = version or "(version unknown)"
            yield Diagnosis(
                "ok",
                check.name,
                f"{version} at {program.files[0] if program.files else program.command[0]}",
            )
        else:
            yield from (
                Diagnosis("ok", name, version) for name, version in check.versions().items()
            )
    except IncompleteError as error:
        if not (isinstance(check, LinterCheck) and is_default(check.entry)):
            yield Diagnosis("missing", check.name, str(error))
        elif error.cause != UNUSED or any(map(_is_typescript, check.project.files.ids)):
            yield Diagnosis("absent", check.name, str(error))


def _is_typescript(path: str) -> bool:
    return path.endswith(LANGUAGES["typescript"].suffixes) and not path.endswith(".d.ts")


def _plugins(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    catalog = load_catalog(policy, PluginHome(project.root), project.cache)
    yield Diagnosis(
        "ok", "built in", f"{sum(plugin.built_in for plugin in catalog.plugins)} checks"
    )
    yield from (
        Diagnosis("ok", plugin.rule, plugin.origin)
        for plugin in catalog.plugins
        if not plugin.built_in
    )
    yield from (Diagnosis("missing", item.check, item.reason) for item in catalog.broken)


def _tests(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    if not policy.tests.enabled:
        yield Diagnosis("absent", "command", "The policy has `tests: off`, so no tests run.")
    elif command := policy.tests.command or find_test_command(project.settings, policy.base):
        yield Diagnosis("ok", "command", command)
    else:
        remedy = "Name them with `tests: {command: ...}` in the policy."
        yield Diagnosis("absent", "command", f"No tests were found. {remedy}")
    for rule in policy.rules:
        if rule.kind != "command":
            continue
        command = rule.spec["command"].strip()
        if not policy.tests.enabled or policy.level(rule.id, None, rule.severity) == "off":
            yield Diagnosis("absent", f"rule {rule.id}", f"It is off: {command}")
        else:
            files = " ".join(rule.paths.patterns) if rule.paths else "any file"
            yield Diagnosis("ok", f"rule {rule.id}", f"{command} (on a change to {files})")


def _sandbox(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    yield from (
        Diagnosis("ok" if item.holds else "absent", item.name, item.how) for item in protections()
    )


def _models(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    for role in get_args(Role):
        choice, lacking = find_model(role, project), model_lacks(role, project)
        if choice:
            yield Diagnosis("missing" if lacking else "ok", role, lacking or choice.model)
        else:
            yield Diagnosis(
                "absent", role, "None is chosen. Set ZORO_MODEL, or `models` in the policy."
            )


def _extras(project: ConfiguredProject, policy: Policy) -> Iterator[Diagnosis]:
    for extra in EXTRAS:
        if extra.installed:
            yield Diagnosis("ok", extra.name, f"{extra.purpose} can run")
        else:
            yield Diagnosis("absent", extra.name, f"{extra.purpose} needs it. {extra.remedy}")


TOPICS: dict[str, Callable[[ConfiguredProject, Policy], Iterator[Diagnosis]]] = {
    "Project": _project,
    "Tools": _tools,
    "Plugins": _plugins,
    "Tests": _tests,
    "Sandbox": _sandbox,
    "Models": _models,
    "Extras": _extras,
}
