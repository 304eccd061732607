"""Django's package as a git project, once or as several distinct copies."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

DJANGO = "django==5.2.*"
MANIFEST = """[project]
name = "corpus"
version = "1"
requires-python = ">=3.11"
dependencies = ["asgiref", "sqlparse"]
"""
SETTINGS = (
    "-c",
    "gc.auto=0",
    "-c",
    "user.name=Benchmark",
    "-c",
    "user.email=benchmark@example.com",
)


def git(root: Path, *args: str) -> None:
    subprocess.run(["git", *SETTINGS, *args], cwd=root, check=True, capture_output=True)


def django_project(work: Path, copies: int = 1) -> Path:
    """Gives a committed project with its own environment. An existing one is reset and reused."""
    root = work / f"django-x{copies}"
    if not (root / ".git").exists():
        _build(root, _download(work / "download"), copies)
    git(root, "reset", "--hard")
    git(root, "clean", "-fd")
    return root


def _download(folder: Path) -> Path:
    if not folder.exists():
        pip = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-compile",
            "--target",
            str(folder),
            DJANGO,
        ]
        subprocess.run(pip, check=True)
    return folder


def _build(root: Path, download: Path, copies: int) -> None:
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(download / "django", root / "django")
    for number in range(1, copies):
        _distinct_copy(download / "django", root / f"django{number}")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", root / ".venv"], check=True)
    (site,) = root.glob(".venv/lib/*/site-packages")
    for package in download.iterdir():
        if package.name.startswith(("asgiref", "sqlparse")):
            shutil.copytree(package, site / package.name)
    (root / "pyproject.toml").write_text(MANIFEST)
    (root / ".gitignore").write_text(".venv/\n__pycache__/\n")
    git(root, "init")
    git(root, "add", "--all")
    git(root, "commit", "--message=Corpus")
    git(root, "gc")  # packed, as a clone is


def _distinct_copy(package: Path, target: Path) -> None:
    """Under another name, which its imports follow; no file has the same bytes as its original."""
    name = os.fsencode(target.name)
    for file in shutil.copytree(package, target).rglob("*"):
        if file.is_file():
            data = file.read_bytes()
            if file.suffix == ".py":
                data = re.sub(rb"\bdjango\b", name, data)
            file.write_bytes(data + (b"// " if file.suffix == ".js" else b"# ") + name + b"\n")
