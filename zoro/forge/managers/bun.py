"""Bun."""

from zoro.forge.managers.model import PackageFolder, Runtime

RUNTIME: Runtime = "node"
LOCK_FILES: tuple[str, ...] = ("bun.lock", "bun.lockb")
MANIFESTS: tuple[str, ...] = ()


def commands(folder: PackageFolder) -> list[str]:
    return [
        "npm install --global --no-audit --no-fund bun",
        "# For a package that needs its script, such as a native one, add `npm rebuild NAME`.",
        "bun install --frozen-lockfile --ignore-scripts",
    ]
