"""`scripts/test --coverage` puts this folder on PYTHONPATH, so that every Python starts here."""

import os

if folder := os.environ.get("MEASURE_ZORO_INTO"):
    import zoro_measuring

    zoro_measuring.start_with_zoro(folder)
