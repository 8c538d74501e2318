import json
import runpy
from collections import Counter

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from shuhra import QueryError, Resolver, vocabulary
from shuhra.interfaces.cli import main
from shuhra.interpreting import LONGEST_QUESTION, shelves
from shuhra.interpreting.composing import Composer
from shuhra.interpreting.referents import Referent
from shuhra.interpreting.roles import Cast, Role
from shuhra.interpreting.wording import Wording
from shuhra.tables.terms import terms

TAYMIYYA, KATHIR, GHAZALI = "author:ibn-taymiyya", "author:ibn-kathir", "author:abu-hamid-al-ghazali"
BUKHARI, MUGHNI = "book:sahih-al-bukhari", "book:al-mughni"


def school(*names):
    return {"any_of": [{"genres": [f"genre:{name}-fiqh" for name in names]}, {"schools": list(names)}]}


def jurists(name, **more):
    law = ["genre:fiqh", "genre:usul-al-fiqh"]
    return {"any_of": [more | {"genres": [f"genre:{name}-fiqh"]}, more | {"schools": [name], "genres": law}]}


SOURCES = [
    ("What does Ibn Kathir say about patience?", {"authors": [KATHIR]}),
    ("According to Imam Ibn Kathir (may Allah have mercy on him), who was Luqman?", {"authors": [KATHIR]}),
    ("ما حقيقة التوكل عند أبي حامد الغزالي؟", {"authors": [GHAZALI]}),
    ("ما الشرط الذي اشترطه ابن كثير في ذلك؟", {"authors": [KATHIR]}),
    ("وفقاً لابن كثير، من هو لقمان؟", {"authors": [KATHIR]}),
    ("Menurut Ibnu Katsir, siapa Luqman?", {"authors": [KATHIR]}),
    ("İmam Gazali'ye göre ilim nedir?", {"authors": [GHAZALI]}),
    ("نظر ابن سینا درباره نفس چیست؟", {"authors": ["author:ibn-sina"]}),
    ("Ibn Taymiyya on Ibn Sina", {"authors": [TAYMIYYA]}),
    ("ذكر ابن كثير ثلاثة أقوال. فما هي؟", {"authors": [KATHIR]}),
    # A book is narrower than its author, and reports those before it.
    ("What does Ibn Qudama say in al-Mughni about wiping?", {"books": [MUGHNI]}),
    ("ما قول الحنفية في المسح كما ورد في المغني لابن قدامة؟", {"books": [MUGHNI]}),
    ("ما رأي الإمام الشافعي في القنوت كما نقله ابن كثير؟", {"authors": [KATHIR]}),
    ("Is there a hadith in Bukhari about cats?", {"books": [BUKHARI]}),
    ("What does al-Bukhari report about intentions?", {"books": [BUKHARI]}),
    ("What does Sahih al-Bukhari say about the meaning of faith?", {"books": [BUKHARI]}),
    ("Is it in the six books?", {"genres": ["genre:six-books"]}),
    ("Ibn Kathir's books of history", {"authors": [KATHIR], "genres": ["genre:history"]}),
    (
        "Compare Ibn Kathir with Tafsir al-Tabari",
        {"any_of": [{"authors": [KATHIR]}, {"books": ["book:tafsir-al-tabari"]}]},
    ),
    (
        "What does Ibn Qudama say in al-Mughni, and what do the Malikis say?",
        {"any_of": [{"books": [MUGHNI]}, *school("maliki")["any_of"]]},
    ),
    ("What did Ibn Taymiyya's students say about oaths?", {"students_of": [TAYMIYYA]}),
    (
        "Commentaries on Sahih al-Bukhari",
        {"derived_from": [BUKHARI], "derived_as": ["commentary-on", "gloss-on"]},
    ),
    ("What do scholars other than Ibn Taymiyya say about oaths?", {"exclude": {"authors": [TAYMIYYA]}}),
    # Classes of people.
    ("ما أقوال المفسرين في آية النور؟", {"genres": ["genre:tafsir"]}),
    ("What do the commentators say about this verse?", {"genres": ["genre:tafsir"]}),
    ("What do Shafi'i jurists say about wiping?", jurists("shafii")),
    ("How did Andalusian Maliki jurists define gharar?", jurists("maliki", regions=["andalus"])),
    ("Compare the Hanafi and Shafi'i positions on wiping", school("hanafi", "shafii")),
    ("Şafii mezhebinde abdest nasıl alınır?", school("shafii")),
    ("I am a Hanafi. Can I eat prawns?", school("hanafi")),
    ("ما تعريف الإيمان عند الأشاعرة؟", {"theologies": ["ashari"]}),
    ("ما رأي المعتزلة في الرؤية؟", {"any_of": [{"theologies": ["mutazili"]}, {"traditions": ["mutazili"]}]}),
    ("ما الفناء عند الصوفية؟", {"any_of": [{"genres": ["genre:sufism"]}, {"fields": ["sufi"]}]}),
    ("What did early exegetes say about the throne?", {"genres": ["genre:tafsir"], "period": "early"}),
    ("What did scholars who died before 300 AH say about music?", {"period": "before 300 AH"}),
    ("ما قول علماء القرن الثامن في السماع؟", {"period": "القرن الثامن"}),
    # A founder's doctrine is in his school's books.
    (
        "What is Abu Hanifa's view on nabidh?",
        {"any_of": [{"authors": ["author:abu-hanifa"]}, *school("hanafi")["any_of"]]},
    ),
]
TOPICS = [
    ("Where was Avicenna born?", "author:ibn-sina"),
    ("من هو أبو حامد الغزالي؟", GHAZALI),
    ("من انتقد ابن كثير؟", KATHIR),
    ("ماذا قال العلماء عن ابن كثير؟", KATHIR),
    ("Is Ibn Kathir considered a Shafi'i?", KATHIR),
    ("Who were Ibn Taymiyya's students?", TAYMIYYA),
    ("How many hadiths are in Sahih al-Bukhari?", BUKHARI),
    ("What is the meaning of the hadith in Sahih al-Bukhari about the fly?", BUKHARI),
    ("What did Ibn Abbas say about the throne?", "author:ibn-abbas"),
    ("What did Abu Hanifa say about his teacher?", "author:abu-hanifa"),
    ("Ibn Taymiyya said that it is forbidden. Is that correct?", TAYMIYYA),
    ("قال ابن كثير: هو نبي، فهل هذا صحيح؟", KATHIR),
    ("ما مذهب ابن كثير؟", KATHIR),
    ("لماذا يعتبر ابن كثير مؤرخا؟", KATHIR),
    ("لماذا عرف بابن كثير؟", KATHIR),
    ("هل أخطأ علماء مثل ابن كثير؟", KATHIR),
    ("What is the ruling on cats, given the hadith in Sahih al-Bukhari?", BUKHARI),
    ("ما رأيكم في قول ابن كثير إنه نبي؟", KATHIR),
]
WIDE = [
    "",
    "؟",
    "Can I pray with nail polish?",
    "How should a Muslim say salam?",
    "ماذا يقول الخطيب في خطبة العيد؟",
    "What is the difference between the Hanafis and the Malikis?",
    "ما تعريف الصوفية؟",
    "ما حكم الأشاعرة؟",
    "ما رأي العلماء في كتاب إحياء علوم الدين؟",
    "Who founded the Hanafi school?",
    "Must I follow one of the four schools?",
    "ما الفرق بين الحنفية والجمهور في الفرض؟",
    "ما حكم السماع عند أهل السنة؟",
    "Is fasting in Egypt harder in the early summer?",
]


