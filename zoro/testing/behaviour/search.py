"""Runs variants on both sides, and goes on from those that get somewhere new."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from zoro.languages.python.variants.material import Material
from zoro.languages.python.variants.shrinking import size
from zoro.languages.python.variants.targets import Place, Target
from zoro.languages.python.variants.varying import variants
from zoro.testing.behaviour.outcomes import mismatches
from zoro.testing.behaviour.sides import Host, Sides, Trial

# Costs are counted in calls, so that the same change is searched alike on every machine.
SCRIPT_COST, FORK_COST, STOP_COST, BATCH_COST = 300, 4_000, 300_000, 100_000
COST_OF_A_SECOND = 400_000
FEWEST, MOST = 8, 64  # variants in a batch
# The search ends after so many variants with nothing new, and more for each start. One that sets
# much code to work has more ways to differ.
PATIENCE, PATIENCE_A_START, MOST_A_START = 150, 100, 1000
MAX_KEPT = 4  # examples that look alike
MAX_CHECKED = 2  # of one batch, but for the first of their look
# The kind of a difference, the changed lines behind it, and whether tests go the same way.
Look = tuple[tuple[str, str], frozenset[Place], bool]


@dataclass
class _Start:
    """A script whose variants are being tried."""

    host: Host
    scripts: Iterator[str]
    weight: int
    cost: int  # of one run
    spent: float


class Search:
    def __init__(self, sides: Sides, material: Material) -> None:
        self._sides, self._material = sides, material
        self._starts: list[_Start] = []
        self._jumps: set[int] = set()
        self._tried: set[tuple[object, str]] = set()
        self._idle, self._patience = 0, PATIENCE
        self._kept: dict[Look, list[Trial]] = defaultdict(list)
        self._unsteady: set[tuple[Host, str]] = set()
        # The hosts of the change's own tests, and the errors that those tests ask for.
        self._new_hosts: set[Host] = set()
        self._expected: set[tuple[str, str]] = set()
        self.tested: set[int] = set()  # the jumps that the seeds take as they are
        self.variants = 0
        self.entered: set[Target] = set()
        self.reached: set[Place] = set()
        # How often each changed line ran with no difference, and with each kind of one.
        self.alike: Counter[Place] = Counter()
        self.differing: dict[tuple[str, str], Counter[Place]] = defaultdict(Counter)

    @property
    def examples(self) -> list[Trial]:
        return [trial for alike in self._kept.values() for trial in alike]

    @property
    def is_over(self) -> bool:
        return not self._starts or self._idle > self._patience

    def add_seeds(self, trials: list[Trial], are_meant: bool = False) -> None:
        """`are_meant` says that the errors which they show are what the change is for."""
        for trial in trials:
            self.tested |= trial.jumps
            if not trial.host.secrets:
                self._material.add_sample(trial.script)
            if are_meant:
                self._new_hosts.add(trial.host)
                self._expected.update(it.kind for it in trial.mismatches if it.new.raised)
            self._add_start(trial, is_new=not trial.jumps <= self._jumps)
        self._learn(trials)

    def step(self) -> None:
        start = min(self._starts, key=lambda start: start.spent)
        origin = start.host.origin
        setting = (origin.path, origin.owner, str(origin.cases)) if origin else None
        untried = (
            it
            for it in filter(start.host.allows, start.scripts)
            if self._is_first_try((setting, it))
        )
        set_up = _set_up_cost(start.host)
        count = max(FEWEST, min(MOST, (BATCH_COST + set_up) // start.cost))
        scripts = list(islice(untried, count))
        trials = self._sides.compare(start.host, scripts)
        if not trials:
            self._starts.remove(start)
        start.spent += (set_up + sum(map(_cost, trials))) / start.weight
        self._idle += len(trials)
        for trial in sorted(trials, key=lambda trial: size(trial.script)):
            if _is_fit(trial) and not trial.jumps <= self._jumps:
                self._add_start(trial, is_new=True)
        self._learn(trials)

    def _is_first_try(self, key: tuple[object, str]) -> bool:
        is_first = key not in self._tried
        self._tried.add(key)
        return is_first

    def _add_start(self, trial: Trial, is_new: bool) -> None:
        self._jumps |= trial.jumps
        self._idle = 0
        self._patience += min(PATIENCE_A_START + 3 * trial.old.calls, MOST_A_START)
        scripts = variants(
            trial.script, trial.host.signatures, self._material, Random(trial.script)
        )
        weight = (3 if trial.places else 1) * (3 if is_new else 1)
        spent = min((start.spent for start in self._starts), default=0)
        spent += _set_up_cost(trial.host) / weight
        self._starts.append(_Start(trial.host, scripts, weight, _cost(trial), spent))

    def _learn(self, trials: list[Trial]) -> None:
        checked = 0
        for trial in sorted(trials, key=lambda trial: size(trial.script)):
            self.variants += 1
            trial = self.without_unsteady(trial)
            if trial.mismatches and self._is_wanted(trial, only_if_new=checked >= MAX_CHECKED):
                checked += 1
                trial = self._checked(trial)
                self._keep(trial)
            if trial.mismatches:
                self.differing[trial.mismatches[0].kind].update(trial.places)
            elif not any(step.raised for step in trial.new.steps.values()):
                self.alike.update(trial.places)
            if trial.mismatches or (_is_fit(trial) and trial.old.is_telling):
                self.entered |= trial.targets
                self.reached |= trial.places

    def without_unsteady(self, trial: Trial) -> Trial:
        if not trial.mismatches:
            return trial
        steady = (it for it in trial.mismatches if (trial.host, it.aspect) not in self._unsteady)
        return replace(trial, mismatches=tuple(steady))

    def _is_wanted(self, trial: Trial, only_if_new: bool) -> bool:
        if trial.host in self._new_hosts and trial.mismatches[0].kind in self._expected:
            return False  # the test itself says so
        alike = self._kept.get(self._look(trial), [])
        if only_if_new:
            return not alike
        return len(alike) < MAX_KEPT or 1.2 * len(trial.script) < len(alike[0].script)

    def _checked(self, trial: Trial) -> Trial:
        """Runs the old code again, since a time or a random number differs from itself too."""
        self._sides.old.send(trial.host, [trial.script])
        for again in self._sides.old.results():
            unsteady = mismatches(trial.old, again, self._sides.is_test)
            self._unsteady.update((trial.host, it.aspect) for it in unsteady)
        return self.without_unsteady(trial)

    def _keep(self, trial: Trial) -> None:
        if not trial.mismatches:
            return
        alike = self._kept[self._look(trial)]
        if not alike:
            self._add_start(trial, is_new=False)
        # Once there are enough it replaces the smallest, since the others are less alike.
        alike[: len(alike) // MAX_KEPT] = [trial]
        alike.sort(key=lambda trial: size(trial.script))

    def _look(self, trial: Trial) -> Look:
        return trial.mismatches[0].kind, trial.places, trial.jumps <= self.tested


def _is_fit(trial: Trial) -> bool:
    """Tells whether the old code took the script's inputs."""
    return bool(trial.mismatches) or (trial.is_understood and not trial.new.stop)


def _set_up_cost(host: Host) -> int:
    return int(COST_OF_A_SECOND * host.origin.set_up_seconds) if host.origin else 0


def _cost(trial: Trial) -> int:
    stops = bool(trial.old.stop) + bool(trial.new.stop)
    return SCRIPT_COST + trial.old.calls + FORK_COST * trial.host.apart + STOP_COST * stops
