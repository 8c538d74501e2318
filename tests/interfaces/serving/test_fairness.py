"""No request starves the rest."""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest
from starlette.responses import PlainTextResponse

from shuhra import Resolver
from shuhra.interfaces.http import with_api
from shuhra.interfaces.serving.lanes import MOST_WAITING
from tests.helpers import services
from tests.helpers.operating import operating
from tests.helpers.services import eventually

small_db = services.small_db

ENDLESS = "instr(hex(zeroblob(2000000)), hex(zeroblob(1000000)) || '1')"
NUMBERS = "with recursive n(i) as (select 1 union all select i + 1 from n)"


@pytest.fixture(scope="module")
def server(small_db):
    with operating("serve", "--db", small_db) as running:
        yield running


@pytest.mark.parametrize(
    ("path", "params", "cause"),
    [
        ("shuhra.json", {"sql": f"select {ENDLESS}"}, "took too long"),
        ("shuhra/authors.json", {"_where": ENDLESS}, "took too long"),
        ("shuhra.json", {"sql": f"{NUMBERS} select max(i) from n"}, "took too long"),
        ("shuhra.json", {"sql": "select hex(zeroblob(200000000))"}, "A value is over the limit"),
        ("shuhra.json", {"sql": f"{NUMBERS} select zeroblob(1000000) from n"}, "result is over the limit"),
        ("shuhra.json", {"sql": f"{NUMBERS} select {'i, ' * 500} i from n"}, "result is over the limit"),
        ("shuhra.json", {"sql": f"select {'hex(zeroblob(3000000)), ' * 40} 1"}, "bytes of memory"),
        ("shuhra.json", {"sql": "select colour from authors"}, "no such column: colour"),
    ],
)
def test_costly_sql_is_refused_and_the_next_query_works(server, path, params, cause):
    reply = server.http.get(path, params=params)
    assert (reply.status_code, cause in reply.json()["error"]) == (400, True), reply.text
    assert server.http.get("shuhra.json", params={"sql": "select 1"}).json()["rows"] == [[1]]


def test_sql_keeps_its_columns_parameters_and_truncation(server):
    sql = f'{NUMBERS} select i as "a ""b""", :name, null, i as "a ""b""" from n'
    reply = server.http.get("shuhra.json", params={"sql": sql, "name": "نص"}).json()
    assert reply["columns"] == ['a "b"', ":name", "null", 'a "b"']
    assert (reply["rows"][1], len(reply["rows"]), reply["truncated"]) == ([2, "نص", None, 2], 1000, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_pages_are_served_beside_a_queue_of_endless_sql_which_does_not_delay_sigterm(small_db):
    with ThreadPoolExecutor(25) as pool, operating("serve", "--db", small_db) as server:
        params = {"sql": f"select {ENDLESS}"}
        heavy = [pool.submit(server.http.get, "shuhra.json", params=params) for _ in range(25)]
        eventually(lambda: server.metric("shuhra_requests_total", route="tables", status="503"))
        for page in ("", "search?q=Averroes", "shuhra/authors", "api/resolve?q=Averroes", "reconcile"):
            assert server.http.get(page).status_code == 200
        children = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait(10) == 0
        statuses = [request.result().status_code for request in heavy]
    assert set(statuses) == {400, 503} and statuses.count(503) > 5
    assert children and not any(child.is_running() for child in children)


@pytest.mark.parametrize(
    ("call", "arguments"), [("mentions", {"text": "stuck " * 300}), ("resolve", {"query": "stuck " * 80})]
)
def test_a_stuck_call_holds_up_only_its_own_kind_and_size(small_db, monkeypatch, call, arguments):
    resolver, go_on = Resolver.open(small_db), threading.Event()
    real = getattr(resolver, call)

    def slow(**given):
        assert given != arguments or go_on.wait(60)
        return real(**dict.fromkeys(given, "Averroes"))

    async def ask():
        transport = httpx.ASGITransport(with_api(PlainTextResponse("site"), resolver))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost/api/") as http:
            stuck = [asyncio.create_task(http.post(call, json=arguments)) for _ in range(MOST_WAITING + 2)]
            refused = await next(asyncio.as_completed(stuck))
            assert (refused.status_code, refused.json()["error"]["code"]) == (503, "busy")
            assert refused.headers["retry-after"]
            for path in ("health", "resolve?q=Averroes", "mentions?text=Averroes"):
                assert (await http.get(path)).status_code == 200
            go_on.set()
            statuses = [reply.status_code for reply in await asyncio.gather(*stuck)]
            assert statuses.count(200) >= MOST_WAITING

    monkeypatch.setattr(resolver, call, slow)
    try:
        asyncio.run(asyncio.wait_for(ask(), 60))
    finally:
        go_on.set()
