"""Keeps one example for each cause: confirmed, as small as it gets, and at its changed line."""

from dataclasses import dataclass, replace
from math import sqrt

from zoro.languages.python.variants.shrinking import size, smaller
from zoro.languages.python.variants.targets import Place
from zoro.testing.behaviour.budget import CAUSES, Budget
from zoro.testing.behaviour.outcomes import Mismatch
from zoro.testing.behaviour.search import Search
from zoro.testing.behaviour.sides import Sides, Trial
from zoro.testing.behaviour.subject import Subject

MAX_CAUSES = 10
MAX_ROUNDS, MAX_SMALLER = 8, 60
MAX_WAYS = 6
MAX_UNDONE = 4  # stretches that are tried for one example
REPEATS = 4  # on each side. One that draws lots must not come out alike each time.
LONGER = 3  # times its usual limit must not be enough for a script that does not end


@dataclass(frozen=True)
class Cause:
    trial: Trial
    place: Place
    spare: Trial | None = None  # shows it in another way, in case no test of the first holds

    @property
    def mismatch(self) -> Mismatch:
        return self.trial.mismatches[0]

    @property
    def other_ways(self) -> list["Cause"]:
        """The other things that differ in its example, and then its spare."""
        others = [it for it in self.trial.mismatches[1:] if it.fact][:MAX_WAYS]
        trials = [replace(self.trial, mismatches=(it,)) for it in others]
        return [Cause(trial, self.place) for trial in (*trials, self.spare) if trial]


