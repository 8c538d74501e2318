"""`cite`, judged by pandoc's readers and its CSL processor."""

import json

import pypandoc
import pytest
from click.testing import CliRunner

from shuhra import QueryError, Resolver, ShuhraError
from shuhra.bibliography import find_format
from shuhra.bibliography.references import WRITERS, Reference
from shuhra.compiler import compile_tables
from shuhra.interfaces.cli import main
from shuhra.library import imprints
from shuhra.resolver.results import SURE_STATUSES
from tests.helpers.lists import Matcher
from tests.helpers.small_tables import BOOKS, FILES, Folder

BOOK = "book:bidayat-al-mujtahid"
IMPRINTS = """- shamela: 2
      editor: A. B. Jones
      publisher: Smith and Sons
      place: Leiden
      year: 1419/1998
      volumes: 4
    - editor: Someone
      year: 1879-1901 CE
    - publisher: Brill
      year: 1392
    - editor: محمد عوامة وابن رشد وزيد وهبي القرشي
      publisher: دار الفكر
      place: بيروت
  attribution: disputed
  attribution_note: Some doubt it."""
SUFFIXES = {"bibtex": "bib", "ris": "ris", "csl-json": "json"}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    root = tmp_path_factory.mktemp("cite")
    folder = Folder(root, FILES)
    folder.edit(BOOKS, "- shamela: 2", IMPRINTS)
    compile_tables(folder.load()[0], root / "a.sqlite", None)
    return root / "a.sqlite"


@pytest.fixture(scope="module")
def resolver(db):
    return Resolver.open(db)


def item(resolver, id=BOOK, **options):
    [found] = json.loads(resolver.cite(id, "csl-json", **options))
    return found


def rendered(tmp_path, text, format):
    path = tmp_path / f"items.{SUFFIXES[format]}"
    path.write_text(text, encoding="utf-8")
    options = ["--citeproc", "--wrap=none", f"--bibliography={path}"]
    return pypandoc.convert_text("---\nnocite: '@*'\n---", "plain", "markdown", options, verify_format=False)


def test_an_item_has_its_edition_and_whole_names(resolver):
    assert item(resolver, edition=2) == {
        "id": "bidayat-al-mujtahid",
        "type": "book",
        "title": "Bidayat al-Mujtahid",
        "author": [{"literal": "Ibn Rushd"}],
        "editor": [{"literal": "A. B. Jones"}],
        "publisher": "Smith and Sons",
        "publisher-place": "Leiden",
        "issued": {"date-parts": [[1998]]},
        "number-of-volumes": "4",
        "language": "ar",
        "note": f"The attribution is disputed.\nPrinted in 1419 AH.\nShuhra: {BOOK}",
    }
    assert item(resolver, script="arabic")["author"] == [{"literal": "ابن رشد"}]


def test_the_edition_is_the_canonical_one_unless_another_is_named(resolver):
    assert item(resolver) == item(resolver, edition="1") != item(resolver, edition="2")
    assert item(resolver, "book:shamela-2") == item(resolver, edition="2")
    bare = item(resolver, "book:shamela-2", edition="none")
    assert set(bare) == {"id", "type", "title", "author", "language", "note"}


@pytest.mark.parametrize(
    ("edition", "line"),
    [
        ("2", "Ibn Rushd. 1998. Bidayat al-Mujtahid. Edited by A. B. Jones. 4 vols. Smith and Sons.\n"),
        ("other-1", "Ibn Rushd. 1879–1901. Bidayat al-Mujtahid. Edited by Someone.\n"),
        ("other-2", "Ibn Rushd. 1392 AH. Bidayat al-Mujtahid. Brill.\n"),
        ("none", "Ibn Rushd. n.d. Bidayat al-Mujtahid.\n"),
    ],
)
def test_text_and_bibtex_are_set_alike(resolver, tmp_path, edition, line):
    assert resolver.cite(BOOK, edition=edition) == line
    assert rendered(tmp_path, resolver.cite(BOOK, "bibtex", edition=edition), "bibtex") == line


