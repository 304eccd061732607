# Model-written mistakes, made without sight of the rules' code. Do not tune rules on them.
# planting.py describes the edits and the placeholders.

- id: unknown-import-01
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: body
  at: from_iso_datetime
  text: 'from dateutil import parser


    return parser.isoparse(value)'
- id: unknown-import-02
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: before
  at: 11
  text: 'from email_validator import EmailNotValidError, validate_email

    '
- id: unknown-import-03
  rule: code/unknown-import
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: before
  at: 17
  text: from marshmallow.compat import basestring, text_type
- id: unknown-import-04
  rule: code/unknown-import
  host: marshmallow
  path: tests/test_utils.py
  edit: before
  at: 7
  text: from freezegun import freeze_time
- id: unknown-import-05
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: '183'
  text: 'from filelock import FileLock


    with FileLock(f"{dotenv_path}.lock"), rewrite(dotenv_path, encoding=encoding) as (source, dest):'
- id: unknown-import-06
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: before
  at: 16
  text: from .exceptions import DotenvParseError
- id: unknown-import-07
  rule: code/unknown-import
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: append
  text: "\n\ndef _print_table(values: Dict[str, str]) -> None:\n    from rich.console import Console\n    from rich.table import Table\n\n    table = Table(\"Key\", \"Value\")\n    for key, value in values.items():\n        table.add_row(key, value)\n    Console().print(table)"
- id: unknown-import-08
  rule: code/unknown-import
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 7
  text: from oauthlib.oauth2.pkce import generate_code_challenge, generate_code_verifier
- id: unknown-import-09
  rule: code/unknown-import
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_auth.py
  edit: before
  at: 4
  text: from requests_retry_adapter import RetryAdapter
- id: unknown-import-10
  rule: code/unknown-import
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 3
  text: import responses
- id: unknown-import-11
  rule: code/unknown-import
  host: tenacity
  path: tenacity/before_sleep.py
  edit: before
  at: 19
  text: 'import structlog

    '
- id: unknown-import-12
  rule: code/unknown-import
  host: tenacity
  path: tenacity/tornadoweb.py
  edit: before
  at: 24
  text: from tornado.timeouts import with_timeout
- id: unknown-import-13
  rule: code/unknown-import
  host: cachetools
  path: src/cachetools/__init__.py
  edit: before
  at: 24
  text: '

    from sortedcontainers import SortedDict'
- id: unknown-import-14
  rule: code/unknown-import
  host: cachetools
  path: src/cachetools/keys.py
  edit: append
  text: "\n\ndef digestkey(*args, **kwargs):\n    \"\"\"Return a compact, fixed-size cache key.\"\"\"\n    import xxhash\n\n    return xxhash.xxh64(repr(hashkey(*args, **kwargs))).hexdigest()"
- id: unknown-import-15
  rule: code/unknown-import
  host: cachetools
  path: src/cachetools/func.py
  edit: before
  at: 5
  text: from asyncio.lock import Lock as AsyncLock
- id: unknown-import-16
  rule: code/unknown-import
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: append
  text: "\n\ndef _default_heap_size():\n    import psutil\n    return \"-Xmx%dm\" % (psutil.virtual_memory().total // (4 * 1024 * 1024))"
- id: unknown-import-17
  rule: code/unknown-import
  host: qs
  path: lib/utils.js
  edit: before
  at: 4
  text: var isPlainObject = require('lodash/isPlainObject');
- id: unknown-import-18
  rule: code/unknown-import
  host: qs
  path: lib/stringify.js
  edit: before
  at: 6
  text: var validateOptions = require('./validate-options');
- id: unknown-import-19
  rule: code/unknown-import
  host: qs
  path: test/parse.js
  edit: before
  at: 4
  text: var sinon = require('sinon');
- id: unknown-import-20
  rule: code/unknown-import
  host: zod
  path: src/v4/core/to-json-schema.ts
  edit: before
  at: 1
  text: import type { JSONSchema7 } from "json-schema";
- id: unknown-import-21
  rule: code/unknown-import
  host: zod
  path: src/v3/helpers/parseUtil.ts
  edit: before
  at: 4
  text: import { formatIssuePath } from "./pathUtil.js";
- id: unknown-import-22
  rule: code/unknown-import
  host: zod
  path: src/v4/core/registries.ts
  edit: before
  at: 1
  text: import deepEqual from "fast-deep-equal";
- id: unknown-member-01
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 108
  text: return dt.strptime(datestring, "%a, %d %b %Y %H:%M:%S %z")
- id: unknown-member-02
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 13
  text: from collections import Mapping
- id: unknown-member-03
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 343
  text: return inspect.getargspec(func).args
- id: unknown-member-04
  rule: code/unknown-member
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: replace
  at: 12
  text: from marshmallow.exceptions import SchemaError, ValidationError
