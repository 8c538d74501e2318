import asyncio
import json
import uuid

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mcp import Client

from shuhra import QueryError
from shuhra.interfaces.mcp import make_server
from shuhra.interfaces.mcp.compact import text
from shuhra.interfaces.mcp.paging import LONGEST_ANSWERS, LONGEST_TEXT, page, room_for
from shuhra.interfaces.operations import OPERATIONS
from tests.helpers import circles as helper

circles = helper.circles


def read_all(reply, name):
    """One list, by following its cursors."""
    found, cursor = [], None
    while True:
        said = page(reply, cursor)
        assert len(said) <= LONGEST_TEXT
        shown = json.loads(said)
        found += shown.get(name, [])
        if not (cursor := shown.get("more", {}).get(name, {}).get("cursor")):
            return found


def test_a_reply_that_fits_is_whole(circles):
    reply = circles.scope({"genres": ["genre:law"]}).to_dict()
    assert page(reply) == text(reply) and json.loads(page(reply))["catalog_ids"] == list("12346")


def test_a_long_scope_shows_its_count_and_notices_and_no_partial_list_of_ids(circles):
    ids = [str(uuid.UUID(int=number)) for number in range(300)]
    scope = circles.scope({"schools": ["maliki"]})
    scope.catalog_ids = ids
    first = json.loads(page(scope.to_dict()))
    assert (first["status"], first["count"], first["more"]["catalog_ids"]["count"]) == ("ok", 300, 300)
    assert "catalog_ids" not in first and "Maliki" in first["message"]
    assert first["notices"] == scope.to_dict()["notices"] != []
    assert read_all(scope.to_dict(), "catalog_ids") == ids


@given(st.sampled_from(['"', "\x01", "ع", "x "]), st.integers(0, 3000), st.integers(1, 12))
def test_no_text_is_too_long_and_every_item_is_reached(circles, letter, length, count):
    reply = circles.get("book:qindil").to_dict()
    long = letter * length
    reply |= {"note": long, "attribution_note": long, "name": {"ar": long, "en": long}}
    reply["editions"] = [{"catalog_id": str(n), "label": long, "reason": long} for n in range(count)]
    assert [edition["catalog_id"] for edition in read_all(reply, "editions")] == list(map(str, range(count)))


@pytest.mark.parametrize("cursor", ["", "books", "books:9", "nothing:0", "name:0", "books:-1", 3])
def test_a_cursor_that_points_nowhere_is_refused(circles, cursor):
    with pytest.raises(QueryError, match="points to nothing"):
        page(circles.get("author:zayd").to_dict(), cursor)


def test_the_longest_real_replies_fit_and_the_application_gets_them_whole(curated):
    calls = [("scope", {}, "catalog_ids"), ("get", {"id": "author:al-suyuti"}, "books")]
    calls += [("scope", {"filters": {"authors": list(curated._snapshot.library.authors)[:1000]}}, "notices")]

    async def converse():
        async with Client(make_server(curated)) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            for name, arguments, listed in calls:
                assert "cursor" in tools[name].input_schema["properties"]
                first = await client.call_tool(name, arguments)
                more = json.loads(first.content[0].text)["more"][listed]
                second = await client.call_tool(name, arguments | {"cursor": more["cursor"]})
                assert json.loads(second.content[0].text)[listed]
                assert more["count"] == len(first.structured_content[listed])
                for result in (first, second):
                    assert len(result.content[0].text) <= LONGEST_TEXT
                    assert result.structured_content == getattr(curated, name)(**arguments).to_dict()

    asyncio.run(converse())


_LONG_CALLS = [
    ("resolve", {"query": "al-Razi", "limit": 50, "explain": True}, "candidates"),
    ("resolve_many", {"queries": ["al-Razi", "Sahih al-Bukhari", "Tafsir"] * 6, "limit": 50}, "results"),
    ("mentions", {"text": "Al-Razi said so in Sahih al-Bukhari. " * 15, "explain": True}, "mentions"),
]


@pytest.mark.parametrize("bounded", [False, True])
@pytest.mark.parametrize(("name", "arguments", "listed"), _LONG_CALLS, ids=[call[0] for call in _LONG_CALLS])
def test_every_tool_is_paged_and_only_a_bounded_server_pages_the_rest(
    curated, name, arguments, listed, bounded
):
    whole = OPERATIONS[name].call(curated, arguments)

    async def read():
        items, cursor = [], None
        async with Client(make_server(curated, bounded)) as client:
            while True:
                result = await client.call_tool(name, arguments | {"cursor": cursor})
                shown = json.loads(said := result.content[0].text)
                assert len(said) <= room_for(name) < len(text(whole))
                assert result.structured_content == (shown if bounded else whole)
                items += shown[listed]
                if not (cursor := shown.get("more", {}).get(listed, {}).get("cursor")):
                    return items

    key = {"candidates": "id", "results": "query", "mentions": "start"}[listed]
    assert [item[key] for item in asyncio.run(read())] == [item[key] for item in whole[listed]]


@pytest.mark.parametrize(("count", "is_shown"), [(100, True), (1000, False)])
def test_the_filters_of_an_interpretation_come_whole_or_not_at_all(circles, count, is_shown):
    filters = {"authors": [f"author:a-name-that-is-long-{number}" for number in range(count)]}
    reply = circles.interpret("").to_dict() | {"filters": filters, "topics": ["author:zayd"] * 1000}
    said = page(reply, room=LONGEST_ANSWERS)
    assert len(said) <= LONGEST_ANSWERS
    assert json.loads(said)["filters"] == (
        filters if is_shown else "Too many to show. Interpret the question in parts."
    )
