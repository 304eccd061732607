"""A project of text files, on which a run starts no linter and no test runner."""

import zoro
from tests.support.loops import MODELS, file
from zoro.api.generating import start
from zoro.api.runs import Runs
from zoro.history import events as ev
from zoro.loop.session import Front

BARE = f"{MODELS}extends: []\n"
NEED = "The note says two"
TWO, THREE = file("note", "two\n"), file("note", "three\n")


class User(Front):
    """Gives these decisions in turn. True is a yes to everything."""

    attended = True

    def __init__(self, *decisions):
        self.decisions, self.asked = list(decisions), []

    def decide(self, asking, still_open):
        self.asked.append(asking)
        decision = self.decisions.pop(0)
        if callable(decision):
            return decision()
        if isinstance(decision, bool):
            return ev.Decided(decision, asking.items if decision else ())
        return decision


def generate(repo, need=NEED, **options):
    return zoro.generate(need, cwd=repo.root, **options)


def attend(repo, user, **options):
    return start(ev.RunRequest(need=NEED, **options), repo.root, user)


def resume(repo, **options):
    with Runs(repo.root) as runs:
        return runs.resume(**options)


def summary(repo):
    with Runs(repo.root) as runs:
        return runs.log().summary
