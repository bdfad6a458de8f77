"""A job's folder, which is its only state.

`_job.json` records what was asked for. It and each partition's file appear only when they are whole, so a rerun does
just what is missing. Parquet readers ignore names that start with `_` or `.`.
"""

import hashlib
import io
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]

import ninefold
from ninefold import Grid, Position, _native

JOB = "_job.json"
SUCCESS = "_SUCCESS"
_SCRATCH = ".scratch-"


@dataclass(frozen=True)
class Output:
    """The folder, as the client and the workers share it. A partition is the range of its rows."""

    folder: Path
    #: Holds this call's input and drafts. Once it is gone, no task of the call can change the folder.
    scratch: Path
    size: int
    version: str

    def _staged(self, span: range) -> Path:
        return self.scratch / f"input-{span.start}"

    def stage(self, lines: Iterator[str]) -> tuple[int, str]:
        """Copies out the input of unfinished partitions, so that no task carries any. Counts and hashes all of it."""
        rows, digest = 0, hashlib.sha256()
        while chunk := list(islice(lines, self.size)):
            span, text = range(rows, rows + len(chunk)), json.dumps(chunk).encode()
            digest.update(text[1:-1] + b", ")  # The same for any size of partition.
            if not is_written(self.folder, span):
                self._staged(span).write_bytes(text)
            rows = span.stop
        return rows, f"sha256:{digest.hexdigest()}"

    def staged_lines(self, span: range) -> list[str]:
        return list(json.loads(self._staged(span).read_bytes())) if span else []

    def record(self, asked: dict[str, object]) -> None:
        """Claims a new folder for this job, or refuses one that holds another."""
        text = json.dumps({**asked, "partition_size": self.size, "version": self.version}, indent=2, default=_plain)
        try:
            _native.create_file(str(self.folder / JOB), f"{text}\n".encode(), str(self.scratch))
        except FileExistsError:
            was, now = recorded(self.folder), json.loads(text)
            if (started_by := was.get("version", self.version)) != self.version:
                raise ValueError(
                    f"{self.folder} was started by Ninefold {started_by}, and this is {self.version}, whose puzzles "
                    f"and ratings may differ: finish it with {started_by}, or use another folder"
                ) from None
            changed = [key for key in {**was, **now} if was.get(key) != now.get(key)]
            if changed:
                changes = "; ".join(f"{key} was {was.get(key)!r}, now {now.get(key)!r}" for key in changed)
                raise ValueError(f"{self.folder} holds a different job ({changes}): use another folder") from None

    def write(self, span: range, table: pa.Table) -> None:
        data = io.BytesIO()
        pq.write_table(table.add_column(0, "index", pa.array(span, pa.int64())), data, compression="zstd")
        _native.replace_file(str(_part(self.folder, span)), data.getvalue(), str(self.scratch))

    def finish(self, rows: int) -> None:
        """Marks the folder as complete, if it is."""
        _check_parts(self.folder, rows, self.size)
        (self.folder / SUCCESS).touch()
        for leftover in self.folder.glob(f"{_SCRATCH}*"):
            shutil.rmtree(leftover, ignore_errors=True)


@contextmanager
def open_output(folder: Path, size: int) -> Iterator[Output]:
    folder.mkdir(parents=True, exist_ok=True)
    if not recorded(folder):
        names = {name for name in os.listdir(folder) if not name.startswith(".")}
        if names == {JOB} and not (folder / JOB).stat().st_size:
            (folder / JOB).unlink()  # An empty record claims nothing.
        elif names and not recorded(folder):  # Another client may just have claimed it.
            raise ValueError(f"{folder} holds other files: use a new or empty folder")
    scratch = folder / f"{_SCRATCH}{uuid.uuid4().hex}"
    scratch.mkdir()
    try:
        yield Output(folder, scratch, size, ninefold.__version__)
    finally:
        # A task may be writing in it, so it first loses the name by which tasks know it.
        with suppress(FileNotFoundError):
            shutil.rmtree(scratch.rename(scratch.with_name(f"{scratch.name}-ended")), ignore_errors=True)


def recorded(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / JOB).read_bytes() or b"{}"))
    except FileNotFoundError:
        return {}
    except (TypeError, ValueError) as error:
        raise ValueError(f"{folder / JOB} is damaged: {error}") from None


def partitions(rows: int, size: int) -> Iterator[range]:
    """No rows make one partition, whose file holds the schema."""
    return (range(start, min(start + size, rows)) for start in range(0, max(rows, 1), size))


def is_written(folder: Path, span: range) -> bool:
    """Whether the partition's file is there with all its rows. A copy that was cut short lacks Parquet's footer."""
    try:
        with _part(folder, span).open("rb") as file:
            return bool(pq.read_metadata(file).num_rows == len(span))
    except PermissionError:
        raise
    except (OSError, ValueError):
        return False


def check_finished(folder: Path) -> None:
    """Refuses the output of a job as input, unless it has all its rows."""
    job = recorded(folder)
    if not (folder / SUCCESS).exists() or not {"rows", "partition_size"} <= job.keys():
        raise ValueError(f"{folder} is unfinished: run its job again first")
    _check_parts(folder, job["rows"], job["partition_size"])


def _check_parts(folder: Path, rows: int, size: int) -> None:
    # Listing the folder makes NFS forget that a file was absent when it last looked.
    names = set(os.listdir(folder))
    for span in partitions(rows, size):
        if (name := _part(folder, span).name) not in names or not is_written(folder, span):
            raise ValueError(f"{folder} is unfinished, since {name} is missing or damaged: run its job again")


def _part(folder: Path, span: range) -> Path:
    return folder / f"part-{span.start:012}.parquet"


def _plain(value: object) -> object:
    """What stands in the record for a value that JSON lacks."""
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, (Grid, Position)):
        return Grid(value).to_line()
    if isinstance(value, (range, set, frozenset)):
        return sorted(value)
    raise TypeError(f"can't record a {type(value).__name__} in {JOB}: use text, numbers or lists")
