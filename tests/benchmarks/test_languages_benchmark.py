from benchmarks.languages.counting import count, print_counts
from benchmarks.languages.projects import Release, Store, draw
from tests.support.repo import Repo

FILES = {
    "Cut.java": "class Cut {\n",
    "Later.java": "class Later {\n  // ... rest of the code unchanged ...\n}\n",
    "other.js": "eval(text);\n",
}


def test_the_newest_release_is_drawn_and_its_errors_are_counted(tmp_path, capsys):
    origin = Repo.create(tmp_path / "mirror/acme+shop/repo")
    for tag, files in [("v1.9", {}), ("shop-1.10", FILES), ("v2.0-rc1", {"New.java": "\n"})]:
        origin.commit(files)
        origin.git("tag", tag)
    store = Store(tmp_path, tmp_path / "mirror")

    (release,) = draw({"java": {"lines": 1, "names": ["acme/shop"]}}, store)
    assert release == Release("java", "acme/shop", "shop-1.10")

    counts = count(release, store, {"acme/shop code/elided *": "right, code is missing"})
    assert +counts == {"lines": 4, "right": 1, "unread": 1, "wrong syntax": 1}
    print_counts([(release, counts)])
    assert "| all | 4 | 1 | 0 | 0 | 1 | 1 | 0 | 25000.0 |" in capsys.readouterr().out
