"""What git runs before a commit, followed through hook managers and scripts."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from zoro.languages.javascript.project import parse_json, strings_in, table_at
from zoro.workspace.git import Git

PRE_COMMIT_CONFIG = ".pre-commit-config.yaml"
LEFTHOOK_CONFIGS = ("lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".lefthook.yaml")
LINT_STAGED_CONFIGS = (".lintstagedrc*", "lint-staged.config.*")
ZORO = re.compile(r"(?<![\w.-])zoro (?:check|verify|review)\b")
LEAVES = re.compile(r"(?:exit|exec)\b(?! +\d*[<>])")  # at the start of a line of a script
# Stands for a hook from Zoro's repository, which pre-commit installs and so needs no PATH.
INSTALLED_HOOK = "$HOOK_ENV/bin/zoro check"
COMMIT_STAGES = {"commit", "pre-commit"}
INSTALLERS = {
    "husky": "npx husky",
    "lefthook": "lefthook install",
    "pre-commit": "pre-commit install",
}
INSTALL_SCRIPTS = ("preinstall", "install", "postinstall", "prepare")
FOLDER = r"(?![-/]|\d+[<>])(?![\w./-]*\.\.)([\w./-]+)"  # inside the repository; no `2>`
HUSKY_INSTALL = re.compile(
    rf"(?<![\w./-])husky(?![\w/-])(?: +(?:install|init)(?![\w./-]))?(?: +{FOLDER})?"
)
HOOKS_PATH = re.compile(rf"""git config (?:--local |set )*core\.hooksPath +["']?{FOLDER}""")
MOVE_IT = "Run `zoro init --hook` and install the packages."
MOST_STEPS = 50


class HookVerdict(NamedTuple):
    runs: bool
    text: str  # how it runs, or else why not and the remedy


class Step(NamedTuple):
    name: str
    script: str


