"""Making puzzles: from nothing, and from other puzzles."""

import os
from collections.abc import Sequence
from typing import TypedDict, TypeVar, Unpack

from . import _native
from ._names import PuzzleLike, listed
from ._native import Grid, Position

_Number = TypeVar("_Number", int, float)


class Order(TypedDict, total=False):
    """What puzzles to make. A range is one number, or its two ends, which are included; `None` leaves an end open."""

    #: One of `LEVELS`.
    level: str | None
    rating: float | tuple[float | None, float | None] | None
    #: Those of `TECHNIQUES` that `explain` must use.
    techniques: str | Sequence[str]
    givens: int | tuple[int | None, int | None] | None
    #: One of `SYMMETRIES`. The default is `half-turn`.
    symmetry: str | None
    #: Exactly the cells that hold givens: a grid, or text with `x` for a given and `.` for a blank.
    pattern: PuzzleLike | None


def _ends(wanted: _Number | Sequence[_Number | None], highest: _Number) -> tuple[_Number, _Number]:
    low, high = wanted if isinstance(wanted, (tuple, list)) else (wanted, wanted)
    return 0 if low is None else low, highest if high is None else high


def seeded(seed: int | None) -> int:
    """A fresh seed has 53 bits, so that it survives being read as a floating-point number."""
    return int.from_bytes(os.urandom(8)) >> 11 if seed is None else seed


def generator(seed: int, order: Order) -> _native.Generator:
    if unknown := order.keys() - Order.__optional_keys__:
        raise TypeError(f"unexpected keyword {min(unknown)!r}; an order has {', '.join(Order.__annotations__)}")
    rating, givens, pattern = order.get("rating"), order.get("givens"), order.get("pattern")
    return _native.Generator(
        seed,
        order.get("level"),
        None if rating is None else tuple(map(str, _ends(rating, 20.0))),
        listed(order.get("techniques", ())),
        None if givens is None else _ends(givens, 81),
        order.get("symmetry"),
        pattern if pattern is None or isinstance(pattern, str) else Grid(pattern).to_line(),
    )


def generate(*, seed: int | None = None, skip: int = 0, **order: Unpack[Order]) -> Grid:
    """A puzzle with exactly one solution. It depends only on the `Order`, the seed and `skip`.

    Raises `ValueError` for an order that can't be met, and `GaveUp` for one that is too rare.
    """
    return generator(seeded(seed), order).puzzle(skip)


def canon(puzzle: PuzzleLike) -> Grid:
    """The form that the puzzle shares with all that are equivalent to it, and with no other."""
    return _native.canon(puzzle)


def shuffle(puzzle: PuzzleLike, *, seed: int | None = None) -> Grid | Position:
    """A random equivalent puzzle. It is a `Position` only for a puzzle of pencil marks."""
    return _native.shuffle(puzzle, seeded(seed))


def minimize(puzzle: PuzzleLike, *, symmetry: str = "none") -> Grid:
    """Takes givens away, each with its images under the symmetry, until none can go."""
    return _native.minimize(puzzle, symmetry)
