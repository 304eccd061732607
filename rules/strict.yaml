# zoro:strict: the default pack, with bandit, pylint, formatting and mutants.
version: 1
extends: [zoro:default]

project_rules:
  code_style: [bandit, pylint, ruff-format]

tests: {mutate: true}

overrides:
  - paths: ["test/", "tests/", "test_*.py", "*_test.py", "tests.py", "conftest.py"]
    severity: {bandit/B101: "off"}  # assert