@dataclass(frozen=True)
class CommitHook:
    git: Git

    @cached_property
    def file(self) -> Path:
        """Where git looks for it."""
        answer = self.git.run("rev-parse", "--path-format=absolute", "--git-path", "hooks")
        return Path(os.fsdecode(answer).rstrip("\n"), "pre-commit")

    @cached_property
    def husky(self) -> Path | None:
        """The project's own script for husky, which need not exist yet."""
        folder = self.file.parent.parent if self.file.parent.name == "_" else self.file.parent
        if folder.name == ".husky":
            return folder / self.file.name
        if found := HUSKY_INSTALL.search(self._on_install):
            return self.git.root / (found[1] or ".husky") / self.file.name
        own = self.git.root / ".husky"
        return own / self.file.name if own.is_dir() else None

    @cached_property
    def after_install(self) -> Path:
        """Where git will look once the project's packages have been installed."""
        found = HOOKS_PATH.search(self._on_install)
        return self.git.root / found[1] / self.file.name if found else self.file

    @cached_property
    def _on_install(self) -> str:
        scripts = table_at(parse_json(_read(self.git.root / "package.json")), "scripts")
        return "\n".join(str(scripts.get(name, "")) for name in INSTALL_SCRIPTS)

    @cached_property
    def lefthook(self) -> Path | None:
        return next(filter(Path.is_file, (self.git.root / it for it in LEFTHOOK_CONFIGS)), None)

    @property
    def manager(self) -> str:
        """What the project sets its hooks up with. One that git calls goes first."""
        found = {
            "husky": self.husky,
            "lefthook": self.lefthook,
            "pre-commit": (self.git.root / PRE_COMMIT_CONFIG).is_file(),
        }
        declared = [name for name in found if found[name]]
        return next(filter(self.calls, declared), next(iter(declared), "git"))

    @property
    def is_set_up(self) -> bool:
        """Whether git's hook or a manager's settings name Zoro, be that of use or not."""
        own = (Step("", _read(file)) for file in (self.file, self.after_install))
        steps = [*own, *map(self._settings_of, INSTALLERS)]
        return any(self._route(step, []) for step in steps)

    def calls(self, manager: str) -> bool:
        """Tells whether git's hook hands over to a manager."""
        if manager == "husky":
            return bool(self.husky and self.husky.parent in self.file.parents)
        return any(_hands_over(manager, line) for line in _lines(_read(self.file)))

    def verdict(self) -> HookVerdict:
        if not self.file.is_file():
            return HookVerdict(False, self._why_not(f"There is no {self.shown(self.file)}."))
        route = self._route(Step(self.shown(self.file), _read(self.file)), [])
        if not route:
            return HookVerdict(False, self._why_not(f"{self.shown(self.file)} does not run Zoro."))
        way = " > ".join(step.name for step in route)
        if obstacle := next(self._obstacles(route), None):
            return HookVerdict(False, f"It would not stop a commit: {obstacle}")
        return HookVerdict(True, f"git runs Zoro: {way}")

    def shown(self, file: Path) -> str:
        return os.path.relpath(file) if file.is_relative_to(self.git.root) else str(file)

    def _route(self, step: Step, seen: list[Step]) -> list[Step]:
        """Gives the steps from this one to the first that runs Zoro, or none."""
        if step in seen or len(seen) > MOST_STEPS:
            return []
        seen.append(step)
        if any(map(ZORO.search, _lines(step.script))):
            return [step]
        routes = (self._route(later, seen) for later in self._next_steps(step))
        return next(([step, *route] for route in routes if route), [])

    def _next_steps(self, step: Step) -> Iterator[Step]:
        lines = _lines(step.script)
        if self.husky and self.calls("husky") and step.name == self.shown(self.file):
            yield Step(self.shown(self.husky), _read(self.husky))
        for manager in ("pre-commit", "lefthook"):
            if any(_hands_over(manager, line) for line in lines):
                yield self._settings_of(manager)
        if any(_hands_over("pre-commit", line) for line in lines):
            legacy = self.file.with_suffix(".legacy")  # the hook that was there before it
            yield Step(self.shown(legacy), _read(legacy) if os.access(legacy, os.X_OK) else "")
        yield from self._scripts_named(step)

    def _scripts_named(self, step: Step) -> Iterator[Step]:
        root, words = self.git.root, re.findall(r"[\w./:-]+", "\n".join(_lines(step.script)))
        package = parse_json(_read(root / "package.json"))
        if "husky.sh" in step.script:  # Up to version 4, husky has its hooks in package.json.
            hooks = table_at(table_at(package, "husky"), "hooks")
            yield Step("package.json", str(hooks.get("pre-commit", "")))
        if any(word.endswith("lint-staged") for word in words):
            configs = (_read(file) for name in LINT_STAGED_CONFIGS for file in root.glob(name))
            yield Step(
                "lint-staged", "\n".join([*strings_in(package.get("lint-staged")), *configs])
            )
        for name, script in table_at(package, "scripts").items():
            if name in words and not {"npm", "pnpm", "yarn", "bun"}.isdisjoint(words):
                yield Step(f"the script {name}", str(script))
        for word in words:
            if re.fullmatch(r"(?!/)[\w./-]+(?:\.sh|/[\w-]+)", word) and ".." not in word:
                yield Step(word, _read(root / word))

    def _settings_of(self, manager: str) -> Step:
        """Gives what a manager runs before a commit, as a script."""
        if manager == "husky":
            return Step(self.shown(self.husky), _read(self.husky)) if self.husky else Step("", "")
        if manager == "lefthook":
            section = _yaml(self.lefthook).get("pre-commit") if self.lefthook else None
            return Step("lefthook", "\n".join(_lefthook_commands(section)))
        config, lines = _yaml(self.git.root / PRE_COMMIT_CONFIG), []
        with suppress(TypeError, AttributeError):  # pre-commit refuses such a file too
            for hook in (
                hook for repo in config.get("repos", ()) for hook in repo.get("hooks", ())
            ):
                usual = ["pre-push"] if hook.get("id") == "zoro-review" else COMMIT_STAGES
                stages = hook.get("stages") or config.get("default_stages") or usual
                is_zoros = hook.get("id") in ("zoro", "zoro-files")
                if COMMIT_STAGES.intersection(stages):
                    lines.append(hook.get("entry", INSTALLED_HOOK if is_zoros else ""))
        return Step(PRE_COMMIT_CONFIG, "\n".join(map(str, lines)))

    def _obstacles(self, route: list[Step]) -> Iterator[str]:
        if not os.access(self.file, os.X_OK):
            name = self.shown(self.file)
            yield f"git skips {name}, which is not executable. Run `chmod +x {shlex.quote(name)}`."
        if HUSKY_INSTALL.search(self._on_install) and not self.calls("husky"):
            yield f"husky will take over git's hooks at the next install. {MOVE_IT}"
        if self.after_install != self.file:
            yield f"package.json will set core.hooksPath at the next install. {MOVE_IT}"
        for manager in ("husky", "lefthook"):
            if self.calls(manager) and os.environ.get(manager.upper()) in ("0", "false"):
                yield f"the variable {manager.upper()} turns {manager} off."
        names = [step.name for step in route]
        if PRE_COMMIT_CONFIG in names and "zoro" in os.environ.get("SKIP", "").split(","):
            yield "the variable SKIP names zoro."
        name, lines = route[-1].name, _lines(route[-1].script)
        index, found = next((at, it) for at, it in enumerate(map(ZORO.search, lines)) if it)
        if any(map(LEAVES.match, lines[:index])):
            yield f"{name} ends before its line for Zoro."
        is_plain = name == self.shown(self.file) and not self.calls("husky")
        if re.search(r"\|\| *(?:true|:|exit 0)", lines[index][found.end() :]) or (
            is_plain and _goes_on(route[-1].script, lines[index:])
        ):
            yield f"{name} ignores Zoro's exit status."
        if program := _missing_program(lines[index][: found.start() + len("zoro")], self.git.root):
            yield f"{name} calls {program}, which is not installed or not on PATH."

    def _why_not(self, fact: str) -> str:
        """Names a hook that is written and that git does not reach, if there is one."""
        usual = self.git.common_dir / "hooks" / self.file.name
        is_moved = self.file != usual
        for manager, remedy in INSTALLERS.items():
            if self._route(self._settings_of(manager), []):
                if is_moved and not self.calls(manager) and manager != "husky":
                    return (
                        f"Zoro is set up for {manager}, but core.hooksPath leads elsewhere. {fact}"
                    )
                return f"Zoro is set up for {manager}, which git does not call. Run `{remedy}`."
        if self.after_install != self.file and ZORO.search(_read(self.after_install)):
            return f"{self.shown(self.after_install)} runs Zoro once you install the packages."
        if is_moved and ZORO.search(_read(usual)):
            fact = f"core.hooksPath makes git skip {self.shown(usual)}. {fact}"
        elif is_moved and not self.calls("husky"):
            fact = f"core.hooksPath is set. {fact}"
        elif self.manager != "git":
            fact = f"The project uses {self.manager}, which does not run Zoro."
        return f"{fact} `zoro init --hook` sets it up."


