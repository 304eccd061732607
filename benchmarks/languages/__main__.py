"""Counts false errors on released code: python -m benchmarks.languages WORK_FOLDER"""

import argparse
from pathlib import Path

import yaml

from benchmarks.languages.counting import count, print_counts
from benchmarks.languages.projects import Release, Store, draw

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="where projects and reports are kept between runs")
    parser.add_argument("--mirror", type=Path, help="a folder of OWNER+NAME/repo, to clone from")
    parser.add_argument("--draw", action="store_true", help="print a new set, and measure nothing")
    args = parser.parse_args()

    args.work.mkdir(parents=True, exist_ok=True)
    store = Store(args.work.resolve(), args.mirror and args.mirror.resolve())
    if args.draw:
        for release in draw(_read("pool.yaml"), store):
            print("-", yaml.safe_dump(list(release), default_flow_style=True), end="", flush=True)
        return
    releases, labels = [Release(*row) for row in _read("set.yaml")], _read("labels.yaml") or {}
    print_counts((release, count(release, store, labels)) for release in releases)


def _read(name: str):
    return yaml.safe_load((HERE / name).read_text("utf-8"))


if __name__ == "__main__":
    main()
