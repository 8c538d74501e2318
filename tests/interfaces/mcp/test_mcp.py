import asyncio
import json
import subprocess
import sys

import httpx
import pytest
from mcp import Client, StdioServerParameters

from shuhra import Resolver
from shuhra.interfaces.mcp import make_server
from shuhra.interfaces.mcp.compact import text
from tests.helpers import services
from tests.helpers.services import BIDAYA, GHAZALI, RUSHD, SHUHRA, build_small, running

small_db, small = services.small_db, services.small

MISTAKES = [
    ("scope", {"filters": {"authors": [505]}}, "bare_number"),
    ("scope", {"filters": {"authors": [GHAZALI]}, "seen": [RUSHD]}, "unseen_id"),
    ("scope", {"authors": [GHAZALI]}, "invalid_argument"),
    ("resolve", {"query": "x", "type": "person"}, "invalid_argument"),
    ("resolve_many", {"queries": ["x"] * 101}, "too_large"),
    ("get", {"id": "book:nothing"}, "unknown_id"),
]


async def converse(server, mode, resolver):
    async with Client(server, mode=mode) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        released = {"resolve", "resolve_many", "get", "mentions", "period", "scope", "availability"}
        assert set(tools) >= {*released, "interpret"}
        assert all(tool.output_schema and tool.annotations.read_only_hint for tool in tools.values())
        for status in ("match", "ambiguous", "uncertain", "not_in_catalog", "no_match"):
            assert f"- {status}: " in tools["resolve"].description

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        found = await call("resolve", query="بداية المجتهد", type=None)
        assert found == resolver.resolve("بداية المجتهد").to_dict()
        assert (await call("resolve", query="Averroes", explain=True))["candidates"][0]["evidence"]
        (mention,) = (await call("mentions", text="What did Averroes say about fasting?"))["mentions"]
        author = mention["candidates"][0]["id"]
        asked = await call("interpret", question="What did Averroes say about fasting?")
        assert asked["filters"] == {"authors": [author]}
        scope = await call("scope", filters={"authors": [author], "period": "classical"}, seen=[author])
        assert scope["catalog_ids"] == ["2"]
        assert (await call("get", id=BIDAYA.upper()))["author"]["id"] == RUSHD
        assert (await call("period", phrase="before 1200 CE"))["max_ah"] == 595
        assert (await call("availability"))["unknown_ids"] == ["404"]
        batch = await call("resolve_many", queries=["book:al-daruri", ""])
        assert [result["status"] for result in batch["results"]] == ["not_in_catalog", "no_match"]

        for name, arguments, code in MISTAKES:
            result = await client.call_tool(name, arguments)
            error = json.loads(result.content[0].text)["error"]
            assert (result.is_error, error["code"], bool(error["remedy"])) == (True, code, True)


@pytest.fixture
def ids(tmp_path):
    (tmp_path / "ids").write_text("2\n404\n")
    return tmp_path / "ids"


def test_the_official_client_over_stdio(small_db, ids):
    arguments = [*SHUHRA[1:], "mcp", "--db", str(small_db), "--indexed", str(ids)]
    server = StdioServerParameters(command=SHUHRA[0], args=arguments)
    asyncio.run(converse(server, "auto", Resolver.open(small_db, indexed=ids)))


def test_the_official_client_over_http_while_the_artifact_is_overwritten(tmp_path, ids):
    db = build_small(tmp_path)
    resolver = Resolver.open(db, indexed=ids)
    with running("mcp", "--http", "--db", db, "--indexed", ids) as url:
        assert url.startswith("http://127.0.0.1:")
        db.write_bytes(b"")
        for mode in ("auto", "legacy"):
            asyncio.run(converse(url, mode, resolver))
        with httpx.Client(timeout=30, trust_env=False) as http:
            assert http.post(url, json={}, headers={"Origin": "https://example.org"}).status_code == 403


def test_a_bounded_server_gives_its_text_as_the_structured_content(small_db):
    async def call(url):
        async with Client(url) as client:
            assert not any(tool.output_schema for tool in (await client.list_tools()).tools)
            return await client.call_tool("get", {"id": RUSHD})

    with running("mcp", "--http", "--bounded", "--db", small_db) as url:
        result = asyncio.run(call(url))
    assert result.structured_content == json.loads(result.content[0].text)


def test_a_crash_is_told_apart_from_a_mistake(small_db, monkeypatch, caplog):
    resolver = Resolver.open(small_db)
    monkeypatch.setattr(resolver, "period", lambda phrase: {}["private detail"])

    async def call():
        async with Client(make_server(resolver)) as client:
            return await client.call_tool("period", {"phrase": "modern"})

    said = asyncio.run(call()).content[0].text
    assert json.loads(said)["error"]["code"] == "internal_error"
    assert "private" not in said and "private detail" in caplog.text


def test_the_text_keeps_rivals_only_while_the_answer_is_open(curated):
    settled, unsettled = (curated.resolve(name, "author").to_dict() for name in ("Ibn Hajar", "al-Razi"))
    assert len(settled["candidates"]) > len(json.loads(text(settled))["candidates"]) == 1
    assert len(unsettled["candidates"]) == len(json.loads(text(unsettled))["candidates"]) > 1
    assert "null" not in text(unsettled)


def test_without_the_extra_the_command_says_what_to_install():
    code = f"import sys; sys.modules['mcp'] = None; {SHUHRA[2]}"
    done = subprocess.run([sys.executable, "-c", code, "mcp"], capture_output=True, text=True)
    assert done.returncode == 2 and 'pip install ".[mcp]"' in done.stderr
