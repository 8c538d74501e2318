import pytest

from shuhra.documents.model import Block, NoteReference, Where
from shuhra.errors import QueryError
from shuhra.interfaces.operations import OPERATIONS
from shuhra.mentions import read_blocks

MUGHNI = "book:al-mughni"


def read(resolver, *blocks):
    return [one for _, mentions in read_blocks(resolver._search, blocks) for one in mentions]


def test_a_mention_says_where_it_is(curated):
    first = Block("Ibn Hazm said so. Ibn Qudama agreed.\n\n", where=Where(3), moves=((18, Where(4)),))
    second = Block("al-Mughni, 2/141.\n\n", "note", Where(4, 12, "Law"))
    mentions = read(curated, first, second)
    assert [one.where for one in mentions] == [Where(3), Where(4), Where(4, 12, "Law")]
    assert (first.text + second.text)[mentions[2].start : mentions[2].end] == "al-Mughni"
    assert mentions[2].to_dict()["where"] == {"page": 4, "note": 12, "heading": "Law", "volume": None}


def test_blocks_are_read_as_they_come(curated):
    blocks = iter([Block("Ibn Hazm said so.\n\n")] * 3)
    next(read_blocks(curated._search, blocks))
    assert len(list(blocks)) == 2


def test_a_notes_mark_is_no_number(curated):
    (mention,) = read(curated, Block("رواه مسلم (١)", references=(NoteReference(10, 13, 1),)))
    assert (mention.candidates[0].id, mention.locator) == ("book:sahih-muslim", None)


def test_ibid_in_a_note_follows_the_notes_and_not_the_body(curated):
    *_, ibid = read(
        curated,
        Block("al-Mughni, 2/141.\n\n", "note"),
        Block("It is in Sahih al-Bukhari too.\n\n"),
        Block("Ibid., 2/150.\n\n", "note"),
    )
    assert (ibid.text, ibid.candidates[0].id) == ("Ibid", MUGHNI)


@pytest.mark.parametrize("written", ["800", 800, "800 AH", "1398 CE", "Ibn Rajab", "author:ibn-rajab"])
def test_nobody_later_is_cited(curated, written):
    text = "Ibn Hazm, al-Suyuti and Ibn Abidin said so."
    assert len(curated.mentions(text)) == 3
    candidates = [one for mention in curated.mentions(text, written=written) for one in mention.candidates]
    assert candidates[0].id == "author:ibn-hazm"
    assert all(one.died_ah < 860 for one in candidates)


def test_the_date_chooses_among_namesakes(curated):
    (mention,) = curated.mentions("See Fath al-Bari, 2/141.", written="780 AH")
    assert mention.candidates[0].id == "book:fath-al-bari-ibn-rajab"


def test_a_living_author_can_cite_anyone(curated):
    text = "al-Albani said so."
    assert curated.mentions(text, written="Salih al-Fawzan") == curated.mentions(text) != []


@pytest.mark.parametrize("written", ["", "soon", "al-Razi", 8.5, True, "x" * 501])
def test_a_bad_date_is_refused_before_reading(curated, written):
    with pytest.raises(QueryError):
        read_blocks(curated._search, [], written=written)


def test_the_services_take_the_same_options(curated):
    given = {"text": "al-Suyuti said so. Smith, Early Law, p. 4.", "written": "700 AH", "unknown": True}
    (mention,) = OPERATIONS["mentions"].call(curated, given)["mentions"]
    assert (mention["status"], mention["unknown"]["title"]) == ("no_match", "Early Law")
