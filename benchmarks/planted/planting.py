"""Prepare a host package and plant one case in its work tree.

A case's `edit` says where its text goes. The text takes the indentation of that place.

    before   ahead of line `at`
    replace  in place of line `at`, or of the range "first-last"; empty text deletes
    trail    on the end of line `at`
    enter    ahead of the first statement of the Python function `at`
    body     in place of the body of the Python function `at`, or of the braced
             function that spans the range `at`
    append   at the end of the file, which may be new
    cell     as the only cell of a new notebook
"""

import ast
import base64
import json
import random
import re
import shutil
import string
import subprocess
import sys
import tarfile
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

HOSTS_FILE = Path(__file__).with_name("hosts.yaml")

BASE62 = string.ascii_letters + string.digits
ALPHABETS = {
    "base32": string.ascii_uppercase + "234567",
    "base62": BASE62,
    "base64": BASE62 + "+/",
    "digits": string.digits,
    "hex": "0123456789abcdef",
    "password": BASE62 + "!@#%^*",
    "urlsafe": BASE62 + "-_",
}
PLACEHOLDER = re.compile(rf"\{{(?:({'|'.join(ALPHABETS)}):(\d+)|(pem|pem-escaped))\}}")


@dataclass(frozen=True)
class Host:
    name: str
    version: str
    registry: Literal["pypi", "npm"]
    requirements: list[str]


@dataclass(frozen=True)
class Case:
    id: str
    rule: str
    host: str
    path: str
    edit: Literal["before", "replace", "trail", "enter", "body", "append", "cell"]
    text: str
    at: int | str = 0


@dataclass(frozen=True)
class Planted:
    """Where a mistake lies: a path relative to the host, and lines counted from 1.

    A replaced body includes its function's header. A deletion is the line that follows it.
    """

    path: str
    first_line: int
    last_line: int


def load_hosts(file: Path = HOSTS_FILE) -> dict[str, Host]:
    return {row["name"]: Host(**row) for row in yaml.safe_load(file.read_text("utf-8"))}


def load_cases(file: Path) -> list[Case]:
    return [Case(**row) for row in yaml.safe_load(file.read_text("utf-8"))]


def prepare_host(host: Host, work_dir: Path) -> Path:
    """Return the host as a committed git repository, building it if it is not there yet."""
    root = work_dir.resolve() / host.name
    if (root / ".git" / "logs" / "HEAD").exists():  # The commit is the last step.
        return root
    if root.exists():
        shutil.rmtree(root)
    root.parent.mkdir(parents=True, exist_ok=True)
    _unpack(host, root)
    _run(root, "git", "init", "--quiet", "--initial-branch=main")
    _run(root, "git", "add", "--force", ".")
    (root / ".git" / "info").mkdir(exist_ok=True)
    (root / ".git" / "info" / "exclude").write_text(".venv/\n")
    if host.registry == "pypi":
        _run(root, sys.executable, "-m", "venv", "--without-pip", ".venv")
    if host.requirements:
        _run(
            root,
            "uv",
            "pip",
            "install",
            "--quiet",
            "--no-config",
            "--python",
            ".venv",
            *host.requirements,
        )
    author = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com")
    _run(root, "git", *author, "commit", "--no-gpg-sign", "-m", f"{host.name} {host.version}")
    return root


def plant(case: Case, root: Path) -> Planted:
    """Edit a clean work tree. The caller restores it, and removes any new file."""
    file = root / case.path
    file.parent.mkdir(parents=True, exist_ok=True)
    source = file.read_bytes().decode("utf-8") if file.exists() else ""
    lines = source.splitlines()
    text = _expand(case.text, random.Random(case.id))
    if case.edit == "cell":
        text = _notebook(text)

    header, start, stop = _locate(case, lines)
    if case.edit == "trail":
        new = [lines[start] + text]
    else:
        indent = re.split(r"\S", lines[start])[0] if start < len(lines) else ""
        new = textwrap.indent(text, indent).splitlines()
    lines[start:stop] = new

    newline = "\r\n" if "\r\n" in source else "\n"
    file.write_text("\n".join(lines) + "\n", "utf-8", newline=newline)
    last = min(start + max(len(new), 1), len(lines))
    return Planted(case.path, min(header + 1, last), last)


def _run(folder: Path, *command: str) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def _unpack(host: Host, root: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if host.registry == "npm":
            _run(folder, "npm", "pack", "--silent", f"{host.name}@{host.version}")
        else:
            sdist = ("--no-deps", "--no-binary", host.name, f"{host.name}=={host.version}")
            _run(folder, sys.executable, "-m", "pip", "download", *sdist)
        (download,) = folder.iterdir()
        with tarfile.open(download) as archive:
            archive.extractall(folder / "unpacked", filter="data")
        (package,) = (folder / "unpacked").iterdir()
        shutil.move(package, root)


def _locate(case: Case, lines: list[str]) -> tuple[int, int, int]:
    """Return the index where the mistake begins, and the slice of lines that gives way."""
    if case.edit in ("append", "cell"):
        return len(lines), len(lines), len(lines)
    if not str(case.at)[0].isdigit():
        function = _function(ast.parse("\n".join(lines)), str(case.at))
        start = function.body[1 if ast.get_docstring(function) else 0].lineno - 1
        if case.edit == "enter":
            return start, start, start
        return function.lineno - 1, start, function.end_lineno or start

    first, _, last = str(case.at).partition("-")
    start, stop = int(first) - 1, int(last or first)
    if case.edit == "body":
        brace = next(index for index in range(start, stop) if lines[index].endswith("{"))
        return start, brace + 1, stop - 1
    return start, start, start if case.edit == "before" else stop


def _function(module: ast.Module, dotted_name: str) -> ast.FunctionDef:
    body = module.body
    for name in dotted_name.split("."):
        scopes = [node for node in body if isinstance(node, ast.ClassDef | ast.FunctionDef)]
        scope = {node.name: node for node in scopes}[name]
        body = scope.body
    if not isinstance(scope, ast.FunctionDef):
        raise TypeError(f"{dotted_name} is not a function")
    return scope


def _expand(text: str, generator: random.Random) -> str:
    """Turn placeholders such as {hex:32} and {pem} into random values that unlock nothing."""

    def value(match: re.Match[str]) -> str:
        alphabet, length, key = match.groups()
        if key:
            return ("\n" if key == "pem" else "\\n").join(_private_key(generator))
        return "".join(generator.choices(ALPHABETS[alphabet], k=int(length)))

    return PLACEHOLDER.sub(value, text)


def _private_key(generator: random.Random) -> list[str]:
    label = generator.choice(["PRIVATE KEY", "RSA PRIVATE KEY"])
    der_header = bytes.fromhex("308204a4020100")
    body = base64.b64encode(der_header + generator.randbytes(1185)).decode()
    return [f"-----BEGIN {label}-----", *textwrap.wrap(body, 64), f"-----END {label}-----"]


def _notebook(code: str) -> str:
    cell = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "outputs": [],
        "source": code.splitlines(keepends=True),
    }
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook, indent=1)
