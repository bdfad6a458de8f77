"""Times one call of the benchmark's `python` section: `timer.py CALL [ARGUMENT]`.

It reads one puzzle a line, and writes an answer a line for the benchmark to check. As for any peer, the time of the
calls alone goes to standard error.
"""

import importlib
import pkgutil
import re
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

WARM_UP = 16


class Job(NamedTuple):
    """The timed work, what it is given, and how its result reads as answers."""

    work: Callable[[Any], Any]
    inputs: Any
    answers: Callable[[Any], Iterable[object]]


def one_by_one(call: Callable[[Any], Any], inputs: Sequence[Any], answer: Callable[[Any], object]) -> Job:
    return Job(lambda items: [call(item) for item in items], inputs, partial(map, answer))


def grid_line(grid: Any) -> object:
    return grid.to_line()


def summary(explanation: Any) -> str:
    return f"{len(explanation.steps)} {explanation.level}"


def single_job(name: str, lines: list[str], argument: str) -> Job:
    import ninefold

    if name == "generate":
        seed = int(argument)
        return one_by_one(lambda number: ninefold.generate(seed=seed, skip=number), range(len(lines)), grid_line)
    answers: dict[str, Callable[[Any], object]] = {
        "solve": grid_line,
        "count": int,
        "check": lambda diagnosis: grid_line(diagnosis.solution),
        "hint": lambda hint: hint.steps[-1].technique,
        "explain": summary,
        "level": str,
        "rate": float,
        "canon": grid_line,
    }
    return one_by_one(getattr(ninefold, name), lines, answers[name])


def batch_job(name: str, lines: list[str], argument: str) -> Job:
    from ninefold import Status, batch

    def verdicts(solved: batch.Solved) -> Iterable[str]:
        for solution, status in zip(batch.to_lines(solved.solutions), solved.status.tolist(), strict=True):
            yield solution if status == Status.UNIQUE else Status(status).name.lower()

    answers: dict[str, Callable[[Any], Iterable[object]]] = {
        "count": lambda counted: counted.counts,
        "explain": lambda explained: map(summary, explained.explanations),
        "level": lambda graded: graded.levels,
        "rate": lambda rated: rated.ratings,
        "canon": lambda rewritten: batch.to_lines(rewritten.puzzles),
    }
    array, call = batch.to_array(lines), partial(getattr(batch, name), threads=1)
    if name == "solve":
        return Job(call, lines if argument == "str" else array.astype(argument), verdicts)
    if name == "generate":
        return Job(lambda items: call(len(items), seed=int(argument)), lines, lambda made: batch.to_lines(made.puzzles))
    return Job(call, array, answers[name])


def job_for(call: str, argument: str, lines: list[str]) -> Job:
    if call == "peer":
        return one_by_one(pkgutil.resolve_name(argument), lines, lambda found: re.sub(r"\D", "", str(found)))
    if call.startswith("batch."):
        return batch_job(call.removeprefix("batch."), lines, argument)
    return single_job(call, lines, argument)


def main(call: str, argument: str = "") -> None:
    if call == "import":
        job = Job(importlib.import_module, argument, lambda _: [])
    else:
        job = job_for(call, argument, sys.stdin.read().split())
        job.work(job.inputs[:WARM_UP])
    start = time.perf_counter()
    result = job.work(job.inputs)
    print("solver-seconds", time.perf_counter() - start, file=sys.stderr)
    sys.stdout.writelines(f"{answer}\n" for answer in job.answers(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
