"""What each format's own rules allow, and the readers must follow."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shuhra.bibliography import find_format
from shuhra.bibliography.writing_back import WRITABLE, write_back
from shuhra.errors import InputError
from tests.helpers.bibliographies import FILES, as_xml, record
from tests.helpers.catalog_samples import written


@pytest.fixture
def read(tmp_path):
    def entries(content):
        path = written(tmp_path / "file.txt", content)
        return list(find_format(path).read(path))

    return entries


def titles(entries):
    return [entry.titles[0] for entry in entries]


def test_a_character_reference_in_marc_is_a_character(read):
    data = record("100 1_$a&#x200f;Zayd&#x200E;", "245 10$aQur&#x02BC;an &#x110000;").as_marc()
    [entry] = read(data.replace(b"m a22", b"m  22"))
    assert (entry.author.names, entry.titles) == (("Zayd",), ("Qurʼan &#x110000",))


def test_an_authority_records_references_keep_their_qualifiers(read):
    person = record("100 0_$aZayd ibn Amr", "400 0_$aZayd,$cal-Jadd", "400 0_$aAmr.$tA title", kind="z")
    assert read(as_xml([person]))[0].author.names == ("Zayd ibn Amr", "Zayd al-Jadd")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<sic>Fatḥ</sic> al-bārī", "Fatḥ al-bārī"),
        ("<choice><sic>Fath</sic><corr>Fatḥ</corr></choice> al-bārī", "Fatḥ al-bārī"),
        ("<choice> <orig>Feth</orig> <reg>Fatḥ</reg> </choice> al-bārī", "Fatḥ al-bārī"),
        ("<choice><abbr>K.</abbr><expan>K<ex>itāb</ex></expan></choice> al-umm", "Kitāb al-umm"),
        ("<app><rdg>Fayḍ</rdg><lem>Fatḥ</lem></app><lb/>al-bā\n<lb break='no'/>rī", "Fatḥ al-bārī"),
        ("<subst><del>Fayḍ</del><add>Fatḥ</add></subst> <surplus>Fatḥ</surplus>al-bārī", "Fatḥ al-bārī"),
        ("<hi rend='superscript'>c</hi>Uyūn", "ʿUyūn"),
    ],
)
def test_a_tei_title_is_read_as_its_editor_would_have_it(read, markup, text):
    wider = '<title level="s">A series</title><title type="sub">A subtitle</title>'
    assert read(f"<TEI><msDesc><msItem>{wider}<title>{markup}</title></msItem></msDesc></TEI>")[0].titles == (
        text,
    )


@pytest.mark.parametrize(
    ("death", "years"),
    [
        ('<death when-custom="0505-06-14" datingMethod="#Hijri-qamari"/>', (505, 505)),
        ('<death><date when-custom="505-06" datingMethod="#cal_islamic"/></death>', (505, 505)),
        ('<death notBefore-custom="0500" notAfter-custom="0510" datingMethod="#hijri"/>', (500, 510)),
        ('<death when="1111" calendar="#hijri">505</death>', (504, 505)),
        ('<death when-iso="1111-12-19"/>', (504, 505)),
        ('<death calendar="#hijri">1111</death>', (1111, 1111)),
        ('<death when="-0322"/>', (-973, -972)),
        ('<death when-custom="1320" datingMethod="#Hijri-shamsi"/>', None),
        ('<death calendar="#coptic">1111</death>', None),
        ('<death when-custom="Ind:4"/>', None),
    ],
)
def test_a_tei_date_is_read_in_its_own_calendar_or_not_at_all(read, death, years):
    person = read(f"<listPerson><person><persName>Zayd</persName>{death}</person></listPerson>")[0].author
    assert (person.lifespan and person.lifespan.death_years, bool(person.unread_dates)) == (years, not years)
    assert not (person.lifespan and person.lifespan.otherwise)


def test_a_tei_translator_is_not_the_author(read):
    people = '<author role="trl">Zayd</author><author role="aut">Amr</author>'
    assert read(f"<msDesc><msItem>{people}</msItem></msDesc>")[0].author.names == ("Amr",)


def test_ris_titles_under_each_tag(read):
    tags = ["BOOK\nBT  - One", "BOOK\nCT  - Two", "CHAP\nBT  - Whole\nT1  - Three\nA3  - Series\nA2  - Zayd"]
    entries = read("".join(f"TY  - {one}\nER  - \n" for one in tags))
    assert ([entry.titles for entry in entries], entries[2].editor) == (
        [("One",), ("Two",), ("Three",)],
        "Zayd",
    )


@pytest.mark.parametrize("between", ["", " ", " \ufeff", "\r\n\ufeff"])
def test_ris_files_that_were_joined(read, between):
    assert titles(read(f"TY  - BOOK\nTI  - One\nER  -{between}TY  - BOOK\nTI  - Two\nER  -")) == [
        "One",
        "Two",
    ]


@pytest.mark.parametrize("between", [" \n", "{TY  - BOOK\n"])
def test_a_ris_reference_with_no_start_is_not_lost_in_silence(read, between):
    with pytest.raises(InputError, match=r'line 1: .* lacks its "TY'):
        read(f"TY  - BOOK\nTI  - One\nER  -{between}TI  - Two\nER  - \n")


def test_bibtex_comments(read):
    entries = read(
        """@book{a, % my {favourite
          % title = {Old},
          title = {One 5% {more}
          % still}, note = "5%"}
        % @book{c,
        %  title = {Gone},
        % }
        @comment{50% of this}
        @book(b, title = "Two (2)") % @book{d, title = {Gone}}"""
    )
    assert titles(entries) == ["One 5% more % still", "Two (2)"]


def test_bibtex_strings_are_joined(read):
    text = (
        '@string{f = "Fath"} @string{FB = f # " al-" # {Bari}}\n@book{a, title = fb # { \\#2}, year = 1996}'
    )
    assert titles(read(text)) == ["Fath al-Bari #2"]
    doubling = '@string{s = "xx"}\n' + "@string{s = s # s}\n" * 40 + "@book{a, title = s}"
    with pytest.raises(InputError, match="over the limit"):
        read(doubling)


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\foreignlanguage{arabic}{النووي}", "النووي"),
        (r"\textarabic[locale=mashriq]{النووي}", "النووي"),
        (r"\begin{otherlanguage*}{arabic}النووي\end{otherlanguage*}", "النووي"),
        (r"\textsuperscript{c}ul\=um $^c$ilm", "ʿulūm ʿilm"),
        (r"\noopsort{z}\href{https://example.org}{Fat\textsubdot{h}}", "Fatḥ"),
    ],
)
def test_latex_that_prints_less_than_it_says(read, latex, text):
    assert titles(read(f"@book{{a, title = {{{latex}}}}}")) == [text]


def test_a_part_does_not_inherit_the_id_of_the_whole(read):
    whole, part = read(
        """@xdata{x, publisher = {Brill}} @book{a, title = {Whole}, wikidata = {Q5}, xdata = {x}}
        @inbook{b, title = {Part}, crossref = {a}}"""
    )
    assert (whole.identifiers, whole.publisher, part.identifiers) == (("Q5",), "Brill", ())


def test_a_date_with_no_comma_before_it_is_never_taken_for_a_name(read):
    people = "".join(
        f"<person><persName>Zayd {date}</persName></person>" for date in ("19th century", "19th")
    )
    century, unread = (entry.author for entry in read(f"<listPerson>{people}</listPerson>"))
    assert (century.names, century.lifespan.text, unread.unread_dates) == (
        ("Zayd",),
        "19th century",
        "Zayd 19th",
    )


@pytest.mark.parametrize("name", ["BibTeX", "RIS", "CSL-JSON"])
@settings(max_examples=30)
@given(data=st.data())
def test_a_damaged_bibliography_is_refused_or_takes_additions_that_read_back(tmp_path_factory, name, data):
    text = FILES[name].decode()
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = (
            text[:at]
            + data.draw(st.sampled_from(["", *'{}"%#@,()\\\r\n\ufeff']))
            + text[at + data.draw(st.integers(0, 2)) :]
        )
    source = written(tmp_path_factory.getbasetemp() / "damaged", text.encode())
    format = next(one for one in WRITABLE if one.name == name)
    try:
        before = list(format.read(source))
    except InputError:
        return
    additions = {entry.spot: ["book:a"] for entry in before if entry.titles}
    write_back(format, source, output := source.with_name("back"), additions)
    after = list(format.read(output))
    assert [entry.titles for entry in after] == [entry.titles for entry in before]
    assert all("book:a" in entry.identifiers for entry in after if entry.titles)
