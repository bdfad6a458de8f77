"""Hints, explanations, levels and ratings. Each raises `NoSolution` or `MultipleSolutions` as `solve` does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import total_ordering
from typing import overload

from . import _native
from ._diagnosis import Mistake
from ._names import PuzzleLike, listed
from ._native import Step


@dataclass(frozen=True, repr=False)
class _Steps:
    """`len`, loops, indices and truth all refer to the steps."""

    steps: list[Step]

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        return self.steps[index]


@dataclass(frozen=True)
class Hint(_Steps):
    """What a player should hear next: the mistakes to undo, or else the steps. A full grid has neither.

    It is a sequence of its steps, and so is false if it has none.
    """

    mistakes: list[Mistake]

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes or self.steps))

    def _repr_svg_(self) -> str | None:
        return self.steps[0].to_svg() if self.steps else None


@dataclass(frozen=True)
class Explanation(_Steps):
    """The sequence of steps from the givens to the solution, and the puzzle's level."""

    level: str

    @property
    def techniques(self) -> Counter[str]:
        """How often each technique is used."""
        return Counter(step.technique for step in self.steps)

    def __repr__(self) -> str:
        return f"<Explanation {self.level}, {len(self.steps)} steps>"

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))


# The dataclass's own `order` would do, but stubtest then reports a name that is missing at run time.
@total_ordering
@dataclass(frozen=True)
class Rating:
    """On Sudoku Explainer's scale: the hardest step, the hardest up to the first digit, and the first step."""

    rating: float
    pearl: float
    diamond: float
    #: The kind of the hardest step.
    technique: str

    def __lt__(self, other: "Rating") -> bool:
        return astuple(self) < astuple(other) if isinstance(other, Rating) else NotImplemented

    def __float__(self) -> float:
        return self.rating


def hint(position: PuzzleLike, *, techniques: str | Iterable[str] | None = (), all: bool = False) -> Hint:
    """The simplest route to the next digit, or with `all` every step that is available now.

    `techniques` limits the steps to some of `TECHNIQUES`.
    """
    steps, mistakes = _native.hint(position, listed(techniques), all)
    return Hint(steps, [Mistake._make(fields) for fields in mistakes])


def explain(puzzle: PuzzleLike) -> Explanation:
    """Reasons through the puzzle without guessing, the simplest steps first."""
    return Explanation(*_native.explain(puzzle))


def level(puzzle: PuzzleLike) -> str:
    """The lowest of `LEVELS` whose techniques solve the puzzle. This is far quicker than `explain`."""
    return _native.level(puzzle)


def rate(puzzle: PuzzleLike) -> Rating:
    """Rates the puzzle from 1.0 to 11.9, as Sudoku Explainer does."""
    return Rating(*_native.rate(puzzle))
