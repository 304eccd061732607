MATCH = "match 1:\n    case 1:\n        pass\n"


def broken(repo):
    return [
        finding.path for finding in repo.check().findings if finding.rule == "code/syntax-error"
    ]


def test_newer_syntax_in_files_that_old_pythons_never_load(repo):
    repo.install({})
    spared = ["app/_py310.py", "tests/test_match_312.py", "tests/test_patterns.py", "docs/build.py"]
    reported = ["app/_py39.py", "app/tools/a.py", "tests/test_other.py"]
    repo.write(dict.fromkeys([*spared, *reported], MATCH))
    repo.write(
        {
            "tests/conftest.py": "collect_ignore = ['test_patterns.py']\n",
            "docs/typo.py": "def f(:\n",
        }
    )
    repo.write({"pyproject.toml": '[project]\nrequires-python = ">=3.9"'})
    assert broken(repo) == sorted([*reported, "docs/typo.py"])


def test_a_cached_verdict_ends_when_the_file_is_collected_again(repo):
    repo.write(
        {"pyproject.toml": '[project]\nrequires-python = ">=3.9"', "tests/test_patterns.py": MATCH}
    )
    repo.write({"tests/conftest.py": "collect_ignore = ['test_patterns.py']\n"})
    assert broken(repo) == []
    repo.write({"tests/conftest.py": "collect_ignore = []\n"})
    assert broken(repo) == ["tests/test_patterns.py"]


def test_broken_code_is_reported_wherever_it_lies(repo):
    paths = ["docs/a.py", "tests/data/bad.py", "tests/fixtures/users.py"]
    repo.write(dict.fromkeys(paths, "def f(:\n"))
    assert broken(repo) == paths
