"""Puzzles to and from text and files."""

import os
from collections.abc import Callable, Iterable
from typing import IO, Literal, TypeAlias, TypeVar

from . import _native
from ._names import PuzzleLike
from ._native import Position
from ._several import positions

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]

_Read = TypeVar("_Read")


def read_with(parse: Callable[[bytes, bool], _Read], source: Source, errors: Literal["raise", "skip"]) -> list[_Read]:
    """What `parse` makes of each file of the source. There is at least one."""
    if errors not in ("raise", "skip"):
        raise ValueError(f"expected errors to be 'raise' or 'skip', found {errors!r}")

    def read_file(path: str | os.PathLike[str]) -> _Read:
        with open(path, "rb") as file:
            try:
                return parse(file.read(), errors == "skip")
            except ValueError as error:
                raise ValueError(f"{os.fspath(path)}: {error}") from None

    is_text = isinstance(source, str) and _native.looks_like_puzzle(source) and not os.path.exists(source)
    if isinstance(source, (str, os.PathLike)) and not is_text:
        if os.path.isdir(source):
            return [read_file(path) for path in _native.files_in(os.fspath(source))]
        return [read_file(source)]
    data = source.read() if hasattr(source, "read") else source
    if not isinstance(data, (str, bytes)):
        raise TypeError(f"expected a path, a file, text or bytes, found {type(source).__name__}")
    return [parse(data.encode() if isinstance(data, str) else data, errors == "skip")]


def read(source: Source, *, errors: Literal["raise", "skip"] = "raise") -> list[Position]:
    """Every puzzle in a file or a folder, or in text or bytes, in any format that Ninefold reads.

    A bad record raises `ValueError` with its line and cause, unless `errors` is `"skip"`.
    """
    return [position for positions in read_with(_native.read, source, errors) for position in positions]


def write(puzzles: Iterable[PuzzleLike], format: str = "line") -> str:
    """The text of a file that holds the puzzles, in one of `FORMATS`."""
    return _native.write(positions(puzzles), format)