@pytest.mark.parametrize(("question", "filters"), SOURCES)
def test_a_source_narrows_the_scope(curated, question, filters):
    found = curated.interpret(question)
    assert (found.status, found.filters) == ("scoped", filters)
    assert curated.scope(found.filters).status == "ok"


@pytest.mark.parametrize(("question", "id"), TOPICS)
def test_a_topic_does_not(curated, question, id):
    found = curated.interpret(question)
    assert (found.status, found.filters) == ("unrestricted", {}) and id in found.topics
    assert curated.get(id).name.en in found.message


@pytest.mark.parametrize("question", WIDE)
def test_in_doubt_it_stays_wide_and_says_so(curated, question):
    found = curated.interpret(question)
    assert found.filters == {} and "whole library" in found.message


def test_a_source_and_its_subject_are_told_apart(curated):
    found = curated.interpret("ما رأي ابن كثير في أبي حامد الغزالي؟")
    assert (found.filters, found.topics) == ({"authors": [KATHIR]}, [GHAZALI])


def test_a_class_that_the_library_lacks_hides_nothing(curated):
    found = curated.interpret("What do West African Zahiri grammarians say about it?")
    assert (
        found.filters == {} and "No book is recorded for “West African Zahiri grammarians”" in found.message
    )


def test_a_tradition_that_the_library_hardly_has_is_sought_in_other_books(shamela):
    found = shamela.interpret("What do the Ismailis say about the imam?")
    assert found.filters == {} and "whose views others" in found.message


