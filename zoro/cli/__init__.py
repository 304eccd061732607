"""The `zoro` command."""


def main() -> int:
    import sys

    from zoro.cli.replay import replay

    status = replay(sys.argv[1:])
    if status is not None:
        return status
    import gc

    gc.set_threshold(100_000)  # start-up makes many objects and little garbage
    # A thread that starts a tool must not wait long for one that computes.
    sys.setswitchinterval(0.0005)
    from zoro.cli.dispatch import dispatch

    status = dispatch(sys.argv[1:])
    gc.freeze()  # spares the collection at exit
    return status
