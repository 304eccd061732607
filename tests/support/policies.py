"""Loads a policy from memory, and runs one of its rules in this process."""

import textwrap
from pathlib import Path

import yaml

from zoro.engine.fixes.applying import apply_fixes
from zoro.engine.rules import rule_plugin
from zoro.policy.layers import PACKS
from zoro.policy.load import load_policy
from zoro.policy.plugin import Context
from zoro.workspace.snapshot import Files
from zoro.workspace.view import ProjectView

ROOT = Path("/project")


def as_bytes(content):
    return textwrap.dedent(content).encode() if isinstance(content, str) else content


def load(text, others=None, base=""):
    files = {
        ROOT / name: as_bytes(content)
        for name, content in {f"{base}zoro.yaml": text, **(others or {})}.items()
    }
    files |= {pack: pack.read_bytes() for pack in PACKS.values()}
    return load_policy(ROOT / base / "zoro.yaml", ROOT, base, files.get)


def rule(**keys):
    (loaded,) = load(
        yaml.safe_dump({"project_rules": {"security": [{"rule": "house", **keys}]}})
    ).rules
    return loaded


def judge(written, code, path="app/main.py", others=None):
    """The file, and the rule's problems in it."""
    contents = {name: as_bytes(content) for name, content in {path: code, **(others or {})}.items()}
    files = Files(ROOT, None, {}, live=False).with_files(contents)
    source = files.source(path)
    context = Context(source, ProjectView(ROOT, "", files, None), {})
    problems = list(rule_plugin(written).check(source.text, context))
    assert all(problem.message and problem.hint for problem in problems)
    return source, problems


def lines(*args, **keywords):
    return [problem.line for problem in judge(*args, **keywords)[1]]


def fixed(*args, **keywords):
    source, problems = judge(*args, **keywords)
    return apply_fixes(source, [problem.fix for problem in problems if problem.fix]).data


def marked(code):
    """The numbers of the lines that end in `#!`."""
    return [number for number, line in enumerate(code.split("\n"), start=1) if line.endswith("#!")]
