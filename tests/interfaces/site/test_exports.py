import csv
import io

import pytest
from starlette.responses import StreamingResponse
from starlette.testclient import TestClient

from shuhra.interfaces.site.exports import with_inert_csv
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
    reply = site.get("/shuhra.csv", params={"sql": counting(10**6)})
    assert reply.status_code == 400 and "LIMIT and OFFSET" in reply.text
    assert site.get("/shuhra.json", params={"sql": counting(10**6)}).json()["truncated"]
