"""What says "not that one" in a library's file stops an identifier, and the table says why."""

import csv
import io
import re

import pytest

from shuhra import Resolver
from tests.helpers.bibliographies import record
from tests.helpers.lists import Matcher

GHAZALI, IHYA = "author:abu-hamid-al-ghazali", "book:ihya-ulum-al-din"
NAME, TITLE = "Ghazzālī, Abū Ḥāmid", "Iḥyāʼ ʻulūm al-dīn"
AUTHOR = f"100 1_$a{NAME},$d1058-1111"


@pytest.fixture
def written(curated, curated_db, tmp_path, monkeypatch):
    """Our ids in the file as it is written back, and all the messages of its table."""
    monkeypatch.setattr(Resolver, "open", lambda _: curated)  # opening it for each run is slow
    match = Matcher(curated_db, tmp_path)

    def run(content, suffix):
        output = tmp_path / f"out{suffix}"
        assert match.run(content, "-o", output).exit_code == 0
        rows = csv.DictReader(io.StringIO(match.run(content).stdout))
        messages = " ".join(row["shuhra_message"] + row["shuhra_author_message"] for row in rows)
        return set(re.findall(r"(?:author|book):[a-z-]+", output.read_text(encoding="utf-8"))), messages

    return run


def marc(*lines):
    return record(*lines).as_marc(), ".mrc"


def item(body):
    return f"<TEI><msDesc><msItem>{body}</msItem></msDesc></TEI>", ".xml"


@pytest.mark.parametrize(
    ("file", "ids"),
    [
        (marc("100 0_$aIbn Rushd,$cal-Jadd"), {"author:ibn-rushd-al-jadd"}),
        (
            marc("100 0_$6880-01$aIbn Rushd,$cal-Jadd", "880 0_$6100-01$aابن رشد"),
            {"author:ibn-rushd-al-jadd"},
        ),
        (marc("100 1_$aIbn Khaldūn, Y.$q(Yaḥyá ibn Muḥammad)"), {"author:yahya-ibn-khaldun"}),
        (marc(f"100 1_$a{NAME},$cImam,$eauthor$uNiẓāmīyah"), {GHAZALI}),
        (marc(AUTHOR, f"240 10$a{TITLE}.$f1957", f"245 10$a{TITLE}.$nVol. 2"), {GHAZALI, IHYA}),
        (marc(f"{AUTHOR}.$t{TITLE}"), {IHYA}),
        (item(f"<author>{NAME}</author><title><sic>{TITLE}</sic></title>"), {GHAZALI, IHYA}),
        (item("<author><persName>Ibn Rushd</persName> al-Jadd</author>"), {"author:ibn-rushd-al-jadd"}),
        (item(f"<author><persName>{NAME}</persName> (d. 1111)</author>"), {GHAZALI}),
    ],
)
def test_what_names_is_used_and_what_is_irrelevant_is_not(written, file, ids):
    assert written(*file)[0] == ids


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (marc(f"100 0_$aPseudo-{NAME}"), "wrote under"),
        (marc(f"100 0_$6880-01$aPseudo-{NAME}", "880 0_$6100-01$aأبو حامد الغزالي"), "pseudo"),
        (marc(f"100 1_$a{NAME},$cPseudo-"), "Pseudo-"),
        (marc(f"100 1_$a{NAME}$c(Spirit)", f"240 10$a{TITLE}"), "Spirit"),
        (marc(f"100 0_$a{NAME}$bII"), "II"),
        (marc(f"700 1_$a{NAME},$jFollower of"), "Follower of"),
        (marc(f"100 1_$a{NAME}$yunheard of"), "unheard of"),
        (marc("100 3_$aIbn Qayyim al-Jawzīyah"), "family"),
        (item(f"<author>Pseudo-<persName>{NAME}</persName></author>"), "Pseudo-"),
        (item(f'<author cert="low">{NAME}</author>'), "cataloguer's doubt"),
        (item(f"<author>{NAME} <gap/></author>"), "a gap"),
        (("@article{a, title = {Riyad al-Salihin}}", ".bib"), "an article"),
        (("TY  - ENCYC\nTI  - Riyad al-Salihin\nER  - \n", ".ris"), "an article"),
        (('[{"type": "entry-encyclopedia", "title": "Riyad al-Salihin"}]', ".json"), "an article"),
        ((f"@book{{a, author = {{{NAME}}}, nameaddon = {{the potter}}}}", ".bib"), "the potter"),
    ],
)
def test_someone_else_gets_no_id(written, file, why):
    ids, messages = written(*file)
    assert (ids, why in messages) == (set(), True), messages


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (marc(AUTHOR, "240 10$aWorks.$kSelections", f"245 10$a{TITLE}"), "a collection (Works)"),
        (marc(AUTHOR, "243 10$aRasāʼil", f"245 10$a{TITLE}"), "a collection (Rasāʼil)"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$kSelections"), "a selection"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$lEnglish"), "a translation (English)"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$nBook 3"), "a part (Book 3)"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$pKitāb al-ʻilm", f"245 10$a{TITLE}"), "a part (Kitāb al-ʻilm)"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$sAbridged"), "a version (Abridged)"),
        (marc(AUTHOR, f"240 10$a{TITLE}.$gDraft"), "a qualified form (Draft)"),
        (marc(AUTHOR, f"245 10$a{TITLE}.$nVol. 2"), "a part (Vol. 2)"),
        (
            item(f'<author role="trl">Zzzz</author><author>{NAME}</author><title>{TITLE}</title>'),
            "a translation",
        ),
        (
            item(f'<author>{NAME}</author><editor role="trl">Zzzz</editor><title>{TITLE}</title>'),
            "a translation",
        ),
        (item(f'<author>{NAME}</author><title type="desc">{TITLE}</title>'), "no title proper"),
        (item(f"<author>{NAME}</author><title><gap/> {TITLE}</title>"), "a title with a gap"),
        (
            (f"@book{{a, author = {{{NAME}}}, title = {{{TITLE}}}, translator = {{Z}}}}", ".bib"),
            "a translation",
        ),
        ((f"TY  - BOOK\nAU  - {NAME}\nTI  - {TITLE}\nA4  - Z\nER  - \n", ".ris"), "a translation"),
        ((f"TY  - CHAP\nAU  - {NAME}\nBT  - {TITLE}\nER  - \n", ".ris"), "a part"),
        (
            (f'[{{"type": "book", "title": "{TITLE}", "author": ["{NAME}"], "translator": ["Z"]}}]', ".json"),
            "a translation",
        ),
    ],
)
def test_a_part_or_a_translation_gets_only_its_authors_id(written, file, why):
    ids, messages = written(*file)
    assert (ids, why in messages) == ({GHAZALI}, True), messages
