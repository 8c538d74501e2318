"""The `serve` command: where it listens, what it refuses, and an artifact that changes under it."""

import asyncio
import os
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from datasette.app import Datasette

from shuhra.interfaces.cli import main
from shuhra.interfaces.site.app import open_site
from tests.helpers.served import ODD_ID, build_library, serving, text_of


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return build_library(tmp_path_factory.mktemp("library"))


def refusal(*arguments):
    result = CliRunner().invoke(main, ["serve", "--port", "0", *map(str, arguments)])
    assert result.exit_code == 2, result.output
    return result.output


def test_it_listens_on_loopback_and_leaves_nothing_behind(db, tmp_path):
    before = db.read_bytes()
    with serving(db, env=os.environ | {"TMPDIR": str(tmp_path)}) as site:
        assert site.base_url.host == "127.0.0.1"
        assert site.get("/-/databases.json").json()[0]["is_mutable"] is False
        assert site.get("/shuhra.json", params={"sql": "delete from authors"}).status_code == 400
        assert "Edit this record" not in site.get("/author/elder").text
        assert list(tmp_path.iterdir())
    assert not list(tmp_path.iterdir())
    assert db.read_bytes() == before


def test_a_busy_port_is_named(db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} on 127.0.0.1 is in use" in refusal("--db", db, "--port", port)


def test_an_empty_host_is_not_taken_for_every_address(db):
    assert "--host is empty" in refusal("--db", db, "--host", "")


@pytest.mark.parametrize("fault", ["missing", "not sqlite", "cut short", "bad page"])
def test_a_bad_artifact_is_named(db, tmp_path, fault):
    path, whole = tmp_path / "bad.sqlite", db.read_bytes()
    with closing(sqlite3.connect(db)) as connection:
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'fold_vectors'"
        ).fetchone()
    contents = {
        "not sqlite": b"id,title\n" * 500,
        "cut short": whole[: len(whole) // 2],
        "bad page": whole[: (page - 1) * size] + b"\xff" * size + whole[page * size :],
    }
    if fault in contents:
        path.write_bytes(contents[fault])
    message = refusal("--db", path)
    assert str(path) in message and "shuhra build" in message


@pytest.mark.parametrize("module", ["datasette", "starlette"])
def test_a_missing_extra_says_what_to_install(db, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    message = refusal("--db", db)
    assert module in message and 'pip install ".[serve]"' in message


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "owner/name", "https://me:secret@example.org/a", "http://["]
)
def test_the_repository_must_be_a_public_web_address(db, url):
    assert "--repo-url" in refusal("--db", db, "--repo-url", url)


def test_other_datasette_instances_are_left_alone(db):
    with open_site(db):
        other = Datasette([str(db)])
        assert asyncio.run(other.client.get("/coverage")).status_code == 404
        assert 'dir="rtl"' not in asyncio.run(other.client.get("/library/authors")).text


def test_a_librarys_own_ids_have_pages(tmp_path):
    db = build_library(
        tmp_path, own_catalog=f"id,title,author\n{ODD_ID},The Gardener's Notebook,A Gardener\n"
    )
    with serving(db) as site:
        (book,) = site.get("/api/resolve?q=The Gardener's Notebook&limit=1").json()["candidates"]
        page = site.get("/search", params={"q": book["id"]}, follow_redirects=True)
        assert page.url.path.startswith("/book/") and ODD_ID in text_of(page.text, "editions")
        assert "shamela.ws" not in page.text
        assert {site.get(path).status_code for path in ("/", "/authors", "/coverage", "/queue")} == {200}
