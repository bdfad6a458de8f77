"""Finding and counting solutions."""

from collections.abc import Iterator

from . import _native
from ._names import PuzzleLike
from ._native import Grid

COUNT_LIMIT = 1_000_000


def solve(puzzle: PuzzleLike) -> Grid:
    """The puzzle's only solution. Raises `NoSolution` or `MultipleSolutions` otherwise."""
    return _native.solve(puzzle)


def solutions(puzzle: PuzzleLike) -> Iterator[Grid]:
    """Every solution, lazily, in the same order on every machine."""
    return _native.Solutions(puzzle)


def count(puzzle: PuzzleLike, limit: int = COUNT_LIMIT) -> int:
    """The number of solutions, or `limit` if that is less."""
    return _native.count(puzzle, limit)
