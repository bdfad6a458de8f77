"""What arguments may be."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias

from . import _native


class Array(Protocol):
    """An array of NumPy, or of a library like it."""

    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = (
    str | bytes | _native.Grid | _native.Position | Array | Sequence[int | str | Sequence[int | str | None] | None]
)

LEVELS, TECHNIQUES, METHODS, SYMMETRIES, FORMATS = (tuple(names) for names in _native.names())


def listed(names: str | Iterable[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else [] if names is None else list(names)


def check_keywords(given: Iterable[str], known: Collection[str]) -> None:
    if unknown := [keyword for keyword in given if keyword not in known]:
        raise TypeError(f"unexpected keyword {unknown[0]!r}; expected one of these: {', '.join(known)}")


def at_least(least: int, name: str, value: int) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return int(value)
