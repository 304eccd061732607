# `command` is the project's own. `bare` runs the same tests and writes a report of the kind `report`.
markdown-it-py:
  repository: executablebooks/markdown-it-py
  commit: 2c3f71ec46c4259ca375fb40c9cd47385c6c304e
  install: uv venv --python 3.11 && uv pip install -e '.[testing,linkify]'
  command: pytest tests
  report: pytest
  bare: [pytest tests --junitxml=$REPORT]
jinja:
  repository: pallets/jinja
  commit: 5ef70112a1ff19c05324ff889dd30405b1002044
  install: uv venv --python 3.11 && uv pip install -e . pytest trio
  command: pytest
  report: pytest
  bare: [pytest --junitxml=$REPORT]
sqlparse:
  repository: andialbrecht/sqlparse
  commit: 60cdc649726bf1bc4f1b336050560b336da715ec
  install: uv venv --python 3.11 && uv pip install -e . pytest
  command: pytest
  report: pytest
  bare: [pytest --junitxml=$REPORT]
django-locallibrary-tutorial:
  repository: mdn/django-locallibrary-tutorial
  commit: 3dbedbed216386e068723f5d3fefeae63bcfe16d
  install: >-
    uv venv --python 3.11 && uv pip install -r requirements.txt
    && .venv/bin/python manage.py collectstatic --noinput
  command: python manage.py test
  report: unittest
  bare: [python manage.py test --verbosity=2 2>$REPORT]
minimal-fastapi-postgres-template:
  repository: rafsaf/minimal-fastapi-postgres-template
  commit: 5a39f65b1fc3709b1fd4c394a4d9e8f2dce2280e
  install: cp .env.example .env && uv sync --frozen --python 3.14
  server: PostgreSQL on 127.0.0.1:5455, with the user, password and database of .env
  command: pytest
  report: pytest
  bare: [pytest --junitxml=$REPORT]
markupsafe:
  repository: pallets/markupsafe
  commit: 1251593f6b0e3b45f2cc8aba662622bc22d6a5e2
  install: uv sync --python 3.11 --no-default-groups --group tests --frozen
  command: pytest
  report: pytest
  bare: [pytest --junitxml=$REPORT]
humanize:
  repository: python-humanize/humanize
  commit: c3a124cdeb272d7f63bc0aa66f79c6fbafd2fc6d
  install: >-
    uv venv --python 3.11 && uv pip install -e '.[tests]'
    && bash scripts/generate-translation-binaries.sh
  command: pytest
  report: pytest
  bare: [pytest --junitxml=$REPORT]
opentelemetry-python:
  repository: open-telemetry/opentelemetry-python
  commit: 0a5d76b65094a4bad414e0c0ab68981fc266f0a9
  install: uv sync --frozen --python 3.11 --no-dev && uv pip install pytest flaky psutil
  command: >-
    uv run --no-sync pytest opentelemetry-api/tests
    && uv run --no-sync pytest propagator/opentelemetry-propagator-b3/tests
    && uv run --no-sync pytest propagator/opentelemetry-propagator-jaeger/tests
  report: pytest
  bare:
    - uv run --no-sync pytest opentelemetry-api/tests --junitxml=$REPORT
    - uv run --no-sync pytest propagator/opentelemetry-propagator-b3/tests --junitxml=$REPORT
    - uv run --no-sync pytest propagator/opentelemetry-propagator-jaeger/tests --junitxml=$REPORT
node-express-boilerplate:
  repository: hagopj13/node-express-boilerplate
  commit: 179ae84efec61b14206d0305d941daed6c6d07f9
  install: cp .env.example .env && yarn install --frozen-lockfile --ignore-scripts
  server: MongoDB 4.2 on 127.0.0.1:27017
  command: yarn test
  report: jest
  bare: [yarn test --json --outputFile=$REPORT]
ufo:
  repository: unjs/ufo
  commit: 11308c0bb5cb4a4bc3bfcbdc5c03177b097423e6
  install: pnpm install --frozen-lockfile
  command: npm test
  report: jest
  bare: [npm test -- --reporter=json --outputFile=$REPORT]
remote-dom:
  repository: Shopify/remote-dom
  commit: 834c9d231df85b1bd7fd6ee5b3128e07b9787845
  install: pnpm install --frozen-lockfile
  command: pnpm run test
  report: jest
  bare: [pnpm run test --run --reporter=json --outputFile=$REPORT]
express:
  repository: expressjs/express
  commit: a3714473feb3d2908add734d340e7755fd85e0a3
  install: npm install
  command: npm test
  report: mocha
  bare: [npm test -- --reporter=json --reporter-option=output=$REPORT]
