"""`zoro rules learn`"""

import argparse
from collections.abc import Iterator

from zoro.api.learning import TRIES, Lesson, add_rule, learn_rule
from zoro.cli.printing import show
from zoro.cli.stage_progress import stage_progress
from zoro.core.report import EXIT_STATUS
from zoro.models.choosing import ModelFlags
from zoro.output.wording import count
from zoro.policy.project import ConfiguredProject

HITS_SHOWN = 20
LONGEST_LINE = 100


def learn(project: ConfiguredProject, args: argparse.Namespace) -> int:
    sentence, flags = " ".join(args.sentence), ModelFlags(mentor=args.model)
    with stage_progress("Asking the mentor for a rule") as listen:
        lesson = learn_rule(project, sentence, args.fingerprint, flags, listen)
    if lesson.keys:
        show(lesson.text)
    if lesson.failure:
        show(f"{lesson.failure}\n\nNo rule worked in {TRIES} tries, so nothing was written.")
        return EXIT_STATUS["fail"]
    show(project.privacy.mask("\n".join(_outcome(project, lesson))))
    if args.write:
        show(f"Added the rule to {add_rule(project, lesson)}.")
    else:
        show("To keep it, put it under `project_rules.project_conventions`, or pass --write.")
    return EXIT_STATUS["incomplete" if lesson.unchecked else "pass"]


def _outcome(project: ConfiguredProject, lesson: Lesson) -> Iterator[str]:
    if lesson.examples:
        hits = count(len(lesson.hits), "hit") if lesson.hits else "no hit"
        yield f"Its {len(lesson.examples)} examples pass. It has {hits} in the project."
    for hit in lesson.hits[:HITS_SHOWN]:
        is_shown = hit.path and not project.privacy.is_hidden(hit.path)
        source = project.current_files.source(hit.path or "") if is_shown else None
        line = project.privacy.masked(source).line(hit.line) if source else ""
        yield f"  {hit.place}  {line.strip()[:LONGEST_LINE]}".rstrip()
    if rest := lesson.hits[HITS_SHOWN:]:
        yield f"  and {len(rest):,} more"
    for item in lesson.unchecked[:HITS_SHOWN]:
        yield f"Not checked: {item.path or item.check}: {item.reason}"
    yield from lesson.notes
