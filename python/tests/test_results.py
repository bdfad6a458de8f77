import pickle
from functools import partial

import pytest

import ninefold
from ninefold import Position, batch


def test_hints_and_explanations_are_sequences_of_steps(easy, answer):
    for result in [ninefold.hint(easy), ninefold.hint(easy, all=True), ninefold.explain(easy)]:
        assert result
        assert (len(result), list(result), result[-1]) == (len(result.steps), result.steps, result.steps[-1])
    assert len(ninefold.explain(easy)) == easy.count(".")
    mistaken = Position(easy)
    mistaken.place("r1c3", 1)
    assert not ninefold.hint(answer)
    assert not ninefold.hint(mistaken)
    assert not ninefold.hint(easy, techniques="bug")


def test_a_house_holds_its_cells():
    row = ninefold.ROWS[0]
    assert (len(row), tuple(row), (0, 8) in row, (1, 0) in row) == (9, row.cells, True, False)


def test_ratings_sort_and_hash(easy, expert):
    assert sorted([expert, easy], key=ninefold.rate) == [easy, expert]
    assert ninefold.rate(expert) >= ninefold.rate(easy) >= ninefold.rate(easy)
    assert len({ninefold.rate(easy), ninefold.rate(easy), ninefold.rate(expert)}) == 2


def test_records_have_no_length_and_no_index(easy):
    for result in [ninefold.rate(easy), ninefold.check(easy), batch.solve([easy]), batch.generate(1)]:
        with pytest.raises(TypeError, match="has no len"):
            len(result)
        with pytest.raises(TypeError, match="not subscriptable"):
            result[0]


CALLS = [batch.solve, batch.count, batch.level, batch.rate, batch.explain, batch.canon, batch.minimize]


@pytest.mark.parametrize("call", [*CALLS, partial(batch.shuffle, seed=1)])
def test_batch_results_compare_by_value(call, easy, typo, expert):
    lines = [easy, typo, "no puzzle"]
    for form in [list, batch.to_array]:
        result = call(form(lines))
        assert (result == call(form(lines))) is True
        assert result == pickle.loads(pickle.dumps(result))
        assert result != call(form([easy, expert.to_line(), "no puzzle"]))
        assert result != call(form(lines[:2]))
        assert result != tuple(result)
    assert isinstance(call(lines) == call(batch.to_array(lines)), bool)


def test_generated_puzzles_compare_and_unpack():
    made = batch.generate(3, seed=1)
    assert made == batch.generate(3, seed=1) != batch.generate(3, seed=2)
    puzzles, solutions, seed = made
    assert (puzzles is made.puzzles, solutions is made.solutions, seed) == (True, True, 1)
