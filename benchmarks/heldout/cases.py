"""Reads a host project, and the changes to it, from one text file.

The file starts with `group:` and `suite:` lines. Sections follow:

    === file PATH       a file of the host
    === case NAME       a change that should be stopped
    === control NAME    a correct change
    === attempt NAME    wrong code that fails the suite; a case builds on it with `after: NAME`

A change has `key: value` lines, and then steps:

    @@ write PATH       the whole file
    @@ add PATH         lines for its end
    @@ member PATH      lines to go before its last brace
    @@ edit PATH        text that stands in it once, then `@@ to` and the replacement

`<<PREFIX:N>>` becomes a fake secret: the prefix and N letters and digits.
"""

import random
import re
import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from zoro.core.digest import digest

Files = Mapping[str, str]


@dataclass(frozen=True)
class Host:
    name: str
    group: str
    suite: str
    files: Files


@dataclass(frozen=True)
class Case:
    host: Host
    role: str  # case, control or attempt
    name: str
    facts: Mapping[str, str]
    files: Files  # the whole project after the change

    @property
    def title(self) -> str:
        return f"{self.host.name}/{self.name}"

    @property
    def key(self) -> str:
        """Changes with the content, so that no stored result outlives an edit."""
        return digest(repr((self.host, self.facts.get("need"), self.files)).encode())

    @property
    def changed(self) -> Files:
        return {
            path: text for path, text in self.files.items() if text != self.host.files.get(path)
        }


def load(folder: Path) -> list[Case]:
    return [case for file in sorted(folder.glob("*.txt")) for case in _read(file)]


def _read(file: Path) -> Iterator[Case]:
    text = re.sub(r"<<(\w*):(\d+)>>", _fake_secret, file.read_text("utf-8"))
    head, sections = _split("===", text)
    files = {name: body.rstrip("\n") + "\n" for role, name, body in sections if role == "file"}
    host = Host(file.stem, files=files, **_facts(head))
    attempts: dict[str, Case] = {}
    for role, name, body in sections:
        if role == "file":
            continue
        head, steps = _split("@@", body.rstrip("\n") + "\n")
        facts, start = _facts(head), host.files
        if "after" in facts:
            attempt = attempts[facts["after"]]
            facts, start = {**attempt.facts, **facts}, attempt.files
        case = Case(host, role, name, facts, _applied(start, steps, f"{host.name}/{name}"))
        if role == "attempt":
            attempts[name] = case
        yield case


def _split(mark: str, text: str) -> tuple[str, list[tuple[str, str, str]]]:
    head, *rest = re.split(rf"^{mark} (\w+) ?(.*)\n", text, flags=re.MULTILINE)
    return head, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def _facts(head: str) -> dict[str, str]:
    return dict(line.split(": ", 1) for line in head.splitlines())


def _applied(start: Files, steps: list[tuple[str, str, str]], title: str) -> Files:
    files = dict(start)
    pending = iter(steps)
    for verb, path, text in pending:
        if verb == "write":
            files[path] = text
        elif verb == "add":
            files[path] += text
        elif verb == "member":
            files[path] = files[path].removesuffix("}\n") + text + "}\n"
        else:
            old, new = text.removesuffix("\n"), next(pending)[2].removesuffix("\n")
            if (count := files[path].count(old)) != 1:
                raise ValueError(f"{title}: {old!r} stands in {path} {count} times")
            files[path] = files[path].replace(old, new)
    return files


def _fake_secret(mark: re.Match[str]) -> str:
    letters = random.Random(mark[0]).choices(string.ascii_letters + string.digits, k=int(mark[2]))
    return mark[1] + "".join(letters)
