import pytest
import yaml

from benchmarks.ranking import cases
from benchmarks.ranking.__main__ import main
from benchmarks.ranking.figures import score
from benchmarks.ranking.stored import Case, Request
from tests.support.repo import Repo

HISTORY = [
    ("Start the shop", {"cart.py": "A = 1\nB = 1\n", "zebra.py": "Z = 1\n", "test_cart.py": ""}),
    ("Raise the cart's limit\n\nSigned-off-by: Someone", {"cart.py": "A = 1\nB = 2\n"}),
    ("Typo", {"cart.py": "A = 3\nB = 2\n"}),
    ("Edit only a test", {"test_cart.py": "X = 1\n"}),
    ("Words that fit the cart", {"zebra.py": "Z = 2\n", "new.py": "N = 1\n"}),
]


@pytest.fixture
def clones(tmp_path, monkeypatch):
    repo = Repo.create(tmp_path / "clones/shop")
    for message, files in HISTORY:
        repo.stage({path: text.encode() for path, text in files.items()})
        repo.git("commit", "--quiet", "--message", message)
    projects = {"reported": [{"repository": "example/shop", "head": "HEAD"}]}
    (tmp_path / "projects.yaml").write_text(yaml.safe_dump(projects))
    monkeypatch.setattr(cases, "LIST", tmp_path / "projects.yaml")
    return tmp_path / "clones"


def test_the_newest_commits_that_edit_source_and_say_something_are_drawn(clones):
    assert [(case.need, case.edited) for case in cases.draw(clones, "reported", 9)] == [
        ("Words that fit the cart", {"zebra.py": [1]}),
        ("Raise the cart's limit", {"cart.py": [2]}),
    ]


def test_a_request_is_made_from_the_parent_and_scored(clones, capsys):
    assert main([str(clones)]) == 0
    output = capsys.readouterr().out
    assert "| Every edited file | 2 of 2" in output
    assert "Commits whose whole source would fit: 2." in output


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([("a.py", "", "")], (True, True, True)),
        ([("a.py", "", "1-5 of 90"), ("a.py", "", "50-60 of 90")], (True, True, True)),
        ([("a.py", "", "1-5 of 90")], (True, True, False)),
        ([("a.py", "", "6-49 of 90")], (True, False, False)),
        ([("b.py", "", "")], (False, False, False)),
    ],
)
def test_a_part_holds_its_file_but_only_its_own_lines(parts, expected):
    scored = score(Case("", "", "", {"a.py": [5, 50]}), Request("", parts))
    assert (scored.files, scored.places, scored.lines) == expected


def test_a_missing_clone_names_its_repository(tmp_path, capsys):
    assert main([str(tmp_path)]) == 2
    assert "Clone Textualize/rich there" in capsys.readouterr().err
