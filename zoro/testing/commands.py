"""Runs the rules that are commands, after a change and if need be before it."""

from collections.abc import Iterator
from dataclasses import replace
from zlib import crc32

from zoro.core.finding import Finding, Proof, Unchecked
from zoro.policy.model import Rule
from zoro.sandbox import Ran
from zoro.testing.plan import TestProgress
from zoro.testing.reading import both_ends, without_escapes
from zoro.testing.running import possible_programs
from zoro.testing.suite import Suite
from zoro.testing.verdicts import MAX_OUTPUT
from zoro.workspace.change import Change, Snapshot


def judge_commands(suite: Suite, change: Change) -> Iterator[Finding | Unchecked]:
    """`change` holds the paths that the suite's policy governs."""
    policy, shard = suite.policy, suite.testbed.project.options.shard
    for rule in policy.rules:
        if rule.kind != "command" or (shard and crc32(rule.id.encode()) % shard[1] != shard[0] - 1):
            continue
        for path in filter(rule.applies_to, change.paths):
            level = policy.level(rule.id, path, rule.severity)
            if level != "off" and path not in policy.exclude:
                found = _judge(suite, change, rule, path)
                yield from [replace(found, severity=level)] if isinstance(found, Finding) else found
                break


def _judge(suite: Suite, change: Change, rule: Rule, path: str) -> Finding | list[Unchecked]:
    command = rule.spec["command"]
    new = _run(suite, change.after, rule)
    if not (new.status or new.limit):
        return []
    old = change.before and _run(suite, change.before, rule)
    if old and (old.status or old.limit):
        said = new.stopped or new.output.strip().rpartition("\n")[2][:200]
        reason = f"`{command}` fails before the change too, so it cannot judge it. {said}".strip()
        return [Unchecked(None, rule.id, "timeout" if new.limit == "time" else "failed", reason)]
    output = both_ends(f"{new.output}{new.stopped}".strip(), MAX_OUTPUT)
    message = rule.message or f"`{command}` fails"
    return Finding(rule.id, message, path=path, hint=rule.hint, proof=Proof(command, output))


def _run(suite: Suite, files: Snapshot, rule: Rule) -> Ran:
    command, testbed = rule.spec["command"], suite.testbed
    timeout = suite.timeout()
    ran = suite.sandbox.run(
        testbed.copy_for_tests(files, suite.policy),
        command,
        suite.policy.base,
        timeout,
        programs=possible_programs(command),
        tick=lambda: suite.plan.listen(TestProgress(f"Running the rule {rule.id}")),
    )
    if ran.limit == "time":
        suite.timeout()  # raises if it was the caller's time that ran out
    return replace(ran, output=testbed.project.privacy.mask(without_escapes(ran.output)))
