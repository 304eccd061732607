# Facts about public commits. Each `what`, and the choice of refactorings, is model-labelled.

- name: bugbear
  repository: PyCQA/flake8-bugbear
  language: python
  command: python -m pytest tests/test_bugbear.py -k 'not TestFuzz'
  packages: [pytest==8.3.5, flake8==7.5.0, attrs==26.2.0, hypothesis==6.179.0, hypothesmith==0.3.3]
  cases:
  - commit: 7c823afac3ff3e5bd80199ecd1ad05dd1ee0d80f
    kind: bug
    lines: 129
    bug:
      fix: 546d8332e236de89f4c6989257782ebc5a3dfd39
      test: tests/test_bugbear.py::BugbearTestCase::test_b038
      before: fails-otherwise
      what: The new check for mutating a loop's iterable reports every method call on it, also those
        that change nothing.
  - commit: 9d18e5f9a669f8160ebff6826f402ea896fe78b8
    kind: bug
    lines: 73
    bug:
      fix: 3cab68c8860005e396c0ea2948bd1e2cd098d0c7
      test: tests/test_bugbear.py::BugbearTestCase::test_b017
      before: fails-otherwise
      what: The B017 check reads `.id` of the argument of assertRaises, and crashes with AttributeError
        when that is an attribute such as `asyncio.CancelledError`.
  - commit: f9e0f775a581cf1fc77ccb1f6b2cbe1e8b514734
    kind: bug
    lines: 293
    bug:
      fix: 40a93817aa089d56ab92dfe85dc014a8ca1e8e74
      test: tests/test_bugbear.py::BugbearTestCase::test_b006_b008
      before: fails-otherwise
      what: B008 now descends into a lambda in a default value, and reports calls in its body, which
        do not run when the function is defined.

- name: croniter
  repository: pallets-eco/croniter
  language: python
  imports: src
  command: python -m pytest src/croniter/tests
  packages: [pytest==8.3.5, python-dateutil==4.0.0, pytz==2026.6, tzlocal==5.4.5, tzdata==2026.6]
  cases:
  - commit: cde7fa9424f57e3fb338d81f9675bc9c88d898ac
    kind: bug
    lines: 95
    bug:
      fix: 02fa0fc9e42b4c78b328c0937eb2224711cb5b70
      test: src/croniter/tests/test_croniter.py::CroniterTest::test_get_next_update_current
      before: fails-otherwise
      what: '`get_next` and `get_prev` take `start_time` but do not pass it on, so it is ignored.'

- name: marshmallow
  repository: marshmallow-code/marshmallow
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5, pytz==2026.6, simplejson==4.3.0, tzdata==2026.6]
  cases:
  - commit: 519aa8deeaa5016e8eee62b2ffcc517041ba319d
    kind: bug
    lines: 4
    bug:
      fix: 8f493e66b38d71269a8388b120b537a7fbd60ca8
      test: tests/test_schema.py::test_fields_must_be_declared_as_instances
      before: passes
      what: The error for a field declared as a class lost its f prefixes, and shows `{field_name}`
        literally.
  - commit: 78393d80d4e1b896a3c45f124ad8d29b0ab4b97f
    kind: bug
    lines: 142
    bug:
      fix: 2e0a4fcc832e6dfe10a96b539bb6a79378dbcc60
      test: tests/test_deserialization.py::TestFieldDeserialization::test_oversized_timestamp_field_deserialization[MockDateTimeOSError-timestamp]
      before: passes
      what: A timestamp that is too large lets OverflowError or OSError escape from deserialization
        in place of a ValidationError.

- name: mistune
  repository: lepture/mistune
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5]
  cases:
  - commit: 7bd57096715385062505b3f78972be9fa823d6d4
    kind: bug
    lines: 8
    bug:
      fix: 566e17372f8e1ac90133598eb656f5bb600cb8a5
      test: tests/test_plugins.py::TestPlugin1_math::test_cross-line_rejection_001
      before: passes
      what: The new pattern for inline math matches across line breaks, so two dollar amounts on different
        lines become a formula.

- name: pyflakes
  repository: PyCQA/pyflakes
  language: python
  application: true
  command: python -m pytest pyflakes
  packages: [pytest==8.3.5]
  cases:
  - commit: 4a2407d7aa0834c37c9fe97e2db37fa8d01caa5b
    kind: bug
    lines: 51
    bug:
      fix: e19886e583637a7e2eec428cc036094b9630f2d0
      test: pyflakes/test/test_type_annotations.py::TestTypeAnnotations::test_unused_annotation_in_outer_scope_reassigned_in_local_scope
      before: passes
      what: An annotation's `used` is set to True in place of a (scope, node) pair, so rebinding that
        name in a function crashes with TypeError.

