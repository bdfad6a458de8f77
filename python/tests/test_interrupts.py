import signal
import subprocess
import sys
import threading

import pytest

from ninefold import batch

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="they send signals")

# Random marks were added to a solution while it stayed unique. The second digit takes many nested nets.
LOOSE = (
    ".2.456..91..456...12....7.912.4..7...234567.91.34567891234.67891.34..789123456.89"
    "123456.89.23456789.2.45..8.12345.789123456.891.3.56....2.4.6.89123456789..3456.89"
    "1.3.5678912.456789123456789.2.456...123456.891234.6789..34.6.8912.4.678.123.56789"
    "..3..6.8912345.7891.3...7...23.....9123456..91234.67.91.3..67891..4567.912..5...9"
    "123.5.7.91..456...12.45..89123..678.1.34567..123.5.789.23..678.1234567891.3456789"
    "..3456..9..3.5...9.2..5..8.12345.78912345...912.45.789....5678.1.3.567...2..5.7.."
    "..3456.89.23.56.8912.45.78.1234..7891234567891..4.6789123456.891.34..7..123..6789"
    "12345.78.1.34.6.8..2.45.789..34....9...4......2.456.....34.678.1.34567..1..4567.9"
    "...4.6.8912345.78.123.....912.456.891234567.91.34..78..2.4.6.89123.567.912345678."
)

# Signals that come while a call doesn't poll reach Python as one, when it returns. So the handler lets the first ones
# pass, and only a call that polls again and again from the same place is interrupted.
SCRIPT = """
import collections, os, signal, sys, time
import ninefold
from ninefold import batch

def threads():
    return len(os.listdir("/proc/self/task")) if sys.platform == "linux" else 1

def interrupt_at_third_poll(number, frame):
    polls[frame.f_code, frame.f_lasti] += 1
    if polls[frame.f_code, frame.f_lasti] == 3:
        signal.setitimer(signal.ITIMER_REAL, 0)
        raise KeyboardInterrupt

loose, polls = sys.argv[1], collections.Counter()
{setup}
before = threads()
signal.signal(signal.SIGALRM, interrupt_at_third_poll)
signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
try:
    {call}
except KeyboardInterrupt:
    # The system may list a thread for a moment after its work has ended.
    while threads() > before:
        time.sleep(0.01)
    print("interrupted")
"""

STUCK = "stuck = ninefold.Position(loose); stuck.apply(ninefold.hint(loose)[0])"
MANY = "many = batch.generate(500, seed=1).puzzles.repeat(40, axis=0)"
BOOK = f"{MANY}; book = ninefold.Book(many, per_page=1, pencil_marks=True, allow_duplicates=True)"

LONG_CALLS = {
    "ninefold.count('.' * 81, 10**18)": "",
    "ninefold.count('123456789' * 81, 10**18)": "",
    "list(ninefold.solutions('.' * 81))": "",
    "ninefold.hint(stuck)": STUCK,
    "ninefold.explain(loose)": "",
    "ninefold.rate(loose)": "",
    "ninefold.generate(rating=(11.5, None), seed=1)": "",
    "batch.solve([loose] * 2000, threads=1)": "",
    "batch.level([loose] * 2000, threads=2)": "",
    "batch.count(['.' * 81] * 4, 10**18, threads=3)": "",
    "batch.explain([loose] * 2, threads=2)": "",
    "batch.rate([loose] * 2, threads=2)": "",
    "batch.generate(10**6, rating=(9.5, None), threads=2)": "",
    "batch.canon(many, threads=1)": "many = batch.generate(20_000, level='beginner').solutions",
    "batch.minimize(many, threads=1)": "many = batch.generate(100, level='beginner').solutions.repeat(5000, axis=0)",
    "ninefold.Book(many)": "many = ninefold.read(ninefold.write(batch.generate(5000, level='beginner').solutions))",
    "book.to_pdf()": BOOK,
    "book.to_svg()": BOOK,
}


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_ends_a_long_call_and_its_threads(call):
    script = SCRIPT.format(setup=LONG_CALLS[call], call=call)
    done = subprocess.run(
        [sys.executable, "-c", script, LOOSE], capture_output=True, text=True, timeout=300, check=False
    )
    assert (done.stdout, done.stderr) == ("interrupted\n", "")


def test_other_threads_run_during_a_batch():
    # The call is endless, so only the other thread can end it.
    other = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        batch.count(["." * 81], 10**18)
    signal.signal(signal.SIGINT, before)
