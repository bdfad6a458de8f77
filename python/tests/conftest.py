import pytest

import ninefold


@pytest.fixture
def easy():
    return "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.fixture
def answer():
    return "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


@pytest.fixture
def typo():
    return "006901200020304070100070008460000025003000700790000064600030007040209080008706500"


@pytest.fixture
def twofold():
    return "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"


@pytest.fixture
def sukaku(twofold):
    """A puzzle of pencil marks whose givens alone have two solutions."""
    marks = [
        "123456789" if digit == "." else "".join(d if d == digit else "." for d in "123456789") for digit in twofold
    ]
    marks[twofold.index(".")] = "12.456789"
    return "".join(marks)


@pytest.fixture(scope="session")
def expert():
    return ninefold.generate(level="expert", techniques="aic", seed=1)
