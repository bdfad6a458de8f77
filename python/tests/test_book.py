import errno
import itertools
import os
import signal
import subprocess
import sys

import pytest

import ninefold


def test_books(tmp_path, easy, expert, typo):
    book = ninefold.Book([easy, expert], title="<Week> 1", per_page=1, answers=False)
    assert book.page_count == 2
    assert "&lt;Week&gt; 1" in book.to_svg(2)
    book.save(tmp_path / "week.PDF")
    assert (tmp_path / "week.PDF").read_bytes().startswith(b"%PDF")
    with pytest.raises(ValueError, match="puzzle 2 is equivalent to puzzle 1"):
        ninefold.Book([easy, ninefold.shuffle(easy)])
    with pytest.raises(ninefold.NoSolution, match="at index 1"):
        ninefold.Book([easy, typo])
    with pytest.raises(TypeError, match="'colour'; expected one of these: title"):
        ninefold.Book([easy], colour=True)
    with pytest.raises(TypeError, match="'margin'"):
        ninefold.Book([easy], margin=15)
    with pytest.raises(ValueError, match="up to 100000 puzzles"):
        ninefold.Book(itertools.repeat(easy))
    assert repr(ninefold.Book([easy])) == "<Book 1 puzzle, 2 pages>"


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files")
def test_a_failed_save_leaves_the_old_file(tmp_path, easy):
    import resource

    book, path = ninefold.Book([easy]), tmp_path / "week.pdf"
    path.write_bytes(b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=r"week\.pdf") as caught:
            book.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (caught.value.errno, path.read_bytes(), os.listdir(tmp_path)) == (errno.EFBIG, b"old", ["week.pdf"])


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link")
def test_saving_keeps_links_and_permissions(tmp_path, easy):
    book, path, link = ninefold.Book([easy]), tmp_path / "week.pdf", tmp_path / "latest.pdf"
    path.touch(0o600)
    link.symlink_to(path)
    book.save(link)
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, book.to_pdf(), 0o600)


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link")
def test_saving_follows_a_link_to_a_file_that_is_not_there_yet(tmp_path, easy):
    book, link = ninefold.Book([easy]), tmp_path / "latest.svg"
    link.symlink_to("week.svg")
    book.save(link)
    assert (link.is_symlink(), (tmp_path / "week.svg").read_text(encoding="utf-8")) == (True, book.to_svg())
    with pytest.raises(FileNotFoundError) as caught:
        book.save(tmp_path / "absent" / "week.svg")
    assert caught.value.filename == str(tmp_path / "absent" / "week.svg")
    (tmp_path / "week.svg").chmod(0o400)
    with pytest.raises(PermissionError, match=r"latest\.svg: the file is read-only"):
        book.save(link)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_a_signal_leaves_the_old_file_and_no_draft(tmp_path, easy, name):
    (tmp_path / "week.svg").write_text("old")
    # The tests may themselves be a background job, which ignores signals.
    code = f"""if True:
        import ninefold, signal
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        ninefold.Book([{easy!r}] * 10_000, allow_duplicates=True).save("week.svg")
    """
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, stderr=subprocess.DEVNULL) as child:
        while len(os.listdir(tmp_path)) == 1:
            assert child.poll() is None
        child.send_signal(signal.Signals[name])
    assert child.returncode == -signal.Signals[name]
    assert (os.listdir(tmp_path), (tmp_path / "week.svg").read_text()) == (["week.svg"], "old")
