"""The site in Arabic."""

import re
import runpy

import pytest

from shuhra.interfaces.site import languages, wording
from tests.helpers.served import PAGES, text_of


def placeholders(text):
    return set(re.findall(r"%\(\w+\)s|%", text))


def test_no_message_lacks_its_arabic(repo):
    """If this fails, run `python build/site_messages.py` and translate what it lists."""
    script = runpy.run_path(repo / "build" / "site_messages.py")
    arabic, messages = script["translations"]("ar"), script["messages"]()
    assert len(messages) > 400
    assert {message.id for message in messages} == {message.id for message in arabic}
    assert script["untranslated"](arabic) == []
    for message in list(arabic)[1:]:
        english, *_ = message.id if message.pluralizable else [message.id]
        *_, translated = message.string if message.pluralizable else [message.string]
        assert placeholders(translated) - {"%"} == placeholders(english) - {"%"}, english
        assert "%" not in placeholders(translated), english


@pytest.mark.parametrize("path", [path for path in PAGES if not path.startswith("/shuhra")])
def test_no_english_is_left_on_an_arabic_page(site, path):
    html = site.get(path, headers={"Accept-Language": "ar"}).text.partition("<body")[2].partition(">")[2]
    labels = " ".join(re.findall('(?:title|placeholder)="([^"]*)"(?! hidden)', html))
    ours = re.sub(
        r'<bdi lang="en".*?</bdi>|<(span|p) class="(arabic|text)".*?</\1>|<code>.*?</code>|«.*?»',
        "",
        html,
        flags=re.S,
    )
    assert set(re.findall("[A-Za-z]+", text_of(ours) + labels)) <= {"CSV", "Datasette", "JSON", "OpenITI"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("ar-MA", "ar"),
        ("fr, ar;q=0.8, en;q=0.5", "ar"),
        ("en-GB,ar;q=0.9", "en"),
        ("ar;q=x", "en"),
    ],
)
def test_the_browsers_language_is_followed(site, header, language):
    reply = site.get("/shuhra/genres", headers={"Accept-Language": header})
    assert f'<html lang="{language}"' in reply.text and "Accept-Language" in reply.headers["vary"]


def test_a_choice_outlasts_a_redirect_and_outranks_the_browser(reader):
    reply = reader.get("/id/author:elder?lang=ar", headers={"Accept-Language": "en"}, follow_redirects=True)
    assert 'dir="rtl">\n<head>' in reply.text and "ت 596 هـ / 1199–1200 م" in reply.text
    assert "CONTRIBUTING.ar.md" in reply.text
    assert "لا يوجد عمود" in reader.get("/shuhra/books?_sort=nope").text
    assert "<h1>Books</h1>" in reader.get("/shuhra/books?lang=en").text


def test_an_arabic_table_translates_its_closed_lists(site):
    arabic = {"Accept-Language": "ar"}
    html = site.get("/shuhra/books?id=book:mizan", headers=arabic).text
    cells = text_of(html.partition("<tbody>")[2].partition("</tbody>")[0])
    assert "مختلف في نسبته" in cells and not re.search("model-labelled|disputed|compiler", cells)
    kinds = re.findall('data-column="kind">(.*?)</td>', site.get("/shuhra/relations", headers=arabic).text)
    assert {text_of(kind) for kind in kinds} == {"شرح", "حاشية"}


def test_arabic_counts():
    with languages.speaking("ar"):
        counts = [wording.counted(number, "book") for number in (1, 2, 3, 11, 1200)]
    assert counts == ["كتاب واحد", "كتابان", "3 كتب", "11 كتابًا", "1,200 كتاب"]
