- id: zoro
  name: zoro
  description: Blocks the findings that a commit, or a range given with --from-ref, adds.
  entry: zoro check --pre-commit
  language: python
  pass_filenames: false
  always_run: true # a commit that only deletes can break other files
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"

- id: zoro-files
  name: zoro (all findings)
  description: Reports every finding in the files given, old ones too. For --all-files.
  entry: zoro check
  args: [--] # a file's name may start with a dash; end your own args with it too
  language: python
  require_serial: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"

- id: zoro-review
  name: zoro review
  description: Runs the rules and the affected tests on the commits of a push, then has a model review them.
  entry: zoro review --pre-commit
  language: python
  pass_filenames: false
  always_run: true
  verbose: true # a review that passes has something to say too
  stages: [pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
