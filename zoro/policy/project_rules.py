"""Merges the scopes, linters and rules of a policy's files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import get_args

from zoro.core.globs import Globs
from zoro.policy.document import Place
from zoro.policy.example import Example
from zoro.policy.fields import selecting
from zoro.policy.layers import Layer
from zoro.policy.model import Group, LinterEntry, Rule
from zoro.policy.names import SCOPES, unknown
from zoro.policy.rule_schema import KINDS, RuleSchema


def merge_scopes(layers: Sequence[Layer], base: str) -> dict[str, Globs]:
    """A built-in scope holds until a file defines it."""
    defined: dict[str, list[str]] = {}
    for layer in layers:
        for name, patterns in layer.settings.scopes.items():
            try:
                defined[name] = selecting([*defined.get(name, ()), *patterns])
            except ValueError as error:
                raise layer.document.mistake(str(error), "scopes", name) from None
    return {name: Globs.of(patterns, base) for name, patterns in (SCOPES | defined).items()}


def merge_linters(layers: Sequence[Layer], base: str) -> tuple[LinterEntry, ...]:
    """A linter's last entry that covers a file judges it, so one with no file left is dropped."""
    entries = [
        LinterEntry(
            linter=written.linter,
            origin=layer.document.origin("project_rules", "code_style", index),
            config_file=written.config_file and layer.path(written.config_file),
            severity=written.severity,
            command=written.command,
            paths=Globs.of(written.paths, base) or None,
            cross_file=written.cross_file,
        )
        for layer in layers
        for index, written in enumerate(layer.settings.project_rules.code_style)
    ]
    kept: dict[tuple[str, Globs | None], LinterEntry] = {}
    for entry in reversed(entries):
        if (entry.linter, None) not in kept:
            kept.setdefault((entry.linter, entry.paths), entry)
    return tuple(reversed(kept.values()))


def merge_rules(
    layers: Sequence[Layer], scopes: Mapping[str, Globs], base: str
) -> tuple[Rule, ...]:
    @cache
    def joined(*names: str) -> Globs:
        return Globs.of((pattern for name in names for pattern in scopes[name].patterns), base)

    rules: dict[str, Rule] = {}
    for layer in layers:
        own: dict[str, Rule] = {}
        for group, place, written in _written_rules(layer):
            if first := own.get(written.rule):
                raise layer.document.mistake(
                    f"The rule `{first.id}` is already defined at {first.origin}.", *place
                )
            for name in written.scope:
                if name not in scopes:
                    raise layer.document.mistake(unknown("scope", name, scopes), *place, "scope")
            paths = (
                joined(*dict.fromkeys(written.scope))
                if written.scope
                else Globs.of(written.paths, base) or None
            )
            origin = (
                layer.document.origin(*place, "test_id")
                if written.tool
                else layer.document.origin(*place)
            )
            own[written.rule] = _rule(written, group, origin, paths, base)
        rules |= own
    files = tuple(layer.document.name for layer in layers)
    return tuple(replace(rule, policy_files=files) for rule in rules.values())


def _written_rules(layer: Layer) -> Iterator[tuple[Group, Place, RuleSchema]]:
    for group in get_args(Group):
        for index, written in enumerate(getattr(layer.settings.project_rules, group)):
            yield group, ("project_rules", group, index), written


def _rule(written: RuleSchema, group: Group, origin: str, paths: Globs | None, base: str) -> Rule:
    return Rule(
        id=written.rule,
        kind=written.kind,
        traits=KINDS[written.kind],
        spec=written.spec
        | ({"file_name": Globs.of(written.file_name, base)} if written.file_name else {}),
        group=group,
        origin=origin,
        paths=paths,
        severity=written.severity,
        message=written.message,
        hint=written.hint,
        valid=tuple(Example(**dict(example)) for example in written.valid),
        invalid=tuple(Example(**dict(example)) for example in written.invalid),
    )
