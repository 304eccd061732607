"""Orders a project's files by how much they matter to a need: by its words, its names and their imports."""

import math
import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from zoro.history.words import words
from zoro.languages.source import Source, language_of
from zoro.loop.context.glossary import translations
from zoro.workspace.change import Snapshot

MAX_TERMS = 40
MAX_SEARCHED_BYTES = 400_000
SMALL_PROJECT = 500  # files; in a larger one, only source code is searched
MAX_IMPORTERS = 12
SEEDS = 3  # how many of the best files pass on part of their score
NOISE = re.compile(r"\.(lock|min\.js|map|po|svg)$|-lock\.(json|yaml)$|(^|/)(\.|zoro\.yaml$)")
KEYWORDS = (
    "def",
    "class",
    "function",
    "const",
)  # a quick test that spares most files the search for definitions
NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{2,}")
DEFINITION = re.compile(
    r"^(?:(?:export|default|public|abstract|final|async) )*"
    r"(?:def|class|function|interface|enum|func|fn|struct|type|const(?!.*require\()) (\w+)",
    re.MULTILINE,
)
IMPORT = re.compile(
    r"""^[ \t]*(?:from ([\w.]+) import ([\w, ]*)|import ([\w.]+);?$)|(?:require\(|from )["']((?:\.|[@~]/)[^"']*)["']""",
    re.MULTILINE,
)


def definitions(source: Source) -> list[str]:
    """The names at its top level."""
    return DEFINITION.findall(source.text) if source.language else []


def terms_of(need: str) -> list[str]:
    """Its words, their English, and its compound names whole."""
    compound = [name.lower() for name in NAME.findall(need) if len(words(name)) > 1]
    return list(dict.fromkeys([*compound, *translations(need), *words(need)]))[:MAX_TERMS]


def named_in(files: Snapshot, text: str) -> set[str]:
    """The files that a text names, or that are called after a name in it."""
    paths = [path for path in files.ids if not NOISE.search(path)]
    return {*_mentioned(paths, text), *_homes(paths, text)}


def rank(
    files: Snapshot, need: str, visible: Callable[[str], bool], named_by_rules: Iterable[str] = ()
) -> dict[str, float]:
    """The files that have anything to do with the need, with their scores, best first."""
    paths = [path for path in files.ids if not NOISE.search(path)]
    scores = _scores(
        files, paths if len(paths) <= SMALL_PROJECT else list(filter(language_of, paths)), need
    )
    top = max(scores.values(), default=1)
    for path in _mentioned(list(files.ids), need):
        scores[path] += 2 * top
    for path in named_by_rules:
        scores[path] += 0.8 * top
    seeds = (
        path for path in sorted(scores, key=lambda path: (-scores[path], path)) if visible(path)
    )
    for seed, score in [(path, scores[path]) for _, path in zip(range(SEEDS), seeds, strict=False)]:
        related = sorted({*_related(files, seed), *_importers(files, seed)})
        for path in related:
            scores[path] += score / (3 + len(related) / 2)
    return dict(sorted(scores.items(), key=lambda item: (-item[1], item[0])))


def _scores(files: Snapshot, paths: list[str], need: str) -> defaultdict[str, float]:
    terms, names = terms_of(need), set(NAME.findall(need))
    hits: dict[str, dict[str, float]] = {}
    for source in files.sources(paths):
        if len(source.data) <= MAX_SEARCHED_BYTES and not source.is_binary:
            hits[source.path] = _hits(source, terms, names)
    spread = Counter(term for found in hits.values() for term in found)
    rarity = {term: math.log(1 + len(hits) / count) for term, count in spread.items()}
    scores = {
        path: sum(weight * rarity[term] for term, weight in found.items())
        for path, found in hits.items()
    }
    return defaultdict(float, {path: score for path, score in scores.items() if score})


def _hits(source: Source, terms: list[str], names: set[str]) -> dict[str, float]:
    """A word counts most in a file's name, then in its folder's, then in its text, where length thins it out."""
    folder, _, name = source.path.lower().rpartition("/")
    text = source.text.lower()
    in_text = 1 / (1 + len(text) / 30_000)
    weight = (0.6 if "test" in source.path else 1) if source.language else 0.5
    hits = {
        term: 3 * (term in name) + 1.5 * (term in folder) + in_text * (term in text)
        for term in terms
    }
    present = (name for name in names if name in source.text)
    if sum(hits.values()) and any(
        f"{kind} {name}" in source.text for name in present for kind in KEYWORDS
    ):
        hits |= {f"def {name}": 3 for name in names.intersection(definitions(source))}
    return {term: hit * weight for term, hit in hits.items() if hit}


def _mentioned(paths: list[str], text: str) -> list[str]:
    """The files that the text names: by the end of their path, or as a dotted module."""
    found: list[str] = []
    for name in set(re.findall(r"[A-Za-z0-9_-]+(?:[./][A-Za-z0-9_-]+)+", text)):
        module = name.replace(".", "/")
        endings = (f"/{name}", f"/{name}.js", f"/{name}.ts", f"/{module}.py")
        fitting = [path for path in paths if f"/{path}".endswith(endings)]
        found += [name] if name in fitting else fitting if len(fitting) <= SEEDS else []
    return found


def _homes(paths: list[str], text: str) -> list[str]:
    """The files that are called after a compound name in the text, as apiError.ts is after ApiError."""
    names = {name.lower().replace("_", "") for name in NAME.findall(text) if len(words(name)) > 1}
    stems = (
        (path, re.sub("[_.-]", "", posixpath.splitext(posixpath.basename(path))[0]).lower())
        for path in paths
    )
    return [path for path, stem in stems if stem in names and language_of(path)]


def _importers(files: Snapshot, path: str) -> list[str]:
    """None for a file that many name, since they would say little."""
    stem, suffix = posixpath.splitext(posixpath.basename(path))
    naming = files.grep([stem], [suffix]) if language_of(path) else []
    return (
        [other for other in naming if path in _related(files, other)]
        if len(naming) <= MAX_IMPORTERS
        else []
    )


def _related(files: Snapshot, path: str) -> Iterator[str]:
    """What a file imports, and its tests."""
    name = posixpath.basename(path)
    stem, _, suffix = name.rpartition(".")
    tests = files.named(
        f"test_{name}", *(f"{stem}{mark}.{suffix}" for mark in ("_test", ".test", ".spec"))
    )
    yield from (*tests[:2], *imports(files, path))


def imports(files: Snapshot, path: str) -> Iterator[str]:
    """The project's files that a file imports."""
    folder, source = posixpath.dirname(path), files.source(path)
    for package, members, module, relative in IMPORT.findall(source.text if source else ""):
        dotted = (
            [module]
            if module
            else [package, *(f"{package.rstrip('.')}.{m}" for m in NAME.findall(members))]
        )
        up = "../" * max(len(package) - len(package.lstrip(".")) - 1, 0)
        stems = (
            [relative.lstrip("@~/")]
            if relative
            else [up + name.strip(".").replace(".", "/") for name in dotted]
        )
        places = (
            posixpath.normpath(posixpath.join(base, stem))
            for base in (folder, "", "src")
            for stem in stems
        )
        endings = ("", ".py", ".js", ".ts", ".tsx", ".java", "/index.js", "/index.ts")
        yield from (
            place + ending for place in places for ending in endings if place + ending in files.ids
        )
