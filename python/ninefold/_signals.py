"""Lets work clean up before a signal ends the process."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_FATAL = [number for number in signal.Signals if number.name in ("SIGHUP", "SIGTERM")]


@contextmanager
def cleaning_up_on_signals() -> Iterator[None]:
    """A hang-up or a request to terminate unwinds the block as Ctrl-C does, and then ends the process as usual.

    A signal that the program handles or ignores is left alone. Python lets only its main thread set handlers.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    borrowed = [number for number in _FATAL if is_main_thread and signal.getsignal(number) == signal.SIG_DFL]
    caught = []

    def unwind(number: int, _: object) -> None:
        caught.append(number)
        raise SystemExit

    try:
        for number in borrowed:
            signal.signal(number, unwind)
        yield
    finally:
        for number in borrowed:
            signal.signal(number, signal.SIG_DFL)
        if caught:
            signal.raise_signal(caught[0])
