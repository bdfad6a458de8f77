"""Has a cluster write the partitions that a folder lacks."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any, TypeAlias

import pyarrow as pa  # type: ignore[import-untyped]
from distributed import Client, Future, as_completed

import ninefold

from ._folder import SUCCESS, Output, is_written, partitions

Maker: TypeAlias = Callable[[range], pa.Table]

#: Each thread has its next task at hand when it ends one.
_TASKS_A_THREAD = 2

#: These wait at the scheduler, so that a cluster which grows with its backlog has one to see.
_SPARE_TASKS = 16


def fill(client: Client, output: Output, rows: int, make: Maker) -> tuple[int, int]:
    """Waits until the folder is complete. Returns how many partitions were written, and how many were found done."""
    missing = (span for span in partitions(rows, output.size) if not is_written(output.folder, span))
    task, written = partial(_write, output, make), 0
    in_flight: set[Future[Any]] = set()
    finished = as_completed(loop=client.loop)
    try:
        while True:
            room = _TASKS_A_THREAD * sum(client.nthreads().values()) + _SPARE_TASKS - len(in_flight)
            if spans := list(islice(missing, max(room, 0))):
                (output.folder / SUCCESS).unlink(missing_ok=True)
                futures = client.map(task, spans, key="ninefold", pure=False)
                in_flight.update(futures)
                finished.update(futures)
            if not in_flight:
                break
            done = finished.next_batch()
            for error in client.gather(done):
                if error is not None:
                    raise error
            in_flight.difference_update(done)
            written += len(done)
    finally:
        client.cancel(in_flight)
    output.finish(rows)
    return written, sum(1 for _ in partitions(rows, output.size)) - written


def _write(output: Output, make: Maker, span: range) -> Exception | None:
    """One task. Dask runs it again if the worker that finished it dies.

    It returns its error for the client to raise. Dask would log one that it raised, for every task in flight, and each
    of them fails once the client has stopped and removed the scratch folder.
    """
    try:
        if ninefold.__version__ != output.version:
            raise RuntimeError(f"a worker has Ninefold {ninefold.__version__}, but the client has {output.version}")
        if not output.scratch.is_dir():
            raise FileNotFoundError(f"a worker can't see {output.scratch}: every machine must share the folder")
        if not is_written(output.folder, span):
            output.write(span, make(span))
    except Exception as error:  # noqa: BLE001
        error.add_note(f"on a worker, in the partition that starts at row {span.start}")
        return error
    return None
