"""`shuhra export` and `/id/…`, read back with rdflib and pymarc."""

import io
import sys
from dataclasses import replace

import pymarc
import pytest
from click.testing import CliRunner
from rdflib import DCTERMS, RDF, SKOS, Graph, Literal, Namespace, URIRef
from starlette.testclient import TestClient

from shuhra import Resolver
from shuhra.compiler import compile_tables
from shuhra.dates import Date, read_lifespan
from shuhra.interfaces.cli import main
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.formats import FORMATS
from shuhra.interfaces.export.headings import common_year_words, edtf
from shuhra.interfaces.serving.prefix import under
from shuhra.interfaces.site.app import open_site
from tests.helpers.catalog_samples import library
from tests.helpers.lists import TABLES, Matcher
from tests.helpers.small_tables import Folder

SCHEMA, OURS, TERM = Namespace("http://schema.org/"), Namespace("urn:shuhra:"), Namespace("urn:shuhra:term:")
NOTE = 'Wrote "much" <b>&</b> \\ more.'
RAJAB = f"""id: ibn-rajab
former_ids: [rajab]
name: {{ar: ابن رجب, en: Ibn Rajab, translit: Ibn Raǧab}}
born: 736
died: 795
prominence: 4
teachers: [ibn-hajar-asqalani]
aliases: {{known-as: [Ibn Receb], nisba: [الحنبلي]}}
ids: {{shamela: 12, openiti: 0795IbnRajab, viaf: "12", lc: n80000012, wikidata: Q12}}
note: '{NOTE}'
review: {{status: reviewed, by: A test, source: A source}}
"""


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    tables, problems = Folder(folder, TABLES | {"aliases/authors/ibn-rajab.yaml": RAJAB}).load()
    assert not [one for one in problems if one.severity == "error"]
    catalog = library(
        [(12, "ابن رجب الحنبلي", 795), (99, "زيد", 500)], [(21, "فتح الباري", 12), (98, "الزاد", 99)]
    )
    compile_tables(tables, folder / "a.sqlite", catalog)
    return folder / "a.sqlite"


def run(db, format, *options):
    arguments = ["export", "--db", db, "--format", format, *options]
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def graph(db, *options):
    return Graph().parse(data=run(db, "turtle", *options).stdout, format="turtle")


def test_skos_has_names_dates_links_and_the_review(db):
    found, rajab = graph(db), OURS["author:ibn-rajab"]

    def values(predicate, subject=rajab):
        return set(map(str, found.objects(subject, predicate)))

    assert set(found.objects(rajab, RDF.type)) == {SKOS.Concept, SCHEMA.Person}
    assert Literal("ابن رجب", "ar") in found.objects(rajab, SKOS.prefLabel)
    assert (values(SKOS.altLabel), values(SKOS.note)) == ({"Ibn Receb"}, {NOTE})
    assert (values(SCHEMA.deathDate), values(TERM.died)) == ({"[1392..1393]"}, {"795 AH"})
    assert values(SKOS.exactMatch) == {"http://id.loc.gov/authorities/names/n80000012"}
    assert values(SCHEMA.sameAs) > {"http://viaf.org/viaf/12", "http://www.wikidata.org/entity/Q12"}
    assert values(DCTERMS.replaces) == {"urn:shuhra:author:rajab"}
    assert values(SKOS.editorialNote) == {"Review status: reviewed, by A test, against A source."}
    assert values(SCHEMA.author, OURS["book:fath-ibn-rajab"]) == {str(rajab)}


def test_every_record_has_a_status_every_link_leads_to_one_and_no_row_is_there(db):
    found = graph(db)
    concepts = set(found.subjects(RDF.type, SKOS.Concept))
    assert {str(found.value(one, TERM.reviewStatus)) for one in concepts} == {"reviewed", "model-labelled"}
    linked = {
        to for _, by, to in found if by not in (DCTERMS.replaces, SKOS.inScheme) and to.startswith(OURS)
    }
    assert linked and linked <= concepts
    assert OURS["author:shamela-99"] not in concepts


def test_json_ld_is_the_same_graph(db, tmp_path):
    assert run(db, "jsonld", "-o", tmp_path / "a.jsonld").exit_code == 0
    assert set(Graph().parse(tmp_path / "a.jsonld")) == set(graph(db))


def test_marc_authority_records(db):
    data = run(db, "marcxml").stdout_bytes
    records = {one["001"].data: one for one in pymarc.parse_xml_to_array(io.BytesIO(data), strict=True)}
    assert len(records) == len(set(graph(db).subjects(RDF.type, SKOS.Concept)))
    assert {(one.leader[6], len(one["008"].data), one["667"]["a"][:13]) for one in records.values()} == {
        ("z", 40, "Review status")
    }
    rajab, book = records["author:ibn-rajab"], records["book:fath-ibn-rajab"]
    assert rajab["100"].value() == "Ibn Raǧab, 1335 or 1336-1392 or 1393"
    assert [field["a"] for field in rajab.get_fields("400")] == ["ابن رجب,", "Ibn Rajab,", "Ibn Receb,"]
    assert rajab["500"].get_subfields("i", "0") == ["Teacher:", "(Shuhra)author:ibn-hajar-asqalani"]
    assert (rajab["046"]["g"], rajab["680"]["i"]) == ("[1392..1393]", NOTE)
    assert (rajab["008"].data[33], book["008"].data[33]) == ("a", "c")
    assert book["100"].value() == "Ibn Raǧab, 1335 or 1336-1392 or 1393. Fath al-Bari"


