"""Times the page in headless Chromium, on a live run with 5,000 stored events.

    python -m benchmarks.page [--events 5000] [--repeats 5]

Each time includes Playwright's own delay. A long task is one that keeps the page from answering
for over 50 ms.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from tests.support.page import chromium, served
from tests.support.repo import Repo
from tests.support.stored_runs import many_rounds, reply, store
from zoro.history.store import History

WATCH_TASKS = """
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask" });
"""


def until_shown(page: Page, act: Callable[[], object], selector: str) -> float:
    began = time.perf_counter()
    act()
    page.locator(selector).first.wait_for(state="attached")
    return (time.perf_counter() - began) * 1000


def visit(page: Page, address: str, history: History, run: str, repeat: int) -> dict[str, float]:
    tab, news = page.locator(".rounds input").nth(6), reply(1, f"News {repeat}")
    return {
        "open the run": until_shown(page, lambda: page.goto(address), ".journal li"),
        "show another round": until_shown(
            page, lambda: tab.dispatch_event("click"), ".line:has-text('x = 7')"
        ),
        "show a new event": until_shown(
            page, lambda: history.append(run, news), f"pre:text-is('{news.text}')"
        ),
        "longest task": page.evaluate("longest"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ZORO_HOME"] = f"{folder}/home"
        root = Repo.create(Path(folder, "project").resolve()).root
        with History() as history, served(root) as site, chromium() as browser:
            run = store(history, root, many_rounds(args.events), stop=None)
            for repeat in range(args.repeats):
                with browser.new_page() as page:
                    page.add_init_script(WATCH_TASKS)
                    page.goto(site.link)
                    for name, value in visit(
                        page, f"{site.url}#/runs/{run}", history, run, repeat
                    ).items():
                        times[name].append(value)
    print("| | Median | Worst |\n|---|---|---|")
    for name, values in times.items():
        print(f"| {name} | {statistics.median(values):.0f} ms | {max(values):.0f} ms |")


if __name__ == "__main__":
    main()
