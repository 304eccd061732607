"""One command in the sandbox."""

import os
import site
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from zoro.core.errors import IncompleteError
from zoro.sandbox import seatbelt
from zoro.sandbox.home import furnish_home
from zoro.sandbox.installs import installed_copies
from zoro.sandbox.launchers import path_file, with_launchers
from zoro.sandbox.limits import Limits, Ran, supervise
from zoro.sandbox.means import Means, available
from zoro.sandbox.probes import install_probes
from zoro.sandbox.reach import readable
from zoro.sandbox.scratch import Scratch
from zoro.sandbox.supervisor import Orders
from zoro.sandbox.variables import merged, toolchain_variables, users_variables
from zoro.workspace.change import Snapshot
from zoro.workspace.temporary import temporary_folder
from zoro.workspace.view import Interpreter

SHORT_PATH = 40  # characters; the path of a Unix socket has about 100, and tests add to TMPDIR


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
    go_cache: Callable[[Snapshot], Path] | None = None  # gives a folder that outlives a command

    @property
    def executable(self) -> str:
        return str(self.python.executable) if self.python else sys.executable

    def require(self) -> Means:
        """Gives the means of confinement, and raises IncompleteError where nothing may be run."""
        if not self.confined:
            return Means()
        means = available() if self.means is None else self.means
        if means:
            return means
        reason = (
            "This machine has no sandbox (see zoro doctor). "
            "To run the code without one, pass --no-sandbox."
        )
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
        tick: Callable[[], object] = lambda: None,
    ) -> Ran:
        """Runs a command in the copy. Text goes to the shell.

        `programs` are made readable wherever they are installed, and `results` writable. When
        `tick` gives True, the command's time is up.
        """
        means = self.require()
        with temporary_folder() as folder, _short_folder() as temporary:
            home, probes, mount_point = folder / "home", folder / "probes", folder / "root"
            for place in (home, probes, mount_point, scratch.root / cwd):
                place.mkdir(parents=True, exist_ok=True)
            probing, borrowed = install_probes(probes, scratch)
            downloads = furnish_home(home, self.untrusted)

            env = self._environment(scratch, cwd, home, {**probing, **(variables or {})})
            env.setdefault("TMPDIR", "/tmp" if means.namespaces else str(temporary))
            has_go = bool(scratch.snapshot.named("go.mod"))
            builds = self.go_cache(scratch.snapshot) if self.go_cache and has_go else None
            if builds:
                env["GOCACHE"] = str(builds)
            if not means.namespaces:
                env["PATH"] = with_launchers(env["PATH"], probes / "launchers", probes)

            shown = readable(scratch, self.python, programs, self.untrusted, downloads)
            writable = (scratch.root, home, temporary, results, builds)
            orders = Orders(
                command=["/bin/sh", "-c", command] if isinstance(command, str) else list(command),
                cwd=str(scratch.root / cwd),
                env=env,
                readable=[*shown, str(probes), *borrowed, *map(str, scratch.objects)],
                writable=[str(path) for path in writable if path],
                threads=self.limits.threads,
                disk=self.limits.disk,
                memory=self.limits.memory,
                ports=list(self.ports),
                landlock=means.landlock,
                namespaces=means.namespaces,
                mount_point=str(mount_point),
                temporary=str(temporary),
                layered=self._layered(scratch),
                planted=[path_file(packages, probes) for packages in self._site_packages[:1]],
                mirrors=[(str(original), str(scratch.root)) for original in scratch.originals],
            )
            with seatbelt.confined(orders) if means.seatbelt else nullcontext(orders) as final:
                ran = supervise(final, self.limits, timeout, tick)
        return Ran(ran.status, self.tidy(ran.output, scratch), ran.limit)

    def tidy(self, text: str, scratch: Scratch) -> str:
        """Takes out the copy's place, which differs from run to run."""
        text = text.replace(f"file://{scratch.root}/", "").replace(f"{scratch.root}/", "")
        return text.replace(str(scratch.root), ".")

    @property
    def _site_packages(self) -> list[Path]:
        if self.python:
            return list(self.python.site_packages)
        return list(map(Path, site.getsitepackages()))

    def _layered(self, scratch: Scratch) -> list[str]:
        """Lists the folders that the copy only links to, and into which runners still write."""
        return [str(path) for path in (*scratch.linked, *self._site_packages[:1]) if path.is_dir()]

    def _environment(
        self, scratch: Scratch, cwd: str, home: Path, own: dict[str, str]
    ) -> dict[str, str]:
        env = toolchain_variables(self.executable)
        env["HOME"] = str(home) if self.confined else os.path.expanduser("~")
        env |= users_variables(self.env)
        env |= self.variables
        copies = installed_copies(scratch, self._site_packages)
        env["ZORO_INSTALLED"] = "\n".join(f"{name}={file}" for name, file in copies.items())
        source = scratch.root / cwd / "src"
        if not self.python and source.is_dir() and not (source / "__init__.py").exists():
            # A project with no environment of its own is installed nowhere.
            own = own | {"PYTHONPATH": f"{own['PYTHONPATH']}{os.pathsep}{source}"}
        return merged(env, own, scratch)


@contextmanager
def _short_folder() -> Iterator[Path]:
    """Gives a temporary folder, in /tmp if the user's place for them has a long path."""
    with temporary_folder() as folder:
        if len(str(folder)) <= SHORT_PATH or not os.access("/tmp", os.W_OK):
            yield folder
            return
        with TemporaryDirectory(prefix="zoro-", dir="/tmp", ignore_cleanup_errors=True) as short:
            yield Path(short).resolve()
