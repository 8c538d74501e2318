"""Browsing, and the queue."""

import re

import pytest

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
        ("century=٩&genre=&school=", "34 books"),
    ],
)
def test_books_are_narrowed_by_everything_together(site, query, total):
    assert text_of(site.get(f"/books?{query}").text, "books").startswith(total)


def test_the_best_known_are_first_and_marked(site):
    entries = re.findall("<li><a class=.pair.*?</li>", site.get("/books").text, re.DOTALL)
    assert ["star" in entry for entry in entries[:3]] == [True, True, False]
    assert "Model-labelled" in entries[0] and "No record" in entries[-1]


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
