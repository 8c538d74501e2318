import gc
import json
import subprocess
import sys
import weakref

import pytest

from shuhra import Resolver
from shuhra.mentions import read_document
from tests.helpers.mentions import cited, found

MUGHNI = "book:al-mughni"


def test_a_short_form_follows_the_full_name(curated):
    assert found(curated, "Ibn Hajar says so.") == [("Ibn Hajar", "author:ibn-hajar-al-asqalani")]
    text = "Ibn Hajar al-Haytami was asked.\n\nIbn Hajar says so."
    assert found(curated, text)[1] == ("Ibn Hajar", "author:ibn-hajar-al-haytami")


def test_a_name_of_its_own_is_no_short_form(curated):
    assert found(curated, "عن عكرمة مولى ابن عباس، عن ابن عباس")[-1][1] == "author:ibn-abbas"


def test_a_book_is_no_short_form_of_its_commentary(curated):
    text = "See Sharh Nahj al-Balagha, 5/131. See Nahj al-Balagha, p. 4."
    assert [id for id, _ in cited(curated, text)] == ["book:sharh-nahj-al-balagha", "book:nahj-al-balagha"]


@pytest.mark.parametrize("second", ["Ibid., 2/150.", "المصدر السابق ٢/١٥٠", "a.g.e., II, 150"])
def test_ibid_follows_the_last_book(curated, second):
    assert cited(curated, f"1. al-Mughni, 2/141.\n\n2. {second}") == [(MUGHNI, "2/141/"), (MUGHNI, "2/150/")]


@pytest.mark.parametrize("note", ["Smith, Early Law, p. 4.", "Smith, Early Law (London, 1990), 4."])
def test_ibid_after_a_book_that_we_lack_is_no_mention(curated, note):
    assert cited(curated, f"1. al-Mughni, 2/141.\n2. {note}\n3. Ibid., p. 5.") == [(MUGHNI, "2/141/")]


def test_op_cit_follows_its_author(curated):
    text = "1. Ibn Qudama, al-Mughni, 2/141.\n2. al-Muhalla, 1/3.\n3. Ibn Qudama, op. cit., p. 7."
    assert cited(curated, text)[-1] == (MUGHNI, "/7/")


def test_op_cit_after_an_author_whom_we_lack_is_no_mention(curated):
    assert cited(curated, "1. al-Mughni, 2/141.\n2. Smith, op. cit., p. 7.") == [(MUGHNI, "2/141/")]


@pytest.mark.parametrize("gap", [" ", "\n", "\r\n\r\n"])
def test_a_long_text_loses_nothing_however_it_is_cut(curated, gap):
    text = gap.join(["And then, as everyone knows well enough, Ibn Khaldun wrote about it."] * 200)
    whole = curated.mentions(text)
    assert [text[one.start : one.end] for one in whole] == ["Ibn Khaldun"] * 200
    pieces = (text[at : at + 777] for at in range(0, len(text), 777))
    assert list(read_document(curated._search, pieces)) == whole


def test_resolving_loads_no_word_frequencies(curated_db):
    code = (
        "import sys; from shuhra import Resolver; "
        "Resolver.open(sys.argv[1]).resolve('Ibn Hazm'); print('wordfreq' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, curated_db], text=True) == "False\n"


def test_figures_on_real_text_hold(shared, shamela_db):
    files = [shared / "texts" / f"{name}.jsonl" for name in ("prose", "plain")]
    output = subprocess.check_output([sys.executable, shared / "score_text.py", shamela_db, *files, "--json"])
    prose, plain = (json.loads(line)["all"] for line in output.splitlines())
    assert prose["precision"] >= 0.975
    assert prose["recall"] >= 0.89
    assert prose["locators"] >= 0.95
    assert plain["false_alarm"] <= 0.007


def test_remembered_answers_change_nothing(curated_db):
    resolver, text = Resolver.open(curated_db), "al-Mughni, ed. al-Turki (Riyadh, 1997), 2/14, and al-Razi."
    first = resolver.mentions(text)
    expected = [one.to_dict() for one in first]
    first[0].candidates[0].catalog_ids.append("1")
    resolver.mentions("Ibn Hajar al-Haytami and Fakhr al-Din al-Razi, in Mafatih al-Ghayb.")
    assert [one.to_dict() for one in resolver.mentions(text)] == expected


def test_remembered_answers_keep_no_artifact_in_memory(curated_db):
    resolver = Resolver.open(curated_db)
    resolver.mentions("Ibn Hazm said so.")
    search = weakref.ref(resolver._search)
    del resolver
    gc.collect()
    assert search() is None


def test_figures_on_whole_documents_hold(shared, shamela_db):
    command = [shared / "score_documents.py", shamela_db, shared / "open" / "documents.jsonl", "--json"]
    figures = json.loads(subprocess.check_output([sys.executable, *command]))["all"]
    assert figures["read"] == 1
    assert figures["recall"] >= 0.85
    assert figures["precision"] >= 0.93
