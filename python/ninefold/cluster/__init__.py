"""Generating and rating on a Dask cluster, into a folder of Parquet files."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias, Unpack

from ninefold import Order
from ninefold._making import generator, seeded
from ninefold._names import at_least

try:
    from distributed import Client

    from ._folder import open_output, recorded
    from ._inputs import Puzzles, files_in, lines, read
    from ._tables import generated_table, rated_table
    from ._tasks import fill
except ImportError as _error:
    raise ImportError(f"ninefold.cluster needs Dask and PyArrow: pip install 'ninefold[dask]' ({_error})") from _error

__all__ = ["Summary", "generate", "rate", "rate_files"]

StrPath: TypeAlias = str | os.PathLike[str]


class Summary(NamedTuple):
    """A finished folder: its rows, the partitions that this call wrote or found done, and the seed if it has one."""

    folder: Path
    rows: int
    written: int
    skipped: int
    seed: int | None = None


def generate(
    client: Client,
    folder: StrPath,
    n: int,
    *,
    seed: int | None = None,
    rated: bool = False,
    partition_size: int = 10_000,
    **order: Unpack[Order],
) -> Summary:
    """Writes the puzzles of `batch.generate(n, seed=seed, **order)`, with their ratings if `rated`.

    Without a seed, a new folder gets a random one and a rerun uses the recorded one.
    """
    n, size = at_least(0, "n", n), at_least(1, "partition_size", partition_size)
    path = _absolute(folder)
    seed = seeded(recorded(path).get("seed") if seed is None else seed)
    generator(seed, order)  # A bad order must not claim the folder.
    with open_output(path, size) as output:
        output.record({"job": "generate", "rows": n, "seed": seed, "rated": bool(rated), **order})
        written, skipped = fill(client, output, n, partial(generated_table, seed, order, rated))
        return Summary(path, n, written, skipped, seed)


def rate(client: Client, folder: StrPath, puzzles: Puzzles, *, partition_size: int = 1_000) -> Summary:
    """Writes a row for each puzzle of an integer array, or of an iterable of strings, which is read as a stream."""
    if isinstance(puzzles, (str, bytes, os.PathLike)):
        raise TypeError("expected an array or an iterable of puzzles; for files, use rate_files")
    size = at_least(1, "partition_size", partition_size)
    with open_output(_absolute(folder), size) as output:
        rows, digest = output.stage(lines(puzzles))
        output.record({"job": "rate", "rows": rows, "input": digest})
        return Summary(output.folder, rows, *fill(client, output, rows, partial(rated_table, output)))


def rate_files(
    client: Client,
    folder: StrPath,
    paths: StrPath | Iterable[StrPath],
    *,
    column: str = "puzzle",
    partition_size: int = 1_000,
) -> Summary:
    """As `rate`, for files and folders: Parquet with the puzzles in `column`, or any format that Ninefold reads."""
    paths = [paths] if isinstance(paths, (str, os.PathLike)) else paths
    files = [file for path in paths for file in files_in(_absolute(path), _absolute(folder))]
    if not files:
        raise ValueError("found no files to rate")
    records = (line for file in files for line in read(file, column))
    return rate(client, folder, records, partition_size=partition_size)


def _absolute(path: StrPath) -> Path:
    """Workers have working directories of their own."""
    if "://" in os.fspath(path):
        raise ValueError(f"{path} is a URL: give a path, on a mounted file system")
    return Path(path).expanduser().absolute()
