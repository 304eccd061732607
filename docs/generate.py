"""Writes the pages that are made from the code. Run: python docs/generate.py"""

import json
import tempfile
from pathlib import Path
from textwrap import dedent

from zoro.api.rules import list_rules
from zoro.core.secrets import mask
from zoro.engine.rulebook.doc import BUILT_IN, RuleDoc
from zoro.languages.table import language_of
from zoro.output.markup import block
from zoro.policy.json_schema import json_schema
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

HEAD = """\
# Built-in rules

<!-- Generated from the rules' docstrings and examples. To update it: python docs/generate.py -->

These rules make up `zoro:default`. `zoro rules show RULE` prints the same text, and your
[policy](policy.md#severity) can change a rule's severity. Your ruff settings, or else Zoro's,
choose ruff's other rules, which are warnings. In `zoro generate` and in an agent's hook,
`code/test-aware` is an error, and so is a suppression that can silence a check that you run.
[Languages](languages.md) covers notebooks, scripts, Vue and Svelte.

| Rule | Default | Languages | Reports |
|---|---|---|---|
"""


def rule_reference() -> str:
    with tempfile.TemporaryDirectory() as empty:
        bare = Project(Path(empty), Path(empty), None)
        project = ConfiguredProject.of(bare, GateOptions(cache=False))
        docs = [doc for doc in list_rules(project) if doc.origin == BUILT_IN]
    rows = (
        f"| [`{doc.id}`](#{doc.id.replace('/', '').lower()}) | {doc.severity} "
        f"| {languages(doc)} | {doc.summary} |\n"
        for doc in docs
    )
    # or the page would fail the gate that it describes
    return mask(HEAD + "".join(rows) + "".join(map(section, docs)))


def languages(doc: RuleDoc) -> str:
    names = (name.title().replace("script", "Script") for name in doc.languages)
    return ", ".join(names) or "Any"


def section(doc: RuleDoc) -> str:
    parts = [f"## {doc.id}", doc.summary, doc.details]
    for heading, path, code in doc.samples():
        parts += [
            f"{heading}:",
            dedent(block(code.rstrip("\n"), language_of(path or "example.py") or "")),
        ]
    return "\n" + "\n\n".join(part.rstrip("\n") for part in parts if part) + "\n"


PAGES = {
    "rules.md": rule_reference,
    "zoro.schema.json": lambda: json.dumps(json_schema(), indent=2) + "\n",
}

if __name__ == "__main__":
    for name, render in PAGES.items():
        Path(__file__).with_name(name).write_text(render(), "utf-8")
