"""Where the packages lie that are installed in editable mode."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

# setuptools, `editables` (hatch, pdm) and scikit-build each write a name and then its path.
_NAME_AND_PATH = r"""(["'])([\w.]+)\1\s*[:,]\s*(["'])(/.+?)\3"""


class Editables(NamedTuple):
    folders: list[Path]  # that `.pth` files put on sys.path
    modules: dict[str, Path]  # that import hooks load, by their dotted names and without endings


def editables_in(site: Path) -> Editables:
    """Reads the `.pth` files of a site-packages folder, and the hooks that they import."""
    found = Editables([], {})
    for file in sorted(site.glob("*.pth")):
        for line in _text(file).splitlines():
            if hook := re.match(r"import\s+(\w+)", line):
                found.modules.update(_mapped_by(site / f"{hook[1]}.py"))
            elif line.strip() and not line.startswith("#"):
                found.folders.append(site / line)
    return found


def link_modules(modules: Mapping[str, Path], folder: Path) -> None:
    """Fills an empty folder with links, so that a tool finds each module there under its name."""
    for top in {name.partition(".")[0] for name in modules}:
        target, prefix = modules.get(top), f"{top}."
        inner = {
            name.removeprefix(prefix): path
            for name, path in modules.items()
            if name.startswith(prefix)
        }
        if inner:
            # A real folder stands for the package, since a link would lead into the user's own.
            (folder / top).mkdir()
            link_modules(inner, folder / top)
            for entry in target.iterdir() if target and target.is_dir() else ():
                if not os.path.lexists(folder / top / entry.name):
                    (folder / top / entry.name).symlink_to(entry)
        elif target:
            for ending in ("", ".py", ".pyi"):
                if os.path.exists(f"{target}{ending}"):
                    (folder / f"{top}{ending}").symlink_to(f"{target}{ending}")


def _mapped_by(hook: Path) -> Iterator[tuple[str, Path]]:
    for _, name, _, path in re.findall(_NAME_AND_PATH, _text(hook)):
        if all(part.isidentifier() for part in name.split(".")):
            yield name, Path(path.removesuffix(".py").removesuffix("/__init__"))


def _text(file: Path) -> str:
    return os.fsdecode(file.read_bytes()) if file.is_file() else ""
