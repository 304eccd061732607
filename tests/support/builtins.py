"""Runs a plugin on text, without a repository."""

from pathlib import Path
from textwrap import dedent

from zoro import Change, Context, ProjectView, Source
from zoro.workspace.snapshot import Files

EMPTY = Files(Path(), None, {}, live=False)
PROJECT = ProjectView(Path(), "", EMPTY, None)


def snapshot_of(texts):
    return EMPTY.with_files({path: dedent(text).encode() for path, text in texts.items()})


def problems_in(plugin, code, path="app.py"):
    source = Source(path, dedent(code).encode())
    return list(plugin().check(source.text, Context(source, PROJECT, {})))


def problems_of_change(plugin, before, after):
    """Both sides map paths to text."""
    change = Change.between(snapshot_of(before), snapshot_of(after))
    return list(plugin().check_change(change, Context(Source("", b""), PROJECT, {})))
