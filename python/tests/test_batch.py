import multiprocessing
import sys

import numpy as np
import pytest

import ninefold
from ninefold import Grid, Position, Status, batch


@pytest.fixture(scope="module")
def mixed():
    """More than one share of proper puzzles, and of some with a given removed or changed."""
    puzzles = batch.generate(2500, seed=1).puzzles
    first_givens = np.arange(len(puzzles)), (puzzles > 0).argmax(axis=1)
    puzzles[first_givens] = np.where(np.arange(len(puzzles)) % 3, puzzles[first_givens], np.arange(len(puzzles)) % 10)
    return puzzles


def or_none(call, puzzle):
    try:
        return call(puzzle)
    except ninefold.ImproperPuzzle:
        return None


@pytest.mark.parametrize("threads", [1, 3])
def test_solving_and_counting_agree_with_single_calls(mixed, threads):
    lines = batch.to_lines(mixed)
    solutions, status = batch.solve(lines, threads=threads)
    assert set(status) == {Status.NONE, Status.UNIQUE, Status.MULTIPLE}
    assert status.tolist() == [ninefold.count(line, 2) for line in lines]
    assert [Grid(line) if line else None for line in solutions] == [or_none(ninefold.solve, line) for line in lines]
    firsts = batch.solve(lines, any=True, threads=threads).solutions
    assert [Grid(line) if line else None for line in firsts] == [next(ninefold.solutions(line), None) for line in lines]
    for limit in [1, 64, 300]:
        counted = batch.count(mixed, limit, threads=threads)
        assert counted.counts.tolist() == [ninefold.count(line, limit) for line in lines]
        assert counted.status.tolist() == status.tolist()


def test_the_rest_agree_with_single_calls(mixed):
    some = mixed[:150]
    rated = [
        ninefold.Rating(*row[:4]) if row[4] == Status.UNIQUE else None for row in zip(*batch.rate(some), strict=True)
    ]
    assert rated == [or_none(ninefold.rate, puzzle) for puzzle in some]
    assert batch.level(some).levels.tolist() == [or_none(ninefold.level, puzzle) or "" for puzzle in some]
    assert batch.explain(some).explanations == [or_none(ninefold.explain, puzzle) for puzzle in some]
    assert list(map(Grid, batch.canon(some).puzzles)) == list(map(ninefold.canon, some))
    minimal = [or_none(ninefold.minimize, puzzle) or Grid("." * 81) for puzzle in some]
    assert list(map(Grid, batch.minimize(some).puzzles)) == minimal


def test_a_seed_fixes_the_result_on_any_threads():
    puzzles, solutions, seed = batch.generate(1500, level="easy", threads=3)
    assert (batch.generate(1490, level="easy", seed=seed, skip=10, threads=1).puzzles == puzzles[10:]).all()
    assert ninefold.generate(level="easy", seed=seed, skip=7) == Grid(puzzles[7])
    shuffled = batch.shuffle(puzzles, seed=1, threads=3).puzzles
    assert (batch.solve(shuffled).solutions == batch.shuffle(solutions, seed=1, threads=1).puzzles).all()
    assert Grid(shuffled[0]) == ninefold.shuffle(puzzles[0], seed=1) != Grid(puzzles[0])


def test_several_levels_get_n_puzzles_each():
    hard, easy = (batch.generate(3, level=level, seed=1, skip=2) for level in ["hard", "easy"])
    both = batch.generate(3, level=["hard", "easy", "Hard"], seed=1, skip=2)
    assert batch.level(both.puzzles).levels.tolist() == ["hard"] * 3 + ["easy"] * 3
    assert both.puzzles.tolist() == [*hard.puzzles.tolist(), *easy.puzzles.tolist()]
    assert (batch.solve(both.puzzles).solutions == both.solutions).all()
    assert batch.generate(2, level={"hard", "easy"}, seed=1) == batch.generate(2, level=("easy", "hard"), seed=1)
    assert batch.generate(0, level=ninefold.LEVELS).puzzles.shape == (0, 81)
    for levels, cause in [([], "at least one level"), (["easy", "tough"], "expected one of these")]:
        with pytest.raises(ValueError, match=cause):
            batch.generate(1, level=levels)
    with pytest.raises(TypeError, match="takes several"):
        ninefold.generate(level=["easy", "hard"])


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u2", ">i4", "u4", "i8", "u8"])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_any_integers_come_back_in_kind(easy, answer, dtype, shape):
    puzzles = batch.to_array([easy] * 8).astype(dtype).reshape(-1, *shape)[::2]
    limits = np.iinfo(dtype)
    # The last two are 5 in their lowest byte, if there is a higher one.
    for row, value in enumerate([10, limits.max & ~255 | 5 if limits.bits > 8 else 99, limits.min + 5 or 0], 1):
        puzzles[row].flat[0] = value
    solutions, status = batch.solve(puzzles)
    assert (solutions.shape, solutions.dtype) == (puzzles.shape, puzzles.dtype)
    assert status.tolist() == [1, 3, 3, 3 if limits.min else 1]
    assert Grid(solutions[0]) == Grid(answer)
    assert not solutions[1].any()


def test_sequences_may_hold_any_puzzle(easy, answer, sukaku, twofold):
    solutions, status = batch.solve([None, str(Grid(easy)), sukaku, twofold, float("nan"), "53", Position(easy)])
    assert status.tolist() == [3, 1, 1, 2, 3, 3, 1]
    assert solutions == ["", answer, answer, "", "", "", answer]
    assert batch.count([sukaku] * 70).counts.tolist() == [1] * 70
    assert batch.canon([easy, sukaku, ""]).valid.tolist() == [True, False, False]
    assert batch.solve(np.array([easy])).solutions == [answer]
    assert batch.solve(Grid(easy) for _ in range(2)).solutions.shape == (2, 81)
    assert batch.solve([Grid(easy).to_list()]).solutions.tolist() == [Grid(answer).to_list()]
    assert batch.solve([]).solutions == []
    for missing in [[None] * 81, [""] * 81, np.full(2, np.nan), [np.array(3)]]:
        assert batch.solve(missing).status.tolist() == [Status.INVALID] * len(missing)
    assert batch.rate(np.zeros((0, 9, 9), int)).ratings.shape == (0,)


@pytest.mark.parametrize(
    ("puzzles", "error", "cause"),
    [
        ("." * 81, TypeError, "put it in a list"),
        (Grid("." * 81), TypeError, "put it in a list"),
        ([[0] * 9] * 9, ValueError, "rows or cells of one"),
        (np.zeros((9, 9), int), ValueError, r"found \(9, 9\)"),
        (np.zeros((2, 81)), TypeError, "float64"),
        (3, TypeError, "not iterable"),
    ],
)
def test_what_is_no_batch_is_refused(puzzles, error, cause):
    with pytest.raises(error, match=cause):
        batch.solve(puzzles)


def test_absurd_options_are_refused(easy):
    with pytest.raises(ValueError, match="threads"):
        batch.solve([easy], threads=0)
    with pytest.raises(ValueError, match="-1 is negative\nwhile processing 'threads'"):
        batch.solve([easy], threads=-1)
    with pytest.raises(TypeError, match="n must be an integer"):
        batch.generate("3")
    with pytest.raises(MemoryError):
        batch.generate(10**15)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_batches_work_after_a_fork(mixed):
    status = batch.solve(mixed, threads=2).status
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert (pool.apply_async(batch.solve, [mixed], {"threads": 2}).get(120).status == status).all()
