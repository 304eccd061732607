"""Once the compiler has seen the whole program, a few files need only a part of it."""

import os
from pathlib import Path

import pytest

from tests.support.linters import policy
from tests.support.typescript import install_compiler, tsconfig

FILES = {
    "rates.ts": 'import "../outside/limit"; export {}; declare global { const RATE: number }',
    "a.ts": "export function f(n: number) { return n * RATE * LIMIT; }",
    "index.ts": 'export * from "./a";',
    "user.ts": 'import { f } from "./index"; export const two: number = f(2);',
    "late.ts": "export {};",
    "other.ts": "export const other = 1;",
}


@pytest.fixture
def project(repo):
    install_compiler(repo)
    repo.commit(
        {
            "zoro.yaml": policy("tsc"),
            "tsconfig.json": tsconfig(include=["src"]),
            "outside/limit.d.ts": "export {}; declare global { const LIMIT: number }",
            **{f"src/{name}": text for name, text in FILES.items()},
        }
    )
    repo.check("src/other.ts")
    return repo


def places(report):
    return [(finding.path, finding.rule) for finding in report.findings]


def survey():
    """Gives the last one, which only a run of the whole program replaces."""
    (file,) = Path(os.environ["ZORO_HOME"]).glob("cache/tsc/*.survey")
    return file.read_text()


def test_a_part_has_the_globals_and_the_importers(project):
    first = survey()
    assert places(project.check("src/a.ts")) == []
    project.commit({"src/late.ts": 'import { f } from "./a"; f(1);'})
    project.stage({"src/a.ts": FILES["a.ts"].replace("n: number", "n: number, m: number")})
    broken = places(project.check(staged=True))
    assert broken == [("src/late.ts", "tsc/TS2554"), ("src/user.ts", "tsc/TS2554")]
    assert survey() == first


def test_a_file_that_became_global_counts(project):
    project.write(
        {"src/late.ts": "declare const TAX: number;", "src/other.ts": "export const x = TAX;"}
    )
    assert places(project.check("src/other.ts")) == []


def test_a_global_that_nothing_imports_any_more_is_gone(project):
    project.write({"src/rates.ts": FILES["rates.ts"].partition(";")[2]})
    assert places(project.check("src/a.ts")) == [("src/a.ts", "tsc/TS2304")]


@pytest.mark.parametrize(
    "line", ['import "../outside/reset";', '/// <reference path="../outside/reset.d.ts" />']
)
def test_a_global_that_a_change_imports_is_new_though_the_survey_has_it(project, line):
    project.commit(
        {
            "outside/reset.d.ts": "interface JSON { parse(text: string): unknown }",
            "src/other.ts": "export const one: number = JSON.parse('1');",
        }
    )
    project.stage({"src/late.ts": f"{line}\nexport {{}};"})
    project.check()
    assert places(project.check(staged=True)) == [("src/other.ts", "tsc/TS2322")]
