import io

import pytest

from zoro.cli.stage_progress import stage_progress
from zoro.models.model import Status
from zoro.testing.plan import TestProgress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def drawn(monkeypatch):
    """Gives what a terminal gets for these steps, of which the last is drawn at the end."""

    def drawn(*steps):
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", "120")
        monkeypatch.setattr("sys.stderr", terminal := Terminal())
        with stage_progress() as listen:
            for step in steps:
                listen(step)
        return terminal.getvalue()

    return drawn


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (TestProgress("Running the tests", 300, 1200), "Running the tests (300 of 1,200)"),
        (TestProgress("Running the tests", 300), "Running the tests (300 done)"),
        (TestProgress("[red]a\nb\x1b[2J"), "[red]a\\nb\\x1b[2J"),
        (Status("tokens", "{"), "The mentor is answering (1 tokens)"),
        (Status("review", "Asking the mentor"), "Asking the mentor"),
        (Status("unread", "::error::x"), "\\::error::x"),
    ],
)
def test_a_terminal_shows_the_step(drawn, step, words):
    assert words in drawn(step)


def test_a_step_of_unknown_length_does_not_inherit_the_last_ones(drawn):
    shown = drawn(TestProgress("Running the tests", 4, 4), Status("review", "Asking the mentor"))
    assert "%" not in shown.rpartition("Asking the mentor")[2]


def test_a_log_gets_each_step_of_a_model_once_and_none_of_the_tests(capsys):
    with stage_progress() as listen:
        listen(TestProgress("Running the tests", 1, 2))
        listen(Status("review", "::Asking"))
        listen(Status("tokens", "{"))
        listen(Status("review", "::Asking"))
    assert capsys.readouterr().err == "\\::Asking\n"
