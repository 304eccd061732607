"""What a writing role is shown of the project: a map, the rules and the files that matter."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from zoro.agent.excerpts import Shown
from zoro.core.finding import Finding
from zoro.engine.rulebook.doc import BUILT_IN, RuleDoc
from zoro.engine.rulebook.docs import rule_docs
from zoro.languages.source import Source
from zoro.languages.table import language_for
from zoro.languages.test_files import is_named_as_test
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.commits import latest_commits
from zoro.loop.context.mentions import NOISE, mentioned, named_in
from zoro.loop.context.outlines import outline
from zoro.loop.context.parts import HEADING_TOKENS, fits, parts_of
from zoro.loop.context.ranking import rank
from zoro.loop.context.terms import Terms
from zoro.models.model import estimate_tokens
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Snapshot

# These three hold however large the window is.
FILE_TOKENS = 14_000
RANKED_TOKENS = 6_600  # of those, for files that only the ranking speaks for
MAP_TOKENS = 1_000
MAX_RANKED_FILES = 20
SMALL_PROJECT_FILES = 6
MIN_SHARE = 0.006  # of the ranking, below which a file is only on the map
TEST_SHARE = 0.04  # at least, for the best test
LEAST_TOKENS = 250  # that are worth showing of a file
RESERVED_TOKENS = 150  # for each file yet to come, of which some are short
WHOLE_FACTOR = 1.5  # by which a file may pass its allowance, if it is then shown whole
OUTLINED_FILES = 40
OUTLINED_NAMES = 12


class FileSelection:
    def __init__(self, project: ConfiguredProject, candidate: CandidateFiles, need: str) -> None:
        self._project = project
        self._candidate = candidate
        self._need = need

    @cached_property
    def rules(self) -> list[RuleDoc]:
        """The project's own rules, of nested policies too. The system prompt sums up the others."""
        policy = self._project.policy
        nested = [path for path in self._likeliest if policy(path).base != policy().base]
        docs = {}
        for path in (None, *nested):
            for doc in rule_docs(self._project, path):
                is_linters = doc.id.startswith("ruff/") or doc.id.endswith("/*")
                if doc.origin != BUILT_IN and not is_linters:
                    docs[doc.id] = doc
        return list(docs.values())

    @cached_property
    def named_by_rules(self) -> set[str]:
        policy = self._project.policy()
        texts = list(policy.context.constraints)
        for rule in policy.rules:
            texts += map(str, (*rule.spec.values(), rule.message, rule.hint))
        return named_in(self._candidate.work_tree, " ".join(texts))

    @cached_property
    def ranking(self) -> dict[str, float]:
        files = self._candidate.work_tree
        return rank(files, self._need, self._is_visible, self.named_by_rules, latest_commits(files))

    def map(self, room: int, files: Snapshot | None = None) -> str:
        """Lists the likeliest files with their names, then the others or else their folders."""
        files = files or self._candidate.files
        paths = [
            path
            for path in dict.fromkeys([*self.ranking, *sorted(files.ids)])
            if path in files.ids and self._is_visible(path) and not NOISE.search(path)
        ]
        budget = min(room // 10, MAP_TOKENS)
        outlines = {file.path: _outline(file) for file in files.sources(paths[:OUTLINED_FILES])}
        listed = _within((outlines.get(path, path) for path in paths), budget * 3 // 4)
        folders = Counter(map(_top_folder, paths[len(listed) :]))
        rest = (f"{folder}/ ({count} more)" for folder, count in folders.most_common())
        return "\n".join([*sorted(listed), *sorted(_within(rest, budget // 4))])

    def files(self, findings: Sequence[Finding], room: int) -> list[Shown]:
        """Gives the files that the findings and the work so far concern, then the best ranked."""
        at_hand = [finding.path for finding in findings if finding.path]
        at_hand += [*self._candidate.draft.after, *self._candidate.repaired_paths, *self._named]
        wanted = filter(self._is_visible, dict.fromkeys([*at_hand, *self._likeliest]))
        sources = self._texts(list(wanted))
        shares = {path: self._likeliest[path] for path in sources if path not in at_hand}
        budget = min(room, FILE_TOKENS)
        shown: list[Shown] = []
        for path in filter(at_hand.__contains__, sources):
            whole = budget if path == list(sources)[-1] else budget * 2 // 3
            focus = [found.line for found in findings if found.path == path and found.line]
            # A part is worth less than another file whole.
            parts = self._show(sources[path], focus, whole, whole // 2)
            budget -= _cost(parts)
            shown += parts
        aim = min(budget, RANKED_TOKENS - _cost(shown) // 2)
        return shown + self._ranked_files(sources, shares, aim, budget)

    def _ranked_files(
        self, sources: dict[str, Source], shares: dict[str, float], aim: int, limit: int
    ) -> list[Shown]:
        """Each gets enough for a part, and its share of the tokens that the better ones left."""
        waiting = list(shares)[: max(aim // (LEAST_TOKENS * 5 // 4), 1)]
        shown: list[Shown] = []
        while waiting:
            spent = _cost(shown)
            spare = max(aim - spent - RESERVED_TOKENS * len(waiting), 0)
            fraction = shares[waiting[0]] / sum(shares[path] for path in waiting)
            allowance = min(LEAST_TOKENS + int(spare * fraction), limit - spent)
            whole = min(int(allowance * WHOLE_FACTOR), limit - spent)
            shown += self._show(sources[waiting.pop(0)], [], whole, allowance)
        return shown

    def _texts(self, paths: list[str]) -> dict[str, Source]:
        """Gives those that exist and are not binary, in the order of `paths`."""
        found = {source.path: source for source in self._candidate.files.sources(paths)}
        return {path: found[path] for path in paths if path in found and not found[path].is_binary}

    def _show(self, source: Source, focus: list[int], whole: int, in_parts: int) -> list[Shown]:
        """Gives a file in up to `whole` tokens, or else up to `in_parts` tokens of it."""
        masked = self._project.privacy.masked(source)  # whole, since a secret may span lines
        if fits(masked, whole - HEADING_TOKENS):
            return [Shown(source.path, masked.text)]
        return parts_of(masked, focus, self._terms, in_parts)

    @cached_property
    def _terms(self) -> Terms:
        return Terms.of(self._need)

    @cached_property
    def _named(self) -> list[str]:
        return mentioned(self._candidate.work_tree.ids, self._need)

    @cached_property
    def _likeliest(self) -> dict[str, float]:
        """The best files with their shares, and among them a test to go by."""
        ranked = list(islice(filter(self._is_visible, self.ranking), MAX_RANKED_FILES))
        if not ranked:
            # Where nothing fits the need, a very small project is shown whole.
            code = sorted(filter(language_for, self._candidate.work_tree.ids))
            is_small = self._need and len(code) <= SMALL_PROJECT_FILES
            return dict.fromkeys(code, 1) if is_small else {}
        likely = [path for path in ranked if self.ranking[path] >= MIN_SHARE]
        shares = {path: self.ranking[path] for path in ranked[:SMALL_PROJECT_FILES]}
        for test in islice(filter(self._is_visible, filter(is_named_as_test, self.ranking)), 1):
            shares[test] = max(self.ranking[test], TEST_SHARE)
        return shares | {path: self.ranking[path] for path in likely if path not in shares}

    def _is_visible(self, path: str) -> bool:
        return not self._project.privacy.is_hidden(path)


def _cost(parts: list[Shown]) -> int:
    return sum(estimate_tokens(part.text) + HEADING_TOKENS for part in parts)


def _outline(source: Source) -> str:
    top_level = dict.fromkeys(name for name, _ in outline(source) if "." not in name)
    names = list(top_level)[:OUTLINED_NAMES]
    return f"{source.path}: {', '.join(names)}" if names else source.path


def _top_folder(path: str) -> str:
    """Gives the folder of a path, to a depth of two."""
    folders = path.split("/")[:-1]
    return "/".join(folders[:2]) or "."


def _within(lines: Iterable[str], budget: int) -> list[str]:
    kept = []
    for line in lines:
        budget -= estimate_tokens(line) + 1
        if budget < 0:
            break
        kept.append(line)
    return kept
