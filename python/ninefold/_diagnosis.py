"""What is wrong with a puzzle or a position."""

import json
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from . import _native
from ._board import CELL_NAMED, HOUSE_NAMED, Candidate, Cell, House
from ._names import PuzzleLike
from ._native import Grid


class Status(IntEnum):
    """How many solutions a puzzle has. Only a batch has invalid puzzles, since a single call raises."""

    NONE = 0
    UNIQUE = 1
    MULTIPLE = 2
    INVALID = 3


class Clash(NamedTuple):
    """A digit that is given more than once in a house."""

    house: House
    digit: int
    cells: tuple[Cell, ...]


class Repair(NamedTuple):
    """A change to one given that leaves exactly one solution. A new digit of 0 is a blank."""

    cell: Cell
    old: int
    new: int


class Change(NamedTuple):
    """A cell, the digit that it holds and the digit that it should hold. 0 is a blank."""

    cell: Cell
    old: int
    new: int


class Typo(NamedTuple):
    """A slip that would have turned a proper puzzle into this one, as the changes that undo it."""

    changes: tuple[Change, ...]


class Mistake(NamedTuple):
    """A player's `wrong-entry`, or `removed-candidate` that is the cell's answer."""

    kind: str
    cell: Cell
    digit: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Diagnosis:
    """A puzzle's status, with the reasons and remedies that go with it. The other fields are empty."""

    status: Status
    summary: str
    text: str
    #: The number of solutions, and whether counting got to the end before its limit of 10,000.
    solutions: int
    complete: bool
    #: With none: the visible clashes, givens that can't all be right, and every mending of one given.
    clashes: tuple[Clash, ...]
    conflict: tuple[Cell, ...]
    repairs: tuple[Repair, ...]
    #: With one: it, the givens' symmetry, the givens of which any one can go, and where the player has left it.
    solution: Grid | None
    symmetry: str | None
    redundant: tuple[Cell, ...]
    mistakes: tuple[Mistake, ...]
    #: With several: the cells in which they differ, and givens that together leave one.
    undecided: tuple[Cell, ...]
    additions: tuple[Candidate, ...]
    #: With none or several: the ways in which a proper puzzle may have been miscopied, the likeliest first.
    typos: tuple[Typo, ...]

    def __repr__(self) -> str:
        return f"<Diagnosis {self.summary}>"

    def __str__(self) -> str:
        return "\n".join([self.text, *map(str, self.mistakes)])


def check(puzzle: PuzzleLike) -> Diagnosis:
    """Examines a puzzle, and any entries and bans that come with it."""
    (fields, summary, text), mistakes = _native.check(puzzle)
    found: dict[str, Any] = json.loads(fields)
    status = Status[found["status"].upper()]

    def cells(names: list[str]) -> tuple[Cell, ...]:
        return tuple(CELL_NAMED[name] for name in names)

    def typo(changes: list[dict[str, Any]]) -> Typo:
        return Typo(tuple(Change(CELL_NAMED[c["cell"]], c["from"], c["to"]) for c in changes))

    return Diagnosis(
        status=status,
        summary=summary,
        text=text,
        solutions=found.get("count", int(status)),
        complete=found.get("complete", True),
        clashes=tuple(Clash(HOUSE_NAMED[c["house"]], c["digit"], cells(c["cells"])) for c in found.get("clashes", [])),
        conflict=cells(found.get("conflict", [])),
        repairs=tuple(Repair(CELL_NAMED[r["cell"]], r["from"], r["to"]) for r in found.get("repairs", [])),
        solution=Grid(found["solution"]) if "solution" in found else None,
        symmetry=found.get("symmetry"),
        redundant=cells(found.get("redundant", [])),
        mistakes=tuple(map(Mistake._make, mistakes)),
        undecided=cells(found.get("undecided", [])),
        additions=tuple(Candidate(CELL_NAMED[a["cell"]], a["digit"]) for a in found.get("additions", [])),
        typos=tuple(typo(t["changes"]) for t in found.get("typos", [])),
    )
