"""Sets up the commit hook. No step overwrites a file, and each says what it did."""

import json
import os
import re
import shlex
import sys
import textwrap
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import yaml

from zoro.api.hooks import LEAVES, PRE_COMMIT_CONFIG, ZORO, CommitHook
from zoro.core.errors import UsageError
from zoro.languages.source import Source
from zoro.policy.editing import with_entry
from zoro.workspace.git import Git

COMMAND = "zoro check --staged"
ON_PATH = "It calls the `zoro` on your PATH."
COMMIT_HOOK = re.compile(r"""^[^#\n]*\bid: *["']?zoro(-files)?(?![\w-])""", re.MULTILINE)
LOCAL_HOOK = """\
- repo: local
  hooks:
    - id: zoro
      name: zoro
      entry: zoro check --pre-commit
      language: system
      pass_filenames: false
      always_run: true
      stages: [pre-commit, manual]
"""
PINNED_HOOK = """\
- repo: {url}
  rev: "{commit}"
  hooks:
    - id: zoro
"""


class Origin(NamedTuple):
    url: str
    commit: str


def find_origin() -> Origin | None:
    """The address that this Zoro was installed from, if other machines can reach it too."""
    for distribution in distributions(name="zoro-gate"):
        record = json.loads(distribution.read_text("direct_url.json") or "{}")
        url = urlsplit(record.get("url", ""))
        if "vcs_info" in record and url.scheme == "https":
            return Origin(
                url._replace(netloc=url.netloc.rpartition("@")[2]).geturl(),
                record["vcs_info"]["commit_id"],
            )
    return None


def create(file: Path, text: str) -> bool:
    """False when something is there already."""
    if os.path.lexists(file):
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("x", encoding="utf-8", errors="surrogateescape") as stream:
        stream.write(text)
    return True


def add_git_hook(git: Git) -> str:
    place = CommitHook(git)
    if place.husky:  # It takes over git's hooks at each install.
        return add_husky_hook(git)
    hook, name = place.after_install, place.shown(place.after_install)
    if hook.is_relative_to(git.common_dir):
        # An editor's git has another PATH, hence the full path. -P keeps the project's modules out.
        line, remark = f"exec {shlex.quote(sys.executable)} -P -m {COMMAND}", ""
    elif hook.is_relative_to(git.root):  # The whole team gets this one.
        line, remark = f"exec {COMMAND}", f" {ON_PATH}"
    else:
        why = "core.hooksPath names a shared folder"
        return f"No hook was written, since {why}. Add `{COMMAND}` to {hook}."
    if create(hook, f"#!/bin/sh\n{line}\n"):
        hook.chmod(0o755)
        return f"Wrote {name}.{remark}"
    if not (hook.is_file() and ZORO.search(hook.read_text("utf-8", "replace"))):
        return f"Kept {name}, which is there already. Add `{COMMAND}` to it."
    if not os.access(hook, os.X_OK):
        hook.chmod(hook.stat().st_mode | 0o111)
        return f"Made {name} executable. It runs Zoro."
    return f"Kept {name}, which is there already. It runs Zoro."


def add_husky_hook(git: Git) -> str:
    place = CommitHook(git)
    hook = place.husky or git.root / ".husky" / "pre-commit"
    name = place.shown(hook)
    # Before version 9, git runs this file itself.
    if create(hook, f"#!/bin/sh\n{COMMAND}\n" if hook == place.file else f"{COMMAND}\n"):
        hook.chmod(0o755)
        return f"Wrote {name}. {ON_PATH}"
    if hook.is_symlink() or not hook.is_file():
        return f"Kept {name}, which is no plain file. Add `{COMMAND}` to it."
    source = Source(name, hook.read_bytes())
    mended = ""
    if (hook == place.file or "husky.sh" in source.text) and not os.access(hook, os.X_OK):
        hook.chmod(hook.stat().st_mode | 0o111)
        mended = " It was not executable, so git skipped all of it. Now it is."
    if any(ZORO.search(line) for line in source.lines if not line.lstrip().startswith("#")):
        return f"Kept {name}, which runs Zoro already.{mended}"
    # It goes last, so that it judges what a formatter staged. husky stops at the first failure.
    lines = source.text.removesuffix("\n").split("\n")
    lines.insert(next((at for at, it in enumerate(lines) if LEAVES.match(it)), len(lines)), COMMAND)
    hook.write_bytes(source.rewritten("\n".join(lines) + "\n").data)
    return f"Added `{COMMAND}` to {name}. {ON_PATH}{mended}"


def add_lefthook_hook(git: Git) -> str:
    place = CommitHook(git)
    file = place.lefthook or git.root / "lefthook.yml"
    name = place.shown(file)
    source = Source(name, file.read_bytes() if place.lefthook else b"")
    if any(ZORO.search(line) for line in source.lines if not line.lstrip().startswith("#")):
        return f"Kept {name}, which runs Zoro already."
    try:
        new = with_entry(source, ("pre-commit", "commands"), "zoro", {"run": COMMAND})
    except ValueError:
        return f"Kept {name}. Add `zoro: {{run: {COMMAND}}}` to the `commands` of its `pre-commit`."
    file.write_bytes(new.data)
    return f"Added the hook to {name}. {ON_PATH}"


def add_pre_commit_hook(git: Git) -> str:
    file, origin = git.root / PRE_COMMIT_CONFIG, find_origin()
    entry = PINNED_HOOK.format(**origin._asdict()) if origin else LOCAL_HOOK
    then = "" if origin else f" {ON_PATH}"
    if create(file, f"repos:\n{textwrap.indent(entry, '  ')}"):
        return f"Wrote {PRE_COMMIT_CONFIG}.{then}"
    source = Source(PRE_COMMIT_CONFIG, file.read_bytes())
    if COMMIT_HOOK.search(source.text):
        return f"Kept {PRE_COMMIT_CONFIG}, which has a hook of Zoro's already."
    if text := _appended(source.text, entry):
        file.write_bytes(source.rewritten(text).data)
        return f"Added the hook to {PRE_COMMIT_CONFIG}.{then}"
    return f"Kept {PRE_COMMIT_CONFIG}. Add this to its `repos`:\n\n{entry}\n{then.strip()}"


def _appended(text: str, entry: str) -> str | None:
    """Appends the entry, if that adds one item to `repos` and changes nothing else."""
    for indent in ("", " ", "  ", "    "):
        longer = text.removesuffix("\n") + "\n" + textwrap.indent(entry, indent)
        try:
            config = yaml.safe_load(text)
            if yaml.safe_load(longer) == {
                **config,
                "repos": [*(config["repos"] or []), *yaml.safe_load(entry)],
            }:
                return longer
        except (yaml.YAMLError, LookupError, TypeError):
            continue
    return None


def guess_forge(git: Git) -> str:
    remotes = git.run("remote", "--verbose").decode(errors="replace")
    signs = {"github": ".github", "gitlab": ".gitlab-ci.yml"}
    found = [name for name in signs if name in remotes] or [
        name for name in signs if (git.root / signs[name]).exists()
    ]
    if len(found) != 1:
        raise UsageError(
            "The remotes do not show which forge this is. Write --ci github or --ci gitlab."
        )
    return found[0]
