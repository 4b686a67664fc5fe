"""Threads, timeouts, callbacks and Ctrl-C."""

import math
import operator
from collections.abc import Callable
from threading import get_ident
from typing import Any, TypedDict

from ._native import ffi, lib


class Options(TypedDict, total=False):
    """The keywords that every long job takes. Each such job also stops on Ctrl-C."""

    threads: int
    """The most threads to use. The default, 0, is one per core where the job gains by it."""
    timeout: float | None
    """Raise `CancelledError` after this many seconds."""
    progress: Callable[[int, int], object] | None
    """Called often with the work done and the total (0 if not known). Return False to cancel."""


# An exception cannot pass through the library, so it waits here, by thread, for the call to end.
_raised: dict[int, BaseException] = {}


def _hold(_kind: object, exception: BaseException, _traceback: object) -> bool:
    _raised.setdefault(get_ident(), exception)
    return False


def _on_progress(handle: Any, done: int, total: int) -> bool:
    return not handle or _goes_on(ffi.from_handle(handle)(done, total))


def _on_solution(handle: Any, cells: Any) -> bool:
    return _goes_on(ffi.from_handle(handle)(cells))


def _goes_on(answer: object) -> bool:
    return answer is None or bool(answer)


ffi.def_extern("on_progress", onerror=_hold)(_on_progress)
ffi.def_extern("on_solution", onerror=_hold)(_on_solution)


def natural(name: str, value: int, *, least: int = 0, bits: int = 64) -> int:
    """An argument that C takes as an unsigned integer."""
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} is {value}, but must be at least {least} and below 2**{bits}")
    return number


def _c_options(
    threads: int = 0,
    timeout: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> tuple[Any, Any]:
    """A `sudoku_options`, and what must stay alive as long."""
    threads = natural("threads", threads, bits=32)
    if timeout is not None and not timeout >= 0:
        raise ValueError(f"timeout is {timeout}, but must be None or seconds from 0 up")
    # To the library 0 is no timeout, which is also right for one of over 49 days.
    timeout_ms = 0 if timeout is None or timeout > 4e6 else max(1, math.ceil(timeout * 1000))
    handle = ffi.NULL if progress is None else ffi.new_handle(progress)
    callback = _POLL_SIGNALS if progress is None else lib.on_progress
    return ffi.new("sudoku_options *", (_SIZE, threads, timeout_ms, callback, handle)), handle


_SIZE = ffi.sizeof("sudoku_options")
_POLL_SIGNALS = ffi.addressof(lib, "poll_signals")
_DEFAULTS = _c_options()


def run(options: Options, function: Callable[..., int], *arguments: object) -> int:
    """Calls a function whose last argument is a `sudoku_options`, and returns its status."""
    held = _c_options(**options) if options else _DEFAULTS
    status = function(*arguments, held[0])
    if _raised and get_ident() in _raised:
        raise _raised.pop(get_ident())
    return status
