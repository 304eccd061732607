"""Each kind of evidence that a file matters to a need, as a number for each file that has it."""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from zoro.languages.graph import ImportGraph
from zoro.languages.source import Source
from zoro.loop.context.commits import PastCommit
from zoro.loop.context.outlines import outline
from zoro.loop.context.terms import Terms, is_plain_word, stems

Scores = dict[str, float]
Key = TypeVar("Key")

# BM25's two constants: how soon a repeated word stops counting, and how far length thins it out.
SATURATION, THINNING = 2.0, 0.6
INDEX_NAMES = ("__init__", "index")  # such a file goes by its folder's name
SHORT_WORD = 3  # letters
HALF_LIFE = 60  # in commits


def rarity(holders: int, total: int) -> float:
    return math.log(1 + (total - holders + 0.5) / (holders + 0.5))


def by_text(texts: Mapping[Key, str], weights: Mapping[str, float]) -> dict[Key, float]:
    """BM25 over lower-case texts, in which a term may be part of a longer word."""
    scores: dict[Key, float] = defaultdict(float)
    usual_length = 1 + sum(map(len, texts.values())) / max(len(texts), 1)
    for term, weight in weights.items():
        counts = {key: count for key, text in texts.items() if (count := text.count(term))}
        worth = weight * rarity(len(counts), len(texts))
        for key, count in counts.items():
            length = 1 - THINNING + THINNING * len(texts[key]) / usual_length
            scores[key] += worth * count / (count + SATURATION * length)
    return scores


def is_index(path: str) -> bool:
    return posixpath.splitext(posixpath.basename(path))[0] in INDEX_NAMES


def by_file_name(paths: Collection[str], terms: Terms) -> Scores:
    return _by_labels({path: _name_of(path) for path in paths}, terms)


def by_folder(paths: Collection[str], terms: Terms) -> Scores:
    return _by_labels({path: posixpath.dirname(path) for path in paths}, terms)


def by_defined_names(sources: Iterable[Source], terms: Terms) -> Scores:
    """A name of the need counts for the files that define it, and for less the more there are."""
    lower_case = {name.lower() for name in terms.names}
    definers: dict[str, Scores] = defaultdict(dict)
    for source in sources:
        for definition in outline(source):
            around, _, name = definition.name.rpartition(".")
            if name.lower() in lower_case:
                worth = _worth_of_name(name, terms) * (0.6 if around else 1)
                found = definers[name.lower()]
                found[source.path] = max(worth, found.get(source.path, 0))
    scores: Scores = defaultdict(float)
    for found in definers.values():
        for path, worth in found.items():
            scores[path] += worth / len(found)
    return scores


def by_defined_words(sources: Iterable[Source], terms: Terms) -> Scores:
    names = {
        source.path: " ".join(each.name.rpartition(".")[2] for each in outline(source)).lower()
        for source in sources
    }
    return by_text(names, terms.weights)


def by_recent_work(commits: Sequence[PastCommit]) -> Scores:
    scores: Scores = defaultdict(float)
    for age, commit in enumerate(commits):
        for path in commit.paths:
            scores[path] += 0.5 ** (age / HALF_LIFE)
    return {path: math.log1p(score) for path, score in scores.items()}


def by_similar_commits(commits: Sequence[PastCommit], terms: Terms) -> Scores:
    """A file counts as much as the subject of its likest commit is like the need."""
    subjects = {age: commit.subject.lower() for age, commit in enumerate(commits)}
    scores: Scores = defaultdict(float)
    for age, likeness in by_text(subjects, terms.weights).items():
        paths = commits[age].paths
        for path in paths:
            scores[path] = max(scores[path], likeness / len(paths) ** 0.25)
    return scores


def changed_with(seeds: Scores, commits: Sequence[PastCommit]) -> Scores:
    scores: Scores = defaultdict(float)
    for seed, weight in seeds.items():
        its_commits = [commit.paths for commit in commits if seed in commit.paths]
        for path, count in Counter(path for paths in its_commits for path in paths).items():
            if path != seed:
                scores[path] += weight * count / (len(its_commits) + 2)
    return scores


def imported_by(seeds: Scores, graph: ImportGraph) -> Scores:
    scores: Scores = defaultdict(float)
    for seed, weight in seeds.items():
        imported = graph.imports(seed)
        for path in imported:
            scores[path] += weight / math.sqrt(len(imported))
    return scores


def importing(seeds: Scores, graph: ImportGraph, among: Collection[str]) -> Scores:
    """Reads only the imports of `among`, since the whole graph is slow to make."""
    scores: Scores = defaultdict(float)
    for seed, weight in seeds.items():
        # The files of a Go package all import each other, which must not count twice.
        others = (path for path in among if path not in graph.imports(seed))
        importers = [path for path in others if seed in graph.imports(path)]
        for path in importers:
            scores[path] += weight / math.sqrt(len(importers))
    return scores


def _worth_of_name(name: str, terms: Terms) -> float:
    """A plain word may be only prose, and the more so in another case than the definition's."""
    worth = max((terms.weights.get(stem, 0) for stem in _stems(name)), default=0)
    if name not in terms.names:
        return worth * 0.4
    return worth * (0.5 if is_plain_word(name) else 1)


def _by_labels(labels: Mapping[str, str], terms: Terms) -> Scores:
    """A label counts for the need's words in it, and most if it has no others."""
    holders = Counter(labels.values())
    matches = {label: _matches(label, terms) for label in holders}
    spread: Counter[str] = Counter()
    for label, found in matches.items():
        spread.update(dict.fromkeys(found, holders[label]))
    worth = {}
    for label, found in matches.items():
        if found:
            total = sum(terms.weights[term] * rarity(spread[term], len(labels)) for term in found)
            worth[label] = total * math.sqrt(min(len(found) / max(len(_stems(label)), 1), 1))
    return {path: worth[label] for path, label in labels.items() if label in worth}


def _matches(label: str, terms: Terms) -> list[str]:
    """A short word must match whole. A longer one may be part of the label, or start a term."""
    own, joined = _stems(label), re.sub("[_.-]", "", label).lower()
    starts = tuple(word for word in own if len(word) > SHORT_WORD)
    found = []
    for term in terms.weights:
        is_inside = len(term) > SHORT_WORD and term.replace("_", "") in joined
        if is_inside or term in own or term.startswith(starts):
            found.append(term)
    return found


def _name_of(path: str) -> str:
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.basename(folder) if is_index(path) else name


@lru_cache(maxsize=10_000)
def _stems(label: str) -> list[str]:
    return stems(label)
