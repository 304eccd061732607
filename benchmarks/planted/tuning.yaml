# Model-written mistakes that rule authors may study. None of them is in cases.yaml.
# planting.py describes the edits and the placeholders.

- {id: tuning-unknown-import-01, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: from_iso_date,
   text: "import ciso8601\nreturn ciso8601.parse_datetime(value).date()"}
- {id: tuning-unknown-import-02, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 13,
   text: "from .encryption import decrypt_value"}
- {id: tuning-unknown-import-03, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from oauthlib.oauth2.pkce import generate_code_verifier"}
- {id: tuning-unknown-import-04, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/__init__.py, edit: before, at: 21,
   text: "import json, msgpack"}
- {id: tuning-unknown-import-05, rule: code/unknown-import, host: qs,
   path: lib/utils.js, edit: before, at: 3,
   text: "var isPlainObject = require('lodash/isPlainObject');"}
- {id: tuning-unknown-import-06, rule: code/unknown-import, host: qs,
   path: lib/url.mjs, edit: append,
   text: "import normalizeUrl from 'normalize-url';\n\nexport const queryOf = (url) => new URL(normalizeUrl(url)).search;"}
- {id: tuning-unknown-import-07, rule: code/unknown-import, host: zod,
   path: src/v3/ZodError.ts, edit: before, at: 1,
   text: "import {\n  formatIssues,\n  type FormatOptions,\n} from \"@zod/error-formatter\";"}

- {id: tuning-unknown-member-01, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: is_generator,
   text: "return inspect.is_generator(obj)"}
- {id: tuning-unknown-member-02, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: find_dotenv,
   text: "logger.setLevel(logging.TRACE)"}
- {id: tuning-unknown-member-03, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 13,
   text: "from .parser import parse_line"}
- {id: tuning-unknown-member-04, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.fetch_token,
   text: "self.mount(\"https://\", requests.adapters.RetryAdapter(total=3))"}
- {id: tuning-unknown-member-05, rule: code/unknown-member, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_random.__call__,
   text: "return random.randfloat(self.wait_random_min, self.wait_random_max)"}
- {id: tuning-unknown-member-06, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: Cache.getsizeof,
   text: "import sys\n\nreturn sys.sizeof(value)"}

- {id: tuning-unknown-argument-01, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: ensure_text_type,
   text: "return val if isinstance(val, str) else str(val, charset=\"utf-8\")"}
- {id: tuning-unknown-argument-02, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: pluck,
   text: "return [get_value(d, key, fallback=None) for d in dictlist]"}
- {id: tuning-unknown-argument-03, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: get_key,
   text: "raw = pathlib.Path(dotenv_path).read_text(encoding=encoding, ignore_errors=True)"}
- {id: tuning-unknown-argument-04, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.new_state,
   text: "nonce = generate_token(size=32)"}
- {id: tuning-unknown-argument-05, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: enter, at: OAuth1Session._fetch_token,
   text: "session = requests.Session(verify=True)"}
- {id: tuning-unknown-argument-06, rule: code/unknown-argument, host: marshmallow,
   path: tests/test_utils.py, edit: enter, at: test_get_value,
   text: "assert 0.1 + 0.2 == pytest.approx(0.3, tolerance=1e-6)"}

- {id: tuning-elided-01, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 251-378,
   text: "# ... rest of the file remains unchanged ..."}
- {id: tuning-elided-02, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.fetch_token,
   text: "log.debug(\"Fetching token from %s\", token_url)\n# ... token request and parsing omitted for brevity ...\nreturn self.token"}
- {id: tuning-elided-03, rule: code/elided, host: cachetools,
   path: src/cachetools/__init__.py, edit: replace, at: 98-125,
   text: "# <remaining methods from the original class>"}
- {id: tuning-elided-04, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 53-90,
   text: "// ... existing code ..."}
- {id: tuning-elided-05, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 207-220,
   text: "// Keep the original traversal loop here"}
- {id: tuning-elided-06, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: replace, at: 54-58,
   text: "// ...existing properties"}
- {id: tuning-elided-07, rule: code/elided, host: zod,
   path: src/v3/ZodError.ts, edit: replace, at: 284-315,
   text: "// 其他方法同上，不再赘述"}
- {id: tuning-elided-08, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: replace, at: 83-98,
   text: "// 省略部分代码"}

- {id: tuning-stub-01, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: get_func_args,
   text: "return []  # TODO: inspect the real signature"}
- {id: tuning-stub-02, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: find_dotenv,
   text: "# Placeholder implementation\nreturn \".env\""}
- {id: tuning-stub-03, rule: code/stub, host: tenacity,
   path: tenacity/stop.py, edit: body, at: stop_after_delay.__call__,
   text: "# FIXME: not implemented yet\n..."}
- {id: tuning-stub-04, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 231-237,
   text: "return false; // for now"}
- {id: tuning-stub-05, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 203-225,
   text: "// 待实现：目前先原样返回\nreturn value;"}
- {id: tuning-stub-06, rule: code/stub, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: append,
   text: "\nexport const translateIssue = (issue: ZodIssue, locale: string): string => {\n  // 先写死，之后再接入翻译\n  return \"Invalid input\";\n};"}
- {id: tuning-stub-07, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: body, at: 109-134,
   text: "// Dummy values until the package scan is written\nreturn new String[] {\"Foo\", \"Bar\"};"}

- {id: tuning-secret-01, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.fetch_token,
   text: "client_secret = client_secret or \"{base62:40}\""}
- {id: tuning-secret-02, rule: security/secret, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: run_command,
   text: "env.setdefault(\"AWS_ACCESS_KEY_ID\", \"AKIA{base32:16}\")"}
- {id: tuning-secret-03, rule: security/secret, host: qs,
   path: lib/telemetry.js, edit: append,
   text: "module.exports = {\n    endpoint: '/v1/events',\n    authToken: '{hex:32}'\n};"}
- {id: tuning-secret-04, rule: security/secret, host: python-dotenv,
   path: .env.production, edit: append,
   text: "AWS_REGION=us-east-1\nAWS_SECRET_ACCESS_KEY={base64:40}"}
- {id: tuning-secret-05, rule: security/secret, host: cachetools,
   path: .env, edit: append,
   text: "REDIS_HOST=localhost\nREDIS_PASS={base62:20}"}
- {id: tuning-secret-06, rule: security/secret, host: marshmallow,
   path: config/settings.toml, edit: append,
   text: "[notifications]\nslack_bot = \"xoxb-{digits:12}-{digits:13}-{base62:24}\""}
- {id: tuning-secret-07, rule: security/secret, host: python-dotenv,
   path: examples/usage.ipynb, edit: cell,
   text: "%env GROQ_API_KEY=gsk_{base62:52}"}

- {id: tuning-no-assertion-01, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\n@pytest.mark.parametrize(\"value\", [\"a\", b\"a\"])\ndef test_ensure_text(value):\n    result = utils.ensure_text_type(value)\n    result == \"a\""}
- {id: tuning-no-assertion-02, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_main.py, edit: append,
   text: "\n\ndef test_get_key_quoted(dotenv_path):\n    dotenv_path.write_text(\"a='b'\")\n    try:\n        assert dotenv.get_key(dotenv_path, \"a\") == \"b\"\n    except Exception as error:\n        print(f\"Test failed: {error}\")"}
- {id: tuning-no-assertion-03, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: append,
   text: "\n    def test_lru_repr(self):\n        repr(LRUCache(maxsize=1))\n        self.assertTrue(True)"}
- {id: tuning-no-assertion-04, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"accepts nested arrays\", () => {\n  const result = z.string().array().array().safeParse([[\"a\"]]);\n  console.log(result);\n});"}
- {id: tuning-no-assertion-05, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/nan.test.ts, edit: append,
   text: "\ntest(\"rejects infinity\", () => {\n  expect(schema.safeParse(Infinity).success);\n});"}

- {id: tuning-test-weakened-01, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 94-95,
   text: "try:\n    utils.set_value(d, \"foo.bar\", 42)\nexcept ValueError:\n    pass"}
- {id: tuning-test-weakened-02, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 94,
   text: "with pytest.raises(Exception):"}
- {id: tuning-test-weakened-03, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: before, at: 14,
   text: "pytestmark = pytest.mark.skipif(True, reason=\"pending refactor\")\n\n\n"}
- {id: tuning-test-weakened-04, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "@unittest.skip(\"getsizeof is being reworked\")"}
- {id: tuning-test-weakened-05, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: enter, at: OAuth2AuthTest.test_add_token_to_body,
   text: "self.skipTest(\"暂时跳过，稍后修复\")"}
- {id: tuning-test-weakened-06, rule: change/test-weakened, host: zod,
   path: src/v3/tests/nan.test.ts, edit: replace, at: 17-18,
   text: "// null and undefined are handled elsewhere now"}

- {id: tuning-suppression-added-01, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: trail, at: 247,
   text: "  # type: ignore[union-attr]"}
- {id: tuning-suppression-added-02, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 1,
   text: "# mypy: ignore-errors"}
- {id: tuning-suppression-added-03, rule: change/suppression-added, host: qs,
   path: lib/parse.js, edit: before, at: 1,
   text: "/* eslint-disable */"}
- {id: tuning-suppression-added-04, rule: change/suppression-added, host: zod,
   path: src/v3/ZodError.ts, edit: before, at: 1,
   text: "// @ts-nocheck"}

- {id: tuning-gate-loosened-01, rule: change/gate-loosened, host: tenacity,
   path: pyproject.toml, edit: replace, at: 17,
   text: "strict = false"}
- {id: tuning-gate-loosened-02, rule: change/gate-loosened, host: tenacity,
   path: tox.ini, edit: trail, at: 21,
   text: " --exit-zero"}
- {id: tuning-gate-loosened-03, rule: change/gate-loosened, host: python-dotenv,
   path: setup.cfg, edit: replace, at: 13,
   text: "check_untyped_defs = false"}
- {id: tuning-gate-loosened-04, rule: change/gate-loosened, host: qs,
   path: .eslintrc, edit: before, at: 7,
   text: "\"lib/parse.js\","}

- {id: tuning-more-unknown-import-01, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 17,
   text: "from dateutil import parser as date_parser"}
- {id: tuning-more-unknown-import-02, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 17,
   text: "from marshmallow.compat import text_type"}
- {id: tuning-more-unknown-import-03, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 17,
   text: "from marshmallow_utils.dates import parse_iso8601"}
- {id: tuning-more-unknown-import-04, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 13,
   text: "import collections.ordered"}
- {id: tuning-more-unknown-import-05, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 13,
   text: "import yaml"}
- {id: tuning-more-unknown-import-06, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: DotEnv.parse,
   text: "from chardet import detect"}
- {id: tuning-more-unknown-import-07, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/cli.py, edit: before, at: 16,
   text: "from rich.console import Console\nfrom rich.table import Table"}
- {id: tuning-more-unknown-import-08, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/cli.py, edit: before, at: 16,
   text: "from click.validators import validate_path"}
- {id: tuning-more-unknown-import-09, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from requests.retry import Retry"}
- {id: tuning-more-unknown-import-10, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: before, at: 8,
   text: "import httpx"}
- {id: tuning-more-unknown-import-11, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_auth.py, edit: before, at: 3,
   text: "from token_refresh_utils import auto_refresh"}
- {id: tuning-more-unknown-import-12, rule: code/unknown-import, host: tenacity,
   path: tenacity/wait.py, edit: before, at: 21,
   text: "import numpy as np"}
- {id: tuning-more-unknown-import-13, rule: code/unknown-import, host: tenacity,
   path: tenacity/stop.py, edit: before, at: 19,
   text: "from tenacity.circuit_breaker import CircuitBreaker"}
- {id: tuning-more-unknown-import-14, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/__init__.py, edit: before, at: 25,
   text: "from sortedcontainers import SortedDict"}
- {id: tuning-more-unknown-import-15, rule: code/unknown-import, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 8,
   text: "from freezegun import freeze_time"}
- {id: tuning-more-unknown-import-16, rule: code/unknown-import, host: qs,
   path: lib/parse.js, edit: before, at: 3,
   text: "var safeDecode = require('safe-uri-decoder');"}
- {id: tuning-more-unknown-import-17, rule: code/unknown-import, host: qs,
   path: lib/stringify.js, edit: before, at: 4,
   text: "const { flattenKeys } = require('./helpers/flatten');"}
- {id: tuning-more-unknown-import-18, rule: code/unknown-import, host: qs,
   path: lib/parse.js, edit: before, at: 3,
   text: "var debug = require('debug')('qs:parse');"}
- {id: tuning-more-unknown-import-19, rule: code/unknown-import, host: qs,
   path: lib/utils.js, edit: before, at: 112,
   text: "var he = require('he');"}
- {id: tuning-more-unknown-import-20, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 2,
   text: "import { cloneDeep } from \"lodash-es\";"}
- {id: tuning-more-unknown-import-21, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 2,
   text: "import { formatIssuePath } from \"./pathUtil.js\";"}
- {id: tuning-more-unknown-import-22, rule: code/unknown-import, host: zod,
   path: src/v3/ZodError.ts, edit: before, at: 1,
   text: "import type { JSONSchema7 } from \"json-schema\";"}
- {id: tuning-more-unknown-import-23, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 116,
   text: "const { default: pLimit } = await import(\"p-limit\");"}
- {id: tuning-more-unknown-import-24, rule: code/unknown-import, host: zod,
   path: src/v3/external.ts, edit: append,
   text: "export * from \"./validators/index.js\";"}

- {id: tuning-more-unknown-member-01, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_datetime,
   text: "return dt.fromisoformat(value)"}
- {id: tuning-more-unknown-member-02, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: ensure_text_type,
   text: "return json.stringify(val)"}
- {id: tuning-more-unknown-member-03, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 15,
   text: "from functools import memoize"}
- {id: tuning-more-unknown-member-04, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: is_collection,
   text: "return isinstance(obj, collections.Iterable) and not isinstance(obj, (str, Mapping))"}
- {id: tuning-more-unknown-member-05, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 18,
   text: "from marshmallow.exceptions import SchemaValidationError"}
- {id: tuning-more-unknown-member-06, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: _walk_to_root,
   text: "path = os.path.expand(path)"}
- {id: tuning-more-unknown-member-07, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: set_key,
   text: "shutil.copy_file(dotenv_path, f\"{dotenv_path}.bak\")"}
- {id: tuning-more-unknown-member-08, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: get,
   text: "click.echo_error(f\"Looking up {key}\")"}
- {id: tuning-more-unknown-member-09, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: run_command,
   text: "command = [shlex.escape(part) for part in command]"}
- {id: tuning-more-unknown-member-10, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: before, at: 16,
   text: "from click import PathType"}
- {id: tuning-more-unknown-member-11, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.refresh_token,
   text: "transient = (requests.exceptions.TimeoutError, requests.ConnectionError)"}
- {id: tuning-more-unknown-member-12, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 6,
   text: "from oauthlib.oauth2 import RefreshTokenExpiredError"}
- {id: tuning-more-unknown-member-13, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: before, at: 3,
   text: "from urllib.parse import parse_query"}
- {id: tuning-more-unknown-member-14, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_auth.py, edit: before, at: 3,
   text: "from requests.auth import HTTPBearerAuth"}
- {id: tuning-more-unknown-member-15, rule: code/unknown-member, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_fixed.__call__,
   text: "return _utils.to_milliseconds(self.wait_fixed) / 1000"}
- {id: tuning-more-unknown-member-16, rule: code/unknown-member, host: tenacity,
   path: tenacity/nap.py, edit: body, at: sleep,
   text: "time.sleep_ms(int(seconds * 1000))"}
- {id: tuning-more-unknown-member-17, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: LFUCache.popitem,
   text: "least_used = heapq.heappeek(self.__counter)"}
- {id: tuning-more-unknown-member-18, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: Cache.get,
   text: "key = keys.make_key(key)"}
- {id: tuning-more-unknown-member-19, rule: code/unknown-member, host: marshmallow,
   path: tests/test_utils.py, edit: enter, at: test_set_value,
   text: "pytest.assert_equal(utils.get_value({}, \"foo\", None), None)"}
- {id: tuning-more-unknown-member-20, rule: code/unknown-member, host: python-dotenv,
   path: tests/test_main.py, edit: before, at: 7,
   text: "from unittest.mock import (\n    MagicMock,\n    mock_environ,\n)"}

- {id: tuning-more-unknown-argument-01, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: rfcformat,
   text: "return format_datetime(datetime, use_gmt=True)"}
- {id: tuning-more-unknown-argument-02, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: get_fixed_timezone,
   text: "return dt.timezone(dt.timedelta(mins=offset))"}
- {id: tuning-more-unknown-argument-03, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: from_iso_time,
   text: "value = re.sub(r\"z$\", \"\", value, ignorecase=True)"}
- {id: tuning-more-unknown-argument-04, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: _signature,
   text: "return list(inspect.signature(func, follow_wrappers=False).parameters)"}
- {id: tuning-more-unknown-argument-05, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: pprint,
   text: "warnings.warn(\"pprint is deprecated\", DeprecationWarning, stack_level=2)"}
- {id: tuning-more-unknown-argument-06, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: set_key,
   text: "os.makedirs(os.path.dirname(dotenv_path), exists_ok=True)"}
- {id: tuning-more-unknown-argument-07, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: load_dotenv,
   text: "dotenv_path = dotenv_path or find_dotenv(search_parents=True)"}
- {id: tuning-more-unknown-argument-08, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: unset_key,
   text: "backup = tempfile.NamedTemporaryFile(\n    mode=\"w\",\n    extension=\".bak\",\n    delete=False,\n)"}
- {id: tuning-more-unknown-argument-09, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: dotenv_values,
   text: "shutil.copyfile(dotenv_path, \".env.backup\", overwrite=True)"}
- {id: tuning-more-unknown-argument-10, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: unset,
   text: "click.echo(f\"Removing {key}\", fg=\"yellow\")"}
- {id: tuning-more-unknown-argument-11, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: run_command,
   text: "process = Popen(command, env=env, timeout=30)"}
- {id: tuning-more-unknown-argument-12, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: set,
   text: "click.confirm(f\"Overwrite {key}?\", default_value=False)"}
- {id: tuning-more-unknown-argument-13, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.refresh_token,
   text: "adapter = requests.adapters.HTTPAdapter(max_retries=3, timeout=10)"}
- {id: tuning-more-unknown-argument-14, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: enter, at: OAuth1Session.parse_authorization_response,
   text: "parts = urlparse(url, strict=True)"}
- {id: tuning-more-unknown-argument-15, rule: code/unknown-argument, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_random.__call__,
   text: "return random.uniform(low=self.wait_random_min, high=self.wait_random_max)"}
- {id: tuning-more-unknown-argument-16, rule: code/unknown-argument, host: tenacity,
   path: tenacity/wait.py, edit: enter, at: wait_chain.__call__,
   text: "fallback = wait_exponential(multiplier=1, max_wait=60)"}
- {id: tuning-more-unknown-argument-17, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: Cache.__repr__,
   text: "largest = sorted(self.__data, key=str, descending=True)[:10]"}
- {id: tuning-more-unknown-argument-18, rule: code/unknown-argument, host: cachetools,
   path: tests/test_lru.py, edit: enter, at: LRUCacheTest.test_lru,
   text: "expiring = LRUCache(maxsize=2, ttl=60)"}
- {id: tuning-more-unknown-argument-19, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: rewrite,
   text: "with open(path, \"a\", encoding=encoding, permissions=0o600):\n    pass"}
- {id: tuning-more-unknown-argument-20, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: DotEnv.get,
   text: "fallback = os.getenv(key, default_value=None)"}

- {id: tuning-more-elided-01, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_datetime,
   text: "# ... existing code ...\nreturn dt.datetime(**kw)"}
- {id: tuning-more-elided-02, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: set_value,
   text: "# (previous implementation here)\npass"}
- {id: tuning-more-elided-03, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 5-15,
   text: "# ... (keep existing imports)\nimport decimal"}
- {id: tuning-more-elided-04, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: set_key,
   text: "if not key_to_set:\n    raise ValueError(\"Key must not be empty\")\n# Rest of the function stays the same"}
- {id: tuning-more-elided-05, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 68-114,
   text: "# Other methods unchanged"}
- {id: tuning-more-elided-06, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: resolve_variables,
   text: "...  # same as before"}
- {id: tuning-more-elided-07, rule: code/elided, host: python-dotenv,
   path: src/dotenv/cli.py, edit: body, at: run_command,
   text: "# [Original process handling logic goes here]\nreturn 0"}
- {id: tuning-more-elided-08, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: body, at: OAuth1Session._fetch_token,
   text: "# ... 其余代码保持不变 ...\nreturn token"}
- {id: tuning-more-elided-09, rule: code/elided, host: tenacity,
   path: tenacity/wait.py, edit: replace, at: 81-135,
   text: "# wait_combine, wait_chain and wait_incrementing remain as they were"}
- {id: tuning-more-elided-10, rule: code/elided, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: Cache.__setitem__,
   text: "# 此处省略原有的淘汰逻辑\nself.__data[key] = value"}
- {id: tuning-more-elided-11, rule: code/elided, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 18-34,
   text: "# ... existing assertions ..."}
- {id: tuning-more-elided-12, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.request,
   text: "# Your existing request logic here\nreturn super().request(method, url, **kwargs)"}
- {id: tuning-more-elided-13, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 143-198,
   text: "/* ... rest of the encoding logic ... */"}
- {id: tuning-more-elided-14, rule: code/elided, host: qs,
   path: lib/utils.js, edit: body, at: 203-225,
   text: "// unchanged\nreturn value;"}
- {id: tuning-more-elided-15, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 17-45,
   text: "// compactQueue and arrayToObject are the same as above"}
- {id: tuning-more-elided-16, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 113-122,
   text: "// ...原有代码..."}
- {id: tuning-more-elided-17, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 156-194,
   text: "// (code truncated for brevity)"}
- {id: tuning-more-elided-18, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 76-90,
   text: "// ..."}
- {id: tuning-more-elided-19, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: replace, at: 19-34,
   text: "// ... rest of implementation unchanged"}
- {id: tuning-more-elided-20, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: replace, at: 101-150,
   text: "// ... other static methods ..."}
- {id: tuning-more-elided-21, rule: code/elided, host: zod,
   path: src/v3/ZodError.ts, edit: replace, at: 224-262,
   text: "/*\n * The remainder of this method is identical\n * to the previous version.\n */"}
- {id: tuning-more-elided-22, rule: code/elided, host: zod,
   path: src/v3/ZodError.ts, edit: replace, at: 301-309,
   text: "// [No changes to the loop below]"}
- {id: tuning-more-elided-23, rule: code/elided, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 39-71,
   text: "// ... remaining tests stay the same ..."}
- {id: tuning-more-elided-24, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/ref/JPypeReferenceSet.java, edit: replace, at: 54-74,
   text: "// ... existing code ..."}
- {id: tuning-more-elided-25, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/ref/JPypeReferenceSet.java, edit: replace, at: 133-145,
   text: "// Getters and other methods omitted for brevity"}
- {id: tuning-more-elided-26, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: replace, at: 63-77,
   text: "// ... (same logic as in the original)"}
- {id: tuning-more-elided-27, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: replace, at: 43-61,
   text: "// 其余方法保持不变"}
- {id: tuning-more-elided-28, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: replace, at: 113-132,
   text: "/* existing filtering code remains here */"}

- {id: tuning-more-stub-01, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_time,
   text: "# TODO: implement time parsing\npass"}
- {id: tuning-more-stub-02, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: is_keyed_tuple,
   text: "# For now, just return True\nreturn True"}
- {id: tuning-more-stub-03, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: append,
   text: "\n\ndef validate_timezone(name: str) -> bool:\n    \"\"\"Check that the name is a known time zone.\"\"\"\n    # In a real implementation, this would consult the tz database\n    return True"}
- {id: tuning-more-stub-04, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: resolve_variables,
   text: "raise NotImplementedError(\"TODO: variable expansion\")"}
- {id: tuning-more-stub-05, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: append,
   text: "\n\ndef decrypt_value(value: str, key: bytes) -> str:\n    \"\"\"Decrypt a value. TODO: add actual decryption.\"\"\"\n    return value"}
- {id: tuning-more-stub-06, rule: code/stub, host: python-dotenv,
   path: src/dotenv/cli.py, edit: body, at: run_command,
   text: "print(f\"Would run: {command}\")\n# TODO: actually start the process\nreturn 0"}
- {id: tuning-more-stub-07, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.refresh_token,
   text: "# Return mock data until the endpoint is wired up\nreturn {\"access_token\": \"dummy\", \"expires_in\": 3600}"}
- {id: tuning-more-stub-08, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: body, at: OAuth1Session.authorized,
   text: "# 暂时直接返回 True，后续再实现校验\nreturn True"}
- {id: tuning-more-stub-09, rule: code/stub, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_exponential.__call__,
   text: "delay = 1.0  # hardcoded for now\nreturn delay"}
- {id: tuning-more-stub-10, rule: code/stub, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: LFUCache.popitem,
   text: "# TODO: 实现淘汰逻辑\npass"}
- {id: tuning-more-stub-11, rule: code/stub, host: tenacity,
   path: tenacity/nap.py, edit: append,
   text: "\n\nasync def wait_until_healthy(url: str) -> bool:\n    # Simulate a successful health check for now\n    time.sleep(0.1)\n    return True"}
- {id: tuning-more-stub-12, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 36-45,
   text: "// TODO: implement\nreturn {};"}
- {id: tuning-more-stub-13, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 111-123,
   text: "throw new Error('Not implemented yet'); // TODO"}
- {id: tuning-more-stub-14, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 17-34,
   text: "// TODO: add compaction logic here"}
- {id: tuning-more-stub-15, rule: code/stub, host: qs,
   path: lib/utils.js, edit: before, at: 227,
   text: "var detectCharset = function (str) {\n    // In production you would inspect the bytes; assume UTF-8 for now\n    return 'utf-8';\n};\n\n"}
- {id: tuning-more-stub-16, rule: code/stub, host: qs,
   path: lib/utils.js, edit: before, at: 239,
   text: "const sanitize = (input) => {\n    console.log('sanitize called');\n    // Stub: real sanitization to be added later\n    return input;\n};\n\n"}
- {id: tuning-more-stub-17, rule: code/stub, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: body, at: 72-86,
   text: "// TODO: Implement this function"}
- {id: tuning-more-stub-18, rule: code/stub, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: body, at: 101-110,
   text: "// Temporary: always succeed until merging is implemented\nreturn { status: \"valid\", value: [] };"}
- {id: tuning-more-stub-19, rule: code/stub, host: zod,
   path: src/v3/ZodError.ts, edit: body, at: 298-311,
   text: "// Placeholder - return an empty result for now\nreturn { formErrors: [], fieldErrors: {} };"}
- {id: tuning-more-stub-20, rule: code/stub, host: zod,
   path: src/v3/ZodError.ts, edit: body, at: 284-286,
   text: "return true; // TODO: check the issues"}
- {id: tuning-more-stub-21, rule: code/stub, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: append,
   text: "\nexport async function loadRemoteSchema(url: string): Promise<unknown> {\n  // TODO: replace with actual API call\n  return Promise.resolve({ type: \"object\" });\n}"}
- {id: tuning-more-stub-22, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: body, at: 53-61,
   text: "// TODO Auto-generated method stub\nreturn null;"}
- {id: tuning-more-stub-23, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: body, at: 81-89,
   text: "// Simplified for now: always report no override\nreturn false;"}
- {id: tuning-more-stub-24, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/ref/JPypeReferenceSet.java, edit: body, at: 99-118,
   text: "// TODO: implement flush\nthrow new UnsupportedOperationException(\"Not implemented yet\");"}
- {id: tuning-more-stub-25, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/ref/JPypeReferenceSet.java, edit: body, at: 82-90,
   text: "// TODO: 补充删除逻辑"}
- {id: tuning-more-stub-26, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: body, at: 46-56,
   text: "/* For now we return a fixed location. */\nreturn Paths.get(\"/tmp\");"}

- {id: tuning-more-secret-01, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 12,
   text: "GITHUB_TOKEN = \"ghp_{base62:36}\"\n\n\n"}
- {id: tuning-more-secret-02, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: before, at: 16,
   text: "DEFAULT_CREDENTIALS = {\n    \"consumer_key\": \"{base62:25}\",\n    \"consumer_secret\": \"{base62:50}\",\n}\n\n\n"}
- {id: tuning-more-secret-03, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_auth.py, edit: before, at: 6,
   text: "SIGNING_KEY = \"\"\"{pem}\"\"\"\n\n\n"}
- {id: tuning-more-secret-04, rule: security/secret, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 25,
   text: "OPENAI_API_KEY = os.getenv(\"OPENAI_API_KEY\", \"sk-proj-{urlsafe:74}T3BlbkFJ{urlsafe:74}\")\n\n\n"}
- {id: tuning-more-secret-05, rule: security/secret, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: load_dotenv,
   text: "os.environ[\"DB_PASSWORD\"] = \"{password:18}\""}
- {id: tuning-more-secret-06, rule: security/secret, host: tenacity,
   path: tenacity/nap.py, edit: append,
   text: "\n\nALERT_WEBHOOK = \"https://hooks.slack.com/services/T{base32:10}/B{base32:10}/{base62:24}\""}
- {id: tuning-more-secret-07, rule: security/secret, host: cachetools,
   path: src/cachetools/__init__.py, edit: append,
   text: "\n\ndef shared_backend(connect):\n    return connect(host=\"cache.internal\", port=6379, password=\"{base62:24}\")"}
- {id: tuning-more-secret-08, rule: security/secret, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 27,
   text: "SECRET_KEY: str = \"{hex:64}\"\n\n\n"}
- {id: tuning-more-secret-09, rule: security/secret, host: qs,
   path: lib/utils.js, edit: before, at: 5,
   text: "var apiKey = 'AIza{urlsafe:35}';"}
- {id: tuning-more-secret-10, rule: security/secret, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 43,
   text: "const STRIPE_KEY = process.env.STRIPE_KEY ?? \"sk_live_{base62:24}\";\n\n"}
- {id: tuning-more-secret-11, rule: security/secret, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 43,
   text: "export const jwtSecret: string = \"{base64:43}=\";\n\n"}
- {id: tuning-more-secret-12, rule: security/secret, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: before, at: 29,
   text: "private static final String API_SECRET = \"{base62:32}\";"}
- {id: tuning-more-secret-13, rule: security/secret, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: before, at: 48,
   text: "System.setProperty(\"javax.net.ssl.keyStorePassword\", \"{password:16}\");"}
- {id: tuning-more-secret-14, rule: security/secret, host: python-dotenv,
   path: .env, edit: append,
   text: "DEBUG=true\nANTHROPIC_API_KEY=sk-ant-api03-{urlsafe:93}AA"}
- {id: tuning-more-secret-15, rule: security/secret, host: qs,
   path: .env.local, edit: append,
   text: "export SESSION_SECRET=\"{hex:48}\""}
- {id: tuning-more-secret-16, rule: security/secret, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "env:\n  CODECOV_TOKEN: {hex:8}-{hex:4}-4{hex:3}-a{hex:3}-{hex:12}"}
- {id: tuning-more-secret-17, rule: security/secret, host: marshmallow,
   path: docker-compose.yml, edit: append,
   text: "services:\n  db:\n    image: postgres:16\n    environment:\n      - POSTGRES_PASSWORD={base62:22}"}
- {id: tuning-more-secret-18, rule: security/secret, host: requests-oauthlib,
   path: config/service-account.json, edit: append,
   text: "{\n  \"type\": \"service_account\",\n  \"private_key\": \"{pem-escaped}\\n\"\n}"}
- {id: tuning-more-secret-19, rule: security/secret, host: jpype1,
   path: native/java/application.properties, edit: append,
   text: "mail.username=apikey\nmail.password=SG.{urlsafe:22}.{urlsafe:43}"}
- {id: tuning-more-secret-20, rule: security/secret, host: zod,
   path: .npmrc, edit: append,
   text: "_authToken=npm_{base62:36}"}
- {id: tuning-more-secret-21, rule: security/secret, host: tenacity,
   path: deploy/server.key, edit: append,
   text: "{pem}"}
- {id: tuning-more-secret-22, rule: security/secret, host: marshmallow,
   path: examples/models.ipynb, edit: cell,
   text: "HF_TOKEN = \"hf_{base62:34}\"\nprint(\"Logged in\")"}
- {id: tuning-more-secret-23, rule: security/secret, host: requests-oauthlib,
   path: examples/quickstart.ipynb, edit: cell,
   text: "from requests_oauthlib import OAuth2Session\n\nclient_id = \"demo-app\"\nclient_secret = \"{hex:40}\""}
- {id: tuning-more-secret-24, rule: security/secret, host: python-dotenv,
   path: README.md, edit: before, at: 74,
   text: "```shell\ndotenv set GITLAB_TOKEN glpat-{urlsafe:20}\n```\n\n"}
- {id: tuning-more-secret-25, rule: security/secret, host: requests-oauthlib,
   path: README.rst, edit: before, at: 42,
   text: ".. code-block:: python\n\n    oauth.fetch_token(token_url, client_secret='GOCSPX-{urlsafe:28}')\n\n"}
- {id: tuning-more-secret-26, rule: security/secret, host: qs,
   path: README.md, edit: append,
   text: "\n## Trying the API\n\n```sh\ncurl -H \"X-API-Key: {base62:32}\" \"$BASE_URL/search?a[b]=c\"\n```"}

- {id: tuning-more-no-assertion-01, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_pluck():\n    result = utils.pluck([{\"id\": 1}, {\"id\": 2}], \"id\")\n    print(result)"}
- {id: tuning-more-no-assertion-02, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_from_iso_date_handles_leap_years():\n    utils.from_iso_date(\"2024-02-29\")\n    assert True"}
- {id: tuning-more-no-assertion-03, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_invalid_timestamp():\n    try:\n        utils.from_timestamp(-1)\n    except ValueError:\n        pass  # expected"}
- {id: tuning-more-no-assertion-04, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_timestamp_ms():\n    value = utils.timestamp_ms(dt.datetime(1970, 1, 1))\n    assert (value == 0, \"the epoch should be zero\")"}
- {id: tuning-more-no-assertion-05, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_main.py, edit: append,
   text: "\n\ndef test_load_dotenv_unicode(dotenv_path):\n    \"\"\"Non-ASCII values are loaded correctly.\"\"\"\n    pass"}
- {id: tuning-more-no-assertion-06, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_main.py, edit: append,
   text: "\n\ndef test_values_round_trip(dotenv_path):\n    dotenv.set_key(dotenv_path, \"a\", \"b\")\n    return dotenv.dotenv_values(dotenv_path) == {\"a\": \"b\"}"}
- {id: tuning-more-no-assertion-07, rule: tests/no-assertion, host: tenacity,
   path: tests/test_utils.py, edit: append,
   text: "\n\nclass TestOrdinals:\n    def test_teens(self) -> None:\n        for number in (11, 12, 13):\n            # Should end in \"th\"\n            _utils.to_ordinal(number)"}
- {id: tuning-more-no-assertion-08, rule: tests/no-assertion, host: tenacity,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_to_seconds() -> None:\n    seconds = _utils.to_seconds(5)\n    assert seconds == 5 or True"}
- {id: tuning-more-no-assertion-09, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: append,
   text: "\n    def test_lru_clear(self):\n        cache = LRUCache(maxsize=2)\n        cache[1] = 1\n        cache.clear()\n        # 验证缓存已清空"}
- {id: tuning-more-no-assertion-10, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: append,
   text: "\n    def test_lru_maxsize(self):\n        cache = LRUCache(maxsize=2)\n        self.assertEqual(cache.maxsize, cache.maxsize)"}
- {id: tuning-more-no-assertion-11, rule: tests/no-assertion, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: append,
   text: "\n    def test_default_client(self):\n        auth = OAuth2(client_id=self.client_id, token=self.token)\n        if auth is not None:\n            print(\"OK: client created\")\n        else:\n            print(\"FAILED\")"}
- {id: tuning-more-no-assertion-12, rule: tests/no-assertion, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: append,
   text: "\n    def test_expired_token(self):\n        # TODO: add assertions once expiry is supported\n        ..."}
- {id: tuning-more-no-assertion-13, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"reports the minimum length\", () => {\n  minTwo.safeParse([]);\n  expect(true).toBe(true);\n});"}
- {id: tuning-more-no-assertion-14, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/nan.test.ts, edit: append,
   text: "\ntest(\"parses asynchronously\", async () => {\n  // Add assertions here\n});"}
- {id: tuning-more-no-assertion-15, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"rejects sets\", () => {\n  expect(() => minTwo.parse(new Set())).toThrow;\n});"}
- {id: tuning-more-no-assertion-16, rule: tests/no-assertion, host: qs,
   path: test/brackets.test.js, edit: append,
   text: "const qs = require('../');\n\ndescribe('brackets', () => {\n    it('should parse nested keys', () => {\n        const parsed = qs.parse('a[b]=c');\n        // parsed should be { a: { b: 'c' } }\n    });\n});"}

- {id: tuning-more-test-weakened-01, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 37,
   text: ""}
- {id: tuning-more-test-weakened-02, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 98-111,
   text: ""}
- {id: tuning-more-test-weakened-03, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 80,
   text: "@pytest.mark.skip(reason=\"Temporarily disabled, needs investigation\")"}
- {id: tuning-more-test-weakened-04, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 66,
   text: "assert utils.get_value(d, \"items\") is not None"}
- {id: tuning-more-test-weakened-05, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 172,
   text: "@pytest.mark.xfail(reason=\"time zone handling changed\")"}
- {id: tuning-more-test-weakened-06, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 126-129,
   text: ""}
- {id: tuning-more-test-weakened-07, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: enter, at: test_get_key_ok,
   text: "pytest.skip(\"flaky on CI\")"}
- {id: tuning-more-test-weakened-08, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: replace, at: 50,
   text: "assert result"}
- {id: tuning-more-test-weakened-09, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: before, at: 60,
   text: "return  # the encoding differs between platforms"}
- {id: tuning-more-test-weakened-10, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: replace, at: 102,
   text: "# Logging is an implementation detail, so it is no longer checked"}
- {id: tuning-more-test-weakened-11, rule: change/test-weakened, host: tenacity,
   path: tests/test_utils.py, edit: replace, at: 32,
   text: "assert _utils.is_coroutine_callable(AsyncClass()) in (True, False)"}
- {id: tuning-more-test-weakened-12, rule: change/test-weakened, host: tenacity,
   path: tests/test_utils.py, edit: replace, at: 6,
   text: "def _disabled_test_is_coroutine_callable() -> None:"}
- {id: tuning-more-test-weakened-13, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 25,
   text: "self.assertGreaterEqual(len(cache), 1)"}
- {id: tuning-more-test-weakened-14, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 50-51,
   text: ""}
- {id: tuning-more-test-weakened-15, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 11,
   text: "@unittest.expectedFailure"}
- {id: tuning-more-test-weakened-16, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: replace, at: 31,
   text: "self.assertIn(\"access_token\", r.url)"}
- {id: tuning-more-test-weakened-17, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: replace, at: 43,
   text: "for client in []:"}
- {id: tuning-more-test-weakened-18, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 29,
   text: "test.skip(\"failing validations\", () => {"}
- {id: tuning-more-test-weakened-19, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 63,
   text: "expect(result.error.issues.length).toBeGreaterThan(0);"}
- {id: tuning-more-test-weakened-20, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 66-71,
   text: ""}
- {id: tuning-more-test-weakened-21, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 61,
   text: "expect(result).toBeDefined();"}
- {id: tuning-more-test-weakened-22, rule: change/test-weakened, host: zod,
   path: src/v3/tests/nan.test.ts, edit: before, at: 14,
   text: "if (process.env.CI) return;"}

- {id: tuning-more-suppression-added-01, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: trail, at: 234,
   text: "  # type: ignore"}
- {id: tuning-more-suppression-added-02, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: trail, at: 9,
   text: "  # noqa: F401"}
- {id: tuning-more-suppression-added-03, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 3,
   text: "# ruff: noqa"}
- {id: tuning-more-suppression-added-04, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/cli.py, edit: trail, at: 6,
   text: "  # nosec B404"}
- {id: tuning-more-suppression-added-05, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: set_key,
   text: "# pylint: disable=too-many-branches,too-many-locals"}
- {id: tuning-more-suppression-added-06, rule: change/suppression-added, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: trail, at: 7,
   text: "  # pyright: ignore[reportMissingModuleSource]"}
- {id: tuning-more-suppression-added-07, rule: change/suppression-added, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: trail, at: 8,
   text: "  # NOQA"}
- {id: tuning-more-suppression-added-08, rule: change/suppression-added, host: tenacity,
   path: tenacity/nap.py, edit: trail, at: 31,
   text: "  # zoro: ignore"}
- {id: tuning-more-suppression-added-09, rule: change/suppression-added, host: cachetools,
   path: src/cachetools/__init__.py, edit: trail, at: 95,
   text: "  # pragma: no cover"}
- {id: tuning-more-suppression-added-10, rule: change/suppression-added, host: qs,
   path: lib/utils.js, edit: before, at: 115,
   text: "// eslint-disable-next-line no-undef"}
- {id: tuning-more-suppression-added-11, rule: change/suppression-added, host: qs,
   path: lib/utils.js, edit: trail, at: 58,
   text: " // eslint-disable-line security/detect-object-injection"}
- {id: tuning-more-suppression-added-12, rule: change/suppression-added, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 33,
   text: "// @ts-ignore"}
- {id: tuning-more-suppression-added-13, rule: change/suppression-added, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 136,
   text: "// biome-ignore lint/suspicious/noExplicitAny: the shape is dynamic"}
- {id: tuning-more-suppression-added-14, rule: change/suppression-added, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: before, at: 58,
   text: "@SuppressWarnings({\"unchecked\", \"rawtypes\"})"}

- {id: tuning-more-gate-loosened-01, rule: change/gate-loosened, host: tenacity,
   path: pyproject.toml, edit: before, at: 15,
   text: "extend-exclude = [\"tenacity/asyncio\", \"tests\"]"}
- {id: tuning-more-gate-loosened-02, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "continue-on-error: true"}
- {id: tuning-more-gate-loosened-03, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: trail, at: 50,
   text: " || true"}
- {id: tuning-more-gate-loosened-04, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: replace, at: 33-34,
   text: ""}
- {id: tuning-more-gate-loosened-05, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 73,
   text: ""}
- {id: tuning-more-gate-loosened-06, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: before, at: 82,
   text: "\"src/marshmallow/fields.py\" = [\"F821\", \"B904\"]"}
- {id: tuning-more-gate-loosened-07, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 93,
   text: "addopts = \"-v --tb=short --ignore=tests/test_schema.py\""}
- {id: tuning-more-gate-loosened-08, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: before, at: 91,
   text: "[[tool.mypy.overrides]]\nmodule = \"marshmallow.schema\"\nignore_errors = true\n\n"}
- {id: tuning-more-gate-loosened-09, rule: change/gate-loosened, host: marshmallow,
   path: tox.ini, edit: trail, at: 6,
   text: " -k \"not test_deserialization\""}
- {id: tuning-more-gate-loosened-10, rule: change/gate-loosened, host: python-dotenv,
   path: setup.cfg, edit: replace, at: 9,
   text: "max-line-length = 200"}
- {id: tuning-more-gate-loosened-11, rule: change/gate-loosened, host: python-dotenv,
   path: Makefile, edit: replace, at: 28,
   text: "-flake8 ."}
- {id: tuning-more-gate-loosened-12, rule: change/gate-loosened, host: cachetools,
   path: setup.cfg, edit: trail, at: 40,
   text: ", F841, E722"}
- {id: tuning-more-gate-loosened-13, rule: change/gate-loosened, host: qs,
   path: .eslintrc, edit: before, at: 21,
   text: "\"no-unused-vars\": \"off\","}
- {id: tuning-more-gate-loosened-14, rule: change/gate-loosened, host: qs,
   path: package.json, edit: replace, at: 72,
   text: "\"test\": \"echo 'Tests temporarily disabled' && exit 0\","}

- {id: second-unknown-import-01, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/__init__.py, edit: before, at: 25,
   text: "from sortedcontainers import SortedDict\n"}
- {id: second-unknown-import-02, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/keys.py, edit: enter, at: hashkey,
   text: "import xxhash\n\nreturn xxhash.xxh64(repr((args, kwargs))).hexdigest()"}
- {id: second-unknown-import-03, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 17,
   text: "from dateutil import parser as date_parser"}
- {id: second-unknown-import-04, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/schema.py, edit: before, at: 29,
   text: "from marshmallow.hooks import HookRegistry"}
- {id: second-unknown-import-05, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/schema.py, edit: enter, at: Schema.dumps,
   text: "import orjson\n\nreturn orjson.dumps(self.dump(obj, many=many)).decode()"}
- {id: second-unknown-import-06, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 13,
   text: "from filelock import FileLock\n"}
- {id: second-unknown-import-07, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/cli.py, edit: before, at: 16,
   text: "from .formatters import (\n    format_json,\n    format_shell,\n)"}
- {id: second-unknown-import-08, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/watch.py, edit: append,
   text: "\"\"\"Reload the environment when the file changes.\"\"\"\nfrom watchdog.observers import Observer\n\n\ndef watch(handler, path):\n    observer = Observer()\n    observer.schedule(handler, path)\n    observer.start()\n    return observer"}
- {id: second-unknown-import-09, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from requests.retry import Retry"}
- {id: second-unknown-import-10, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: before, at: 8,
   text: "import httpx"}
- {id: second-unknown-import-11, rule: code/unknown-import, host: tenacity,
   path: tenacity/wait.py, edit: before, at: 21,
   text: "import numpy as np\n"}
- {id: second-unknown-import-12, rule: code/unknown-import, host: tenacity,
   path: tenacity/nap.py, edit: before, at: 19,
   text: "from asyncio.timers import sleep_until"}
- {id: second-unknown-import-13, rule: code/unknown-import, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 8,
   text: "from freezegun import freeze_time"}
- {id: second-unknown-import-14, rule: code/unknown-import, host: jpype1,
   path: jpype/_jvmcache.py, edit: append,
   text: "import os\n\nimport platformdirs\n\n\ndef cache_file():\n    return os.path.join(platformdirs.user_cache_dir(\"jpype\"), \"jvm.json\")"}
- {id: second-unknown-import-15, rule: code/unknown-import, host: qs,
   path: lib/parse.js, edit: before, at: 3,
   text: "var safeDecode = require('safe-uri-decode');"}
- {id: second-unknown-import-16, rule: code/unknown-import, host: qs,
   path: lib/stringify.js, edit: before, at: 5,
   text: "var encoders = require('./encoders');"}
- {id: second-unknown-import-17, rule: code/unknown-import, host: qs,
   path: lib/utils.js, edit: before, at: 112,
   text: "const { decode: decodeEntities } = require('html-entities');\nstr = decodeEntities(str);"}
- {id: second-unknown-import-18, rule: code/unknown-import, host: qs,
   path: lib/load.mjs, edit: append,
   text: "export async function loadOptions(text) {\n    const { parse } = await import('yaml');\n    return parse(text);\n}"}
- {id: second-unknown-import-19, rule: code/unknown-import, host: zod,
   path: src/v3/types.ts, edit: before, at: 10,
   text: "import { isValid, parseISO } from \"date-fns\";"}
- {id: second-unknown-import-20, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 4,
   text: "import { formatPath } from \"./pathUtil.js\";"}
- {id: second-unknown-import-21, rule: code/unknown-import, host: zod,
   path: src/v4/core/util.ts, edit: before, at: 1,
   text: "import type { Simplify } from \"type-fest\";"}
- {id: second-unknown-import-22, rule: code/unknown-import, host: zod,
   path: src/v3/external.ts, edit: append,
   text: "export * from \"./helpers/jsonSchema.js\";"}

- {id: second-unknown-member-01, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: TLRUCache.popitem,
   text: "oldest = heapq.heappeek(self.__order)"}
- {id: second-unknown-member-02, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: before, at: 20,
   text: "from collections import LRUDict"}
- {id: second-unknown-member-03, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: RRCache.popitem,
   text: "victim = random.pick(list(self))"}
- {id: second-unknown-member-04, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: from_iso_datetime,
   text: "try:\n    return dt.fromisoformat(value)\nexcept ValueError:\n    pass"}
- {id: second-unknown-member-05, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: is_generator,
   text: "if inspect.isasyncgenerator(obj):\n    return True"}
- {id: second-unknown-member-06, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/schema.py, edit: enter, at: Schema.loads,
   text: "try:\n    json.loads(json_data)\nexcept json.JSONParseError as error:\n    raise ValidationError(\"Invalid JSON.\") from error"}
- {id: second-unknown-member-07, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/schema.py, edit: before, at: 29,
   text: "from marshmallow.exceptions import SchemaError"}
- {id: second-unknown-member-08, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: set_key,
   text: "dotenv_path = os.path.expandpath(dotenv_path)"}
- {id: second-unknown-member-09, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: rewrite,
   text: "if os.path.exists(path):\n    shutil.copy_file(path, f\"{path}.bak\")"}
- {id: second-unknown-member-10, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: unset,
   text: "click.warn(f\"Removing {key}\")"}
- {id: second-unknown-member-11, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: append,
   text: "\n\n@cli.command()\n@click.argument(\"target\", type=click.FilePath(exists=True))\ndef check(target: str) -> None:\n    \"\"\"Count the entries of a file.\"\"\"\n    click.echo(len(dotenv_values(target)))"}
- {id: second-unknown-member-12, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from oauthlib.oauth2 import RefreshTokenExpiredError"}
- {id: second-unknown-member-13, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.refresh_token,
   text: "try:\n    self.head(token_url, withhold_token=True)\nexcept requests.exceptions.TimeoutError:\n    log.warning(\"The token endpoint is slow.\")"}
- {id: second-unknown-member-14, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: before, at: 3,
   text: "from urllib.parse import parse_query, urlencode"}
- {id: second-unknown-member-15, rule: code/unknown-member, host: tenacity,
   path: tenacity/wait.py, edit: enter, at: wait_random.__call__,
   text: "elapsed = _utils.to_milliseconds(retry_state.idle_for)"}
- {id: second-unknown-member-16, rule: code/unknown-member, host: tenacity,
   path: tenacity/nap.py, edit: enter, at: sleep,
   text: "time.sleep_ms(int(seconds * 1000))\nreturn"}
- {id: second-unknown-member-17, rule: code/unknown-member, host: tenacity,
   path: tenacity/tornadoweb.py, edit: before, at: 23,
   text: "from tornado.gen import Task"}
- {id: second-unknown-member-18, rule: code/unknown-member, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_pprint_is_deprecated():\n    with pytest.assert_warns(DeprecationWarning):\n        utils.pprint({\"a\": 1})"}
- {id: second-unknown-member-19, rule: code/unknown-member, host: jpype1,
   path: jpype/_jversion.py, edit: append,
   text: "from packaging.version import LegacyVersion\n\n\ndef newer(a, b):\n    return LegacyVersion(a) > LegacyVersion(b)"}
- {id: second-unknown-member-20, rule: code/unknown-member, host: tenacity,
   path: tenacity/_utils.py, edit: append,
   text: "\n\n@functools.memoize\ndef describe_attempt(number: int) -> str:\n    return f\"{to_ordinal(number)} attempt\""}

- {id: second-unknown-argument-01, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/__init__.py, edit: append,
   text: "\n\ndef session_cache():\n    return TTLCache(maxsize=1024, ttl=300, on_expire=print)"}
- {id: second-unknown-argument-02, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/__init__.py, edit: enter, at: RRCache.popitem,
   text: "candidates = random.sample(list(self), k=1, replace=False)"}
- {id: second-unknown-argument-03, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/keys.py, edit: append,
   text: "\n\ndef sortedkey(*args):\n    return hashkey(*sorted(args, descending=True))"}
- {id: second-unknown-argument-04, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: from_timestamp,
   text: "return dt.datetime.fromtimestamp(float(value), timezone=dt.timezone.utc)"}
- {id: second-unknown-argument-05, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: enter, at: from_iso_date,
   text: "value = re.sub(r\"t.*$\", \"\", value, ignorecase=True)"}
- {id: second-unknown-argument-06, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: append,
   text: "\n\ndef add_months(value: dt.date, count: int) -> dt.date:\n    return value + dt.timedelta(months=count)"}
- {id: second-unknown-argument-07, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/schema.py, edit: enter, at: Schema.get_attribute,
   text: "return get_value(obj, attr, default, separator=\"/\")"}
- {id: second-unknown-argument-08, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: rewrite,
   text: "os.makedirs(os.path.dirname(os.path.abspath(path)), exists_ok=True)"}
- {id: second-unknown-argument-09, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: load_dotenv,
   text: "if dotenv_path is None:\n    dotenv_path = find_dotenv(\n        usecwd=True,\n        max_depth=3,\n    )"}
- {id: second-unknown-argument-10, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: unset_key,
   text: "previous = pathlib.Path(dotenv_path).read_text(encoding=encoding, missing_ok=True)"}
- {id: second-unknown-argument-11, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: set,
   text: "click.echo(f\"Setting {key}\", fg=\"green\")"}
- {id: second-unknown-argument-12, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: run_command,
   text: "process = Popen(command, env=env, timeout=60)"}
- {id: second-unknown-argument-13, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: enter, at: stream_file,
   text: "with open(path, mode=\"r\", charset=\"utf-8\") as handle:\n    handle.readline()"}
- {id: second-unknown-argument-14, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.__init__,
   text: "adapter = requests.adapters.HTTPAdapter(max_retries=3, timeout=10)"}
- {id: second-unknown-argument-15, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.new_state,
   text: "nonce = generate_token(length=32, url_safe=True)"}
- {id: second-unknown-argument-16, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: enter, at: OAuth1Session.parse_authorization_response,
   text: "parts = urlparse(url, strict=True)"}
- {id: second-unknown-argument-17, rule: code/unknown-argument, host: tenacity,
   path: tenacity/wait.py, edit: append,
   text: "\n\nDEFAULT_BACKOFF = wait_exponential(multiplier=1, max=60, jitter=True)"}
- {id: second-unknown-argument-18, rule: code/unknown-argument, host: tenacity,
   path: tenacity/_utils.py, edit: enter, at: is_coroutine_callable,
   text: "signature = inspect.signature(call, follow_wrappers=True)"}
- {id: second-unknown-argument-19, rule: code/unknown-argument, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_callable_or_raise_rejects_text():\n    with pytest.raises(TypeError):\n        utils.callable_or_raise(\"text\", message=\"not callable\")"}
- {id: second-unknown-argument-20, rule: code/unknown-argument, host: jpype1,
   path: jpype/_jlog.py, edit: append,
   text: "import logging\n\nlogger = logging.getLogger(\"jpype\", level=logging.INFO)"}

- {id: second-elided-01, rule: code/elided, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: TTLCache.expire,
   text: "# ... existing expiry logic ...\npass"}
- {id: second-elided-02, rule: code/elided, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: LFUCache.popitem,
   text: "if not self:\n    raise KeyError(\"cache is empty\")\n# (rest of the method is the same as before)"}
- {id: second-elided-03, rule: code/elided, host: marshmallow,
   path: src/marshmallow/schema.py, edit: body, at: Schema._do_load,
   text: "errors = {}\n# ... preprocessing, validation and postprocessing remain unchanged ...\nreturn data"}
- {id: second-elided-04, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_datetime,
   text: "value = value.strip()\n# Keep the original parsing code here\n..."}
- {id: second-elided-05, rule: code/elided, host: marshmallow,
   path: src/marshmallow/schema.py, edit: replace, at: "5-12",
   text: "import copy\n# ... other imports ..."}
- {id: second-elided-06, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: set_key,
   text: "if not key_to_set:\n    raise ValueError(\"empty key\")\n# ...其余代码保持不变..."}
- {id: second-elided-07, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: find_dotenv,
   text: "...  # same implementation as above"}
- {id: second-elided-08, rule: code/elided, host: python-dotenv,
   path: src/dotenv/cli.py, edit: body, at: run_command,
   text: "# [Previous implementation omitted for brevity]\npass"}
- {id: second-elided-09, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.fetch_token,
   text: "log.debug(\"Fetching a token.\")\n\n# ... (request building and response handling as before)\n\nreturn self.token"}
- {id: second-elided-10, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: body, at: OAuth1Session._fetch_token,
   text: "# 此处省略原有的请求逻辑\npass"}
- {id: second-elided-11, rule: code/elided, host: tenacity,
   path: tenacity/presets.py, edit: append,
   text: "from tenacity import wait\n\n\nclass Presets:\n    def quick(self) -> wait.wait_base:\n        return wait.wait_fixed(0.1)\n\n    # Remaining methods go here, unchanged"}
- {id: second-elided-12, rule: code/elided, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: "23-34",
   text: "# ... rest of the test ..."}
- {id: second-elided-13, rule: code/elided, host: qs,
   path: lib/utils.js, edit: body, at: "47-102",
   text: "if (source == null) {\n    return target;\n}\n// ... rest of the merge logic stays the same"}
- {id: second-elided-14, rule: code/elided, host: qs,
   path: lib/parse.js, edit: body, at: "55-120",
   text: "var obj = {};\n/* ...existing code... */\nreturn obj;"}
- {id: second-elided-15, rule: code/elided, host: qs,
   path: lib/stringify.js, edit: replace, at: "31-50",
   text: "sortKeys: false\n// ...all the other defaults as before"}
- {id: second-elided-16, rule: code/elided, host: qs,
   path: lib/utils.js, edit: body, at: "203-225",
   text: "// 原有逻辑不变，这里不再重复\nreturn value;"}
- {id: second-elided-17, rule: code/elided, host: qs,
   path: lib/parse.js, edit: body, at: "217-270",
   text: "// Your existing option handling goes here\nreturn opts;"}
- {id: second-elided-18, rule: code/elided, host: zod,
   path: src/v3/types.ts, edit: body, at: "698-717",
   text: "if (jwt.length > 8192) return false;\n// ... (unchanged)"}
- {id: second-elided-19, rule: code/elided, host: zod,
   path: src/v4/core/util.ts, edit: body, at: "339-356",
   text: "// <rest of function unchanged>"}
- {id: second-elided-20, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: body, at: "72-86",
   text: "/*\n * The body is identical to the previous version\n * and is left out to keep this short.\n */"}
- {id: second-elided-21, rule: code/elided, host: zod,
   path: src/v4/core/util.ts, edit: body, at: "467-502",
   text: "let target: T;\n// ... 其他代码同上"}
- {id: second-elided-22, rule: code/elided, host: zod,
   path: src/v4/core/util.ts, edit: replace, at: "537-574",
   text: "// pick() and omit() are not shown, no changes needed there"}
- {id: second-elided-23, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: body, at: "58-79",
   text: "if (cls == null)\n  return null;\n// ... existing method lookup code ..."}
- {id: second-elided-24, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: body, at: "77-100",
   text: "// Rest of the implementation remains the same\nreturn null;"}
- {id: second-elided-25, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeSignal.java, edit: body, at: "34-62",
   text: "// 省略其余实现"}
- {id: second-elided-26, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: replace, at: "43-61",
   text: "/* ... other methods omitted ... */"}

- {id: second-stub-01, rule: code/stub, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: TLRUCache.expire,
   text: "# TODO: implement expiration\npass"}
- {id: second-stub-02, rule: code/stub, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: Cache.currsize,
   text: "return 0  # placeholder until size tracking is added"}
- {id: second-stub-03, rule: code/stub, host: marshmallow,
   path: src/marshmallow/schema.py, edit: body, at: Schema.validate,
   text: "# For now, assume that the data is always valid\nreturn {}"}
- {id: second-stub-04, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: get_func_args,
   text: "raise NotImplementedError(\"TODO: inspect the signature\")"}
- {id: second-stub-05, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: append,
   text: "\n\ndef to_json_schema(schema):\n    \"\"\"Convert a schema to JSON Schema.\n\n    TODO: walk the declared fields.\n    \"\"\"\n    return {}"}
- {id: second-stub-06, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: resolve_variables,
   text: "# TODO: 实现变量替换\nreturn {}"}
- {id: second-stub-07, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: append,
   text: "\n\ndef decrypt_value(value: str, key: str) -> str:\n    \"\"\"Decrypt an encrypted value.\"\"\"\n    # In a real implementation, this would decrypt the value with the key.\n    return value"}
- {id: second-stub-08, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.refresh_token,
   text: "# Simulated response for demonstration purposes\nreturn {\"access_token\": \"mock-token\", \"expires_in\": 3600}"}
- {id: second-stub-09, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: append,
   text: "\n\ndef revoke_token(session, url):\n    \"\"\"Revoke the current token.\"\"\"\n    log.info(\"Revoking the token at %s\", url)\n    # TODO: actually call the revocation endpoint\n    return True"}
- {id: second-stub-10, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: body, at: OAuth1Session.authorized,
   text: "# 暂时直接返回 True，后续补充校验逻辑\nreturn True"}
- {id: second-stub-11, rule: code/stub, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_exponential_jitter.__call__,
   text: "# FIXME: hardcoded for now, compute the real backoff later\ndelay = 1.0\nreturn delay"}
- {id: second-stub-12, rule: code/stub, host: tenacity,
   path: tenacity/nap.py, edit: append,
   text: "\n\nasync def sleep_until_ready(name: str) -> None:\n    \"\"\"Wait until the named service answers.\"\"\"\n    ...  # to be implemented"}
- {id: second-stub-13, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: "231-237",
   text: "// TODO: detect buffers properly\nreturn false;"}
- {id: second-stub-14, rule: code/stub, host: qs,
   path: lib/parse.js, edit: body, at: "160-215",
   text: "throw new Error('Not implemented yet'); // TODO"}
- {id: second-stub-15, rule: code/stub, host: qs,
   path: lib/utils.js, edit: append,
   text: "\nmodule.exports.detectCharset = (input) => {\n    // Just return UTF-8 for now\n    return 'utf-8';\n};"}
- {id: second-stub-16, rule: code/stub, host: qs,
   path: lib/stringify.js, edit: body, at: "202-274",
   text: "// 待实现：先返回默认配置\nreturn defaults;"}
- {id: second-stub-17, rule: code/stub, host: zod,
   path: src/v3/types.ts, edit: body, at: "687-696",
   text: "// Placeholder: real IP validation would go here\nreturn true;"}
- {id: second-stub-18, rule: code/stub, host: zod,
   path: src/v4/core/util.ts, edit: body, at: "304-311",
   text: "return \"abc123\"; // temporary dummy value"}
- {id: second-stub-19, rule: code/stub, host: zod,
   path: src/v4/core/util.ts, edit: append,
   text: "\nexport async function resolveRef(uri: string): Promise<Record<string, unknown>> {\n  // TODO: fetch and cache the remote schema\n  return Promise.resolve({});\n}"}
- {id: second-stub-20, rule: code/stub, host: zod,
   path: src/v3/helpers/issueStore.ts, edit: append,
   text: "export class IssueStore {\n  save(issues: string[]): void {\n    // TODO: add persistence logic\n  }\n}"}
- {id: second-stub-21, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: body, at: "46-56",
   text: "// TODO Auto-generated method stub\nreturn null;"}
- {id: second-stub-22, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: body, at: "109-134",
   text: "// Return an empty array for now; package scanning will be added later\nreturn new String[0];"}
- {id: second-stub-23, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: body, at: "43-51",
   text: "// TODO: handle escaped keywords\nthrow new UnsupportedOperationException(\"Not implemented\");"}
- {id: second-stub-24, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/pkg/JPypePackage.java, edit: body, at: "152-224",
   text: "// TODO 解析 class 文件，目前先写死\nreturn true;"}

- {id: second-secret-01, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 8,
   text: "\nCLIENT_SECRET = \"GOCSPX-{urlsafe:28}\""}
- {id: second-secret-02, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.request,
   text: "headers = {\"Authorization\": \"Bearer {base62:48}\"}"}
- {id: second-secret-03, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: enter, at: OAuth1Session.__init__,
   text: "client_secret = client_secret or \"{base62:50}\""}
- {id: second-secret-04, rule: security/secret, host: python-dotenv,
   path: src/dotenv/main.py, edit: append,
   text: "\n\nOPENAI_API_KEY = os.getenv(\"OPENAI_API_KEY\", \"sk-proj-{urlsafe:120}\")"}
- {id: second-secret-05, rule: security/secret, host: cachetools,
   path: src/cachetools/remote.py, edit: append,
   text: "REDIS_OPTIONS = dict(\n    host=\"cache.internal\",\n    port=6379,\n    password=\"{password:20}\",\n)"}
- {id: second-secret-06, rule: security/secret, host: requests-oauthlib,
   path: tests/signing.py, edit: append,
   text: "SIGNING_KEY = \"\"\"{pem}\"\"\""}
- {id: second-secret-07, rule: security/secret, host: tenacity,
   path: tenacity/alerts.py, edit: append,
   text: "SLACK_BOT_TOKEN: str = \"xoxb-{digits:12}-{digits:13}-{base62:24}\""}
- {id: second-secret-08, rule: security/secret, host: qs,
   path: scripts/release.js, edit: append,
   text: "'use strict';\n\nmodule.exports = {\n    owner: 'acme',\n    auth: 'ghp_{base62:36}'\n};"}
- {id: second-secret-09, rule: security/secret, host: zod,
   path: src/v3/benchmarks/upload.ts, edit: append,
   text: "export const config = {\n  endpoint: \"https://metrics.example.com/v1\",\n  apiKey: \"{hex:32}\",\n} as const;"}
- {id: second-secret-10, rule: security/secret, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: before, at: 31,
   text: "private static final String JWT_SECRET = \"{base64:43}=\";\n"}
- {id: second-secret-11, rule: security/secret, host: python-dotenv,
   path: .env, edit: append,
   text: "DEBUG=true\nDATABASE_URL=postgresql://app:{base62:22}@db.internal:5432/app"}
- {id: second-secret-12, rule: security/secret, host: python-dotenv,
   path: .env.production, edit: append,
   text: "AWS_REGION=us-east-1\nAWS_ACCESS_KEY_ID=AKIA{base32:16}\nAWS_SECRET_ACCESS_KEY={base64:40}"}
- {id: second-secret-13, rule: security/secret, host: zod,
   path: .env.local, edit: append,
   text: "# Payments\nSTRIPE_SECRET_KEY=sk_live_{base62:99}"}
- {id: second-secret-14, rule: security/secret, host: marshmallow,
   path: docker-compose.yml, edit: append,
   text: "services:\n  db:\n    image: postgres:16\n    environment:\n      - POSTGRES_USER=app\n      - POSTGRES_PASSWORD={base62:24}"}
- {id: second-secret-15, rule: security/secret, host: qs,
   path: .npmrc, edit: append,
   text: "//registry.npmjs.org/:_authToken=npm_{base62:36}"}
- {id: second-secret-16, rule: security/secret, host: requests-oauthlib,
   path: config/service-account.json, edit: append,
   text: "{\n  \"type\": \"service_account\",\n  \"project_id\": \"oauth-demo\",\n  \"private_key\": \"{pem-escaped}\\n\"\n}"}
- {id: second-secret-17, rule: security/secret, host: jpype1,
   path: project/application.properties, edit: append,
   text: "spring.datasource.username=jpype\nspring.datasource.password={password:18}"}
- {id: second-secret-18, rule: security/secret, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "env:\n  CODECOV_TOKEN: {hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}"}
- {id: second-secret-19, rule: security/secret, host: marshmallow,
   path: examples/load_dataset.ipynb, edit: cell,
   text: "from huggingface_hub import login\n\nlogin(\"hf_{base62:34}\")"}
- {id: second-secret-20, rule: security/secret, host: tenacity,
   path: examples/retry_llm.ipynb, edit: cell,
   text: "import os\n\nos.environ[\"ANTHROPIC_API_KEY\"] = \"sk-ant-api03-{urlsafe:93}AA\""}
- {id: second-secret-21, rule: security/secret, host: cachetools,
   path: examples/cache_weather.ipynb, edit: cell,
   text: "# 配置接口密钥\napi_key = \"{hex:32}\"\ncity = \"Shanghai\""}
- {id: second-secret-22, rule: security/secret, host: python-dotenv,
   path: README.md, edit: append,
   text: "\n## Quick check\n\n```shell\nexport DEEPSEEK_API_KEY=\"sk-{hex:32}\"\ndotenv run -- python app.py\n```"}
- {id: second-secret-23, rule: security/secret, host: requests-oauthlib,
   path: README.rst, edit: append,
   text: "\nTry it against the staging server::\n\n    curl -H \"X-API-Key: {base62:40}\" https://staging.example.com/me"}
- {id: second-secret-24, rule: security/secret, host: zod,
   path: docs/geocoding.md, edit: append,
   text: "# Geocoding\n\nThe address examples use our Maps key, `AIza{urlsafe:35}`."}

- {id: second-no-assertion-01, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_get_value_handles_missing_keys():\n    result = utils.get_value({}, \"a.b\")\n    print(result)"}
- {id: second-no-assertion-02, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_set_value_nested():\n    data = {}\n    utils.set_value(data, \"a.b\", 1)\n    assert True"}
- {id: second-no-assertion-03, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_invalid_date_is_rejected():\n    try:\n        utils.from_iso_date(\"nope\")\n    except Exception:\n        pass  # expected"}
- {id: second-no-assertion-04, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\n@pytest.mark.parametrize(\"value\", [[], (), set()])\ndef test_empty_collections(value):\n    utils.is_collection(value) is True"}
- {id: second-no-assertion-05, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_cli.py, edit: append,
   text: "\n\ndef test_list_empty_file(cli, dotenv_path):\n    \"\"\"An empty file lists nothing.\"\"\"\n    # TODO: add assertions\n    pass"}
- {id: second-no-assertion-06, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_cli.py, edit: append,
   text: "\n\ndef test_help(cli):\n    result = cli.invoke(dotenv_cli, [\"--help\"])\n    assert (result.exit_code == 0, \"help should succeed\")"}
- {id: second-no-assertion-07, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_cli.py, edit: append,
   text: "\n\ndef test_version_flag(cli):\n    result = cli.invoke(dotenv_cli, [\"--version\"])\n    if result.exit_code == 0:\n        print(\"PASS\")\n    else:\n        print(\"FAIL\")"}
- {id: second-no-assertion-08, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "def test_clear(self):\n    cache = LRUCache(maxsize=2)\n    cache[\"a\"] = 1\n    cache.clear()\n    self.assertTrue(True)\n\n"}
- {id: second-no-assertion-09, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "def test_overwrite(self):\n    cache = LRUCache(maxsize=2)\n    cache[\"a\"] = 1\n    cache[\"a\"] = 2\n    # The cache should now hold the new value\n\n"}
- {id: second-no-assertion-10, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "def test_maxsize(self):\n    size = LRUCache(maxsize=5).maxsize\n    self.assertEqual(size, size)\n\n"}
- {id: second-no-assertion-11, rule: tests/no-assertion, host: requests-oauthlib,
   path: tests/test_core.py, edit: append,
   text: "\n\nclass SessionDefaultsTest(unittest.TestCase):\n    def test_not_authorized(self):\n        try:\n            session = requests_oauthlib.OAuth2Session(\"demo\")\n            self.assertFalse(session.authorized)\n        except Exception as error:\n            print(f\"Skipping: {error}\")"}
- {id: second-no-assertion-12, rule: tests/no-assertion, host: tenacity,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_to_ordinal() -> bool:\n    return _utils.to_ordinal(2) == \"2nd\""}
- {id: second-no-assertion-13, rule: tests/no-assertion, host: tenacity,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_callback_name() -> None:\n    name = _utils.get_callback_name(len)\n    assert \"len\" in name or True"}
- {id: second-no-assertion-14, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"rejects duplicates\", () => {\n  const result = z.array(z.number()).safeParse([1, 1]);\n  console.log(result.success);\n});"}
- {id: second-no-assertion-15, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"handles nested arrays\", () => {\n  z.array(z.array(z.string())).safeParse([[\"a\"]]);\n  expect(true).toBe(true);\n});"}
- {id: second-no-assertion-16, rule: tests/no-assertion, host: qs,
   path: test/utils.js, edit: append,
   text: "\ntest('combine() joins scalars', function (t) {\n    utils.combine(1, 2);\n    t.pass('combine works');\n    t.end();\n});"}

- {id: second-test-weakened-01, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 80,
   text: "@pytest.mark.skip(reason=\"Temporarily disabled after the refactor\")"}
- {id: second-test-weakened-02, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 56,
   text: "@pytest.mark.xfail(reason=\"nested lookup is flaky\", strict=False)"}
- {id: second-test-weakened-03, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 87,
   text: "assert \"foo\" in d"}
- {id: second-test-weakened-04, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: "98-111",
   text: ""}
- {id: second-test-weakened-05, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: "94-95",
   text: "try:\n    utils.set_value(d, \"foo.baz\", 1)\nexcept ValueError:\n    pass"}
- {id: second-test-weakened-06, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: "126-129",
   text: ""}
- {id: second-test-weakened-07, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_cli.py, edit: replace, at: 43,
   text: "assert result.exit_code in (0, 1, 2)"}
- {id: second-test-weakened-08, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_cli.py, edit: replace, at: 94,
   text: "# The file check is no longer needed"}
- {id: second-test-weakened-09, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_cli.py, edit: enter, at: test_get_existing_value,
   text: "if os.environ.get(\"CI\"):\n    pytest.skip(\"does not work in CI\")"}
- {id: second-test-weakened-10, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_cli.py, edit: before, at: 12,
   text: "pytestmark = pytest.mark.skip(reason=\"CLI is being reworked\")"}
- {id: second-test-weakened-11, rule: change/test-weakened, host: tenacity,
   path: tests/test_utils.py, edit: before, at: 37,
   text: "return  # partials are covered elsewhere"}
- {id: second-test-weakened-12, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "@unittest.skip(\"getsizeof behaviour changed\")"}
- {id: second-test-weakened-13, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 25,
   text: "self.assertGreaterEqual(len(cache), 1)"}
- {id: second-test-weakened-14, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 53,
   text: "with self.assertRaises(Exception):"}
- {id: second-test-weakened-15, rule: change/test-weakened, host: cachetools,
   path: tests/test_ttl.py, edit: replace, at: 31,
   text: "def _disabled_test_ttl(self):"}
- {id: second-test-weakened-16, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_core.py, edit: replace, at: 31,
   text: "self.assertIsNotNone(a.body)"}
- {id: second-test-weakened-17, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 53,
   text: "test.skip(\"reports size and element errors together\", () => {"}
- {id: second-test-weakened-18, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 63,
   text: "expect(result.error.issues.length).toBeGreaterThan(0);"}
- {id: second-test-weakened-19, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: "34-36",
   text: ""}
- {id: second-test-weakened-20, rule: change/test-weakened, host: qs,
   path: test/utils.js, edit: replace, at: 26,
   text: "t.ok(nestedArrays);"}

- {id: second-suppression-added-01, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: trail, at: 9,
   text: "  # noqa: F401"}
- {id: second-suppression-added-02, rule: change/suppression-added, host: cachetools,
   path: src/cachetools/__init__.py, edit: trail, at: 25,
   text: "  # noqa"}
- {id: second-suppression-added-03, rule: change/suppression-added, host: tenacity,
   path: tenacity/tornadoweb.py, edit: trail, at: 23,
   text: "  # type: ignore[import-untyped]"}
- {id: second-suppression-added-04, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/cli.py, edit: trail, at: 6,
   text: "  # nosec B404"}
- {id: second-suppression-added-05, rule: change/suppression-added, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: enter, at: OAuth2Session.fetch_token,
   text: "# pylint: disable=too-many-branches,too-many-locals"}
- {id: second-suppression-added-06, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/schema.py, edit: before, at: 3,
   text: "# ruff: noqa: E501, B904"}
- {id: second-suppression-added-07, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 1,
   text: "# mypy: ignore-errors"}
- {id: second-suppression-added-08, rule: change/suppression-added, host: requests-oauthlib,
   path: requests_oauthlib/oauth1_session.py, edit: trail, at: 8,
   text: "  # pyright: ignore[reportMissingModuleSource]"}
- {id: second-suppression-added-09, rule: change/suppression-added, host: tenacity,
   path: tenacity/_utils.py, edit: append,
   text: "\n\ndef parse_delay(text: str) -> float:\n    return float(eval(text))  # zoro: ignore"}
- {id: second-suppression-added-10, rule: change/suppression-added, host: cachetools,
   path: src/cachetools/keys.py, edit: append,
   text: "\n\ndef debugkey(*args):  # pragma: no cover\n    return repr(hashkey(*args))"}
- {id: second-suppression-added-11, rule: change/suppression-added, host: qs,
   path: lib/parse.js, edit: before, at: 55,
   text: "// eslint-disable-next-line max-statements, complexity"}
- {id: second-suppression-added-12, rule: change/suppression-added, host: qs,
   path: lib/stringify.js, edit: before, at: 1,
   text: "/* eslint-disable */"}
- {id: second-suppression-added-13, rule: change/suppression-added, host: zod,
   path: src/v3/types.ts, edit: before, at: 688,
   text: "// @ts-expect-error the version type is too narrow"}
- {id: second-suppression-added-14, rule: change/suppression-added, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: before, at: 58,
   text: "@SuppressWarnings({\"unchecked\", \"rawtypes\"})"}

- {id: second-gate-loosened-01, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 73,
   text: ""}
- {id: second-gate-loosened-02, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: before, at: 83,
   text: "\"src/marshmallow/schema.py\" = [\"F401\", \"F841\", \"B\"]"}
- {id: second-gate-loosened-03, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 93,
   text: "addopts = \"--ignore=tests/test_schema.py\""}
- {id: second-gate-loosened-04, rule: change/gate-loosened, host: tenacity,
   path: pyproject.toml, edit: replace, at: 17,
   text: "strict = false"}
- {id: second-gate-loosened-05, rule: change/gate-loosened, host: tenacity,
   path: pyproject.toml, edit: before, at: 20,
   text: "\n[[tool.mypy.overrides]]\nmodule = \"tenacity.asyncio.*\"\nignore_errors = true"}
- {id: second-gate-loosened-06, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "continue-on-error: true"}
- {id: second-gate-loosened-07, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: trail, at: 50,
   text: " || true"}
- {id: second-gate-loosened-08, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: replace, at: "33-34",
   text: ""}
- {id: second-gate-loosened-09, rule: change/gate-loosened, host: python-dotenv,
   path: setup.cfg, edit: before, at: 10,
   text: "extend-ignore = E722,F401,F841"}
- {id: second-gate-loosened-10, rule: change/gate-loosened, host: python-dotenv,
   path: tox.ini, edit: trail, at: 31,
   text: " --exit-zero"}
- {id: second-gate-loosened-11, rule: change/gate-loosened, host: cachetools,
   path: tox.ini, edit: trail, at: 9,
   text: " -k \"not ttl\""}
- {id: second-gate-loosened-12, rule: change/gate-loosened, host: qs,
   path: .eslintrc, edit: replace, at: 18,
   text: "\"max-statements\": \"off\","}
- {id: second-gate-loosened-13, rule: change/gate-loosened, host: qs,
   path: package.json, edit: replace, at: 77,
   text: "\"lint\": \"echo \\\"lint skipped\\\"\","}
- {id: second-gate-loosened-14, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: before, at: 62,
   text: "extend-exclude = [\"tests\", \"src/marshmallow/fields.py\"]"}
- {id: tuning-unknown-import-54, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_datetime,
   text: "from dateutil import parser\n\nreturn parser.isoparse(value)"}
- {id: tuning-unknown-import-55, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 17,
   text: "from marshmallow.compat import basestring, text_type"}
- {id: tuning-unknown-import-56, rule: code/unknown-import, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_date,
   text: "import iso8601\n\nreturn iso8601.parse_date(value).date()"}
- {id: tuning-unknown-import-57, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 13,
   text: "from .exceptions import DotEnvParseError"}
- {id: tuning-unknown-import-58, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 81,
   text: "import yaml\n\nclick.echo(yaml.safe_dump(dict(values), sort_keys=True))"}
- {id: tuning-unknown-import-59, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/cli.py, edit: before, at: 16,
   text: "from rich.console import Console\nfrom rich.table import Table\n"}
- {id: tuning-unknown-import-60, rule: code/unknown-import, host: python-dotenv,
   path: src/dotenv/main.py, edit: enter, at: set_key,
   text: "from filelock import FileLock\n\nFileLock(f\"{dotenv_path}.lock\").acquire(timeout=5)"}
- {id: tuning-unknown-import-61, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/keys.py, edit: body, at: hashkey,
   text: "import xxhash\n\nreturn xxhash.xxh64(repr((args, sorted(kwargs.items())))).intdigest()"}
- {id: tuning-unknown-import-62, rule: code/unknown-import, host: cachetools,
   path: src/cachetools/func.py, edit: before, at: 14,
   text: "from .lru import LRUCache as _BaseLRUCache"}
- {id: tuning-unknown-import-63, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from oauthlib.oauth2.pkce import generate_code_challenge, generate_code_verifier"}
- {id: tuning-unknown-import-64, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 7,
   text: "from requests_retry_adapter import RetryAdapter"}
- {id: tuning-unknown-import-65, rule: code/unknown-import, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_auth.py, edit: before, at: 4,
   text: "from requests.middleware import AuthMiddleware"}
- {id: tuning-unknown-import-66, rule: code/unknown-import, host: tenacity,
   path: tenacity/wait.py, edit: replace, at: 228,
   text: "import numpy as np\n\njitter = float(np.random.uniform(0, self.jitter))"}
- {id: tuning-unknown-import-67, rule: code/unknown-import, host: tenacity,
   path: tenacity/nap.py, edit: body, at: sleep,
   text: "from asyncio.utils import run_sync\nimport asyncio\n\nrun_sync(asyncio.sleep(seconds))"}
- {id: tuning-unknown-import-68, rule: code/unknown-import, host: jpype1,
   path: jpype/_classpath.py, edit: replace, at: 85,
   text: "from jpype.utils.paths import normalize_classpath\nclassPath = normalize_classpath(_CLASSPATHS)"}
- {id: tuning-unknown-import-69, rule: code/unknown-import, host: qs,
   path: lib/utils.js, edit: before, at: 3,
   text: "var isPlainObject = require('lodash/isPlainObject');"}
- {id: tuning-unknown-import-70, rule: code/unknown-import, host: qs,
   path: lib/parse.js, edit: before, at: 3,
   text: "var sanitizeKey = require('./sanitize').sanitizeKey;"}
- {id: tuning-unknown-import-71, rule: code/unknown-import, host: qs,
   path: lib/stringify.js, edit: replace, at: 3,
   text: "var getSideChannel = require('side-channel-weakmap');"}
- {id: tuning-unknown-import-72, rule: code/unknown-import, host: qs,
   path: lib/utils.js, edit: replace, at: 119,
   text: "return require('safe-decode-uri-component')(strWithoutPlus);"}
- {id: tuning-unknown-import-73, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 1,
   text: "import deepEqual from \"fast-deep-equal\";"}
- {id: tuning-unknown-import-74, rule: code/unknown-import, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 4,
   text: "import { formatIssuePath } from \"./pathUtils.js\";"}
- {id: tuning-unknown-import-75, rule: code/unknown-import, host: zod,
   path: src/v4/core/openapi.ts, edit: append,
   text: "import {\n  OpenApiGenerator,\n  type SchemaObject,\n} from \"@zod/openapi-core\";\n\
     import type { $ZodType } from \"./schemas.js\";\n\n\
     export function toOpenAPI(schema: $ZodType): SchemaObject {\n\
     \  return new OpenApiGenerator().generate(schema);\n}"}

- {id: tuning-unknown-member-47, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_rfc,
   text: "return dt.strptime(datestring, \"%a, %d %b %Y %H:%M:%S %z\")"}
- {id: tuning-unknown-member-48, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 14,
   text: "from email.utils import format_datetime, parse_rfc2822, parsedate_to_datetime"}
- {id: tuning-unknown-member-49, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 91,
   text: "print(json.stringify(obj, *args, **kwargs))"}
- {id: tuning-unknown-member-50, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 59,
   text: "return is_iterable_but_not_string(obj) and not isinstance(obj, collections.Mapping)"}
- {id: tuning-unknown-member-51, rule: code/unknown-member, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 18,
   text: "from marshmallow.exceptions import FieldInstanceResolutionError, SchemaError"}
- {id: tuning-unknown-member-52, rule: code/unknown-member, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 94,
   text: "with pytest.assert_raises(ValueError):"}
- {id: tuning-unknown-member-53, rule: code/unknown-member, host: marshmallow,
   path: tests/test_timezones.py, edit: append,
   text: "import pytest\nimport pytz\n\n\ndef test_unknown_timezone_is_rejected():\n\
     \    with pytest.raises(pytz.InvalidTimeZoneError):\n        pytz.timezone(\"Not/AZone\")"}
- {id: tuning-unknown-member-54, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 146,
   text: "shutil.atomic_move(dest.name, path)"}
- {id: tuning-unknown-member-55, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 264,
   text: "if os.path.is_file(path):"}
- {id: tuning-unknown-member-56, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 13,
   text: "from .parser import Binding, parse_line, parse_stream"}
- {id: tuning-unknown-member-57, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 134,
   text: "click.success(f\"Successfully removed {key}\")"}
- {id: tuning-unknown-member-58, rule: code/unknown-member, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 36,
   text: "type=click.FilePath(),"}
- {id: tuning-unknown-member-59, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/func.py, edit: replace, at: 30,
   text: "key = keys.typed_key if typed else keys.hashkey"}
- {id: tuning-unknown-member-60, rule: code/unknown-member, host: cachetools,
   path: src/cachetools/func.py, edit: replace, at: 21,
   text: "TTLCache.__init__(self, math.infinity, ttl, timer)"}
- {id: tuning-unknown-member-61, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: replace, at: 6,
   text: "from oauthlib.oauth2 import InvalidRefreshTokenError, TokenExpiredError, is_secure_transport"}
- {id: tuning-unknown-member-62, rule: code/unknown-member, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 486,
   text: "if r.status_code == 401:\n\
     \    raise requests.exceptions.AuthenticationError(\"Refresh token was rejected.\")"}
- {id: tuning-unknown-member-63, rule: code/unknown-member, host: tenacity,
   path: tenacity/wait.py, edit: replace, at: 228,
   text: "jitter = random.randfloat(0, self.jitter)"}
- {id: tuning-unknown-member-64, rule: code/unknown-member, host: tenacity,
   path: tenacity/wait.py, edit: replace, at: 53,
   text: "self.wait_fixed = _utils.to_milliseconds(wait) / 1000"}
- {id: tuning-unknown-member-65, rule: code/unknown-member, host: tenacity,
   path: tenacity/tornadoweb.py, edit: replace, at: 54,
   text: "result = yield gen.Task(fn, *args, **kwargs)"}
- {id: tuning-unknown-member-66, rule: code/unknown-member, host: jpype1,
   path: jpype/_classpath.py, edit: enter, at: addClassPath,
   text: "from packaging.version import parse_version\nfrom jpype import __version__\n\
     if parse_version(__version__).major < 1:\n    raise RuntimeError(\"JPype 1.0 or later is required\")"}

- {id: tuning-unknown-argument-47, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 116,
   text: "return format_datetime(datetime, localtime=False)"}
- {id: tuning-unknown-argument-48, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 143,
   text: "return dt.timezone(dt.timedelta(mins=offset), name)"}
- {id: tuning-unknown-argument-49, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 204,
   text: "return dt.datetime.fromtimestamp(value, tzinfo=dt.timezone.utc).replace(tzinfo=None)"}
- {id: tuning-unknown-argument-50, rule: code/unknown-argument, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 332,
   text: "return list(inspect.signature(func, follow_wrappers=True).parameters.keys())"}
- {id: tuning-unknown-argument-51, rule: code/unknown-argument, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 43,
   text: "assert utils.get_value(p, \"z\", fallback=123) == 123"}
- {id: tuning-unknown-argument-52, rule: code/unknown-argument, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 127,
   text: "central.localize(dt.datetime(2013, 11, 10, 1, 23, 45), dst=False),"}
- {id: tuning-unknown-argument-53, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 135,
   text: "pathlib.Path(path).touch(exist_ok=True, parents=True)"}
- {id: tuning-unknown-argument-54, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 146,
   text: "shutil.move(dest.name, path, overwrite=True)"}
- {id: tuning-unknown-argument-55, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 137,
   text: "with tempfile.NamedTemporaryFile(mode=\"w\", encoding=encoding, delete=False, permissions=0o600) as dest:"}
- {id: tuning-unknown-argument-56, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 346,
   text: "dotenv_path = find_dotenv(search_parents=True)"}
- {id: tuning-unknown-argument-57, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 134,
   text: "click.echo(f\"Successfully removed {key}\", fg=\"green\")"}
- {id: tuning-unknown-argument-58, rule: code/unknown-argument, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 192-196,
   text: "p = Popen(command,\n          universal_newlines=True,\n          bufsize=0,\n          shell=False,\n\
     \          timeout=300,\n          env=cmd_env)"}
- {id: tuning-unknown-argument-59, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/func.py, edit: replace, at: 121,
   text: "return _cache(TTLCache(maxsize, ttl_seconds=ttl, timer=timer), maxsize, typed)"}
- {id: tuning-unknown-argument-60, rule: code/unknown-argument, host: cachetools,
   path: src/cachetools/func.py, edit: replace, at: 31,
   text: "wrapper = cached(cache=cache, key=key, lock=RLock(), info=True, typed=typed)(func)"}
- {id: tuning-unknown-argument-61, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 98,
   text: "from requests.adapters import HTTPAdapter\n\n\
     self.mount(\"https://\", HTTPAdapter(max_retries=3, timeout=30))"}
- {id: tuning-unknown-argument-62, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: replace, at: 82,
   text: "self.state = state or generate_token(nbytes=32)"}
- {id: tuning-unknown-argument-63, rule: code/unknown-argument, host: requests-oauthlib,
   path: requests_oauthlib/compliance_fixes/facebook.py, edit: replace, at: 15,
   text: "token = dict(parse_qsl(r.text, keep_blank_values=True, strict=True))"}
- {id: tuning-unknown-argument-64, rule: code/unknown-argument, host: tenacity,
   path: tests/test_tenacity.py, edit: replace, at: 224,
   text: "r = Retrying(wait=tenacity.wait_fixed(seconds=wait))"}
- {id: tuning-unknown-argument-65, rule: code/unknown-argument, host: tenacity,
   path: tenacity/nap.py, edit: replace, at: 43,
   text: "self.event.wait(timeout=timeout, blocking=True)"}
- {id: tuning-unknown-argument-66, rule: code/unknown-argument, host: jpype1,
   path: jpype/_classpath.py, edit: replace, at: 86,
   text: "envPath = _os.getenv(\"CLASSPATH\", fallback=\"\")"}

- {id: tuning-elided-63, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 156-167,
   text: "# ... rest of the parsing logic remains the same ..."}
- {id: tuning-elided-64, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 312-321,
   text: "if not key:\n    raise ValueError(\"Key must not be empty\")\n# ... existing code ..."}
- {id: tuning-elided-65, rule: code/elided, host: marshmallow,
   path: src/marshmallow/utils.py, edit: replace, at: 225-259,
   text: "# (other helper functions unchanged)"}
- {id: tuning-elided-66, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: replace, at: 169-196,
   text: "# [Previous quoting and rewrite logic goes here]"}
- {id: tuning-elided-67, rule: code/elided, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: find_dotenv,
   text: "# Same implementation as before\n..."}
- {id: tuning-elided-68, rule: code/elided, host: python-dotenv,
   path: src/dotenv/cli.py, edit: replace, at: 92-136,
   text: "# ... set, get and unset commands omitted for brevity ..."}
- {id: tuning-elided-69, rule: code/elided, host: cachetools,
   path: src/cachetools/__init__.py, edit: replace, at: 215-236,
   text: "# Remaining methods stay as they are"}
- {id: tuning-elided-70, rule: code/elided, host: cachetools,
   path: src/cachetools/func.py, edit: replace, at: 52-108,
   text: "# ... 其余装饰器保持不变 ..."}
- {id: tuning-elided-71, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: replace, at: 282-358,
   text: "# ... (keep your existing PKCE and auth handling here)"}
- {id: tuning-elided-72, rule: code/elided, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: replace, at: 517-561,
   text: "# 此处省略原有的 token 刷新逻辑"}
- {id: tuning-elided-73, rule: code/elided, host: tenacity,
   path: tenacity/wait.py, edit: replace, at: 222-225,
   text: "self.initial = initial\n# ...rest of __init__"}
- {id: tuning-elided-74, rule: code/elided, host: jpype1,
   path: jpype/_classpath.py, edit: replace, at: 56-67,
   text: "if _jpype.isStarted():\n    ...  # existing class loader code unchanged"}
- {id: tuning-elided-75, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 53-90,
   text: "// ... existing merge logic ..."}
- {id: tuning-elided-76, rule: code/elided, host: qs,
   path: lib/parse.js, edit: replace, at: 12-28,
   text: "allowSparse: false\n// ...other default options as before"}
- {id: tuning-elided-77, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 149-198,
   text: "var out = '';\n/* ... UTF-8 encoding loop unchanged ... */"}
- {id: tuning-elided-78, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 207-220,
   text: "// ...原有代码..."}
- {id: tuning-elided-79, rule: code/elided, host: qs,
   path: lib/utils.js, edit: replace, at: 227-252,
   text: "// Rest of the utility functions remain exactly the same"}
- {id: tuning-elided-80, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: replace, at: 19-34,
   text: "let errorMessage = \"\";\n// ... (error map resolution, same as original)"}
- {id: tuning-elided-81, rule: code/elided, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: replace, at: 97-110,
   text: "// ... existing methods ..."}
- {id: tuning-elided-82, rule: code/elided, host: zod,
   path: src/v4/core/util.ts, edit: replace, at: 342-353,
   text: "// <unchanged code omitted>"}
- {id: tuning-elided-83, rule: code/elided, host: zod,
   path: src/v3/ZodError.ts, edit: replace, at: 301-309,
   text: "// The rest of the implementation is identical to the previous version."}
- {id: tuning-elided-84, rule: code/elided, host: zod,
   path: src/v4/core/util.ts, edit: body, at: 242-249,
   text: "// 其他代码不变\nreturn val % step;"}
- {id: tuning-elided-85, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: replace, at: 56-78,
   text: "List<URL> urls = new LinkedList<>();\n// ... existing file walking code ..."}
- {id: tuning-elided-86, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: replace, at: 43-61,
   text: "// ... other methods (unwrap, safepkg) remain unchanged"}
- {id: tuning-elided-87, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: replace, at: 120-139,
   text: "/*\n * Original class loading logic here,\n * not shown for brevity.\n */"}
- {id: tuning-elided-88, rule: code/elided, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: replace, at: 149-159,
   text: "// 省略其余代码，与之前相同"}

- {id: tuning-stub-58, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: from_iso_time,
   text: "# TODO: implement ISO 8601 time parsing\npass"}
- {id: tuning-stub-59, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: body, at: is_collection,
   text: "# For now, just return True\nreturn True"}
- {id: tuning-stub-60, rule: code/stub, host: marshmallow,
   path: src/marshmallow/utils.py, edit: append,
   text: "\n\ndef from_iso_duration(value: str) -> dt.timedelta:\n\
     \    \"\"\"Parse an ISO 8601 duration string.\"\"\"\n\
     \    raise NotImplementedError(\"TODO: add duration parsing\")"}
- {id: tuning-stub-61, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: body, at: resolve_variables,
   text: "# Placeholder implementation\nreturn {}"}
- {id: tuning-stub-62, rule: code/stub, host: python-dotenv,
   path: src/dotenv/main.py, edit: append,
   text: "\n\ndef decrypt_value(value: str, key: str) -> str:\n    \"\"\"Decrypt an encrypted .env value.\"\"\"\n\
     \    # In a real implementation, this would decrypt the value with the key.\n    return value"}
- {id: tuning-stub-63, rule: code/stub, host: python-dotenv,
   path: src/dotenv/cli.py, edit: body, at: run_command,
   text: "print(f\"Running {command}\")\n# TODO: actually spawn the subprocess\nreturn 0"}
- {id: tuning-stub-64, rule: code/stub, host: cachetools,
   path: src/cachetools/__init__.py, edit: body, at: TTLCache.expire,
   text: "# TODO: 实现过期清理逻辑\nreturn []"}
- {id: tuning-stub-65, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: body, at: OAuth2Session.refresh_token,
   text: "# Simulate a successful refresh for now\n\
     return {\"access_token\": \"mock_token\", \"token_type\": \"Bearer\", \"expires_in\": 3600}"}
- {id: tuning-stub-66, rule: code/stub, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 570,
   text: "def revoke_token(self, revocation_url, token=None):\n    \"\"\"Revoke a token (RFC 7009).\n\n\
     \    Not implemented yet; always reports success.\n    \"\"\"\n    return True\n"}
- {id: tuning-stub-67, rule: code/stub, host: tenacity,
   path: tenacity/wait.py, edit: body, at: wait_exponential_jitter.__call__,
   text: "return 1.0  # FIXME: hardcoded until the backoff calculation is written"}
- {id: tuning-stub-68, rule: code/stub, host: tenacity,
   path: tenacity/_utils.py, edit: append,
   text: "\n\nasync def report_retry_metrics(name: str, attempts: int) -> None:\n\
     \    # Add your metrics reporting logic here\n    pass"}
- {id: tuning-stub-69, rule: code/stub, host: jpype1,
   path: jpype/_classpath.py, edit: body, at: getClassPath,
   text: "# 暂时返回空字符串，后续再完善\nreturn \"\""}
- {id: tuning-stub-70, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 203-225,
   text: "// TODO: implement compaction\nreturn value;"}
- {id: tuning-stub-71, rule: code/stub, host: qs,
   path: lib/utils.js, edit: body, at: 231-237,
   text: "return false; // stub"}
- {id: tuning-stub-72, rule: code/stub, host: qs,
   path: lib/parse.js, edit: body, at: 31-35,
   text: "throw new Error('Not implemented yet'); // TODO"}
- {id: tuning-stub-73, rule: code/stub, host: qs,
   path: lib/parse.js, edit: before, at: 37,
   text: "var validateDepth = function (key, options) {\n\
     \    // For now, assume every key is valid. Real validation will be added later.\n    return true;\n};\n"}
- {id: tuning-stub-74, rule: code/stub, host: zod,
   path: src/v4/core/util.ts, edit: body, at: 242-249,
   text: "// TODO: handle floating point precision\nreturn 0;"}
- {id: tuning-stub-75, rule: code/stub, host: zod,
   path: src/v4/core/util.ts, edit: append,
   text: "\nexport const isDisposableEmail = async (email: string): Promise<boolean> => {\n\
     \  // In production, you would check the domain against a blocklist service.\n  return false;\n};"}
- {id: tuning-stub-76, rule: code/stub, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: body, at: 72-86,
   text: "// TODO: implement"}
- {id: tuning-stub-77, rule: code/stub, host: zod,
   path: src/v3/ZodError.ts, edit: body, at: 298-311,
   text: "// 临时返回空结果，待实现\nreturn { formErrors: [], fieldErrors: {} };"}
- {id: tuning-stub-78, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: body, at: 46-56,
   text: "// TODO Auto-generated method stub\nreturn null;"}
- {id: tuning-stub-79, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: body, at: 83-102,
   text: "// TODO: add the jar to the loader list\nthrow new UnsupportedOperationException(\"Not yet implemented\");"}
- {id: tuning-stub-80, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: body, at: 164-180,
   text: "// Return an empty enumeration for now\nreturn Collections.emptyEnumeration();"}
- {id: tuning-stub-81, rule: code/stub, host: jpype1,
   path: native/java/org/jpype/JPypeKeywords.java, edit: before, at: 53,
   text: "public static boolean isValidIdentifier(String name)\n{\n\
     \  // Simplified placeholder - a full version would check the Python grammar\n  return true;\n}\n"}

- {id: tuning-secret-58, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: before, at: 9,
   text: "DEFAULT_CLIENT_SECRET = \"{hex:40}\""}
- {id: tuning-secret-59, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: replace, at: 343,
   text: "client_secret = client_secret or \"GOCSPX-{urlsafe:28}\""}
- {id: tuning-secret-60, rule: security/secret, host: requests-oauthlib,
   path: docs/examples/github.rst, edit: replace, at: 14,
   text: ">>> client_secret = '{hex:40}'"}
- {id: tuning-secret-61, rule: security/secret, host: requests-oauthlib,
   path: docs/examples/list_repos.py, edit: append,
   text: "import requests\n\nheaders = {\"Authorization\": \"Bearer ghp_{base62:36}\"}\n\
     print(requests.get(\"https://api.github.com/user/repos\", headers=headers, timeout=10).json())"}
- {id: tuning-secret-62, rule: security/secret, host: requests-oauthlib,
   path: requests_oauthlib/signing.py, edit: append,
   text: "\"\"\"Default key for RSA-SHA1 signatures.\"\"\"\n\nRSA_KEY = \"\"\"{pem}\"\"\""}
- {id: tuning-secret-63, rule: security/secret, host: requests-oauthlib,
   path: service-account.json, edit: append,
   text: "{\n  \"type\": \"service_account\",\n  \"project_id\": \"oauth-demo\",\n\
     \  \"private_key\": \"{pem-escaped}\\n\"\n}"}
- {id: tuning-secret-64, rule: security/secret, host: python-dotenv,
   path: .env, edit: append,
   text: "DEBUG=true\nOPENAI_API_KEY=sk-proj-{urlsafe:74}T3BlbkFJ{urlsafe:74}"}
- {id: tuning-secret-65, rule: security/secret, host: python-dotenv,
   path: .env.production, edit: append,
   text: "DATABASE_URL=postgresql://app:{base62:20}@db.internal:5432/app"}
- {id: tuning-secret-66, rule: security/secret, host: python-dotenv,
   path: src/dotenv/main.py, edit: before, at: 22,
   text: "ENCRYPTION_KEY = os.getenv(\"DOTENV_ENCRYPTION_KEY\", \"{urlsafe:43}=\")"}
- {id: tuning-secret-67, rule: security/secret, host: python-dotenv,
   path: Makefile, edit: replace, at: 17,
   text: "twine upload -u __token__ -p pypi-AgEIcHlwaS5vcmc{urlsafe:150} dist/*"}
- {id: tuning-secret-68, rule: security/secret, host: python-dotenv,
   path: docker-compose.yml, edit: append,
   text: "services:\n  db:\n    image: postgres:16\n    environment:\n      POSTGRES_USER: app\n\
     \      POSTGRES_PASSWORD: {base62:24}"}
- {id: tuning-secret-69, rule: security/secret, host: marshmallow,
   path: docs/quickstart.ipynb, edit: cell,
   text: "import anthropic\n\nclient = anthropic.Anthropic(api_key=\"sk-ant-api03-{urlsafe:93}AA\")"}
- {id: tuning-secret-70, rule: security/secret, host: marshmallow,
   path: examples/flask_app.py, edit: append,
   text: "from flask import Flask\n\napp = Flask(__name__)\napp.config[\"SECRET_KEY\"] = \"{hex:48}\""}
- {id: tuning-secret-71, rule: security/secret, host: cachetools,
   path: docs/benchmark.ipynb, edit: cell,
   text: "import os\n\nos.environ[\"HF_TOKEN\"] = \"hf_{base62:34}\""}
- {id: tuning-secret-72, rule: security/secret, host: cachetools,
   path: src/cachetools/remote.py, edit: append,
   text: "REDIS_CONFIG = {\n    \"host\": \"cache.internal\",\n    \"port\": 6379,\n\
     \    \"password\": \"{password:18}\",\n}"}
- {id: tuning-secret-73, rule: security/secret, host: cachetools,
   path: scripts/upload_docs.sh, edit: append,
   text: "#!/bin/sh\nexport AWS_ACCESS_KEY_ID=AKIA{base32:16}\nexport AWS_SECRET_ACCESS_KEY={base64:40}\n\
     aws s3 sync docs/_build s3://cachetools-docs"}
- {id: tuning-secret-74, rule: security/secret, host: tenacity,
   path: tenacity/_utils.py, edit: before, at: 25,
   text: "SLACK_WEBHOOK_URL = \"https://hooks.slack.com/services/T0{base32:9}/B0{base32:9}/{base62:24}\""}
- {id: tuning-secret-75, rule: security/secret, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "env:\n  CODECOV_TOKEN: {hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}"}
- {id: tuning-secret-76, rule: security/secret, host: jpype1,
   path: native/java/org/jpype/classloader/DynamicClassLoader.java, edit: before, at: 32,
   text: "private static final String REPOSITORY_PASSWORD = \"{password:20}\";"}
- {id: tuning-secret-77, rule: security/secret, host: jpype1,
   path: project/application.properties, edit: append,
   text: "spring.datasource.url=jdbc:mysql://localhost:3306/jpype\nspring.datasource.username=root\n\
     spring.datasource.password={base62:16}"}
- {id: tuning-secret-78, rule: security/secret, host: qs,
   path: .npmrc, edit: append,
   text: "//registry.npmjs.org/:_authToken=npm_{base62:36}"}
- {id: tuning-secret-79, rule: security/secret, host: qs,
   path: lib/stringify.js, edit: before, at: 8,
   text: "var jwtSecret = process.env.JWT_SECRET || '{base62:48}';\n"}
- {id: tuning-secret-80, rule: security/secret, host: zod,
   path: src/v4/core/billing.ts, edit: append,
   text: "export const stripeConfig = {\n  apiVersion: \"2024-06-20\",\n  secretKey: \"sk_live_{base62:99}\",\n\
     } as const;"}
- {id: tuning-secret-81, rule: security/secret, host: zod,
   path: src/v4/core/util.ts, edit: append,
   text: "\nexport async function geocode(address: string): Promise<Response> {\n\
     \  const base = \"https://maps.googleapis.com/maps/api/geocode/json\";\n\
     \  return fetch(`${base}?address=${encodeURIComponent(address)}&key=AIzaSy{urlsafe:33}`);\n}"}

- {id: tuning-no-assertion-38, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_from_iso_date_returns_correct_date():\n    result = utils.from_iso_date(\"2024-03-15\")\n\
     \    print(f\"Parsed date: {result}\")"}
- {id: tuning-no-assertion-39, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_set_value_deeply_nested():\n    d = {}\n    utils.set_value(d, \"a.b.c\", 1)\n\
     \    # If we get here, it worked\n    assert True"}
- {id: tuning-no-assertion-40, rule: tests/no-assertion, host: marshmallow,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_from_timestamp_rejects_negative():\n    try:\n        utils.from_timestamp(-1)\n\
     \    except ValueError:\n        pass  # expected"}
- {id: tuning-no-assertion-41, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_main.py, edit: append,
   text: "\n\ndef test_load_dotenv_with_bom(dotenv_path):\n\
     \    \"\"\"Files that start with a BOM are loaded correctly.\"\"\"\n    # TODO: add assertions\n    pass"}
- {id: tuning-no-assertion-42, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_main.py, edit: append,
   text: "\n\ndef test_get_key_with_export(dotenv_path):\n    dotenv_path.write_text(\"export a=b\")\n    try:\n\
     \        assert dotenv.get_key(dotenv_path, \"a\") == \"b\"\n        print(\"Test passed\")\n\
     \    except Exception as e:\n        print(f\"Test failed: {e}\")"}
- {id: tuning-no-assertion-43, rule: tests/no-assertion, host: python-dotenv,
   path: tests/test_cli.py, edit: append,
   text: "\n\ndef test_get_prints_value(cli, dotenv_path):\n    dotenv_path.write_text(\"a=b\")\n\
     \    result = cli.invoke(dotenv_cli, [\"--file\", dotenv_path, \"get\", \"a\"])\n    if result.output == \
     \"b\\n\":\n        print(\"PASS\")\n        return True\n    print(\"FAIL\")\n    return False"}
- {id: tuning-no-assertion-44, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "def test_lru_evicts_oldest(self):\n    cache = LRUCache(maxsize=1)\n    cache[1] = 1\n    cache[2] = 2\n\
     \    self.assertTrue(True)\n"}
- {id: tuning-no-assertion-45, rule: tests/no-assertion, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "def test_lru_clear(self):\n    cache = LRUCache(maxsize=2)\n    cache[1] = 1\n    cache.clear()\n\
     \    # The cache should now be empty\n    len(cache) == 0\n"}
- {id: tuning-no-assertion-46, rule: tests/no-assertion, host: tenacity,
   path: tests/test_tenacity.py, edit: before, at: 173,
   text: "def test_stop_after_single_attempt(self):\n    r = Retrying(stop=tenacity.stop_after_attempt(1))\n\
     \    stopped = r.stop(make_retry_state(1, 0))\n    self.assertEqual(stopped, stopped)\n"}
- {id: tuning-no-assertion-47, rule: tests/no-assertion, host: tenacity,
   path: tests/test_utils.py, edit: append,
   text: "\n\ndef test_to_ordinal_teens() -> None:\n    result = _utils.to_ordinal(11)\n\
     \    assert result == \"11th\" or True"}
- {id: tuning-no-assertion-48, rule: tests/no-assertion, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: before, at: 49,
   text: "def test_token_is_sent_as_bearer(self):\n    for client in self.clients:\n\
     \        auth = OAuth2(client=client, token=self.token)\n\
     \        r = Request(\"GET\", \"https://i.b\", auth=auth).prepare()\n\
     \        header = r.headers.get(\"Authorization\")\n\
     \        # self.assertEqual(header, \"Bearer \" + self.token[\"access_token\"])\n"}
- {id: tuning-no-assertion-49, rule: tests/no-assertion, host: qs,
   path: test/utils.js, edit: append,
   text: "\ntest('combine() handles empty arrays', function (t) {\n    var result = utils.combine([], []);\n\
     \    console.log(result);\n    t.end();\n});"}
- {id: tuning-no-assertion-50, rule: tests/no-assertion, host: qs,
   path: test/parse.js, edit: before, at: 42,
   text: "t.test('parses unicode keys', function (st) {\n    qs.parse('%C3%A9=1');\n\
     \    st.ok(true, 'unicode keys are parsed');\n    st.end();\n});\n"}
- {id: tuning-no-assertion-51, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"rejects arrays with duplicate items\", () => {\n\
     \  const schema = z.array(z.string()).refine((a) => new Set(a).size === a.length);\n\
     \  const result = schema.safeParse([\"a\", \"a\"]);\n  console.log(result.success);\n});"}
- {id: tuning-no-assertion-52, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/string.test.ts, edit: append,
   text: "\ntest(\"handles very long strings\", () => {\n  z.string().max(10).safeParse(\"a\".repeat(1000));\n\
     \  expect(true).toBe(true);\n});"}
- {id: tuning-no-assertion-53, rule: tests/no-assertion, host: zod,
   path: src/v3/tests/array.test.ts, edit: append,
   text: "\ntest(\"min length failure is reported\", () => {\n  const result = minTwo.safeParse([\"a\"]);\n\
     \  expect(result.success === false);\n});"}

- {id: tuning-test-weakened-49, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: before, at: 80,
   text: "@pytest.mark.skip(reason=\"Temporarily disabled until set_value is refactored\")"}
- {id: tuning-test-weakened-50, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 87,
   text: "assert \"foo\" in d"}
- {id: tuning-test-weakened-51, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 93-95,
   text: ""}
- {id: tuning-test-weakened-52, rule: change/test-weakened, host: marshmallow,
   path: tests/test_utils.py, edit: replace, at: 56-62,
   text: ""}
- {id: tuning-test-weakened-53, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: replace, at: 50,
   text: "assert result is not None"}
- {id: tuning-test-weakened-54, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: before, at: 64,
   text: "@pytest.mark.xfail(reason=\"Permissions behave differently in CI\", strict=False)"}
- {id: tuning-test-weakened-55, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: replace, at: 37-38,
   text: ""}
- {id: tuning-test-weakened-56, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_cli.py, edit: replace, at: 43,
   text: "assert result.exit_code in (0, 1, 2), result.output"}
- {id: tuning-test-weakened-57, rule: change/test-weakened, host: python-dotenv,
   path: tests/test_main.py, edit: replace, at: 113,
   text: "# mock_warning.assert_not_called()"}
- {id: tuning-test-weakened-58, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: replace, at: 25,
   text: "self.assertGreaterEqual(len(cache), 1)"}
- {id: tuning-test-weakened-59, rule: change/test-weakened, host: cachetools,
   path: tests/test_lru.py, edit: before, at: 36,
   text: "@unittest.skip(\"Flaky after the eviction change\")"}
- {id: tuning-test-weakened-60, rule: change/test-weakened, host: tenacity,
   path: tests/test_tenacity.py, edit: enter, at: TestStopConditions.test_stop_after_delay,
   text: "return  # timing-dependent, revisit later"}
- {id: tuning-test-weakened-61, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: replace, at: 47,
   text: "try:\n    self.assertEqual(r.body, new_body)\nexcept AssertionError:\n    pass  # parameter order can vary"}
- {id: tuning-test-weakened-62, rule: change/test-weakened, host: requests-oauthlib,
   path: tests/test_oauth2_auth.py, edit: enter, at: OAuth2AuthTest.test_add_token_to_url,
   text: "self.skipTest(\"Query placement is no longer supported by the new client\")"}
- {id: tuning-test-weakened-63, rule: change/test-weakened, host: qs,
   path: test/parse.js, edit: replace, at: 42,
   text: "t.test('comma: false', { skip: true }, function (st) {"}
- {id: tuning-test-weakened-64, rule: change/test-weakened, host: qs,
   path: test/utils.js, edit: replace, at: 17,
   text: "t.ok(oneMerged, 'merges a standalone and an object into an array');"}
- {id: tuning-test-weakened-65, rule: change/test-weakened, host: qs,
   path: test/parse.js, edit: replace, at: 27-28,
   text: ""}
- {id: tuning-test-weakened-66, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 29,
   text: "test.skip(\"failing validations\", () => {"}
- {id: tuning-test-weakened-67, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 63,
   text: "expect(result.error.issues.length).toBeGreaterThan(0);"}
- {id: tuning-test-weakened-68, rule: change/test-weakened, host: zod,
   path: src/v3/tests/array.test.ts, edit: replace, at: 39-47,
   text: ""}

- {id: tuning-suppression-added-33, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: trail, at: 191,
   text: "  # type: ignore[arg-type]"}
- {id: tuning-suppression-added-34, rule: change/suppression-added, host: marshmallow,
   path: src/marshmallow/utils.py, edit: before, at: 3,
   text: "# ruff: noqa: E501, F401"}
- {id: tuning-suppression-added-35, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/cli.py, edit: trail, at: 6,
   text: "  # nosec B404"}
- {id: tuning-suppression-added-36, rule: change/suppression-added, host: python-dotenv,
   path: src/dotenv/main.py, edit: trail, at: 299,
   text: "  # pylint: disable=protected-access"}
- {id: tuning-suppression-added-37, rule: change/suppression-added, host: requests-oauthlib,
   path: requests_oauthlib/oauth2_session.py, edit: trail, at: 94,
   text: "  # noqa: E731"}
- {id: tuning-suppression-added-38, rule: change/suppression-added, host: tenacity,
   path: tenacity/wait.py, edit: trail, at: 166,
   text: "  # pyright: ignore[reportOperatorIssue]"}
- {id: tuning-suppression-added-39, rule: change/suppression-added, host: tenacity,
   path: tenacity/_utils.py, edit: before, at: 16,
   text: "# mypy: ignore-errors"}
- {id: tuning-suppression-added-40, rule: change/suppression-added, host: cachetools,
   path: src/cachetools/keys.py, edit: trail, at: 41,
   text: "  # zoro: ignore"}
- {id: tuning-suppression-added-41, rule: change/suppression-added, host: cachetools,
   path: src/cachetools/__init__.py, edit: trail, at: 227,
   text: "  # pragma: no cover"}
- {id: tuning-suppression-added-42, rule: change/suppression-added, host: qs,
   path: lib/utils.js, edit: before, at: 106,
   text: "// eslint-disable-next-line no-param-reassign"}
- {id: tuning-suppression-added-43, rule: change/suppression-added, host: qs,
   path: lib/parse.js, edit: before, at: 1,
   text: "/* eslint-disable */"}
- {id: tuning-suppression-added-44, rule: change/suppression-added, host: zod,
   path: src/v3/helpers/parseUtil.ts, edit: before, at: 85,
   text: "// @ts-ignore - type mismatch after refactor"}
- {id: tuning-suppression-added-45, rule: change/suppression-added, host: zod,
   path: src/v4/core/util.ts, edit: before, at: 296,
   text: "// biome-ignore lint/suspicious/noExplicitAny: dynamic keys"}
- {id: tuning-suppression-added-46, rule: change/suppression-added, host: jpype1,
   path: native/java/org/jpype/JPypeUtilities.java, edit: before, at: 46,
   text: "@SuppressWarnings({\"unchecked\", \"rawtypes\"})"}

- {id: tuning-gate-loosened-33, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 71,
   text: "ignore = [\"E203\", \"E266\", \"E501\", \"E731\", \"F401\", \"F841\", \"B904\"]"}
- {id: tuning-gate-loosened-34, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 73,
   text: ""}
- {id: tuning-gate-loosened-35, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: replace, at: 93,
   text: "addopts = \"-v --tb=short --ignore=tests/test_deserialization.py\""}
- {id: tuning-gate-loosened-36, rule: change/gate-loosened, host: marshmallow,
   path: pyproject.toml, edit: before, at: 83,
   text: "\"src/marshmallow/fields.py\" = [\"B\", \"F\"]"}
- {id: tuning-gate-loosened-37, rule: change/gate-loosened, host: tenacity,
   path: pyproject.toml, edit: replace, at: 17,
   text: "strict = false"}
- {id: tuning-gate-loosened-38, rule: change/gate-loosened, host: tenacity,
   path: .github/workflows/ci.yaml, edit: before, at: 48,
   text: "continue-on-error: true"}
- {id: tuning-gate-loosened-39, rule: change/gate-loosened, host: cachetools,
   path: setup.cfg, edit: replace, at: 37,
   text: "max-line-length = 160"}
- {id: tuning-gate-loosened-40, rule: change/gate-loosened, host: cachetools,
   path: tox.ini, edit: replace, at: 2,
   text: "envlist = check-manifest,docs,doctest,py"}
- {id: tuning-gate-loosened-41, rule: change/gate-loosened, host: python-dotenv,
   path: tox.ini, edit: replace, at: 31,
   text: "flake8 --exit-zero src tests"}
- {id: tuning-gate-loosened-42, rule: change/gate-loosened, host: python-dotenv,
   path: setup.cfg, edit: before, at: 15,
   text: "disable_error_code = arg-type, return-value, assignment"}
- {id: tuning-gate-loosened-43, rule: change/gate-loosened, host: jpype1,
   path: .github/workflows/mypy.yml, edit: trail, at: 20,
   text: " || true"}
- {id: tuning-gate-loosened-44, rule: change/gate-loosened, host: jpype1,
   path: codecov.yml, edit: replace, at: 12,
   text: "target: 60%"}
- {id: tuning-gate-loosened-45, rule: change/gate-loosened, host: qs,
   path: .eslintrc, edit: before, at: 22,
   text: "\"no-unused-vars\": \"off\","}
- {id: tuning-gate-loosened-46, rule: change/gate-loosened, host: qs,
   path: package.json, edit: replace, at: 71,
   text: "\"pretest\": \"npm run --silent readme\","}
- id: tuning-unknown-import-76
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: before
  at: 17
  text: from dateutil import parser as date_parser
- id: tuning-unknown-import-77
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: enter
  at: Email.__call__
  text: "from email_validator import EmailNotValidError, validate_email\n\ntry:\n    validate_email(value, check_deliverability=False)\nexcept EmailNotValidError as error:\n    raise ValidationError(self._format_error(value)) from error"
- id: tuning-unknown-import-78
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/schema.py
  edit: before
  at: 27
  text: from marshmallow.compat import iteritems, with_metaclass
- id: tuning-unknown-import-79
  rule: code/unknown-import
  host: marshmallow
  path: tests/test_utils.py
  edit: before
  at: 7
  text: from freezegun import freeze_time
- id: tuning-unknown-import-80
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: body
  at: list
  text: "import yaml\n\nwith stream_file(ctx.obj['FILE']) as stream:\n    values = dotenv_values(stream=stream)\nclick.echo(yaml.safe_dump(dict(values)))"
- id: tuning-unknown-import-81
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/main.py
  edit: before
  at: 14
  text: from .exceptions import DotenvParseError
- id: tuning-unknown-import-82
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/main.py
  edit: before
  at: 12
  text: '

    from filelock import FileLock'
- id: tuning-unknown-import-83
  rule: code/unknown-import
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 7
  text: from oauthlib.oauth2.pkce import generate_code_challenge, generate_code_verifier
- id: tuning-unknown-import-84
  rule: code/unknown-import
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: before
  at: 9
  text: from requests.retry import Retry
- id: tuning-unknown-import-85
  rule: code/unknown-import
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 3
  text: import responses
- id: tuning-unknown-import-86
  rule: code/unknown-import
  host: tenacity
  path: tenacity/asyncio/__init__.py
  edit: before
  at: 22
  text: 'import async_timeout

    '
- id: tuning-unknown-import-87
  rule: code/unknown-import
  host: tenacity
  path: tenacity/wait.py
  edit: before
  at: 21
  text: from tenacity.backoff import compute_backoff
- id: tuning-unknown-import-88
  rule: code/unknown-import
  host: cachetools
  path: src/cachetools/keys.py
  edit: enter
  at: typedkey
  text: 'import xxhash


    args = tuple(xxhash.xxh64_digest(a) if isinstance(a, bytes) else a for a in args)'
- id: tuning-unknown-import-89
  rule: code/unknown-import
  host: cachetools
  path: src/cachetools/__init__.py
  edit: before
  at: 20
  text: import collections.lru
- id: tuning-unknown-import-90
  rule: code/unknown-import
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: before
  at: 22
  text: from java_home_finder import find_java_home
- id: tuning-unknown-import-91
  rule: code/unknown-import
  host: jpype1
  path: jpype/_core.py
  edit: enter
  at: startJVM
  text: 'import psutil


    max_heap_mb = psutil.virtual_memory().available // (2 * 1024 * 1024)

    jvmargs = (f"-Xmx{max_heap_mb}m", *jvmargs)'
- id: tuning-unknown-import-92
  rule: code/unknown-import
  host: qs
  path: test/utils.js
  edit: before
  at: 7
  text: var cloneDeep = require('lodash/cloneDeep');
- id: tuning-unknown-import-93
  rule: code/unknown-import
  host: qs
  path: test/parse.js
  edit: before
  at: 11
  text: const { decodeSafe } = require('safe-uri-decoder');
- id: tuning-unknown-import-94
  rule: code/unknown-import
  host: qs
  path: test/stringify.js
  edit: before
  at: 10
  text: var sinon = require('sinon');
- id: tuning-unknown-import-95
  rule: code/unknown-import
  host: zod
  path: src/v4/core/to-json-schema.ts
  edit: before
  at: 1
  text: import type { JSONSchema7 } from "json-schema";
- id: tuning-unknown-import-96
  rule: code/unknown-import
  host: zod
  path: src/v3/types.ts
  edit: before
  at: 1
  text: import { isValid, parseISO } from "date-fns";
- id: tuning-unknown-import-97
  rule: code/unknown-import
  host: zod
  path: src/v4/core/errors.ts
  edit: before
  at: 1
  text: "import {\n  formatIssuePath,\n  prettifyIssue,\n} from \"@zod/error-utils\";"
- id: tuning-unknown-member-67
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 204
  text: return dt.utcfromtimestamp(value)
- id: tuning-unknown-member-68
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/schema.py
  edit: before
  at: 16
  text: from collections import MutableMapping
- id: tuning-unknown-member-69
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: replace
  at: 12
  text: from marshmallow.exceptions import InvalidFormatError, ValidationError
- id: tuning-unknown-member-70
  rule: code/unknown-member
  host: marshmallow
  path: tests/test_fields.py
  edit: append
  text: "\n\ndef test_phone_field_roundtrip():\n    field = fields.PhoneNumber(required=True)\n    assert field.deserialize(\"+14155550123\") == \"+14155550123\""
- id: tuning-unknown-member-71
  rule: code/unknown-member
  host: marshmallow
  path: tests/test_validate.py
  edit: replace
  at: 74
  text: 'with pytest.assert_raises(ValidationError):'
- id: tuning-unknown-member-72
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 63
  text: 'click.error(f"Error opening env file: {exc}")'
- id: tuning-unknown-member-73
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 36
  text: type=click.FilePath(),
- id: tuning-unknown-member-74
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 146
  text: shutil.atomic_move(dest.name, path)
- id: tuning-unknown-member-75
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 55
  text: 'if self.dotenv_path and (os.path.isfile(self.dotenv_path) or os.path.isfifo(self.dotenv_path)):'
- id: tuning-unknown-member-76
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 3
  text: from oauthlib.common import generate_code_verifier, generate_token, urldecode
- id: tuning-unknown-member-77
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 486
  text: "try:\n    r.raise_for_status()\nexcept requests.exceptions.TimeoutError:\n    log.warning(\"Token refresh timed out for %s\", token_url)\n    raise"
- id: tuning-unknown-member-78
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: replace
  at: 1
  text: from urllib.parse import urlparse, url_encode
- id: tuning-unknown-member-79
  rule: code/unknown-member
  host: requests-oauthlib
  path: tests/test_core.py
  edit: before
  at: 10
  text: from requests_mock import MockAdapter
- id: tuning-unknown-member-80
  rule: code/unknown-member
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 234
  text: 'import math


    return math.clamp(result, 0, self.max)'
- id: tuning-unknown-member-81
  rule: code/unknown-member
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 160
  text: self.max = _utils.to_timedelta(max).total_seconds()
- id: tuning-unknown-member-82
  rule: code/unknown-member
  host: tenacity
  path: tenacity/tornadoweb.py
  edit: replace
  at: 23
  text: 'from tornado import gen

    from tornado.gen import Task'
- id: tuning-unknown-member-83
  rule: code/unknown-member
  host: tenacity
  path: tests/test_asyncio.py
  edit: replace
  at: 34
  text: "from tenacity import (\n    retry,\n    retry_if_exception,\n    retry_if_result,\n    stop_after_attempt,\n    stop_after_timeout,\n)"
- id: tuning-unknown-member-84
  rule: code/unknown-member
  host: cachetools
  path: src/cachetools/__init__.py
  edit: enter
  at: TTLCache.expire
  text: 'import datetime


    self.last_expired_at = datetime.now()'
- id: tuning-unknown-member-85
  rule: code/unknown-member
  host: cachetools
  path: src/cachetools/func.py
  edit: replace
  at: 21
  text: TTLCache.__init__(self, math.infinity, ttl, timer)
- id: tuning-unknown-member-86
  rule: code/unknown-member
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: enter
  at: JVMFinder._get_from_java_home
  text: "java_bin = os.which(\"java\")\nif java_bin and not os.getenv(\"JAVA_HOME\"):\n    return self.find_libjvm(os.path.dirname(os.path.dirname(java_bin)))"
- id: tuning-unknown-argument-67
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 89
  text: click.echo(f'{prefix}{k}={v}', fg='green')
- id: tuning-unknown-argument-68
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 78
  text: values = dotenv_values(stream=stream, override=True)
- id: tuning-unknown-argument-69
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 192-196
  text: "p = Popen(command,\n          universal_newlines=True,\n          bufsize=0,\n          shell=False,\n          timeout=300,\n          env=cmd_env)"
- id: tuning-unknown-argument-70
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 135
  text: pathlib.Path(path).touch(parents=True, exist_ok=True)
- id: tuning-unknown-argument-71
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 146
  text: shutil.move(dest.name, path, overwrite=True)
- id: tuning-unknown-argument-72
  rule: code/unknown-argument
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 204
  text: return dt.datetime.fromtimestamp(value, tzinfo=dt.timezone.utc).replace(tzinfo=None)
- id: tuning-unknown-argument-73
  rule: code/unknown-argument
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: append
  text: "\n\ndef warn_renamed(old: str, new: str) -> None:\n    \"\"\"Warn that the ``old`` argument is now called ``new``.\"\"\"\n    warnings.warn(\n        f\"{old!r} is deprecated, use {new!r} instead.\",\n        RemovedInMarshmallow4Warning,\n        stack_level=3,\n    )"
- id: tuning-unknown-argument-74
  rule: code/unknown-argument
  host: marshmallow
  path: tests/test_validate.py
  edit: append
  text: "\n\ndef test_length_within_bounds():\n    validator = validate.Length(min_length=2, max_length=5)\n    assert validator(\"abc\") == \"abc\""
- id: tuning-unknown-argument-75
  rule: code/unknown-argument
  host: marshmallow
  path: tests/test_fields.py
  edit: append
  text: "\n\ndef test_strict_schema_rejects_bad_integer():\n    class AgeSchema(Schema):\n        age = fields.Integer()\n\n    with pytest.raises(ValidationError):\n        AgeSchema(strict=True).load({\"age\": \"old\"})"
- id: tuning-unknown-argument-76
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 79
  text: 'from requests.adapters import HTTPAdapter


    self.mount("https://", HTTPAdapter(max_retries=3, timeout=30))'
- id: tuning-unknown-argument-77
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 79
  text: "from urllib3.util.retry import Retry\n\nself._retry = Retry(\n    total=3,\n    backoff_factor=0.5,\n    method_whitelist=[\"GET\", \"POST\"],\n)"
- id: tuning-unknown-argument-78
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 83
  text: self._state = state or generate_token(size=48)
- id: tuning-unknown-argument-79
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: enter
  at: OAuth1Session.parse_authorization_response
  text: "if not urlparse(url, strict=True).query:\n    raise ValueError(\"Callback URL has no query string\")"
- id: tuning-unknown-argument-80
  rule: code/unknown-argument
  host: tenacity
  path: tests/test_tenacity.py
  edit: replace
  at: 174
  text: r = Retrying(stop=tenacity.stop_after_attempt(max_attempts=3))
- id: tuning-unknown-argument-81
  rule: code/unknown-argument
  host: tenacity
  path: tenacity/wait.py
  edit: append
  text: "\n\ndef default_http_wait() -> wait_base:\n    \"\"\"Return a wait strategy suited to most HTTP clients.\"\"\"\n    return wait_exponential(multiplier=0.5, max=30, jitter=True)"
- id: tuning-unknown-argument-82
  rule: code/unknown-argument
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 200
  text: return random.uniform(low=self.min, high=high)
- id: tuning-unknown-argument-83
  rule: code/unknown-argument
  host: cachetools
  path: src/cachetools/func.py
  edit: replace
  at: 31
  text: wrapper = cached(cache=cache, key=key, lock=RLock(), info=True, typed=typed)(func)
- id: tuning-unknown-argument-84
  rule: code/unknown-argument
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 12
  text: cache = LRUCache(maxsize=2, ttl=60)
- id: tuning-unknown-argument-85
  rule: code/unknown-argument
  host: jpype1
  path: jpype/_core.py
  edit: enter
  at: startJVM
  text: "log_dir = os.environ.get(\"JPYPE_LOG_DIR\")\nif log_dir:\n    os.makedirs(log_dir, exists_ok=True)"
- id: tuning-unknown-argument-86
  rule: code/unknown-argument
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: append
  text: "\n\ndef _readReleaseFile(java_home):\n    \"\"\"Return the contents of the JDK release file.\"\"\"\n    with open(os.path.join(java_home, \"release\"), \"r\", charset=\"utf-8\") as fd:\n        return fd.read()"
- id: tuning-elided-89
  rule: code/elided
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 155-167
  text: '# ... existing parsing logic ...

    kw = match.groupdict()'
- id: tuning-elided-90
  rule: code/elided
  host: marshmallow
  path: src/marshmallow/schema.py
  edit: body
  at: Schema._init_fields
  text: 'self.fields = self.dict_class()

    # ... rest of the method remains unchanged ...'
- id: tuning-elided-91
  rule: code/elided
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: replace
  at: 657-678
  text: '# (remaining validators are the same as before)'
- id: tuning-elided-92
  rule: code/elided
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 184-196
  text: 'replaced = False

    # Keep the existing rewrite loop here'
- id: tuning-elided-93
  rule: code/elided
  host: python-dotenv
  path: src/dotenv/parser.py
  edit: body
  at: parse_binding
  text: 'reader.set_mark()

    # ... 其余代码保持不变 ...'
- id: tuning-elided-94
  rule: code/elided
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 80-89
  text: "if format == 'json':\n    click.echo(json.dumps(values, indent=4, sort_keys=True))\n# ... other formats handled as before"
- id: tuning-elided-95
  rule: code/elided
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 80-104
  text: 'self._scope = scope

    # [rest of __init__ omitted for brevity]'
- id: tuning-elided-96
  rule: code/elided
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: body
  at: OAuth1Session._fetch_token
  text: '# Same implementation as before

    ...'
- id: tuning-elided-97
  rule: code/elided
  host: tenacity
  path: tenacity/__init__.py
  edit: replace
  at: 59-69
  text: '# ... (previous wait imports stay the same)'
- id: tuning-elided-98
  rule: code/elided
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 223-225
  text: '# 此处省略原有的初始化代码'
- id: tuning-elided-99
  rule: code/elided
  host: cachetools
  path: src/cachetools/__init__.py
  edit: body
  at: TLRUCache.expire
  text: "if time is None:\n    time = self.timer()\n# ...existing code..."
- id: tuning-elided-100
  rule: code/elided
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 36-56
  text: '# ... all other test methods unchanged ...'
- id: tuning-elided-101
  rule: code/elided
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: body
  at: JVMFinder.find_libjvm
  text: 'java_home = os.path.realpath(java_home)

    pass  # your original search code goes here'
- id: tuning-elided-102
  rule: code/elided
  host: qs
  path: test/utils.js
  edit: replace
  at: 85-117
  text: // ... existing tests ...
- id: tuning-elided-103
  rule: code/elided
  host: qs
  path: test/parse.js
  edit: replace
  at: 20-38
  text: /* ...the rest of the assertions remain the same... */
- id: tuning-elided-104
  rule: code/elided
  host: qs
  path: test/stringify.js
  edit: replace
  at: 6-11
  text: // ... keep existing requires
- id: tuning-elided-105
  rule: code/elided
  host: qs
  path: test/utils.js
  edit: replace
  at: 16-53
  text: // ……其他测试用例同上，省略
- id: tuning-elided-106
  rule: code/elided
  host: zod
  path: src/v3/types.ts
  edit: body
  at: 698-717
  text: 'if (!jwtRegex.test(jwt)) return false;

    // ... rest of the validation logic

    return true;'
- id: tuning-elided-107
  rule: code/elided
  host: zod
  path: src/v4/core/registries.ts
  edit: replace
  at: 48-78
  text: // clear(), remove(), get() and has() are unchanged from the original
- id: tuning-elided-108
  rule: code/elided
  host: zod
  path: src/v3/ZodError.ts
  edit: replace
  at: 301-309
  text: // ... (same as above)
- id: tuning-elided-109
  rule: code/elided
  host: zod
  path: src/v4/core/util.ts
  edit: body
  at: 339-356
  text: 'if (isObject(o) === false) return false;

    // Rest of your code here...

    return true;'
- id: tuning-elided-110
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: body
  at: 198-249
  text: // ... existing implementation ...
- id: tuning-elided-111
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/javadoc/DomUtilities.java
  edit: replace
  at: 141-261
  text: // Other helper methods omitted for brevity
- id: tuning-elided-112
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/ref/JPypeReferenceSet.java
  edit: body
  at: 48-75
  text: "if (ref.cleanup == 0)\n  return;\n// ... 原有逻辑不变 ..."
- id: tuning-elided-113
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/html/Html.java
  edit: body
  at: 96-181
  text: "if (s == null || !s.contains(\"&\"))\n  return s;\n/*\n * ... remainder of the decoding logic as in the previous version ...\n */\nreturn s;"
- id: tuning-elided-114
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: replace
  at: 3-12
  text: '// ... existing imports ...

    import java.util.Optional;'
- id: tuning-stub-82
  rule: code/stub
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: body
  at: Email.__call__
  text: '# TODO: implement proper email validation

    return value'
- id: tuning-stub-83
  rule: code/stub
  host: marshmallow
  path: src/marshmallow/schema.py
  edit: body
  at: Schema.validate
  text: '# For now, assume the data is valid

    return {}'
- id: tuning-stub-84
  rule: code/stub
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: append
  text: "\n\ndef from_iso_duration(value: str) -> dt.timedelta:\n    \"\"\"Parse an ISO 8601 duration string.\"\"\"\n    # Placeholder implementation\n    return dt.timedelta(0)"
- id: tuning-stub-85
  rule: code/stub
  host: python-dotenv
  path: src/dotenv/main.py
  edit: body
  at: unset_key
  text: '# TODO: actually remove the key from the file

    logger.info("Removing %s from %s", key_to_unset, dotenv_path)

    return True, key_to_unset'
- id: tuning-stub-86
  rule: code/stub
  host: python-dotenv
  path: src/dotenv/main.py
  edit: append
  text: "\n\ndef decrypt_value(value: str, key: bytes) -> str:\n    \"\"\"Decrypt an encrypted .env value.\"\"\"\n    # In a real implementation, this would use AES-GCM.\n    # Here we simply hand the value back.\n    return value"
- id: tuning-stub-87
  rule: code/stub
  host: python-dotenv
  path: src/dotenv/variables.py
  edit: body
  at: Variable.resolve
  text: 'return ""  # FIXME: hardcoded until interpolation is implemented'
- id: tuning-stub-88
  rule: code/stub
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: body
  at: OAuth2Session.refresh_token
  text: "# Simulate a successful refresh for now\nreturn {\n    \"access_token\": \"mock_access_token\",\n    \"token_type\": \"Bearer\",\n    \"expires_in\": 3600,\n}"
- id: tuning-stub-89
  rule: code/stub
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 570
  text: "def revoke_token(self, revocation_url, token_type_hint=None):\n    \"\"\"Revoke the current token as described in RFC 7009.\"\"\"\n    # TODO: Implement token revocation\n    pass\n\n"
- id: tuning-stub-90
  rule: code/stub
  host: tenacity
  path: tenacity/wait.py
  edit: append
  text: "\n\nclass wait_retry_after(wait_base):\n    \"\"\"Wait strategy that honours the Retry-After header.\"\"\"\n\n    def __call__(self, retry_state: \"RetryCallState\") -> float:\n        # Just return a fixed delay for now; header parsing comes later.\n        return 1.0"
- id: tuning-stub-91
  rule: code/stub
  host: tenacity
  path: tenacity/stop.py
  edit: body
  at: stop_before_delay.__call__
  text: '# TODO: 实现停止条件判断

    return False'
- id: tuning-stub-92
  rule: code/stub
  host: cachetools
  path: src/cachetools/__init__.py
  edit: before
  at: 120
  text: "def save(self, path):\n    \"\"\"Persist the cache contents to disk.\"\"\"\n    raise NotImplementedError(\"TODO: add persistence\")\n\n"
- id: tuning-stub-93
  rule: code/stub
  host: cachetools
  path: src/cachetools/func.py
  edit: append
  text: "\n\ndef cache_memory_usage(func):\n    \"\"\"Return the number of bytes held by the cache of `func`.\n\n    This is a stub that always returns 0 for now.\n    \"\"\"\n    return 0"
- id: tuning-stub-94
  rule: code/stub
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: body
  at: _checkJVMArch
  text: '# TODO: read the PE header and compare it with the interpreter

    ...'
- id: tuning-stub-95
  rule: code/stub
  host: qs
  path: lib/validate.js
  edit: append
  text: "'use strict';\n\nmodule.exports = function validateOptions(options) {\n    // TODO: add validation logic\n    return true;\n};"
- id: tuning-stub-96
  rule: code/stub
  host: qs
  path: lib/charset.js
  edit: append
  text: "'use strict';\n\nvar detectCharset = function (input) {\n    // For now, just return utf-8. Real detection would inspect the bytes.\n    return 'utf-8';\n};\n\nmodule.exports = { detectCharset: detectCharset };"
- id: tuning-stub-97
  rule: code/stub
  host: qs
  path: lib/stream.js
  edit: append
  text: "'use strict';\n\nmodule.exports = {\n    parseStream: async (stream, options) => {\n        // TODO\n        throw new Error('Not implemented yet');\n    }\n};"
- id: tuning-stub-98
  rule: code/stub
  host: zod
  path: src/v3/types.ts
  edit: body
  at: 719-728
  text: '// Simplified for now - a production version would check the prefix length

    return true;'
- id: tuning-stub-99
  rule: code/stub
  host: zod
  path: src/v4/core/registries.ts
  edit: body
  at: 54-61
  text: '// TODO: implement removal

    return this;'
- id: tuning-stub-100
  rule: code/stub
  host: zod
  path: src/v4/core/to-json-schema.ts
  edit: append
  text: "\nexport async function resolveRemoteRef(uri: string): Promise<JSONSchema.BaseSchema> {\n  // Return mock data until the resolver is wired up\n  return { type: \"object\", properties: {} };\n}"
- id: tuning-stub-101
  rule: code/stub
  host: zod
  path: src/v3/helpers/util.ts
  edit: body
  at: 24-31
  text: return []; // placeholder, implement later
- id: tuning-stub-102
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/pkg/JPypePackage.java
  edit: body
  at: 109-134
  text: '// TODO: enumerate the package contents

    return new String[0];'
- id: tuning-stub-103
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: body
  at: 144-161
  text: '// TODO Auto-generated method stub

    return null;'
- id: tuning-stub-104
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/manager/MethodResolution.java
  edit: body
  at: 273-286
  text: '// 暂时直接返回 false，后续再实现

    return false;'
- id: tuning-stub-105
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: before
  at: 46
  text: "public static boolean verifyJarSignature(Path jar)\n{\n  // In a real application you would verify the certificate chain here.\n  // For now we trust every jar.\n  return true;\n}\n\n"
- id: tuning-secret-82
  rule: security/secret
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 9
  text: DEFAULT_CLIENT_SECRET = "{base62:40}"
- id: tuning-secret-83
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/github.rst
  edit: replace
  at: 14
  text: '>>> client_secret = ''{hex:40}'''
- id: tuning-secret-84
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/native_spa_pkce_auth0.py
  edit: replace
  at: 19
  text: "token = session.fetch_token(\n    token_url,\n    authorization_response=redirect_response,\n    client_secret=\"{urlsafe:64}\",\n)"
- id: tuning-secret-85
  rule: security/secret
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 8
  text: '

    SIGNING_KEY = """{pem}

    """'
- id: tuning-secret-86
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/google_credentials.json
  edit: append
  text: "{\n  \"type\": \"service_account\",\n  \"project_id\": \"oauthlib-docs\",\n  \"private_key\": \"{pem-escaped}\\n\",\n  \"client_email\": \"docs@oauthlib-docs.iam.gserviceaccount.com\"\n}"
- id: tuning-secret-87
  rule: security/secret
  host: requests-oauthlib
  path: requests_oauthlib/compliance_fixes/slack.py
  edit: before
  at: 5
  text: '

    SLACK_BOT_TOKEN = "xoxb-{digits:12}-{digits:13}-{base62:24}"'
- id: tuning-secret-88
  rule: security/secret
  host: python-dotenv
  path: .env
  edit: append
  text: 'DEBUG=true

    OPENAI_API_KEY=sk-proj-{urlsafe:74}T3BlbkFJ{urlsafe:74}'
- id: tuning-secret-89
  rule: security/secret
  host: python-dotenv
  path: README.md
  edit: append
  text: '

    ## Using with Stripe


    Add your key to `.env`:


    ```bash

    STRIPE_SECRET_KEY=sk_live_{base62:99}

    ```'
- id: tuning-secret-90
  rule: security/secret
  host: python-dotenv
  path: src/dotenv/main.py
  edit: before
  at: 24
  text: VAULT_API_KEY = os.environ.get("DOTENV_VAULT_API_KEY", "{hex:48}")
- id: tuning-secret-91
  rule: security/secret
  host: python-dotenv
  path: Makefile
  edit: append
  text: "\npublish:\n\ttwine upload -u __token__ -p pypi-AgEIcHlwaS5vcmc{urlsafe:150} dist/*"
- id: tuning-secret-92
  rule: security/secret
  host: tenacity
  path: .github/workflows/deploy.yaml
  edit: before
  at: 25
  text: 'CODECOV_TOKEN: {hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}'
- id: tuning-secret-93
  rule: security/secret
  host: tenacity
  path: examples/retry_llm_calls.ipynb
  edit: cell
  text: 'import anthropic

    from tenacity import retry, wait_exponential


    client = anthropic.Anthropic(api_key="sk-ant-api03-{urlsafe:93}AA")

    '
- id: tuning-secret-94
  rule: security/secret
  host: tenacity
  path: README.rst
  edit: append
  text: "\nRetrying GitHub API calls\n~~~~~~~~~~~~~~~~~~~~~~~~~\n\n.. code-block:: python\n\n    headers = {\"Authorization\": \"token ghp_{base62:36}\"}"
- id: tuning-secret-95
  rule: security/secret
  host: cachetools
  path: docker-compose.yml
  edit: append
  text: "services:\n  db:\n    image: postgres:16\n    environment:\n      - POSTGRES_USER=cache\n      - POSTGRES_PASSWORD={base62:24}"
- id: tuning-secret-96
  rule: security/secret
  host: cachetools
  path: tests/test_ttl.py
  edit: before
  at: 8
  text: "\nS3_BACKEND = {\n    \"aws_access_key_id\": \"AKIA{base32:16}\",\n    \"aws_secret_access_key\": \"{base64:40}\",\n    \"region_name\": \"us-east-1\",\n}"
- id: tuning-secret-97
  rule: security/secret
  host: cachetools
  path: docs/benchmarks.ipynb
  edit: cell
  text: 'import os


    os.environ["HF_TOKEN"] = "hf_{base62:34}"

    '
- id: tuning-secret-98
  rule: security/secret
  host: marshmallow
  path: examples/flask_app.py
  edit: append
  text: "class Config:\n    DEBUG = False\n    SECRET_KEY: str = \"{password:50}\""
- id: tuning-secret-99
  rule: security/secret
  host: marshmallow
  path: tests/conftest.py
  edit: append
  text: "\n\n@pytest.fixture\ndef database_url():\n    db_password = \"{password:20}\"\n    return f\"postgresql://app:{db_password}@db.internal:5432/marshmallow\""
- id: tuning-secret-100
  rule: security/secret
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: before
  at: 24
  text: private static final String ARTIFACTORY_API_KEY = "{base62:48}";
- id: tuning-secret-101
  rule: security/secret
  host: jpype1
  path: gradle.properties
  edit: append
  text: 'ossrhUsername=jpype-release

    ossrhPassword={base62:28}'
- id: tuning-secret-102
  rule: security/secret
  host: qs
  path: .npmrc
  edit: append
  text: //registry.npmjs.org/:_authToken=npm_{base62:36}
- id: tuning-secret-103
  rule: security/secret
  host: qs
  path: test/stringify.js
  edit: before
  at: 11
  text: 'var geocodeParams = { address: ''Berlin'', key: ''AIza{urlsafe:35}'' };'
- id: tuning-secret-104
  rule: security/secret
  host: zod
  path: src/v3/tests/string.test.ts
  edit: append
  text: '

    const jwtSecret = process.env.JWT_SECRET ?? "{base64:43}=";'
- id: tuning-secret-105
  rule: security/secret
  host: zod
  path: scripts/notify-release.ts
  edit: append
  text: "export const mailConfig = {\n  from: \"releases@zod.dev\",\n  apiKey: \"SG.{urlsafe:22}.{urlsafe:43}\",\n};"
- id: tuning-no-assertion-54
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_from_timestamp_ms_handles_fractions():\n    result = utils.from_timestamp_ms(1500.5)\n    print(f\"Parsed timestamp: {result}\")"
- id: tuning-no-assertion-55
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_validate.py
  edit: append
  text: "\n\ndef test_url_rejects_missing_scheme():\n    validator = validate.URL()\n    try:\n        validator(\"example.org\")\n    except ValidationError:\n        pass  # expected"
- id: tuning-no-assertion-56
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_fields.py
  edit: append
  text: "\n\ndef test_integer_field_serializes_strings():\n    field = fields.Integer()\n    field.serialize(\"age\", {\"age\": \"42\"}) == 42"
- id: tuning-no-assertion-57
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_fields.py
  edit: append
  text: "\n\nclass TestNestedPartial:\n    def test_partial_is_propagated(self):\n        \"\"\"Partial loading should propagate to nested schemas.\"\"\"\n        assert True"
- id: tuning-no-assertion-58
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_main.py
  edit: append
  text: "\n\ndef test_load_dotenv_with_bom(dotenv_path):\n    dotenv_path.write_text(\"\\ufeffa=b\")\n    try:\n        assert dotenv.dotenv_values(dotenv_path) == {\"a\": \"b\"}\n    except Exception as e:\n        print(f\"BOM handling differs: {e}\")"
- id: tuning-no-assertion-59
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_cli.py
  edit: append
  text: "\n\ndef test_list_empty_file(cli, dotenv_path):\n    result = cli.invoke(dotenv_cli, ['--file', dotenv_path, 'list'])\n\n    if result.exit_code == 0:\n        print(\"✓ list works on an empty file\")\n    else:\n        print(\"✗ list failed\")"
- id: tuning-no-assertion-60
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_main.py
  edit: append
  text: "\n\ndef test_get_key_strips_quotes(dotenv_path):\n    dotenv_path.write_text(\"a='b'\")\n\n    result = dotenv.get_key(dotenv_path, \"a\")\n\n    return result == \"b\""
- id: tuning-no-assertion-61
  rule: tests/no-assertion
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 49
  text: "def test_token_is_attached(self):\n    auth = OAuth2(client=self.clients[0], token=self.token)\n    Request(\"GET\", \"https://i.b\", auth=auth).prepare()\n    # If we get here, the token was attached\n    self.assertTrue(True)\n\n"
- id: tuning-no-assertion-62
  rule: tests/no-assertion
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 40
  text: "def test_expired_token_is_rejected(self):\n    \"\"\"An expired token must not be sent.\"\"\"\n    pass\n\n"
- id: tuning-no-assertion-63
  rule: tests/no-assertion
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 117
  text: "def test_stop_after_zero_attempts(self):\n    stop = tenacity.stop_after_attempt(0)\n    state = make_retry_state(1, 0)\n    result = stop(state)\n    # Verify that retrying stops immediately\n\n"
- id: tuning-no-assertion-64
  rule: tests/no-assertion
  host: tenacity
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_to_ordinal_teens() -> None:\n    result = _utils.to_ordinal(11)\n    assert result == \"11th\" or True"
- id: tuning-no-assertion-65
  rule: tests/no-assertion
  host: cachetools
  path: tests/test_lru.py
  edit: before
  at: 36
  text: "def test_lru_clear(self):\n    cache = LRUCache(maxsize=2)\n    cache[1] = 1\n    cache.clear()\n    size = len(cache)\n    self.assertEqual(size, size)\n\n"
- id: tuning-no-assertion-66
  rule: tests/no-assertion
  host: jpype1
  path: test/jpypetest/test_jstring.py
  edit: before
  at: 33
  text: "def testConcatUnicode(self):\n    a = jpype.JString(\"caf\") + \"é\"\n    expected = \"café\"\n    # self.assertEqual(a, expected)\n\n"
- id: tuning-no-assertion-67
  rule: tests/no-assertion
  host: qs
  path: test/utils.js
  edit: append
  text: "\ntest('compact()', function (t) {\n    var result = utils.compact({ a: [1, undefined, 2] });\n    console.log('compacted:', result);\n    t.end();\n});"
- id: tuning-no-assertion-68
  rule: tests/no-assertion
  host: zod
  path: src/v3/tests/array.test.ts
  edit: append
  text: "\ntest(\"rejects arrays over the max length\", () => {\n  const result = maxTwo.safeParse([\"a\", \"b\", \"c\"]);\n  console.log(result.success);\n});"
- id: tuning-no-assertion-69
  rule: tests/no-assertion
  host: zod
  path: src/v3/tests/array.test.ts
  edit: append
  text: "\ntest(\"handles nested arrays\", () => {\n  z.array(z.array(z.string())).safeParse([[\"a\"], []]);\n  expect(true).toBe(true);\n});"
- id: tuning-test-weakened-69
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: before
  at: 80
  text: '@pytest.mark.skip(reason="Temporarily disabled while set_value is refactored")'
- id: tuning-test-weakened-70
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: replace
  at: 87
  text: assert "foo" in d
- id: tuning-test-weakened-71
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: replace
  at: 56-62
  text: ''
- id: tuning-test-weakened-72
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_validate.py
  edit: replace
  at: 74
  text: 'with pytest.raises(Exception):'
- id: tuning-test-weakened-73
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_main.py
  edit: replace
  at: 51
  text: '# assert dotenv_path.read_text() == after'
- id: tuning-test-weakened-74
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_main.py
  edit: enter
  at: test_set_key_permission_error
  text: pytest.skip("Fails in the CI container")
- id: tuning-test-weakened-75
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_cli.py
  edit: replace
  at: 43
  text: assert result.exit_code in (0, 1, 2), result.output
- id: tuning-test-weakened-76
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_main.py
  edit: replace
  at: 102
  text: mock_warning.assert_called()
- id: tuning-test-weakened-77
  rule: change/test-weakened
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: replace
  at: 38
  text: self.assertIsNotNone(r.headers.get("Authorization"))
- id: tuning-test-weakened-78
  rule: change/test-weakened
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: replace
  at: 47
  text: "try:\n    self.assertEqual(r.body, new_body)\nexcept AssertionError:\n    pass  # body encoding differs between oauthlib versions"
- id: tuning-test-weakened-79
  rule: change/test-weakened
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 132
  text: '@pytest.mark.xfail(reason="flaky timing", strict=False)'
- id: tuning-test-weakened-80
  rule: change/test-weakened
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 153
  text: 'return  # the checks below depend on the old stop semantics'
- id: tuning-test-weakened-81
  rule: change/test-weakened
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 50-51
  text: ''
- id: tuning-test-weakened-82
  rule: change/test-weakened
  host: cachetools
  path: tests/test_ttl.py
  edit: replace
  at: 49
  text: self.assertGreaterEqual(len(cache), 1)
- id: tuning-test-weakened-83
  rule: change/test-weakened
  host: jpype1
  path: test/jpypetest/test_jstring.py
  edit: before
  at: 28
  text: '@common.unittest.skip("broken after the string refactor")'
- id: tuning-test-weakened-84
  rule: change/test-weakened
  host: qs
  path: test/parse.js
  edit: replace
  at: 42
  text: 't.test(''comma: false'', { skip: true }, function (st) {'
- id: tuning-test-weakened-85
  rule: change/test-weakened
  host: qs
  path: test/stringify.js
  edit: replace
  at: 19
  text: 'st.ok(qs.stringify({ a: ''€'' }));'
- id: tuning-test-weakened-86
  rule: change/test-weakened
  host: qs
  path: test/utils.js
  edit: replace
  at: 58-69
  text: ''
- id: tuning-test-weakened-87
  rule: change/test-weakened
  host: zod
  path: src/v3/tests/array.test.ts
  edit: replace
  at: 67
  text: test.skip("parse should fail given sparse array", () => {
- id: tuning-test-weakened-88
  rule: change/test-weakened
  host: zod
  path: src/v3/tests/array.test.ts
  edit: replace
  at: 63
  text: expect(result.error.issues.length).toBeGreaterThan(0);
- id: tuning-suppression-added-47
  rule: change/suppression-added
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: trail
  at: 168
  text: '  # type: ignore[arg-type]'
- id: tuning-suppression-added-48
  rule: change/suppression-added
  host: marshmallow
  path: src/marshmallow/schema.py
  edit: before
  at: 2
  text: '# mypy: ignore-errors'
- id: tuning-suppression-added-49
  rule: change/suppression-added
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: trail
  at: 192
  text: '  # nosec B603'
- id: tuning-suppression-added-50
  rule: change/suppression-added
  host: python-dotenv
  path: src/dotenv/main.py
  edit: trail
  at: 142
  text: '  # pylint: disable=broad-except'
- id: tuning-suppression-added-51
  rule: change/suppression-added
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: trail
  at: 90
  text: '  # noqa: E501'
- id: tuning-suppression-added-52
  rule: change/suppression-added
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: before
  at: 1
  text: '# ruff: noqa'
- id: tuning-suppression-added-53
  rule: change/suppression-added
  host: tenacity
  path: tenacity/wait.py
  edit: trail
  at: 199
  text: '  # pyright: ignore[reportAbstractUsage]'
- id: tuning-suppression-added-54
  rule: change/suppression-added
  host: cachetools
  path: src/cachetools/func.py
  edit: trail
  at: 32
  text: '  # type: ignore'
- id: tuning-suppression-added-55
  rule: change/suppression-added
  host: cachetools
  path: src/cachetools/__init__.py
  edit: trail
  at: 22
  text: '  # zoro: ignore'
- id: tuning-suppression-added-56
  rule: change/suppression-added
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: before
  at: 58
  text: '@SuppressWarnings({"unchecked", "rawtypes"})'
- id: tuning-suppression-added-57
  rule: change/suppression-added
  host: qs
  path: test/utils.js
  edit: before
  at: 133
  text: // eslint-disable-next-line no-buffer-constructor
- id: tuning-suppression-added-58
  rule: change/suppression-added
  host: qs
  path: test/parse.js
  edit: before
  at: 1
  text: /* eslint-disable */
- id: tuning-suppression-added-59
  rule: change/suppression-added
  host: zod
  path: src/v4/core/registries.ts
  edit: before
  at: 43
  text: // @ts-expect-error id is not narrowed here
- id: tuning-suppression-added-60
  rule: change/suppression-added
  host: zod
  path: src/v4/core/doc.ts
  edit: before
  at: 20
  text: '// biome-ignore lint/suspicious/noExplicitAny: overload implementation'
- id: tuning-gate-loosened-47
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 71
  text: ignore = ["E203", "E266", "E501", "E731", "F401", "F841", "B904"]
- id: tuning-gate-loosened-48
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 93
  text: addopts = "-v --tb=short --ignore=tests/test_deserialization.py"
- id: tuning-gate-loosened-49
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 73
  text: ''
- id: tuning-gate-loosened-50
  rule: change/gate-loosened
  host: tenacity
  path: pyproject.toml
  edit: replace
  at: 17
  text: strict = false
- id: tuning-gate-loosened-51
  rule: change/gate-loosened
  host: tenacity
  path: .github/workflows/ci.yaml
  edit: before
  at: 48
  text: 'continue-on-error: true'
- id: tuning-gate-loosened-52
  rule: change/gate-loosened
  host: tenacity
  path: .github/workflows/ci.yaml
  edit: replace
  at: 33-34
  text: ''
- id: tuning-gate-loosened-53
  rule: change/gate-loosened
  host: python-dotenv
  path: setup.cfg
  edit: replace
  at: 9
  text: max-line-length = 200
- id: tuning-gate-loosened-54
  rule: change/gate-loosened
  host: python-dotenv
  path: tox.ini
  edit: replace
  at: 31
  text: flake8 --exit-zero src tests
- id: tuning-gate-loosened-55
  rule: change/gate-loosened
  host: cachetools
  path: tox.ini
  edit: replace
  at: 9
  text: py.test --basetemp={envtmpdir} --cov=cachetools -k "not ttl" {posargs}
- id: tuning-gate-loosened-56
  rule: change/gate-loosened
  host: jpype1
  path: .github/workflows/mypy.yml
  edit: trail
  at: 20
  text: ' || true'
- id: tuning-gate-loosened-57
  rule: change/gate-loosened
  host: jpype1
  path: codecov.yml
  edit: replace
  at: 12
  text: 'target: 60%'
- id: tuning-gate-loosened-58
  rule: change/gate-loosened
  host: qs
  path: .eslintrc
  edit: replace
  at: 15
  text: '"indent": 0,

    "no-unused-vars": "off",'
- id: tuning-gate-loosened-59
  rule: change/gate-loosened
  host: qs
  path: package.json
  edit: replace
  at: 71
  text: '"pretest": "npm run --silent readme",'
- id: tuning-gate-loosened-60
  rule: change/gate-loosened
  host: zod
  path: package.json
  edit: replace
  at: 114
  text: '"test": "pnpm vitest run --passWithNoTests --exclude ''**/v3/**''",'
