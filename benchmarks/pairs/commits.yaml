# Facts about public commits of the projects in benchmarks/commits/cases.yaml.
# Each need is model-written, from the commit's message and its tests.

- project: marshmallow
  package: marshmallow
  commit: 794c6062b057cce1ffcb80cbaef29797cd99ba29
  hidden: [tests/test_validate.py]
  need: >-
    Let URL validation accept relative URLs only. `validate.URL` and `fields.Url` take a new keyword
    `absolute`, True by default. With `relative=True, absolute=False`, a URL that starts with `/` or
    `?` is valid, and one with a scheme or a host is not. Setting both to False raises ValueError.

- project: marshmallow
  package: marshmallow
  commit: 78393d80d4e1b896a3c45f124ad8d29b0ab4b97f
  hidden: [tests/test_deserialization.py, tests/test_serialization.py]
  need: >-
    `fields.DateTime` and its naive and aware subclasses should support the formats "timestamp" and
    "timestamp_ms": POSIX time in seconds and in milliseconds. Dumping gives a number, and takes a
    naive datetime as UTC. Loading takes a number or a numeric string, and gives a naive datetime in
    UTC, whatever the system's time zone. Zero, negative numbers and anything else fail with the
    field's usual "Not a valid datetime." error.

- project: pyflakes
  package: pyflakes
  commit: cadcd60a70c118c1d8b6dc8c09e53dc8f32b1666
  hidden:
  - pyflakes/test/test_imports.py
  - pyflakes/test/test_other.py
  - pyflakes/test/test_undefined_names.py
  changes_expectation: true
  need: >-
    Report a new message, `messages.UnusedIndirectAssignment`, for each name in a function's
    `global` or `nonlocal` statement that this very function never binds or deletes. An assignment
    in a nested function does not count. Its text is "`global x` is unused: name is never assigned
    in scope", or the same with `nonlocal`. It comes on top of whatever else is reported for that
    code today.

- project: pyflakes
  package: pyflakes
  commit: 4a2407d7aa0834c37c9fe97e2db37fa8d01caa5b
  hidden: [pyflakes/test/test_type_annotations.py]
  ignore:
  - pyflakes/test/test_api.py::CheckTests::test_misencodedFileUTF16
  changes_expectation: true
  need: >-
    Report a new message, `messages.UnusedAnnotation`, for a local variable of a function that is
    annotated, as in `x: int`, but never assigned or used. Its text is "local variable 'x' is
    annotated but never used". Annotations in a module or a class stay unreported. A variable that
    is annotated and then assigned gets only today's unused variable message, and one that is
    annotated and then read gets only the undefined name message.

- project: pyflakes
  package: pyflakes
  commit: d875b02835fb9b1480a95c5245040eb31a384357
  hidden: [pyflakes/test/test_api.py]
  ignore:
  - pyflakes/test/test_api.py::CheckTests::test_misencodedFileUTF16
  changes_expectation: true
  need: >-
    Syntax errors that come without source text, as from stdin or a wrong encoding, are all reported
    as "problem decoding source". Report them as syntax errors instead, with Python's own message.
    `Reporter.syntaxError` must accept None as the text, and then print only the line
    `FILE:LINE:COLUMN: MESSAGE`, with no source line and no caret. A line or a column below 1 is
    shown as 1.

- project: vulture
  package: vulture
  commit: c264fb8277c938628816bdf8002e24675c99b539
  hidden:
  - tests/test_encoding.py
  - tests/test_errors.py
  - tests/test_scavenging.py
  - tests/test_script.py
  ignore:
  - tests/test_script.py::test_whitelists_with_python
  changes_expectation: true
  need: >-
    Give dead code an exit code of its own. Add the integer enum `vulture.utils.ExitCode` with
    NoDeadCode = 0, InvalidInput = 1 (a missing or unreadable file, a syntax error),
    InvalidCmdlineArguments = 2 and DeadCode = 3, and have the program exit with it. Replace the
    attribute `Vulture.found_dead_code_or_error` with `Vulture.exit_code`, which `report()` returns.
    Finding dead code used to exit with 1, and now exits with 3.

- project: vulture
  package: vulture
  commit: 5b87da5be9128ec2f5c8e17f1e4ef2e3b0a29a27
  hidden: [tests/test_config.py, tests/test_script.py]
  ignore:
  - tests/test_script.py::test_whitelists_with_python
  changes_expectation: true
  need: >-
    `vulture --version` and `--help` exit with 2, and should exit with 0. Also, bad configuration
    (an unknown key, a value of the wrong type, no paths) should no longer raise SystemExit inside
    `vulture.config`: `make_config` and `_check_input_config` raise a new
    `vulture.config.InputError` instead. The command line prints its message to stderr, and exits
    with `ExitCode.InvalidCmdlineArguments`.

