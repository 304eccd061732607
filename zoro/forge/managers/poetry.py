"""Poetry."""

import re
import shlex
from typing import Any

from zoro.forge.managers.model import PackageFolder, Runtime, flags, for_tests

RUNTIME: Runtime = "python"
LOCK_FILES: tuple[str, ...] = ("poetry.lock",)
MANIFESTS: tuple[str, ...] = ()


def commands(folder: PackageFolder) -> list[str]:
    manifest, lock = folder.toml("pyproject.toml"), folder.toml("poetry.lock")
    own = manifest.get("tool", {}).get("poetry", {})
    groups = for_tests([*own.get("group", {}), *manifest.get("dependency-groups", {})])
    chosen = flags("--with", groups) + flags("--extras", for_tests(lock.get("extras", {})))
    root = "" if _is_package(folder, manifest.get("project", {}) | own) else " --no-root"
    built = ",".join(sorted({p["name"] for p in lock.get("package", []) if _is_built(p, folder)}))
    return [
        'python -I -m pip install --quiet "poetry>=2.1,<3"',
        "export POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true",
        "# Building runs a package's code, so only those named in NO_BINARY are built.",
        "export POETRY_INSTALLER_ONLY_BINARY=:all:",
        f"export POETRY_INSTALLER_NO_BINARY={shlex.quote(built or ':none:')}",
        f"poetry install --no-interaction{chosen}{root}",
    ]


def _is_built(package: dict[str, Any], folder: PackageFolder) -> bool:
    names = [file["file"] for file in package.get("files", [])]
    return any(not name.endswith(".whl") for name in names) and folder.lacks_wheel(names)


def _is_package(folder: PackageFolder, settings: dict[str, Any]) -> bool:
    """Poetry refuses to install a project whose code is not where its name says."""
    module = re.sub(r"[-_.]+", "_", settings.get("name", "")).lower()
    places = tuple(
        f"{folder.path}{top}{module}{end}" for top in ("", "src/") for end in ("/", ".py")
    )
    return "packages" in settings or any(path.startswith(places) for path in folder.files.ids)
