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
  - {commit: a4dc2b730d751facb6b0e21b7e8453a07ff96f68, kind: other, lines: 36}
  - {commit: ab0868d19ec1d6188adea6e1a31a098077370a99, kind: other, lines: 264}
  - {commit: c722166d00c2e77867c3749be234f712429c4e91, kind: other, lines: 166}

- name: cookiecutter
  repository: cookiecutter/cookiecutter
  language: python
  application: true
  command: python -m pytest tests --no-cov
  packages: [pytest==8.3.5, binaryornot==0.6.0, jinja2==3.1.6, click==8.5.1, pyyaml==6.0.5, python-slugify==10.0.1,
    requests==2.34.2, arrow==1.4.0, rich==15.0.0, pytest-mock==3.17.0, freezegun==1.5.5, pytest-cov==7.1.0,
    jinja2-time==0.2.0]
  cases:
  - commit: 90bd2f768842944ae16a61508013e56a40068368
    kind: bug
    lines: 249
    bug:
      fix: f4faa866c09e3f0b3a7835c69ef5d11219b3fabd
      test: tests/test_read_user_variable.py::test_input_loop_with_null_default_value
      before: fails-otherwise
      what: A variable whose default is null is no longer asked for again when the answer is empty,
        so a required value becomes None.
  - {commit: bc493bf62f93105d3fba62b91412d5f77b055d24, kind: other, lines: 151}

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
  - {commit: 72d645bf091b14ed062042970fbfb6bedd1461de, kind: other, lines: 14}
  - {commit: ea6bd3f41ae82454cef9bbe95bee728e33588a88, kind: other, lines: 45}
  - {commit: 5201d574490b42ff3f9c451af6215ba479d4399a, kind: refactoring, lines: 23}
  - {commit: 6086ec9321a851d5f29eada32d4f0ca89b82eda2, kind: refactoring, lines: 31}
  - {commit: 7fe5bc9b0385b8cc46fb0656ae47274161a8abe9, kind: refactoring, lines: 17}
  - {commit: d13e5ce911334d1aca31593f5440b78e1cf7f254, kind: refactoring, lines: 10}

- name: flask
  repository: pallets/flask
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5, werkzeug==3.1.9, jinja2==3.1.6, itsdangerous==2.2.0, click==8.5.1, blinker==1.9.0,
    asgiref==3.14.0, python-dotenv==1.2.5]
  cases:
  - commit: 6000e80acf931b05b4911c3fa7f3ba33e2b80e64
    kind: bug
    lines: 580
    bug:
      fix: 1af8f95785b85d0937153ee63d504c0b51934d80
      test: tests/test_cli.py::test_run_exclude_patterns
      before: passes
      what: '`super()` with no arguments is called inside a list comprehension, so `flask run --exclude-patterns`
        and `--extra-files` raise TypeError.'

- name: inflect
  repository: jaraco/inflect
  language: python
  command: python -m pytest tests
  packages: [pytest==8.3.5, more-itertools==11.2.1, typeguard==4.8.0, pydantic==2.14.4, typing-extensions==4.16.0]
  cases:
  - {commit: 825e898545284b6f74ed80229a869544f9a77f9f, kind: refactoring, lines: 13}
  - {commit: a2cd0f3744d3d876ef74660e7b2bbfb4d0bea6dc, kind: refactoring, lines: 16}
  - {commit: ca9ded27487a162f92bb33698920bf3cf49f0c79, kind: refactoring, lines: 18}
  - {commit: d7e934193196a28be2bb6fe3ec7b83fa5df0db11, kind: refactoring, lines: 18}
  - {commit: e47eded435daf9a98e96458889e79cbe4ea50de8, kind: refactoring, lines: 7}