def _hands_over(manager: str, line: str) -> bool:
    if manager == "pre-commit":
        return bool(re.search(r"\bhook-impl\b|\b(?:pre[-_]commit|prek) run\b", line))
    return bool(re.search(r"lefthook\b.* run\b", line))


def _lefthook_commands(section: object) -> Iterator[str]:
    if isinstance(section, dict) and section.get("skip") is not True:
        if isinstance(section.get("run"), str):
            yield section["run"]
        section = list(section.values())
    for item in section if isinstance(section, list) else ():
        yield from _lefthook_commands(item)


def _goes_on(script: str, lines: list[str]) -> bool:
    """Tells whether the shell passes over a failure of the first line, to end as a later one."""
    is_bare = re.fullmatch(r"(?!exec |if )\S[^|&;]*", lines[0])
    heeds = re.search(r"(?m)^#!.* -\w*e|^\s*set (?:-\w*e|-o errexit)|\$\?", script)
    return bool(is_bare and not heeds and "".join(lines[1:]).strip())


def _missing_program(command: str, root: Path) -> str | None:
    """Takes a line up to Zoro's name. It knows a plain call, and one of `python -m zoro`."""
    words: list[str] = []
    with suppress(ValueError):
        words = shlex.split(command.strip().removeprefix("exec "))
    if not words or "$" in words[0] or not (len(words) == 1 or words[-2] == "-m"):
        return None
    return None if shutil.which(root / words[0] if "/" in words[0] else words[0]) else words[0]


def _lines(script: str) -> list[str]:
    return [line for line in script.splitlines() if not re.match(r"\s*(?:#|echo [^&|;]*$)", line)]


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8", "replace") if file.is_file() else ""
    except OSError:
        return ""


def _yaml(file: Path) -> dict[str, Any]:
    with suppress(yaml.YAMLError):
        if isinstance(data := yaml.safe_load(_read(file)), dict):
            return data
    return {}
