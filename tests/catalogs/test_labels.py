import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra.catalogs import AuthorRow, BookRow, Catalog, group_editions, parse_person, parse_title


@pytest.mark.parametrize(
    ("label", "author", "titles", "variant"),
    [
        ("زاد المسافر - ط السلفية", None, ["زاد المسافر"], "ط السلفية"),
        ("زاد المسافر- ت شاكر - ط ٢", None, ["زاد المسافر"], "ت شاكر - ط ٢"),
        ("زاد المسافر ت شاكر", None, ["زاد المسافر"], "ت شاكر"),
        ("زاد المسافر (مطبوع ضمن الرسائل - الأول)", None, ["زاد المسافر"], "مطبوع ضمن الرسائل - الأول"),
        ("زاد المسافر - ضمن «الآثار»", None, ["زاد المسافر"], "ضمن «الآثار»"),
        ("زاد المسافر - مخطوط", None, ["زاد المسافر"], "مخطوط"),
        ("زاد المسافر رواية ابن زيد ت عمر", None, ["زاد المسافر"], "رواية ابن زيد ت عمر"),
        ("زاد المسافر = قوت الحاضر - ط الفكر", None, ["زاد المسافر", "قوت الحاضر"], "ط الفكر"),
        ("زاد المسافر - الجزار = قوت الحاضر", "ابن الجزار", ["زاد المسافر", "قوت الحاضر"], None),
        ("الزهد لابن المبارك ت الأعظمي", "ابن المبارك", ["الزهد"], "ت الأعظمي"),
        ("الزهد لأبي داود", "أبو داود", ["الزهد"], None),
        ("الزهد للإمام أحمد", "أحمد بن حنبل", ["الزهد"], None),
        ("الزهد للبغوي", "البغوي، أبو محمد", ["الزهد"], None),
        ("Deliverance by al-Ghazali (ed. Jabre)", "Ghazali", ["Deliverance"], "ed. Jabre"),
        ("زاد المسافر - ط الفكر - التكملة", None, ["زاد المسافر - التكملة"], "ط الفكر"),
    ],
)
def test_editions_and_authors_leave_the_title(label, author, titles, variant):
    assert parse_title(label, author) == (tuple(titles), variant)


@pytest.mark.parametrize(
    ("label", "author"),
    [
        ("شرح الزهد لابن المبارك", "ابن عثيمين"),
        ("الإخلاص لله", "عبد الله بن زيد"),
        ("لابن المبارك", "ابن المبارك"),
        ("زاد المسافر - المقدمة", "ابن الجزار"),
        ("تفسير القرآن - سورة يوسف", "يوسف القاضي"),
        ("تفسير البقرة (١ - ٥)", None),
        ("من له رواية في السنن", None),
        ("الحديث - رواية ودراية", None),
        ("منهج الزمخشري (ت ٥٣٨ هـ)", None),
    ],
)
def test_parts_and_other_peoples_names_stay(label, author):
    assert parse_title(label, author) == ((label,), None)


@pytest.mark.parametrize(
    ("label", "forms"),
    [
        ("البغوي، أبو محمد", ["أبو محمد البغوي", "البغوي"]),
        ("Ghazali, Abu Hamid, 1058-1111", ["Abu Hamid Ghazali", "Ghazali"]),
        ("زيد بن عمرو (-٢١ - نحو ٦٠٠ م)", ["زيد بن عمرو"]),
        ("زيد بن صالح، كاتب الليث", ["زيد بن صالح كاتب الليث", "زيد بن صالح"]),
        ("د. زيد حجازي", ["زيد حجازي"]),
        ("الخرشي = الخراشي", ["الخرشي", "الخراشي"]),
    ],
)
def test_names_come_in_natural_order(label, forms):
    assert parse_person(label) == tuple(forms)


@given(st.text(" -=()[]«»،لطتابن1", min_size=1).filter(str.strip), st.text("ابن ل"))
def test_every_label_keeps_a_title_and_a_name(label, author):
    assert all(parse_title(label, author).titles)
    assert all(parse_person(label))


def test_editions_are_grouped_by_author_and_title_or_by_uri():
    rows = [
        BookRow("1", "الإحكام - ط الفكر", author_ids=("a",)),
        BookRow("2", "الإحكام", author_ids=("b",)),
        BookRow("3", "الاحكام للآمدي ت عفيفي", author_ids=("a",), openiti="0631Amidi.Ihkam"),
        BookRow("4", "أصول الأحكام", author_ids=("a",), openiti="0631Amidi.Ihkam"),
        BookRow("5", "الإحكام - المقدمة", author_ids=("a",)),
        BookRow("6", "الإحكام"),
        BookRow("7", "الإحكام"),
    ]
    authors = {"a": AuthorRow("a", "الآمدي"), "b": AuthorRow("b", "ابن حزم")}
    groups = group_editions(Catalog("catalog", authors, {row.id: row for row in rows}))
    assert ["".join(row.id for row in group) for group in groups] == ["134", "2", "5", "6", "7"]
