"""Browsing, and the queue."""

import csv
import io
import re
from html import unescape

import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli.serve import command
from tests.helpers.served import pages_in, serving, text_of


@pytest.mark.parametrize(
    ("query", "total"),
    [
        ("", "68 books"),
        ("genre=morphology", "1 book"),
        ("genre=grammar&century=7", "32 books"),
        ("genre=grammar&century=7&school=shafii&region=syria", "31 books"),
        ("genre=two-zaytuns&region=andalus", "2 books"),
        ("school=maliki&region=palestine", "0 books"),
        ("century=undated", "0 books"),
        ("century=6&century=7", "34 books"),
        ("century=٦،٧&school=maliki&school=shafii", "33 books"),
        ("region=andalus,palestine&school=maliki", "2 books"),
        ("field=jurist&theology=ashari", "1 book"),
        ("school=unknown", "35 books"),
        ("lacks=source&century=7", "31 books"),
        ("century=٩&genre=&school=", "34 books"),
    ],
)
def test_books_are_narrowed_by_everything_together(site, query, total):
    assert text_of(site.get(f"/books?{query}").text, "books").startswith(total)


def test_each_choice_is_counted_among_those_that_fit_the_other_arguments(site):
    text = text_of(site.get("/books?school=maliki&century=7").text)
    assert "Century 6 AH 2 Century 7 AH 0 " in text
    assert re.search("Maliki 0 Shafi.?i 31 Not recorded 1 ", text)


def test_a_list_says_how_many_lack_the_fact_and_can_include_them(site):
    html = site.get("/authors?school=maliki").text
    assert "Left out, because “School” is not recorded: 2 authors." in text_of(html, "authors")
    wider = site.get(unescape(re.search('href="([^"]+)">Include them', html)[1])).text
    assert text_of(wider, "authors").startswith("3 authors") and "Left out" not in wider


@pytest.mark.parametrize(
    ("name", "query"), [("books", "genre=grammar&order=death"), ("authors", "century=7,9")]
)
def test_an_export_is_the_whole_list_in_its_order(site, name, query):
    pages = (pages_in(site.get(f"/{name}?{query}&page={page}").text, name) for page in (1, 2))
    listed = [path[1:].replace("/", ":") for path in dict.fromkeys(path for page in pages for path in page)]
    reply = site.get(f"/{name}.csv?{query}&page=2")
    assert reply.content.startswith(b"\xef\xbb\xbfid,")
    assert [row["id"] for row in csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))] == listed
    assert [row["id"] for row in site.get(f"/{name}.json?{query}").json()] == listed


def test_an_export_has_each_records_facts(site):
    book = site.get("/books.json").json()[0]
    assert (book["author_id"], book["died_ah"], book["catalog_ids"]) == ("author:elder", 596, ["12", "11"])
    waiting = [(row["needs"], row["id"]) for row in site.get("/queue.json?field=jurist").json()]
    assert waiting == [("review", "author:pupil"), ("review", "book:mizan")]
    assert "mars" in site.get("/books.json?region=mars").json()["error"]


def test_each_gap_in_coverage_leads_to_a_list_of_that_many(site):
    html = site.get("/coverage").text
    assert "A source 3 4" in text_of(html, "gaps") and "publisher and year 35 35" in text_of(html, "gaps")
    for address, number in re.findall(r'<td><a href="/((?:authors|books)\?[^"]+)">(\d+)', html):
        assert len(site.get("/" + address.replace("?", ".json?")).json()) == int(number)


def test_the_best_known_are_first_and_marked(site):
    entries = re.findall("<li><a class=.pair.*?</li>", site.get("/books").text, re.DOTALL)
    assert ["star" in entry for entry in entries[:3]] == [True, True, False]
    assert "state" not in entries[0] and "No record" in entries[-1]


def test_authors_of_a_century_are_in_order_of_death(site):
    assert pages_in(site.get("/authors?century=7").text, "authors") == ["/author/pupil", "/author/younger"]
    assert pages_in(site.get("/authors?century=7&order=fame").text, "authors")[0] == "/author/younger"


def test_the_queue_puts_the_most_needed_first_and_omits_the_reviewed(site):
    html = site.get("/queue").text
    review = ["/author/elder", "/author/pupil", "/book/qindil", "/book/mizan", "/book/sharh-ba"]
    assert pages_in(html, "review")[:5] == review
    assert pages_in(html, "record")[:2] == ["/author/shamela-2", "/book/shamela-14"]
    assert re.findall(r"(\d+) editions?", text_of(html, "record"))[:3] == ["35", "2", "1"]


def test_the_queue_is_narrowed_and_its_pages_keep_the_choice(site):
    assert pages_in(site.get("/queue?genre=genre:morphology").text, "review") == [
        "/author/pupil",
        "/book/mizan",
    ]
    first = site.get("/queue?school=shafii").text
    assert 'href="?school=shafii&amp;page=2#review"' in first
    books = pages_in(first, "review") + pages_in(site.get("/queue?school=shafii&page=2").text, "review")
    assert len(books) == len(set(books)) == 31


def test_with_no_repository_a_correction_is_text_to_copy(db):
    with serving(db) as site:
        html = site.get("/author/elder").text
    assert "issues/new" not in html and "Confirm this" in html
    assert re.search(
        "Record: author:elder .* Page and version: http.* What should change: Source", text_of(html)
    )


def test_with_a_contact_a_correction_is_a_letter(db):
    with serving(db, "--contact", "keeper@example.org") as site:
        record, answer = (site.get(path).text for path in ("/author/elder", "/search?q=Avenzaitun"))
    letter = 'href="mailto:keeper@example.org[?]subject={}[^"]*&amp;body=[^"]*%0D%0A'
    assert re.search(letter.format("Correct%20this%3A%20author%3Aelder"), record)
    assert re.search(letter.format("Wrong%20answer%3A%20Avenzaitun"), answer)


@pytest.mark.parametrize("contact", ["keeper", "javascript:alert(1)", "a@example.org?bcc=b@example.org"])
def test_a_contact_is_an_address(contact):
    result = CliRunner().invoke(command, ["--contact", contact])
    assert result.exit_code == 2 and "e-mail address" in result.output
