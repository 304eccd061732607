"""Zoro as the hook of the real agent CLIs."""

import subprocess

from tests.support.model_server import Turn
from zoro.servers.hosts.diagnosis import examine_hooks
from zoro.servers.hosts.settings import install_hook

UNDEFINED = "def area(r):\n    return PI * r * r\n"
RIGHT = "def area(r):\n    return 3 * r * r\n"


def test_an_agent_hears_of_its_edit_and_is_sent_back_from_its_stop(cli, model, repo, home):
    install_hook(repo.root, cli.name)
    repo.commit()
    cli.trust(home, repo.root)
    geo, other = str(repo.root / "geo.py"), str(repo.root / "other.py")
    model.says(
        Turn(calls=cli.in_one_step(cli.write(geo, UNDEFINED), cli.write(other, "X = 1\n"))),
        Turn("Done."),
        Turn(calls=[cli.write(geo, RIGHT)]),
        Turn("Done now."),
    )

    ran = subprocess.run(
        [cli.command, *cli.by_hand], cwd=repo.root, stdin=subprocess.DEVNULL, timeout=100
    )

    assert ran.returncode == 0
    _, after_edit, after_stop, _ = (request.text for request in model.heard)
    assert "geo.py:2:12: error ruff/F821" in after_edit
    assert "Zoro does not pass this change yet" not in after_edit
    assert "Zoro does not pass this change yet" in after_stop
    assert repo.read("geo.py") == RIGHT
    assert repo.read("other.py") == "X = 1\n"
    assert [found.state for found in examine_hooks(repo.root)] == ["ok"]
