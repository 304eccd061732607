"""Orders a project's files by how much they matter to a need: by words, names and imports."""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import islice

from zoro.history.words import words
from zoro.languages.graph import ImportGraph
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.languages.test_files import in_scope, is_named_as_test
from zoro.loop.candidate.definitions import top_level_names
from zoro.loop.context.glossary import translations
from zoro.workspace.change import Snapshot

MAX_TERMS = 40
MAX_SEARCHED_BYTES = 400_000
SMALL_PROJECT = 500  # files; in a larger one, only source code is searched
MAX_IMPORTERS = 12
MAX_NAMESAKES = 3  # a name that fits more files stands for none
SEEDS = 3  # how many of the best files pass on part of their score
# What a word of the need is worth in each place.
IN_NAME, IN_FOLDER, AS_DEFINITION = 3, 1.5, 3
TEST_WEIGHT, TEXT_WEIGHT = 0.6, 0.5
HALVING_LENGTH = 30_000  # of a text, at which a word in it is worth half
NOISE = re.compile(r"\.(lock|min\.js|map|po|svg)$|-lock\.(json|yaml)$|(^|/)(\.|zoro\.yaml$)")
# A file is parsed only if a name of the need follows one of these words in it.
KEYWORDS = ("def", "class", "function", "const", "func", "type", "interface")
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{2,}")
PATH_OR_MODULE = re.compile(r"[A-Za-z0-9_-]+(?:[./][A-Za-z0-9_-]+)+")


def terms_of(need: str) -> list[str]:
    """Gives a need's compound names whole, the English for its words, and the words."""
    terms = [name.lower() for name in _compound_names(need)] + translations(need) + words(need)
    return list(dict.fromkeys(terms))[:MAX_TERMS]


def named_in(files: Snapshot, text: str) -> set[str]:
    """Gives the files that a text names, or that are called after a name in it."""
    paths = [path for path in files.ids if not NOISE.search(path)]
    return {*_mentioned(paths, text), *_called_after_names(paths, text)}


def rank(
    files: Snapshot, need: str, visible: Callable[[str], bool], named_by_rules: Iterable[str] = ()
) -> dict[str, float]:
    """Gives the files that have anything to do with the need, with their scores, best first."""
    paths = [path for path in files.ids if not NOISE.search(path)]
    if len(paths) > SMALL_PROJECT:
        paths = list(filter(language_for, paths))
    scores = defaultdict(float, _scores_by_words(files, paths, need))
    top = max(scores.values(), default=1)
    for path in _mentioned(list(files.ids), need):
        scores[path] += 2 * top
    for path in named_by_rules:
        scores[path] += 0.8 * top
    graph, first_ranking = ImportGraph(files), _best_first(scores)
    for seed in islice(filter(visible, first_ranking), SEEDS):
        related = _related(files, graph, seed)
        for path in related:
            scores[path] += first_ranking[seed] / (3 + len(related) / 2)
    return _best_first(scores)


def _best_first(scores: dict[str, float]) -> dict[str, float]:
    return dict(sorted(scores.items(), key=lambda item: (-item[1], item[0])))


def _scores_by_words(files: Snapshot, paths: list[str], need: str) -> dict[str, float]:
    """A word counts for more, the fewer files have it."""
    terms, names = terms_of(need), set(NAME.findall(need))
    hits_by_path = {}
    files_with: Counter[str] = Counter()
    for source in files.sources(paths):
        if len(source.data) <= MAX_SEARCHED_BYTES and not source.is_binary:
            hits_by_path[source.path] = _hits(source, terms, names)
            files_with.update(hits_by_path[source.path].keys())
    rarity = {term: math.log(1 + len(hits_by_path) / count) for term, count in files_with.items()}
    return {
        path: sum(weight * rarity[term] for term, weight in hits.items())
        for path, hits in hits_by_path.items()
        if hits
    }


def _hits(source: Source, terms: list[str], names: set[str]) -> dict[str, float]:
    """A word counts most in a file's name, then in its folder's, and least in a long text."""
    folder, _, file_name = source.path.lower().rpartition("/")
    text = source.text.lower()
    in_text = 1 / (1 + len(text) / HALVING_LENGTH)
    hits = {}
    for term in terms:
        places = ((file_name, IN_NAME), (folder, IN_FOLDER), (text, in_text))
        if worth := sum(weight for place, weight in places if term in place):
            hits[term] = worth
    if hits and _may_define(source, names):
        for name in names.intersection(top_level_names(source)):
            hits[f"def {name}"] = AS_DEFINITION
    weight = _weight(source.path)
    return {term: worth * weight for term, worth in hits.items()}


def _may_define(source: Source, names: set[str]) -> bool:
    present = [name for name in names if name in source.text]
    return any(f"{keyword} {name}" in source.text for name in present for keyword in KEYWORDS)


def _weight(path: str) -> float:
    if not language_for(path):
        return TEXT_WEIGHT
    return TEST_WEIGHT if in_scope(path, None) else 1


def _mentioned(paths: list[str], text: str) -> list[str]:
    """Gives the files that a text names: by the end of their path, or as a module."""
    found = []
    modules = {path: posixpath.splitext(path)[0] for path in paths if language_for(path)}
    for name in set(PATH_OR_MODULE.findall(text)):
        as_module = (f"/{name}", f"/{name.replace('.', '/')}")
        fitting = {path for path in paths if f"/{path}".endswith(f"/{name}")}
        fitting |= {path for path, module in modules.items() if f"/{module}".endswith(as_module)}
        if name in fitting:
            found.append(name)
        elif len(fitting) <= MAX_NAMESAKES:
            found += fitting
    return found


def _called_after_names(paths: list[str], text: str) -> list[str]:
    """Gives the files that are called after a compound name, as apiError.ts is after ApiError."""
    names = {name.lower().replace("_", "") for name in _compound_names(text)}
    return [path for path in paths if _plain_stem(path) in names and language_for(path)]


def _compound_names(text: str) -> list[str]:
    return [name for name in NAME.findall(text) if len(words(name)) > 1]


def _plain_stem(path: str) -> str:
    return re.sub("[_.-]", "", _stem(path)).lower()


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def _related(files: Snapshot, graph: ImportGraph, path: str) -> set[str]:
    """Gives what a file imports, its tests, and its importers unless there are many."""
    language = language_for(path)
    if not language:
        return set()
    related = {source.path for source in files.sources(graph.imports(path)) if source.data.strip()}
    related.update(_tests_of(files, path)[:2])
    naming = files.grep([_stem(path)], language.suffixes)
    if len(naming) <= MAX_IMPORTERS:
        related.update(other for other in naming if path in graph.imports(other))
    return related


def _tests_of(files: Snapshot, path: str) -> list[str]:
    """Gives the test files that are called after a file."""
    stem, subject = _stem(path), _plain_stem(path)
    tests = (other for other in files.ids if stem in other and is_named_as_test(other))
    return sorted(test for test in tests if re.sub("test|spec", "", _plain_stem(test)) == subject)
