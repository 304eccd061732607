# For comments, add the masked CI/CD variable GITLAB_TOKEN: an access token with the scope `api`.
zoro:
  image: python:3.12
  # GitLab makes no pipeline for jobs of .post alone. So this job joins the pipelines that you have,
  # and cannot take the place of the one with your tests.
  stage: .post
  needs: []
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS
    # A branch's pipeline counts for a merge request that is opened later, so it must not pass
    # before Zoro knows the target. Open the request, then run a new pipeline.
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH
      when: manual
      allow_failure: false
  resource_group: zoro-$CI_COMMIT_REF_SLUG # two jobs at once would post each comment twice
  interruptible: true
  variables:
    GIT_DEPTH: "0" # the merge base must be in the clone
    ZORO_INSTALL: $ZORO_SOURCE # as pip takes it: git+URL@COMMIT
  cache: []
  before_script: []
  after_script: []
  script:
    - python -I -m venv /tmp/zoro
    - /tmp/zoro/bin/pip install --quiet "${ZORO_INSTALL:?set the variable ZORO_SOURCE to git+URL@COMMIT}"
    - git remote set-url origin "$CI_PROJECT_URL.git" # the clone's own address holds the job token
    # Install the project's packages here, without the job's variables.
    - /tmp/zoro/bin/zoro ci --output gitlab=gl-code-quality-report.json
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json

# The code quality widget compares with a report of the target branch. Zoro reports only what a
# change adds, so that report is empty.
zoro-baseline:
  extends: zoro
  rules:
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_REF_PROTECTED == "true"
  allow_failure: true
  variables:
    GIT_STRATEGY: none
  script:
    - echo '[]' > gl-code-quality-report.json
