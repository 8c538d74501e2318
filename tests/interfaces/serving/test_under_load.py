"""Clients who leave, exports, lists and a cleaned temporary folder. bench/load.py has the timings."""

import asyncio
import json
import os
import shutil
import socket
import sys
import threading
from contextlib import closing, contextmanager

import httpx
import pytest
import uvicorn
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from shuhra import Resolver
from shuhra.interfaces.http import with_api
from shuhra.interfaces.mcp import make_server
from shuhra.interfaces.serving import lanes
from shuhra.interfaces.serving.copies import KeptCopy
from shuhra.interfaces.serving.monitor import Monitor
from shuhra.interfaces.serving.server import config, listen
from shuhra.interfaces.serving.tables import TablePages
from tests.helpers import services
from tests.helpers.operating import operating
from tests.helpers.services import eventually

small_db = services.small_db


@contextmanager
def serving(app):
    """The port of a server in this process, so that a test can see what its app does."""
    with listen("127.0.0.1", 0) as listener:
        server = uvicorn.Server(config(Monitor().watching(app, str)))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def sent(port, path, body=None):
    """A connection on which a request has been sent."""
    content = json.dumps(body).encode() if body else b""
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
    head += "Accept: application/json, text/event-stream\r\nContent-Type: application/json\r\n"
    connection = socket.create_connection(("127.0.0.1", port), 30)
    connection.sendall(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
    return connection


def left(port):
    """The requests that the server has seen its clients give up."""
    lines = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if "requests_total" in line and '"499"' in line)


def as_tool(text):
    return {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "mentions", "arguments": {"text": text}},
    }


@pytest.mark.parametrize(
    "request_for",
    [
        lambda text: (f"/api/mentions?text={text}",),
        lambda text: ("/api/mentions", {"text": text}),
        lambda text: ("/mcp", as_tool(text)),
    ],
    ids=["get", "post", "mcp"],
)
def test_work_whose_client_has_gone_is_not_done(small_db, monkeypatch, request_for):
    resolver, begun, go_on = Resolver.open(small_db), [], threading.Event()

    def slow(text):
        begun.append(text)
        assert go_on.wait(60)
        return []

    monkeypatch.setattr(resolver, "mentions", slow)
    tools = make_server(resolver).streamable_http_app(stateless_http=True, json_response=True)
    with serving(with_api(tools, resolver)) as port, closing(sent(port, *request_for("first"))):
        try:
            eventually(lambda: begun)
            dropped = [sent(port, *request_for("dropped")) for _ in range(8)]
            eventually(lambda: lanes.lane("mentions", 0)._jobs.qsize() == 8)
            for connection in dropped:
                connection.close()
            eventually(lambda: left(port) == 8)
        finally:
            go_on.set()
        with closing(sent(port, *request_for("next"))) as connection:
            assert connection.recv(12) == b"HTTP/1.1 200"
    assert begun == ["first", "next"]


def test_a_download_stops_when_its_client_has_gone():
    stopped = threading.Event()

    async def endless(scope, receive, send):
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 200})
            try:
                while True:
                    await send({"type": "http.response.body", "body": b"x", "more_body": True})
                    await asyncio.sleep(0.01)
            finally:
                stopped.set()

    with serving(endless) as port:
        with closing(sent(port, "/shuhra.db")) as connection:
            assert connection.recv(12) == b"HTTP/1.1 200" and not stopped.is_set()
        assert stopped.wait(20)


def test_a_job_under_way_can_see_that_it_was_given_up():
    seen = []

    def job():
        seen.append(lanes.is_abandoned())
        eventually(lanes.is_abandoned)
        seen.append(True)

    async def give_up():
        with closing(lanes.Lane()) as lane:
            waiting = asyncio.create_task(lane.run(job))
            await asyncio.to_thread(eventually, lambda: seen)
            waiting.cancel()
            assert await lane.run(lanes.is_abandoned) is False

    asyncio.run(give_up())
    assert seen == [False, True]


@pytest.mark.parametrize(
    "stuck", ["/shuhra/names.csv?_stream=on", "/shuhra/names.json", "/books.csv", "/books"]
)
def test_an_export_or_a_list_holds_up_no_other_kind_of_page(small_db, tmp_path, stuck):
    begun, go_on = threading.Event(), threading.Event()

    async def site(scope, receive, send):
        if scope["path"] == stuck.partition("?")[0]:
            begun.set()
            assert go_on.wait(20)  # like a template, it doesn't yield to the event loop
        await PlainTextResponse("page")(scope, receive, send)

    async def ask(pages):
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(pages), base_url="http://localhost"
        ) as http:
            waiting = asyncio.create_task(http.get(stuck))
            await asyncio.to_thread(begun.wait, 20)
            for path in ("/shuhra/authors", "/shuhra?sql=select+1", "/author/ibn-rushd", "/static/site.css"):
                assert (await http.get(path)).text == "page"
            go_on.set()
            assert (await waiting).text == "page"

    with closing(TablePages(site, shutil.copyfile(small_db, tmp_path / "shuhra.sqlite"))) as pages:
        asyncio.run(ask(pages))


@pytest.mark.skipif(sys.platform == "win32", reason="an open file can't be deleted")
def test_a_cleaned_temporary_folder_changes_no_answer(small_db, tmp_path):
    with operating("serve", "--db", small_db, env=os.environ | {"TMPDIR": str(tmp_path)}) as server:
        download = server.http.get("shuhra.db").content
        for cleaned in ("*", "*/*", "*"):
            (found,) = tmp_path.glob(cleaned)
            shutil.rmtree(found) if found.is_dir() else found.unlink()
            assert server.http.get("shuhra.json", params={"sql": "select count(*) from editions"}).json()[
                "rows"
            ] == [[7]]
            assert server.http.get("shuhra.db").content == download
            assert server.http.get("author/ibn-rushd").status_code == 200
        assert server.log().count("has been written again") == 3
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="an open file can't be deleted")
def test_health_says_when_the_copy_cannot_be_written_again(tmp_path):
    folder = tmp_path / "copy"
    folder.mkdir()
    (folder / "shuhra.sqlite").write_text("tables")
    with closing(KeptCopy(PlainTextResponse("ok"), folder / "shuhra.sqlite")) as app:
        folder.rename(tmp_path / "moved")
        folder.mkdir()  # someone else's
        statuses = [
            TestClient(app).get(path).status_code for path in ("/api/health", "/shuhra.db", "/api/resolve")
        ]
        assert statuses == [503, 503, 200] and list(folder.iterdir()) == []
        folder.rmdir()
        assert TestClient(app).get("/api/health").text == "ok"
    assert (folder / "shuhra.sqlite").read_text() == "tables"
