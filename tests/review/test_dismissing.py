import pytest

from tests.support.reviews import FAULT, SHARE, YES, objection, review


@pytest.fixture
def finding(repo, chat):
    repo.commit({"keep.txt": ""})
    repo.write({"bill.py": SHARE})
    chat.says("mentor", objection(**FAULT))
    return review(repo).blocking[0]


def test_a_dismissed_issue_stays_in_the_report_however_it_is_worded(repo, chat, finding):
    assert repo.zoro("dismiss", finding.fingerprint[:6], "Whole", "euros").status == 0
    chat.says("mentor", objection("It rounds down", category="fit", **FAULT))
    report = review(repo)
    (dismissed,) = report.review.dismissed
    assert report.verdict == "pass"
    assert (dismissed.issue, dismissed.reason) == (finding.message, "Whole euros")
    assert "Whole euros" in chat.prompts("mentor")[-1]


def test_a_dismissal_does_not_cover_the_same_line_in_another_function(repo, chat, finding):
    repo.zoro("dismiss", finding.fingerprint, "Whole euros")
    repo.write({"bill.py": SHARE.replace("def share", "def refund")})
    assert finding.definition == "share"
    assert [one.definition for one in review(repo).blocking] == ["refund"]


def test_a_dismissal_holds_for_one_branch_and_can_be_undone(repo, finding):
    repo.zoro("dismiss", finding.fingerprint, "Whole euros")
    repo.git("checkout", "-qb", "other")
    assert review(repo).verdict == "fail"
    assert "not dismissed" in repo.zoro("dismiss", finding.fingerprint, "--undo").stderr
    repo.git("checkout", "-q", "-")
    assert repo.zoro("dismiss", finding.fingerprint, "--undo").status == 0
    assert review(repo).verdict == "fail"


def test_a_dismissal_needs_a_known_finding_and_a_reason(repo, finding):
    assert "Give a reason" in repo.zoro("dismiss", finding.fingerprint).stderr
    assert "No review of this project" in repo.zoro("dismiss", "../x", "Why not").stderr


@pytest.mark.parametrize(
    ("written", "verdict"),
    [("bill.py", "incomplete"), ("new.py", "incomplete"), ("log.txt", "pass")],
)
def test_an_edit_during_the_review_is_not_vouched_for(repo, chat, written, verdict):
    repo.write({"bill.py": SHARE})
    chat.says("mentor", lambda request: repo.write({written: "LATE = 1\n"}) or YES)
    assert review(repo).verdict == verdict
