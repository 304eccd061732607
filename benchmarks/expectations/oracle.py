"""What git and plain pytest say of a commit's tests. It shares no code with Zoro."""

import json
import os
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.expectations.history import Clone, Commit

OFFLINE = ("unshare", "-rn", "sh", "-c", 'ip link set lo up; exec "$@"', "sh")
# Projects that were tested with nose may have a tests.py, which pytest would pass over.
PYTEST = ("-m", "pytest", "-q", "-p", "no:cacheprovider", "-o", "python_files=test*.py")
SECONDS = 600


@dataclass(frozen=True)
class Oracle:
    clone: Clone
    commit: Commit
    python: Path
    offline: bool = True

    @cached_property
    def new(self) -> dict[str, str]:
        self.clone.check_out(self.commit.id)
        return self._outcomes()

    @cached_property
    def old_on_new_code(self) -> dict[str, str]:
        self.clone.check_out(self.commit.id)
        for path in self.commit.tests:
            file, data = self.clone.root / path, self.clone.content(self.commit.parent, path)
            file.unlink(missing_ok=True)
            if data is not None:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
        return self._outcomes()

    @property
    def passes(self) -> bool:
        return "passed" in self.new.values() and "failed" not in self.new.values()

    @property
    def failing(self) -> list[str]:
        """The old tests, and their files, that fail on the new code."""
        return [test for test, outcome in self.old_on_new_code.items() if outcome == "failed"]

    def confirms(self, rule: str, test: str) -> bool:
        """Tells whether the old test does fail on the new code or, if dropped, no longer runs."""
        if rule == "tests/dropped":
            return self.old_on_new_code.get(test) == "passed" and self.new.get(test) != "passed"
        return not {test, test.partition("::")[0]}.isdisjoint(self.failing)

    def _outcomes(self) -> dict[str, str]:
        file = self.clone.root / ".git" / "outcomes.json"
        file.write_text("{}")
        plugins = Path(__file__).parent
        variables = {
            "PATH": os.environ["PATH"],
            "OUTCOMES": str(file),
            "PYTHONPATH": f"src:.:{plugins}",
        }
        command = [*(OFFLINE if self.offline else ()), str(self.python), *PYTEST]
        command += ["-p", "outcomes", "--continue-on-collection-errors"]
        subprocess.run(
            command, cwd=self.clone.root, env=variables, capture_output=True, timeout=SECONDS
        )
        outcomes: dict[str, str] = json.loads(file.read_text("utf-8"))
        return outcomes
