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
from zoro.loop.candidate.definitions import top_level_names
from zoro.loop.candidate.files import CandidateFiles
from zoro.loop.context.parts import parts_of
from zoro.loop.context.ranking import NOISE, named_in, rank, terms_of
from zoro.models.model import estimate_tokens
from zoro.policy.project import ConfiguredProject
from zoro.workspace.change import Snapshot

MAX_RANKED_FILES = 6
MIN_SHARE = 0.2  # of the best file's score, below which a file is only on the map
# These three hold however large the window is.
FILE_TOKENS = 14_000
SIDE_FILE_TOKENS = 1_500
MAP_TOKENS = 1_500
HEADING_TOKENS = 10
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
        return rank(self._candidate.work_tree, self._need, self._is_visible, self.named_by_rules)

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
        files, budget = self._candidate.files, min(room, FILE_TOKENS)
        at_hand = [finding.path for finding in findings if finding.path]
        at_hand += [*self._candidate.draft.after, *self._candidate.repaired_paths]
        main_files = {*at_hand, *self._likeliest[:2]}
        wanted = [
            path
            for path in dict.fromkeys(at_hand + self._likeliest)
            if path in files.ids and self._is_visible(path)
        ]
        shown: list[Shown] = []
        for path in wanted:
            source = files.source(path) if budget > 0 else None
            if not source or source.is_binary:
                continue
            share = budget if path == wanted[-1] else budget * 2 // 3
            if path not in main_files:
                share = min(share, SIDE_FILE_TOKENS)
            focus = [found.line for found in findings if found.path == path and found.line]
            masked = self._project.privacy.masked(source)  # whole, since a secret may span lines
            for part in parts_of(masked, focus, terms_of(self._need), share):
                budget -= estimate_tokens(part.text) + HEADING_TOKENS
                shown.append(part)
        return shown

    @cached_property
    def _likeliest(self) -> list[str]:
        ranked = list(islice(filter(self._is_visible, self.ranking), MAX_RANKED_FILES))
        if ranked:
            least = MIN_SHARE * self.ranking[ranked[0]]
            return [path for path in ranked if self.ranking[path] >= least]
        # Where nothing fits the need, a very small project is shown whole.
        code = sorted(filter(language_for, self._candidate.work_tree.ids))
        return code if self._need and len(code) <= MAX_RANKED_FILES else []

    def _is_visible(self, path: str) -> bool:
        return not self._project.privacy.is_hidden(path)


def _outline(source: Source) -> str:
    names = top_level_names(source)[:OUTLINED_NAMES]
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
