"""The built-in rules that ruff reports."""

import json
import subprocess

from zoro.engine.rulebook.doc import RuleDoc
from zoro.policy.example import Example


def _doc(rule: str, summary: str, why: str, bad: str, good: str) -> RuleDoc:
    return RuleDoc(
        rule,
        summary,
        why,
        paths=("*.py",),
        languages=("python",),
        invalid=(Example(bad),),
        valid=(Example(good),),
    )


ALWAYS_ON = (
    _doc(
        "code/syntax-error",
        "Code that the project's Python cannot parse.",
        "The project's Python version decides, not the one that Zoro runs on.",
        "def area(r:\n    return r * r",
        "def area(r):\n    return r * r",
    ),
    _doc(
        "ruff/F821",
        "An undefined name.",
        "The line raises NameError when it runs.",
        "def area(r):\n    return pi * r * r",
        "from math import pi\n\n\ndef area(r):\n    return pi * r * r",
    ),
    _doc(
        "ruff/S102",
        "A call of `exec`.",
        "Whoever controls the text controls the process.",
        "def run(tasks, name):\n    exec(f'tasks.{name}()')",
        "def run(tasks, name):\n    tasks[name]()",
    ),
    _doc(
        "ruff/S307",
        "A call of `eval`.",
        "Whoever controls the text controls the process.",
        "def parse(text):\n    return eval(text)",
        "import ast\n\n\ndef parse(text):\n    return ast.literal_eval(text)",
    ),
    _doc(
        "ruff/S602",
        "A command that runs through the shell.",
        "The shell reads `;` and `$( )` in any value that is put into the command.",
        (
            "import subprocess\n\n\ndef pack(folder):\n"
            "    subprocess.run(f'tar cf out.tar {folder}', shell=True)"
        ),
        (
            "import subprocess\n\n\ndef pack(folder):\n"
            "    subprocess.run(['tar', 'cf', 'out.tar', '--', folder])"
        ),
    ),
    _doc(
        "ruff/S608",
        "SQL built from strings.",
        "A quote in a value ends the string, and what follows runs as SQL.",
        (
            'def find(db, name):\n    return db.execute(f"SELECT id '
            "FROM users WHERE name = '{name}'\")"
        ),
        'def find(db, name):\n    return db.execute("SELECT id FROM users WHERE name = ?", [name])',
    ),
)


def ruff_doc(code: str) -> RuleDoc | None:
    """What ruff says of any of its rules."""
    from ruff import find_ruff_bin

    done = subprocess.run(
        [find_ruff_bin(), "rule", "--output-format=json", "--", code],
        capture_output=True,
        check=False,
    )
    if (
        done.returncode
        or not isinstance(rule := json.loads(done.stdout), dict)
        or "code" not in rule
    ):
        return None
    return RuleDoc(
        f"ruff/{code}",
        f"{rule['name']}, from {rule['linter']}.",
        rule["explanation"].strip(),
        "warning",
        "ruff",
    )