- name: pyjwt
  repository: jpadilla/pyjwt
  language: python
  command: python -m pytest tests
  packages: [pytest==8.3.5, cryptography==51.0.1]
  cases:
  - commit: 33022c25525c1020869c71ce2a4109e44ae4ced1
    kind: bug
    lines: 16
    bug:
      fix: 9085670a1f69de3e86c7d122317c3b2707e0123b
      test: tests/test_api_jwt.py::TestJWT::test_validate_iss_with_non_str_issuer
      before: passes
      what: An `issuer` that is neither a string nor a container, such as an int, raises TypeError
        in place of InvalidIssuerError.
  - commit: 9cb9401cc579f11dbb17181e8713f061f8e40ed4
    kind: bug
    lines: 14
    bug:
      fix: 0a99cc2427c751275ea0002acca9ba0c07c25834
      test: tests/test_api_jwt.py::TestJWT::test_decode_works_if_iat_is_str_of_a_number
      before: passes
      what: The result of `int(iat)` is thrown away, so a token whose `iat` is a numeric string raises
        TypeError when it is compared with the time.

- name: pyupgrade
  repository: asottile/pyupgrade
  language: python
  application: true
  command: python -m pytest tests
  packages: [pytest==8.3.5, tokenize-rt==6.0.0]
  cases:
  - commit: 1a904a7c272a9f134c424e3bf1d30dbfe4f7c05b
    kind: bug
    lines: 329
    bug:
      fix: b1724dd8ad48678fb2fa7640d3e279e78a1eba1f
      test: tests/features/import_replaces_test.py::test_import_replaces_noop[inline import-import]
      before: passes
      what: Rewriting a plain `import mock` ignores its place in the line, so an inline or indented
        import is rewritten into broken code.
  - commit: b1724dd8ad48678fb2fa7640d3e279e78a1eba1f
    kind: bug
    lines: 60
    bug:
      fix: 80a63c0026ea0964ccaf1752914d5877d7a2341a
      test: tests/features/import_replaces_test.py::test_import_replaces[indented import-import rewritten]
      before: passes
      what: When a whole indented import is replaced, its old indentation stays, and the new import
        is indented twice.

- name: sqlite-utils
  repository: simonw/sqlite-utils
  language: python
  application: true
  command: python -m pytest tests
  packages: [pytest==8.3.5, click==8.5.1, click-default-group==1.2.4, sqlite-fts4==1.0.3, tabulate==0.10.0,
    python-dateutil==4.0.0, hypothesis==6.179.0, pip==26.3.1]
  cases:
  - commit: 3cc27d69bc86d6db47bb72fd135c972b4297131d
    kind: bug
    lines: 982
    bug:
      fix: 0bad21280fc29e42a58358a68f702cd270bb9094
      test: tests/test_cli_migrate.py::test_stop_before_with_legacy_migrations_class
      before: fails-otherwise
      what: '`migrate --stop-before` always passes a list, which migration sets of the older sqlite-migrate
        class never match, and an unknown name is accepted, so every migration is applied.'
  - commit: 50d2096f5ed718df5a6704c2ea265f44d6e9907f
    kind: bug
    lines: 64
    bug:
      fix: 7e2dcbbbea7efdd66f24838d1fe88e44e2e29dfe
      test: tests/test_cli.py::test_import_no_headers[args2-True]
      before: fails-otherwise
      what: '`--no-headers` turns on CSV mode, so with `--tsv` the command fails with "Use just one
        of --nl, --csv or --tsv".'
  - commit: 87cf1c5a007ff724ed803111898d9658d53e320a
    kind: bug
    lines: 125
    bug:
      fix: adc10df98102c76c86c77108615792ba238a0ae3
      test: tests/test_query.py::test_first_keyword[; -- comment\n begin-BEGIN]
      before: fails-otherwise
      what: The scanner for a statement's first keyword does not skip a leading semicolon or byte
        order mark, so `; COMMIT` gets past the check in `query()`.
  - commit: f10459cffbdaaada4a61b6b1b1b4bdb59041e88d
    kind: bug
    lines: 268
    bug:
      fix: 404e935b6348c57e507fba36eb06daf462257af8
      test: tests/test_foreign_keys.py::test_foreign_key_is_immutable
      before: fails-otherwise
      what: ForeignKey changed from a named tuple to a dataclass that is not frozen, so it is mutable
        and can no longer be hashed.
