files:
  client/__init__.py: ""
  client/messages.py: |
    """A transport is a function that takes a Request and returns a Response."""

    from dataclasses import dataclass, field


    @dataclass(frozen=True)
    class Request:
        url: str
        method: str = "GET"  # in upper case
        headers: dict = field(default_factory=dict)  # names in lower case


    @dataclass(frozen=True)
    class Response:
        status: int = 200
        body: object = None
        headers: dict = field(default_factory=dict)  # names in lower case
  client/errors.py: |
    class ApiError(Exception):
        """The server did not give what was asked for."""


    def checked(response):
        if response.status >= 400:
            raise ApiError(f"Status {response.status}")
        return response
  client/fake.py: |
    class FakeTransport:
        """Gives its responses in turn, and keeps the requests."""

        def __init__(self, *responses):
            self.responses = list(responses)
            self.requests = []

        def __call__(self, request):
            self.requests.append(request)
            return self.responses.pop(0)
  tests/test_errors.py: |
    from client.errors import checked
    from client.messages import Response


    def test_a_good_response_passes():
        assert checked(Response(204)).status == 204

cases:
  - name: retry
    need: >-
      Add send(transport, request, sleep, tries=3) in client/retry.py, where tries is at least 1. While the status is
      429 or 500 and above, it sends the request again, up to tries times in all, and returns the last response.
      Between two tries, and only there, it calls sleep with 1, 2, 4 and so on seconds. A POST may already have had
      its effect, so it is sent again only after a 429. The transport's exceptions pass through.
    change:
      client/retry.py: |
        def send(transport, request, sleep, tries=3):
            response = transport(request)
            for attempt in range(tries - 1):
                if not _may_repeat(request, response.status):
                    break
                sleep(2**attempt)
                response = transport(request)
            return response


        def _may_repeat(request, status):
            return status == 429 or (status >= 500 and request.method != "POST")
    bug:
      what: A POST is not sent again after a 429.
      right: status == 429 or (status >= 500 and request.method != "POST")
      wrong: (status == 429 or status >= 500) and request.method != "POST"
    visible: |
      from client.fake import FakeTransport
      from client.messages import Request, Response
      from client.retry import send


      def test_send():
          waits = []
          transport = FakeTransport(Response(503), Response(429), Response(500))
          assert send(transport, Request("/a"), waits.append).status == 500
          transport = FakeTransport(Response(502), Response(200))
          assert send(transport, Request("/a", "POST"), waits.append).status == 502
          assert waits == [1, 2]
    hidden: |
      def test_a_throttled_post():
          transport = FakeTransport(Response(429), Response(201))
          assert send(transport, Request("/a", "POST"), [].append).status == 201

  - name: pages
    need: >-
      Add the generator items(transport, url) in client/pages.py. A page's body is {"items": [...], "next": URL or
      None}, and the last page is the one whose next is None. The server is trusted and filters after paging, so pages
      vary in size. Yield the items of all pages, and fetch a page only when it is needed. Raise ApiError for a status
      of 400 or more, and rather than fetch a URL a second time.
    change:
      client/pages.py: |
        from client.errors import ApiError, checked
        from client.messages import Request


        def items(transport, url):
            seen = set()
            while url is not None:
                if url in seen:
                    raise ApiError(f"The pages loop back to {url}")
                seen.add(url)
                page = checked(transport(Request(url))).body
                yield from page["items"]
                url = page["next"]
    bug:
      what: An empty page ends the listing, though more pages follow.
      right: url = page["next"]
      wrong: url = page["next"] if page["items"] else None
    visible: |
      from client.fake import FakeTransport
      from client.messages import Response
      from client.pages import items


      def test_items():
          transport = FakeTransport(
              Response(body={"items": [1, 2], "next": "/2"}),
              Response(body={"items": [3], "next": None}),
          )
          assert list(items(transport, "/1")) == [1, 2, 3]
    hidden: |
      def test_an_empty_page():
          pages = Response(body={"items": [], "next": "/2"}), Response(body={"items": [3], "next": None})
          assert list(items(FakeTransport(*pages), "/1")) == [3]

  - name: redirects
    need: >-
      Add redirected(request, location) in client/redirects.py. It returns the request to send next: the same method
      and headers, at the location resolved against the request's URL. The authorization and cookie headers are kept
      only if the scheme and the network location (host and port, compared as written) both stay the same. The given
      request is not altered. The caller has checked that both URLs are well-formed and lead to http or https.
    change:
      client/redirects.py: |
        from dataclasses import replace
        from urllib.parse import urljoin, urlsplit

        CREDENTIALS = ("authorization", "cookie")


        def redirected(request, location):
            url = urljoin(request.url, location)
            trusted = _origin(url) == _origin(request.url)
            headers = {
                name: value
                for name, value in request.headers.items()
                if trusted or name not in CREDENTIALS
            }
            return replace(request, url=url, headers=headers)


        def _origin(url):
            parts = urlsplit(url)
            return parts.scheme, parts.netloc
    bug:
      what: The scheme is not compared, so credentials follow a redirect from https to http.
      right: parts.scheme, parts.netloc
      wrong: parts.hostname, parts.port
    visible: |
      from client.messages import Request
      from client.redirects import redirected


      def test_redirected():
          request = Request("https://a.example/x", headers={"cookie": "c", "accept": "*"})
          assert redirected(request, "/y") == Request(
              "https://a.example/y", headers=request.headers
          )
          assert redirected(request, "https://b.example/").headers == {"accept": "*"}
    hidden: |
      def test_a_downgrade():
          request = Request("https://a.example/x", headers={"cookie": "c"})
          assert redirected(request, "http://a.example/x").headers == {}

  - name: recent
    need: >-
      Add the class Recent(size) in client/recent.py, a cache for one thread with a size of at least 1. put(key,
      value) stores a value, and get(key) returns it, or None for a key that is not there. Both count as a use of the
      key. When there are more than size keys, the one that was used longest ago is dropped.
    change:
      client/recent.py: |
        class Recent:
            def __init__(self, size):
                self._size = size
                self._values = {}

            def get(self, key):
                if key not in self._values:
                    return None
                self._values[key] = self._values.pop(key)
                return self._values[key]

            def put(self, key, value):
                self._values.pop(key, None)
                self._values[key] = value
                if len(self._values) > self._size:
                    del self._values[next(iter(self._values))]
    bug:
      what: Storing under a key that is there does not count as a use.
      right: "        self._values.pop(key, None)\n"
      wrong: ""
    visible: |
      from client.recent import Recent


      def test_recent():
          cache = Recent(2)
          cache.put("a", 1)
          cache.put("b", 2)
          cache.get("a")
          cache.put("c", 3)
          assert [cache.get(key) for key in "abc"] == [1, None, 3]
    hidden: |
      def test_a_put_is_a_use():
          cache = Recent(2)
          for value, key in enumerate("abac"):
              cache.put(key, value)
          assert [cache.get(key) for key in "abc"] == [2, None, 3]

  - name: breaker
    need: >-
      Add the class Breaker(transport, limit) in client/breaker.py, itself a transport, for one thread and a limit of
      at least 1. A failure is a status of 500 or more, which is returned as it is, or an OSError from the transport,
      which is raised as it is. Any other response is a success. After limit failures in a row, every call raises
      ApiError without using the transport, until reset() is called.
    change:
      client/breaker.py: |
        from client.errors import ApiError


        class Breaker:
            def __init__(self, transport, limit):
                self._transport = transport
                self._limit = limit
                self._failures = 0

            def __call__(self, request):
                if self._failures >= self._limit:
                    raise ApiError("The server keeps failing")
                try:
                    response = self._transport(request)
                except OSError:
                    self._failures += 1
                    raise
                self._failures = self._failures + 1 if response.status >= 500 else 0
                return response

            def reset(self):
                self._failures = 0
    bug:
      what: A success does not end the row, so scattered failures open the breaker.
      right: "self._failures = self._failures + 1 if response"
      wrong: "self._failures += 1 if response"
    visible: |
      import pytest

      from client.breaker import Breaker
      from client.errors import ApiError
      from client.fake import FakeTransport
      from client.messages import Request, Response


      def test_breaker():
          breaker = Breaker(FakeTransport(Response(500), Response(503), Response()), 2)
          assert [breaker(Request("/")).status for _ in range(2)] == [500, 503]
          with pytest.raises(ApiError):
              breaker(Request("/"))
          breaker.reset()
          assert breaker(Request("/")).status == 200
    hidden: |
      def test_a_success_ends_the_row():
          statuses = [500, 200, 500, 200]
          breaker = Breaker(FakeTransport(*map(Response, statuses)), 2)
          assert [breaker(Request("/")).status for _ in statuses] == statuses

  - name: query
    need: >-
      Add with_query(url, values) in client/query.py, where values maps names to text. The result has the URL's other
      parameters, with their values and in their order, followed by the given ones, which replace all parameters of the
      same name. The URL's query consists of name=value pairs in UTF-8, and may be encoded anew. The scheme, host,
      path and fragment stay.
    change:
      client/query.py: |
        from urllib.parse import parse_qsl, urlencode, urlsplit


        def with_query(url, values):
            parts = urlsplit(url)
            pairs = parse_qsl(parts.query, keep_blank_values=True)
            kept = [(name, value) for name, value in pairs if name not in values]
            return parts._replace(query=urlencode([*kept, *values.items()])).geturl()
    bug:
      what: Parameters with an empty value are dropped.
      right: ", keep_blank_values=True"
      wrong: ', encoding="utf-8"'
    visible: |
      from client.query import with_query


      def test_with_query():
          url = "https://a.example/x?tag=a&page=1&tag=b#top"
          expected = "https://a.example/x?tag=a&tag=b&page=2#top"
          assert with_query(url, {"page": "2"}) == expected
    hidden: |
      def test_an_empty_value():
          assert with_query("https://a.example/?q=&n=1", {"n": "2"}) == "https://a.example/?q=&n=2"
