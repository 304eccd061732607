"""Starts a new plugin, and lists it in the policy."""

import os
import re
from string import Template

from zoro.core.errors import UsageError
from zoro.engine.checker import PolicyChecker
from zoro.languages.source import Source
from zoro.policy.editing import with_item
from zoro.policy.model import POLICY_FILE
from zoro.policy.project import ConfiguredProject
from zoro.workspace.contents import read_capped
from zoro.workspace.writer import write_files

FOLDER = ".zoro/plugins"
PYTHON = '''\
"""A rule for Zoro. `zoro rules test` runs its examples."""

from collections.abc import Iterator

from zoro import Context, Plugin, Problem


class $name(Plugin):
    """A call of `breakpoint`.

    It stops the program and waits for a debugger.
    """

    rule = "$rule"
    severity = "error"
    paths = ["*.py"]
    valid = ["print(total)"]
    invalid = ["breakpoint()"]

    def check(self, code: str, context: Context) -> Iterator[Problem]:
        for call in context.tree.find_all(pattern="breakpoint($$$$$$)"):
            yield Problem.at(call, "Stops in the debugger", hint="Remove the call")
'''
JAVASCRIPT = """\
export const rule = "$rule";
export const description =
  "A `debugger` statement.\\n\\nIt stops the program wherever a debugger is attached.";
export const severity = "error";
export const valid = ["console.log(total);"];
export const invalid = ["debugger;"];

export function* check(code, context) {
  for (const node of context.tree.findAll({ kind: "debugger_statement" })) {
    yield { node, message: "Stops in the debugger", hint: "Remove the statement" };
  }
}
"""
TEMPLATES = {"python": (".py", PYTHON), "javascript": (".mjs", JAVASCRIPT)}


def new_plugin(project: ConfiguredProject, rule: str, language: str = "python") -> tuple[str, str]:
    """Gives the paths, from the root, of the plugin and of the policy."""
    if not re.fullmatch(r"[A-Za-z][\w/-]{0,99}", rule, re.ASCII):
        raise UsageError(
            "A rule's id starts with a letter, and has only letters, digits, `_`, `-` and `/`."
        )
    policy, root = project.policy(), project.root
    if rule in [
        *(own.id for own in policy.rules),
        *(plugin.rule for plugin in PolicyChecker.current(project, policy).catalog.plugins),
    ]:
        raise UsageError(f"There is a rule `{rule}` already.")
    words = re.findall(r"[A-Za-z0-9]+", rule)
    suffix, template = TEMPLATES[language]
    listed = f"{FOLDER}/{'_'.join(words)}{suffix}"
    plugin_path, policy_path = policy.base + listed, policy.base + POLICY_FILE
    if os.path.lexists(root / plugin_path):
        raise UsageError(f"{plugin_path} exists already.")
    code = Template(template).substitute(
        rule=rule, name="".join(map(str.capitalize, words)) + "Rule"
    )
    old = read_capped(root / policy_path)
    new = _listing(Source(policy_path, old or b""), listed)
    write_files(
        root, {plugin_path: code.encode(), policy_path: new}, {plugin_path: None, policy_path: old}
    )
    return plugin_path, policy_path


def _listing(policy: Source, plugin: str) -> bytes:
    try:
        return with_item(policy, ["plugins"], plugin).data
    except ValueError as error:
        raise UsageError(f"{error} Give it a `plugins` list.") from None
