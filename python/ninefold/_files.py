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


def read_with(parse: Callable[[bytes, bool], _Read], source: Source, errors: Literal["raise", "skip"]) -> _Read:
    if errors not in ("raise", "skip"):
        raise ValueError(f"expected errors to be 'raise' or 'skip', found {errors!r}")
    is_text = isinstance(source, str) and _native.looks_like_puzzle(source) and not os.path.exists(source)
    if isinstance(source, (str, os.PathLike)) and not is_text:
        with open(source, "rb") as file:
            try:
                return parse(file.read(), errors == "skip")
            except ValueError as error:
                raise ValueError(f"{os.fspath(source)}: {error}") from None
    data = source.read() if hasattr(source, "read") else source
    if not isinstance(data, (str, bytes)):
        raise TypeError(f"expected a path, a file, text or bytes, found {type(source).__name__}")
    return parse(data.encode() if isinstance(data, str) else data, errors == "skip")


def read(source: Source, *, errors: Literal["raise", "skip"] = "raise") -> list[Position]:
    """Every puzzle in a file, or in text or bytes, in any format that Ninefold reads.

    A bad record raises `ValueError` with its line and cause, unless `errors` is `"skip"`.
    """
    return read_with(_native.read, source, errors)


def write(puzzles: Iterable[PuzzleLike], format: str = "line") -> str:
    """The text of a file that holds the puzzles, in one of `FORMATS`."""
    return _native.write(positions(puzzles), format)
