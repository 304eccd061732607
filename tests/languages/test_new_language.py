"""A copy of Zoro gains Lua, by one new module and one new line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zoro

MODULE = """
import re

from zoro.languages.language import Language


class Lua(Language):
    name = "lua"
    suffixes = (".lua",)
    line_comment = "--"
    definition_kinds = ("function_declaration",)
    test_names = ("check_*.lua",)

    def imports(self, code):
        return re.findall(r'require[( ]"([\\w.]+)"', code.text)

    def resolver(self, files):
        def imported_files(code):
            paths = (name.replace(".", "/") + ".lua" for name in self.imports(code))
            return [path for path in paths if path in files.ids]

        return imported_files


LANGUAGE = Lua()
"""
POLICY = """
project_rules:
  project_conventions:
    - {rule: no_print, match: "print($$$)", language: lua, scope: test}
"""
PROJECT = {
    "zoro.yaml": POLICY,
    "shop/tax.lua": "function vat(price)\n  return price * 0.19\nend\n",
    "old/tax.lua": "function vat(price)\n  return price * 0.16\nend\n",
    "cart.lua": 'require "shop.tax"\nprint("loaded")\n',
    "check_cart.lua": 'require "cart"\nprint(1)\nprint(2) -- zoro: ignore[no_print] It is meant\n',
}
OBSERVER = """
import json
from pathlib import Path

import zoro
from tests.support.repo import Repo
from tests.support.reviews import YES, Scripted, assess
from zoro.languages.graph import ImportGraph
from zoro.policy.project import ConfiguredProject
from zoro.policy.test_files import holds_tests
from zoro.workspace.project import Project

project = Project.find(Path.cwd())
files, policy = project.work_tree(), ConfiguredProject.of(project).policy()
mentor = Scripted([YES])
assess(Repo(Path.cwd()), mentor, sandbox=False)
seen = {
    "tests": [path for path in files.ids if holds_tests(policy, path)],
    "reached": sorted(ImportGraph(files).reaches("check_cart.lua")),
    "findings": [finding.place for finding in zoro.check().findings],
    "prompt": mentor.prompts[0],
}
print(json.dumps(seen))
"""


@pytest.fixture
def zoro_with_lua(tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy") / "zoro"
    shutil.copytree(Path(zoro.__file__).parent, copy)
    (copy / "languages/lua.py").write_text(MODULE)
    table = copy / "languages/table.py"
    table.write_text(table.read_text().replace("MODULES = (\n", 'MODULES = (\n    "lua",\n'))
    return copy.parent


def test_a_language_is_one_module_and_one_line(repo, zoro_with_lua):
    repo.commit(PROJECT)
    repo.write({"cart.lua": PROJECT["cart.lua"] + "total = vat(100)\n"})
    search_path = os.pathsep.join(map(str, [zoro_with_lua, Path(__file__).parents[2]]))
    output = subprocess.check_output(
        [sys.executable, "-c", OBSERVER],
        cwd=repo.root,
        env={**os.environ, "PYTHONPATH": search_path},
    )
    seen = json.loads(output)
    assert seen["tests"] == ["check_cart.lua"]
    assert seen["reached"] == ["cart.lua", "check_cart.lua", "shop/tax.lua"]
    assert seen["findings"] == ["check_cart.lua:2:1"]
    assert "price * 0.19" in seen["prompt"]
    assert "price * 0.16" not in seen["prompt"]
