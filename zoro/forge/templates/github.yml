name: Zoro

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  zoro:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.head.sha }} # the commit that Zoro judges
          fetch-depth: 0 # the merge base must be in the clone
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Zoro
        env:
          ZORO_SOURCE: ${{ vars.ZORO_SOURCE }} # as pip takes it: git+URL@COMMIT
        run: |
          python -I -m venv "$RUNNER_TEMP/zoro"
          "$RUNNER_TEMP/zoro/bin/pip" install --quiet "${ZORO_SOURCE:?set this variable to git+URL@COMMIT}"
      # Install the project's packages here, in a step with no token.
      - name: Gate the change
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          "$RUNNER_TEMP/zoro/bin/zoro" ci
