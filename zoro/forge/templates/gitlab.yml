# For comments, add the masked CI/CD variable GITLAB_TOKEN: an access token with the scope `api`.
zoro:
  image: python:3.12
  stage: test
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0" # the merge base must be in the clone
    ZORO_INSTALL: $ZORO_SOURCE # as pip takes it: git+URL@COMMIT
  before_script: []
  script:
    - python -I -m venv /tmp/zoro
    - /tmp/zoro/bin/pip install --quiet "${ZORO_INSTALL:?set the variable ZORO_SOURCE to git+URL@COMMIT}"
    - git fetch --quiet origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" # its policy is the one that counts
    - git remote set-url origin "$CI_PROJECT_URL.git" # the clone's own address holds the job token
    # Install the project's packages here, without the job's variables.
    - /tmp/zoro/bin/zoro ci --output gitlab=gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
