"""A batch as the engine takes it, and its answers in the form in which it came."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._names import PuzzleLike
from ._native import Grid, Position
from ._several import several

Puzzles: TypeAlias = NDArray[np.integer[Any]] | Iterable[PuzzleLike | None]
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
    if not hasattr(puzzles, "__array__") or isinstance(puzzles, Grid):
        return _pack_items(several(puzzles))
    array = np.asanyarray(puzzles)
    # A column in which every puzzle is missing holds floats.
    is_missing = array.dtype.kind == "f" and array.ndim == 1 and np.isnan(array).all()
    if array.dtype.kind not in "OSTU" and not is_missing:
        # A masked cell is a blank, as it is in a single puzzle.
        return _pack_array(np.ma.filled(array, 0) if hasattr(array, "mask") else np.asarray(array))
    if not array.ndim or array.shape[1:] not in ((), (9,), (81,), (9, 9)):
        raise ValueError(f"expected one column of puzzles, found a table of shape {array.shape}")
    return _pack_items(several(array.tolist()))


def _pack_items(items: list[PuzzleLike | None]) -> Packed:
    rows = np.zeros((len(items), 81), np.uint8)
    marked = _native.pack(items, rows)
    for item in items:
        if isinstance(item, (str, bytes)):
            break
        if isinstance(item, (Grid, Position)):
            return Packed(rows, marked, ((-1, 81), rows.dtype))
        if isinstance(item, (list, tuple)) or (isinstance(item, np.ndarray) and item.ndim):
            return Packed(rows, marked, ((-1, 9, 9) if len(item) == 9 else (-1, 81), rows.dtype))
    return Packed(rows, marked, None)


def _pack_array(array: NDArray[Any]) -> Packed:
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, with 0 for a blank, found one of {array.dtype}")
    if array.shape[1:] not in ((81,), (9, 9)):
        raise ValueError(f"expected an array of shape (n, 81) or (n, 9, 9), found {array.shape}")
    # Read without a sign, a negative number is a large one.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if array.itemsize > 1:
        unsigned = np.minimum(unsigned, 255, out=np.empty(array.shape, np.uint8), casting="unsafe")
    return Packed(np.ascontiguousarray(unsigned).reshape(-1, 81), {}, (array.shape, array.dtype))
