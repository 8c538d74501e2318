"""The ids that a MARC file's authors are given."""

from shuhra.catalogs import read_catalog
from tests.helpers.bibliographies import as_xml, record


def author_ids(tmp_path, *headings):
    records = [record(f"001 {at}", heading, f"245 10$aTitle {at}") for at, heading in enumerate(headings, 1)]
    (path := tmp_path / "books.xml").write_bytes(as_xml(records))
    return sorted(read_catalog(path).authors)


def test_a_qualifier_or_a_fuller_form_leaves_an_id_as_it_was_released(tmp_path):
    headings = ("100 0_$aMutamid,$cKing of Seville", "100 1_$aDavid-Weill, J.$q(Jean)")
    assert author_ids(tmp_path, *headings) == ["david-weill-j", "mutamid"]


def test_qualifiers_tell_undated_namesakes_apart(tmp_path):
    headings = ("100 0_$aIbn Rushd,$cal-Jadd", "100 0_$aIbn Rushd,$cal-Hafid")
    assert author_ids(tmp_path, *headings) == ["ibn-rushd-al-hafid", "ibn-rushd-al-jadd"]
