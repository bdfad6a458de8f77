"""Generating and rating on a Dask cluster, into a folder of Parquet files.

The folder is the only state. `_job.json` records what was asked for, and a partition's file appears only when it is
whole, so a rerun does just what is missing. Parquet readers ignore names that start with `_` or `.`.
"""

import hashlib
import io
import json
import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

import ninefold
from ninefold import Grid, Order, Position, Status, _native, batch
from ninefold._making import generator, seeded
from ninefold._names import at_least

try:
    import pyarrow as pa  # type: ignore[import-untyped]
    import pyarrow.parquet as pq  # type: ignore[import-untyped]
    from distributed import Client
except ImportError as _error:
    raise ImportError(f"ninefold.cluster needs Dask and PyArrow: pip install 'ninefold[dask]' ({_error})") from _error

__all__ = ["Summary", "generate", "rate", "rate_files"]

StrPath: TypeAlias = str | os.PathLike[str]
Puzzles: TypeAlias = NDArray[np.integer[Any]] | Iterable[str | None]

_JOB = "_job.json"
_SUCCESS = "_SUCCESS"
_SCRATCH = ".scratch-"
_ROWS_AT_ONCE = 65_536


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
    seed = seeded(_recorded(path).get("seed") if seed is None else seed)
    generator(seed, order)  # A bad order must not claim the folder.
    with _open(path, size) as output:
        output.record({"job": "generate", "rows": n, "seed": seed, "rated": bool(rated), **order})
        return output.fill(client, n, partial(_generated, seed, order, rated))._replace(seed=seed)


def rate(client: Client, folder: StrPath, puzzles: Puzzles, *, partition_size: int = 1_000) -> Summary:
    """Writes a row for each puzzle of an integer array, or of an iterable of strings, which is read as a stream."""
    if isinstance(puzzles, (str, bytes, os.PathLike)):
        raise TypeError("expected an array or an iterable of puzzles; for files, use rate_files")
    size = at_least(1, "partition_size", partition_size)
    with _open(_absolute(folder), size) as output:
        rows, digest = output.stage(_lines(puzzles))
        output.record({"job": "rate", "rows": rows, "input": digest})
        return output.fill(client, rows, partial(_rated, output))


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
    files = [file for path in paths for file in _files_in(_absolute(path), _absolute(folder))]
    if not files:
        raise ValueError("found no files to rate")
    lines = (line for file in files for line in _read(file, column))
    return rate(client, folder, lines, partition_size=partition_size)


@dataclass(frozen=True)
class _Output:
    """The folder, as the client and the workers share it. A partition is named by its first row."""

    folder: Path
    scratch: Path
    size: int
    version: str

    def part(self, start: int) -> Path:
        return self.folder / f"part-{start:012}.parquet"

    def staged(self, start: int) -> Path:
        return self.scratch / f"input-{start}"

    def stage(self, lines: Iterator[str]) -> tuple[int, str]:
        """Copies out the input of unfinished partitions, so that no task carries any. Counts and hashes all of it."""
        rows, digest = 0, hashlib.sha256()
        while chunk := list(islice(lines, self.size)):
            text = json.dumps(chunk).encode()
            digest.update(text[1:-1] + b", ")  # The same for any size of partition.
            if not self.part(rows).exists():
                self.staged(rows).write_bytes(text)
            rows += len(chunk)
        return rows, f"sha256:{digest.hexdigest()}"

    def record(self, asked: dict[str, object]) -> None:
        """Claims a new folder for this job, or refuses one that holds another."""
        text = json.dumps({**asked, "partition_size": self.size, "version": self.version}, indent=2, default=_plain)
        try:
            (self.folder / _JOB).touch(exist_ok=False)
        except FileExistsError:
            was, now = _recorded(self.folder), json.loads(text)
            changed = [key for key in {**was, **now} if was.get(key) != now.get(key)]
            if changed:
                changes = "; ".join(f"{key} was {was.get(key)!r}, now {now.get(key)!r}" for key in changed)
                raise ValueError(f"{self.folder} holds a different job ({changes}): use another folder") from None
            return
        try:
            _native.replace_file(str(self.folder / _JOB), f"{text}\n".encode(), str(self.scratch))
        except BaseException:
            # An empty record would bar a rerun.
            (self.folder / _JOB).unlink()
            raise

    def fill(self, client: Client, rows: int, make: Callable[[range], pa.Table]) -> Summary:
        """Has the cluster write the missing partitions, and waits. No rows make one file, which holds the schema."""
        partitions = [range(start, min(start + self.size, rows)) for start in range(0, max(rows, 1), self.size)]
        missing = [span for span in partitions if not self.part(span.start).exists()]
        if missing:
            (self.folder / _SUCCESS).unlink(missing_ok=True)
            futures = client.map(partial(self.write, make), missing, key="ninefold", pure=False)
            try:
                client.gather(futures)
            finally:
                client.cancel(futures)
        (self.folder / _SUCCESS).touch()
        for leftover in self.folder.glob(f"{_SCRATCH}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        return Summary(self.folder, rows, written=len(missing), skipped=len(partitions) - len(missing))

    def write(self, make: Callable[[range], pa.Table], span: range) -> None:
        """One task. Dask runs it again if the worker that finished it dies."""
        if self.part(span.start).exists():
            return
        if ninefold.__version__ != self.version:
            raise RuntimeError(f"a worker has Ninefold {ninefold.__version__}, but the client has {self.version}")
        if not self.scratch.is_dir():
            raise FileNotFoundError(f"a worker can't see {self.scratch}: every machine must share the folder")
        table, data = make(span).add_column(0, "index", pa.array(span, pa.int64())), io.BytesIO()
        pq.write_table(table, data, compression="zstd")
        _native.replace_file(str(self.part(span.start)), data.getvalue(), str(self.scratch))


@contextmanager
def _open(folder: Path, size: int) -> Iterator[_Output]:
    folder.mkdir(parents=True, exist_ok=True)
    if not _recorded(folder) and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise ValueError(f"{folder} holds other files: use a new or empty folder")
    scratch = folder / f"{_SCRATCH}{uuid.uuid4().hex}"
    scratch.mkdir()
    try:
        yield _Output(folder, scratch, size, ninefold.__version__)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _recorded(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / _JOB).read_bytes()))
    except FileNotFoundError:
        return {}
    except (TypeError, ValueError) as error:
        raise ValueError(f"{folder / _JOB} is damaged: {error}") from None


