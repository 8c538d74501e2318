"""What the resolver's weights are fitted on: labelled cases, made-up questions, and dated headings."""

import csv
import json
import random
import zlib
from dataclasses import replace

from bench.common import SHARED, shared_file
from bench.crowding import rows
from bench.fitting import Example, measured
from shuhra.dates import Date, Lifespan
from shuhra.dates.values import OLDEST, OTHER_PERSON, years_apart
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.evidence.circumstances import famous_name
from shuhra.resolver.evidence.people import bare_forenames
from shuhra.resolver.question import Question
from shuhra.resolver.ranking import gather
from shuhra.resolver.reading import read_question
from shuhra.text import name_words

#: What a case counts for when it is asked with its answer left out of the index.
ANSWER_REMOVED = 0.13
#: One line of the pool in this many is never fitted on, so that there are fresh lines to read.
FRESH = 4
#: One of the encyclopaedia's people in this many is used.
TURKISH = 4


#: A record whose death is further than this from a case's `died_ah` is someone else.
_SAME_PERSON = 20


def compared(search, question, without=()):
    allowed = search.allowed(question) & ~sum(1 << number for number in without)
    return gather(search.index, search.lookup.query(question), allowed)


def example(found, right, none, weight):
    return Example([measured(EVIDENCE, one, one.entry.type) for one in found], right, none, weight)


def with_bearers(search, found, right):
    """The records choose among a shared name's bearers, so the weights need only find one of them."""
    bearers = set()
    for one, is_right in zip(found, right, strict=True):
        is_bare = not (one.query.author or one.dates or one.query.question.expected or one.query.fields)
        if is_right and is_bare and one.is_only_its_name and one.name.shared is not None:
            bearers.update(search.index.rules[one.name.shared].members)
    return [is_right or one.entry.number in bearers for one, is_right in zip(found, right, strict=True)]


def with_near_miss(search, question, found, right, weight):
    """A question with its answer, and then with that answer taken away, when "none" is right."""
    right = with_bearers(search, found, right)
    yield example(found, right, False, weight)
    answers = [one.entry.number for one, is_right in zip(found, right, strict=True) if is_right]
    if found[0].entry.type != "genre" and (rest := compared(search, question, answers)):
        # Another bearer of the very same name is a fair answer once the first is gone.
        fair = [one.whole and not (one.author_words or one.dates or one.person.conflicts) for one in rest]
        yield example(rest, fair, True, weight * ANSWER_REMOVED)


def from_case(search, case, type, weight):
    """The examples of a labelled case, asked with a type or with none."""
    question = read_question(case["query"], type)
    if not (found := compared(search, question)):
        return
    cards = [search.index.card(one.entry.number) for one in found]
    expect, reject = ({str(id) for id in case.get(key, ())} for key in ("expect", "reject"))
    right = [
        case["type"] in (one.entry.type, None)
        and bool(expect & set(card["catalog_ids"]) or card["id"] == case.get("record"))
        for one, card in zip(found, cards, strict=True)
    ]
    if any(right):
        yield from with_near_miss(search, question, found, right, weight)
    elif expect:
        yield example(found, right, True, weight)
    elif "expect" in case:
        yield example(
            found, [_may_be_it(case, *pair) for pair in zip(found, cards, strict=True)], True, weight
        )
    elif reject or "wrong" in case:
        fair = [
            not (reject & set(card["catalog_ids"]) or card["id"] in case.get("wrong", ())) for card in cards
        ]
        yield example(found, fair, True, weight)


def _may_be_it(case, found, card):
    """Whether a record may be the thing that the library lacks. The labels don't say that it is."""
    died = (card.get("author") or card).get("died", [None])[0]
    is_other = card["catalog_ids"] or "record" in case or card["id"] in case.get("wrong", ())
    if is_other or (died is not None and abs(died - case.get("died_ah", died)) > _SAME_PERSON):
        return False
    is_dated = "died_ah" in case and found.entry.type == "author"
    return (found.covers and not found.person.conflicts) or (is_dated and found.person.family > 0)


def from_made_up(search, made_up, type, weight):
    """The example of a made-up question, asked with a type or with none."""
    question, meant, wrong = made_up
    if not (found := compared(search, replace(question, type=type))):
        return
    is_bare = not (question.lifespan or found[0].query.roles & {"pseudo", "several"} or not question.type)
    if meant is None and is_bare and any(one.is_plainly_its_name for one in found):
        return  # the made-up words happen to be a real name
    if meant is None:
        yield example(
            found, [bool(wrong) and one.entry.number != wrong and one.whole for one in found], True, weight
        )
    elif any(right := [one.entry.number == meant for one in found]):
        yield example(found, with_bearers(search, found, right), False, weight)


