"""Thresholds for Python's garbage collector, which by default runs more often than these processes need."""

import atexit
import gc


def tune_gc_for_startup() -> None:
    """At its default threshold, the collector takes a third of the time that a process needs to start."""
    gc.set_threshold(100_000)
    # Python's last collections walk every class and function, to free memory that the exit frees anyway.
    atexit.register(gc.freeze)


def tune_gc_for_serving() -> None:
    """A move leaves no reference cycles, and the objects made at start-up live as long as the process."""
    gc.collect()
    gc.freeze()
    # A young collection walks all that has been replaced since the last, which is every live match. So it
    # is as long at a lower threshold, which a mere backlog of moves would reach.
    gc.set_threshold(50_000, 2, 12)
