"""Writes a test for each cause, and runs it as a user would, on the old code and on the new."""

import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Literal

from zoro.core.digest import digest
from zoro.languages.paths import folder_of
from zoro.languages.python.variants.claims import Claim
from zoro.languages.python.variants.proofs import proof, standalone_proof
from zoro.testing.behaviour.causes import Cause
from zoro.testing.behaviour.subject import Subject
from zoro.testing.results import TestResult, TestRun

# Runs test files, given by their paths and texts, with a seed for the hashes of strings.
Runner = Callable[[Mapping[str, str], int], TestRun]
# By chance: the old code does not always give that result. Unproved: the test shows nothing.
Standing = Literal["proved", "by-chance", "unproved"]
HASH_SEEDS = (2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Attempt:
    cause: Cause
    claim: Claim
    path: str
    name: str
    test: str

    def results(self, run: TestRun) -> list[TestResult]:
        """Gives those of its test, or else the failure that kept the test from running."""
        of_file = [it for it in run.results.values() if it.path == self.path]
        return [it for it in of_file if self.name in it.id] or [it for it in of_file if it.failed]


@dataclass(frozen=True)
class Proved:
    attempt: Attempt
    standing: Standing
    output: str


def attempt(
    cause: Cause, subject: Subject, runner: str, folder: str, bare: bool = False
) -> Attempt:
    """`folder` is for a proof that comes from no test. A `bare` one only makes the call."""
    trial = cause.trial
    claim, origin = cause.mismatch.claim(trial.old), trial.host.origin
    if bare:
        claim = replace(claim, fact="")
    targets = [it for it in subject.targets.all if it.path == cause.place.path]
    nearest = min(
        targets, key=lambda it: (it not in trial.targets, abs(it.line - cause.place.line))
    )
    name = f"test_{nearest.short_name.strip('_').lower()}_as_before"
    if origin:
        folder = folder_of(origin.path)
        test = proof(name, trial.script, claim, runner, origin, subject.read_test)
    else:
        test = standalone_proof(name, trial.script, claim, runner)
    return Attempt(cause, claim, f"{folder}{name}_{digest(test)[:6]}.py", name, test)


def prove(attempts: Sequence[Attempt], old: Runner, new: Runner, twice: bool) -> list[Proved]:
    """With `twice`, each must pass in two processes, since it may go by an address."""
    if not attempts:
        return []
    with ThreadPoolExecutor(1) as thread:
        on_old = thread.submit(_on_old, attempts, old, twice)
        outputs = _on_new(attempts, new)
    standings = on_old.result()
    for path, standing in standings.items():
        if standing == "proved" and not outputs[path]:
            standings[path] = "unproved"
    return [Proved(it, standings[it.path], outputs[it.path]) for it in attempts]


def _on_new(attempts: Sequence[Attempt], new: Runner) -> dict[str, str]:
    """Gives how each fails. One that may end the runner must not take the others with it."""
    harmless = [it for it in attempts if not it.claim.limit]
    outputs: dict[str, str] = {}
    for group in filter(None, [harmless, *([it] for it in attempts if it.claim.limit)]):
        run = new(_files(group), 1)
        outputs |= {it.path: _failure(it, run) for it in group}
    return outputs


def _files(attempts: Sequence[Attempt]) -> dict[str, str]:
    return {it.path: it.test for it in attempts}


def _failure(attempt: Attempt, run: TestRun) -> str:
    if attempt.claim.limit and run.is_cut_short:
        return run.problem
    return next((it.text or "It failed." for it in attempt.results(run) if it.failed), "")


def _on_old(attempts: Sequence[Attempt], old: Runner, twice: bool) -> dict[str, Standing]:
    run = old(_files(attempts), 1)
    standings = {it.path: _standing(it, run) for it in attempts}
    # The same things in another order may be a set's, which goes by the seed.
    for seed in HASH_SEEDS:
        passing = (it for it in attempts if standings[it.path] == "proved")
        doubtful = [it for it in passing if _is_reordered(it) or (twice and seed == HASH_SEEDS[0])]
        if doubtful:
            run = old(_files(doubtful), seed)
            standings |= {it.path: _standing(it, run) for it in doubtful}
    return standings


def _standing(attempt: Attempt, run: TestRun) -> Standing:
    results = attempt.results(run)
    failures = [it for it in results if it.failed]
    if not failures:
        return "proved" if any(it.outcome == "passed" for it in results) else "unproved"
    gave_another = (
        it.outcome == "failed" and re.search("AssertionError|E +assert ", it.text)
        for it in failures
    )
    return "by-chance" if all(gave_another) else "unproved"


def _is_reordered(attempt: Attempt) -> bool:
    before, after = attempt.cause.mismatch.sides
    return sorted(before) == sorted(after)
