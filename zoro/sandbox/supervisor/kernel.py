"""The Linux calls that Python's standard library lacks."""

import ctypes
import os
import signal
import struct

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 22, 36, 38
CAPABILITIES_V3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *args: int | str | bytes | None) -> None:
    words = [
        os.fsencode(a) if isinstance(a, str) else ctypes.c_long(a) if isinstance(a, int) else a
        for a in args
    ]
    if _libc[name](*words) == -1:
        code = ctypes.get_errno()
        raise OSError(
            code,
            f"{name}: {os.strerror(code)}",
            next((a for a in args if isinstance(a, str)), None),
        )


def adopt_orphans() -> None:
    call("prctl", PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    call("prctl", PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def drop_privileges() -> None:
    """For good: not even root regains a capability by starting a program."""
    call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("capset", struct.pack("Ii", CAPABILITIES_V3, 0), bytes(24))
