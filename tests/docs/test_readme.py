"""The README shows what its example really prints."""

import shutil

from tests.support.manual import DOCS, examples

EXAMPLES = DOCS.parent / "examples"


def test_the_first_example_is_real(repo):
    shutil.copytree(EXAMPLES / "shop", repo.root, dirs_exist_ok=True)
    repo.commit({})
    repo.git("apply", str(EXAMPLES / "simplify.patch"))
    command, _, shown = examples("../README.md", "console")[0].partition("\n")
    printed = repo.zoro(*command.split()[2:]).stdout
    # Each version of Python words this error in its own way.
    lines = [line.partition("ZeroDivisionError")[0] for line in shown.splitlines() if line != "..."]
    assert [line for line in lines if line not in printed] == []
