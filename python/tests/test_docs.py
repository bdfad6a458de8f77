import doctest
from pathlib import Path

import ninefold

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False)
    assert failed == 0
    assert attempted == MANUAL.read_text().count("\n>>> ")


def test_the_manual_names_every_function():
    functions = [name for name in ninefold.__all__ if name.islower()]
    assert [name for name in functions if f"`{name}" not in MANUAL.read_text()] == []


def test_the_readmes_example_runs(capsys):
    example = (MANUAL.parents[1] / "README.md").read_text().split("```python")[1].split("```")[0]
    exec(example, {})  # noqa: S102
    assert capsys.readouterr().out.startswith("1. ")
