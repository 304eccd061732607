"""Settings that nest too deep for their parser count as broken ones."""

import pytest

from zoro.forge.pipelines import MAIN_FILE, displaces_tests
from zoro.languages.javascript.project import parse_json
from zoro.models.agent_settings import parse_settings
from zoro.models.model import ModelError

DEEP = "[" * 100_000


def test_a_package_file_still_names_its_packages():
    assert parse_json(f'{{"left-pad": {DEEP}') == {"dependencies": {"left-pad": None}}


@pytest.mark.parametrize(("name", "text"), [("a.json", DEEP), ("a.toml", f"a = {DEEP}")], ids=len)
def test_an_agents_settings_are_refused_by_name(name, text):
    with pytest.raises(ModelError, match=f"{name} is not valid"):
        parse_settings(text, name)


def test_a_gitlab_file_has_no_job(tmp_path):
    (tmp_path / MAIN_FILE).write_text(DEEP[:1000])
    assert not displaces_tests(tmp_path, MAIN_FILE)
