"""Collections of puzzles, and what is easily taken for one."""

import os
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

from ._names import PuzzleLike
from ._native import Grid, Position

_Item = TypeVar("_Item")


def several(puzzles: Iterable[_Item], most: int | None = None) -> list[_Item]:
    """The puzzles as a list. What is refused here would pass for a sequence of invalid ones."""
    kind = type(puzzles).__name__
    if isinstance(puzzles, os.PathLike):
        raise TypeError("expected a sequence of puzzles, found a path; `read` it first")
    if isinstance(puzzles, (str, bytes, Grid, Position)):
        raise TypeError(f"expected a sequence of puzzles, found one {kind}; put it in a list, or `read` a file")
    if isinstance(puzzles, Mapping) or hasattr(puzzles, "columns"):
        raise TypeError(f"expected a sequence of puzzles, found a {kind}; pass its values, or one column")
    items = list(puzzles if most is None else islice(puzzles, most + 1))
    if most is not None and len(items) > most:
        raise ValueError(f"expected up to {most} puzzles, found more")
    if _is_one_puzzle(items):
        raise ValueError("expected several puzzles, found the rows or cells of one; put it in a list")
    if items and isinstance(items[0], os.PathLike):
        raise TypeError("expected puzzles, found a path; `read` it, or its folder, first")
    if items and isinstance(items[0], Integral):
        raise ValueError("expected puzzles, found a number, which has lost any leading zeros; read digits as text")
    return items


def _is_one_puzzle(items: list[Any]) -> bool:
    try:
        Grid(items)
    except (TypeError, ValueError):
        return False
    # 81 missing puzzles are not an empty grid.
    return any(item.strip() if isinstance(item, str) else item is not None for item in items)


def positions(puzzles: Iterable[PuzzleLike], most: int | None = None) -> list[Position]:
    """A copy of each puzzle. An error tells which one is at fault."""
    copies = []
    for index, puzzle in enumerate(several(puzzles, most)):
        try:
            copies.append(Position(puzzle))
        except (TypeError, ValueError) as error:
            error.add_note(f"in the puzzle at index {index}")
            raise
    return copies
