"""Cells and houses. Their geometry comes from the engine."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from . import _native


class Cell(NamedTuple):
    """A row and a column, both from 0, so that it can index an array. Its name, such as `r1c2`, counts from 1."""

    row: int
    column: int

    @property
    def houses(self) -> tuple[House, ...]:
        """Its row, column and box."""
        return tuple(HOUSES[index] for index in _facts(self)[1])

    @property
    def peers(self) -> tuple[Cell, ...]:
        """The 20 other cells that share a house with it."""
        return tuple(CELLS[index] for index in _facts(self)[2])

    def __str__(self) -> str:
        return _CELL_FACTS[self][0] if self in _CELL_FACTS else repr(self)


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int

    def __str__(self) -> str:
        return f"{self.digit} in {self.cell}"


@dataclass(frozen=True)
class House:
    """A row, column or box. `len`, loops and `in` refer to its cells."""

    name: str
    cells: tuple[Cell, ...]

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __repr__(self) -> str:
        return f"<House {self.name}>"

    def __str__(self) -> str:
        return self.name


def _facts(cell: Cell) -> tuple[str, list[int], list[int]]:
    if cell not in _CELL_FACTS:
        raise ValueError(f"expected a row and a column from 0 to 8, found {cell}")
    return _CELL_FACTS[cell]


_CELL_FACTS = {Cell(*place): (name, houses, peers) for name, (place, houses, peers) in _native.cells()}

CELLS = tuple(_CELL_FACTS)
HOUSES = tuple(House(name, tuple(CELLS[index] for index in cells)) for name, cells in _native.houses())
ROWS, COLUMNS, BOXES = HOUSES[:9], HOUSES[9:18], HOUSES[18:]

CELL_NAMED = {str(cell): cell for cell in CELLS}
HOUSE_NAMED = {house.name: house for house in HOUSES}
