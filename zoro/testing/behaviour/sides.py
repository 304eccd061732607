"""The old code and the new, each ready to run scripts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from zoro.languages.python.variants.origins import Origin
from zoro.languages.python.variants.targets import Line, Place, Target, Watch
from zoro.languages.python.variants.varying import Signatures
from zoro.testing.behaviour.outcomes import Mismatch, Run, is_understood, mismatches
from zoro.testing.behaviour.server import Ended, Reply, Server

LINE_BITS = 20  # of each line in a jump, as the probe packs it
MAX_RESTARTS = 3
PATIENCE = 2  # seconds, after which the rest of a request's scripts are left out


@dataclass(frozen=True, eq=False)
class Host:
    """The setting in which a script and its variants run."""

    origin: Origin | None  # the test in whose place they run, if any
    signatures: Signatures
    apart: bool = False  # each needs a process of its own, since it leaves something behind
    seconds: float = 1  # of CPU for each
    secrets: tuple[str, ...] = ()  # the seed's literals that hold one

    def allows(self, script: str) -> bool:
        """A secret must stay whole, or it would no longer be masked."""
        return all(secret in script for secret in self.secrets)


class Side:
    def __init__(self, start: Callable[[], Server], watch: Watch) -> None:
        self._start, self.watch = start, watch
        self._server = start()
        self._greeting: Reply | None = None
        self._restarts = 0
        by_file: dict[str, list[int]] = {}
        for path, line in watch.targets:
            by_file.setdefault(path, []).append(line)
        self._watched = list(by_file.items())

    @property
    def greeting(self) -> Reply:
        if self._greeting is None:
            self._greeting = self._server.receive()
        return self._greeting

    def dismiss(self) -> None:
        self._server.dismiss()

    def close(self) -> None:
        self._server.close()

    def describe(self, test: str) -> Reply | None:
        self._send({"test": test})
        return self._receive().get("test")

    def send(
        self,
        host: Host,
        scripts: Sequence[str],
        *,
        afresh: bool = False,
        signatures: bool = False,
        swap: tuple[str, str] | None = None,
    ) -> None:
        """`afresh` sets the test up anew, and `swap` puts another text in the place of a file."""
        self._send(
            {
                "test": host.origin and host.origin.id,
                "scripts": scripts,
                "apart": host.apart,
                "seconds": host.seconds,
                "patience": PATIENCE + 4 * host.seconds,
                "watched": self._watched,
                "afresh": afresh,
                "signatures": signatures,
                "swap": swap,
            }
        )

    def results(self) -> list[Run]:
        """Gives the runs of the first scripts that were sent, or of all."""
        return list(map(Run.read, self._receive().get("results", ())))

    def lines(self, run: Run) -> Iterator[Line]:
        for jump in run.jumps:
            yield self._watched[jump >> 2 * LINE_BITS][0], jump % (1 << LINE_BITS)

    def _send(self, request: Reply) -> None:
        if self.greeting:
            self._server.send(request)

    def _receive(self) -> Reply:
        """A script that takes the whole runner down costs only its own request."""
        try:
            return self._server.receive()
        except Ended:
            self._restarts += 1
            if self._restarts > MAX_RESTARTS:
                raise
        self._server.close()
        self._server, self._greeting = self._start(), None
        return {}


@dataclass(frozen=True)
class Trial:
    """One script, run on both sides."""

    host: Host
    script: str
    old: Run
    new: Run
    places: frozenset[Place]  # the changed lines that ran
    targets: frozenset[Target]
    mismatches: tuple[Mismatch, ...]
    is_understood: bool  # by the old code

    @cached_property
    def jumps(self) -> set[int]:
        return {*self.new.jumps, *(-jump for jump in self.old.jumps)}


@dataclass(frozen=True)
class Sides:
    old: Side
    new: Side
    is_test: Callable[[str], bool]

    def compare(
        self, host: Host, scripts: Sequence[str], afresh: bool = False, signatures: bool = False
    ) -> list[Trial]:
        """Gives the trials of the first scripts, or of all."""
        if not scripts:
            return []
        self.old.send(host, scripts, afresh=afresh, signatures=signatures)
        self.new.send(host, scripts, afresh=afresh)
        runs = zip(scripts, self.old.results(), self.new.results(), strict=False)
        return [self.trial(host, *each) for each in runs]

    def trial(self, host: Host, script: str, old: Run, new: Run) -> Trial:
        places: set[Place] = set()
        targets: set[Target] = set()
        for side, run in ((self.old, old), (self.new, new)):
            lines = set(side.lines(run))
            places.update(side.watch.places[line] for line in lines & side.watch.places.keys())
            targets.update(*(side.watch.targets.get(line, ()) for line in lines))
        found = tuple(mismatches(old, new, self.is_test))
        fits = is_understood(old, self.is_test)
        return Trial(host, script, old, new, frozenset(places), frozenset(targets), found, fits)
