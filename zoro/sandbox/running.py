"""One command in the sandbox."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zoro.core.errors import IncompleteError
from zoro.sandbox import seatbelt
from zoro.sandbox.limits import Limits, Ran, supervise
from zoro.sandbox.means import Means, available
from zoro.sandbox.probes import install_probes
from zoro.sandbox.reach import GO_MODULES, readable
from zoro.sandbox.scratch import Scratch
from zoro.sandbox.supervisor import Orders
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.view import Interpreter

LOCALE = ("LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME")
TERMINAL = ("CI", "TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR")
TOOLCHAINS = ("LD_LIBRARY_PATH", "JAVA_HOME", "GOROOT", "NODE_PATH")
PYTHONS = ("CONDA_PREFIX", "PYENV_ROOT", "PYENV_VERSION", "PYTHONPATH")
INHERITED = (*LOCALE, *TERMINAL, *TOOLCHAINS, *PYTHONS)
LOGIN = re.compile(r"://[^/\s]*@")  # a URL with a password or a token
UNATTENDED = {
    "UV_NO_SYNC": "1",
    "UV_OFFLINE": "1",
    "npm_config_update_notifier": "false",
    "npm_config_offline": "true",
}


@dataclass(frozen=True, kw_only=True)
class Sandbox:
    ports: Sequence[int] = ()  # of the host's loopback, that commands may reach
    env: Sequence[str] = ()  # names of the user's variables that they get
    variables: Mapping[str, str] = field(default_factory=dict)  # the policy's, with their values
    python: Interpreter | None = None  # the project's; else Zoro's own is used
    confined: bool = True  # False for --no-sandbox, which leaves only the limits
    untrusted: bool = False  # whether the project's environment came from the change, as in CI
    limits: Limits = field(default_factory=Limits)
    means: Means | None = None  # by default, all that the machine has

    @property
    def executable(self) -> str:
        return str(self.python.executable) if self.python else sys.executable

    def require(self) -> Means:
        """Raises IncompleteError where nothing may be run."""
        if not self.confined:
            return Means()
        if means := available() if self.means is None else self.means:
            return means
        reason = "This machine has no sandbox (see zoro doctor). To run the code without one, pass --no-sandbox."
        raise IncompleteError(reason, "sandbox", "no-sandbox")

    def run(
        self,
        scratch: Scratch,
        command: str | Sequence[str],
        cwd: str = "",
        timeout: float = 60,
        *,
        variables: Mapping[str, str] | None = None,
        programs: Iterable[str] = (),
        results: Path | None = None,
        tick: Callable[[], None] = lambda: None,
    ) -> Ran:
        """Text goes to the shell. `programs` are made readable wherever they are installed, and `results` writable."""
        means = self.require()
        with temporary_folder() as folder:
            home, temporary, probes, mount_point = places = [
                folder / name for name in ("home", "tmp", "probes", "root")
            ]
            for place in (*places, scratch.root / cwd):
                place.mkdir(parents=True, exist_ok=True)
            probing, borrowed = install_probes(probes, scratch, cwd)
            orders = Orders(
                command=["/bin/sh", "-c", command] if isinstance(command, str) else list(command),
                cwd=str(scratch.root / cwd),
                env=self._environment(scratch, home, temporary, {**probing, **(variables or {})}),
                readable=[
                    *readable(scratch, self.python, programs, self.untrusted),
                    str(probes),
                    *borrowed,
                ],
                writable=[str(path) for path in (scratch.root, home, temporary, results) if path],
                mount_point=str(mount_point),
                ports=list(self.ports),
                namespaces=means.namespaces,
                landlock=means.landlock,
                threads=self.limits.threads,
                disk=self.limits.disk,
                memory=self.limits.memory,
            )
            orders = orders._replace(command=seatbelt.wrapped(orders)) if means.seatbelt else orders
            ran = supervise(orders, self.limits, timeout, tick)
        return Ran(ran.status, self.tidy(ran.output, scratch), ran.limit)

    def tidy(self, text: str, scratch: Scratch) -> str:
        """Without the copy's place, which differs from run to run, and without the values of the user's variables."""
        for name in self.env:
            if (
                len(value := os.environ.get(name, "")) >= 12
            ):  # a shorter one is a setting, and would match by chance
                text = text.replace(value, f"${name}")
        return (
            text.replace(f"file://{scratch.root}/", "")
            .replace(f"{scratch.root}/", "")
            .replace(str(scratch.root), ".")
        )

    def _environment(
        self, scratch: Scratch, home: Path, temporary: Path, own: dict[str, str]
    ) -> dict[str, str]:
        programs = Path(self.executable).parent
        env = UNATTENDED | {
            "HOME": str(home) if self.confined else os.path.expanduser("~"),
            "TMPDIR": str(temporary),
            "PATH": os.pathsep.join([str(programs), *os.get_exec_path()]),
            "GOMODCACHE": os.path.expanduser(GO_MODULES),
            "PYTHONUSERBASE": os.environ.get("PYTHONUSERBASE", os.path.expanduser("~/.local")),
        }
        inherited = [name for name in INHERITED if not LOGIN.search(os.environ.get(name, ""))]
        env |= {name: os.environ[name] for name in (*inherited, *self.env) if name in os.environ}
        env |= self.variables
        for name, joint in ("PYTHONPATH", os.pathsep), ("NODE_OPTIONS", " "):
            if name in own and name in env:
                own[name] += joint + env[name].replace(str(scratch.project), str(scratch.root))
        return env | own
