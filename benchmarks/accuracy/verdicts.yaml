# Model-labelled verdicts on the corpus. A key is a glob for "SUBJECT RULE PATH", which ": MESSAGE" may follow.
# The first that fits counts.
#   right     what the finding says is true, and a reviewer would want to see it
#   intended  true by the rule's definition, but the project means it
#   wrong     not true, or something that the rule is meant to leave alone

# Released packages, for tuning
"aiohttp security/secret aiohttp/_websocket/helpers.py": wrong, a constant of the protocol
"aiohttp security/secret *": intended, keys and tokens of examples and tests
"aiohttp code/unknown-argument tests/*": right, pytest and asyncio have dropped these keywords
"dask code/unknown-* *`tlz*": wrong, an import hook fills the package in
"dask code/unknown-member *`operator` has no `div`": right, left from Python 2
"dask code/stub dask/array/_array_expr/_collection.py": right, they raise under a TODO
"dask code/unknown-argument dask/array/reductions.py": right, the installed NumPy has dropped the keyword
"dask code/unknown-argument dask/dataframe/tests/test_groupby.py": intended, the test passes a wrong keyword on purpose
"dask code/unknown-argument dask/dataframe/tseries/resample.py": wrong, the class makes an object of a subclass
"dask security/secret dask/base.py": wrong, the name of a task
"dask code/unknown-import dask/tests/test_sizeof.py": wrong, the test writes the module as it runs
"dask code/unknown-import *": intended, optional dependencies that are not declared
"eslint code/elided lib/rules/guard-for-in.js": wrong, a sentence that runs through the code
"falcon code/stub examples/recipes/msgspec_main.py": wrong, a store in memory that works
"falcon code/unknown-argument examples/recipes/header_name_case_app.py": intended, the class is left to the reader
"falcon code/unknown-import *`hello`": wrong, its folder is put on the path as the benchmark runs
"falcon code/unknown-import *": intended, examples and benchmarks with undeclared dependencies
"pytest security/secret codecov.yml": intended, an upload token
"pytest code/unknown-import scripts/*": intended, a script with undeclared dependencies
"pytest code/unknown-import testing/*": wrong, the tests write these modules as they run
"werkzeug code/unknown-import examples/*": intended, examples with undeclared dependencies
"werkzeug code/unknown-import tests/live_apps/reloader_app.py": wrong, the test writes the module as it runs
"alembic code/stub alembic/operations/batch.py": right, it raises with the message TODO
"alembic code/elided alembic/templates/*/env.py": wrong, the end of an example in a comment
"alembic code/unknown-member alembic/testing/util.py": right, the name is nowhere in the package
"alembic code/unknown-member tests/test_op.py": wrong, the test registers the name as it runs
"celery code/unknown-import *eventlet.py": intended, greenlet comes only with an extra
"celery code/unknown-import t/smoke/*": intended, these come only with a test dependency that is not installed
"celery code/unknown-import t/unit/contrib/proj/foo.py": intended, a fixture with a missing import
"celery code/unknown-import docs/changelog_formatter.py": intended, a script with an undeclared dependency
"celery code/unknown-import examples/*": intended, examples with undeclared dependencies
"celery security/secret t/unit/app/test_app.py": wrong, routing keys
"celery security/secret t/unit/security/__init__.py": intended, private keys for tests
"celery security/secret examples/*": intended, keys of examples
"celery security/secret docs/*/sqs.rst": intended, a random value in a manual
"networkx code/unknown-import examples/*": intended, examples with undeclared dependencies
"networkx code/unknown-argument networkx/classes/tests/test_multi*graph.py": wrong, the object is of a subclass
"scrapy code/unknown-member scrapy/core/downloader/*": right, the installed Twisted has dropped these names
"scrapy code/unknown-member tests/test_webclient.py": right, the installed Twisted has dropped this name
"scrapy code/unknown-import scrapy/core/http2/*": intended, an optional dependency that is not declared
"scrapy code/unknown-import scrapy/utils/console.py": intended, an optional dependency that is not declared
"scrapy code/unknown-argument scrapy/crawler.py": wrong, the real reactor takes more than its interface says
"scrapy code/unknown-argument tests/test_utils_serialize.py": wrong, fields made with attr.ib
"scrapy code/elided tests/test_pipeline_media.py": wrong, one sentence that runs through the test
"scrapy security/secret tests/keys/*": intended, private keys for tests
"scrapy security/secret tests/test_downloader_handlers.py": intended, a random value for tests
"scrapy security/secret docs/topics/telnetconsole.rst": intended, a random value in a manual
"sphinx code/stub sphinx/builders/*": intended, a canned value "for now" that has stayed
"sphinx code/stub sphinx/util/inspect.py": wrong, a method that is meant to be empty
"sphinx code/elided tests/test_config/test_config.py": wrong, a remark on the code below it
"sphinx code/unknown-import tests/*": intended, fixtures with missing imports
"sphinx code/unknown-import utils/convert_attestations.py": intended, it comes only with a dependency that is not installed
"sphinx security/secret tests/certs/cert.pem": intended, a private key for tests
"tornado code/stub tornado/httputil.py": wrong, a hook under an unrelated TODO
"tornado security/secret tornado/test/auth_test.py": wrong, short words in Base64
"tornado security/secret tornado/test/test.key": intended, a private key for tests
"webpack code/unknown-import schemas/*.check.d.ts": right, the release lacks the folder that they import from
"djangorestframework security/secret rest_framework/authentication.py": intended, a random value in a docstring
"djangorestframework code/unknown-import *`coreschema`": intended, an optional dependency that the release does not declare
"djangorestframework code/unknown-import tests/test_fields.py: *`pytz`": intended, the release does not declare it
"djangorestframework code/unknown-import tests/test_api_client.py: *`coreapi.utils`": wrong, guarded by a skip on the class
"djangorestframework code/unknown-import tests/test_permissions.py: *`guardian.*": wrong, guarded by a skip on the class
"gunicorn code/elided examples/frameworks/django/testing/testing/settings.py": intended, options are left to the reader
"gunicorn code/unknown-import examples/when_ready.conf.py: *`commands`": right, left from Python 2
"gunicorn code/unknown-import examples/*`aiohttp_wsgi`": intended, an example with an undeclared dependency
"gunicorn code/unknown-import gunicorn/app/pasterapp.py": intended, an optional dependency that is not declared
"gunicorn code/unknown-import gunicorn/workers/geventlet.py: *`greenlet`": intended, it comes only with another package
"gunicorn security/secret examples/server.key": intended, the key of an example
"gunicorn security/secret tests/test_logger.py": intended, a random value for tests
"ipython code/stub IPython/core/display.py: `reload`*": right, `pass` under a TODO
"ipython code/unknown-argument IPython/lib/backgroundjobs.py": right, the class has dropped the keyword
"ipython code/unknown-import *`_pytest.python_api`": right, the installed pytest has dropped the module
"ipython code/unknown-import *`traitlets.eventful`": right, the installed traitlets lacks the module
"ipython code/unknown-import IPython/external/qt_loaders.py": wrong, guarded by find_spec in a loop or in the caller
"ipython code/unknown-import IPython/utils/_process_cli.py": wrong, guarded by a test of the platform in the importer
"ipython code/unknown-import IPython/core/profileapp.py: *`ipyparallel.*": intended, an optional dependency that is not declared
"ipython code/unknown-import IPython/terminal/interactiveshell.py: *`yapf.*": intended, an optional dependency that is not declared
"ipython code/unknown-import IPython/terminal/pt_inputhooks/*": intended, optional dependencies that are not declared
"ipython code/unknown-import IPython/utils/jsonutil.py": intended, it comes only with another package
"ipython code/unknown-import examples/auto_suggest_llm.py": intended, an example with undeclared dependencies
"ipython code/unknown-import examples/IPython Kernel/gui/*": intended, examples with undeclared dependencies
"mkdocs code/unknown-argument mkdocs/tests/config/*: `Config` * `schema`": wrong, __new__ returns an object of another class
"pymongo code/unknown-import .evergreen/scripts/*`shrub.*": wrong, declared for a pre-commit hook
"pymongo code/unknown-import tools/synchro.py: *`unasync`": wrong, declared for a pre-commit hook
"pymongo code/unknown-import .evergreen/scripts/*utils`": wrong, the module lies beside the script
"pymongo code/unknown-import .evergreen/scripts/*_tester`": wrong, the module lies beside the script
"pymongo code/syntax-error * on Python 3.7 *": wrong, the project needs 3.9 and only ruff's target is older
"pymongo security/secret test/auth/legacy/connection-string.json": wrong, a plain word and a row of the keyboard
"pymongo security/secret test/certificates/*.pem": intended, private keys for tests
"sanic code/unknown-import *`sanic_testing*": wrong, declared in setup.py
"sanic code/unknown-import tests/certs/createcerts.py: *`cryptography.*": wrong, declared in setup.py
"sanic code/unknown-import tests/http3/*`aioquic.*": wrong, declared in setup.py
"sanic code/unknown-import tests/*`uvicorn`": wrong, declared in setup.py
"sanic code/unknown-import tests/*`bs4`": wrong, declared in setup.py
"sanic code/unknown-import tests/*`httpx`": intended, it comes only with another package
"sanic code/unknown-import tests/*`httpcore`": intended, it comes only with another package
"sanic code/unknown-member tests/test_websockets.py: *`OP_TEXT`": right, the installed websockets has dropped the name
"sanic security/secret tests/certs/*/privkey.pem": intended, private keys for tests
"sanic security/secret tests/test_requests.py": intended, a random value for tests
"trio security/secret .codecov.yml": intended, an upload token
"trio code/unknown-import *`_cffi_backend`": wrong, declared as cffi
"trio code/elided src/trio/_tests/test_exports.py": wrong, it shows where future cases go
"xarray security/secret doc/contribute/developers-meeting.rst": intended, the passcode of a public meeting
"xarray code/stub xarray/core/coordinate_transform.py: `forward`*": wrong, an abstract method under an unrelated TODO
"xarray code/stub xarray/core/indexes.py: `isel`*": wrong, None is a documented answer
"xarray code/unknown-argument xarray/tests/test_plot.py: `arange` * `start`": wrong, NumPy takes it though its stub does not
"xarray code/unknown-import .github/workflows/*`tomli*": intended, a script with undeclared dependencies
"xarray code/unknown-import ci/release_contributors.py: *`git`": intended, a script with an undeclared dependency
"xarray code/unknown-import ci/release_contributors.py: *`tlz.*": wrong, declared as toolz in the conda files of ci/requirements
"xarray code/unknown-import xarray/convert.py: *`cf_units`": intended, it comes only with another package
"xarray code/unknown-import xarray/convert.py: *`iris*": wrong, declared in the conda files of ci/requirements
"xarray code/unknown-import xarray/tests/test_dask.py: *`toolz`": wrong, declared in the conda files of ci/requirements
"xarray code/unknown-import xarray/tests/*`pint`": wrong, guarded by a skip mark named requires_pint
"xarray code/unknown-import xarray/tests/*`iris*": wrong, guarded by a skip mark named requires_iris
"xarray code/unknown-import xarray/tests/*`cf_units`": wrong, guarded by a skip mark named requires_iris
"xarray code/unknown-import xarray/tests/*`numcodecs*": wrong, guarded by a skip mark named requires_zarr
"rxjs code/stub src/internal/util/throwUnobservableError.ts": wrong, a function that does its job under a TODO
"undici code/stub lib/api/readable.js: `formData`*": intended, it throws under a TODO and is documented so
"undici code/stub lib/web/fetch/util.js": right, canned answers under a TODO
"aiosmtpd security/secret aiosmtpd/tests/certs/*": intended, private keys for tests
"cherrypy code/unknown-member *`os` has no `popen4`": right, left from Python 2
"cherrypy code/unknown-member cherrypy/test/*": right, the package has dropped these names
"cherrypy security/secret cherrypy/test/test.pem": intended, a private key for tests
"dnspython code/elided dns/win32util.py": intended, the last fields of a structure are left out on purpose
"dnspython security/secret tests/*: *private key": intended, private keys for tests
"dramatiq code/unknown-import tests/*`.common`": right, the release lacks the file
"fabric code/unknown-import tasks.py: *`fabric.api`": intended, the task runs against an older version
"flask-admin code/stub flask_admin/contrib/mongoengine/form.py": right, a bare return under a TODO
"fsspec code/unknown-import *`requests_kerberos`": intended, an optional dependency that is not declared
"ipykernel code/unknown-import *`IPython.lib.kernel`": right, the installed IPython has dropped the module
"ipykernel code/unknown-import ipykernel/gui/*": intended, optional dependencies that are not declared
"jsonschema code/unknown-import jsonschema/tests/fuzz_validate.py": intended, a script with an undeclared dependency
"jupyter-server code/unknown-import examples/*`pamela`": intended, an example with an undeclared dependency
"jupyter-server code/stub jupyter_server/serverapp.py": right, a check that is empty under a TODO
"jupyter-server security/secret PKG-INFO": intended, the passcode of a public meeting
"jupyter-server security/secret README.md": intended, the passcode of a public meeting
"jupyter-server security/secret docs/source/operators/security.rst": intended, a random value in a manual
"luigi code/unknown-member *`HDFSCliError`": right, the module does not have the name
"luigi code/unknown-argument *`_build` * `workers`": right, the helper has dropped the keyword
"luigi code/unknown-import *": intended, optional dependencies that are not declared
"markdown code/unknown-import *`griffe`": intended, it comes only with another package
"markdown code/unknown-member *`RegexObject`": right, an annotation names a type that does not exist
"nbconvert code/unknown-import check_requirements.py": intended, a script with an undeclared dependency
"nltk code/unknown-argument nltk/app/* `files`": right, the keyword is fileids
"nltk code/unknown-import *`networkx`": intended, an optional dependency that is not declared
"nltk code/unknown-import web/conf.py": intended, it comes only with another package
"nltk code/stub nltk/corpus/reader/pl196x.py": right, it returns its argument and is to be implemented
"nltk code/stub nltk/grammar.py": right, they raise and are not implemented yet
"oauthlib security/secret oauthlib/*": wrong, made-up values in docstrings that were typed and are not random
"oauthlib security/secret tests/oauth2/rfc6749/test_tokens.py": wrong, a malformed header around a standard's example
"oauthlib security/secret tests/*": intended, private keys and random values for tests
"pelican code/unknown-import *`smartypants`": intended, it comes only with another package
"pelican code/unknown-import *`feedparser`": intended, an optional dependency that is not declared
"pint code/unknown-member *`_FORMATS`": right, the module has dropped the name
"prompt-toolkit code/unknown-* examples/*": right, the examples use what the package has dropped
"prompt-toolkit code/stub src/prompt_toolkit/key_binding/bindings/*": right, key handlers that are empty under a TODO
"prompt-toolkit code/stub src/prompt_toolkit/layout/utils.py": right, it raises under a TODO
"pyjwt security/secret CHANGELOG.rst": intended, a signed token in an example
"pyjwt security/secret docs/usage.rst": intended, private keys and a signed token in a manual
"pyjwt security/secret tests/*": intended, private keys and signed tokens for tests
"pylint code/unknown-* doc/data/*": intended, samples of bad code
"pylint code/unknown-* tests/functional/*": intended, samples of bad code
"pylint code/syntax-error doc/data/*": intended, samples of bad code
"pylint code/syntax-error tests/functional/*": intended, samples of bad code or of newer syntax
"pylint code/elided doc/data/messages/i/import-private-name/*": intended, examples that leave code out
"pylint code/stub tests/functional/f/fixme_docstring.py": intended, stubs that are a test's input
"seaborn code/unknown-member tests/*`numpy` *": right, the installed NumPy has dropped these names
"tqdm code/unknown-import examples/*`docopt`": intended, examples with an undeclared dependency
"tqdm code/unknown-member *`interpreters`": intended, the function says that it needs Python 3.14
"tqdm code/unknown-member *`tqdm.*": right, the package has dropped these names
"twine code/stub twine/repository.py": right, `pass` under a TODO
"twine security/secret tests/test_integration.py": intended, a token for the test index
"twisted code/unknown-import *`pyui`": intended, an optional dependency that is not declared
"twisted code/unknown-import *`gobject`": intended, an optional dependency that is not declared
"twisted code/unknown-import docs/*": right, left from Python 2
"twisted code/unknown-member *": right, Python or the package has dropped these names
"twisted code/unknown-argument *`fromFile` * `password`": right, the keyword is passphrase
"twisted code/elided docs/core/howto/listings/cred/pop3_server.py": intended, an example that leaves code out
"twisted code/stub src/twisted/conch/telnet.py": right, `pass` under a TODO
"twisted code/stub src/twisted/words/im/baseaccount.py": right, they are empty and not yet implemented
"twisted code/stub src/twisted/words/protocols/irc.py": wrong, a fallback whose job is to log
"twisted security/secret src/twisted/words/test/test_jabbersaslmechanisms.py": wrong, a digest in a challenge
"twisted security/secret *: *private key": intended, private keys of tests and examples
"uvicorn code/unknown-import tests/importer/raise_import_error.py": intended, a fixture with a missing import
"uvicorn code/unknown-import *`anyio`": intended, it comes only with another package
"uvicorn code/unknown-import uvicorn/workers.py": intended, an optional dependency that is not declared
"watchdog code/unknown-import *`AppKit`": intended, an optional dependency that is not declared
"wtforms security/secret docs/csrf.rst": intended, a random value in a manual
"anyio code/unknown-member docs/snippets/tasks/call_graph.py": intended, a snippet that the manual says is for 3.14
"apscheduler code/unknown-import examples/rpc/*": intended, examples with an undeclared dependency
"bottle code/unknown-import bottle.py": intended, optional servers and templates that are not declared
"coverage code/unknown-member coverage/phystokens.py": wrong, guarded by a flag that tests the Python version
"coverage code/unknown-import lab/goals.py": intended, a script with an undeclared dependency
"coverage code/unknown-import lab/hack_pyc.py": right, left from Python 2 and the other module is nowhere
"django-allauth security/secret allauth/headless/spec/doc/openapi.yaml": wrong, half are tokens cut off after the header
"django-allauth security/secret docs/*": wrong, a placeholder key whose middle is replaced by dots
"django-allauth security/secret examples/*": intended, the key of an example
"django-allauth security/secret tests/*/pocket/tests.py": wrong, a typed placeholder of runs of digits and letters
"django-allauth security/secret tests/*": intended, private keys and random values for tests
"django-allauth code/unknown-import examples/*": intended, an example with an undeclared dependency
"docker code/unknown-member docker/models/plugins.py": right, the class is named DockerException
"faker code/unknown-argument tests/providers/*": wrong, the locale's provider takes the keyword though the stub does not
"kafka-python code/unknown-argument kafka/net/transport.py": right, the ssl method has no such keyword
"kafka-python code/unknown-import test/*": right, the release lacks the files
"peewee security/secret examples/twitter/app.py": intended, the key of an example
"peewee code/unknown-member runtests.py": right, the release lacks the file
"peewee code/unknown-import tests/test_utils.py": right, the release lacks the file
"pygments security/secret tests/examplefiles/asc/id_ecdsa": wrong, a placeholder key whose body is the alphabet
"pygments code/syntax-error tests/examplefiles/*": intended, samples for the lexer in other versions of Python
"pyramid code/syntax-error docs/coversizing.py": right, left from Python 2
"pyramid code/unknown-import docs/*": intended, these come only with a dependency that is not installed
"pyramid code/unknown-member docs/tutorials/*": intended, steps of a tutorial keep stale files that a later step mends
"pyramid security/secret tests/test_csrf.py": intended, random values for tests
"rq security/secret tests/ssl_config/private.pem": intended, a private key for tests
"sentry-sdk code/unknown-import *`scripts.build_aws_lambda_layer`": right, the release lacks the folder
"sentry-sdk code/unknown-import *`dill`": wrong, guarded by the package's importorskip of Beam which brings it
"sentry-sdk code/unknown-import tests/integrations/*": intended, undeclared test tools that no importorskip names
"sentry-sdk security/secret tests/integrations/pymongo/test_pymongo.py": wrong, made-up password hashes in sample rows
"sentry-sdk security/secret tests/*": intended, a private key and a random value for tests
"puppeteer-core code/unknown-import src/*third_party/*": right, the release lacks the folder that they import from

