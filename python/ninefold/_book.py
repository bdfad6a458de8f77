"""Puzzles on paper."""

import os
from collections.abc import Iterable
from typing import Any, TypedDict, Unpack

from . import _native
from ._names import PuzzleLike, check_keywords
from ._several import positions
from ._signals import cleaning_up_on_signals


class Design(TypedDict, total=False):
    """How a book looks. These are the options of `ninefold print`, with the same defaults."""

    title: str
    title_page: bool
    #: A line under the title on the title page, which it implies.
    subtitle: str
    #: `a4`, `a5`, `letter`, or a width and a height such as `6x9in`.
    paper: str
    #: Lengths such as `15mm` or `0.5in`.
    margin: str
    gutter: str
    #: 1, 2, 4 or 6.
    per_page: int
    levels: bool
    answers: bool
    pencil_marks: bool
    allow_duplicates: bool


class Book:
    """Puzzles laid out for printing, with their levels and answers. `Design` lists the keywords.

    Each puzzle must have exactly one solution, and by default none may be equivalent to another.
    """

    def __init__(self, puzzles: Iterable[PuzzleLike], **design: Unpack[Design]) -> None:
        check_keywords(design, Design.__annotations__)
        self._state = positions(puzzles, _native.Book.MOST_PUZZLES), design
        self._book = _native.Book(*self._state)

    @property
    def page_count(self) -> int:
        """How many pages it has."""
        return self._book.page_count()

    def to_pdf(self) -> bytes:
        """The whole book, with its fonts embedded."""
        return self._book.pdf()

    def to_svg(self, page: int | None = None) -> str:
        """One page, counted from 1, or all of them one below another."""
        return self._book.svg(page)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file whose name ends in `.pdf` or `.svg`. If that fails, any old file is left as it was."""
        suffix = os.path.splitext(path)[1].lower()
        if suffix not in (".pdf", ".svg"):
            raise ValueError(f"{os.fspath(path)}: end the name with .pdf or .svg")
        with cleaning_up_on_signals():
            self._book.save(os.fspath(path), suffix[1:])

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Book) else NotImplemented

    def __getstate__(self) -> Any:
        return self._state

    def __setstate__(self, state: Any) -> None:
        self._state, self._book = state, _native.Book(*state)

    def __repr__(self) -> str:
        counts = {"puzzle": len(self._state[0]), "page": self.page_count}
        return "<Book " + ", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items()) + ">"

    def _repr_svg_(self) -> str:
        return self.to_svg(1)
