"""Making puzzles: from nothing, and from other puzzles."""

import os
from collections.abc import Collection
from numbers import Real
from typing import Any, TypedDict, Unpack, overload

from . import _native
from ._names import PuzzleLike, check_keywords, listed
from ._native import Grid, Position


class Criteria(TypedDict, total=False):
    """An `Order` without its level."""

    rating: float | tuple[float | None, float | None] | None
    #: Those of `TECHNIQUES` that `explain` must use.
    techniques: str | Collection[str] | None
    givens: int | range | tuple[int | None, int | None] | None
    #: One of `SYMMETRIES`. The default is `half-turn`.
    symmetry: str | None
    #: Exactly the cells that hold givens: a grid, or text with `x` for a given and `.` for a blank.
    pattern: PuzzleLike | None


class Order(Criteria, total=False):
    """What puzzles to make. A range is one number, or its two ends, which are included; `None` leaves an end open."""

    #: One of `LEVELS`.
    level: str | None


def _ends(name: str, wanted: Any, highest: float) -> tuple[Any, Any]:
    if isinstance(wanted, range) and wanted and wanted.step == 1:
        return wanted[0], wanted[-1]
    ends = tuple(wanted) if isinstance(wanted, (tuple, list, range)) else (wanted, wanted)
    if len(ends) != 2 or isinstance(wanted, range) or not all(end is None or isinstance(end, Real) for end in ends):
        raise ValueError(f"expected {name} to be a number or a pair (low, high), found {wanted!r}")
    return 0 if ends[0] is None else ends[0], highest if ends[1] is None else ends[1]


def seeded(seed: int | None) -> int:
    """A fresh seed has 53 bits, so that it survives being read as a floating-point number."""
    return int.from_bytes(os.urandom(8)) >> 11 if seed is None else seed


def generator(seed: int, order: Order) -> _native.Generator:
    check_keywords(order, Order.__annotations__)
    if not isinstance(level := order.get("level"), str | None):
        raise TypeError(f"expected one level, found {level!r}; only `batch.generate` takes several")
    rating, givens, pattern = order.get("rating"), order.get("givens"), order.get("pattern")
    return _native.Generator(
        seed,
        level,
        # Rounded, since 2.3 * 3 is not quite 6.9.
        None if rating is None else tuple(str(round(float(end), 6)) for end in _ends("rating", rating, 20)),
        listed(order.get("techniques")),
        None if givens is None else _ends("givens", givens, 81),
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


@overload
def shuffle(puzzle: Grid, *, seed: int | None = None) -> Grid: ...
@overload
def shuffle(puzzle: PuzzleLike, *, seed: int | None = None) -> Grid | Position: ...
def shuffle(puzzle: PuzzleLike, *, seed: int | None = None) -> Grid | Position:
    """A random equivalent puzzle. It is a `Position` only for a puzzle of pencil marks."""
    return _native.shuffle(puzzle, seeded(seed))


def minimize(puzzle: PuzzleLike, *, symmetry: str = "none") -> Grid:
    """Takes givens away, each with its images under the symmetry, until none can go."""
    return _native.minimize(puzzle, symmetry)
