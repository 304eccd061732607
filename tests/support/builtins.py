"""Runs a plugin on text, without a repository."""

from pathlib import Path
from textwrap import dedent

from zoro import Change, Context, Source
from zoro.workspace.snapshot import Files
from zoro.workspace.view import ProjectView


def problems_in(plugin, code, path="app.py"):
    source = Source(path, dedent(code).encode())
    project = ProjectView(Path(), "", Files(Path(), None, {}, live=False), None)
    return list(plugin().check(source.text, Context(source, project, {})))


def problems_of_change(plugin, before, after):
    """Both sides map paths to text."""
    empty = Files(Path(), None, {}, live=False)
    sides = [
        empty.with_files({path: dedent(text).encode() for path, text in side.items()})
        for side in (before, after)
    ]
    return list(plugin().check_change(Change.between(*sides), Context(Source("", b""), None, {})))
