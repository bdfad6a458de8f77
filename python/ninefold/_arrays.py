"""A batch as the engine takes it, and its answers in the form in which it came."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._files import several
from ._names import PuzzleLike
from ._native import Grid, Position

Puzzles: TypeAlias = NDArray[np.integer[Any]] | Iterable[PuzzleLike]
Bytes: TypeAlias = NDArray[np.uint8]


class Packed(NamedTuple):
    #: Contiguous, of shape (n, 81). A number above 9 makes its row invalid.
    rows: Bytes
    #: The puzzles of pencil marks, by their indices.
    marked: dict[int, Position]
    #: The shape and type of the grids to return, or `None` for strings.
    form: tuple[tuple[int, ...], np.dtype[Any]] | None

    @property
    def puzzles(self) -> tuple[Bytes, dict[int, Position]]:
        return self.rows, self.marked

    def zeros(self, *shape: int) -> Bytes:
        """Room for an answer of this shape for each puzzle."""
        return np.zeros((len(self.rows), *shape), np.uint8)

    def unpack(self, rows: Bytes, status: Bytes, highest: int = 1) -> Any:
        """The rows in the caller's form. Those whose status is from 1 to `highest` hold an answer."""
        if self.form is not None:
            shape, dtype = self.form
            return rows.reshape(shape).astype(dtype, copy=False)
        rows[(status < 1) | (status > highest)] = 255
        return _native.to_lines(rows)


def pack(puzzles: Puzzles) -> Packed:
    if hasattr(puzzles, "__array__") and not isinstance(puzzles, Grid):
        array = np.asarray(puzzles)
        return _pack_items(array.tolist()) if array.dtype.kind in "OSTU" and array.ndim else _pack_array(array)
    items = several(puzzles)
    if items and _is_part_of_one(items[0]):
        raise ValueError("expected several puzzles, found the rows or cells of one; put it in a list")
    return _pack_items(items)


def _is_part_of_one(item: object) -> bool:
    is_row = isinstance(item, (list, tuple, np.ndarray)) and len(item) == 9
    return isinstance(item[0] if is_row else item, (int, np.integer))  # type: ignore[index]


def _pack_items(items: list[PuzzleLike]) -> Packed:
    rows = np.zeros((len(items), 81), np.uint8)
    marked = _native.pack(items, rows)
    first = next(
        (item for item in items if isinstance(item, (str, bytes, Grid, Position, list, tuple, np.ndarray))), ""
    )
    if isinstance(first, (str, bytes)):
        return Packed(rows, marked, None)
    is_square = not isinstance(first, (Grid, Position)) and len(first) == 9
    return Packed(rows, marked, ((-1, 9, 9) if is_square else (-1, 81), rows.dtype))


def _pack_array(array: NDArray[Any]) -> Packed:
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, found one of {array.dtype}")
    if array.shape[1:] not in ((81,), (9, 9)):
        raise ValueError(f"expected an array of shape (n, 81) or (n, 9, 9), found {array.shape}")
    # Read without a sign, a negative number is a large one.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if array.itemsize > 1:
        unsigned = np.minimum(unsigned, 255, out=np.empty(array.shape, np.uint8), casting="unsafe")
    return Packed(np.ascontiguousarray(unsigned).reshape(-1, 81), {}, (array.shape, array.dtype))
