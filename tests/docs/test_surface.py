import runpy
from pathlib import Path

import zoro

SURFACE = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "surface.py"))


def test_the_public_surface_is_what_its_page_says():
    advice = "A name is never changed or removed. To add one, run: python scripts/surface.py"
    assert SURFACE["page"]().splitlines() == SURFACE["PAGE"].read_text("utf-8").splitlines(), advice


def test_every_lazy_export_is_public():
    assert sorted(name for names in zoro._EXPORTS.values() for name in names) == sorted(
        zoro.__all__
    )
