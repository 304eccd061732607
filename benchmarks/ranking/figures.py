"""Scores first requests against what their commits edited."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from benchmarks.judgement.statistics import share, table
from benchmarks.ranking.stored import Case, Request
from zoro.models.model import estimate_tokens


@dataclass(frozen=True)
class Score:
    files: bool  # it holds every edited file, whole or in part
    places: bool  # and an edited line of each
    lines: bool  # and every edited line
    tokens: int  # of the map and the files, with their headings
    shown: int  # how many files


def score(case: Case, request: Request) -> Score:
    seen: dict[str, set[int]] = defaultdict(set)  # the edited lines that each file's parts hold
    tokens = estimate_tokens(request.map)
    for path, text, span in request.parts:
        where = f", in lines {span}" if span else ""
        tokens += estimate_tokens(f"{path} now holds{where}:\n```\n{text}\n```\n\n")
        edited = set(case.edited.get(path, ()))
        if span:
            first, last = map(int, span.split()[0].split("-"))
            edited.intersection_update(range(first, last + 1))
        seen[path] |= edited
    return Score(
        files=all(path in seen for path in case.edited),
        places=all(seen.get(path) for path in case.edited),
        lines=all(seen.get(path) == set(lines) for path, lines in case.edited.items()),
        tokens=tokens,
        shown=len(seen),
    )


def summary(cases: Sequence[Case], versions: Mapping[str, Sequence[Score]]) -> str:
    columns = [dict(_figures(cases, scores)) for scores in versions.values()]
    rows = ((name, *(column[name] for column in columns)) for name in columns[0])
    return table(("", *versions), rows)


def _figures(cases: Sequence[Case], scores: Sequence[Score]) -> Iterator[tuple[str, str]]:
    groups = defaultdict(list)
    for case, scored in zip(cases, scores, strict=True):
        groups[Path(case.clone).name].append(scored.files)
    for case, scored in zip(cases, scores, strict=True):
        groups["one file" if len(case.edited) == 1 else "several files"].append(scored.files)
    yield "Every edited file", share(sum(each.files for each in scores), len(scores))
    yield "An edited line of each", share(sum(each.places for each in scores), len(scores))
    yield "Every edited line", share(sum(each.lines for each in scores), len(scores))
    yield "Tokens, mean", f"{mean(each.tokens for each in scores):,.0f}"
    yield "Tokens, most", f"{max(each.tokens for each in scores):,}"
    yield "Files shown, mean", f"{mean(each.shown for each in scores):.1f}"
    for name, held in groups.items():
        yield f"Every edited file: {name}", f"{sum(held)} of {len(held)}"