@pytest.mark.parametrize("format", ["bibtex", "csl-json"])
def test_text_that_latex_would_obey_stays_text(tmp_path, format):
    title = r"A & b_c {100% \input #1 $x^2~"
    one = Reference("k", title, ("Salt and Pepper, Jr",), language="ar")
    assert rendered(tmp_path, WRITERS[format]([one]), format) == f"Salt and Pepper, Jr. n.d. {title}.\n"


def test_a_line_break_makes_no_ris_tag():
    assert WRITERS["ris"]([Reference("k", "A\nER  - b", ("Ibn X",))]) == (
        "TY  - BOOK\r\nID  - k\r\nAU  - Ibn X,\r\nTI  - A ER - b\r\nER  - \r\n"
    )


@pytest.mark.parametrize("format", WRITERS)
def test_two_editions_have_two_keys_and_are_read_back(resolver, tmp_path, format):
    path = tmp_path / "out"
    path.write_bytes(resolver.cite([BOOK, "book:shamela-2", BOOK], format).encode())
    first, second = find_format(path).read(path)
    assert (first.id, second.id) == ("bidayat-al-mujtahid", "bidayat-al-mujtahid:2")
    assert (second.titles, second.author.names) == (("Bidayat al-Mujtahid",), ("Ibn Rushd",))
    assert (second.identifiers, second.editor, second.printed) == ((BOOK,), "A. B. Jones", "1998")


@pytest.mark.parametrize(
    ("ids", "options", "message"),
    [
        ("author:ibn-rushd", {}, "only a book can be cited"),
        ("Bidayat al-Mujtahid", {}, "is not an id"),
        (BOOK, {"edition": "9"}, "Use 1, 2, other-1, other-2, other-3, none"),
        ([BOOK, BOOK], {"edition": "1"}, "An edition is of one book"),
        (BOOK, {"format": "apa"}, "is not a format"),
        (BOOK, {"script": "greek"}, "is not a script"),
        (BOOK, {"format": "ris", "style": "a.csl"}, "A style is for the format text"),
    ],
)
def test_what_cannot_be_cited_is_refused(resolver, ids, options, message):
    with pytest.raises(QueryError, match=message):
        resolver.cite(ids, **options)


def test_the_command_takes_a_style(db, resolver, tmp_path):
    style = tmp_path / "places.csl"
    style.write_text(
        '<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0"><info/>'
        '<citation><layout><text variable="title"/></layout></citation>'
        '<bibliography><layout><text variable="publisher-place"/></layout></bibliography></style>'
    )
    arguments = ["cite", BOOK, "--edition", "2", "--db", str(db), "--style", str(style)]
    assert CliRunner().invoke(main, arguments).stdout == "Leiden\n"
    style.write_text("<style")
    with pytest.raises(ShuhraError, match="can't use the style"):
        resolver.cite(BOOK, style=style)


def test_an_imprint_is_romanised_only_where_its_vowels_are_known(resolver):
    latin, arabic = (item(resolver, edition="other-3", script=script) for script in ("latin", "arabic"))
    assert [one["literal"] for one in latin["editor"]] == ["Muḥammad ʻAwwāmah", "ابن رشد", "زيد وهبي القرشي"]
    assert (latin["publisher"], latin["publisher-place"]) == ("Dār al-Fikr", "Beirut")
    assert (arabic["editor"][0], arabic["publisher"]) == ({"literal": "محمد عوامة"}, "دار الفكر")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("W. Wright and M. J. de Goeje", 2),
        ("R. Dozy and others", 1),
        ("عبد الله بن وكيل الشيخ", 1),
        (None, 0),
    ],
)
def test_editors_are_told_apart(text, count):
    assert len(imprints.editors(text)) == count


@pytest.mark.parametrize("script", ["latin", "arabic"])
@pytest.mark.parametrize("format", WRITERS)
def test_real_citations_match_their_own_records(curated, curated_db, tmp_path, monkeypatch, format, script):
    monkeypatch.setattr(Resolver, "open", lambda _: curated)
    ids = ["book:al-muwatta", "book:muqaddimat-ibn-khaldun", "book:riyad-al-salihin", "book:tarikh-al-tabari"]
    header, *rows = Matcher(curated_db, tmp_path).table(curated.cite(ids, format, script=script))
    at = header.index("shuhra_status")
    assert [row[at + 1] for row in rows if row[at] in SURE_STATUSES] == [curated.get(id).id for id in ids]