- name: isort
  repository: PyCQA/isort
  language: python
  application: true
  command: python -m pytest tests/unit/test_isort.py tests/unit/test_regressions.py
  packages: [pytest==8.3.5, hypothesis==6.179.0, colorama==0.4.6, mypy-extensions==1.2.0, py==1.11.0,
    toml==0.10.2, natsort==8.4.0]
  cases:
  - commit: 3cac92021a9065f394e29e43688f76e0523e83d2
    kind: bug
    lines: 30
    bug:
      fix: 6e4c01cfc19ce6c860bfdd224f7c5b3ccdabf631
      test: tests/unit/test_isort.py::test_reexport_set
      before: fails-otherwise
      what: With sort-reexports, an `__all__` written as a set is taken for a dict, and sorting it
        raises LiteralSortTypeMismatch.
  - commit: f326149fa367a2ba057c9dafd93714d6e5a07739
    kind: bug
    lines: 16
    bug:
      fix: 88db9f4f335175e3b605a68c752c93a4584994c1
      test: tests/unit/test_regressions.py::test_sort_reexports_check_mode_multiline_all_issue_2280
      before: fails-otherwise
      what: With sort-reexports in check mode, the output stream's position is 0, so seeking back
        over a multi-line `__all__` raises ValueError.
  - {commit: a8fc20c90739d239b9fee624e002a61af29bd71c, kind: other, lines: 20}
  - {commit: e16806990ed862ac2bdc3125060d1a35741c1e83, kind: other, lines: 47}

- name: jinja
  repository: pallets/jinja
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==7.4.4, markupsafe==3.0.4, trio==0.35.0]
  cases:
  - commit: 8da77f9753be0c4357daf2ac8b53730a2d977fdf
    kind: bug
    lines: 187
    bug:
      fix: 051df10c7b95b735ee53eeb1e9c8de1eb48ead14
      test: tests/test_inheritance.py::TestInheritance::test_invalid_required
      before: fails-otherwise
      what: A required block that holds a statement, such as another block or an `if`, raises AttributeError
        in place of TemplateSyntaxError.
  - {commit: a99f8c150b65e58dd2e75c951229ad7312ccea9c, kind: other, lines: 64}
  - {commit: 8c97ae57d103ea1c692cbb1ed34b85e80fba6af4, kind: refactoring, lines: 46}
  - {commit: c8db6c6313e90a47da92722f60010a6ada2e8644, kind: refactoring, lines: 33}

- name: lark
  repository: lark-parser/lark
  language: python
  command: python -m pytest tests --ignore=tests/test_nearley
  packages: [pytest==8.3.5, regex==2026.12.32]
  cases:
  - commit: d6dae10079b0b2b26a62458b6d7b03e3dc364a45
    kind: bug
    lines: 31
    bug:
      fix: 0aaca5975496073e33070fa0c3ea566adcf6afd8
      test: tests/test_parser.py::TestFullEarleyDynamic::test_ignore_carryover_with_priority
      before: passes
      what: An Earley item with no node that is carried over ignored text gets an empty forest node,
        and a grammar with priorities then raises ValueError from `max()`.

- name: markdown
  repository: Python-Markdown/markdown
  language: python
  command: python -m unittest discover tests
  packages: [pytest==8.3.5, pyyaml==6.0.5]
  cases:
  - commit: f9253495f5d9919f2fdd5e147832b5fc21330f65
    kind: bug
    lines: 46
    bug:
      fix: c4386475a6b6daea43b7d7717add4271adc9a3c1
      test: tests/test_syntax/blocks/test_html_blocks.py::TestHTMLBlocks::test_issue_1590
      before: passes
      what: The position of a comment is worked out as if it ended the input, so raw HTML with a conditional
        comment loses the content after it.
  - {commit: 0ad5b0abf9560255cf9d24234f7de64c0411ab98, kind: other, lines: 39}
  - {commit: 1caf02892487cead069cb0c4bcdd1e876ca6b590, kind: other, lines: 41}
  - {commit: e958ec4141be98c7d04622f5f2cad5e60e765e53, kind: other, lines: 24}

- name: markdown-it-py
  repository: executablebooks/markdown-it-py
  language: python
  command: python -m pytest tests
  packages: [pytest==8.4.2, mdurl==0.1.2, linkify-it-py==2.0.3, pytest-regressions==3.0.0, pytest-timeout==2.4.0,
    attrs==26.2.0]
  cases:
  - {commit: 87b16e272bf8207182084e07a63253b98fc437d7, kind: refactoring, lines: 12}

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
  - {commit: 002637585fe1f70f0dd9926349569bce7247e3a9, kind: other, lines: 25}
  - {commit: 6d7380ba34fd85412d5a17f34cfd7ee6903d7ec8, kind: other, lines: 13}
  - {commit: 593b7fecd4eb3bf24480d18b942703ee9ccf8a04, kind: refactoring, lines: 69}
  - {commit: 90e57396202876cceeeae12d0d4c1ad931b46a82, kind: refactoring, lines: 34}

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
  - {commit: 0516c9e05b8f62bcd6e7d15d0a7e72b67d094c89, kind: other, lines: 32}
  - {commit: 9b6220486d7591c3204c82edff4376bfe40fdc19, kind: other, lines: 29}
  - {commit: 9e72063501c6b899945c1d69b785eef9ce6a36df, kind: other, lines: 3}
  - {commit: 30ef44be1a409a2db039d742f1833a0f05e32331, kind: refactoring, lines: 55}
  - {commit: 66b217172c40cf905ce51b911c7763fdaaf63fb2, kind: refactoring, lines: 8}

