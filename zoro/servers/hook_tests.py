"""An agent that changes tests is sent back once for each. Then the user is told."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zoro.api.agents import JudgedWork
from zoro.api.sessions.state import AgentSession
from zoro.core.digest import digest
from zoro.core.finding import PERMISSION_RULES, Finding
from zoro.servers.hook_texts import listed

ASKED, TOLD = "tests-asked", "tests-told"
QUESTION = (
    "If the user asked for these tests to change, say so and stop again: "
    "Zoro will let you go, and tell the user. Otherwise bring the tests back and fix the code."
)


class ChangedTests:
    def __init__(self, session: AgentSession, judged: Sequence[JudgedWork]) -> None:
        self._session = session
        self._findings = [found for work in judged for found in work.report.findings]
        asked = session.noted(ASKED)
        self.unasked = [found for found in self._findings if set(_keys(found)) - asked]

    def left_out_of(self, judged: Sequence[JudgedWork], keep_unasked: bool) -> list[JudgedWork]:
        kept = self.unasked if keep_unasked else []
        rest = []
        for place, report in judged:
            own = (f for f in report.findings if f.rule not in PERMISSION_RULES or f in kept)
            rest.append(JudgedWork(place, replace(report, findings=tuple(own))))
        return rest

    def ask(self) -> str:
        self._session.note(ASKED, (key for found in self.unasked for key in _keys(found)))
        return QUESTION if self.unasked else ""

    def tell(self) -> str:
        """Gives the user's notice of the changes that no earlier stop has named."""
        from zoro.testing.permission import WEAKENED  # slow to load, and an edit needs none of it

        told = self._session.noted(TOLD)
        news = {
            key: replace(found, severity="warning", hint=None)
            for found in self._findings
            if found.rule in PERMISSION_RULES or (found.rule == WEAKENED and not found.blocking)
            if (key := digest(found.rule, found.message, found.tests)) not in told
        }
        self._session.note(TOLD, news)
        return f"The agent changed tests:\n{listed(news.values())}" if news else ""


def _keys(finding: Finding) -> Iterator[str]:
    if finding.rule in PERMISSION_RULES:
        yield from (digest(finding.rule, test) for test in finding.tests)