def test_control_numbers_filing_occupations_and_characters_that_xml_lacks(tmp_path):
    def book(id, title, rest):
        name = f"{{ar: الكتاب {len(id)}, en: {title}}}"
        usual = "genres: [fiqh], prominence: 2, review: {status: model-labelled}"
        return f"- {{id: {id}, name: {name}, {usual}, {rest}}}\n"

    files = {
        "aliases/authors/ibn-rajab.yaml": RAJAB + "fields: [jurist, reciter]\n",
        "aliases/books/anonymous.yaml": book("whole", "al-Kull", "editions: [{shamela: 12}]")
        + book("part", "The Part", "relations: {part-of: [whole]}"),
    }
    compile_tables(Folder(tmp_path, TABLES | files).load()[0], tmp_path / "a.sqlite")
    authority = Authority(Resolver.open(tmp_path / "a.sqlite"))
    odd = [replace(one, note="a\ufffe\x0bb") for one in authority.records()]
    data = "".join(FORMATS["marcxml"].write(authority, odd)).encode()
    records = {one["001"].data: one for one in pymarc.parse_xml_to_array(io.BytesIO(data), strict=True)}
    rajab, whole, part = (records[id] for id in ("author:ibn-rajab", "book:whole", "book:part"))
    numbers = [
        number
        for one in records.values()
        for field in one.get_fields("035")
        for number in field.get_subfields("a")
    ]
    assert len(numbers) == len(set(numbers))
    assert {"(Shamela)author:12", "(Shamela)book:12"} < set(numbers)
    assert [field.indicator2 for field in (whole["130"], whole["430"], part["130"], part["530"])] == list(
        "3243"
    )
    assert [field.get_subfields("a") for field in rajab.get_fields("374")] == [["Jurist", "Qur'an reciter"]]
    assert rajab["680"]["i"] == "ab"


def test_the_marc_export_matches_its_own_records(db, tmp_path):
    match = Matcher(db, tmp_path)
    header, *rows = match.table(run(db, "marcxml").stdout_bytes)
    pairs = [(row[header.index("id")], row[header.index("shuhra_id")]) for row in rows]
    assert [pair for pair in pairs if pair[0] != pair[1]] == [("genre:fiqh", "")]


def test_an_artifact_of_the_first_release_is_exported(repo):
    for format in ("turtle", "jsonld", "marcxml"):
        assert "author:ibn-rushd" in run(repo / "tests/format-1/artifact.sqlite", format).stdout


def test_a_base_url_gives_addresses_and_bad_options_are_refused(db):
    assert (URIRef("https://example.org/n/id/author:ibn-rajab"), None, None) in graph(
        db, "--base-url", "https://example.org/n/"
    )
    assert "--base-url" in run(db, "turtle", "--base-url", "https://a b>").stderr
    assert "overwrite the input" in run(db, "turtle", "-o", db).stderr


def test_marc_needs_the_extra(db, monkeypatch):
    monkeypatch.setitem(sys.modules, "pymarc", None)
    monkeypatch.delitem(sys.modules, "shuhra.interfaces.export.marc", raising=False)
    assert "library extra" in run(db, "marcxml").stderr


@pytest.mark.parametrize(
    ("date", "words", "coded"),
    [
        (Date(505), "1111 or 1112", "[1111..1112]"),
        (Date(296), "908 or 909", "[0908..0909]"),
        (Date(505, "about"), "approximately 1111", "[1101..1122]"),
        (Date(505, "after"), "after 1111", "[1111..]"),
        (Date(505, "before"), "before 1112", "[..1112]"),
        (Date(595, None, 596), "approximately 1199", "[1198..1200]"),
        (Date(-972), "322 B.C. or 321 B.C.", "[-0321..-0320]"),
        (Date(-642), "2 B.C. or 1 B.C.", "[-0001..0000]"),
        (Date(-80), "544 or 545", "[0544..0545]"),
    ],
)
def test_dates_in_the_christian_calendar(date, words, coded):
    assert (common_year_words(date), edtf(date)) == (words, coded)
    first, last = read_lifespan(words, "ce").died.years
    assert first <= date.year <= last


def test_an_id_is_served_in_the_format_that_is_accepted(db):
    with open_site(db, base_path="/names") as app:
        client = TestClient(under("/names", app), follow_redirects=False)

        def get(id, accept):
            return client.get(f"/names/id/{id}", headers={"accept": accept})

        ours = set(graph(db, "--base-url", "http://testserver/names"))
        for accept in ("text/turtle", "text/html;q=0.5, application/ld+json"):
            reply = get("author:rajab", accept)
            served = set(Graph().parse(data=reply.text, format=reply.headers["content-type"].split(";")[0]))
            assert len(served) > 20 and served < ours
        [record] = pymarc.parse_xml_to_array(
            io.BytesIO(get("author:shamela-99?format=marcxml", "*/*").content)
        )
        assert record["667"]["a"] == "Review status: no-record."
        for accept in ("*/*", "text/html, text/turtle;q=0.9", "text/turtle;q=0"):
            page = get("author:ibn-rajab", accept)
            assert page.is_redirect and "Accept" in page.headers["vary"].split(", ")
        assert get("author:nobody", "text/turtle").status_code == 404
        assert get("author:ibn-rajab?format=pdf", "*/*").status_code == 400
