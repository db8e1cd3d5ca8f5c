"""Python's collector spends a quarter of a short command scanning classes and modules, none of which is garbage."""

import atexit
import gc

ALLOCATIONS_BETWEEN_COLLECTIONS = 25_000


def collect_seldom() -> None:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares the last collections, of memory that is about to be given back anyway
