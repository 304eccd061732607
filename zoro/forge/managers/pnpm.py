"""pnpm."""

import re

from zoro.forge.managers.model import PackageFolder, Runtime

RUNTIME: Runtime = "node"
LOCK_FILES: tuple[str, ...] = ("pnpm-lock.yaml",)
MANIFESTS: tuple[str, ...] = ()
BY_LOCK_FORMAT = {"5": "7", "6": "8"}  # the last pnpm that reads each old format
PINNED = r"""$(node -p 'require("./package.json").packageManager.match(/@([\d.]+)/)[1]')"""


def commands(folder: PackageFolder) -> list[str]:
    lock = folder.text("pnpm-lock.yaml")
    lock_format = re.search(r"lockfileVersion: '?(\d+)", lock)
    version = BY_LOCK_FORMAT.get(lock_format[1] if lock_format else "", "10")
    if re.search(r'"packageManager":\s*"pnpm@', folder.text("package.json")):
        version = PINNED
    # A lock file that was made with hooks is refused without them.
    hooks = "" if "pnpmfileChecksum" in lock else " --ignore-pnpmfile"
    return [
        f'npm install --global --no-audit --no-fund "pnpm@{version}"',
        "# For a package that needs its script, such as a native one, add `pnpm rebuild NAME`.",
        f"pnpm install --frozen-lockfile --ignore-scripts{hooks}",
    ]
