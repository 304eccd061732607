import shlex
import subprocess

import pytest

from zoro.cli.completion import SHELLS
from zoro.cli.dispatch import dispatch


def script(shell, capsys):
    assert dispatch(["completion", shell]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("zoro che", ["check"]),
        ("zoro check --sta", ["--staged"]),
        ("zoro check --format git", ["github", "gitlab"]),
        ("zoro check pri", ["prices.py"]),
        ("zoro check --staged pri", ["prices.py"]),
        ("zoro doctor --config pri", ["prices.py"]),
        ("zoro ver", ["verify"]),
        ("zoro verify --all", ["--all-tests"]),
        ("zoro review --no-t", ["--no-tests"]),
        ("zoro doctor --te", ["--tests"]),
        ("zoro runs un", ["undo"]),
        ("zoro runs resume --an", ["--answer"]),
        ("zoro agent-hook cu", ["cursor"]),
    ],
)
def test_bash_completes(typed, offered, tmp_path, capsys):
    (tmp_path / "prices.py").touch()
    press_tab = f"""
        COMP_WORDS=({typed}) COMP_CWORD={len(shlex.split(typed)) - 1}
        [[ $(complete -p zoro) =~ -F\\ ([^ ]+) ]] && "${{BASH_REMATCH[1]}}"
        echo "${{COMPREPLY[@]}}"
    """
    bash = subprocess.run(
        ["bash"],
        input=script("bash", capsys) + press_tab,
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (bash.stdout.split(), bash.stderr) == (offered, "")


@pytest.mark.parametrize("shell", SHELLS)
def test_each_script_reaches_the_flags_of_actions(shell, capsys):
    assert "answer" in script(shell, capsys)
