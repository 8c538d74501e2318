import click
import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli import options
from tests.helpers.small_tables import Folder


@click.command()
@options.db
def command(db):
    click.echo("answer")


def test_a_clone_whose_edits_are_not_used_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(Folder(tmp_path).root / "aliases" / "books")
    result = CliRunner().invoke(command)
    assert f"not those in {tmp_path}" in result.stderr
    assert result.stdout == "answer\n"
    assert CliRunner().invoke(command, ["--db", "own.sqlite"]).stderr == ""


@pytest.mark.parametrize("place", ["repo", "tmp_path"])
def test_nothing_is_said_in_shuhras_own_checkout_or_outside_any(request, monkeypatch, place):
    monkeypatch.chdir(request.getfixturevalue(place))
    assert CliRunner().invoke(command).output == "answer\n"
