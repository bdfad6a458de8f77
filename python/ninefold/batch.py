"""Calls on many puzzles at once, which are many times faster than a loop.

Puzzles come as an array of any integer type, of shape (n, 81) or (n, 9, 9) and with 0 for a blank, or as a sequence of
strings or other puzzles. Grids come back in the same form. A faulty puzzle raises nothing: its `status` tells, and its
grid is all zeros or an empty string.

Every call releases the interpreter's lock, stops on Ctrl-C, and uses all cores unless `threads` says otherwise.
Results never depend on the number of threads.
"""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from typing import Literal, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Bytes, Packed, Puzzles, pack
from ._diagnosis import Status
from ._files import Source, read_with
from ._logic import Explanation
from ._making import Criteria, generator, seeded
from ._names import LEVELS, METHODS, at_least, listed
from ._results import Counted, Explained, Generated, Graded, Minimized, Rated, Rewritten, Solved
from ._solving import COUNT_LIMIT

__all__ = [
    "Counted",
    "Explained",
    "Generated",
    "Graded",
    "Minimized",
    "Rated",
    "Rewritten",
    "Solved",
    "canon",
    "count",
    "explain",
    "generate",
    "level",
    "minimize",
    "rate",
    "read",
    "shuffle",
    "solve",
    "to_array",
    "to_lines",
]


def solve(puzzles: Puzzles, *, any: bool = False, threads: int | None = None) -> Solved:
    """Each puzzle's only solution. With `any`, a puzzle that has several gets the first of them."""
    packed = pack(puzzles)
    solutions, status = np.empty_like(packed.rows), packed.zeros()
    (_native.any_each if any else _native.solve_each)(packed.puzzles, solutions, status, threads)
    return Solved(packed.unpack(solutions, status, Status.MULTIPLE if any else Status.UNIQUE), status)


def count(puzzles: Puzzles, limit: int = COUNT_LIMIT, *, threads: int | None = None) -> Counted:
    """Each puzzle's number of solutions, or `limit` if that is less."""
    packed = pack(puzzles)
    counts, status = np.zeros(len(packed.rows), np.uint64), packed.zeros()
    _native.count_each(packed.puzzles, counts, status, limit, threads)
    return Counted(counts.view(np.int64), status)


def level(puzzles: Puzzles, *, threads: int | None = None) -> Graded:
    """Each puzzle's level, or an empty string."""
    packed = pack(puzzles)
    codes, status = packed.zeros(), packed.zeros()
    _native.level_each(packed.puzzles, codes, status, threads)
    return Graded(_named(codes, LEVELS, status), status)


def rate(puzzles: Puzzles, *, threads: int | None = None) -> Rated:
    """Rates each puzzle as Sudoku Explainer does."""
    packed = pack(puzzles)
    codes, status = packed.zeros(4), packed.zeros()
    _native.rate_each(packed.puzzles, codes, status, threads)
    ratings, pearls, diamonds = (np.where(status == Status.UNIQUE, tenths / 10, np.nan) for tenths in codes.T[:3])
    return Rated(ratings, pearls, diamonds, _named(codes[:, 3], METHODS, status), status)


def explain(puzzles: Puzzles, *, threads: int | None = None) -> Explained:
    """Each puzzle's steps, or `None`. They take about 100 KB a puzzle."""
    packed = pack(puzzles)
    status = packed.zeros()
    found = _native.explain_each(packed.puzzles, status, threads)
    return Explained([None if fields is None else Explanation(*fields) for fields in found], status)


def generate(
    n: int,
    *,
    level: str | Iterable[str] | None = None,
    seed: int | None = None,
    skip: int = 0,
    threads: int | None = None,
    **criteria: Unpack[Criteria],
) -> Generated:
    """Makes `n` puzzles. Row `k` is the puzzle that `ninefold.generate` makes with `skip + k`.

    With several levels it makes `n` of each, one level after another. A level that is named twice counts once.
    """
    n, seed = at_least(0, "n", n), seeded(seed)
    levels: Iterable[str | None] = [None] if level is None else _levels(level)
    sources = [generator(seed, {"level": one, **criteria}) for one in levels]
    puzzles, solutions = (np.zeros((n * len(sources), 81), np.uint8) for _ in range(2))
    for index, source in enumerate(sources):
        rows = slice(index * n, (index + 1) * n)
        source.fill(skip, puzzles[rows], solutions[rows], threads)
    return Generated(puzzles, solutions, int(seed))


def canon(puzzles: Puzzles, *, threads: int | None = None) -> Rewritten:
    """Each puzzle's canonical form, which it shares with all that are equivalent to it."""
    packed = pack(puzzles)
    forms, status = packed.zeros(81), packed.zeros()
    _native.canon_each(packed.puzzles, forms, status, threads)
    return _rewritten(packed, forms, status)


def shuffle(puzzles: Puzzles, *, seed: int | None = None, threads: int | None = None) -> Rewritten:
    """A random equivalent of each puzzle. One seed rewrites a batch of solutions just as it does their puzzles."""
    packed = pack(puzzles)
    isomorphs, status = packed.zeros(81), packed.zeros()
    _native.shuffle_each(packed.puzzles, isomorphs, status, seeded(seed), threads)
    return _rewritten(packed, isomorphs, status)


def minimize(puzzles: Puzzles, *, symmetry: str = "none", threads: int | None = None) -> Minimized:
    """Takes givens from each puzzle, with their images under the symmetry, until none can go."""
    packed = pack(puzzles)
    minimal, status = packed.zeros(81), packed.zeros()
    _native.minimize_each(packed.puzzles, minimal, status, symmetry, threads)
    return Minimized(packed.unpack(minimal, status), status)


def read(source: Source, *, errors: Literal["raise", "skip"] = "raise") -> Bytes:
    """As `ninefold.read`, but gives only the givens, as an array of shape (n, 81)."""
    parts = read_with(_native.read_packed, source, errors)
    return (parts[0] if len(parts) == 1 else np.concatenate(parts)).reshape(-1, 81)


def to_array(puzzles: Puzzles) -> Bytes:
    """The givens, as an array of shape (n, 81). The row of an invalid puzzle has a number above 9.

    As with `numpy.asarray`, an array that needs no converting is not copied.
    """
    packed = pack(puzzles)
    if packed.marked:
        raise ValueError(f"the puzzle at index {min(packed.marked)} is one of pencil marks, which an array can't hold")
    return packed.rows


def to_lines(puzzles: Puzzles) -> list[str]:
    """81 characters for each puzzle, with `.` for a blank, or an empty string if it is invalid."""
    return _native.to_lines(to_array(puzzles))


def _levels(level: str | Iterable[str]) -> list[str]:
    names = _native.distinct_levels(listed(level))
    if not names:
        raise ValueError("expected at least one level, or None for any")
    # A set has no order of its own, and a seed must give the same rows each time.
    return sorted(names, key=LEVELS.index) if isinstance(level, AbstractSet) else names


def _named(codes: Bytes, names: tuple[str, ...], status: Bytes) -> NDArray[np.str_]:
    named: NDArray[np.str_] = np.array([*names, ""])[np.where(status == Status.UNIQUE, codes, len(names))]
    return named


def _rewritten(packed: Packed, rows: Bytes, status: Bytes) -> Rewritten:
    valid = status != Status.INVALID
    return Rewritten(packed.unpack(rows, valid.view(np.uint8)), valid)
