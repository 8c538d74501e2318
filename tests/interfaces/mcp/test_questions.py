"""Research questions, put through the official client as the tools' descriptions tell a model to.

The questions and their books are model-labelled.
"""

import asyncio
import json
import os
import re
from typing import NamedTuple

import pytest
from mcp import Client, StdioServerParameters

from shuhra.interfaces.mcp.paging import LONGEST_TEXT
from tests.helpers.services import SHUHRA


class Question(NamedTuple):
    text: str
    #: Books that the scope must have. With no `lacks`, it must have no others.
    has: str = ""
    lacks: str = ""
    #: What a model takes from the question itself, since no mention gives it.
    adds: dict | None = None
    #: Words that the user must be told.
    told: str = ""


SAHIHS = "sahih-al-bukhari sahih-muslim"
SUNAN = "sunan-abi-dawud sunan-al-tirmidhi sunan-al-nasai sunan-ibn-majah"
COMMENTARIES = {"derived_as": ["commentary-on"]}

QUESTIONS = [
    # Groups
    Question("Is the hadith of intentions in the six books?", f"{SAHIHS} {SUNAN}"),
    Question("هل ورد حديث الجساسة في الصحيحين؟", SAHIHS),
    Question("Find narrations on wiping over socks in the four Sunan.", SUNAN),
    Question(
        "ابحث عن أحاديث الشفاعة في الكتب التسعة", f"{SAHIHS} {SUNAN} al-muwatta musnad-ahmad sunan-al-darimi"
    ),
    Question("Search the Sahihayn and Musnad Ahmad for reports about Dajjal.", f"{SAHIHS} musnad-ahmad"),
    Question("Kütüb-i Sitte'de sabır ile ilgili hadisler nelerdir?", f"{SAHIHS} {SUNAN}"),
    Question(
        "What did the four imams say about following weak reports?",
        "al-umm al-muwatta musnad-ahmad",
        "al-mughni",
    ),
    Question("What do the Twelver four books say about the occultation?", told="no books in this library"),
    Question("ما قول الشيخين في هذه المسألة؟", told="Several fit"),
    Question(
        "ما حكم صلاة الجماعة في المذاهب الأربعة؟",
        "al-umm al-mughni al-mudawwana al-hidaya-al-marghinani",
        "al-muhalla",
    ),
    # Genres
    Question(
        "What do books of fiqh say about selling unripe fruit?",
        "al-umm al-hidaya-al-marghinani al-mughni al-muhalla",
        "fath-al-bari",
    ),
    Question(
        "ما حكم المسح على الجوربين في كتب الفقه الحنبلي؟",
        "al-mughni zad-al-mustaqni",
        "al-umm al-hidaya-al-marghinani",
    ),
    Question(
        "What do the Hanbalis say about wiping over socks?",
        "al-mughni zad-al-mustaqni",
        "al-umm al-hidaya-al-marghinani",
    ),
    Question(
        "Apa hukum qunut subuh menurut mazhab Syafi'i?",
        "al-umm minhaj-al-talibin",
        "al-mughni al-hidaya-al-marghinani",
    ),
    Question(
        "What does al-Nawawi say about music in his books of fiqh?",
        "minhaj-al-talibin rawdat-al-talibin",
        "riyad-al-salihin al-umm",
    ),
    # Relations
    Question(
        "What do the commentaries on Sahih al-Bukhari say about the first hadith?",
        "fath-al-bari umdat-al-qari",
        "sahih-al-bukhari sharh-al-nawawi-ala-muslim",
        COMMENTARIES,
    ),
    Question(
        "ماذا قالت شروح صحيح مسلم في حديث جبريل؟",
        "sharh-al-nawawi-ala-muslim ikmal-al-mulim",
        "sahih-muslim fath-al-bari",
        COMMENTARIES,
    ),
    Question(
        "How do commentaries on the Alfiyya of Ibn Malik explain the vocative?",
        "sharh-ibn-aqil",
        "alfiyyat-ibn-malik",
        COMMENTARIES,
    ),
    Question(
        "Check the commentaries on the Sahihayn for the meaning of ihsan.",
        "fath-al-bari sharh-al-nawawi-ala-muslim",
        f"{SAHIHS} awn-al-mabud",
        COMMENTARIES,
    ),
    Question(
        "How do the commentaries on the Mu'allaqat explain the opening verse?",
        "sharh-al-muallaqat-al-sab",
        "diwan-labid",
    ),
    Question(
        "What did Ibn Taymiyya's students write about visiting graves?",
        "zad-al-maad tafsir-ibn-kathir siyar-alam-al-nubala",
        "majmu-al-fatawa fath-al-bari",
        told="Only the recorded",
    ),
    Question("ما رأي تلاميذ ابن تيمية في الطلاق الثلاث؟", "zad-al-maad tafsir-ibn-kathir", "majmu-al-fatawa"),
    Question(
        "What did the teachers of Ibn Kathir say about Yazid?",
        "majmu-al-fatawa tahdhib-al-kamal",
        "tafsir-ibn-kathir",
    ),
    Question("ماذا روى شيوخ البخاري في الإيمان؟", "musnad-ahmad", "sahih-al-bukhari sahih-muslim"),
    # Exclusions
    Question(
        "What do scholars other than Ibn Taymiyya say about tawassul?",
        "al-mughni zad-al-maad",
        "majmu-al-fatawa al-aqida-al-wasitiyya",
    ),
    Question(
        "ابحث في كتب التفسير باستثناء تفسير الطبري عن معنى الصمد",
        "tafsir-ibn-kathir tafsir-al-qurtubi",
        "tafsir-al-tabari al-umm",
    ),
    Question(
        "Find this hadith in the six books except Sunan Ibn Majah.",
        f"{SAHIHS} sunan-abi-dawud sunan-al-tirmidhi sunan-al-nasai",
    ),
    Question(
        "What did Ibn Taymiyya's students, apart from Ibn al-Qayyim, say about the attributes?",
        "tafsir-ibn-kathir siyar-alam-al-nubala",
        "zad-al-maad majmu-al-fatawa",
    ),
    # One or another
    Question(
        "Compare Ibn Kathir with Tafsir al-Tabari on the Throne Verse.",
        "tafsir-ibn-kathir tafsir-al-tabari",
        "tarikh-al-tabari",
    ),
    Question(
        "قارن بين كلام النووي وما في فتح الباري عن البدعة", "riyad-al-salihin fath-al-bari", "bulugh-al-maram"
    ),
    Question(
        "What does Ibn Kathir say in al-Bidaya wa al-Nihaya about the Mongols?", "al-bidaya-wa-al-nihaya"
    ),
    # What is held
    Question("What does Sahnun say about sharecropping?", "al-mudawwana"),
    Question("What does Bihar al-Anwar say about the intellect?", told="is not in this library"),
    # Facts about authors
    Question(
        "How do Maliki authors read this verse in their books of tafsir?",
        "tafsir-al-qurtubi",
        "tafsir-ibn-kathir",
        {"schools": ["maliki"]},
        "no recorded school",
    ),
    Question(
        "What do books of history written in al-Andalus say about the conquest?",
        "al-muqtabis",
        "tarikh-al-tabari",
        {"regions": ["andalus"]},
    ),
    Question(
        "How do Mu'tazili books of tafsir treat the vision of God?",
        "al-kashshaf",
        "tafsir-al-tabari",
        {"traditions": ["mutazili"]},
    ),
    # Periods
    Question(
        "ما معنى الكلالة في كتب التفسير القديمة؟",
        "tafsir-al-tabari tafsir-ibn-kathir",
        "tafsir-al-sadi",
        {"period": "الكتب القديمة"},
        "convention",
    ),
    Question(
        "What do older classical books of fiqh say about coffee?",
        "al-umm al-mughni",
        "fiqh-al-sunna",
        {"period": "older classical books"},
        "1214 AH",
    ),
    Question(
        "Which books of hadith before 300 AH mention the Mahdi?",
        "sunan-abi-dawud musnad-ahmad",
        "al-mustadrak sunan-al-nasai",
        {"period": "before 300 AH"},
    ),
    Question(
        "What did al-Suyuti write before 500 AH?",
        adds={"period": "before 500 AH"},
        told="is later than the period",
    ),
]


