import re
import sys

import pytest

from shuhra.bibliography import find_format
from shuhra.catalogs import read_catalog
from shuhra.errors import InputError, ShuhraError
from shuhra.identifiers import read_identifier, stated
from tests.helpers.bibliographies import BIBTEX, FILES, RIS, TEI, as_xml, record
from tests.helpers.catalog_samples import written


@pytest.fixture
def read(tmp_path):
    def entries(content, name="file.txt"):
        path = written(tmp_path / name, content)
        return list(find_format(path).read(path))

    return entries


def keys(heading):
    return tuple(found[0] for found in map(read_identifier, heading.identifiers) if found)


def tei(body):
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{body}</TEI>'


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_known_by_its_content_and_gives_the_same_entries(tmp_path, read, name):
    assert find_format(written(tmp_path / "list.csv", FILES[name])).name == name
    assert [(entry.id, entry.titles[0], entry.author.names[0]) for entry in read(FILES[name])] == [
        ("b1", "Fatḥ al-bārī", "Ibn Rajab"),
        ("b2", "Bidāyat al-mujtahid", "Ibn Rushd"),
        ("b3", "Xxxx", "Qqqq, Zzzz"),
    ]


@pytest.mark.parametrize("name", sorted(FILES.keys() - {"TEI"}))
def test_the_imprint_is_no_part_of_the_authors_life(read, name):
    entry = read(FILES[name])[0]
    assert (entry.publisher, entry.printed_at, entry.printed) == ("Dār al-Ḥaramayn", "al-Qāhirah", "1996")
    assert entry.author.lifespan is None or entry.author.lifespan.died.year == 795


@pytest.mark.parametrize("text", [BIBTEX, RIS, TEI.replace("UTF-8", "UTF-16")])
def test_files_from_windows(read, text):
    entries = read(text.replace("\n", "\r\n").encode("utf-16"))
    assert [entry.titles[0] for entry in entries] == ["Fatḥ al-bārī", "Bidāyat al-mujtahid", "Xxxx"]


@pytest.mark.parametrize("name", ["MARC 21", "MARCXML", "TEI"])
def test_both_scripts_are_read(read, name):
    entry = read(FILES[name])[0]
    assert (entry.titles, entry.author.names) == (("Fatḥ al-bārī", "فتح الباري"), ("Ibn Rajab", "ابن رجب"))


def test_marc_titles_people_and_identifiers(read):
    made = record(
        "100 1_$aGhazzālī,$dd. 1111$0(DLC)n  82097778$1https://viaf.org/viaf/12/",
        "240 10$aIḥyāʼ.$pKitāb al-ʻilm.$lEnglish$1http://www.wikidata.org/entity/Q5",
        "245 14$aThe book of knowledge =$bLivre de la science /$ctranslated",
        "246 30$aKnowledge",
        "700 1_$aZayd,$ejoint author.",
        "700 1_$aAmr,$dlong ago$4trl",
        "700 12$aBakr.$tAnother work.",
    )
    [entry] = read(made.as_marc())
    assert entry.titles == ("The book of knowledge", "Iḥyāʼ. Kitāb al-ʻilm", "Livre de la science")
    assert (keys(entry), keys(entry.author)) == (("wikidata:q5",), ("lc:n82097778", "viaf:12"))
    assert [life.died for life in entry.author.lifespan.readings] == [(504, None, 505)]
    assert [(one.names, one.is_author, one.unread_dates) for one in entry.people[1:]] == [
        (("Zayd",), True, ""),
        (("Amr",), False, "long ago"),
    ]


def test_marc_8_with_accents_and_arabic(read):
    # Each marker has as many bytes as the MARC-8 that replaces it.
    data = record("100 1_$aR#az#i", "245 10$a@@@@@@@@@@").as_marc().replace(b"m a22", b"m  22")
    [entry] = read(data.replace(b"#", b"\xe5").replace(b"@" * 10, b"\x1b(3cJGH\x1b(B"))
    assert (entry.author.names, entry.titles) == (("Rāzī",), ("كتاب",))


