# The commits of each project are drawn from `head` backwards, by the rule in cases.py.
reported:
- {repository: Textualize/rich, head: 42899d8a0a96b121a514516f4be9db44ff7aeaf3}
- {repository: pylint-dev/astroid, head: 94b7090f1324e998a78372343e8452ab70b9280c}
- {repository: commitizen-tools/commitizen, head: b66582e9462d1d6f7e72560fa49a1b2511ae30a2}
- {repository: honojs/hono, head: 28a9c128912de19f3fb28b00ae289c9b93f6f392}
- {repository: TypeStrong/typedoc, head: 6d8c856bbb46b089371952981f113c3e318818fd}
tuning:
- {repository: PyCQA/isort, head: 0cba6f6111a07cc05b167008dda0727ecca907c5}
- {repository: python-poetry/poetry-core, head: c4d922c3183763f19b790c5123b5f9d4f5fa9eaf}
- {repository: collective/icalendar, head: 851cb47758689b54781c0712186d1d9e2ec57dd5}
- {repository: h3js/h3, head: 1892ee9cae06533c7db72a5213bceda61cc1d58d}
- {repository: harttle/liquidjs, head: 8bfb6428ae7a1cb414a77acec30d26dfd28af9e2}
- {repository: eemeli/yaml, head: bf03c0cb1ee997c56ed85c70f56c73e05b1cc001}
