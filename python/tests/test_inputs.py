import gzip
import io
import random
import subprocess
import sys

import numpy as np
import pytest

import ninefold
from ninefold import Grid, Position


class Table:
    """What a DataFrame offers: it becomes an array, and iterates over its columns' names."""

    columns = ("puzzle",)

    def __init__(self, values):
        self.values = np.array(values)

    def __array__(self, dtype=None, copy=None):
        return self.values

    def __iter__(self):
        return iter(self.columns)


FORMS = {
    "line break": lambda grid: grid.to_line() + "\r\n",
    "zeros": lambda grid: grid.to_line().replace(".", "0"),
    "picture": str,
    "bytes": lambda grid: grid.to_line().encode(),
    "bytearray": lambda grid: bytearray(grid.to_line().encode()),
    "table": lambda grid: Table(grid.to_numpy()),
    "masked array": lambda grid: np.ma.masked_array(ninefold.solve(grid).to_numpy(), grid.to_numpy() == 0),
    "lists": Grid.to_list,
    "flat": lambda grid: [digit for row in grid.to_list() for digit in row],
    "none": lambda grid: [[digit or None for digit in row] for row in grid.to_list()],
    "characters": lambda grid: [list(grid.to_line()[i : i + 9]) for i in range(0, 81, 9)],
    "rows of text": lambda grid: tuple(grid.to_line()[i : i + 9] for i in range(0, 81, 9)),
    "array": Grid.to_numpy,
    "flat array": lambda grid: np.asarray(grid, dtype=np.int64).ravel(),
    "strided array": lambda grid: np.asfortranarray(grid.to_numpy()),
    "rows of arrays": lambda grid: list(grid.to_numpy()),
    "position": Position,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_puzzle(form, easy, answer):
    assert ninefold.solve(FORMS[form](Grid(easy))).to_line() == answer


@pytest.mark.parametrize("call", [ninefold.batch.solve, ninefold.write, ninefold.Book])
def test_what_only_looks_like_several_puzzles_is_refused(call, easy, tmp_path):
    for form in ["lists", "flat", "none", "characters", "rows of text", "rows of arrays"]:
        with pytest.raises(ValueError, match="rows or cells of one"):
            call(FORMS[form](Grid(easy)))
    for puzzles, cause in [
        (Table([[easy], [easy]]), "one column"),
        ({"Monday": easy}, "its values"),
        (tmp_path, "`read` it"),
        ([tmp_path], "`read` it"),
        (np.array([int(easy.replace(".", "0"))] * 2), "read digits as text"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            call(puzzles)


@pytest.mark.parametrize("call", [ninefold.write, ninefold.Book])
def test_an_error_tells_which_puzzle(call, easy):
    with pytest.raises(TypeError, match="at index 1"):
        call([easy, None])


def test_a_mask_hides_cells_in_a_batch(easy):
    assert ninefold.batch.to_lines(FORMS["masked array"](Grid(easy))[None]) == [easy]


@pytest.mark.parametrize(
    ("puzzle", "error", "cause"),
    [
        ("", ValueError, "no puzzle found"),
        ("." * 80, ValueError, "expected 81 cells, found 80"),
        (("." * 81 + "\n") * 2, ValueError, "expected one puzzle, found 2"),
        ("\ud800", ValueError, "surrogate"),
        ([[0] * 9] * 8, ValueError, "found a length of 8"),
        ([[0] * 9] * 8 + [[0] * 10], ValueError, "9 cells in row 9, found 10"),
        ([0] * 80 + [10], ValueError, "0 to 9 in r9c9, found 10"),
        ([-1] * 81, ValueError, "0 to 9 in r1c1, found -1"),
        ([10**30] * 81, ValueError, "0 to 9 in r1c1"),
        ([0] * 9, TypeError, "nine cells for row 1, found int"),
        (np.zeros((9, 9)), TypeError, "an integer in r1c1, found float"),
        (np.zeros((100, 81), int), ValueError, "found a length of 100"),
        (np.int64(3), TypeError, "found int64"),
        (None, TypeError, "found NoneType"),
        ({}, TypeError, "found dict"),
    ],
)
def test_bad_input_names_its_cause(puzzle, error, cause):
    with pytest.raises(error, match=cause):
        ninefold.solve(puzzle)


def test_no_grid_makes_any_call_panic(easy, answer):
    chance = random.Random(1)
    calls = [ninefold.solve, ninefold.check, ninefold.hint, ninefold.explain, ninefold.rate, ninefold.level]
    calls += [ninefold.canon, ninefold.shuffle, ninefold.minimize, lambda puzzle: ninefold.Book([puzzle]).to_svg()]
    puzzles = ["." * 81, "1" * 81, answer, "." * 729, "123456789" * 81]
    for _ in range(40):
        cells = list(chance.choice([easy, answer]))
        for _ in range(chance.randrange(5)):
            cells[chance.randrange(81)] = chance.choice("....123456789")
        puzzles.append("".join(cells))
    refused = 0
    for puzzle in puzzles:
        for call in calls:
            try:
                repr(call(puzzle))
            except ValueError as error:
                refused += bool(str(error))
    assert 0 < refused < len(puzzles) * len(calls)


@pytest.mark.parametrize("name", ninefold.FORMATS)
def test_what_is_written_reads_back(name, easy, expert):
    puzzles = ninefold.read(ninefold.write([easy, expert], name))
    assert list(map(ninefold.solve, puzzles)) == [ninefold.solve(easy), ninefold.solve(expert)]


def test_read_takes_paths_files_text_and_bytes(tmp_path, easy):
    text, path = f"{easy} # Monday\n", tmp_path / "week.txt.gz"
    path.write_bytes(gzip.compress(text.encode()))
    for source in [text, text.encode("utf-16"), path, str(path), io.StringIO(text), io.BytesIO(text.encode())]:
        assert [(found.grid, found.comment) for found in ninefold.read(source)] == [(Grid(easy), "Monday")]
    with pytest.raises(FileNotFoundError):
        ninefold.read("no such file.txt")
    with pytest.raises(TypeError, match="found int"):
        ninefold.read(0)


def test_read_takes_a_folder(tmp_path, easy, twofold, typo):
    with pytest.raises(ValueError, match="the folder has no file"):
        ninefold.read(tmp_path)
    (tmp_path / "a").mkdir()
    for name, text in {"b.txt": f"{easy}\n{typo}", "a/z.txt": twofold, ".hidden": "?", "Thumbs.db": "?"}.items():
        (tmp_path / name).write_text(text)
    expected = [Grid(twofold), Grid(easy), Grid(typo)]
    for folder in [tmp_path, str(tmp_path)]:
        assert [position.grid for position in ninefold.read(folder)] == expected
        assert list(map(Grid, ninefold.batch.read(folder))) == expected
    (tmp_path / "c.txt").write_text(f"{easy}\n{easy[:-1]}\n")
    with pytest.raises(ValueError, match=r"c\.txt: line 2"):
        ninefold.read(tmp_path)
    assert len(ninefold.batch.read(tmp_path, errors="skip")) == 4


@pytest.mark.parametrize("call", [ninefold.solve, ninefold.hint, ninefold.check, Grid, Position])
def test_a_file_given_as_a_puzzle_points_to_read(call, tmp_path, easy):
    path = tmp_path / "2027"
    path.write_text(easy)
    for puzzle in [path, str(path), str(tmp_path), "not there.sdk", io.StringIO(easy)]:
        with pytest.raises(ValueError if isinstance(puzzle, str) else TypeError, match=r"`ninefold\.read` gives"):
            call(puzzle)


@pytest.mark.parametrize("text", ["53..7....x", "Too hard. Try again", "53..7....6..195.98", ""])
def test_other_bad_text_is_not_taken_for_a_path(text):
    with pytest.raises(ValueError, match=r"^(?!.*path)"):
        ninefold.solve(text)


def test_a_bad_record_raises_unless_skipped(tmp_path, easy):
    path = tmp_path / "list.txt"
    path.write_text(f"{easy}\n{easy[:-1]}\n{easy}\n")
    with pytest.raises(ValueError, match=r"list\.txt: line 2, column 81: expected 81 cells"):
        ninefold.read(path)
    assert len(ninefold.read(path, errors="skip")) == 2
    assert ninefold.batch.read(path, errors="skip").tolist() == [Grid(easy).to_numpy().ravel().tolist()] * 2


def test_importing_and_solving_leave_numpy_alone(easy):
    script = f"import sys, ninefold; ninefold.solve('{easy}'); print('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "False\n"
    )
