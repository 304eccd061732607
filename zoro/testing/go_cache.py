"""The folder in which Go keeps a project's builds from one run of its tests to the next."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from zoro.core.digest import digest
from zoro.workspace.change import Snapshot
from zoro.workspace.home import cache_folder
from zoro.workspace.temporary import temporary_folder

IMPORT = re.compile(r'"([\w/]+)"')
KEY = re.compile(r"^HASH.* ([0-9a-f]{64})$", re.MULTILINE)
SETTINGS = {
    "GOENV": "off",
    "GOFLAGS": "",
    "GOPROXY": "off",
    "GOTOOLCHAIN": "local",
    "GOWORK": "off",
}
SECONDS = 600


def kept_go_cache(root: Path) -> Path:
    """Go itself removes the builds that it has not used for some days."""
    folder = Path(cache_folder(), "go", digest(root)[:16])
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def seed_go_cache(folder: Path, files: Snapshot, project: Path) -> None:
    """Fills an empty cache with the user's builds of the standard packages that a project imports.

    The user's own cache cannot serve: it holds other projects' code, and tests could spoil it.
    """
    go = shutil.which("go")
    if not go or Path(go).is_relative_to(project) or any(folder.iterdir()):
        return
    with suppress(OSError, subprocess.SubprocessError), temporary_folder() as sample:
        users = Path(_run(sample, go, "env", "GOCACHE").strip())
        standard = set(_run(sample, go, "list", "std").split())
        names = sorted(standard.intersection(_imports(files)) - {"testing"})
        imports = "".join(f'import _ "{name}"\n' for name in names if "internal" not in name)
        (sample / "go.mod").write_text("module sample\n")
        (sample / "a_test.go").write_text(f"package a\n{imports}")
        (sample / "a.go").write_text("package a\nfunc A() { A() }\n")
        # Go then prints the key of each entry that it uses.
        for key in set(KEY.findall(_run(sample, go, "test", "-cover", GODEBUG="gocachehash=1"))):
            with suppress(OSError, IndexError):
                output = (users / _entry(key, "a")).read_text().split()[2]
                for name in (_entry(output, "d"), _entry(key, "a")):
                    (folder / name).parent.mkdir(exist_ok=True)
                    shutil.copyfile(users / name, folder / name)


def _imports(files: Snapshot) -> Iterator[str]:
    """Yields a few other strings too, which is quicker than parsing a vendor folder."""
    for source in files.sources(path for path in files.ids if path.endswith(".go")):
        yield from IMPORT.findall(source.text.partition("\nfunc ")[0])


def _entry(key: str, kind: str) -> str:
    return f"{key[:2]}/{key}-{kind}"


def _run(folder: Path, *command: str, **variables: str) -> str:
    env = os.environ | SETTINGS | variables
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, timeout=SECONDS)
    return (done.stdout + done.stderr).decode(errors="replace")
