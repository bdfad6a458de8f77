"""What the calls of `ninefold.batch` return: a column for each field, with a row for each puzzle."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import Bytes
from ._logic import Explanation


@dataclass(frozen=True, eq=False)
class _Columns:
    """It unpacks into its fields. It has no length and no index, which would be taken for those of the puzzles."""

    def __iter__(self) -> Iterator[Any]:
        return (getattr(self, field.name) for field in fields(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return all(map(_are_equal, self, other))


def _are_equal(one: Any, other: Any) -> bool:
    if isinstance(one, np.ndarray) and isinstance(other, np.ndarray):
        # NaN marks a puzzle without a rating, and two such are alike.
        return np.array_equal(one, other, equal_nan=one.dtype.kind == other.dtype.kind == "f")
    return type(one) is type(other) and bool(one == other)


@dataclass(frozen=True, eq=False)
class Solved(_Columns):
    solutions: Any
    status: Bytes


@dataclass(frozen=True, eq=False)
class Counted(_Columns):
    counts: NDArray[np.int64]
    status: Bytes


@dataclass(frozen=True, eq=False)
class Graded(_Columns):
    levels: NDArray[np.str_]
    status: Bytes


@dataclass(frozen=True, eq=False)
class Rated(_Columns):
    """The fields of a `Rating` for each puzzle. Without a unique solution, numbers are NaN and names are empty."""

    ratings: NDArray[np.float64]
    pearls: NDArray[np.float64]
    diamonds: NDArray[np.float64]
    techniques: NDArray[np.str_]
    status: Bytes


@dataclass(frozen=True, eq=False)
class Explained(_Columns):
    explanations: list[Explanation | None]
    status: Bytes


@dataclass(frozen=True, eq=False)
class Generated(_Columns):
    """Arrays of shape (n, 81), and the seed that makes them again."""

    puzzles: Bytes
    solutions: Bytes
    seed: int


@dataclass(frozen=True, eq=False)
class Minimized(_Columns):
    puzzles: Any
    status: Bytes


@dataclass(frozen=True, eq=False)
class Rewritten(_Columns):
    """Nothing was solved, so the status is only whether each puzzle was a grid of givens."""

    puzzles: Any
    valid: NDArray[np.bool_]
