"""uv."""

from typing import Any

from zoro.forge.managers.model import PackageFolder, Runtime, flags, for_tests

RUNTIME: Runtime = "python"
LOCK_FILES: tuple[str, ...] = ("uv.lock",)
MANIFESTS: tuple[str, ...] = ()
GET_UV = "python -I -m pip install --quiet uv"


def commands(folder: PackageFolder) -> list[str]:
    lock = folder.toml("uv.lock")
    packages = lock.get("package", [])
    names = lock.get("manifest", {}).get("members", [])
    members = [p for p in packages if p["name"] in names or "." in p["source"].values()]
    extras = for_tests(name for p in members for name in p.get("optional-dependencies", {}))
    groups = for_tests(name for p in members for name in p.get("dev-dependencies", {}))
    built = sorted({package["name"] for package in packages if _is_built(package, folder)})
    chosen = flags("--extra", extras) + flags("--group", groups)
    return [
        GET_UV,
        "# Building runs a package's code, so only those named by --no-binary-package are built.",
        f"uv sync --frozen --all-packages{chosen} --no-build{flags('--no-binary-package', built)}",
    ]


def _is_built(package: dict[str, Any], folder: PackageFolder) -> bool:
    if "virtual" in package["source"]:
        return False
    wheels = [
        wheel.get("url") or wheel.get("path") or wheel["filename"]
        for wheel in package.get("wheels", [])
    ]
    return not wheels or ("sdist" in package and folder.lacks_wheel(wheels))