def is_fresh(line):
    return zlib.crc32(line.encode()) % FRESH == 0


def pool_lines():
    text = shared_file(SHARED / "pool" / "names.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def dated_questions():
    """Texts and their questions: the pool's headings, and an encyclopaedia's Turkish names and years."""
    for line in pool_lines():
        question = read_question(line, "book" if " / " in line else None) if not is_fresh(line) else None
        is_dated = (
            question and question.lifespan and question.lifespan.died and not question.lifespan_is_guess
        )
        # Without its date, a lone surname is no longer like a heading.
        if is_dated and not any(question.imprint) and len(name_words(question.author or question.name)) > 1:
            yield line, question
    with shared_file(SHARED / "reference" / "tdv-persons.tsv").open(encoding="utf-8") as file:
        for row in list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[::TURKISH]:
            for name in (
                filter(None, (row["title_tr"], row["full_name_tr"][:150])) if row["died_ah"].isdigit() else ()
            ):
                yield (
                    name,
                    read_question(name, "author", lifespan=Lifespan("", died=Date(int(row["died_ah"])))),
                )


def reference_people():
    """Names in the reference works, with their bearers' deaths: a heading, or a name of a few words."""
    for table, column in (
        ("kahhala-persons", "heading"),
        ("hadiyya-persons", "heading"),
        ("takmila-persons", "name"),
    ):
        for row in rows(table):
            if row["died_ah"].isdigit() and not row["died_mark"] and row[column]:
                yield (
                    row[column],
                    Question(row[column], "author", lifespan=Lifespan("", died=Date(int(row["died_ah"])))),
                )


def _is_anothers_fame(found):
    """A reference work lists every bearer of "al-Shafi'i", but whoever asks for it means the famous one."""
    return any(famous_name(one) and not bare_forenames(one) for one in found)


def from_reference_titles(search, count, weight):
    """Titles in the reference works, asked alone. The author's death says which book is meant."""
    tables = ("kashf-works", "kahhala-works", "idah-works")
    works = [
        row for table in tables for row in rows(table) if row["died_ah"].isdigit() and not row["died_mark"]
    ]
    for at, row in enumerate(random.Random(1).sample(works, count)):
        question = read_question(row["title"], None if at % 4 else "book")
        found, year = compared(search, question), int(row["died_ah"])
        apart = [years_apart((year, year), one.entry.died) if one.entry.died else OLDEST for one in found]
        own = [
            one.entry.type == "book" and years <= OTHER_PERSON
            for one, years in zip(found, apart, strict=True)
        ]
        right = [is_own and one.whole for one, is_own in zip(found, own, strict=True)]
        if any(right):
            yield example(found, with_bearers(search, found, right), False, weight)
        elif found and not _is_anothers_fame(found):
            yield example(found, own, True, weight)


def from_headings(search, questions, count, weight, typed=1, untyped=3):
    """Real names with dates. The date says who is meant, and the name is then asked without it.

    One in every `typed` is asked as an author, and one in every `untyped` with no type.
    """
    questions = list(questions)
    random.Random(1).shuffle(questions)
    for line, question in questions[:count]:
        person = replace(question, name=question.author or question.name, author=None, type="author")
        people = [one for one in compared(search, person) if one.person.family and one.dates != "other"]
        meant = [one for one in people if one.dates == "same" and not one.person.conflicts]
        if len(meant) > 1 or (
            not meant and any(one.whole or one.dates in ("same", "near") for one in people)
        ):
            continue
        number = meant[0].entry.number if meant else None
        if zlib.crc32(line.encode()) % typed == 0:
            yield from _labelled(search, replace(person, lifespan=None), number, weight, line)
        if not question.author and zlib.crc32(line.encode()) % untyped == 0:
            yield from _labelled(search, replace(person, lifespan=None, type=None), number, weight, line)
        if question.author:
            yield from _labelled(search, replace(question, lifespan=None), number, weight, line)


def _labelled(search, question, author, weight, line):
    if not (found := compared(search, question)):
        return
    own = [author in (one.entry.number, *one.entry.authors) for one in found]
    right = [
        is_own and (one.entry.type == "author" or (question.type == "book" and one.whole))
        for one, is_own in zip(found, own, strict=True)
    ]
    if any(right):
        yield from ((line, one) for one in with_near_miss(search, question, found, right, weight))
    elif not _is_anothers_fame(found):
        # Nothing says which of the author's own books is meant, if any.
        yield line, example(found, [is_own and bool(question.author) for is_own in own], True, weight)
