"""`shuhra match`: the files that it writes, and what a fault leaves behind."""

import csv
import datetime
import itertools
import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing

import openpyxl
import pytest

from shuhra.errors import InputError, ShuhraError
from shuhra.interfaces.lists.columns import Choices
from shuhra.interfaces.lists.running import survey
from shuhra.interfaces.lists.workbook_writer import check_fits
from shuhra.parallel import in_parallel
from shuhra.sheets import inert

FORMATS = ("csv", "tsv", "xlsx", "jsonl")
ROWS = [["n", "name", "note"], ["01", "Averroes", 'a "b",\tc\nd'], ["02", "ابن رجب", "'Ali"]]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


def save(path, rows):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(dict(zip(rows[0], row, strict=True))) + "\n" for row in rows[1:]))
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(rows)


def load(path):
    if path.suffix == ".xlsx":
        return [list(row) for row in openpyxl.load_workbook(path).active.values]
    with path.open(encoding="utf-8-sig", newline="") as file:
        if path.suffix == ".jsonl":
            objects = list(map(json.loads, file))
            return [list(objects[0]), *(list(found.values()) for found in objects)]
        return list(csv.reader(file, delimiter="\t" if path.suffix == ".tsv" else ","))


def convert(match, rows, source, target):
    save(match.folder / f"in.{source}", rows)
    done = match.run(None, "-o", match.folder / f"out.{target}", name=f"in.{source}")
    assert (done.exit_code, done.stdout) == (0, ""), done.stderr
    return load(match.folder / f"out.{target}")


@pytest.mark.parametrize(("source", "target"), list(itertools.product(FORMATS, FORMATS)))
def test_every_format_to_every_other(match, source, target):
    written = convert(match, ROWS, source, target)
    assert [row[:3] for row in written] == ROWS
    assert [row[4] for row in written] == ["shuhra_id", "author:ibn-rushd", "author:ibn-rajab"]


def test_typed_values_keep_their_types(match):
    row = ["Averroes", 5, 0.5, True, datetime.datetime(2020, 1, 2)]
    assert convert(match, [["name", *"abcd"], row], "xlsx", "xlsx")[1][:5] == row
    assert convert(match, [["name", *"abcd"], row], "xlsx", "csv")[1][1:5] == [
        "5",
        "0.5",
        "true",
        "2020-01-02",
    ]
    row = ["Averroes", {"k": [1]}, 10**18 + 1, None, "\ud800\u2028\x01"]
    written = dict(zip(*convert(match, [["name", *"abcd"], row], "jsonl", "jsonl"), strict=True))
    assert (list(written.values())[:5], written["shuhra_catalog_ids"]) == (row, ["336"])
    written = convert(match, [["name", *"abcd"], row], "jsonl", "xlsx")[1][1:5]
    assert written == ['{"k": [1]}', "1000000000000000001", None, "_xD800_\u2028_x0001_"]


def test_json_lines_keeps_columns_whose_headers_repeat(match):
    written = convert(match, [["name", "x", "x", "", "x_3"], ["Averroes", *"abcd"]], "csv", "jsonl")
    assert [row[1:5] for row in written] == [["x", "x_3_3", "column_4", "x_3"], list("abcd")]


def test_formulas_stay_text(match):
    cells = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1"]
    rows = [["name", "=B2"], *(["Averroes", cell] for cell in cells)]
    for format in ("csv", "tsv"):
        assert [row[1] for row in convert(match, rows, "csv", format)] == [f"'{row[1]}" for row in rows]
    for format in ("xlsx", "jsonl"):
        assert [row[:2] for row in convert(match, rows, "csv", format)] == rows
    assert {cell.data_type for cell in openpyxl.load_workbook(match.folder / "out.xlsx").active["B"]} == {"s"}


@pytest.mark.parametrize("text", ["-80", "+3.5", "-", "a=b", "'=1", ""])
def test_numbers_and_plain_text_are_not_marked(text):
    assert inert(text) == text