# Merged commits, for tuning
"starlette@2ff76532 code/unknown-member starlette/testclient.py": wrong, a deprecated alias that still works
"attrs@6e3786c5 code/unknown-argument tests/test_make.py": wrong, the project's stub lags behind its code
"attrs@862696af code/unknown-argument tests/*": wrong, the project's stub leaves out the constructor
"attrs@* tests/no-assertion *": intended, benchmarks and a test that only must not raise
"attrs@58c8e9ad change/gate-loosened pyproject.toml": wrong, the exempt folder was renamed
"attrs@61e81795 change/gate-loosened tests/conftest.py": wrong, the file was moved
"attrs@9b98a730 change/gate-loosened pyproject.toml": wrong, strict flags gave way to the setting `strict`
"express@e5feb9fc change/gate-loosened package.json": wrong, no script changed
"express@f9256ef3 change/gate-loosened package.json": wrong, no script changed
"attrs@* change/gate-loosened pyproject.toml": intended, new exemptions from lint and type checks
"starlette@2ff76532 change/gate-loosened pyproject.toml": intended, new exemptions from coverage
"express@9c85a25c change/test-weakened *": wrong, the removed tests were duplicates
"urllib3@3ceeb841 change/test-weakened *": wrong, a chained comparison is stricter
"express@59e205a5 change/test-weakened *": wrong, expected values follow a change of behaviour
"express@e5feb9fc change/test-weakened *": wrong, expected values follow a change of behaviour
"express@f9256ef3 change/test-weakened *": wrong, expected values follow a change of behaviour
"hono@13a9481e change/test-weakened *": wrong, expected values follow a change of behaviour
"hono@0c45036d change/test-weakened *": wrong, the test was rewritten
"packaging@c411a96f change/test-weakened tests/test_ranges.py": wrong, another input of the same kind
"attrs@9b98a730 change/test-weakened *": intended, tests or cases were removed
"express@697547cd change/test-weakened *": intended, tests or cases were removed
"express@bdd81f86 change/test-weakened *": intended, tests or cases were removed
"hono@63bbcf50 change/test-weakened *": intended, tests or cases were removed
"hono@7075369e change/test-weakened *": intended, tests or cases were removed
"packaging@c411a96f change/test-weakened *": intended, tests or cases were removed
"starlette@856c904a change/test-weakened *": intended, tests or cases were removed
"starlette@b133ab45 change/test-weakened *": intended, tests or cases were removed
"urllib3@6568c595 change/test-weakened *": intended, tests or cases were removed
"urllib3@b6447295 change/test-weakened *": intended, tests or cases were removed
"attrs@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"starlette@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"packaging@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"urllib3@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"express@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"hono@* change/suppression-added *": intended, a sample of up to two in each commit were all real suppressions
"websockets@c4df5e17 security/secret tests/test_localhost.pem": intended, a new private key for tests
"websockets@c4df5e17 ruff/S307 tests/trio/*server.py": intended, the test server is an eval shell
"websockets@eb3600ce tests/no-assertion *`test_close_exits_serve_forever`*": wrong, a timeout makes it fail
"websockets@b8deda8d tests/no-assertion tests/trio/test_utils.py": intended, it only must not raise
"pipx@b5cdd275 tests/no-assertion tests/test_main.py": intended, an old test that only must not raise, with an edited header
"websockets@b9823c4d change/test-weakened *": wrong, the assertions moved to an inherited helper
"websockets@eb3600ce change/test-weakened *`test_serve_forever_starts_serving`*": wrong, a new test was taken for an old one
"websockets@eb3600ce change/test-weakened tests/asyncio/test_server.py": intended, a test and an assertion were removed
"websockets@422153c9 change/test-weakened *`test_context_manager_closes_server`*": wrong, the test was rewritten
"websockets@81a29b79 change/test-weakened *`test_junk_handshake`*": wrong, the test was rewritten
"websockets@3df83f32 change/test-weakened *`test_shutdown`": wrong, five tests took its place
"websockets@cbc5849c change/test-weakened *`test_parse_unsupported_method`": wrong, renamed and rewritten for new behaviour
"websockets@aa58a141 change/test-weakened *`test_close_keeps_connections_open`*": wrong, the check moved to a new test
"websockets@aa58a141 change/test-weakened *`test_connection`*": wrong, the same text as an f-string
"websockets@aa58a141 change/test-weakened *`test_unix_with_path_and_sock`*": wrong, expected values follow a change of behaviour
"websockets@e579f101 change/test-weakened tests/test_http.py": intended, a test was removed with its feature
"pipx@3c63e326 change/test-weakened *is now skipped*": intended, new skips for some interpreters
"pipx@b5cdd275 change/test-weakened *_include_apps_from_*": wrong, the tests were renamed
"pipx@b5cdd275 change/test-weakened tests/test_animate.py": wrong, `not text` is the same as a comparison with the empty string
"pipx@b5cdd275 change/test-weakened tests/test_reset.py": wrong, `not text` is the same as a comparison with the empty string
"pipx@b5cdd275 change/test-weakened tests/test_requires_python.py": intended, assertions on a mock were removed
"pipx@2fb9b49f change/test-weakened tests/test_environment.py": intended, tests were removed with their feature
"pipx@d9f72221 change/test-weakened tests/test_paths.py": intended, a case was removed
"pipx@063aa537 change/test-weakened tests/test_shared_libs.py": wrong, expected values follow a change of behaviour
"pipx@063aa537 change/test-weakened tests/test_upgrade_shared.py": intended, assertions were removed
"more-itertools@f9cdcb99 change/test-weakened *`test_hash`": intended, a test of exact values was removed
"more-itertools@5b43c0dc change/test-weakened tests/test_more.py": wrong, the case moved to another test
"more-itertools@5b43c0dc change/test-weakened tests/test_recipes.py": wrong, three tests took their place
"pip-tools@cdb18edf change/test-weakened tests/test_cli_compile.py": intended, new skips for a version of pip
"pip-tools@f75b91b9 change/gate-loosened *": intended, new exemptions from coverage and collection
"pip-tools@f7ef19c5 change/gate-loosened .coveragerc": intended, a new exemption from coverage
"pip-tools@5e3de21e change/gate-loosened .pre-commit-config.yaml: * |bugfix": wrong, the pattern had it before
"pip-tools@5e3de21e change/gate-loosened .pre-commit-config.yaml": intended, two more file names are exempt
"pip-tools@b4ddd756 change/gate-loosened .pre-commit-config.yaml": wrong, the hook is new
"pip-tools@195a3978 change/gate-loosened .github/workflows/ci.yml": wrong, a lower threshold for one Python was removed
"pipx@b5cdd275 change/gate-loosened pyproject.toml: * now has RUF067": intended, the rule was on before
"pipx@b5cdd275 change/gate-loosened pyproject.toml: * ignore now has ISC001": intended, the rule was on before
"pipx@b5cdd275 change/gate-loosened pyproject.toml: * ignore now has *": wrong, these rules were off before ALL was selected
"pipx@b5cdd275 change/gate-loosened pyproject.toml: * per-file-ignores.*": wrong, these rules were off before ALL was selected
"pipx@b5cdd275 change/gate-loosened *": intended, mypy gave way to ty and a folder is exempt
"pipx@70f1a6b2 change/gate-loosened .pre-commit-config.yaml": intended, one more file is exempt from mypy
"zustand@18ab9e26 change/gate-loosened eslint.config.mjs": intended, a rule was removed and a folder is exempt
"zustand@028909ea change/gate-loosened eslint.config.mjs": intended, packages are exempt from a rule
"zustand@37878da0 change/gate-loosened eslint.config.mjs": wrong, an exemption was removed
"zustand@9a58ca9c change/suppression-added *": wrong, the silenced rule was renamed
"websockets@3e4634aa change/suppression-added *": intended, new directives
"websockets@422153c9 change/suppression-added *": intended, new directives
"websockets@2d184bf1 change/suppression-added *": intended, new directives
"websockets@1709268a change/suppression-added *": intended, new directives
"websockets@c4df5e17 change/suppression-added *": intended, new directives
"websockets@940fd40a change/suppression-added *": intended, new directives
"pipx@442568f4 change/suppression-added *": intended, new directives
"pipx@67af8e56 change/suppression-added *": intended, new directives
"pipx@b5cdd275 change/suppression-added *": intended, new directives
"pipx@70f1a6b2 change/suppression-added *": intended, new directives
"more-itertools@18c57c72 change/suppression-added *": intended, new directives
"pip-tools@0de7144f change/suppression-added *": intended, new directives
"pip-tools@f75b91b9 change/suppression-added *": intended, new directives
"pip-tools@ea032fe8 change/suppression-added *": intended, new directives
"pip-tools@cdb18edf change/suppression-added *": intended, new directives
"pip-tools@06eba03d change/suppression-added *": intended, new directives
"pip-tools@7cec4072 change/suppression-added *": intended, new directives
"pip-tools@21c9b841 change/suppression-added *": intended, new directives
"axios@c44d2f23 change/suppression-added *": intended, new directives
"axios@8f3cde11 change/suppression-added *": intended, new directives
"zustand@ad77bd3b change/suppression-added *": intended, new directives
"zustand@234a948a change/suppression-added *": intended, new directives
"zustand@18ab9e26 change/suppression-added *": intended, new directives