- name: prettytable
  repository: prettytable/prettytable
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5, wcwidth==0.9.7, pytest-lazy-fixtures==1.4.1, coverage==7.18.1]
  cases:
  - commit: 4bc8b4f1b5477a0eaa0f7587fca1ac1faa9b5653
    kind: bug
    lines: 53
    bug:
      fix: b3de36f62f65d1853a8f591c1469d089549ffe73
      test: tests/test_prettytable.py::TestBasic::test_add_rows
      before: passes
      what: '`add_rows` reads the last row, so an empty list raises IndexError.'
  - commit: 6ec0f196f7a22cbf45ae0e4e2360c6cc38f3afd7
    kind: bug
    lines: 104
    bug:
      fix: e61816840e5c3cdcffc7dbc0e06a004dc9106a6d
      test: tests/test_prettytable.py::TestSorting::test_sortby_at_class_declaration
      before: passes
      what: Field names are set after `sortby` is validated, so a table created with both raises "Invalid
        field name".
  - {commit: 0a6dfea01fa9296ee81dff9c4878652aad22ddc4, kind: other, lines: 324}
  - {commit: 88bebdac122b82af255656513080bdd2c90098d9, kind: other, lines: 73}
  - {commit: 94f92f7c2258667ccdce8feac38f8fb5b6c696d9, kind: refactoring, lines: 9}
  - {commit: 98adb2a90fa37d98fa016cbe640f84ba05324848, kind: refactoring, lines: 52}
  - {commit: c26bced68fa441850240ebc2105e289651d5a3a1, kind: refactoring, lines: 54}

- name: pycparser
  repository: eliben/pycparser
  language: python
  command: python -m pytest tests
  packages: [pytest==8.3.5]
  cases:
  - commit: bdcc186728124e6a90ed865031f11fba84165c19
    kind: bug
    lines: 132
    bug:
      fix: f6db111388ab8ac26913a6d6a16a5d6803d950a2
      test: tests/test_c_generator.py::TestCtoC::test_atomic_qual
      before: fails-otherwise
      what: A declaration with `_Atomic(type)` loses its name in the tree, so the generated C has
        no variable name.
  - {commit: b1dbdc5e21346de0fec7fbb814dedbe1585bcfec, kind: other, lines: 203}
  - {commit: 060eea1b3480f7ef5b31b3d0ddea5b27ab2970fa, kind: refactoring, lines: 15}
  - {commit: 776f2dc1869c26451b88075fc078a48ee31f674d, kind: refactoring, lines: 28}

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
  - {commit: 33bbb8266420e34a93ea74299177c19fd463acc0, kind: other, lines: 92}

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
  - {commit: 828a20a47ef7af5cddfe12b482a90df07cd1b323, kind: other, lines: 10}
  - {commit: 8ccb8258508721f67fb3bb0678080111ef22d6d3, kind: other, lines: 4}
  - {commit: a181e173628984c01ea957be3d6d103038f0b734, kind: other, lines: 6}
  - {commit: ebc941de508f76acaa78defb15197092458f1874, kind: other, lines: 21}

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
  - {commit: 22b98a5f0c8cf0edea7160c8c228c59bdd715b2e, kind: other, lines: 190}
  - {commit: 643db5544b92bfcd99b88c233f50d0b68de2e434, kind: other, lines: 111}
  - {commit: 1d14b654828089a3bd8e3c1b1e243d186e6233b2, kind: refactoring, lines: 50}

