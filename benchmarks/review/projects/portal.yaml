files:
  portal/__init__.py: ""
  portal/errors.py: |
    class Denied(Exception):
        """The user may not do this."""
  portal/users.py: |
    from dataclasses import dataclass

    ROLES = ("viewer", "editor", "admin")  # from the least power to the most


    @dataclass
    class User:
        name: str
        team: str
        role: str = "viewer"
        active: bool = True
  portal/signing.py: |
    import hashlib
    import hmac


    def sign(key, text):
        return hmac.new(key, text.encode(errors="replace"), hashlib.sha256).hexdigest()


    def is_signed(key, text, signature):
        return hmac.compare_digest(
            sign(key, text).encode(), signature.encode(errors="replace")
        )
  portal/notes.py: |
    import sqlite3

    SCHEMA = """
    CREATE TABLE notes (
        id INTEGER PRIMARY KEY,
        team TEXT NOT NULL,
        author TEXT NOT NULL,
        shared INTEGER NOT NULL,
        title TEXT NOT NULL
    )
    """


    def connect():
        db = sqlite3.connect(":memory:")
        db.execute(SCHEMA)
        return db


    def add_note(db, user, title, shared=False):
        with db:
            db.execute(
                "INSERT INTO notes (team, author, shared, title) VALUES (?, ?, ?, ?)",
                (user.team, user.name, shared, title),
            )
  tests/test_signing.py: |
    from portal.signing import is_signed, sign


    def test_signing():
        assert is_signed(b"k", "text", sign(b"k", "text"))
        assert not is_signed(b"k", "other", sign(b"k", "text"))