def test_a_csv_file_has_the_mark_that_excel_needs(match):
    convert(match, ROWS, "csv", "csv")
    assert (match.folder / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfn,")


def test_what_a_workbook_cannot_hold_is_refused_not_cut(match):
    output = match.folder / "out.xlsx"
    assert "Row 2 has a cell of 40,000" in match.refusal(f"name,x\nAverroes,{'x' * 40_000}\n", "-o", output)
    assert [path.name for path in match.folder.iterdir()] == ["list.csv"]
    with pytest.raises(InputError, match="1,048,577 rows"):
        check_fits(1_048_577, 3)


@posix
def test_the_input_is_never_overwritten(match):
    source = match.folder / "list.csv"
    source.write_text("name\nAverroes\n")
    (match.folder / "soft.csv").symlink_to(source)
    (match.folder / "hard.csv").hardlink_to(source)
    for name in ("list.csv", "soft.csv", "hard.csv", f"../{match.folder.name}/list.csv", "new/../list.csv"):
        assert "overwrite the input" in match.refusal(None, "-o", match.folder / name)
    command = [
        sys.executable,
        "-c",
        "from shuhra.interfaces.cli import main; main()",
        "match",
        source,
        "--db",
        match.db,
    ]
    with source.open("a") as appended:
        assert (
            b"overwrite the input" in subprocess.run(command, stdout=appended, stderr=subprocess.PIPE).stderr
        )
    assert source.read_text() == "name\nAverroes\n"


def test_a_list_that_changes_while_it_is_read_is_refused(tmp_path):
    save(tmp_path / "list.csv", ROWS)
    listing = survey(tmp_path / "list.csv", Choices())
    save(tmp_path / "list.csv", ROWS[:2])
    with pytest.raises(InputError, match="changed while"):
        list(listing.items())


def test_workers_read_only_a_little_ahead():
    items = itertools.count()
    with closing(in_parallel(str, items, 2)) as results:
        assert list(itertools.islice(results, 1500)) == list(map(str, range(1500)))
    assert next(items) < 2500
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_an_error_and_no_hang():
    with pytest.raises(ShuhraError, match="worker process was killed"):
        list(in_parallel(os._exit, [1], 2))


def start(db, folder, output, rows, prelude=""):
    (folder / "list.csv").write_text("n,name\n" + "".join(f"{n},Averroes {n}\n" for n in range(rows)))
    (folder / output).write_text("earlier")
    code = f"{prelude}\nimport signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    arguments = ["match", "list.csv", "--db", db, "-o", output, "--jobs", "2"]
    return subprocess.Popen(
        [sys.executable, "-c", f"{code}from shuhra.interfaces.cli import main; main()", *arguments],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder), "PYTHONDONTWRITEBYTECODE": "1"},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def wait_for_progress(process):
    assert any(" of " in line for line in iter(process.stderr.readline, ""))


def assert_untouched(folder, output, said):
    assert "Traceback" not in said and "Exception" not in said, said
    assert {path.name for path in folder.iterdir()} == {"list.csv", output}
    assert (folder / output).read_text() == "earlier"


@posix
@pytest.mark.parametrize(
    ("name", "send", "output"),
    [("SIGINT", "killpg", "out.xlsx"), ("SIGTERM", "kill", "out.csv"), ("SIGTERM", "killpg", "out.jsonl")],
)
def test_an_interrupted_run_leaves_nothing(db, tmp_path, name, send, output):
    process = start(db, tmp_path, output, 20_000)
    wait_for_progress(process)
    getattr(os, send)(process.pid, getattr(signal, name))
    said = process.communicate(timeout=60)[1]
    assert process.returncode == 128 + getattr(signal, name)
    assert f"{output} was not written" in said
    assert_untouched(tmp_path, output, said)


@posix
def test_a_killed_run_leaves_the_earlier_output_and_no_workers(db, tmp_path):
    process = start(db, tmp_path, "out.csv", 20_000)
    wait_for_progress(process)
    process.kill()
    process.communicate(timeout=60)  # a worker that lived on would hold the pipe open
    assert (tmp_path / "out.csv").read_text() == "earlier"


@posix
@pytest.mark.parametrize(("output", "rows"), [("out.csv", 1200), ("out.xlsx", 1200), ("out.xlsx", 1)])
def test_a_full_disk_leaves_nothing(db, tmp_path, output, rows):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))"
    process = start(db, tmp_path, output, rows, limit)
    said = process.communicate(timeout=60)[1]
    assert process.returncode == 2
    assert f"Can't write {output}" in said
    assert_untouched(tmp_path, output, said)
