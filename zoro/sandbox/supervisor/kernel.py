"""The Linux calls that Python's standard library lacks."""

import ctypes
import os
import signal
import struct

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 22, 36, 38
CAPABILITIES_V3 = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *args: int | str | bytes | None) -> None:
    """Calls a function of the C library, and raises OSError where it fails."""
    if _libc[name](*map(_as_c_value, args)) == -1:
        code = ctypes.get_errno()
        path = next((arg for arg in args if isinstance(arg, str)), None)
        raise OSError(code, f"{name}: {os.strerror(code)}", path)


def _as_c_value(arg: int | str | bytes | None) -> ctypes.c_long | bytes | None:
    if isinstance(arg, str):
        return os.fsencode(arg)
    if isinstance(arg, int):
        return ctypes.c_long(arg)
    return arg


def adopt_orphans() -> None:
    call("prctl", PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def die_with_parent() -> None:
    call("prctl", PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)


def drop_privileges() -> None:
    """Drops them for good: not even root regains a capability by starting a program."""
    call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("capset", struct.pack("Ii", CAPABILITIES_V3, 0), bytes(24))
