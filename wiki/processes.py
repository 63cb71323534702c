"""Stopping cleanly on a signal, and work done in a process that does not outlive its parent."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class ProcessError(Exception):
    """A process ended without an answer."""


class _Stopped(SystemExit):
    def __init__(self, number: int) -> None:
        super().__init__(128 + number)
        self.number = number


def _stop(number: int, _frame: object) -> None:
    raise _Stopped(number)


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """Lets `finally` and `with` clean up before a signal ends the process, as Ctrl+C does."""
    in_main = threading.current_thread() is threading.main_thread()
    taken = [each for each in _SIGNALS if in_main and signal.getsignal(each) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, _stop)
    try:
        yield
    except _Stopped as stopped:
        if stopped.number in taken:
            # Service managers take an end by the signal itself as a clean stop.
            signal.signal(stopped.number, signal.SIG_DFL)
            signal.raise_signal(stopped.number)
        raise
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def end_with_parent() -> None:
    """In a child process: stops it once its parent is gone, even if that was killed outright."""
    if (parent := parent_process()) is None:
        return

    def watch() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _child(answers: Connection, work: Callable[..., None], *arguments: object) -> None:
    # Ctrl+C reaches the parent too, which then stops this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    with unwinding_on_signals():
        try:
            work(*arguments)
        except Exception as error:
            answers.send(error)
        else:
            answers.send(None)


def run_apart(work: Callable[..., None], *arguments: object) -> None:
    """Runs it in a process of its own, whose memory is then freed, and raises what it raises."""
    context = get_context("spawn")
    answers, childs_end = context.Pipe(duplex=False)
    child = context.Process(target=_child, args=(childs_end, work, *arguments), daemon=True)
    child.start()
    try:
        childs_end.close()
        error = answers.recv()
    except EOFError:
        raise ProcessError("A child process was stopped, perhaps for lack of memory.") from None
    finally:
        child.terminate()
        child.join()
        answers.close()
    if error:
        raise error


@contextmanager
def collector_paused() -> Iterator[None]:
    """While much is made that will all stay, looking for garbage takes a third of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
