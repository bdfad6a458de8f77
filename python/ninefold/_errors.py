"""The exceptions. The engine raises them by these names."""

from functools import cached_property

from ._diagnosis import Diagnosis, check
from ._native import Position


class ImproperPuzzle(ValueError):
    """The puzzle does not have exactly one solution."""

    def __init__(self, puzzle: Position) -> None:
        super().__init__(puzzle)
        self.puzzle = puzzle

    @cached_property
    def diagnosis(self) -> Diagnosis:
        """What is wrong and how to mend it. It takes far longer than solving, so it waits until it is asked for."""
        return check(self.puzzle)

    def __str__(self) -> str:
        return self.diagnosis.summary


class NoSolution(ImproperPuzzle):
    """The puzzle has no solution."""


class MultipleSolutions(ImproperPuzzle):
    """The puzzle has two solutions or more."""


class GaveUp(RuntimeError):
    """A bounded search found no puzzle for the order."""


# So that a traceback names them as users do.
for _error in (ImproperPuzzle, NoSolution, MultipleSolutions, GaveUp):
    _error.__module__ = "ninefold"