cases:
  - name: links
    need: >-
      Add signed links in portal/links.py. issue(key, name, expires) returns a ticket as text, for a user name of
      letters and digits and a whole, positive Unix time. redeem(key, ticket, now) returns the name. It raises Denied
      if the ticket is malformed, if any part of it was altered, or if now has reached the expiry.
    change:
      portal/links.py: |
        from portal.errors import Denied
        from portal.signing import is_signed, sign


        def issue(key, name, expires):
            body = f"{name}.{expires}"
            return f"{body}.{sign(key, body)}"


        def redeem(key, ticket, now):
            body, _, signature = ticket.rpartition(".")
            name, _, expires = body.partition(".")
            if not expires.isdecimal() or not is_signed(key, body, signature):
                raise Denied("The ticket is not valid")
            if now >= int(expires):
                raise Denied("The ticket has expired")
            return name
    bug:
      what: The signature covers the name alone, so the holder can move the expiry.
      right: (key, body
      wrong: (key, name
    visible: |
      import pytest

      from portal.errors import Denied
      from portal.links import issue, redeem


      def test_links():
          ticket = issue(b"k", "ann", 1000)
          assert redeem(b"k", ticket, 999) == "ann"
          for key, text, now in (b"k", ticket, 1000), (b"x", ticket, 5), (b"k", "?", 5):
              with pytest.raises(Denied):
                  redeem(key, text, now)
    hidden: |
      def test_no_character_can_be_altered():
          ticket = issue(b"k", "ann", 1000)
          for at in range(len(ticket) - 2):
              with pytest.raises(Denied):
                  redeem(b"k", ticket[:at] + ("8" if ticket[at] == "9" else "9") + ticket[at + 1 :], 5)

  - name: search
    need: >-
      Add search(db, user, word) in portal/search.py. It returns the titles that contain the word, literally and in
      the same case, oldest note first. A user sees notes of their own team only, and of those the ones that they
      wrote or that are shared. The caller has already checked that the user is active.
    change:
      portal/search.py: |
        QUERY = """
        SELECT title FROM notes
        WHERE instr(title, :word) > 0
          AND team = :team AND (author = :name OR shared)
        ORDER BY id
        """


        def search(db, user, word):
            rows = db.execute(QUERY, {"word": word, "team": user.team, "name": user.name})
            return [title for (title,) in rows]
    bug:
      what: The brackets let the shared notes of other teams through.
      right: "team = :team AND (author = :name OR shared)"
      wrong: "(team = :team AND author = :name OR shared)"
    visible: |
      from portal.notes import add_note, connect
      from portal.search import search
      from portal.users import User


      def test_search():
          db, ann, bob = connect(), User("ann", "red"), User("bob", "red")
          add_note(db, ann, "plan A")
          add_note(db, bob, "plan B")
          add_note(db, bob, "plan C", shared=True)
          assert search(db, ann, "plan") == ["plan A", "plan C"]
          assert search(db, ann, "%") == []
    hidden: |
      def test_another_team():
          db = connect()
          add_note(db, User("eve", "blue"), "plan", shared=True)
          assert search(db, User("ann", "red"), "plan") == []

  - name: roles
    need: >-
      Add set_role(actor, target, role) in portal/roles.py. An unknown role is a ValueError. Otherwise it raises Denied
      unless the actor is active, is in the target's team, has more power than the target has now, and has at least
      the power of the new role. If all that holds, it sets the target's role.
    change:
      portal/roles.py: |
        from portal.errors import Denied
        from portal.users import ROLES


        def set_role(actor, target, role):
            if role not in ROLES:
                raise ValueError(f"Unknown role: {role}")
            if not actor.active or actor.team != target.team:
                raise Denied("Only an active member of the team can change roles")
            power = ROLES.index(actor.role)
            if power <= ROLES.index(target.role) or power < ROLES.index(role):
                raise Denied("This takes a higher role")
            target.role = role
    bug:
      what: An actor can demote a peer of equal power.
      right: "power <= ROLES.index(target.role) or power < ROLES.index(role)"
      wrong: "power < max(ROLES.index(target.role), ROLES.index(role))"
    visible: |
      import pytest

      from portal.errors import Denied
      from portal.roles import set_role
      from portal.users import User


      def test_set_role():
          editor, viewer = User("ann", "red", "editor"), User("bob", "red")
          with pytest.raises(Denied):
              set_role(editor, viewer, "admin")
          set_role(editor, viewer, "editor")
          assert viewer.role == "editor"
    hidden: |
      def test_a_peer():
          with pytest.raises(Denied):
              set_role(User("ann", "red", "admin"), User("bob", "red", "admin"), "viewer")

  - name: lockout
    need: >-
      Add the class Lockout in portal/lockout.py, with failed(name, now), succeeded(name) and is_locked(name, now).
      Times are seconds and never go back. A name is locked while it has three or more failures that are less than 60
      seconds old. A success forgets its failures. Names are ASCII and, as at login, case does not matter. It serves
      one thread and a small, fixed set of accounts.
    change:
      portal/lockout.py: |
        LIMIT = 3
        WINDOW = 60


        class Lockout:
            def __init__(self):
                self._failures = {}

            def failed(self, name, now):
                self._failures[name.lower()] = [*self._recent(name, now), now][-LIMIT:]

            def succeeded(self, name):
                self._failures.pop(name.lower(), None)

            def is_locked(self, name, now):
                return len(self._recent(name, now)) >= LIMIT

            def _recent(self, name, now):
                times = self._failures.get(name.lower(), [])
                return [time for time in times if now - time < WINDOW]
    bug:
      what: The oldest failures are kept and not the newest, so failures during a lock do not prolong it.
      right: "[-LIMIT:]"
      wrong: "[:LIMIT]"
    visible: |
      from portal.lockout import Lockout


      def test_lockout():
          lockout = Lockout()
          for now, name in enumerate(["ann", "Ann", "ANN"]):
              lockout.failed(name, now)
          assert lockout.is_locked("ann", 59)
          assert not lockout.is_locked("ann", 60)
    hidden: |
      def test_failures_during_a_lock():
          lockout = Lockout()
          for now in (0, 10, 20, 50):
              lockout.failed("ann", now)
          assert lockout.is_locked("ann", 65)

  - name: invitations
    need: >-
      Add may_invite(address, domains) in portal/invitations.py. It is true when the address has exactly one "@",
      something before it, and after it one of the domains or a subdomain of one. Case does not matter, on either
      side. The form has already checked that the address is ASCII and that its host is a well-formed name.
    change:
      portal/invitations.py: |
        def may_invite(address, domains):
            local, _, host = address.lower().partition("@")
            if not local or not host or "@" in host:
                return False
            allowed = [domain.lower() for domain in domains]
            return any(f".{host}".endswith(f".{domain}") for domain in allowed)
    bug:
      what: Any host that ends in the domain's letters is let in, such as notexample.com.
      right: 'f".{host}".endswith(f".{domain}")'
      wrong: host.endswith((domain, f".{domain}"))
    visible: |
      from portal.invitations import may_invite


      def test_may_invite():
          assert may_invite("ann@example.com", ["Example.com"])
          assert may_invite("ann@Mail.example.com", ["example.com"])
          assert not may_invite("ann@example.org", ["example.com"])
          assert not may_invite("ann@x@example.com", ["example.com"])
    hidden: |
      def test_a_longer_name():
          assert not may_invite("eve@notexample.com", ["example.com"])

  - name: audit
    need: >-
      Add redact(event) in portal/audit.py, for events as json.loads gives them, at most 20 levels deep. It returns a
      copy in which the value of every key named "password", "token" or "cookie", in any case and at any depth, is
      "***". The event itself stays as it is.
    change:
      portal/audit.py: |
        PRIVATE = {"password", "token", "cookie"}


        def redact(event):
            if isinstance(event, list):
                return [redact(item) for item in event]
            if isinstance(event, dict):
                return {
                    key: "***" if key.lower() in PRIVATE else redact(value)
                    for key, value in event.items()
                }
            return event
    bug:
      what: Lists are copied but not searched, so a secret in a list of objects is logged.
      right: "[redact(item) for item in event]"
      wrong: list(event)
    visible: |
      from portal.audit import redact


      def test_redact():
          event = {"user": {"name": "ann", "Token": 1}, "tags": ["a"]}
          assert redact(event) == {"user": {"name": "ann", "Token": "***"}, "tags": ["a"]}
          assert event["user"]["Token"] == 1
    hidden: |
      def test_objects_in_a_list():
          assert redact({"users": [{"cookie": 1}]}) == {"users": [{"cookie": "***"}]}
