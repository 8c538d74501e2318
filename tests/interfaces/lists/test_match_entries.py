"""`shuhra match` on bibliographic files: a row for each entry, identifiers, and the same file back."""

import json
import re

import pymarc
import pytest

from shuhra.bibliography import find_format
from tests.helpers.bibliographies import FILES, RECORDS, TEI, as_xml, record
from tests.helpers.lists import Matcher

RAJAB = [
    "(Shuhra)author:ibn-rajab",
    "http://id.loc.gov/authorities/names/n80000012",
    "http://viaf.org/viaf/12",
]
ADDED_SUBFIELD = rb'\s*<(\w+:)?subfield code="[01]">[^<]*</(\w+:)?subfield>'
ADDED_REF = rb' ref="urn:shuhra:[^"]*"'


def rows(match, content, *options):
    header, *table = match.table(content, *options)
    return [dict(zip(header, row, strict=True)) for row in table]


def written_back(match, content, suffix):
    output = match.folder / f"out{suffix}"
    done = match.run(content, "-o", output)
    assert done.exit_code == 0, done.stderr
    return output.read_bytes(), done.stderr


def without_identifiers(data):
    records = list(pymarc.MARCReader(data))
    for field in (field for one in records for field in one.fields):
        field.subfields = [part for part in field.subfields if part.code not in "01"]
    return [one.as_marc() for one in records]


@pytest.mark.parametrize("name", FILES)
def test_an_entry_is_one_row_with_its_authors_answer(match, name):
    assert [(row["id"], row["shuhra_id"], row["shuhra_author_id"]) for row in rows(match, FILES[name])] == [
        ("b1", "book:fath-ibn-rajab", "author:ibn-rajab"),
        ("b2", "book:bidayat-al-mujtahid", "author:ibn-rushd"),
        ("b3", "", ""),
    ]


def test_added_people_are_answered_too(match):
    assert rows(match, FILES["MARC 21"])[0]["shuhra_added_ids"] == "author:ibn-rushd"


def test_a_heading_is_not_sure_while_its_dates_cannot_be_read(match):
    [row] = rows(match, "@book{a, author = {{Ibn Rajab (1860 to thereabouts)}}}")
    assert row["shuhra_status"] not in ("match", "not_in_catalog")
    [row] = rows(match, record("100 1_$aIbn Rajab,$dlong ago").as_marc())
    assert (row["shuhra_status"], row["shuhra_id"]) == ("uncertain", "author:ibn-rajab")


def test_a_collection_is_by_the_authors_of_its_contents(match):
    data = record("245 10$aBidāyat al-mujtahid", "700 12$aIbn Rajab.$tQqqq.").as_marc()
    assert rows(match, data)[0]["shuhra_status"] != "match"
    assert written_back(match, data, ".mrc")[0] == data


def test_identifiers_are_for_sure_answers_only(match):
    work, unsure = rows(match, "title,author\nFath al-Bari,Ibn Rajab\nFath al-Bari,\n", "--identifiers")
    columns = ["heading", "died_ce", "viaf", "lc", "wikidata", "openiti", "work_title"]
    assert [work[f"shuhra_{column}"] for column in columns] == [
        "Ibn Rajab, 1335 or 1336-1392 or 1393",
        "1392 or 1393",
        "12",
        "n80000012",
        "",
        "0795IbnRajab",
        "Fath al-Bari",
    ]
    assert unsure["shuhra_id"] and not any(unsure[f"shuhra_{column}"] for column in columns)


def test_an_unknown_work_still_has_its_authors_identifiers(match):
    [row] = rows(match, record("100 1_$aIbn Rajab", "245 10$aQqqq zzzz").as_marc(), "--identifiers")
    assert (row["shuhra_viaf"], row["shuhra_work_title"]) == ("12", "")


def test_marc_comes_back_with_identifiers_and_nothing_else(match):
    data, said = written_back(match, FILES["MARC 21"], ".mrc")
    first, _, unknown = pymarc.MARCReader(data)
    assert first["100"].get_subfields("0", "1") == RAJAB
    assert first["240"].get_subfields("0") == ["(Shuhra)book:fath-ibn-rajab"]
    assert first["700"]["0"] == "(Shuhra)author:ibn-rushd"
    assert unknown.as_marc() == RECORDS[2].as_marc()
    assert b"".join(without_identifiers(data)) == FILES["MARC 21"]
    assert "to 4 headings" in said and "1 other sure answer" in said
    assert written_back(match, data, ".mrc")[0] == data


def test_marc_8_stays_marc_8(match):
    data = (
        record("100 1_$aIbn R#ajab", "245 10$aQ#aq")
        .as_marc()
        .replace(b"m a22", b"m  22")
        .replace(b"#", b"\xe5")
    )
    back = written_back(match, data, ".mrc")[0]
    [one] = pymarc.MARCReader(back)
    assert (back[9:10], back.count(b"\xe5"), one["245"]["a"]) == (b" ", 2, "Qāq")
    assert one["100"].get_subfields("0", "1") == RAJAB


def test_an_identifier_is_never_overwritten_or_contradicted(match):
    same, other = (record(f"100 1_$aIbn Rajab$1https://viaf.org/viaf/{id}/").as_marc() for id in (12, 99))
    data = written_back(match, same + other, ".mrc")[0]
    assert next(pymarc.MARCReader(data))["100"].get_subfields("0", "1") == [
        "https://viaf.org/viaf/12/",
        *RAJAB[:2],
    ]
    assert data.endswith(other)
    assert rows(match, other)[0]["shuhra_status"] not in ("match", "not_in_catalog")


