"""A record's sources, imprints and citations, and the reasons for an answer."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest
import yaml

from shuhra.interfaces.site import languages, stock, wording
from shuhra.resolver import rules
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.results import Evidence
from tests.helpers.served import text_of

ARABIC = {"Accept-Language": "ar"}


def test_each_fact_stands_beside_its_source_and_what_others_say(site):
    html = site.get("/author/pupil").text
    assert (
        "Name Sahl al-Warraq The Classes 2/14 Death 640 AH / 1242–1243 CE "
        "The Classes 2/14 has: alive in 630 AH Fields Jurist Theology Ash"
    ) in text_of(html, "life")
    assert 'href="#work-tabaqat"' in html and 'id="work-tabaqat"' in html
    assert "كان حيًّا سنة 630 هـ" in text_of(site.get("/author/pupil", headers=ARABIC).text, "life")
    assert "Compiler Sahl al-Warraq The Classes 2/15" in text_of(site.get("/book/mizan").text, "work")
    assert "No source is recorded" in text_of(site.get("/author/elder").text, "life")


def test_teachers_are_said_to_be_partial(site):
    assert "A partial list" in text_of(site.get("/author/pupil").text, "teachers")


def test_a_doubtful_attribution_comes_before_all_else(site):
    before = text_of(site.get("/book/mizan").text.partition('class="standing"')[0])
    assert "Attribution disputed Some give it to his teacher." in before
    assert "It also goes under the name of Ibn Zaytun al-Saghir" in before
    assert "Ihkam al-Mizan" in text_of(site.get("/author/younger").text, "attributed")


def test_a_free_note_is_marked_as_english_and_a_stock_reason_is_translated(site):
    assert "بالإنجليزية: It has the fullest text." in text_of(site.get("/book/qindil", headers=ARABIC).text)
    assert stock.reason("The largest of the rows.") == "The largest of the versions."
    with languages.speaking("ar"):
        assert stock.reason("The largest of the rows.") == "أكبر النسخ."


def test_an_edition_has_its_full_imprint_and_a_citation(site):
    html = site.get("/book/mizan").text
    assert "سالم النجار Published by دار الفنار بيروت 1419 AH / 1998 CE 2 vols." in text_of(html, "editions")
    assert "Ihkam al-Mizan, ed. سالم النجار , 2 vols. (Beirut: دار الفنار , 1998)." in text_of(
        html, "cite-book"
    )
    address = unescape(re.search('href="([^"]+format=csl-json)"', html)[1])
    reply = site.get(address)
    assert reply.headers["content-disposition"] == 'attachment; filename="mizan.json"'
    assert json.loads(reply.text)[0]["issued"] == {"date-parts": [[1998]]}
    assert json.loads(site.get(address, headers=ARABIC).text)[0]["title"] == "إحكام الميزان"


@pytest.mark.parametrize(
    ("year", "words"),
    [("1419", "1419 AH"), ("1998 CE", "1998 CE"), ("1403-1423/1983-2002", "1403–1423 AH / 1983–2002 CE")],
)
def test_a_year_of_printing_names_its_calendar(year, words):
    assert wording.printed(year) == words


@pytest.mark.parametrize(("query", "line"), [("", "سالم"), ("?edition=11", "PB  - الشروق")])
def test_zoteros_connector_gets_the_chosen_edition_by_unapi(site, query, line):
    """These are the requests that Zotero's unAPI translator makes."""
    html = site.get(f"/book/qindil{query}").text
    server = re.search('<link rel="unapi-server"[^>]* href="(http[^"]+)"', html)[1]
    id = re.search('<abbr class="unapi-id" title="([^"]+)"', html)[1]
    assert "ris" in [format.get("name") for format in ElementTree.fromstring(site.get(server).text)]
    ris = site.get(f"{server}?id={id}&format=ris").text
    assert ris.startswith("TY  - BOOK") and "Qindil al-Musafir" in ris and line in ris


@pytest.mark.parametrize(
    "path",
    [
        "/book/qindil?edition=99",
        "/cite/99?id=book:qindil&format=ris",
        "/cite?id=author:elder&format=ris",
        "/cite?id=book:qindil&format=doc",
    ],
)
def test_a_citation_of_nothing_is_refused(site, path):
    assert site.get(path).status_code == 400


@pytest.mark.parametrize(
    "path",
    [
        "/author/elder",
        "/author/younger",
        "/books",
        "/genre/grammar",
        "/genres",
        "/queue",
        "/search?q=Ibn+Zaytun",
    ],
)
def test_a_page_says_model_labelled_once(site, path):
    html = re.sub('<section id="cite">.*?</section>', "", site.get(path).text, flags=re.DOTALL)
    assert text_of(html).lower().count("model-labelled") == 1


def test_a_printing_that_the_library_lacks_is_said(site):
    lacked, held = (
        text_of(site.get("/search", params={"q": f"قنديل المسافر، تحقيق {editor}"}).text)
        for editor in ("حمدان الكيال", "سالم")
    )
    assert "isn't known to hold the printing that you cite" in lacked
    assert "The one cited" in held and "isn't known" not in held


def test_any_answer_shows_the_resolvers_own_evidence(site):
    answer = site.get("/api/resolve", params={"q": "Avenzaitun", "explain": "true"}).json()
    text = text_of(site.get("/search?q=Avenzaitun").text)
    evidence = answer["candidates"][0]["evidence"]
    assert evidence and [one for one in evidence if one["description"] not in text] == []


def test_an_uncertain_answer_gives_its_cause_in_arabic(site):
    assert "التاريخ المذكور يخالف" in site.get("/search?q=Avenzaitun+d.+900", headers=ARABIC).text


def test_nearly_all_evidence_has_its_arabic_and_the_rest_is_in_english():
    translated = yaml.safe_load((languages.LOCALES / "ar.yaml").read_bytes())["evidence"]
    assert sum(piece.name in translated for piece in EVIDENCE.pieces) > 0.8 * len(EVIDENCE.pieces)
    assert translated.keys() <= {piece.name for piece in EVIDENCE.pieces} | rules._DESCRIPTIONS.keys()
    with languages.speaking("ar"):
        assert stock.evidence(Evidence("new", "A new reason.", 1)) == "A new reason."
