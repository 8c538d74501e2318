import csv
import io
import re
import sqlite3
from contextlib import closing
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.responses import StreamingResponse
from starlette.testclient import TestClient

from shuhra.interfaces.site.inert_csv import with_inert_csv
from tests.helpers.served import build_library, serving

TITLES = ["=1+1", '@SUM(1,2) "دفتر"', "دفتر,=1"]
SAFE = {"'=1+1", '\'@SUM(1,2) "دفتر"', "دفتر,=1"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    catalog = io.StringIO()
    csv.writer(catalog).writerows(
        [("id", "title", "author"), *((n, t, "فلان") for n, t in enumerate(TITLES, 1))]
    )
    with serving(build_library(tmp_path_factory.mktemp("exports"), own_catalog=catalog.getvalue())) as client:
        yield client


def rows(reply):
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("options", ["", "_dl=1", "_stream=on&_size=max", "_labels=on", "_header=off"])
def test_a_tables_labels_are_exported_as_text(site, options):
    cells = {cell for row in rows(site.get(f"/shuhra/editions.csv?{options}")) for cell in row}
    assert cells >= SAFE
    assert not any(cell.startswith(("=", "@")) for cell in cells)


def test_a_query_keeps_its_numbers_and_guards_its_headings(site):
    sql = "SELECT -40 AS [=a], -1.5 AS b, '-1+2' AS c, '+x' || char(10) || '=y' AS d, NULL AS e"
    assert rows(site.get("/shuhra.csv", params={"sql": sql})) == [
        ["'=a", "b", "c", "d", "e"],
        ["-40", "-1.5", "'-1+2", "'+x\n=y", ""],
    ]


def test_a_lists_titles_are_exported_as_text(site):
    assert {cell for row in rows(site.get("/books.csv")) for cell in row} >= SAFE


def test_json_is_left_as_it_is(site):
    assert {row["label"] for row in site.get("/shuhra/editions.json?_shape=array").json()} == set(TITLES)


def test_a_row_may_arrive_in_pieces():
    pieces = [bytes([byte]) for byte in '"=a\r\n=ب",-1,=c\r\n@d'.encode()]
    client = TestClient(with_inert_csv(StreamingResponse(iter(pieces), media_type="text/csv")))
    assert client.get("/").text == "\ufeff\"'=a\r\n=ب\",-1,'=c\r\n'@d"


def test_only_a_download_has_a_byte_order_mark(site):
    assert site.get("/shuhra/books.csv?_dl=1").content.startswith(b"\xef\xbb\xbfid,")
    assert site.get("/shuhra/books.csv").content.startswith(b"id,")


def counting(last):
    return (
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last}) SELECT i FROM n;"
    )


def test_a_query_is_exported_whole(site):
    assert rows(site.get("/shuhra.csv", params={"sql": counting(2500)}))[-1] == ["2500"]
    assert len(site.get("/shuhra.json", params={"sql": counting(2500), "_shape": "array"}).json()) == 2500
    assert "The first 1,000 rows. There are more." in site.get("/shuhra", params={"sql": counting(2500)}).text


def test_a_query_that_is_too_long_to_export_is_refused(site):
    reply = site.get("/shuhra.csv", params={"sql": counting(10**7)})
    assert reply.status_code == 400 and "LIMIT and OFFSET" in reply.text
    assert site.get("/shuhra.json", params={"sql": counting(10**7)}).json()["truncated"]


def test_json_keeps_a_second_column_of_the_same_name(site):
    sql = "SELECT 1 AS id, 2 AS id, 3 AS [id:1]"
    assert site.get("/shuhra.json", params={"sql": sql, "_shape": "array"}).json() == [
        {"id": 1, "id:2": 2, "id:1": 3}
    ]
    assert site.get("/shuhra.json", params={"sql": sql}).json()["columns"] == ["id", "id", "id:1"]


def test_a_query_of_more_cells_than_a_page_may_have_is_exported(site):
    sql = counting(12_000).replace("SELECT i FROM", f"SELECT {', '.join('i' * 20)} FROM")
    assert len(rows(site.get("/shuhra.csv", params={"sql": sql}))) == 12_001


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """A site with more than a page of editions, stored in another order than that of their keys."""
    lines = (f"{n * 7 % 1103},جزء {n},فلان {n % 5}\n" for n in range(1, 1103))
    db = build_library(tmp_path_factory.mktemp("large"), own_catalog="id,title,author\n" + "".join(lines))
    with serving(db) as client, closing(sqlite3.connect(db)) as connection:
        yield client, connection


#: Tables, their keys, and columns with ties, nulls or an index.
TABLES = [
    ("books", "id", ["prominence", "author_id", "in_catalog", "name_en"]),
    ("editions", "catalog_id", ["canonical", "position", "book_id", "label"]),
    ("relations", "book_id, kind, base_id", ["kind", "base_id"]),
    ("names", "id", ["kind", "book_id"]),
]
FILTERS = [("", "1"), ("{}__notnull=1", "{} NOT NULL"), ("{}__not=1", "{} != 1")]


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_any_sort_filter_and_page_size_gives_each_row_once(large, data):
    site, db = large
    table, keys, columns = data.draw(st.sampled_from(TABLES))
    sorted_by, filtered_by = (data.draw(st.sampled_from(columns)) for _ in range(2))
    filter, where = (part.format(filtered_by) for part in data.draw(st.sampled_from(FILTERS)))
    sort, direction = data.draw(st.sampled_from([("_sort", ""), ("_sort_desc", "DESC")]))
    sql = f"SELECT {keys} FROM {table} WHERE {where} ORDER BY {sorted_by} {direction}, {keys}"
    expected = [[str(cell) for cell in row] for row in db.execute(sql)]
    query = f"{sort}={sorted_by}&{filter}"
    size = max(data.draw(st.integers(1, 1000)), len(expected) // 8)

    def keyed(found):
        return [[str(row[key]) for key in keys.split(", ")] for row in found]

    paged, address = [], f"/shuhra/{table}.json?{query}&_shape=objects&_nofacet=1&_size={size}"
    while address:
        page = site.get(address).json()
        paged, address = paged + page["rows"], page["next_url"]
    assert keyed(paged) == expected
    assert keyed(csv.DictReader(io.StringIO(site.get(f"/shuhra/{table}.csv?{query}").text))) == expected


def link(html, words):
    return unescape(re.search(f'href="([^"]+)">{words}', html)[1])


def test_a_tables_sql_is_that_of_every_row_whichever_page_is_shown(large):
    site, _ = large
    first = site.get("/shuhra/editions?_sort_desc=canonical").text
    second = site.get("/shuhra/editions" + link(first, "Next page")).text
    assert link(first, "View and edit SQL") == link(second, "View and edit SQL")
    query = site.get(link(second, "View and edit SQL")).text
    assert len(rows(site.get(link(query, "CSV")))) == 1103
