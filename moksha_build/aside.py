"""Does one piece of work on another core, while the caller gets on with the rest."""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def aside(work: Callable[[], T]) -> Callable[[], T]:
    """Starts `work`, which must change nothing, and returns what waits for its result.

    Only a fork starts soon enough to be worth it, and that is safe only on Linux with no other
    thread. Otherwise, or if the fork comes to nothing, the work is done by whoever waits.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        return work
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return work
    if not child:
        status = 1
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
            status = 0
        finally:
            os._exit(status)
    os.close(writing)

    def result() -> T:
        with os.fdopen(reading, "rb") as pipe:
            sent = pipe.read()
        return work() if os.waitpid(child, 0)[1] else pickle.loads(sent)

    return result
