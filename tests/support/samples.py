"""Small sources and plugins that the gate's tests share."""

import random
import string

GOOD = "def half(n):\n    return n / 2\n"
BAD = "def tax(price):\n    return price * RATE\n"  # ruff/F821 on line 2
NO_PRINT = "project_rules:\n  project_conventions:\n    - {rule: no_print, forbid_call: print}\n"


def token():
    return "_".join(
        ["ghp", "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=36))]
    )


def plugin(body, head="", method="check(self, code, context)"):
    """The files of a project whose policy loads one plugin, `own`, with this body."""
    lines = [
        "import os, time",
        "from zoro import Edit, Fix, Plugin, Problem",
        "class Own(Plugin):",
        "    rule = 'own'",
        f"    {head}",
        f"    def {method}:",
        *(f"        {line}" for line in body.split("\n")),
    ]
    return {
        "zoro.yaml": "plugins: [tools/own.py]\nexclude: [tools/]\n",
        "tools/own.py": "\n".join(lines) + "\n",
    }
