"""Projects with a real TypeScript compiler."""

import json

import pytest

from tests.support.linters import NODE_MODULES

CLASSIC, NATIVE = "typescript", "typescript-native"
# The smallest library, since the compiler reads it in every test.
OPTIONS = {
    "strict": True,
    "lib": ["es5"],
    "types": [],
    "target": "es2022",
    "module": "esnext",
    "moduleResolution": "bundler",
    "skipLibCheck": True,
}


def tsconfig(options=None, **more):
    return json.dumps({"compilerOptions": OPTIONS | (options or {}), **more})


def install_compiler(repo, package=CLASSIC, folder=""):
    if not (NODE_MODULES / package).exists():
        pytest.skip(f"needs {package}: run npm ci in tests/node")
    link(repo, f"{folder}node_modules/typescript", NODE_MODULES / package)
    repo.write({".gitignore": "node_modules\ndist\ngenerated\n"})


def link(repo, path, target):
    (repo.root / path).parent.mkdir(parents=True, exist_ok=True)
    (repo.root / path).symlink_to(target)
