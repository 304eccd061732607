"""Carries chosen loopback ports of the host into a network namespace."""

import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Thread

LOOPBACKS = {"127.0.0.1": socket.AF_INET, "::1": socket.AF_INET6}


class Bridge:
    """Make it before a fork. The child listens inside, and hands its sockets to the parent."""

    def __init__(self, ports: Sequence[int]) -> None:
        self._ports = ports
        self._outside, self._inside = socket.socketpair()

    def listen_inside(self) -> None:
        for port in self._ports:
            for address, family in LOOPBACKS.items():
                with (
                    suppress(OSError),
                    socket.create_server((address, port), family=family) as listener,
                ):
                    socket.send_fds(self._inside, [b"."], [listener.fileno()])
        self._inside.close()

    def relay_outside(self) -> None:
        self._inside.close()
        while handles := socket.recv_fds(self._outside, 1, 1)[1]:
            _in_background(_serve, socket.socket(fileno=handles[0]))


def _serve(listener: socket.socket) -> None:
    while True:
        _in_background(_relay, listener.accept()[0])


def _relay(inner: socket.socket) -> None:
    with inner:
        for address in LOOPBACKS:
            with (
                suppress(OSError),
                socket.create_connection((address, inner.getsockname()[1])) as outer,
            ):
                back = _in_background(_pump, outer, inner)
                _pump(inner, outer)
                back.join()
                return


def _pump(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(1 << 16):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _in_background(work: Callable[..., None], *sockets: socket.socket) -> Thread:
    thread = Thread(target=work, args=sockets, daemon=True)
    thread.start()
    return thread
