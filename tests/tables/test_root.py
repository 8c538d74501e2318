"""Which tables a command works on, and what it says that it did."""

import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli import main
from tests.helpers.small_tables import AUTHOR, FILES, Folder


def shuhra(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


def test_commands_work_from_a_folder_inside_the_tables(folder, monkeypatch):
    monkeypatch.chdir(folder.root / "aliases/authors")
    folder.edit(AUTHOR, "died: 595", "died:   595")
    assert (shuhra("fmt").exit_code, folder.read(AUTHOR)) == (0, FILES[AUTHOR])
    assert shuhra("add", "alias", "ibn-rushd", "الحفيد").exit_code == 0
    folder.edit(AUTHOR, "died:", "dide:")
    assert f"{AUTHOR}:5: error" in shuhra("check").output


def test_the_check_says_when_it_falls_back_on_the_bundled_tables(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("shuhra.locations.tables_root", lambda: folder.root)
    monkeypatch.chdir(tmp_path)
    output = shuhra("check").output
    assert "the bundled ones were checked" in output
    assert "git" not in output
    assert "bundled" not in folder.run("check").output


def test_the_check_says_when_a_catalogue_has_nothing_to_compare(folder, tmp_path):
    catalog = tmp_path / "library.csv"
    catalog.write_text("id,title,author\n1,بداية المجتهد,ابن رشد\n", encoding="utf-8")
    assert "none was compared" in folder.run("check", "--catalog", catalog).output
    assert "none was" not in folder.run("check", "--catalog", catalog, "--column", "shamela_id=id").output
