"""Orders a project's files by how likely a need is to be about them.

Words and past commits make a shortlist. Only its files are parsed, for their definitions, and the
best of them pass on part of their score along the imports.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from zoro.languages.graph import ImportGraph
from zoro.languages.source import Source
from zoro.languages.table import is_source_code, language_for
from zoro.languages.test_files import in_scope
from zoro.loop.context import evidence
from zoro.loop.context.commits import PastCommit
from zoro.loop.context.evidence import Scores
from zoro.loop.context.mentions import NOISE, mentioned
from zoro.loop.context.terms import Terms
from zoro.workspace.change import Snapshot

MAX_SEARCHED_BYTES = 400_000
SMALL_PROJECT = 500  # files; in a larger one, only source code is searched
SHORTLIST = 30
SEEDS = 3  # how many of the best files, and of the best tests, pass on part of their score
STRONG = 4  # the evidence from which a file passes on all that it can
NEAR_EMPTY = 80  # characters
# A file joins the shortlist if a name of the need follows one of these words in it.
KEYWORDS = ("def", "class", "function", "const", "func", "type", "interface", "enum", "record")
# What each kind of evidence adds to the logarithm of a file's odds.
# They are fitted to the tuning commits of benchmarks/ranking.
WEIGHTS = {
    "text": 3.6,
    "file name": 1.6,
    "folder": 0.7,
    "similar commits": 2.6,
    "recent work": 0.6,
    "defined names": 1.8,
    "defined words": 1.1,
    "imported": 1.3,
    "importing": 1.6,
    "tested": 0.7,
    "changed with": 1.1,
}
# These would fit any need, so alone they bring no file in.
WEAK = ("recent work",)
PROSE = (".md", ".mdx", ".rst", ".txt", ".adoc")
SIDE_FILE = 2.5  # what tests and prose lose: they speak of everything that the code does
NAMED_BY_NEED, NAMED_BY_RULES = 1, -1.5  # against the best other file


def rank(
    files: Snapshot,
    need: str,
    visible: Callable[[str], bool],
    named_by_rules: Iterable[str] = (),
    commits: Sequence[PastCommit] = (),
) -> Scores:
    """Gives the files that have anything to do with the need, best first. Their shares sum to 1."""
    named = dict.fromkeys(named_by_rules, NAMED_BY_RULES)
    named |= dict.fromkeys(mentioned(files.ids, need), NAMED_BY_NEED)
    ranking = Ranking(_searched(files), named, visible)
    terms = Terms.of(need)
    ranking.weigh_words(terms, commits)
    ranking.weigh_definitions(terms)
    ranking.weigh_neighbours(ImportGraph(files), commits)
    return _shares(ranking.scores())


@lru_cache(maxsize=20_000)
def _is_side_file(path: str) -> bool:
    return path.endswith(PROSE) or in_scope(path, None)


class Ranking:
    def __init__(
        self, sources: Mapping[str, Source], named: Scores, visible: Callable[[str], bool]
    ) -> None:
        self._sources = sources
        self._named = named
        self._visible = visible
        programs = set(filter(is_source_code, sources))
        self._tests = set(filter(_is_side_file, programs))
        self._code = programs - self._tests
        self._shortlist: list[str] = []
        self.found: dict[str, Scores] = {}  # by the kind of evidence

    def weigh_words(self, terms: Terms, commits: Sequence[PastCommit]) -> None:
        texts = {path: source.text.lower() for path, source in self._sources.items()}
        self.found["text"] = _against_best(evidence.by_text(texts, terms.weights))
        self.found["file name"] = _against_best(evidence.by_file_name(texts, terms))
        self.found["folder"] = _against_best(evidence.by_folder(texts, terms))
        # A change log is in every commit, and says nothing of any.
        similar = _among(self._code, evidence.by_similar_commits(commits, terms))
        self.found["similar commits"] = _against_best(similar)
        self.found["recent work"] = _among(self._code, evidence.by_recent_work(commits))

    def weigh_definitions(self, terms: Terms) -> None:
        code = [path for path in self.scores() if path in self._code]
        definers = (path for path in code[SHORTLIST:] if _may_define(self._sources[path], terms))
        self._shortlist = [*code[:SHORTLIST], *islice(definers, SHORTLIST // 2)]
        sources = [self._sources[path] for path in self._shortlist]
        defined = evidence.by_defined_names(sources, terms)
        self.found["defined names"] = {path: math.sqrt(score) for path, score in defined.items()}
        # A template or a data file defines nothing, and is used by its own name.
        for path, score in self.found["file name"].items():
            if not is_source_code(path):
                self.found["defined names"][path] = score
        self.found["defined words"] = _against_best(evidence.by_defined_words(sources, terms))

    def weigh_neighbours(self, graph: ImportGraph, commits: Sequence[PastCommit]) -> None:
        scores = self.scores()
        seeds, tests = self._seeds(scores, self._code), self._seeds(scores, self._tests)
        best_tests = islice((path for path in scores if path in self._tests), SHORTLIST // 2)
        self.found["imported"] = evidence.imported_by(seeds, graph)
        self.found["importing"] = evidence.importing(seeds, graph, [*self._shortlist, *best_tests])
        self.found["tested"] = _among(self._code, evidence.imported_by(tests, graph))
        together = evidence.changed_with(seeds | tests, commits)
        self.found["changed with"] = _among(self._code | self._tests, together)

    def scores(self) -> Scores:
        """Gives the logarithm of each file's odds, best first."""
        scores: Scores = defaultdict(float)
        related: set[str] = set()
        for kind, found in self.found.items():
            related.update(() if kind in WEAK else found)
            for path, value in found.items():
                scores[path] += WEIGHTS[kind] * value
        kept = {
            path: scores[path] - (SIDE_FILE if _is_side_file(path) else 0)
            for path in related
            if path in self._sources and not self._is_hollow(path)
        }
        best = max(kept.values(), default=0)
        for path, lead in self._named.items():
            kept[path] = max(kept.get(path, -math.inf), best + lead)
        return dict(sorted(kept.items(), key=lambda item: (-item[1], item[0])))

    def _evidence_for(self, path: str) -> float:
        return sum(WEIGHTS[kind] * found.get(path, 0) for kind, found in self.found.items())

    def _is_hollow(self, path: str) -> bool:
        """Such a file only marks a package: all its neighbours import it, and it has their name."""
        return evidence.is_index(path) and len(self._sources[path].text.strip()) < NEAR_EMPTY

    def _seeds(self, scores: Scores, among: Collection[str]) -> Scores:
        paths = (path for path in scores if path in among and self._visible(path))
        best = {path: scores[path] for path in islice(paths, SEEDS)}
        # A weak match must not lift its neighbours above itself.
        strength = {
            path: 1 if path in self._named else min(self._evidence_for(path) / STRONG, 1)
            for path in best
        }
        return {path: share * strength[path] for path, share in _shares(best).items()}


def _searched(files: Snapshot) -> dict[str, Source]:
    paths = [path for path in files.ids if not NOISE.search(path)]
    if len(paths) > SMALL_PROJECT:
        paths = list(filter(is_source_code, paths))
    return {
        source.path: source
        for source in files.sources(paths)
        if len(source.data) <= MAX_SEARCHED_BYTES and not source.is_binary
    }


def _may_define(source: Source, terms: Terms) -> bool:
    if not language_for(source.path):
        return False
    present = [name for name in terms.code_names if name in source.text]
    return any(f"{keyword} {name}" in source.text for name in present for keyword in KEYWORDS)


def _among(paths: Collection[str], scores: Scores) -> Scores:
    return {path: score for path, score in scores.items() if path in paths}


def _against_best(scores: Scores) -> Scores:
    """Scales them to below 1, and to far below where even the best is weak."""
    scale = max(scores.values(), default=0) + 1
    return {path: score / scale for path, score in scores.items()}


def _shares(scores: Scores) -> Scores:
    best = max(scores.values(), default=0)
    odds = {path: math.exp(score - best) for path, score in scores.items()}
    total = sum(odds.values())
    return {path: value / total for path, value in odds.items()}