def composed(resolver, role, scores, held=(True, True)):
    """The answer for "al-Razi" in a role, if its first two candidates had these scores."""
    text = "What does al-Razi say?"
    (mention,) = resolver.mentions(text)
    mention.status, mention.candidates = "ambiguous", mention.candidates[:2]
    for candidate, score, is_held in zip(mention.candidates, scores, held, strict=True):
        candidate.score, candidate.in_catalog = score, is_held
    library, wording = resolver._snapshot.library, Wording(text, [])
    cast = [Cast(Referent(wording.covering(mention.start, mention.end), mention), role)]
    return Composer(library, shelves.Shelves(library), wording).compose(cast), mention


def test_it_asks_when_an_even_choice_changes_the_scope(curated):
    found, mention = composed(curated, Role.QUOTED, (0.45, 0.4))
    assert (found.status, found.unsettled) == ("ask", [mention]) and found.ask in found.message
    assert found.ask.startswith("By “al-Razi”, do you mean ")
    assert all(candidate.name.en in found.ask for candidate in mention.candidates)
    assert found.filters == {"authors": [candidate.id for candidate in mention.candidates]}


@pytest.mark.parametrize(
    ("role", "scores", "held", "searched"),
    [
        (Role.TOPIC, (0.45, 0.4), (True, True), 0),
        (Role.QUOTED, (0.45, 0.4), (True, False), 1),
        (Role.QUOTED, (0.6, 0.3), (True, True), 2),
        (Role.QUOTED, (0.7, 0.1), (True, True), 1),
    ],
)
def test_otherwise_it_does_not_ask(curated, role, scores, held, searched):
    found, _ = composed(curated, role, scores, held)
    assert (found.ask, found.unsettled, len(found.filters.get("authors", ()))) == (None, [], searched)


@pytest.mark.parametrize(
    ("question", "code"), [(None, "invalid_argument"), ("x" * 5001, "too_large")], ids="ab"
)
def test_bad_input_is_refused(curated, question, code):
    with pytest.raises(QueryError) as caught:
        curated.interpret(question)
    assert caught.value.code == code


def test_more_sources_than_a_scope_takes_leave_it_wide(curated):
    question = " ".join(f"What did Maliki exegetes before {year} AH say?" for year in range(700, 790))
    assert len(question) < LONGEST_QUESTION and curated.interpret(question).filters == {}
    assert curated.interpret("What does Ibn Kathir say? " * 60).filters == {"authors": [KATHIR]}


_PIECES = [word for question, _ in SOURCES + TOPICS for word in question.split()] + list("().,؟'\n")


@given(st.lists(st.sampled_from(_PIECES), max_size=14))
def test_scope_takes_whatever_it_gives(curated, words):
    found = curated.interpret(" ".join(words))
    assert curated.scope(found.filters).status in ("ok", "empty")
    assert (found.status == "unrestricted") == (found.filters == {})


def test_every_class_and_shelf_is_in_the_records(curated):
    table = shelves._table()
    others = [name for row in table.values() for name in row.get("also", ())]
    for kind, _, value in (name.partition(".") for name in (*vocabulary.lists("classes"), *table, *others)):
        assert value in terms()[kind]
    ids = [id for row in table.values() for id in (*row.get("genres", ()), row.get("founder")) if id]
    assert [curated.get(id).id for id in ids] == ids


@pytest.mark.parametrize("stored", ["format-1", "released/0.2.0"])
def test_an_old_artifact_does_without_what_it_lacks(repo, stored):
    resolver = Resolver.open(repo / "tests" / stored / "artifact.sqlite")
    assert resolver.interpret("What does Averroes say about it?").filters == {"authors": ["author:ibn-rushd"]}
    assert resolver.interpret("What do the Ash'aris say about it?").filters == {}


def test_the_command(curated, curated_db):
    question, filters = SOURCES[0]
    arguments = ["interpret", question, "--db", str(curated_db)]
    lines = CliRunner().invoke(main, arguments).output.splitlines()
    assert (lines[0], json.loads(lines[-1])) == ("scoped", filters)
    as_json = CliRunner().invoke(main, [*arguments, "--json"]).output
    assert json.loads(as_json) == curated.interpret(question).to_dict()


def test_accuracy_on_real_questions(shamela, shared):
    outcome = runpy.run_path(shared / "score_questions.py")["outcome"]
    lines = (shared / "open" / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    counts = Counter(outcome(shamela, case, shamela.interpret(case["query"]).to_dict()) for case in cases)
    assert counts["right"] / len(cases) >= 0.85 and counts["hidden"] / len(cases) <= 0.04