- project: pyjwt
  package: jwt
  commit: bd9700cca7f9258fadcc429c1034e508025931f2
  hidden: [tests/test_api_jws.py, tests/test_api_jwt.py]
  ignore:
  - tests/test_jwks_client.py::TestPyJWKClient::test_get_jwt_set_sslcontext_default
  need: >-
    `jwt.encode(payload, key)` with a `PyJWK` as the key and no `algorithm` signs with HS256, even
    if the key says HS384. It should use the key's algorithm, in `PyJWT.encode` and `PyJWS.encode`
    alike. Other keys still default to HS256, and an explicit `algorithm`, None included, works as
    it does today.

- project: pyjwt
  package: jwt
  commit: 6dc23b3c9beeb33a45b7e34b39b086b063de48bf
  hidden: [tests/test_api_jwt.py]
  ignore:
  - tests/test_jwks_client.py::TestPyJWKClient::test_get_jwt_set_sslcontext_default
  need: >-
    Validate the optional claims `sub` and `jti` when decoding a token. A `sub` that is not a string
    raises `InvalidSubjectError`, and a `jti` that is not a string raises `InvalidJTIError`; both
    are new kinds of InvalidTokenError in `jwt.exceptions`. `decode` and `decode_complete` take a
    new keyword `subject`: if it is given and the token has another `sub`, raise
    InvalidSubjectError("Invalid subject"). The options `verify_sub` and `verify_jti` turn the
    checks off, and default like the other claims' options.

- project: pyjwt
  package: jwt
  commit: c387281ce1344f996d13fa19eec66be6eac71d57
  hidden: [tests/test_api_jws.py]
  ignore:
  - tests/test_jwks_client.py::TestPyJWKClient::test_get_jwt_set_sslcontext_default
  changes_expectation: true
  need: >-
    `PyJWS.encode` and `PyJWT.encode` should accept a `PyJWK` as the key. The default of `algorithm`
    becomes None, which now means the PyJWK's own algorithm, or HS256 for any other key. So
    `algorithm=None` no longer makes an unsigned token: callers must say `algorithm="none"` for
    that.

- project: pyjwt
  package: jwt
  commit: ab8176abe21e550dbc1c9a6bb7e78ad80853bfb1
  hidden: [tests/test_api_jwk.py, tests/test_api_jws.py]
  ignore:
  - tests/test_jwks_client.py::TestPyJWKClient::test_get_jwt_set_sslcontext_default
  need: >-
    Let `decode` and `decode_complete` take a `PyJWK` as the key. A PyJWK gets the attribute
    `algorithm_name`, such as "RS256". With such a key, `PyJWS.decode` no longer needs `algorithms`:
    only the key's own algorithm is then allowed, and a token signed with another raises
    InvalidAlgorithmError.

- project: pyjwt
  package: jwt
  commit: 581f4e17b836ffc4600e413e93d39296291dacd4
  hidden: [tests/test_api_jws.py, tests/test_api_jwt.py]
  need: >-
    `decode` and `decode_complete` of both PyJWT and PyJWS silently swallow unknown keyword
    arguments. Keep accepting them, but emit exactly one warning a call that names them. Its
    category is a new DeprecationWarning subclass, `jwt.warnings.RemovedInPyjwt3Warning`. Keywords
    that have an effect today must keep it, and must not cause this warning.

- project: validators
  package: validators
  commit: bafe62e757bd99526129f8dffcfc9795817d08d8
  hidden: [tests/test_card.py]
  need: >-
    Add `validators.mir`, a validator for Mir card numbers that works like those of the other card
    brands. A Mir number has 16 digits, starts with 2200 to 2204, and passes the Luhn check.

- project: validators
  package: validators
  commit: e5d7b4a06fbaf5f8f184ef0af4e6ebd05f541849
  hidden: [tests/test_encoding.py]
  need: >-
    Add the validators `validators.base16` and `validators.base32`. Base16 is hexadecimal digits in
    either case. Base32 is the upper-case alphabet of RFC 4648, with optional `=` padding at the end
    only. Neither checks the length, but an empty string is invalid.

- project: validators
  package: validators
  commit: 9327008c09ce177fbfc7fe7b3c6a2b26e7469ec5
  hidden: [tests/test_url.py]
  need: >-
    Add a keyword `private` to `ipv4`, `hostname` and `url`. None, the default, changes nothing.
    With True an IPv4 address must be private, loopback, link-local, multicast or broadcast, and
    with False it must be none of those. In `hostname` and `url` it applies only where the host is
    an IPv4 address, with or without a port or credentials.

- project: validators
  package: validators
  commit: f1acf4fa2f99567daf4b25e6f5065a5dd72a39f0
  hidden: [tests/test_cron.py]
  need: >-
    Add `validators.cron`, which validates a cron expression of exactly five fields: minute 0-59,
    hour 0-23, day 1-31, month 1-12 and weekday 0-6. A field is `*`, a number, an ascending range
    such as `1-5`, a list with commas, or a step such as `*/5`. A step may be any number from 1 up,
    even beyond the field's range.

