"""Starts the command on Linux, with whichever of namespaces and Landlock were ordered."""

from collections.abc import Callable

from zoro.sandbox.supervisor import Orders, kernel, landlock, mounts, namespaces
from zoro.sandbox.supervisor.ports import Bridge
from zoro.sandbox.supervisor.process import fork, wait


def start(orders: Orders, become_command: Callable[[], int]) -> int:
    """Gives the process whose death takes the others along."""
    kernel.adopt_orphans()
    bridge = Bridge(orders.ports)

    def outer() -> int:
        namespaces.enter()
        kernel.die_with_parent()
        bridge.listen_inside()
        return wait(fork(init))

    def init() -> int:
        """Is the namespace's first process. When it ends, the kernel kills the others."""
        kernel.die_with_parent()
        mounts.build_root(orders)
        return wait(fork(command))

    def command() -> int:
        if orders.namespaces or orders.landlock:
            kernel.drop_privileges()
        if orders.landlock:
            landlock.restrict(orders)
        return become_command()

    if not orders.namespaces:
        return fork(command)
    child = fork(outer)
    bridge.relay_outside()
    return child
