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

from zoro.core.errors import UsageError
from zoro.languages.source import Source
from zoro.workspace.git import Git

PRE_COMMIT_CONFIG = ".pre-commit-config.yaml"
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
    answer = git.run("rev-parse", "--path-format=absolute", "--git-path", "hooks")
    folder = Path(os.fsdecode(answer).rstrip("\n"))
    hook, command = folder / "pre-commit", "zoro check --staged"
    # An editor's git has another PATH, hence the full path. -P keeps the project's modules out.
    script = f"#!/bin/sh\nexec {shlex.quote(sys.executable)} -P -m {command}\n"
    if folder.parts[-2:] == (".husky", "_"):  # husky writes that folder anew at each install
        lasting = os.path.relpath(folder.parent / hook.name)
        return f"No hook was written, since husky runs the hooks. Add `{command}` to {lasting}."
    if not folder.is_relative_to(git.common_dir):
        why = "core.hooksPath names a shared folder"
        return f"No hook was written, since {why}. Add `{command}` to {hook}."
    if create(hook, script):
        hook.chmod(0o755)
        return f"Wrote {os.path.relpath(hook)}."
    advice = (
        "It runs Zoro."
        if hook.is_file() and command.encode() in hook.read_bytes()
        else f"Add `{command}` to it."
    )
    return f"Kept {os.path.relpath(hook)}, which is there already. {advice}"


def add_pre_commit_hook(git: Git) -> str:
    file, origin = git.root / PRE_COMMIT_CONFIG, find_origin()
    entry = PINNED_HOOK.format(**origin._asdict()) if origin else LOCAL_HOOK
    then = "Then run `pre-commit install`." + (
        "" if origin else " The hook calls the `zoro` on your PATH."
    )
    if create(file, f"repos:\n{textwrap.indent(entry, '  ')}"):
        return f"Wrote {PRE_COMMIT_CONFIG}. {then}"
    source = Source(PRE_COMMIT_CONFIG, file.read_bytes())
    if COMMIT_HOOK.search(source.text):
        return f"Kept {PRE_COMMIT_CONFIG}, which has a hook of Zoro's already."
    if text := _appended(source.text, entry):
        file.write_bytes(source.rewritten(text).data)
        return f"Added the hook to {PRE_COMMIT_CONFIG}. {then}"
    return f"Kept {PRE_COMMIT_CONFIG}. Add this to its `repos`:\n\n{entry}\n{then}"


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