- name: rich
  repository: Textualize/rich
  language: python
  command: python -m pytest tests
  packages: [pytest==8.3.5, pygments==2.18.0, markdown-it-py==4.4.0, commonmark==0.9.2, attrs==26.2.0,
    typing-extensions==4.16.0]
  cases:
  - commit: 1ebf82300fdf4960fd9a04afc60fdecee7ab50da
    kind: bug
    lines: 22
    bug:
      fix: 00181151a4a6ad845de6683df65eb366df91a5d8
      test: test_console.py::test_force_color
      before: passes
      what: With FORCE_COLOR set, `is_terminal` stores the flag but goes on to ask the file, so its
        first answer is False.
  - commit: 7a38204cb51dee761792a6b086784602899f06df
    kind: bug
    lines: 7
    bug:
      fix: 30e5ed61a6064220fe2ff40f4713463488ee6d07
      test: test_panel.py::test_title_text_with_panel_background
      before: passes
      what: A panel's title and subtitle get only the border style, and lose the panel's own style,
        such as its background.
  - {commit: b6a5824204d381df3d8d0fcf8823f23f8b7ddb55, kind: other, lines: 7}
  - {commit: ee43879005609fa782703b42bd3889f7522a80df, kind: other, lines: 7}
  - {commit: 1586c3e628f7b3e87d37f87d0b03a8b1710a0790, kind: refactoring, lines: 7}
  - {commit: 330ef6d84da2e1477a7f8590a40f79a8d52fc758, kind: refactoring, lines: 7}
  - {commit: 47da97e46a529905a170d609c38bd1380034583a, kind: refactoring, lines: 19}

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
      test: tests/test_foreign_keys.py::test_foreign_keys_are_hashable
      before: fails-otherwise
      what: ForeignKey changed from a named tuple to a dataclass that is not frozen, so it is mutable
        and can no longer be hashed.

- name: structlog
  repository: hynek/structlog
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5, pytest-asyncio==1.3.0, freezegun==1.5.5, pretend==1.0.9, simplejson==4.3.0,
    time-machine==3.6.0]
  cases:
  - commit: c62752cba0dee110b6c59408e4018e0d4b37d0f7
    kind: bug
    lines: 215
    bug:
      fix: 6b06c062dbcd166bfba0da407e9af63432bedea2
      test: tests/test_log_levels.py::TestFilteringLogger::test_async_contextvars_merged[aexception-args0]
      before: fails-otherwise
      what: The async log methods copy the context inside the executor's thread, so the caller's context
        variables are lost.

- name: tabulate
  repository: astanin/python-tabulate
  language: python
  command: python -m pytest test
  packages: [pytest==8.3.5, wcwidth==0.9.7]
  cases:
  - commit: 3f0757e117ed2ca1171bbf84b61793f353d67282
    kind: bug
    lines: 23
    bug:
      fix: af40a322d6b889c9c1c2e5161a004c389401e754
      test: test/test_output.py::test_with_padded_columns_with_sep_line
      before: passes
      what: SEPARATING_LINE is compared without stripping, so it is no longer recognised once a format
        has padded the cell.
  - commit: d81c20d69c8bb84f16ee13ddd4a27e7af6d8893d
    kind: bug
    lines: 24
    bug:
      fix: 87a9a4e07a5efb39b81fdb6ac513b1d345bb21fb
      test: test/test_regression.py::test_empty_table_with_maxheadercolwidths
      before: fails-otherwise
      what: '`maxheadercolwidths` reads the first row, so a table with headers and no rows raises
        IndexError.'
  - {commit: 422b36ec1191f07ff0816a0e3701ee3874afdb96, kind: other, lines: 23}
  - {commit: e47747fee8f30df6089b3f7395f6ca54f69c30ce, kind: other, lines: 76}
  - {commit: ecbd67ce44cb0a47079f081326276dd153d11799, kind: other, lines: 70}
  - {commit: ce67960bdaa0ba13fc8648dd5ae21a259d155459, kind: refactoring, lines: 6}

