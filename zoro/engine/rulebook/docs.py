"""Describes the rules of a policy: YAML rules, plugins and linters alike."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from zoro.core.errors import UsageError
from zoro.core.globs import Globs
from zoro.engine.checker import PolicyChecker
from zoro.engine.linters import linter_named
from zoro.engine.plugins.messages import PluginInfo
from zoro.engine.rulebook.doc import BUILT_IN, RuleDoc
from zoro.engine.rulebook.ruff_docs import ALWAYS_ON, ruff_doc
from zoro.engine.rulebook.stage_docs import STAGE_DOCS
from zoro.engine.rulebook.trials import tidied
from zoro.engine.rules import rule_languages, rule_wants
from zoro.engine.rules.written import either
from zoro.languages.paths import embedded_path, host_path, suffix_of
from zoro.languages.table import HOST_SUFFIXES, LANGUAGES, embedded_in, language_of
from zoro.policy import structures
from zoro.policy.model import LinterEntry, Policy, Rule
from zoro.policy.names import LINTERS, unknown
from zoro.policy.project import ConfiguredProject

Wants = Callable[[str], bool]


def rule_docs(project: ConfiguredProject, path: str | None = None) -> list[RuleDoc]:
    """Returns the rules that are on; with a path from the root, those that apply to it, with their
    severity there.
    """
    policy = project.policy(path)
    if path is None:
        raised = {
            rule
            for entry in policy.overrides
            for rule, level in entry.severity.items()
            if level != "off"
        }
        return [
            doc
            for doc, _ in _described(project, policy, None)
            if doc.severity != "off" or doc.id in raised
        ]
    inner = _embedded_paths(project, path)
    applying = (
        doc
        for doc, wants in _described(project, policy, path)
        if (wants(path) or (doc.languages and any(map(wants, inner)))) and doc.severity != "off"
    )
    return [] if path in policy.exclude else list(applying)


def rule_doc(project: ConfiguredProject, rule: str) -> RuleDoc:
    """Of any rule, on or off. Raises UsageError for an unknown one."""
    policy = project.policy()
    docs = {doc.id: doc for doc, _ in _described(project, policy, None)}
    linter, _, code = rule.partition("/")
    if rule in docs:
        return docs[rule]
    if doc := (ruff_doc(code) if linter == "ruff" else STAGE_DOCS.get(rule)):
        return replace(doc, severity=policy.level(rule, None, doc.severity))
    if linter != "ruff" and code and (linter in LINTERS or f"{linter}/*" in docs):
        raise UsageError(
            f"Zoro has no page for `{rule}`. Look up {code} in the manual of {linter}."
        )
    raise UsageError(unknown("rule", rule, [*docs, *STAGE_DOCS]))


def _embedded_paths(project: ConfiguredProject, path: str) -> list[str]:
    """Gives the name under which the checks see a component's or a notebook's code."""
    source = project.current_files.source(path) if suffix_of(path) in HOST_SUFFIXES else None
    with suppress(ValueError):
        if source and (code := embedded_in(source)):
            return [embedded_path(path, code.suffix)]
    return []


def _described(
    project: ConfiguredProject, policy: Policy, path: str | None
) -> Iterator[tuple[RuleDoc, Wants]]:
    described: list[tuple[RuleDoc, Wants]] = [
        (_of_rule(rule), partial(_rule_wants, rule)) for rule in policy.rules
    ]
    described += [
        (_of_plugin(plugin, policy), plugin.paths.__contains__)
        for plugin in PolicyChecker.current(project, policy).catalog.plugins
    ]
    if any(entry.linter == "ruff" for entry in policy.linters):
        described = _with_ruffs(described)
    described += [(_of_linter(entry), partial(_linter_wants, entry)) for entry in policy.linters]
    described.sort(key=lambda pair: ("/" in pair[0].id, pair[0].id))  # the project's own come first
    return (
        (replace(doc, severity=policy.level(doc.id, path, doc.severity)), wants)
        for doc, wants in described
    )


def _with_ruffs(described: list[tuple[RuleDoc, Wants]]) -> list[tuple[RuleDoc, Wants]]:
    """ruff serves Python for a rule that a plugin serves elsewhere, and they share one page."""
    by_id = {doc.id: (doc, wants) for doc, wants in described}
    for doc in ALWAYS_ON:
        if doc.id in by_id:
            other = by_id[doc.id][0]
            paths, languages = (*doc.paths, *other.paths), (*doc.languages, *other.languages)
            doc = replace(other, paths=paths, languages=languages)
        by_id[doc.id] = doc, partial(_is_in, doc.languages)
    return list(by_id.values())


def _rule_wants(rule: Rule, path: str) -> bool:
    return rule_wants(rule, path, host_path(path))


def _is_in(languages: tuple[str, ...], path: str) -> bool:
    return language_of(path) in languages


def _of_rule(rule: Rule) -> RuleDoc:
    spec = {key: getattr(value, "patterns", value) for key, value in rule.spec.items()}
    if isinstance(spec.get("match"), dict):
        spec["match"] = structures.shown(spec["match"])
    shown = {
        key: either([value.strip()] if isinstance(value, str) else value)
        for key, value in spec.items()
    }
    reports = rule.traits.reports.format(**shown | {"ask": spec.get("ask")})
    remedy = next(
        (
            f"{words} {shown[key]}."
            for key, words in (("fix", "Write"), ("import", "Add"))
            if spec.get(key)
        ),
        None,
    )
    return RuleDoc(
        id=rule.id,
        summary=reports,
        details=rule.message or "",
        severity=rule.severity,
        origin=rule.origin,
        hint=rule.hint or remedy,
        paths=rule.paths.patterns if rule.paths else (),
        languages=() if rule.traits.any_file else tuple(rule_languages(rule)),
        valid=rule.valid,
        invalid=rule.invalid,
    )


def _of_plugin(plugin: PluginInfo, policy: Policy) -> RuleDoc:
    summary, _, details = plugin.doc.partition("\n\n")
    return RuleDoc(
        id=plugin.rule,
        summary=" ".join(summary.split()) or "It has no description.",
        details=details,
        severity=plugin.severity,
        origin=BUILT_IN if plugin.built_in else plugin.origin,
        paths=plugin.paths.patterns,
        languages=_languages_of(plugin.paths),
        options={**plugin.options, **policy.options.get(plugin.rule, {})},
        valid=tuple(map(tidied, plugin.valid)),
        invalid=tuple(map(tidied, plugin.invalid)),
    )


def _languages_of(paths: Globs) -> tuple[str, ...]:
    """Gives the languages whose files, or whose manifests, the patterns name."""
    named = {language_of(pattern) for pattern in paths.patterns if pattern[0] != "!"}
    return tuple(
        name
        for name, language in LANGUAGES.items()
        if name in named
        or not set(language.settings.get("manifest", ())).isdisjoint(paths.patterns)
    )


def _of_linter(entry: LinterEntry) -> RuleDoc:
    rule, summary = (
        f"{entry.linter}/*",
        f"What {entry.linter} reports with {entry.config_file or 'its own settings'}.",
    )
    if entry.linter == "ruff-format":
        rule, summary = "ruff/format", "A file that `ruff format` would change."
    own_levels = (
        ""
        if entry.severity or entry.linter.startswith("ruff")
        else "The linter's own levels decide severity."
    )
    paths = entry.paths.patterns if entry.paths else ()
    return RuleDoc(
        rule, summary, own_levels, entry.severity or "warning", entry.origin, paths=paths
    )


def _linter_wants(entry: LinterEntry, path: str) -> bool:
    readable = bool(entry.command) or path.endswith(linter_named(entry.linter).TRAITS.suffixes)
    return readable and entry.covers(path)
