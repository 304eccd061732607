from zoro.workspace.project import Project


def versions(repo, *paths, **scope):
    project = Project.find(repo.root)
    found = project.earlier_versions(project.change(paths, **scope))
    return [(commit, source.path, source.text) for commit, source in found]


def test_each_version_that_neither_side_has_comes_once_with_its_first_commit(repo):
    base = repo.commit({"a.py": "base"})
    first = repo.commit({"a.py": "one", "gone.py": "gone", "logo.png": b"\0"})
    repo.commit({"a.py": "base", "gone.py": None, "logo.png": None})
    repo.commit({"a.py": "one"})
    last = repo.commit({"a.py": "last"})
    earlier = [(first, "a.py", "one"), (first, "gone.py", "gone")]
    assert versions(repo, base=base, head="HEAD") == earlier
    assert versions(repo, "a.py", base=base) == earlier[:1]
    repo.write({"a.py": "edited"})
    assert versions(repo, base=base) == [*earlier, (last, "a.py", "last")]


def test_a_merge_brings_its_side_and_what_it_wrote_itself(repo):
    base = repo.commit({"a.py": "base"})
    repo.git("switch", "-qc", "side")
    side = repo.commit({"side.py": "side"})
    repo.git("switch", "-q", "main")
    repo.git("merge", "--no-ff", "--no-commit", "side")
    merge = repo.commit({"a.py": "merged"})
    repo.commit({"a.py": "last", "side.py": None})
    assert versions(repo, base=base) == [(side, "side.py", "side"), (merge, "a.py", "merged")]


def test_a_change_with_no_commits_has_no_earlier_versions(repo):
    repo.commit({"a.py": "one"})
    repo.commit({"a.py": "two"})
    repo.stage({"a.py": "three"})
    assert versions(repo, staged=True) == []
    assert versions(repo, base="main") == []