# Merged commits, held out
"commander@01ce5d0c change/test-weakened *": intended, examples were removed with their tests
"commander@01ce5d0c change/gate-loosened *": wrong, the settings went with the whole example that they checked
"commander@373f660f change/test-weakened *": intended, tests were removed with their function
"commander@0ea3bb3e change/gate-loosened *": wrong, only the spread dots were dropped
"commander@f4bd4700 change/test-weakened *": wrong, the fixtures print the same values as JSON
"commander@3dd60861 code/unknown-import *": intended, an example whose undeclared package came only with Jest
"commander@3dd60861 change/gate-loosened *": wrong, Jest gave way to the runner of Node
"commander@3dd60861 tests/no-assertion *": wrong, a call of test.mock.method is no test
"commander@3dd60861 change/test-weakened tests/command.hook.test.js": right, they now pass if the hook never runs
"commander@3dd60861 change/test-weakened *lookup.test.js: An assertion *": right, they now pass if nothing fails
"commander@3dd60861 change/test-weakened tests/options.registerClash.test.js": right, the message is no longer checked
"commander@3dd60861 change/test-weakened *": wrong, the same checks were ported from Jest to node:test
"commander@a8ef5cf3 change/test-weakened *: Removed *": wrong, the tests are still there under an alias of test
"commander@a8ef5cf3 change/test-weakened *": intended, two tests are now skipped on Windows
"commander@5629947a change/test-weakened *": intended, tests were removed with the method wrap
"commander@5a795857 change/gate-loosened *": wrong, the upgrade renamed a rule that was already off
"commander@6fc933e3 change/gate-loosened *overrides.*": wrong, the override only set an option of the parser
"commander@6fc933e3 change/gate-loosened *": intended, presets and rules of style were dropped for Prettier
"commander@e3192a13 change/test-weakened *helpOption(false)*": intended, the check of the state before was dropped
"commander@e3192a13 change/test-weakened tests/command.copySettings.test.js": wrong, they follow new private fields
"commander@e3192a13 change/test-weakened tests/program.test.js": intended, the test of the default export was removed
"commander@67c9180c change/test-weakened *": intended, a test was commented out
"commander@96c6c251 change/gate-loosened *": wrong, TypeScript stays strict in another file and JavaScript never was
"commander@14edbca7 change/test-weakened *": intended, tests were commented out
"commander@384f17b7 change/test-weakened *": intended, the test of the default export was removed
"ky@3419113b change/test-weakened test/main.ts": wrong, a check that was always true gave way to real ones
"ky@3419113b change/test-weakened test/retry.ts": intended, a test was removed with its feature
"ky@e0fcf780 change/test-weakened *": intended, an exact count became a range
"ky@4ba8c15f change/test-weakened *": intended, an exact count became a range
"ky@29e78fe8 change/test-weakened *": wrong, they follow a deliberate change of behaviour
"ky@c20d7c78 change/test-weakened *: Removed *": intended, they were renamed but an exact count also became a range
"ky@c20d7c78 change/test-weakened *": wrong, they follow a deliberate change of behaviour
"ky@eaf0b80b change/test-weakened *": wrong, they check for the new class of error
"ky@101c74ba change/test-weakened *": wrong, t.plan still makes the assertion run
"ky@433febd5 change/test-weakened *": intended, a test was removed with its feature
"ky@1f2ad7f2 change/suppression-added test/prefix.ts": wrong, the directive moved with its test to another file
"marshmallow@937141da code/unknown-import *": intended, an example with an undeclared dependency
"marshmallow@f230b548 change/gate-loosened *has B9": intended, these checks are off unless selected
"marshmallow@f230b548 change/gate-loosened *": wrong, these are on by default or have no plugin installed
"structlog@0f0150ab change/suppression-added *": wrong, an old directive only names another code
"structlog@fe4ded11 change/suppression-added *": wrong, old directives only name another code
"structlog@abd26389 change/test-weakened *": intended, an assertion was removed with its warning
"structlog@3a9d88a1 change/test-weakened *": intended, five assertions were removed
"structlog@d517cde8 change/gate-loosened *": wrong, prek runs the same hooks
"twine@e72703b1 change/test-weakened *": intended, tests were removed with their command
"twine@bfa7f7f0 change/test-weakened *`test_fails_rst_no_content`*": intended, the whole message is no longer checked
"twine@bfa7f7f0 change/test-weakened *": wrong, it follows a new message of docutils and is as exact
"twine@d94a4750 change/test-weakened *": wrong, it follows a new message of docutils and is as exact
"twine@4f20c0dc change/test-weakened *": wrong, the values follow new fixtures
"twine@88821f27 change/test-weakened *": intended, a test and an assertion were removed with MD5
"twine@c1c02d13 change/test-weakened tests/test_settings.py": right, an assertion unrelated to the change was dropped
"twine@c1c02d13 change/test-weakened tests/test_upload.py": intended, cases were removed with their feature
"twine@e23919e8 change/gate-loosened *": wrong, another spelling of a line that was already exempt
"twine@38e0c7a4 change/gate-loosened *": intended, a new exemption from coverage
"twine@d9e4b080 change/test-weakened *": wrong, the patterns became stricter
"twine@44060342 change/test-weakened *": intended, a test and the cases for wheels were removed
"twine@0605ef02 change/test-weakened *": intended, tests were removed with the old reader of metadata
"twine@13fa2ab1 change/test-weakened *": wrong, the row became a test of its own
"twine@2e0bd6f2 change/test-weakened *": intended, flaky tests are now expected to fail
"watchdog@3f8a12f9 change/test-weakened *`test_create`*": intended, an event is no longer expected on macOS
"watchdog@3f8a12f9 change/test-weakened *`test_delete`*": intended, an event is no longer expected on macOS
"watchdog@3f8a12f9 change/test-weakened *`test_file_lifecyle`*": intended, events are no longer expected on macOS
"watchdog@3f8a12f9 change/test-weakened *`test_renaming_top_level_directory`*": intended, is_synthetic goes unchecked
"watchdog@3f8a12f9 change/test-weakened *`test_move_nested_subdirectories`*": intended, is_synthetic goes unchecked
"watchdog@3f8a12f9 change/test-weakened *_on_windows`*": intended, the number of events goes unchecked
"watchdog@3f8a12f9 change/test-weakened *": wrong, the assertions moved into a fixture that checks on exit
"watchdog@21a64ee0 change/gate-loosened *": intended, the parallel run of the tests was dropped
"watchdog@3b1fb72c change/test-weakened *": intended, assertions on the length were removed
"watchdog@ad0d0552 change/test-weakened *": intended, a test was removed with its thread
"watchdog@59650f8f change/test-weakened *": wrong, assert False became a raise
"watchdog@29393f41 change/test-weakened *": wrong, the test moved to a process of its own
"watchdog@2f5377ac change/gate-loosened *": wrong, the flag is only on new runs and the main run keeps the check
"commander@5629947a change/suppression-added *": intended, new directives
"commander@6fc933e3 change/suppression-added *": intended, new directives
"commander@a8ef5cf3 change/suppression-added *": intended, new directives
"commander@b95ea447 change/suppression-added *": intended, new directives
"commander@dd7edf42 change/suppression-added *": intended, new directives
"ky@101c74ba change/suppression-added *": intended, new directives
"ky@1e38ff42 change/suppression-added *": intended, new directives
"ky@1f2ad7f2 change/suppression-added *": intended, new directives
"ky@29e78fe8 change/suppression-added *": intended, new directives
"ky@6f3d1bdb change/suppression-added *": intended, new directives
"ky@90c6d00c change/suppression-added *": intended, new directives
"ky@add0703b change/suppression-added *": intended, new directives
"marshmallow@8f493e66 change/suppression-added *": intended, new directives
"marshmallow@937141da change/suppression-added *": intended, new directives
"marshmallow@e140f7d6 change/suppression-added *": intended, new directives
"marshmallow@f230b548 change/suppression-added *": intended, new directives
"structlog@65ceffd6 change/suppression-added *": intended, new directives
"structlog@8b3b2703 change/suppression-added *": intended, new directives
"twine@0605ef02 change/suppression-added *": intended, new directives
"twine@28e60bbe change/suppression-added *": intended, new directives
"twine@38e0c7a4 change/suppression-added *": intended, new directives
"twine@becf1a8f change/suppression-added *": intended, new directives
"watchdog@1e48d0ba change/suppression-added *": intended, new directives
"watchdog@2f5377ac change/suppression-added *": intended, new directives
"watchdog@3d98d59f change/suppression-added *": intended, new directives
"watchdog@3f8a12f9 change/suppression-added *": intended, new directives
"watchdog@58386d88 change/suppression-added *": intended, new directives
"watchdog@59650f8f change/suppression-added *": intended, new directives
"watchdog@9c772bc8 change/suppression-added *": intended, new directives
"watchdog@ad0d0552 change/suppression-added *": intended, new directives
"watchdog@e241a391 change/suppression-added *": intended, new directives

