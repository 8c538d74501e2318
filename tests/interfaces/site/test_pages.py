"""What the site's pages say, with no browser and so with no JavaScript."""

import re
import sqlite3
from contextlib import closing
from html import unescape

import pytest

from tests.helpers.served import LETTERS, REPO, build_library, serving, text_of


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return build_library(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def site(db):
    indexed = db.with_name("indexed.txt")
    indexed.write_text("12\n")
    with serving(db, "--repo-url", f"{REPO}.git", "--indexed", indexed) as client:
        yield client


def pages_in(html, section):
    part = re.search(f'<section id="{section}">.*?</section>', html, re.DOTALL)[0]
    return re.findall(r'class="pair[^"]*" href="([^"]+)"', part)


@pytest.mark.parametrize(
    ("query", "status", "shown"),
    [
        ("Avenzaitun", "match", ["Matched Avenzaitun In Europe Model-labelled", "Wrote Qindil al-Musafir"]),
        ("ابن زيتون", "ambiguous", ["d. 596 AH / 1199–1200 CE", "d. about 700 AH / 1300–1301 CE"]),
        ("Tiraz al-Dibaj", "not_in_catalog", ["Gloss on Fayd ba", "Held Not in the catalogue"]),
        ("Avenzaitun d. 900", "uncertain", ["doesn't agree with the date"]),
        ("???", "no_match", ["Nothing fits"]),
    ],
)
def test_search_shows_the_status_and_why(site, query, status, shown):
    html = site.get("/search", params={"q": query}).text
    assert f'class="verdict {status}"' in html
    assert [text for text in shown if text not in text_of(html)] == []


@pytest.mark.parametrize(
    ("params", "cause"), [({"q": "a" * 501}, "500"), ({"q": "a", "type": "poem"}, "poem")]
)
def test_a_bad_query_is_explained(site, params, cause):
    response = site.get("/search", params=params)
    assert response.status_code == 400
    assert cause in re.search('<div class="verdict.*?</div>', response.text)[0]


@pytest.mark.parametrize(
    ("params", "pages"),
    [
        ({"q": "qind"}, ["/book/qindil"]),
        ({"q": "qindil mus"}, ["/book/qindil"]),
        ({"q": "ibn zay"}, ["/author/elder", "/author/younger"]),
        ({"q": "مُساف"}, ["/book/qindil"]),
        ({"q": "مرجانة الغ"}, ["/book/shamela-14"]),
        ({"q": "Kindil el-Müsafir"}, ["/book/qindil"]),
        ({"q": "بستا", "type": "author"}, ["/author/shamela-2"]),
        ({"q": "??"}, []),
        ({"q": "a" * 501}, []),
    ],
)
def test_suggestions_finish_a_word_and_still_know_other_spellings(site, params, pages):
    response = site.get("/-/suggestions", params=params)
    assert response.status_code == 200
    assert re.findall('data-page="([^"]+)"', response.text) == pages


def test_an_author_page(site):
    html = site.get("/author/elder").text
    assert "d. 596 AH / 1199–1200 CE" in html
    assert "Kunya أبو سهل Known as ابن زيتون In Europe Avenzaitun" in text_of(html, "names")
    assert pages_in(html, "books") == ["/book/qindil", "/book/marked"]
    assert pages_in(html, "namesakes") == ["/author/younger"]
    assert "Model-labelled" in html and "<code>aliases/authors/elder.yaml</code>" in html
    assert set(re.findall('href="([^"]+)"', html)) >= {
        f"{REPO}/edit/main/aliases/authors/elder.yaml",
        "https://shamela.ws/author/1",
        "https://github.com/OpenITI/0600AH/tree/master/data/0596IbnZaytun",
        "https://www.wikidata.org/wiki/Q1",
    }
    assert "Checked by A test Against A test's source" in text_of(site.get("/author/younger").text)


def test_a_book_page_marks_the_canonical_and_the_indexed_edition(site):
    editions = text_of(site.get("/book/qindil").text, "editions")
    assert re.search("Shamela 12 Canonical Indexed .* fullest text. Shamela 11 Not indexed", editions)


def test_a_family_tree_has_every_dependant_under_its_base(site):
    html = site.get("/book/qindil").text
    first, *rest = [f"/book/sharh-{letters}" for letters in LETTERS]
    assert pages_in(html, "family") == ["/book/qindil", first, "/book/gloss", *rest]
    assert re.findall('aria-level="(.)"', html) == ["1", "2", "3", *["2"] * len(rest)]


def test_a_large_family_is_folded_beside_the_book(site):
    html = site.get("/book/gloss").text
    assert pages_in(html, "family") == ["/book/qindil", "/book/sharh-ba", "/book/gloss"]
    assert "29 more works on Qindil al-Musafir" in text_of(html, "family")
    assert 'id="family"' not in site.get("/book/marked").text


def test_a_genre_lists_each_book_once_across_its_pages(site):
    first, second, past = (pages_in(site.get(f"/genre/grammar?page={n}").text, "books") for n in (1, 2, 9))
    assert first[0] == "/book/qindil" and past == second
    assert len(first + second) == len({*first, *second}) == 67
    assert pages_in(site.get("/genre/grammar?page=x").text, "books") == first


def test_a_row_with_no_record_has_a_page(site):
    html = site.get("/author/shamela-2").text
    assert "الوراق البستاني" in html and "No record" in html and "Propose a record" in html
    assert "Edit this record" not in html


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/id/author:elder", "/author/elder"),
        ("/id/Author%3AELDER", "/author/elder"),
        ("/id/author:old-elder", "/author/elder"),
        ("/author/old-elder", "/author/elder"),
        ("/book/shamela-11", "/book/qindil"),
        ("/book/shamela-15", "/book/shamela-14"),
        ("/id/genre:grammar", "/genre/grammar"),
        ("/author/elder/", "/author/elder"),
        ("/search?q=book:qindil", "/book/qindil"),
        ("/search?q=+", "/"),
    ],
)
def test_redirects(site, path, target):
    assert site.get(path).headers["location"] == target


