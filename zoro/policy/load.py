"""Merges a policy's files: maps merge, lists add up, and a rule replaces one with the same id."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from zoro.core.digest import digest
from zoro.core.globs import Globs
from zoro.languages.source import Source
from zoro.policy import model
from zoro.policy.layers import Layer, Read, read_layers
from zoro.policy.linter_codes import check_linter_codes
from zoro.policy.project_rules import merge_linters, merge_rules, merge_scopes
from zoro.policy.schema import PolicySchema, TestsOff, TestsSchema

OWN_FILES = (".opencode/plugins/zoro.js",)  # `zoro init` writes them, in no project's style


def load_policy(file: Path | None, root: Path, base: str, read: Read) -> model.Policy:
    """Gives the defaults when there is no file. `read` gives None for a file that is missing.

    Raises UsageError with the file and the line.
    """
    layers = read_layers(file, root, base, read)
    merged, scopes = _merged(layers, base), merge_scopes(layers, base)
    context, generate = merged.context, merged.generate
    policy = model.Policy(
        base=base,
        files=tuple(layer.file for layer in layers),
        digest=digest(base, *(Source("", layer.data).text for layer in layers)),
        exclude=Globs.of([*OWN_FILES, *merged.exclude], base),
        python=merged.python,
        scopes=scopes,
        linters=merge_linters(layers, base),
        rules=merge_rules(layers, scopes, base),
        severity=merged.severity,
        overrides=tuple(
            model.Override(Globs.of(entry.paths, base), entry.severity)
            for entry in merged.overrides
        ),
        plugins=_plugins(layers),
        options=merged.options,
        mentions={
            rule: origin
            for layer in layers
            if not layer.is_pack
            for rule, origin in _mentions(layer)
        },
        option_origins={key: origin for layer in layers for key, origin in _option_origins(layer)},
        tests=_test_settings(layers, merged.tests),
        sandbox=model.SandboxSettings(
            tuple(merged.sandbox.ports),
            tuple(merged.sandbox.env),
            Globs.of(merged.sandbox.files, base),
        ),
        models={
            role: model.ModelChoice(**dict(choice)) for role, choice in merged.models if choice
        },
        context=model.ContextSettings(
            tuple(context.skills),
            tuple(context.constraints),
            Globs.of(context.hide, base),
            context.prompts,
        ),
        block_on=merged.review.block_on,
        review_token_budget=merged.review.token_budget,
        generate=model.GenerateSettings(
            generate.max_rounds,
            generate.token_budget,
            generate.time_limit,
            Globs.of(generate.protect, base),
            generate.tasks,
        ),
    )
    check_linter_codes(policy)
    return policy


def _merged(layers: Sequence[Layer], base: str) -> PolicySchema:
    """All but `project_rules`, with the path of each named file running from the project's root."""
    merged: dict[str, Any] = {"context": {"prompts": base + model.ContextSettings.prompts}}
    for layer in layers:
        values = layer.settings.model_dump(exclude_unset=True, exclude={"project_rules"})
        context = values.setdefault("context", {})
        context["skills"] = [layer.path(skill) for skill in context.get("skills", ())]
        for section, key in ((values, "python"), (context, "prompts")):
            if key in section:
                section[key] = layer.path(section[key])
        # One model's address and key never suit another.
        models = merged.get("models", {}) | values.get("models", {})
        merged = _merge(merged, values) | {"models": models}
    return PolicySchema.model_validate(merged)


def _merge(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merge(earlier.get(key), value) for key, value in later.items()}
    return earlier + later if isinstance(earlier, list) and isinstance(later, list) else later


def _test_settings(layers: Sequence[Layer], merged: TestsSchema) -> model.TestSettings:
    """The last file that has the key `tests` says whether they are on."""
    enabled = True
    for layer in layers:
        if "tests" in layer.settings.model_fields_set:
            enabled = not isinstance(layer.settings.tests, TestsOff)
    return model.TestSettings(
        command=merged.command,
        quick=merged.quick,
        timeout=merged.timeout,
        enabled=enabled,
        env=merged.env,
        ignore=tuple(merged.ignore),
        mutate=merged.mutate,
        mutate_seconds=merged.mutate_seconds,
        compare_seconds=merged.compare_seconds,
    )


def _plugins(layers: Sequence[Layer]) -> tuple[model.PluginEntry, ...]:
    entries: dict[str, model.PluginEntry] = {}
    for layer in layers:
        for index, name in enumerate(layer.settings.plugins):
            entry = model.PluginEntry(
                name, layer.file.parent, layer.document.origin("plugins", index)
            )
            entries.setdefault(name if name == model.BUILT_IN_PLUGINS else layer.path(name), entry)
    return tuple(entries.values())


def _mentions(layer: Layer) -> Iterator[tuple[str, str]]:
    settings, origin = layer.settings, layer.document.origin
    yield from ((rule, origin("severity", rule)) for rule in settings.severity)
    yield from ((rule, origin("options", rule)) for rule in settings.options)
    for index, override in enumerate(settings.overrides):
        yield from (
            (rule, origin("overrides", index, "severity", rule)) for rule in override.severity
        )


def _option_origins(layer: Layer) -> Iterator[tuple[tuple[str, str], str]]:
    for rule, options in layer.settings.options.items():
        yield from (
            ((rule, option), layer.document.origin("options", rule, option)) for option in options
        )