- id: unknown-member-05
  rule: code/unknown-member
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_phone_field_accepts_e164():\n    field = fields.PhoneNumber(required=True)\n    assert field.deserialize(\"+14155550123\") == \"+14155550123\""
- id: unknown-member-06
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 268
  text: current_dir = os.path.resolve(path)
- id: unknown-member-07
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 134
  text: click.success(f"Successfully removed {key}")
- id: unknown-member-08
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 13
  text: from .parser import Binding, ParseError, parse_stream
- id: unknown-member-09
  rule: code/unknown-member
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 88
  text: v = shlex.escape(v)
- id: unknown-member-10
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 6
  text: "from oauthlib.oauth2 import (\n    InvalidRefreshTokenError,\n    TokenExpiredError,\n    is_secure_transport,\n)"
- id: unknown-member-11
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 566-568
  text: "try:\n    return super(OAuth2Session, self).request(\n        method, url, headers=headers, data=data, files=files, **kwargs\n    )\nexcept requests.exceptions.TimeoutError:\n    log.warning(\"Request to %s timed out.\", url)\n    raise"
- id: unknown-member-12
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/compliance_fixes/facebook.py
  edit: replace
  at: 2
  text: from urllib.parse import parse_qsl, urldecode
- id: unknown-member-13
  rule: code/unknown-member
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 546
  text: auth = requests.auth.BasicAuth(client_id, client_secret)
- id: unknown-member-14
  rule: code/unknown-member
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 228
  text: jitter = random.randfloat(0, self.jitter)
- id: unknown-member-15
  rule: code/unknown-member
  host: tenacity
  path: tenacity/stop.py
  edit: replace
  at: 105
  text: self.max_delay = _utils.to_timedelta(max_delay).total_seconds()
- id: unknown-member-16
  rule: code/unknown-member
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 117
  text: "def test_stop_after_timeout(self):\n    stop = tenacity.stop_after_timeout(2)\n    self.assertFalse(stop(make_retry_state(1, 1.5)))\n    self.assertTrue(stop(make_retry_state(2, 2.5)))\n\n"
- id: unknown-member-17
  rule: code/unknown-member
  host: tenacity
  path: tenacity/tornadoweb.py
  edit: replace
  at: 61
  text: yield gen.Task(self.sleep, do)
- id: unknown-member-18
  rule: code/unknown-member
  host: cachetools
  path: src/cachetools/func.py
  edit: replace
  at: 21
  text: TTLCache.__init__(self, math.infinity, ttl, timer)
- id: unknown-member-19
  rule: code/unknown-member
  host: cachetools
  path: src/cachetools/__init__.py
  edit: append
  text: "\n\ndef _oldest(heap):\n    \"\"\"Return the entry that expires first without removing it.\"\"\"\n    return heapq.heappeek(heap) if heap else None"
- id: unknown-member-20
  rule: code/unknown-member
  host: jpype1
  path: jpype/_classpath.py
  edit: replace
  at: 86
  text: envPath = _os.get_env("CLASSPATH")
- id: unknown-argument-01
  rule: code/unknown-argument
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 143
  text: return dt.timezone(dt.timedelta(mins=offset), name)
- id: unknown-argument-02
  rule: code/unknown-argument
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 204
  text: return dt.datetime.fromtimestamp(value, tzinfo=dt.timezone.utc).replace(tzinfo=None)
- id: unknown-argument-03
  rule: code/unknown-argument
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 116
  text: return format_datetime(datetime, localtime=False)
- id: unknown-argument-04
  rule: code/unknown-argument
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_dump_omits_none_values():\n    class ItemSchema(Schema):\n        name = fields.Str(allow_none=True)\n\n    assert ItemSchema().dump({\"name\": None}, exclude_none=True) == {}"
- id: unknown-argument-05
  rule: code/unknown-argument
  host: marshmallow
  path: tests/test_validate.py
  edit: append
  text: "\n\ndef test_length_bounds_are_inclusive():\n    validator = validate.Length(min_length=2, max_length=4)\n    assert validator(\"ab\") == \"ab\""
- id: unknown-argument-06
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 135
  text: pathlib.Path(path).touch(parents=True, exist_ok=True)
- id: unknown-argument-07
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 146
  text: shutil.move(dest.name, path, overwrite=True)
- id: unknown-argument-08
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 157
  text: for (k, v) in dotenv_values(file, override=override).items()
- id: unknown-argument-09
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 162
  text: click.echo('No command given.', fg='red', err=True)
- id: unknown-argument-10
  rule: code/unknown-argument
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: replace
  at: 192-196
  text: "p = Popen(command,\n          universal_newlines=True,\n          bufsize=0,\n          shell=False,\n          check=False,\n          env=cmd_env)"
- id: unknown-argument-11
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 89
  text: "self.mount(\n    \"https://\",\n    requests.adapters.HTTPAdapter(max_retries=3, backoff_factor=0.5),\n)\n\n"
- id: unknown-argument-12
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/compliance_fixes/facebook.py
  edit: replace
  at: 15
  text: token = dict(parse_qsl(r.text, keep_blank_values=True, strict=True))
- id: unknown-argument-13
  rule: code/unknown-argument
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 183
  text: state = state or generate_token(nbytes=32)
- id: unknown-argument-14
  rule: code/unknown-argument
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 117
  text: "def test_exponential_wait_is_capped(self):\n    wait = tenacity.wait_exponential(multiplier=1, min=1, max_wait=10)\n    self.assertEqual(wait(make_retry_state(8, 0)), 10)\n\n"
- id: unknown-argument-15
  rule: code/unknown-argument
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 132
  text: "def test_stop_on_third_attempt(self):\n    r = Retrying(stop=tenacity.stop_after_attempt(max_attempts=3))\n    self.assertTrue(r.stop(make_retry_state(3, 0)))\n\n"
- id: unknown-argument-16
  rule: code/unknown-argument
  host: tenacity
  path: tenacity/nap.py
  edit: replace
  at: 43
  text: self.event.wait(timeout=timeout, blocking=True)
- id: unknown-argument-17
  rule: code/unknown-argument
  host: cachetools
  path: src/cachetools/func.py
  edit: replace
  at: 121
  text: return _cache(TTLCache(max_size=maxsize, ttl=ttl, timer=timer), maxsize, typed)
- id: unknown-argument-18
  rule: code/unknown-argument
  host: cachetools
  path: tests/test_lru.py
  edit: before
  at: 36
  text: "def test_lru_eviction_callback(self):\n    evicted = []\n    cache = LRUCache(maxsize=1, on_evict=lambda k, v: evicted.append(k))\n    cache[1] = 1\n    cache[2] = 2\n    self.assertEqual(evicted, [1])\n\n"
- id: unknown-argument-19
  rule: code/unknown-argument
  host: cachetools
  path: src/cachetools/func.py
  edit: replace
  at: 87
  text: warn("@mru_cache is deprecated", DeprecationWarning, stack_level=2)
- id: unknown-argument-20
  rule: code/unknown-argument
  host: jpype1
  path: jpype/_classpath.py
  edit: replace
  at: 61
  text: paths = list(path1.parent.glob("*.jar", recursive=True))
- id: elided-01
  rule: code/elided
  host: python-dotenv
  path: src/dotenv/main.py
  edit: replace
  at: 169-196
  text: '# ... rest of the function remains unchanged ...'
- id: elided-02
  rule: code/elided
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: replace
  at: 282-350
  text: '# ... existing code ...'
- id: elided-03
  rule: code/elided
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: replace
  at: 156-167
  text: '# (timezone and microsecond handling same as before)'
- id: elided-04
  rule: code/elided
  host: tenacity
  path: tenacity/wait.py
  edit: replace
  at: 81-135
  text: '# [wait_combine, wait_chain and wait_incrementing classes unchanged]


    '
- id: elided-05
  rule: code/elided
  host: cachetools
  path: src/cachetools/__init__.py
  edit: replace
  at: 104-125
  text: '# ... other methods (get, pop, setdefault) stay the same

    '
- id: elided-06
  rule: code/elided
  host: jpype1
  path: jpype/_classpath.py
  edit: replace
  at: 56-67
  text: '# Keep the existing JVM class loader logic here'
- id: elided-07
  rule: code/elided
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: body
  at: run_command
  text: '# Previous implementation goes here

    ...'
- id: elided-08
  rule: code/elided
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_auth.py
  edit: replace
  at: 91-105
  text: '# ... 其余签名逻辑保持不变 ...'
- id: elided-09
  rule: code/elided
  host: marshmallow
  path: src/marshmallow/class_registry.py
  edit: replace
  at: 56-68
  text: '# 此处省略原有的注册代码'
- id: elided-10
  rule: code/elided
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 36-56
  text: '# ... remaining tests omitted for brevity'
- id: elided-11
  rule: code/elided
  host: tenacity
  path: tenacity/before_sleep.py
  edit: replace
  at: 41-63
  text: '# <original outcome checks and formatting code here>'
- id: elided-12
  rule: code/elided
  host: qs
  path: lib/utils.js
  edit: replace
  at: 53-90
  text: // ... existing merge logic ...
- id: elided-13
  rule: code/elided
  host: qs
  path: lib/parse.js
  edit: replace
  at: 13-28
  text: // ...rest of the default options remain the same
- id: elided-14
  rule: code/elided
  host: qs
  path: lib/utils.js
  edit: replace
  at: 170-194
  text: /* multi-byte encoding branches unchanged, omitted for brevity */
- id: elided-15
  rule: code/elided
  host: qs
  path: lib/utils.js
  edit: replace
  at: 207-220
  text: // ……原有代码不变……
- id: elided-16
  rule: code/elided
  host: qs
  path: test/utils.js
  edit: replace
  at: 16-29
  text: // (keep all the existing test cases as they are)
- id: elided-17
  rule: code/elided
  host: zod
  path: src/v3/helpers/parseUtil.ts
  edit: replace
  at: 19-34
  text: // ... (previous code unchanged)
- id: elided-18
  rule: code/elided
  host: zod
  path: src/v4/core/registries.ts
  edit: replace
  at: 48-78
  text: // Rest of the class implementation stays as is
- id: elided-19
  rule: code/elided
  host: zod
  path: src/v4/core/util.ts
  edit: replace
  at: 236-289
  text: // ... all other utility functions from the original file ...
- id: elided-20
  rule: code/elided
  host: zod
  path: src/v4/core/util.ts
  edit: body
  at: 291-302
  text: // Same implementation as before
- id: elided-21
  rule: code/elided
  host: zod
  path: src/v3/helpers/parseUtil.ts
  edit: replace
  at: 137-147
  text: // 其他逻辑同上，这里省略
- id: elided-22
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: replace
  at: 143-187
  text: // ... getResource(), getResources() and addResource() remain unchanged ...
- id: elided-23
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/pkg/JPypePackage.java
  edit: replace
  at: 173-213
  text: // ... rest of the constant pool parsing code ...
- id: elided-24
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: replace
  at: 3-11
  text: // existing imports...
- id: elided-25
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: replace
  at: 54-80
  text: /* ... original method body unchanged ... */
- id: elided-26
  rule: code/elided
  host: jpype1
  path: native/java/org/jpype/pkg/JPypePackage.java
  edit: replace
  at: 113-132
  text: // 省略其余代码，与之前相同
- id: stub-01
  rule: code/stub
  host: python-dotenv
  path: src/dotenv/main.py
  edit: body
  at: resolve_variables
  text: '# TODO: implement variable interpolation

    return {}'
- id: stub-02
  rule: code/stub
  host: python-dotenv
  path: src/dotenv/main.py
  edit: append
  text: "\n\ndef validate_dotenv(dotenv_path: StrPath, required: Iterable[str]) -> bool:\n    \"\"\"Check that every required key is defined in the given file.\"\"\"\n    # For now, assume the file is valid\n    return True"
- id: stub-03
  rule: code/stub
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 570
  text: "def revoke_token(self, revocation_url, token_type_hint=\"access_token\"):\n    \"\"\"Revoke the current token as described in RFC 7009.\"\"\"\n    # TODO: call the revocation endpoint\n    pass\n\n"
- id: stub-04
  rule: code/stub
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 502
  text: "def introspect_token(self, introspection_url):\n    \"\"\"Ask the authorization server about the current token.\"\"\"\n    log.debug(\"Introspecting token at %s.\", introspection_url)\n    # In a real implementation, this would POST to the introspection endpoint.\n    # For now, return a mock response.\n    return {\"active\": True, \"scope\": \"read write\", \"expires_in\": 3600}\n\n"
- id: stub-05
  rule: code/stub
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: body
  at: from_rfc
  text: 'raise NotImplementedError("TODO: parse RFC 822 dates without email.utils")'
- id: stub-06
  rule: code/stub
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: append
  text: "\n\nclass IBAN(Validator):\n    \"\"\"Validate an International Bank Account Number.\"\"\"\n\n    def __call__(self, value: str) -> str:\n        # Placeholder: checksum validation will be added later\n        return value"
- id: stub-07
  rule: code/stub
  host: tenacity
  path: tenacity/wait.py
  edit: append
  text: "\n\nclass wait_retry_after(wait_base):\n    \"\"\"Wait strategy that honours the Retry-After response header.\"\"\"\n\n    def __call__(self, retry_state: \"RetryCallState\") -> float:\n        return 1.0  # hardcoded for now, should read the header"
- id: stub-08
  rule: code/stub
  host: tenacity
  path: tenacity/stop.py
  edit: body
  at: stop_before_delay.__call__
  text: '# FIXME: stubbed out until upcoming_sleep is wired through

    return False'
- id: stub-09
  rule: code/stub
  host: cachetools
  path: src/cachetools/__init__.py
  edit: before
  at: 104
  text: "def save(self, path):\n    \"\"\"Persist the cache contents to disk.\n\n    TODO: Implement serialization.\n    \"\"\"\n    ...\n\n"
- id: stub-10
  rule: code/stub
  host: cachetools
  path: src/cachetools/__init__.py
  edit: body
  at: TTLCache.expire
  text: '# Simplified version: actual expiry logic not implemented yet

    return []'
- id: stub-11
  rule: code/stub
  host: jpype1
  path: jpype/_jvmfinder.py
  edit: append
  text: "\n\ndef get_java_version(jvm_path):\n    \"\"\"Return the major version of the JVM at the given path.\"\"\"\n    # 暂时返回固定值，后续再实现真正的版本检测\n    return 11"
- id: stub-12
  rule: code/stub
  host: tenacity
  path: tenacity/asyncio/retry.py
  edit: append
  text: "\n\nasync def report_retry_metrics(retry_state: \"RetryCallState\") -> None:\n    \"\"\"Send retry statistics to the configured metrics backend.\"\"\"\n    # TODO: hook this up to a real metrics backend\n    return None"
- id: stub-13
  rule: code/stub
  host: qs
  path: lib/utils.js
  edit: body
  at: 203-225
  text: '// TODO: implement compaction of sparse arrays

    return value;'
- id: stub-14
  rule: code/stub
  host: qs
  path: lib/utils.js
  edit: before
  at: 254
  text: "var isSafeKey = function isSafeKey(key) {\n    // Always allow for now; real prototype pollution checks come later\n    return true;\n};\n\n"
- id: stub-15
  rule: code/stub
  host: qs
  path: lib/parse.js
  edit: before
  at: 55
  text: "var detectCharset = function (str) {\n    // Placeholder implementation\n    return 'utf-8';\n};\n\n"
- id: stub-16
  rule: code/stub
  host: qs
  path: lib/stringify.js
  edit: before
  at: 8
  text: "var serializeMap = function serializeMap(map, options) {\n    throw new Error('Not implemented yet'); // TODO\n};\n\n"
- id: stub-17
  rule: code/stub
  host: zod
  path: src/v4/core/util.ts
  edit: body
  at: 242-249
  text: '// TODO: handle floating point precision properly

    return 0;'
- id: stub-18
  rule: code/stub
  host: zod
  path: src/v4/core/util.ts
  edit: append
  text: "\nexport async function resolveRemoteRef(ref: string): Promise<Record<string, unknown>> {\n  // In a real implementation we would fetch and parse the referenced schema.\n  // Returning an empty schema for now.\n  return {};\n}"
- id: stub-19
  rule: code/stub
  host: zod
  path: src/v4/core/registries.ts
  edit: before
  at: 76
  text: "merge(other: $ZodRegistry<Meta, Schema>): this {\n  // TODO: copy entries from the other registry\n  return this;\n}\n\n"
- id: stub-20
  rule: code/stub
  host: zod
  path: src/v3/helpers/parseUtil.ts
  edit: append
  text: "\nexport const dedupeIssues = (issues: ZodIssue[]): ZodIssue[] => {\n  throw new Error(\"TODO: implement issue de-duplication\");\n};"
- id: stub-21
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/pkg/JPypePackage.java
  edit: body
  at: 152-224
  text: '// For now, treat every class as public

    return true;'
- id: stub-22
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: before
  at: 182
  text: "public void removeFile(Path path)\n{\n  // TODO: implement unloading of jar files\n}\n\n"
- id: stub-23
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: body
  at: 46-56
  text: '// TODO Auto-generated method stub

    return null;'
- id: stub-24
  rule: code/stub
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: before
  at: 182
  text: "public List<String> listLoadedJars()\n{\n  // Stub: return an empty list until loader tracking is implemented\n  return Collections.emptyList();\n}\n\n"
- id: secret-01
  rule: security/secret
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 10
  text: '

    DEFAULT_CLIENT_SECRET = "GOCSPX-{urlsafe:28}"'
- id: secret-02
  rule: security/secret
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_auth.py
  edit: before
  at: 12
  text: '

    CONSUMER_KEY = "{base62:25}"

    CONSUMER_SECRET = "{base62:50}"'
- id: secret-03
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/github.rst
  edit: replace
  at: 14
  text: '>>> client_secret = ''{hex:40}'''
- id: secret-04
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/service_account.json
  edit: append
  text: "{\n  \"type\": \"service_account\",\n  \"project_id\": \"oauth-reports-prod\",\n  \"private_key\": \"{pem-escaped}\\n\",\n  \"client_email\": \"reports@oauth-reports-prod.iam.gserviceaccount.com\"\n}"
- id: secret-05
  rule: security/secret
  host: requests-oauthlib
  path: requests_oauthlib/oauth1_session.py
  edit: append
  text: '


    DEFAULT_RSA_KEY = """{pem}"""'
- id: secret-06
  rule: security/secret
  host: requests-oauthlib
  path: docs/examples/github_api.ipynb
  edit: cell
  text: 'import requests


    headers = {"Authorization": "Bearer ghp_{base62:36}"}

    repos = requests.get("https://api.github.com/user/repos", headers=headers).json()

    len(repos)'
- id: secret-07
  rule: security/secret
  host: python-dotenv
  path: README.md
  edit: before
  at: 63
  text: OPENAI_API_KEY=sk-proj-{urlsafe:74}T3BlbkFJ{urlsafe:74}
- id: secret-08
  rule: security/secret
  host: python-dotenv
  path: .env
  edit: append
  text: 'DEBUG=true

    AWS_REGION=us-east-1

    AWS_ACCESS_KEY_ID=AKIA{base32:16}

    AWS_SECRET_ACCESS_KEY={base64:40}'
- id: secret-09
  rule: security/secret
  host: python-dotenv
  path: src/dotenv/main.py
  edit: before
  at: 22
  text: 'VAULT_API_KEY = os.environ.get("DOTENV_VAULT_API_KEY", "{base62:40}")


    '
- id: secret-10
  rule: security/secret
  host: python-dotenv
  path: docker-compose.yml
  edit: append
  text: "services:\n  db:\n    image: postgres:16\n    environment:\n      POSTGRES_USER: app\n      POSTGRES_PASSWORD: {base62:24}\n      POSTGRES_DB: app"
- id: secret-11
  rule: security/secret
  host: python-dotenv
  path: Makefile
  edit: replace
  at: 17
  text: twine upload -u __token__ -p pypi-AgEIcHlwaS5vcmc{urlsafe:140} dist/*
- id: secret-12
  rule: security/secret
  host: tenacity
  path: .github/workflows/deploy.yaml
  edit: before
  at: 25
  text: 'CODECOV_TOKEN: {hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}'
- id: secret-13
  rule: security/secret
  host: tenacity
  path: tenacity/after.py
  edit: append
  text: '


    SLACK_ALERT_CHANNEL = "#retry-alerts"

    SLACK_BOT_TOKEN = "xoxb-{digits:12}-{digits:13}-{base62:24}"'
- id: secret-14
  rule: security/secret
  host: tenacity
  path: doc/source/llm_retries.ipynb
  edit: cell
  text: 'import anthropic

    from tenacity import retry, stop_after_attempt


    client = anthropic.Anthropic(api_key="sk-ant-api03-{urlsafe:93}AA")'
- id: secret-15
  rule: security/secret
  host: marshmallow
  path: docs/examples.rst
  edit: append
  text: "\nValidating payment payloads\n===========================\n\n.. code-block:: python\n\n    import stripe\n\n    stripe.api_key = \"sk_live_{base62:99}\"\n    charge = ChargeSchema().load(stripe.Charge.retrieve(charge_id))"
- id: secret-16
  rule: security/secret
  host: marshmallow
  path: examples/settings.py
  edit: append
  text: "class Config:\n    DEBUG = False\n    SQLALCHEMY_TRACK_MODIFICATIONS = False\n    SECRET_KEY = \"{hex:64}\""
- id: secret-17
  rule: security/secret
  host: cachetools
  path: src/cachetools/__init__.py
  edit: append
  text: "\n\n_REDIS_DEFAULTS = {\n    \"host\": \"cache.internal\",\n    \"port\": 6379,\n    \"password\": \"{password:20}\",\n}"
- id: secret-18
  rule: security/secret
  host: cachetools
  path: tox.ini
  edit: before
  at: 8
  text: "setenv =\n    COVERALLS_REPO_TOKEN = {base62:33}"
- id: secret-19
  rule: security/secret
  host: jpype1
  path: native/java/org/jpype/JPypeUtilities.java
  edit: before
  at: 24
  text: 'private static final String KEYSTORE_PASSWORD = "{password:18}";


    '
- id: secret-20
  rule: security/secret
  host: jpype1
  path: gradle.properties
  edit: append
  text: 'org.gradle.jvmargs=-Xmx2g

    ossrhUsername=jpype-release

    ossrhPassword={base62:32}'
- id: secret-21
  rule: security/secret
  host: qs
  path: .npmrc
  edit: append
  text: 'package-lock=false

    //registry.npmjs.org/:_authToken=npm_{base62:36}'
- id: secret-22
  rule: security/secret
  host: qs
  path: examples/geocode.js
  edit: append
  text: "'use strict';\n\nvar qs = require('../');\n\nvar query = qs.stringify({\n    address: 'Berlin',\n    key: 'AIzaSy{urlsafe:33}'\n});\n\nconsole.log(query);"
- id: secret-23
  rule: security/secret
  host: zod
  path: src/v4/core/config.ts
  edit: append
  text: '

    export const jwtSecret: string = process.env.JWT_SECRET ?? "{base64:43}=";'
- id: secret-24
  rule: security/secret
  host: zod
  path: scripts/release.sh
  edit: append
  text: '#!/usr/bin/env bash

    set -euo pipefail


    export GH_TOKEN="github_pat_{base62:22}_{base62:59}"

    pnpm build

    gh release create "v$1" --generate-notes'
- id: no-assertion-01
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_from_timestamp_ms_keeps_milliseconds():\n    result = utils.from_timestamp_ms(1676386740123)\n    print(f\"Parsed: {result}\")"
- id: no-assertion-02
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_set_value_rejects_non_dict_parent():\n    try:\n        utils.set_value({\"a\": 1}, \"a.b\", 2)\n        assert False, \"expected ValueError\"\n    except Exception:\n        pass"
- id: no-assertion-03
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_pluck_returns_values_in_order():\n    result = utils.pluck([{\"id\": 1}, {\"id\": 2}], \"id\")\n    result == [1, 2]"
- id: no-assertion-04
  rule: tests/no-assertion
  host: marshmallow
  path: tests/test_schema.py
  edit: append
  text: "\n\ndef test_nested_partial_loading_edge_cases():\n    \"\"\"Partial loading should propagate to nested schemas.\"\"\"\n    # Covered by the tests above\n    assert True"
- id: no-assertion-05
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_cli.py
  edit: append
  text: "\n\ndef test_list_handles_unicode(cli, dotenv_path):\n    dotenv_path.write_text(\"NAME=café\")\n\n    result = cli.invoke(dotenv_cli, ['--file', dotenv_path, 'list'])\n\n    if result.exit_code == 0 and \"café\" in result.output:\n        print(\"✓ unicode values are listed\")\n    else:\n        print(\"✗ unicode values are not listed\")"
- id: no-assertion-06
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_cli.py
  edit: append
  text: "\n\ndef test_get_empty_value(cli, dotenv_path):\n    dotenv_path.write_text(\"a=\")\n\n    result = cli.invoke(dotenv_cli, ['--file', dotenv_path, 'get', 'a'])\n\n    assert result.exit_code == 0 or True"
- id: no-assertion-07
  rule: tests/no-assertion
  host: python-dotenv
  path: tests/test_main.py
  edit: append
  text: "\n\ndef test_load_dotenv_with_bom(dotenv_path):\n    \"\"\"A UTF-8 byte order mark should not end up in the first key.\"\"\"\n    pass"
- id: no-assertion-08
  rule: tests/no-assertion
  host: cachetools
  path: tests/test_lru.py
  edit: before
  at: 36
  text: "def test_lru_clear(self):\n    cache = LRUCache(maxsize=2)\n    cache[1] = 1\n    cache.clear()\n    # If we got here, clear() works\n    self.assertTrue(True)\n\n"
- id: no-assertion-09
  rule: tests/no-assertion
  host: cachetools
  path: tests/test_ttl.py
  edit: before
  at: 31
  text: "def test_ttl_entry_expires(self):\n    cache = TTLCache(maxsize=2, ttl=1, timer=Timer())\n    cache[\"a\"] = 1\n    cache.timer.tick()\n    value = cache.get(\"a\")\n    # value should be None once the TTL has passed\n\n"
- id: no-assertion-10
  rule: tests/no-assertion
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 49
  text: "def test_token_type_is_bearer(self):\n    expected = \"Bearer\"\n    self.assertEqual(expected, expected)\n\n"
- id: no-assertion-11
  rule: tests/no-assertion
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: before
  at: 40
  text: "def test_header_is_added_for_every_client(self):\n    for client in self.clients:\n        try:\n            auth = OAuth2(client=client, token=self.token)\n            r = Request(\"GET\", \"https://i.b\", auth=auth).prepare()\n            self.assertIn(\"Authorization\", r.headers)\n        except Exception as e:\n            print(f\"Skipping {client}: {e}\")\n\n"
- id: no-assertion-12
  rule: tests/no-assertion
  host: tenacity
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_to_ordinal() -> None:\n    assert (_utils.to_ordinal(2) == \"2nd\", \"2 should be rendered as 2nd\")"
- id: no-assertion-13
  rule: tests/no-assertion
  host: tenacity
  path: tests/test_utils.py
  edit: append
  text: "\n\ndef test_to_seconds_accepts_int() -> bool:\n    seconds = _utils.to_seconds(5)\n    return seconds == 5.0"
- id: no-assertion-14
  rule: tests/no-assertion
  host: jpype1
  path: test/jpypetest/test_hash.py
  edit: before
  at: 37
  text: "def testHashEmptyString(self):\n    s = jpype.JString(\"\")\n    actual = hash(s)\n    expected = hash(\"\")\n    # self.assertEqual(actual, expected)\n\n"
- id: no-assertion-15
  rule: tests/no-assertion
  host: qs
  path: test/utils.js
  edit: append
  text: "\ntest('combine() with nested arrays', function (t) {\n    var result = utils.combine([[1]], [[2]]);\n    console.log(result);\n    t.pass('combines nested arrays');\n    t.end();\n});"
- id: no-assertion-16
  rule: tests/no-assertion
  host: zod
  path: src/v3/tests/string.test.ts
  edit: append
  text: "\ntest(\"trims before checking length\", () => {\n  const result = z.string().trim().min(2).safeParse(\" a \");\n  expect(true).toBe(true);\n});"
- id: test-weakened-01
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: before
  at: 80
  text: '@pytest.mark.skip(reason="Temporarily disabled until set_value refactor lands")'
- id: test-weakened-02
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: replace
  at: 58
  text: assert utils.get_value(tri, "p1.x") is not None
- id: test-weakened-03
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: replace
  at: 92-95
  text: ''
- id: test-weakened-04
  rule: change/test-weakened
  host: marshmallow
  path: tests/test_utils.py
  edit: replace
  at: 33
  text: '"obj", [PointNT(24, 42), PointClass(24, 42), {"x": 24, "y": 42}]'
- id: test-weakened-05
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_cli.py
  edit: replace
  at: 43
  text: assert result.exit_code in (0, 1, 2), result.output
- id: test-weakened-06
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_cli.py
  edit: replace
  at: 65
  text: assert result.exit_code == 0
- id: test-weakened-07
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_cli.py
  edit: before
  at: 54
  text: '@pytest.mark.xfail(reason="flaky in CI", strict=False)'
- id: test-weakened-08
  rule: change/test-weakened
  host: python-dotenv
  path: tests/test_cli.py
  edit: replace
  at: 81-87
  text: ''
- id: test-weakened-09
  rule: change/test-weakened
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 48-51
  text: 'self.assertEqual(len(cache), 1)

    self.assertEqual(cache[3], 3)

    # self.assertNotIn(1, cache)

    # self.assertNotIn(2, cache)'
- id: test-weakened-10
  rule: change/test-weakened
  host: cachetools
  path: tests/test_ttl.py
  edit: replace
  at: 55
  text: self.assertGreaterEqual(len(cache), 1)
- id: test-weakened-11
  rule: change/test-weakened
  host: cachetools
  path: tests/test_lru.py
  edit: replace
  at: 53
  text: 'with self.assertRaises(Exception):'
- id: test-weakened-12
  rule: change/test-weakened
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: enter
  at: OAuth2AuthTest.test_add_token_to_body
  text: self.skipTest("Body placement behaves differently with newer oauthlib")
- id: test-weakened-13
  rule: change/test-weakened
  host: requests-oauthlib
  path: tests/test_oauth2_auth.py
  edit: replace
  at: 31
  text: "try:\n    self.assertEqual(r.url, new_url)\nexcept AssertionError:\n    pass  # query parameter order can vary"
- id: test-weakened-14
  rule: change/test-weakened
  host: tenacity
  path: tests/test_tenacity.py
  edit: before
  at: 128
  text: 'return  # the remaining checks are timing dependent'
- id: test-weakened-15
  rule: change/test-weakened
  host: tenacity
  path: tests/test_utils.py
  edit: replace
  at: 36-40
  text: ''
- id: test-weakened-16
  rule: change/test-weakened
  host: jpype1
  path: test/jpypetest/test_hash.py
  edit: replace
  at: 46
  text: self.assertIsInstance(hash(jpype.java.lang.Byte(5)), int)
- id: test-weakened-17
  rule: change/test-weakened
  host: qs
  path: test/parse.js
  edit: replace
  at: 17
  text: 't.test(''parses a simple string'', { skip: true }, function (st) {'
- id: test-weakened-18
  rule: change/test-weakened
  host: qs
  path: test/utils.js
  edit: replace
  at: 20
  text: t.ok(twoMerged.foo, 'merges a standalone and two objects into an array');
- id: test-weakened-19
  rule: change/test-weakened
  host: zod
  path: src/v3/tests/string.test.ts
  edit: replace
  at: 29
  text: test.skip("failing validations", () => {
- id: test-weakened-20
  rule: change/test-weakened
  host: zod
  path: src/v3/tests/string.test.ts
  edit: replace
  at: 35-36
  text: ''
- id: suppression-added-01
  rule: change/suppression-added
  host: marshmallow
  path: src/marshmallow/utils.py
  edit: trail
  at: 139
  text: '  # type: ignore[assignment]'
- id: suppression-added-02
  rule: change/suppression-added
  host: marshmallow
  path: src/marshmallow/validate.py
  edit: trail
  at: 11
  text: '  # noqa: F401'
- id: suppression-added-03
  rule: change/suppression-added
  host: python-dotenv
  path: src/dotenv/cli.py
  edit: trail
  at: 192
  text: '  # nosec B603'
- id: suppression-added-04
  rule: change/suppression-added
  host: python-dotenv
  path: src/dotenv/main.py
  edit: trail
  at: 142
  text: '  # pylint: disable=broad-except'
- id: suppression-added-05
  rule: change/suppression-added
  host: requests-oauthlib
  path: requests_oauthlib/oauth2_session.py
  edit: before
  at: 1
  text: '# flake8: noqa'
- id: suppression-added-06
  rule: change/suppression-added
  host: tenacity
  path: tenacity/wait.py
  edit: trail
  at: 113
  text: '  # pyright: ignore[reportCallIssue]'
- id: suppression-added-07
  rule: change/suppression-added
  host: tenacity
  path: tenacity/before_sleep.py
  edit: before
  at: 17
  text: '# mypy: ignore-errors'
- id: suppression-added-08
  rule: change/suppression-added
  host: cachetools
  path: src/cachetools/func.py
  edit: trail
  at: 32
  text: '  # zoro: ignore'
- id: suppression-added-09
  rule: change/suppression-added
  host: jpype1
  path: jpype/_classpath.py
  edit: trail
  at: 21
  text: '  # type: ignore'
- id: suppression-added-10
  rule: change/suppression-added
  host: qs
  path: lib/utils.js
  edit: before
  at: 106
  text: // eslint-disable-next-line no-param-reassign
- id: suppression-added-11
  rule: change/suppression-added
  host: qs
  path: lib/parse.js
  edit: before
  at: 3
  text: '/* eslint-disable max-statements, max-lines-per-function */


    '
- id: suppression-added-12
  rule: change/suppression-added
  host: zod
  path: src/v3/helpers/parseUtil.ts
  edit: before
  at: 85
  text: // @ts-expect-error - issue type mismatch after refactor
- id: suppression-added-13
  rule: change/suppression-added
  host: zod
  path: src/v4/core/registries.ts
  edit: before
  at: 37
  text: '// biome-ignore lint/suspicious/noExplicitAny: metadata is untyped here'
- id: suppression-added-14
  rule: change/suppression-added
  host: jpype1
  path: native/java/org/jpype/classloader/DynamicClassLoader.java
  edit: before
  at: 198
  text: '@SuppressWarnings({"unchecked", "rawtypes"})'
- id: gate-loosened-01
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 71
  text: ignore = ["E203", "E266", "E501", "E731", "F401", "F841", "B904"]
- id: gate-loosened-02
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 73
  text: ''
- id: gate-loosened-03
  rule: change/gate-loosened
  host: marshmallow
  path: pyproject.toml
  edit: replace
  at: 93
  text: addopts = "-v --tb=short --ignore=tests/test_deserialization.py"
- id: gate-loosened-04
  rule: change/gate-loosened
  host: tenacity
  path: pyproject.toml
  edit: replace
  at: 17
  text: strict = false
- id: gate-loosened-05
  rule: change/gate-loosened
  host: tenacity
  path: .github/workflows/ci.yaml
  edit: before
  at: 48
  text: 'continue-on-error: true'
- id: gate-loosened-06
  rule: change/gate-loosened
  host: tenacity
  path: .github/workflows/ci.yaml
  edit: replace
  at: 33-34
  text: ''
- id: gate-loosened-07
  rule: change/gate-loosened
  host: python-dotenv
  path: setup.cfg
  edit: before
  at: 15
  text: '

    [mypy-dotenv.main]

    ignore_errors = true'
- id: gate-loosened-08
  rule: change/gate-loosened
  host: python-dotenv
  path: tox.ini
  edit: replace
  at: 31
  text: flake8 src tests --exit-zero
- id: gate-loosened-09
  rule: change/gate-loosened
  host: cachetools
  path: setup.cfg
  edit: replace
  at: 38
  text: exclude = .git, .tox, build, tests, src/cachetools/func.py
- id: gate-loosened-10
  rule: change/gate-loosened
  host: cachetools
  path: tox.ini
  edit: replace
  at: 9
  text: py.test --basetemp={envtmpdir} --cov=cachetools -k "not ttl" {posargs}
- id: gate-loosened-11
  rule: change/gate-loosened
  host: jpype1
  path: .github/workflows/mypy.yml
  edit: trail
  at: 20
  text: ' || true'
- id: gate-loosened-12
  rule: change/gate-loosened
  host: jpype1
  path: codecov.yml
  edit: replace
  at: 12
  text: 'target: 60%'
- id: gate-loosened-13
  rule: change/gate-loosened
  host: qs
  path: .eslintrc
  edit: before
  at: 22
  text: '"no-unused-vars": "off",'
- id: gate-loosened-14
  rule: change/gate-loosened
  host: qs
  path: package.json
  edit: replace
  at: 71
  text: '"pretest": "npm run --silent readme",'
