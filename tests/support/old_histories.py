"""Histories that an earlier Zoro wrote."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from zoro.workspace.home import data_folder


def adopt(stored, root):
    """Makes a copy of a stored history the user's, and moves its runs from /project to `root`."""
    os.makedirs(data_folder())
    copy = shutil.copy(stored, Path(data_folder(), "history.sqlite3"))
    with closing(sqlite3.connect(copy)) as database, database:
        assert database.execute("PRAGMA user_version").fetchall() == [(1,)]
        database.execute("UPDATE runs SET project = ?", [os.fsencode(root)])
        database.execute("UPDATE memories SET project = ?", [os.fsencode(root)])
        database.execute("UPDATE events SET data = json_replace(data, '$.folder', ?)", [str(root)])
