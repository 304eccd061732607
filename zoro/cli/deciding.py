"""Puts a run's request for a yes or a no to the user at a terminal."""

from collections.abc import Callable

from zoro.history import events as ev
from zoro.output.escaping import one_line

QUESTIONS: dict[ev.Topic, str] = {
    "plan": "Go on with this plan? You can also type what to change.",
    "tests": "Allow that?",
    "paths": "Allow that?",
    "write": "Go ahead?",
    "counterexamples": "Keep them as tests?",
}
YES, NO, EACH = ("y", "yes"), ("n", "no"), ("e", "each")
Read = Callable[[str], str | None]  # shows a prompt, and gives a line or None for no answer


def decide(asking: ev.Asking, read: Read) -> ev.Decided:
    """No answer is a no."""
    has_several = len(asking.items) > 1
    choice = " Type e to answer for each." if has_several else ""
    prompt = f"{_matter(asking)}\n{QUESTIONS[asking.topic]}{choice}"
    while (said := read(f"{prompt} [y/n] ")) is not None and said.lower() not in NO:
        if said.lower() in YES:
            return ev.Decided(True, asking.items)
        if said.lower() in EACH and has_several:
            items = tuple(
                item for item in asking.items if _agrees(f"Allow {one_line(item)}?", read)
            )
            return ev.Decided(bool(items), items)
        if said and asking.topic == "plan":
            return ev.Decided(False, text=said)
        prompt = "Please answer"
    return ev.Decided(False)


def _agrees(prompt: str, read: Read) -> bool:
    while (said := read(f"{prompt} [y/n] ")) is not None and said.lower() not in NO:
        if said.lower() in YES:
            return True
    return False


def _matter(asking: ev.Asking) -> str:
    lines = [asking.text]
    lines += [one_line(f"  {finding.rule}: {finding.message}") for finding in asking.findings]
    return "\n".join([*lines, asking.diff]).rstrip("\n")