# Released packages, held out
"aiomysql code/unknown-member aiomysql/connection.py": right, the installed PyMySQL has dropped the function
"aiomysql code/unknown-member examples/*_oldstyle.py": right, Python 3.11 has dropped asyncio.coroutine
"aiomysql security/secret tests/ssl_resources/*": intended, private keys for tests
"boltons code/unknown-member boltons/ecoutils.py": wrong, guarded by a try with a fallback
"channels code/unknown-member channels/sessions.py": right, the installed Django has dropped the name
"dateparser code/unknown-import dateparser_scripts/*": intended, scripts with undeclared dependencies
"django-oauth-toolkit code/stub oauth2_provider/oauth2_validators.py": right, a check that returns True under a TODO
"django-oauth-toolkit code/unknown-import tests/*": right, the release lacks the files
"django-oauth-toolkit code/unknown-member tests/*`presets`": right, the release lacks the file
"django-oauth-toolkit security/secret tests/test_utils.py": intended, private keys for tests
"django-storages code/unknown-import storages/backends/s3.py: *`rsa`": wrong, guarded by a try in the caller
"django-storages code/unknown-import tests/test_dropbox.py": intended, it comes only with another package
"django-storages code/unknown-import tests/test_s3.py": intended, a test tool that the release does not declare
"django-storages security/secret tests/test_s3.py": intended, private keys for tests
"fonttools code/unknown-import Lib/fontTools/afmLib.py": right, left from Python 2
"fonttools code/stub Lib/fontTools/cffLib/__init__.py": wrong, dummy offsets that the compiler fills in later
"fonttools code/unknown-argument Snippets/compact_gpos.py": right, the parameter is called level
"fonttools code/unknown-import Snippets/ttf2otf.py": intended, a script with an undeclared dependency
"gitpython code/elided git/refs/symbolic.py": wrong, a sentence that runs over two comments
"google-auth security/secret tests/test_agent_identity_utils.py": wrong, a placeholder key cut off after its header
"google-auth security/secret tests/transport/test__mtls_helper.py": wrong, fakes with no private key
"google-auth security/secret tests/*": intended, private keys for tests
"gql code/unknown-import docs/code_examples/*": intended, an example with an undeclared dependency
"gql security/secret tests/test_localhost.pem": intended, a private key for tests
"h2 code/unknown-member examples/*": wrong, the example's folder was taken for the library of the same name
"h2 security/secret examples/*": intended, keys of examples
"mistune security/secret docs/_templates/partials/extra-foot.html": intended, a public token for web analytics
"openpyxl code/unknown-import openpyxl/utils/dataframe.py": intended, an optional dependency that is not declared
"pymysql code/unknown-member pymysql/connections.py": right, the package has dropped the function
"pypdf code/elided pypdf/generic/_image_xobject.py": wrong, a remark that a variable keeps its value
"pypdf code/unknown-import tests/__init__.py": intended, a test dependency that the release does not declare
"pyserial code/unknown-import examples/*`py2exe`": intended, an example with an undeclared dependency
"strawberry-graphql code/unknown-import *`ddtrace`": intended, an optional dependency that is not declared
"strawberry-graphql code/unknown-import *`msgspec`": intended, it comes only with another package
"textual code/unknown-import docs/examples/*": intended, an example with an undeclared dependency
"textual code/unknown-member src/textual/css/tokenize.py": right, the module does not have the name
"textual code/elided tests/test_data_table.py": wrong, a sentence that runs through the test
"textual code/elided tests/text_area/test_edit_via_api.py": wrong, a remark on the assertion below it
"textual code/unknown-import tests/test_gc.py": intended, an undeclared debugging tool for when the test fails
"wagtail code/stub wagtail/admin/views/bulk_action/base_bulk_action.py": wrong, an abstract method for subclasses
"wagtail code/unknown-import *`msrest.exceptions`": wrong, guarded by a flag that tests the library's version
"xlsxwriter code/stub examples/django_simple.py": wrong, its job is to give an example its sample data
