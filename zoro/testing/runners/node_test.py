"""`node --test`, which also runs the single files of any JavaScript project."""

import re
from collections.abc import Mapping, Sequence

from zoro.testing.runners.npm import scripts_behind
from zoro.testing.runners.runner import Package
from zoro.testing.runners.scripts import ScriptRunner
from zoro.workspace.change import Snapshot

SUFFIXES = (".js", ".mjs", ".cjs")


class NodeTest(ScriptRunner):
    title, probe = "node --test", "node-test"
    how = (
        'Import `test` from "node:test" and `assert` from "node:assert", '
        "and call the real code inside each test."
    )
    command_sign = re.compile(r"\s--test\b")
    code_sign = re.compile(r"""["']node:test["']""")
    bare_command = "node --test"
    compiles = False

    def find_command(self, package: Package) -> str | None:
        sources = package.files.sources(path for path in package.tests if path.endswith(SUFFIXES))
        return "node --test" if any("node:test" in source.text for source in sources) else None

    def variables(self, command: str, files: Snapshot) -> Mapping[str, str]:
        scripts = "\n".join([command, *scripts_behind(command, files)])
        if not self.is_started_by(scripts):  # Node before 18 refuses the options
            return {}
        options = ['--test-reporter="$ZORO_PROBES/node_reporter.cjs"']
        options.append("--test-reporter-destination=stdout")
        # Node wants as many destinations as reporters, unless there is only one reporter.
        if "--test-reporter" in scripts and "--test-reporter-destination" not in scripts:
            options.append("--test-reporter-destination=stdout")
        return {"NODE_OPTIONS": " ".join(["$NODE_OPTIONS", *options])}

    def runs_alone(self, path: str) -> bool:
        return path.endswith(SUFFIXES)

    def commands_for(self, python: str, files: Sequence[str]) -> Sequence[Sequence[str]]:
        return [["node", "--test", *files]]