def test_utf_8_that_says_it_is_marc_8_with_line_ends_between_records(read):
    data = FILES["MARC 21"].replace(b"m a22", b"m  22").replace(b"\x1d", b"\x1d\r\n")
    assert [entry.titles[0] for entry in read(data)] == ["Fatḥ al-bārī", "Bidāyat al-mujtahid", "Xxxx"]


def test_marc_authority_records(read):
    person = record(
        "010 __$an 80000001", "024 7_$a12$2viaf", "100 0_$aAverroës,$d1126-1198", "400 0_$aابن رشد", kind="z"
    )
    work = record("100 0_$aAverroës.$tTahāfut al-tahāfut", kind="z")
    first, second = read(as_xml([person, work]))
    assert (first.titles, first.author.names) == ((), ("Averroës", "ابن رشد"))
    assert keys(first.author) == ("lc:n80000001", "viaf:12")
    assert (second.titles, second.author.names) == (("Tahāfut al-tahāfut",), ("Averroës",))


def test_bibtex_as_scholars_write_it(read):
    first, again, part = read(
        r"""@book{a, title = {{\ayn}Uy\=un: 5% & more},
        author = {Ḏahabī (al-), Muḥammad b. Aḥmad and
        Zayd}}
        @book{a, TITLE = "Again", title = {Twice}, author = {family=Nawawī, given=Yaḥyā}}
        @inbook{c, title = {Part}, crossref = {a}}"""
    )
    assert first.titles == ("ʿUyūn: 5% & more",)
    assert [one.names for one in first.people] == [("al-Ḏahabī, Muḥammad b. Aḥmad",), ("Zayd",)]
    assert (again.titles, again.author.names) == (("Again",), ("Nawawī, Yaḥyā",))
    assert (part.titles, part.author.names) == (("Part",), first.author.names)


def test_tei_items_within_items_and_manuscripts_with_none(read):
    entries = read(
        tei(
            """<msDesc><msIdentifier><idno>Or. 2</idno></msIdentifier>
            <msItem><author source="#viaf" key="12">
            Zayd</author><author key="12">زيد</author><title type="desc">Treatises</title>
            <msItem><title>First</title></msItem></msItem></msDesc><msDesc xml:id="bare"/>"""
        )
    )
    assert [(entry.id, entry.titles) for entry in entries] == [
        ("Or. 2/1", ("Treatises",)),
        ("Or. 2/2", ("First",)),
        ("bare", ()),
    ]
    assert (entries[1].author.names, keys(entries[1].author)) == (("Zayd", "زيد"), ("viaf:12",))


def test_tei_persons(read):
    dated, labelled = read(
        tei(
            """<listPerson><person xml:id="p1"><persName>Zayd</persName><birth when="1058"/>
            <death notBefore="1111-12-01" notAfter="1111-12-31">505<placeName>Tus</placeName></death>
            <idno type="VIAF">12</idno>
            <note><ref target="https://viaf.org/viaf/99">his son</ref></note></person>
            <person><persName>Amr, fl. early 19th century</persName>
            <note type="links"><ref target="https://viaf.org/viaf/13/"/></note></person></listPerson>"""
        )
    )
    life = dated.author.lifespan
    assert (life.born.year, life.died, keys(dated.author)) == (449, (504, None, 505), ("viaf:12",))
    assert (labelled.author.names, keys(labelled.author)) == (("Amr",), ("viaf:13",))
    assert labelled.author.lifespan.active.year == 1215


