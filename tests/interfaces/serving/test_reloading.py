"""An artifact that is replaced under a running server."""

import asyncio
import gc
import os
import shutil
import signal
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest
from mcp import Client, StdioServerParameters

from shuhra import Resolver
from shuhra.interfaces.serving.monitor import Monitor
from shuhra.interfaces.serving.reloading import Current
from shuhra.interfaces.site.app import open_site
from tests.helpers.damage import flip_a_bit
from tests.helpers.operating import operating
from tests.helpers.served import build_library
from tests.helpers.services import SHUHRA, eventually

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Two artifacts, by the year in which they say that the elder died."""
    return {year: build_library(tmp_path_factory.mktemp("library"), died=year) for year in (596, 597)}


@pytest.fixture
def db(builds, tmp_path):
    return shutil.copyfile(builds[596], tmp_path / "served.sqlite")


def rename_over(db, new):
    shutil.copyfile(new, db.with_name("new")).replace(db)


def years(http):
    """The year as the API, a table, SQL and a page give it. Each request has a new connection."""

    def get(path, **params):
        return http.get(path, params=params, headers={"Connection": "close"}).raise_for_status()

    sql = "select died_ah from authors where id = 'author:elder'"
    return {
        get("api/resolve", q="Avenzaitun").json()["candidates"][0]["died_ah"],
        get("shuhra/authors.json", id="author:elder", _shape="array").json()[0]["died_ah"],
        get("shuhra.json", sql=sql).json()["rows"][0][0],
        597 if "597 AH" in get("author/elder").text else 596,
    }


@pytest.mark.parametrize(
    ("workers", "replace"), [(1, rename_over), (2, lambda db, new: shutil.copy(new, db))]
)
def test_a_new_artifact_is_served_with_no_failed_request(db, builds, tmp_path, workers, replace):
    scratch, done = tmp_path / "scratch", threading.Event()
    scratch.mkdir()
    env = os.environ | {"TMPDIR": str(scratch)}
    with (
        operating("serve", "--db", db, "--workers", workers, env=env) as server,
        ThreadPoolExecutor() as pool,
    ):

        def keep_asking():
            while not done.is_set():
                assert years(server.http) <= {596, 597}

        assert years(server.http) == {596}
        clients = [pool.submit(keep_asking) for _ in range(3)]
        try:
            replace(db, builds[597])
            eventually(lambda: server.log().count("Now serving") == workers)
            assert years(server.http) == {597}
        finally:
            done.set()
        for client in clients:
            client.result()
        assert server.http.get("shuhra.db").content == builds[597].read_bytes()
        assert server.metric("shuhra_reloads_total", outcome="accepted") == workers
        eventually(lambda: len(list(scratch.rglob("*.sqlite"))) == workers)
    assert (server.process.returncode, list(scratch.iterdir())) == (0, [])


def test_a_bad_artifact_is_refused_and_a_good_one_after_it_is_not(db, builds):
    faults = {
        "fails the checksum": lambda: flip_a_bit(db, "authors", "Ibn Zaytun"),
        "is damaged": lambda: db.write_bytes(builds[597].read_bytes()[:50_000]),
        "There is no artifact": db.unlink,
    }
    with operating("serve", "--db", db) as server:
        assert str(db) not in [file.path for file in psutil.Process(server.process.pid).open_files()]
        for count, (cause, damage) in enumerate(faults.items(), 1):
            damage()
            eventually(lambda n=count: server.metric("shuhra_reloads_total", outcome="refused") >= n)
            assert cause in server.log().splitlines()[-1] and str(db) in server.log().splitlines()[-1]
            assert (years(server.http), server.metric("shuhra_artifact_stale")) == ({596}, 1)
        rename_over(db, builds[597])
        eventually(lambda: server.metric("shuhra_artifact_stale") == 0)
        assert years(server.http) == {597}
        assert server.metric("shuhra_artifact_info", content_hash=Resolver.open(db).content_hash) == 1


@posix
@pytest.mark.parametrize(("command", "count"), [("serve", 1), ("serve --workers 2", 2), ("mcp --http", 1)])
def test_sighup_reloads(db, command, count):
    with operating(*command.split(), "--db", db) as server:
        server.process.send_signal(signal.SIGHUP)
        eventually(lambda: server.metric("shuhra_reloads_total", outcome="accepted") == count)
    assert server.process.returncode == 0


def test_mcp_over_stdio_takes_up_a_new_artifact(db, builds):
    async def converse():
        arguments = [*SHUHRA[1:], "mcp", "--db", str(db)]
        command = StdioServerParameters(command=SHUHRA[0], args=arguments, env=dict(os.environ))
        async with Client(command) as client, asyncio.timeout(60):

            async def year():
                return (await client.call_tool("get", {"id": "author:elder"})).structured_content["died_ah"]

            assert await year() == 596
            rename_over(db, builds[597])
            while await year() != 597:
                await asyncio.sleep(0.1)

    asyncio.run(converse())


def test_the_old_one_is_closed_only_after_its_last_request(tmp_path):
    numbers, closed, outcomes = iter(range(9)), [], []

    @contextmanager
    def open():
        yield (number := next(numbers))
        closed.append(number)

    with Current(tmp_path, open, outcomes.append) as current:
        with current.use() as first:
            for count in (1, 2):
                current.reload()
                eventually(lambda n=count: outcomes == [True] * n)
            eventually(lambda: closed)
            assert (first, closed) == (0, [1])
        eventually(lambda: closed == [1, 0])
    assert closed == [1, 0, 2]


def test_a_closed_site_is_freed(db):
    async def visit(app):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
            for path in ("/", "/shuhra/authors", "/shuhra?sql=select+1", "/api/resolve?q=x", "/search?q=x"):
                (await http.get(path)).raise_for_status()

    class Watchful(Monitor):
        def now_serving(self, resolver):
            snapshots.append(weakref.ref(resolver._snapshot))

    snapshots = []
    with open_site(db, monitor=Watchful()) as app:
        asyncio.run(visit(app))
    del app
    eventually(lambda: gc.collect() >= 0 and snapshots[0]() is None)
