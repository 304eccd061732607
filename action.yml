name: Zoro
description: Gate a pull request by rules, tests and a review. Install the project's packages first.
branding:
  icon: shield
  color: green

inputs:
  token:
    description: Posts the comments, given `pull-requests` write permission. Empty posts none.
    default: ${{ github.token }}
  review:
    description: auto, required or off. `auto` reviews where a model is chosen.
    default: auto
  args:
    description: More arguments for `zoro ci`, split at white space, such as `--no-tests` or `--shard 1/4`.
    default: ""
  working-directory:
    description: The folder to start in.
    default: .

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false # the project's own Python stays first on PATH

    - name: Install Zoro
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # -I keeps the pull request's own venv.py or pip.py from being imported.
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/zoro"
        "$RUNNER_TEMP/zoro/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"

    - name: Gate the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        PYTHON: ${{ steps.python.outputs.python-path }}
        REVIEW: ${{ inputs.review }}
        ARGS: ${{ inputs.args }}
      run: |
        # In a container or on a self-hosted runner, Python finds its library only this way.
        export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${PYTHON%/bin/*}/lib"
        # A job with no .venv has its packages in the Python of its own setup-python step.
        export VIRTUAL_ENV="${VIRTUAL_ENV:-${pythonLocation:-}}"
        set -f
        # shellcheck disable=SC2086
        "$RUNNER_TEMP/zoro/bin/zoro" ci --review "$REVIEW" $ARGS