def test_a_full_field_is_left_as_it_is(match):
    data = record(f"100 1_$aIbn Rajab$9{'x' * 9950}").as_marc()
    back, said = written_back(match, data, ".mrc")
    assert (back, "to 0 headings" in said) == (data, True)


@pytest.mark.parametrize("prefixed", [False, True])
def test_marcxml_comes_back_with_its_own_layout(match, prefixed):
    data = (
        as_xml(RECORDS).replace(b"<subfield", b"\r\n  <subfield").replace(b"</datafield", b"\r\n</datafield")
    )
    if prefixed:
        data = re.sub(rb"<(/?)", rb"<\1marc:", data).replace(b"xmlns=", b"xmlns:marc=")
    back = written_back(match, data, ".xml")[0]
    first = pymarc.parse_xml_to_array(str(match.folder / "out.xml"))[0]
    assert first["100"].get_subfields("0", "1") == RAJAB
    assert re.sub(ADDED_SUBFIELD, b"", back) == data


@pytest.mark.parametrize("encoding", ["UTF-8", "UTF-16"])
def test_tei_comes_back_with_refs_and_nothing_else(match, encoding):
    text = TEI.replace("UTF-8", encoding).replace("\n", "\r\n")
    back = written_back(match, text.encode(encoding), ".xml")[0].decode(encoding)
    assert f'<author ref="urn:shuhra:author:ibn-rajab {RAJAB[1]} {RAJAB[2]}" key="p1">' in back
    assert '<author ref="#rushd">Ibn Rushd</author><title ref="urn:shuhra:book:bidayat-al-mujtahid' in back
    assert re.subn(ADDED_REF, b"", back.encode()) == (text.encode(), 3)


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
@pytest.mark.parametrize(
    ("name", "suffix", "added"),
    [
        ("BibTeX", ".bib", r"\s+(?:shuhra|wikidata|authorids) = \{[^}]*\},"),
        ("RIS", ".ris", r"N1  - .*\n"),
        ("CSL-JSON", ".json", r'\s+"note": "[^"]*",'),
    ],
)
def test_a_bibliography_comes_back_with_identifiers_and_nothing_else(
    match, name, suffix, added, encoding, line_end
):
    text = FILES[name].decode().replace("\n", line_end)
    back, said = written_back(match, text.encode(encoding), suffix)
    assert re.sub(added, "", back.decode(encoding)).encode(encoding) == text.encode(encoding)
    assert "to 4 headings" in said
    path = match.folder / f"out{suffix}"
    first, _, unknown = find_format(path).read(path)
    assert first.identifiers == ("book:fath-ibn-rajab",)
    assert first.author.identifiers == ("author:ibn-rajab", "lc:n80000012", "viaf:12")
    assert unknown.identifiers == ()
    assert written_back(match, back, suffix)[0] == back


def test_a_bibliography_in_a_code_page_stays_in_it(match):
    text = "@book{a, title = {فتح الباري}, author = {ابن رجب}}\n@book{b, author = {ابن رجب}}"
    output = match.folder / "out.bib"
    assert match.run(text.encode("cp1256"), "-o", output, "--encoding", "cp1256").exit_code == 0
    back = output.read_text(encoding="cp1256")
    assert re.subn(r" (shuhra|authorids) = \{[^}]*\},", "", back) == (text, 3)


def test_a_users_own_note_and_fields_are_kept(match):
    item = {"type": "book", "title": "Fath al-Bari", "author": [{"literal": "Ibn Rajab"}]}
    items = [item | {"note": note, "custom": {"note": "x"}} for note in ('Mine: "a"', None)]
    noted, null = json.loads(written_back(match, json.dumps({"items": items}), ".json")[0])["items"]
    assert noted["note"].startswith('Mine: "a"\nShuhra: book:fath-ibn-rajab\nAuthor IDs: author:ibn-rajab ')
    assert (noted["custom"], null) == ({"note": "x"}, items[1])
    text = b"@book{a, title = {Fath al-Bari}, author = {Ibn Rajab}, Shuhra = {}, authorids = {mine}}"
    assert written_back(match, text, ".bib")[0] == text


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (FILES["BibTeX"], ["-o", "out.xml"], "end out.xml in .bib"),
        ("name\nAverroes\n", ["-o", "out.mrc"], "Only a bibliographic file"),
        (FILES["MARC 21"], ["-o", "out.xml"], "end out.xml in .mrc"),
        (FILES["RIS"], ["--name-column", "TI"], "don't apply"),
        ("%0 Book\n%T Averroes\n", [], "EndNote"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_done_is_refused(match, content, options, words):
    assert words in match.refusal(content, *options)


def test_real_files_come_back_with_identifiers_and_nothing_else(shared, curated_db, tmp_path):
    match = Matcher(curated_db, tmp_path)
    source = b"\x1d".join((shared / "catalogs/aco-princeton.mrc").read_bytes().split(b"\x1d")[:80]) + b"\x1d"
    back = written_back(match, source, ".mrc")[0]
    assert back.count(b"(Shuhra)") > 5
    assert without_identifiers(back) == without_identifiers(source)
    source = (shared / "catalogs/fihrist-persons.xml").read_bytes()
    stripped, count = re.subn(ADDED_REF, b"", written_back(match, source, ".xml")[0])
    assert (stripped, count > 0) == (source, True)
