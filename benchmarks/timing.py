"""Times whole processes, side by side in one run."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent


@dataclass(frozen=True)
class Timed:
    """Commands that run in turn. A run counts only if their output has what `prepare` gave."""

    commands: Sequence[Sequence[str]]
    cwd: Path
    home: Path
    prepare: Callable[[], str] = lambda: ""

    def seconds(self) -> float:
        return self._run(subprocess.Popen.wait)

    def peak_megabytes(self) -> float:
        """The resident memory of all its processes together, sampled in a run that is not timed."""
        samples = [0]

        def sample(process: subprocess.Popen[bytes]) -> None:
            while process.poll() is None:
                with suppress(psutil.Error):
                    top = psutil.Process(process.pid)
                    samples.append(
                        sum(each.memory_info().rss for each in (top, *top.children(recursive=True)))
                    )
                time.sleep(0.01)

        self._run(sample)
        return max(samples) / 1e6

    def _run(self, wait: Callable[[subprocess.Popen[bytes]], object]) -> float:
        expected = self.prepare()
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("PYTHONDONTWRITEBYTECODE", "VIRTUAL_ENV")
        }
        env |= {
            "PATH": f"{BIN}{os.pathsep}{env['PATH']}",
            "ZORO_HOME": str(self.home),
            "PRE_COMMIT_HOME": str(self.home),
            "PREK_HOME": str(self.home),
        }
        with tempfile.TemporaryFile() as output:
            started = time.perf_counter()
            for command in self.commands:
                wait(subprocess.Popen(command, cwd=self.cwd, env=env, stdout=output, stderr=output))
            seconds = time.perf_counter() - started
            output.seek(0)
            text = output.read().decode(errors="replace")
        if expected not in text or "unchecked:" in text:
            raise SystemExit(
                f"{self.commands} did not find `{expected}`, or left files unchecked:\n"
                f"{text[-2000:]}"
            )
        return seconds


def medians(runs: int, *sides: Timed) -> list[float]:
    """The sides take turns, so that drift in the machine's speed falls on all alike."""
    rounds = [[side.seconds() for side in sides] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]
