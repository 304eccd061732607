"""npm."""

from zoro.forge.managers.model import PackageFolder, Runtime

RUNTIME: Runtime = "node"
LOCK_FILES: tuple[str, ...] = ("package-lock.json", "npm-shrinkwrap.json")
MANIFESTS: tuple[str, ...] = ("package.json",)


def commands(folder: PackageFolder) -> list[str]:
    verb = "ci" if any(map(folder.has, LOCK_FILES)) else "install --no-package-lock"
    return [
        "# For a package that needs its script, such as a native one, add `npm rebuild NAME`.",
        f"npm {verb} --ignore-scripts --no-audit --no-fund",
    ]
