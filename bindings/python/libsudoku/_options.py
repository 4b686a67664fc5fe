"""The keywords of long jobs."""

from collections.abc import Callable
from typing import TypedDict


class Options(TypedDict, total=False):
    """The keywords that every long job takes. Each such job also stops on Ctrl-C."""

    threads: int
    """The most threads to use. The default, 0, is one per core where the job gains by it."""
    timeout: float | None
    """Raise `CancelledError` after this many seconds."""
    progress: Callable[[int, int], object] | None
    """Called often with the work done and the total (0 if not known). Return False to cancel."""
