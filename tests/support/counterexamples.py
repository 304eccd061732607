"""One small bug in a project for each runner, and shorthands for trying counterexamples on it."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from tests.support.sandboxed import link_node_packages
from zoro.policy.options import GateOptions
from zoro.policy.project import ConfiguredProject
from zoro.testing.counterexample import recipe_for, run_counterexample, try_counterexample
from zoro.testing.testbed import Testbed
from zoro.workspace.project import Project


@contextmanager
def bed_of(repo):
    with Testbed(ConfiguredProject.of(Project.find(repo.root), GateOptions())) as testbed:
        yield testbed


def attempted(repo, code, path, **options):
    with bed_of(repo) as testbed:
        return run_counterexample(testbed, testbed.project.work_tree(), code, path, **options)


def tried(repo, code, path, lines=()):
    """Tries it on the work tree against HEAD."""
    with bed_of(repo) as testbed:
        return try_counterexample(testbed, testbed.project.since("HEAD"), code, path, lines)


def recipe(repo, path):
    with bed_of(repo) as testbed:
        return recipe_for(testbed, testbed.project.work_tree(), path)


@dataclass(frozen=True)
class Sample:
    """`pages(total, size)` rounds up. With the bug, a full last page counts twice."""

    files: dict[str, str]
    path: str
    line: int
    right: str
    wrong: str
    test: str  # which asserts that pages(TOTAL, 5) is COUNT

    def commit(self, repo):
        if self.path.endswith((".js", ".ts")):
            link_node_packages(repo)
        repo.commit({".gitignore": "node_modules\n", **self.files})

    def plant_bug(self, repo):
        repo.write({self.path: self.files[self.path].replace(self.right, self.wrong)})

    def asserting(self, total, count):
        return self.test.replace("TOTAL", str(total)).replace("COUNT", str(count))


def _script_sample(script, path, head, assertion, test_path, source):
    test = f'{head}\n\nit("counts", () => {{\n  {assertion};\n}});\n'
    files = {
        "package.json": json.dumps({"scripts": {"test": script}}),
        path: source,
        test_path: test.replace("TOTAL", "11").replace("COUNT", "3"),
    }
    return Sample(files, path, 4, "Math.ceil(total / size)", "Math.floor(total / size) + 1", test)


TYPESCRIPT = """type Count = number;

export function pages(total: Count, size: Count): Count {
  return Math.ceil(total / size);
}

export function unused(total: Count): Count {
  return total;
}
"""
JAVASCRIPT = """"use strict";

exports.pages = function pages(total, size) {
  return Math.ceil(total / size);
};

exports.unused = function unused(total) {
  return total;
};
"""
REQUIRES = 'const assert = require("node:assert");\nconst { pages } = require("../src/pages");'
EXPECTS, ASSERTS = "expect(pages(TOTAL, 5)).toBe(COUNT)", "assert.equal(pages(TOTAL, 5), COUNT)"
GO_TEST = """package pages

import "testing"

func TestFullPage(t *testing.T) {
	if got := Pages(TOTAL, 5); got != COUNT {
		t.Errorf("got %d", got)
	}
}
"""
GO = """package pages

func Pages(total, size int) int {
	return (total + size - 1) / size
}

func Unused(total int) int {
	return total
}
"""
DJANGO_TEST = """from django.test import TestCase

from .models import Book


class Pages(TestCase):
    def test_pages(self):
        book = Book.objects.create(total=TOTAL)
        self.assertEqual(book.pages(5), COUNT)
"""
DJANGO = {
    "manage.py": """import os
import sys

from django.core.management import execute_from_command_line

os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
""",
    "settings.py": """INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
""",
    "shop/__init__.py": "",
    "shop/models.py": """from django.db import models


class Book(models.Model):
    total = models.IntegerField()

    def pages(self, size):
        return -(-self.total // size)
""",
    "shop/tests.py": DJANGO_TEST.replace("TOTAL", "11").replace("COUNT", "3"),
}
SAMPLES = {
    "Vitest": _script_sample(
        "vitest run src",
        "src/pages.ts",
        'import { expect, it } from "vitest";\nimport { pages } from "./pages.js";',
        EXPECTS,
        "src/pages.test.ts",
        TYPESCRIPT,
    ),
    "Jest": _script_sample(
        "jest test/pages",
        "src/pages.js",
        'const { pages } = require("../src/pages");',
        EXPECTS,
        "test/pages.spec.js",
        JAVASCRIPT,
    ),
    "Mocha": _script_sample(
        "mocha test/pages.js", "src/pages.js", REQUIRES, ASSERTS, "test/pages.js", JAVASCRIPT
    ),
    "node --test": _script_sample(
        "node --test test/pages.test.js",
        "src/pages.js",
        f'{REQUIRES}\nconst {{ it }} = require("node:test");',
        ASSERTS,
        "test/pages.test.js",
        JAVASCRIPT,
    ),
    "go test": Sample(
        {
            "go.mod": "module example.com/shop\n\ngo 1.21\n",
            "pages/pages.go": GO,
            "pages/pages_test.go": GO_TEST.replace("TOTAL", "11")
            .replace("COUNT", "3")
            .replace("FullPage", "Pages"),
        },
        "pages/pages.go",
        4,
        "(total + size - 1) / size",
        "total/size + 1",
        GO_TEST,
    ),
    "Django": Sample(
        DJANGO, "shop/models.py", 8, "-(-self.total // size)", "self.total // size + 1", DJANGO_TEST
    ),
}
