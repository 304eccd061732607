"""Quiet on good code: the errors in the source distributions of released packages."""

import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.accuracy.common import Json, check, pip, print_table, run, verdict
from benchmarks.planted.planting import Host, prepare_host
from zoro.languages.table import language_of

COLUMNS = ("lines", "right", "intended", "wrong", "unread", "unchecked")


def measure(packages: list[Json], work: Path) -> None:
    counts = {
        f"{package['name']} {package['version']}": _count(prepare(package, work))
        for package in packages
    }
    counts["All"] = total = sum(counts.values(), Counter())
    print_table(
        ["Package", *COLUMNS],
        ([name, *(row[key] for key in COLUMNS)] for name, row in counts.items()),
    )
    print(
        f"False or unread errors per 100,000 lines: "
        f"{(total['wrong'] + total['unread']) / total['lines'] * 1e5:.1f}\n"
    )


def prepare(package: Json, work: Path) -> Path:
    name, version, registry = package["name"], package["version"], package.get("registry", "pypi")
    is_new = not (work / name).exists()
    requirements = [f"{name}=={version}", *package.get("also", [])] if registry == "pypi" else []
    root = prepare_host(Host(name, version, registry, requirements), work)
    if is_new and registry == "pypi":
        pip(root, "uninstall", name)  # it was installed only for its dependencies
    elif is_new:
        (root / ".git" / "info" / "exclude").write_text("node_modules/\n")
        # In the package's own folder, npm would resolve its development tools too.
        with TemporaryDirectory() as folder:
            run(
                Path(folder),
                "npm",
                "install",
                "--prefix",
                folder,
                "--ignore-scripts",
                f"{name}@{version}",
            )
            shutil.move(Path(folder, "node_modules"), root)
        shutil.rmtree(root / "node_modules" / name)
    return root


def _count(root: Path) -> Counter[str]:
    report = check(root)
    errors = (finding for finding in report["findings"] if finding["severity"] == "error")
    counts = Counter(
        verdict(root.name, error)
        for error in errors
        if error["rule"].startswith(("code/", "security/"))
    )
    sources = [
        root / path for path in run(root, "git", "ls-files", "-z").split("\0") if language_of(path)
    ]
    counts["lines"] = sum(
        source.read_bytes().count(b"\n") for source in sources if source.is_file()
    )
    counts["unchecked"] = len(report["unchecked"])
    return counts
