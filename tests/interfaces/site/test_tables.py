"""Datasette's tables, with the site's filters and error pages."""

import re
import sqlite3
from contextlib import closing
from html import unescape

import pytest


def test_every_public_table_is_described_and_the_index_is_hidden(site, db):
    with closing(sqlite3.connect(db)) as connection:
        sql = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        columns = connection.execute(sql).fetchall()
    listing = site.get("/shuhra").text
    for table in dict(columns):
        response = site.get(f"/shuhra/{table}")
        if table.startswith("search_"):
            assert response.status_code == 403 and f'/{table}"' not in listing
        else:
            described = re.findall(r"<dt>(\w+)</dt><dd>[^<]", response.text)
            assert described == [column for owner, column in columns if owner == table]
            assert f'/{table}"' in listing


def test_datasettes_labels_facets_and_exports_work(site):
    html = site.get("/shuhra/books?id=book:qindil").text
    assert '<a href="/author/elder"><bdi lang="ar" dir="rtl">ابن زيتون الكبير</bdi></a>' in html
    facets = site.get("/shuhra/relations.json").json()["facet_results"]["kind"]["results"]
    assert {facet["value"]: facet["count"] for facet in facets} == {"commentary-on": 30, "gloss-on": 1}
    assert "Ibn Zaytun al-Kabir" in site.get("/shuhra/authors.csv").text


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("books.json?genre=morphology", ["book:mizan"]),
        ("books.json?genre=genre:grammar&prominence=4", ["book:mizan"]),
        ("authors.json?genre=morphology", ["author:pupil"]),
        ("books.json?name_ar__contains=احكام", ["book:mizan"]),
        ("books.json?name_ar=اِحكام الميزان&genre=", ["book:mizan"]),
        ("books.json?name_ar__startswith=الميزان", []),
        ("books.json?_search=BALANCE", ["book:mizan"]),
        ("books.json?_search=*", []),
        ("books.json?prominence=٤", ["book:mizan"]),
        ("books.json?prominence__in=٤، ۵", ["book:mizan", "book:qindil"]),
        ("authors.json?died_ah__lt=٦٠٠", ["author:elder"]),
        ("authors.json?_search=warrāq", ["author:pupil"]),
        ("books.json?genre=morphology&lang=xx", ["book:mizan"]),
    ],
)
def test_filters(site, query, ids):
    assert [row["id"] for row in site.get(f"/shuhra/{query}&_shape=array").json()] == ids


def test_the_form_and_its_links_keep_our_filters(site):
    form = {
        "genre": "morphology",
        "_filter_column": "name_ar",
        "_filter_op": "contains",
        "_filter_value": "احكام",
    }
    html = site.get("/shuhra/books", params=form, follow_redirects=True).text
    assert (
        "<h3>1 row</h3>" in html and 'value="احكام"' in html and 'value="genre:morphology" selected' in html
    )
    export = unescape(re.search(r'href="([^"]+\.csv[^"]+)"', html)[1])
    assert len(site.get(export).text.splitlines()) == 2


def test_json_is_whole_unless_a_page_is_asked_for(site):
    whole, first = (site.get(f"/shuhra/books.json{query}").json() for query in ("", "?_size=10"))
    assert len(whole["rows"]) == whole["filtered_table_rows_count"] == 68 and whole["next"] is None
    assert site.get(first["next_url"]).json()["rows"] == whole["rows"][10:20]


@pytest.mark.parametrize(
    ("path", "key", "value", "cause"),
    [
        ("/shuhra", "sql", "selec 1", "must be a SELECT"),
        ("/shuhra", "sql", "select nope", "no such column: nope"),
        ("/shuhra.csv", "sql", "select nope", "no such column: nope"),
        ("/shuhra.csv", "sql", "selec 1", "must be a SELECT"),
        ("/shuhra/books", "_sort", "nope", "no column “nope” to sort by"),
        ("/shuhra/books.csv", "_sort_desc", "nope", "no column “nope” to sort by"),
        ("/shuhra/books", "nope", "seven", "no column “nope” to filter by"),
        ("/shuhra/books", "id__near", "seven", "no comparison “near”"),
        ("/shuhra/books", "id__in", "[seven", "can't be read"),
        ("/shuhra/books", "genre", "poems", "No genre has the id"),
        ("/shuhra/books", "_timelimit", "soon", "milliseconds"),
        ("/shuhra/books", "_size", "many", "positive integer"),
        ("/authors", "century", "abc", "not a century"),
        ("/books", "century", "99", "not a century"),
        ("/books", "school", "<b>", "not one of the choices"),
        ("/books", "order", "size", "not one of the choices"),
        ("/queue", "region", "mars", "not one of the choices"),
        ("/genre/grammar", "page", "last", "not a page number"),
    ],
)
def test_an_error_names_its_cause_and_keeps_the_input(site, path, key, value, cause):
    reply = site.get(path, params={key: value})
    assert reply.status_code == 400 and cause in unescape(reply.text)
    kept = re.search(f'name="{key}"(?: value="([^"]*)"|[^>]*>([^<]*)</textarea>)', reply.text)
    assert unescape(kept[1] or kept[2]) == value


def test_a_program_gets_its_error_as_json(site):
    reply = site.get("/shuhra/books.json?_sort=nope")
    assert reply.status_code == 400 and "nope" in reply.json()["error"]