- project: mistune
  package: mistune
  commit: f4237046816a05999792f292ea1212144d48519e
  hidden: [tests/fixtures/fenced_image.txt, tests/test_misc.py]
  need: >-
    With `renderer=None`, a link to `https://example.com/foo?a=1&b=2` has `&amp;` in its token's
    `url`. Tokens should hold URLs that are not HTML-escaped. HTML output must still escape each URL
    exactly once, in links, in images, and in the source and the target of the image directive.

- project: mistune
  package: mistune
  commit: 39cf86b10567961ccdd4b63567480ff165249e46
  hidden: [tests/test_misc.py]
  need: >-
    Markdown that alternates block quotes and lists ever more deeply, such as lines of `">" * i + "
    " + "- " * i + "item"` for i up to 300, raises RecursionError. Pure block quotes and pure lists
    already stop at the nesting limit. Mixed ones should too.

- project: mistune
  package: mistune
  commit: 614b019c07f6ff1d5341b6d2eefa1cb24928bbbd
  hidden: [tests/test_renderers.py]
  need: >-
    `MarkdownRenderer` should render what the plugins task_lists and table produce. `- [x] a task`
    comes out unchanged. A table comes out as rows such as `| A | B |` with a delimiter row such as
    `| --- | --- |`, keeping its alignment. List items go through the renderer's methods `list_item`
    and `task_list_item`, so that a subclass can override them, and what such a method returns is
    the whole item, bullet included. A `list_item` token given to `render_token` by itself renders
    as an item of a loose list, such as "- x\n\n". `RSTRenderer` should render task lists too.

- project: jinja
  package: jinja2
  commit: ee832194cd9f55f75e5a51359b709d535efe957f
  hidden: [tests/test_core_tags.py]
  need: >-
    `{% set ns.a, ns.b = ns.a + 1, ns.b + 1 %}` is a syntax error, although `{% set ns.a = 1 %}` and
    `{% set a, b = 1, 2 %}` work. Allow attributes of namespaces as targets in a tuple assignment.
    Assigning an attribute of anything but a namespace must still raise TemplateRuntimeError.

- project: flask
  package: flask
  commit: c7a53888a1a514619b0611fd8b7928592f4ed612
  hidden: [tests/test_basic.py, tests/test_request.py]
  ignore:
  - tests/test_cli.py::test_no_command_echo_loading_error
  - tests/test_cli.py::test_help_echo_loading_error
  - tests/test_cli.py::test_help_echo_exception
  - tests/test_reqctx.py::test_bad_environ_raises_bad_request
  need: >-
    Add the settings MAX_FORM_MEMORY_SIZE (default 500,000) and MAX_FORM_PARTS (default 1,000),
    which `Request.max_form_memory_size` and `Request.max_form_parts` give, as `max_content_length`
    gives MAX_CONTENT_LENGTH. All three can also be assigned on a single request, which overrides
    the setting. Outside an app context and with no override, they have Werkzeug's defaults.

- project: flask
  package: flask
  commit: 28d5a4d71824ff5823ae310e3fd014b48b33d583
  hidden: [tests/test_helpers.py]
  ignore:
  - tests/test_cli.py::test_no_command_echo_loading_error
  - tests/test_cli.py::test_help_echo_loading_error
  - tests/test_cli.py::test_help_echo_exception
  - tests/test_reqctx.py::test_bad_environ_raises_bad_request
  need: >-
    Add a parameter `encoding` to `Flask.open_resource`, `Flask.open_instance_resource` and
    `Blueprint.open_resource`. It is used in text mode, and ignored in binary mode.

- project: pyupgrade
  package: pyupgrade
  commit: cc45199d0aac43a20d00355eef2dfb04d1e9c2c3
  hidden: [tests/features/typing_pep696_typevar_defaults_test.py]
  need: >-
    Add a rewrite that drops default type arguments: `Generator[T, None, None]` becomes
    `Generator[T]`, and `AsyncGenerator[T, None]` becomes `AsyncGenerator[T]`, for the names from
    collections.abc, typing and typing_extensions. Leave any other arguments alone. Do it for Python
    3.13 and up, and for older versions only in annotations under `from __future__ import
    annotations`, unless `keep_runtime_typing` is set.

- project: pyupgrade
  package: pyupgrade
  commit: f00163563df92038620102a9b69becded586de95
  hidden: [tests/features/defauldict_lambda_test.py]
  need: >-
    Add a rewrite for needless lambdas as the first argument of `collections.defaultdict`, however
    it is imported, except under an alias. `lambda: []`, `lambda: {}` and `lambda: ()` become
    `list`, `dict` and `tuple`; a lambda that calls `list`, `dict`, `set` or `tuple` with no
    arguments becomes that name; `lambda: ""` becomes `str`; and `lambda: 0`, `lambda: 0.0` and
    `lambda: 0j` become `int`, `float` and `complex`. Leave every other lambda alone, and keep
    further arguments.
