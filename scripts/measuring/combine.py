"""Turns what the processes recorded in a folder into a data file of coverage.py's."""

import marshal
import os
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from coverage import CoverageData

# The C tracer packs an arc into one number: two lines of this many bits, and then their signs.
LINE_BITS = 28


def combine(folder: Path, data_file: str) -> None:
    packed = defaultdict(set)
    for file in folder.iterdir():
        with file.open("rb") as records, suppress(EOFError):
            while True:
                for path, arcs in marshal.load(records).items():
                    packed[path] |= arcs
    data = CoverageData(data_file)
    data.erase()
    for path, arcs in packed.items():
        data.add_arcs({os.path.realpath(path): [unpack(arc) for arc in arcs]})


def unpack(arc: int) -> tuple[int, int]:
    rest, start = divmod(arc, 1 << LINE_BITS)
    signs, end = divmod(rest, 1 << LINE_BITS)
    return -start if signs & 1 else start, -end if signs & 2 else end


if __name__ == "__main__":
    combine(Path(sys.argv[1]), sys.argv[2])
