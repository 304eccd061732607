"""Finds the scripts that reach a change as they are: from tests, docstrings and annotations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zoro.languages.python.variants import trees
from zoro.languages.python.variants.assertions import COMPARING_METHODS
from zoro.languages.python.variants.calls import Module, importable_as
from zoro.languages.python.variants.editing import texts
from zoro.languages.python.variants.origins import Origin, Position
from zoro.languages.python.variants.scripts import scripts_of
from zoro.languages.python.variants.targets import Target
from zoro.languages.python.variants.varying import Parameter, signatures_by_name
from zoro.testing.behaviour.server import Reply
from zoro.testing.behaviour.sides import Host, Sides, Trial
from zoro.testing.behaviour.subject import Subject

MAX_SCRIPTS = 40  # of one test
SLOW_SET_UP = 0.2  # seconds
FIRST_SECONDS = 2.0  # of CPU for a script of unknown cost
LEAST_SECONDS, SECONDS_A_CALL = 0.3, 2e-5  # for its variants


class Seeds:
    def __init__(self, subject: Subject, sides: Sides) -> None:
        self._subject, self._sides = subject, sides
        self._tried: set[tuple[str, str]] = set()
        self._files_read: set[str] = set()
        names = {target.short_name for target in subject.targets.all}
        self._keeps_comparisons = not names.isdisjoint(COMPARING_METHODS)
        values = (it for it in subject.targets.all if it.kind in ("value", "other"))
        self._classes = {
            it.name.partition(".")[0] for it in values if it.kind == "value" or "." in it.name
        }

    def of_test(self, test: str) -> list[Trial]:
        subject = self._subject
        description = self._sides.old.describe(test)
        if not description:
            return []
        origin = self._origin(test, description)
        try:
            scripts = scripts_of(origin, subject.read_test, self._keeps_comparisons)
        except (SyntaxError, ValueError, RecursionError):  # code that cannot be written out again
            return []
        found = self._reaching(origin, scripts)
        if found and origin.path not in self._files_read:
            self._files_read.add(origin.path)
            subject.material.add_calls(subject.privacy.mask(subject.read_test(origin.path)))
        return found

    def without_tests(self, target: Target) -> list[Trial]:
        changed = {it.name for it in self._subject.targets.all if it.path == target.path}
        return self._reaching(None, list(self._module(target).scripts(target, changed)))

    def of_value(self, target: Target) -> Iterator[Trial]:
        """Compares a value itself."""
        script = self._module(target).reading(target)
        place = self._subject.targets.places[target]
        for trial in self._sides.compare(Host(None, {}), [script]):
            # Only a plain value shows all that there is to it.
            if trial.mismatches or any(step.is_plain for step in trial.old.steps.values()):
                yield replace(trial, targets=frozenset([target]), places=frozenset([place]))

    def _module(self, target: Target) -> Module:
        subject = self._subject
        source = subject.old_sources[target.path]
        name = importable_as(source.path, subject.before.ids, subject.policy.base)[1]
        return Module(name, source.text if name else "", subject.new_text(target.path))

    def _origin(self, test: str, description: Reply) -> Origin:
        mask = self._subject.privacy.mask
        return Origin(
            id=test,
            place=Position(*description["place"]),
            owner=description["owner"],
            names=description["names"],
            values={
                name: text for name, text in description["values"].items() if mask(text) == text
            },
            helpers={name: Position(*place) for name, place in description["helpers"].items()},
            rows=description.get("rows", {}),
            cases=description.get("cases", {}),
            has_database=description["has_database"],
            # Only a long time counts, since any other would make the search go by the machine.
            set_up_seconds=int(description["set_up_seconds"] / SLOW_SET_UP) * SLOW_SET_UP,
        )

    def _reaching(self, origin: Origin | None, scripts: Sequence[str]) -> list[Trial]:
        # The cases of one test may come to the same script.
        setting = str((origin.path, origin.owner, origin.cases)) if origin else ""
        scripts = [it for it in dict.fromkeys(scripts) if (setting, it) not in self._tried]
        scripts = scripts[:MAX_SCRIPTS]
        self._tried.update((setting, script) for script in scripts)
        if not scripts:
            return []
        host = Host(origin, {}, seconds=FIRST_SECONDS)
        trials = self._sides.compare(host, scripts, signatures=True)
        trials = [it for it in trials if self._may_reach(it) and not it.old.stop]
        has_set_up = origin is not None and bool(origin.names or origin.has_database)
        apart = has_set_up and bool(trials) and self._leave_state(trials)
        return [replace(trial, host=self._host(trial, apart)) for trial in trials]

    def _may_reach(self, trial: Trial) -> bool:
        """Not all of a change shows as lines that run: take the fields of a dataclass."""
        names = trees.mentioned_names(trees.parse(trial.script))
        return bool(trial.targets or trial.mismatches or self._classes & names)

    def _leave_state(self, trials: list[Trial]) -> bool:
        """Tells whether a script goes otherwise when it is run again in the same process."""
        first = trials[0]
        self._sides.old.send(first.host, [first.script] * 2, signatures=True)
        runs = self._sides.old.results()
        return len(runs) < 2 or (runs[0].steps, runs[0].state) != (runs[1].steps, runs[1].state)

    def _host(self, trial: Trial, apart: bool) -> Host:
        by_place = {
            place: [Parameter(*each) for each in parameters]
            for place, parameters in trial.old.signatures.items()
        }
        seconds = min(LEAST_SECONDS + SECONDS_A_CALL * trial.old.calls, FIRST_SECONDS)
        signatures = signatures_by_name(trial.script, by_place)
        return Host(trial.host.origin, signatures, apart, seconds, self._secrets(trial.script))

    def _secrets(self, script: str) -> tuple[str, ...]:
        masked = self._subject.privacy.mask(script)
        return () if masked == script else tuple(it for it in texts(script) if it not in masked)