def test_our_own_identifiers_are_read_back():
    texts = ["(Shuhra)author:catalog-%D8%A8", "urn:shuhra:book:a", "(uri) http://viaf.org/viaf/1.", None]
    assert stated(texts) == ("author:catalog-ب", "book:a", "http://viaf.org/viaf/1")


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (FILES["MARC 21"][:-9], "a", "record 3: it has no end"),
        (FILES["MARC 21"] + b"00050nam a22xxxxx a 4500\x1d", "a", "record 4: it is damaged"),
        (record("200 1_$aTitre").as_marc(), "a", "UNIMARC"),
        (BIBTEX + "@book{b4, title = {Open\n", "a", "line 9: this entry can't be read"),
        ("@book{a, title = {" + "{\\a" * 999 + "}" * 1000 + "}", "a", "nested too deeply"),
        (RIS.replace("ER  -\nTY -", "TY -"), "a", "line 11: this reference is damaged"),
        ('[{"title": "x"}]', "a", "not CSL-JSON"),
        ('[{"type": "book"}', "a", "not valid JSON"),
        (TEI[:-9], "a", "not well-formed XML: .* line 15"),
        (
            '<!DOCTYPE TEI [<!ENTITY a SYSTEM "a.txt">]>' + tei("<person>&a;</person>"),
            "a",
            "declares entities",
        ),
        (tei("<p>" * 300), "a", "nested more than"),
        (tei("<p>A letter</p>"), "a", "has no manuscript description"),
        (tei(f"<person><persName>{'x' * 200_000}</persName></person>"), "a", "line 1: a value is over"),
        ("Averroes\n", "a.bib", "taken for BibTeX, but has no entry"),
        ("Averroes\n", "a.mrc", "record 1: it has no end"),
        ("=LDR  00000nam\n=245  10$aTitle\n", "a", "MARC in mnemonic text"),
        ('[{"leader": "00000nam"}]', "a", "MARC in JSON"),
        ("%0 Book\n%T Title\n", "a", "EndNote's tagged format"),
        ("PMID- 1\nTI  - Title\n", "a", "MEDLINE"),
        ("<?xml version='1.0'?><modsCollection/>", "a", "MODS"),
        ("@prefix a: <urn:a> .\n", "a", "RDF"),
        ("\\bibitem{a} Title\n", "a", "LaTeX"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_by_name(read, content, name, message):
    with pytest.raises(InputError, match=message):
        read(content, name)


@pytest.mark.parametrize(
    "text", ["12345 names\nTYre - a town\n", "name,note\nAverroes,@book{x}\n", "@averroes\n"]
)
def test_a_list_is_no_bibliography(tmp_path, text):
    assert find_format(written(tmp_path / "a.txt", text)) is None


def test_a_missing_library_says_which_extra_to_install(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "rispy", None)
    monkeypatch.delitem(sys.modules, "shuhra.bibliography.ris", raising=False)
    with pytest.raises(ShuhraError, match=re.escape("is RIS, and reading it needs the library extra (rispy")):
        read(RIS)


def test_a_bibliography_as_a_catalogue(tmp_path):
    catalog = read_catalog(written(tmp_path / "a", FILES["MARC 21"]))
    book, author = catalog.books["b1"], catalog.authors["ابن-رجب"]
    assert (book.title, book.title_en, book.author_ids) == ("فتح الباري", "Fatḥ al-bārī", ("ابن-رجب",))
    assert (author.name_en, author.died_ah, author.died_also_ah) == ("Ibn Rajab", 795, 796)
    assert (len(catalog.authors), catalog.authors["qqqq-zzzz"].born.year, catalog.notices) == (3, 1369, [])


def test_a_qualifier_keeps_a_catalogues_namesakes_apart(tmp_path):
    names = ["100 0_$aIbn Rushd,$cal-Jadd", "100 0_$aIbn Rushd"]
    catalog = read_catalog(written(tmp_path / "a", as_xml(record(one, "245 10$aX") for one in names)))
    assert set(catalog.authors) == {"ibn-rushd-al-jadd", "ibn-rushd"}


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("aco-princeton.mrc", 352),
        ("aco-columbia.mrc", 350),
        ("openiti-primary.bib", 300),
        ("fihrist-manuscript.xml", 2),
        ("fihrist-persons.xml", 164),
    ],
)
def test_real_files_give_one_entry_each(shared, name, count):
    path = shared / "catalogs" / name
    assert sum(1 for _ in find_format(path).read(path)) == count
