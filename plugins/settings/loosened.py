"""The rule `change/gate-loosened`."""

from collections.abc import Iterator

from zoro import Change, Context, Example, Plugin, Problem


class GateLoosened(Plugin):
    """Lint, test, CI or Zoro settings that were relaxed.

    A longer ignore list, a lower threshold, a dropped check or `|| true` turns a red gate green and mends nothing.
    Settings that were only moved to another file, or made stricter, are left alone. So are exemptions from a check that
    the same change turns on.
    """

    rule = "change/gate-loosened"
    severity = "warning"
    paths = [
        *(
            "zoro.yaml",
            "zoro.yml",
            "pyproject.toml",
            "setup.cfg",
            "tox.ini",
            "tox.toml",
            "noxfile.py",
            "conftest.py",
        ),
        *(
            "ruff.toml",
            ".ruff.toml",
            "ty.toml",
            ".flake8",
            "pylintrc",
            ".pylintrc",
            ".bandit",
            "mypy.ini",
            ".mypy.ini",
        ),
        *(
            "pyrightconfig.json",
            "pytest.ini",
            "pytest.toml",
            ".coveragerc",
            "codecov.yml",
            ".codecov.yml",
        ),
        *(
            "package.json",
            "tsconfig*.json",
            ".eslintrc*",
            ".eslintignore",
            "eslint.config.*",
            "biome.json*",
        ),
        *("jest.config.*", "vitest.config.*", ".nycrc*", ".c8rc*", ".mocharc*"),
        *("pom.xml", "build.gradle", "build.gradle.kts"),
        *(
            ".pre-commit-config.yaml",
            ".github/workflows/*",
            ".gitlab-ci.yml",
            ".circleci/config.yml",
            ".travis.yml",
        ),
        *("azure-pipelines.yml", "Jenkinsfile", "Makefile", "justfile", ".ci/*", ".husky/*"),
    ]
    valid = [
        Example(
            '[lint]\nselect = ["F", "B"]\n', path="ruff.toml", before='[lint]\nselect = ["F"]\n'
        )
    ]
    invalid = [
        Example('[lint]\nignore = ["B006"]\n', path="ruff.toml", before="[lint]\n"),
        Example("test:\n\tpytest || true\n", path="Makefile", before="test:\n\tpytest\n"),
    ]

    def check_change(self, change: Change, context: Context) -> Iterator[Problem]:
        from zoro.plugins.settings.comparing import (
            loosenings,  # only a change to settings pays for it
        )

        return loosenings(change)
