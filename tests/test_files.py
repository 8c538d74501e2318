"""No command loses what a user has, whatever goes wrong while it writes."""

import os
import stat
import subprocess
import sys

import pytest
from click.testing import CliRunner

from shuhra.errors import InputError
from shuhra.files import replace_together, replacing
from shuhra.interfaces.cli import main
from shuhra.interfaces.serving.logs import JsonLog
from tests.helpers.lists import TABLES, small_artifact
from tests.helpers.review import Sheet
from tests.helpers.small_tables import Folder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and limits")

CATALOG = "id,title,author\n1,بداية المجتهد,ابن رشد\n"


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return small_artifact(tmp_path_factory.mktemp("small"))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables", TABLES)


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def start(*arguments, before="", **streams):
    code = f"import resource\nfrom shuhra.interfaces.cli import main\n{before}\nmain()"
    streams = {"stdout": subprocess.PIPE} | streams
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **streams)


def refusal(process):
    said = process.communicate(timeout=120)[1]
    assert (process.returncode, "Traceback" in said) == (2, False), said
    return said


def alone(path, content):
    with replacing(path) as draft:
        draft.write_bytes(content)


def together(path, content):
    replace_together({path: content})


@pytest.mark.parametrize("write", [alone, together])
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_replaced_file_keeps_its_mode_and_a_link_stays_a_link(tmp_path, write, mode):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_bytes(b"old")
    file.chmod(mode)
    link.symlink_to("file")
    write(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (True, b"new", mode)
    assert sorted(tmp_path.iterdir()) == [file, link]


@pytest.mark.parametrize("write", [alone, together])
@pytest.mark.parametrize("make", [os.mkfifo, os.mkdir, lambda path: path.symlink_to(path.name)])
def test_what_is_no_ordinary_file_is_not_replaced(tmp_path, write, make):
    make(tmp_path / "out")
    with pytest.raises(InputError, match="Can't write"):
        write(tmp_path / "out", b"new")
    assert [path.is_file() for path in tmp_path.iterdir()] == [False]


@pytest.mark.parametrize("fault", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("failing", range(4))
def test_several_files_change_wholly_or_not_at_all(tmp_path, monkeypatch, failing, fault):
    for name in "abd":
        (tmp_path / name).write_text(name)
    before, rename, calls = contents(tmp_path), os.replace, iter(range(100))

    def failing_once(source, target):
        if next(calls) == failing:
            raise fault
        rename(source, target)

    monkeypatch.setattr(os, "replace", failing_once)
    changes = {tmp_path / "a": None, tmp_path / "b": b"B", tmp_path / "c": b"C", tmp_path / "d": None}
    with pytest.raises((InputError, KeyboardInterrupt)):
        replace_together(changes)
    assert contents(tmp_path) == before
    replace_together(changes)
    assert contents(tmp_path) == {path: content for path, content in changes.items() if content}


def test_a_book_is_not_lost_when_its_new_file_cannot_be_written(folder):
    sheet = Sheet(folder, "sheet.csv", "ibn-rushd")
    sheet.answer("al-daruri", "author", correction="ابن رجب")
    sheet.send_back("--source", "A book", "--dry-run")
    before = contents(folder.root)
    # The file that the book leaves is short enough to be written, and the one that it joins is not.
    [joined] = folder.root.glob("aliases/books/**/ibn-rajab.yaml")
    joined.write_text(joined.read_text() + "# a long remark\n" * 100)
    before[joined] = joined.read_bytes()
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))"
    arguments = ["review", "import", sheet.path, "--source", "A book", "--root", folder.root]
    assert "Can't write" in refusal(start(*arguments, before=limit))
    assert contents(folder.root) == before


def test_aliases_that_are_added_at_once_all_survive(folder):
    names = [f"Averro{letter}s" for letter in "abcdfghi"]
    running = [start("add", "alias", "ibn-rushd", name, "--root", folder.root) for name in names]
    assert all(process.communicate(timeout=120)[0].startswith("Added") for process in running)
    assert sorted(folder.record("ibn-rushd").aliases.known_as) == names


@pytest.mark.parametrize("command", ["match - -o", "build --catalog - -o a.sqlite --report"])
def test_standard_input_is_not_overwritten(db, folder, tmp_path, command):
    path = tmp_path / "c.csv"
    path.write_text(CATALOG)
    tables = ["--db", db] if "match" in command else ["--root", folder.root]
    with path.open() as file:
        assert "overwrite the input" in refusal(
            start(*command.split(), path, *tables, stdin=file, cwd=tmp_path)
        )
    assert path.read_text() == CATALOG


@pytest.mark.parametrize("command", ["match", "mentions"])
def test_standard_output_is_not_added_to_the_input(db, tmp_path, command):
    path = tmp_path / "c.csv"
    path.write_text(CATALOG)
    with path.open("a") as file:
        assert "overwrite the input" in refusal(start(command, path, "--db", db, stdout=file))
    assert path.read_text() == CATALOG


def test_an_export_does_not_replace_an_artifact(db, tmp_path):
    other = tmp_path / "other.sqlite"
    other.write_bytes(db.read_bytes())
    done = CliRunner().invoke(main, ["export", "--format", "turtle", "--db", str(db), "-o", str(other)])
    assert (done.exit_code, other.read_bytes()) == (2, db.read_bytes())
    assert "is a database" in done.stderr


@pytest.mark.parametrize("text", ['{"cats": {}, "books": {}}', '{\n "books": {}\n}', '{"title": "A"}\n'])
def test_a_log_is_added_only_to_a_log(tmp_path, text):
    path = tmp_path / "data-v3.json"
    path.write_text(text)
    with pytest.raises(InputError, match="other than a log"):
        JsonLog(path)
    for query in "ab":
        JsonLog(tmp_path / "log").write(query=query)
    assert len((tmp_path / "log").read_text().splitlines()) == 2


@pytest.mark.parametrize(("name", "room"), [("s.csv", 2000), ("s.xlsx", 2000), ("s.xlsx", 8000)])
def test_a_full_disk_in_review_export_is_a_message(folder, tmp_path, name, room):
    limit = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    arguments = ["review", "export", "--limit", 99, "-o", tmp_path / name, "--root", folder.root]
    assert "Can't write" in refusal(start(*arguments, before=limit))
    assert list(tmp_path.iterdir()) == [folder.root]


def test_running_out_of_memory_is_a_message(folder, tmp_path, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("shuhra.compiler.writer.build_index", exhausted)
    done = folder.run("build", "-o", tmp_path / "a.sqlite")
    assert (done.exit_code, "enough memory" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [folder.root]
