"""Solves, explains, rates, generates and prints Sudoku puzzles.

The functions here take one puzzle: any text that Ninefold reads, nested lists, an array, a `Grid` or a `Position`.
Those of `ninefold.batch` take many, and `ninefold.cluster` spreads them over machines.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._board import BOXES, CELLS, COLUMNS, HOUSES, ROWS, Candidate, Cell, House
from ._book import Book
from ._diagnosis import Change, Clash, Diagnosis, Mistake, Repair, Status, Typo, check
from ._errors import GaveUp, ImproperPuzzle, MultipleSolutions, NoSolution
from ._files import read, write
from ._logic import Explanation, Hint, Rating, explain, hint, level, rate
from ._making import Order, canon, generate, minimize, shuffle
from ._names import FORMATS, LEVELS, SYMMETRIES, TECHNIQUES, PuzzleLike
from ._native import VERSION, Grid, Position, Step
from ._solving import count, solutions, solve

__version__ = VERSION
__all__ = [
    "BOXES",
    "CELLS",
    "COLUMNS",
    "FORMATS",
    "HOUSES",
    "LEVELS",
    "ROWS",
    "SYMMETRIES",
    "TECHNIQUES",
    "Book",
    "Candidate",
    "Cell",
    "Change",
    "Clash",
    "Diagnosis",
    "Explanation",
    "GaveUp",
    "Grid",
    "Hint",
    "House",
    "ImproperPuzzle",
    "Mistake",
    "MultipleSolutions",
    "NoSolution",
    "Order",
    "Position",
    "PuzzleLike",
    "Rating",
    "Repair",
    "Status",
    "Step",
    "Typo",
    "batch",
    "canon",
    "check",
    "count",
    "explain",
    "generate",
    "hint",
    "level",
    "minimize",
    "rate",
    "read",
    "shuffle",
    "solutions",
    "solve",
    "write",
]

if TYPE_CHECKING:
    from . import batch
    from . import cluster as cluster
else:
    # NumPy and Dask take far longer to import than everything else, so they wait until they are used.
    def __getattr__(name: str) -> ModuleType:
        if name in ("batch", "cluster"):
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
