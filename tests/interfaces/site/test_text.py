"""The site's dates, addresses and setting of two scripts."""

from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra.identifiers import page_of
from shuhra.interfaces.site import links, typesetting, wording

OPEN, CLOSE = '<bdi lang="ar" dir="rtl">', "</bdi>"


@pytest.mark.parametrize(
    ("year", "qualifier", "also", "text"),
    [
        (596, None, None, "d. 596 AH / 1199–1200 CE"),
        (1, None, None, "d. 1 AH / 622–623 CE"),
        (1429, None, None, "d. 1429 AH / 2008 CE"),
        (595, "after", 596, "d. after 595 or 596 AH / 1198–1199 or 1199–1200 CE"),
        (-1, "about", None, "d. about 1 BH / 621–622 CE"),
        (250, "century", None, "d. in century 3 AH / 816–913 CE"),
        (1150, "century", None, "d. in century 12 AH / 1689–1786 CE"),
        (-700, None, None, "d. 700 BH / 58–57 BCE"),
        (None, None, None, ""),
    ],
)
def test_dates_in_both_calendars(year, qualifier, also, text):
    person = {"died_ah": year, "died_qualifier": qualifier, "died_also_ah": also, "living": None}
    assert wording.died(person, both_calendars=True) == text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("This is ابن زيتون (d. 596)", "This is [ابن زيتون] (d. 596)"),
        ("Either زيد; عمرو", "Either [زيد]; [عمرو]"),
        ("This is شرح الألفية (الجزء 2) by X", "This is [شرح الألفية (الجزء 2)] by X"),
        ("الجزء (2)", "[الجزء (2)]"),
    ],
)
def test_arabic_is_isolated_in_an_english_line(text, html):
    assert typesetting.mixed(text) == html.replace("[", OPEN).replace("]", CLOSE)


@given(st.text("<>&\"'{}%() ab1;اب"))
def test_typesetting_adds_no_markup_but_its_own_and_loses_no_text(text):
    bare = str(typesetting.mixed(text)).replace(OPEN, "").replace(CLOSE, "")
    assert "<" not in bare and unescape(bare) == text


@pytest.mark.parametrize(
    ("uri", "path"),
    [("0525A", "0525AH/tree/master/data/0525A"), ("0526A.B", "0550AH/tree/master/data/0526A/0526A.B")],
)
def test_openiti_folders(uri, path):
    assert page_of("openiti", uri) == f"https://github.com/OpenITI/{path}"


def test_an_overlays_file_has_no_edit_link():
    assert links.edit("https://example.org/a/b", "mine/aliases/authors/x.yaml") is None
