import pytest

from tests.core.test_passwords import WORDED
from tests.core.test_secrets import TOKEN
from tests.support.repo import places
from zoro.output import render
from zoro.policy.privacy import Privacy

RULE = "security/secret"


def found(report):
    return [finding for finding in report.findings if finding.rule == RULE]


def on_a_branch(repo, first, *later):
    repo.commit(first)
    repo.git("checkout", "-qb", "topic")
    return [repo.commit(files) for files in later]


def test_a_likely_password_is_a_warning_and_masked(repo):
    repo.write({"db.yaml": f"password: {WORDED}\n", "tests/db.yaml": f"password: {WORDED}\n"})
    (finding,) = found(repo.check())
    assert finding.path == "db.yaml"
    assert finding.severity == "warning"
    assert finding.excerpt == "password: " + "*" * len(WORDED)


def test_no_line_of_a_hidden_file_is_quoted(repo):
    repo.write({".env": f"KEY={TOKEN} # for quill.internal\n"})
    report = repo.check()
    assert places(report, RULE) == [(".env", 1)]
    assert "quill" not in render(report, "json")


def test_a_line_that_does_not_decode_shows_no_token(repo):
    repo.write({"a.py": f"x = '{TOKEN}'\n".encode("utf-16")})
    (finding,) = [one for one in repo.check().findings if one.excerpt][:1]
    assert TOKEN[-8:] not in finding.excerpt.replace("\0", "")


@pytest.mark.parametrize("head", ["topic", None])
def test_a_secret_that_only_an_earlier_commit_has_is_a_warning(repo, head):
    added, *_ = on_a_branch(
        repo,
        {"a.txt": "1\n"},
        {"b.txt": f"\n{TOKEN}\n"},
        {"b.txt": f"{TOKEN}\n"},
        {"b.txt": None},
    )
    report = repo.check(base="main", head=head)
    (finding,) = found(report)
    assert finding.path == "b.txt"
    assert finding.severity == "warning"
    assert f"line 2 in commit {added[:10]}" in finding.message
    assert TOKEN not in render(report, "json")


def test_a_secret_that_is_still_there_has_only_its_error(repo):
    on_a_branch(repo, {}, {"a.txt": f"{TOKEN}\n"}, {"a.txt": None, "b.txt": f"x\n{TOKEN}\n"})
    assert [(one.path, one.line) for one in found(repo.check(base="main"))] == [("b.txt", 2)]


@pytest.mark.parametrize(
    ("first", "line"),
    [
        ({"a.txt": TOKEN}, TOKEN),
        ({"zoro.yaml": "exclude: [a.txt]"}, TOKEN),
        ({"zoro.yaml": "severity: {security/secret: 'off'}"}, TOKEN),
        ({}, f"{TOKEN}  # zoro: ignore[security/secret] revoked"),
    ],
    ids=["old", "excluded", "off", "ignored"],
)
def test_what_would_have_had_no_finding_gets_no_warning(repo, first, line):
    on_a_branch(repo, first, {"a.txt": f"x\n{line}\n"}, {"a.txt": "x\n"})
    assert found(repo.check(base="main")) == []


def test_a_check_gathers_no_private_values(repo, monkeypatch):
    monkeypatch.delattr(Privacy, "_values")
    repo.write({".env": f"KEY={TOKEN}\n", "a.py": "print(missing)\n"})
    assert len(repo.check().blocking) == 2
