name: macOS

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: macos-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    runs-on: macos-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The sandbox has a job of its own, since most other tests fail if it does.
        tests: [tests/sandbox, tests --ignore tests/sandbox]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - run: scripts/setup dev
      - run: .venv/bin/zoro doctor
      - run: scripts/test ${{ matrix.tests }}
      - name: Show what Seatbelt refused
        if: failure()
        run: |
          log show --last 60m --style compact --predicate 'sender == "Sandbox"' |
            grep -o 'deny(.*' | sort | uniq -c | sort -rn | head -n 200
