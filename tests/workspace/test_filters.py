"""Every scope judges what git would store."""

import base64
import os
import pickle

import pytest

from tests.support.repo import places
from tests.support.samples import BAD, GOOD
from zoro.workspace.project import Project

POINTER = "printf 'version https://git-lfs.github.com/spec/v1\\noid sha256:%s\\nsize 1\\n'"
UNREADABLE = {
    "packed": ("gzip -n", "gzip -d"),
    "crypt": ("printf '\\0GITCRYPT\\0'; base64", "tail -c +11 | base64 -d"),
    "armour": ("base64", "base64 -d"),
    "pointer": (f"{POINTER} $(cksum | cut -d ' ' -f 1)", "cat"),
}
SCOPES = [{}, {"staged": True}, {"base": "HEAD"}]


def add_filter(repo, name, clean, smudge="cat", pattern="*.py"):
    repo.git("config", f"filter.{name}.clean", clean)
    repo.git("config", f"filter.{name}.smudge", smudge)
    repo.write({".gitattributes": f"{pattern} filter={name}\n"})


def filter_notes(report):
    return [note for note in report.notes if "git filter" in note]


@pytest.mark.parametrize("scope", SCOPES, ids=str)
@pytest.mark.parametrize("name", UNREADABLE)
def test_a_note_names_what_a_filter_makes_unreadable(repo, name, scope):
    add_filter(repo, name, *UNREADABLE[name])
    repo.commit({"a.py": BAD})
    repo.stage({"a.py": BAD + "print(other)\n"})
    report = repo.check(**scope)
    assert report.verdict == "pass"
    assert filter_notes(report) == [
        f"Not checked, since the git filter `{name}` stores no readable text: a.py."
    ]


def test_an_unstaged_and_an_untracked_file_go_through_their_filter(repo):
    add_filter(repo, "packed", *UNREADABLE["packed"])
    repo.commit({"a.py": BAD})
    repo.write({"a.py": BAD + "\n", 'new\n"\\.py': BAD})
    objects = sorted((repo.root / ".git/objects").rglob("*"))
    change = Project.find(repo.root).since("HEAD")
    assert change.files == ()
    assert change.notes()[0].endswith(': a.py, new\n"\\.py.')
    assert sorted((repo.root / ".git/objects").rglob("*")) == objects


def test_a_note_leaves_out_excluded_files_and_counts_a_long_list(repo):
    add_filter(repo, "packed", *UNREADABLE["packed"], pattern="data/*")
    repo.stage({f"data/{number:02}.csv": "1\n" for number in range(25)} | {"data/z.py": GOOD})
    (note,) = Project.find(repo.root).staged().notes(lambda path: path == "data/00.csv")
    assert ": data/z.py, data/01.csv, " in note
    assert note.endswith("data/20.csv and 4 more.")


@pytest.mark.parametrize("scope", SCOPES[1:], ids=str)
def test_text_that_a_filter_edits_is_judged_as_it_is_stored(repo, scope):
    add_filter(repo, "strip", "sed /local/d")
    repo.commit({"a.py": "print(local)\nprint(old)\n"})
    repo.stage({"a.py": "print(local)\nprint(old)\nprint(local_too)\nprint(new)\n"})
    report = repo.check(**scope)
    assert places(report, "ruff/F821") == [("a.py", 2)]
    assert report.unchecked == ()
    assert filter_notes(report) == []


def test_a_file_whose_stored_form_is_the_same_is_not_changed(repo):
    add_filter(repo, "strip", "sed /local/d")
    repo.commit({"a.py": GOOD})
    repo.write({"a.py": GOOD + "print(local)\n"})
    assert Project.find(repo.root).since("HEAD").paths == ()


@pytest.mark.parametrize("content", [BAD, BAD + "# \0\n", "U2FsdGVk = 1\n" + BAD])
def test_naming_a_filter_that_is_not_set_up_hides_no_code(repo, content):
    repo.stage({".gitattributes": "*.py filter=made-up\n", "a.py": content})
    assert repo.check(staged=True).verdict == "fail"


def test_ciphertext_is_named_in_a_clone_that_lacks_the_filter(repo):
    sealed = b"\0GITCRYPT\0" + base64.b64encode(BAD.encode())
    repo.stage({".gitattributes": "*.py filter=git-crypt\n", "a.py": sealed})
    report = repo.check(staged=True)
    assert report.verdict == "pass"
    assert "a.py" in filter_notes(report)[0]


