"""The code in notebooks, components and scripts with a `#!` line."""

import json

import pytest

from tests.support.repo import places, rules
from zoro import Source
from zoro.languages.table import embedded_in

POLICY = """
project_rules:
  project_conventions:
    - {rule: no_exit, forbid_call: sys.exit, paths: [bin/deploy, "*.ipynb"]}
    - {rule: no_draft, pattern: DRAFT}
    - {rule: no_log, match: console.log($$$A), language: typescript, fix: log($$$A)}
"""
COMPONENT = """\
<template>
  <p @click="eval(a)">It's {{ a }} (DRAFT</p>
</template>
<!-- <script>eval(a)</script> -->
<script type="application/ld+json">{"a": </script>
<script setup lang="ts" generic="T extends Box<T>">
import Page from "$lib/Page.vue";
const run = (text: string) => eval(text);
console.log(1);
// ... rest of the code unchanged ...
</script>
"""


def notebook(*cells, indent=1, **metadata):
    listed = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    prose = {"cell_type": "markdown", "source": "eval(a)"}
    return json.dumps({"cells": [prose, *listed], "metadata": metadata}, indent=indent)


def found(report):
    return [(finding.rule, finding.path, finding.line) for finding in report.findings]


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def test_a_python_script_is_judged_as_a_module(repo):
    script = (
        "#!/usr/bin/env python3.11\nimport json, sys\neval(json.parse(1))  # DRAFT\nsys.exit()\n"
    )
    repo.write({"zoro.yaml": POLICY, "bin/deploy": script, "bin/other": "#!/bin/sh\neval(a)\n"})
    assert sorted(found(repo.check())) == [
        ("code/unknown-member", "bin/deploy", 3),
        ("no_draft", "bin/deploy", 3),
        ("no_exit", "bin/deploy", 4),
        ("ruff/S307", "bin/deploy", 3),
    ]


def test_only_what_a_change_adds_to_a_script_is_new(repo):
    script = "#!/usr/bin/env node\neval(process.argv[2]);\n"
    repo.commit({"bin/www": script})
    repo.stage({"bin/www": f"{script}eval(process.argv[3]);\n"})
    assert found(repo.check(staged=True)) == [("security/eval", "bin/www", 3)]


def test_a_notebook_is_reported_at_the_lines_of_its_file(repo):
    text = notebook(
        "%matplotlib inline\n!pip install \\\n  magic\nimport sys, magic\nfiles = !ls",
        "%%bash\nif true; then",
        "%%capture out\nawait magic.run(files)\nmagic.run?",
        "display(out)\nfiles[0]\nsys.exit(missing)\neval(out)  # zoro: ignore[ruff/S307] Trusted",
    )
    repo.write({"zoro.yaml": POLICY, "a.ipynb": text})
    line = line_of(text, "sys.exit")
    assert found(repo.check()) == [("no_exit", "a.ipynb", line), ("ruff/F821", "a.ipynb", line)]


def test_a_notebook_that_runs_another_may_use_any_name(repo):
    text = notebook("%run setup.ipynb", "eval(given)", indent=None)
    repo.write({"a.ipynb": text, "r.ipynb": notebook("a <- b", kernelspec={"language": "R"})})
    assert rules(repo.check()) == ["ruff/S307"]


def test_a_magic_that_names_a_builtin_leaves_it_as_it_is(repo):
    repo.write({"a.ipynb": notebook("%time text = eval(1)", "eval(text)")})
    assert rules(repo.check()) == ["ruff/S307"]


def test_a_cell_that_does_not_parse(repo):
    text = notebook("a = 1", "def f(:")
    repo.write({"a.ipynb": text, "b.ipynb": text[:-5]})
    assert places(repo.check(), "code/syntax-error")[0] == ("a.ipynb", line_of(text, "def f"))


def test_the_scripts_of_a_component(repo):
    cut = "<script>\n  $: if (a) {\n</script>\n<p>}</p>\n"
    repo.write({"zoro.yaml": POLICY, "package.json": "{}", "a.vue": COMPONENT, "b.svelte": cut})
    assert found(repo.check()) == [
        ("no_draft", "a.vue", 2),
        ("security/eval", "a.vue", 8),
        ("no_log", "a.vue", 9),
        ("code/elided", "a.vue", 10),
        ("code/syntax-error", "b.svelte", 2),
    ]


def test_the_rules_of_a_component_are_listed(repo):
    repo.write({"zoro.yaml": POLICY, "a.vue": COMPONENT})
    listed = repo.zoro("rules", "list", "a.vue").stdout
    assert "no_log" in listed
    assert "no_exit" not in listed


def test_a_file_cannot_hide_under_the_name_of_embedded_code(repo):
    repo.write({"zoro.yaml": POLICY, "a__embedded.py": "# DRAFT\n"})
    assert rules(repo.check()) == ["no_draft"]


def test_a_fix_goes_to_the_real_file(repo):
    script = "#!/usr/bin/python\nimport os\nprint(1)\n"
    repo.write({"zoro.yaml": POLICY, "a.vue": COMPONENT, "tool": script})
    repo.zoro("check", "--fix")
    assert repo.read("a.vue") == COMPONENT.replace("console.log", "log")
    assert repo.read("tool") == script.replace("import os\n", "")
    assert sorted(repo.contents()) == ["a.vue", "tool", "zoro.yaml"]


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("#!/usr/bin/env -S uv run --script\n", ".py"),
        ("#! /opt/python/bin/pypy3 -u\n", ".py"),
        ("#!/usr/bin/env node\n", ".js"),
        ("#!/opt/python/bin/bash\n", None),
        ("# python\n", None),
    ],
)
def test_the_language_of_a_script(text, suffix):
    code = embedded_in(Source("tool", text.encode()))
    assert (code and code.suffix) == suffix
