import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import ninefold
from ninefold import Cell, Grid, Position


@pytest.fixture
def played(easy):
    position = Position(easy)
    position.place("r1c3", 4)
    position.ban("r1c4", 2)
    return position


def test_geometry():
    assert [len(set(cell.peers)) for cell in ninefold.CELLS] == [20] * 81
    assert all(house in cell.houses for house in ninefold.HOUSES for cell in house.cells)
    assert ninefold.BOXES[5].cells[1] == Cell(3, 7)
    assert (str(ninefold.COLUMNS[0]), str(Cell(3, 7))) == ("column 1", "r4c8")
    with pytest.raises(ValueError, match="0 to 8"):
        _ = Cell(9, 0).peers


def test_grids_are_not_sequences(easy):
    for thing in [Grid(easy), Position(easy)]:
        with pytest.raises(TypeError, match="not iterable"):
            iter(thing)
    assert np.array([Grid(easy)] * 2).tolist() == [Grid(easy).to_list()] * 2


def test_bans_outlast_placing_and_erasing():
    position = Position("." * 81)
    position.ban("r1c2", 2, 3)
    position.place((0, 0), 1)
    before = position.copy()
    assert position.candidates("r1c2") == set(range(4, 10))
    position.erase((0, 0))
    position.unban("r1c2", 3)
    assert (position.candidates("r1c2"), position.bans("r1c2")) == ({1, *range(3, 10)}, {2})
    position.reset_candidates()
    assert position == Position("." * 81) != before


@pytest.mark.parametrize(
    ("cell", "digit", "error", "cause"),
    [
        ("r1c1", 1, ValueError, "holds a given"),
        ("r0c1", 1, ValueError, "r1c1"),
        ((9, 0), 1, ValueError, "0 to 8"),
        ((-1, 0), 1, ValueError, "negative"),
        (5, 1, TypeError, "row, column"),
        ("r1c3", 0, ValueError, "1 to 9"),
        ("r1c3", 300, ValueError, "1 to 9"),
        ("r1c3", 1.5, TypeError, "integer"),
    ],
)
def test_bad_moves_change_nothing(easy, cell, digit, error, cause):
    position = Position(easy)
    with pytest.raises(error, match=cause):
        position.place(cell, digit)
    assert position == Position(easy)


def test_bans_take_collections_of_digits(easy):
    position = Position(easy)
    position.ban("r1c3", position.candidates("r1c3") - {4})
    assert position.candidates("r1c3") == {4}
    position.unban("r1c3", position.bans("r1c3"))
    assert position == Position(easy)
    position.ban("r1c3", [1], np.int64(2), range(3, 5), np.array([5]), set())
    assert position.bans("r1c3") == {1, 2, 3, 4, 5}
    for digits, error in [({6, 10}, ValueError), ("67", TypeError), ([[6]], TypeError)]:
        with pytest.raises(error):
            position.ban("r1c3", digits)
    assert position.bans("r1c3") == {1, 2, 3, 4, 5}


def test_steps_apply_to_their_position_and_to_later_ones(easy, expert, sukaku):
    for puzzle in [expert, sukaku]:
        position = Position(puzzle)
        position.reset_candidates()
        for step in [*ninefold.explain(puzzle), *ninefold.hint(puzzle)]:
            position.apply(step)
        assert position.grid == ninefold.solve(puzzle)
    position, steps = Position(easy), ninefold.hint(easy, all=True).steps
    for step in reversed(steps):
        position.apply(step)
    assert len(position.grid.filled()) > len(position.givens.filled()) + 1
    assert not ninefold.check(position).mistakes


def test_a_step_that_does_not_fit_changes_nothing(easy, expert):
    first, *_, last = ninefold.explain(easy)
    ((cell, digit),) = first.placements
    entered, banned = Position(easy), Position(easy)
    entered.place(cell, min(entered.candidates(cell) - {digit}))
    banned.ban(cell, digit)
    removal = next(step for step in ninefold.explain(expert) if step.eliminations)
    contrary = removal.position
    contrary.place(*removal.eliminations[0])
    misfits = [(Position(expert), first), (Position("." * 81), first), (Position(easy), last), (contrary, removal)]
    for position, step in [*misfits, (entered, first), (banned, first)]:
        before = position.copy()
        with pytest.raises(ValueError, match="does not fit this position"):
            position.apply(step)
        assert position == before


def test_everything_pickles(easy, typo, expert, played, sukaku):
    played.title = "Monday"
    things = [ninefold.solve(easy), played, Position(sukaku), ninefold.check(typo), ninefold.check(easy)]
    things += [ninefold.hint(easy), ninefold.rate(easy), ninefold.Book([easy]), ninefold.ROWS[0]]
    things += ninefold.explain(expert).steps
    for thing in things:
        for twin in [pickle.loads(pickle.dumps(thing)), copy.deepcopy(thing)]:
            assert (twin, str(twin), repr(twin)) == (thing, str(thing), repr(thing))
            if hasattr(thing, "_repr_svg_"):
                assert twin._repr_svg_() == thing._repr_svg_()
    assert copy.copy(played).title == "Monday"
    with pytest.raises(ninefold.NoSolution) as caught:
        ninefold.solve(typo)
    assert pickle.loads(pickle.dumps(caught.value)).diagnosis == ninefold.check(typo)


def test_a_repr_reads_back(easy, played, sukaku):
    for thing in [Grid(easy), ninefold.solve(easy), Position(easy), played, Position(sukaku)]:
        assert eval(repr(thing)) == thing
    played.reset_candidates()
    assert eval(repr(played)) == played


def test_grids_compare_by_their_digits(easy, answer):
    assert {ninefold.solve(easy), Grid(answer)} == {Grid(answer)}
    assert ninefold.canon(ninefold.solve(easy)) == ninefold.canon(answer)
    assert Grid(easy) != easy


def test_drawings_are_svg(easy, played):
    step = ninefold.hint(easy).steps[0]
    for thing in [Grid(easy), played, step]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("}svg")
    assert step.name in step.to_svg()
