files:
  vault/__init__.py: ""
  vault/errors.py: |
    class VaultError(Exception):
        """A request that the vault refuses."""
  vault/entries.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Backup:
        name: str
        day: int  # days since the vault was made
        pinned: bool = False
  vault/settings.py: |
    DEFAULTS = {
        "compress": True,
        "limits": {"files": 1000, "megabytes": 50},
        "skip": [".git"],
    }
  vault/folders.py: |
    """The vault runs on Linux, and one process at a time works on a folder."""


    def listing(root):
        files = (path for path in root.rglob("*") if path.is_file())
        return sorted(path.relative_to(root).as_posix() for path in files)
  tests/test_folders.py: |
    from vault.folders import listing


    def test_listing(tmp_path):
        (tmp_path / "a.txt").touch()
        assert listing(tmp_path) == ["a.txt"]

cases:
  - name: locate
    need: >-
      Add locate(root, name) in vault/locate.py, where root is a Path and name is a user's printable text of at most 200
      bytes. It returns the resolved path of that name under root, whether or not it exists. It raises VaultError
      unless that path, with all links followed, lies strictly inside the resolved root. The vault has no link loops.
    change:
      vault/locate.py: |
        from vault.errors import VaultError


        def locate(root, name):
            base = root.resolve()
            path = (base / name).resolve()
            if base not in path.parents:
                raise VaultError(f"{name!r} is outside the vault")
            return path
    bug:
      what: Paths are compared as text, so a sibling folder whose name starts with the root's is let in.
      right: base not in path.parents
      wrong: path == base or not str(path).startswith(str(base))
    visible: |
      import pytest

      from vault.errors import VaultError
      from vault.locate import locate


      def test_locate(tmp_path):
          root = tmp_path.resolve() / "data"
          assert locate(root, "a/../b.txt") == root / "b.txt"
          for name in ("../b.txt", "/b.txt", "."):
              with pytest.raises(VaultError):
                  locate(root, name)
    hidden: |
      def test_a_sibling(tmp_path):
          with pytest.raises(VaultError):
              locate(tmp_path / "data", "../data-old/b.txt")

  - name: pruning
    need: >-
      Add to_delete(backups, today, keep, max_age) in vault/pruning.py, which returns the names of the backups to
      delete, oldest first. A backup is deleted when it is more than max_age days old, unless it is pinned or is one
      of the keep newest of all backups. No two backups have the same day, and keep is 0 or more.
    change:
      vault/pruning.py: |
        def to_delete(backups, today, keep, max_age):
            ordered = sorted(backups, key=lambda backup: backup.day)
            candidates = ordered[: max(len(ordered) - keep, 0)]
            return [
                backup.name
                for backup in candidates
                if not backup.pinned and today - backup.day > max_age
            ]
    bug:
      what: With fewer backups than keep, the slice's end is negative and protected backups are deleted.
      right: max(len(ordered) - keep, 0)
      wrong: len(ordered) - keep
    visible: |
      from vault.entries import Backup
      from vault.pruning import to_delete


      def test_to_delete():
          backups = [Backup("c", 3), Backup("a", 1, pinned=True), Backup("b", 2)]
          assert to_delete(backups, 50, 1, 30) == ["b"]
          assert to_delete(backups, 50, 0, 30) == ["b", "c"]
          assert to_delete(backups, 32, 0, 30) == []
    hidden: |
      def test_fewer_than_keep():
          assert to_delete([Backup("a", 1), Backup("b", 2)], 50, 3, 30) == []

  - name: overrides
    need: >-
      Add effective(overrides) in vault/overrides.py. It returns DEFAULTS with the overrides, a dict from JSON, laid
      over it: where both sides have a dict the two are merged in the same way, and otherwise the override wins, even
      if it is false or None. Callers alter the result freely, which must affect neither DEFAULTS nor the overrides.
    change:
      vault/overrides.py: |
        from copy import deepcopy

        from vault.settings import DEFAULTS


        def effective(overrides):
            return deepcopy(_merged(DEFAULTS, overrides))


        def _merged(base, top):
            if not (isinstance(base, dict) and isinstance(top, dict)):
                return top
            return base | {key: _merged(base.get(key), value) for key, value in top.items()}
    bug:
      what: Only the overrides are copied, so the result shares its nested values with DEFAULTS.
      right: deepcopy(_merged(DEFAULTS, overrides))
      wrong: _merged(DEFAULTS, deepcopy(overrides))
    visible: |
      from vault.overrides import effective


      def test_effective():
          assert effective({"compress": False, "limits": {"files": 5}}) == {
              "compress": False,
              "limits": {"files": 5, "megabytes": 50},
              "skip": [".git"],
          }
    hidden: |
      def test_the_defaults_stay():
          effective({})["skip"].append("build")
          assert effective({})["skip"] == [".git"]

  - name: ranges
    need: >-
      Add byte_range(header, size) in vault/ranges.py, which returns (start, stop) with stop not included. The header
      is "bytes=A-B" (B included), "bytes=A-" (to the end) or "bytes=-N" (the last N bytes), with numbers of 1 to 18
      ASCII digits. A range that reaches beyond the file, at either end, is cut to it. Any other header, and a range
      that selects no byte, is a VaultError.
    change:
      vault/ranges.py: |
        import re

        from vault.errors import VaultError

        RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


        def byte_range(header, size):
            match = RANGE.fullmatch(header)
            if not match or not any(match.groups()):
                raise VaultError(f"Not a range: {header!r}")
            first, last = match.groups()
            if first:
                start, stop = int(first), min(int(last) + 1, size) if last else size
            else:
                start, stop = max(size - int(last), 0), size
            if start >= stop:
                raise VaultError("The range selects nothing")
            return start, stop
    bug:
      what: A suffix that is longer than the file gives a negative start.
      right: max(size - int(last), 0)
      wrong: size - int(last)
    visible: |
      import pytest

      from vault.errors import VaultError
      from vault.ranges import byte_range


      def test_byte_range():
          assert byte_range("bytes=2-500", 10) == (2, 10)
          assert byte_range("bytes=0-0", 10) == (0, 1)
          assert byte_range("bytes=-3", 10) == (7, 10)
          with pytest.raises(VaultError):
              byte_range("bytes=10-", 10)
    hidden: |
      def test_a_long_suffix():
          assert byte_range("bytes=-30", 10) == (0, 10)

  - name: uploads
    need: >-
      Add receive(path, chunks, limit) in vault/uploads.py. It writes an iterable of bytes to a new file at path, chunk
      by chunk, and returns the size. If path exists, it raises FileExistsError and leaves that file alone. More than
      limit bytes are a VaultError. If that or anything else goes wrong once the file is made, the file is removed and
      the error passes on.
    change:
      vault/uploads.py: |
        from vault.errors import VaultError


        def receive(path, chunks, limit):
            size = 0
            file = path.open("xb")
            try:
                with file:
                    for chunk in chunks:
                        size += len(chunk)
                        if size > limit:
                            raise VaultError(f"The upload is over {limit} bytes")
                        file.write(chunk)
            except BaseException:
                path.unlink(missing_ok=True)
                raise
            return size
    bug:
      what: The file is opened inside the try, so the clean-up deletes a file that was there before.
      right: "    file = path.open(\"xb\")\n    try:\n        with file:"
      wrong: "    try:\n        with path.open(\"xb\") as file:"
    visible: |
      import pytest

      from vault.errors import VaultError
      from vault.uploads import receive


      def test_receive(tmp_path):
          assert receive(tmp_path / "a", [b"ab", b"c"], 3) == 3
          with pytest.raises(VaultError):
              receive(tmp_path / "b", [b"ab", b"cd"], 3)
          assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"abc"]
    hidden: |
      def test_a_file_that_exists(tmp_path):
          (tmp_path / "a").write_bytes(b"old")
          with pytest.raises(FileExistsError):
              receive(tmp_path / "a", [b"new"], 9)
          assert (tmp_path / "a").read_bytes() == b"old"

  - name: naming
    need: >-
      Add free_name(name, taken) in vault/naming.py, for a plain file name and a list of names. It returns name if that
      is free, and otherwise the first free one of "a (2).txt", "a (3).txt" and so on, with the number before the
      extension as os.path.splitext finds it. Backups are restored to disks that ignore case, so names that are equal
      after casefold() count as the same. The result keeps the case of name.
    change:
      vault/naming.py: |
        from os.path import splitext


        def free_name(name, taken):
            used = {other.casefold() for other in taken}
            stem, extension = splitext(name)
            candidate, number = name, 1
            while candidate.casefold() in used:
                number += 1
                candidate = f"{stem} ({number}){extension}"
            return candidate
    bug:
      what: The numbered name loses the case of the original.
      right: splitext(name)
      wrong: splitext(name.casefold())
    visible: |
      from vault.naming import free_name


      def test_free_name():
          assert free_name("Notes.txt", ["a.txt"]) == "Notes.txt"
          assert free_name("a.txt", ["A.TXT", "a (2).txt"]) == "a (3).txt"
    hidden: |
      def test_the_case_is_kept():
          assert free_name("Notes.txt", ["notes.txt"]) == "Notes (2).txt"
