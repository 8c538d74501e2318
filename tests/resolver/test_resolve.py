"""Resolving against the project's own records."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shuhra import QueryError

STATUSES = {"match", "ambiguous", "uncertain", "not_in_catalog", "no_match"}


def test_the_contract(curated):
    result = curated.resolve("Fath al-Bari", type="book", limit=5).to_dict()
    first = result["candidates"][0]
    assert (result["query"], result["status"]) == ("Fath al-Bari", "match")
    assert "knows only the curated records" in result["message"]
    assert (first["id"], first["type"], first["catalog_ids"]) == ("book:fath-al-bari", "book", ["1673"])
    assert first["name"] == {
        "ar": "فتح الباري بشرح صحيح البخاري",
        "en": "Fath al-Bari",
        "translit": "Fatḥ al-Bārī bi-sharḥ Ṣaḥīḥ al-Bukhārī",
    }
    assert (first["author"]["id"], first["author"]["died_ah"]) == ("author:ibn-hajar-al-asqalani", 852)
    assert first["editions"][0].items() >= {"catalog_id": "1673", "canonical": True, "indexed": None}.items()
    assert first["matched"] == {"text": "فتح الباري", "kind": "short-title", "review": "model-labelled"}


@pytest.mark.parametrize(
    ("query", "id"),
    [
        ("Averroès", "author:ibn-rushd-al-hafid"),
        ("Abu al-Walid Ibn Rushd al-Hafid", "author:ibn-rushd-al-hafid"),
        ("Šīrāzī (al-), Abū-Isḥāq", "author:abu-ishaq-al-shirazi"),
        ("Ibn Abdulbarr", "author:ibn-abd-al-barr"),
        ("Ibn Taghribirdi", "author:ibn-taghribirdi"),
        ("Firuz Abadi", "author:al-firuzabadi"),
        ("Bukahri", "author:al-bukhari"),
        ("السيوطى رحمه الله تعالى", "author:al-suyuti"),
        ("Salih Al al-Shaykh", "author:salih-al-al-shaykh"),
        ("Ibn Majah", "author:ibn-majah"),
        ("al-Razi d. 925 CE", "author:abu-bakr-al-razi"),
        ("الرازي (المتوفى: ٦٠٦ هـ)", "author:fakhr-al-din-al-razi"),
        ("al-Risala (d. 204 AH)", "book:al-risala-al-shafii"),
        ("Gazzâlî'nin el-Mustasfâ'sı", "book:al-mustasfa"),
        ("Mishkat Sharif", "book:mishkat-al-masabih"),
        ("La Mouqaddima d'Ibn as-Salah", "book:muqaddimat-ibn-al-salah"),
        ("دلائل النبوة لأبي نعيم", "book:dalail-al-nubuwwa-abu-nuaym"),
        ("Sahib al-Hidaya", "author:al-marghinani"),
        ("Averrois", "author:ibn-rushd-al-hafid"),
        ("Siyar A'lam", "book:siyar-alam-al-nubala"),
        ("Bulughulmaram", "book:bulugh-al-maram"),
        ("Sahih al-Bukhari vol. 3 p. 12", "book:sahih-al-bukhari"),
        ("Nawawi's commentary on Sahih Muslim", "book:sharh-al-nawawi-ala-muslim"),
        ("40 Hadith Nawawi", "book:al-arbaun-al-nawawiyya"),
        ("Hanefi fıkhı", "genre:hanafi-fiqh"),
        ("tafsir", "genre:tafsir"),
    ],
)
def test_matches(curated, query, id):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id) == ("match", id)


@pytest.mark.parametrize(
    ("query", "type", "reason"),
    [
        ("Talbis Iblis by Ibn Taymiyya", "book", "another author"),
        ("Ibn Khaldun (d. 300 AH)", "author", "doesn't agree with the date"),
        ("Mukhtasar Shadharat al-Dhahab fi Akhbar man Dhahab", "book", "based on it"),
        ("al-Radd ala al-Sarim al-Munki", "book", "based on it"),
        ("صحيح البخاري ط قنديل", "book", "no edition here"),
    ],
)
def test_what_the_query_states_is_never_dropped(curated, query, type, reason):
    result = curated.resolve(query, type)
    assert result.status == "uncertain"
    assert reason in result.message
    assert result.candidates[0].score <= 0.6


@pytest.mark.parametrize(
    "query", ["Kitab al-Tayaran by al-Ghazali", "al-Jahiz, Kitab al-Sayyadin", "Karen Armstrong", "Abu Fulan"]
)
def test_weak_evidence_is_no_match(curated, query):
    assert curated.resolve(query, "book").status == "no_match"


@pytest.mark.parametrize("query", ["Ahmad", "Abu Abdullah", "Diwan", "Kitab al-Tayaran by al-Ghazali"])
def test_a_common_name_or_an_unknown_title_is_never_sure(curated, query):
    assert curated.resolve(query).status not in ("match", "not_in_catalog")


def test_a_nearly_right_date_is_disclosed(curated):
    result = curated.resolve("Ibn Khaldun (d. 812)", "author")
    assert result.status == "match"
    assert "“d. 812” is not the date recorded" in result.message


def test_the_nearest_category_is_not_passed_off_as_the_genre(curated):
    result = curated.resolve("Sufism", "genre")
    assert (result.status, result.candidates[0].catalog_ids) == ("match", ["23"])
    assert "nearest category and not the same thing" in result.message


@pytest.mark.parametrize("query", ["", "  ", "؟!", "al-", "ﷺ"])
def test_a_query_with_no_name(curated, query):
    result = curated.resolve(query)
    assert (result.status, result.candidates) == ("no_match", [])
    assert "no name in it" in result.message


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("a" * 501,), "501 characters"),
        (("x", "person"), "Unknown type 'person'"),
        (("x", None, 0), "limit"),
        ((5,), "string, not int"),
    ],
)
def test_bad_arguments(curated, arguments, cause):
    with pytest.raises(QueryError, match=cause):
        curated.resolve(*arguments)


FRAGMENTS = "ibn|abu|abd|al-|'l|ʿ|din|Allah|d.|505|/|-|(|,|"
"بن|أبو|عبد|ال|الدين|ت|هـ|ى|رواية|sharh|kitab|ul|a|=|٣|ﷺ| | "
QUERIES = st.text(st.characters(), max_size=60) | st.lists(
    st.sampled_from(FRAGMENTS.split("|")), max_size=14
).map("".join)


@settings(max_examples=600)
@given(QUERIES, st.sampled_from([None, "author", "book", "genre"]))
@example("\ud800", None)
@example("Ibn Khaldun AH 808 CE", "author")
@example("a" * 500, None)
@example("sh" * 250, "book")
@example("محمد بن " * 62, "author")
@example("1-" * 250, "author")
def test_no_string_crashes_the_resolver(curated, query, type):
    result = json.loads(json.dumps(curated.resolve(query, type).to_dict()))
    scores = [candidate["score"] for candidate in result["candidates"]]
    assert result["status"] in STATUSES
    assert bool(scores) == (result["status"] != "no_match")
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)


def test_threads_get_the_same_answers(curated, tables):
    names = [source.record.name.en for source in tables.authors[:200]]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(curated.resolve, names)) == list(map(curated.resolve, names))


def test_resolving_loads_nothing_heavy(curated_db):
    script = "import sys, shuhra; shuhra.Resolver.open(sys.argv[1]).resolve('Averroes'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, curated_db], text=True).split()
    assert "shuhra.resolver.search" in loaded
    assert not {"yaml", "pydantic", "jsonschema", "datasette", "sqlite_utils"} & set(loaded)
