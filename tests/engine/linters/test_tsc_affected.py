"""Which files the compiler checks after a change. An old error in each shows that it did."""

import pytest

from tests.support.linters import policy
from tests.support.typescript import install_compiler, tsconfig
from zoro.engine.check import Job
from zoro.engine.checker import PolicyChecker
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Change
from zoro.workspace.project import Project

DEBT = '\nconst debt: number = "old";\n'
FUNCTION = "export function f(n: number) { return n; }"
# Each case has the old and the new `a.ts`. Of its other files, those named `hit…` are affected.
CASES = {
    "body": (
        FUNCTION,
        FUNCTION.replace("return n", "return n + 1"),
        {"user": 'import { f } from "./a"; f(1);'},
    ),
    "new_export": (
        FUNCTION,
        f"{FUNCTION} export const g = 1;",
        {"user": 'import { f } from "./a"; f(1);', "hit": 'import * as a from "./a"; a.f(1);'},
    ),
    "inferred": (
        f"{FUNCTION} export const g = 1;",
        "export function f(n: number) { return `${n}`; } export const g = 1;",
        {
            "other": 'import { g } from "./a"; export const h = g;',
            "hit": """
                import { f as made } from "./a";
                export const loose = () => made(1);
                export function typed(): unknown { return made(1); }
                export function silent() { made(1); }
            """,
            "hit_further": 'import { loose } from "./hit"; loose();',
            "shielded": 'import { typed, silent } from "./hit"; typed(); silent();',
        },
    ),
    "unnamed": (
        "interface Options { a: 1 } export function f(o: Options): void {}",
        "interface Options { a: 1; b: 2 } export function f(o: Options): void {}",
        {"hit": 'import { f } from "./a"; f({ a: 1 });'},
    ),
    "barrel": (
        f"{FUNCTION} export const g = 1; export default 1;",
        "export function f() {} export const g = 1; export default 2;",
        {
            "hit_all": 'export * from "./a";',
            "hit_renamed": 'export { f as h } from "./hit_all"; export { default } from "./a";',
            "hit": 'import { h } from "./hit_renamed"; h;',
            "hit_default": 'import one from "./hit_renamed"; one;',
            "hit_lazy": 'export const load = () => import("./a");',
            "other": 'import { g } from "./hit_all"; g;',
        },
    ),
    "repointed": (
        'export * from "./one";',
        'export * from "./two";',
        {
            "one": "export const n = 1;",
            "two": 'export const n = "1";',
            "hit": 'import { n } from "./a"; n;',
        },
    ),
    "expando": (
        "export const n = 1;",
        'export const n = "1";',
        {
            "hit": 'import { n } from "./a"; export function f(): void {} f.size = n;',
            "hit_further": 'import { f } from "./hit"; f.size;',
        },
    ),
}


def checked_after(repo, changed):
    """Gives the files, beside the changed ones, in which the check of the change finds errors."""
    before = Project.find(repo.root).work_tree()
    after = before.with_files({path: text.encode() for path, text in changed.items()})
    project = ConfiguredProject.of(Project.find(repo.root), GateOptions())
    checker = PolicyChecker(project, project.policy(), after, after)
    (check,) = [check for check in checker.checks if check.name == "tsc"]
    job = Job(list(after.sources(changed)), checker.view(after), Change.between(before, after))
    outcome = check.run(job)
    assert outcome.unchecked == ()
    return {finding.path for finding in outcome.findings} - set(changed)


@pytest.fixture
def project(repo):
    install_compiler(repo)
    repo.write({"zoro.yaml": policy("tsc"), "tsconfig.json": tsconfig()})
    return repo


def test_only_the_files_that_import_an_altered_name(project):
    others = {
        f"{case}/{name}.ts": text + DEBT
        for case, (_, _, files) in CASES.items()
        for name, text in files.items()
    }
    project.commit({f"{case}/a.ts": old for case, (old, _, _) in CASES.items()} | others)
    changed = {f"{case}/a.ts": new for case, (_, new, _) in CASES.items()}
    assert checked_after(project, changed) == {path for path in others if "/hit" in path}


def test_an_altered_global_affects_every_file(project):
    declared = "export {}; declare global { const RATE: number }"
    project.commit({"a.ts": declared, "b.ts": "export {};" + DEBT})
    assert checked_after(project, {"a.ts": declared.replace("number", "string")}) == {"b.ts"}


def test_a_new_file_takes_the_place_of_an_imported_one(project):
    user = 'import { n } from "./a"; n;' + DEBT
    project.commit({"a/index.ts": "export const n = 1;", "b.ts": user, "c.ts": "export {};" + DEBT})
    assert checked_after(project, {"a.ts": "export const m = 1;"}) == {"b.ts"}
