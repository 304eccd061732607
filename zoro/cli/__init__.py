"""The `zoro` command."""


def main() -> int:
    import os
    import sys

    if sys.platform == "win32" or os.name == "nt":  # before any import that needs POSIX
        from zoro import USE_WSL
        from zoro.cli.printing import complain

        complain(USE_WSL)
        return 3  # incomplete. An agent's host takes a 2 from its hook as an order to try again.
    from zoro.cli.replay import replay

    status = replay(sys.argv[1:])
    if status is not None:
        return status
    import gc
    import threading

    gc.set_threshold(100_000)  # start-up makes many objects and little garbage
    # A thread that starts a tool must not wait long for one that computes.
    sys.setswitchinterval(0.0005)
    from zoro.cli.dispatch import dispatch
    from zoro.cli.leaving import leave

    status = dispatch(sys.argv[1:])
    if threading.active_count() > 1:  # as after Ctrl-C
        leave(status)
    gc.freeze()  # spares the collection at exit
    return status
