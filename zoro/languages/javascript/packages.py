"""Which package an import names, and which one holds its types."""

_NODE_MODULES = """
    assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
    inspector/promises module net os path path/posix path/win32 perf_hooks process punycode
    querystring readline readline/promises repl stream stream/consumers stream/promises stream/web
    string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm wasi
    worker_threads zlib _http_agent _http_client _http_common _http_incoming _http_outgoing
    _http_server _stream_duplex _stream_readable _stream_transform _stream_writable _tls_common
    _tls_wrap
"""
BUILT_IN = frozenset(_NODE_MODULES.split())
PREFIXED_ONLY = frozenset(["sea", "sqlite", "test", "test/reporters", "quic"])
NODE_TYPES = "@types/node"


def package_of(specifier: str) -> str:
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])


def types_package_of(specifier: str) -> str:
    if specifier.startswith("node:") or specifier in BUILT_IN:
        return NODE_TYPES
    return under_types(package_of(specifier))


def under_types(package: str) -> str:
    """Gives `@types/scope__name` for `@scope/name`."""
    return f"@types/{package.lstrip('@').replace('/', '__')}"
