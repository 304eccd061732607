"""The `test` script of a package.json, and behind it Jest, Vitest or Mocha."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from zoro.languages.graph import ImportGraph
from zoro.languages.paths import folders_above
from zoro.languages.settings import settings_kind
from zoro.languages.table import language_for
from zoro.languages.test_files import in_scope, is_named_as_test
from zoro.testing.runners.runner import Package, Runner
from zoro.workspace.change import Change, Snapshot

NO_TESTS = "no test specified"  # what `npm init` writes


class Npm(Runner):
    def find_command(self, package: Package) -> str | None:
        with suppress(ValueError, KeyError, TypeError):
            script = json.loads(package.text("package.json"))["scripts"]["test"]
            if script and NO_TESTS not in script:
                return script_command(package)
        return None

    def related_sources(self, change: Change, base: str) -> Sequence[str]:
        """Jest and Vitest follow imports from the tests, within one package."""
        before, after = change.before, change.after
        manifests = [path for path in after.named("package.json") if path.startswith(base)]
        if not before or manifests != [f"{base}package.json"]:
            return ()
        if not re.search(r"\b(jest|vitest)\b", " ".join(scripts_behind("test", after))):
            return ()
        for path in change.paths:
            language = language_for(path)
            is_edited = path in before.ids and path in after.ids and path.startswith(base)
            if not (is_edited and language and "npm" in language.runners):
                return ()
        graph = ImportGraph(after)
        for path in change.paths:
            users = graph.reached_by(path)
            if not any(map(is_named_as_test, users)):
                return ()
            if any(_is_set_up(user) for user in users if not graph.importers(user)):
                return ()
        return change.paths


def script_command(package: Package) -> str:
    """Only Yarn can find the packages that a new Yarn has installed."""
    settings = (f"{folder}.yarnrc.yml" for folder in folders_above(package.base))
    return "yarn test" if any(path in package.files.ids for path in settings) else "npm test"


def scripts_behind(command: str, files: Snapshot, manifests: Sequence[str] = ()) -> list[str]:
    """Gives the scripts that a command may run by name, by default of any package.json."""
    scripts: list[tuple[str, object]] = []
    for manifest in files.sources(manifests or files.named("package.json")):
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            scripts += json.loads(manifest.text)["scripts"].items()
    found = [command]
    for text in found:  # which grows by the scripts that these name
        words = set(re.findall(r"[\w:-]+", text))
        found += dict.fromkeys(
            str(run) for name, run in scripts if name in words and str(run) not in found
        )
    return found[1:]


def _is_set_up(path: str) -> bool:
    """Tells whether a file that nothing imports may be one that the runner loads for every test."""
    if settings_kind(path) or "setup" in path.lower():
        return True
    return in_scope(path, None) and not is_named_as_test(path)