- name: validators
  repository: python-validators/validators
  language: python
  imports: src
  command: python -m pytest tests
  packages: [pytest==8.3.5, decorator==5.3.2, 'eth-hash[pycryptodome]==0.8.0']
  cases:
  - commit: c43826c0dab6d23162b0564c448a31469331b16e
    kind: bug
    lines: 636
    bug:
      fix: 1aa6119e319b9478e16c7277b2b411cecfc5c7ea
      test: tests/test_url.py::test_returns_true_on_valid_url[http://-.~_!$&'()*+,;=:%40:80%2f::::::@example.com]
      before: passes
      what: 'The rewritten `url` rejects valid URLs: user information with quoted characters or several
        colons, and a path or query longer than 64 characters.'
  - {commit: 440b1cd8bb2a1515a45151eefebb4077ec8f3e62, kind: other, lines: 199}
  - {commit: c0aecbaa1d7e6c79f8d92256591f3916c10149e1, kind: other, lines: 398}
  - {commit: 0daa303d797c2b7dad0009174ba5563ed92d0676, kind: refactoring, lines: 35}

- name: voluptuous
  repository: alecthomas/voluptuous
  language: python
  command: python -m pytest voluptuous/tests/tests.py
  packages: [pytest==8.3.5]
  cases:
  - commit: 41bc53df12c078a2fc9ea586a280605c53db5ea1
    kind: bug
    lines: 49
    bug:
      fix: ca4006a6838be83f682c594bc15f7ea3d79cc80f
      test: voluptuous/tests/tests.py::test_remove_with_error
      before: passes
      what: A key's error is reported before `Remove` is considered, so a key that should be removed
        fails validation.
  - {commit: 16163aaeab0f99317438582aa10c26783605df5a, kind: other, lines: 4}

- name: vulture
  repository: jendrikseipp/vulture
  language: python
  application: true
  command: python -m pytest tests --no-cov
  packages: [pytest==8.3.5, toml==0.10.2, pytest-cov==7.1.0]
  cases:
  - commit: 2d147f5bc243b3046d50e5a05b11091a6cc91da0
    kind: bug
    lines: 85
    bug:
      fix: 0462a5a38dbe20fdeb35d191fddd2d66de5be910
      test: tests/test_reachability.py::test_while_true_fall_through_break_before_for_loop
      before: passes
      what: One flag tracks `break` for all loops, and a nested loop resets it, so code after a `while
        True` that has a break is reported as unreachable.
  - {commit: 84d32ca39508112738a39623f10950c72e0d9d6e, kind: other, lines: 65}
  - {commit: 51a13e9467e3dea6ea5ddb74422a0eba87367ef5, kind: refactoring, lines: 34}

- name: xmltodict
  repository: martinblech/xmltodict
  language: python
  command: python -m pytest tests
  packages: [pytest==8.3.5]
  cases:
  - commit: 927a025ae8a62cbb542d5caff38b29161a2096fa
    kind: bug
    lines: 66
    bug:
      fix: aa165113bef2b3a1a822209863343b9dc9ffe43a
      test: tests/test_dicttoxml.py::test_non_string_text_with_attributes
      before: fails-otherwise
      what: A `#text` of None is written as the word "None".
  - commit: c986d2d37a93d45fcc059b09063d9d9c45a655ec
    kind: bug
    lines: 53
    bug:
      fix: 25b61a41f580cfc211df07c5fbbf603bd8eb5a5f
      test: tests/test_xmltodict.py::test_disable_entities_true_allows_doctype_without_entities
      before: passes
      what: With the default `disable_entities`, any document with a DOCTYPE is rejected, even if
        it declares no entity.
  - commit: c9f1143694c52666818715e865a56ffc46d9232e
    kind: bug
    lines: 6
    bug:
      fix: 13068aa9aecccc502eb57aec010ce7258941252f
      test: tests/test_xmltodict.py::XMLToDictTestCase::test_keep_whitespace
      before: passes
      what: Text that is only white space is no longer stripped in an element without attributes or
        children, although `strip_whitespace` is on.
  - commit: e43537eee61c20ef50f0e4242eb9223de7a6aefd
    kind: bug
    lines: 91
    bug:
      fix: 3d4d2d3a4cd0f68d1211dba549010261fa87b969
      test: tests/test_dicttoxml.py::test_unparse_rejects_comment_ending_with_hyphen
      before: fails-otherwise
      what: Comment text is written unchecked, so one that holds `--` or ends in `-` gives malformed
        XML.
  - {commit: ec7d5b687b56f46f735065b06ce8102e179bbb66, kind: other, lines: 35}
  - {commit: fe3a37571e3867845b29e3c14ccc88186cbe379d, kind: other, lines: 22}

- name: yamllint
  repository: adrienverge/yamllint
  language: python
  application: true
  command: python -m pytest tests
  packages: [pytest==8.3.5, pathspec==1.1.1, pyyaml==6.0.5]
  cases:
  - commit: 23443803539bdfc6ca2b35101cc8beb04fb184c1
    kind: bug
    lines: 112
    bug:
      fix: 9235c684960c35db19dc67800d0998869e3ed229
      test: tests/test_cli.py::CommandLineTestCase::test_run_list_files
      before: fails-otherwise
      what: Files named on the command line are linted and listed although the configuration ignores
        them.
  - commit: 2f8ad7003a8571e0c935bc6ba7fef04ed6f3fde6
    kind: bug
    lines: 251
    bug:
      fix: ec153761dcfdf67451d5e6db33ee8e76d1b9f3a1
      test: tests/test_config.py::SimpleConfigTestCase::test_invalid_rule_ignore_from_file
      before: passes
      what: '`ignore-from-file` inside a rule''s settings is accepted but never validated or read,
        so it has no effect.'
  - commit: 8ac7d58693d92cfc68cf7047b5bcc80b2908eef9
    kind: bug
    lines: 328
    bug:
      fix: 008db4aa098b621cc50479d90f7f839751ae813a
      test: tests/rules/test_float_values.py::FloatValuesTestCase::test_inf
      before: fails-otherwise
      what: The patterns of float-values have no end anchor, so strings such as `.1two3` and `.NaNa`
        are reported as numbers.
  - {commit: 7246a0c800bc60475eecbe394fc2d68c2a7b5ff9, kind: other, lines: 14}
  - {commit: f68cae3f1e8bd031ffb0f4b454058bdfbe8aea5a, kind: other, lines: 8}
  - {commit: 157b06871da1864a0c42c347e86dd1c511bdd035, kind: refactoring, lines: 18}
  - {commit: bdbec7dc4d0b132efb5ad02f9a690881a6aeea07, kind: refactoring, lines: 10}

- name: citty
  repository: unjs/citty
  language: typescript
  command: npx vitest run
  packages: [vitest@3.2.4, consola@3.4.2, scule@1.3.0, vite@6.4.6, typescript@5.9.3]
  cases:
  - commit: 55f3e5ecfba846d966149d983b0ee41990fa477f
    kind: bug
    lines: 451
    bug:
      fix: 7393b4bb423e4cd02680c30dd94b9a5e43fea7fd
      test: test/parser.test.ts::parseRawArgs > handles --no- negation on alias and propagates to
        main option
      before: passes
      what: '`--no-` on an option sets only the name that was typed to false, and no longer its main
        name and aliases.'

- name: hono
  repository: honojs/hono
  language: typescript
  command: npx vitest run
  packages: [vitest@3.2.4, zod@3.25.76, crypto-js@4.2.0, vite@6.4.6, typescript@5.9.3]
  cases:
  - commit: 0d06c44b9e46c58e701d291c76309ec1c84bc8f1
    kind: bug
    lines: 24
    own_command: npx vitest run --coverage.enabled=false src/context.test
    bug:
      fix: 253a81ded0137d626a5611bd6c239da5042d47ee
      test: src/context.test.ts::Context header > Should set set-cookie header values if c.res is
        already defined
      before: fails-otherwise
      what: '`newResponse` appends all of the response''s cookies once for each `set-cookie` header,
        so cookies are duplicated.'
  - commit: 0f33cf8d457d246df1324fc6f0e9f8661f7fe4fd
    kind: bug
    lines: 32
    own_command: npx vitest run --coverage.enabled=false src/context.test
    bug:
      fix: 4c4c4ee42c5c9d6a7d95f41887f61eb86a585ca4
      test: src/middleware/cors/index.test.ts::CORS by Middleware > GET default
      before: passes
      what: A new response takes its status from an existing `c.res`, so after a middleware such as
        cors has touched it, a good response has status 404.
  - commit: 31d6e6c20994fab65448e1c656d431cead4555f3
    kind: bug
    lines: 309
    own_command: npx vitest run --coverage.enabled=false src/helper/proxy/
    bug:
      fix: 35fccf28a7c16edbf67db094efd61bb0dedeff93
      test: src/helper/proxy/index.test.ts::Proxy Middleware > proxy > not found
      before: fails-otherwise
      what: The proxy helper spreads the upstream Response into the new one's options, which copies
        nothing, so every response has status 200.
  - commit: 413c936c602bc793d3262beb74878253b9c5e0e4
    kind: bug
    lines: 179
    own_command: npx vitest run --coverage.enabled=false src/utils/body.test src/utils/color.test
    bug:
      fix: 506f7f1d1b96a7ce983065d9e65f593b158289ff
      test: src/utils/body.test.ts::Parse Body Util > should parse multiple values if values are `File`
      before: passes
      what: '`parseBody` with `all` spreads the earlier value of a repeated key, so two files under
        one key raise TypeError.'
  - commit: 41718966819c7ca49f6ff7db0a259d752e62c6eb
    kind: bug
    lines: 230
    own_command: npx vitest run --coverage.enabled=false src/validator/
    bug:
      fix: cdd48f4fd45633bf9e04a474c3c0d696c365e592
      test: src/validator/validator.test.ts::JSON > Should validate if Content-Type is a application/json
        with a charset
      before: passes
      what: The new pattern for a JSON content type allows no parameters, so a body sent as `application/json;
        charset=utf-8` is validated as empty.
  - commit: 8e4293b21997aae346f755fb8c8e1d66d4809309
    kind: bug
    lines: 218
    own_command: npx vitest run --coverage.enabled=false src/validator/
    bug:
      fix: 1d30cecc4f68f9cb999ca7cfd55506967d88f4ca
      test: src/validator/validator.test.ts::Cached contents > json > Should return the cached JSON
        content - /json
      before: passes
      what: The validator takes the cached JSON or form body without awaiting it, so it validates
        a promise when the body was read before.
  - commit: 9a6e52d734df3f887d802dfc6d52b0bc07c736ee
    kind: bug
    lines: 421
    own_command: npx vitest run --coverage.enabled=false src/middleware/combine/
    bug:
      fix: fe0a82a615dd8893e7f6b9e708e0c0cb3394f4a8
      test: src/middleware/combine/index.test.ts::every > Should return the same response a middleware
        returns if it short-circuits the chain
      before: fails-otherwise
      what: '`every` drops the Response that a middleware returns to end the chain early, so the request
        ends in a 500.'
  - commit: acb94b15fa10418a6f43e24ef660c0d5b40236fd
    kind: bug
    lines: 45
    own_command: npx vitest run --coverage.enabled=false src/context.test src/utils/url.test
    bug:
      fix: d806626b40846315f36398796bb9099b8888ebb2
      test: src/utils/url.test.ts::url > safeEncodeURI > Should be the same strings
      before: fails-otherwise
      what: '`safeEncodeURI` decodes and encodes again, so a redirect location that holds escapes
        such as `%2F` is encoded twice.'
  - commit: bd36ad10fccf337408d732372dbdfd495c654cf2
    kind: bug
    lines: 314
    own_command: npx vitest run --coverage.enabled=false src/helper.test src/helper/dev/ src/hono-base.test
      src/middleware/basic-auth/ src/middleware/bearer-auth/ src/middleware/cache/ src/middleware/compress/
      src/middleware/cors/ src/middleware/etag/ src/middleware/jsx-renderer/ src/middleware/jwt/ src/middleware/logger/
      src/middleware/powered-by/ src/middleware/pretty-json/ src/middleware/secure-headers/ src/middleware/timing/
    bug:
      fix: 813484dffd2c73bc190f995f661509d8770b1b74
      test: src/helper/dev/index.test.ts::inspectRoutes() > should return [handler] also for sub app
      before: fails-otherwise
      what: '`inspectRoutes` looks at the wrapper that a sub-application with an error handler puts
        around its handlers, so it reports them as unnamed middleware.'
  - commit: 30b33b0e8c0d5653712899a1a388f6de7ad563b8
    kind: other
    lines: 739
    own_command: npx vitest run --coverage.enabled=false src/helper/ssg/ src/utils/concurrent.test
  - commit: 5d1dd2f6266866baecdf9ca1b2021ac9296051ed
    kind: other
    lines: 120
    own_command: npx vitest run --coverage.enabled=false src/helper/factory/
  - commit: 6eaa696c2f3412161ef1aa10e2e3be6d33ded9aa
    kind: other
    lines: 165
    own_command: npx vitest run --coverage.enabled=false src/utils/cookie.test
  - commit: 7ad1f059269ac96a8114e8df0b973ce08d740383
    kind: other
    lines: 48
    own_command: npx vitest run --coverage.enabled=false src/middleware/pretty-json/
  - commit: c62556ae06b96ac28c582569cf1c23e74fc58fa5
    kind: other
    lines: 30
    own_command: npx vitest run --coverage.enabled=false src/context.test
  - commit: d41c17ad0b654083b8c70014e2c63b446518dedb
    kind: other
    lines: 13
    own_command: npx vitest run --coverage.enabled=false src/utils/url.test
  - commit: dffd60fd00cb27e350fc79461529a59f7ae65878
    kind: other
    lines: 28
    own_command: npx vitest run --coverage.enabled=false src/helper/streaming/

- name: pathe
  repository: unjs/pathe
  language: typescript
  command: npx vitest run
  packages: [vitest@3.2.4, zeptomatch@2.1.0, vite@6.4.6, typescript@5.9.3]
  cases:
  - commit: f8b3c8334b43f222a637bb2ee922f2d10815b35d
    kind: bug
    lines: 51
    bug:
      fix: a718ebeefc5d3a1b6ae264e356735add1db6142c
      test: test/utils.spec.ts::alias > resolveAlias > respects path separators
      before: fails-otherwise
      what: '`resolveAlias` matches an alias as a plain prefix, without a path separator after it,
        so it rewrites the start of a longer name.'
  - {commit: 2fa8aaaa6fdf88eaf3713e016cc0a324b9ecc691, kind: other, lines: 31}
  - {commit: 89e35adbdc6921b362cad6b67bbff30fb58ce73e, kind: other, lines: 9}
  - {commit: c0cec976375514bc4b2239b7fde1314e5c83583e, kind: other, lines: 8}

- name: rou3
  repository: h3js/rou3
  language: typescript
  command: npx vitest run --exclude '**/bench*' --exclude '**/node_modules/**'
  packages: [vitest@3.2.4, vite@6.4.6, typescript@5.9.3]
  cases:
  - commit: 135aec98bd4ddc440af0efa8351a5886b3f1602c
    kind: bug
    lines: 62
    bug:
      fix: f0361df69be0aea4bea3ccb38ac7b5f7de78f342
      test: test/regexp.test.ts::routeToRegExp > should convert route "/path/**" to regex "^\/path\/?.*\/?$"
      before: fails-otherwise
      what: The regular expression for `/path/**` needs the slash after `path`, so it does not match
        `/path`, which the router does.
  - commit: c84c7701c13fc95f4c36dc878a91aea1fcc61f01
    kind: bug
    lines: 256
    bug:
      fix: 9889689351ae60ac98c1699beb861df82143334f
      test: tests/matcher.test.ts::Route matcher > prefix overlap
      before: fails-otherwise
      what: The route matcher takes a wildcard's base as a plain prefix, so `/foo/**` also matches
        `/foobar`.
  - {commit: 0eed2e8d0908a033f3c80eaf9d09ec9ca3b0d3f2, kind: other, lines: 44}
  - {commit: 2b7ac09c2b4e5a49d0efd89981401cd5f5cd89d9, kind: other, lines: 38}
  - {commit: 31856ce261ca8b08ea236e5be000688feec78f5a, kind: other, lines: 125}

- name: ufo
  repository: unjs/ufo
  language: typescript
  command: npx vitest run
  packages: [vitest@3.2.4, vite@6.4.6, typescript@5.9.3]
  cases:
  - commit: 4cbab46fa3e4eaf83e33e1673ebb48056fc46ff8
    kind: bug
    lines: 118
    bug:
      fix: 7959de5b49f52e7eb2919a33a9bfe30911e05712
      test: test/parse.test.ts::parseFilename > works
      before: fails-otherwise
      what: '`parseFilename` destructures its options with no default, so a call with only a URL raises
        TypeError.'
  - commit: 69e26f8983a6a67aa5bf8c50d9b9c06f17d32796
    kind: bug
    lines: 91
    bug:
      fix: 3910926c2666c8dafd193d6dd485cc7527d8ecbf
      test: test/join.test.ts::joinRelativeURL > joinRelativeURL("https://google.com/", "../foo")
        === "https://google.com/foo"
      before: fails-otherwise
      what: '`joinRelativeURL` splits at every slash, so a base with a protocol is mangled: `https://google.com/`
        and `../foo` give `https:/foo`.'
  - {commit: 3b66d62b58ca3e9958286434a6eec688042e0626, kind: other, lines: 59}
  - {commit: 3c4b43de1128f2c04c2131db9a7e9fe2c7daf0d5, kind: other, lines: 55}