class Causes:
    def __init__(self, subject: Subject, sides: Sides, search: Search, budget: Budget) -> None:
        self._subject, self._sides, self._search, self._budget = subject, sides, search, budget
        self.found: list[Cause] = []  # which holds what there was time for

    def find(self) -> None:
        """A second cause is worth more than a smaller example, so shrinking comes last."""
        for example in sorted(self._search.examples, key=self._priority):
            if len(self.found) == MAX_CAUSES or (self.found and not self._budget.left()):
                break
            known = (at for at, cause in enumerate(self.found) if self._explains(cause, example))
            if (index := next(known, None)) is not None:
                self.found[index] = self._with_spare(self.found[index], example)
            elif confirmed := self._confirmed(example):
                place, family = self._blamed(confirmed), _family(confirmed)
                if not any((it.place, _family(it.trial)) == (place, family) for it in self.found):
                    self.found.append(Cause(confirmed, place))
        for index, cause in enumerate(self.found):
            self.found[index] = replace(cause, trial=self._smallest(cause.trial, cause.place))

    def _with_spare(self, cause: Cause, example: Trial) -> Cause:
        if cause.spare or example.mismatches[0].fact == cause.mismatch.fact:
            return cause
        return replace(cause, spare=self._confirmed(example))

    def _priority(self, example: Trial) -> tuple[object, ...]:
        """An example that takes a way which no test takes tells the reader more."""
        mismatch, is_tested = example.mismatches[0], example.jumps <= self._search.tested
        kind = not mismatch.now_raises, bool(mismatch.old.raised), not mismatch.old.is_plain
        return *kind, is_tested, size(example.script)

    def _explains(self, cause: Cause, example: Trial) -> bool:
        if _family(cause.trial) != _family(example):
            return False
        if cause.mismatch.now_raises and cause.mismatch.new == example.mismatches[0].new:
            return True
        if cause.place not in cause.trial.places:
            return self._suspects(example)[0] == cause.place
        if cause.place not in example.places:
            return False
        if len({place.stretch for place in example.places}) == 1 or not self._budget.left(CAUSES):
            return True
        return self._goes_without(cause.place, example) or not self._goes_without(
            cause.place, cause.trial
        )

    def _confirmed(self, example: Trial) -> Trial | None:
        """Keeps the differences that come out alike each time, in new processes."""
        host, repeats = replace(example.host, apart=True), REPEATS
        if example.new.stop:
            host, repeats = replace(host, seconds=LONGER * host.seconds), 1
        trials = [
            *self._sides.compare(host, [example.script] * (repeats - 1), afresh=True),
            *self._sides.compare(host, [example.script], afresh=True),
        ]
        if len(trials) < min(repeats, 2):
            return None
        seen = [{_essence(it) for it in trial.mismatches} for trial in (example, *trials)]
        steady = tuple(
            it for it in trials[0].mismatches if all(_essence(it) in each for each in seen)
        )
        return replace(trials[0], host=example.host, mismatches=steady) if steady else None

    def _smallest(self, example: Trial, place: Place) -> Trial:
        best, tested = example, self._search.tested
        is_tested = example.jumps <= tested
        for _ in range(1 if example.new.stop else MAX_ROUNDS):
            if not self._budget.left(CAUSES):
                break
            scripts = list(filter(best.host.allows, smaller(best.script)))[:MAX_SMALLER]
            trials = map(self._search.without_unsteady, self._sides.compare(best.host, scripts))
            alike = (trial for trial in trials if _is_alike(trial, example, place))
            found = next((it for it in alike if is_tested or not it.jumps <= tested), None)
            if not found:
                break
            best = found
        if best is example or best.new.stop:
            return best
        return self._confirmed(best) or example

    def _blamed(self, example: Trial) -> Place:
        """Gives the likeliest line. A stretch without which the difference goes comes first."""
        suspects = self._suspects(example)
        likeliest = list({place.stretch: place for place in reversed(suspects)}.values())
        likeliest.sort(key=suspects.index)
        if len(likeliest) > 1 and not example.new.stop:
            for place in likeliest[:MAX_UNDONE]:
                if self._budget.left(CAUSES) and self._goes_without(place, example):
                    return place
        return suspects[0]

    def _suspects(self, example: Trial) -> list[Place]:
        """Puts first the lines on the way to the error, then those that go with the difference."""
        targets, mismatch = self._subject.targets, example.mismatches[0]
        frames = mismatch.new.raised.frames if mismatch.new.raised else ()
        on_the_way = [targets.new.places[it] for it in reversed(frames) if it in targets.new.places]
        ran = sorted(example.places, key=lambda it: (-self._suspicion(it, mismatch), it))
        named = [it for it in targets.all if it.short_name in example.script]
        others = [*sorted(example.targets), *named, *targets.all]
        return list(dict.fromkeys([*on_the_way, *ran])) or [targets.places[others[0]]]

    def _suspicion(self, place: Place, mismatch: Mismatch) -> float:
        """Ochiai's measure: high for a line that runs with such differences, and seldom without."""
        differing = self._search.differing[mismatch.kind][place]
        return differing / sqrt(differing + self._search.alike[place] or 1)

    def _goes_without(self, place: Place, example: Trial) -> bool:
        """Tells whether the difference is gone once one stretch of the change is undone."""
        if not (text := self._subject.without(place)):
            return False
        self._sides.new.send(example.host, [example.script], swap=(place.path, text))
        runs = self._sides.new.results()
        trials = (self._sides.trial(example.host, example.script, example.old, run) for run in runs)
        turn, fact, *_ = example.mismatches[0]
        return any(
            not any(
                it.turn < turn or (it.turn == turn and it.fact in (fact, ""))
                for it in trial.mismatches
            )
            for trial in map(self._search.without_unsteady, trials)
        )


def _family(example: Trial) -> str:
    """Differences of one family at one line are one finding."""
    mismatch = example.mismatches[0]
    old, new = mismatch.kind
    if old != new:
        return new or "returns"
    # To accept more and to refuse more are two things, of which a change seldom means both.
    return "refuses" if mismatch.sides[0] == "True" else ""


def _essence(mismatch: Mismatch) -> tuple[object, ...]:
    """The new code may well give another result each time, where the old one gave the same."""
    old, new = mismatch.kind
    return mismatch.turn, mismatch.fact, old, new, mismatch.sides[0] if old == new else None


def _is_alike(trial: Trial, example: Trial, place: Place) -> bool:
    if not trial.mismatches or trial.mismatches[0].kind != example.mismatches[0].kind:
        return False
    return trial.places <= example.places and (place in trial.places or place not in example.places)
