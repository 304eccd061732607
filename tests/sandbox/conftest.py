import pytest

from tests.support.sandboxed import copy_of
from zoro.sandbox import Sandbox
from zoro.sandbox.means import Means, available

# "ubuntu" is stock Ubuntu 24.04: no user namespaces, and the Landlock of Linux 6.8.
MACHINES = {"all": None, "ubuntu": Means(landlock=4), "no-landlock": Means(namespaces=True)}


@pytest.fixture(params=MACHINES)
def box(request):
    wanted, here = MACHINES[request.param], available()
    if wanted and (wanted.namespaces > here.namespaces or wanted.landlock > here.landlock):
        pytest.skip("this kernel cannot stand in for that one")
    return Sandbox(means=wanted)


@pytest.fixture
def namespaced():
    if not available().namespaces:
        pytest.skip("needs user namespaces")
    return Sandbox()


@pytest.fixture
def scratch(repo):
    repo.commit({"a.txt": "original"})
    with copy_of(repo) as scratch:
        yield scratch
