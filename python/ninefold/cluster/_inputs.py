"""The puzzles to rate, as one string for each record."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]
from numpy.typing import NDArray

from ninefold import _native, batch

from ._folder import JOB, SUCCESS, check_finished

Puzzles: TypeAlias = NDArray[np.integer[Any]] | Iterable[str | None]

_ROWS_AT_ONCE = 65_536

#: These describe a folder of Parquet files, and hold no rows.
_BOOKKEEPING = {JOB, SUCCESS, "_metadata", "_common_metadata"}


def files_in(path: Path, output: Path) -> list[Path]:
    """The output is left out, so that a rerun has the same input even if one folder is inside the other."""
    if not path.is_dir():
        return [path]
    output = output.resolve()
    files = [file for file in _native.files_in(str(path)) if file.parent.resolve() != output]
    for file in files:
        if file.name == JOB:
            check_finished(file.parent)
    return [file for file in files if file.name not in _BOOKKEEPING]


def read(path: Path, column: str) -> Iterator[str]:
    """A bad record gives an empty string, so that those after it keep their rows."""
    with path.open("rb") as file:
        try:
            if path.suffix.lower() != ".parquet":
                yield from _native.read_lines(file.read())
                return
            parquet = pq.ParquetFile(file)
            if column not in (names := parquet.schema_arrow.names):
                raise ValueError(f"there is no column {column!r}: pass one of {names} as `column`")
            for rows in parquet.iter_batches(_ROWS_AT_ONCE, columns=[column]):
                values = rows[column]
                # As bytes, one value that is not UTF-8 spoils no other.
                is_text = values.type in (pa.string(), pa.large_string())
                yield from lines((values.cast(pa.large_binary()) if is_text else values).to_pylist())
        except (OSError, ValueError) as error:
            # Arrow reports some damage as an `OSError` without a number. One with a number is the system's own.
            if isinstance(error, OSError) and error.errno is not None:
                raise
            raise ValueError(f"{path}: {error}") from None


def lines(puzzles: Puzzles) -> Iterator[str]:
    if hasattr(puzzles, "__array__"):
        array = np.asanyarray(puzzles)
        if array.ndim == 1 and array.dtype.kind in "OSTU":
            yield from lines(array.tolist())
            return
        for start in range(0, len(array), _ROWS_AT_ONCE):
            yield from batch.to_lines(array[start : start + _ROWS_AT_ONCE])
        return
    for index, item in enumerate(puzzles):
        if isinstance(item, bytes):
            item = item.decode(errors="surrogateescape")
        try:
            # Arrow knows each way in which a table says that a value is missing.
            text = item if isinstance(item, str) else pa.scalar(item, pa.string(), from_pandas=True).as_py() or ""
        except TypeError:
            raise TypeError(f"puzzle {index} is of type {type(item).__name__}, not str") from None
        yield text.rstrip("\r\n")
