"""The tests stage of a round."""

from zoro.core.report import Report
from zoro.engine.gate import Gate
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.run.suite import Suite
from zoro.loop.session import Session
from zoro.policy.project import ConfiguredProject
from zoro.testing.testbed import Testbed
from zoro.workspace.change import Change


class CandidateTests:
    is_on = True

    def __init__(
        self,
        session: Session,
        project: ConfiguredProject,
        testbed: Testbed,
        candidate: CandidateFiles,
    ) -> None:
        self._session, self._project, self._candidate = session, project, candidate
        self._suite = Suite(session, project, testbed, candidate)

    def require(self) -> None:
        self._session.step("baseline")
        self._suite.establish()

    def judge(self, everything: bool) -> Report:
        self._session.step("tests")
        found, ran = self._suite.judge(quick=not everything)
        findings = Gate(self._project).finalize(found, self._candidate.files)
        return Report(findings=findings, notes=() if ran else ("No tests found",))

    def judge_users(self, change: Change) -> Report:
        return Report()

    def ran_all(self, report: Report) -> bool:
        return not self._suite.has_quick
