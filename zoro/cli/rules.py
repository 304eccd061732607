"""zoro rules list, show, test, new and learn."""

import argparse
import json
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import groupby

from zoro.api.rules import ExampleReport, explain_rule, list_rules, try_examples, unloaded_plugins
from zoro.cli.options import add_policy, add_python
from zoro.cli.printing import complain, show, show_json
from zoro.core.errors import UsageError
from zoro.engine.rulebook.doc import RuleDoc
from zoro.output.wording import count
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.workspace.project import Project

EXAMPLES = """
  zoro rules list app/models/user.py    the rules that apply to a file
  zoro rules show code/stub             what it reports and why, with examples
  zoro rules new no_sleep               start a plugin
  zoro rules learn "Never import axios" have the mentor write a rule, and test it
  zoro rules test                       run the project's rules on their examples
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(act=_list, path=None, format="text", config=None, python=None)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    listing = add("list", "list the rules that are on")
    listing.add_argument(
        "path", nargs="?", metavar="FILE", help="only those that apply to this file"
    )
    showing = add("show", "show what a rule reports and why, with examples")
    showing.add_argument("rule", metavar="RULE", help="its id, as in a finding")
    test = add("test", "run rules on their valid and invalid examples")
    test.add_argument(
        "rules", nargs="*", metavar="RULE", help="default: the project's own YAML rules and plugins"
    )
    test.add_argument("--all", action="store_true", help="Zoro's built-in plugins too")
    add_python(test)
    new = add("new", "write a plugin that passes its own test, and list it in zoro.yaml")
    new.add_argument("rule", metavar="RULE", help="its id")
    new.add_argument(
        "--language",
        choices=("python", "javascript"),
        default="python",
        help="of the plugin's own code",
    )
    _configure_learn(add("learn", "have the mentor write a rule, test it, and show its hits"))
    for action, act in ((listing, _list), (showing, _show), (test, _test), (new, _new)):
        action.set_defaults(act=act)
        if action is not new:
            action.add_argument(
                "--format", choices=("text", "json"), default="text", help="what goes to stdout"
            )
            add_policy(action)


def _configure_learn(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(act=_learn)
    parser.add_argument("sentence", nargs="*", metavar="SENTENCE", help="the rule in plain words")
    parser.add_argument(
        "--from", dest="fingerprint", metavar="FINGERPRINT", help="a finding of a review or a run"
    )
    parser.add_argument("--write", action="store_true", help="add the rule to zoro.yaml")
    parser.add_argument(
        "--model",
        "--mentor",
        metavar="PROVIDER/NAME",
        help="the model that writes it (default: ZORO_MODEL, else the policy's mentor)",
    )
    add_python(parser)


def run(args: argparse.Namespace) -> int:
    options = GateOptions(config=args.config, python=args.python)
    return int(args.act(ConfiguredProject.of(Project.find(), options), args))


def _list(project: ConfiguredProject, args: argparse.Namespace) -> int:
    path = args.path and project.relative(args.path)
    if path is not None and (project.root / path).is_dir():
        raise UsageError(
            f"{args.path} is a folder. Name a file, or run `zoro rules list` in that folder."
        )
    docs = list_rules(project, path)
    width = max((len(doc.id) for doc in docs), default=0)
    lines = [f"{doc.id:{width}}  {doc.severity:7}  {' '.join(doc.summary.split())}" for doc in docs]
    _print(args, [asdict(doc) for doc in docs], lines or ["No rule applies."])
    unloaded = unloaded_plugins(project, path)
    for item in unloaded:
        complain(item.reason)
    return 3 if unloaded else 0


def _show(project: ConfiguredProject, args: argparse.Namespace) -> int:
    doc = explain_rule(project, args.rule)
    _print(args, asdict(doc), _page(doc))
    return 0


def _test(project: ConfiguredProject, args: argparse.Namespace) -> int:
    report = try_examples(project, args.rules, args.all)
    _print(args, asdict(report), _outcome(report))
    return report.exit_status


def _new(project: ConfiguredProject, args: argparse.Namespace) -> int:
    from zoro.api.scaffold import new_plugin

    plugin, policy = new_plugin(project, args.rule, args.language)
    show(f"Wrote {plugin} and listed it in {policy}.")
    show(f"Make it your own, then run: zoro rules test {args.rule}")
    return 0


def _learn(project: ConfiguredProject, args: argparse.Namespace) -> int:
    from zoro.cli.learning import learn

    return learn(project, args)


def _print(args: argparse.Namespace, data: object, lines: Iterable[str]) -> None:
    if args.format == "json":
        show_json(data)
    else:
        show("\n".join(lines))


def _page(doc: RuleDoc) -> Iterator[str]:
    yield f"{doc.id} ({doc.severity}, {doc.origin})"
    yield from (f"\n{paragraph}" for paragraph in (doc.summary, doc.details, doc.hint) if paragraph)
    if doc.paths:
        yield f"\nFiles: {' '.join(doc.paths)}"
    if doc.options:
        yield f"\nOptions: {json.dumps(doc.options, default=str, ensure_ascii=False)}"
    yield from (f"\n{heading}:\n{_indented(code)}" for heading, _, code in doc.samples())


def _outcome(report: ExampleReport) -> Iterator[str]:
    for rule, group in groupby(report.results, lambda result: result.rule):
        results = list(group)
        flawed = [result for result in results if result.verdict != "pass"]
        if not flawed:
            yield f"pass        {rule}: {count(len(results), 'example')}"
        for result in flawed:
            yield f"{result.verdict:10}  {rule}: {result.name} {result.reason}"
            yield _indented(result.example.code, 14)
    yield from (f"not tested  {rule}: {why}" for rule, why in report.untested.items())
    yield from (f"incomplete  {item.reason}" for item in report.unloaded)
    if report.results:
        passed = sum(result.verdict == "pass" for result in report.results)
        yield f"\n{passed} of {count(len(report.results), 'example')} passed."
    elif not report.untested and not report.unloaded:
        yield (
            "The project has no rules of its own. "
            "Start one with `zoro rules new`, or test Zoro's with --all."
        )


def _indented(code: str, width: int = 4) -> str:
    return textwrap.indent(code.rstrip("\n"), " " * width)
