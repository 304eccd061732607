"""What a writing role is shown of the project: a map, and the few files that matter, within its window."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from zoro.agent.excerpts import Shown, part
from zoro.core.finding import Finding
from zoro.core.secrets import mask
from zoro.engine.rules.doc import BUILT_IN, RuleDoc
from zoro.engine.rules.docs import rule_docs
from zoro.languages.source import Source, language_of
from zoro.loop.candidate.bench import Bench
from zoro.loop.context.ranking import DEFINITION, NOISE, definitions, named_in, rank, terms_of
from zoro.models.model import estimate_tokens
from zoro.workspace.change import Snapshot

MAX_RANKED_FILES = 6
MIN_SHARE = 0.2  # of the best file's score, below which a file is only on the map
FILE_TOKENS, SIDE_FILE_TOKENS, MAP_TOKENS = 14_000, 1_500, 1_500  # however large the window is
OUTLINED_FILES, OUTLINED_NAMES = 40, 12
MIN_EXCERPT_TOKENS, MAX_EXCERPTS = 300, 4
LINES_BEFORE, LINES_AFTER = (
    8,
    30,
)  # around a line of interest in a file that is too long to show whole


class Context:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._need = bench.session.request.need

    @cached_property
    def rules(self) -> list[RuleDoc]:
        """The project's own, in nested policies too. The system prompt sums up the built-in ones."""
        gate = self._bench.session.gate
        nested = [
            path
            for path in self._likeliest
            if gate.project.policy(path).base != self._bench.session.policy.base
        ]
        docs = {
            doc.id: doc
            for path in (None, *nested)
            for doc in rule_docs(gate, path)
            if doc.origin != BUILT_IN
        }
        return [
            doc
            for name, doc in docs.items()
            if not name.startswith("ruff/") and not name.endswith("/*")
        ]

    @cached_property
    def named_by_rules(self) -> set[str]:
        policy = self._bench.session.policy
        parts = (
            str(part)
            for rule in policy.rules
            for part in (*rule.spec.values(), rule.message, rule.hint)
        )
        return named_in(self._bench.tree, " ".join([*parts, *policy.context.constraints]))

    @cached_property
    def ranking(self) -> dict[str, float]:
        return rank(self._bench.tree, self._need, self._bench.is_visible, self.named_by_rules)

    @cached_property
    def _likeliest(self) -> list[str]:
        """Where nothing fits the need, a very small project is shown whole."""
        bench = self._bench
        ranked = list(islice(filter(bench.is_visible, self.ranking), MAX_RANKED_FILES))
        code = sorted(filter(language_of, bench.tree.ids))
        if not ranked and self._need and len(code) <= MAX_RANKED_FILES:
            return code
        return [
            path for path in ranked if self.ranking[path] >= MIN_SHARE * self.ranking[ranked[0]]
        ]

    def map(self, files: Snapshot, room: int) -> str:
        """The likeliest files with the names that they define, then the others, or in a large project its folders."""
        paths = [
            path for path in dict.fromkeys([*self.ranking, *sorted(files.ids)]) if path in files.ids
        ]
        paths = [path for path in paths if self._bench.is_visible(path) and not NOISE.search(path)]
        budget = min(room // 10, MAP_TOKENS)
        outlines = {
            source.path: _outline(source) for source in files.sources(paths[:OUTLINED_FILES])
        }
        lines = _within((outlines.get(path, path) for path in paths), budget * 3 // 4)
        folders = Counter("/".join(path.split("/")[:-1][:2]) or "." for path in paths[len(lines) :])
        rest = (f"{folder}/ ({count} more)" for folder, count in folders.most_common())
        return "\n".join([*sorted(lines), *sorted(_within(rest, budget // 4))])

    def files(self, findings: Sequence[Finding], room: int) -> list[Shown]:
        """Those that the findings and the work so far concern, then the best ranked."""
        bench, budget = self._bench, min(room, FILE_TOKENS)
        first = [finding.path or "" for finding in findings] + [
            *bench.draft.after,
            *bench.users_paths,
        ]
        candidate = bench.candidate
        wanted = [
            path
            for path in dict.fromkeys([*first, *self._likeliest])
            if path in candidate.ids and bench.is_visible(path)
        ]
        shown: list[Shown] = []
        for path in wanted:
            if budget > 0 and (source := candidate.source(path)) and not source.is_binary:
                focus = [
                    finding.line for finding in findings if finding.path == path and finding.line
                ]
                share = budget if path == wanted[-1] else budget * 2 // 3
                cap = FILE_TOKENS if path in (*first, *self._likeliest[:2]) else SIDE_FILE_TOKENS
                parts = self._parts(source, focus, min(share, cap))
                budget -= sum(estimate_tokens(part.text) + 10 for part in parts)
                shown += parts
        return shown

    def _parts(self, source: Source, focus: list[int], budget: int) -> list[Shown]:
        text = mask(source.text)
        if len(text) < 10 * budget and estimate_tokens(text) <= budget:
            return [Shown(source.path, text)]
        if budget < MIN_EXCERPT_TOKENS:
            return []
        lines = text.removesuffix("\n").split("\n")
        chosen: set[int] = set()
        budget //= 2  # a part is worth less than another file whole
        for number in [*focus, *_telling_lines(lines, terms_of(self._need)), 1]:
            nearby = range(max(number - LINES_BEFORE, 1), min(number + LINES_AFTER, len(lines)) + 1)
            for around in (_definition_around(lines, number), nearby):
                cost = sum(
                    estimate_tokens(lines[near - 1]) + 1 for near in around if near not in chosen
                )
                if around and cost <= budget:
                    chosen, budget = chosen.union(around), budget - cost
                    break
        return [part(source.path, lines, first, last) for first, last in _runs(sorted(chosen))]


def _outline(source: Source) -> str:
    names = definitions(source)[:OUTLINED_NAMES]
    return f"{source.path}: {', '.join(names)}" if names else source.path


def _within(lines: Iterable[str], budget: int) -> list[str]:
    kept = []
    for line in lines:
        budget -= estimate_tokens(line) + 1
        if budget < 0:
            break
        kept.append(line)
    return kept


def _telling_lines(lines: list[str], terms: list[str]) -> list[int]:
    """Those with the need's rarest words, definitions first."""
    hits = {
        term: [number for number, line in enumerate(lines, 1) if term in line.lower()]
        for term in terms
    }
    scores: dict[int, float] = {}
    for numbers in hits.values():
        for number in numbers:
            defines = bool(DEFINITION.match(lines[number - 1].lstrip()))
            scores[number] = scores.get(number, 0) + (5 if defines else 1) / len(numbers)
    return sorted(scores, key=lambda number: -scores[number])[:MAX_EXCERPTS]


def _definition_around(lines: list[str], number: int) -> range:
    """The top-level one with its decorators, up to the next; empty before the first."""
    starts = []
    for index, line in enumerate(lines):
        if line.startswith("@") or DEFINITION.match(line):
            starts.append((index + 1, line.startswith("@")))
    heads = [
        start
        for (start, _), before in zip(starts, [(0, False), *starts], strict=False)
        if not before[1]
    ]
    first = max((head for head in heads if head <= number), default=None)
    return (
        range(first, min((head for head in heads if head > number), default=len(lines) + 1))
        if first
        else range(0)
    )


def _runs(numbers: list[int]) -> Iterator[tuple[int, int]]:
    known = set(numbers)
    return zip(
        (n for n in numbers if n - 1 not in known),
        (n for n in numbers if n + 1 not in known),
        strict=True,
    )
