"""Yarn."""

from zoro.forge.managers.model import PackageFolder, Runtime

RUNTIME: Runtime = "node"
LOCK_FILES: tuple[str, ...] = ("yarn.lock",)
MANIFESTS: tuple[str, ...] = ()


def commands(folder: PackageFolder) -> list[str]:
    if "__metadata:" not in folder.text("yarn.lock"):  # Only Yarn 2 and later write that.
        return [
            "# For a package that needs its script, such as a native one, add `npm rebuild NAME`.",
            "npx --yes yarn@1 install --frozen-lockfile --ignore-scripts",
        ]
    return [
        "npm install --global --force --no-audit --no-fund corepack",
        "# For a package that needs its script, such as a native one, add `yarn rebuild NAME`.",
        "yarn install --immutable --mode=skip-build",
    ]
