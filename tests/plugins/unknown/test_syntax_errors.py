MATCH = "match 1:\n    case 1:\n        pass\n"


def broken(repo):
    return [finding.path for finding in repo.check().findings if finding.rule == "code/syntax-error"]


def test_newer_syntax_in_files_that_old_pythons_never_load(repo):
    repo.install({})
    spared = ["app/_py310.py", "tests/test_match_312.py", "tests/test_patterns.py", "docs/build.py"]
    reported = ["app/_py39.py", "app/tools/a.py", "tests/test_other.py"]
    repo.write(dict.fromkeys([*spared, *reported], MATCH))
    repo.write({"tests/conftest.py": "collect_ignore = ['test_patterns.py']\n", "docs/typo.py": "def f(:\n"})
    repo.write({"pyproject.toml": '[project]\nrequires-python = ">=3.9"'})
    assert broken(repo) == sorted([*reported, "docs/typo.py"])


def test_inputs_for_tests_and_templates_may_be_broken(repo):
    repo.write(dict.fromkeys(["tests/data/bad.py", "{{name}}/a.py", "data/a.py", "tests/helper.py"], "def f(:\n"))
    repo.write({"tests/fixtures/db.py": "import pytest\ndef f(:\n"})
    assert broken(repo) == ["data/a.py", "tests/fixtures/db.py", "tests/helper.py"]