async def research(client, question):
    """The catalogue ids to search, and what the model has read by then."""

    async def call(name, **arguments):
        result = await client.call_tool(name, arguments)
        assert not result.is_error, result.content
        return json.loads(result.content[0].text), result

    filters, seen = dict(question.adds or {}), []
    for mention in (await call("mentions", text=question.text))[0]["mentions"]:
        if mention["status"] not in ("match", "not_in_catalog"):
            return [], mention["message"]
        first, relation = mention["candidates"][0], mention.get("relation")
        place = filters.setdefault("exclude", {}) if relation == "exclude" else filters
        key = f"{first['type']}s" if relation in (None, "exclude") else relation
        place.setdefault(key, []).append(first["id"])
        seen.append(first["id"])
    read, result = await call("scope", filters=filters, seen=seen)
    for notice in read.get("notices", ()):
        if notice["code"] == "intersection":
            either = json.loads(re.search(r"\{.*\}", notice["message"])[0])
            _, result = await call("scope", filters=either, seen=seen)
    assert len(result.content[0].text) <= LONGEST_TEXT
    return result.structured_content["catalog_ids"], result.content[0].text


@pytest.fixture(scope="module")
def answers(curated_db):
    async def converse():
        arguments = [*SHUHRA[1:], "mcp", "--db", str(curated_db)]
        server = StdioServerParameters(command=SHUHRA[0], args=arguments, env=dict(os.environ))
        async with Client(server) as client:
            found = await asyncio.gather(
                *(research(client, one) for one in QUESTIONS), return_exceptions=True
            )
        return {question.text: answer for question, answer in zip(QUESTIONS, found, strict=True)}

    return asyncio.run(converse())


@pytest.mark.parametrize("question", QUESTIONS, ids=range(1, len(QUESTIONS) + 1))
def test_a_question_ends_in_the_right_books(curated, answers, question):
    if isinstance(answer := answers[question.text], Exception):
        raise answer
    ids, read = answer
    books = {curated.get(f"book:shamela-{id}").id for id in ids}
    has, lacks = ({curated.get(f"book:{id}").id for id in named.split()} for named in question[1:3])
    assert (has <= books and books.isdisjoint(lacks)) if lacks else books == has, read
    assert all(curated.get(id).in_catalog for id in lacks), "a book that isn't held proves nothing"
    assert question.told in read
