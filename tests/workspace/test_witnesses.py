import pytest

from tests.support.samples import GOOD
from zoro.workspace.project import Project
from zoro.workspace.witnesses import witnesses


@pytest.mark.parametrize("staged", [False, True])
@pytest.mark.parametrize("setting", ["core.excludesFile", "core.attributesFile"])
def test_a_file_that_gits_settings_name_is_a_witness(repo, tmp_path, setting, staged):
    repo.commit({"a.py": GOOD})
    repo.git("config", setting, str(tmp_path / "named"))
    project = Project.find(repo.root)
    files = project.change(staged=staged).after
    assert tmp_path / "named" in witnesses(project, files, staged)