def test_a_required_filter_that_fails_leaves_the_check_incomplete(repo):
    repo.commit({"a.py": GOOD})
    add_filter(repo, "broken", "false")
    repo.git("config", "filter.broken.required", "true")
    repo.write({"b.py": GOOD})
    report = repo.check(base="HEAD")
    assert report.verdict == "incomplete"
    assert "broken" in report.unchecked[0].reason


def test_a_filter_from_the_users_own_attributes_file_counts(repo, tmp_path):
    add_filter(repo, "packed", *UNREADABLE["packed"])
    (repo.root / ".gitattributes").rename(tmp_path / "attributes")
    repo.git("config", "core.attributesFile", str(tmp_path / "attributes"))
    repo.write({"a.py": BAD})
    assert Project.find(repo.root).work_tree().source("a.py").is_binary


def test_content_in_memory_is_filtered_too_also_in_a_worker(repo):
    add_filter(repo, "strip", "sed /local/d")
    repo.commit({"a.py": GOOD})
    edited = Project.find(repo.root).work_tree().with_files({"b.py": b"local\nkept\n"})
    assert pickle.loads(pickle.dumps(edited)).source("b.py").text == "kept\n"


def test_a_checkout_undoes_filters_and_keeps_line_ends_and_modes(repo, tmp_path):
    add_filter(repo, "packed", *UNREADABLE["packed"], pattern="*.txt")
    repo.write({"run.bat": b"old\r\n", "d/.gitattributes": "*.bat eol=crlf\n", "d/a.bat": "old\n"})
    repo.write({"gone.sh": "old\n"})
    (repo.root / "gone.sh").chmod(0o755)
    repo.commit({"a.txt": "old\n", "same.txt": "same\n"})
    repo.stage({"a.txt": "new\n", "d/a.bat": "new\n", "gone.sh": None})
    old = Project.find(repo.root).staged().before.with_files({"held.txt": b"held\n"})
    old.check_out(old.ids, tmp_path / "copy")
    assert (tmp_path / "copy/a.txt").read_bytes() == b"old\n"
    assert (tmp_path / "copy/same.txt").read_bytes() == b"same\n"
    assert (tmp_path / "copy/held.txt").read_bytes() == b"held\n"
    assert (tmp_path / "copy/d/a.bat").read_bytes() == b"old\r\n"
    assert os.access(tmp_path / "copy/gone.sh", os.X_OK)


def test_a_change_is_taken_back_without_reading_it(repo, tmp_path):
    add_filter(repo, "packed", *UNREADABLE["packed"], pattern="*.txt")
    repo.commit({"a.txt": "old\n"})
    repo.write({"a.txt": "new\n", "b.txt": "new\n"})
    change = Project.find(repo.root).since("HEAD")
    start = change.after.with_stored(change.before, change.paths)
    start.check_out(["a.txt"], tmp_path / "copy")
    assert start.ids == change.before.ids
    assert (tmp_path / "copy/a.txt").read_text() == "old\n"


@pytest.mark.parametrize("scope", SCOPES[1:], ids=str)
def test_code_that_imports_an_encrypted_module_is_judged_by_its_plain_text(repo, scope):
    add_filter(repo, "crypt", *UNREADABLE["crypt"], pattern="vault.py")
    repo.commit({"vault.py": "KEY = 1\n"})
    repo.stage({"vault.py": "KEY = 2\n", "a.py": "import vault\n\nprint(vault.KEY, vault.KYE)\n"})
    repo.write({"vault.py": "KEY = 3\n"})
    (finding,) = repo.check(**scope).blocking
    assert "KYE" in finding.message


@pytest.mark.parametrize("scope", SCOPES, ids=str)
def test_an_encrypted_policy_and_manifest_still_count(repo, scope):
    add_filter(repo, "crypt", *UNREADABLE["crypt"], pattern="*.[ty]*")
    repo.commit({"zoro.yaml": "exclude: [old/]\n", "requirements.txt": "scales\n"})
    repo.stage(
        {"old/a.py": BAD, "a.py": "import scales\nimport shelvix\n\nprint(scales, shelvix)\n"}
    )
    assert [finding.place for finding in repo.check(**scope).blocking] == ["a.py:2:8"]
