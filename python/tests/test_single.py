import pytest

import ninefold
from ninefold import Cell, Grid, Position, Status


def test_improper_puzzles_carry_their_diagnosis(typo, twofold):
    for call in [ninefold.solve, ninefold.hint, ninefold.explain, ninefold.rate, ninefold.level, ninefold.minimize]:
        with pytest.raises(ninefold.NoSolution, match="The likeliest of 8 fixes: change r9c7 from 5 to 4") as caught:
            call(typo)
        assert caught.value.diagnosis.repairs[0] == (Cell(0, 2), 6, 4)
        with pytest.raises(ninefold.MultipleSolutions, match="2 solutions") as caught:
            call(twofold)
        assert len(caught.value.diagnosis.undecided) == 4


def test_check_lists_typos_the_likeliest_first(easy, twofold):
    found = ninefold.check("....75..159.2.....72..9...4..51...472.......547...96..8...4..79......1581..92....")
    assert found.typos[0].changes == ((Cell(7, 5), 0, 1), (Cell(7, 6), 1, 0))
    assert "with the paper" in found.text
    assert ninefold.check(twofold).typos
    assert ninefold.check(easy).typos == ()


def test_counting_and_listing(easy, typo, twofold):
    assert [ninefold.count(puzzle) for puzzle in (typo, easy, twofold)] == [0, 1, 2]
    assert ninefold.count("." * 81, limit=50_000) == 50_000
    assert len({grid for grid in ninefold.solutions(twofold) if grid.is_solved()}) == 2
    with pytest.raises(ValueError, match="-1 is negative"):
        ninefold.count(easy, -1)


def test_check_finds_clashes_and_mistakes(easy):
    clash = ninefold.check("55" + "." * 79).clashes[0]
    assert (clash.house, clash.digit, clash.cells) == (ninefold.ROWS[0], 5, ((0, 0), (0, 1)))
    position = Position(easy)
    position.ban("r1c3", 4)
    found = ninefold.check(position)
    assert (found.status, found.solutions, found.symmetry) == (Status.UNIQUE, 1, "half-turn")
    assert [mistake[:3] for mistake in found.mistakes] == [("removed-candidate", (0, 2), 4)]
    assert ninefold.hint(position) == ninefold.Hint([], list(found.mistakes))


def test_hints_lead_to_the_solution(expert):
    position = Position(expert)
    while steps := ninefold.hint(position).steps:
        for step in steps:
            position.apply(step)
    assert position.grid == ninefold.solve(expert)
    assert position.givens == expert


def test_hints_keep_to_the_chosen_techniques(easy):
    steps = ninefold.hint(easy, techniques="Naked Single", all=True).steps
    assert len(steps) > 1
    assert {step.technique for step in steps} == {"naked-single"}
    assert ninefold.hint(easy, techniques={"naked-single"}, all=True).steps == steps
    assert ninefold.hint(easy, techniques=None) == ninefold.hint(easy)
    with pytest.raises(ValueError, match='"x-ray": expected one of these: full-house'):
        ninefold.hint(easy, techniques=["x-ray"])


def test_an_explanation_is_sound(expert):
    explanation, solution = ninefold.explain(expert), ninefold.solve(expert)
    assert explanation.level == ninefold.level(expert) == "expert"
    assert explanation.techniques["aic"] > 0
    for step in explanation.steps:
        assert all(solution[cell] == digit for cell, digit in step.placements)
        assert all(solution[cell] != digit in step.position.candidates(cell) for cell, digit in step.eliminations)
        assert step.to_dict()["text"] == step.text


def test_pencil_marks_can_be_the_puzzle(sukaku, answer):
    assert ninefold.solve(sukaku) == Grid(answer)
    assert ninefold.count(Position(sukaku).givens) == 2
    assert ninefold.count(ninefold.shuffle(sukaku)) == 1
    with pytest.raises(ValueError, match="pencil marks"):
        Grid(sukaku)


def test_orders_are_met():
    made = ninefold.generate(rating=(3.0, 1.4 * 3), givens=(None, 26), symmetry="none", seed=3)
    assert 3.0 <= float(ninefold.rate(made)) <= 4.2
    assert len(made.filled()) <= 26
    for pattern in [made, "".join(".x"[digit != "."] for digit in made.to_line())]:
        assert ninefold.generate(pattern=pattern, seed=4).filled() == made.filled()
    assert ninefold.generate(seed=5) == ninefold.generate(seed=5) != ninefold.generate(seed=5, skip=1)
    assert ninefold.generate() != ninefold.generate()


@pytest.mark.parametrize(
    ("order", "error", "cause"),
    [
        ({"level": "tough"}, ValueError, "expected one of these: beginner"),
        ({"levle": "hard"}, TypeError, "'levle'"),
        ({"givens": (1, 2, 3)}, ValueError, "a number or a pair"),
        ({"givens": range(10, 17)}, ValueError, "17 to 80 givens"),
        ({"givens": 16}, ValueError, "17 to 80 givens"),
        ({"rating": float("nan")}, ValueError, "expected a rating"),
        ({"rating": "3-4"}, ValueError, "a number or a pair"),
        ({"seed": 2**64}, ValueError, "is too large"),
        ({"rating": (5, 4)}, ValueError, "no such puzzle"),
        ({"seed": -1}, ValueError, "negative"),
        ({"skip": 2**64 - 1}, ValueError, "that many"),
        ({"pattern": "x" * 40 + "." * 41, "symmetry": "flip"}, ValueError, "lacks that symmetry"),
    ],
)
def test_bad_orders_are_refused(order, error, cause):
    with pytest.raises(error, match=cause):
        ninefold.generate(**order)


def test_equivalent_puzzles_share_a_form(easy):
    shuffled = ninefold.shuffle(easy, seed=1)
    assert shuffled != Grid(easy)
    assert ninefold.canon(shuffled) == ninefold.canon(easy)
    minimal = ninefold.minimize(easy)
    assert ninefold.check(minimal).redundant == ()
    assert ninefold.solve(minimal) == ninefold.solve(easy)
