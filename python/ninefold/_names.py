"""What arguments may be."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from . import _native


class Array(Protocol):
    """An array of NumPy, or of a library like it."""

    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = (
    str | bytes | _native.Grid | _native.Position | Array | Sequence[int | str | Sequence[int | str | None] | None]
)

LEVELS, TECHNIQUES, METHODS, SYMMETRIES, FORMATS = (tuple(names) for names in _native.names())


def listed(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names
