"""A first zoro.yaml. Its suggestions are comments, so that the first check is quick."""

import json
import re

from zoro.api.toolchain import Toolchain
from zoro.languages.table import LANGUAGES, language_for
from zoro.policy.model import POLICY_FILE
from zoro.testing import find_test_command
from zoro.workspace.project import Project

FOREIGN_FOLDER = re.compile(r"(?:.*?/)??(?:_?vendor(?:ed)?|third[_-]party|node_modules|\.yarn)/")
GUIDES = ("AGENTS.md", "CONVENTIONS.md", "CONTRIBUTING.md")
TEST_COMMANDS = {"python": "python -m pytest -q", "go": "go test ./...", "java": "mvn test"}
POLICY = """\
# Zoro's policy. Every key is optional.
# `zoro doctor` shows what is used, and `zoro rules list` the rules.
version: 1
extends: {extends}
{compiler}{exclude}
project_rules:
{linters}  project_conventions:
    # - {{rule: no_print, {example}, message: Use the logger}}

# severity: {{code/stub: warning}}  # error, warning, info or off

# For `zoro review` and `zoro generate`:
# models: {{executor: openai/NAME, mentor: openai/NAME}}
# tests: {{command: {tests}}}
{guides}"""


def starting_policy(project: Project) -> str:
    """Gives the text of a policy for the starting folder."""
    files, here = project.work_tree(), project.here
    paths = [path.removeprefix(here) for path in files.ids if path.startswith(here)]
    foreign = sorted({found[0] for path in paths if (found := FOREIGN_FOLDER.match(path))})
    languages = [language_for(path) for path in paths if not path.startswith(tuple(foreign))]
    with_example = [language for language in LANGUAGES.values() if language.example_rule]
    tools = Toolchain(files, here)
    linters = ", ".join(name for name, _ in tools.configured_linters())
    main = max(with_example, key=languages.count)
    guides = ", ".join(name for name in GUIDES if name in paths)
    excluded = json.dumps([f"/{folder}" for folder in foreign], ensure_ascii=False)
    return POLICY.format(
        extends=_extends(project, tools),
        compiler="# The project's own tsc checks what tsconfig.json covers.\n"
        if tools.tsconfigs
        else "",
        exclude=f"exclude: {excluded}  # other people's code\n" if foreign else "",
        linters=f"  # code_style: [{linters}]  # the project has settings for these\n"
        if linters
        else "",
        example=main.example_rule,
        tests=json.dumps(find_test_command(files, here) or _usual_tests(main.name, tools)),
        guides=f"# context: {{skills: [{guides}]}}  # shown to the models\n" if guides else "",
    )


def _usual_tests(language: str, tools: Toolchain) -> str:
    node = tools.node_manager.name if tools.node_manager else "npm"
    return TEST_COMMANDS.get(language, f"{node} run test")


def _extends(project: Project, tools: Toolchain) -> str:
    """The nearest policy governs alone, so a new one must extend the one above it."""
    for depth in range(1, project.here.count("/") + 1):
        if (project.start / (above := "../" * depth + POLICY_FILE)).is_file():
            return f"[{above}]  # its patterns now run from this folder"
    if tools.code and not tools.has_code(*LANGUAGES["python"].suffixes):
        return "[zoro:default]"
    return "[zoro:default]  # zoro:strict adds bandit, pylint and formatting"