@pytest.mark.parametrize("path", ["/author/nobody", "/book/elder", "/id/596", "/id/%FF%00", "/nowhere"])
def test_an_unknown_address_is_a_404_in_the_sites_frame(site, path):
    response = site.get(path)
    assert response.status_code == 404 and 'role="search"' in response.text


def test_coverage_counts_by_state_century_and_genre(site):
    html = site.get("/coverage").text
    assert "Reviewed 1 Unreviewed 0 Model-labelled 1 No record 1" in text_of(html, "review")
    assert "6th century AH: 1 1 model-labelled 6 7th century AH: 1 1 reviewed" in text_of(html, "centuries")
    assert "Grammar 33 model-labelled, 34 no record 33 67" in text_of(html, "genres")


def test_the_queue_puts_the_most_needed_first_and_omits_the_reviewed(site):
    html = site.get("/queue").text
    assert pages_in(html, "review")[:3] == ["/author/elder", "/book/qindil", "/book/sharh-ba"]
    assert pages_in(html, "record")[:2] == ["/author/shamela-2", "/book/shamela-14"]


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


def test_no_link_within_the_site_is_broken(site):
    starts = ["/", "/authors", "/genres", "/coverage", "/book/gloss", "/author/elder", "/search?q=Qindil"]
    links = {link for path in starts for link in re.findall('(?:href|src)="(/[^"]*)"', site.get(path).text)}
    assert len(links) > 30
    assert [link for link in links if site.get(unescape(link)).status_code != 200] == []


def test_the_projects_own_tables_are_served(curated_db):
    with serving(curated_db) as site:
        assert len(pages_in(site.get("/book/sahih-al-bukhari").text, "family")) > 10
        assert "no catalogue to compare" in site.get("/queue").text
        examples = re.findall(r'href="(/search\?q=[^"]+)"', site.get("/").text)
        assert len(examples) >= 4
        assert not [link for link in examples if "verdict no_match" in site.get(link).text]