def _plain(value: object) -> object:
    """What stands in the record for a value that JSON lacks."""
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, (Grid, Position)):
        return Grid(value).to_line()
    if isinstance(value, (range, set, frozenset)):
        return sorted(value)
    raise TypeError(f"can't record a {type(value).__name__} in {_JOB}: use text, numbers or lists")


def _absolute(path: StrPath) -> Path:
    """Workers have working directories of their own."""
    if "://" in os.fspath(path):
        raise ValueError(f"{path} is a URL: give a path, on a mounted file system")
    return Path(path).expanduser().absolute()


def _files_in(path: Path, output: Path) -> list[Path]:
    """The output is left out, so that a rerun has the same input even if one folder is inside the other."""
    if not path.is_dir():
        return [path]
    if (path / _JOB).exists() and not (path / _SUCCESS).exists():
        raise ValueError(f"{path} is unfinished: run its job again first")
    entries = (entry for entry in path.iterdir() if entry.name[0] not in "._" and entry.resolve() != output.resolve())
    return [file for entry in sorted(entries) for file in _files_in(entry, output)]


def _read(file: Path, column: str) -> Iterator[str | None]:
    if file.suffix.lower() != ".parquet":
        yield from _lines(batch.read(file))
        return
    with pq.ParquetFile(file) as parquet:
        if column not in (names := parquet.schema_arrow.names):
            raise ValueError(f"{file} has no column {column!r}: pass one of {names} as `column`")
        for rows in parquet.iter_batches(_ROWS_AT_ONCE, columns=[column]):
            yield from rows[column].to_pylist()


def _lines(puzzles: Puzzles) -> Iterator[str]:
    if hasattr(puzzles, "__array__"):
        array = np.asanyarray(puzzles)
        if array.ndim == 1 and array.dtype.kind in "OSTU":
            yield from _lines(array.tolist())
            return
        for start in range(0, len(array), _ROWS_AT_ONCE):
            yield from batch.to_lines(array[start : start + _ROWS_AT_ONCE])
        return
    for index, item in enumerate(puzzles):
        try:
            # Arrow knows each way in which a table says that a value is missing.
            text = item if isinstance(item, str) else pa.scalar(item, pa.string(), from_pandas=True).as_py() or ""
        except TypeError:
            raise TypeError(f"puzzle {index} is of type {type(item).__name__}, not str") from None
        yield text.rstrip("\r\n")


def _generated(seed: int, order: Order, rated: bool, span: range) -> pa.Table:
    made = batch.generate(len(span), seed=seed, skip=span.start, threads=1, **order)
    columns = {
        "puzzle": pa.array(batch.to_lines(made.puzzles), pa.string()),
        "solution": pa.array(batch.to_lines(made.solutions), pa.string()),
        "level": pa.array(batch.level(made.puzzles, threads=1).levels, pa.string()),
    }
    return pa.table(columns | (_rating_columns(batch.rate(made.puzzles, threads=1)) if rated else {}))


def _rated(output: _Output, span: range) -> pa.Table:
    lines = json.loads(output.staged(span.start).read_bytes()) if span else []
    ratings, levels = batch.rate(lines, threads=1), batch.level(lines, threads=1).levels
    columns = {
        "puzzle": pa.array(lines, pa.string()),
        "status": pa.array([Status(status).name.lower() for status in ratings.status.tolist()], pa.string()),
        "level": pa.array(levels, pa.string(), mask=ratings.status != Status.UNIQUE),
    }
    return pa.table(columns | _rating_columns(ratings))


def _rating_columns(ratings: batch.Rated) -> dict[str, pa.Array]:
    unrated = ratings.status != Status.UNIQUE
    return {
        "rating": pa.array(ratings.ratings, mask=unrated),
        "pearl": pa.array(ratings.pearls, mask=unrated),
        "diamond": pa.array(ratings.diamonds, mask=unrated),
        "technique": pa.array(ratings.techniques, pa.string(), mask=unrated),
    }
