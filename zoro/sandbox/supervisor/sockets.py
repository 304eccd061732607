"""A seccomp filter for the sockets that Landlock does not see, where there is no namespace."""

import ctypes
import errno
import os
import socket
import struct

from zoro.sandbox.supervisor.kernel import PR_SET_SECCOMP, call

# For each machine: its audit code, and the number of socket().
MACHINES = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCHITECTURE, FAMILY, TYPE, PROTOCOL = 0, 4, 16, 24, 32  # offsets into what a filter sees
IO_URING_SETUP, X32_CALLS = 425, 0x40000000  # two other ways to a socket
FILTER_MODE = 2
ALLOW, DENY = "allow", "deny"

# An operation, its operand, and where to go if true and if false: a name, or the steps to skip.
Step = tuple[int, int, int | str, int | str]


def allow_only_tcp(and_unix: bool) -> None:
    if os.uname().machine not in MACHINES:
        return
    architecture, socket_call = MACHINES[os.uname().machine]
    steps: list[Step] = [
        (LOAD, ARCHITECTURE, 0, 0),
        (IF_EQUAL, architecture, 0, DENY),
        (LOAD, NUMBER, 0, 0),
        (IF_AT_LEAST, X32_CALLS, DENY, 0),
        (IF_EQUAL, IO_URING_SETUP, DENY, 0),
        (IF_EQUAL, socket_call, 0, ALLOW),
        (LOAD, FAMILY, 0, 0),
        (IF_EQUAL, socket.AF_UNIX, ALLOW if and_unix else DENY, 0),
        (IF_EQUAL, socket.AF_NETLINK, ALLOW, 0),
        (IF_EQUAL, socket.AF_INET, 1, 0),
        (IF_EQUAL, socket.AF_INET6, 0, DENY),
        (LOAD, TYPE, 0, 0),
        (AND, 0xF, 0, 0),
        (IF_EQUAL, socket.SOCK_STREAM, 0, DENY),
        (LOAD, PROTOCOL, 0, 0),
        (IF_EQUAL, 0, ALLOW, 0),
        (IF_EQUAL, socket.IPPROTO_TCP, ALLOW, DENY),
        (RETURN, 0x7FFF0000, 0, 0),
        (RETURN, 0x00050000 | errno.EACCES, 0, 0),
    ]
    program = ctypes.create_string_buffer(_assemble(steps))
    header = struct.pack("HP", len(steps), ctypes.addressof(program))
    call("prctl", PR_SET_SECCOMP, FILTER_MODE, header, 0, 0)


def _assemble(steps: list[Step]) -> bytes:
    """Gives the filter's code. The last two steps are the ones named ALLOW and DENY."""
    named = {ALLOW: len(steps) - 2, DENY: len(steps) - 1}
    code = b""
    for following, (operation, operand, *targets) in enumerate(steps, start=1):
        jumps = [named[to] - following if isinstance(to, str) else to for to in targets]
        code += struct.pack("HBBI", operation, *jumps, operand)
    return code
