from benchmarks.typescript_commits import Seconds, commits, measure
from tests.support.linters import policy
from tests.support.sandboxed import link_node_packages
from tests.support.typescript import tsconfig


def test_a_commit_of_three_files_is_found_staged_and_judged(repo, tmp_path):
    link_node_packages(repo)
    settings = {"zoro.yaml": policy("tsc"), "tsconfig.json": tsconfig({"incremental": True})}
    linted = "export default [{files: ['*.ts']}];\n"
    repo.commit({".gitignore": "node_modules\n", "eslint.config.mjs": linted, **settings})
    three = repo.commit({f"{name}.ts": "export const a = [1].last();\n" for name in "abc"})
    repo.commit({"a.ts": "export {};\n"})
    (commit,) = commits(repo.root, "HEAD")
    assert commit == (three, ["a.ts", "b.ts", "c.ts"])
    _, verdict = measure(repo.root, tmp_path / "home", commit)
    assert verdict == "fail"


def test_the_speed_up_counts_both_rivals():
    assert Seconds(zoro=2, eslint=3, tsc=5, warm_tsc=1).speed_ups == (4, 2)
