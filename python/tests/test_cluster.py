"""`ninefold.cluster`, on a real cluster of processes that listens on loopback only."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster, get_task_stream

import ninefold
from ninefold import batch, cluster

PUZZLES = batch.generate(30, seed=5).puzzles
LINES = batch.to_lines(PUZZLES)


@pytest.fixture(scope="module")
def client() -> Iterator[Client]:
    workers = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
    with workers, Client(workers) as connected:
        yield connected


def columns(folder: Path) -> dict[str, list[Any]]:
    return dict(pq.read_table(folder).to_pydict())


def parts(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.parquet"))


def stamps(files: list[Path]) -> list[tuple[int, int]]:
    return [(file.stat().st_ino, file.stat().st_mtime_ns) for file in files]


def generated_here(n: int, **arguments: Any) -> dict[str, list[Any]]:
    made = batch.generate(n, **arguments)
    puzzles, solutions = batch.to_lines(made.puzzles), batch.to_lines(made.solutions)
    levels = [ninefold.level(puzzle) for puzzle in puzzles]
    return {"index": list(range(n)), "puzzle": puzzles, "solution": solutions, "level": levels}


def ratings_here(lines: list[str]) -> dict[str, list[Any]]:
    rated = [asdict(ninefold.rate(line)) | {"level": ninefold.level(line)} for line in lines]
    return {name: [row[name] for row in rated] for name in ["level", "rating", "pearl", "diamond", "technique"]}


def rated_here(lines: list[str]) -> dict[str, list[Any]]:
    return {"index": list(range(len(lines))), "puzzle": lines, "status": ["unique"] * len(lines), **ratings_here(lines)}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.mark.parametrize("size", [2, 7, 1000])
def test_generating_equals_one_process(client: Client, tmp_path: Path, size: int) -> None:
    cluster.generate(client, tmp_path, 25, seed=2**64 - 1, level="medium", rated=True, partition_size=size)
    expected = generated_here(25, seed=2**64 - 1, level="medium")
    assert columns(tmp_path) == expected | ratings_here(expected["puzzle"])


def test_every_kind_of_input_is_rated_as_in_one_process(client: Client, tmp_path: Path) -> None:
    texts = tmp_path / "texts"
    texts.mkdir()
    (texts / "a.txt").write_text("\n".join(LINES[:11]))
    pq.write_table(pa.table({"quiz": LINES[11:]}), texts / "b.parquet")
    cluster.generate(client, tmp_path / "made", 30, seed=5, partition_size=4)

    cluster.rate(client, tmp_path / "array", PUZZLES.astype(np.int64).reshape(-1, 9, 9), partition_size=7)
    cluster.rate(client, tmp_path / "stream", (f"{line}\n" for line in LINES), partition_size=30)
    cluster.rate(client, tmp_path / "strings", np.array(LINES))
    cluster.rate_files(client, tmp_path / "folder", str(texts), column="quiz", partition_size=8)
    cluster.rate_files(client, tmp_path / "files", [texts / "a.txt", texts / "b.parquet"], column="quiz")
    cluster.rate_files(client, tmp_path / "earlier", tmp_path / "made", partition_size=9)
    for name in ["array", "stream", "strings", "folder", "files", "earlier"]:
        assert columns(tmp_path / name) == rated_here(LINES), name


def test_rows_without_a_rating_keep_their_places(client: Client, tmp_path: Path) -> None:
    lines = ["." * 81, "11" + "." * 79, "nonsense", None, LINES[0]]
    pq.write_table(pa.table({"puzzle": lines}), tmp_path / "input.parquet")
    cluster.rate_files(client, tmp_path / "rated", tmp_path / "input.parquet", partition_size=2)
    found = columns(tmp_path / "rated")
    assert found["status"] == ["multiple", "none", "invalid", "invalid", "unique"]
    assert found["puzzle"] == [line or "" for line in lines]
    for name, values in ratings_here(LINES[:1]).items():
        assert found[name] == [None] * 4 + values

    cluster.rate(client, tmp_path / "column", np.array([LINES[0], np.nan, None], object))
    assert columns(tmp_path / "column")["status"] == ["unique", "invalid", "invalid"]

    array = PUZZLES[:3].astype(np.int16)
    array[1, 40] = 256
    cluster.rate(client, tmp_path / "array", array)
    assert columns(tmp_path / "array")["status"] == ["unique", "invalid", "unique"]


def test_each_record_of_a_file_has_a_row(client: Client, tmp_path: Path, sukaku: str) -> None:
    files = {
        "a.txt": f"{LINES[0]}\n{LINES[1][:80]}\n{LINES[2]}\n",
        "b.csv": f"id,puzzle\n1,{LINES[3]}\n2,{LINES[4][:80]}\n3,{LINES[5]}\n",
        "c.txt": sukaku,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    cluster.rate_files(client, tmp_path / "rated", tmp_path, partition_size=2)
    found = columns(tmp_path / "rated")
    assert found["status"] == ["unique", "invalid", "unique"] * 2 + ["unique"]
    assert found["puzzle"] == [LINES[0], "", LINES[2], LINES[3], "", LINES[5], sukaku]


def test_text_that_is_not_unicode_is_an_invalid_row(client: Client, tmp_path: Path) -> None:
    spoilt = b"\x80" + LINES[1][1:].encode()
    raw = [LINES[0].encode(), spoilt, LINES[2].encode()]
    pq.write_table(pa.table({"puzzle": pa.array(raw).view(pa.string())}), tmp_path / "input.parquet")
    cluster.rate_files(client, tmp_path / "table", tmp_path / "input.parquet")
    cluster.rate(client, tmp_path / "bytes", np.array(raw))
    cluster.rate(client, tmp_path / "low", [line.decode(errors="surrogateescape") for line in raw])
    cluster.rate(client, tmp_path / "high", [LINES[0], "\ud800" + LINES[1][1:], LINES[2]])
    for name in ["table", "bytes", "low", "high"]:
        found = columns(tmp_path / name)
        assert found["status"] == ["unique", "invalid", "unique"]
        assert found["puzzle"] == [line.decode(errors="replace") for line in raw]


def test_a_name_may_start_with_an_underscore(client: Client, tmp_path: Path) -> None:
    (tmp_path / "_old").mkdir()
    (tmp_path / "_first.txt").write_text(LINES[0])
    pq.write_table(pa.table({"puzzle": LINES[1:2]}), tmp_path / "_old" / "_second.parquet")
    (tmp_path / "third.txt").write_text(LINES[2])
    for name in ["_SUCCESS", "_metadata", "_common_metadata", ".hidden", "Thumbs.db"]:
        (tmp_path / name).touch()
    cluster.rate_files(client, tmp_path / "rated", tmp_path)
    assert columns(tmp_path / "rated") == rated_here(LINES[:3])


DAMAGES: dict[str, Callable[[Path], object]] = {
    "missing": Path.unlink,
    "empty": lambda part: part.write_bytes(b""),
    "cut": lambda part: part.write_bytes(part.read_bytes()[:-20]),
    "garbled": lambda part: part.write_bytes(part.read_bytes()[:-208] + b"\xff" * 200 + part.read_bytes()[-8:]),
    "short": lambda part: pq.write_table(pq.read_table(part).slice(0, 0), part),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_part_is_neither_done_nor_input(client: Client, tmp_path: Path, damage: str) -> None:
    folder = tmp_path / "jobs" / "first"
    cluster.rate(client, folder, LINES, partition_size=10)
    DAMAGES[damage](parts(folder)[2])
    for source in [folder, folder.parent]:
        with pytest.raises(ValueError, match=r"part-0+20\.parquet is missing or damaged"):
            cluster.rate_files(client, tmp_path / "second", source)
    assert cluster.rate(client, folder, LINES, partition_size=10) == (folder, 30, 1, 2, None)
    assert columns(folder) == rated_here(LINES)


@pytest.mark.parametrize("damage", ["empty", "cut", "garbled"])
def test_a_damaged_table_outside_a_job_is_named(client: Client, tmp_path: Path, damage: str) -> None:
    pq.write_table(pa.table({"puzzle": LINES}), tmp_path / "input.parquet")
    DAMAGES[damage](tmp_path / "input.parquet")
    with pytest.raises(ValueError, match=r"input\.parquet: "):
        cluster.rate_files(client, tmp_path / "rated", tmp_path)


def test_a_part_that_is_lost_during_the_job_is_noticed(
    client: Client, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    gather = client.gather

    def gather_and_lose(futures: Any) -> Any:
        results = gather(futures)
        parts(tmp_path)[0].unlink()
        return results

    monkeypatch.setattr(client, "gather", gather_and_lose)
    with pytest.raises(ValueError, match="missing or damaged"):
        cluster.generate(client, tmp_path, 1)
    assert not (tmp_path / "_SUCCESS").exists()


def test_few_tasks_are_in_flight(client: Client, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    submit, submitted, backlogs = client.map, [], []

    def count_and_submit(task: Any, spans: list[range], **options: Any) -> Any:
        submitted.extend(spans)
        backlogs.append(len(submitted) - len(parts(tmp_path)))
        return submit(task, spans, **options)

    monkeypatch.setattr(client, "map", count_and_submit)
    assert cluster.generate(client, tmp_path, 100, seed=1, partition_size=1).written == 100
    assert max(backlogs) == 2 * 2 + 16
    assert columns(tmp_path) == generated_here(100, seed=1)


def test_an_empty_record_bars_no_rerun(client: Client, tmp_path: Path) -> None:
    (tmp_path / "_job.json").touch()
    assert cluster.generate(client, tmp_path, 2, partition_size=1).written == 2
    # Beside finished parts, it leaves no way to tell whose they are.
    (tmp_path / "_job.json").write_text("")
    with pytest.raises(ValueError, match="holds other files"):
        cluster.generate(client, tmp_path, 2, partition_size=1)
    with pytest.raises(ValueError, match="is unfinished"):
        cluster.rate_files(client, tmp_path / "rated", tmp_path)


def test_no_rows_make_a_table_with_columns(client: Client, tmp_path: Path) -> None:
    cluster.generate(client, tmp_path / "made", 0)
    cluster.rate(client, tmp_path / "rated", [])
    assert columns(tmp_path / "made") == generated_here(0)
    assert columns(tmp_path / "rated") == rated_here([])


def test_a_rerun_does_only_what_is_missing_with_the_recorded_seed(client: Client, tmp_path: Path) -> None:
    first = cluster.generate(client, tmp_path, 20, givens=(24, 30), partition_size=4)
    assert (first.rows, first.written, first.skipped) == (20, 5, 0)
    kept = parts(tmp_path)
    kept.pop(2).unlink()
    before = stamps(kept)
    # What a client and a worker leave if they die together.
    (tmp_path / ".scratch-old").mkdir()
    (tmp_path / ".scratch-old" / "draft").write_bytes(b"PAR1")
    assert len(columns(tmp_path)["index"]) == 16

    with get_task_stream(client) as tasks:
        second = cluster.generate(client, tmp_path, 20, givens=(24, 30), partition_size=4)
    assert len(tasks.data) == 1
    assert second == first._replace(written=1, skipped=4)
    assert stamps(kept) == before
    assert columns(tmp_path) == generated_here(20, seed=first.seed, givens=(24, 30))
    assert {path.name for path in set(tmp_path.iterdir()) - set(parts(tmp_path))} == {"_job.json", "_SUCCESS"}


def test_output_inside_the_input_folder_is_not_input(client: Client, tmp_path: Path) -> None:
    (tmp_path / "puzzles.txt").write_text("\n".join(LINES))
    runs = [cluster.rate_files(client, tmp_path / "rated", tmp_path) for _ in range(2)]
    assert [(run.rows, run.written) for run in runs] == [(30, 1), (30, 0)]


def test_rating_resumes_only_on_the_same_input(client: Client, tmp_path: Path) -> None:
    cluster.rate(client, tmp_path, LINES, partition_size=10)
    parts(tmp_path)[1].unlink()
    with pytest.raises(ValueError, match=r"\(input was 'sha256:\w+', now 'sha256:\w+'\)"):
        cluster.rate(client, tmp_path, LINES[::-1], partition_size=10)
    with pytest.raises(ValueError, match=r"\(partition_size was 10, now 7\)"):
        cluster.rate(client, tmp_path, LINES, partition_size=7)
    with pytest.raises(ValueError, match="job was 'rate', now 'generate'"):
        cluster.generate(client, tmp_path, 30, partition_size=10)
    assert cluster.rate(client, tmp_path, PUZZLES, partition_size=10) == (tmp_path, 30, 1, 2, None)
    assert columns(tmp_path) == rated_here(LINES)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seed": 2}, "seed was 1, now 2"),
        ({"n": 5}, "rows was 4, now 5"),
        ({"level": None}, "level was 'easy', now None"),
        ({"symmetry": "none"}, "symmetry was None, now 'none'"),
        ({"rated": True}, "rated was False, now True"),
    ],
)
def test_a_different_order_is_refused(client: Client, tmp_path: Path, change: dict[str, Any], message: str) -> None:
    arguments: dict[str, Any] = {"n": 4, "seed": 1, "level": "easy"}
    cluster.generate(client, tmp_path, **arguments)
    before = stamps(sorted(tmp_path.iterdir()))
    with pytest.raises(ValueError, match=re.escape(f"({message})")):
        cluster.generate(client, tmp_path, **arguments | change)
    assert stamps(sorted(tmp_path.iterdir())) == before


def test_versions_are_never_mixed(client: Client, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with monkeypatch.context() as patch:
        patch.setattr(ninefold, "__version__", "0.0.0")
        with pytest.raises(RuntimeError, match=r"but the client has 0\.0\.0"):
            cluster.generate(client, tmp_path / "made", 1)
    assert json.loads((tmp_path / "made" / "_job.json").read_text())["version"] == "0.0.0"
    with pytest.raises(ValueError, match=r"started by Ninefold 0\.0\.0"):
        cluster.generate(client, tmp_path / "made", 1)
    with pytest.raises(ValueError, match="is unfinished"):
        cluster.rate_files(client, tmp_path / "rated", tmp_path / "made")


def test_a_folder_of_the_last_release_is_input_but_is_never_resumed(client: Client, tmp_path: Path) -> None:
    # Release 0.2.0 gives its version as 0.1.0.
    job = {"job": "generate", "rows": 4, "seed": 5, "rated": False, "partition_size": 2, "version": "0.1.0"}
    old, rows = tmp_path / "old", pa.table(generated_here(4, seed=5))
    old.mkdir()
    (old / "_job.json").write_text(json.dumps(job))
    pq.write_table(rows.slice(0, 2), old / "part-000000000000.parquet")

    before = stamps(sorted(old.iterdir()))
    for seed in [5, None]:
        with pytest.raises(ValueError, match=r"started by Ninefold 0\.1\.0.*finish it with 0\.1\.0, or use another"):
            cluster.generate(client, old, 4, seed=seed, partition_size=2)
    assert stamps(sorted(old.iterdir())) == before

    pq.write_table(rows.slice(2), old / "part-000000000002.parquet")
    (old / "_SUCCESS").touch()
    cluster.rate_files(client, tmp_path / "rated", old)
    assert columns(tmp_path / "rated") == rated_here(rows["puzzle"].to_pylist())


def test_bad_arguments_leave_the_folder_free(client: Client, tmp_path: Path) -> None:
    folder, text, table = tmp_path / "out", tmp_path / "bad.txt", tmp_path / "other.parquet"
    text.write_text("")
    pq.write_table(pa.table({"quiz": LINES}), table)
    generate: Any = cluster.generate
    rate: Any = cluster.rate
    calls: list[tuple[type[Exception], str, Callable[[], object]]] = [
        (ValueError, "n must be at least 0", lambda: generate(client, folder, -1)),
        (ValueError, "partition_size must be", lambda: generate(client, folder, 1, partition_size=0)),
        (ValueError, "17 to 80", lambda: generate(client, folder, 1, givens=5)),
        (TypeError, "'skip'", lambda: generate(client, folder, 1, skip=3)),
        (ValueError, "is a URL", lambda: generate(client, f"file://{folder}", 1)),
        (ValueError, "holds other files", lambda: generate(client, tmp_path, 1)),
        (TypeError, "use rate_files", lambda: rate(client, folder, str(text))),
        (TypeError, "puzzle 1 is of type int", lambda: rate(client, folder, [LINES[0], 7])),
        (ValueError, "no files", lambda: cluster.rate_files(client, folder, tmp_path.glob("*.csv"))),
        (ValueError, r"bad\.txt: no puzzle", lambda: cluster.rate_files(client, folder, text)),
        (ValueError, r"no column 'puzzle'.*quiz", lambda: cluster.rate_files(client, folder, table)),
        (FileNotFoundError, "absent", lambda: cluster.rate_files(client, folder, tmp_path / "absent.txt")),
    ]
    for kind, message, call in calls:
        with pytest.raises(kind, match=message):
            call()
    assert cluster.generate(client, folder, 1).written == 1


def test_a_full_disk_leaves_the_folder_free(client: Client, tmp_path: Path) -> None:
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match=r"File too large.*_job\.json"):
            cluster.generate(client, tmp_path, 1)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []
    assert cluster.generate(client, tmp_path, 1, techniques={"hidden-single"}).written == 1


def test_a_worker_is_killed_part_way(client: Client, tmp_path: Path) -> None:
    rows, size = 1500, 50
    victim = psutil.Process(min(client.run(os.getpid).values()))
    with ThreadPoolExecutor() as threads:
        job = threads.submit(cluster.generate, client, tmp_path, rows, seed=9, level="hard", partition_size=size)
        wait_until(lambda: len(parts(tmp_path)) >= 4 or job.done())
        victim.kill()
        finished = parts(tmp_path)
        before = stamps(finished)
        assert job.result(timeout=120).written == rows // size
    assert len(finished) < rows // size / 2
    wait_until(lambda: not victim.is_running())
    assert stamps(finished) == before
    assert columns(tmp_path) == generated_here(rows, seed=9, level="hard")


def start_python(code: str, folder: Path) -> subprocess.Popen[str]:
    """In a process group of its own, as a shell would start it."""
    (folder / "script.py").write_text(code)
    environment = os.environ | {"PYTHONPATH": str(Path(ninefold.__file__).parents[1])}
    command = [sys.executable, "script.py"]
    return subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True, process_group=0)


def run_python(code: str, folder: Path) -> subprocess.CompletedProcess[str]:
    with start_python(code, folder) as child:
        try:
            errors = child.communicate(timeout=120)[1]
        finally:
            child.kill()
    return subprocess.CompletedProcess(child.args, child.returncode, stderr=errors)


def test_a_client_that_dies_as_it_writes_the_record_bars_no_rerun(client: Client, tmp_path: Path) -> None:
    code = """if True:
        import resource, signal
        from ninefold import cluster
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
        cluster.generate(None, "made", 1)
    """
    assert run_python(code, tmp_path).returncode == -signal.SIGXFSZ
    assert not (tmp_path / "made" / "_job.json").exists()
    assert cluster.generate(client, tmp_path / "made", 1).written == 1
    assert len(os.listdir(tmp_path / "made")) == 3


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_ctrl_c_gives_no_traceback_for_a_partition(tmp_path: Path, send: Callable[[int, int], None]) -> None:
    # The tests may themselves be a background job, which ignores Ctrl-C.
    listening = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    endless = manual_s_example().replace('"hard", 200,', '"hard", 10**12,')
    with start_python(listening + endless, tmp_path) as child:
        try:
            wait_until(lambda: len(parts(tmp_path / "hard")) >= 3)
            send(child.pid, signal.SIGINT)
            errors = child.communicate(timeout=120)[1]
        finally:
            child.kill()
    tracebacks = errors.split("Traceback")[1:]
    if send is os.killpg:
        # A terminal also interrupts the local workers, and Dask reports that for each of them, whatever they run.
        tracebacks = [text for text in tracebacks if str(Path(ninefold.__file__).parent) in text]
    assert (child.returncode, len(tracebacks)) == (-signal.SIGINT, 1), errors
    assert "Compute Failed" not in errors
    assert {path.name for path in set((tmp_path / "hard").iterdir()) - set(parts(tmp_path / "hard"))} == {"_job.json"}


def manual_s_example() -> str:
    manual = (Path(__file__).parents[2] / "docs" / "clusters.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    return str(example)


def test_the_manual_s_example_runs(tmp_path: Path) -> None:
    result = run_python(manual_s_example(), tmp_path)
    assert result.returncode == 0, result.stderr
    assert columns(tmp_path / "hard-rated")["level"] == ["hard"] * 200


def test_a_missing_extra_is_named(tmp_path: Path) -> None:
    result = run_python("import sys; sys.modules['pyarrow'] = None; import ninefold.cluster", tmp_path)
    assert "ImportError: ninefold.cluster needs Dask and PyArrow: pip install 'ninefold[dask]'" in result.stderr
