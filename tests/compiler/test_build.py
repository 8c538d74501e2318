"""Building an artifact, and opening one that is missing, damaged or from another release."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from shuhra import ArtifactError, Resolver
from shuhra.interfaces.cli import main
from tests.helpers.library import write_catalog
from tests.helpers.small_tables import AUTHOR, FILES


def shuhra(*args):
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "tables" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "tables" / name).write_text(text, encoding="utf-8")
    return tmp_path / "tables"


@pytest.fixture
def built(root, tmp_path):
    path = tmp_path / "out" / "a.sqlite"
    assert shuhra("build", "--root", root, "-o", path).exit_code == 0
    return path


def build_after(preamble, root, path, *args):
    script = f"{preamble}\nfrom shuhra.interfaces.cli import main\nmain()"
    command = [sys.executable, "-c", script, "build", "--root", root, "-o", path, *args]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_same_inputs_give_the_same_hash(root, tmp_path, monkeypatch):
    catalog = write_catalog(tmp_path / "catalog.json")
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        build_after("", root, tmp_path / seed, "--catalog", catalog)
    (root / AUTHOR).write_text(FILES[AUTHOR].replace("595", "594"), encoding="utf-8")
    shuhra("build", "--root", root, "-o", tmp_path / "3", "--catalog", catalog)
    first, second, third = (Resolver.open(tmp_path / name).content_hash for name in "123")
    assert first == second != third


def test_foreign_keys_hold(curated_db):
    with closing(sqlite3.connect(curated_db)) as db:
        assert db.execute("PRAGMA foreign_key_list(books)").fetchall()
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def test_bad_tables_leave_the_last_artifact_whole(root, built):
    before = built.read_bytes()
    (root / AUTHOR).write_text(FILES[AUTHOR].replace("prominence: 4", "prominence: 9"), encoding="utf-8")
    result = shuhra("build", "--root", root, "-o", built)
    assert result.exit_code != 0
    assert f"{AUTHOR}:6" in result.output
    assert built.read_bytes() == before


def test_a_killed_build_leaves_the_last_artifact_whole(root, built):
    before = built.read_bytes()
    die_midway = "import os, shuhra.compiler.writer as w\nw.build_index = lambda db: os.kill(os.getpid(), 9)"
    assert build_after(die_midway, root, built).returncode == -signal.SIGKILL
    assert built.read_bytes() == before


def test_a_full_disk_is_explained_and_leaves_nothing_behind(root, built):
    before = built.read_bytes()
    result = build_after(
        "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))", root, built
    )
    assert result.returncode == 2
    assert f"Can't write {built}" in result.stderr
    assert "Traceback" not in result.stderr
    assert (list(built.parent.iterdir()), built.read_bytes()) == ([built], before)


def test_the_catalogue_is_never_overwritten(root, tmp_path):
    catalog = write_catalog(tmp_path / "catalog.json")
    assert (
        "would be overwritten" in shuhra("build", "--root", root, "--catalog", catalog, "-o", catalog).output
    )
    assert json.loads(catalog.read_text())["books"]


@pytest.mark.parametrize("kind", ["text", "database"])
def test_only_an_artifact_is_replaced(root, tmp_path, kind):
    path = tmp_path / "precious"
    if kind == "text":
        path.write_text("id,title\n")
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("CREATE TABLE book (id)")
    before = path.read_bytes()
    assert "would be lost" in shuhra("build", "--root", root, "-o", path).output
    assert path.read_bytes() == before


@pytest.mark.parametrize("keep", [0, 10, 70, 5000])
def test_a_truncated_artifact_is_replaced(root, built, keep):
    built.write_bytes(built.read_bytes()[:keep])
    assert shuhra("build", "--root", root, "-o", built).exit_code == 0
    assert Resolver.open(built).resolve("Averroes").status == "match"


def test_a_bad_name_for_the_report_stops_the_build_first(root, built, tmp_path):
    before, catalog = built.read_bytes(), write_catalog(tmp_path / "catalog.json")
    result = shuhra(
        "build", "--root", root, "-o", built, "--catalog", catalog, "--report", tmp_path / "r.xlsx"
    )
    assert (result.exit_code, built.read_bytes()) == (2, before)


def test_a_missing_artifact(tmp_path):
    result = shuhra("resolve", "x", "--db", tmp_path / "none.sqlite")
    assert result.exit_code == 2
    assert "There is no artifact at" in result.output


@pytest.mark.parametrize("keep", [0, 50, 4096, 20000, -4096, -1])
def test_a_truncated_artifact(built, keep):
    built.write_bytes(built.read_bytes()[:keep])
    with pytest.raises(ArtifactError, match=r"a\.sqlite is damaged"):
        Resolver.open(built)


def test_a_flipped_byte_in_the_index(built):
    built.write_bytes(built.read_bytes().replace(b"\xabcatalog_ids", b"\xabcatalog_idz", 1))
    with pytest.raises(ArtifactError, match="damaged"):
        Resolver.open(built)


def test_another_programs_database(tmp_path):
    sqlite3.connect(tmp_path / "other.db").execute("CREATE TABLE meta (key, value)")
    with pytest.raises(ArtifactError, match="not a Shuhra artifact"):
        Resolver.open(tmp_path / "other.db")


def test_a_newer_format_is_refused_with_the_remedy(built):
    with closing(sqlite3.connect(built)) as db, db:
        db.execute("UPDATE meta SET value = '99' WHERE key = 'format_version'")
    with pytest.raises(ArtifactError, match=r"format 99.*Upgrade Shuhra"):
        Resolver.open(built)


def test_an_index_from_another_release_is_derived_again(built, tmp_path):
    old = shutil.copy(built, tmp_path / "old.sqlite")
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE meta SET value = '0' WHERE key = 'index_version'")
        db.execute("DROP TABLE search_parts")
    result = Resolver.open(old).resolve("Averroes")
    assert result.status == "match"
    assert result == Resolver.open(built).resolve("Averroes")
