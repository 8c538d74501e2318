"""The release script, and the pull-request workflow."""

import csv
import hashlib
import re
import runpy
import sqlite3
from contextlib import closing

import pytest
import yaml
from click.testing import CliRunner

from shuhra import Resolver
from tests.helpers.history import Repository
from tests.helpers.small_tables import AUTHOR


@pytest.fixture
def work(tmp_path):
    return Repository(tmp_path / "tables")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out" / "release"


@pytest.fixture
def release(repo, work, out):
    main = runpy.run_path(str(repo / "build" / "release.py"))["main"]
    arguments = ["--root", str(work.root), "-o", str(out)]
    return lambda *options: CliRunner().invoke(main, [*arguments, *options], catch_exceptions=False)


def test_a_first_release(repo, work, out, release):
    work.edit(AUTHOR, "died: 595", "died: 595\nnote: =1+1")
    assert release().exit_code == 0
    schema = (repo / "src/shuhra/compiler/schema.sql").read_text().partition("-- The resolver's index")[0]
    tables = {f"{table}.csv" for table in re.findall(r"CREATE TABLE (\w+)", schema)}
    sums = dict(line.split("  ")[::-1] for line in (out / "SHA256SUMS").read_text().splitlines())
    assert (
        set(sums)
        == {"shuhra.sqlite", "shuhra.ttl", "shuhra.jsonld", "shuhra.xml", "NOTES.md", *tables}
        == {f.name for f in out.iterdir()} - {"SHA256SUMS"}
    )
    assert sums == {name: hashlib.sha256((out / name).read_bytes()).hexdigest() for name in sums}

    resolver = Resolver.open(out / "shuhra.sqlite")
    assert resolver.resolve("Averroes").candidates[0].id == "author:ibn-rushd"
    notes = (out / "NOTES.md").read_text("utf-8")
    for words in (
        resolver.content_hash,
        "5 authors, 5 books, 1 genre",
        "first release",
        "uncommitted changes",
    ):
        assert words in notes
    with (out / "authors.csv").open(encoding="utf-8-sig", newline="") as file:
        row = {row["id"]: row for row in csv.DictReader(file)}["author:ibn-rushd"]
    assert (row["name_ar"], row["died_ah"], row["note"]) == ("ابن رشد", "595", "'=1+1")
    with closing(sqlite3.connect(out / "shuhra.sqlite")) as db:
        assert db.execute("SELECT value FROM meta WHERE key = 'catalog'").fetchone() == ("",)
        assert db.execute("SELECT count(*), count(label) FROM editions").fetchone() == (4, 0)


def test_notes_start_from_the_tag_before_this_one(work, out, release):
    work.git("tag", "v0.1.0")
    work.edit(AUTHOR, "died: 595", "died: 596")
    work.commit()
    work.git("tag", "v0.2.0")
    assert release().exit_code == 0
    notes = (out / "NOTES.md").read_text("utf-8")
    assert "Changes since v0.1.0" in notes and "| died | 595 | 596 |" in notes
    assert "uncommitted" not in notes


def test_a_failed_release_leaves_nothing(work, out, release):
    assert 'no commit "v9"' in release("--since", "v9").stderr
    work.edit(AUTHOR, "died:", "dead:")
    done = release()
    assert done.exit_code == 2 and "have errors" in done.stderr
    assert not list(out.parent.iterdir())


def test_a_folder_with_files_is_left_alone(out, release):
    out.mkdir(parents=True)
    (out / "mine.txt").write_text("mine")
    assert "is not empty" in release().stderr
    assert [file.name for file in out.iterdir()] == ["mine.txt"]


def test_a_pull_request_s_code_can_write_nothing(repo):
    text = (repo / ".github/workflows/pull-request.yml").read_text()
    workflow = yaml.load(text, yaml.BaseLoader)
    assert (workflow["on"], workflow["permissions"]) == ("pull_request", {"contents": "read"})
    assert not any("permissions" in job for job in workflow["jobs"].values())
    assert "secrets." not in text
